#include "hextiles/Bus.h"

#include "hextiles/Node.h"

#include <QDataStream>
#include <QFile>
#include <QLocalSocket>

#include <linux/i2c-dev.h>
#include <linux/i2c.h>

#include <cerrno>
#include <filesystem>

namespace tafla::hextiles {
namespace {

class LinuxBus final : public Bus {
public:
    explicit LinuxBus(const QString& path) : m_node(path) {}

    Result<> probe()
    {
        unsigned long functions = 0;
        if (const int error = m_node.control(I2C_FUNCS, &functions))
            return fail(m_node.explain(error, "I2C"));
        if ((functions & I2C_FUNC_I2C) == 0)
            return fail(Message("hextiles", "%1 speaks only SMBus, and the tiles need plain I2C.").with(m_node.name()));
        return {};
    }

    Result<> run(Exchanges& exchanges) override
    {
        for (Exchange& exchange : exchanges) {
            Q_ASSERT(exchange.address != allCall);
            std::array<i2c_msg, 2> messages{{{exchange.address, 0, static_cast<__u16>(exchange.written.size()),
                                              reinterpret_cast<__u8*>(exchange.written.data())},
                                             {exchange.address, I2C_M_RD, 1, &exchange.read}}};
            // One ioctl each, since the kernel gives up a whole list at the first chip that is missing.
            i2c_rdwr_ioctl_data transaction{messages.data(), exchange.reads ? 2U : 1U};
            const int error = m_node.control(I2C_RDWR, &transaction);
            exchange.answered = error == 0;
            if (error == ETIMEDOUT)
                return fail(Message("hextiles", "Something holds a line of the bus %1 low. Look for a crooked "
                                                "connector.")
                                .with(m_node.name()));
            // Drivers differ in how they say that nobody acknowledged.
            if (error != 0 && error != ENXIO && error != EREMOTEIO && error != EIO && error != EAGAIN)
                return fail(m_node.explain(error, "I2C"));
        }
        return {};
    }

private:
    Node m_node;
};

/// It blocks as the kernel does, so that the driver is the same for both.
class SocketBus final : public Bus {
public:
    explicit SocketBus(const QString& path) { m_socket.connectToServer(path); }

    Result<> run(Exchanges& exchanges) override
    {
        constexpr int patience = 10'000;
        QDataStream stream(&m_socket);
        if (m_socket.waitForConnected(patience))
            stream << exchanges;
        while (m_socket.waitForReadyRead(patience)) {
            Exchanges answers;
            stream.startTransaction();
            stream >> answers;
            if (!stream.commitTransaction())
                continue;
            if (answers.size() != exchanges.size())
                break;
            exchanges = std::move(answers);
            return {};
        }
        return fail(Message("hextiles", "The simulated bus does not answer."));
    }

private:
    QLocalSocket m_socket;
};

} // namespace

QDataStream& operator<<(QDataStream& stream, const Exchanges& exchanges)
{
    stream << static_cast<quint8>(exchanges.size());
    for (const Exchange& one : exchanges)
        stream << one.address << one.written << one.reads << one.answered << one.read;
    return stream;
}

QDataStream& operator>>(QDataStream& stream, Exchanges& exchanges)
{
    quint8 count = 0;
    stream >> count;
    exchanges.resize(count);
    for (Exchange& one : exchanges)
        stream >> one.address >> one.written >> one.reads >> one.answered >> one.read;
    return stream;
}

Result<std::unique_ptr<Bus>> Bus::open(const QString& path)
{
    if (std::error_code error; std::filesystem::is_socket(QFile::encodeName(path).toStdString(), error))
        return std::make_unique<SocketBus>(path);
    auto bus = std::make_unique<LinuxBus>(path);
    if (const Result<> probed = bus->probe(); !probed)
        return fail(probed.error());
    return bus;
}

} // namespace tafla::hextiles
