#include "rules/BlockRunner.h"

#include "base/Text.h"
#include "rules/file/Spec.h"
#include "rules/plain/Refusals.h"
#include "rules/text/MoveNotation.h"
#include "rules/text/MoveReading.h"
#include "rules/text/PositionText.h"
#include "rules/text/Steps.h"

#include <algorithm>

namespace tafla::rules {

Actors BlockRunner::actors(const State& state)
{
    const Turn turn = Layout::turnOf(state.words.data());
    if (m_game.program().awaitsChance(turn))
        return {{}, true};
    return {SeatSet(Seat(m_game.program().order[turn.place]))};
}

Seat BlockRunner::mover(const State& state, Move /*move*/)
{
    return actors(state).seats.first();
}

int BlockRunner::weightOf(const State& state, int index) const
{
    const int deck = Layout::turnOf(state.words.data()).deck - 1;
    if (deck < 0)
        return m_game.program().throws[index].weight;
    return std::popcount(m_game.program().decks[deck].cards[index].copies
                         & ~state.words[m_game.layout().decksAt + deck]);
}

Outcome BlockRunner::outcome(const State& state, const History& history)
{
    return outcomeOf(state, finish(state, history));
}

Outcome BlockRunner::outcomeOf(const State& state, Finish finish)
{
    const Program& program = m_game.program();
    const unsigned everybody = (1U << program.seatCount()) - 1;
    const bool byScore = finish.cause == Finish::Cause::NoMoves && program.hasScores();
    const Verdict verdict = finish.cause == Finish::Cause::Ending ? program.endings[finish.ending].verdict
                            : byScore                             ? Verdict::Score
                                                                  : Verdict::Draw;
    if (verdict != Verdict::Score) {
        const unsigned team = program.seats[finish.seat].team.bits();
        return {finish.cause != Finish::Cause::NotOver, SeatSet::fromBits(verdict == Verdict::Win    ? team
                                                                          : verdict == Verdict::Loss ? everybody & ~team
                                                                                                     : 0)};
    }

    const std::vector<double> points = scores(state);
    std::vector<double> totals(points.size());
    for (std::size_t seat = 0; seat < points.size(); ++seat) {
        for (const Seat member : program.seats[seat].team)
            totals[seat] += program.lowestScoreWins ? -points[member.index()] : points[member.index()];
    }
    const double best = std::ranges::max(totals);
    unsigned winners = 0;
    for (std::size_t seat = 0; seat < totals.size(); ++seat)
        winners |= totals[seat] == best ? 1U << seat : 0;
    const bool allTied = winners == everybody && program.seats[0].team.bits() != everybody;
    return {true, SeatSet::fromBits(allTied ? 0 : winners)};
}

Message BlockRunner::ending(const State& state, const History& history)
{
    const Finish cause = finish(state, history);
    switch (cause.cause) {
    case Finish::Cause::NotOver: return {};
    case Finish::Cause::Ending: return m_game.program().endings[cause.ending].why;
    case Finish::Cause::NoMoves: return Message("rules", "No move is left.");
    default: return limitSentence(cause.cause);
    }
}

std::uint64_t BlockRunner::hash(const State& state)
{
    // What no rule reads makes no difference, and leaving it out lets a search see more transpositions.
    return m_game.layout().stateHash(state.words.data(), m_game.program().reads);
}

board::Position BlockRunner::view(const State& state, Seat /*seat*/)
{
    const Program& program = m_game.program();
    Snapshot snapshot = unpack(state);
    board::Position position{std::move(snapshot.piles)};
    position.piles.resize(m_game.board().siteCount());
    position.toMove = Seat(program.order[snapshot.turn.place]);
    if (snapshot.turn.roll > 0)
        position.dice = program.throws[snapshot.turn.roll - 1].faces;
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        for (int kind = 0; std::cmp_less(kind, program.kinds.size()); ++kind) {
            if (const int slot = program.kinds[kind].supplySlot; slot >= 0)
                position[m_game.supplyOf(seat)].push(program.piece(kind, Seat(seat)), snapshot.stored[slot + seat]);
        }
        for (const CounterKind& counter : program.counters) {
            if (!counter.shared || seat == 0)
                position.counters.push_back({counter.name, counter.shared ? Seat() : Seat(seat),
                                             snapshot.stored[counter.slot + seat], counter.shown});
        }
    }
    return position;
}

