// The rows of one block: those that it has or usually needs, with the rest behind a button.
#pragma once

#include "gui/design/BlockForm.h"
#include "gui/design/Editor.h"

namespace tafla::gui::design {

/// For a block that fills a form.
Editor* makeBlockEditor(editor::Document& document, const Path& path, std::string_view block,
                        const FieldChoice& fields = {});

/// For a block that is a value of another.
Editor* makeNestedBlockEditor(const Slot& slot);

} // namespace tafla::gui::design
