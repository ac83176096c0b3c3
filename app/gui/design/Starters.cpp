#include "gui/design/Starters.h"

#include "base/Text.h"
#include "gui/design/FieldWords.h"

#include <QString>

#include <cmath>
#include <map>

namespace tafla::gui::design {
namespace {

using editor::Path;
using rules::Field;
using rules::Value;

const std::vector<Starter>& allStarters()
{
    static const std::vector<Starter> table{
        {"move", Message("design", "Place a piece"), R"({ place = "$piece", to = "empty" })"},
        {"move", Message("design", "Drop a piece down a column"),
         R"~({ place = "$piece", to = "empty and (edge(down) or next_to(down, occupied))" })~"},
        {"move", Message("design", "Place and turn over what is trapped"),
         R"~({ place = "$piece", do = [{ change = "flanked(to, enemy, mine)", owner = "mine" }] })~"},
        {"move", Message("design", "Step"), R"({ move = "$piece", go = "side", to = "empty" })"},
        {"move", Message("design", "Step or capture"), R"({ move = "$piece", go = "around", to = "not mine" })"},
        {"move", Message("design", "Slide any distance"),
         R"({ move = "$piece", go = "side", distance = "any", to = "not mine" })"},
        {"move", Message("design", "Jump and capture"),
         R"({ move = "$piece", go = "straight", hop = "enemy", do = [{ remove = "over" }] })"},
        {"move", Message("design", "Jump and capture, again and again"),
         R"({ move = "$piece", go = "straight", hop = "enemy", do = [{ remove = "over" }], chain = {}, priority = 1 })"},
        {"move", Message("design", "Roll and move along a track"),
         R"~({ move = "holds(mine)", whose = "any", go = "route", distance = "roll", over = "all", to = "all",)~"
         R"( lands = "stack" })",
         "directions.route = '$route'\nturn.roll = { faces = 6 }\nturn.stuck = 'pass'\nboard.piles = true\n"
         "pieces.'$piece'.start = '$first'"},
        {"move", Message("design", "Take a piece off the board"), R"({ take = "enemy" })"},
        {"move", Message("design", "Pass"), "{ pass = true }"},
        {"move", Message("design", "Take over the first piece (swap rule)"),
         R"~({ pass = true, label = "swap", if = "played == 1 and count(enemy) == 1",)~"
         R"( do = [{ change = "enemy", owner = "mine" }] })"},

        {"ending", Message("design", "Get n in a row"), R"~({ when = "line(mine, 4)", result = "win" })~"},
        {"ending", Message("design", "Lose by making n in a row"), R"~({ when = "line(mine, 3)", result = "loss" })~"},
        {"ending", Message("design", "Reach the far side"), R"~({ when = "any(mine and rank(-1))", result = "win" })~"},
        {"ending", Message("design", "Capture everything"), R"~({ when = "none(enemy)", result = "win" })~"},
        {"ending", Message("design", "Join two sides"),
         R"~({ when = "connects(mine, rank(1), rank(-1))", result = "win" })~"},
        {"ending", Message("design", "Reach the end of the track"),
         R"~({ when = "any(holds(mine) and edge(route))", result = "win" })~", "directions.route = '$route'"},
        {"ending", Message("design", "Lose when you cannot move"),
         R"({ seat = "next", when = "stuck", result = "loss" })"},
        {"ending", Message("design", "Most pieces when the board is full"),
         R"~({ when = "none(empty and cells)", result = "score" })~", "score = 'count(mine)'"},
        {"ending", Message("design", "Draw when nothing happens"), R"({ when = "quiet >= 50", result = "draw" })"},

        {"trigger", Message("design", "Promote on the far side"),
         R"~({ when = "any(to and rank(-1))", do = [{ change = "to", into = "king" }] })~",
         "pieces.king = { picture = 'crowned' }"},
        {"trigger", Message("design", "Play again after a capture"),
         R"({ when = "captured > 0", do = [{ turn = "again" }] })"},
        {"trigger", Message("design", "Play again after a six"), R"({ when = "roll == 6", do = [{ turn = "again" }] })",
         "turn.roll = { faces = 6 }"},
        {"trigger", Message("design", "Capture between two of your pieces"),
         R"~({ do = [{ remove = "flanked(to, enemy, mine, side, 1)" }] })~"},
        {"trigger", Message("design", "Something happens on certain cells"),
         R"~({ when = "any(to and $first)", do = [{ turn = "again" }] })~"},

        {"effect", Message("design", "Remove what was jumped"), R"({ remove = "over" })"},
        {"effect", Message("design", "Add a piece where it began"), R"({ add = "$piece", at = "from" })"},
        {"effect", Message("design", "Change the piece into another"), R"({ change = "to", into = "$piece" })"},
        {"effect", Message("design", "Make neighbours yours"),
         R"~({ change = "enemy and next_to(side, to)", owner = "mine" })~"},
        {"effect", Message("design", "Carry the piece elsewhere"), R"({ carry = "to", to = "$first" })"},
        {"effect", Message("design", "Play again, or miss a turn"), R"({ turn = "again" })"},
        {"effect", Message("design", "Add to a counter"), R"({ set = "points", to = "points + 1" })",
         "counters.points = 0"},
        {"effect", Message("design", "Mark the cell"), R"({ mark = "visited", at = "to" })", "marks.visited = {}"},
        {"effect", Message("design", "Draw a card"), R"({ draw = "luck" })",
         "decks.luck = [{ name = 'Play again', do = [{ turn = 'again' }] }]"},

        {"law", Message("design", "Never leave a piece under attack"),
         R"~({ after = "none(mine and $piece and attacked)" })~"},
        {"law", Message("design", "Never repeat a position"), R"~({ after = "repeats(board) == 0" })~"},
        {"law", Message("design", "Keep the first move to the rim"),
         R"~({ after = "played > 1 or any(to and edge(side))" })~"},
        {"wall", {}, R"({ between = "$pair" })"},
        {"paint", {}, R"({ at = "dark", colour = "#c9b48f" })"},
    };
    return table;
}

/// Row by row from the bottom, turning at each end, as on a board for snakes and ladders.
std::vector<std::string> windingRoute(const rules::Game* game)
{
    if (!game)
        return {"a1"};
    const board::Board& board = game->board();
    std::map<long, std::map<double, std::string>, std::greater<>> rows;
    for (int i = 0; i < board.cellCount(); ++i) {
        const board::SiteInfo& cell = board[board::Site(i)];
        // The centres of a row of triangles zigzag, but their tops are level.
        double top = cell.centre.y;
        for (const board::Point& corner : cell.outline)
            top = std::min(top, corner.y);
        rows[std::lround(top * 8 / board.pitch())][cell.centre.x] = cell.name;
    }
    std::vector<std::string> route;
    bool backwards = false;
    for (const auto& [height, row] : rows) {
        for (const auto& [x, name] : row)
            route.push_back(name);
        if (std::exchange(backwards, !backwards))
            std::reverse(route.end() - std::ssize(row), route.end());
    }
    return route;
}

std::string firstPiece(const Value& file)
{
    const std::vector<Value>& pieces = file["pieces"].items;
    const auto owned = std::ranges::find_if(pieces, [](const Value& piece) { return !piece["neutral"].isOn(); });
    return owned != pieces.end() ? owned->key : pieces.empty() ? "stone" : pieces.front().key;
}

/// The blanks are filled after parsing, since a name may hold any sign.
void fillBlanks(Value& value, const std::map<QString, std::string>& blanks)
{
    for (std::string* text : {&value.key, &value.text}) {
        for (const auto& [blank, filling] : blanks)
            *text = QString::fromStdString(*text).replace(blank, QString::fromStdString(filling)).toStdString();
    }
    for (Value& item : value.items)
        fillBlanks(item, blanks);
}

void addWhatIsMissing(editor::Patch& patch, const Path& path, const Value& needed)
{
    if (!patch.at(path)) {
        patch.set(path, needed);
        return;
    }
    // The user's own dice or king stay as they are.
    if (needed.type != Value::Type::Table || (path.steps().size() > 1 && !needed["start"]))
        return;
    for (const Value& entry : needed.items)
        addWhatIsMissing(patch, path / entry.key, entry);
}

std::string stemFor(const Field& field)
{
    static const std::map<std::string_view, std::string> stems{
        {"options", "amount"}, {"regions", "zone"},    {"directions", "way"}, {"define", "term"},
        {"marks", "visited"},  {"counters", "points"}, {"decks", "luck"},     {"cells", "point"}};
    const auto found = stems.find(field.name);
    return found != stems.end() ? found->second : field.detail.empty() ? "name" : std::string(field.detail);
}

Value exampleSeat(const Value& file)
{
    const std::span<const Value> seats = file["seats"].each();
    for (const std::string name : {"Red", "Blue", "Green", "Yellow", "Purple", "Orange", "White", "Black"}) {
        if (std::ranges::none_of(seats, [&](const Value& seat) { return seat["name"].text == name; }))
            return editor::textValue(name);
    }
    return editor::textValue("Pink");
}

Value exampleBlock(std::string_view name, const Value& file)
{
    using editor::tableValue;
    if (name == "seat")
        return exampleSeat(file);
    if (name == "hop")
        return tableValue({{"over", editor::textValue("occupied")}});
    if (name == "score")
        return tableValue({{"points", editor::textValue("count(mine)")}});
    if (name == "dice")
        return tableValue({{"faces", editor::numberValue(6)}});
    if (name == "card")
        return tableValue({{"name", editor::textValue(Message("design", "Nothing happens").text())}});
    std::vector<std::pair<std::string, Value>> entries;
    bool hasMain = false;
    for (const Field& field : blockNamed(name).fields) {
        if ((field.flags & Field::Required) || ((field.flags & Field::Main) && !std::exchange(hasMain, true)))
            entries.emplace_back(field.name, exampleFor(field, file));
    }
    return tableValue(std::move(entries));
}

} // namespace

std::vector<Starter> startersFor(const Field& field)
{
    std::vector<Starter> starters;
    if (field.type == Field::Type::Block) {
        std::ranges::copy_if(allStarters(), std::back_inserter(starters),
                             [&](const Starter& starter) { return starter.block == field.detail; });
    }
    if (starters.empty())
        starters.emplace_back();
    return starters;
}

Path addStarter(editor::Patch& patch, const Path& path, const Field& field, const Starter& starter,
                const rules::Game* game)
{
    Value value = exampleFor(field, patch.file());
    if (!starter.value.empty()) {
        const std::vector<std::string> route = windingRoute(game);
        Value parts = rules::readSpec("starter = " + std::string(starter.value) + '\n' + std::string(starter.needs));
        fillBlanks(parts, {{"$piece", firstPiece(patch.file())},
                           {"$route", "track(" + base::joined(route, " ") + ')'},
                           {"$pair", route.front() + ' ' + route[route.size() > 1 ? 1 : 0]},
                           {"$first", "sites(" + route.front() + ')'}});
        value = parts.items.front();
        const bool addsRoute = parts["directions"]["route"] && !patch.at(Path("directions") / "route");
        for (const Value& needed : std::span(parts.items).subspan(1))
            addWhatIsMissing(patch, Path(needed.key), needed);
        // Players have to see where the track goes.
        if (addsRoute)
            patch.append(Path("paint"), rules::readSpec("along = 'route'\ncolour = '#7fa7e0'"));
    }
    const auto* key = std::get_if<std::string>(&path.steps().back());
    const bool isEntry = editor::fieldAt(path.parent()) == &field;
    if ((field.flags & Field::Named) && key && !isEntry) {
        Path entry = path / freshName(patch.file(), path, stemFor(field));
        if (field.name == "cells")
            value = editor::listValue({editor::numberValue(0), editor::numberValue(-1)});
        patch.set(entry, value);
        return entry;
    }
    if (!(field.flags & Field::Many)) {
        patch.set(path, value);
        return path;
    }
    const std::size_t place = patch.at(path).each().size();
    patch.append(path, value);
    return path / place;
}

Value exampleFor(const Field& field, const Value& file)
{
    using enum Field::Type;
    switch (field.type) {
    case Block: return exampleBlock(field.detail, file);
    case Switch: return editor::switchValue(true);
    case Choice: return editor::textValue(std::string(base::split(field.detail, "|").front()));
    case Colour: return editor::textValue("grey");
    case Picture: return editor::textValue("pawn");
    case Number:
    case Range: return editor::numberValue(1);
    case Test: return editor::textValue("any(mine)");
    case Directions: return editor::textValue("side");
    case Expression: return field.name == "default" ? editor::numberValue(1) : editor::textValue("mine");
    case Sites:
        if (field.name == "move")
            return editor::textValue(firstPiece(file));
        if (field.name == "remove" || field.name == "change" || field.name == "carry")
            return editor::textValue("to");
        return editor::textValue(field.name == "take" || field.name == "sow" ? "occupied" : "rank(1)");
    case Name: {
        const std::vector<std::string> names = namesFor(field, file);
        return editor::textValue(names.empty() ? "" : names.front());
    }
    default: return editor::textValue("");
    }
}

std::vector<std::string> namesFor(const Field& field, const Value& file)
{
    if (field.name == "facing")
        return {"up", "right", "down", "left", "up_right", "down_right", "down_left", "up_left"};
    std::vector<std::string> names;
    if (field.name == "play") {
        for (const Value& move : file["moves"].each()) {
            if (move["name"] && std::ranges::count(names, move["name"].text) == 0)
                names.push_back(move["name"].text);
        }
        return names;
    }
    const bool isPiece = field.name == "place" || field.name == "add" || field.name == "into";
    const char* table = isPiece                ? "pieces"
                        : field.name == "set"  ? "counters"
                        : field.name == "draw" ? "decks"
                                               : "marks";
    std::ranges::transform(file[table].items, std::back_inserter(names), &Value::key);
    if (field.name == "place")
        names.emplace_back("supply");
    return names;
}

std::string freshName(const Value& file, const Path& table, const std::string& stem)
{
    const auto isTaken = [&](const std::string& name) {
        return editor::valueAt(file, table / name)
               || std::ranges::any_of(blockNamed("game").fields, [&](const Field& field) {
                      return (field.flags & Field::Named) && file[field.name][name];
                  });
    };
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + std::to_string(number);
    return name;
}

} // namespace tafla::gui::design
