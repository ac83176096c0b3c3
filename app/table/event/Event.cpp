#include "table/event/Event.h"

#include "record/MatchFile.h"
#include "table/Placer.h"

namespace tafla::table {
namespace {

using State = device::Status::State;

void countResult(Tally& tally, const rules::Outcome& outcome)
{
    ++tally.games;
    tally.draws += outcome.winners.empty() ? 1 : 0;
    for (const board::Seat winner : outcome.winners)
        ++tally.wins[winner.index()];
}

} // namespace

Event::Event(Session& session, const base::Clock& clock, std::filesystem::path file, EventState state)
    : m_session(session), m_clock(clock), m_file(std::move(file)), m_state(std::move(state))
{
    connect(&session, &Session::activity, this, &Event::stir);
    connect(&session, &Session::moved, this, &Event::stir);
    connect(&session, &Session::positionSet, this, &Event::stir);
    connect(&session, &Session::sceneChanged, this, &Event::changed);
    connect(&session, &Session::questionChanged, this, &Event::changed);
    connect(&session, &Session::deviceChanged, this, &Event::changed);
}

void Event::begin()
{
    m_state.running = true;
    save();
    openTable();
    emit changed();
}

void Event::openTable()
{
    m_triedOpening = m_clock.now();
    const Result<Table> table = readTable(m_state.table);
    Result<> done = table ? m_session.open(*table) : fail(table.error());
    if (done) {
        m_session.setAcceptance(m_state.confirmMoves ? Acceptance::Confirmed : Acceptance::Automatic);
        emit opened();
    }
    m_openingFault = done ? Message() : done.error();
    if (done)
        startMatch();
}

void Event::startMatch()
{
    Plan plan{.record = journalOf(m_file, m_state.game)};
    // In a game that is taken up again, somebody may have moved meanwhile.
    const auto kept = record::readMatchFile(plan.record);
    plan.clearFirst = !kept || kept->tree.size() == 1;
    const int seats = std::min<int>(m_session.table()->game->seatCount(), std::ssize(m_state.opponents));
    for (int seat = 0; seat < seats; ++seat) {
        if (!m_state.opponents[seat].empty())
            plan.seats[board::Seat(seat)] = Occupant::computer(m_state.opponents[seat]);
    }
    std::error_code ignored;
    std::filesystem::create_directories(plan.record.parent_path(), ignored);
    Result<> started = m_session.start(plan);
    // A journal that is damaged, or of another game, is left as it is.
    if (!started && match::Match::isTaken(plan.record)) {
        m_state.game = unusedGameNumber(m_file, m_state.game);
        save();
        plan.record = journalOf(m_file, m_state.game);
        started = m_session.start(plan);
    }
    m_journalFault = started ? Message() : Message("table", "This game is not being saved. %1").with(started.error());
    // Nor is a full disk a reason to close the stand.
    plan.record.clear();
    if (const Result<> unsaved = started ? Result<>() : m_session.start(plan); !unsaved)
        m_openingFault = unsaved.error();
    m_overSince.reset();
    stir();
}

void Event::save()
{
    std::error_code ignored;
    std::filesystem::create_directories(m_file.parent_path(), ignored);
    const Result<> written = writeEvent(m_state, m_file);
    m_savingFault = written ? Message() : written.error();
}

void Event::stir()
{
    m_stirred = m_clock.now();
}

void Event::tick()
{
    const Phase current = phase();
    const base::Instant now = m_clock.now();
    if (current != Phase::Playing || m_attended || m_session.isThinking())
        stir();
    if (current != Phase::Result || m_attended)
        m_overSince.reset();
    else if (!m_overSince)
        m_overSince = now;

    const std::optional<device::Status> trouble = inputTrouble();
    if (!m_openingFault.empty() || (trouble && trouble->state == State::Failed)) {
        m_inputFailed = trouble.has_value();
        if (now - m_triedOpening >= timeToRetry)
            openTable();
    } else if (m_overSince) {
        // The computer's last piece may never be put down.
        const std::chrono::seconds stay = m_session.isCleared()  ? std::chrono::seconds(2)
                                          : m_session.isInStep() ? timeForResult
                                                                 : timeForResult + lastCall;
        if (now - *m_overSince >= stay)
            nextGame();
    } else if (current == Phase::Playing && timeLeft().count() <= 0) {
        nextGame();
    }
    emit changed();
}

void Event::setAttended(bool attended)
{
    m_attended = attended;
    stir();
}

void Event::nextGame()
{
    if (!m_openingFault.empty())
        return;
    Tally counted = tally();
    m_lastResult = {};
    if (m_session.match()->over()) {
        m_lastResult = resultPrompt();
    } else if (visitorHasMoved()) {
        ++counted.abandoned;
        m_lastResult = {Message("table", "This game was left unfinished")};
    }
    advance(std::move(counted));
}

/// One write both counts a game and moves on from it.
void Event::advance(Tally tally)
{
    m_state.tally = std::move(tally);
    m_state.game = unusedGameNumber(m_file, m_state.game + 1);
    save();
    startMatch();
    emit changed();
}

void Event::resetTally()
{
    if (m_openingFault.empty() && m_session.match()->over()) {
        advance({});
        return;
    }
    m_state.tally = {};
    save();
    emit changed();
}

Result<> Event::end()
{
    m_state.running = false;
    save();
    return m_savingFault.empty() ? Result<>() : fail(m_savingFault);
}

Tally Event::tally() const
{
    Tally counted = m_state.tally;
    const match::Match* match = m_session.match();
    counted.wins.resize(std::max({counted.wins.size(), m_state.opponents.size(), match ? match->seats().size() : 0}));
    if (match && match->over())
        countResult(counted, match->outcome());
    return counted;
}

bool Event::visitorHasMoved() const
{
    const match::Match& match = *m_session.match();
    return std::ranges::any_of(match.moves(), [&](const match::Played& move) {
        return move.seat.exists() && !move.idle && match.occupant(move.seat).isLocalPerson();
    });
}

std::optional<device::Status> Event::inputTrouble() const
{
    for (const DeviceState& device : m_session.devices()) {
        const State state = device.status.state;
        const bool lost =
            state == State::Failed || state == State::Retrying || (state == State::Connecting && m_inputFailed);
        const bool canBeSpared =
            device.onlyCommands && state == State::Retrying && !m_state.confirmMoves && !m_session.placer()->hasArm();
        if (device.role == Role::Input && lost && !canBeSpared)
            return device.status;
    }
    return std::nullopt;
}

Message Event::fault() const
{
    std::vector<Message> faults{m_openingFault};
    for (const DeviceState& device : m_session.devices()) {
        if (device.status.state == State::Failed || device.status.state == State::Retrying)
            faults.push_back(device.status.detail);
    }
    faults.insert(faults.end(),
                  {m_savingFault, m_journalFault, m_session.match() ? m_session.match()->journalFault() : Message()});
    const auto first = std::ranges::find_if_not(faults, &Message::empty);
    return first == faults.end() ? Message() : *first;
}

Event::Phase Event::phase() const
{
    if (!m_openingFault.empty() || !m_session.match() || inputTrouble())
        return Phase::Closed;
    if (m_session.match()->over())
        return Phase::Result;
    if (visitorHasMoved())
        return Phase::Playing;
    // A computer that begins has moved at once, and its piece is owed only when the board is clear.
    const bool ready = m_session.isInStep() || (m_session.match()->lastMoveOfPieces() && m_session.isCleared());
    return m_session.isRestoring() && !ready ? Phase::Clearing : Phase::Waiting;
}

std::chrono::seconds Event::timeLeft() const
{
    return std::chrono::ceil<std::chrono::seconds>(m_stirred + m_state.patience - m_clock.now());
}

} // namespace tafla::table
