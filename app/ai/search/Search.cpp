// The walk itself. Selection.cpp has what decides the order of moves, and how deeply each is searched.
#include "ai/search/Search.h"

#include "ai/eval/Gauge.h"

#include <algorithm>

namespace tafla::ai {
namespace {

/// Captures are followed for at most so many plies beyond the depth.
constexpr int longestExchange = 12;

} // namespace

Search::Search(const rules::Cursor& root, const SearchPlan& plan, Table& table, Purse& purse)
    : m_plan(plan),
      m_table(table),
      m_seat(purse.request.seat),
      m_hasChance(root.game().traits().chance),
      m_extends(plan.licence != Licence::None && !m_hasChance),
      m_selective(plan.licence == Licence::Selective && !m_hasChance),
      m_path(root, plan.features.model().profile()),
      m_judge(root.game(), plan.features, plan.weights, plan.clearLead, m_seat),
      m_tactics(plan.features, plan.weights),
      m_budget(purse),
      m_margin(m_tactics.style().cheapest * 4 / 5),
      m_levels(longestLine + 2),
      m_root{Side::Ours, m_seat.index(), {}, 0}
{
}

std::vector<Candidate> Search::rootMoves()
{
    listMoves(m_root);
    m_root.threatened = m_extends && m_tactics.isThreatened(m_path, m_root.seat);
    std::vector<Candidate> candidates = m_levels[0].candidates;
    rank(m_root, candidates);
    return candidates;
}

bool Search::winsAtOnce(rules::Move move)
{
    if (!m_budget.spendNode())
        return false;
    m_path.play(move);
    const bool wins = isWin(m_judge.ending(m_path.outcome(), 1));
    m_path.undo();
    return wins;
}

void Search::beginIteration(int depth)
{
    m_root.depth = depth;
    m_guesses = 0;
}

Score Search::scoreRootMove(const Candidate& candidate, std::size_t index, Window window)
{
    return scoreInTurn(m_root, candidate, index, window);
}

std::vector<rules::Move> Search::lineAfter(rules::Move move) const
{
    std::vector<rules::Move> line{move};
    line.insert(line.end(), m_levels[1].line.rbegin(), m_levels[1].line.rend());
    return line;
}

/// Here and below, a score is for `side`, and means nothing once the budget is spent. `depth` is what is left after
/// the move.
Score Search::scoreMove(rules::Move move, Side side, Window window, int depth)
{
    if (!m_budget.spendNode())
        return 0;
    m_levels[ply()].played = move;
    m_path.play(move);
    // A run of extra turns is one move to the rival, who cannot interrupt it.
    if (m_extends && m_tactics.style().extraTurns && depth >= 0 && ply() < 2 * m_root.depth) {
        const rules::Turn turn = rules::Layout::turnOf(m_path.state().words.data());
        depth += m_path.actors().seats.contains(board::Seat(turn.mover)) ? 1 : 0;
    }
    const Score score = scorePosition(side, window, depth);
    m_path.undo();
    return score;
}

/// A move after the first is probably no better, and showing just that is cheaper than finding its score.
Score Search::scoreInTurn(const Node& node, const Candidate& candidate, std::size_t index, Window window)
{
    const int depth = node.depth - 1 + extension(node);
    if (index == 0)
        return scoreMove(candidate.move, node.side, window, depth);
    const Window closed{window.alpha, window.alpha + 1};
    if (const int less = std::min(reduction(node, candidate, index), depth - 1); less > 0) {
        if (const Score score = scoreMove(candidate.move, node.side, closed, depth - less); score <= window.alpha)
            return score;
    }
    // Chance and leaves ignore the window, so there a second search would only repeat the first.
    if (m_hasChance || (depth == 0 && !m_tactics.style().hasViolence))
        return scoreMove(candidate.move, node.side, window, depth);
    const Score score = scoreMove(candidate.move, node.side, closed, depth);
    return score > window.alpha && score < window.beta ? scoreMove(candidate.move, node.side, window, depth) : score;
}

Score Search::scorePosition(Side side, Window window, int depth)
{
    m_levels[ply()].line.clear();
    if (m_extends && m_path.repeats()) {
        // A little worse than a draw for us, so that an even game is played on.
        ++m_guesses;
        return static_cast<int>(side) * m_judge.leads(-0.05);
    }
    const bool goesOn = depth > 0 || (m_extends && m_tactics.style().hasViolence && depth > -longestExchange);
    if (!goesOn || ply() >= longestLine)
        return m_path.outcome().over ? scoreEnd(side) : guess(side);

    const rules::Actors actors = m_path.actors();
    if (actors.chance)
        return m_path.outcome().over ? scoreEnd(side) : static_cast<int>(side) * scoreChance(depth);
    const board::Seat seat = actors.seats.first();
    const Side mover = m_judge.team().contains(seat) ? Side::Ours : Side::Theirs;
    const Node node{mover, seat.index(), mover == side ? window : Window{-window.beta, -window.alpha}, depth};
    const Score score = depth > 0 ? scoreChoice(node) : scoreViolence(node);
    return mover == side ? score : -score;
}

Score Search::scoreChoice(Node node)
{
    // No end can come sooner than now, so a nearer one that is already known settles it.
    if (winIn(ply()) <= node.window.alpha)
        return winIn(ply());
    if (-winIn(ply()) >= node.window.beta)
        return -winIn(ply());

    // The sides differ with the asking team, and so do the scores.
    const std::uint64_t hash = m_path.hash() ^ base::scramble(m_judge.team().bits());
    const std::optional<Table::Entry> entry = m_table.find(hash);
    if (const std::optional<Score> known = entry ? recall(*entry, node) : std::nullopt)
        return *known;
    // The moves of a race are dear to list, with their chains and fences, and often none is needed.
    const bool listsLate = m_selective && m_tactics.style().isRace;
    if (listsLate ? m_path.outcome().over : !listMoves(node))
        return scoreEnd(node.side);

    const std::uint64_t guessesBefore = m_guesses;
    node.threatened = m_extends && m_tactics.isThreatened(m_path, node.seat);
    if (const std::optional<Score> enough = cutShort(node)) {
        ++m_guesses;
        return *enough;
    }
    if (listsLate && !listMoves(node))
        return scoreEnd(node.side);
    // With no move to begin with, a deep search is dear. A shallower one finds a move for next time.
    if (m_selective && node.depth >= 5 && (!entry || entry->best == 0))
        --node.depth;

    std::uint32_t bestTag = 0;
    const Score best = scoreMoves(node, entry ? entry->best : 0, bestTag);
    if (m_budget.spent())
        return 0;
    m_table.store(hash, {.score = seenEarlier(best, -ply()),
                         .depth = m_guesses == guessesBefore ? Table::solved : node.depth,
                         .bound = best >= node.window.beta   ? Table::Bound::AtLeast
                                  : best > node.window.alpha ? Table::Bound::Exact
                                                             : Table::Bound::AtMost,
                         .best = bestTag});
    return best;
}

std::optional<Score> Search::recall(const Table::Entry& entry, const Node& node)
{
    const Score score = seenEarlier(entry.score, ply());
    const bool settles = (entry.bound != Table::Bound::AtMost && score >= node.window.beta)
                         || (entry.bound != Table::Bound::AtLeast && score <= node.window.alpha)
                         || (entry.bound == Table::Bound::Exact && m_hasChance);
    // The best line is searched again, which keeps it whole and finds the repetitions on it.
    if (entry.depth < node.depth || !settles || (node.window.isOpen() && !m_hasChance))
        return std::nullopt;
    m_guesses += entry.depth == Table::solved ? 0 : 1;
    return score;
}

Score Search::scoreMoves(Node& node, std::uint32_t formerBest, std::uint32_t& bestTag)
{
    const std::span<Candidate> moves = m_levels[ply()].candidates;
    // The move that was best before is often enough, and then the others need no ranks.
    const auto known =
        std::ranges::find(moves, formerBest, [](const Candidate& each) { return Table::tagOf(each.move); });
    const std::size_t firstRanked = known == moves.end() ? 0 : 1;
    if (known != moves.end()) {
        std::iter_swap(moves.begin(), known);
        if (!m_tactics.style().ranksQuiet)
            m_tactics.classify(m_path, node.seat, moves.first(1));
    }

    Score best = -unbounded;
    std::size_t tried = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (index == firstRanked)
            rank(node, moves.subspan(index));
        if (index >= firstRanked)
            pickNext(moves.subspan(firstRanked), index - firstRanked);
        const Window window{std::max(node.window.alpha, best), node.window.beta};
        if (!isLoss(best) && isFutile(node, moves[index], index, window.alpha)) {
            ++m_guesses;
            continue;
        }
        const Score score = scoreInTurn(node, moves[index], tried, window);
        if (m_budget.spent())
            return 0;
        const Candidate& candidate = moves[tried++] = moves[index];
        best = std::max(best, score);
        if (score > window.alpha) {
            bestTag = Table::tagOf(candidate.move);
            if (node.window.isOpen())
                noteBest(candidate.move);
        }
        if (score >= window.beta)
            m_order.learn(moves.first(tried), placeOf(node), node.depth);
        if (score >= std::min(window.beta, winIn(ply() + 1)))
            break;
    }
    return best;
}

