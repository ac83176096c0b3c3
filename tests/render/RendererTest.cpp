// What the renderer draws, judged by its pixels.
#include "render/Renderer.h"

#include "render/Die.h"
#include "render/TurnedBoard.h"
#include "support/SquareBoard.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace tafla::render {
namespace {

using namespace board;
using device::Highlight;

constexpr Colour red{214, 48, 49};
constexpr Colour green{46, 160, 80};
constexpr Piece first{0, Seat(0)};
constexpr Piece second{0, Seat(1)};
constexpr Site middle(4);

/// Three by three cells of 30 mm, drawn at four pixels a millimetre.
class RendererTest : public testing::Test {
protected:
    RendererTest()
    {
        appearance.seats = {{"Red", red}, {"Green", green}};
        appearance.pieces = {{"disc", 'D', {{.colour = red}, {.colour = green}, {}}}};
        appearance.sites.resize(9);
    }

    QImage draw(const std::function<void(const Renderer&, QPainter&)>& what = {}) const
    {
        QImage image(360, 360, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(4, 4);
        const Renderer renderer(board, appearance);
        renderer.drawBoard(painter);
        if (what)
            what(renderer, painter);
        EXPECT_EQ(painter.transform(), QTransform::fromScale(4, 4));
        EXPECT_EQ(painter.opacity(), 1);
        return image;
    }

    QImage drawPile(const Pile& pile, Finish finish = Finish::Screen, Site site = middle) const
    {
        return draw(
            [&](const Renderer& renderer, QPainter& painter) { renderer.drawPile(painter, site, pile, finish); });
    }

    QColor middleOfPicture(const std::string& picture)
    {
        appearance.pieces[0].looks[0].picture = picture;
        return drawPile(Pile(first), Finish::Physical).pixelColor(180, 180);
    }

    /// A board of the same cells, with something more.
    void rebuild(Board::Parts parts)
    {
        parts.pitch = 30;
        for (int cell = 8; cell >= 0; --cell)
            parts.sites.insert(parts.sites.begin(), board[Site(cell)]);
        board = Board(std::move(parts));
    }

    Board board = squareBoard(3, 3);
    Appearance appearance;
};

/// How many pixels differ clearly in brightness, which is all that somebody without colour vision has.
int greyDifference(const QImage& one, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 30 ? 1 : 0;
    }
    return count;
}

void expectAllDiffer(const std::vector<QImage>& images, int pixels)
{
    for (std::size_t one = 0; one < images.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            EXPECT_GE(greyDifference(images[one], images[other]), pixels) << one << " and " << other;
    }
}

QByteArray bluePng()
{
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

std::string svgOf(const std::string& body)
{
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 8 8">)"
           + body + "</svg>";
}

std::string svgShowing(const std::string& reference)
{
    return svgOf(R"(<image width="8" height="8" xlink:href=")" + reference + R"("/>)");
}

TEST_F(RendererTest, everyBoardStyleLooksDifferent)
{
    std::vector<QImage> images;
    for (const BoardStyle style : {BoardStyle::Cells, BoardStyle::Lines, BoardStyle::Pits, BoardStyle::Frame}) {
        appearance.style = style;
        images.push_back(draw());
    }
    expectAllDiffer(images, 500);
}

TEST_F(RendererTest, everyPieceShapeLooksDifferent)
{
    using enum PieceShape;
    std::vector<QImage> images{draw()};
    for (const PieceShape shape : {Disc, Ring, Cross, Square, Triangle, Diamond, Star, Pawn, Tile}) {
        appearance.pieces[0].looks[0].shape = shape;
        images.push_back(drawPile(Pile(first), Finish::Physical));
    }
    expectAllDiffer(images, 300);
}

TEST_F(RendererTest, highlightsDifferWithoutColourOnLightAndDarkBoards)
{
    for (const Colour cells : {Colour{255, 255, 255}, Colour{10, 10, 10}}) {
        appearance.cells = cells;
        std::vector<QImage> images;
        for (int role = 0; role <= static_cast<int>(Highlight::Wrong); ++role) {
            images.push_back(draw([&](const Renderer& renderer, QPainter& painter) {
                renderer.drawHighlight(painter, middle, static_cast<Highlight>(role), first);
            }));
        }
        expectAllDiffer(images, 100);
    }
}

TEST_F(RendererTest, eightSeatsOfOneColourDifferOnScreenButNotAsObjects)
{
    appearance.seats.assign(8, {"Red", red});
    appearance.pieces[0].looks.assign(9, {.colour = red});
    std::vector<QImage> images;
    for (int seat = 0; seat < 8; ++seat) {
        images.push_back(drawPile(Pile({0, Seat(seat)})));
        EXPECT_EQ(drawPile(Pile({0, Seat(seat)}), Finish::Physical), drawPile(Pile(first), Finish::Physical));
    }
    expectAllDiffer(images, 40);
}

TEST_F(RendererTest, blackAndWhiteStonesNeedNoEmblem)
{
    appearance.pieces[0].looks = {{PieceShape::Stone, {34, 34, 38}}, {PieceShape::Stone, {245, 243, 238}}, {}};
    EXPECT_EQ(drawPile(Pile(first)), drawPile(Pile(first), Finish::Physical));
}

TEST_F(RendererTest, pilesShowTheirSizeAndWhatLiesBelow)
{
    Pile mixed(second);
    mixed.push(first);
    EXPECT_NE(drawPile(mixed), drawPile(Pile(first, 2)));
    for (const BoardStyle style : {BoardStyle::Cells, BoardStyle::Pits}) {
        appearance.style = style;
        expectAllDiffer(
            {drawPile(Pile(first)), drawPile(Pile(first, 2)), drawPile(Pile(first, 47)), drawPile(Pile(first, 48))},
            10);
    }
}

TEST_F(RendererTest, aColumnShowsEveryDiscsOwner)
{
    appearance.pieces[0].looks[1].colour = {255, 255, 255};
    std::vector<QImage> images;
    for (int prisoner = 0; prisoner < 7; ++prisoner) {
        Pile column(first, prisoner);
        column.push(second);
        column.push(first, 7 - prisoner);
        images.push_back(drawPile(column));
    }
    expectAllDiffer(images, 100);
}

TEST_F(RendererTest, everyFaceOfADieDiffers)
{
    std::vector<QImage> images;
    for (const int face : {0, 1, 2, 3, 4, 5, 6, 7, 20})
        images.push_back(draw([&](const Renderer&, QPainter& painter) { drawDie(painter, face, {10, 10, 30, 30}); }));
    expectAllDiffer(images, 100);
}

TEST_F(RendererTest, aTurnedBoardHasItsPiecesUpright)
{
    appearance.pieces[0].looks[0].shape = PieceShape::Pawn;
    const TurnedBoard half(board, appearance, 180);
    const QImage turnedImage = draw([&](const Renderer&, QPainter& painter) {
        painter.translate(90, 90);
        Renderer(half.board, half.appearance).drawPile(painter, Site(0), Pile(first), Finish::Screen);
        painter.translate(-90, -90);
    });
    EXPECT_LT(greyDifference(turnedImage, drawPile(Pile(first), Finish::Screen, Site(8))), 20);
}

TEST_F(RendererTest, aHiddenPieceShowsOnlyItsOwner)
{
    const QImage hidden = drawPile(Pile({Piece::hiddenKind, Seat(0)}));
    expectAllDiffer({draw(), hidden, drawPile(Pile(first))}, 100);
    EXPECT_NE(hidden, drawPile(Pile({Piece::hiddenKind, Seat(1)})));
}

TEST_F(RendererTest, aTileFillsAnEdgeAndNothingIsDrawnOffTheBoard)
{
    rebuild({.sites = {{"edge", SiteKind::Edge, {30, 45}, {{27, 32}, {33, 32}, {33, 58}, {27, 58}}},
                       {"supply", SiteKind::OffBoard}}});
    appearance.pieces[0].looks[0].shape = PieceShape::Tile;
    const QImage fenced = drawPile(Pile(first), Finish::Physical, Site(9));
    EXPECT_EQ(fenced.pixelColor(120, 140).hue(), toQt(red).hue());
    EXPECT_EQ(fenced.pixelColor(145, 180), toQt(appearance.cells));
    EXPECT_EQ(drawPile(Pile(first), Finish::Screen, Site(10)), draw());
}

TEST_F(RendererTest, wallsLinksAndHolesArePainted)
{
    appearance.holes = green;
    appearance.style = BoardStyle::Lines;
    rebuild({.walls = {{{30, 0}, {30, 30}}},
             .links = {{{15, 15}, {75, 75}}},
             .holes = {{{60, 0}, {90, 0}, {90, 30}, {60, 30}}}});
    const QImage image = draw();
    EXPECT_EQ(image.pixelColor(125, 40), toQt(appearance.lines));
    EXPECT_EQ(image.pixelColor(240, 240), toQt(appearance.lines));
    EXPECT_EQ(image.pixelColor(300, 60), toQt(green));
    EXPECT_EQ(image.pixelColor(60, 300), toQt(appearance.background));
}

TEST_F(RendererTest, decorationsAndSiteStylesAllShow)
{
    using enum Decoration::Kind;
    std::vector<QImage> images{draw()};
    for (const Decoration::Kind kind : {Line, Arrow, Ladder, Snake}) {
        appearance.decorations = {{kind, {{15, 75}, {75, 15}}, red}};
        images.push_back(draw());
    }
    appearance.decorations.clear();
    for (const SiteStyle& style :
         {SiteStyle{green}, SiteStyle{.text = "42"}, SiteStyle{.picture = bluePng().toStdString()}}) {
        appearance.sites[4] = style;
        images.push_back(draw());
    }
    expectAllDiffer(images, 100);
}

TEST_F(RendererTest, theExtentHoldsTheLabels)
{
    const QImage bare = Renderer(board, appearance).image({}, {200, 200});
    appearance.labels = {{"a", {15, 100}}};
    EXPECT_TRUE(Renderer(board, appearance).extent().contains(QRectF(10, 95, 10, 10)));
    EXPECT_NE(Renderer(board, appearance).image({}, {200, 200}), bare);
}

TEST_F(RendererTest, picturesAreDrawnInTheSeatsColour)
{
    EXPECT_EQ(middleOfPicture(svgOf(R"(<rect width="8" height="8" fill="currentColor"/>)")), toQt(red));
    EXPECT_EQ(middleOfPicture(svgOf(R"(<rect width="8" height="8" fill="contrastColor"/>)")), QColor(Qt::white));
    EXPECT_EQ(middleOfPicture(svgOf(R"(<defs><rect id="r" width="8" height="8" fill="blue"/></defs>)"
                                    R"(<use xlink:href="#r"/>)")),
              QColor(Qt::blue));
    EXPECT_EQ(middleOfPicture(bluePng().toStdString()), QColor(Qt::blue));
    EXPECT_EQ(middleOfPicture(svgShowing("data:image/png;base64," + bluePng().toBase64().toStdString())),
              QColor(Qt::blue));
}

TEST_F(RendererTest, aPictureCannotShowAFile)
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("blue.png");
    ASSERT_TRUE(QImage::fromData(bluePng()).save(file));
    const std::string direct = svgShowing(file.toStdString());
    const std::string nested = "data:image/png;base64," + QByteArray::fromStdString(direct).toBase64().toStdString();
    EXPECT_EQ(middleOfPicture(direct), toQt(appearance.cells));
    EXPECT_EQ(middleOfPicture(svgShowing(nested)), toQt(appearance.cells));
}

TEST_F(RendererTest, aDamagedPictureGivesWayToTheShape)
{
    const QColor plain = middleOfPicture("");
    EXPECT_EQ(middleOfPicture("<svg"), plain);
    EXPECT_EQ(middleOfPicture("\x89PNG and no more"), plain);
}

TEST_F(RendererTest, aPieceThatIsAskedForIsNotDrawnAsStanding)
{
    device::Scene scene{.sites = std::vector<device::SiteScene>(9)};
    scene.sites[4] = {.highlight = Highlight::Put, .subject = first};
    const auto drawScene = [&](const Renderer& renderer, QPainter& painter) { renderer.drawScene(painter, scene); };
    const QImage asked = draw(drawScene);
    scene.sites[4].pile = Pile(first);
    EXPECT_EQ(draw(drawScene), asked);
    scene.sites[0].number = 7;
    EXPECT_NE(draw(drawScene), asked);
}

constexpr const char* greenSquare =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#2ea050"/></svg>)";

TEST_F(RendererTest, aNeutralPieceLeavesACellsTokenInSight)
{
    appearance.sites[4] = {.text = "8", .picture = greenSquare};
    const QRect token(174, 194, 20, 18);
    EXPECT_EQ(draw().pixelColor(180, 160), toQt(green));
    const QImage guarded = drawPile(Pile(Piece{0, {}}));
    EXPECT_NE(guarded, draw());
    EXPECT_EQ(guarded.copy(token), draw().copy(token));
}

TEST_F(RendererTest, aPaintedEdgeOnTheRimIsASignOutsideTheBoard)
{
    const auto edgeAt = [](double x) {
        return SiteInfo{"", SiteKind::Edge, {x, 45}, {{x + 3, 33}, {x + 3, 57}, {x - 3, 57}, {x - 3, 33}}};
    };
    rebuild({.sites = {edgeAt(0), edgeAt(60)}});
    appearance.sites.resize(11);
    const QRectF bare = Renderer(board, appearance).extent();
    appearance.sites[10].text = "2:1";
    EXPECT_EQ(Renderer(board, appearance).extent(), bare);

    appearance.sites[9].picture = greenSquare;
    const Renderer renderer(board, appearance);
    EXPECT_LT(renderer.extent().left(), -19);
    const QImage image = renderer.image({}, {400, 400});
    EXPECT_EQ(image.pixelColor(fit(renderer.extent(), image.rect()).map(QPointF(-12, 45)).toPoint()), toQt(green));
}

TEST_F(RendererTest, aCornerReachesAsFarAsItsPiece)
{
    rebuild({.sites = {{"", SiteKind::Corner, {30, 30}, {{28, 28}, {32, 28}, {32, 32}, {28, 32}}}}});
    appearance.pieces[0].looks[0].shape = PieceShape::Tile;
    EXPECT_EQ(Renderer(board, appearance).siteAt({33, 33}), Site(9));
    EXPECT_NE(drawPile(Pile(first), Finish::Screen, Site(9)).pixelColor(132, 132), draw().pixelColor(132, 132));

    // There it is a part of a fence.
    appearance.pieces[0].form = {board[Site(9)].outline};
    EXPECT_EQ(Renderer(board, appearance).siteAt({33, 33}), middle);
}

TEST_F(RendererTest, anIconStaysInsideItsBox)
{
    appearance.pieces.push_back({"bar",
                                 'B',
                                 {{PieceShape::Tile, red}, {PieceShape::Tile, green}, {}},
                                 {board[Site(0)].outline, board[Site(1)].outline}});
    const QRect box(40, 40, 120, 120);
    for (const Piece piece : {first, Piece{1, Seat(0)}}) {
        QImage image = draw([&](const Renderer& renderer, QPainter& painter) {
            renderer.drawIcon(painter, piece, QRectF(10, 10, 30, 30));
        });
        EXPECT_NE(image, draw());
        QPainter(&image).drawImage(box, draw(), box);
        EXPECT_EQ(image, draw());
    }
}

} // namespace
} // namespace tafla::render