void BlockRunner::tops(const State& state, std::span<Piece> bySite)
{
    const Layout& layout = m_game.layout();
    const auto forEachIn = [&](int plane, const auto& change) {
        for (int word = 0; word < layout.width; ++word) {
            for (std::uint64_t bits = state.words[plane + word]; bits != 0; bits &= bits - 1)
                change(bySite[64 * word + std::countr_zero(bits)]);
        }
    };
    std::ranges::fill(bySite, Piece());
    for (int kind = 0; std::cmp_less(kind, m_game.program().kinds.size()); ++kind)
        forEachIn(layout.kindPlane(kind), [&](Piece& piece) { piece.kind = static_cast<std::uint8_t>(kind); });
    for (int seat = 0; seat < m_game.program().seatCount(); ++seat)
        forEachIn(layout.seatPlane(seat), [&](Piece& piece) { piece.owner = Seat(seat); });
}

Result<State> BlockRunner::finishState(const Snapshot& snapshot)
{
    if (const Result<> fits = checkPiles(m_game.program(), snapshot); !fits)
        return fail(fits.error());
    State state = m_game.layout().pack(snapshot);
    if (Layout::turnOf(state.words.data()).overflowed)
        return fail(Message("rules", "A pile is taller than this game allows."));
    settle(state);
    return state;
}

Result<State> BlockRunner::compose(const board::Position& position)
{
    const Program& program = m_game.program();
    if (std::cmp_not_equal(position.piles.size(), m_game.board().siteCount())
        || position.toMove.number() > program.seatCount())
        return fail(Message("rules", "The position belongs to another game."));
    Snapshot snapshot = snapshotWith(program, {position.piles.begin(), position.piles.begin() + program.siteCount()},
                                     position.toMove.exists() ? position.toMove.index() : program.order[0]);
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        for (int kind = 0; std::cmp_less(kind, program.kinds.size()); ++kind) {
            if (const int slot = program.kinds[kind].supplySlot; slot >= 0)
                snapshot.stored[slot + seat] = position[m_game.supplyOf(seat)].count(program.piece(kind, Seat(seat)));
        }
    }
    for (const board::Counter& given : position.counters) {
        const auto counter = std::ranges::find(program.counters, given.name, &CounterKind::name);
        if (counter != program.counters.end()
            && (counter->shared || (given.seat.exists() && given.seat.number() <= program.seatCount())))
            snapshot.stored[counter->slot + (counter->shared ? 0 : given.seat.index())] = given.value;
    }
    std::vector<int> faces = position.dice;
    std::ranges::sort(faces, std::greater());
    if (const auto thrown = std::ranges::find(program.throws, faces, &Throw::faces); thrown != program.throws.end())
        snapshot.turn.roll = static_cast<std::uint16_t>(thrown - program.throws.begin() + 1);
    return finishState(snapshot);
}

std::string BlockRunner::positionText(const State& state)
{
    return writePosition(m_game.program(), unpack(state));
}

