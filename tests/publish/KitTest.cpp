#include "publish/Kit.h"

#include "publish/BoardSheets.h"
#include "publish/Books.h"
#include "publish/CutOut.h"
#include "publish/Illustrator.h"
#include "publish/Output.h"
#include "publish/Worksheet.h"
#include "vision/Markers.h"
#include "vision/Still.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::publish {
namespace {

using test::must;
using test::refusal;
using testing::HasSubstr;

QImage sheetImage(const Booklet& booklet, int page, double pixelsPerMillimetre)
{
    return pageImage(booklet, page,
                     (sizeOf(booklet.paper, booklet.pages[page].landscape) * pixelsPerMillimetre).toSize());
}

/// The tiles, trimmed and laid edge to edge.
QImage assembled(const Kit& kit, const Tiling& tiling, double density)
{
    QImage whole((tiling.whole.size() * density).toSize(), QImage::Format_RGB32);
    whole.fill(Qt::white);
    QPainter painter(&whole);
    for (int index = 0; index < kit.boardSheets; ++index) {
        const auto [row, column] = std::div(index, tiling.columns);
        const QRectF tile = tiling.tile(column, row).translated(-tiling.whole.topLeft());
        painter.drawImage(QRectF(tile.topLeft() * density, tile.size() * density),
                          sheetImage(kit.booklet, index + 1, density),
                          QRectF(tiling.corner * density, tile.size() * density));
    }
    return whole;
}

/// Millimetres from the first anchor to the third, as a camera finds them in a picture.
double diagonalSeen(const rules::Game& game, const QImage& picture, double density)
{
    const vision::Corners corners = must(vision::findByMarkers(game.board(), vision::toFrame(picture)));
    return board::distance(corners[0], corners[2]) / density;
}

double trueDiagonal(const rules::Game& game)
{
    return board::distance(game.board().anchors()[0], game.board().anchors()[2]);
}

class EveryKit : public testing::TestWithParam<std::string> {};

TEST_P(EveryKit, keepsOutOfThePrintersMarginsAndCalibratesWhenFitted)
{
    const RuleBook book = bookOf(GetParam(), GetParam() == "go" ? rules::Options{{"size", "9"}} : rules::Options());
    const Kit kit = must(makeKit(book, {.paper = Paper::Letter, .fit = true}));
    for (int page = 0; page < std::ssize(kit.booklet.pages); ++page) {
        QImage image = sheetImage(kit.booklet, page, 1);
        QImage blank = image;
        blank.fill(Qt::white);
        EXPECT_NE(image, blank) << "page " << page + 1;
        constexpr int margin = static_cast<int>(printerMargin) - 1;
        QPainter(&image).fillRect(image.rect().adjusted(margin, margin, -margin, -margin), Qt::white);
        EXPECT_TRUE(image == blank) << "page " << page + 1;
    }
    EXPECT_NEAR(diagonalSeen(*book.game, sheetImage(kit.booklet, 0, 4), 4), kit.scale * trueDiagonal(*book.game), 1);
}

INSTANTIATE_TEST_SUITE_P(Bundled, EveryKit, testing::ValuesIn(rules::bundledGames()), [](const auto& game) {
    std::string name = game.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST(Kit, tilesJoinIntoTheBoardAtTrueScale)
{
    for (const char* id : {"reversi", "hex", "prism", "nine-mens-morris"}) {
        const RuleBook book = bookOf(id);
        const Kit kit = must(makeKit(book, {}));
        const Tiling tiling = tilingOf(Illustrator(book.game), Paper::A4);
        const QImage whole = kit.boardSheets == 1 ? sheetImage(kit.booklet, 0, 3) : assembled(kit, tiling, 3);
        EXPECT_EQ(kit.boardSheets, tiling.columns * tiling.rows);
        EXPECT_NEAR(diagonalSeen(*book.game, whole, 3), trueDiagonal(*book.game), 1.5) << id;
    }
}

TEST(Kit, piecesMatchThePrintedBoard)
{
    const RuleBook book = bookOf("blokus-duo");
    const Illustrator illustrator(book.game);
    const auto cutOut = [&](std::string_view name) {
        const auto batch = std::ranges::find(book.equipment.pieces, name, [&](const Batch& each) {
            return std::string_view(book.game->appearance().pieces[each.front.kind].name);
        });
        return pieceCutOut(illustrator, *batch, 0.8);
    };
    EXPECT_EQ(book.equipment.pieces.size(), 42U);
    EXPECT_EQ(cutOut("i5").size, QSizeF(5 * 15, 15) * 0.8);
    EXPECT_EQ(cutOut("t5").making, CutOut::Making::Cut);
    EXPECT_EQ(cutOut("l5").making, CutOut::Making::Folded) << "it is played either way up";
}

TEST(Kit, diceAreFair)
{
    const auto makings = [](int faces) {
        std::vector<CutOut::Making> all;
        for (const CutOut& each : diceCutOuts({.dice = 1, .faces = std::vector(faces, 1)}))
            all.push_back(each.making);
        return all;
    };
    EXPECT_THAT(makings(3), testing::ElementsAre(CutOut::Making::Cube));
    EXPECT_THAT(makings(4), testing::ElementsAre(CutOut::Making::Spinner));
    EXPECT_EQ(makings(20), std::vector(20, CutOut::Making::Chit));
}

TEST(Kit, aClassGetsWholeKits)
{
    const RuleBook book = bookOfText(raceGame);
    const std::size_t one = must(makeKit(book, {})).booklet.pages.size();
    EXPECT_EQ(must(makeKit(book, {.copies = 12})).booklet.pages.size(), 12 * one);
    EXPECT_LT(must(makeKit(book, {.withRules = false})).booklet.pages.size(), one);
}

TEST(Kit, aBoardOfHundredsOfSheetsIsRefusedButCanBeFitted)
{
    const RuleBook book = bookOfText(R"(format = 1
        name = "Lawn"
        seats = ["Red", "Blue"]
        board = { size = 20, cell_size = 200 }
        pieces.log = { supply = 1, form = "XXX" }
        moves = [{ place = "log" }])");
    EXPECT_THAT(refusal(makeKit(book, {})), HasSubstr("the limit is 200"));
    EXPECT_TRUE(makeKit(book, {.fit = true}));
}

TEST(Worksheet, takesNamesMovesAndPositions)
{
    const rules::Cursor race(bookOfText(raceGame).game);
    const Exercise named = must(readExercise(race, "close"));
    EXPECT_EQ(named.question.text(), "Who is ahead?");
    EXPECT_EQ(named.situation.text(), "Blue to move.");

    const rules::Cursor chess(must(rules::openGame("chess")));
    EXPECT_EQ(must(readExercise(chess, "e4")).situation.text(), "Black to move.");
    EXPECT_EQ(must(readExercise(chess, "k7/8/1K6/8/8/8/8/7R w - - 0 1")).situation.text(), "White to move.");
    EXPECT_THAT(refusal(readExercise(chess, "e4 e4")), HasSubstr("cannot be played"));
    EXPECT_THAT(refusal(readExercise(chess, "k7/8 w")), HasSubstr("cannot be used"));

    const std::vector five(5, named);
    EXPECT_EQ(must(makeWorksheet(race.sharedGame(), five, {.copies = 3})).pages.size(), 3U * 2 + 1)
        << "two pages each, and one of answers";
    EXPECT_THAT(refusal(makeWorksheet(race.sharedGame(), {}, {})), HasSubstr("at least one"));
}

TEST(Output, givingUpLeavesTheOldFile)
{
    const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath("kit.PDF").toStdString();
    const Booklet booklet = must(makeKit(bookOf("nim"), {})).booklet;
    must(savePdf(booklet, path));
    const std::uintmax_t size = std::filesystem::file_size(path);
    EXPECT_THAT(refusal(savePdf(booklet, path, [](int pages) { return pages < 2; })), HasSubstr("nothing was written"));
    EXPECT_EQ(std::filesystem::file_size(path), size);
}

TEST(Output, pngAndSvgShowTheSameDiagram)
{
    const QTemporaryDir folder;
    const rules::Cursor position = must(rules::Cursor::open(bookOfText(raceGame).game, "close"));
    for (const char* name : {"d.png", "d.svg"})
        must(saveDiagram(position.sharedGame(), diagramOf(position.view()), folder.filePath(name).toStdString(), 300));
    const QImage png(folder.filePath("d.png"));
    EXPECT_EQ(png.width(), 300);
    QSvgRenderer svg(folder.filePath("d.svg"));
    ASSERT_TRUE(svg.isValid());
    QImage drawn(png.size(), QImage::Format_ARGB32);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    svg.render(&painter);
    int unlike = 0;
    for (int index = 0; index < png.width() * png.height(); ++index) {
        const auto [y, x] = std::div(index, png.width());
        unlike += std::abs(qGray(png.pixel(x, y)) - qGray(drawn.pixel(x, y))) > 60 ? 1 : 0;
    }
    EXPECT_LT(unlike, png.width() * png.height() / 50);
}

} // namespace
} // namespace tafla::publish
