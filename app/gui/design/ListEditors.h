// Editors of several values: a list, or a table of names.
#pragma once

#include "gui/design/Editor.h"

namespace tafla::gui::design {

Editor* makeListEditor(const Slot& slot);
Editor* makeNamedEditor(const Slot& slot);

/// For the name of an entry in a table of names. `renamed` gets the entry's new path.
Editor* makeKeyEditor(editor::Document& document, const Path& entry, std::function<void(const Path&)> renamed = {});

} // namespace tafla::gui::design