/// Beyond the depth, a seat may settle for the estimate or try a violent move, unless it is made to move.
Score Search::scoreViolence(Node node)
{
    if (!m_tactics.mayBeViolent(m_path, node.seat))
        return m_path.outcome().over ? scoreEnd(node.side) : guess(node.side);
    const Tactics::Style& style = m_tactics.style();
    node.threatened = m_tactics.isThreatened(m_path, node.seat);
    const bool listsFirst = node.threatened || style.hasDuties || style.ranksQuiet;
    if (listsFirst ? !listMoves(node) : m_path.outcome().over)
        return scoreEnd(node.side);

    const bool mustMove = node.threatened || node.forced;
    Score best = mustMove ? -unbounded : guess(node.side);
    const Score standing = best;
    if (best >= node.window.beta || (!listsFirst && !listMoves(node)))
        return best;

    std::vector<Candidate>& moves = m_levels[ply()].candidates;
    m_tactics.classify(m_path, node.seat, moves);
    if (!mustMove) {
        std::erase_if(moves, [&](const Candidate& each) {
            return each.nature != Candidate::Nature::Violent
                   || (style.isSteady && standing + each.gain + 2 * m_margin <= node.window.alpha);
        });
    }
    for (std::size_t index = 0; index < moves.size() && best < node.window.beta; ++index) {
        pickNext(moves, index);
        // One way out of a threat is enough to show that it is no loss.
        if (!node.forced && !isLoss(best) && moves[index].nature != Candidate::Nature::Violent) {
            ++m_guesses;
            continue;
        }
        const Window window{std::max(node.window.alpha, best), node.window.beta};
        const Score score = scoreMove(moves[index].move, node.side, window, node.depth - 1);
        if (m_budget.spent())
            return 0;
        if (score > window.alpha && node.window.isOpen())
            noteBest(moves[index].move);
        best = std::max(best, score);
    }
    return best;
}

