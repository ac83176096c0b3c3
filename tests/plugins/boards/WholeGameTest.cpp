#include "plugins/boards/Sitting.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/Rig.h"

#include <ranges>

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
            simulator->suffer(fault);
    }

    /// Whether each square is projected onto its sensor, from column 3 and row 3 on, and the last move is marked.
    bool projectsTheMatch() const
    {
        const rules::Game& game = *session.table()->game;
        const auto isRight = [&](int square) {
            const board::Site site = game.board().grid()->cells[square];
            // The mat of 20 by 12 sensors keeps its shape, in the middle of the picture.
            const double pitch = std::min(projected.width / 20., projected.height / 12.);
            const int row = square / 8;
            const auto x = static_cast<int>(projected.width / 2. + (square % 8 + 2.5 - 10) * pitch);
            const auto y = static_cast<int>(projected.height / 2. + (row + 2.5 - 6) * pitch);
            const std::uint8_t* pixel = projected.pixels.get() + y * projected.stride + 3 * x;
            const board::Colour colour{pixel[0], pixel[1], pixel[2]};
            if (!site.exists())
                return colour == game.appearance().holes;
            const bool isPlain = session.scene()->sites[site.index()].highlight == device::Highlight::None;
            return isPlain == (colour == game.appearance().cells);
        };
        return eventually([&] { return !projected.empty() && std::ranges::all_of(std::views::iota(0, 64), isRight); });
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

    device::Frame projected;
};

TEST_F(WholeGame, checkersOnTheSenseBoardUnderTheProjectorOutlastsAPulledCable)
{
    table::Table table(must(rules::openGame("checkers")));
    table.devices = {{table::Role::Input, "virtual-senseboard:rest=50,column=3"},
                     {table::Role::Output, "projector:surface=senseboard,column=3,motion=false"}};
    sit(table);
    table::DeviceThread* projector = session.rig()->threadsWith(device::Ability::Output).at(0);
    QObject::connect(projector, &table::DeviceThread::captured, [this](const auto& frame) { projected = frame; });
    projector->streamFrames(std::chrono::milliseconds(200));
    EXPECT_TRUE(projectsTheMatch());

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
    EXPECT_TRUE(projectsTheMatch());
    EXPECT_EQ(announced, played);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

class TwoInputs : public WholeGame, public testing::WithParamInterface<const char*> {};

TEST_P(TwoInputs, theSlowerIsNoTakeBackAndEitherCarriesOnAlone)
{
    table::Table table(must(rules::openGame("chess")));
    table.replaceDevices(table::Role::Input, {"virtual-dgt:rest=30,slide=0", GetParam()});
    must(session.open(table));
    must(session.start({}));
    ASSERT_TRUE(eventually([&] {
        return std::ranges::count_if(session.devices(),
                                     [](const table::DeviceState& device) {
                                         return device.companion && device.role == table::Role::Input
                                                && device.status.state == State::Ready;
                                     })
               == 2;
    }));
    std::vector<std::string> played;
    for (const char* text : {"e2e4", "d7d5", "e4d5", "d8d5", "b1c3"}) {
        if (played.size() == 4)
            session.rig()->threadsWith(device::Ability::Wired).at(0)->suffer(device::Fault::Unplugged);
        session.hands()->make(session.match()->cursor(), must(session.match()->cursor().parse(text)));
        played.emplace_back(text);
        ASSERT_EQ(recordOnceItIs(base::joined(played, " ")), base::joined(played, " "));
    }
    EXPECT_EQ(announced, played);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(BesideADgtBoard, TwoInputs,
                         testing::Values("virtual-senseboard:rest=900", "virtual:height=360"));

class AnyGame : public Sitting, public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(AnyGame, isPlayedAgainstTheComputerOnASimulatedBoard)
{
    const auto [game, board] = GetParam();
    sit(game, QString("virtual-%1,rest=30").arg(board),
        {.seats = {{board::Seat(1), table::Occupant::computer("random")}}, .seed = 1});
    session.hands()->setHelpDelay(std::chrono::milliseconds(0));
    const match::Match& match = *session.match();
    base::Random random(1);
    for (int turn = 0; turn < 4; ++turn) {
        const std::size_t ply = match.moves().size();
        const rules::Move move = match.cursor().randomMove(random);
        const std::string text = match.cursor().text(move);
        session.hands()->make(match.cursor(), move);
        ASSERT_TRUE(eventually([&] {
            return match.moves().size() > ply && session.isInStep() && session.scene()->toMove == board::Seat(0);
        })) << record();
        EXPECT_EQ(match.moves()[ply].text, text);
    }
    EXPECT_THAT(complaints, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(
    ThatFits, AnyGame,
    testing::Values(std::pair("chess", "dgt:turned=true"), std::pair("reversi", "dgt:turned=false"),
                    std::pair("nine-mens-morris", "dgt:turned=false"), std::pair("amazons", "senseboard:turn=90"),
                    std::pair("hex-chess", "senseboard:turn=auto"), std::pair("kalah", "senseboard:turn=180"),
                    std::pair("connect-four", "senseboard:span=2"), std::pair("lasca", "senseboard:turn=0")),
    [](const auto& row) { return QString(row.param.first).remove('-').toStdString(); });

} // namespace
} // namespace tafla::test
