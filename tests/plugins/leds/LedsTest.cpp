#include "board/SquareBoard.h"
#include "device/Catalogue.h"
#include "plugins/leds/Controllers.h"
#include "support/Results.h"

#include <QTemporaryDir>
#include <QtCore/qtestsupport_core.h>

#include <gmock/gmock.h>

namespace tafla::leds {
namespace {

using device::Highlight;
using test::litLeds;
using testing::ElementsAre;
using testing::HasSubstr;
using State = device::Status::State;

constexpr board::Piece red{0, board::Seat(0)};
constexpr board::Piece black{0, board::Seat(1)};

template <typename Condition>
bool eventually(Condition condition)
{
    return QTest::qWaitFor(condition, 30'000);
}

class LedsTest : public testing::Test, public device::Listener {
protected:
    void statusChanged(const device::Status& now) override { status = now; }
    void shown(const device::ScenePtr& scene) override { shownScenes.push_back(scene); }
    void sensed(device::Reading) override {}
    void captured(device::Frame) override {}

    Result<> open(const QString& settings, int columns = 3, int rows = 2)
    {
        board::Appearance appearance;
        appearance.seats = {{"Red", {200, 0, 0}}, {"Black", {10, 10, 10}}};
        appearance.pieces = {{.name = "disc", .looks = {{.colour = {200, 0, 0}}, {.colour = {10, 10, 10}}, {}}}};
        cells = columns * rows;
        strip = test::must(catalogue.create("leds"));
        return qobject_cast<device::Device*>(strip.get())
            ->open({.board = std::make_shared<board::Board>(board::squareBoard(columns, rows)),
                    .appearance = std::make_shared<board::Appearance>(appearance),
                    .settings = test::must(catalogue.parse("leds:" + settings)).settings},
                   *this);
    }

    device::ScenePtr show(const std::map<int, device::SiteScene>& sites)
    {
        auto scene = std::make_shared<device::Scene>();
        scene->sites.resize(cells);
        for (const auto& [index, site] : sites)
            scene->sites[index] = site;
        qobject_cast<device::Output*>(strip.get())->show(scene);
        return scene;
    }

    device::ScenePtr askFor(int cell) { return show({{cell, {.highlight = Highlight::Put, .subject = red}}}); }

    /// What a DDP controller gets for a scene.
    QByteArray pixelsFor(const std::map<int, device::SiteScene>& sites, const QString& settings = {})
    {
        test::DdpController controller;
        test::must(open("host=" + controller.host() + settings));
        show(sites);
        EXPECT_TRUE(eventually([&] { return !controller.packets().empty(); }));
        strip.reset();
        return controller.packets().at(0).mid(10);
    }

    const device::Catalogue catalogue;
    int cells = 0;
    device::Status status;
    std::vector<device::ScenePtr> shownScenes;
    std::unique_ptr<QObject> strip;
};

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
        askFor(0);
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

TEST_F(LedsTest, settingsThatLeadNowhereAreRefused)
{
    for (const auto& [settings, expected] : std::vector<std::pair<QString, std::string>>{
             {"", "either a port"},
             {"port=a,host=127.0.0.1", "either a port"},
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
