// Joins the search for games of lines to cursors, moves and proofs.
#include "ai/solver/LineSearch.h"
#include "rules/program/Layout.h"

namespace tafla::ai::solver {
namespace {

template <typename Plane>
class LineMethod final : public Method {
public:
    LineMethod(const rules::fast::LinePattern& pattern, std::size_t memoryBytes)
        : m_fromMove(pattern.fromMove), m_search(pattern, memoryBytes)
    {
    }

    bool covers(const rules::Cursor& cursor) const override
    {
        const rules::Turn turn = rules::Layout::turnOf(cursor.state().words.data());
        return turn.played >= m_fromMove && turn.played + Search::mostSites < rules::mostMovesInAGame && turn.inOrder()
               && positionOf(cursor);
    }

    Proof value(const rules::Cursor& cursor, Watch& watch) override
    {
        m_search.newQuestion();
        const Position root = *positionOf(cursor);
        int least = -(root.free / 2);
        int most = (root.free + 1) / 2;
        while (least < most && !watch.halted()) {
            // Quick wins and losses are far cheaper to rule out than slow ones, so the tests close in from both ends.
            const int middle = least + (most - least) / 2;
            const int bar = middle <= 0 ? std::min(middle, least / 2) : std::max(middle, most / 2);
            const int score = m_search.test(root, bar, watch);
            if (!watch.halted())
                (score > bar ? least : most) = score;
            if (least <= 0 && most >= 0)
                watch.progress.plies =
                    std::max(0, std::min(pliesOf(root, least ? least : -1), pliesOf(root, most ? most : 1)) - 1);
            else
                watch.progress.plies = 0;
        }
        if (least == 0)
            return {};
        return {least > 0 ? Proof::Kind::Win : Proof::Kind::Loss, pliesOf(root, least)};
    }

    rules::Move best(const rules::Cursor& cursor, Proof value, Watch& watch) override
    {
        const Position root = *positionOf(cursor);
        const int score = value.kind == Proof::Kind::Win    ? (root.free + 2 - value.plies) / 2
                          : value.kind == Proof::Kind::Loss ? -((root.free + 2 - value.plies) / 2)
                                                            : 0;
        const std::vector<rules::Move> moves = cursor.moves();
        for (const rules::Move move : moves) {
            const board::Site site = siteOf(cursor, move);
            const bool keepsValue = value.plies == 1
                                        ? (root.threats & Search::bit(site)) != 0
                                        : m_search.test(m_search.after(root, site.index()), -score, watch) <= -score;
            if (keepsValue || watch.halted())
                return move;
        }
        return moves.front();
    }

private:
    using Search = LineSearch<Plane>;
    using Position = typename Search::Position;

    static int pliesOf(const Position& root, int score)
    {
        return score > 0 ? 2 * ((root.free + 1) / 2 - score) + 1 : 2 * (root.free / 2 + score) + 2;
    }

    static board::Site siteOf(const rules::Cursor& cursor, rules::Move move)
    {
        return rules::fast::placedSite(cursor.runner(), cursor.state(), cursor.history(), move);
    }

    /// None if a piece belongs to nobody, or a line is complete that the rules have not yet looked at.
    std::optional<Position> positionOf(const rules::Cursor& cursor) const
    {
        std::vector<board::Piece> tops(cursor.game().board().siteCount());
        cursor.runner().tops(cursor.state(), tops);
        const board::Seat mover = cursor.actors().seats.first();
        Plane own = 0;
        Plane rival = 0;
        for (int site = 0; site < std::ssize(tops); ++site) {
            if (tops[site].exists() && !tops[site].owner.exists())
                return std::nullopt;
            if (tops[site].exists())
                (tops[site].owner == mover ? own : rival) |= Search::bit(board::Site(site));
        }
        Plane playable = 0;
        for (const rules::Move move : cursor.moves())
            playable |= Search::bit(siteOf(cursor, move));
        return m_search.position(own, rival, playable);
    }

    int m_fromMove;
    Search m_search;
};

} // namespace

std::unique_ptr<Method> newLineMethod(const rules::Game& game, std::size_t memoryBytes)
{
    const std::optional<rules::fast::LinePattern> pattern = rules::fast::linePattern(game);
    if (!pattern)
        return nullptr;
    if (pattern->opens.size() <= 64)
        return std::make_unique<LineMethod<std::uint64_t>>(*pattern, memoryBytes);
#ifdef __SIZEOF_INT128__
    if (pattern->opens.size() <= 128)
        return std::make_unique<LineMethod<__uint128_t>>(*pattern, memoryBytes);
#endif
    return nullptr;
}

} // namespace tafla::ai::solver
