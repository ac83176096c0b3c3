#include "gui/replay/Document.h"

#include "Games.h"

#include <gmock/gmock.h>

namespace tafla::gui::replay {
namespace {

using test::must;

class ReplayDocument : public testing::Test {
protected:
    void play(std::string_view move) const { document->play(must(document->walker().cursor().parse(move))); }

    std::string mainLine() const
    {
        std::vector<std::string> moves;
        for (const NodeId node : document->tree().lineTo(document->record().current))
            moves.push_back(document->spelling(node).text);
        return base::joined(moves, " ");
    }

    std::unique_ptr<Document> document = must(Document::open(test::recordOf("chess", "e4 e5 Nf3")));
};

TEST_F(ReplayDocument, aKnownMoveIsFollowedAndANewOneIsAVariation)
{
    play("e4");
    EXPECT_FALSE(document->isModified());
    play("c5");
    play("c3");
    EXPECT_EQ(mainLine(), "e4 e5 Nf3");
    document->promote();
    EXPECT_EQ(mainLine(), "e4 c5 c3");
    document->step(-1);
    document->removeFromHere();
    EXPECT_EQ(mainLine(), "e4 e5 Nf3");
    document->history().undo();
    EXPECT_EQ(mainLine(), "e4 c5 c3");
    document->history().setIndex(0);
    EXPECT_FALSE(document->isModified());
    play("d5");
    EXPECT_EQ(document->moveName(document->node()), "1... d5") << "an id that was used before names the new move";
}

TEST_F(ReplayDocument, onlyAGameWithoutAResultIsLengthened)
{
    document->step(3);
    play("Nc6");
    document->setDetails({}, {{"Result", "1-0"}});
    play("Bb5");
    EXPECT_EQ(mainLine(), "e4 e5 Nf3 Nc6");
    document->makeMainLine();
    EXPECT_EQ(mainLine(), "e4 e5 Nf3 Nc6 Bb5");
}

TEST_F(ReplayDocument, typingACommentIsOneStepToUndo)
{
    document->step(1);
    for (const char* typed : {"B", "Be", "Best"})
        document->setComment(typed);
    document->toggleMark(record::Mark::good);
    document->toggleMark(record::Mark::dubious);
    EXPECT_THAT(document->notes().marks, testing::ElementsAre(record::Mark{record::Mark::dubious}));
    EXPECT_EQ(document->history().count(), 3);
    document->history().setIndex(0);
    EXPECT_TRUE(document->notes().empty());
}

TEST_F(ReplayDocument, aLineOfTheAnalysisStaysOnceSomebodyHasCommentedOnIt)
{
    document->annotate(document->record(),
                       {{.node = 2, .mark = record::Mark::dubious, .betterLine = {"c7c5", "g1f3"}}});
    document->step(2);
    document->stepAside(1);
    document->setComment("Next time");
    document->removeAnalysis();
    EXPECT_EQ(document->moveName(document->node()), "1... c5");
    EXPECT_EQ(document->tree().inOrder().size(), 5U);
}

TEST_F(ReplayDocument, aMatchThatHasGoneOnKeepsTheNotes)
{
    document->step(1);
    document->setComment("Mine");
    document->catchUp(test::recordOf("chess", "e4 e5 Nf3 Nc6"));
    EXPECT_EQ(mainLine(), "e4 e5 Nf3 Nc6");
    EXPECT_EQ(document->comment(), "Mine");
}

} // namespace
} // namespace tafla::gui::replay
