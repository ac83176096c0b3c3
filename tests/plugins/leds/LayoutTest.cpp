#include "leds/Layout.h"

#include "rules/Load.h"
#include "support/Results.h"
#include "support/SquareBoard.h"

#include <QJsonArray>

#include <gmock/gmock.h>

namespace tafla::leds {
namespace {

/// Each LED's sites, or a dot.
std::string spelt(const board::Board& board, const QVariantMap& settings, const QJsonObject& calibration = {})
{
    std::string text;
    for (const std::vector<board::Site>& sites : test::must(layOut(board, settings, calibration))) {
        text += text.empty() ? "" : " ";
        text += sites.empty() ? "." : "";
        for (const board::Site site : sites)
            text += board[site].name;
    }
    return text;
}

TEST(Layout, theStripRunsAsItsSettingsSay)
{
    const board::Board board = board::squareBoard(3, 2);
    for (const auto& [settings, expected] : std::vector<std::pair<QVariantMap, std::string>>{
             {{}, "a2 b2 c2 a1 b1 c1"},
             {{{"start", "top-right"}}, "c2 b2 a2 c1 b1 a1"},
             {{{"start", "bottom-left"}, {"layout", "serpentine"}}, "a1 b1 c1 c2 b2 a2"},
             {{{"start", "bottom-right"}, {"layout", "serpentine"}}, "c1 b1 a1 a2 b2 c2"},
             {{{"direction", "columns"}}, "a2 a1 b2 b1 c2 c1"},
             {{{"direction", "columns"}, {"start", "bottom-right"}, {"layout", "serpentine"}}, "c1 c2 b2 b1 a1 a2"},
             {{{"offset", 2}, {"gap", 1}}, ". . a2 b2 c2 . a1 b1 c1"},
             {{{"each", 2}, {"spacing", 1}}, "a2 a2 . b2 b2 . c2 c2 a1 a1 . b1 b1 . c1 c1"},
             {{{"layout", "columns"}}, "a2a1 b2b1 c2c1"},
             {{{"layout", "columns"}, {"start", "top-right"}, {"spacing", 1}}, "c2c1 . b2b1 . a2a1"},
         })
        EXPECT_EQ(spelt(board, settings), expected);
}

TEST(Layout, everySiteOfEveryBundledGameGetsOneLedWhicheverWayTheStripRuns)
{
    for (const std::string& id : rules::bundledGames()) {
        const rules::GamePtr game = test::must(rules::openGame(id));
        const board::Board& board = game->board();
        for (const char* direction : {"rows", "columns"}) {
            const QVariantMap settings{
                {"sites", "all"}, {"layout", "serpentine"}, {"start", "bottom-right"}, {"direction", direction}};
            std::vector<int> leds(board.siteCount());
            for (const std::vector<board::Site>& sites : test::must(layOut(board, settings))) {
                for (const board::Site site : sites)
                    ++leds[site.index()];
            }
            for (int site = 0; site < board.siteCount(); ++site)
                EXPECT_EQ(leds[site], board[board::Site(site)].kind == board::SiteKind::OffBoard ? 0 : 1) << id;
        }
    }
}

TEST(Layout, boardsThatAreNotSquareHaveRowsAndColumnsToo)
{
    const auto of = [](const char* game, const QVariantMap& settings, const rules::Options& options = {}) {
        return spelt(test::must(rules::openGame(game, options))->board(), settings);
    };
    using testing::StartsWith;
    EXPECT_EQ(of("hex", {{"layout", "serpentine"}}, {{"size", "3"}}), "a1 b1 c1 c2 b2 a2 a3 b3 c3");
    EXPECT_THAT(of("hex-chess", {{"direction", "columns"}, {"layout", "serpentine"}}),
                StartsWith("a6 a5 a4 a3 a2 a1 b1 b2"));
    EXPECT_THAT(of("nine-mens-morris", {{"layout", "serpentine"}}), StartsWith("a7 d7 g7 f6 d6 b6 c5"));
    EXPECT_THAT(of("nine-mens-morris", {{"direction", "columns"}}), StartsWith("a7 a4 a1 b6 b4 b2 c5"));
    EXPECT_THAT(of("blokus-trigon", {{"layout", "serpentine"}}), testing::HasSubstr("y18 z18 aa18 ab17 aa17 z17"));
}

TEST(Layout, aMappingIsUsedUnlessALayoutIsChosen)
{
    const board::Board board = board::squareBoard(2, 1);
    const QJsonObject mapping = mappingToJson(board, {{board::Site(1)}, {}, {board::Site(0)}});
    EXPECT_EQ(spelt(board, {{"layout", "auto"}}, mapping), "b1 . a1");
    EXPECT_EQ(spelt(board, {{"layout", "rows"}}, mapping), "a1 b1");
}

TEST(Layout, aMappingThatDoesNotFitIsRefused)
{
    const auto refusalOf = [](const QJsonObject& mapping) {
        return test::refusal(layOut(board::squareBoard(2, 1), {{"layout", "auto"}}, mapping));
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusalOf({{"format", 2}}), HasSubstr("format 2"));
    EXPECT_THAT(refusalOf({{"format", 1}, {"leds", QJsonArray{"a1", "z9"}}}), HasSubstr("LED 2 at \"z9\""));
    EXPECT_THAT(refusalOf({{"format", 1}, {"leds", QJsonArray{7}}}), HasSubstr("LED 1 at"));
    EXPECT_THAT(refusalOf({{"format", 1}, {"leds", QJsonArray{""}}}), HasSubstr("no LEDs"));
}

} // namespace
} // namespace tafla::leds
