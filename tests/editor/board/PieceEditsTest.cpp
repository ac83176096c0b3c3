// Edits of pieces: their starts, forms, pictures and directions, and where they can then go.
#include "Edits.h"
#include "editor/Values.h"
#include "editor/board/DirectionDiagram.h"
#include "editor/board/FormSheet.h"
#include "editor/board/Pictures.h"
#include "editor/board/Reach.h"
#include "editor/board/Starts.h"
#include "rules/BlockGame.h"
#include "rules/Scripted.h"

#include <QImage>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace tafla::editor {
namespace {

using board::Seat;
using board::Site;
using test::must;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Starts, oneExpressionServesAllSeatsWhereItCan)
{
    Edited game("board = { size = 8 }\npieces = { stone = {}, knight = {} }");
    game.apply(addToStart, "stone", Seat(0), game.sites("row(1, 2)"), Spread::Turned);
    EXPECT_EQ(game.at("pieces.stone.start"), "rank(1, 2)");
    game.apply(addToStart, "knight", Seat(1), game.sites("b8"), Spread::Mirrored);
    EXPECT_EQ(game.at("pieces.knight.start"), "rank(1) and column(2)");
    EXPECT_EQ(game.start().view()[game.site("b1")].top().kind, 1);
    game.apply(removeFromStart, "", Seat(0), game.sites("all"), Spread::None);
    EXPECT_EQ(game.start().positionText(), "turn=1");
    EXPECT_THAT(test::refusal(game.attempt(addToStart, "stone", Seat(0), game.sites("a1"), Spread::Shared)),
                HasSubstr("piles"));
    EXPECT_EQ(usualSpread(Edited("chess").document.file(), *Edited("chess").survey()), Spread::Mirrored);
}

TEST(Starts, countsStayWithTheirSites)
{
    Edited game("board = { columns = 4, rows = 1, piles = true }\n"
                "pieces.stone = { neutral = true, start = \"sites(b1 c1)\", count = [3, 5] }");
    game.apply(addToStart, "stone", Seat(0), game.sites("a1"), Spread::None);
    EXPECT_EQ(game.start().positionText(), "turn=1 0.stone@a1 0.stone*3@b1 0.stone*5@c1");
}

TEST(Forms, everyBundledFormComesBackFromItsSheet)
{
    for (const char* id : {"blokus", "blokus-trigon", "quoridor"}) {
        const Edited game(id);
        for (const Value& piece : game.document.file()["pieces"].items) {
            const FormSheet sheet(game.survey()->terrain(), piece["form"]);
            const auto withoutGaps = [](std::string text) { return std::erase(text, '.'), text; };
            EXPECT_EQ(withoutGaps(sheet.drawingOf(sheet.covered())), withoutGaps(forSeat(piece["form"], 0).text));
        }
    }
    const FormSheet sheet(Edited("blokus").survey()->terrain(), textValue(".X/XX"));
    EXPECT_EQ(sheet.drawingOf(sheet.covered()), ".X/XX");
}

std::string clicked(const std::string& source, const std::string& before, const std::vector<board::Point>& offsets)
{
    DirectionDiagram diagram(*Edited(source).survey(), before);
    const board::Board& board = diagram.board();
    for (const board::Point offset : offsets)
        EXPECT_TRUE(diagram.toggle(board.siteAt(board[diagram.middle()].centre + offset * board.pitch())));
    return diagram.expression();
}

TEST(Directions, clicksBecomeTheShortestWords)
{
    EXPECT_EQ(clicked("chess", "", {{-1, -1}, {1, -1}, {0, -1}}), "forward or forward_diagonal");
    EXPECT_EQ(clicked("checkers", "", {{-1, 1}, {1, 1}}), "forward_diagonal");
    EXPECT_EQ(clicked("chess", "around", {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}), "side");
    EXPECT_EQ(clicked("chess", "up", {{1, 0}}), "up or right");
    EXPECT_EQ(clicked("chess", "", {{1, -2}}), "path(forward, forward, rightward)");
    EXPECT_EQ(clicked("chess", "", {{1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}}),
              "leap(forward, forward, rightward)");
    EXPECT_EQ(clicked("ur", "route", {{0, -1}}), "forward or route");
    EXPECT_EQ(clicked("hex-chess", "pawn_capture", {{0, -1}}), "forward or pawn_capture");
    EXPECT_THAT(clicked("nine-mens-morris", "side", {{0, 1.5}}), testing::Not(HasSubstr("side ")));
}

