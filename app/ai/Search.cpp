#include "ai/Search.h"

#include "ai/Playouts.h"

#include <algorithm>
#include <cmath>

namespace tafla::ai {
namespace {

using Bound = TranspositionTable::Bound;

/// A win in one and a loss in two are never overlooked for lack of time.
constexpr int guaranteedDepth = 2;
/// From this depth on, looking at every move's result costs little beside searching it.
constexpr int lookAheadDepth = 3;
/// The estimate that is reported as about three quarters of a win.
constexpr double clearLead = 500;
/// How many times more positions the next iteration is taken to store.
constexpr int tableGrowth = 2;

} // namespace

Search::Search(rules::Cursor cursor, const Request& request, Score blur)
    : m_cursor(std::move(cursor)),
      m_request(request),
      m_blur(blur),
      m_rootPly(m_cursor.ply()),
      m_team(teamOf(m_cursor.game(), request.seat)),
      m_budget(request),
      m_evaluator(m_cursor, m_team),
      m_moves(longestLine + 1)
{
}

Answer Search::run()
{
    // The seed decides between moves that are equally good.
    m_rootMoves = listMoves();
    for (RankedMove& each : m_rootMoves)
        each.rank = static_cast<std::int64_t>(base::scramble(each.move.bits() ^ base::scramble(m_request.seed)));
    sortByRank(m_rootMoves);
    const bool hasBudget = m_request.limits.time || m_request.limits.nodes;
    if (m_evaluator.isVague() && m_blur == 0 && hasBudget && m_rootMoves.size() > 1)
        orderByPlayouts(m_cursor, m_request, m_rootMoves);

    const int wanted = std::clamp(m_request.limits.depth.value_or(longestLine), guaranteedDepth, longestLine);
    const int lastDepth = m_rootMoves.size() == 1 ? 1 : wanted;
    Answer best = answer(estimate(), 0);
    for (int depth = 1; depth <= lastDepth; ++depth) {
        m_table.expect(tableGrowth * m_budget.nodes());
        m_guesses = 0;
        const std::optional<Score> score = searchRoot(depth);
        if (m_budget.spent()) {
            // The best of the moves that were finished is no worse than the last choice, which was among them.
            // But that they lose proves nothing about the others.
            if (score && !isLoss(*score))
                best = answer(*score, depth - 1);
            break;
        }
        best = answer(*score, depth);
        if (*score == 0 && m_guesses == 0 && !m_cursor.game().traits().chance)
            best.proof = Proof{Proof::Kind::Draw};
        if (m_request.progress)
            m_request.progress(best);
        // The table can reveal an end beyond this depth, and then there may still be a nearer one.
        if (m_guesses == 0 || (isDecided(*score) && pliesToEnd(*score) <= depth))
            break;
    }
    if (best.proof == Proof{Proof::Kind::Loss, 2})
        blockMostThreats();
    best.move = m_rootMoves.front().move;
    best.nodes = m_budget.nodes();
    return best;
}

/// Leaves the best move in front. No score if not even one move was finished.
std::optional<Score> Search::searchRoot(int depth)
{
    std::optional<Score> best;
    for (auto each = m_rootMoves.begin(); each != m_rootMoves.end(); ++each) {
        // Every move has to be tried for a win, but one that is safe is enough.
        m_budget.insist(depth < guaranteedDepth || (depth == guaranteedDepth && (!best || isLoss(*best))));
        const Score score = best ? scoreLaterMove(each->move, Side::Ours, {.alpha = *best}, depth)
                                 : scoreMove(each->move, Side::Ours, {}, depth);
        if (m_budget.spent())
            return best;
        each->rank = score;
        if (!best || score > *best) {
            best = score;
            std::rotate(m_rootMoves.begin(), each, each + 1);
        }
    }
    // Only the first iteration scores every move exactly. Later ones know no more than that a move is worse.
    if (depth == 1)
        std::ranges::stable_sort(m_rootMoves, std::greater(), &RankedMove::rank);
    return best;
}

/// Every move loses at once, so choose one that leaves the fewest ways to win: the opponent may not see them all.
void Search::blockMostThreats()
{
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (auto each = m_rootMoves.begin(); each != m_rootMoves.end() && fewest > 1; ++each) {
        m_cursor.play(each->move);
        // A move that itself ends the game is the worst of all.
        std::size_t threats = m_cursor.outcome().over ? fewest : 0;
        const std::span<RankedMove> replies = listMoves();
        m_order.bringForward(replies, std::nullopt, ply());
        for (auto reply = replies.begin(); reply != replies.end() && threats < fewest; ++reply) {
            if (isLoss(scoreMove(reply->move, Side::Ours, {}, 1))) {
                m_order.reward(reply->move, ply(), 1);
                ++threats;
            }
        }
        m_cursor.undo();
        if (m_budget.spent())
            return;
        if (threats < fewest) {
            fewest = threats;
            std::rotate(m_rootMoves.begin(), each, each + 1);
        }
    }
}

Answer Search::answer(Score score, int depth) const
{
    constexpr double shortOfCertain = 0.99;
    Answer result{.move = m_rootMoves.front().move,
                  .value = shortOfCertain * std::tanh(score / clearLead),
                  .depth = depth,
                  .nodes = m_budget.nodes()};
    if (isDecided(score)) {
        result.value = isWin(score) ? 1 : -1;
        result.proof = Proof{isWin(score) ? Proof::Kind::Win : Proof::Kind::Loss, pliesToEnd(score)};
    }
    return result;
}

/// Here and below, a score is for `side`, and means nothing once the budget is spent. `depth` includes the move.
Score Search::scoreMove(rules::Move move, Side side, Window window, int depth)
{
    if (!m_budget.spendNode())
        return 0;
    m_cursor.play(move);
    const Score score = scorePosition(side, window, depth - 1);
    m_cursor.undo();
    return score;
}

/// A move after the first is probably no better, and showing just that is cheaper than finding its score.
Score Search::scoreLaterMove(rules::Move move, Side side, Window window, int depth)
{
    const Score score = scoreMove(move, side, {window.alpha, window.alpha + 1}, depth);
    const bool needsScore = depth > 1 && score > window.alpha && score < window.beta;
    return needsScore ? scoreMove(move, side, window, depth) : score;
}

Score Search::scorePosition(Side side, Window window, int depth)
{
    const int sign = static_cast<int>(side);
    if (const rules::Outcome outcome = m_cursor.outcome(); outcome.over)
        return sign * scoreEnd(outcome);
    if (depth == 0)
        return sign * estimate();

    const rules::Actors actors = m_cursor.actors();
    if (actors.chance)
        return sign * scoreChance(depth);
    const Side mover = m_team.contains(actors.seats.first()) ? Side::Ours : Side::Theirs;
    return mover == side ? scoreChoice(mover, window, depth)
                         : -scoreChoice(mover, {-window.beta, -window.alpha}, depth);
}

Score Search::scoreChoice(Side side, Window window, int depth)
{
    // No end can come sooner than the next ply, so a nearer one that is already known settles it.
    const Score bestPossible = winIn(ply() + 1);
    if (bestPossible <= window.alpha)
        return bestPossible;
    if (-bestPossible >= window.beta)
        return -bestPossible;

    const std::uint64_t hash = m_cursor.hash();
    std::optional<rules::Move> formerBest;
    if (const TranspositionTable::Entry* entry = m_table.find(hash)) {
        if (const std::optional<Score> known = recall(*entry, window, depth))
            return *known;
        formerBest = entry->best;
    }

    const std::uint64_t guessesBefore = m_guesses;
    const std::span<RankedMove> moves = listMoves();
    const std::size_t favourites = m_order.bringForward(moves, formerBest, ply());
    Score best = -unbounded;
    rules::Move bestMove;
    for (std::size_t i = 0; i < moves.size() && best < std::min(window.beta, bestPossible); ++i) {
        // Often one of the favourites is enough, and the rest need not be sorted.
        if (i == favourites)
            sortOtherMoves(moves.subspan(i), side, depth);
        const Window rest{std::max(window.alpha, best), window.beta};
        const Score score =
            i == 0 ? scoreMove(moves[i].move, side, rest, depth) : scoreLaterMove(moves[i].move, side, rest, depth);
        if (m_budget.spent())
            return 0;
        if (score > best) {
            best = score;
            bestMove = moves[i].move;
        }
    }

    if (best > window.alpha)
        m_order.reward(bestMove, ply(), depth);
    m_table.store({.hash = hash,
                   .best = bestMove,
                   .score = seenEarlier(best, -ply()),
                   .depth = m_guesses == guessesBefore ? TranspositionTable::solved : static_cast<std::uint8_t>(depth),
                   .bound = best >= window.beta   ? Bound::AtLeast
                            : best > window.alpha ? Bound::Exact
                                                  : Bound::AtMost});
    return best;
}

std::optional<Score> Search::recall(const TranspositionTable::Entry& entry, Window window, int depth)
{
    const Score score = seenEarlier(entry.score, ply());
    const bool settles = entry.bound == Bound::Exact || (entry.bound == Bound::AtLeast && score >= window.beta)
                         || (entry.bound == Bound::AtMost && score <= window.alpha);
    if (entry.depth < depth || !settles)
        return std::nullopt;
    m_guesses += entry.depth == TranspositionTable::solved ? 0 : 1;
    return score;
}

/// For our side. It is a win or a loss only if every outcome is one, and then as distant as the furthest.
Score Search::scoreChance(int depth)
{
    std::int64_t sum = 0;
    std::int64_t weights = 0;
    Score lowest = unbounded;
    Score highest = -unbounded;
    for (const RankedMove& each : listMoves()) {
        const int weight = m_cursor.weight(each.move);
        const Score score = scoreMove(each.move, Side::Ours, {}, depth);
        sum += std::int64_t{weight} * std::clamp(score, -bestEstimate, bestEstimate);
        weights += weight;
        lowest = std::min(lowest, score);
        highest = std::max(highest, score);
    }
    if (isWin(lowest))
        return lowest;
    return isLoss(highest) ? highest : static_cast<Score>(sum / std::max<std::int64_t>(weights, 1));
}

/// For our side. A win that is shared with a rival counts as a draw.
Score Search::scoreEnd(const rules::Outcome& outcome)
{
    const bool weWin = (outcome.winners.bits() & m_team.bits()) != 0;
    const bool theyWin = (outcome.winners.bits() & ~m_team.bits()) != 0;
    if (weWin != theyWin)
        return weWin ? winIn(ply()) : -winIn(ply());
    // A draw by repetition depends on the way here, so it must not pass for the position's true score.
    m_guesses += m_cursor.history().empty() ? 0 : 1;
    return 0;
}

/// For our side.
Score Search::estimate()
{
    ++m_guesses;
    const Score score = m_evaluator.estimate(m_cursor);
    if (m_blur == 0)
        return score;
    base::Random random(m_cursor.hash() ^ m_request.seed);
    const Score error = static_cast<Score>(random.below(2 * m_blur + 1)) - m_blur;
    return std::clamp(score + error, -bestEstimate, bestEstimate);
}

/// Where several seats may move, they are taken one at a time.
std::vector<RankedMove>& Search::listMoves()
{
    m_cursor.list(m_listed);
    if (const board::SeatSet seats = m_cursor.actors().seats; seats.size() > 1) {
        const board::Seat seat = ply() == 0 ? m_request.seat : seats.first();
        std::erase_if(m_listed, [&](rules::Move move) { return m_cursor.mover(move) != seat; });
    }
    std::vector<RankedMove>& moves = m_moves[ply()];
    moves.clear();
    for (const rules::Move move : m_listed)
        moves.push_back({move});
    return moves;
}

void Search::sortOtherMoves(std::span<RankedMove> moves, Side side, int depth)
{
    const std::uint64_t guessesBefore = m_guesses;
    for (RankedMove& each : moves)
        each.rank = depth >= lookAheadDepth ? scoreMove(each.move, side, {}, 1) : m_order.merit(each.move);
    m_guesses = guessesBefore; // These only decide the order.
    sortByRank(moves);
}

} // namespace tafla::ai
