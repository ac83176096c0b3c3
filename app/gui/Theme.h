// The program's colours and icons, in light and dark.
#pragma once

#include <QColor>
#include <QIcon>

namespace tafla::gui {

enum class Shade : std::uint8_t { Light, Dark };

/// Restyles every window. Widgets choose their look by the `role` property: see Parts.h.
void applyTheme(Shade shade);
Shade currentShade();

enum class Ink : std::uint8_t { Text, Muted, Accent, OnAccent, Good, Bad };

QColor colourOf(Ink ink);
/// One of resources/icons. It is sharp at every size, and follows the theme.
QIcon themedIcon(const QString& name, Ink ink = Ink::Text);

} // namespace tafla::gui
