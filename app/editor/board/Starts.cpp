#include "editor/board/Starts.h"

#include "board/Tiling.h"
#include "editor/Values.h"
#include "editor/board/SiteText.h"

#include <algorithm>

namespace tafla::editor {

using board::Point;
using board::Site;
using board::SiteSet;

namespace {

/// By seat: what a seat's sites are to each.
std::vector<SiteSet> imagesOf(const Survey& survey, int seat, const SiteSet& sites, Spread spread)
{
    std::vector<SiteSet> images(survey.seatCount(), spread == Spread::Shared ? sites : SiteSet());
    images[seat] = sites;
    if (spread == Spread::Shared || spread == Spread::None)
        return images;
    const board::Terrain& whole = survey.whole().terrain();
    Point middle;
    for (const board::SiteInfo& cell : whole.parts.sites)
        middle = middle + cell.centre * (1.0 / whole.siteCount());
    const auto along = [](Point offset, int angle) {
        return offset.x * board::heading(angle).x + offset.y * board::heading(angle).y;
    };
    for (int other = 0; other < survey.seatCount(); ++other) {
        const int from = survey.facing(seat);
        const int to = survey.facing(other);
        const int hand = spread == Spread::Mirrored && std::abs(to - from) == 180 ? -90 : 90;
        for (const Site site : other == seat ? SiteSet() : sites) {
            const Point offset = survey.terrain()[site].centre - middle;
            const Point turned = middle + board::heading(to) * along(offset, from)
                                 + board::heading(to + hand) * along(offset, from + 90);
            // A little aside, since on staggered rows the image may fall on the line between two cells.
            const Site image = survey.board().siteAt(turned + board::heading(to + 90) * (survey.plan().pitch / 100));
            if (image.exists() && survey.terrain()[image].kind == survey.terrain()[site].kind)
                images[other].insert(image);
        }
    }
    return images;
}

/// A list of counts goes through the sites in reading order, so it has to follow them.
void keepCounts(Patch& patch, const Path& path, const SiteSet& before, const SiteSet& after)
{
    const std::vector<Value> counts = patch.at(path).items;
    if (counts.size() < 2 || after.empty())
        return;
    Value kept = listValue();
    std::size_t nth = 0;
    for (const Site site : before | after) {
        const Value count = before.contains(site) ? counts[std::min(nth++, counts.size() - 1)] : numberValue(1);
        if (after.contains(site))
            kept.items.push_back(count);
    }
    patch.set(path, kept);
}

/// Takes `taken` from all seats, and then gives each its own sites.
void changeStart(Patch& patch, const Survey& survey, const std::string& piece, const SiteSet& taken,
                 const std::vector<SiteSet>& given)
{
    const Path path = Path("pieces") / piece;
    const Result<std::vector<SiteSet>> before = survey.sitesBySeat(patch.at(path / "start"));
    if (!before)
        return given.empty() ? void() : patch.refuse(before.error());
    std::vector<SiteSet> after = *before;
    SiteSet all;
    for (std::size_t seat = 0; seat < after.size(); ++seat) {
        after[seat] -= taken;
        after[seat] |= given.empty() ? SiteSet() : given[seat];
        all |= after[seat];
    }
    if (after == *before)
        return;
    if (patch.at(path / "neutral").isOn())
        std::ranges::fill(after, all);
    keepCounts(patch, path / "count", before->front(), after.front());
    if (all.empty())
        patch.remove(path / "start");
    else
        setSitesBySeat(patch, survey, path / "start", after);
}

SiteSet together(const std::vector<SiteSet>& sets)
{
    SiteSet all;
    for (const SiteSet& set : sets)
        all |= set;
    return all;
}

std::vector<std::string> pieceNames(const Value& file)
{
    std::vector<std::string> names;
    std::ranges::transform(file["pieces"].items, std::back_inserter(names), &Value::key);
    return names;
}

} // namespace

Spread usualSpread(const Value& file, const Survey& survey)
{
    for (const Spread spread : {Spread::Turned, Spread::Mirrored, Spread::Shared}) {
        if (std::ranges::all_of(file["pieces"].items, [&](const Value& piece) {
                const Result<std::vector<SiteSet>> sites = survey.sitesBySeat(piece["start"]);
                return !sites || piece["neutral"].isOn() || imagesOf(survey, 0, sites->front(), spread) == *sites;
            }))
            return spread;
    }
    return Spread::None;
}

void addToStart(Patch& patch, const Survey& survey, const std::string& piece, board::Seat seat, const SiteSet& sites,
                Spread spread)
{
    std::vector<SiteSet> images = imagesOf(survey, seat.index(), sites, spread);
    if (patch.at(Path("board") / "piles").isOn())
        return changeStart(patch, survey, piece, {}, images);
    if (spread == Spread::Shared && survey.seatCount() > 1 && !patch.at(Path("pieces") / piece / "neutral").isOn())
        return patch.refuse(Message("editor", "Pieces can start on the same cell only if the board allows piles."));
    SiteSet taken = sites;
    for (int other = 0; other < survey.seatCount(); ++other) {
        if (other != seat.index())
            taken |= images[other] -= taken;
    }
    for (const std::string& name : pieceNames(patch.file()))
        changeStart(patch, survey, name, taken, name == piece ? images : std::vector<SiteSet>());
}

void removeFromStart(Patch& patch, const Survey& survey, const std::string& piece, board::Seat seat,
                     const SiteSet& sites, Spread spread)
{
    const SiteSet taken = together(imagesOf(survey, seat.index(), sites, spread));
    for (const std::string& name : piece.empty() ? pieceNames(patch.file()) : std::vector{piece})
        changeStart(patch, survey, name, taken, {});
}

} // namespace tafla::editor
