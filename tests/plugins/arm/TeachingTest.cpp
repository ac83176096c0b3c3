#include "device/Guided.h"
#include "plugins/arm/Workshop.h"

namespace tafla::arm {
namespace {

using testing::HasSubstr;

/// Stands at a workshop, and answers the arm's prompts.
struct Teacher final : device::Guide {
    Teacher(test::Workshop& workshop, const char* procedure) : shop(workshop)
    {
        shop.plugged->as<device::Guided>().begin(procedure, *this);
    }

    void prompt(const device::Prompt& prompt) override { asked = prompt; }
    void conclude(const device::Conclusion& conclusion) override { concluded = conclusion; }

    std::string question()
    {
        if (!test::eventually([&] { return !asked.buttons.empty() || concluded; }) || concluded)
            throw std::runtime_error("Nothing was asked. " + (concluded ? concluded->text : asked.text).text());
        return asked.text.text();
    }

    void press(const QString& button)
    {
        question();
        asked = {};
        shop.plugged->as<device::Guided>().answer({button});
    }

    /// By eye: it looks at the machine, never at the numbers.
    void jogTo(Spot goal)
    {
        for (const auto& [size, step] : {std::pair{"coarse", 10.0}, {"fine", 2.0}, {"finest", 0.5}}) {
            press(size);
            for (const auto& [axis, along] : {std::pair{"y", &Spot::y}, {"x", &Spot::x}, {"z", &Spot::z}}) {
                for (int count = 0; count < 30; ++count) {
                    question();
                    const double off = goal.*along - shop.model().tip().*along;
                    if (std::abs(off) < step)
                        break;
                    press(QString(axis) + (off > 0 ? '+' : '-'));
                }
            }
        }
        press("here");
    }

    device::Conclusion conclusion()
    {
        test::eventually([&] { return concluded.has_value(); });
        return concluded.value();
    }

    test::Workshop& shop;
    device::Prompt asked;
    std::optional<device::Conclusion> concluded;
};

TEST(Teaching, anArmThatWasJoggedToTheCornersFindsTheOtherCells)
{
    for (const char* machine : {"mearm", "grbl"}) {
        test::Workshop shop(machine, "tic-tac-toe", {}, 100);
        shop.plugIn({}, false);
        const Workplace truth = shop.simulation.bench().workplace();
        Teacher teacher(shop, "teach");
        EXPECT_THAT(teacher.question(), HasSubstr("about to move"));
        teacher.press("start");
        EXPECT_THAT(teacher.question(), HasSubstr("Put a piece on a3"));
        for (const Spot corner : truth.corners)
            teacher.jogTo(corner);
        teacher.jogTo(truth.discard);
        teacher.press("skip");
        const board::Piece nought{0, board::Seat(1)};
        teacher.jogTo(truth.supplies.at(supplyKey(*shop.setup.appearance, nought)));

        const device::Conclusion conclusion = teacher.conclusion();
        EXPECT_EQ(conclusion.text.text(), "The arm is taught, and reaches every cell.");
        EXPECT_EQ(test::must(Workplace::fromJson(conclusion.calibration.value(), machine)).supplies.size(), 1U);
        shop.mover().carry({nought, {}, shop.site("b1")});
        shop.expect(device::MoverNews::Kind::Done);
        EXPECT_THAT(shop.steps, testing::ElementsAre(board::Transfer{nought, {}, shop.site("b1")}));
    }
}

TEST(Teaching, joggingEndsAtALimitAndEarlierSpotsCanBeKept)
{
    test::Workshop shop("grbl", "connect-four", {}, 100);
    shop.plugIn();
    Teacher teacher(shop, "teach");
    teacher.press("start");
    EXPECT_THAT(teacher.question(), HasSubstr("first column"));
    teacher.press("z+");
    EXPECT_THAT(teacher.question(), HasSubstr("can go no further"));
    for (const char* button : {"here", "back", "keep", "keep", "keep", "keep", "keep"})
        teacher.press(button);
    EXPECT_EQ(teacher.conclusion().calibration, shop.workplace.toJson("grbl"));
}

TEST(Teaching, spotsThatMakeNoBoardAreNotKept)
{
    test::Workshop shop("mearm", "tic-tac-toe", {}, 100);
    shop.plugIn({}, false);
    Teacher teacher(shop, "teach");
    for (const char* button : {"start", "here", "here", "here", "here", "here", "finish"})
        teacher.press(button);
    EXPECT_FALSE(teacher.conclusion().calibration);
    EXPECT_THAT(teacher.conclusion().text.text(), HasSubstr("same spot"));
}

TEST(SelfTests, theTourHoversOverEachSpot)
{
    test::Workshop shop("mearm", "tic-tac-toe", {}, 100);
    shop.plugIn();
    Teacher teacher(shop, "tour");
    teacher.press("start");
    for (const char* cell : {"a3", "c3", "c1", "a1", "b2"}) {
        EXPECT_THAT(teacher.question(), HasSubstr(cell));
        const Spot piece = shop.simulation.bench().spotOf(shop.game->board()[shop.site(cell)].centre);
        EXPECT_NEAR(distance(shop.model().tip(), piece), 3, 0.5);
        teacher.press("yes");
    }
    teacher.press("no");
    EXPECT_FALSE(teacher.conclusion().succeeded);
}

TEST(SelfTests, theMagnetAndTheButtonsNeedNoTeaching)
{
    for (const char* machine : {"mearm", "grbl"}) {
        test::Workshop shop(machine, "tic-tac-toe", {}, 100);
        shop.plugIn({}, false);
        Teacher magnet(shop, "magnet");
        for (const bool on : {true, false}) {
            magnet.press(on ? "start" : "yes");
            magnet.question();
            EXPECT_EQ(shop.model().magnet(), on);
        }
        magnet.press("yes");
        EXPECT_TRUE(magnet.conclusion().succeeded);

        Teacher buttons(shop, "buttons");
        buttons.press("start");
        if (buttons.question() == "Press the arm's confirm button.")
            shop.model().press(Model::Button::Confirm);
        EXPECT_TRUE(test::eventually([&] { return buttons.question() == "Press the arm's stop button."; }));
        shop.model().press(Model::Button::Stop);
        EXPECT_EQ(buttons.conclusion().text.text(), "The buttons work.");
    }
}

} // namespace
} // namespace tafla::arm
