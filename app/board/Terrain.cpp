#include "board/Terrain.h"

#include <algorithm>

namespace tafla::board {

SiteSet Terrain::sitesOf(SiteKind kind) const
{
    SiteSet sites;
    for (int index = 0; index < siteCount(); ++index) {
        if (parts.sites[index].kind == kind)
            sites.insert(Site(index));
    }
    return sites;
}

Site Terrain::addSite(SiteInfo site)
{
    parts.sites.push_back(std::move(site));
    for (Way& way : ways) {
        way.next.emplace_back();
        if (!way.crossing.empty())
            way.crossing.emplace_back();
    }
    return Site(siteCount() - 1);
}

void Terrain::addPaths(const std::vector<std::vector<Site>>& paths, Way::Kind kind)
{
    // Ways come in pairs, there and back. Paths in one pair share no site, or a slide would turn the corner.
    const std::size_t firstWay = ways.size();
    std::vector<SiteSet> usedByPair;
    for (const std::vector<Site>& path : paths) {
        const auto isFree = [&](const SiteSet& used) {
            return std::ranges::none_of(path, [&](Site site) { return used.contains(site); });
        };
        const auto pair = static_cast<std::size_t>(std::ranges::find_if(usedByPair, isFree) - usedByPair.begin());
        if (pair == usedByPair.size()) {
            usedByPair.emplace_back();
            ways.insert(ways.end(), 2, Way{.kind = kind, .next = std::vector<Site>(siteCount())});
        }
        for (std::size_t i = 0; i < path.size(); ++i) {
            usedByPair[pair].insert(path[i]);
            if (i == 0)
                continue;
            ways[firstWay + 2 * pair].next[path[i - 1].index()] = path[i];
            ways[firstWay + 2 * pair + 1].next[path[i].index()] = path[i - 1];
        }
    }
}

Board Terrain::board(std::vector<SiteInfo> offBoard) const
{
    Board::Parts whole = parts;
    std::ranges::move(offBoard, std::back_inserter(whole.sites));
    for (const Way& way : ways) {
        if (way.name.empty())
            continue;
        whole.directions.push_back({way.name, way.next});
        whole.directions.back().next.resize(whole.sites.size());
    }
    return Board(std::move(whole));
}

} // namespace tafla::board
