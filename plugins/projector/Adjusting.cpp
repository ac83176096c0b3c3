// Keystone by hand: four corners that are dragged on the table, or nudged by keys and buttons.
#include "projector/Task.h"
#include "render/Shapes.h"

#include <algorithm>

namespace tafla::projector {
namespace {

class Adjusting final : public Task {
public:
    Adjusting(Means means, bool cells) : m_means(std::move(means)), m_cells(cells)
    {
        if (cells)
            fitCells();
        else if (!picture().keystone().onBoard.empty())
            picture().setKeystone({});
    }

    void show() override
    {
        draw();
        const Message text =
            m_cells
                ? Message("projector", "In the projected picture, drag each ring onto the middle of the corner cell "
                                       "that it names. The arrow keys nudge the yellow one, with Shift by more.")
                : Message(
                      "projector",
                      "In the projected picture, drag the corners until the frame is a true rectangle, or lies on the "
                      "rim of the Sense Board's cells. The arrow keys nudge the yellow one, with Shift by more.");
        std::vector<device::Prompt::Button> buttons{
            {"left", Message("projector", "Left"), "Left"},        {"up", Message("projector", "Up"), "Up"},
            {"down", Message("projector", "Down"), "Down"},        {"right", Message("projector", "Right"), "Right"},
            {"next", Message("projector", "Next corner"), "N", 1}, {"reset", Message("projector", "Start over"), {}, 1},
            {"done", Message("projector", "Done"), "Return", 2}};
        if (m_cells)
            buttons.insert(buttons.end() - 2, {{"turn", Message("projector", "Turn"), "T", 1},
                                               {"mirror", Message("projector", "Mirror"), "M", 1}});
        m_means.guide.prompt({.text = text, .buttons = std::move(buttons)});
    }

    void answer(const QString& button) override { obey(button, 1); }

    void handle(const ScreenEvent& event) override
    {
        using Kind = ScreenEvent::Kind;
        static const std::map<int, QString> keys{
            {Qt::Key_Left, "left"},   {Qt::Key_Right, "right"}, {Qt::Key_Up, "up"},  {Qt::Key_Down, "down"},
            {Qt::Key_N, "next"},      {Qt::Key_Tab, "next"},    {Qt::Key_T, "turn"}, {Qt::Key_M, "mirror"},
            {Qt::Key_Return, "done"}, {Qt::Key_Enter, "done"}};
        if (event.kind == Kind::Key && keys.contains(event.value)) {
            obey(keys.at(event.value), event.coarse ? 10 : 1);
        } else if (event.kind == Kind::Press) {
            // The nearest one, from however far: a corner may lie beyond the table or the screen.
            const QPolygonF corners = inPixels();
            const auto away = [&](QPointF corner) { return QLineF(corner, event.at).length(); };
            m_chosen = static_cast<int>(std::ranges::min_element(corners, {}, away) - corners.begin());
            m_grip = corners[m_chosen] - event.at;
            draw();
        } else if (event.kind == Kind::Move && m_grip) {
            moveChosen(event.at + *m_grip);
        } else if (event.kind == Kind::Release) {
            m_grip.reset();
        }
    }

private:
    Picture& picture() const { return m_means.picture; }
    QTransform toPixels() const
    {
        return QTransform::fromScale(picture().screen().width(), picture().screen().height());
    }
    QPolygonF inPixels() const { return toPixels().map(picture().keystone().corners); }

    /// Pins the corner cells where they fall now.
    void fitCells()
    {
        const QPolygonF& anchors = picture().surface().anchors();
        picture().setKeystone({toPixels().inverted().map(picture().fromBoard().map(anchors)), anchors});
    }

    void obey(const QString& command, double pixels)
    {
        static const std::map<QString, QPointF> nudges{
            {"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}};
        Keystone keystone = picture().keystone();
        if (nudges.contains(command))
            return moveChosen(inPixels()[m_chosen] + nudges.at(command) * pixels);
        if (command == u"done")
            return m_means.conclude(
                {.text = Message("projector", "The picture is in place."), .calibration = keystone.toJson()});
        if (command == u"next")
            m_chosen = (m_chosen + 1) % 4;
        else if (command == u"reset")
            keystone = {};
        else if (command == u"turn" && m_cells)
            std::rotate(keystone.corners.begin(), keystone.corners.begin() + 1, keystone.corners.end());
        else if (command == u"mirror" && m_cells)
            std::ranges::reverse(keystone.corners);
        picture().setKeystone(keystone);
        if (m_cells && keystone.onBoard.empty())
            fitCells();
        draw();
    }

    void moveChosen(QPointF pixel)
    {
        Keystone keystone = picture().keystone();
        keystone.corners[m_chosen] = toPixels().inverted().map(pixel);
        if (!isUsable(keystone.corners))
            return;
        picture().setKeystone(keystone);
        // A mouse moves faster than a picture is drawn.
        if (!std::exchange(m_drawIsDue, true))
            QMetaObject::invokeMethod(&m_context, [this] { draw(); }, Qt::QueuedConnection);
    }

    void draw()
    {
        m_drawIsDue = false;
        QImage image = drawTestCard(picture());
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        const double radius = image.height() / (m_cells ? 40.0 : 16.0);
        for (int corner = 0; const QPointF at : inPixels()) {
            painter.setPen(render::roundPen(corner++ == m_chosen ? Qt::yellow : Qt::cyan, radius / 7));
            painter.drawEllipse(at, radius, radius);
            painter.drawPoint(at);
        }
        if (m_cells)
            nameCorners(painter);
        painter.end();
        m_means.present(image);
    }

    void nameCorners(QPainter& painter) const
    {
        const board::Board& board = *picture().setup().board;
        painter.setTransform(picture().fromBoard());
        for (const board::Point anchor : board.anchors()) {
            const board::Site site = board.siteAt(anchor);
            const double outwards = anchor.y < picture().surface().anchors().boundingRect().center().y() ? -1 : 1;
            const double height = std::max(0.45 * board.pitch(), board.bounds().height() / 22);
            if (site.exists())
                render::drawLettering(painter, QString::fromStdString(board[site].name),
                                      render::toQt(anchor) + QPointF(0, outwards * 1.9 * height), height, 6 * height,
                                      Qt::yellow);
        }
    }

    Means m_means;
    bool m_cells;
    int m_chosen = 0;
    std::optional<QPointF> m_grip; // From the mouse to the corner that it drags.
    bool m_drawIsDue = false;
    QObject m_context;
};

} // namespace

std::unique_ptr<Task> makeAdjusting(const Task::Means& means, bool cells)
{
    return std::make_unique<Adjusting>(means, cells);
}

} // namespace tafla::projector