TEST(Directions, everyCellOfEveryDiagramCanBeChosenAndDropped)
{
    for (const char* id : {"chess", "hex", "hex-chess", "prism", "nine-mens-morris"}) {
        const std::shared_ptr<const Survey> survey = Edited(id).survey();
        DirectionDiagram diagram(*survey, "");
        for (int index = 0; index < diagram.board().siteCount(); ++index) {
            if (Site(index) == diagram.middle())
                continue;
            ASSERT_TRUE(diagram.toggle(Site(index))) << id << " " << index;
            EXPECT_TRUE(survey->ways(diagram.expression())) << diagram.expression();
            EXPECT_TRUE(DirectionDiagram(*survey, diagram.expression()).reached(1, 2).contains(Site(index)))
                << diagram.expression();
            ASSERT_TRUE(diagram.toggle(Site(index)));
            EXPECT_EQ(diagram.expression(), "");
        }
    }
}

TEST(Reach, tellsMovesFromCaptures)
{
    const auto shown = [](const std::string& id, std::uint8_t kind, const std::string& from) {
        const Edited game(id);
        const Reach reach = reachOf(*game.document.game(), {kind, Seat(0)}, game.site(from));
        return namesOf(game.document.game()->board(), reach.moves) + " x "
               + namesOf(game.document.game()->board(), reach.captures);
    };
    EXPECT_EQ(shown("chess", 0, "e2"), "e4 e3 x d3 f3");
    EXPECT_EQ(shown("chess", 1, "a1"), "b3 c2 x b3 c2");
    EXPECT_EQ(shown("checkers", 0, "10"), "14 15 x 14 15");
    EXPECT_EQ(shown("nine-mens-morris", 0, "a7"), "d7 a4 x ");
    EXPECT_EQ(shown("ur", 0, "e1"), "a1 b1 c1 d1 x b1 c1 d1");
    EXPECT_EQ(shown("go", 0, "a1"), " x ");
}

TEST(Reach, everyPieceOfEveryBundledGameCanBeTried)
{
    for (const std::string& id : rules::bundledGames()) {
        const rules::GamePtr game = must(rules::openGame(id));
        const Reach reach = reachOf(rules::blocksOf(*game), {0, Seat(1)}, Site(1), board::SiteSet(Site(0)), 0);
        EXPECT_EQ(reach.piles[1].size(), 1) << id;
    }
}

TEST(Pictures, areScaledDownAndRefusedByName)
{
    const QTemporaryDir folder;
    QImage photo(1500, 1000, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(photo.bits()), photo.width() * photo.height());
    ASSERT_TRUE(photo.save(folder.filePath("photo.bmp")));
    const std::string small = must(embedPicture(folder.filePath("photo.bmp")));
    EXPECT_LT(small.size(), 60'000U);
    EXPECT_NEAR(aspectOf(small), 2.0 / 3, 0.01);

    QImage token(64, 64, QImage::Format_ARGB32);
    token.fill(Qt::transparent);
    ASSERT_TRUE(token.save(folder.filePath("token.png")));
    EXPECT_THAT(must(embedPicture(folder.filePath("token.png"))), StartsWith("data:image/png"));

    const auto write = [&](const QString& name, const QByteArray& bytes) {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        return file.fileName();
    };
    const QString svg = "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\r\n<svg viewBox=\"0 0 2 1\"><rect width=\"2\" "
                        "height=\"1\"/></svg>";
    const std::string plain = must(embedPicture(write("plain.svg", svg.toUtf8())));
    EXPECT_THAT(plain, StartsWith("data:image/svg+xml"));
    EXPECT_EQ(must(embedPicture(write(
                  "wide.SVG", "\xFF\xFE" + QByteArray(reinterpret_cast<const char*>(svg.utf16()), 2 * svg.size())))),
              plain);
    for (const char* name : {"notes.png", "notes.svg"})
        EXPECT_THAT(test::refusal(embedPicture(write(name, "Not a picture"))), HasSubstr(name));
}

} // namespace
} // namespace tafla::editor
