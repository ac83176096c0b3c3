#include "gui/rig/RigDraft.h"

#include "gui/Host.h"
#include "gui/Shelf.h"
#include "table/DeviceThread.h"
#include "table/Rig.h"

#include <QDir>

namespace tafla::gui {

RigDraft::RigDraft(Host& host) : m_host(host)
{
    connect(&host, &Host::devicesRecalled, this, [this] {
        if (!m_loan)
            return;
        m_tryout.reset();
        m_loan.reset();
        emit restarted();
    });
}

RigDraft::~RigDraft() = default;

const device::Catalogue& RigDraft::catalogue() const
{
    return m_host.catalogue();
}

void RigDraft::adopt(table::Table table, const QString& file)
{
    m_table = std::move(table);
    m_file = file;
    m_fileTime = QFileInfo(file).lastModified();
    m_modified = file.isEmpty() && !m_table->devices.empty();
    m_tryout.reset();
    emit replaced();
    restart();
}

void RigDraft::startOver(const rules::GamePtr& game)
{
    adopt(table::Table(game), {});
}

Result<> RigDraft::open(const QString& file)
{
    Result<table::Table> table = table::readTable(toPath(file));
    if (!table)
        return fail(table.error());
    adopt(std::move(*table), QFileInfo(file).absoluteFilePath());
    return {};
}

Result<> RigDraft::save(const QString& name)
{
    const Result<QString> file = tableFileFor(name, m_file);
    if (!file)
        return fail(file.error());
    QDir().mkpath(tableFolder());
    if (Result<> written = table::writeTable(*m_table, toPath(*file)); !written)
        return written;
    m_file = *file;
    m_fileTime = QFileInfo(m_file).lastModified();
    m_modified = false;
    return {};
}

void RigDraft::setGame(const rules::GamePtr& game)
{
    if (!m_table)
        return startOver(game);
    if (game == m_table->game)
        return;
    if (isSameGame(*game, *m_table->game) && m_table->changeGame(game))
        return edited();
    table::Table other(game);
    for (table::DeviceEntry entry : m_table->devices) {
        const auto plugin = catalogue().find(entry.plugin());
        if (!plugin || !(*plugin)->isPortable())
            entry.calibration = {};
        other.devices.push_back(entry);
    }
    adopt(std::move(other), {});
}

void RigDraft::edited()
{
    m_modified = true;
    restart();
}

void RigDraft::add(table::Role role, const QString& device)
{
    m_table->devices.push_back({role, device});
    edited();
}

void RigDraft::change(int entry, const QString& device)
{
    if (std::exchange(m_table->devices[entry].device, device) != device)
        edited();
}

void RigDraft::remove(int entry)
{
    m_table->devices.erase(m_table->devices.begin() + entry);
    edited();
}

bool RigDraft::isCalibrated(int entry) const
{
    const table::DeviceEntry& device = m_table->devices[entry];
    return !device.calibration.isEmpty() || m_table->calibrations.contains(device.plugin());
}

void RigDraft::forgetCalibration(int entry)
{
    table::DeviceEntry& device = m_table->devices[entry];
    if (std::exchange(device.calibration, {}).isEmpty())
        m_table->calibrations.erase(device.plugin());
    edited();
}

void RigDraft::setActive(bool active)
{
    m_active = active;
    const bool isStale = active && !m_modified && !m_file.isEmpty() && QFileInfo(m_file).lastModified() != m_fileTime;
    if (!isStale || !open(m_file))
        restart();
}

bool RigDraft::waitsForMatch() const
{
    return m_active && m_table && !m_table->devices.empty() && !m_loan && m_host.holdsDevices();
}

void RigDraft::takeOverFromMatch()
{
    m_loan = m_host.lendDevices();
    restart();
}

void RigDraft::restart()
{
    m_tryout.reset();
    m_entries.clear();
    m_refusals.clear();
    if (!m_active)
        m_loan.reset();
    if (m_active && m_table && !m_table->devices.empty() && !waitsForMatch()) {
        if (!m_loan)
            m_loan = m_host.lendDevices();
        table::Table sound = *m_table;
        sound.devices.clear();
        for (int entry = 0; entry < std::ssize(m_table->devices); ++entry) {
            sound.devices.push_back(m_table->devices[entry]);
            if (const auto rig = table::Rig::prepare(sound, catalogue())) {
                m_entries.push_back(entry);
            } else {
                m_refusals[entry] = rig.error();
                sound.devices.pop_back();
            }
        }
        m_tryout = std::move(*table::Tryout::open(sound, catalogue()));
        connect(m_tryout.get(), &table::Tryout::devicesChanged, this, &RigDraft::statusChanged);
        connect(m_tryout.get(), &table::Tryout::prompted, this, &RigDraft::prompted);
        connect(m_tryout.get(), &table::Tryout::concluded, this, &RigDraft::keepLessons);
        for (table::DeviceThread* thread : m_tryout->rig().threadsWith(device::Ability::FrameSource)) {
            // The rig asks simulators, and an input's picture comes with its readings.
            if (!thread->info().can(device::Ability::Simulated) && !thread->info().can(device::Ability::Input))
                thread->streamFrames(std::chrono::milliseconds(100));
        }
    }
    emit restarted();
}

void RigDraft::keepLessons(const device::Conclusion& conclusion, bool taught)
{
    for (std::size_t index = 0; index < m_entries.size() && taught; ++index)
        m_table->devices[m_entries[index]].calibration = m_tryout->table().devices[index].calibration;
    m_modified = m_modified || taught;
    emit concluded(conclusion, taught);
}

std::vector<RigDraft::Row> RigDraft::rows() const
{
    const std::vector<table::DeviceState> states =
        m_tryout ? m_tryout->rig().states() : std::vector<table::DeviceState>();
    std::vector<Row> rows;
    for (int entry = 0; m_table && entry < std::ssize(m_table->devices); ++entry) {
        const std::size_t first = rows.size();
        for (std::size_t index = 0; index < states.size(); ++index) {
            if (m_entries[states[index].entry] == entry)
                rows.emplace_back(Row{states[index], index}).state.entry = entry;
        }
        if (rows.size() > first)
            continue;
        Row idle{{.name = m_table->devices[entry].plugin(), .role = m_table->devices[entry].role, .entry = entry}};
        if (m_refusals.contains(entry))
            idle.state.status = {device::Status::State::Failed, m_refusals.at(entry)};
        rows.push_back(idle);
    }
    return rows;
}

table::DeviceThread* RigDraft::threadOf(const Row& row) const
{
    return m_tryout && row.running ? m_tryout->rig().threadAt(*row.running) : nullptr;
}

} // namespace tafla::gui
