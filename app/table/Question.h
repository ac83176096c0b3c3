// What the table asks a person rather than guess.
#pragma once

#include "base/Message.h"
#include "rules/Move.h"

#include <string>
#include <vector>

namespace tafla::table {

/// When a move that the table is sure of counts.
enum class Acceptance : std::uint8_t { Automatic, Confirmed };

/// One account of what has happened on the table.
struct Answer {
    int undone = 0;                 ///< Plies that are taken back first.
    std::vector<rules::Move> moves; ///< Then played in this order, rolls included.
    std::string text;               ///< For a button.

    bool operator==(const Answer&) const = default;
};

/// Nobody has to answer: putting the pieces right, or entering a move by hand, does as well.
struct Question {
    enum class Kind : std::uint8_t {
        Confirm,    ///< The move is clear, and waits for the confirm button.
        Which,      ///< The move is doubtful, or several look alike.
        Roll,       ///< A real die is due. Its roll may also be left to be inferred from the move.
        TakeBack,   ///< The pieces stand as they did before the last move.
        Correction, ///< Play went on without a choice of piece being answered. The first answer keeps the record.
    };

    Kind kind = Kind::Which;
    Message text;
    std::vector<Answer> answers; ///< The likeliest first.
    /// The answers differ only in a choice of piece, and the first counts if play goes on.
    bool hasDefault = false;

    bool operator==(const Question&) const = default;
};

} // namespace tafla::table