/// For our side. It is a win or a loss only if every outcome is one, and then as distant as the furthest.
Score Search::scoreChance(int depth)
{
    std::vector<rules::Move>& outcomes = m_levels[ply()].listed;
    m_path.list(outcomes);
    std::int64_t sum = 0;
    std::int64_t weights = 0;
    Score lowest = unbounded;
    Score highest = -unbounded;
    for (const rules::Move outcome : outcomes) {
        const int weight = m_path.runner().weight(m_path.state(), outcome);
        const Score score = scoreMove(outcome, Side::Ours, {}, depth);
        sum += std::int64_t{weight} * std::clamp(score, -Judge::certain, Judge::certain);
        weights += weight;
        lowest = std::min(lowest, score);
        highest = std::max(highest, score);
    }
    if (isWin(lowest))
        return lowest;
    return isLoss(highest) ? highest : static_cast<Score>(sum / std::max<std::int64_t>(weights, 1));
}

Score Search::scoreEnd(Side side)
{
    const Score score = m_judge.ending(m_path.outcome(), ply());
    // A draw by repetition depends on the way here, so it must not pass for the position's true score.
    m_guesses += score == 0 && !m_path.history().empty() ? 1 : 0;
    return static_cast<int>(side) * score;
}

Score Search::guess(Side side)
{
    ++m_guesses;
    return static_cast<int>(side) * m_judge.estimate(m_path);
}

/// False if the game is over. Where several seats may move, they are taken one at a time.
bool Search::listMoves(Node& node)
{
    Level& level = m_levels[ply()];
    m_path.list(level.listed);
    if (level.listed.empty())
        return false;
    if (!m_plan.features.model().profile() && m_path.actors().seats.size() > 1) {
        std::erase_if(level.listed, [&](rules::Move move) {
            return m_path.runner().mover(m_path.state(), move).index() != node.seat;
        });
    }
    node.forced = m_extends && m_tactics.narrow(m_path, node.seat, level.listed);
    node.moveCount = level.listed.size();
    level.candidates.resize(node.moveCount);
    std::ranges::transform(level.listed, level.candidates.begin(), [](rules::Move move) { return Candidate{move}; });
    return true;
}

void Search::noteBest(rules::Move move)
{
    std::vector<rules::Move>& line = m_levels[ply()].line = m_levels[ply() + 1].line;
    line.push_back(move);
}

} // namespace tafla::ai
