// Pictures from files, and between Frame and QImage.
#pragma once

#include "base/Result.h"
#include "device/Frame.h"

#include <QString>

class QImage;

namespace tafla::vision {

/// A photograph, turned upright as its EXIF data asks. The format is told by the content, not by the name.
/// A file that is damaged, cut short, too large or no picture is refused by name.
Result<device::Frame> loadStill(const QString& path);

/// Whether the file begins as a picture does, in a format that loadStill knows.
bool isStill(const QString& path);

/// From any format. Transparent parts become white. Empty for a null image.
device::Frame toFrame(const QImage& image, base::Instant captured = base::steadyClock().now());

/// Shares the frame's pixels and keeps them alive.
QImage toImage(const device::Frame& frame);

} // namespace tafla::vision
