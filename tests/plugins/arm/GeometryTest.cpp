#include "arm/Kinematics.h"
#include "arm/MeArm.h"
#include "arm/Router.h"
#include "plugins/arm/Workshop.h"

#include <QJsonArray>

namespace tafla::arm {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

device::Setup setupOf(const std::string& game)
{
    device::Setup setup = table::Table(test::must(rules::openGame(game))).setup();
    setup.settings = {{"thickness", Bench::thickness}, {"lift", 40}};
    return setup;
}

// The two poses are worked out in the MeArm's own notes on its geometry.
TEST(Kinematics, givesThePublishedAngles)
{
    EXPECT_THAT(*Kinematics().jointsFor({0, 148, 80}),
                ElementsAre(DoubleNear(0, 0.05), DoubleNear(90, 0.05), DoubleNear(0, 0.05)));
    EXPECT_THAT(*Kinematics().jointsFor({0, 100, 50}),
                ElementsAre(DoubleNear(0, 0.05), DoubleNear(125.6, 0.05), DoubleNear(-10.8, 0.05)));
    // 97°, 70° and 90° of the servos.
    EXPECT_THAT(*Kinematics().pulsesFor({0, 148, 80}), ElementsAre(1544, 1266, 1472));
}

TEST(Kinematics, refusesWhatALinkOrAJointCannotDo)
{
    for (const Spot spot : {Spot{0, 240, 30},
                            {0, 68, 0},
                            {120, 100, 50},
                            {0, 148, 0},
                            {0, 100, 150},
                            {0, -148, 80},
                            {0, std::nan(""), 80}})
        EXPECT_FALSE(Kinematics().pulsesFor(spot)) << spot.x << ' ' << spot.y << ' ' << spot.z;
}

TEST(Kinematics, pulsesLeadBackToTheirSpot)
{
    const Kinematics trimmed{.offset = 60, .trims = {3, -2, 1}};
    for (const Spot spot : sweep({-70, 85, 30}, {110, 130, 90}, 5))
        EXPECT_LT(distance(trimmed.spotOf(trimmed.pulsesFor(spot).value()), spot), 0.3);
}

TEST(Workplace, fourCornersGiveEverySiteOfEveryBundledBoardWithinAMeArmsReach)
{
    const MeArm machine("", 115200, {}, {});
    for (const char* game : {"tic-tac-toe", "connect-four", "chess", "go", "hex", "hex-chess", "chinese-checkers",
                             "kalah", "nim", "nine-mens-morris", "blokus-trigon", "quoridor", "ur"}) {
        const device::Setup setup = setupOf(game);
        const Bench bench(setup, {});
        const Workplace taught = test::must(Workplace::fromJson(bench.workplace().toJson("mearm"), "mearm"));
        EXPECT_EQ(test::refusal(taught.checkCorners(setup)), "(not refused)") << game;
        for (int index = 0; index < setup.board->cellCount(); ++index) {
            const board::Site cell(index);
            ASSERT_LT(distance(taught.spotOf(setup, cell), bench.spotOf((*setup.board)[cell].centre)), 0.1) << game;
        }
        const Router router(setup, taught, machine);
        EXPECT_EQ(router.outOfReach().text(), "") << game;
        for (const board::Piece piece : suppliedPieces(setup))
            EXPECT_EQ(test::refusal(router.carry({piece, {}, board::Site(0)})), "(not refused)") << game;
    }
}

TEST(Workplace, cornersInTheWrongOrderOrAtOneSpotAreRefused)
{
    const device::Setup setup = setupOf("chess");
    Workplace workplace = Bench(setup, {}).workplace();
    std::swap(workplace.corners[2], workplace.corners[3]);
    EXPECT_THAT(test::refusal(workplace.checkCorners(setup)), HasSubstr("do not make the board's shape"));
    workplace.corners[1] = workplace.corners[0];
    EXPECT_THAT(test::refusal(workplace.checkCorners(setup)), HasSubstr("same spot"));
}

TEST(Workplace, anUnusableCalibrationSaysWhy)
{
    const QJsonObject good = Bench(setupOf("chess"), {}).workplace().toJson("mearm");
    const auto refusalWith = [&](const char* key, const QJsonValue& value) {
        QJsonObject changed = good;
        changed[key] = value;
        return test::refusal(Workplace::fromJson(changed, "mearm"));
    };
    EXPECT_THAT(refusalWith("format", 2), HasSubstr("newer version"));
    EXPECT_THAT(refusalWith("machine", "grbl"), HasSubstr("Another kind"));
    EXPECT_THAT(refusalWith("discard", QJsonArray{1, "two", 3}), HasSubstr("damaged"));
    EXPECT_THAT(refusalWith("discard", QJsonArray{1, 2, 1e300}), HasSubstr("damaged"));
}

TEST(Router, cellsOutOfReachAreNamed)
{
    const device::Setup setup = setupOf("tic-tac-toe");
    Workplace workplace = Bench(setup, {}).workplace();
    workplace.corners[2].y = workplace.corners[3].y = 210;
    const MeArm machine("", 115200, {}, {});
    const Router router(setup, workplace, machine);
    EXPECT_THAT(router.outOfReach().text(), testing::MatchesRegex("The arm cannot reach a1, b1.* c1."));
    EXPECT_EQ(test::refusal(router.carry({{0, board::Seat(0)}, {}, setup.board->find("b1")})),
              "The arm cannot reach b1.");
}

TEST(Router, theMagnetTravelsAboveTheTallestPile)
{
    device::Setup setup = setupOf("lasca");
    setup.settings["lift"] = 5;
    const Workplace workplace = Bench(setup, {}).workplace();
    const MeArm machine("", 115200, {}, {});
    const Route route = test::must(
        Router(setup, workplace, machine).carry({{0, board::Seat(0)}, board::Site(0), board::Site(9), 2, 0, 8}));
    Spot at = route.front().to;
    for (const Action& action : route) {
        if (action.kind != Action::Kind::Go)
            continue;
        if (action.to.atHeight(0) != at.atHeight(0)) {
            EXPECT_GT(std::min(at.z, action.to.z), workplace.top() + 8 * Bench::thickness);
        }
        at = action.to;
    }
    EXPECT_NEAR(route[2].to.z, workplace.corners[0].z + 2 * Bench::thickness, 1e-6);
}

} // namespace
} // namespace tafla::arm
