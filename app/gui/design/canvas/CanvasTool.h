// What the mouse or the keyboard does on a canvas, with the two usual kinds: a brush, and a chain of steps.
#pragma once

#include "board/Board.h"
#include "board/SiteSet.h"

#include <QColor>

#include <functional>
#include <memory>

class QPainter;

namespace tafla::gui::design {

/// From pressing a button to letting go. Points are in the board's millimetres.
struct Stroke {
    board::Point origin;
    board::Point previous;
    board::Point at;
    bool erasing = false;
    /// It spans a rectangle, and the tool hears only of its release.
    bool box = false;

    /// From `previous` to `at`, so close together that a quick drag misses no cell.
    std::vector<board::Point> path(double pitch) const;
};

class CanvasTool {
public:
    virtual ~CanvasTool() = default;

    virtual void press(const Stroke& stroke) { drag(stroke); }
    virtual void drag(const Stroke& /*stroke*/) {}
    virtual void release(const Stroke& /*stroke*/) {}
    /// Escape was pressed, or another tool was taken.
    virtual void cancel() {}
    virtual bool takesBox() const { return false; }

    /// Over the board, in its millimetres.
    virtual void paintOver(QPainter& /*painter*/, std::optional<board::Point> /*pointer*/) const {}
    /// Where the arrow keys go. With none, they go from site to site.
    virtual std::vector<board::Point> stops() const { return {}; }
};

/// Of the sites that are on the board.
std::vector<board::Point> centresOf(const board::Board& board);

using BoardSource = std::function<std::shared_ptr<const board::Board>()>;

/// Adds the sites that it passes over to something, or takes them out.
class Brush final : public CanvasTool {
public:
    struct Job {
        BoardSource board;
        std::function<void(const board::SiteSet& sites, bool add)> apply;
        /// If given, a stroke that begins on one of these sites takes out.
        std::function<board::SiteSet()> chosen = {};
        bool tintsChosen = false;
    };

    explicit Brush(Job job) : m_job(std::move(job)) {}

    void press(const Stroke& stroke) override;
    void drag(const Stroke& stroke) override;
    void release(const Stroke& stroke) override;
    bool takesBox() const override { return true; }
    void paintOver(QPainter& painter, std::optional<board::Point> pointer) const override;
    std::vector<board::Point> stops() const override { return centresOf(*m_job.board()); }

private:
    void begin(const Stroke& stroke);

    Job m_job;
    bool m_adding = true;
    board::SiteKind m_kind = board::SiteKind::Cell; // A stroke keeps to cells, edges or corners.
    board::SiteSet m_passed;
};

/// Joins sites in the order in which they are clicked or dragged through.
class Chain final : public CanvasTool {
public:
    struct Job {
        BoardSource board;
        std::function<void(board::Site from, board::Site to)> join;
        std::function<void(board::Point at)> erase;
        /// By site: where the steps lead that are to be shown as arrows.
        std::function<std::vector<board::Site>()> steps = {};
        /// Whether each step stands alone, and passes over the sites between its ends.
        std::function<bool()> jumps = {};
    };

    explicit Chain(Job job) : m_job(std::move(job)) {}

    void press(const Stroke& stroke) override;
    void drag(const Stroke& stroke) override;
    void release(const Stroke& stroke) override;
    void cancel() override { m_last.reset(); }
    void paintOver(QPainter& painter, std::optional<board::Point> pointer) const override;

private:
    bool jumps() const { return m_job.jumps && m_job.jumps(); }
    void stepTo(board::Site site);

    Job m_job;
    std::optional<board::Point> m_last; // A place rather than a site, since an undo may renumber those.
    bool m_dragged = false;
};

/// The marks of tools are in one colour, with a pale edge that shows on any board.
QColor markColour();
void strokeMark(QPainter& painter, const board::Polygon& points, double width, bool closed = false);
void drawArrow(QPainter& painter, board::Point from, board::Point to, double pitch);

} // namespace tafla::gui::design
