// Games against the simulated arms, on the virtual table, through the real camera and arm plug-ins.
#include "plugins/arm/Workshop.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/Placer.h"
#include "table/Procedure.h"
#include "table/Rig.h"
#include "table/Session.h"
#include "table/Tryout.h"

namespace tafla::table {
namespace {

using board::Seat;
using device::Fault;
using test::eventually;
using test::staysFalse;

/// Its small pictures are quick to make, and enough for all but chessmen.
constexpr const char* camera = "virtual:rate=40,height=360";

/// Its second seat's moves are entered by the test, and made by the arm.
class AgainstTheArm : public testing::Test {
protected:
    void open(const std::string& game, const QStringList& inputs, const QString& arm, Plan plan = {})
    {
        Table table(test::must(rules::openGame(game)));
        table.replaceDevices(Role::Input, inputs);
        table.replaceDevices(Role::Output, {"virtual-arm:" + arm});
        test::must(session.open(table));
        plan.seats.try_emplace(Seat(1), Occupant::screen());
        plan.seed = 1;
        test::must(session.start(plan));
        QObject::connect(&session, &Session::rejected,
                         [this](const Complaint& complaint) { complaints.push_back(complaint.reason.text()); });
        QObject::connect(&session, &Session::sceneChanged,
                         [this](const device::ScenePtr& scene) { prompts += scene->prompt.text() + '\n'; });
        QObject::connect(session.hands(), &Hands::changed, [this] { ++touches; });
        QObject::connect(&session, &Session::sensed, [this] { hasLooked = true; });
        ASSERT_TRUE(eventually([&] { return arms().hasArm() && (hasLooked || !session.hasInput()); }));
    }

    Placer& arms() const { return *session.placer(); }
    int ply() const { return session.match()->cursor().ply(); }

    void suffer(Fault fault) const
    {
        for (DeviceThread* thread : session.rig()->threadsWith(device::Ability::Wired)) {
            if (thread->info().name == u"virtual-arm")
                thread->suffer(fault);
        }
    }

    testing::AssertionResult says(const std::string& words) const
    {
        if (eventually([&] { return session.scene()->prompt.text().find(words) != std::string::npos; }))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << prompts;
    }

    testing::AssertionResult settles() const
    {
        if (!eventually([&] { return !arms().hasWork() && session.isInStep() && !session.isThinking(); }))
            return testing::AssertionFailure() << prompts;
        for (int cell = 0; cell < session.match()->game().board().cellCount(); ++cell) {
            if (session.hands()->piles()[cell] != session.scene()->sites[cell].pile)
                return testing::AssertionFailure() << "Cell " << cell << " differs from the match.\n" << prompts;
        }
        return testing::AssertionSuccess();
    }

    void moveByHand(rules::Move move)
    {
        const int before = ply();
        session.hands()->carryOut(session.match()->cursor().steps(move).transfers);
        ASSERT_TRUE(eventually([&] { return ply() > before; })) << prompts;
    }
    void moveByHand(const char* move) { moveByHand(test::must(session.match()->cursor().parse(move))); }

    /// The person takes the first legal move. In the arm's first turn the cable is pulled as soon as its piece has
    /// landed, and in its second before it has one.
    void playOutWithThePlugPulled()
    {
        for (int turn = 0; !session.match()->over(); ++turn) {
            moveByHand(session.match()->cursor().moves().front());
            const int touched = touches;
            if (turn < 2) {
                ASSERT_TRUE(eventually([&] { return turn == 0 ? touches > touched : arms().isMoving(); })) << prompts;
                suffer(Fault::Unplugged);
                ASSERT_TRUE(eventually([&] {
                    return std::ranges::any_of(session.devices(), [](const DeviceState& device) {
                        return device.name == u"arm" && device.status.state == device::Status::State::Retrying;
                    });
                }));
                suffer(Fault::None);
            }
            ASSERT_TRUE(eventually([&] { return session.match()->over() || ply() == 2 * turn + 2; }));
            ASSERT_TRUE(settles());
        }
        EXPECT_EQ(touches, ply()) << "Each piece is put down once.";
        EXPECT_THAT(complaints, testing::IsEmpty());
    }

