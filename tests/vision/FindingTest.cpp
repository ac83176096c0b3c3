// Finding boards of every shape in a picture: by markers, by corners, and by a click for each column and row.
#include "rules/Load.h"
#include "support/Markers.h"
#include "support/Photos.h"
#include "vision/Align.h"
#include "vision/Clicks.h"
#include "vision/Markers.h"

#include <gmock/gmock.h>

#include <set>

namespace tafla::vision {
namespace {

using board::Point;
using test::must;
using testing::HasSubstr;

/// A game's bare board, printed with its markers, lying askew.
class Print {
public:
    explicit Print(std::string_view id, const rules::Options& options = {})
        : m_game(must(rules::loadGame(must(rules::findGame(std::string(id))), options)))
    {
    }

    const board::Board& board() const { return m_game->board(); }
    Point pixelOf(Point point) const
    {
        const QPointF pixel = m_camera.map(render::toQt(point));
        return {pixel.x(), pixel.y()};
    }

    device::Frame photograph(int quarterTurns = 0, bool mirrored = false, const std::set<int>& covered = {})
    {
        const std::array<Marker, 4> markers = markersOf(board());
        const QRectF sheet(render::toQt(markers[0].clearing().topLeft),
                           render::toQt(markers[2].clearing().bottomRight));
        QList<QPointF> seen{{190, 70}, {800, 100}, {860, 720}, {130, 690}};
        std::ranges::rotate(seen, seen.begin() + quarterTurns);
        if (mirrored)
            std::ranges::reverse(seen);
        QTransform::quadToQuad(QPolygonF(sheet).mid(0, 4), seen, m_camera);

        QImage image(1000, 800, QImage::Format_RGB32);
        image.fill(QColor(90, 80, 70));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(m_camera);
        painter.fillRect(sheet, QColor(235, 232, 225));
        render::Renderer(board(), m_game->appearance()).drawBoard(painter);
        for (int corner = 0; corner < 4; ++corner) {
            if (!covered.contains(corner))
                test::paintMarker(painter, markers[corner]);
        }
        return toFrame(image);
    }

    /// Of the worst cell, in cells.
    double errorOf(const Corners& corners) const
    {
        const Perspective fromBoard = *Perspective::between(board().anchors(), corners);
        double worst = 0;
        for (int cell = 0; cell < board().cellCount(); ++cell) {
            const Point centre = board()[board::Site(cell)].centre;
            const QPointF found = m_camera.inverted().map(render::toQt(fromBoard(centre)));
            worst = std::max(worst, QLineF(found, render::toQt(centre)).length() / board().pitch());
        }
        return worst;
    }

