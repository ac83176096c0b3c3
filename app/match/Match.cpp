#include "match/Match.h"

#include "match/Journal.h"
#include "record/MatchFile.h"
#include "record/Notes.h"
#include "rules/Scripted.h"
#include "rules/text/Scribe.h"

#include <algorithm>

namespace tafla::match {
namespace {

record::Time timeNow()
{
    return std::chrono::time_point_cast<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

Result<> checkSeats(const rules::Game& game, const std::vector<Occupant>& seats)
{
    if (std::ssize(seats) != game.seatCount())
        return fail(
            Message("match", "The number of seats in this game is %1, not %2.").with(game.seatCount(), seats.size()));
    return {};
}

} // namespace

Match::Match(record::Record record, rules::Cursor cursor) : m_record(std::move(record)), m_cursor(std::move(cursor)) {}
Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

Result<Match> Match::start(const rules::GamePtr& game, std::vector<Occupant> seats, std::uint64_t seed,
                           const std::string& position, std::optional<record::TimeControl> clock)
{
    if (const auto checked = checkSeats(*game, seats); !checked)
        return fail(checked.error());
    auto cursor = rules::Cursor::open(game, position);
    if (!cursor)
        return fail(cursor.error());
    const rules::Description& description = game->description();
    record::Header header{.game = description.id,
                          .rules = description.source,
                          .options = description.chosenOptions(),
                          .position = position.empty() ? position : cursor->positionText(),
                          .seed = seed,
                          .seats = std::move(seats),
                          .started = timeNow(),
                          .clock = clock};
    Match match({.header = std::move(header)}, std::move(*cursor));
    match.write(record::headerLine(match.m_record.header));
    return match;
}

Result<Match> Match::resume(const std::filesystem::path& path)
{
    record::Record kept;
    auto journal = Journal::reopen(path, kept);
    if (!journal)
        return fail(journal.error());
    auto cursor = record::replay(kept);
    if (!cursor)
        return fail(cursor.error());
    kept.header.seats.resize(cursor->game().seatCount(), Occupant::screen());

    // Once more from the start or the last set-up, for each move's seat and steps.
    std::vector<record::MoveTree::NodeId> nodes = kept.tree.lineTo(kept.current);
    std::erase_if(nodes, [&](record::MoveTree::NodeId node) { return kept.tree[node].move.empty(); });
    nodes.erase(nodes.begin(), nodes.end() - cursor->ply());
    while (cursor->ply() > 0)
        cursor->undo();
    Match match(std::move(kept), std::move(*cursor));
    rules::Scribe scribe(match.game());
    for (const auto node : nodes) {
        const std::string& text = match.m_record.tree[node].move;
        match.advance(*scribe.read(match.m_cursor.state(), match.m_cursor.history(), text), text);
        match.m_moves.back().spent = match.m_record.tree[node].spent;
    }
    match.m_journal = std::make_unique<Journal>(std::move(*journal));
    return match;
}

bool Match::isTaken(const std::filesystem::path& path)
{
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) && std::filesystem::file_size(path, error) != 0;
}

Result<> Match::keepJournal(const std::filesystem::path& path)
{
    if (m_journal)
        return fail(Message("match", "The match is already being saved in this file.").at(journalPath().string()));
    auto journal = Journal::create(path);
    if (!journal)
        return fail(journal.error());
    if (auto written = journal->append(m_unwritten); !written)
        return written;
    m_unwritten.clear();
    m_journal = std::make_unique<Journal>(std::move(*journal));
    return {};
}

std::filesystem::path Match::journalPath() const
{
    return m_journal ? m_journal->path() : std::filesystem::path();
}

const Played* Match::lastMoveOfPieces() const
{
    const auto last =
        std::find_if(m_moves.rbegin(), m_moves.rend(), [](const Played& move) { return !move.transfers.empty(); });
    return last == m_moves.rend() ? nullptr : &*last;
}

board::SeatSet Match::toMove(Occupant::Kind kind) const
{
    board::SeatSet found;
    if (const rules::Actors actors = m_cursor.actors(); !actors.chance && !over()) {
        for (const board::Seat seat : actors.seats) {
            if (occupant(seat).kind == kind)
                found.insert(seat);
        }
    }
    return found;
}

rules::Outcome Match::outcome() const
{
    return m_ending ? rules::Outcome{.over = true, .winners = m_ending->winners}
                    : record::outcomeOf(m_record, m_cursor);
}

Message Match::ending() const
{
    return m_ending ? m_ending->why : record::endingOf(m_record, m_cursor);
}

void Match::conclude(const Ending& ending)
{
    if (m_cursor.outcome().over)
        return;
    runClock(nullptr);
    m_ending = ending;
    if (m_record.outOfTime.exists() || !m_record.tag("Result").empty())
        return;
    if (ending.winners.empty()) {
        // Without a move, it has been called off.
        if (!m_moves.empty()) {
            write(record::drawLine(timeNow()));
            m_record.setTag("Result", "1/2-1/2");
        }
        return;
    }
    const board::Seat toMove = m_cursor.actors().seats.first();
    if (toMove.exists() && !ending.winners.contains(toMove) && timeLeft(toMove) == record::Duration::zero()) {
        write(record::outOfTimeLine(toMove, timeNow()));
        m_record.outOfTime = toMove;
    } else if (const board::Seat loser = board::SeatSet::fromBits(~ending.winners.bits()).first();
               loser.index() < game().seatCount()) {
        write(record::forfeitLine(loser, {}, timeNow()));
        m_record.outOfTime = loser;
        m_record.forfeit.emplace();
    }
}

std::vector<int> Match::lastRoll(board::Seat seat) const
{
    const auto last = std::find_if(m_moves.rbegin(), m_moves.rend(),
                                   [&](const Played& move) { return move.rolledFor == seat && !move.dice.empty(); });
    return last == m_moves.rend() ? std::vector<int>() : last->dice;
}

void Match::play(rules::Move move)
{
    runClock(nullptr);
    const record::Time time = timeNow();
    const record::Duration spent = m_record.spent;
    std::string text = m_cursor.text(move);
    write(record::moveLine(text, m_cursor.mover(move), time, spent));
    m_record.goTo(m_record.tree.play(m_record.current, text, time));
    m_record.tree.setSpent(m_record.current, spent);
    advance(move, std::move(text));
    m_moves.back().spent = spent;
}

Result<> Match::playAll(std::string_view moves)
{
    if (auto tried = rules::Cursor(m_cursor).playAll(moves); !tried)
        return tried;
    for (const std::string& text : m_cursor.runner().splitMoves(moves))
        play(*m_cursor.parse(text));
    return {};
}

rules::Move Match::roll() const
{
    base::Random random(m_record.header.seed ^ base::scramble(m_moves.size()));
    return m_cursor.randomMove(random);
}

int Match::pliesToPersonsTurn() const
{
    const auto last = std::find_if(m_moves.rbegin(), m_moves.rend(), [&](const Played& move) {
        return move.seat.exists() && occupant(move.seat).isLocalPerson() && !move.idle;
    });
    return last == m_moves.rend() ? 0 : static_cast<int>(last - m_moves.rbegin()) + 1;
}

void Match::takeBack(int plies)
{
    plies = std::min(plies, m_cursor.ply());
    if (plies <= 0)
        return;
    const record::MoveTree& tree = m_record.tree;
    record::MoveTree::NodeId target = m_record.current;
    record::MoveTree::NodeId first = target;
    while (tree[m_record.current].ply - tree[target].ply < plies)
        first = std::exchange(target, tree[target].parent);
    write(record::takeBackLine(tree[m_record.current].depth - tree[target].depth, timeNow()));
    runClock(nullptr);
    m_record.goTo(target);
    // The earliest move that can be taken back may have come with a set-up, which stays.
    if (const record::Setup* setup = plies == m_cursor.ply() ? tree.setup(first) : nullptr) {
        write(record::setupLine(*setup));
        const record::Setup kept = *setup;
        m_record.goTo(m_record.tree.play(target, {}));
        m_record.tree.setSetup(m_record.current, kept);
    }
    for (; plies > 0; --plies) {
        m_cursor.undo();
        m_moves.pop_back();
    }
}

void Match::takeHearsay(std::size_t kept, std::vector<Played> more, rules::Cursor standIn)
{
    m_moves.resize(kept);
    std::ranges::move(more, std::back_inserter(m_moves));
    m_cursor = std::move(standIn);
}

record::Duration Match::spentOnThisMove() const
{
    return m_timeSource ? m_record.spent + std::chrono::floor<record::Duration>(m_timeSource->now() - m_runningSince)
                        : m_record.spent;
}

std::optional<record::Duration> Match::timeLeft(board::Seat seat) const
{
    const std::optional<record::TimeControl>& clock = m_record.header.clock;
    if (!clock)
        return std::nullopt;
    if (m_clocks) {
        const auto since = std::chrono::floor<record::Duration>(base::steadyClock().now() - m_clocks->read);
        const record::Duration told = m_clocks->left[seat.index()];
        return seat == m_clocks->running ? std::max(told - since, record::Duration::zero()) : told;
    }
    record::Duration left = clock->initial;
    for (const Played& move : m_moves) {
        if (move.seat == seat)
            left += clock->increment - move.spent;
    }
    if (seat == m_cursor.actors().seats.first())
        left -= spentOnThisMove();
    return seat == m_record.outOfTime ? record::Duration::zero() : std::max(left, record::Duration::zero());
}

board::Seat Match::onTheClock() const
{
    if (m_clocks)
        return m_clocks->running;
    return m_timeSource ? m_cursor.actors().seats.first() : board::Seat();
}

void Match::runClock(const base::Clock* source)
{
    const bool mayRun = source && m_record.header.clock && !m_cursor.actors().chance && !over()
                        && std::ranges::any_of(m_moves, [](const Played& move) { return move.seat.exists(); });
    if (mayRun && source == m_timeSource)
        return;
    m_record.spent = spentOnThisMove();
    m_timeSource = mayRun ? source : nullptr;
    if (mayRun)
        m_runningSince = source->now();
}

bool Match::callTime()
{
    const board::Seat seat = onTheClock();
    if (m_clocks || !seat.exists() || timeLeft(seat) > record::Duration::zero())
        return false;
    runClock(nullptr);
    write(record::outOfTimeLine(seat, timeNow()));
    m_record.outOfTime = seat;
    return true;
}

void Match::pause()
{
    if (callTime() || !m_timeSource)
        return;
    runClock(nullptr);
    write(record::pauseLine(m_record.spent, timeNow()));
}

void Match::addNote(const std::string& note)
{
    write(record::noteLine(note, timeNow()));
    m_record.tree.addNote(m_record.current, note);
}

Result<> Match::setSeats(std::vector<Occupant> seats)
{
    if (auto checked = checkSeats(game(), seats); !checked)
        return checked;
    if (seats != m_record.header.seats) {
        write(record::seatsLine(seats, timeNow()));
        m_record.header.seats = std::move(seats);
    }
    return {};
}

void Match::setStart(const rules::State& state)
{
    m_cursor = rules::Cursor(m_cursor.sharedGame(), state);
    m_record.header.position = m_cursor.positionText();
    write(record::startLine(m_record.header.position, timeNow()));
}

void Match::advance(rules::Move move, std::string text)
{
    Played played{m_cursor.mover(move), std::move(text), m_cursor.steps(move).transfers};
    played.idle = played.transfers.empty() && !rules::scripted(game()) && m_cursor.moves().size() == 1;
    const bool byChance = !played.seat.exists();
    if (byChance)
        played.rolledFor = m_cursor.view().toMove;
    m_cursor.play(move);
    if (byChance)
        played.dice = m_cursor.view().dice;
    m_moves.push_back(std::move(played));
}

void Match::write(const std::string& line)
{
    m_unwritten += line;
    if (!m_journal)
        return;
    const auto written = m_journal->append(m_unwritten);
    m_journalFault = written ? Message() : written.error();
    if (written)
        m_unwritten.clear();
}

} // namespace tafla::match
