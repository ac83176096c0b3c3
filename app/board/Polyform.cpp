#include "board/Polyform.h"

#include "board/Tiling.h"

#include <algorithm>
#include <set>

namespace tafla::board {
namespace {

constexpr std::size_t mostSites = 32;

struct Dot {
    Point at;
    SiteKind kind;
};

Result<std::vector<Dot>> readDrawing(const Plan& plan, const std::vector<std::string>& drawing)
{
    const Tiling tiling(plan);
    const bool halfSteps = plan.shape == CellShape::Square && std::ranges::any_of(drawing, [](const std::string& row) {
                               return row.find_first_of("-|+") != std::string::npos;
                           });
    std::vector<Dot> dots;
    std::optional<int> parity;
    for (int y = 0; std::cmp_less(y, drawing.size()); ++y) {
        for (int x = 0; std::cmp_less(x, drawing[y].size()) && dots.size() <= mostSites; ++x) {
            const char sign = drawing[y][x];
            if (sign == '.' || sign == ' ')
                continue;
            if (halfSteps) {
                const SiteKind kind = sign == '+'                  ? SiteKind::Corner
                                      : sign == '-' || sign == '|' ? SiteKind::Edge
                                                                   : SiteKind::Cell;
                dots.push_back({Point{x / 2.0, y / 2.0} * plan.pitch, kind});
                continue;
            }
            if (plan.shape == CellShape::Triangle) {
                const int own = (x + y + (sign == 'v')) % 2;
                if ((sign != '^' && sign != 'v') || parity.value_or(own) != own)
                    return fail(Message(
                        "board", "Draw triangles with ^ and v, which take turns along a row and down a column."));
                parity = own;
            }
            dots.push_back({tiling.centre(x + parity.value_or(0), y), SiteKind::Cell});
        }
    }
    if (dots.empty() || dots.size() > mostSites)
        return fail(Message("board", "A form covers 1 to %1 sites.").with(mostSites));
    return dots;
}

/// Each distinct orientation, as offsets from its first dot in reading order.
std::vector<std::vector<Dot>> orientationsOf(const Plan& plan, const std::vector<Dot>& dots, Turning turning)
{
    const auto slot = [&](const Dot& dot) {
        return std::pair{std::lround(8 * dot.at.y / plan.pitch), std::lround(8 * dot.at.x / plan.pitch)};
    };
    std::vector<std::vector<Dot>> orientations;
    std::set<std::vector<std::pair<long, long>>> seen;
    for (int flip = 0; flip < (turning == Turning::RotateAndFlip ? 2 : 1); ++flip) {
        for (int angle = 0; angle < (turning == Turning::Fixed ? 1 : 360); angle += Tiling(plan).symmetry()) {
            std::vector<Dot> turned = dots;
            for (Dot& dot : turned) {
                const Point offset = dot.at - dots.front().at;
                dot.at = heading(angle + 90) * (flip ? -offset.x : offset.x) + heading(angle + 180) * offset.y;
            }
            std::ranges::sort(turned, {}, slot);
            const Point origin = turned.front().at;
            std::vector<std::pair<long, long>> key;
            for (Dot& dot : turned) {
                dot.at = dot.at - origin;
                key.push_back(slot(dot));
            }
            if (seen.insert(key).second)
                orientations.push_back(std::move(turned));
        }
    }
    return orientations;
}

} // namespace

Result<Polyform> makePolyform(const Terrain& terrain, const std::vector<std::string>& drawing, Turning turning)
{
    if (terrain.parts.shape == CellShape::Graph)
        return fail(Message("board", "A piece with a form needs a board of squares, hexagons or triangles."));
    const Result<std::vector<Dot>> dots = readDrawing(terrain.plan, drawing);
    if (!dots)
        return fail(dots.error());

    const Locator locator(terrain);
    Polyform form{static_cast<int>(dots->size())};
    std::vector<Site> covered;
    for (const std::vector<Dot>& orientation : orientationsOf(terrain.plan, *dots, turning)) {
        for (const SiteInfo& origin : terrain.parts.sites) {
            covered.clear();
            for (const Dot& dot : orientation) {
                const Site site = locator.at(origin.centre + dot.at);
                if (!site.exists() || terrain[site].kind != dot.kind)
                    break;
                covered.push_back(site);
            }
            if (covered.size() < orientation.size())
                continue;
            std::ranges::sort(covered);
            form.placedSites.insert(form.placedSites.end(), covered.begin(), covered.end());
        }
    }
    if (form.placedSites.empty())
        return fail(Message("board", "This form fits nowhere on the board."));
    for (const Site site : form.placement(0))
        form.outlines.push_back(terrain[site].outline);
    return form;
}

} // namespace tafla::board
