#include "design/CanvasTest.h"

#include "gui/BoardView.h"
#include "gui/design/canvas/BoardCanvas.h"

#include <QApplication>
#include <QTest>

namespace tafla::gui::design {
namespace {

void moveMouse(QWidget& widget, QPointF to, Qt::MouseButtons buttons, Qt::KeyboardModifiers keys = {})
{
    QMouseEvent event(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, buttons, keys);
    QApplication::sendEvent(&widget, &event);
}

} // namespace

board::Point CanvasTest::at(const std::string& site, const std::string& towards, double share) const
{
    const board::Board& board = document().sketch()->board();
    if (!board.find(site).exists())
        throw std::runtime_error("There is no site " + site);
    return board[board.find(site)].centre * (1 - share) + (towards.empty() ? board::Point() : at(towards) * share);
}

void CanvasTest::stroke(const QString& canvas, const std::vector<board::Point>& points, Qt::MouseButton button,
                        Qt::KeyboardModifiers keys)
{
    QCoreApplication::processEvents();
    auto& widget = the<BoardCanvas>(canvas);
    QPointF last = widget.toWidget(points.front());
    ASSERT_TRUE(widget.rect().contains(last.toPoint()));
    QTest::mousePress(&widget, button, keys, last.toPoint());
    for (const board::Point point : std::span(points).subspan(1))
        moveMouse(widget, last = widget.toWidget(point), button, keys);
    QTest::mouseRelease(&widget, button, keys, last.toPoint());
}

void CanvasTest::clickDirection(double right, double down)
{
    const board::Board& board = *the<BoardCanvas>("directionDiagram").board();
    stroke("directionDiagram",
           {(board.bounds().topLeft + board.bounds().bottomRight) * 0.5 + board::Point{right, down} * board.pitch()});
}

void CanvasTest::hoverOver(const std::string& site)
{
    auto& view = the<BoardView>("testBoard");
    moveMouse(view, view.centreOf(document().sketch()->board().find(site)), Qt::NoButton);
}

void CanvasTest::clickSites(const std::string& sites, Qt::MouseButton button)
{
    auto& view = the<BoardView>("testBoard");
    for (const QString& site : QString::fromStdString(sites).split(' '))
        QTest::mouseClick(&view, button, {}, view.centreOf(document().sketch()->board().find(site.toStdString())));
}

std::string CanvasTest::piecesShown()
{
    const board::Board& board = document().sketch()->board();
    std::string text;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (const board::Piece top = the<BoardView>("testBoard").scene().sites[cell].pile.top(); top.exists())
            text +=
                (text.empty() ? "" : " ") + board[board::Site(cell)].name + "=" + std::to_string(top.owner.number());
    }
    return text;
}

QString CanvasTest::pictureFile(int width, int height)
{
    QImage image(width, height, QImage::Format_RGB32);
    image.fill(QColor(10, 200, 30));
    EXPECT_TRUE(image.save(folder.filePath("picture.png")));
    return folder.filePath("picture.png");
}

std::string CanvasTest::written(const QString& path) const
{
    editor::Path steps;
    for (const QString& step : path.split('.'))
        steps = step[0].isDigit() ? steps / step.toInt() : steps / step.toStdString();
    std::string text;
    for (const rules::Value& item : document().at(steps).each())
        text += (text.empty() ? "" : "|") + item.text;
    return text;
}

} // namespace tafla::gui::design
