#include "match/Matches.h"
#include "record/MatchFile.h"
#include "record/Notes.h"
#include "record/Scratch.h"
#include "support/FullDisk.h"

#include <gmock/gmock.h>

namespace tafla::match {
namespace {

using test::FullDisk;
using test::must;
using test::refusal;
using testing::HasSubstr;

class JournalTest : public testing::Test {
protected:
    Match journalled(std::string_view moves) const
    {
        Match match = test::matchAfter(moves);
        must(match.keepJournal(file.path()));
        return match;
    }

    std::string movesInFile() const
    {
        const record::Record kept = must(record::readMatchFile(file.path()));
        std::string moves;
        for (const auto node : kept.tree.lineTo(kept.current))
            moves += kept.tree[node].move;
        return moves;
    }

    test::ScratchFile file{"game.tafla-match"};
};

TEST_F(JournalTest, hasEachMoveAsSoonAsItIsPlayed)
{
    Match match = journalled("1");
    EXPECT_EQ(movesInFile(), "1");
    must(match.playAll("2"));
    EXPECT_EQ(movesInFile(), "12");
}

TEST_F(JournalTest, resumesWithSeatsNotesAndTakeBacks)
{
    const std::vector<Occupant> seats{Occupant::computer("strong"), Occupant::screen()};
    {
        Match match = journalled("123");
        match.takeBack(2);
        must(match.playAll("7"));
        match.addNote("Better.");
        must(match.setSeats(seats));
    }
    const Match match = must(Match::resume(file.path()));
    EXPECT_EQ(test::movesOf(match), "17");
    EXPECT_EQ(match.seats(), seats);
    EXPECT_THAT(match.record().tree.notes(match.record().current).after,
                testing::ElementsAre(record::Comment{"Better."}));
}

TEST_F(JournalTest, resumesFromAnAdoptedStart)
{
    const rules::Cursor adopted = test::matchAfter("445").cursor();
    journalled("").setStart(adopted.state());
    EXPECT_EQ(must(Match::resume(file.path())).cursor().view(), adopted.view());
}

TEST_F(JournalTest, repairsATornEndOnlyWhenItWrites)
{
    journalled("123");
    const std::string whole = file.read();
    for (const auto& [cut, expected] : {std::pair(1, "1237"), std::pair(4, "127")}) {
        const std::string torn = whole.substr(0, whole.size() - cut);
        file.write(torn);
        Match match = must(Match::resume(file.path()));
        EXPECT_EQ(file.read(), torn);
        must(match.playAll("7"));
        EXPECT_EQ(movesInFile(), expected);
    }
}

TEST_F(JournalTest, goesOnInAFileThatAnEditorSaved)
{
    journalled("12");
    for (const std::string& bytes : test::resaved(file.read())) {
        file.write(bytes);
        Match match = must(Match::resume(file.path()));
        must(match.playAll("34"));
        EXPECT_EQ(movesInFile(), "1234");
        EXPECT_THAT(refusal(Match::resume(file.path())), HasSubstr("already being played"));
    }
}

TEST_F(JournalTest, hasOneWriterAtATime)
{
    {
        const Match first = journalled("1");
        EXPECT_THAT(refusal(Match::resume(file.path())), HasSubstr("already being played"));
    }
    EXPECT_TRUE(Match::resume(file.path()));
}

TEST_F(JournalTest, neverReplacesAnotherFile)
{
    file.write("Shopping list\n");
    EXPECT_THAT(refusal(test::matchAfter("").keepJournal(file.path())), HasSubstr("exists already"));
    EXPECT_THAT(refusal(Match::resume(file.path())), HasSubstr("game.tafla-match"));
    EXPECT_EQ(file.read(), "Shopping list\n");
}

TEST_F(JournalTest, aMissingFolderIsRefusedByName)
{
    EXPECT_THAT(refusal(test::matchAfter("").keepJournal(file.path() / "inner")), HasSubstr("inner"));
    EXPECT_THAT(refusal(Match::resume(file.path())), HasSubstr("no such file"));
    EXPECT_FALSE(std::filesystem::exists(file.path()));
}

TEST_F(JournalTest, aFullDiskIsReportedAndCaughtUpWith)
{
    Match match = journalled("1");
    {
        const FullDisk full(file.read().size() + 10);
        must(match.playAll("23"));
    }
    EXPECT_THAT(match.journalFault().text(), HasSubstr("cannot be saved"));
    EXPECT_EQ(test::movesOf(match), "123");
    EXPECT_EQ(movesInFile(), "1");

    must(match.playAll("4"));
    EXPECT_TRUE(match.journalFault().empty());
    EXPECT_EQ(movesInFile(), "1234");
}

TEST_F(JournalTest, aDeletedFileIsReported)
{
    Match match = journalled("1");
    std::filesystem::remove(file.path());
    must(match.playAll("2"));
    EXPECT_THAT(match.journalFault().text(), HasSubstr("deleted"));
}

} // namespace
} // namespace tafla::match
