// Where pieces get their looks, their starting places and their moves.
#pragma once

#include "editor/Document.h"

#include <QWidget>

namespace tafla::gui::design {

class PiecesTab final : public QWidget {
    Q_OBJECT

public:
    explicit PiecesTab(editor::Document& document);

    /// Shows the field at a path. False if it is not one of this tab's.
    bool reveal(const editor::Path& path);
};

} // namespace tafla::gui::design
