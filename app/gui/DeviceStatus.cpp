#include "gui/DeviceStatus.h"

#include "device/QtText.h"
#include "gui/Theme.h"

namespace tafla::gui {

using enum device::Status::State;

QString deviceTitle(const device::Catalogue& catalogue, const QString& plugin)
{
    const Result<const device::PluginInfo*> info = catalogue.find(plugin);
    return info ? toQString((*info)->title) : plugin;
}

QString statusText(const QString& title, const device::Status& status)
{
    Message state;
    switch (status.state) {
    case Connecting: state = Message("gui", "%1 is connecting."); break;
    case Ready: state = Message("gui", "%1 is ready."); break;
    case Retrying: state = Message("gui", "%1 is trying again."); break;
    case Ended: state = Message("gui", "%1 has no more to give."); break;
    case Failed: state = Message("gui", "%1 has failed."); break;
    }
    return (toQString(std::move(state).with(title.toStdString())) + u' ' + toQString(status.detail)).trimmed();
}

QIcon statusIcon(const device::Status& status)
{
    switch (status.state) {
    case Ready: return themedIcon("ready", Ink::Good);
    case Retrying:
    case Failed: return themedIcon("warning", Ink::Bad);
    case Ended: return themedIcon("info", Ink::Muted);
    case Connecting: break;
    }
    return themedIcon("waiting", Ink::Muted);
}

} // namespace tafla::gui
