// The editor of an expression: a tree of menus, or a line to type in, or a board to click on.
#pragma once

#include "gui/design/Editor.h"

namespace tafla::gui::design {

Editor* makeExpressionEditor(const Slot& slot);

} // namespace tafla::gui::design
