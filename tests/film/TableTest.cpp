// A whole match at the virtual table, filmed from three sides.
#include "Studio.h"
#include "film/Clips.h"
#include "gui/RecordingBadge.h"
#include "record/MatchFile.h"
#include "record/Walker.h"
#include "simulation/Scenery.h"
#include "table/Filming.h"
#include "table/Hands.h"
#include "table/Session.h"

namespace tafla::test {
namespace {

/// For each cell a dot or its owner's number, from the colour of the pixels there and nothing else.
std::string boardIn(const QImage& picture, const rules::Game& game, int angle)
{
    const board::Board& board = game.board();
    const simulation::Scenery scenery(render::Renderer(board, game.appearance()).extent(), board.pitch(),
                                      game.appearance(), {.size = picture.size(), .bearing = 1.0 * angle});
    std::string cells;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        // Beside the lines of the board.
        const QPointF spot = render::toQt(board[board::Site(cell)].centre) + QPointF(0.16, 0.16) * board.pitch();
        const QColor colour = picture.pixelColor(scenery.camera().map(spot).toPoint());
        cells += colour.value() < 90 ? '1' : colour.hsvSaturation() < 60 ? '2' : '.';
    }
    return cells;
}

std::string boardAt(const rules::Cursor& cursor)
{
    const board::Position position = cursor.view();
    std::string cells;
    for (int cell = 0; cell < cursor.game().board().cellCount(); ++cell)
        cells +=
            position.piles[cell].empty() ? '.' : static_cast<char>('0' + position.piles[cell].top().owner.number());
    return cells;
}

/// The light that asks for a black stone is as pale as a white one.
std::string unlit(std::string seen, const std::string& coming)
{
    for (std::size_t cell = 0; cell < seen.size(); ++cell)
        seen[cell] = seen[cell] == '2' && coming[cell] == '1' ? '.' : seen[cell];
    return seen;
}

/// No hand is quicker, and a clip may run on for nearly so long.
constexpr auto reactionTime = 600ms;

class FilmedTable : public testing::Test {
protected:
    void open(const QString& input, const QString& recorder, const table::Plan& plan)
    {
        table::Table table(game);
        table.replaceDevices(table::Role::Input, input.isEmpty() ? QStringList() : QStringList{input});
        table.devices.push_back({table::Role::Output, recorder});
        must(session.open(table));
        must(session.start(plan));
    }

    void awaitStatus(const std::string& part) const
    {
        awaitThat(part, [&] { return table::recordingStatus(session)->detail.text().find(part) != std::string::npos; });
    }

    void awaitPly(int ply) const
    {
        awaitThat("ply " + std::to_string(ply) + " stood on the table", [&] {
            return session.match()->cursor().ply() == ply && session.isInStep() && !session.isRestoring();
        });
        QTest::qWait(reactionTime.count());
    }

    /// The computer answers, and the virtual hands put its stone down.
    void playRound(std::size_t choice)
    {
        const rules::Cursor& cursor = session.match()->cursor();
        const int ply = cursor.ply();
        session.hands()->carryOut(cursor.steps(cursor.moves().at(choice)).transfers);
        awaitPly(ply + 2);
    }

    QTemporaryDir folder;
    std::filesystem::path match = folder.filePath("m.tafla-match").toStdString();
    rules::GamePtr game = must(rules::openGame("gomoku", {{"size", "5"}, {"line", "4"}}));
    table::Session session;
};

TEST_F(FilmedTable, eachClipOfThreeCamerasShowsItsOwnMove)
{
    constexpr std::array angles{0, 115, 230};
    open(
        "virtual:height=300",
        "video:camera2=\"virtual:angle=115,height=300,hand=false\",camera3=\"virtual:angle=230,height=300,hand=false\"",
        {.seats = {{board::Seat(0), table::Occupant::computer("random")}}, .seed = 1, .record = match});
    awaitStatus("3 cameras");
    QTest::qWait(reactionTime.count());
    session.hands()->setHelpDelay(reactionTime);
    awaitPly(1);
    playRound(3);
    session.takeBack();
    session.hands()->setToMatch();
    awaitPly(1);
    playRound(17);
    must(session.open(table::Table(game)));

    const record::Record record = must(record::readMatchFile(match));
    awaitThat("the reels were finished", [&] {
        const std::vector<film::Reel> reels = must(film::readIndex(film::videoFolderOf(match))).reels;
        return std::ranges::all_of(reels, [](const film::Reel& reel) { return reel.end.has_value(); });
    });
    const std::vector<film::NamedClip> clips = film::listClips(must(film::Footage::open(match, record)), record);
    ASSERT_EQ(clips.size(), 5 * angles.size());
    EXPECT_EQ(std::ranges::count(clips, false, &film::NamedClip::onMainLine), 2 * angles.size());

    record::Walker walker = must(record::Walker::open(record));
    for (const film::NamedClip& each : clips) {
        must(walker.goTo(each.node));
        const std::vector<QImage> pictures = picturesOf(each.clip);
        ASSERT_FALSE(pictures.empty()) << each.name;
        const int angle = angles.at(each.camera - 1);
        const std::string before = boardAt(walker.cursorBeforeMove());
        const std::string after = boardAt(walker.cursor());
        must(walker.goTo(record.tree.endOfLine(each.node)));
        const std::string later = boardAt(walker.cursor());
        EXPECT_EQ(unlit(boardIn(pictures.front(), *game, angle), after), before) << each.name;
        EXPECT_EQ(unlit(boardIn(pictures.back(), *game, angle), later), after) << each.name;
    }
}

TEST_F(FilmedTable, theBadgeShowsExactlyWhileVideoIsRecorded)
{
    QWidget page;
    gui::RecordingBadge badge(session);
    badge.setParent(&page);
    page.show();
    EXPECT_FALSE(badge.isVisible());

    open({}, "video:camera1=virtual:height=240", {.record = match});
    awaitStatus("Recording video");
    EXPECT_TRUE(badge.isVisible());
    EXPECT_EQ(badge.accessibleName(), "Recording video from one camera.");
    for (const char* move : {"a1", "a2", "b1", "b2", "c1", "c2", "d1"})
        must(session.play(move));
    awaitStatus("no longer recorded");
    EXPECT_FALSE(badge.isVisible());
    session.takeBack();
    awaitStatus("Recording video");

    must(session.open(table::Table(game)));
    must(session.start({}));
    EXPECT_FALSE(table::recordingStatus(session));
    EXPECT_FALSE(badge.isVisible());
}

TEST_F(FilmedTable, saysWhyNothingIsRecordedAndPlayGoesOn)
{
    open({}, "video", {});
    awaitStatus("not being saved");
    must(session.start({.record = match}));
    awaitStatus("No camera follows this board");

    open({}, "video:camera1=virtual:colour=red", {.record = match});
    awaitStatus("colour");
    must(session.play("a1"));
    EXPECT_EQ(table::recordingStatus(session)->state, device::Status::State::Retrying);
    EXPECT_FALSE(std::filesystem::exists(film::videoFolderOf(match)));
}

} // namespace
} // namespace tafla::test
