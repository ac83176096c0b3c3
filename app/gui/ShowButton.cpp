#include "gui/ShowButton.h"

#include "gui/Host.h"
#include "gui/Parts.h"
#include "table/Rig.h"

#include <QFileInfo>
#include <QMenu>

namespace tafla::gui {

ShowButton::ShowButton(Host& host) : m_host(host)
{
    setObjectName("project");
    setText(tr("Project"));
    setIcon(themedIcon("projector"));
    setToolTip(tr("Shows this board on a projector, or on a table's lights."));
    setCheckable(true);
    connect(this, &QPushButton::clicked, this, [this] {
        setChecked(isShowing());
        isShowing() ? stop() : offerPlaces();
    });
    connect(&host, &Host::devicesRecalled, this, &ShowButton::stop);
}

ShowButton::~ShowButton() = default;

void ShowButton::offerPlaces()
{
    auto* places = new QMenu(this);
    places->setObjectName("places");
    places->setAttribute(Qt::WA_DeleteOnClose);
    for (const device::PluginInfo& plugin : m_host.catalogue().plugins()) {
        if (plugin.needsScreen() && plugin.complete({}))
            places->addAction(tr("On the second screen"), this,
                              [this, name = plugin.name] { start({{table::Role::Output, name}}); });
    }
    for (const QString& file : tableFiles()) {
        const QString name = withoutShortcuts(QFileInfo(file).completeBaseName());
        places->addAction(tr("On the table “%1”").arg(name), this, [this, file] { startOnTable(file); });
    }
    if (places->isEmpty())
        places->addAction(tr("Set up a table on the Table page first"))->setEnabled(false);
    places->popup(mapToGlobal(rect().bottomLeft()));
}

void ShowButton::startOnTable(const QString& file)
{
    Result<table::Table> saved = table::readTable(toPath(file));
    if (!saved) {
        emit troubled(saved.error());
        return;
    }
    std::vector<table::DeviceEntry> outputs;
    for (table::DeviceEntry& entry : saved->devices) {
        const auto plugin = m_host.catalogue().find(entry.plugin());
        if (entry.role != table::Role::Output || !plugin || !showsScenes(**plugin))
            continue;
        if (entry.calibration.isEmpty())
            entry.calibration = saved->calibrations[entry.plugin()];
        outputs.push_back(entry);
    }
    if (outputs.empty())
        emit troubled(Message("gui", "This table has no projector or lights.").at(file.toStdString()));
    else
        start(std::move(outputs));
}

void ShowButton::start(std::vector<table::DeviceEntry> outputs)
{
    m_loan = m_host.lendDevices();
    m_outputs = std::move(outputs);
    setChecked(true);
    openDevices();
    emit started();
}

void ShowButton::stop()
{
    m_rig.reset();
    m_outputs.reset();
    m_loan.reset();
    setChecked(false);
    reportDevices();
}

void ShowButton::present(const rules::GamePtr& game, device::Scene scene)
{
    for (device::SiteScene& site : scene.sites)
        site.shown = true;
    if (game == m_game && m_scene && *m_scene == scene)
        return;
    m_scene = std::make_shared<const device::Scene>(std::move(scene));
    if (std::exchange(m_game, game) != game)
        openDevices();
    else if (m_rig)
        m_rig->show(m_scene);
}

void ShowButton::openDevices()
{
    m_rig.reset();
    if (!m_outputs || !m_game)
        return;
    table::Table table(m_game);
    table.devices = *m_outputs;
    Result<std::unique_ptr<table::Rig>> rig = table::Rig::prepare(table, m_host.catalogue());
    if (!rig) {
        stop();
        emit troubled(rig.error());
        return;
    }
    m_rig = std::move(*rig);
    connect(m_rig.get(), &table::Rig::statusChanged, this, &ShowButton::reportDevices);
    m_rig->show(m_scene);
    m_rig->open();
}

void ShowButton::reportDevices()
{
    using enum device::Status::State;
    Message trouble;
    for (const table::DeviceState& device : m_rig ? m_rig->states() : std::vector<table::DeviceState>()) {
        if (device.status.state == Retrying || device.status.state == Failed)
            trouble = device.status.detail;
    }
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubled(trouble);
}

} // namespace tafla::gui
