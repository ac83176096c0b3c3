// The stages that turn a checked game file into a Program, each in a file of its own.
#pragma once

#include "base/Text.h"
#include "rules/Game.h"
#include "rules/program/Binder.h"

namespace tafla::rules {

/// What the stages work on. A stage notes a mistake in `problems` where it can go on, and throws a Fault otherwise.
struct Workbench {
    const Value& file;
    Program& program;
    Binder& binder;
    Problems& problems;
};

/// The file's options, with the values that a player chose.
std::vector<Option> chooseOptions(const Value& file, const Options& chosen);
/// As chooseOptions, and gives the expressions their names.
std::vector<Option> readOptions(Workbench& bench, const Options& chosen);
void readSeats(Workbench& bench);
/// Regions, directions and definitions.
void declareNames(Workbench& bench);
void readBoard(Workbench& bench);
/// Pieces, marks, counters, dice and the order of play: all that expressions can name.
void readEquipment(Workbench& bench);
void readStart(Workbench& bench);
void readMoves(Workbench& bench);
/// Laws, triggers, decks, endings, the score and the notation.
void readConsequences(Workbench& bench);
/// The position that replaces the start, if there is one, and those that have names.
std::vector<NamedPosition> readPositions(Workbench& bench);
board::Appearance readAppearance(Workbench& bench);

/// Effects that may choose or draw belong to a move or trigger; a card's may not.
std::vector<Effect> readEffects(Workbench& bench, const Value& list, Viewpoint viewpoint, unsigned allowed,
                                bool onCard = false);

inline void checkEntryCount(const Value& where, std::size_t count, std::size_t most)
{
    if (count > most)
        where.refuse(
            Message("rules", "\"%1\" has more than the limit of %2 entries.").with(base::excerpt(where.key), most));
}

/// Value::each, or a Fault if there are too many.
inline std::span<const Value> limitedList(const Value& list, std::size_t most)
{
    checkEntryCount(list, list.each().size(), most);
    return list.each();
}

/// For a field that puts several pieces on a site.
inline void requirePiles(const Program& program, const Value& field)
{
    if (!program.piles)
        field.refuse(Message("rules", "Several pieces on a site need this under [board]: piles = true"));
}

/// A sentence of the game's own, or none.
inline Message sentenceOf(const Value& value)
{
    return value ? Message::fromGame(value.text) : Message();
}

/// The place of a checked choice among its alternatives, which are in the order of an enumeration.
template <typename Enum>
Enum choiceOf(const Value& value, std::initializer_list<std::string_view> alternatives, Enum usual = {})
{
    return value ? static_cast<Enum>(std::ranges::find(alternatives, value.text) - alternatives.begin()) : usual;
}

/// The value, or a Fault at a value's line.
template <typename T>
T orRefuse(const Value& where, Result<T> result)
{
    if (!result)
        where.refuse(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace tafla::rules
