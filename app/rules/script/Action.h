// What a script has declared that can be done, and how an action with its arguments fits into a Move.
#pragma once

#include "rules/Scripted.h"

namespace tafla::rules::script {

/// A function of the script, as Lua's registry keeps it.
struct Function {
    int reference = 0;
    int line = 0;

    explicit operator bool() const { return reference != 0; }
};

/// An argument is a number below `range`: its place among `values`, or for cards their counts as digits.
struct Parameter {
    enum class Kind : std::uint8_t { Site, Seat, Piece, Number, Cards };

    Kind kind = Kind::Number;
    Message question;
    std::vector<int> values; ///< Indices of sites or kinds of piece. Empty for a seat or a number.
    int least = 0;           ///< A seat or number is this much more than its argument.
    int most = 0;            ///< Of each kind of card.
    bool held = false;
    Function total;
    std::uint64_t range = 0;
    std::uint64_t stride = 1; ///< The product of the ranges that follow.

    std::uint64_t in(std::uint64_t arguments) const { return arguments / stride % range; }
    int valueOf(std::uint64_t argument) const
    {
        return values.empty() ? least + static_cast<int>(argument) : values[argument];
    }
    std::optional<std::uint64_t> argumentFor(std::int64_t value) const;
    /// Every kind, also those with none.
    std::vector<Cards> cardsOf(std::uint64_t argument) const;
    /// None if a kind is foreign, or a count out of bounds.
    std::optional<std::uint64_t> argumentFor(std::span<const Cards> cards) const;
};

struct Action {
    std::string name;
    int line = 0;
    Message label;
    Message help;
    std::vector<Cards> cost;
    std::vector<Parameter> takes;
    std::uint64_t range = 1; ///< Of all its arguments together.
    bool chance = false;
    bool listed = true;
    bool outOfTurn = false;
    Function may;
    Function check;
    Function choices;
    Function play;
    Function seenBy;
    Function weight;

    bool isForm() const { return !takes.empty() && takes.front().kind == Parameter::Kind::Cards; }
};

/// A Move, taken apart.
struct Deed {
    static constexpr int argumentBits = 53;
    static constexpr int seatBits = 4;
    /// The action of a host's correction, whose arguments are a leaf's number and its new value.
    static constexpr int correction = 127;

    int action = 0;
    board::Seat seat; ///< For chance, whose turn it is.
    std::uint64_t arguments = 0;

    static Deed of(Move move)
    {
        const std::uint64_t head = move.bits() >> argumentBits;
        return {static_cast<int>(head >> seatBits), board::Seat::fromNumber(static_cast<int>(head % (1 << seatBits))),
                move.bits() % (std::uint64_t{1} << argumentBits)};
    }
    Move move() const
    {
        return Move(static_cast<std::uint64_t>(action << seatBits | seat.number()) << argumentBits | arguments);
    }
};

/// Arguments as a move's text has them, each behind a slash.
std::string argumentsText(const Game& game, const Action& action, std::uint64_t arguments);
Result<std::uint64_t> readArguments(const Game& game, const Action& action, std::span<const std::string_view> words);
std::vector<board::Click> argumentClicks(const Game& game, const Action& action, const Deed& deed);

/// `2wood+1ore`, or `none`.
std::string cardsText(const board::Appearance& appearance, std::span<const Cards> cards);
/// `2 wood, 1 ore`, or `nothing`.
Message cardsInWords(const board::Appearance& appearance, std::span<const Cards> cards);
/// -1 if there is none.
int kindNamed(const board::Appearance& appearance, std::string_view name);

} // namespace tafla::rules::script
