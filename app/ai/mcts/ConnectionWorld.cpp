// Games that are won by joining regions. A playout fills the whole board, and answers every cut into a bridge.
#include "ai/mcts/RulesWorld.h"
#include "ai/mcts/Worlds.h"
#include "rules/fast/Patterns.h"

#include <algorithm>
#include <unordered_map>

namespace tafla::ai::mcts {
namespace {

using Cell = std::int16_t;
using Owner = std::int8_t; // A seat's index, or one of these.
constexpr Owner vacant = -1;
constexpr Owner blocked = -2;

/// Two pieces, or a piece and a region, with two free cells between them: if one is taken, the other still joins them.
struct Bridge {
    Cell pier;
    Cell otherPier; ///< The same again, for a bridge to a region.
    Cell reply;
};

struct Network {
    std::vector<std::vector<Cell>> neighbours;
    std::vector<unsigned> regionsAt; ///< By cell, as bits.
    unsigned allRegions = 0;
    std::vector<Cell> sources;                ///< The first region.
    std::vector<std::vector<Bridge>> bridges; ///< By the cell that is taken.

    explicit Network(const rules::fast::ConnectionPattern::Goal& goal)
        : neighbours(goal.neighbours.size()), regionsAt(neighbours.size()), bridges(neighbours.size())
    {
        for (std::size_t cell = 0; cell < neighbours.size(); ++cell) {
            for (const board::Site site : goal.neighbours[cell])
                neighbours[cell].push_back(static_cast<Cell>(site.index()));
        }
        for (std::size_t region = 0; region < goal.regions.size(); ++region) {
            allRegions |= 1U << region;
            for (const board::Site site : goal.regions[region])
                regionsAt[site.index()] |= 1U << region;
        }
        for (const board::Site site : goal.regions[0])
            sources.push_back(static_cast<Cell>(site.index()));
        for (std::size_t cell = 0; cell < neighbours.size(); ++cell)
            findBridgesOver(static_cast<Cell>(cell));
    }

    bool touches(Cell a, Cell b) const { return std::ranges::find(neighbours[a], b) != neighbours[a].end(); }

    void findBridgesOver(Cell taken)
    {
        for (const Cell pier : neighbours[taken]) {
            for (const Cell reply : neighbours[pier]) {
                if (reply == taken)
                    continue;
                if (regionsAt[taken] & regionsAt[reply] & ~regionsAt[pier])
                    bridges[taken].push_back({pier, pier, reply});
                for (const Cell other : neighbours[taken]) {
                    if (other > pier && touches(other, reply) && !touches(other, pier))
                        bridges[taken].push_back({pier, other, reply});
                }
            }
        }
    }
};

struct Country {
    rules::fast::ConnectionPattern pattern;
    std::vector<Network> networks; ///< By seat.
};

class ConnectionWorld final : public RulesWorld {
public:
    ConnectionWorld(const rules::Cursor& cursor, std::shared_ptr<const Country> country)
        : RulesWorld(cursor, cursor.actors().seats.first()),
          m_country(std::move(country)),
          m_cells(static_cast<int>(m_country->networks[0].neighbours.size())),
          m_tops(game().board().siteCount()),
          m_owners(m_cells),
          m_filledAt(m_cells),
          m_placeInFree(m_cells),
          m_seen(m_cells)
    {
    }

    std::unique_ptr<World> clone() const override { return std::make_unique<ConnectionWorld>(*this); }
    Tuning tuning() const override
    {
        return {.exploration = 0, .raveGames = 2000, .visitsToExpand = 8, .keys = m_cells + 1};
    }

    board::Seat list(std::vector<Candidate>& candidates, const Allowance& allowance) override
    {
        const board::Seat seat = RulesWorld::list(candidates, allowance);
        load();
        for (Candidate& candidate : candidates) {
            candidate.key = cellOf(rules::Move(candidate.action), seat);
            candidate.prior = {evenGames, evenGames / 2};
            // A move that places nothing, such as a swap, is in no playout, and has to be tried for itself.
            if (candidate.key == m_cells)
                candidate.prior.favour(gamesForOddMove);
        }
        return seat;
    }

