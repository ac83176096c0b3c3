// What is wrong on the table, and where.
#pragma once

#include "base/Message.h"
#include "board/Site.h"

namespace tafla::table {

struct Complaint {
    enum class Kind : std::uint8_t {
        TooMany,     ///< More new pieces than a move brings.
        WrongColour, ///< Another seat's piece than the one that is due.
        Illegal,     ///< Against a rule, as a floating disc is.
        Removed,     ///< A piece is gone that should have stayed.
        WrongPlace,  ///< The piece that was asked for went somewhere else.
        OutOfTurn,   ///< A move before its time.
        Ambiguous,   ///< Several legal moves look like this.
        Mismatch,    ///< None of the above.
    };

    Kind kind = Kind::Mismatch;
    Message reason;
    std::vector<board::Site> sites; ///< To be marked. Empty for a move that was entered by hand.

    bool operator==(const Complaint&) const = default;
};

} // namespace tafla::table
