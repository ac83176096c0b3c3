// Editors of values that are no expressions: text, switches, choices, names, colours and pictures.
#pragma once

#include "gui/design/Editor.h"

namespace tafla::gui::design {

Editor* makePlainEditor(const Slot& slot);

} // namespace tafla::gui::design
