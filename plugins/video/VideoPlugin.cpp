#include "video/VideoPlugin.h"

#include "video/VideoRecorder.h"

namespace tafla::video {

std::unique_ptr<QObject> VideoPlugin::create()
{
    return std::make_unique<VideoRecorder>();
}

} // namespace tafla::video
