// Games of surrounding, played on a board of their own in the tree as well as in playouts.
#include "ai/mcts/Worlds.h"
#include "ai/mcts/stones/StonePolicy.h"
#include "ai/mcts/stones/StonePriors.h"
#include "ai/mcts/stones/Tactics.h"
#include "rules/program/Layout.h"

#include <cmath>

namespace tafla::ai::mcts {
namespace {

/// The part of a reward that goes by the margin, so that a side that is far ahead still takes what is there.
constexpr float shareForArea = 0.04F;

Colour colourOf(board::Piece piece)
{
    return piece.exists() ? static_cast<Colour>(piece.owner.index()) : Colour::Empty;
}

board::Seat seatOf(Colour colour)
{
    return board::Seat(static_cast<int>(colour));
}

/// An action is a point, or the number of points for a pass.
class StoneWorld final : public World {
public:
    StoneWorld(const rules::Cursor& cursor, std::shared_ptr<const StoneGrid> grid)
        : m_grid(std::move(grid)),
          m_pass(m_grid->size),
          m_root(*m_grid, static_cast<Colour>(cursor.actors().seats.first().index())),
          m_board(m_root)
    {
        std::vector<board::Piece> tops(cursor.game().board().siteCount());
        cursor.runner().tops(cursor.state(), tops);
        for (Point point = 0; point < m_grid->size; ++point) {
            if (tops[point].exists())
                m_root.setUp(point, colourOf(tops[point]));
        }
        readPast(cursor, tops);
        restart();
    }

    bool isSound() const { return m_root.isSound(); }

    std::unique_ptr<World> clone() const override { return std::make_unique<StoneWorld>(*this); }
    Tuning tuning() const override
    {
        return {.exploration = 0, .raveGames = 3000, .visitsToExpand = 3, .keys = m_grid->size + 1, .complete = false};
    }

    void restart() override
    {
        m_board = m_root;
        m_line.clear();
    }

    void play(Action action) override
    {
        m_line.push_back(m_board.hash());
        m_board.play(action == m_pass ? noPoint : static_cast<Point>(action));
    }

    board::Seat list(std::vector<Candidate>& candidates, const Allowance& /*allowance*/) override
    {
        judgePoints(m_board, m_priors);
        candidates.clear();
        for (const Point point : m_board.emptyPoints()) {
            if (m_board.isLegal(point) && !isOwnEye(m_board, point) && !wasSeen(m_board.hashAfter(point)))
                candidates.push_back({static_cast<Action>(point), static_cast<std::uint16_t>(point), m_priors[point]});
        }
        Candidate& pass =
            candidates.emplace_back(Candidate{m_pass, static_cast<std::uint16_t>(m_pass), priorOfPassing()});
        if (m_board.passes() > 0) {
            const double lead = m_board.blackLead();
            pass.outcome = {true, board::SeatSet(lead == 0 ? board::Seat() : board::Seat(lead > 0 ? 0 : 1))};
        }
        return seatOf(m_board.toMove());
    }

    std::optional<Rewards> playOut(base::Random& random, const Allowance& /*allowance*/,
                                   std::vector<Played>& played) override
    {
        // Several kos can go round for ever.
        for (int left = 3 * m_grid->size, passes = 0; left > 0 && passes < 2; --left) {
            const Point move = playoutMove(m_board, random);
            passes = move == noPoint ? passes + 1 : 0;
            if (move != noPoint)
                played.push_back({static_cast<std::uint16_t>(move), seatOf(m_board.toMove())});
            m_board.play(move);
        }
        const double lead = m_board.blackLead();
        const float result = lead > 0 ? 1 : lead < 0 ? 0 : 0.5F;
        const auto area = static_cast<float>(std::clamp(0.5 + 0.5 * lead / m_grid->size, 0.0, 1.0));
        const float black = result + shareForArea * (area - result);
        return Rewards{black, 1 - black};
    }

    std::uint64_t identity() override
    {
        std::uint64_t identity =
            base::scramble(m_board.hash() + 2 * m_board.passes() + static_cast<int>(m_board.toMove()));
        for (const std::vector<std::uint64_t>* boards : {&m_earlier, &m_line}) {
            for (const std::uint64_t earlier : *boards)
                identity += m_grid->remembersBoards ? earlier : 0;
        }
        return identity;
    }

    std::optional<rules::Move> moveOf(const rules::Cursor& cursor, Action action) const override
    {
        const board::Site wanted = action == m_pass ? board::Site() : board::Site(static_cast<int>(action));
        for (const rules::Move move : cursor.moves()) {
            if (rules::fast::placedSite(cursor.runner(), cursor.state(), cursor.history(), move) == wanted)
                return move;
        }
        return std::nullopt;
    }

    std::optional<Action> concession() const override
    {
        return m_root.passes() > 0 ? std::optional(m_pass) : std::nullopt;
    }

private:
    void readPast(rules::Cursor cursor, std::vector<board::Piece> later)
    {
        const int passes = rules::Layout::turnOf(cursor.state().words.data()).passes;
        std::array latest{noPoint, noPoint};
        std::vector<board::Piece> tops(later.size());
        for (std::size_t back = 0; cursor.ply() > 0; ++back, tops.swap(later)) {
            cursor.undo();
            cursor.runner().tops(cursor.state(), tops);
            std::uint64_t& hash = m_earlier.emplace_back();
            for (Point point = 0; point < m_grid->size; ++point) {
                if (tops[point].exists())
                    hash ^= StoneBoard::hashOf(point, colourOf(tops[point]));
                else if (back < latest.size() && later[point].exists())
                    latest[back] = point;
            }
        }
        std::ranges::sort(m_earlier);
        m_root.setPast(passes, latest[0], latest[1]);
    }

    bool wasSeen(std::uint64_t hash) const
    {
        return m_grid->remembersBoards
               && (std::ranges::binary_search(m_earlier, hash) || std::ranges::count(m_line, hash) > 0);
    }

    std::shared_ptr<const StoneGrid> m_grid;
    Action m_pass;
    StoneBoard m_root;
    StoneBoard m_board;
    std::vector<std::uint64_t> m_earlier; // The boards before the root, sorted.
    std::vector<std::uint64_t> m_line;    // Those since.
    std::vector<Prior> m_priors;
};

} // namespace

WorldMaker stoneWorlds(const rules::Game& game)
{
    const std::optional<rules::fast::SurroundingPattern> pattern = rules::fast::surroundingPattern(game);
    const auto isCrowded = [](const std::vector<board::Site>& sites) {
        return sites.size() > StoneGrid::mostNeighbours;
    };
    if (!pattern || pattern->neighbours.size() > StoneGrid::mostPoints
        || std::ranges::any_of(pattern->neighbours, isCrowded))
        return {};
    return [grid = std::make_shared<const StoneGrid>(*pattern)](const rules::Cursor& cursor) -> std::unique_ptr<World> {
        auto world = std::make_unique<StoneWorld>(cursor, grid);
        return world->isSound() ? std::move(world) : nullptr;
    };
}

} // namespace tafla::ai::mcts
