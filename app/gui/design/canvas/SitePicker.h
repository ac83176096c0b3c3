// Sets a field of sites by clicks on the board.
#pragma once

#include "editor/Document.h"

#include <QWidget>

namespace tafla::gui::design {

class SitePicker final : public QWidget {
    Q_OBJECT

public:
    /// `path` is one value: a list's item, where the field takes many. It need not exist yet.
    SitePicker(editor::Document& document, editor::Path path);
    /// Edits no field, but an expression of the caller's: sites, or else a track.
    SitePicker(editor::Document& document, std::string expression, bool track);

signals:
    void picked(const QString& expression);
};

} // namespace tafla::gui::design
