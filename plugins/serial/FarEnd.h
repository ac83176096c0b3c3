// The device's end of a serial cable, for simulators: a pseudo-terminal whose path outlasts an unplugging.
#pragma once

#include "base/Result.h"
#include "device/Wired.h"

#include <QTemporaryDir>
#include <QTimer>

class QSocketNotifier;

namespace tafla::platform {
class PseudoTerminal;
}

namespace tafla::serial {

class FarEnd : public QObject {
    Q_OBJECT

public:
    explicit FarEnd(QObject* parent = nullptr);
    ~FarEnd() override;

    /// Makes the port. Refused on a system without pseudo-terminals.
    Result<> open();
    /// What the host opens.
    QString path() const;
    /// The host has the port open.
    bool isConnected() const { return m_connected; }
    device::Fault fault() const { return m_fault; }

    /// Lost unless the host has the port open and the cable is sound.
    void send(const QByteArray& bytes);
    void suffer(device::Fault fault);

signals:
    /// The host has opened the port, which restarts an Arduino.
    void connected();
    /// The host has closed the port, or the cable was pulled.
    void disconnected();
    /// Fault::Reset, or the power is back after Fault::Unplugged.
    void restarted();
    void received(const QByteArray& bytes);

private:
    void closeTerminal();
    void lookForHost();
    void readFromHost();
    void setConnected(bool now);

    QTemporaryDir m_folder;
    std::unique_ptr<platform::PseudoTerminal> m_terminal;
    std::unique_ptr<QSocketNotifier> m_readable;
    QTimer m_lookout;
    bool m_connected = false;
    device::Fault m_fault = device::Fault::None;
    std::uint64_t m_bursts = 0;
};

} // namespace tafla::serial
