// The tools of the Board tab. Each is the panel of its own settings, and has a hand that works the canvas.
#pragma once

#include "gui/design/canvas/CanvasTool.h"
#include "gui/design/canvas/Workspace.h"

#include <QWidget>

class QBoxLayout;

namespace tafla::gui::design {

class BoardTool : public QWidget {
    Q_OBJECT

public:
    enum class Boards : std::uint8_t { All, Tiled, Graphs };

    struct Card {
        QString icon; ///< Its button is called `tool:` and this.
        QString title;
        Qt::Key key;
        QString help;
        Boards boards = Boards::All;
    };

    BoardTool(Workspace& workspace, Card card);

    const Card& card() const { return m_card; }
    bool suits(board::CellShape shape) const;

    virtual CanvasTool& hand() = 0;
    /// Follows the document. There is a board.
    virtual void refresh() {}
    /// Whether it made something at a point that an erasing stroke would now take away.
    virtual bool findsWorkAt(board::Point /*point*/) { return false; }

signals:
    /// What its hand paints over the board has changed.
    void looksChanged();

protected:
    Workspace& workspace() const { return m_workspace; }
    BoardSource boardSource() const;
    /// For its settings.
    QBoxLayout* column() const { return m_column; }

private:
    Workspace& m_workspace;
    Card m_card;
    QBoxLayout* m_column;
};

BoardTool* makeColourTool(Workspace& workspace);
BoardTool* makeTextTool(Workspace& workspace);
BoardTool* makePictureTool(Workspace& workspace);
BoardTool* makeHoleTool(Workspace& workspace);
BoardTool* makeRegionTool(Workspace& workspace);
BoardTool* makeTrackTool(Workspace& workspace);
BoardTool* makeWallTool(Workspace& workspace);
BoardTool* makeDivideTool(Workspace& workspace);
BoardTool* makePointTool(Workspace& workspace);
BoardTool* makeLineTool(Workspace& workspace);
/// It rubs out the work of the first of `above` that finds some; else paint; else that of the first of `below`.
BoardTool* makeEraser(Workspace& workspace, QList<BoardTool*> above, QList<BoardTool*> below);

/// From a point to the nearest point of a segment.
double distanceTo(board::Point point, const board::Segment& segment);

} // namespace tafla::gui::design
