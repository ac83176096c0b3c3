#include "cli/Program.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tafla::test {
namespace {

using testing::HasSubstr;

class RigTest : public ProgramTest {
protected:
    RigTest() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

    QJsonObject firstDevice() const
    {
        return QJsonDocument::fromJson(contentOf("t.tafla-table"))["devices"][0].toObject();
    }
};

TEST_F(RigTest, MakesATableAndListsItsProcedures)
{
    const Ended ended = done("rig t.tafla-table --game gomoku --set size=9 --output projector");
    EXPECT_THAT(ended.out, HasSubstr("projector is ready."));
    EXPECT_THAT(ended.out, HasSubstr("--run projector:keystone"));
    EXPECT_THAT(done("play --table t.tafla-table --json", "e5\n").events("move", "move"), testing::ElementsAre("e5"));
}

TEST_F(RigTest, ALessonIsSavedAndOutlastsNewSettings)
{
    const Ended ended =
        run("rig t.tafla-table --game chess --output projector --run projector:keystone", "right\nsideways\ndone\n");
    EXPECT_THAT(ended.err, HasSubstr("\"sideways\" is none of the answers"));
    const QJsonValue taught = firstDevice()["calibration"];
    EXPECT_GT(taught["corners"][0][0].toDouble(), 0);
    done("rig t.tafla-table --output projector:mirror=true");
    EXPECT_EQ(firstDevice()["device"].toString(), "projector:mirror=true");
    EXPECT_EQ(firstDevice()["calibration"], taught);
}

TEST_F(RigTest, RefusalsNameTheirCauseAndChangeNothing)
{
    done("rig t.tafla-table --game chess --output projector");
    const QByteArray before = contentOf("t.tafla-table");
    for (const auto& [options, cause] : {std::pair{"--game go", "This file exists"},
                                         {"--output projecter", "Did you mean \"projector\""},
                                         {"--run leds:test", "no device \"leds\""},
                                         {"--run 1:focus", "It has: keystone"},
                                         {"--run 1:test", "Focus the projector"}}) {
        const Ended ended = run(QString("rig t.tafla-table ") + options, "no\n");
        EXPECT_EQ(ended.status, 1) << options;
        EXPECT_THAT(ended.err, HasSubstr(cause));
    }
    EXPECT_EQ(contentOf("t.tafla-table"), before);
}

TEST_F(RigTest, PlayWaitsForWhatASimulatorOpens)
{
    const Ended ended = done("play tic-tac-toe --output virtual-leds:boot=100 --seat 2=easy --json", "b2\n");
    EXPECT_THAT(ended.events("device", "name"), testing::Contains("leds"));
}

TEST_F(RigTest, SimulatedHandsPlaceTheComputersPieces)
{
    const Ended ended = done("play tic-tac-toe --input virtual-dgt:rest=30 --seat 1=random --seat 2=random --json");
    EXPECT_GE(ended.events("move", "move").size(), 5U);
    EXPECT_THAT(ended.events("rejected", "reason"), testing::IsEmpty());
}

TEST_F(RigTest, WithNoDisplayTheProjectorSaysSo)
{
    for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
        qunsetenv(name);
    EXPECT_THAT(done("rig t.tafla-table --game chess --output projector").out, HasSubstr("has no display"));
}

} // namespace
} // namespace tafla::test
