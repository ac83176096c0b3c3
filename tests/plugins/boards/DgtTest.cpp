#include "dgt/simulator/Model.h"
#include "plugins/boards/Sitting.h"
#include "serial/FarEnd.h"
#include "support/Heard.h"

#include <set>

namespace tafla::test {
namespace {

using device::Fault;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view letters = ".PRNBKQprnbkq=+-";
const std::string chessStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/// The real plug-in, with a board at the far end of its port on which the test's hands move pieces.
class Dgt : public Sitting {
protected:
    Dgt()
    {
        must(cable.open());
        QObject::connect(&cable, &serial::FarEnd::received, [this](const QByteArray& bytes) {
            commands.insert(bytes.begin(), bytes.end());
            cable.send(model.hear(bytes));
        });
        QObject::connect(&cable, &serial::FarEnd::restarted, [this] { cable.send(model.restart()); });
    }

    QString port(const QString& waits = "rest=0,slide=0") const { return "dgt:port=" + cable.path() + ',' + waits; }

    /// From the first field of a FEN.
    void setUp(std::string_view position)
    {
        std::string squares;
        for (const char letter : position.substr(0, position.find(' ')))
            squares += letter == '/' ? "" : std::isdigit(letter) ? std::string(letter - '0', '.') : std::string{letter};
        for (int cell = 0; cell < dgt::squareCount; ++cell)
            cable.send(model.set(dgt::squareUnder(cell, turns), letters.find(squares[cell])));
    }

    void sitAt(const std::string& position)
    {
        setUp(position);
        sit("chess", port(), {.position = position});
    }

    /// Words such as `.e2 Pe4`: what a square comes to hold.
    void quickly(std::string_view steps)
    {
        QByteArray bytes;
        for (const std::string_view step : base::split(steps)) {
            const int cell = ('8' - step[2]) * dgt::side + (step[1] - 'a');
            bytes += model.set(dgt::squareUnder(cell, turns), letters.find(step[0]));
        }
        cable.send(bytes);
    }

    /// With a pause after each step that is long enough for the table to judge it.
    void stepwise(std::string_view steps)
    {
        for (const std::string_view step : base::split(steps))
            slowly([&] { quickly(step); });
    }

