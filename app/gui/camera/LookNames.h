// How the wizard names and pictures looks and colours.
#pragma once

#include "table/Table.h"

#include <QIcon>

namespace tafla::gui {

QString lookName(const table::Table& table, device::Look look);
QIcon lookIcon(const table::Table& table, device::Look look);

/// As `214, 48, 49`.
QString rgbText(board::Colour colour);
/// From three numbers up to 255, or as a game file writes a colour.
std::optional<board::Colour> parseRgb(const QString& text);
/// A small patch of the colour.
QIcon swatchIcon(board::Colour colour);

} // namespace tafla::gui
