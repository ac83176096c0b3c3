// Notes as SGF's properties hold them. What those cannot say goes into a property of Tafla's own.
#pragma once

#include "record/sgf/Dialect.h"
#include "record/sgf/Syntax.h"

namespace tafla::record::sgf {

struct Annotations {
    Notes notes;
    int analysisLine = 0; ///< As for Builder::creditAnalysis.
};

/// From the properties that neither move nor set up. `colour` is the property of the node's move, if it has one.
Annotations readAnnotations(const Syntax& syntax, std::span<const Syntax::Field* const> fields, const Points& points,
                            std::string_view colour);
std::string writeAnnotations(const Notes& notes, int analysisLine, const Points& points, std::string_view colour);

} // namespace tafla::record::sgf
