#include "record/Record.h"

#include "base/Text.h"
#include "record/Games.h"
#include "record/Line.h"
#include "rules/Load.h"

#include <algorithm>

namespace tafla::record {

void Record::goTo(MoveTree::NodeId node)
{
    current = node;
    spent = {};
    outOfTime = {};
    forfeit.reset();
}

std::string_view Record::tag(std::string_view name) const
{
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? std::string_view() : found->value;
}

void Record::setTag(std::string_view name, std::string value)
{
    const auto found = std::ranges::find(tags, name, &Tag::name);
    if (value.empty())
        std::erase_if(tags, [&](const Tag& tag) { return tag.name == name; });
    else if (found == tags.end())
        tags.push_back({std::string(name), std::move(value)});
    else
        found->value = std::move(value);
}

Record newRecord(const rules::GamePtr& game, std::string position)
{
    const rules::Description& description = game->description();
    return {.header = {.game = description.id,
                       .rules = description.source,
                       .options = description.chosenOptions(),
                       .position = std::move(position),
                       .seats = std::vector(game->seatCount(), Occupant::screen())},
            .loaded = game};
}

rules::Outcome outcomeOf(const Record& record, const rules::Cursor& end)
{
    if (!record.outOfTime.exists())
        return end.outcome();
    return {true, rivalsOf(end.game(), record.outOfTime)};
}

Message endingOf(const Record& record, const rules::Cursor& end)
{
    if (!record.outOfTime.exists())
        return end.ending();
    const Message name = Message::fromGame(end.game().appearance().seats[record.outOfTime.index()].name);
    if (record.forfeit)
        return Message("record", "%1 has given up the game. %2").with(name, base::excerpt(*record.forfeit, 400));
    return Message("record", "%1 has run out of time.").with(name);
}

Result<rules::GamePtr> gameOf(const Record& record)
{
    if (record.loaded)
        return record.loaded;
    const Header& header = record.header;
    auto game = rules::loadGame({header.game, "rules", header.rules}, header.options);
    if (!game)
        return fail(
            Message("record", "The game in this match cannot be loaded. %1").with(game.error()).at(record.fileName, 1));
    return game;
}

Result<rules::Cursor> startOf(const Record& record)
{
    const auto game = gameOf(record);
    if (!game)
        return fail(game.error());
    auto cursor = rules::Cursor::open(*game, record.header.position);
    if (!cursor)
        return fail(cursor.error().at(record.fileName, record.positionLine));
    return cursor;
}

Result<rules::Cursor> replay(const Record& record)
{
    auto line = Line::open(record);
    if (!line)
        return fail(line.error());
    std::vector<MoveTree::NodeId> nodes = record.tree.inOrder();
    nodes.push_back(record.current);
    for (const MoveTree::NodeId node : nodes) {
        if (const Result<> reached = line->goTo(record, node); !reached)
            return fail(reached.error());
    }
    rules::Cursor cursor = line->cursor();
    // Anybody may resign at any time.
    const bool resigned = record.forfeit && record.outOfTime.index() < cursor.game().seatCount();
    if (record.outOfTime.exists() && !resigned && !cursor.actors().seats.contains(record.outOfTime))
        return fail(Message("record", "Seat %1 is said to have run out of time, but it was not to move.")
                        .with(record.outOfTime.number())
                        .at(record.fileName));
    return cursor;
}

} // namespace tafla::record
