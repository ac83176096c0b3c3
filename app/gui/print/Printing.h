// How any page opens the dialog that prints a game. Link tafla::print.
#pragma once

#include "rules/Cursor.h"

class QWidget;

namespace tafla::gui {

/// Opens it without waiting: rule book, print-and-play kit, worksheet and diagram, each with a preview.
/// Diagrams and worksheets begin from `position`, which is `rules::Cursor(game)` for the game's start.
void showPrintDialog(QWidget* parent, const rules::Cursor& position);

} // namespace tafla::gui
