// The print-and-play kit: a board with camera markers, everything to cut out, and the rules.
#pragma once

#include "publish/Booklet.h"
#include "publish/RuleBook.h"

namespace tafla::publish {

struct KitOptions {
    Paper paper = Paper::A4;
    /// The board fills page 1, and the pieces are scaled with it. Otherwise all is at true scale, on as many sheets
    /// as that takes.
    bool fit = false;
    bool withRules = true;
    int copies = 1;
};

struct Kit {
    Booklet booklet;
    double scale = 1; ///< Printed millimetres for each of the game's.
    int boardSheets = 1;
};

Result<Kit> makeKit(const RuleBook& book, const KitOptions& options);
/// How large the board comes out, and on how many sheets.
Message summaryOf(const Kit& kit);

} // namespace tafla::publish
