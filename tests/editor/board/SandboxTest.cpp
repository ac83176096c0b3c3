// Positions under test: set up, carried to other rules, and saved.
#include "editor/board/Sandbox.h"

#include "Edits.h"
#include "editor/Values.h"
#include "editor/board/Positions.h"
#include "editor/board/Reshaping.h"
#include "rules/Scripted.h"

namespace tafla::editor {
namespace {

using board::Seat;
using test::must;
using testing::HasSubstr;

TEST(Sandbox, ignoresTheRulesUntilPlayGoesOn)
{
    const Edited game("chess");
    Sandbox sandbox(game.document.game());
    must(sandbox.carry(game.site("h1"), game.site("e7")));
    must(sandbox.take(game.site("d8")));
    must(sandbox.put({4, Seat(0)}, std::vector{game.site("e6")}));
    must(sandbox.setTurn(1));
    const std::string setUp = "rnb1kbnr/ppppRppp/4Q3/8/8/8/PPPPPPPP/RNBQKBN1 b Qkq - 0 1";
    EXPECT_EQ(sandbox.cursor().positionText(), setUp);
    sandbox.play(must(sandbox.cursor().parse("Bxe7")));
    sandbox.goBack();
    EXPECT_EQ(sandbox.cursor().positionText(), setUp);
    while (sandbox.canGoBack())
        sandbox.goBack();
    EXPECT_EQ(sandbox.cursor().state(), game.document.game()->start());
}

TEST(Sandbox, keepsThePositionThroughChangesOfTheRules)
{
    Edited game("board = { size = 5 }\ncounters.coins = 2");
    Sandbox sandbox(game.document.game());
    for (const char* move : {"a1", "e5", "b2"})
        sandbox.play(must(sandbox.cursor().parse(move)));
    must(sandbox.setStored(1, 7));
    game.apply([](Patch& patch, const Survey&) { patch.rename(Path("pieces") / "stone", "rock"); });
    game.apply(resizeBoard, "size", 3);
    EXPECT_THAT(sandbox.adopt(game.document.game()).text(), HasSubstr("e5"));
    EXPECT_EQ(sandbox.text(), "turn=2 played=3 1.rock@b2,a1 counter.coins=2,7");
    game.apply(resizeBoard, "size", 6);
    EXPECT_EQ(sandbox.adopt(game.document.game()).text(), "");
    EXPECT_THAT(sandbox.text(), HasSubstr("2.rock@e5"));
    sandbox.goBack();
    sandbox.goBack();
    EXPECT_EQ(sandbox.text(), "turn=1 played=2 1.rock@a1 2.rock@e5 counter.coins=2,2");
}

TEST(Sandbox, anyPositionOfAnyGameBecomesItsStart)
{
    for (const std::string& id : rules::bundledGames()) {
        Edited game(id);
        // A script makes its own start, and the Test tab is closed to it.
        if (rules::scripted(*game.document.game()))
            continue;
        Sandbox sandbox(game.document.game());
        base::Random random(5);
        for (int ply = 0; ply < 9 && !sandbox.cursor().outcome().over; ++ply)
            sandbox.play(sandbox.cursor().randomMove(random));
        game.apply(saveAsStart, sandbox.program(), sandbox.snapshot());
        EXPECT_EQ(game.start().view(), sandbox.cursor().view()) << id;
        EXPECT_EQ(game.start().moves().size(), sandbox.cursor().moves().size()) << id;
    }
}

TEST(Sandbox, aStartIsSavedInThePiecesOwnFieldsIfTheyCanSayIt)
{
    Edited game("board = { size = 4, piles = true }\ncounters.coins = 2");
    Sandbox sandbox(game.document.game());
    must(sandbox.open("turn=2 1.stone*2@a1,b1,c1,d1 2.stone*2@a4,b4,c4,d4 counter.coins=0,5"));
    game.apply(saveAsStart, sandbox.program(), sandbox.snapshot());
    for (const auto& [path, text] : {std::pair{"pieces.stone.start", "rank(1)"},
                                     {"pieces.stone.count", "2"},
                                     {"turn.first", "2"},
                                     {"counters.coins.start", "0|5"},
                                     {"start", ""}})
        EXPECT_EQ(game.at(path), text);

    sandbox.adopt(game.document.game());
    must(sandbox.open("2.stone+1.stone@b2"));
    game.apply(saveAsStart, sandbox.program(), sandbox.snapshot());
    EXPECT_EQ(game.at("start"), "turn=1 2.stone+1.stone@b2 counter.coins=0,5");
}

TEST(Positions, goByTheirNamesAndOnlyWarnWhenTheyDoNotFit)
{
    const Edited game(
        "board = { size = 3 }\npositions = { \"Two left\" = \"turn=2 1.stone@b2\", wide = \"1.stone@h8\" }");
    EXPECT_EQ(must(rules::Cursor::open(game.document.game(), "Two left")).positionText(), "turn=2 1.stone@b2");
    EXPECT_THAT(test::refusal(rules::Cursor::open(game.document.game(), "Two lfet")), HasSubstr("Two left"));
    const std::vector<rules::Problem> problems = rules::checkGame({"t", "t.tafla", game.document.text()});
    EXPECT_EQ(problems.back().severity, rules::Problem::Severity::Warning);
    EXPECT_THAT(problems.back().message.text(), HasSubstr("h8"));
}

} // namespace
} // namespace tafla::editor
