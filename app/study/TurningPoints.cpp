#include "study/TurningPoints.h"

#include "record/Notes.h"
#include "record/Walker.h"
#include "study/Contestant.h"
#include "study/Verdict.h"

#include <algorithm>

namespace tafla::study {
namespace {

using record::Mark;
using record::MoveTree;

/// A change in the chances that is a turning point although the move has no mark, as when the dice decide.
constexpr double greatSwing = 0.25;

struct Swing {
    board::Seat gainer;
    double from = 0;
    double to = 0;
};

Swing swingAt(const MoveTree& tree, MoveTree::NodeId node)
{
    const record::Evaluation* before = tree.notes(tree[node].parent).evaluation();
    const record::Evaluation* after = tree.notes(node).evaluation();
    Swing swing;
    for (int seat = 0; before && after && seat < std::min(std::ssize(before->chances), std::ssize(after->chances));
         ++seat) {
        if (after->chances[seat] - before->chances[seat] > swing.to - swing.from)
            swing = {board::Seat(seat), before->chances[seat], after->chances[seat]};
    }
    return swing;
}

double weightOfMark(int mark)
{
    return mark == Mark::brilliant || mark == Mark::blunder ? 2 * greatSwing
           : mark == Mark::good || mark == Mark::mistake    ? greatSwing
                                                            : 0;
}

Message captionAt(const rules::Game& game, const MoveTree& tree, MoveTree::NodeId node, bool isLast)
{
    const record::Notes& notes = tree.notes(node);
    const auto own = std::ranges::find(notes.after, record::Author::Analysis, &record::Comment::author);
    if (own != notes.after.end())
        return Message::verbatim(own->text);
    if (const Swing swing = swingAt(tree, node); swing.to - swing.from >= greatSwing / 2)
        return Message("study", "The chances of %1 rise from %2% to %3%.")
            .with(sideName(game, board::SeatSet(swing.gainer)), percentOf(swing.from), percentOf(swing.to));
    if (const Message title = titleOfMark(notes.judgement()); !title.empty())
        return Message("study", "%1.").with(title);
    return isLast ? Message("study", "The last move.") : Message();
}

} // namespace

std::vector<TurningPoint> turningPoints(const record::Record& record, int most)
{
    const MoveTree& tree = record.tree;
    std::vector<MoveTree::NodeId> line = tree.lineTo(record.current);
    std::erase_if(line, [&](MoveTree::NodeId node) { return tree[node].move.empty(); });
    std::vector<std::pair<double, MoveTree::NodeId>> weighed;
    for (const MoveTree::NodeId node : line) {
        const Swing swing = swingAt(tree, node);
        const double weight = weightOfMark(tree.notes(node).judgement()) + swing.to - swing.from;
        if (weight >= greatSwing || node == line.back())
            weighed.emplace_back(node == line.back() ? std::numeric_limits<double>::max() : weight, node);
    }
    std::ranges::stable_sort(weighed, std::greater(), [](const auto& entry) { return entry.first; });
    weighed.resize(std::min<std::size_t>(weighed.size(), std::max(most, 0)));
    std::ranges::sort(weighed, {}, [&](const auto& entry) { return tree[entry.second].depth; });

    std::vector<TurningPoint> points;
    Result<record::Walker> walker = record::Walker::open(record);
    for (const auto& [weight, node] : weighed) {
        if (!walker || !walker->goTo(node))
            break;
        const rules::Cursor before = walker->cursorBeforeMove();
        points.push_back(
            {node, before.mover(*walker->move()), captionAt(before.game(), tree, node, node == line.back())});
    }
    return points;
}

} // namespace tafla::study
