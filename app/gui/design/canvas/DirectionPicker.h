// Sets a field of directions by clicks on a small diagram of the board's own cells.
#pragma once

#include "editor/Document.h"

#include <QWidget>

namespace tafla::gui::design {

class DirectionPicker final : public QWidget {
    Q_OBJECT

public:
    /// `path` is one value: a list's item, where the field takes many. It need not exist yet.
    DirectionPicker(editor::Document& document, editor::Path path);
};

} // namespace tafla::gui::design
