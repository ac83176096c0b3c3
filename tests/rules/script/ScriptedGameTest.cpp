#include "ai/Opponents.h"
#include "match/Match.h"
#include "rules/Perft.h"
#include "rules/script/Scripts.h"
#include "study/Playtest.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using board::Seat;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view dealt = "deal/fox deal/hare deal/fox deal/bear deal/hare deal/hare";
constexpr std::string_view dealtOtherwise = "deal/fox deal/fox deal/fox deal/bear deal/hare deal/bear";

rules::SeatAction actionOf(const rules::Cursor& cursor, int seat, std::string_view name)
{
    const rules::Panel panel = scriptOf(cursor).panel(cursor.state(), Seat::fromNumber(seat));
    const auto found = std::ranges::find(panel.actions, name, &rules::SeatAction::name);
    return found == panel.actions.end() ? rules::SeatAction() : *found;
}

TEST(ScriptedGame, theManualsExampleIsTheOneThatIsTested)
{
    const std::string manual =
        must(base::readFile(TAFLA_TEST_SCRIPTS "/../../../docs/scripts.md", base::limits::mebibyte));
    EXPECT_THAT(manual, HasSubstr(scriptFile("hills").text));
}

TEST(ScriptedGame, chanceDrawsByWeight)
{
    const rules::Cursor cursor = play(scriptFile("hills"), {}, "deal/fox deal/fox deal/fox deal/bear");
    ASSERT_TRUE(cursor.actors().chance);
    EXPECT_THAT(legalMoves(cursor), ElementsAre("deal/bear", "deal/hare"));
    EXPECT_EQ(cursor.weight(must(cursor.parse("deal/bear"))), 2);
    EXPECT_EQ(cursor.weight(must(cursor.parse("deal/hare"))), 3);
    EXPECT_FALSE(cursor.mover(cursor.moves().front()).exists());
    EXPECT_THAT(refusal(cursor.parse("deal/fox")), HasSubstr("Chance cannot"));
    EXPECT_THAT(refusal(cursor.parse("lay/fox/a1")), HasSubstr("not your turn"));
    // Three kinds, four times, less the three runs of four of a kind.
    EXPECT_EQ(rules::perft(play(scriptFile("hills")), 4, 2), 78U);
}

TEST(ScriptedGame, theLastCursorOfAGameCanBeAssignedTo)
{
    rules::Cursor cursor = play(scriptFile("hills"), {}, dealt);
    cursor = play(scriptFile("market"), {}, "tax");
    EXPECT_EQ(cursor.actors().seats.size(), 2);
}

TEST(ScriptedGame, aSeatSeesOnlyItsOwnCards)
{
    rules::Cursor cursor = play(scriptFile("hills"));
    rules::ScriptedRunner& runner = scriptOf(cursor);
    const rules::Move deal = must(cursor.parse("deal/fox"));
    EXPECT_EQ(runner.textFor(cursor.state(), deal, Seat(0)), "deal/fox");
    EXPECT_THAT(textsOf(runner.notices(cursor.state(), deal, Seat(0))), ElementsAre("You are dealt a fox."));
    for (const Seat other : {Seat(1), Seat()}) {
        EXPECT_EQ(runner.textFor(cursor.state(), deal, other), "deal/?");
        EXPECT_THAT(runner.notices(cursor.state(), deal, other), IsEmpty());
    }
    cursor.play(deal);
    const board::Site hand = rules::scripted(cursor.game())->handOf(Seat(0));
    EXPECT_EQ(cursor.view(Seat(0))[hand], board::Pile({1, Seat(0)}));
    EXPECT_EQ(cursor.view(Seat(1))[hand], board::Pile({board::Piece::hiddenKind, Seat(0)}));
}

TEST(ScriptedGame, samplesAndOpponentsKnowNothingOfAnotherHand)
{
    const rules::Cursor one = play(scriptFile("hills"), {}, dealt);
    const rules::Cursor other = play(scriptFile("hills"), {}, dealtOtherwise);
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const auto guess = [&](const rules::Cursor& cursor) {
            rules::State state = cursor.state();
            base::Random random(seed);
            cursor.runner().sample(state, Seat(0), random);
            EXPECT_EQ(cursor.runner().view(state, Seat(0)), cursor.view(Seat(0)));
            const ai::Answer answer =
                must(must(ai::makeOpponent("strong"))->choose(cursor, {.limits = {.nodes = 500}, .seed = seed}));
            return std::tuple(state, answer.move, answer.value);
        };
        EXPECT_EQ(guess(one), guess(other));
    }
}

