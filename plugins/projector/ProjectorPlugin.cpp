#include "projector/ProjectorPlugin.h"

#include "projector/Projector.h"

#include <QGuiApplication>
#include <QScreen>

namespace tafla::projector {

std::unique_ptr<QObject> ProjectorPlugin::create()
{
    return std::make_unique<Projector>();
}

std::vector<std::pair<QString, QString>> ProjectorPlugin::attached()
{
    std::vector<std::pair<QString, QString>> found;
    for (const QScreen* screen : Screen::canExist() ? QGuiApplication::screens() : QList<QScreen*>()) {
        const QString name = screen->name().isEmpty() ? QString::number(found.size() + 1) : screen->name();
        const QSize pixels = screen->size() * screen->devicePixelRatio();
        found.emplace_back(
            QStringLiteral("screen=") + name,
            tr("Screen %1 (%2×%3)").arg(name, QString::number(pixels.width()), QString::number(pixels.height())));
    }
    return found;
}

} // namespace tafla::projector
