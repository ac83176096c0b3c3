// Where the board is shaped and painted.
#pragma once

#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QButtonGroup;
class QPushButton;

namespace tafla::gui {
class Notice;
}

namespace tafla::gui::design {

class BlockForm;
class BoardCanvas;
class BoardTool;
class ShapeCard;

class BoardTab final : public QWidget {
    Q_OBJECT

public:
    explicit BoardTab(editor::Document& document);

    /// Shows the field at a path. False if it is not one of the board's.
    bool reveal(const editor::Path& path);

private:
    QWidget* makeToolBar();
    QWidget* makeDrawingPage();
    void refresh();
    void takeTool();
    void listMisfits();

    Workspace m_workspace;
    BoardCanvas* m_canvas;
    ShapeCard* m_shape;
    BlockForm* m_form;
    Notice* m_misfits;
    QPushButton* m_dropMisfits;
    QButtonGroup* m_pages = nullptr;
    QButtonGroup* m_toolButtons;
    QList<BoardTool*> m_tools;
    /// The board before it was reshaped, for as long as something does not fit the new one.
    std::shared_ptr<const editor::Survey> m_earlier;
    std::vector<editor::Finding> m_earlierFindings;
};

} // namespace tafla::gui::design