    /// Each `miss` cells off, in any direction.
    std::vector<Point> clicksOn(std::span<const Point> targets, double miss, std::uint64_t seed) const
    {
        base::Random random(seed);
        std::vector<Point> clicks;
        for (const Point target : targets) {
            const double angle = random.fraction() * 6.283;
            clicks.push_back(pixelOf(target + Point{std::cos(angle), std::sin(angle)} * (miss * board().pitch())));
        }
        return clicks;
    }

private:
    rules::GamePtr m_game;
    QTransform m_camera;
};

class FindingTest : public testing::TestWithParam<const char*> {
protected:
    Print print{GetParam()};
};

TEST_P(FindingTest, markersPlaceTheBoard)
{
    EXPECT_LT(print.errorOf(must(findByMarkers(print.board(), print.photograph(1)))), 0.06);
}

TEST_P(FindingTest, roughCornersSnapToThePicture)
{
    const device::Frame frame = print.photograph();
    const Corners targets = cornerTargets(print.board());
    const Corners clicked = must(cornersFromClicks(print.board(), targets, print.clicksOn(targets, 0.17, 1), frame));
    EXPECT_GT(print.errorOf(clicked), 0.14);
    EXPECT_LT(print.errorOf(must(snapCorners(print.board(), frame, clicked))), 0.1);
}

TEST_P(FindingTest, roughClicksOnColumnsAndRowsSnapToThePicture)
{
    const device::Frame frame = print.photograph();
    const std::vector<Point> targets = lineTargets(print.board());
    const Corners clicked = must(cornersFromClicks(print.board(), targets, print.clicksOn(targets, 0.1, 2), frame));
    EXPECT_LT(print.errorOf(must(snapWithFarCorner(print.board(), frame, clicked))), 0.1);
}

INSTANTIATE_TEST_SUITE_P(Shapes, FindingTest,
                         testing::Values("connect-four", "tic-tac-toe", "checkers", "go", "hex", "hex-chess",
                                         "blokus-trigon", "chinese-checkers", "nine-mens-morris", "kalah"));

TEST(ClicksTest, aBoardOfOneRowIsClickedAtItsSides)
{
    Print print("nim");
    const device::Frame frame = print.photograph();
    for (const std::vector<Point>& targets :
         {lineTargets(print.board()), std::vector(print.board().anchors().begin(), print.board().anchors().end())}) {
        const Corners clicked = must(cornersFromClicks(print.board(), targets, print.clicksOn(targets, 0, 1), frame));
        EXPECT_LT(print.errorOf(must(snapCorners(print.board(), frame, clicked))), 0.05);
    }
    EXPECT_EQ(cornerTargets(print.board()), print.board().anchors());
}

TEST(MarkersTest, anyTurnAndAMirrorAreFoundWithOneMarkerCovered)
{
    Print print("connect-four");
    for (int view = 0; view < 8; ++view) {
        const device::Frame frame = print.photograph(view % 4, view >= 4, {view * 3 % 4});
        EXPECT_LT(print.errorOf(must(findByMarkers(print.board(), frame))), 0.06) << view;
    }
}

TEST(MarkersTest, aRefusalSaysWhatWasSeen)
{
    Print print("go", {{"size", "9"}});
    EXPECT_THAT(test::refusal(findByMarkers(print.board(), print.photograph(0, false, {0, 1}))), HasSubstr("Only 2"));
    EXPECT_THAT(test::refusal(findByMarkers(print.board(), print.photograph(0, false, {0, 1, 2, 3}))),
                HasSubstr("No printed markers"));
    EXPECT_THAT(test::refusal(findByMarkers(Print("go").board(), print.photograph())), HasSubstr("another size"));
}

TEST(MarkersTest, theyLieClearOfEveryBundledBoard)
{
    for (const std::string& id : rules::bundledGames()) {
        const rules::GamePtr game = must(rules::openGame(id));
        const QRectF drawn = render::Renderer(game->board(), game->appearance()).extent();
        for (const Marker& marker : markersOf(game->board())) {
            const QRectF clearing(render::toQt(marker.clearing().topLeft), render::toQt(marker.clearing().bottomRight));
            EXPECT_FALSE(drawn.intersects(clearing)) << id;
        }
    }
}

TEST(MarkersTest, printsOfEarlierReleasesKeepTheirMeaning)
{
    const Marker marker = markersOf(board::squareBoard(8, 8))[0];
    EXPECT_EQ(marker.id, 320);
    EXPECT_NEAR(marker.box.width() / board::squareBoard(8, 8).pitch(), 0.68, 1e-9);
}

TEST(ClicksTest, connectFourTakesTwelve)
{
    EXPECT_EQ(lineTargets(Print("connect-four").board()).size(), 12U);
}

TEST(ClicksTest, aStrayClickIsNamed)
{
    Print print("connect-four");
    const device::Frame frame = print.photograph();
    const std::vector<Point> targets = lineTargets(print.board());
    std::vector<Point> clicks = print.clicksOn(targets, 0, 0);
    clicks[3] = print.pixelOf(targets[3] - Point{0, print.board().pitch()});
    EXPECT_THAT(test::refusal(cornersFromClicks(print.board(), targets, clicks, frame)), HasSubstr("Click 4 "));
    clicks.assign(targets.size(), Point{50, 50});
    EXPECT_FALSE(cornersFromClicks(print.board(), targets, clicks, frame));
}

} // namespace
} // namespace tafla::vision
