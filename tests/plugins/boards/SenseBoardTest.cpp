#include "plugins/boards/Sitting.h"
#include "senseboard/simulator/Model.h"
#include "serial/FarEnd.h"
#include "support/Heard.h"
#include "table/Procedure.h"
#include "table/Tryout.h"

namespace tafla::test {
namespace {

using senseboard::Token;
using testing::HasSubstr;

/// The real plug-in, with a board at the far end of its port on which the test's hands move tokens.
class SenseBoard : public Sitting {
protected:
    SenseBoard()
    {
        must(cable.open());
        QObject::connect(&cable, &serial::FarEnd::received, [this](const QByteArray& bytes) {
            const QByteArray answer = model.hear(bytes);
            const bool hasNews = answer.size() > 12;
            if (!(hasNews && std::exchange(losesNews, false)))
                cable.send(answer);
        });
        QObject::connect(&cable, &serial::FarEnd::restarted, [this] { cable.send(model.restart()); });
    }

    void choose(const std::string& game, const QString& settings = {}, const sensing::Laying& laying = {})
    {
        table.emplace(must(rules::openGame(game)));
        table->devices = {{table::Role::Input, "senseboard:rest=0,slide=0,port=" + cable.path() + settings}};
        overlay = must(sensing::Overlay::lay(table->game->board(), sensing::senseBoard, laying));
    }

    int cellOf(std::string_view name) const { return *overlay->cellOf(table->game->board().find(name)); }
    void put(std::string_view name, const Token& token) { model.set(cellOf(name), token); }
    void dial(std::string_view name, int number) { put(name, {model.at(cellOf(name)).tag, number}); }

    void carry(std::string_view from, std::string_view to)
    {
        const Token token = model.at(cellOf(from));
        put(from, {});
        put(to, token);
    }

    /// A token's tag is the number of the site where it begins, from 1.
    void setUp(const std::string& position = {}, bool counted = false)
    {
        const board::Position start = must(rules::Cursor::open(table->game, position)).view();
        for (int index = 0; index < table->game->board().cellCount(); ++index) {
            if (counted || !start.piles[index].empty())
                model.set(*overlay->cellOf(board::Site(index)), {index + 1U, counted ? start.piles[index].size() : 0});
        }
    }

    void tryOut(const QString& procedure)
    {
        tryout = must(table::Tryout::open(*table, device::Catalogue()));
        QObject::connect(tryout.get(), &table::Tryout::concluded,
                         [this](const device::Conclusion& said) { conclusion = said; });
        must(tryout->begin(0, procedure));
    }

    bool prompts(const std::string& words)
    {
        return eventually([&] {
            return tryout->procedure() && tryout->procedure()->prompt().text.text().find(words) != std::string::npos;
        });
    }

    void press(const QString& button) { tryout->procedure()->answer({button}); }

    /// Ends the tryout, and keeps what it was taught.
    std::string concluded()
    {
        eventually([&] { return conclusion.has_value(); });
        table = tryout->table();
        tryout.reset();
        return conclusion.value().text.text();
    }

