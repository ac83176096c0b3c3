// The real plug-in and its simulator, in a session.
#include "device/Pressable.h"
#include "hextiles/simulator/Fingers.h"
#include "rules/Load.h"
#include "support/Eventually.h"
#include "support/Heard.h"
#include "table/DeviceThread.h"
#include "table/Procedure.h"
#include "table/Rig.h"
#include "table/Session.h"

#include <QPoint>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::hextiles {
namespace {

using namespace std::chrono_literals;
using device::Fault;
using test::eventually;
using test::must;
using testing::HasSubstr;
using State = device::Status::State;

class Playing : public testing::Test {
protected:
    void sitDown(const std::string& game, const table::Plan& plan = {}, table::Role role = table::Role::Output)
    {
        table::Table table(must(rules::openGame(game)));
        // At this pace a button would soon be stuck if it were held, but simulated fingers go by the polls.
        table.devices.push_back({role, "virtual-hextiles:poll=2"});
        QObject::connect(&session, &table::Session::rejected,
                         [this](const table::Complaint& complaint) { refusals.push_back(complaint.reason.text()); });
        session.setButtonPatience(1h);
        must(session.open(table));
        must(session.start(plan));
        ASSERT_TRUE(eventually([&] { return session.devices().size() == 2 && status().state == State::Ready; }));
    }

    device::Status status() const { return session.devices().back().status; }
    table::DeviceThread& simulator() const { return *session.rig()->threadAt(0); }
    board::Site site(const char* name) const { return session.match()->game().board().find(name); }
    int ply() const { return session.match()->cursor().ply(); }

    void pick(board::Site place) const
    {
        simulator().post<device::Pressable>([place](device::Pressable& fingers) { fingers.pick(place); });
    }

    /// The simulator's picture is 660 by 610, with 126 pixels to a tile.
    static QPointF pixelOf(board::Point point) { return {330 + 126 * point.x, 305 + 126 * point.y}; }

    void click(board::Point point) const
    {
        simulator().post<device::Pressable>(
            [at = pixelOf(point)](device::Pressable& fingers) { fingers.pressAt(at.x() / 660, at.y() / 610); });
    }

    bool middleTileIsGreen() const
    {
        const device::Frame& frame = simulator().lastFrame();
        const QPoint at = pixelOf({0, 0.3}).toPoint();
        const std::uint8_t* pixel = frame.empty() ? nullptr : frame.pixels.get() + at.y() * frame.stride + 3 * at.x();
        return pixel && pixel[1] > 100 && pixel[0] < 50;
    }

    /// `answer` is called with each prompt.
    device::Conclusion runTest(const QString& name, const std::function<QString(const device::Prompt&)>& answer)
    {
        table::DeviceThread& tiles = *session.rig()->threadAt(1);
        table::Procedure procedure(tiles, *std::ranges::find(tiles.info().procedures, name, &device::Procedure::name));
        std::optional<device::Conclusion> conclusion;
        QObject::connect(&procedure, &table::Procedure::prompted, [&](const device::Prompt& prompt) {
            if (const QString button = answer(prompt); !button.isEmpty())
                procedure.answer({button});
        });
        QObject::connect(&procedure, &table::Procedure::concluded, [&](const auto& given) { conclusion = given; });
        EXPECT_TRUE(eventually([&] { return conclusion.has_value(); })) << name.toStdString();
        return conclusion.value_or(device::Conclusion{false});
    }

