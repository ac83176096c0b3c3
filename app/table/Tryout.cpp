#include "table/Tryout.h"

#include "base/Text.h"
#include "device/Mover.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/MatchScene.h"
#include "table/Procedure.h"
#include "table/Rig.h"

namespace tafla::table {
namespace {

/// A video or a folder of pictures would otherwise rush by.
constexpr std::chrono::milliseconds tryoutReadingPeriod{33};

} // namespace

Result<std::unique_ptr<Tryout>> Tryout::open(const Table& table, const device::Catalogue& catalogue)
{
    Result<std::unique_ptr<Rig>> rig = Rig::prepare(table, catalogue);
    if (!rig)
        return fail(rig.error());
    return std::unique_ptr<Tryout>(new Tryout(table, std::move(*rig)));
}

Tryout::Tryout(Table table, std::unique_ptr<Rig> rig)
    : m_table(std::move(table)), m_rig(std::move(rig)), m_hands(std::make_unique<Hands>(m_table.game))
{
    connect(m_rig.get(), &Rig::statusChanged, this, &Tryout::devicesChanged);
    connect(m_rig.get(), &Rig::started, this, &Tryout::devicesChanged, Qt::QueuedConnection);
    connect(m_rig.get(), &Rig::sensed, this, &Tryout::hear);
    connect(m_hands.get(), &Hands::changed, this, [this] { m_rig->arrange(m_hands->piles()); });

    device::Scene start = sceneOf(rules::Cursor(m_table.game).view());
    // An input is to see real pieces, which light must not be taken for.
    for (device::SiteScene& site : start.sites)
        site.shown = !m_rig->hasInput();
    m_rig->show(std::make_shared<const device::Scene>(std::move(start)));
    m_rig->arrange(m_hands->piles());
    m_rig->open();
    askForReadings();
}

Tryout::~Tryout() = default;

void Tryout::hear(const device::Reading& reading)
{
    if (std::ranges::count(reading.presses, "stop", &device::ButtonPress::name) > 0) {
        for (DeviceThread* arm : m_rig->threadsWith(device::Ability::Mover))
            arm->post<device::Mover>([](device::Mover& mover) { mover.stop(); });
    }
    if (m_procedure && !reading.sites.empty())
        m_procedure->watch(reading);
}

void Tryout::askForReadings()
{
    m_rig->requestReadings(false);
    QTimer::singleShot(tryoutReadingPeriod, this, &Tryout::askForReadings);
}

Result<> Tryout::begin(std::size_t device, const QString& procedure)
{
    cancel();
    if (!m_rig->threadAt(device))
        return fail(m_rig->states()[device].status.detail);
    DeviceThread& thread = *m_rig->threadAt(device);
    const std::vector<device::Procedure>& offered = thread.info().procedures;
    const auto found = std::ranges::find(offered, procedure, &device::Procedure::name);
    if (found == offered.end() || !thread.info().can(device::Ability::Guided)) {
        std::vector<std::string> names(offered.size());
        std::ranges::transform(offered, names.begin(), [](const auto& each) { return each.name.toStdString(); });
        const std::string name = thread.info().name.toStdString();
        return fail(names.empty() ? Message("table", "The device \"%1\" has no self-tests or lessons.").with(name)
                                  : Message("table", "The device \"%1\" has no procedure \"%2\". It has: %3.")
                                        .with(name, base::excerpt(procedure.toStdString()), base::joined(names)));
    }
    if (const device::Status status = m_rig->states()[device].status; status.state == device::Status::State::Failed)
        return fail(status.detail);

    m_procedure = std::make_unique<Procedure>(thread, *found);
    connect(m_procedure.get(), &Procedure::prompted, this, &Tryout::prompted);
    connect(m_procedure.get(), &Procedure::concluded, this,
            [this, device](const device::Conclusion& conclusion) { keep(device, conclusion); });
    return {};
}

void Tryout::cancel()
{
    m_procedure.reset();
}

void Tryout::keep(std::size_t device, const device::Conclusion& conclusion)
{
    m_procedure.release()->deleteLater();
    const DeviceState state = m_rig->states()[device];
    const bool taught = conclusion.calibration && !state.companion;
    if (taught)
        m_table.devices[state.entry].calibration = *conclusion.calibration;
    emit concluded(conclusion, taught);
}

} // namespace tafla::table
