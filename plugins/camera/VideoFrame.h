// A live camera's pixels as a Frame.
#pragma once

#include "device/Frame.h"

#include <QVideoFrame>

namespace tafla::camera {

bool canConvert(QVideoFrameFormat::PixelFormat format);

/// Empty if the frame is damaged, or of a format that cannot be converted.
/// QVideoFrame::toImage is slower, and crashes in a program that has no QGuiApplication.
device::Frame convertFrame(QVideoFrame video, base::Instant captured);

} // namespace tafla::camera
