#include "camera/Source.h"

#include "base/Text.h"
#include "camera/Attached.h"
#include "camera/LiveSource.h"
#include "camera/PictureSource.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibrary>

namespace tafla::camera {
namespace {

Result<std::unique_ptr<Source>> openVideo(const QString& path)
{
    QLibrary library(QCoreApplication::applicationDirPath() + "/../lib/tafla/tafla_camera_video");
    auto* const open = reinterpret_cast<VideoOpener*>(library.resolve("taflaOpenVideo"));
    if (!open) {
        return fail(Message("camera", "Videos cannot be read, because a part of Tafla does not load: %1")
                        .with(library.errorString().toStdString())
                        .at(path.toStdString()));
    }
    Result<std::unique_ptr<Source>> source;
    open(path, source);
    return source;
}

Message noSuchSource(const QString& choice)
{
    std::vector<std::string> names;
    for (const QCameraDevice& camera : attachedCameras())
        names.push_back(std::to_string(names.size()) + " (" + camera.description().toStdString() + ')');
    if (choice.isEmpty())
        return Message("camera", "No camera is attached. Plug one in, or give a video, picture or folder as source.");
    const std::string quoted = base::excerpt(choice.toStdString(), 400);
    if (names.empty())
        return Message("camera", "There is no file or folder \"%1\", and no camera is attached.").with(quoted);
    return Message("camera", "There is no camera, file or folder \"%1\". The cameras are: %2.")
        .with(quoted, base::joined(names));
}

} // namespace

Result<std::unique_ptr<Source>> openSource(const QString& choice, CaptureWishes wishes, SourceEvents events)
{
    const QFileInfo file(choice);
    if (file.isDir())
        return PictureSource::ofFolder(choice);
    if (file.isFile())
        return isPictureFile(file) ? PictureSource::ofFile(choice) : openVideo(choice);
    if (const std::optional<QCameraDevice> camera = findCamera(choice))
        return std::make_unique<LiveSource>(*camera, wishes, std::move(events));
    return fail(noSuchSource(choice));
}

} // namespace tafla::camera
