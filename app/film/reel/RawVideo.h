// Pictures as FFmpeg takes them through a pipe: raw RGB in IVF, the simplest container that gives each one a time.
#pragma once

#include <QByteArray>
#include <QSize>
#include <QStringList>

#include <chrono>
#include <cstdint>

namespace tafla::film {

/// The arguments with which FFmpeg reads it from its standard input.
QStringList rawVideoInput();
QByteArray rawVideoHeader(QSize size);
/// `stride` is the number of bytes from one row to the next.
QByteArray rawVideoPicture(const std::uint8_t* rgb, QSize size, qsizetype stride, std::chrono::milliseconds time);

/// The nearest size that H.264 can have: even on both sides.
inline QSize evenSize(QSize size)
{
    return QSize(size.width() & ~1, size.height() & ~1).expandedTo({2, 2});
}

} // namespace tafla::film
