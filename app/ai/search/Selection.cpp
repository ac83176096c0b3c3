// The part of Search that decides in which order moves are tried, and which of them get more or less depth.
#include "ai/search/Search.h"

#include <algorithm>

namespace tafla::ai {
namespace {

/// With this many moves, most of them must be passed over quickly.
constexpr std::size_t manyMoves = 24;

/// The later a move comes in a good order, and the deeper the search, the more plies it can do without.
int lateness(int depth, std::size_t index)
{
    constexpr std::size_t size = 64;
    static const std::array<float, size> logarithms = [] {
        std::array<float, size> table{};
        for (std::size_t number = 1; number < size; ++number)
            table[number] = std::log(static_cast<float>(number));
        return table;
    }();
    return static_cast<int>(
        0.75F + logarithms[std::min<std::size_t>(depth, size - 1)] * logarithms[std::min(index + 1, size - 1)] / 2.3F);
}

} // namespace

MoveOrder::Place Search::placeOf(const Node& node) const
{
    return {ply(), node.seat, ply() > 0 ? m_levels[ply() - 1].played : rules::Move()};
}

void Search::rank(Node& node, std::span<Candidate> candidates)
{
    const Tactics::Style& style = m_tactics.style();
    m_tactics.classify(m_path, node.seat, candidates);
    // Where nothing else tells moves apart, the estimate after each is cheap beside searching it.
    const bool looksAhead = !style.isSteady && !style.ranksQuiet && candidates.size() > 1
                            && node.depth >= (node.moveCount >= manyMoves ? 2 : 4);
    node.wellOrdered = looksAhead || style.ranksQuiet;
    const MoveOrder::Place place = placeOf(node);
    for (Candidate& each : candidates) {
        const int merit = m_order.merit(each.move, node.seat);
        if (each.nature == Candidate::Nature::Violent) {
            each.rank += MoveOrder::violentRank + merit / 1024;
        } else if (each.nature == Candidate::Nature::Rash) {
            each.rank -= MoveOrder::favouriteRank;
        } else if (m_order.isFavourite(each.move, place) && (!style.ranksQuiet || node.moveCount >= manyMoves)) {
            each.rank = MoveOrder::favouriteRank + merit;
        } else if (looksAhead && m_budget.spendNode()) {
            m_path.play(each.move);
            each.rank = 256 * static_cast<int>(node.side) * m_judge.estimate(m_path) + merit / 2;
            m_path.undo();
        } else {
            each.rank = style.ranksQuiet ? 64 * each.rank + merit / 4 : merit;
        }
    }
}

/// A score that shows the position to be good enough without trying its moves.
std::optional<Score> Search::cutShort(Node& node)
{
    const Score beta = node.window.beta;
    if (!m_selective || node.window.isOpen() || node.threatened || node.forced || isDecided(beta))
        return std::nullopt;
    const bool steady = m_tactics.style().isSteady;
    const bool mayPass =
        node.depth >= 2 && !m_levels[ply() - 1].passed && m_tactics.mayPass(m_path, node.seat, node.moveCount);
    const bool lastStep = m_tactics.style().isRace && node.depth == 1;
    if (!steady && !mayPass && !lastStep)
        return std::nullopt;
    const Score standing = *(node.estimate = static_cast<int>(node.side) * m_judge.estimate(m_path));

    // So far ahead that the plies which are left will hardly change it.
    if ((steady || lastStep) && node.depth <= 6 && standing - m_margin * node.depth >= beta)
        return standing;
    if (!mayPass || standing < beta || !m_budget.spendNode())
        return std::nullopt;

    // If the rival cannot catch up even with a free move, a real move will do at least as well.
    Level& level = m_levels[ply()];
    level.passed = true;
    level.played = {};
    m_path.pass();
    // In a race no capture is followed, so the rival must get its free move here.
    const int least = m_tactics.style().isRace ? 1 : 0;
    const int saved = (steady ? 3 : 2) + node.depth / 4;
    const Score score = scorePosition(node.side, node.window, std::max(node.depth - 1 - saved, least));
    m_path.undo();
    level.passed = false;
    return score >= beta ? std::optional(isWin(score) ? beta : score) : std::nullopt;
}

/// Whether a move near the leaves is not worth making at all.
bool Search::isFutile(const Node& node, const Candidate& candidate, std::size_t index, Score alpha)
{
    const bool quiet = candidate.nature == Candidate::Nature::Quiet;
    if (!m_selective || node.threatened || node.forced || node.depth > 6 || isDecided(alpha)
        || (!quiet && candidate.nature != Candidate::Nature::Rash) || candidate.rank > MoveOrder::favouriteRank / 2)
        return false;
    const std::size_t square = static_cast<std::size_t>(node.depth) * node.depth;
    if (!m_tactics.style().isSteady)
        return node.wellOrdered && node.moveCount >= manyMoves && index >= 6 + 2 * square;

    const bool hopeless = node.estimate && *node.estimate + m_margin * (node.depth + 1) <= alpha;
    if (quiet && (hopeless || index >= (node.window.isOpen() ? 8 : 4) + square))
        return !m_tactics.givesCheck(m_path, node.seat, candidate.move);
    return node.depth <= 4 && m_tactics.losesPiece(m_path, node.seat, candidate.move, m_margin * node.depth)
           && !m_tactics.givesCheck(m_path, node.seat, candidate.move);
}

/// A move that does well in spite of this is searched again in full.
int Search::reduction(const Node& node, const Candidate& candidate, std::size_t index)
{
    if (!m_selective || node.depth < 3 || node.forced || node.threatened || index < (ply() == 0 ? 3U : 2U)
        || candidate.nature == Candidate::Nature::Violent || candidate.nature == Candidate::Nature::Sharp)
        return 0;
    int plies = lateness(node.depth, index);
    plies -= node.window.isOpen() ? 1 : 0;
    plies -= m_order.isFavourite(candidate.move, placeOf(node)) ? 1 : 0;
    plies -= m_order.merit(candidate.move, node.seat) * 2 / MoveOrder::mostMerit;
    return plies > 0 && m_tactics.givesCheck(m_path, node.seat, candidate.move) ? plies - 1 : plies;
}

/// An answer that is forced costs no depth.
int Search::extension(const Node& node) const
{
    return m_extends && ply() > 0 && ply() < 2 * m_root.depth && (node.threatened || node.moveCount == 1) ? 1 : 0;
}

} // namespace tafla::ai