    std::vector<std::string> refusals;
    table::Session session;
};

TEST_F(Playing, aWholeGameOfHedgerowsIsPlayedByTheButtons)
{
    sitDown("hedgerows", {.seats = {{board::Seat(1), table::Occupant::computer("random")}}, .seed = 1},
            table::Role::Input);
    EXPECT_FALSE(session.hasInput());
    base::Random random(7);
    std::set<board::SiteKind> kinds;
    while (eventually([&] { return session.chooser().isChoosing() || session.match()->over(); })
           && !session.match()->over()) {
        const std::vector<board::Site> lit = session.chooser().targets();
        const board::Site place = lit[random.below(lit.size())];
        const board::SiteInfo& info = session.match()->game().board()[place];
        EXPECT_EQ(session.scene()->sites[place.index()].highlight, device::Highlight::Target);
        const int before = ply();
        pick(place);
        ASSERT_TRUE(eventually([&] { return ply() > before; }));
        EXPECT_EQ(session.match()->moves()[before].text, info.name);
        kinds.insert(info.kind);
    }
    EXPECT_EQ(session.match()->outcome().winners.size(), 1);
    EXPECT_THAT(kinds, testing::ElementsAre(board::SiteKind::Edge, board::SiteKind::Corner));
    EXPECT_THAT(refusals, testing::IsEmpty());
}

TEST_F(Playing, aClickInThePicturePressesAButtonOrACorner)
{
    sitDown("hedgerows");
    click(placeOfButton(9 * sideCount + 1));
    click(island().corners[island().tiles[9].corners[3]]);
    click(island().along(65, 0.5));
    ASSERT_TRUE(eventually([&] { return !refusals.empty(); }));
    EXPECT_EQ(session.match()->moves().at(0).text, "c3:e");
    EXPECT_EQ(session.match()->moves().at(1).text, "c3:s");
    EXPECT_THAT(refusals.front(), HasSubstr("A hedge grows there already."));
}

TEST_F(Playing, catanIsSetUpByTheButtonsWithNobodySayingWhat)
{
    sitDown("catan");
    for (const char* place : {"c3:s", "c3:sse", "c3:ese", "c3:n"})
        pick(site(place));
    ASSERT_TRUE(eventually([&] { return ply() == 3; }));
    EXPECT_EQ(session.match()->moves().back().text, "settlement/c4:ese");
    EXPECT_THAT(refusals, testing::SizeIs(1)) << "The third lies next to the first";
}

TEST_F(Playing, aTileThatDropsOffIsNamedWhilePlayGoesOnAndIsRestored)
{
    sitDown("hedgerows");
    ASSERT_TRUE(eventually([&] { return middleTileIsGreen(); }));
    simulator().suffer(Fault::Unplugged);
    ASSERT_TRUE(eventually([&] { return status().state == State::Retrying && !middleTileIsGreen(); }));
    EXPECT_THAT(status().detail.text(), HasSubstr("tile 10 (row 3, place 3: c3)"));

    must(session.play("c3:e"));
    pick(site("a1:w"));
    ASSERT_TRUE(eventually([&] { return ply() == 2; }));
    EXPECT_THAT(runTest("chips", [](const auto&) { return ""; }).text.text(), HasSubstr("tile 10"));

    simulator().suffer(Fault::None);
    EXPECT_TRUE(eventually([&] { return status().state == State::Ready && middleTileIsGreen(); }));
}

TEST_F(Playing, silenceNoiseAndARestartPressNothingAndPass)
{
    sitDown("hedgerows");
    simulator().suffer(Fault::Silent);
    ASSERT_TRUE(eventually([&] { return status().detail.text().starts_with("No tile answers."); }));
    simulator().suffer(Fault::None);
    ASSERT_TRUE(eventually([&] { return status().state == State::Ready; }));
    simulator().suffer(Fault::Garbage);
    simulator().suffer(Fault::Reset);
    pick(site("c3:e"));
    ASSERT_TRUE(eventually([&] { return ply() > 0 && middleTileIsGreen(); }));
    EXPECT_THAT(session.match()->moves(), testing::ElementsAre(testing::Field(&match::Played::text, "c3:e")));
}

TEST_F(Playing, theSelfTestsPassAndSayWhatToCheck)
{
    sitDown("hedgerows");
    for (const char* name : {"supply", "chips", "lamps", "display", "strip"})
        EXPECT_TRUE(runTest(name, [](const auto& prompt) { return prompt.buttons.empty() ? "" : "yes"; }).succeeded);
    const device::Conclusion violet = runTest("lamps", [](const device::Prompt& prompt) {
        return prompt.text.text().find("violet") == std::string::npos ? "yes" : "no";
    });
    EXPECT_FALSE(violet.succeeded);
    EXPECT_THAT(violet.text.text(), HasSubstr("channels: 4."));
    EXPECT_TRUE(eventually([&] { return middleTileIsGreen(); })) << "The scene returns";
}

TEST_F(Playing, theButtonTestWantsEachButtonByItself)
{
    sitDown("hedgerows");
    for (const int working : {buttonCount, buttonCount - 1}) {
        int next = 0;
        const device::Conclusion conclusion = runTest("buttons", [&](const auto&) {
            if (next == working)
                return "finish";
            click(placeOfButton(next++));
            return "";
        });
        EXPECT_EQ(conclusion.succeeded, working == buttonCount);
        EXPECT_THAT(conclusion.text.text(), HasSubstr(working == buttonCount ? "All 114" : ": north-west on tile 15"));
    }
    EXPECT_EQ(ply(), 0) << "No press of a test is a move";
}

TEST(Opening, aMissingBusOrStripIsNamedAndTriedAgain)
{
    const QTemporaryDir folder;
    QFile plain(folder.filePath("plain"));
    ASSERT_TRUE(plain.open(QIODevice::WriteOnly));
    const test::Plugged tiles(QString("hextiles:bus=%1,spi=%2").arg(folder.filePath("none"), plain.fileName()),
                              table::Table(must(rules::openGame("hedgerows"))).setup());
    ASSERT_TRUE(eventually([&] { return tiles.heard.status.state == State::Retrying; }));
    EXPECT_THAT(tiles.heard.status.detail.text(),
                testing::AllOf(HasSubstr("There is no I2C bus at"), HasSubstr("plain is not an SPI bus.")));
}

} // namespace
} // namespace tafla::hextiles
