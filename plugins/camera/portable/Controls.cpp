#include "camera/Controls.h"

namespace tafla::camera {

std::unique_ptr<Controls> controlsOf(const QByteArray& /*id*/)
{
    return nullptr;
}

bool mayHaveCameras()
{
    return true;
}

} // namespace tafla::camera