    serial::FarEnd cable;
    dgt::Model model;
    int turns = 0;
    std::set<char> commands;
};

TEST(DgtProtocol, aPawnsMoveHasTheDocumentedBytes)
{
    dgt::Model model;
    model.set(0x34, 1);
    EXPECT_EQ(model.hear("\x44\x42").left(3).toHex(), "860043");
    EXPECT_EQ(model.set(0x34, 0).toHex(), "8e00053400");
    EXPECT_EQ(model.set(0x24, 1).toHex(), "8e00052401");
}

TEST(DgtProtocol, packetsAreFoundAmongClockReportsAndNoiseHoweverTheyAreCut)
{
    dgt::Decoder decoder;
    std::vector<QByteArray> updates;
    int damage = 0;
    // A clock report; an update; one that breaks off; one for square 64; a length below the header's; an update.
    for (const char byte : QByteArray::fromHex("8d000a01020304050607 8e00053400 8e0005 8e00054001 8e0001 8e00052401")) {
        const dgt::Decoder::Heard heard = decoder.hear(QByteArray(1, byte));
        damage += heard.damaged ? 1 : 0;
        for (const dgt::Packet& packet : heard.packets) {
            if (packet.report == dgt::Report::Update)
                updates.push_back(packet.body.toHex());
        }
    }
    EXPECT_THAT(updates, ElementsAre("3400", "2401"));
    EXPECT_EQ(damage, 3);
}

TEST(DgtProtocol, aDumpStraightAfterNoiseIsKeptAndWhatCameBeforeIsNot)
{
    const auto heard = dgt::Decoder().hear(QByteArray::fromHex("8e00053400 17") + dgt::Model().hear("\x42"));
    EXPECT_TRUE(heard.damaged);
    ASSERT_EQ(heard.packets.size(), 1U);
    EXPECT_EQ(heard.packets[0].report, dgt::Report::Dump);
}

struct Handling {
    std::string name;
    std::string position;
    std::string steps;
    std::string move;
};

class DgtHands : public Dgt, public testing::WithParamInterface<Handling> {};

TEST_P(DgtHands, makeOneMoveWithoutAComplaint)
{
    sitAt(GetParam().position);
    stepwise(GetParam().steps);
    EXPECT_EQ(recordOnceItIs(GetParam().move), GetParam().move);
    EXPECT_THAT(complaints, IsEmpty());
    EXPECT_TRUE(session.isInStep());
}

const std::string busyPosition = "1n2k3/P7/8/3pP3/8/2N5/8/R3K2R w KQ d6 0 1";

INSTANTIATE_TEST_SUITE_P(InAnyOrder, DgtHands,
                         testing::Values(Handling{"victimFirst", busyPosition, ".d5 .c3 Nd5", "c3d5"},
                                         Handling{"captorFirst", busyPosition, ".c3 .d5 Nd5", "c3d5"},
                                         Handling{"victimPushedAside", busyPosition, ".c3 Nd5", "c3d5"},
                                         Handling{"enPassantVictimLast", busyPosition, ".e5 Pd6 .d5", "e5d6"},
                                         Handling{"enPassantVictimFirst", busyPosition, ".d5 .e5 Pd6", "e5d6"},
                                         Handling{"castlingKingFirst", busyPosition, ".e1 Kg1 .h1 Rf1", "e1g1"},
                                         Handling{"castlingRookFirst", busyPosition, ".a1 Rd1 .e1 Kc1", "e1c1"},
                                         Handling{"castlingWithTwoHands", busyPosition, ".h1 .e1 Rf1 Kg1", "e1g1"},
                                         Handling{"promotionAtOnce", busyPosition, ".a7 Na8", "a7a8n"},
                                         Handling{"promotionByWayOfThePawn", busyPosition, ".a7 Pa8 .a8 Ra8", "a7a8r"},
                                         Handling{"promotionWithACapture", busyPosition, ".b8 .a7 Pb8 .b8 Bb8",
                                                  "a7b8b"},
                                         Handling{"pieceTouchedAndPutBack", busyPosition, ".c3 Nc3 .e5 Pe6", "e5e6"}),
                         [](const auto& row) { return row.param.name; });

TEST_F(Dgt, aSlidPawnIsOneMove)
{
    setUp(chessStart);
    sit("chess", port("rest=0,slide=10000"));
    quickly(".e2 Pe3");
    // Readings would come at once now, if the board did not wait.
    ASSERT_TRUE(eventually([&] { return reading.sites[site("e2").index()].hidden > 0; }));
    quickly(".e3 Pe4 .g8 nf6");
    EXPECT_EQ(recordOnceItIs("e2e4 g8f6"), "e2e4 g8f6");
    EXPECT_THAT(announced, ElementsAre("e2e4", "g8f6"));
}

TEST_F(Dgt, aPieceThatGoesOnAfterItsMoveHasCountedReplacesIt)
{
    setUp(chessStart);
    sit("chess", port());
    stepwise(".e2 Pe3 .e3 Pe4");
    EXPECT_EQ(recordOnceItIs("e2e4"), "e2e4");
    stepwise(".e7 pe5 .f1 Be2 .e2 Bd3 .d3 Bc4");
    EXPECT_EQ(recordOnceItIs("e2e4 e7e5 f1c4"), "e2e4 e7e5 f1c4");
    EXPECT_FALSE(session.question());
}

TEST_F(Dgt, movesWithNoPauseBetweenThemKeepTheirOrder)
{
    setUp(chessStart);
    sit("chess", port("rest=300,slide=0"));
    quickly(".g1 Nf3 .g8 nf6 .b1 Nc3 .b8 nc6 .e2 Pe4 .e4 .f6 ne4 .c3 .e4 Ne4");
    const std::string game = "g1f3 g8f6 b1c3 b8c6 e2e4 f6e4 c3e4";
    EXPECT_EQ(recordOnceItIs(game), game);
}

TEST_F(Dgt, movesAreTakenBackByRetractingThem)
{
    const std::string moves = "e2e4 d7d5 e4d5";
    setUp("rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR");
    sit("chess", port(), {.moves = moves});
    stepwise(".d5 Pe4 pd5");
    EXPECT_EQ(recordOnceItIs("e2e4 d7d5"), "e2e4 d7d5");
    stepwise(".d5 pd7");
    EXPECT_EQ(recordOnceItIs("e2e4"), "e2e4");
    stepwise(".c7 pc5");
    EXPECT_EQ(recordOnceItIs("e2e4 c7c5"), "e2e4 c7c5");
}

TEST_F(Dgt, anotherPersonsMoveCannotBeRetracted)
{
    setUp("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR");
    sit("chess", port(), {.seats = {{board::Seat(1), table::Occupant::screen()}}, .moves = "e2e4 e7e5"});
    slowly([&] { quickly(".e5 pe7 .e4 Pe2"); });
    EXPECT_TRUE(eventually([&] { return session.complaint().has_value(); }));
    EXPECT_EQ(record(), "e2e4 e7e5");
}

TEST_F(Dgt, piecesThatAreKnockedOverAndPutBackWronglyAreNamed)
{
    setUp(chessStart);
    sit("chess", port());
    slowly([&] { quickly(".f1 .g1 .h1"); });
    slowly([&] { quickly("Bf1 Rh1 Bg1"); });
    ASSERT_TRUE(eventually([&] { return session.complaint() && session.complaint()->sites.size() == 1; }));
    EXPECT_THAT(complaints.back(), HasSubstr("g1 is of the wrong kind: White (bishop) instead of White (knight)"));
    stepwise(".g1 Ng1");
    EXPECT_TRUE(eventually([&] { return session.isInStep(); }));
    EXPECT_THAT(announced, IsEmpty());
}

TEST_F(Dgt, aBoardThatIsTurnedRoundIsFollowedAlsoInMidGame)
{
    turns = 2;
    sitAt(busyPosition);
    EXPECT_TRUE(reports(State::Ready, "180"));
    stepwise(".c3 Nb5");
    turns = 0;
    slowly([&] { setUp("1n2k3/P7/8/1N1pP3/8/8/8/R3K2R"); });
    stepwise(".d5 pd4");
    EXPECT_EQ(recordOnceItIs("c3b5 d5d4"), "c3b5 d5d4");
}

TEST_F(Dgt, aPositionIsAdoptedFromATurnedBoard)
{
    turns = 2;
    setUp("6k1/5ppp/8/8/8/8/5PPP/1R4K1");
    sit("chess", port(), {.adopt = true});
    ASSERT_TRUE(eventually([&] { return !session.isAdopting(); }));
    EXPECT_THAT(session.match()->cursor().positionText(), testing::StartsWith("6k1/5ppp/8/8/8/8/5PPP/1R4K1 w"));
}

TEST_F(Dgt, kingsInTheCentreEndTheInputAndAreNoMoves)
{
    setUp("8/p7/3k4/8/8/4K3/P7/8");
    sit("chess", port("rest=0,slide=10000"), {.position = "8/p7/3k4/8/8/4K3/P7/8 w - - 0 1"});
    // The first king's step would be a legal move.
    quickly(".a2 Pa4 .a7 pa5 .e3 Ke4 .d6 kd5");
    ASSERT_EQ(recordOnceItIs("a2a4 a7a5"), "a2a4 a7a5");
    EXPECT_TRUE(reports(State::Ended, "White has won"));
    EXPECT_TRUE(eventually([&] { return finished; }));
    EXPECT_THAT(announced, ElementsAre("a2a4", "a7a5"));
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(Dgt, aResultMarkerEndsTheInputUntilItIsTakenOff)
{
    sitAt(busyPosition);
    stepwise(".c3 Nb5");
    quickly("=h5");
    EXPECT_TRUE(reports(State::Ended, "a draw"));
    quickly(".h5 .d5 pd4");
    EXPECT_EQ(recordOnceItIs("c3b5 d5d4"), "c3b5 d5d4");
}

TEST_F(Dgt, kingsLeftInTheCentreDoNotEndTheNextGame)
{
    setUp("8/8/8/3k4/4K3/8/8/8");
    sit("chess", port());
    slowly([&] { setUp(chessStart); });
    stepwise(".d2 Pd4");
    EXPECT_EQ(recordOnceItIs("d2d4"), "d2d4");
    EXPECT_FALSE(finished);
}

TEST_F(Dgt, checkersIsPlayedWithAnyChessPiecesAndNeedsNoCrown)
{
    setUp("8/8/8/8/8/8/8/8");
    quickly("Nc7 Pg1 qb4");
    sit("checkers", port(), {.position = "W:W6,32:B17"});
    stepwise(".c7 Nb8 .b4 qa3 .b8 Nc7");
    EXPECT_EQ(recordOnceItIs("6-1 17-21 1-6"), "6-1 17-21 1-6");
}

TEST_F(Dgt, aSmallerGameLiesInTheCornerOfA1)
{
    sit("tic-tac-toe", port());
    quickly("Qh8");
    stepwise("Pb2 pa1");
    EXPECT_EQ(recordOnceItIs("b2 a1"), "b2 a1");
}

TEST_F(Dgt, aGameThatDoesNotFitIsRefusedWithTheReason)
{
    const auto why = [&](const std::string& game) {
        return refusal(Plugged(port(), table::Table(must(rules::openGame(game))).setup()).opened);
    };
    EXPECT_THAT(why("international-draughts"), HasSubstr("needs 10 columns and 10 rows"));
    EXPECT_THAT(why("nim"), HasSubstr("cannot count"));
}

struct Mishap {
    std::string name;
    Fault fault;
    std::string words;
};

class DgtFaults : public Dgt, public testing::WithParamInterface<Mishap> {};

TEST_P(DgtFaults, giveAStatusAndLoseNoMove)
{
    setUp(chessStart);
    sit("chess", port());
    stepwise(".e2 Pe4");
    cable.suffer(GetParam().fault);
    quickly(".e7 pe5");
    EXPECT_TRUE(reports(State::Retrying, GetParam().words));
    cable.suffer(Fault::None);
    EXPECT_TRUE(reports(State::Ready));
    EXPECT_EQ(recordOnceItIs("e2e4 e7e5"), "e2e4 e7e5");
    stepwise(".g1 Nf3");
    EXPECT_EQ(recordOnceItIs("e2e4 e7e5 g1f3"), "e2e4 e7e5 g1f3");
    EXPECT_THAT(commands, testing::IsSubsetOf({0x40, 0x42, 0x44, 0x45, 0x4D}));
}

INSTANTIATE_TEST_SUITE_P(OnTheCable, DgtFaults,
                         testing::Values(Mishap{"unplugged", Fault::Unplugged, "plugged"},
                                         Mishap{"silent", Fault::Silent, "No DGT board answers"},
                                         Mishap{"garbage", Fault::Garbage, "garbled"},
                                         Mishap{"reset", Fault::Reset, "garbled"}),
                         [](const auto& row) { return row.param.name; });

} // namespace
} // namespace tafla::test
