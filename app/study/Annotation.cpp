#include "study/Annotation.h"

#include "record/Format.h"

#include <algorithm>
#include <cmath>

namespace tafla::study {
namespace {

/// Chess programs read a lead in pawns, and know nothing of chances.
record::Evaluation withLead(record::Evaluation evaluation)
{
    const std::vector<double>& chances = evaluation.chances;
    if (!evaluation.mate && chances.size() == 2 && chances[0] > 0 && chances[0] < 1)
        evaluation.pawns = std::round(100 * record::leadWithChances(chances[0])) / 100;
    return evaluation;
}

void addBetterLine(record::MoveTree& tree, record::MoveTree::NodeId from, const std::vector<std::string>& moves)
{
    for (const std::string& move : moves) {
        from = tree.add(from, move, record::Author::Analysis);
        // Somebody has thought of it already, and has said how it goes on.
        if (!tree[from].children.empty())
            return;
    }
}

} // namespace

void annotate(record::Record& record, const Analysis& analysis)
{
    record::MoveTree& tree = record.tree;
    tree.removeAnalysis(record.current);
    const bool countsPawns = record::formatsFor(record).front() == record::Format::Pgn;
    for (const Judgement& judgement : analysis) {
        if (judgement.node >= tree.size() || !tree.contains(judgement.node))
            continue;
        record::Notes& notes = tree.editNotes(judgement.node);
        notes.setEvaluation(countsPawns ? withLead(judgement.evaluation) : judgement.evaluation);
        if (judgement.mark == 0)
            continue;
        if (notes.judgement() == 0)
            notes.marks.push_back({judgement.mark, record::Author::Analysis});
        notes.after.push_back({judgement.sentence.text(), record::Author::Analysis});
        notes.drawings.insert(notes.drawings.end(), judgement.betterMove.begin(), judgement.betterMove.end());
        addBetterLine(tree, tree[judgement.node].parent, judgement.betterLine);
    }
}

std::vector<record::Drawing> drawingsOf(const rules::Cursor& cursor, rules::Move move)
{
    using record::Drawing;
    const board::Board& board = cursor.game().board();
    std::vector<std::string> path;
    std::vector<std::string> covered;
    for (const board::Click& click : cursor.steps(move).clicks) {
        for (const board::Site site : click.sites) {
            if (!board[site].outline.empty())
                (click.kind == board::Click::Kind::Shape ? covered : path).push_back(board[site].name);
        }
    }
    if (path.size() == 1)
        covered.push_back(path.front());
    std::vector<Drawing> drawings;
    for (std::size_t leg = 1; leg < path.size(); ++leg)
        drawings.push_back({.shape = Drawing::Shape::Arrow,
                            .site = path[leg - 1],
                            .to = path[leg],
                            .author = record::Author::Analysis});
    for (const std::string& site : covered)
        drawings.push_back({.site = site, .author = record::Author::Analysis});
    return drawings;
}

} // namespace tafla::study
