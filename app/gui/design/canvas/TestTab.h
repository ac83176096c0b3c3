// Where any position is set up and played on from.
#pragma once

#include "editor/Document.h"

#include <QWidget>

namespace tafla::gui::design {

class TestTab final : public QWidget {
    Q_OBJECT

public:
    explicit TestTab(editor::Document& document);

    /// Shows the field at a path. False if it is not one of this tab's.
    bool reveal(const editor::Path& path);
};

} // namespace tafla::gui::design
