// The GIF, the annotated PDF and the highlights film.
#include "Studio.h"
#include "film/HighlightsFilm.h"
#include "publish/Animation.h"
#include "publish/GamePages.h"
#include "publish/Output.h"
#include "record/Collection.h"
#include "record/Notes.h"
#include "render/Renderer.h"

#include <QDir>
#include <QImageReader>
#include <QProcess>

namespace tafla::test {
namespace {

using testing::HasSubstr;

publish::Story storyIn(const std::string& pgn)
{
    return must(publish::tellStory(must(must(record::Collection::fromBytes(pgn, "game.pgn")).read(0))));
}

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(120'000)) << program.toStdString();
    return process.readAllStandardOutput();
}

class Sharing : public testing::Test {
protected:
    std::filesystem::path path(const char* name) const { return folder.filePath(name).toStdString(); }

    std::string pdfTextOf(const publish::Story& story) const
    {
        must(publish::savePdf(must(publish::typesetGame(story, publish::Paper::A4)), path("a.pdf")));
        return outputOf("pdftotext", {"-raw", folder.filePath("a.pdf"), "-"}).simplified().toStdString();
    }

    QTemporaryDir folder;
};

TEST_F(Sharing, theGifShowsEachPositionInTheGamesOwnColours)
{
    record::Record record = record::newRecord(must(rules::openGame("connect-four")));
    for (const char* move : {"1", "7", "1"})
        record.goTo(record.tree.play(record.current, move));
    const publish::Story story = must(publish::tellStory(record));
    must(publish::saveGif(story, path("a.gif"), {.pixels = 300, .delay = 500ms}));
    EXPECT_LT(std::filesystem::file_size(path("a.gif")), 40'000);

    QImageReader reader(folder.filePath("a.gif"));
    EXPECT_EQ(reader.loopCount(), -1);
    std::vector<int> delays;
    std::vector<std::pair<int, int>> discs;
    std::array<long, 2> areaOfOne{};
    for (QImage picture; reader.read(&picture);) {
        delays.push_back(reader.nextImageDelay());
        std::array<int, 2> counts{};
        for (std::size_t seat = 0; seat < counts.size(); ++seat) {
            // Without the bars, which have a dot in the mover's colour.
            const QImage board =
                picture.copy(0, 20, picture.width(), picture.height() - 40).convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(board.constBits());
            const long area = std::count(pixels, pixels + board.width() * board.height(),
                                         render::toQt(story.game->appearance().seats[seat].colour).rgb());
            areaOfOne[seat] = areaOfOne[seat] > 50 ? areaOfOne[seat] : area;
            counts[seat] = area > 50 ? qRound(1.0 * area / areaOfOne[seat]) : 0;
        }
        discs.emplace_back(counts[0], counts[1]);
    }
    EXPECT_EQ(discs, (std::vector<std::pair<int, int>>{{0, 0}, {1, 0}, {1, 1}, {2, 1}}));
    EXPECT_THAT(delays, testing::ElementsAre(1000, 500, 500, 3500));
}

TEST_F(Sharing, theLastMoveIsMarkedAndRollsAreShownWithTheirMoves)
{
    const publish::Story chess = storyIn("1. e4 *");
    const board::Board& board = chess.game->board();
    EXPECT_THAT(chess.moments.at(1).diagram.arrows.at(0).path,
                testing::ElementsAre(board.find("e2"), board.find("e4")));

    rules::Cursor cursor(must(rules::openGame("ur")));
    record::Record record = record::newRecord(cursor.sharedGame());
    base::Random random(1);
    int decisions = 0;
    while (decisions < 10) {
        const rules::Move move = cursor.randomMove(random);
        decisions += cursor.actors().chance ? 0 : 1;
        record.goTo(record.tree.play(record.current, cursor.text(move)));
        cursor.play(move);
    }
    const publish::Story dice = must(publish::tellStory(record));
    ASSERT_EQ(dice.moments.size(), 1 + decisions);
    EXPECT_FALSE(dice.moments[5].dice.empty());
}

TEST_F(Sharing, thePdfHasTagsMovesMarksCommentsVariationsAndDiagrams)
{
    const std::string text = pdfTextOf(storyIn(
        "[Event \"Club <b>night</b>\"]\n[White \"Málaga\"]\n[Black \"Bo\"]\n[Annotator \"Cy\"]\n[Result \"0-1\"]\n\n"
        "{To begin.} 1. f3 {[%eval -0.5]} e5 {[%eval -0.6]} 2. g4?? {Fatal. [%eval -9]} "
        "(2. e4 Nf6 (2... Bc5 {Sharp.}) 3. d3) 2... Qh4# 0-1"));
    for (const char* part : {"Málaga – Bo", "Club <b>night</b>", "Annotator Cy", "Winning chances", "White 1 × Blunder",
                             "To begin. 1. f3 e5 2. g4??", "After 2. g4??", "Fatal.", "2. e4 Nf6 (2… Bc5 Sharp.) 3. d3",
                             "After 2… Qh4#", "Bo has won."})
        EXPECT_THAT(text, HasSubstr(part));
}

TEST_F(Sharing, aResignationIsTheResultAndAGameWithoutMovesHasItsDiagram)
{
    EXPECT_EQ(storyIn("[Result \"1-0\"]\n\n1. e4 1-0").result.text(), "White has won.");
    const publish::Story bare = must(publish::tellStory(record::newRecord(must(rules::openGame("hex")))));
    EXPECT_THAT(pdfTextOf(bare), HasSubstr("The starting position"));
    must(publish::saveGif(bare, path("a.gif"), {.pixels = 64}));
    EXPECT_THAT(refusal(film::saveHighlights(bare, {}, path("a.mp4"))), HasSubstr("no moves"));
}

TEST_F(Sharing, cancellingLeavesNoFile)
{
    const publish::Story story = storyIn("1. e4 e5 *");
    const auto giveUp = [](int, int) { return false; };
    EXPECT_FALSE(publish::saveGif(story, path("a.gif"), {.pixels = 64}, giveUp));
    EXPECT_FALSE(film::saveHighlights(story, {}, path("a.mp4"), {.width = 160}, giveUp));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

TEST_F(Sharing, theHighlightsShowTheClipsOfTheTurningPointsAndNoOthers)
{
    Studio studio;
    studio.shoot(2, 0s, 16s);
    studio.play("a1", 7100ms);
    studio.record.tree.editNotes(studio.play("a2", 8500ms)).marks.push_back({record::Mark::blunder});
    studio.play("b1", 11s);
    studio.play("b2", 14'100ms);
    studio.play("c1", 14'900ms);
    const film::Duration length = must(
        film::saveHighlights(must(publish::tellStory(studio.record)), studio.footage(), path("a.mp4"), {.width = 320}));

    // One pixel of the video's upper half, for each picture of the film.
    const QByteArray greys = outputOf("ffmpeg", {"-i", folder.filePath("a.mp4"), "-vf", "crop=2:2:110:30,scale=1:1",
                                                 "-pix_fmt", "gray", "-f", "rawvideo", "-"});
    EXPECT_NEAR(greys.size(), length / film::picturePeriod, 1);
    std::vector<int> seconds;
    const auto card = 3s / film::picturePeriod;
    for (const char grey : greys.sliced(card, greys.size() - 2 * card - 1)) {
        if (const int second = (static_cast<uchar>(grey) + 5) / 10; seconds.empty() || seconds.back() != second)
            seconds.push_back(second);
    }
    EXPECT_THAT(seconds, testing::ElementsAre(7, 8, 14, 15));
}

} // namespace
} // namespace tafla::test
