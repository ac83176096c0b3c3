#include "table/Rig.h"

#include "table/DeviceThread.h"
#include "table/Steadiness.h"

#include <QFileInfo>
#include <QPointer>

namespace tafla::table {
namespace {

using State = device::Status::State;

/// Opening its port restarts an Arduino, which then needs about two seconds.
constexpr std::chrono::seconds showingDeadline{5};
/// A simulator sets its own pace. This only keeps one that does not from taking a whole core.
constexpr std::chrono::milliseconds shortestFramePeriod{4};

constexpr std::chrono::seconds pluginRetryPeriod{2};

/// No interface says that an input plays back a file, but its settings do. A camera's or port's path is no file.
bool namesAFile(const device::PluginInfo& info, const QVariantMap& values)
{
    return std::ranges::any_of(info.settings, [&](const device::Setting& setting) {
        const QFileInfo file(values.value(setting.name).toString());
        return setting.type == device::Setting::Type::Path && (file.isFile() || file.isDir());
    });
}

} // namespace

struct Rig::Member {
    DeviceState state;
    device::Setup setup;
    bool senses = false;
    bool shows = false;
    bool simulates = false;
    bool hasButtons = false;
    bool choosesPlaces = false;
    bool takesFrames = false;
    bool playsAFile = false;
    bool isExact = false;
    Accord::Input place = 0;            ///< In the rig.
    Member* simulator = nullptr;        ///< Whose companion it is.
    std::optional<DeviceEntry> awaited; ///< Its plug-in is damaged or made for another version, and may be replaced.

    bool readingIsDue = false;
    bool companionsAreDue = false;
    Steadiness steadiness;
    device::ScenePtr lastShown;
    QTimer patience;   ///< Runs while a scene is on its way.
    bool late = false; ///< It missed a deadline, and nobody waits for it until it shows something.
    std::unique_ptr<DeviceThread> thread;