TEST(ScriptedGame, theSearchFindsTheOnlyMoveThatWins)
{
    // A fox on the free hill could be beaten, and Blue may hold a bear.
    const rules::Cursor cursor = play(scriptFile("hills"), "{dealt=6,turn=1,deck={hare=1,fox=1,bear=1},"
                                                           "hands={{hare=0,fox=1,bear=1},{hare=1,fox=0,bear=0}},"
                                                           "hills={{card='bear',seat=1},{card='bear',seat=2}}}");
    EXPECT_EQ(cursor.text(must(must(ai::makeOpponent("strong"))->choose(cursor, {.limits = {.nodes = 3000}})).move),
              "lay/bear/c1");
}

TEST(ScriptedGame, theComputerFollowsTheScriptsAdviceForTheSeatThatAsks)
{
    const rules::Cursor cursor = play(scriptFile("market"), {}, "tax");
    EXPECT_EQ(cursor.text(must(must(ai::makeOpponent("strong"))->choose(cursor, {.seat = Seat(2)})).move),
              "3:pay/2salt");
}

TEST(ScriptedGame, severalSeatsAreWaitedForAndFillInForms)
{
    rules::Cursor cursor = play(scriptFile("market"), {}, "tax");
    EXPECT_THAT(legalMoves(cursor),
                ElementsAre("2:pay/1salt+1silk", "2:pay/2salt", "3:pay/1salt+1silk", "3:pay/2salt"));
    EXPECT_THAT(refusal(cursor.parse("pay/2salt")), HasSubstr("say which, as in: 2:pay/2salt"));
    EXPECT_THAT(refusal(cursor.parse("2:pay/1salt")), HasSubstr("Choose 2 in all, not 1."));
    EXPECT_THAT(refusal(cursor.parse("2:pay/2silk")), HasSubstr("You do not have 2 silk."));
    EXPECT_THAT(refusal(cursor.parse("2:pay/2gold")), HasSubstr("salt, silk"));
    EXPECT_THAT(refusal(cursor.parse("1:rest")), HasSubstr("not your turn"));

    const rules::SeatAction pay = actionOf(cursor, 3, "pay");
    ASSERT_EQ(pay.form.size(), 1U);
    EXPECT_THAT(pay.form[0].most, ElementsAre(rules::Cards{0, 2}, rules::Cards{1, 1}));
    EXPECT_EQ(pay.form[0].total, 2);
    EXPECT_EQ(actionOf(cursor, 3, "rest").name, "");
    must(cursor.playAll(rules::scripted(cursor.game())->formText(pay.head, {{{{0, 1}, {1, 1}}}})));
    EXPECT_THAT(legalMoves(cursor), ElementsAre("pay/1salt+1silk", "pay/2salt"));
}

TEST(ScriptedGame, anOfferIsMadeOutOfTurnAndNeverListed)
{
    rules::Cursor cursor = play(scriptFile("market"));
    EXPECT_THAT(legalMoves(cursor, "offer"), IsEmpty());
    const rules::Move offer = must(cursor.parse("3:OFFER/salt,silk"));
    EXPECT_EQ(cursor.mover(offer), Seat(2));
    EXPECT_EQ(cursor.text(offer), "3:offer/1salt+1silk");
    cursor.play(offer);
    const rules::Panel panel = scriptOf(cursor).panel(cursor.state(), {});
    EXPECT_EQ(panel.prompt.text(), "Red is at the market.");
    EXPECT_THAT(textsOf(panel.notes), ElementsAre("1 salt, 1 silk"));
    EXPECT_THAT(panel.actions, IsEmpty());
}

TEST(ScriptedGame, thePanelGivesCostsPlacesAndTheRuleAgainstTheRest)
{
    rules::Cursor cursor = play(scriptFile("market"));
    const rules::SeatAction stall = actionOf(cursor, 1, "stall");
    EXPECT_EQ(stall.label.text(), "Put up a stall");
    EXPECT_THAT(stall.cost, ElementsAre(rules::Cards{1, 1}));
    ASSERT_EQ(stall.choices.size(), 6U);
    const board::Site near = stall.choices[0].clicks.at(0).sites.at(0);
    const board::Site far(cursor.game().board().siteCount() - 4);
    const auto whyNotAt = [&](std::string_view action, board::Site site) {
        return scriptOf(cursor).whyNotAt(cursor.state(), Seat(0), action, {&site, 1}).text();
    };
    EXPECT_EQ(whyNotAt("stall", near), "");
    EXPECT_EQ(whyNotAt("stall", far), "A stall stands beside the cart.");
    EXPECT_EQ(cursor.whyNot({.to = {far}}).text(), "A stall stands beside the cart.");
    EXPECT_EQ(whyNotAt("drive", board::Site(0)), "The cart is there already.");
    EXPECT_EQ(whyNotAt("drive", board::Site(1)), "");
    EXPECT_EQ(actionOf(cursor, 2, "stall").whyNot.text(), "It is not your turn.");
    must(cursor.playAll(stall.choices[0].text));
    EXPECT_EQ(actionOf(cursor, 1, "stall").whyNot.text(), "A stall costs silk.");
}

