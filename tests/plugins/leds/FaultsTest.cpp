// The real plug-in against its simulator, with everything that can go wrong between them.
#include "device/Wired.h"
#include "leds/simulator/SimulatedWled.h"
#include "plugins/leds/Rigged.h"
#include "support/Heard.h"

namespace tafla::leds {
namespace {

using device::Fault;

class FaultsTest : public Rigged {
protected:
    /// `spoken` is the simulator's protocol, and `chosen` the plug-in's.
    void join(const QString& spoken, const QString& chosen, int side = 20)
    {
        const QString device =
            QString("virtual-leds:boot=50,protocol=%1,relay=%2").arg(spoken).arg(test::must(eye.listen()));
        simulator.emplace(device, setupFor(device, side, side));
        test::must(simulator->opened);
        QString companion = simulator->as<device::Simulated>().companions().at(0).device;
        test::must(open(companion.replace('"' + spoken + '"', chosen).section(':', 1), side, side));
    }

    void suffer(Fault fault) { simulator->as<device::Wired>().suffer(fault); }

    bool shows(const std::vector<int>& cells)
    {
        return eventually([&] { return litLeds(seen) == cells; });
    }
    bool recovers(int cell)
    {
        return shows({cell}) && eventually([&] { return status.state == State::Ready; });
    }
    bool tells(const std::string& words)
    {
        const bool found = eventually([&] { return told.find(words) != std::string::npos; });
        told.clear();
        return found;
    }

    QByteArray seen; ///< By cell.
    SimulatedWled eye{1024, [this](const QByteArray& pixels) { seen = pixels; }};
    std::optional<test::Plugged> simulator;
};

class EachProtocol : public FaultsTest, public testing::WithParamInterface<const char*> {};

TEST_P(EachProtocol, theNewestSceneReturnsAfterEveryFault)
{
    const QString protocol = GetParam();
    join(protocol, protocol);
    askFor(21);
    ASSERT_TRUE(recovers(21));

    suffer(Fault::Unplugged);
    EXPECT_TRUE(shows({}));
    EXPECT_TRUE(protocol == u"ddp" || tells("unplugged"));
    askFor(22);
    suffer(Fault::None);
    ASSERT_TRUE(recovers(22));

    suffer(Fault::Garbage);
    EXPECT_TRUE(protocol == u"ddp" || tells("noise"));
    ASSERT_TRUE(recovers(22));

    askFor(23);
    suffer(Fault::Reset); // That frame is on its way.
    EXPECT_TRUE(protocol == u"ddp" || tells("started afresh"));
    ASSERT_TRUE(recovers(23));

    suffer(Fault::Silent);
    const device::ScenePtr last = askFor(24);
    EXPECT_TRUE(protocol == u"sparse" ? tells("does not answer")
                                      : eventually([&] { return shownScenes.back() == last; }));
    suffer(Fault::None);
    ASSERT_TRUE(recovers(24));
    EXPECT_TRUE(eventually([&] { return shownScenes.back() == last; }));
}

INSTANTIATE_TEST_SUITE_P(Faults, EachProtocol, testing::Values("sparse", "adalight", "ddp"),
                         [](const auto& row) { return std::string(row.param); });

TEST_F(FaultsTest, theGreetingTellsThatAControllerSpeaksSparse)
{
    join("sparse", "auto");
    const device::ScenePtr scene = askFor(399);
    ASSERT_TRUE(recovers(399));
    EXPECT_THAT(shownScenes, ElementsAre(scene));
}

TEST_F(FaultsTest, theWrongFirmwareIsNamed)
{
    join("adalight", "sparse");
    EXPECT_TRUE(tells("speaks Adalight"));
    EXPECT_EQ(status.state, State::Retrying);
}

TEST_F(FaultsTest, aNewerFirmwareIsSentNothing)
{
    test::Terminal controller;
    test::must(open("protocol=sparse,port=" + controller.path()));
    askFor(0);
    controller.send(QByteArray::fromHex("a6 47 02 02 00 c1 5e"));
    EXPECT_TRUE(tells("version 2"));
    EXPECT_TRUE(controller.heard().isEmpty());
}

TEST_F(FaultsTest, aBoardTooLargeForTheControllerIsLitAsFarAsItGoes)
{
    join("sparse", "sparse", 24);
    askFor(0);
    EXPECT_TRUE(tells("576 LEDs"));
    EXPECT_TRUE(shows({0}));
}

TEST_F(FaultsTest, theSimulatorsPictureShowsTheLight)
{
    join("sparse", "sparse", 3);
    askFor(4);
    ASSERT_TRUE(recovers(4));
    const device::Frame frame = simulator->nextFrame();
    const std::uint8_t* middle = frame.pixels.get() + frame.height / 2 * frame.stride + frame.width / 2 * 3;
    EXPECT_GT(middle[0], 150);
    EXPECT_EQ(middle[1], 0);
}

} // namespace
} // namespace tafla::leds