    bool simulatesInput() const { return simulates && state.role == Role::Input && !choosesPlaces; }
    bool isDone() const { return state.status.state == State::Ended || state.status.state == State::Failed; }
};

Rig::Rig(const Table& table, device::Catalogue catalogue)
    : m_catalogue(std::move(catalogue)),
      m_setup(table.setup()),
      m_looks(table.looks),
      m_calibrations(table.calibrations)
{
    m_pluginRetry.setSingleShot(true);
    connect(&m_pluginRetry, &QTimer::timeout, this, &Rig::retryPlugins);
}

Rig::~Rig()
{
    while (!m_members.empty())
        m_members.pop_back();
}

Result<std::unique_ptr<Rig>> Rig::prepare(const Table& table, const device::Catalogue& catalogue)
{
    std::unique_ptr<Rig> rig(new Rig(table, catalogue));
    for (int place = 0; const DeviceEntry& entry : table.devices) {
        if (const auto added = rig->add(entry, place++, nullptr); !added)
            return fail(added.error());
    }
    return rig;
}

void Rig::open()
{
    for (const auto& member : m_members) {
        if (member->awaited)
            m_pluginRetry.start(0);
        else if (!member->thread)
            start(*member);
    }
}

void Rig::retryPlugins()
{
    m_catalogue.rescan();
    const QPointer alive(this);
    for (std::size_t index = 0; alive && index < m_members.size(); ++index) {
        Member& member = *m_members[index];
        if (!member.awaited)
            continue;
        if (const Result<> joined = configure(member, *member.awaited); !joined) {
            m_pluginRetry.start(pluginRetryPeriod);
            setStatus(member, {State::Retrying, joined.error()});
        } else {
            member.awaited.reset();
            start(member);
        }
    }
}

void Rig::close()
{
    m_pluginRetry.stop();
    m_accord = {};
    while (!m_members.empty() && m_members.back()->simulator)
        m_members.pop_back();
    for (const auto& member : m_members) {
        member->thread.reset();
        member->patience.stop();
        member->readingIsDue = false;
        member->steadiness = {};
        member->lastShown = {};
        member->state.status = {};
    }
}

std::vector<DeviceThread*> Rig::threadsWith(device::Ability ability) const
{
    std::vector<DeviceThread*> threads;
    for (const auto& member : m_members) {
        if (member->thread && member->thread->info().can(ability))
            threads.push_back(member->thread.get());
    }
    return threads;
}

DeviceThread* Rig::threadAt(std::size_t index) const
{
    return m_members[index]->thread.get();
}

Result<> Rig::add(const DeviceEntry& entry, int place, Member* simulator)
{
    auto member = std::make_unique<Member>();
    member->state = {.name = entry.plugin(), .role = entry.role, .entry = place, .companion = simulator != nullptr};
    member->simulator = simulator;
    member->place = m_members.size();
    if (!simulator && m_catalogue.isPassedOver(entry.plugin())) {
        member->awaited = entry;
        member->senses = entry.role == Role::Input;
    } else if (Result<> configured = configure(*member, entry); !configured) {
        return configured;
    }

    // A device that is named both as an input and as an output is still one device.
    const auto same = std::ranges::find_if(m_members, [&](const auto& other) {
        return other->state.name == member->state.name && other->setup.settings == member->setup.settings
               && other->simulator == simulator && !other->awaited;
    });
    if (same == m_members.end()) {
        m_members.push_back(std::move(member));
    } else {
        (*same)->senses = (*same)->senses || member->senses;
        (*same)->shows = (*same)->shows || member->shows;
    }
    return {};
}

Result<> Rig::configure(Member& member, const DeviceEntry& entry)
{
    const auto choice = m_catalogue.parse(entry.device);
    if (!choice)
        return fail(choice.error());
    const device::PluginInfo& info = **m_catalogue.find(choice->plugin);
    const bool isInput = entry.role == Role::Input;
    const bool fitsRole = info.can(isInput ? device::Ability::Input : device::Ability::Output);
    const bool acts = info.can(device::Ability::Mover) || info.can(device::Ability::Recorder);
    member.simulates = info.can(device::Ability::Simulated);
    member.hasButtons = info.can(device::Ability::Buttons);
    member.choosesPlaces = info.choosesPlaces();
    member.state.onlyCommands = member.hasButtons && !member.choosesPlaces && !info.can(device::Ability::Input);
    if (!fitsRole && !member.simulates && !(isInput ? member.hasButtons : acts)) {
        const std::string name = info.name.toStdString();
        return fail(isInput
                        ? Message("table", "The device \"%1\" senses nothing, so it cannot be an input.").with(name)
                        : Message("table", "The device \"%1\" shows nothing, so it cannot be an output.").with(name));
    }

    member.setup = m_setup;
    member.isExact = info.isExact();
    if (member.isExact) {
        // One that joins later comes too late for the tracker, so a companion's simulator has to be exact as well.
        if (!member.simulator && !member.awaited && !m_looks.isRefined())
            m_looks = m_looks.refined(*m_setup.appearance);
        member.setup.looks = m_looks.infos();
    }
    member.setup.settings = choice->settings;
    member.setup.calibration = entry.calibration.isEmpty() ? m_calibrations[info.name] : entry.calibration;
    member.takesFrames = info.can(device::Ability::FrameSink);
    member.playsAFile = !member.simulator && namesAFile(info, choice->settings);
    (isInput ? member.senses : member.shows) = fitsRole;
    // Buttons are of no use without the lights that go with them.
    member.shows = member.shows || (member.choosesPlaces && info.can(device::Ability::Output));
    return {};
}

void Rig::start(Member& member)
{
    member.thread = std::make_unique<DeviceThread>(m_catalogue, member.state.name, member.setup);
    DeviceThread* thread = member.thread.get();
    connect(thread, &DeviceThread::statusChanged, this,
            [this, &member](const device::Status& status) { setStatus(member, status); });
    connect(thread, &DeviceThread::sensed, this,
            [this, &member](const device::Reading& reading) { hear(member, reading); });
    connect(thread, &DeviceThread::shown, this, [this, &member](const device::ScenePtr& scene) {
        member.lastShown = scene;
        member.late = false;
        if (scene == m_scene)
            member.patience.stop();
        else
            member.patience.start();
        emit progressed();
    });
    member.patience.setSingleShot(true);
    member.patience.setInterval(showingDeadline);
    connect(&member.patience, &QTimer::timeout, thread, [this, &member] {
        member.late = true;
        emit progressed();
    });
    if (member.simulates) {
        member.companionsAreDue = true;
        member.patience.start();
        connect(thread, &DeviceThread::opened, this,
                [this, &member](const auto& companions) { addCompanions(member, companions); });
    }
    if (m_scene)
        showOn(member);
    if (member.simulates && m_piles)
        thread->arrange(*m_piles);
    emit started(thread);
}

void Rig::hear(Member& member, const device::Reading& reading)
{
    member.readingIsDue = false;
    std::optional<Glimpse> glimpse = member.senses ? member.steadiness.see(reading) : std::nullopt;
    if (member.senses && std::ranges::count_if(m_members, &Member::senses) > 1)
        glimpse = m_accord.hear(member.place, member.isExact, reading, glimpse, m_looks);
    if (m_given && m_peek.hear(reading, *m_given))
        show(device::ScenePtr(m_given));
    emit sensed(reading, glimpse);
}

void Rig::addCompanions(Member& simulator, const std::vector<device::Companion>& companions)
{
    simulator.companionsAreDue = false;
    for (const device::Companion& companion : companions) {
        if (const auto added =
                add({companion.role, companion.device, companion.calibration}, simulator.state.entry, &simulator);
            !added) {
            open();
            return setStatus(simulator, {State::Failed, added.error()});
        }
    }
    open();
    DeviceThread* world = simulator.thread.get();
    for (const auto& member : m_members) {
        if (member->simulator != &simulator || !member->takesFrames)
            continue;
        // A simulated hand comes and goes in a few frames. On a busy computer they wait for the reader, lest it miss
        // all.
        connect(world, &DeviceThread::captured, member->thread.get(),
                [world, &reader = *member](const device::Frame& frame) {
                    reader.thread->takeFrame(frame);
                    if (reader.readingIsDue && reader.state.status.state == State::Ready)
                        world->holdFrames();
                });
        connect(member->thread.get(), &DeviceThread::sensed, world, &DeviceThread::resumeFrames);
    }
    world->streamFrames(shortestFramePeriod);
    emit progressed();
}

void Rig::setStatus(Member& member, const device::Status& status)
{
    if (status == member.state.status)
        return;
    member.state.status = status;
    if (status.state != State::Ready)
        m_accord.lose(member.place);
    emit statusChanged(QString(member.state.name), status);
}

void Rig::show(const device::ScenePtr& scene)
{
    if (m_given && m_given->ply != scene->ply) {
        m_marks.clear();
        m_peek.reset();
    }
    m_scene = m_given = scene;
    if (!m_marks.empty()) {
        device::Scene marked = *scene;
        for (const auto& [site, highlight] : m_marks)
            marked.sites[site.index()].highlight = std::max(marked.sites[site.index()].highlight, highlight);
        m_scene = std::make_shared<const device::Scene>(std::move(marked));
    }
    m_sceneForInputs = m_scene;
    if (m_peek.isDark()) {
        m_sceneForInputs = std::make_shared<const device::Scene>(Peek::unlit(*m_scene));
        m_scene = std::make_shared<const device::Scene>(Peek::blanked(*m_scene));
    }
    for (const auto& member : m_members)
        showOn(*member);
}

void Rig::mark(Marks marks)
{
    if (std::exchange(m_marks, std::move(marks)) != m_marks && m_given)
        show(device::ScenePtr(m_given));
}

void Rig::showOn(Member& member)
{
    if (!member.shows || !member.thread)
        return;
    member.thread->show(m_scene);
    if (!member.patience.isActive())
        member.patience.start();
}

void Rig::requestReadings(bool holdFiles)
{
    holdFiles = holdFiles || !outputsCaughtUp();
    for (const auto& member : m_members) {
        if ((member->senses || member->hasButtons) && member->thread && !member->readingIsDue && !member->isDone()
            && !(member->playsAFile && holdFiles)) {
            member->readingIsDue = true;
            member->thread->requestReading(m_sceneForInputs);
        }
    }
}

void Rig::arrange(const std::vector<board::Pile>& piles)
{
    m_piles = piles;
    for (DeviceThread* simulator : threadsWith(device::Ability::Simulated))
        simulator->arrange(piles);
}

std::vector<DeviceState> Rig::states() const
{
    std::vector<DeviceState> all(m_members.size());
    std::ranges::transform(m_members, all.begin(), &Member::state);
    return all;
}

bool Rig::hasInput() const
{
    return std::ranges::any_of(m_members, &Member::senses) || hasSimulator();
}

bool Rig::hasSimulator() const
{
    return std::ranges::any_of(m_members, &Member::simulatesInput);
}

bool Rig::inputsAreSimulated() const
{
    return std::ranges::none_of(m_members, [](const auto& member) { return member->senses && !member->simulator; });
}

bool Rig::hasPlaceButtons() const
{
    return std::ranges::any_of(m_members, &Member::choosesPlaces);
}

bool Rig::hasRealPlaceButtons() const
{
    return std::ranges::any_of(m_members, [](const auto& member) {
        return member->choosesPlaces && !member->simulates && !member->simulator && !member->isDone();
    });
}

bool Rig::inputsEnded() const
{
    return std::ranges::all_of(m_members, [](const auto& member) {
        return (!member->senses && !member->simulatesInput()) || member->isDone();
    });
}

bool Rig::outputsCaughtUp() const
{
    return std::ranges::all_of(m_members, [&](const auto& member) {
        const bool isBehind = member->companionsAreDue || (member->shows && member->lastShown != m_scene);
        return !isBehind || !member->thread || member->late || member->isDone()
               || member->state.status.state == State::Retrying;
    });
}

Message Rig::failure() const
{
    for (const auto& member : m_members) {
        const QString& name = member->state.name;
        const device::Status& status = member->state.status;
        if (status.state == State::Failed)
            return status.detail.empty() ? Message("table", "The device \"%1\" has failed.").with(name.toStdString())
                                         : status.detail;
    }
    return {};
}

} // namespace tafla::table
