#include "rules/text/Scribe.h"

#include "base/Text.h"
#include "rules/BlockRunner.h"
#include "rules/fast/Code.h"
#include "rules/fast/PackedMove.h"
#include "rules/text/PositionText.h"
#include "rules/text/San.h"

#include <algorithm>

namespace tafla::rules {
namespace {

bool writesLikeChess(const BlockGame* game)
{
    return game && game->program().notation.moves == Notation::Moves::Chess;
}

/// Takes a name such as e4 or 32 off the front, with the sign after it.
Site takeSite(const board::Board& board, std::string_view& text)
{
    std::size_t end = columnName(text).size();
    while (end < text.size() && base::isDigit(text[end]))
        ++end;
    const Site site = board.find(text.substr(0, end));
    text.remove_prefix(end + (end < text.size() && (text[end] == '-' || text[end] == 'x') ? 1 : 0));
    return site;
}

int kindWithLetter(const Program& program, char letter)
{
    const auto kind = std::ranges::find(program.kinds, letter, &PieceKind::letter);
    return kind == program.kinds.end() ? -1 : static_cast<int>(kind - program.kinds.begin());
}

/// Whether all that an opening asks before its move is made is an empty site.
bool placesOnAnyEmptySite(const Program& program, const fast::Opening& opening)
{
    const Rule& rule = *opening.rule->source;
    if (opening.method != fast::Opening::Method::Place || opening.branches || opening.mayRepeat
        || !opening.guards.empty() || rule.variants.size() != 1)
        return false;
    const Variant& variant = rule.variants.front();
    const PieceKind& kind = program.kinds[variant.kind];
    if (variant.target == noExpr || !variant.touch.empty() || kind.supplySlot >= 0 || kind.room != program.all)
        return false;
    const Expr& target = program.exprs[variant.target];
    return target.op == Op::Complement && program.exprs[target.arguments.front()].op == Op::Occupied;
}

/// Listing the moves of a game like Go means trying every point on a copy. This tries only the one that is named.
std::optional<Move> triedAlone(const BlockGame& game, BlockRunner& runner, const State& state, const History& history,
                               std::string_view text)
{
    const Program& program = game.program();
    if (runner.actors(state).chance)
        return std::nullopt;
    const fast::SeatCode& seat = game.code().seats[program.order[Layout::turnOf(state.words.data()).place]];
    const auto places = [](const fast::Opening& opening) { return opening.rule->source->action != Action::Pass; };
    const auto opening = std::ranges::find_if(seat.openings, places);
    if (opening == seat.openings.end() || !opening->allCareful || seat.levelEnds.size() > 1
        || !placesOnAnyEmptySite(program, *opening) || std::ranges::count_if(seat.openings, places) > 1)
        return std::nullopt;
    const Site site = game.board().find(text);
    const auto isTaken = [&](const State& where) {
        return game.layout().top(where.words.data(), site.index()).exists();
    };
    if (!program.all.contains(site) || isTaken(state) || runner.finish(state, history).cause != Finish::Cause::NotOver)
        return std::nullopt;
    // As a completion, the move is made only if every condition holds afterwards.
    const fast::PackedMove direct(*opening, 0, site.index());
    State after = state;
    History later = history;
    runner.apply(after, later, direct.as(fast::PackedMove::Form::Completion).move());
    return isTaken(after) ? std::optional(direct.move()) : std::nullopt;
}

} // namespace

Scribe::Scribe(const Game& game) : m_blocks(dynamic_cast<const BlockGame*>(&game)), m_runner(game.newRunner())
{
    m_runner->setClaims(Claims::Ignored);
}

BlockRunner& Scribe::blockRunner() const
{
    return static_cast<BlockRunner&>(*m_runner);
}

/// Null for chance, a forced pass and a polyform, whose bits name no sites.
const Rule* Scribe::ruleOf(const State& state, Move move) const
{
    const fast::PackedMove packed(move);
    if (!m_blocks || !packed.hasOpening())
        return nullptr;
    const int seat = m_blocks->program().order[Layout::turnOf(state.words.data()).place];
    const fast::Opening& opening = m_blocks->code().seats[seat].openings[packed.opening()];
    return opening.method == fast::Opening::Method::Shape ? nullptr : opening.rule->source;
}

Result<Move> Scribe::read(const State& state, const History& history, std::string_view text)
{
    if (m_blocks && m_blocks->program().notation.moves != Notation::Moves::Column) {
        if (const std::optional<Move> move = writesLikeChess(m_blocks)
                                                 ? findSan(state, history, text)
                                                 : triedAlone(*m_blocks, blockRunner(), state, history, text))
            return *move;
        m_runner->list(state, history, m_moves);
        if (const std::optional<Move> move = findExact(state, history, text))
            return *move;
    }
    return m_runner->parseMove(state, history, text);
}

std::optional<Move> Scribe::findExact(const State& state, const History& history, std::string_view wanted)
{
    std::string_view rest = wanted;
    const int first = takeSite(m_blocks->board(), rest).index();
    const int second = rest.empty() ? first : takeSite(m_blocks->board(), rest).index();
    const bool jumps = wanted.find('x') != std::string_view::npos;
    for (const Move move : m_moves) {
        const fast::PackedMove packed(move);
        bool likely = packed.to() == first || (packed.from() == first && (jumps || packed.to() == second));
        if (first == Site().index()) {
            const Rule* rule = ruleOf(state, move);
            likely = !packed.hasOpening() || (rule && rule->action == Action::Pass);
        }
        if (likely && base::lowerCase(text(state, history, move)) == base::lowerCase(wanted))
            return move;
    }
    return std::nullopt;
}

std::optional<SanMove> Scribe::sanMoveOf(const State& state, const History& history, Move move)
{
    const Rule* rule = ruleOf(state, move);
    if (!rule || rule->action != Action::Move)
        return std::nullopt;
    const Program& program = m_blocks->program();
    const fast::PackedMove packed(move);
    SanMove found{.from = Site(packed.from()), .to = Site(packed.to())};
    if (!packed.isDirect()) {
        const Play play = blockRunner().describe(state, history, move);
        if (play.parts.size() != 1 || play.choices.size() > 1)
            return std::nullopt;
        found = {.from = play.parts[0].from,
                 .to = play.parts[0].to.back(),
                 .promotion = play.choices.empty() ? '\0' : program.kinds[play.choices[0].kind].letter};
    }
    found.letter = program.kinds[m_blocks->layout().top(state.words.data(), found.from.index()).kind].letter;
    return found;
}

std::optional<Move> Scribe::findSan(const State& state, const History& history, std::string_view wanted)
{
    const std::optional<San> san = parseSan(m_blocks->board(), wanted);
    const int kind = san ? kindWithLetter(m_blocks->program(), san->letter) : -1;
    if (kind < 0)
        return std::nullopt;
    const bool isOneKind = std::ranges::count(m_blocks->program().kinds, san->letter, &PieceKind::letter) == 1;
    if (san->castling == San::Castling::None && isOneKind)
        blockRunner().listSteps(state, history, kind, san->to, m_moves);
    else
        m_runner->list(state, history, m_moves);
    std::optional<Move> found;
    for (const Move move : m_moves) {
        const fast::PackedMove packed(move);
        // A move that is made step by step has no destination in its bits.
        const bool mayFit = san->castling == San::Castling::None ? packed.to() == san->to.index()
                                                                 : std::abs(packed.to() - packed.from()) == 2;
        if (!mayFit && (packed.isDirect() || packed.to() != 0))
            continue;
        const std::optional<SanMove> seen = sanMoveOf(state, history, move);
        if (!seen || !san->fits(m_blocks->program(), *seen))
            continue;
        if (found)
            return std::nullopt;
        found = move;
    }
    return found;
}

std::string Scribe::text(const State& state, const History& history, Move move)
{
    const fast::PackedMove packed(move);
    const Rule* rule = writesLikeChess(m_blocks) && packed.isDirect() ? ruleOf(state, move) : nullptr;
    if (!rule || rule->action != Action::Move || routeMatters(*rule) || !rule->label.empty())
        return m_runner->moveText(state, history, move);
    const Program& program = m_blocks->program();
    std::string name = program.nameOf(Site(packed.from()));
    name += program.nameOf(Site(packed.to()));
    return name;
}

/// The least that tells a piece from the others of its kind that can go to the same site.
std::string Scribe::originOf(const State& state, const History& history, const SanMove& move)
{
    const Program& program = m_blocks->program();
    const std::string& name = program.nameOf(move.from);
    const std::string column(columnName(name));
    const bool pawnCaptures = move.letter == 'P' && std::abs(move.cellsAcross(program)) > 0.1;
    m_runner->list(state, history, m_moves);
    for (const std::string& origin : {pawnCaptures ? column : "", column, name.substr(column.size())}) {
        const San san{.letter = move.letter, .origin = origin, .to = move.to, .promotion = move.promotion};
        const auto fits = [&](Move other) {
            const fast::PackedMove packed(other);
            const auto seen =
                packed.isDirect() && packed.to() != move.to.index() ? std::nullopt : sanMoveOf(state, history, other);
            return seen && san.fits(program, *seen);
        };
        if (std::ranges::count_if(m_moves, fits) == 1)
            return origin;
    }
    return name;
}

/// Whether the seat that has just moved could take the king if it moved again. Its own king stands in as a pawn,
/// since a pinned piece gives check too.
bool Scribe::isInCheck(State state)
{
    const Program& program = m_blocks->program();
    const Layout& layout = m_blocks->layout();
    const int king = kindWithLetter(program, 'K');
    const int pawn = kindWithLetter(program, 'P');
    if (king < 0 || pawn < 0 || program.piles || program.order != std::vector{0, 1})
        return false;
    Turn turn = Layout::turnOf(state.words.data());
    turn.place ^= 1;
    Layout::setTurn(state.words.data(), turn);
    for (int word = 0; word < layout.width; ++word) {
        std::uint64_t& kings = state.words[layout.kindPlane(king) + word];
        const std::uint64_t own = kings & state.words[layout.seatPlane(turn.place) + word];
        kings ^= own;
        state.words[layout.kindPlane(pawn) + word] |= own;
    }
    m_runner->list(state, {}, m_moves);
    const auto holdsKing = [&](int site) {
        return (state.words[layout.kindPlane(king) + site / 64] >> site % 64 & 1) != 0;
    };
    return std::ranges::any_of(m_moves, [&](Move move) {
        const fast::PackedMove packed(move);
        if (packed.isDirect() || packed.to() != 0)
            return ruleOf(state, move) && holdsKing(packed.to());
        const std::optional<SanMove> seen = sanMoveOf(state, {}, move);
        return seen && holdsKing(seen->to.index());
    });
}

std::string Scribe::written(const State& state, const History& history, Move move)
{
    const std::optional<SanMove> seen = writesLikeChess(m_blocks) ? sanMoveOf(state, history, move) : std::nullopt;
    if (!seen)
        return text(state, history, move);
    const Program& program = m_blocks->program();
    const double across = seen->cellsAcross(program);
    std::string san;
    if (seen->letter == 'K' && program.notation.castlingMark >= 0 && std::abs(across) > 1.5) {
        san = across > 0 ? "O-O" : "O-O-O";
    } else {
        const bool captures = m_blocks->layout().top(state.words.data(), seen->to.index()).exists()
                              || (seen->letter == 'P' && std::abs(across) > 0.1);
        if (seen->letter != 'P')
            san += seen->letter;
        san += originOf(state, history, *seen) + (captures ? "x" : "") + program.nameOf(seen->to);
        if (seen->promotion != 0)
            san += {'=', seen->promotion};
    }
    State after = state;
    History later = history;
    m_runner->apply(after, later, move);
    if (isInCheck(after))
        san += m_runner->count(after, later) == 0 ? '#' : '+';
    return san;
}

bool Scribe::isForcedPass(const State& state, Move move) const
{
    return m_blocks && !fast::PackedMove(move).hasOpening() && !m_runner->actors(state).chance;
}

std::optional<Move> Scribe::forcedPass(const State& state, const History& history)
{
    if (!m_blocks || m_blocks->program().whenStuck != WhenStuck::Pass)
        return std::nullopt;
    m_runner->list(state, history, m_moves);
    return m_moves.size() == 1 && isForcedPass(state, m_moves[0]) ? std::optional(m_moves[0]) : std::nullopt;
}

int Scribe::roundOf(const State& state) const
{
    const bool counted = m_blocks && m_blocks->program().notation.positions == Notation::Positions::Fen;
    return counted ? Layout::turnOf(state.words.data()).played / 2 + 1 : 1;
}

Result<State> Scribe::edited(const State& state, std::span<const Placement> placements, board::Seat toMove)
{
    if (!m_blocks)
        return fail(Message("rules", "Positions of this game cannot be changed."));
    const Program& program = m_blocks->program();
    Snapshot snapshot = m_blocks->layout().unpack(program, state);
    for (const Placement& placement : placements) {
        if (!program.all.contains(placement.site))
            return fail(Message("rules", "That is not on the board."));
        snapshot[placement.site] = placement.piece.exists() ? board::Pile(placement.piece) : board::Pile();
        for (std::size_t mark = 0; mark < program.marks.size(); ++mark) {
            if (program.marks[mark].lasts == MarkKind::Lasts::UntilTouched)
                snapshot.marks[mark].erase(placement.site);
        }
    }
    for (std::size_t mark = 0; mark < program.marks.size(); ++mark) {
        if (program.marks[mark].lasts == MarkKind::Lasts::OneMove)
            snapshot.marks[mark] = {};
    }
    if (const Result<> fits = checkPiles(program, snapshot); !fits)
        return fail(fits.error());

    snapshot.turn.passes = 0;
    const auto place = std::ranges::find(program.order, toMove.index());
    if (place != program.order.end() && *place != program.order[snapshot.turn.place]) {
        snapshot.turn.mover = static_cast<std::uint8_t>(program.order[snapshot.turn.place]);
        snapshot.turn.place = static_cast<std::uint8_t>(place - program.order.begin());
        // A FEN counts the skipped turn.
        if (program.notation.positions == Notation::Positions::Fen && snapshot.turn.played < mostMovesInAGame)
            ++snapshot.turn.played;
    }
    State result = m_blocks->layout().pack(snapshot);
    blockRunner().settle(result);
    return result;
}

std::optional<State> Scribe::resumed(const State& state, const History& history)
{
    Turn turn = m_blocks ? Layout::turnOf(state.words.data()) : Turn();
    if (turn.passes == 0 || m_runner->count(state, history) > 0)
        return std::nullopt;
    --turn.passes;
    State going = state;
    Layout::setTurn(going.words.data(), turn);
    return m_runner->count(going, history) > 0 ? std::optional(going) : std::nullopt;
}

} // namespace tafla::rules
