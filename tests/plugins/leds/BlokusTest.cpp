// A whole game through both simulators. The camera sees only the lights that the simulated Uno has latched, and the
// hands that place a computer's pieces go by those lights alone.
#include "device/Wired.h"
#include "leds/DdpLink.h"
#include "leds/simulator/SimulatedWled.h"
#include "plugins/leds/Rigged.h"
#include "rules/Load.h"
#include "support/Heard.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/Rig.h"
#include "table/Session.h"

namespace tafla::leds {
namespace {

using board::Seat;
using match::Occupant;

class BlokusTest : public testing::Test {
protected:
    void SetUp() override
    {
        const int worldPort = test::must(SimulatedWled(0, {}).listen());
        toWorld.emplace(Endpoint{"127.0.0.1", static_cast<quint16>(worldPort)}, unheard);
        table::Table table(game);
        table.devices = {{table::Role::Input, QString("virtual:rate=100,hand=false,strip=%1").arg(worldPort)},
                         {table::Role::Output,
                          QString("virtual-leds:boot=100,own=1,flash=true,relay=%1").arg(test::must(eye.listen()))}};
        test::must(session.open(table));
        QObject::connect(&session, &table::Session::deviceChanged,
                         [&](const QString&, const device::Status& status) { told += status.detail.text(); });
        QObject::connect(&session, &table::Session::rejected,
                         [](const table::Complaint& complaint) { ADD_FAILURE() << complaint.reason.text(); });
        ASSERT_TRUE(eventually([&] { return session.devices().size() == 4; }));
    }

    void suffer(device::Fault fault)
    {
        session.rig()->threadsWith(device::Ability::Wired).at(0)->post<device::Wired>([fault](device::Wired& cable) {
            cable.suffer(fault);
        });
    }

    /// The cells whose piece in the match is of one of these seats.
    std::vector<int> cellsOf(std::initializer_list<int> seats) const
    {
        std::vector<int> cells;
        for (int cell = 0; cell < game->board().cellCount(); ++cell) {
            if (std::ranges::count(seats, session.scene()->sites[cell].pile.top().owner.number()) > 0)
                cells.push_back(cell);
        }
        return cells;
    }

    /// Lit, bare, and not standing in for the shown seat's pieces.
    std::vector<int> litAndBare() const
    {
        std::vector<int> cells = litLeds(seen);
        std::erase_if(cells, [&](int cell) {
            return !session.hands()->piles()[cell].empty() || session.scene()->sites[cell].shown;
        });
        return cells;
    }

    void placeByTheLights()
    {
        ASSERT_TRUE(eventually([&] { return !litAndBare().empty(); }));
        std::vector<board::Transfer> squares;
        for (const int cell : litAndBare())
            squares.push_back({session.scene()->sites[cell].subject, {}, board::Site(cell)});
        session.hands()->carryOut(squares);
        ASSERT_TRUE(eventually([&] {
            return session.scene()->sites[squares.front().to.index()].highlight != Highlight::Put;
        })) << session.scene()->prompt.text();
    }

    void moveByHand()
    {
        const rules::Cursor before = session.match()->cursor();
        const rules::Move move = before.randomMove(random);
        session.hands()->carryOut(before.steps(move).transfers);
        ASSERT_TRUE(eventually([&] { return session.match()->cursor().ply() > before.ply(); }))
            << session.scene()->prompt.text();
        ASSERT_EQ(session.match()->moves().at(before.ply()).text, before.text(move));
    }

    const rules::GamePtr game = test::must(rules::openGame("blokus"));
    base::Random random{1};
    QByteArray seen; ///< By cell.
    test::Heard unheard;
    std::optional<DdpLink> toWorld;
    SimulatedWled eye{400, [this](const QByteArray& pixels) { toWorld->show(seen = pixels); }};
    std::string told;
    table::Session session;
};

TEST_F(BlokusTest, aWholeGameIsFollowedByCameraAndLitOn400LedsAlthoughTheCableIsPulled)
{
    Occupant shownComputer = Occupant::computer("random");
    shownComputer.delivery = Occupant::Delivery::Shown;
    test::must(
        session.start({.seats = {{Seat(1), Occupant::computer("random")}, {Seat(3), shownComputer}}, .seed = 1}));
    // The camera must know the bare board before anything is put on it.
    ASSERT_TRUE(eventually([&] { return session.isCleared(); }));

    const auto asksForAPiece = [&] {
        return std::ranges::count(session.scene()->sites, Highlight::Put, &device::SiteScene::highlight) > 0;
    };
    int placed = 0;
    while (!session.match()->over() || asksForAPiece()) {
        ASSERT_TRUE(eventually([&] { return !session.isThinking(); }));
        if (!asksForAPiece()) {
            ASSERT_NO_FATAL_FAILURE(session.match()->over() ? void() : moveByHand());
            continue;
        }
        if (++placed == 5) {
            suffer(device::Fault::Unplugged);
            ASSERT_TRUE(eventually([&] { return litLeds(seen).empty() && told.find("unplugged") != told.npos; }));
            suffer(device::Fault::None);
        }
        ASSERT_NO_FATAL_FAILURE(placeByTheLights());
    }

    EXPECT_GT(placed, 10);
    EXPECT_GT(session.match()->cursor().ply(), 45);
    EXPECT_TRUE(eventually([&] { return litLeds(seen) == cellsOf({1, 4}); }));
    for (const int cell : cellsOf({1, 2, 3}))
        EXPECT_EQ(session.hands()->piles()[cell], session.scene()->sites[cell].pile);
}

} // namespace
} // namespace tafla::leds
