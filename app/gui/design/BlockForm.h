// The form for one block of a game file, generated from the table of blocks.
#pragma once

#include "editor/Document.h"

#include <QWidget>

namespace tafla::gui::design {

class Editor;

/// Which of a block's fields a form offers.
struct FieldChoice {
    std::vector<std::string> only; ///< Empty for all. These show from the start, in this order.
    std::vector<std::string> except;
};

/// It follows the document while it is visible, and does not scroll by itself. Each control's object name is its
/// path's text, such as `pieces.pawn.supply.0`.
class BlockForm final : public QWidget {
public:
    /// The block need not be in the file yet. With the empty path and the block `game`, it edits top-level fields.
    BlockForm(editor::Document& document, const editor::Path& path, std::string_view block,
              const FieldChoice& fields = {});

    /// Shows the field, scrolls to it and gives it the keyboard. False if it is not in this form.
    bool reveal(const editor::Path& field);

private:
    Editor* m_editor;
};

} // namespace tafla::gui::design