Result<State> BlockRunner::parsePosition(std::string_view text)
{
    const std::vector<NamedPosition>& names = m_game.description().positions;
    const auto named = std::ranges::find(names, base::trimmed(text), &NamedPosition::name);
    const Result<Snapshot> snapshot =
        readPosition(m_game.program(), m_game.board(), named == names.end() ? text : named->text);
    if (!snapshot && named == names.end() && !names.empty() && text.find_first_of("@=/:") == std::string_view::npos) {
        std::vector<std::string> known;
        std::ranges::transform(names, std::back_inserter(known), &NamedPosition::name);
        return fail(withSuggestion(Message("rules", "This game has no position \"%1\".").with(base::excerpt(text)),
                                   text, known));
    }
    Result<State> state = snapshot ? finishState(*snapshot) : fail(snapshot.error());
    if (!state)
        return fail(
            Message("rules", "The position \"%1\" cannot be used. %2").with(base::excerpt(text, 100), state.error()));
    return state;
}

std::vector<Play> BlockRunner::describeAll(const State& state, const History& history, const std::vector<Move>& moves)
{
    std::vector<Play> plays;
    plays.reserve(moves.size());
    for (const Move move : moves)
        plays.push_back(describe(state, history, move));
    return plays;
}

std::string BlockRunner::moveText(const State& state, const History& history, Move move)
{
    std::vector<Move> rivals;
    if (m_game.program().notation.moves == Notation::Moves::Column)
        list(state, history, rivals);
    return m_game.notation().write(describe(state, history, move), Layout::turnOf(state.words.data()),
                                   describeAll(state, history, rivals));
}

std::vector<std::string> BlockRunner::splitMoves(std::string_view text)
{
    return m_game.notation().split(text);
}

Result<Move> BlockRunner::parseMove(const State& state, const History& history, std::string_view text)
{
    std::vector<Move> moves;
    list(state, history, moves);
    const Interpreter interpreter(m_game.program(), m_game.layout(), history, m_claims);
    const Result<std::size_t> index =
        readMove(m_game, interpreter, unpack(state), describeAll(state, history, moves), base::trimmed(text));
    if (!index)
        return fail(Message("rules", "\"%1\" cannot be played. %2").with(base::excerpt(text), index.error()));
    return moves[*index];
}

board::Steps BlockRunner::steps(const State& state, const History& history, Move move)
{
    State after = state;
    History later = history;
    apply(after, later, move);
    const Play play = describe(state, history, move);
    const Turn turn = Layout::turnOf(state.words.data());
    board::Steps steps{clicksOf(m_game, play, turn), transfersBetween(play, view(state, {}), view(after, {}))};

    std::vector<Move> rivals;
    if (mayShareClicks(m_game.program(), play))
        list(state, history, rivals);
    if (std::ranges::any_of(rivals, [&](Move rival) {
            return rival != move && clicksOf(m_game, describe(state, history, rival), turn) == steps.clicks;
        }))
        steps.clicks.push_back(
            {.kind = board::Click::Kind::Button, .label = Message::verbatim(moveText(state, history, move))});
    return steps;
}

Message BlockRunner::whyNot(const State& state, const History& history, const Attempt& attempt)
{
    const Program& program = m_game.program();
    // A piece from a supply is a new piece.
    Attempt onBoard{program.all.contains(attempt.from) ? attempt.from : Site(), attempt.to};
    if (!std::ranges::all_of(onBoard.to, [&](Site site) { return program.all.contains(site); }))
        return Message("rules", "That is not on the board.");
    return explainRefusal(program, Interpreter(program, m_game.layout(), history, m_claims), unpack(state), onBoard,
                          false);
}

Message limitSentence(Finish::Cause cause)
{
    if (cause == Finish::Cause::LongGame)
        return Message("rules", "The game was stopped at the limit of %1 moves.").with(mostMovesInAGame);
    if (cause == Finish::Cause::TallPile)
        return Message(
            "rules",
            "The game was stopped: a pile grew past the limit of 32 layers of different pieces, or 65,535 alike.");
    return Message("rules", "The game was stopped: a move went on past the limit of %1 hops and follow-ups, or had "
                            "more than %2 ways to go on.")
        .with(mostPartsInAMove, mostPartsInAPosition);
}

} // namespace tafla::rules
