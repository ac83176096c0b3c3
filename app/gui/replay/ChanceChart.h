// Each side's winning chances through the game, as bands that add up to the whole. A click goes to that move.
#pragma once

#include "gui/replay/Document.h"

#include <QPointer>
#include <QWidget>

class QCPItemStraightLine;

namespace tafla::gui {
class Plot;
}

namespace tafla::gui::replay {

/// It hides while no move has chances.
class ChanceChart final : public QWidget {
    Q_OBJECT

public:
    ChanceChart();

    void setDocument(Document* document);
    /// An analysis under way, in place of the document's. Empty once it has ended.
    void setUnfinished(study::Analysis analysis);
    /// Where a node of the main line is plotted, in the plot.
    QPoint placeOf(NodeId node) const;

private:
    void fill();
    void addBands();
    void addMarks();
    void showNode();
    void follow(const QMouseEvent& event);

    QPointer<Document> m_document;
    study::Analysis m_unfinished;
    study::Analysis m_shown; // By depth.
    Plot* m_plot;
    QCPItemStraightLine* m_here;
};

} // namespace tafla::gui::replay
