// Draws a traced search as it stands after one of its steps.
#pragma once

#include "ai/Trace.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace tafla::render {
class Renderer;
struct TurnedBoard;
} // namespace tafla::render

namespace tafla::gui::lab {

class TreeCanvas final : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// What the steps so far have told of a node.
    struct Known {
        bool entered = false;
        bool finished = false;
        bool pruned = false;
        bool chosen = false; ///< On the line of best play, once the search is over.
        std::optional<ai::Score> value;
        ai::Score alpha = -ai::unbounded;
        ai::Score beta = ai::unbounded;
    };

    TreeCanvas();
    ~TreeCanvas() override;

    /// Both are null for no tree.
    void setTrace(rules::GamePtr game, std::shared_ptr<const ai::Trace> trace, bool showsWindows);
    /// Of every board, clockwise.
    void setTurn(int degrees);
    void setStep(int step);
    /// By node.
    const std::vector<Known>& known() const { return m_known; }

    /// At 1 the tree fits the width, unless its boards would be too small to read.
    void zoomBy(double factor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void makeRenderer();
    void placeNodes();
    void updateScrolling();
    double unit() const;
    double gutter() const;
    double pitch() const;
    double bandHeight() const;
    QRectF boxOf(int node) const;
    QString valueText(int node) const;
    QPixmap boardOf(int node, int side);
    void paintBands(QPainter& painter) const;
    void paintBandNames(QPainter& painter) const;
    void paintBranch(QPainter& painter, int node) const;
    void paintNode(QPainter& painter, int node);

    rules::GamePtr m_game;
    std::shared_ptr<const ai::Trace> m_trace;
    std::unique_ptr<rules::Runner> m_runner;
    int m_degrees = 0;
    std::unique_ptr<render::TurnedBoard> m_shown;
    std::unique_ptr<render::Renderer> m_renderer;
    std::vector<double> m_places; // By node: its centre, counted in leaves from the left.
    std::vector<double> m_room;   // By ply: the least distance between two nodes, in leaves.
    int m_leaves = 0;
    std::vector<Known> m_known;
    int m_current = 0;
    bool m_showsWindows = false;
    double m_zoom = 1;
    QCache<std::pair<int, int>, QPixmap> m_boards;
};

} // namespace tafla::gui::lab
