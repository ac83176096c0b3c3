#include "gui/rig/AddMenu.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Parts.h"

namespace tafla::gui {
namespace {

using device::Ability;

table::Role roleOf(const device::PluginInfo& plugin, const device::Catalogue& catalogue)
{
    const device::PluginInfo& real = *catalogue.find(plugin.simulates()).value_or(&plugin);
    const bool acts = real.can(Ability::Output) || real.can(Ability::Mover) || real.can(Ability::Recorder);
    return real.can(Ability::Input) || !acts ? table::Role::Input : table::Role::Output;
}

struct FoundDevice {
    QString plugin;
    QString settings;
    QString title;
};

/// Slow, since it loads the plug-ins and asks the system.
std::vector<FoundDevice> findDevices(const device::Catalogue& catalogue)
{
    std::vector<FoundDevice> found;
    for (const device::PluginInfo& info : catalogue.plugins()) {
        if (const Result<device::Plugin*> plugin = catalogue.load(info.name)) {
            for (const auto& [settings, title] : (*plugin)->attached())
                found.push_back({info.name, settings, title});
        }
    }
    return found;
}

} // namespace

AddMenu::AddMenu(const device::Catalogue& catalogue, QWidget* parent)
    : QMenu(parent), m_catalogue(catalogue), m_attached(new QMenu(tr("Attached now"), this))
{
    setObjectName("addMenu");
    auto* simulators = new QMenu(tr("Simulators, to try without hardware"), this);
    for (QMenu* menu : {static_cast<QMenu*>(this), simulators})
        menu->setToolTipsVisible(true);
    for (const table::Role role : {table::Role::Input, table::Role::Output}) {
        for (const device::PluginInfo& plugin : catalogue.plugins()) {
            if (roleOf(plugin, catalogue) == role)
                offer(plugin.can(Ability::Simulated) ? simulators : this, plugin, toQString(plugin.title), plugin.name);
        }
        addSeparator();
    }
    addMenu(m_attached)->setEnabled(false);
    addMenu(simulators)->setEnabled(!simulators->isEmpty());
    connect(this, &QMenu::aboutToShow, this, &AddMenu::lookForAttached);
}

void AddMenu::offer(QMenu* menu, const device::PluginInfo& plugin, const QString& title, const QString& device)
{
    const table::Role role = roleOf(plugin, m_catalogue);
    QAction* action =
        menu->addAction(withoutShortcuts(title), this, [this, role, device] { emit chosen(role, device); });
    action->setObjectName("add:" + device);
    action->setToolTip(plainToolTip(toQString(plugin.summary)));
}

void AddMenu::lookForAttached()
{
    inBackground(
        this, [catalogue = m_catalogue] { return findDevices(catalogue); },
        [this](const std::vector<FoundDevice>& found) {
            m_attached->clear();
            for (const FoundDevice& each : found) {
                const device::PluginInfo& plugin = **m_catalogue.find(each.plugin);
                offer(m_attached, plugin, tr("%1: %2").arg(toQString(plugin.title), each.title),
                      each.plugin + u':' + each.settings);
            }
            m_attached->menuAction()->setEnabled(!found.empty());
        });
}

} // namespace tafla::gui