    std::vector<std::string> complaints;
    std::string prompts;
    int touches = 0;
    bool hasLooked = false;
    Session session;
};

Plan computerIsSecond()
{
    return {.seats = {{Seat(1), Occupant::computer("medium")}}, .thinkingTime = std::chrono::milliseconds(20)};
}

TEST_F(AgainstTheArm, threeInARowWithCoinsIsPlayedOutAgainstAMeArmWhoseCableIsPulled)
{
    open("tic-tac-toe", {camera + QString(",pieces=coins")}, "machine=mearm,haste=6", computerIsSecond());
    playOutWithThePlugPulled();
}

TEST_F(AgainstTheArm, connectFourIsPlayedOutAgainstAGantryWhoseCableIsPulled)
{
    open("connect-four", {camera}, "machine=grbl,haste=8", computerIsSecond());
    playOutWithThePlugPulled();
}

TEST_F(AgainstTheArm, aCaptureAndCastlingAreMadeAndNoMoveIsReadFromThem)
{
    open("chess", {"virtual:rate=40"}, "machine=grbl,haste=30", {.moves = "e2e4 e7e5 g1f3 g8f6 d2d3 f8c5 a2a3"});
    ASSERT_TRUE(eventually([&] { return !session.isInStep(); }));
    session.hands()->setToMatch();
    ASSERT_TRUE(settles());
    test::must(session.play("e8g8"));
    ASSERT_TRUE(settles());
    moveByHand("h2h3");
    test::must(session.play("f6e4"));
    EXPECT_TRUE(settles());
    EXPECT_EQ(ply(), 10);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(AgainstTheArm, aSensingBoardVerifiesAsACameraDoes)
{
    open("chess", {"virtual-dgt"}, "haste=30,miss=2");
    moveByHand("e2e4");
    test::must(session.play("d7d5"));
    ASSERT_TRUE(settles());
    moveByHand("a2a3");
    test::must(session.play("d5e4"));
    EXPECT_TRUE(settles());
    EXPECT_THAT(prompts, testing::HasSubstr("The arm missed, and is trying again."));
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(AgainstTheArm, aMissIsRetried)
{
    open("reversi", {camera}, "haste=30,miss=2");
    moveByHand("d3");
    test::must(session.play("c3"));
    EXPECT_TRUE(settles());
    EXPECT_THAT(prompts, testing::HasSubstr("The arm missed, and is trying again."));
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(AgainstTheArm, anEmptySupplyIsNoticedAndRefilled)
{
    open("tic-tac-toe", {camera}, "haste=30,supply=1");
    moveByHand("a1");
    test::must(session.play("b2"));
    ASSERT_TRUE(settles());
    moveByHand("a2");
    test::must(session.play("a3"));
    ASSERT_TRUE(says("its supply may be empty. Refill it"));
    arms().goOn();
    EXPECT_TRUE(settles());
}

TEST_F(AgainstTheArm, aPieceThatCannotBeLiftedOrIsLostIsLeftToAPerson)
{
    for (const auto& [mishap, sentence] :
         {std::pair{"miss=1", "cannot lift the piece on"}, {"lose=1", "has not put its piece where it belongs"}}) {
        hasLooked = false;
        open("breakthrough", {camera}, QString("haste=30,") + mishap);
        moveByHand(session.match()->cursor().moves().front());
        session.play(session.match()->cursor().moves().front());
        ASSERT_TRUE(says(sentence));
        EXPECT_TRUE(staysFalse([&] { return arms().isMoving(); }));
        session.hands()->setToMatch();
        EXPECT_TRUE(settles());
        EXPECT_FALSE(arms().waitsForWord());
    }
}

TEST_F(AgainstTheArm, itWaitsWhileAHandIsOverTheBoardOrAPieceIsWrong)
{
    open("tic-tac-toe", {camera}, "haste=30");
    moveByHand("a1");
    ASSERT_TRUE(settles());
    bool handIsOver = false;
    const auto watching = QObject::connect(&session, &Session::sensed, [&](const device::Reading& reading) {
        handIsOver = std::ranges::any_of(reading.sites, [](const auto& site) { return site.hidden > 0.5F; });
    });
    const board::Site stray = session.hands()->put(session.match()->game().board().find("c3"), {0, Seat(0)});
    ASSERT_TRUE(eventually([&] { return handIsOver; }));
    test::must(session.play("b2"));
    EXPECT_FALSE(arms().isMoving());
    EXPECT_THAT(session.scene()->prompt.text(), testing::HasSubstr("no hands over it"));
    EXPECT_TRUE(eventually([&] { return session.complaint().has_value() || ply() > 2; }));
    EXPECT_FALSE(arms().isMoving());
    session.hands()->take(stray);
    EXPECT_TRUE(settles());
    QObject::disconnect(watching);
}

TEST_F(AgainstTheArm, buttonsStopItAndLetItGoOn)
{
    std::array<serial::FarEnd, 2> buttons;
    for (serial::FarEnd& button : buttons)
        test::must(button.open());
    open("tic-tac-toe", {"button:does=stop,port=" + buttons[0].path(), "button:port=" + buttons[1].path()}, "haste=2");
    ASSERT_TRUE(eventually([&] { return buttons[0].isConnected() && buttons[1].isConnected(); }));
    test::must(session.play("b2"));
    ASSERT_TRUE(eventually([&] { return arms().isMoving(); }));
    buttons[0].send("down\nup\n");
    ASSERT_TRUE(says("The arm is stopped"));
    EXPECT_TRUE(staysFalse([&] { return touches > 0; }));
    buttons[1].send("down\nup\n");
    EXPECT_TRUE(settles());
}

TEST_F(AgainstTheArm, aMoveThatAPersonMakesForAStoppedArmIsNotMadeAgain)
{
    open("tic-tac-toe", {camera}, "haste=4");
    moveByHand("a1");
    test::must(session.play("b2"));
    ASSERT_TRUE(eventually([&] { return arms().isMoving(); }));
    arms().stop();
    session.hands()->setToMatch();
    ASSERT_TRUE(settles());
    arms().goOn();
    EXPECT_TRUE(settles());
    EXPECT_EQ(touches, 2);
}

TEST_F(AgainstTheArm, aNewGameMovesNothingUntilTheArmIsAskedToTidy)
{
    open("tic-tac-toe", {camera}, "haste=30");
    moveByHand("a1");
    test::must(session.play("b2"));
    ASSERT_TRUE(settles());
    test::must(session.start({.seats = {{Seat(1), Occupant::screen()}}, .clearFirst = true}));
    EXPECT_TRUE(staysFalse([&] { return arms().isMoving(); }));
    ASSERT_TRUE(arms().canTidy());
    arms().tidy();
    EXPECT_TRUE(settles());
}

TEST_F(AgainstTheArm, aTakeBackCallsBackThePieceThatIsOnItsWay)
{
    open("connect-four", {camera}, "haste=3", computerIsSecond());
    moveByHand("4");
    ASSERT_TRUE(eventually([&] { return arms().isMoving(); }));
    session.takeBack();
    ASSERT_TRUE(says("Take away the piece on d1."));
    session.hands()->setToMatch();
    EXPECT_TRUE(settles());
    EXPECT_EQ(touches, 2);
}

TEST_F(AgainstTheArm, withNoInputAnInterruptedMoveIsLeftToAPerson)
{
    open("tic-tac-toe", {}, "haste=3");
    test::must(session.play("b2"));
    ASSERT_TRUE(eventually([&] { return touches == 1; }));
    suffer(Fault::Reset);
    ASSERT_TRUE(says("no input can tell how far it got. Finish the move by hand"));
    arms().goOn();
    EXPECT_TRUE(settles());
    session.takeBack();
    EXPECT_TRUE(says("Set the pieces as the screen shows them"));
    EXPECT_EQ(touches, 1);
}

TEST_F(AgainstTheArm, computersDoNotRunAheadOfIt)
{
    open("tic-tac-toe", {}, "machine=grbl,haste=200",
         {.seats = {{Seat(0), Occupant::computer("random")}, {Seat(1), Occupant::computer("random")}}});
    bool finished = false;
    QObject::connect(&session, &Session::moved, [this] { EXPECT_EQ(touches, ply() - 1); });
    QObject::connect(&session, &Session::finished, [&] { finished = true; });
    ASSERT_TRUE(eventually([&] { return finished; }));
    EXPECT_EQ(touches, ply());
}

TEST_F(AgainstTheArm, pliesThatAreToldTogetherAreNotTakenAsMade)
{
    open("tic-tac-toe", {}, "haste=30");
    match::Match ahead = test::must(match::Match::start(session.table()->game, session.match()->seats(), 1));
    test::must(ahead.playAll("a1 b2"));
    arms().follow(ahead);
    EXPECT_TRUE(arms().hasWork());
}

TEST(TryingTheArm, aStopButtonHaltsATour)
{
    serial::FarEnd button;
    test::must(button.open());
    Table table(test::must(rules::openGame("tic-tac-toe")));
    table.replaceDevices(Role::Input, {"button:does=stop,port=" + button.path()});
    table.replaceDevices(Role::Output, {"virtual-arm:haste=30"});
    std::string prompt;
    const std::unique_ptr<Tryout> tryout = test::must(Tryout::open(table, device::Catalogue()));
    QObject::connect(tryout.get(), &Tryout::prompted, [&](const device::Prompt& each) { prompt = each.text.text(); });
    ASSERT_TRUE(
        eventually([&] { return button.isConnected() && !tryout->rig().threadsWith(device::Ability::Mover).empty(); }));
    test::must(tryout->begin(tryout->rig().states().size() - 1, "tour"));
    ASSERT_TRUE(eventually([&] { return prompt.starts_with("The arm is about to move."); })) << prompt;
    tryout->procedure()->answer({"start"});
    button.send("down\nup\n");
    EXPECT_TRUE(eventually([&] { return prompt == "The arm has been stopped."; })) << prompt;
}

class AnyGame : public AgainstTheArm, public testing::WithParamInterface<std::pair<const char*, int>> {};

TEST_P(AnyGame, theArmAloneKeepsTheBoardAsTheMatchHasIt)
{
    const auto [game, plies] = GetParam();
    open(game, {}, "machine=grbl,haste=200");
    while (ply() < plies && !session.match()->over()) {
        ASSERT_TRUE(eventually([&] { return !session.match()->rollIsDue(); }));
        // The move that changes most, which soon gives captures and piles.
        const rules::Cursor& cursor = session.match()->cursor();
        session.play(std::ranges::max(cursor.moves(), {},
                                      [&](rules::Move move) { return cursor.steps(move).transfers.size(); }));
        ASSERT_TRUE(settles());
    }
    EXPECT_GT(touches, 0);
}

INSTANTIATE_TEST_SUITE_P(Arm, AnyGame,
                         testing::Values(std::pair("lasca", 14), std::pair("kalah", 3), std::pair("blokus-duo", 2),
                                         std::pair("hex", 3), std::pair("ur", 10), std::pair("quoridor", 4)));

} // namespace
} // namespace tafla::table
