#include "gui/camera/TableDraft.h"

#include "gui/Host.h"
#include "gui/Shelf.h"
#include "gui/UserFiles.h"

#include <QDir>

namespace tafla::gui {
namespace {

/// The first of a table's devices that has this role and whose plug-in fits, or their end.
auto firstDevice(auto& devices, const device::Catalogue& catalogue, table::Role role, const auto& fits)
{
    return std::ranges::find_if(devices, [&](const table::DeviceEntry& entry) {
        const auto plugin = catalogue.find(entry.plugin());
        return entry.role == role && plugin && fits(**plugin);
    });
}

auto cameraIn(auto& devices, const device::Catalogue& catalogue)
{
    return firstDevice(devices, catalogue, table::Role::Input,
                       [](const device::PluginInfo& plugin) { return plugin.can(device::Ability::FrameSource); });
}

auto lightsIn(auto& devices, const device::Catalogue& catalogue)
{
    return firstDevice(devices, catalogue, table::Role::Output, showsScenes);
}

} // namespace

void setLights(table::Table& table, const device::Catalogue& catalogue, const QString& lights)
{
    const table::DeviceEntry wanted{table::Role::Output, lights};
    const auto old = lightsIn(table.devices, catalogue);
    if (old == table.devices.end()) {
        if (!lights.isEmpty())
            table.devices.push_back(wanted);
    } else if (lights.isEmpty()) {
        table.devices.erase(old);
    } else if (old->plugin() == wanted.plugin()) {
        old->device = lights;
    } else {
        *old = wanted;
    }
}

TableDraft::TableDraft(const device::Catalogue& catalogue) : m_catalogue(catalogue), m_preview(catalogue)
{
    connect(&m_preview, &table::Preview::frameCaptured, this, &TableDraft::takeFrame);
    connect(&m_preview, &table::Preview::statusChanged, this, &TableDraft::setStatus);
    connect(&m_grid, &GridDraft::changed, this, &TableDraft::changed);
    connect(&m_looks, &LookDraft::changed, this, [this] {
        if (m_simulatesStart != (m_looks.teacher() == LookDraft::Teacher::Start))
            arrangeSimulator();
        showNewest();
        emit changed();
    });
}

void TableDraft::setStatus(const device::Status& status)
{
    m_status = status;
    emit changed();
}

Message TableDraft::problem() const
{
    using enum device::Status::State;
    return m_status.state == Failed || m_status.state == Retrying ? m_status.detail : m_looks.problem();
}

void TableDraft::setGame(const rules::GamePtr& game)
{
    startOver(table::Table(game), {}, m_source);
}

Result<> TableDraft::open(const QString& file)
{
    const Result<table::Table> table = table::readTable(toPath(file));
    if (!table)
        return fail(table.error());
    const auto camera = cameraIn(table->devices, m_catalogue);
    startOver(*table, QFileInfo(file).absoluteFilePath(), camera == table->devices.end() ? QString() : camera->device);
    return {};
}

void TableDraft::startOver(table::Table table, const QString& file, const QString& source)
{
    m_table = std::move(table);
    m_openedFile = file;
    setSource(source);
    emit gameChanged();
    emit changed();
}

/// None for one that is damaged, too: calibrating again is what the wizard is for.
std::optional<vision::Calibration> TableDraft::savedCalibration() const
{
    const auto camera = cameraIn(m_table->devices, m_catalogue);
    QJsonObject json = camera == m_table->devices.end() ? QJsonObject() : camera->calibration;
    if (json.isEmpty() && m_table->calibrations.contains(cameraPlugin))
        json = m_table->calibrations.at(cameraPlugin);
    const Result<vision::Calibration> calibration = vision::calibrationFromJson(json);
    return calibration ? std::optional(*calibration) : std::nullopt;
}

QString TableDraft::savedLights() const
{
    const auto lights = lightsIn(m_table->devices, m_catalogue);
    return lights == m_table->devices.end() ? QString() : lights->device;
}

void TableDraft::setSource(const QString& device)
{
    m_source = device;
    m_reading = false;
    m_frame = m_newest = {};
    if (m_table) {
        std::vector<device::Look> start;
        for (const board::Pile& pile : rules::Cursor(m_table->game).view().piles)
            start.push_back(m_table->looks.lookOf(pile.top()));
        m_looks.reset(m_table->setup(), std::move(start), savedCalibration());
        m_grid.reset(m_table->setup().board);
    }
    emit frameChanged();
    openSource();
}

void TableDraft::setWatching(bool watching)
{
    if (std::exchange(m_watching, watching) != watching)
        openSource();
}

void TableDraft::openSource()
{
    m_preview.close();
    m_trial.reset();
    setStatus({});
    if (!m_watching || !m_table || m_source.isEmpty())
        return;
    if (const Result<> opened = m_preview.open(*m_table, m_source); !opened)
        setStatus({device::Status::State::Failed, opened.error()});
    else
        arrangeSimulator();
}

void TableDraft::arrangeSimulator()
{
    m_simulatesStart = m_looks.teacher() == LookDraft::Teacher::Start;
    m_preview.arrange((m_simulatesStart ? rules::Cursor(m_table->game) : sampleGame(m_table->game)).view().piles);
}

void TableDraft::takeFrame(const device::Frame& frame)
{
    const bool first = m_newest.empty();
    m_newest = frame;
    if (m_reading)
        m_looks.see(frame);
    showNewest();
    if (!first)
        return;
    const board::Board& board = m_table->game->board();
    if (const auto fromBoard = m_looks.saved() ? vision::locateBoard(board, *m_looks.saved(), frame) : fail({}))
        m_grid.adopt((*fromBoard)(board.anchors()));
    emit changed();
}

void TableDraft::showNewest()
{
    if (isHeld() || m_frame.pixels == m_newest.pixels)
        return;
    m_frame = m_newest;
    m_grid.setFrame(m_frame);
    emit frameChanged();
}

void TableDraft::startReading()
{
    if (!m_grid.corners() || std::exchange(m_reading, true))
        return;
    m_looks.learn(m_frame, *m_grid.corners());
    m_looks.see(m_newest);
}

void TableDraft::stopReading()
{
    if (!std::exchange(m_reading, false))
        return;
    m_looks.stopReading();
    showNewest();
    emit frameChanged();
}

void TableDraft::tryLights(const QString& device)
{
    const auto answer = [this](const device::Status& status) {
        m_lightsStatus = status;
        emit lightsAnswered(status);
    };
    m_lights = device;
    m_trial = std::make_unique<table::Session>();
    m_trial->setCatalogue(m_catalogue);
    connect(m_trial.get(), &table::Session::deviceChanged, this,
            [answer](const QString&, const device::Status& status) { answer(status); });
    answer({});

    // With no input, the lights stand in for the pieces.
    table::Table table(m_table->game);
    table.devices.push_back({table::Role::Output, device});
    Result<> started = m_trial->open(table);
    if (started)
        started = m_trial->start({.position = sampleGame(table.game).positionText()});
    if (!started)
        answer({device::Status::State::Failed, started.error()});
}

std::optional<device::Status> TableDraft::lightsStatus(const QString& device) const
{
    return m_trial && device == m_lights ? std::optional(m_lightsStatus) : std::nullopt;
}

Result<QString> TableDraft::save(const QString& name, const QString& lights) const
{
    if (!m_looks.calibration())
        return fail(Message("gui", "The camera has not been calibrated yet."));
    Result<QString> file = tableFileFor(name, m_openedFile);
    if (!file)
        return file;
    table::Table table = *m_table;
    table.calibrations[cameraPlugin] = vision::toJson(*m_looks.calibration());
    if (const auto old = cameraIn(table.devices, m_catalogue); old != table.devices.end())
        table.devices.erase(old);
    table.devices.insert(table.devices.begin(), {table::Role::Input, m_source});
    setLights(table, m_catalogue, lights);
    QDir().mkpath(tableFolder());
    if (const Result<> written = table::writeTable(table, toPath(*file)); !written)
        return fail(written.error());
    return file;
}

} // namespace tafla::gui
