#include "camera/Attached.h"

#include "camera/Controls.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMediaDevices>
#include <QThread>

namespace tafla::camera {
namespace {

/// Qt Multimedia watches for plugged cameras from the thread that first used it, and devices' threads come and go.
/// So it gets one of its own, which lasts as long as the application.
QObject* multimediaHome()
{
    static QObject* const home = [] {
        // The default back end, GStreamer, crashes without plug-ins that Debian does not install with it.
        if (qEnvironmentVariableIsEmpty("QT_MEDIA_BACKEND"))
            qputenv("QT_MEDIA_BACKEND", "ffmpeg");
        static auto* const thread = new QThread;
        auto* object = new QObject;
        object->moveToThread(thread);
        thread->start();
        qAddPostRoutine([] {
            thread->quit();
            thread->wait();
        });
        return object;
    }();
    return home;
}

} // namespace

QList<QCameraDevice> attachedCameras()
{
    if (!mayHaveCameras())
        return {};
    QList<QCameraDevice> cameras;
    QMetaObject::invokeMethod(multimediaHome(), &QMediaDevices::videoInputs, Qt::BlockingQueuedConnection, &cameras);
    return cameras;
}

std::optional<QCameraDevice> findCamera(const QString& choice)
{
    const QList<QCameraDevice> cameras = attachedCameras();
    bool isNumber = choice.isEmpty();
    const int number = isNumber ? 0 : choice.toInt(&isNumber);
    if (isNumber)
        return number >= 0 && number < cameras.size() ? std::optional(cameras[number]) : std::nullopt;

    const QString linked = QFileInfo(choice).canonicalFilePath();
    for (const QCameraDevice& camera : cameras) {
        const QString id = QString::fromUtf8(camera.id());
        if (id == choice || id == linked || camera.description().compare(choice, Qt::CaseInsensitive) == 0)
            return camera;
    }
    return std::nullopt;
}

} // namespace tafla::camera
