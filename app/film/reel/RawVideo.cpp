#include "film/reel/RawVideo.h"

#include <QDataStream>
#include <QIODevice>

namespace tafla::film {
namespace {

template <typename... Numbers>
QByteArray littleEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

} // namespace

QStringList rawVideoInput()
{
    // Without probing, it begins with the first picture.
    return QString("-probesize 32 -fpsprobesize 0 -f ivf -threads 1 -c:v rawvideo -i pipe:0").split(' ');
}

QByteArray rawVideoHeader(QSize size)
{
    constexpr quint16 version = 0;
    constexpr quint16 headerBytes = 32;
    constexpr quint32 ticksASecond = 1000;
    return "DKIF" + littleEndian(version, headerBytes) + "RGB\x18"
           + littleEndian(static_cast<quint16>(size.width()), static_cast<quint16>(size.height()), ticksASecond, 1U, 0U,
                          0U);
}

QByteArray rawVideoPicture(const std::uint8_t* rgb, QSize size, qsizetype stride, std::chrono::milliseconds time)
{
    const qsizetype rowBytes = 3 * size.width();
    QByteArray packet = littleEndian(static_cast<quint32>(rowBytes * size.height()), qint64{time.count()});
    packet.reserve(packet.size() + rowBytes * size.height());
    for (int row = 0; row < size.height(); ++row)
        packet.append(reinterpret_cast<const char*>(rgb + row * stride), rowBytes);
    return packet;
}

} // namespace tafla::film