    serial::FarEnd cable;
    senseboard::Model model;
    bool losesNews = false;
    std::optional<table::Table> table;
    std::optional<sensing::Overlay> overlay;
    std::unique_ptr<table::Tryout> tryout;
    std::optional<device::Conclusion> conclusion;
};

TEST(SenseBoardProtocol, aPollAndItsAnswerHaveTheDocumentedBytes)
{
    senseboard::Model model;
    EXPECT_EQ(model.hear(QByteArray::fromHex("7e 44 01 3f c8 7e")).toHex(' '), "7e 64 01 01 14 0c 3d 2e 7e");
    model.set(3 * 20 + 7, {0x0102037E05, 2});
    EXPECT_EQ(model.hear(QByteArray::fromHex("7e 50 02 ff a2 7e")).toHex(' '),
              "7e 70 02 07 03 01 02 03 7d 5e 05 00 02 0e 85 7e");
}

TEST(SenseBoardProtocol, noFlippedBitIsTakenForAnotherAnswer)
{
    const senseboard::Packet sent{senseboard::Type::Changes, 9, senseboard::encode({{17, {0x7D7E7D7E7D, 126}}})};
    const QByteArray sound = senseboard::encode(sent);
    for (int bit = 0; bit < 8 * sound.size(); ++bit) {
        QByteArray bytes = sound;
        bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ (1 << bit % 8));
        const auto heard = senseboard::Decoder().hear(bytes + sound);
        EXPECT_TRUE(heard.damaged) << bit;
        ASSERT_EQ(heard.packets.size(), 1U) << bit;
        EXPECT_EQ(heard.packets[0].body, sent.body);
    }
}

TEST(SenseBoardProtocol, changesOffTheBoardOrCutShortAreRefused)
{
    for (const char* body : {"1400 0000000001 ffff", "000c 0000000001 ffff", "0000 0000000001 03e8", "0000 00"})
        EXPECT_FALSE(senseboard::decodeChanges(QByteArray::fromHex(body))) << body;
}

TEST_F(SenseBoard, anUntaughtBoardLearnsFromThePositionAndADialCrownsAMan)
{
    const std::string position = "W:W6,32:B17";
    choose("checkers");
    setUp(position);
    sit(*table, {.position = position});
    slowly([&] { carry("6", "1"); });
    EXPECT_EQ(record(), "");
    slowly([&] { dial("1", 7); });
    EXPECT_TRUE(reports(State::Ready, "The dial on 1 shows 7"));
    slowly([&] { dial("1", 2); });
    EXPECT_EQ(recordOnceItIs("6-1"), "6-1");
}

TEST_F(SenseBoard, dialsCountKalahsSeedsAndAMoveWaitsForTheLastOfThem)
{
    choose("kalah");
    setUp({}, true);
    sit(*table);
    for (const auto& [pit, seeds] : {std::pair("s1", 0), {"s2", 5}, {"s3", 5}, {"s4", 5}})
        slowly([&, name = pit, number = seeds] { dial(name, number); });
    EXPECT_EQ(record(), "");
    dial("s5", 5);
    EXPECT_EQ(recordOnceItIs("s1"), "s1");
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(SenseBoard, tagsAreTaughtByPlacingThemAndAnUnknownOneIsReported)
{
    choose("tic-tac-toe", ",span=3,turn=90,column=2,row=2", {.quarterTurns = 1, .span = 3, .column = 2, .row = 2});
    model.set(239, {0xEE});
    tryOut("tags");
    ASSERT_TRUE(prompts("Placed so far: 0"));
    model.set(0, {0xA1});
    model.set(1, {0xA2});
    ASSERT_TRUE(prompts("Placed so far: 2"));
    press("next");
    ASSERT_TRUE(prompts("Placed so far: 0"));
    model.set(2, {0xB1});
    ASSERT_TRUE(prompts("Placed so far: 1"));
    press("finish");
    EXPECT_EQ(concluded(), "Tags known: 3.");

    // Turned clockwise, a1 is at the top left. Any of a square's nine cells will do.
    sit(*table);
    slowly([&] { model.set(1 * 20 + 1, {0xA2}); });
    slowly([&] { model.set(6 * 20 + 4, {0xB1}); });
    EXPECT_EQ(recordOnceItIs("a1 b2"), "a1 b2");
    put("c3", {0xEE});
    EXPECT_TRUE(reports(State::Ready, "The token on c3 has the unknown tag 00000000EE"));
    put("c3", {0xA1});
    EXPECT_EQ(recordOnceItIs("a1 b2 c3"), "a1 b2 c3");
}

TEST_F(SenseBoard, allTagsAreTaughtFromTheStartingPosition)
{
    choose("chess");
    setUp();
    carry("e2", "e4");
    tryOut("position");
    ASSERT_TRUE(prompts("Take away the token on e4."));
    carry("e4", "e2");
    ASSERT_TRUE(prompts("Every token is in place"));
    press("yes");
    EXPECT_EQ(concluded(), "Tags known: 32.");

    carry("g1", "f3");
    sit(*table);
    EXPECT_EQ(recordOnceItIs("g1f3"), "g1f3");
}

TEST_F(SenseBoard, aHexagonalGameIsFollowedWithTagsFromAnotherGame)
{
    choose("hex");
    table->calibrations["senseboard"] = {{"format", 1}, {"tags", QJsonObject{{"01", "1:man"}, {"02", "2:king"}}}};
    sit(*table);
    slowly([&] { put("k11", {1}); });
    slowly([&] { put("f6", {2}); });
    EXPECT_EQ(recordOnceItIs("k11 f6"), "k11 f6");
}

TEST_F(SenseBoard, aDamagedOrNewerCalibrationIsRefused)
{
    choose("checkers");
    const auto why = [&](const QJsonObject& calibration) {
        return refusal(Plugged(table->devices[0].device, table->setup(), calibration).opened);
    };
    EXPECT_THAT(why({{"format", 2}}), HasSubstr("format 2"));
    EXPECT_THAT(why({{"format", 1}, {"tags", QJsonObject{{"xyz", "1:man"}}}}), HasSubstr("damaged"));
    EXPECT_THAT(why({{"format", 1}, {"tags", QJsonObject{{"01", 5}}}}), HasSubstr("damaged"));
}

TEST_F(SenseBoard, aLostAnswerIsMadeUpForByADump)
{
    choose("checkers");
    setUp();
    sit(*table);
    losesNews = true;
    carry("11", "15");
    EXPECT_TRUE(reports(State::Retrying, "was lost"));
    EXPECT_EQ(recordOnceItIs("11-15"), "11-15");
}

TEST_F(SenseBoard, eachFaultGivesAStatusAndLosesNoMove)
{
    using device::Fault;
    choose("checkers");
    setUp();
    sit(*table);
    std::string game;
    for (const auto& [fault, words, from, to] : {std::tuple(Fault::Unplugged, "plugged", "12", "16"),
                                                 {Fault::Silent, "No Sense Board answers", "21", "17"},
                                                 {Fault::Garbage, "garbled", "8", "12"},
                                                 {Fault::Reset, "read again", "25", "21"}}) {
        cable.suffer(fault);
        carry(from, to);
        EXPECT_TRUE(reports(State::Retrying, words)) << words;
        cable.suffer(Fault::None);
        EXPECT_TRUE(reports(State::Ready)) << words;
        game += (game.empty() ? "" : " ") + std::string(from) + '-' + to;
        ASSERT_EQ(recordOnceItIs(game), game);
    }
}

TEST_F(SenseBoard, theConnectionTestSaysWhatLiesOnTheBoard)
{
    choose("checkers");
    setUp();
    tryOut("test");
    EXPECT_THAT(concluded(), HasSubstr("Tokens on it: 24."));
    EXPECT_TRUE(conclusion->succeeded);
}

TEST_F(SenseBoard, theCellTestNamesThoseThatSensedNothing)
{
    choose("tic-tac-toe");
    tryOut("cells");
    ASSERT_TRUE(prompts("Places left: 9"));
    for (const char* name : {"a1", "a2", "a3", "b3", "b2", "b1", "c1", "c3"}) {
        put(name, {7});
        put(name, {});
    }
    ASSERT_TRUE(prompts("Places left: 1"));
    press("stop");
    EXPECT_THAT(concluded(), HasSubstr("Nothing was sensed on c2."));
    EXPECT_FALSE(conclusion->succeeded);
}

} // namespace
} // namespace tafla::test