    std::optional<Rewards> playOut(base::Random& random, const Allowance& /*allowance*/,
                                   std::vector<Played>& played) override
    {
        load();
        const std::vector<int>& order = m_country->pattern.order;
        std::size_t place = std::ranges::find(order, runner().actors(state()).seats.first().index()) - order.begin();
        int time = 0;
        for (Cell last = -1; !m_free.empty(); place = place + 1 == order.size() ? 0 : place + 1) {
            const auto seat = static_cast<Owner>(order[place]);
            last = last < 0 ? last : repair(seat, last, random);
            if (last < 0)
                last = m_free[random.below(static_cast<std::uint32_t>(m_free.size()))];
            m_owners[last] = seat;
            m_filledAt[last] = static_cast<Cell>(++time);
            m_free[m_placeInFree[last]] = m_free.back();
            m_placeInFree[m_free.back()] = m_placeInFree[last];
            m_free.pop_back();
            played.push_back({static_cast<std::uint16_t>(last), board::Seat(seat)});
        }
        const board::Seat winner = firstToConnect(time);
        return rewardsOf(winner.exists() ? game().traits().teams[winner.index()] : board::SeatSet(), game().traits());
    }

private:
    static constexpr float evenGames = 8;
    static constexpr float gamesForOddMove = 40;

    std::uint16_t cellOf(rules::Move move, board::Seat seat)
    {
        const auto [known, isNew] = m_cellsByMove[seat.index()].try_emplace(move.bits());
        if (isNew) {
            const board::Site site = rules::fast::placedSite(runner(), state(), history(), move);
            known->second = static_cast<std::uint16_t>(site.exists() ? site.index() : m_cells);
        }
        return known->second;
    }

    void load()
    {
        runner().tops(state(), m_tops);
        for (int cell = 0; cell < m_cells; ++cell)
            m_owners[cell] = m_tops[cell].owner.exists() ? static_cast<Owner>(m_tops[cell].owner.index()) : blocked;
        std::ranges::fill(m_filledAt, 0);
        m_free.clear();
        for (const board::Site site : m_country->pattern.room) {
            if (m_tops[site.index()].exists())
                continue;
            m_owners[site.index()] = vacant;
            m_placeInFree[site.index()] = static_cast<Cell>(m_free.size());
            m_free.push_back(static_cast<Cell>(site.index()));
        }
    }

    /// The reply that saves one of a seat's bridges, or -1.
    Cell repair(Owner seat, Cell taken, base::Random& random) const
    {
        Cell reply = -1;
        std::uint32_t found = 0;
        for (const Bridge& bridge : m_country->networks[seat].bridges[taken]) {
            const int parts = (m_owners[bridge.pier] == seat) + (m_owners[bridge.otherPier] == seat)
                              + (m_owners[bridge.reply] == vacant);
            if (parts == 3 && random.below(++found) == 0)
                reply = bridge.reply;
        }
        return reply;
    }

    bool connects(Owner seat, int byTime)
    {
        const Network& network = m_country->networks[seat];
        std::ranges::fill(m_seen, 0);
        const auto enter = [&](Cell cell) {
            if (m_owners[cell] == seat && !m_seen[cell] && m_filledAt[cell] <= byTime) {
                m_seen[cell] = 1;
                m_front.push_back(cell);
            }
        };
        for (const Cell source : network.sources) {
            unsigned reached = 0;
            for (enter(source); !m_front.empty();) {
                const Cell cell = m_front.back();
                m_front.pop_back();
                reached |= network.regionsAt[cell];
                std::ranges::for_each(network.neighbours[cell], enter);
            }
            if (reached == network.allRegions)
                return true;
        }
        return false;
    }

    /// On most boards only one seat can connect. Where several have, the time when the first did is found by halving.
    board::Seat firstToConnect(int end)
    {
        for (int early = 0, late = end, time = end;; time = (early + late + 1) / 2) {
            board::SeatSet connected;
            for (int seat = 0; seat < game().seatCount(); ++seat) {
                if (connects(static_cast<Owner>(seat), time))
                    connected.insert(board::Seat(seat));
            }
            if (connected.size() == 1 || late - early <= 1 || (connected.empty() && time == end))
                return connected.first();
            (connected.empty() ? early : late) = time;
        }
    }

    std::shared_ptr<const Country> m_country;
    int m_cells;
    std::array<std::unordered_map<std::uint64_t, std::uint16_t>, 8> m_cellsByMove; // By seat.
    std::vector<board::Piece> m_tops;
    std::vector<Owner> m_owners;
    std::vector<Cell> m_filledAt;
    std::vector<Cell> m_free;
    std::vector<Cell> m_placeInFree;
    std::vector<std::uint8_t> m_seen;
    std::vector<Cell> m_front;
};

} // namespace

WorldMaker connectionWorlds(const rules::Game& game)
{
    const std::optional<rules::fast::ConnectionPattern> pattern = rules::fast::connectionPattern(game);
    // A playout tells the place in the order of play from the seat.
    if (!pattern || std::ssize(pattern->order) != game.seatCount())
        return {};
    const auto country =
        std::make_shared<const Country>(Country{*pattern, {pattern->goals.begin(), pattern->goals.end()}});
    return [country](const rules::Cursor& cursor) { return std::make_unique<ConnectionWorld>(cursor, country); };
}

} // namespace tafla::ai::mcts
