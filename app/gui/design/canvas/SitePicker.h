// Sets a field of sites by clicks on the board.
#pragma once

#include "editor/Document.h"

#include <QWidget>

namespace tafla::gui {

class SitePicker final : public QWidget {
    Q_OBJECT

public:
    /// `path` is one value: a list's item, where the field takes many. It need not exist yet.
    SitePicker(editor::Document& document, editor::Path path);
};

} // namespace tafla::gui
