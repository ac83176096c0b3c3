#include "device/Guided.h"
#include "plugins/leds/Rigged.h"

#include <QJsonArray>

namespace tafla::leds {
namespace {

class ProceduresTest : public Rigged, public device::Guide {
protected:
    void prompt(const device::Prompt& now) override { asked = now; }
    void conclude(const device::Conclusion& now) override { conclusion = now; }

    device::Guided& guided() { return *qobject_cast<device::Guided*>(strip.get()); }

    void begin(const QString& procedure, const QString& settings = {})
    {
        conclusion.reset();
        test::must(open("host=" + controller.host() + settings, 4, 2));
        guided().begin(procedure, *this);
    }

    /// Buttons and sites.
    void say(const QString& answers)
    {
        for (const QString& word : answers.split(' ')) {
            const board::Site site = board->find(word.toStdString());
            guided().answer({site.exists() ? QString() : word, site});
        }
    }

    bool lights(const std::vector<int>& leds)
    {
        return eventually(
            [&] { return !controller.packets().empty() && litLeds(controller.packets().back().mid(10)) == leds; });
    }

    QJsonArray mapping() const { return conclusion.value().calibration.value().value("leds").toArray(); }

    test::DdpController controller;
    device::Prompt asked;
    std::optional<device::Conclusion> conclusion;
};

TEST_F(ProceduresTest, theColourTestFindsTheOrderThatPutsSwappedColoursRight)
{
    // This strip shows its first byte as blue, its second as red and its third as green.
    const auto answerAsSeen = [&] {
        for (int step = 0; step < 3; ++step) {
            const QByteArray first = controller.packets().back().mid(10, 3);
            say(first[0] != 0 ? "blue" : first[1] != 0 ? "red" : "green");
        }
        say("yes");
    };
    for (const char* order : {"rgb", "grb", "gbr"}) {
        begin("colours", QString(",colours=") + order);
        answerAsSeen();
        EXPECT_THAT(conclusion.value().text.text(), HasSubstr("colours=brg"));
    }
    begin("colours", ",colours=brg");
    answerAsSeen();
    EXPECT_TRUE(conclusion.value().succeeded);
}

TEST_F(ProceduresTest, aChaseReachesTheLastLedAndTheNewestSceneFollowsIt)
{
    begin("chase");
    const device::ScenePtr scene = show({{1, {.highlight = Highlight::Hint}}, {2, {.highlight = Highlight::Hint}}});
    EXPECT_TRUE(lights({7}));
    EXPECT_TRUE(shownScenes.empty());
    guided().cancel();
    EXPECT_TRUE(lights({1, 2}));
    EXPECT_THAT(shownScenes, ElementsAre(scene));
    EXPECT_FALSE(conclusion);
}

TEST_F(ProceduresTest, theLayoutTestNamesTheSettingToCheck)
{
    begin("layout", ",layout=serpentine");
    say("yes yes");
    EXPECT_TRUE(lights({4}));
    EXPECT_THAT(asked.marked, ElementsAre(board->find("d1")));
    say("no");
    EXPECT_THAT(conclusion.value().text.text(), HasSubstr("back and forth"));
    EXPECT_TRUE(lights({}));
}

TEST_F(ProceduresTest, aMappingByHandIsUsedAtOnceAndAfterReopening)
{
    begin("map");
    say("skip d1 c1 line b2 back nonsense a2 a2");
    EXPECT_TRUE(lights({7}));
    say("skip skip d2 skip done");
    EXPECT_EQ(mapping(), (QJsonArray{"", "d1", "c1", "b1", "a1", "a2", "a2", "", "", "d2"}));
    EXPECT_THAT(conclusion->text.text(), HasSubstr("without an LED: 2"));
    askFor(board->find("a2").index());
    EXPECT_TRUE(lights({5, 6}));

    calibration = *conclusion->calibration;
    test::must(open("host=" + controller.host(), 4, 2));
    askFor(board->find("d2").index());
    EXPECT_TRUE(lights({9}));
}

TEST_F(ProceduresTest, aCameraMapsTheLedsAlthoughItsPicturesLagAndTheRoomBrightens)
{
    const QJsonArray wired{"", "a1", "a2", "b2", "b1", "", "d2"};
    begin("map-camera");
    say("start");
    constexpr int side = 400; // A pixel for each millimetre.
    const board::Point origin = board->bounds().topLeft;
    std::vector<int> seen;
    for (int frame = 0; frame < 1000 && !conclusion; ++frame) {
        auto pixels = std::make_shared<std::vector<std::uint8_t>>(3 * side * side, 60 + frame / 2);
        for (const int led : std::exchange(seen, litLeds(controller.packets().back().mid(10)))) {
            const board::Site site = board->find(wired.at(led).toString().toStdString());
            for (int row = -8; row <= 8 && site.exists(); ++row) {
                const board::Point at = (*board)[site].centre - origin;
                std::fill_n(pixels->data() + 3 * (side * (int(at.y) + row) + int(at.x) - 8), 3 * 17, 250);
            }
        }
        guided().watch({.captured = base::Instant(std::chrono::milliseconds(100 * frame)),
                        .picture = {{{side, side, 3 * side, {pixels, pixels->data()}},
                                     {1, 0, -origin.x, 0, 1, -origin.y, 0, 0, 1}}}});
    }
    EXPECT_EQ(mapping(), wired);
}

} // namespace
} // namespace tafla::leds
