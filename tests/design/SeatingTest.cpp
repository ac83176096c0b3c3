// Seats come, go and change places, and what is listed for each of them follows.
#include "design/DesignTest.h"

namespace tafla::gui::design {
namespace {

using testing::HasSubstr;

class SeatingTest : public DesignTest {
protected:
    void begin(const std::string& more = {})
    {
        openText(R"~(format = 1
name = "Three"
seats = ["Red", "Blue", "Green"]
board.size = 4
regions.home = ["row(1)", "row(2)", "row(3)"]
turn = { order = [3, 1, 2], first = 3 }
pieces.stone = { start = ["sites(a1)", "sites(a2)", "sites(a3)"], shape = ["star", "ring", "cross"] }
moves = [{ place = "stone", to = ["empty", "home", "cells"] }]
)~" + more);
    }
};

TEST_F(SeatingTest, aNewSeatGetsAValueInEveryList)
{
    begin();
    const std::string before = document().text();
    press("seats:add");
    EXPECT_EQ(game()->appearance().seats.size(), 4U);
    EXPECT_THAT(document().text(), HasSubstr(R"~("sites(a3)", "nowhere"])~"));
    EXPECT_THAT(document().text(), HasSubstr("order = [3, 1, 2, 4]"));
    EXPECT_THAT(document().text(), HasSubstr(R"(to = ["empty", "home", "cells"])"));
    press("undoEdit");
    EXPECT_EQ(document().text(), before);
}

TEST_F(SeatingTest, aRemovedSeatTakesItsValuesAlong)
{
    begin();
    choose("seats.1:more", "remove");
    EXPECT_THAT(document().text(), HasSubstr(R"~(home = ["row(1)", "row(3)"])~"));
    EXPECT_THAT(document().text(), HasSubstr("order = [2, 1], first = 2"));
    choose("seats.0:more", "remove");
    EXPECT_THAT(document().text(), HasSubstr(R"~(start = "sites(a3)", shape = "cross")~"));
    EXPECT_EQ(game()->appearance().seats.size(), 1U);
}

TEST_F(SeatingTest, rulesThatNameASeatByNumberFollowIt)
{
    begin(R"~(define.rivals = "as_seat(2, home) or as_seat( 3, home)"
endings = [{ when = "seat == 3 and any(mine and rivals) or seat != 1 and played == 3", result = "win" }]
)~");
    choose("seats.0:more", "remove");
    EXPECT_THAT(document().text(), HasSubstr("as_seat(1, home) or as_seat( 2, home)"));
    EXPECT_THAT(document().text(), HasSubstr("seat == 2 and any(mine and rivals) or seat != 0 and played == 3"));
    EXPECT_TRUE(document().game());

    choose("seats.0:more", "remove");
    EXPECT_THAT(document().text(), HasSubstr("as_seat(0, home) or as_seat( 1, home)"));
    EXPECT_FALSE(document().game()) << "A rule about a seat that is gone must be pointed out.";
}

TEST_F(SeatingTest, aMovedSeatKeepsItsLooksAndChangesSides)
{
    begin();
    choose("seats.1:more", "up");
    EXPECT_THAT(document().text(),
                HasSubstr(R"~(start = ["sites(a1)", "sites(a2)", "sites(a3)"], shape = ["ring", "star", "cross"])~"));
}

} // namespace
} // namespace tafla::gui::design
