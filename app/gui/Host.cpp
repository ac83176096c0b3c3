#include "gui/Host.h"

#include "film/reel/Folder.h"
#include "table/Hands.h"
#include "table/Referee.h"
#include "table/Rig.h"

#include <QFileInfo>
#include <QPointer>

namespace tafla::gui {

bool showsScenes(const device::PluginInfo& plugin)
{
    using enum device::Ability;
    return plugin.can(Output) && !plugin.can(Mover) && !plugin.can(Recorder);
}

Host::Host(device::Catalogue catalogue) : m_catalogue(std::move(catalogue))
{
    m_session.setCatalogue(m_catalogue);
    m_session.setPace(std::chrono::milliseconds(450));
    connect(&m_session, &table::Session::moved, this, [this] { m_blankJournal.clear(); });
    connect(&m_session, &table::Session::deviceChanged, this, &Host::leaveFailedSimulator, Qt::QueuedConnection);
}

const device::PluginInfo* Host::simulator() const
{
    for (const device::PluginInfo& plugin : m_catalogue.plugins()) {
        if (plugin.simulates() == u"camera")
            return &plugin;
    }
    return nullptr;
}

Result<table::Table> Host::tableAt(const Place& place, const rules::GamePtr& game) const
{
    if (place.kind == Place::Kind::Real)
        return table::readTable(toPath(place.tableFile));
    table::Table table(game);
    if (place.kind == Place::Kind::Virtual) {
        if (!simulator())
            return fail(Message("gui", "The virtual table's plug-in is not installed."));
        table.devices.push_back({table::Role::Input, simulator()->name});
    }
    return table;
}

Result<> Host::open(const table::Table& table, const Place& place)
{
    recallDevices();
    if (Result<> opened = m_session.open(table); !opened) {
        if (!m_session.match())
            emit matchChanged();
        return opened;
    }
    m_place = place;
    m_caveat = {};
    m_simulated = m_session.rig()->hasSimulator();
    return {};
}

void Host::setBoardTurn(int degrees)
{
    if (std::exchange(m_boardTurn, degrees) != degrees)
        emit boardTurned(degrees);
}

bool Host::holdsDevices() const
{
    const table::Table* table = m_session.table();
    return table && std::ranges::any_of(table->devices, [this](const table::DeviceEntry& entry) {
               const auto plugin = m_catalogue.find(entry.plugin());
               return plugin && !(*plugin)->can(device::Ability::Simulated);
           });
}

std::shared_ptr<void> Host::lendDevices()
{
    recallDevices();
    m_lent = true;
    if (holdsDevices())
        m_session.rig()->close();
    const auto giveBack = [host = QPointer(this)](void* /*nothing*/) {
        if (!host)
            return;
        host->m_lent = false;
        // Later, since they may be lent again at once, and opening a port restarts an Arduino.
        QTimer::singleShot(0, host, [host] {
            if (!host->m_lent && host->m_session.rig())
                host->m_session.rig()->open();
        });
    };
    return {this, giveBack};
}

void Host::recallDevices()
{
    if (m_lent)
        emit devicesRecalled();
}

Result<> Host::begin(const table::Plan& plan)
{
    if (holdsDevices())
        recallDevices();
    Result<> started = m_session.start(plan);
    if (started) {
        m_shown = std::ranges::any_of(m_session.match()->seats(), &table::Occupant::isShown);
        const QString journal = fromPath(plan.record);
        // Looking at games without playing them leaves no files behind.
        if (!m_blankJournal.isEmpty() && m_blankJournal != journal)
            discardMatch(m_blankJournal);
        const record::Record& kept = m_session.match()->record();
        const bool blank = kept.tree.size() == 1 && !kept.tree.hasNotes(record::MoveTree::root)
                           && kept.header.position.empty() && !plan.adopt && !plan.referee;
        m_blankJournal = blank ? journal : QString();
        if (!journal.isEmpty())
            rememberMatch(journal, m_place);
        if (m_simulated && !plan.adopt)
            m_session.hands()->setToMatch();
    }
    return started;
}

Result<> Host::beginNew(const std::vector<std::string>& opponents, std::optional<record::TimeControl> clock,
                        table::Plan plan)
{
    const rules::Game& game = *m_session.table()->game;
    plan.record = toPath(newMatchFile(QString::fromStdString(game.description().id)));
    plan.clock = clock;
    for (int seat = 0; seat < game.seatCount(); ++seat) {
        const std::string usual(seat == 0 ? "" : usualOpponent);
        const std::string& opponent = seat < std::ssize(opponents) ? opponents[seat] : usual;
        if (opponent.empty())
            continue;
        table::Occupant& computer = plan.seats[board::Seat(seat)] = table::Occupant::computer(opponent);
        if (m_shown)
            computer.delivery = table::Occupant::Delivery::Shown;
    }
    return beginSomehow(std::move(plan));
}

Result<> Host::beginSomehow(table::Plan plan)
{
    Result<> started = begin(plan);
    if (!started) {
        // A full or read-only disk is no reason not to play.
        const Message why = started.error();
        plan.record.clear();
        started = begin(plan);
        if (started)
            m_caveat = Message("gui", "This match is not being saved. %1").with(why);
    }
    emit matchChanged();
    return started;
}

Result<> Host::start(const MatchChoice& choice)
{
    const Result<table::Table> table = tableAt(choice.place, choice.game);
    if (!table)
        return fail(table.error());
    if (Result<> opened = open(*table, choice.place); !opened)
        return opened;
    m_shown = choice.shown;
    return beginNew(choice.opponents, choice.clock, {.position = choice.position, .moves = choice.moves});
}

Result<> Host::join(const rules::GamePtr& game, const Place& place, table::Referee& referee)
{
    Result<table::Table> table = tableAt(place, game);
    Result<> opened = table ? table->changeGame(game) : fail(table.error());
    if (opened)
        opened = open(*table, place);
    if (Result<> bare = opened ? Result<>() : goOnScreen(game, opened.error()); !bare)
        return bare;
    return beginSomehow(referee.plan(m_session.hasInput()));
}

table::Plan Host::planToGoOn(bool hasInput) const
{
    table::Plan plan = m_session.referee() ? m_session.referee()->plan(hasInput) : table::Plan();
    plan.record = m_session.match()->journalPath();
    return plan;
}

std::vector<std::string> Host::currentOpponents() const
{
    std::vector<std::string> opponents;
    for (const table::Occupant& occupant : m_session.match()->seats())
        opponents.push_back(occupant.opponent);
    return opponents;
}

Result<> Host::startAgain()
{
    m_caveat = {};
    return beginNew(currentOpponents(), m_session.match()->record().header.clock);
}

Result<> Host::adoptPosition()
{
    const std::vector<std::string> opponents = currentOpponents();
    const std::optional<record::TimeControl> clock = m_session.match()->record().header.clock;
    const bool ended = std::ranges::any_of(m_session.devices(), [](const table::DeviceState& device) {
        return device.status.state == device::Status::State::Ended;
    });
    // A picture that has been read once has to be opened again.
    if (Result<> opened = ended ? open(table::Table(*m_session.table()), m_place) : Result<>(); !opened)
        return opened;
    return beginNew(opponents, clock, {.adopt = true});
}

/// The match matters more than where it is played.
Result<> Host::goOnScreen(const rules::GamePtr& game, const Message& why)
{
    Result<> opened = open(table::Table(game), {});
    m_caveat = Message("gui", "This match is played on the screen. %1").with(why);
    return opened;
}

/// A simulator needs other plug-ins, and finds out only once it runs that one is missing.
void Host::leaveFailedSimulator()
{
    const std::vector<table::DeviceState> devices = m_session.devices();
    const auto failed = std::ranges::find(devices, device::Status::State::Failed,
                                          [](const table::DeviceState& device) { return device.status.state; });
    if (!m_simulated || failed == devices.end() || !m_session.match())
        return;
    const std::vector<std::string> opponents = currentOpponents();
    const std::optional<record::TimeControl> clock = m_session.match()->record().header.clock;
    const table::Plan plan = planToGoOn(false);
    if (!goOnScreen(rules::GamePtr(m_session.table()->game), failed->status.detail))
        return;
    if ((plan.referee || !plan.record.empty()) && begin(plan))
        emit matchChanged();
    else if (const Result<> started = beginNew(opponents, clock); !started)
        m_caveat = started.error();
}

Result<> Host::rewriteJournal(const std::function<Result<>()>& write)
{
    const table::Plan plan = planToGoOn(m_session.hasInput());
    if (Result<> released = m_session.start({}); !released)
        return released;
    const Result<> written = write();
    const Result<> resumed = begin(plan);
    emit matchChanged();
    return written ? resumed : written;
}

Result<> Host::resume(const QString& matchFile, const rules::GamePtr& game)
{
    const QFileInfo file(matchFile);
    if (m_session.match() && QFileInfo(fromPath(m_session.match()->journalPath())) == file) {
        emit matchChanged();
        return {};
    }
    if (const QString link = linkOfMatch(matchFile); !link.isEmpty()) {
        emit rejoinWanted(link, placeOfMatch(matchFile));
        return {};
    }
    QString journal = file.absoluteFilePath();
    if (QFileInfo(file.absolutePath()) != QFileInfo(matchFolder())) {
        journal = newMatchFile(QString::fromStdString(game->description().id));
        if (!QFile::copy(matchFile, journal) || !QFile::setPermissions(journal, QFile::ReadOwner | QFile::WriteOwner)) {
            return fail(Message("gui", "The match could not be copied into %1.")
                            .with(matchFolder().toStdString())
                            .at(matchFile.toStdString()));
        }
        film::shareVideo(toPath(matchFile), toPath(journal));
    }

    const Place place = placeOfMatch(journal);
    Result<table::Table> table = tableAt(place, game);
    if (table && table->game->description().chosenOptions() != game->description().chosenOptions())
        table = fail(Message("gui", "Its table has been set up for another game since."));
    const Result<> opened = table ? open(*table, place) : fail(table.error());
    if (Result<> bare = opened ? Result<>() : goOnScreen(game, opened.error()); !bare)
        return bare;
    Result<> started = begin({.record = toPath(journal)});
    emit matchChanged();
    return started;
}

} // namespace tafla::gui
