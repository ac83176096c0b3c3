#include "plugins/boards/Sitting.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/Rig.h"

namespace tafla::test {
namespace {

constexpr int kingKind = 1;

/// Where a move's man becomes a king; no site if none does.
board::Site crownedOn(const std::vector<board::Transfer>& transfers)
{
    const auto crown = std::ranges::find_if(
        transfers, [](const board::Transfer& step) { return step.piece.kind == kingKind && !step.from.exists(); });
    return crown == transfers.end() ? board::Site() : crown->to;
}

/// The shortest of some random games in which a king is made.
std::vector<rules::Move> shortGameWithAKing(const rules::GamePtr& game)
{
    std::vector<rules::Move> shortest;
    base::Random random(1);
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::vector<rules::Move> moves;
        bool crowned = false;
        for (rules::Cursor cursor(game); !cursor.outcome().over; cursor.play(moves.back())) {
            moves.push_back(cursor.randomMove(random));
            crowned = crowned || crownedOn(cursor.steps(moves.back()).transfers).exists();
        }
        if (crowned && (shortest.empty() || moves.size() < shortest.size()))
            shortest = moves;
    }
    return shortest;
}

class WholeGame : public Sitting {
protected:
    void suffer(device::Fault fault)
    {
        for (table::DeviceThread* simulator : session.rig()->threadsWith(device::Ability::Wired))
            simulator->post<device::Wired>([fault](device::Wired& cable) { cable.suffer(fault); });
    }

    /// The man arrives as a man, and nothing counts until its dial has been turned.
    void crown(std::vector<board::Transfer> transfers, board::Site at)
    {
        const int ply = session.match()->cursor().ply();
        const board::Seat seat = session.scene()->toMove;
        const board::Piece man{0, seat};
        const board::Piece king{kingKind, seat};
        const std::vector<board::Transfer> turning{{man, at, {}}, {king, {}, at}};
        transfers.insert(transfers.end(), {{king, at, {}}, {man, {}, at}});
        slowly([&] { session.hands()->carryOut(transfers); });
        const device::Tag token = reading.sites[at.index()].tags.at(0);
        EXPECT_EQ(token.dial, 1);
        EXPECT_EQ(session.match()->cursor().ply(), ply);

        slowly([&] { session.hands()->carryOut(turning); });
        EXPECT_EQ(reading.sites[at.index()].tags.at(0).id, token.id);
        EXPECT_EQ(reading.sites[at.index()].tags.at(0).dial, 2);
    }
};

TEST_F(WholeGame, checkersOnTheSenseBoardUnderTheProjectorOutlastsAPulledCable)
{
    table::Table table(must(rules::openGame("checkers")));
    table.devices = {{table::Role::Input, "virtual-senseboard:rest=50"}};
    sit(table);

    rules::Cursor cursor(table.game);
    std::vector<std::string> played;
    for (const rules::Move move : shortGameWithAKing(table.game)) {
        const std::vector<board::Transfer> transfers = cursor.steps(move).transfers;
        const bool unplugged = cursor.ply() == 6;
        if (unplugged) {
            suffer(device::Fault::Unplugged);
            ASSERT_TRUE(reports(State::Retrying, "plugged"));
        }
        if (const board::Site at = crownedOn(transfers); at.exists())
            crown(transfers, at);
        else
            session.hands()->carryOut(transfers);
        if (unplugged) {
            suffer(device::Fault::None);
            ASSERT_TRUE(reports(State::Ready));
        }
        played.push_back(cursor.text(move));
        cursor.play(move);
        ASSERT_EQ(recordOnceItIs(base::joined(played, " ")), base::joined(played, " "));
    }
    EXPECT_TRUE(eventually([&] { return finished; }));
    EXPECT_TRUE(session.match()->over());
    EXPECT_EQ(announced, played);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

} // namespace
} // namespace tafla::test
