#include "editor/board/Tracks.h"

#include "base/Text.h"
#include "editor/Values.h"
#include "editor/board/SiteText.h"

#include <algorithm>

namespace tafla::editor {

using board::Site;

namespace {

Value carryingTrigger(const std::string& name)
{
    const Value effect =
        tableValue({{"carry", textValue("to")}, {"to", textValue("reach(to, " + name + ", nowhere)")}});
    return tableValue({{"do", listValue({effect})}});
}

std::optional<Path> carrierOf(const Value& file, const std::string& name)
{
    const std::span<const Value> triggers = file["triggers"].each();
    const auto found =
        std::ranges::find_if(triggers, [&](const Value& trigger) { return sameValue(trigger, carryingTrigger(name)); });
    return found == triggers.end() ? std::nullopt : std::optional(Path("triggers") / (found - triggers.begin()));
}

} // namespace

std::vector<std::string> trackNames(const Value& file)
{
    const auto isTrack = [](const Value& value) {
        const std::string_view text = base::trimmed(value.text);
        return text.starts_with("track(") && text.find(')') == text.size() - 1;
    };
    std::vector<std::string> names;
    for (const Value& entry : file["directions"].items) {
        if (std::ranges::all_of(entry.each(), isTrack))
            names.push_back(entry.key);
    }
    return names;
}

Result<Track> readTrack(const Survey& survey, std::string_view expression, int seat)
{
    const Result<std::vector<int>> ways = survey.ways(expression.empty() ? "track()" : expression, seat);
    if (!ways)
        return fail(ways.error());
    return ways->empty() ? Track(survey.terrain().siteCount()) : survey.terrain().ways[ways->front()].next;
}

std::string trackText(const board::Terrain& terrain, const Track& track)
{
    board::SiteSet left;
    board::SiteSet reached;
    for (int index = 0; index < std::ssize(track); ++index) {
        left.insert(track[index].exists() ? Site(index) : Site());
        reached.insert(track[index]);
    }
    std::vector<std::string> stretches;
    while (!left.empty()) {
        // Rings, which have no beginning, come last.
        std::vector<Site> stretch{(left - reached).empty() ? left.first() : (left - reached).first()};
        while (left.contains(stretch.back())) {
            left.erase(stretch.back());
            stretch.push_back(track[stretch.back().index()]);
        }
        stretches.push_back(stretchText(terrain, stretch));
    }
    return "track(" + base::joined(stretches) + ")";
}

Track windingTrack(const board::Terrain& terrain)
{
    std::vector<Site> cells;
    for (const Site cell : terrain.sitesOf(board::SiteKind::Cell))
        cells.push_back(cell);
    std::ranges::stable_sort(cells, {}, [&](Site cell) {
        const auto [column, row] = terrain.coordinates[cell.index()];
        return terrain.plan.naming.numbered ? std::pair{std::atoi(terrain[cell].name.c_str()), 0}
                                            : std::pair{row, row % 2 == 1 ? column : -column};
    });
    Track track(terrain.siteCount());
    for (std::size_t index = 1; index < cells.size(); ++index)
        track[cells[index - 1].index()] = cells[index];
    return track;
}

void changeTrack(Patch& patch, const Survey& survey, const std::string& name, board::Seat seat,
                 const std::function<void(Track&)>& change)
{
    const Path path = Path("directions") / name;
    std::vector<std::string> texts;
    for (int index = 0; index < survey.seatCount(); ++index) {
        texts.push_back(forSeat(patch.at(path), index).textOr("track()"));
        const Result<Track> before = readTrack(survey, texts.back(), index);
        if (!before)
            return patch.refuse(Message("editor", "Put \"%1\" right first. %2").with(name, before.error()));
        Track track = *before;
        if (!seat.exists() || seat.index() == index)
            change(track);
        if (track != *before)
            texts.back() = trackText(survey.terrain(), track);
    }
    patch.set(path, oneOrEach(texts));
}

std::optional<Path> drawingOf(const Value& file, const std::string& name)
{
    const std::span<const Value> paints = file["paint"].each();
    const auto found =
        std::ranges::find(paints, name, [](const Value& paint) { return base::trimmed(paint["along"].text); });
    return found == paints.end() ? std::nullopt : std::optional(Path("paint") / (found - paints.begin()));
}

void drawTrack(Patch& patch, const std::string& name, const std::string& as, const std::string& colour)
{
    const std::optional<Path> drawing = drawingOf(patch.file(), name);
    if (as.empty())
        return drawing ? patch.remove(*drawing) : void();
    const Path path = drawing.value_or(Path("paint") / patch.at(Path("paint")).each().size());
    if (!drawing)
        patch.append(Path("paint"), tableValue({{"along", textValue(name)}}));
    patch.set(path / "as", textValue(as));
    if (!colour.empty())
        patch.set(path / "colour", textValue(colour));
}

bool carriesPieces(const Value& file, const std::string& name)
{
    return carrierOf(file, name).has_value();
}

void setCarrying(Patch& patch, const std::string& name, bool carries)
{
    const std::optional<Path> carrier = carrierOf(patch.file(), name);
    if (carries && !carrier)
        patch.append(Path("triggers"), carryingTrigger(name));
    else if (!carries && carrier)
        patch.remove(*carrier);
}

void removeTrack(Patch& patch, const std::string& name)
{
    drawTrack(patch, name, {}, {});
    setCarrying(patch, name, false);
    patch.remove(Path("directions") / name);
}

} // namespace tafla::editor
