#include "table/Adoption.h"

#include "rules/Cursor.h"
#include "table/Boards.h"

#include <gmock/gmock.h>

namespace tafla::table {
namespace {

std::string piecesOf(const rules::Cursor& cursor)
{
    const board::Position position = cursor.view();
    std::vector<std::string> words;
    for (int index = 0; index < cursor.game().board().cellCount(); ++index) {
        const board::Site site(index);
        if (!position[site].empty())
            words.push_back(cursor.game().board()[site].name + "="
                            + std::to_string(position[site].top().owner.number()));
    }
    std::ranges::sort(words);
    return base::joined(words, " ");
}

auto adopt(std::string_view pieces, const rules::GamePtr& game = test::frameGame())
{
    return adoptPosition(game, LookMap(game->appearance()), test::glimpseOf(pieces, game));
}

TEST(Adoption, findsThePositionAndWhoseTurnItIs)
{
    const struct {
        const char* why;
        const char* seen;
        const char* adopted;
        int toMove;
    } cases[] = {
        {"an empty board", "", "", 1},
        {"seat 1 is ahead", "d1=1", "d1=1", 2},
        {"level", "d1=1 d2=2", "d1=1 d2=2", 1},
        {"seat 2 began", "d1=2 d2=1 e1=2", "d1=2 d2=1 e1=2", 1},
        {"not reachable in turn", "d1=1 d2=1 d3=2 d4=2", "d1=1 d2=1 d3=2 d4=2", 1},
        {"something behind a hole", "d1=1 b5=2?", "d1=1", 2},
        {"a doubtful piece that is possible", "d1=1 e1=2?", "d1=1 e1=2", 1},
        {"a doubtful piece too many", "d1=1 a1=1?", "d1=1", 2},
        {"a faint piece under a sure one", "d1=1?? d2=2", "d1=1 d2=2", 1},
    };
    for (const auto& [why, seen, adopted, toMove] : cases) {
        SCOPED_TRACE(why);
        const auto state = adopt(seen);
        ASSERT_TRUE(state) << state.error().reason.text();
        const rules::Cursor cursor(test::frameGame(), *state);
        EXPECT_EQ(piecesOf(cursor), adopted);
        EXPECT_EQ(cursor.view().toMove.number(), toMove);
    }
}

TEST(Adoption, reportsWhatIsSureAndImpossible)
{
    const struct {
        const char* seen;
        const char* marked;
        const char* says;
    } cases[] = {
        {"d1=1 b5=2", "b5", "No legal move"},
        {"a1=1 b1=1 c1=1 g1=2", "", "Red has made 3 moves and Yellow has made 1"},
        {"d1=1 c3=#", "c3", "covers"},
    };
    for (const auto& [seen, marked, says] : cases) {
        const auto state = adopt(seen);
        ASSERT_FALSE(state) << seen;
        EXPECT_EQ(test::namesOf(state.error().sites), marked);
        EXPECT_THAT(state.error().reason.text(), testing::HasSubstr(says));
    }
}

TEST(Adoption, takesUpRandomGamesHalfWayAndAtTheirEnd)
{
    for (const rules::GamePtr& game : {test::frameGame(), test::must(rules::openGame("tic-tac-toe")),
                                       test::must(rules::openGame("gomoku", {{"size", "6"}}))}) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            base::Random random(seed);
            rules::Cursor played(game);
            while (!played.outcome().over)
                played.play(played.randomMove(random));
            for (const int ply : {played.ply(), played.ply() / 2}) {
                while (played.ply() > ply)
                    played.undo();
                SCOPED_TRACE(piecesOf(played));
                const auto state = adopt(piecesOf(played), game);
                ASSERT_TRUE(state) << state.error().reason.text();
                const rules::Cursor adopted(game, *state);
                EXPECT_EQ(piecesOf(adopted), piecesOf(played));
                EXPECT_EQ(adopted.outcome().winners, played.outcome().winners);
                EXPECT_TRUE(played.outcome().over || adopted.view().toMove == played.view().toMove);
            }
        }
    }
}

} // namespace
} // namespace tafla::table
