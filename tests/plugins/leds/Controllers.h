// Simulated LED controllers, at the far end of a real pseudo-terminal and a real loopback socket.
#pragma once

#include <QFile>
#include <QNetworkDatagram>
#include <QUdpSocket>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <pty.h>
#include <unistd.h>

namespace tafla::test {

/// A pseudo-terminal. `far` is the end that the program under test does not open.
struct Terminal {
    Terminal()
    {
        termios raw{};
        cfmakeraw(&raw);
        EXPECT_EQ(openpty(&far, &near, nullptr, &raw, nullptr), 0);
        fcntl(far, F_SETFL, O_NONBLOCK);
    }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal()
    {
        close(far);
        close(near);
    }

    QString path() const { return QString::fromLocal8Bit(ttyname(near)); }
    void send(const QByteArray& bytes) const { EXPECT_EQ(write(far, bytes.data(), bytes.size()), bytes.size()); }

    /// Everything so far.
    const QByteArray& heard()
    {
        std::array<char, 4096> buffer{};
        for (ssize_t count = 0; (count = read(far, buffer.data(), buffer.size())) > 0;)
            received.append(buffer.data(), count);
        return received;
    }

    int far = -1;
    int near = -1;
    QByteArray received;
};

struct AdalightController : Terminal {
    /// The pixels of each whole frame so far. Anything else on the line fails the test.
    std::vector<QByteArray> frames()
    {
        constexpr qsizetype headerSize = 6;
        std::vector<QByteArray> found;
        for (QByteArray rest = heard(); rest.size() >= headerSize;) {
            const auto byte = [&](int index) { return static_cast<std::uint8_t>(rest[index]); };
            EXPECT_TRUE(rest.startsWith("Ada"));
            EXPECT_EQ(byte(5), byte(3) ^ byte(4) ^ 0x55);
            const qsizetype size = 3 * (256 * byte(3) + byte(4) + 1);
            if (rest.size() >= headerSize + size)
                found.push_back(rest.mid(headerSize, size));
            rest.remove(0, headerSize + size);
        }
        return found;
    }
};

struct DdpController {
    DdpController() { EXPECT_TRUE(socket.bind(QHostAddress::LocalHost)); }

    QString host() const { return "127.0.0.1:" + QString::number(socket.localPort()); }

    /// Every packet so far.
    const std::vector<QByteArray>& packets()
    {
        while (socket.hasPendingDatagrams())
            received.push_back(socket.receiveDatagram().data());
        return received;
    }

    QUdpSocket socket;
    std::vector<QByteArray> received;
};

/// The numbers of the LEDs that are not dark.
inline std::vector<int> litLeds(const QByteArray& pixels)
{
    std::vector<int> lit;
    for (int led = 0; led < pixels.size() / 3; ++led) {
        if (pixels.mid(3 * led, 3) != QByteArray(3, 0))
            lit.push_back(led);
    }
    return lit;
}

} // namespace tafla::test
