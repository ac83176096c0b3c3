// An I2C bus: Linux's i2c-dev, or the socket of a simulator.
#pragma once

#include "base/Result.h"

#include <QByteArray>
#include <QString>

#include <memory>

class QDataStream;

namespace tafla::hextiles {

/// One transaction with one chip: some bytes written, and then perhaps one read.
struct Exchange {
    std::uint8_t address = 0;
    QByteArray written;
    bool reads = false;

    bool answered = false;
    std::uint8_t read = 0;
};

using Exchanges = std::vector<Exchange>;

/// As they travel to a simulator and back.
QDataStream& operator<<(QDataStream& stream, const Exchanges& exchanges);
QDataStream& operator>>(QDataStream& stream, Exchanges& exchanges);

class Bus {
public:
    /// Every PCA9685 answers here at power-up, and so does the EEPROM of tile 16.
    static constexpr std::uint8_t allCall = 0x70;

    static Result<std::unique_ptr<Bus>> open(const QString& path);
    virtual ~Bus() = default;

    /// A chip that does not answer is no error. After an error, open the bus again.
    virtual Result<> run(Exchanges& exchanges) = 0;
};

} // namespace tafla::hextiles
