#include "plugins/leds/Rigged.h"

#include <QTemporaryDir>

namespace tafla::leds {
namespace {

using LedsTest = Rigged;

TEST_F(LedsTest, adalightWaitsForTheGreetingAndThenSendsOnlyTheNewestScene)
{
    test::AdalightController controller;
    controller.send("Ada\n"); // From before the restart that opening causes.
    test::must(open("protocol=adalight,port=" + controller.path(), 20, 20));
    askFor(1);
    const device::ScenePtr newest = askFor(399);
    controller.send("noiseAd");
    QCoreApplication::processEvents();
    EXPECT_EQ(status.state, State::Connecting);
    EXPECT_TRUE(controller.heard().isEmpty());

    controller.send("a\r\n");
    ASSERT_TRUE(eventually([&] { return !shownScenes.empty(); }));
    EXPECT_THAT(shownScenes, ElementsAre(newest));
    strip.reset(); // A scene that was reported as shown has left.
    ASSERT_TRUE(eventually([&] { return !controller.frames().empty(); }));
    EXPECT_EQ(controller.heard().left(6).toHex(' '), "41 64 61 01 8f db");
    EXPECT_THAT(litLeds(controller.frames().front()), ElementsAre(399));
}

TEST_F(LedsTest, aControllerThatNeverGreetsIsServedAndKeptAlive)
{
    test::AdalightController controller;
    test::must(open("port=" + controller.path()));
    askFor(4);
    ASSERT_TRUE(eventually([&] { return controller.frames().size() >= 2; }));
    EXPECT_THAT(litLeds(controller.frames().back()), ElementsAre(4));
    EXPECT_EQ(status.state, State::Ready);
    EXPECT_EQ(shownScenes.size(), 1U);
}

TEST_F(LedsTest, scenesThatComeWhileAFrameIsOnTheWireAreSkipped)
{
    test::AdalightController controller;
    test::must(open("port=" + controller.path()));
    controller.send("Ada\n");
    ASSERT_TRUE(eventually([&] { return status.state == State::Ready; }));
    const device::ScenePtr first = askFor(0);
    askFor(1);
    const device::ScenePtr last = askFor(2);
    ASSERT_TRUE(eventually([&] { return shownScenes.size() == 2 && controller.frames().size() >= 2; }));
    EXPECT_THAT(shownScenes, ElementsAre(first, last));
    EXPECT_THAT(litLeds(controller.frames()[1]), ElementsAre(2));
}

TEST_F(LedsTest, theSceneReturnsWhenTheCableIsPluggedInAgain)
{
    const QTemporaryDir folder;
    const QString socket = folder.filePath("usb");
    test::must(open("port=" + socket));
    EXPECT_EQ(status.state, State::Retrying);
    EXPECT_THAT(status.detail.text(), HasSubstr("Nothing is plugged in at " + socket.toStdString()));
    askFor(5);

    for (int time = 0; time < 2; ++time) {
        auto controller = std::make_unique<test::AdalightController>();
        ASSERT_TRUE(QFile::link(controller->path(), socket));
        ASSERT_TRUE(eventually([&] { return status.state != State::Retrying; }));
        controller->send("Ada\n");
        ASSERT_TRUE(eventually([&] { return !controller->frames().empty() && !shownScenes.empty(); }));
        EXPECT_THAT(litLeds(controller->frames().front()), ElementsAre(5));

        QFile::remove(socket);
        controller.reset();
        ASSERT_TRUE(eventually([&] { return status.state == State::Retrying; }));
    }
    EXPECT_EQ(shownScenes.size(), 1U);
}

TEST_F(LedsTest, ddpSplitsAt480LedsPushesTheLastPacketAndRepeats)
{
    test::DdpController controller;
    test::must(open("protocol=ddp,host=" + controller.host(), 24, 21));
    askFor(503);
    ASSERT_TRUE(eventually([&] { return controller.packets().size() >= 4; }));
    const std::vector<QByteArray> packets = controller.packets();
    EXPECT_EQ(packets[0].left(10).toHex(' '), "40 01 0b 01 00 00 00 00 05 a0");
    EXPECT_EQ(packets[1].left(10).toHex(' '), "41 02 0b 01 00 00 05 a0 00 48");
    EXPECT_THAT(litLeds(packets[2].mid(10) + packets[3].mid(10)), ElementsAre(503));
    EXPECT_EQ(shownScenes.size(), 1U);
}

TEST_F(LedsTest, ddpSequenceNumbersSkipZero)
{
    test::DdpController controller;
    test::must(open("host=" + controller.host()));
    for (int scene = 0; scene < 16; ++scene)
        askFor(scene % 2);
    ASSERT_TRUE(eventually([&] { return controller.packets().size() >= 16; }));
    EXPECT_EQ(controller.packets()[14][1], 15);
    EXPECT_EQ(controller.packets()[15][1], 1);
}

TEST_F(LedsTest, standingPiecesStayDarkAndShownOnesAreLitEvenIfBlack)
{
    EXPECT_THAT(litLeds(pixelsFor({{0, {.pile = board::Pile(red)}},
                                   {1, {.pile = board::Pile(red), .highlight = Highlight::LastMove}},
                                   {2, {.pile = board::Pile(black), .shown = true}}})),
                ElementsAre(2));
}

TEST_F(LedsTest, aWinningLineWaitsUntilItsLastPieceIsPutDown)
{
    const device::SiteScene winning{.pile = board::Pile(red), .highlight = Highlight::Winning};
    EXPECT_THAT(litLeds(pixelsFor({{0, winning}, {1, {.highlight = Highlight::Put}}})), ElementsAre(1));
    EXPECT_THAT(litLeds(pixelsFor({{0, winning}, {1, winning}})), ElementsAre(0, 1));
}

TEST_F(LedsTest, coloursTellOrdersApartAndFollowTheBrightness)
{
    const std::map<int, device::SiteScene> sites{{0, {.highlight = Highlight::Put, .subject = red}},
                                                 {1, {.highlight = Highlight::Take}},
                                                 {2, {.highlight = Highlight::Wrong}}};
    EXPECT_EQ(pixelsFor(sites, ",brightness=100").left(9).toHex(' '), "ff 00 00 ff 46 00 ff 00 c8");
    EXPECT_EQ(pixelsFor(sites, ",brightness=1").left(9).toHex(' '), "03 00 00 03 01 00 03 00 02");
}

TEST_F(LedsTest, aSerpentineRunsBackInEverySecondRow)
{
    const device::SiteScene put{.highlight = Highlight::Put};
    EXPECT_THAT(litLeds(pixelsFor({{0, put}, {3, put}}, ",layout=rows")), ElementsAre(0, 3));
    EXPECT_THAT(litLeds(pixelsFor({{0, put}, {3, put}}, ",layout=serpentine")), ElementsAre(0, 5));
}

TEST_F(LedsTest, aSceneThatChangesNoLightIsShownAtOnceAndSendsNothing)
{
    test::AdalightController controller;
    test::must(open("port=" + controller.path()));
    controller.send("Ada\n");
    askFor(0);
    ASSERT_TRUE(eventually([&] { return shownScenes.size() == 1; }));
    const device::ScenePtr same = askFor(0);
    EXPECT_EQ(shownScenes.back(), same);
}

TEST_F(LedsTest, aColumnsOnlyLedShowsItsOrderButNotItsOldPieces)
{
    const device::SiteScene lit{.pile = board::Pile(black), .shown = true};
    const QByteArray pixels = pixelsFor({{3, lit}, {4, lit}, {1, {.highlight = Highlight::Put, .subject = red}}},
                                        ",layout=columns,brightness=100");
    EXPECT_EQ(pixels.toHex(' '), "00 00 00 ff 00 00 00 00 00");
}

TEST_F(LedsTest, ownPiecesAreKeptLitMoreDimlyThanOrders)
{
    const std::map<int, device::SiteScene> sites{{0, {.pile = board::Pile(red)}},
                                                 {1, {.pile = board::Pile(black)}},
                                                 {2, {.highlight = Highlight::Put, .subject = red}}};
    EXPECT_EQ(pixelsFor(sites, ",own=1,brightness=100").left(9).toHex(' '), "55 00 00 00 00 00 ff 00 00");
    EXPECT_THAT(litLeds(pixelsFor(sites, ",own=2")), ElementsAre(1, 2));
    EXPECT_THAT(litLeds(pixelsFor(sites, ",own=turn")), ElementsAre(0, 2));
    EXPECT_THAT(litLeds(pixelsFor(sites, ",own=1+2")), ElementsAre(0, 1, 2));
    EXPECT_THAT(litLeds(pixelsFor(sites, ",own=All")), ElementsAre(0, 1, 2));
}

TEST_F(LedsTest, aMoveFlashesOnceItIsAcceptedButNotWhenItIsTakenBack)
{
    test::DdpController controller;
    test::must(open("flash=true,host=" + controller.host()));
    const auto changes = [&] {
        std::vector<std::vector<int>> lit;
        for (const QByteArray& packet : controller.packets())
            lit.push_back(litLeds(packet.mid(10)));
        lit.erase(std::unique(lit.begin(), lit.end()), lit.end());
        return lit;
    };
    const device::SiteScene standing{.pile = board::Pile(red), .highlight = Highlight::LastMove};
    show({{0, standing}}, 5);
    show({{0, standing}, {4, standing}}, 6);
    ASSERT_TRUE(eventually([&] { return changes().size() == 5; }));

    show({{0, standing}, {4, standing}, {2, {.pile = board::Pile(red), .highlight = Highlight::Put}}}, 7);
    show({{0, standing}, {4, standing}, {2, standing}}, 7);
    ASSERT_TRUE(eventually([&] { return changes().size() == 9; }));

    show({{0, standing}, {1, {.highlight = Highlight::Hint}}}, 5);
    ASSERT_TRUE(eventually([&] { return changes().size() == 10; }));
    EXPECT_EQ(changes(), (std::vector<std::vector<int>>{{}, {4}, {}, {4}, {}, {2}, {}, {2}, {}, {1}}));
    EXPECT_EQ(shownScenes.size(), 5U);
}

TEST_F(LedsTest, aSceneIsDimmedToTheCurrentCapButNoLightGoesOut)
{
    std::map<int, device::SiteScene> white;
    for (int cell = 0; cell < 400; ++cell)
        white[cell].highlight = Highlight::Selected;
    const auto milliamps = [&](const QString& settings, double each = 55) {
        const QByteArray pixels = pixelsFor(white, ",brightness=100" + settings, 20, 20);
        EXPECT_EQ(litLeds(pixels).size(), 400U);
        return 400 * (1 + each * static_cast<std::uint8_t>(pixels[0]) / 255);
    };
    using testing::AllOf, testing::Gt, testing::Le;
    EXPECT_EQ(milliamps(",current=0"), 22'400);
    EXPECT_THAT(milliamps(""), AllOf(Gt(1600), Le(2000)));
    EXPECT_THAT(milliamps(",current=5000,white=20", 20), AllOf(Gt(4200), Le(5000)));
    EXPECT_LE(milliamps(",current=487"), 487);
    EXPECT_THAT(test::refusal(open("host=127.0.0.1,current=486", 20, 20)), HasSubstr("400 LEDs need 487 mA"));
}

TEST_F(LedsTest, settingsThatLeadNowhereAreRefused)
{
    for (const auto& [settings, expected] : std::vector<std::pair<QString, std::string>>{
             {"", "either a port"},
             {"port=a,host=127.0.0.1", "either a port"},
             {"protocol=sparse", "needs a serial port"},
             {"host=127.0.0.1,own=3", "from 1 to 2"},
             {"host=127.0.0.1,sites=edges", "nothing to light"},
             {"host=127.0.0.1,each=64,offset=4000", "4384 LEDs"},
             {"protocol=ddp", "needs the controller's address"},
             {"protocol=adalight,host=127.0.0.1", "needs a serial port"},
             {"host=127.0.0.1:70000", "\"127.0.0.1:70000\""},
             {"host=127.0.0.1:0", "\"127.0.0.1:0\""},
             {"host=http://127.0.0.1/", "\"http://127.0.0.1/\""},
         })
        EXPECT_THAT(test::refusal(open(settings)), HasSubstr(expected));
}

} // namespace
} // namespace tafla::leds
