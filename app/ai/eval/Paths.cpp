// The features that are the length of a shortest path: to a goal, or between the sides that have to be joined.
#include "ai/eval/Gauge.h"

#include <algorithm>

namespace tafla::ai {
namespace {

class RaceGauge final : public GaugeOf<RaceGauge> {
public:
    explicit RaceGauge(Model& model) : m_profile(*model.profile()), m_queue(m_profile.siteCount)
    {
        m_slot = model.offer("shortest_way", Feature::Group::Progress, Message("ai", "Shortest way"),
                             Message("ai", "Falls by one for each move that a side's leading piece still needs to "
                                           "reach its goal, going round any fences."),
                             m_profile.isBattle ? 0 : 80, 80);
    }

    void measure(Look& look, Tally& tally) override
    {
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            int shortest = m_profile.program.terrain.cellCount();
            bool races = false;
            for (const Man& man : look.menOf(seat)) {
                const Run& run = m_profile.run(seat, man.kind);
                if (!run.exists() || run.prize != Goal::Prize::Win)
                    continue;
                races = true;
                if (run.distance[man.site] < shortest)
                    shortest = m_profile.movement.hasFences() ? std::min(shortest, walk(man, run, look))
                                                              : run.distance[man.site];
            }
            tally.add(seat, m_slot, races ? -shortest : 0);
        }
    }

private:
    int walk(const Man& man, const Run& run, const Look& look)
    {
        m_seen.assign(m_profile.siteCount, 0);
        m_seen[man.site] = 1;
        m_queue[0] = man.site;
        int end = 1;
        for (int next = 0, steps = 0; next < end; ++steps) {
            for (const int levelEnd = end; next < levelEnd; ++next) {
                if (run.distance[m_queue[next]] == 0)
                    return steps;
                for (const Ray& ray : m_profile.movement.rays(man.seat, man.kind, m_queue[next])) {
                    if (m_seen[ray.first] == 0 && ray.moves && (ray.edge < 0 || !hasBit(look.occupied(), ray.edge))) {
                        m_seen[ray.first] = 1;
                        m_queue[end++] = ray.first;
                    }
                }
            }
        }
        return Movement::unreachable;
    }

    const Profile& m_profile;
    Slot m_slot;
    std::vector<std::uint8_t> m_seen;
    std::vector<int> m_queue;
};

class ConnectionGauge final : public GaugeOf<ConnectionGauge> {
public:
    explicit ConnectionGauge(Model& model) : m_profile(*model.profile())
    {
        m_slot = model.offer("connection", Feature::Group::Connection, Message("ai", "Connection"),
                             Message("ai", "Falls by one for each piece that a side still needs to join its sides of "
                                           "the board."),
                             80, 80);
    }

    void measure(Look& look, Tally& tally) override
    {
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            const Connection& connection = m_profile.aims.connections[seat];
            if (connection.regions.empty())
                continue;
            spread(connection, seat, look);
            int needed = 0;
            for (const board::SiteSet& region : connection.regions) {
                int nearest = m_profile.program.terrain.cellCount() / 2;
                for (const board::Site site : region)
                    nearest = std::min(nearest, m_cost[site.index()]);
                needed = std::max(needed, nearest);
            }
            tally.add(seat, m_slot, -needed);
        }
    }

private:
    /// From the first region: own pieces cost nothing, empty sites one, and others bar the way.
    void spread(const Connection& connection, int seat, const Look& look)
    {
        m_cost.assign(m_profile.siteCount, Movement::unreachable);
        int cost = 0;
        const auto reach = [&](board::Site site) {
            if (!site.exists() || m_cost[site.index()] != Movement::unreachable)
                return;
            const bool own = hasBit(look.ofSeat(seat), site.index());
            if (own || !hasBit(look.occupied(), site.index())) {
                m_cost[site.index()] = own ? cost : cost + 1;
                (own ? m_now : m_later).push_back(site.index());
            }
        };
        for (const board::Site site : connection.regions.front())
            reach(site);
        for (; !m_now.empty() || !m_later.empty(); ++cost, std::swap(m_now, m_later)) {
            while (!m_now.empty()) {
                const int site = m_now.back();
                m_now.pop_back();
                for (const int way : connection.ways)
                    reach(m_profile.program.way(way).next[site]);
            }
        }
    }

    const Profile& m_profile;
    Slot m_slot;
    std::vector<int> m_cost; // By site.
    std::vector<int> m_now;
    std::vector<int> m_later;
};

} // namespace

void fitPaths(Model& model)
{
    const Profile& profile = *model.profile();
    if (profile.hasRun(Goal::Prize::Win))
        model.fit<RaceGauge>();
    if (std::ranges::any_of(profile.aims.connections, [](const Connection& each) { return !each.regions.empty(); }))
        model.fit<ConnectionGauge>();
}

} // namespace tafla::ai