TEST(ScriptedGame, stepsAreWhatChangesOnTheBoard)
{
    const rules::Cursor cursor = play(scriptFile("market"));
    const board::Steps steps =
        cursor.steps(must(cursor.parse("drive/" + cursor.game().board()[board::Site(3)].name + "/2/1")));
    EXPECT_THAT(steps.transfers, ElementsAre(board::Transfer{{3, {}}, board::Site(0), board::Site(3)}));
    ASSERT_EQ(steps.clicks.size(), 4U);
    EXPECT_EQ(steps.clicks[2].label.text(), "Blue");
    EXPECT_EQ(steps.clicks[3].count, 1);
}

TEST(ScriptedGame, aScriptKnowsWhatLiesAroundEachSite)
{
    rules::GameSource source = gameThatRuns(
        R"(local function sizes(site) local a = board.around[site] return #a.cells .. #a.edges .. #a.corners end
        local middle = board.around[4]
        s.x = sizes(4) .. ' ' .. sizes(middle.edges[1]) .. ' ' .. sizes(middle.corners[1]) .. ' ' .. tostring(board.y[middle.corners[1]] < board.y[middle.corners[2]]))");
    const std::string square = "size = 3";
    source.text.replace(source.text.find(square), square.size(),
                        R"(shape = "hex", outline = "hexagon", size = 2, edges = "all", corners = "all")");
    EXPECT_EQ(play(source, {}, "go").positionText(), "{n=1,x='666 242 333 true'}");
}

TEST(ScriptedGame, optionsChooseTheSeatsAndThePaint)
{
    const auto painted = [](const rules::GamePtr& game) {
        return std::ranges::find(game->appearance().sites, "8", &board::SiteStyle::text)
               - game->appearance().sites.begin();
    };
    const rules::GamePtr game = must(rules::loadGame(scriptFile("market"), {{"players", "2"}, {"layout", "5"}}));
    EXPECT_EQ(game->seatCount(), 2);
    EXPECT_EQ(rules::scripted(*game)->shuffleOption()->name, "layout");
    EXPECT_EQ(painted(game), base::Random(5).below(7));
}

TEST(ScriptedGame, aMatchResumesAtTheSamePromptAfterOffersAndCorrections)
{
    const QTemporaryDir folder;
    const std::filesystem::path file = folder.filePath("m.tafla-match").toStdString();
    std::string position;
    {
        match::Match match = must(match::Match::start(must(rules::loadGame(scriptFile("market"))),
                                                      std::vector(3, match::Occupant::screen()), 1));
        must(match.keepJournal(file));
        must(match.playAll("2:offer/1silk set/hands.3.salt/3 tax 3:pay/2salt"));
        EXPECT_THAT(refusal(match.playAll("set/hands.9.salt/1")), HasSubstr("hands.9.salt"));
        EXPECT_THAT(refusal(match.playAll("set/owing.1/2")), HasSubstr("true or false"));
        EXPECT_THAT(refusal(match.playAll("set/turn/7")), HasSubstr("a seat from 1 to 3"));
        position = match.cursor().positionText();
    }
    const match::Match resumed = must(match::Match::resume(file));
    EXPECT_EQ(resumed.cursor().positionText(), position);
    EXPECT_THAT(position, HasSubstr("{salt=1,silk=1}}"));
    EXPECT_EQ(resumed.cursor().actors().seats, board::SeatSet(Seat(1)));
}

TEST(ScriptedGame, aPlaytestNamesUnusedActionsAndStopsAtAnError)
{
    const study::PlaytestPlan plan{.others = *study::Contestant::named("random"), .games = 20, .skillGames = 0};
    const study::Report report = must(study::playtest(
        play(gameThatRuns("", "action 'never' { play = view, may = function() return HIDE end }")), plan, {}));
    EXPECT_EQ(report.wins[0], 20);
    ASSERT_EQ(report.elements.size(), 3U);
    EXPECT_EQ(report.elements[0].games, 20);
    EXPECT_EQ(report.elements[1].games, 0);
    EXPECT_THAT(refusal(study::playtest(play(gameThatRuns("assert(s.n < 3)")), plan, {})), HasSubstr("line 13"));
}

} // namespace
} // namespace tafla::test
