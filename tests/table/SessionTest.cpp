#include "table/Session.h"

#include "ai/Player.h"
#include "record/Scratch.h"
#include "table/Boards.h"
#include "table/Fakes.h"
#include "table/Hands.h"
#include "table/Preview.h"
#include "table/Rig.h"
#include "table/Visitor.h"

#include <QCoreApplication>
#include <QThread>

#include <gmock/gmock.h>

#include <condition_variable>
#include <set>

namespace tafla::table {
namespace {

using namespace std::chrono_literals;
using board::Seat;
using device::Highlight;
using test::cell;
using testing::ElementsAre;

bool eventually(const std::function<bool()>& holds)
{
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.start(30s);
    QTimer waker;
    waker.start(5ms);
    while (!holds() && deadline.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return holds();
}

/// Its name is the move that it always plays. With a name that ends in … it thinks until it is stopped.
class Stubborn : public ai::Player {
public:
    explicit Stubborn(std::string name) : m_name(std::move(name)) {}

    Result<ai::Answer> choose(const rules::Cursor& cursor, const ai::Request& request) override
    {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait(lock, request.stop, [&] { return !m_name.ends_with("…"); });
        const auto move = cursor.parse(m_name.substr(0, 1));
        if (!move)
            return fail(move.error());
        return ai::Answer{*move};
    }

private:
    std::string m_name;
};

Plan against(const std::string& opponent)
{
    return {.seats = {{Seat(1), Occupant::computer(opponent)}}};
}

Plan computersAlone()
{
    return {.seats = {{Seat(0), Occupant::computer("1")}, {Seat(1), Occupant::computer("2")}}};
}

class SessionTest : public testing::Test {
protected:
    SessionTest()
    {
        session.setCatalogue(test::fakeCatalogue(bench));
        session.setPlayerFactory([](const std::string& name) { return std::make_shared<Stubborn>(name); });
        QObject::connect(&session, &Session::positionSet, [&] { events.emplace_back("position"); });
        QObject::connect(&session, &Session::moved, [&](const match::Played& move) { events.push_back(move.text); });
        QObject::connect(&session, &Session::rejected, [&] { events.emplace_back("rejected"); });
        QObject::connect(&session, &Session::over, [&] { events.emplace_back("over"); });
        QObject::connect(&session, &Session::finished, [&](const Message& why) { failure = why.text(); });
    }

    void open(const QStringList& inputs = {}, const QStringList& outputs = {},
              const rules::GamePtr& game = test::frameGame())
    {
        Table table(game);
        table.calibrations["film"] = {{"by", "table"}};
        table.replaceDevices(Role::Input, inputs);
        table.replaceDevices(Role::Output, outputs);
        test::must(session.open(table));
    }

    void openFilm(std::initializer_list<const char*> pictures)
    {
        for (const char* pieces : pictures)
            bench.film.push_back(test::readingOf(pieces));
        open({"film:source=."}, {"lamp"});
    }

    bool finishes()
    {
        return eventually([&] { return failure.has_value(); });
    }
    bool prompts(const std::string& prompt) const
    {
        return eventually([&] { return session.scene()->prompt.text() == prompt; });
    }
    bool wasShown(std::string_view name, Highlight highlight)
    {
        const std::scoped_lock lock(bench.mutex);
        return std::ranges::any_of(bench.shown, [&](const device::ScenePtr& scene) {
            return scene->sites[cell(name).index()].highlight == highlight;
        });
    }

    test::Bench bench;
    std::vector<std::string> events;
    std::optional<std::string> failure;
    test::ScratchFile journal{"match.tafla-match"};
    Session session;
};

TEST_F(SessionTest, onlyAPathMakesAnInputARecording)
{
    Table table(test::frameGame());
    table.replaceDevices(Role::Input, {"film:note=."});
    const std::unique_ptr<Rig> rig = test::must(Rig::prepare(table, test::fakeCatalogue(bench)));
    rig->open();
    rig->requestReadings(true);
    EXPECT_TRUE(eventually([&] {
        const std::scoped_lock lock(bench.mutex);
        return bench.readingsAsked > 0;
    }));
}

TEST_F(SessionTest, aMoveWaitsForConfirmationByACallOrAnInputsButton)
{
    session.setAcceptance(Acceptance::Confirmed);
    bench.film = {test::readingOf("d1=1"), {.presses = {{"confirm"}}}, test::readingOf("d1=1 e1=2")};
    open({"film:source=."});
    test::must(session.start({}));
    ASSERT_TRUE(finishes());
    EXPECT_THAT(events, ElementsAre("position", "4"));
    EXPECT_EQ(session.question().value().text.text(), "Confirm the move 5.");
    session.confirm();
    EXPECT_THAT(events, ElementsAre("position", "4", "5"));
    EXPECT_FALSE(session.question());
}

TEST_F(SessionTest, aRealDieIsWaitedForAndMayBeEntered)
{
    session.setRealDice(true);
    open({"film:source=."}, {}, test::must(rules::openGame("ur")));
    test::must(session.start({}));
    ASSERT_TRUE(finishes());
    ASSERT_EQ(session.question().value().kind, Question::Kind::Roll);
    const std::string roll = session.question()->answers.at(2).text;
    session.answer(2);
    EXPECT_THAT(events, ElementsAre("position", roll));
}

TEST_F(SessionTest, aBoardThatHasToBeClearedFirstGivesNoMove)
{
    int cleared = 0;
    QObject::connect(&session, &Session::cleared, [&] { ++cleared; });
    openFilm({"a1=1", "", "d1=1"});
    test::must(session.start({.clearFirst = true}));
    ASSERT_TRUE(finishes());
    EXPECT_THAT(events, ElementsAre("position", "4"));
    EXPECT_EQ(cleared, 1);
}

TEST_F(SessionTest, aPhotoIsAdoptedAnsweredAndLitBeforeItFinishes)
{
    openFilm({"d1=1 d2=2 e1=1"});
    Plan plan = against("4");
    plan.adopt = true;
    test::must(session.start(plan));
    ASSERT_TRUE(finishes());
    EXPECT_EQ(failure, "");
    EXPECT_THAT(events, ElementsAre("position", "4"));
    EXPECT_TRUE(wasShown("d3", Highlight::Put));
    EXPECT_FALSE(session.scene()->sites[cell("d1").index()].shown);
    EXPECT_TRUE(bench.calibration["by"] == "table");
    EXPECT_EQ(std::set(bench.threads.begin(), bench.threads.end()).size(), 2);
    EXPECT_THAT(bench.threads, testing::Each(testing::Ne(QThread::currentThread())));
}

TEST_F(SessionTest, followsAFilmAndShowsEveryStep)
{
    openFilm({"", "a1=1", "a1=1 f1=2", "a1=1 f1=2", "a1=1 g1=2", "a1=1 g1=2 a2=1"});
    test::must(session.start(against("7")));
    ASSERT_TRUE(finishes());
    EXPECT_THAT(events, ElementsAre("position", "1", "7", "rejected", "1", "7"));
    EXPECT_TRUE(wasShown("g1", Highlight::Put));
    EXPECT_TRUE(wasShown("f1", Highlight::Wrong));
    EXPECT_TRUE(wasShown("g2", Highlight::Put));
}

TEST_F(SessionTest, aFileWaitsWhileTheComputerThinksAndItsStaleAnswerIsDropped)
{
    openFilm({"a1=1", "a1=1 c1=2"});
    test::must(session.start(against("7…")));
    ASSERT_TRUE(prompts("Thinking of a move for Yellow…"));
    ASSERT_TRUE(eventually([&] { return wasShown("a1", Highlight::LastMove); }));
    EXPECT_EQ(bench.readingsAsked, 1);

    test::must(session.play("3"));
    ASSERT_TRUE(finishes());
    EXPECT_THAT(events, ElementsAre("position", "1", "3"));
}

TEST_F(SessionTest, anInputWithNothingToAdoptIsAFailure)
{
    openFilm({});
    test::must(session.start({.adopt = true}));
    ASSERT_TRUE(finishes());
    EXPECT_THAT(*failure, testing::HasSubstr("no position was adopted"));
}

TEST_F(SessionTest, theLastTypedMoveIsAnsweredBeforeItFinishes)
{
    open();
    test::must(session.start(against("7")));
    test::must(session.play(" 1 "));
    session.endTyping();
    ASSERT_TRUE(finishes());
    EXPECT_THAT(events, ElementsAre("position", "1", "7"));
    EXPECT_TRUE(session.scene()->sites[cell("a1").index()].shown);
}

TEST_F(SessionTest, computersAlonePlayToTheEnd)
{
    open({}, {"lamp"});
    test::must(session.start(computersAlone()));
    session.endTyping();
    ASSERT_TRUE(finishes());
    EXPECT_THAT(events, ElementsAre("position", "1", "2", "1", "2", "1", "2", "1", "over"));
    EXPECT_EQ(session.scene()->prompt.text(), "The game is won by Red.");
    EXPECT_TRUE(wasShown("a4", Highlight::Winning));
}

TEST_F(SessionTest, computersWaitForTheirPiecesToBePlaced)
{
    openFilm({"", "a1=1"});
    test::must(session.start(computersAlone()));
    ASSERT_TRUE(finishes());
    EXPECT_THAT(events, ElementsAre("position", "1", "2"));
}

TEST_F(SessionTest, aFailureEndsItWithTheCause)
{
    open({}, {"broken"});
    test::must(session.start({}));
    ASSERT_TRUE(finishes());
    EXPECT_EQ(failure, "The fuse has blown.");
    EXPECT_TRUE(session.play("4")) << "the match is kept";

    failure.reset();
    open();
    test::must(session.start(against("9")));
    test::must(session.play("4"));
    ASSERT_TRUE(finishes());
    EXPECT_THAT(*failure, testing::HasSubstr("9"));
}

TEST_F(SessionTest, refusesWhatCannotWorkAndKeepsTheMatch)
{
    open();
    test::must(session.start({.moves = "4"}));
    Table table(test::frameGame());
    table.devices = {{Role::Input, "lamp"}};
    const std::pair<Result<>, const char*> refusals[] = {
        {session.open(table), "cannot be an input"},
        {session.start({.adopt = true}), "only from an input"},
        {session.start({.seats = {{Seat(2), Occupant::screen()}}}), "no seat 3"},
        {session.start({.moves = "4 99", .record = journal.path()}), "9"},
        {session.play("8"), "8"},
    };
    for (const auto& [result, says] : refusals)
        EXPECT_THAT(test::refusal(result), testing::HasSubstr(says));
    EXPECT_EQ(session.match()->cursor().ply(), 1);
    EXPECT_FALSE(std::filesystem::exists(journal.path()));
}

TEST_F(SessionTest, resumesItsJournalAndSaysWhatToPutBack)
{
    open();
    Plan plan = against("7");
    plan.moves = "1 7 2 7";
    plan.record = journal.path();
    test::must(session.start(plan));

    openFilm({"a1=1 g1=2"});
    test::must(session.start({.record = journal.path()}));
    EXPECT_EQ(session.match()->occupant(Seat(1)), Occupant::computer("7"));
    EXPECT_TRUE(prompts("Put a piece for Red on b1. Put a piece for Yellow on g2."));
}

TEST_F(SessionTest, leavesAMatchOfAnotherGameAlone)
{
    open();
    test::must(session.start({.moves = "4", .record = journal.path()}));
    const std::string torn = journal.read() + "{\"eve";
    for (const auto& game : {rules::openGame("gomoku"), rules::openGame("connect-four", {{"line", "5"}})}) {
        open({}, {}, test::must(game));
        journal.write(torn);
        EXPECT_THAT(test::refusal(session.start({.record = journal.path()})), testing::HasSubstr("left as it is"));
        EXPECT_EQ(journal.read(), torn);
    }
}

TEST_F(SessionTest, theVirtualTablePlaysTakesBackAndStartsAgain)
{
    open({"world"});
    test::must(session.start(against("7")));
    Hands& hands = *session.hands();
    hands.touch(cell("a6"));
    ASSERT_TRUE(prompts("Drop a piece for Yellow into column 7."));
    hands.touch(cell("f6"));
    ASSERT_TRUE(prompts("The piece for Yellow belongs in column 7, not column 6. Move it there."));
    hands.touch(cell("f1"));
    hands.setHelpDelay(0ms);
    ASSERT_TRUE(prompts("Red to move."));

    session.takeBack();
    EXPECT_TRUE(prompts("Take away the pieces on a1, g1."));
    hands.setToMatch();
    ASSERT_TRUE(prompts("Red to move."));
    hands.touch(cell("b1"));
    ASSERT_TRUE(eventually([&] { return session.match()->cursor().ply() == 2 && session.isInStep(); }));

    test::must(session.start(against("7")));
    EXPECT_TRUE(prompts("Take away the pieces on b1, g1."));
    EXPECT_THAT(events, ElementsAre("position", "1", "7", "rejected", "position", "2", "7", "position"));
    EXPECT_TRUE(bench.calibration["by"] == "world");

    open();
    EXPECT_EQ(bench.openDevices, 0);
}

TEST_F(SessionTest, theRealPlugInsSeeEachMistakeAndItsCure)
{
    using enum Complaint::Kind;
    session.setCatalogue(device::Catalogue());
    open({"virtual:rate=200"});
    test::must(session.start(against("7")));
    Hands& hands = *session.hands();
    const board::Piece redDisc{0, Seat(0)};
    const board::Piece yellowDisc{0, Seat(1)};
    const auto expectComplaint = [&](Complaint::Kind kind, const char* marked) {
        EXPECT_TRUE(eventually([&] { return session.complaint().has_value(); }));
        const Complaint complaint = session.complaint().value_or(Complaint());
        EXPECT_EQ(complaint.kind, kind) << complaint.reason.text();
        EXPECT_EQ(test::namesOf(complaint.sites), marked);
        hands.setToMatch();
        EXPECT_TRUE(prompts("Red to move."));
    };

    hands.put(cell("d1"), redDisc);
    ASSERT_TRUE(prompts("Drop a piece for Yellow into column 7."));
    hands.put(cell("f1"), yellowDisc);
    expectComplaint(WrongPlace, "f1");
    hands.carryOut({{redDisc, {}, cell("a1")}, {redDisc, {}, cell("b1")}});
    expectComplaint(TooMany, "a1 b1");
    hands.put(cell("a1"), yellowDisc);
    expectComplaint(WrongColour, "a1");
    hands.wedge(cell("b4"), redDisc);
    expectComplaint(Illegal, "b4");
    hands.take(cell("d1"));
    expectComplaint(Removed, "d1");
    EXPECT_EQ(session.match()->cursor().ply(), 2);
    EXPECT_EQ(std::ranges::count(events, "rejected"), 5);
}

TEST_F(SessionTest, aVisitorPlaysAWholeGameWithOneSlip)
{
    open({"world"}, {}, test::must(rules::openGame("tic-tac-toe")));
    const Visitor visitor(session, {.pause = 0ms});
    test::must(session.start({}));
    ASSERT_TRUE(finishes());
    EXPECT_EQ(std::ranges::count(events, "rejected"), 1);
    EXPECT_EQ(events.back(), "over");
}

TEST_F(SessionTest, aSlotMayOpenAnotherTable)
{
    openFilm({"a1=1"});
    QObject::connect(&session, &Session::moved, [&] { open(); });
    test::must(session.start({}));
    EXPECT_TRUE(eventually([&] { return !session.match(); }));
}

TEST_F(SessionTest, aPreviewStreamsFramesUntilItIsClosed)
{
    Preview preview(test::fakeCatalogue(bench));
    int frames = 0;
    QObject::connect(&preview, &Preview::frameCaptured, [&] {
        if (++frames == 2)
            preview.close();
    });
    EXPECT_THAT(test::refusal(preview.open(Table(test::frameGame()), "lamp")), testing::HasSubstr("no pictures"));
    test::must(preview.open(Table(test::frameGame()), "world"));
    EXPECT_TRUE(eventually([&] { return frames == 2; }));
    EXPECT_EQ(bench.openDevices, 0);
}

} // namespace
} // namespace tafla::table
