// The Design page's boards, worked with mouse and keyboard.
#pragma once

#include "design/DesignTest.h"

namespace tafla::gui::design {

class CanvasTest : public DesignTest {
protected:
    /// In the middle of a site of the game's board, or so far on the way from there to another.
    board::Point at(const std::string& site, const std::string& towards = {}, double share = 0) const;
    /// Presses at the first point, moves through the others and lets go. One point is a click.
    void stroke(const QString& canvas, const std::vector<board::Point>& points, Qt::MouseButton button = Qt::LeftButton,
                Qt::KeyboardModifiers keys = {});
    /// On the direction diagram, so many cells from its middle.
    void clickDirection(double right, double down);

    /// On the test board.
    void hoverOver(const std::string& site);
    void clickSites(const std::string& sites, Qt::MouseButton button = Qt::LeftButton);
    /// Each occupied site with its top piece's seat, as in `a1=1 c3=2`.
    std::string piecesShown();

    /// A PNG of one colour.
    QString pictureFile(int width, int height);
    /// The texts at a path of keys and places, such as `moves.0.go`, with a list's items between bars.
    std::string written(const QString& path) const;
};

} // namespace tafla::gui::design
