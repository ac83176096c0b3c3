#include "publish/Wording.h"

#include "base/PieceName.h"
#include "base/Text.h"

#include <algorithm>
#include <map>

namespace tafla::publish {
namespace {

using board::Seat;

Item itemOf(const rules::Game& game, const Batch& batch)
{
    Message name = kindName(game, batch.front.kind);
    if (batch.back.exists() && batch.back.kind != batch.front.kind)
        name = Message("publish", "%1, with %2 on the back").with(name, kindName(game, batch.back.kind));
    else if (batch.back.exists())
        name = Message("publish", "%1, with one colour on each side").with(name);
    const int usual = batch.count - batch.spares;
    return {batch.front, batch.back,
            batch.spares == 0 ? Message("publish", "%1 × %2").with(usual, name)
            : usual == 0      ? Message("publish", "%1 × %2, spare").with(batch.spares, name)
                              : Message("publish", "%1 × %2, and %3 spare").with(usual, name, batch.spares)};
}

Message diceLine(const Equipment& equipment)
{
    std::vector<std::string> numbers;
    bool counting = true;
    for (const int face : equipment.faces) {
        numbers.push_back(std::to_string(face));
        counting = counting && face == std::ssize(numbers);
    }
    const Message faces =
        counting ? Message("publish", "1 to %1").with(numbers.size()) : Message::verbatim(base::joined(numbers));
    return equipment.dice == 1 ? Message("publish", "A die with the faces %1.").with(faces)
                               : Message("publish", "%1 dice with the faces %2.").with(equipment.dice, faces);
}

} // namespace

Message plainName(std::string name, bool capital)
{
    std::ranges::replace(name, '_', ' ');
    if (capital && !name.empty() && name[0] >= 'a' && name[0] <= 'z')
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return Message::fromGame(name);
}

Message seatName(const rules::Game& game, board::Seat seat)
{
    return Message::fromGame(game.appearance().seats[seat.index()].name);
}

Message listed(std::span<const Message> items)
{
    if (items.size() < 2)
        return items.empty() ? Message() : items.front();
    if (items.size() == 2)
        return Message("publish", "%1 and %2").with(items[0], items[1]);
    return Message("publish", "%1, %2").with(items.front(), listed(items.subspan(1)));
}

Message kindName(const rules::Game& game, int kind)
{
    const std::vector<board::PieceStyle>& kinds = game.appearance().pieces;
    return base::pieceName(kinds[kind].name, kinds, &board::PieceStyle::name);
}

std::vector<Message> factsOf(const rules::Game& game)
{
    const int seats = game.seatCount();
    return {seats == 1 ? Message("publish", "1 player") : Message("publish", "%1 players").with(seats),
            game.traits().chance ? Message("publish", "With luck") : Message("publish", "No luck")};
}

std::vector<Message> sundriesOf(const rules::Game& game, const Equipment& equipment)
{
    std::vector<Message> sundries;
    const std::optional<board::Grid>& grid = game.board().grid();
    sundries.push_back(grid ? Message("publish", "A board of %1 × %2.").with(grid->columns, grid->rows)
                            : Message("publish", "A board with %1 places.").with(game.board().cellCount()));
    if (equipment.dice > 0)
        sundries.push_back(diceLine(equipment));
    return sundries;
}

std::vector<Passage> pieceLists(const rules::Game& game, const Equipment& equipment)
{
    std::vector<Passage> passages;
    // Sets that differ only in their colour are shown once.
    std::map<Seat, std::vector<Batch>> sets;
    for (const Batch& batch : equipment.pieces)
        sets[batch.back.exists() && batch.back.owner != batch.front.owner ? Seat() : batch.front.owner].push_back(
            batch);
    const auto isAlike = [](const Batch& one, const Batch& other) {
        return one.front.kind == other.front.kind && one.count == other.count;
    };
    bool alike = game.seatCount() > 1 && sets[Seat(0)].size() > 2;
    for (int seat = 1; seat < game.seatCount(); ++seat)
        alike = alike && std::ranges::equal(sets[Seat(0)], sets[Seat(seat)], isAlike);
    for (const auto& [owner, batches] : sets) {
        if (batches.empty() || (alike && owner.number() > 1))
            continue;
        Passage& passage = passages.emplace_back();
        passage.heading = !owner.exists() ? Message("publish", "Shared pieces")
                          : alike         ? Message("publish", "For each player")
                                          : Message("publish", "For %1").with(seatName(game, owner));
        for (const Batch& batch : batches)
            passage.items.push_back(itemOf(game, batch));
    }
    return passages;
}

std::vector<Passage> optionList(const rules::Game& game, const rules::Value& file)
{
    std::vector<Passage> passages;
    for (const rules::Option& option : game.description().options) {
        const bool isSwitch = option.kind == rules::Option::Kind::Switch;
        const Message value = !isSwitch           ? Message::verbatim(option.text())
                              : option.value != 0 ? Message("publish", "yes")
                                                  : Message("publish", "no");
        Passage& passage = passages.emplace_back();
        passage.lead = Message("publish", "%1: %2").with(plainName(option.name, true), value);
        if (!option.help.empty())
            passage.sentences.push_back(Message::fromGame(option.help));
        const rules::Value& block = file["options"][option.name];
        if (!isSwitch && block["min"] && block["max"])
            passage.sentences.push_back(Message("publish", "From %1 to %2.").with(option.least, option.most));
    }
    return passages;
}

} // namespace tafla::publish
