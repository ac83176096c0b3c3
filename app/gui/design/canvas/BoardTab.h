// Where the board is shaped and painted.
#pragma once

#include "editor/Document.h"

#include <QWidget>

namespace tafla::gui::design {

class BoardTab final : public QWidget {
    Q_OBJECT

public:
    explicit BoardTab(editor::Document& document);

    /// Shows the field at a path. False if it is not one of this tab's.
    bool reveal(const editor::Path& path);
};

} // namespace tafla::gui::design
