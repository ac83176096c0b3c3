// Sets a field of sites by clicks on the board.
#pragma once

#include "gui/design/canvas/CanvasTool.h"
#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QCheckBox;

namespace tafla::gui::design {

class BoardCanvas;

/// What the expression says of pieces stays, so that `empty` becomes `empty and row(1)`.
class SitePicker final : public QWidget {
    Q_OBJECT

public:
    /// `path` is one value: a list's item, where the field takes many. It need not exist yet.
    SitePicker(editor::Document& document, editor::Path path);
    /// Edits no field, but a `sites(…)` or `track(…)` of the caller's.
    SitePicker(editor::Document& document, std::string expression, bool track);

    QSize sizeHint() const override;

signals:
    void picked(const QString& expression);

private:
    SitePicker(editor::Document& document, editor::Path path, std::string expression, bool track);

    bool picksHoles() const;
    const editor::Survey& survey() const;
    std::shared_ptr<const board::Board> board() const;
    int seat() const;
    /// The part of the expression that never changes, or the other parts.
    std::string part(bool fixed) const;
    board::SiteSet chosen() const;
    void choose(const board::SiteSet& sites);
    void changeTrack(const std::function<void(std::vector<board::Site>&)>& change);
    void store(const std::string& expression);
    void refresh();

    Workspace m_workspace;
    editor::Path m_path;
    std::string m_expression;
    BoardCanvas* m_canvas;
    QCheckBox* m_fromOwnSide;
    std::unique_ptr<CanvasTool> m_tool;
};

} // namespace tafla::gui::design
