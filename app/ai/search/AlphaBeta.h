// Chooses a move by alpha-beta search, deeper and deeper, on one thread or several.
#pragma once

#include "ai/Features.h"
#include "ai/Player.h"
#include "ai/search/Table.h"

namespace tafla::ai {

/// How much a search may depart from plain alpha-beta to a fixed depth.
enum class Licence : std::uint8_t {
    None,     ///< It finds just what minimax would.
    Extend,   ///< It follows captures and forced moves beyond its depth, and takes a repetition for a draw.
    Selective ///< It also spends less on moves that are unlikely to matter.
};

struct SearchPlan {
    const Features& features;
    const Weights& weights;
    double clearLead = 1;
    Licence licence = Licence::Selective;
    double blur = 0; ///< Each move at the root is misjudged by up to so many clear leads.
};

/// `request.seat` must be a seat that may move, and the time counts from `start`. The table must have been used with
/// this game and these weights only.
Answer searchAlphaBeta(const rules::Cursor& cursor, const Request& request, const SearchPlan& plan, Table& table,
                       base::Instant start);

} // namespace tafla::ai
