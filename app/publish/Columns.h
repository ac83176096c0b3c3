// Pours strips into pages of two columns, under a masthead.
#pragma once

#include "publish/Booklet.h"
#include "publish/Diagram.h"

#include <QColor>
#include <QStringList>

#include <span>

namespace tafla::publish {

/// A slice across a column, drawn from its own top left corner.
struct Strip {
    double height = 0;
    Drawing drawing;
    double spaceAbove = 0; ///< Dropped at the top of a column.
    bool keepsWithNext = false;
};

struct Masthead {
    QString title;
    QStringList facts;
    QString lead;
    Diagram cover;
};

/// The board's own hue, dark enough for headings.
QColor accentOf(const board::Appearance& appearance);
/// In millimetres.
double columnWidth(Paper paper);

/// Adds the pages to a booklet that has none.
Booklet inColumns(Booklet booklet, const Masthead& head, std::span<const Strip> strips);

} // namespace tafla::publish
