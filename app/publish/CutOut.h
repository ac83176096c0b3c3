// Single things to cut out: pieces, dice and cards.
#pragma once

#include "publish/Booklet.h"
#include "publish/Equipment.h"

namespace tafla::publish {

struct CutOut {
    enum class Making : std::uint8_t { Cut, Folded, Cube, Spinner, Chit };

    QSizeF size;     ///< In millimetres on paper.
    Drawing drawing; ///< From its own top left corner.
    int count = 1;
    Making making = Making::Cut;
};

/// As large as the pieces are on a board that is printed at `scale`.
CutOut pieceCutOut(const Illustrator& illustrator, const Batch& batch, double scale);
/// Cubes where the faces can be spread over six, else spinners, or chits to draw if there are many faces.
std::vector<CutOut> diceCutOuts(const Equipment& equipment);
CutOut cardCutOut(const Card& card);

} // namespace tafla::publish
