#include "ai/eval/Profile.h"

#include <algorithm>
#include <numeric>

namespace tafla::ai {
namespace {

using board::Site;

std::vector<int> startingSites(const Profile& profile, int seat, int kind)
{
    std::vector<int> sites;
    for (int site = 0; site < profile.siteCount; ++site) {
        if (profile.program.start.piles[site].count(profile.program.piece(kind, board::Seat(seat))) > 0)
            sites.push_back(site);
    }
    return sites;
}

/// Where every piece has to get in, the first must go to the back, or they would block the rest.
board::SiteSet backOf(const Profile& profile, int seat, int kind, const board::SiteSet& goal)
{
    const std::vector<int> distance = profile.movement.distances(seat, kind, profile.program.all - goal);
    int deepest = 0;
    for (const Site site : goal)
        deepest = std::max(deepest, distance[site.index()]);
    board::SiteSet back;
    for (const Site site : goal) {
        if (distance[site.index()] == deepest)
            back.insert(site);
    }
    return back;
}

Run runOf(const Profile& profile, int seat, int kind)
{
    for (const Goal& goal : profile.aims.goals[seat]) {
        if (!holdsKind(goal.kinds & profile.movement.movers(), kind))
            continue;
        const bool fillsUp = goal.prize == Goal::Prize::Share && !profile.program.piles;
        // Where runners share sites, the one in front may be out of sight, so all of them count.
        const bool crowded = goal.prize == Goal::Prize::Win && profile.program.piles && !profile.isBattle;
        Run run{crowded ? Goal::Prize::Share : goal.prize, goal.sites,
                profile.movement.distances(seat, kind, fillsUp ? backOf(profile, seat, kind, goal.sites) : goal.sites)};
        std::vector<int> origins = startingSites(profile, seat, kind);
        if (origins.empty()) {
            origins.resize(profile.siteCount);
            std::iota(origins.begin(), origins.end(), 0);
        }
        run.longest = 0;
        for (const int site : origins) {
            if (run.distance[site] != Movement::unreachable)
                run.longest = std::max(run.longest, run.distance[site]);
        }
        if (run.longest > 0)
            return run;
    }
    return {};
}

void placeSites(Profile& profile)
{
    const board::Board& board = profile.game.board();
    board::Point middle;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        middle = middle + board[Site(cell)].centre * (1.0 / board.cellCount());
    double radius = 1e-9;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        radius = std::max(radius, distance(board[Site(cell)].centre, middle));
    for (int site = 0; site < profile.siteCount; ++site) {
        profile.centrality.push_back(std::max(0.0, 1 - distance(board[Site(site)].centre, middle) / radius));
        profile.spots.push_back((board[Site(site)].centre - middle) * (0.5 / radius));
    }
}

void priceKinds(Profile& profile)
{
    // A little more than in proportion, since a piece with many moves also forks more.
    const auto power = [&](int kind) {
        return profile.movement.scope(kind) * (1 + profile.movement.scope(kind) / 100);
    };
    int weakest = -1;
    for (int kind = 0; kind < profile.kindCount; ++kind) {
        if (holdsKind(profile.owned, kind) && !profile.isRoyal(kind) && power(kind) > 0
            && (weakest < 0 || power(kind) < power(weakest)))
            weakest = kind;
    }
    // Part of a runner's worth is what it may become, so the others are worth less beside it.
    const double discount = weakest >= 0 && profile.isRunner(weakest) ? 0.76 : 1;
    for (int kind = 0; kind < profile.kindCount; ++kind) {
        const double ratio = weakest < 0 ? 1 : std::clamp(discount * power(kind) / power(weakest), 1.0, 20.0);
        const bool counts = holdsKind(profile.owned, kind) && !profile.isRoyal(kind);
        profile.worth.push_back(counts ? 5 * std::round(Profile::leastWorth * ratio / 5) : 0);
    }
}

} // namespace

Profile::Profile(const rules::BlockGame& source)
    : game(source),
      program(source.program()),
      layout(source.layout()),
      seatCount(program.seatCount()),
      kindCount(static_cast<int>(program.kinds.size())),
      siteCount(program.siteCount()),
      aims(program),
      movement(program)
{
    for (int kind = 0; kind < kindCount; ++kind)
        owned |= Kinds{!program.kinds[kind].neutral && !program.kinds[kind].hasForm()} << kind;
    // Where stones are only placed and a score decides, the score says all there is about captures.
    const bool scoreSaysAll = program.hasScores() && movement.movers() == 0;
    isBattle = owned != 0 && !scoreSaysAll
               && (movement.capturesByLanding() || movement.capturesByHopping() || aims.removes || aims.flips);
    for (int seat = 0; seat < seatCount; ++seat) {
        for (int kind = 0; kind < kindCount; ++kind) {
            runs.push_back(runOf(*this, seat, kind));
            runners |= Kinds{runs.back().exists()} << kind;
        }
    }
    officers = owned & movement.movers() & ~runners & ~aims.royals;
    placeSites(*this);
    priceKinds(*this);
    for (int seat = 0; seat < seatCount; ++seat) {
        double total = 0;
        for (int kind = 0; kind < kindCount; ++kind)
            total += isOfficer(kind) ? worth[kind] * std::ssize(startingSites(*this, seat, kind)) : 0;
        officersAtStart = std::max(officersAtStart, total);
    }
}

bool Profile::hasRun(Goal::Prize prize) const
{
    return std::ranges::any_of(runs, [&](const Run& each) { return each.exists() && each.prize == prize; });
}

} // namespace tafla::ai
