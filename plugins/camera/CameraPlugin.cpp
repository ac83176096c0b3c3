#include "camera/CameraPlugin.h"

#include "camera/Attached.h"
#include "camera/Camera.h"

namespace tafla::camera {

std::unique_ptr<QObject> CameraPlugin::create()
{
    return std::make_unique<Camera>();
}

std::vector<std::pair<QString, QString>> CameraPlugin::attached()
{
    std::vector<std::pair<QString, QString>> result;
    for (const QCameraDevice& camera : attachedCameras())
        result.emplace_back("source=" + QString::fromUtf8(camera.id()), camera.description());
    return result;
}

} // namespace tafla::camera
