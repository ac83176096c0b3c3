// The plug-in against each simulated machine, over a pseudo-terminal.
#include "plugins/arm/Workshop.h"

namespace tafla::arm {
namespace {

using device::Fault;
using test::eventually;
using test::staysFalse;
using test::Workshop;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum device::MoverNews::Kind;

constexpr board::Piece cross{0, board::Seat(0)};

/// Until the arm is on its way to b2 with a piece.
void setOffToMiddle(Workshop& shop, const QString& settings = {})
{
    shop.plugIn(settings);
    shop.expect(Ready);
    shop.mover().carry({cross, {}, shop.site("b2")});
    ASSERT_TRUE(eventually([&] { return shop.model().magnet() && shop.model().tip().z > 30; }));
}

class EitherMachine : public testing::TestWithParam<const char*> {
protected:
    void expectToStandStill()
    {
        ASSERT_TRUE(eventually([&] { return !shop.model().isBusy(); }));
        const Spot at = shop.model().tip();
        EXPECT_TRUE(staysFalse([&] { return shop.model().tip() != at; }));
    }

    board::Transfer arrival() const { return {cross, {}, shop.site("b2")}; }

    // Slow enough for a test to get a word in, however the computer stalls.
    Workshop shop{GetParam(), "tic-tac-toe", {}, 3};
};

TEST_P(EitherMachine, placesMovesAndRemovesAPiece)
{
    shop.plugIn(",speed=500,dwell=10");
    shop.expect(Ready);
    const board::Site first = shop.site("a3");
    const board::Site second = shop.site("c2");
    for (const device::Carry& carry : {device::Carry{cross, {}, first}, {cross, first, second}, {cross, second, {}}}) {
        shop.mover().carry(carry);
        shop.expect(Done);
    }
    using board::Transfer;
    EXPECT_THAT(shop.steps, ElementsAre(Transfer{cross, {}, first}, Transfer{cross, first, {}},
                                        Transfer{cross, {}, second}, Transfer{cross, second, {}}));
    EXPECT_FALSE(shop.model().magnet());
    EXPECT_LT(distance(shop.model().tip(), shop.simulation.bench().discard() + Spot{0, 0, 40}), 1);
}

TEST_P(EitherMachine, stopsWithItsPieceAndGoesOnOnlyWhenTold)
{
    setOffToMiddle(shop);
    shop.mover().stop();
    expectToStandStill();
    EXPECT_TRUE(shop.model().magnet());
    EXPECT_THAT(shop.steps, IsEmpty());
    shop.mover().resume();
    shop.expect(Done);
    EXPECT_THAT(shop.steps, ElementsAre(arrival()));
}

TEST_P(EitherMachine, itsOwnButtonStopsIt)
{
    setOffToMiddle(shop);
    shop.model().press(Model::Button::Stop);
    EXPECT_THAT(shop.expect(Stopped), HasSubstr("button was pressed"));
    expectToStandStill();
    shop.mover().resume();
    shop.expect(Done);
    EXPECT_THAT(shop.steps, ElementsAre(arrival()));
}

TEST_P(EitherMachine, closingTheDeviceStopsIt)
{
    setOffToMiddle(shop, ",speed=40");
    shop.plugged.reset();
    expectToStandStill();
    EXPECT_LT(shop.model().tip().z, 60);
}

TEST_P(EitherMachine, anAbandonedPieceIsDiscarded)
{
    setOffToMiddle(shop);
    shop.mover().abandon();
    shop.expect(Interrupted);
    EXPECT_THAT(shop.steps, IsEmpty());
    EXPECT_FALSE(shop.model().magnet());
}

TEST_P(EitherMachine, aFaultEndsTheCarryWhichIsNeverTakenUpAgain)
{
    shop.plugIn();
    for (const auto& [fault, sentence] :
         {std::pair{Fault::Unplugged, "unplugged"}, {Fault::Reset, "restarted"}, {Fault::Silent, "silent"}}) {
        shop.expect(Ready);
        EXPECT_TRUE(staysFalse([&] { return shop.model().isBusy(); }));
        shop.mover().carry({cross, {}, shop.site("b2")});
        ASSERT_TRUE(eventually([&] { return shop.model().magnet(); }));
        shop.simulation.port().suffer(fault);
        EXPECT_THAT(shop.expect(Away), HasSubstr(sentence));
        shop.expect(Interrupted);
        shop.simulation.port().suffer(Fault::None);
    }
    shop.expect(Ready);
    EXPECT_THAT(shop.steps, IsEmpty());
    shop.mover().carry({cross, {}, shop.site("b2")});
    shop.expect(Done);
    EXPECT_THAT(shop.steps, ElementsAre(arrival()));
}

TEST_P(EitherMachine, garbageIsToldAndTheCarryGoesOn)
{
    setOffToMiddle(shop);
    shop.simulation.port().suffer(Fault::Garbage);
    EXPECT_TRUE(eventually([&] { return shop.status().starts_with("Damaged data"); }));
    shop.expect(Done);
    EXPECT_THAT(shop.steps, ElementsAre(arrival()));
    EXPECT_TRUE(eventually([&] { return shop.plugged->heard.status.state == device::Status::State::Ready; }));
}

INSTANTIATE_TEST_SUITE_P(Arm, EitherMachine, testing::Values("mearm", "grbl"),
                         [](const auto& each) { return each.param; });

TEST(Arm, countsItsSupplyAndAsksForARefill)
{
    Workshop shop("mearm");
    shop.plugIn(",supply=1");
    shop.expect(Ready);
    shop.mover().carry({cross, {}, shop.site("a1")});
    shop.expect(Done);
    shop.mover().carry({cross, {}, shop.site("a2")});
    EXPECT_THAT(shop.expect(Empty), HasSubstr("used up"));
    shop.mover().refilled();
    shop.mover().carry({cross, {}, shop.site("a2")});
    shop.expect(Done);
    EXPECT_EQ(shop.steps.size(), 2U);
}

TEST(Arm, reachesLowerIntoAStackOnlyForEachPieceTaken)
{
    Workshop shop("grbl", "tic-tac-toe", {}, 5);
    shop.plugIn(",supply=5,stacked=true,speed=500,dwell=600");
    shop.expect(Ready);
    std::vector<long> depths;
    for (const bool isRetry : {false, false, true, false}) {
        shop.mover().carry({.piece = cross, .to = shop.site("a1"), .isRetry = isRetry});
        ASSERT_TRUE(eventually([&] { return shop.model().magnet(); }));
        depths.push_back(std::lround(shop.simulation.bench().discard().z - shop.model().tip().z));
        shop.expect(Done);
        // Called back on its way to the supply, it has taken nothing.
        if (isRetry) {
            shop.mover().carry({.piece = cross, .to = shop.site("a1")});
            shop.mover().abandon();
            shop.expect(Interrupted);
        }
    }
    EXPECT_THAT(depths, ElementsAre(0, 2, 2, 4));
}

TEST(Arm, refusesWhatItWasNotTaughtOrCannotDo)
{
    Workshop shop("mearm", "connect-four");
    shop.workplace.supplies.clear();
    shop.plugIn();
    shop.expect(Ready);
    shop.mover().carry({cross, {}, shop.site("a1")});
    EXPECT_THAT(shop.expect(Refused), HasSubstr("not been taught a supply for this piece: disc (Red)"));
    shop.mover().carry({cross, shop.site("a1"), {}});
    EXPECT_THAT(shop.expect(Refused), HasSubstr("upright frame"));

    Workshop untaught("grbl");
    untaught.plugIn({}, false);
    untaught.expect(Ready);
    EXPECT_THAT(untaught.status(), HasSubstr("has not been taught"));
    untaught.mover().carry({cross, {}, untaught.site("a1")});
    untaught.expect(Refused);
}

TEST(Arm, aMeArmsConfirmButtonIsPassedOn)
{
    Workshop shop("mearm");
    shop.plugIn();
    shop.expect(Ready);
    shop.model().press(Model::Button::Confirm);
    shop.expect(Confirmed);
    EXPECT_TRUE(staysFalse([&] { return !shop.news.empty(); }));
}

TEST(Gantry, anAlarmStopsItUntilItIsToldAndThenItHomesAgain)
{
    Workshop shop("grbl", "tic-tac-toe", {}, 3);
    setOffToMiddle(shop);
    static_cast<GrblModel&>(shop.model()).raiseAlarm(1);
    EXPECT_THAT(shop.expect(Stopped), HasSubstr("limit switch"));
    shop.expect(Interrupted);
    shop.expect(Ready);
    shop.mover().carry({cross, {}, shop.site("c1")});
    EXPECT_TRUE(staysFalse([&] { return shop.model().isBusy(); }));
    shop.mover().resume();
    shop.expect(Done);
    EXPECT_THAT(shop.steps, ElementsAre(board::Transfer{cross, {}, shop.site("c1")}));
}

TEST(Gantry, aRefusedLineIsQuoted)
{
    Workshop shop("grbl");
    shop.plugIn();
    shop.expect(Ready);
    static_cast<GrblModel&>(shop.model()).settings()[22] = 0;
    shop.mover().carry({cross, {}, shop.site("c1")});
    EXPECT_EQ(shop.expect(Stopped), "The gantry refused \"$H\" with GRBL error 5.");
}

TEST(Gantry, homingCanBeStopped)
{
    Workshop shop("grbl", "tic-tac-toe", {}, 1);
    shop.plugIn();
    shop.expect(Ready);
    shop.mover().carry({});
    ASSERT_TRUE(eventually([&] { return shop.model().isBusy(); }));
    shop.mover().stop();
    shop.expect(Interrupted);
    EXPECT_FALSE(shop.model().isBusy());
    EXPECT_NE(shop.model().tip(), shop.model().origin());
}

TEST(Gantry, oneThatCannotHomeRestsAtItsStartAndAsksToBePushedBackThere)
{
    Workshop shop("grbl", "tic-tac-toe", std::make_unique<GrblModel>(false), 5);
    setOffToMiddle(shop);
    shop.expect(Done);
    EXPECT_EQ(shop.model().tip(), shop.model().origin());
    shop.mover().carry({cross, {}, shop.site("c1")});
    ASSERT_TRUE(eventually([&] { return shop.model().magnet(); }));
    shop.simulation.port().suffer(Fault::Reset);
    EXPECT_THAT(shop.expect(Stopped), HasSubstr("Push it back"));
}

TEST(Gantry, laserModeAndTheWrongMachineAreNamed)
{
    Workshop laser("grbl");
    static_cast<GrblModel&>(laser.model()).settings()[32] = 1;
    laser.plugIn();
    EXPECT_THAT(laser.expect(Away), HasSubstr("$32=0"));

    Workshop mistaken("grbl", "tic-tac-toe", std::make_unique<MeArmModel>());
    mistaken.plugIn();
    EXPECT_THAT(mistaken.expect(Away), HasSubstr("No arm answers"));
}

} // namespace
} // namespace tafla::arm
