#include "record/MoveTree.h"

#include "record/Notes.h"

#include <gmock/gmock.h>

namespace tafla::record {
namespace {

using testing::ElementsAre;

TEST(MoveTree, aReplacedMoveBecomesAVariation)
{
    MoveTree tree;
    const auto first = tree.play(MoveTree::root, "4");
    const auto second = tree.play(MoveTree::root, "5");
    EXPECT_THAT(tree[MoveTree::root].children, ElementsAre(second, first));
}

TEST(MoveTree, aMovePlayedAgainKeepsItsNotesAndIsTheMainLine)
{
    MoveTree tree;
    const auto first = tree.play(MoveTree::root, "4");
    tree.addNote(first, "The centre.");
    const auto second = tree.play(MoveTree::root, "5");
    EXPECT_EQ(tree.play(MoveTree::root, "4"), first);
    EXPECT_THAT(tree[MoveTree::root].children, ElementsAre(first, second));
    EXPECT_THAT(tree.notes(first).after, ElementsAre(Comment{"The centre."}));
}

TEST(MoveTree, aVeryLongGameNeedsNoStack)
{
    constexpr int plies = 300'000;
    MoveTree tree;
    auto node = MoveTree::root;
    for (int ply = 0; ply < plies; ++ply)
        node = tree.play(node, "a");
    EXPECT_EQ(tree.lineTo(node).size(), plies);
    EXPECT_EQ(tree[tree.before(node, plies - 1)].ply, 1);
    EXPECT_EQ(tree.before(node, plies + 1), MoveTree::root);
}

} // namespace
} // namespace tafla::record
