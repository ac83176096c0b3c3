#include "hextiles/SpiLink.h"

#include <linux/spi/spidev.h>
#include <sys/ioctl.h>

#include <cerrno>

namespace tafla::hextiles {
namespace {

/// Four of these make one of the strip's bits. Each byte then ends low, so a pause between bytes does no harm.
constexpr std::uint32_t bitsPerSecond = 3'200'000;
/// 320 µs low: before a frame in case the line idles high, and after it to latch.
constexpr int quietBytes = 128;
constexpr std::chrono::milliseconds spiRetryInterval{500};

QByteArray signalFor(const QByteArray& pixels)
{
    // A zero is high for 0.31 µs, and a one for 0.94 µs.
    constexpr std::array<std::uint8_t, 4> bitPairs{0x88, 0x8E, 0xE8, 0xEE};
    QByteArray signal(quietBytes, 0);
    for (qsizetype led = 0; led + 2 < pixels.size(); led += 3) {
        for (const char level : {pixels[led + 1], pixels[led], pixels[led + 2]}) { // Green comes first.
            for (int shift = 6; shift >= 0; shift -= 2)
                signal += static_cast<char>(bitPairs[static_cast<std::uint8_t>(level) >> shift & 3]);
        }
    }
    return signal.append(quietBytes, 0);
}

} // namespace

SpiLink::SpiLink(const QString& path, device::Listener& listener) : Link(listener), m_node(path)
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, [this] { resume(); });
    resume();
}

SpiLink::~SpiLink()
{
    if (m_length > 0)
        send(QByteArray(m_length, 0));
}

int SpiLink::send(const QByteArray& pixels)
{
    const QByteArray signal = signalFor(pixels);
    spi_ioc_transfer transfer{};
    transfer.tx_buf = reinterpret_cast<std::uintptr_t>(signal.constData());
    transfer.len = signal.size();
    transfer.speed_hz = bitsPerSecond;
    transfer.bits_per_word = 8;
    return m_node.control(SPI_IOC_MESSAGE(1), &transfer);
}

void SpiLink::transmit(const QByteArray& pixels)
{
    const int error = send(pixels);
    m_length = error == 0 ? pixels.size() : 0;
    if (error == 0) {
        report(device::Status::State::Ready);
        return sent();
    }
    m_node.close();
    m_retry.start(spiRetryInterval);
    lose(error == EMSGSIZE
             ? Message("hextiles", "The strip needs a larger buffer for %1. Add spidev.bufsiz=8192 to the "
                                   "kernel's command line, and restart.")
                   .with(m_node.name())
             : m_node.explain(error, "SPI"));
}

} // namespace tafla::hextiles
