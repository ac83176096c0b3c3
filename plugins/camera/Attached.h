// The live cameras on this computer.
#pragma once

#include <QCameraDevice>

#include <optional>

namespace tafla::camera {

/// Call it before any other use of Qt Multimedia, which it sets up. Any thread may.
QList<QCameraDevice> attachedCameras();

/// By number from 0, id, link to its device file, or name. An empty choice means the first.
std::optional<QCameraDevice> findCamera(const QString& choice);

} // namespace tafla::camera
