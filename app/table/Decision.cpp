#include "table/Decision.h"

#include "rules/Scripted.h"

namespace tafla::table {
namespace {

constexpr std::size_t mostAnswers = 8;

/// If the prospects look the same and each chooses another piece, this orders them by the game's list of pieces,
/// from its end, where the strongest usually stands.
bool orderAsChoice(std::vector<const Prospect*>& variants, Prospects& prospects)
{
    if (rules::scripted(prospects.cursor().game()))
        return false;
    const Prospect& first = *variants.front();
    std::map<board::Piece, const Prospect*, std::greater<>> byPiece;
    for (const Prospect* variant : variants) {
        const bool isTwin = variant->parent == first.parent && variant->changes == first.changes;
        const board::Piece piece = isTwin ? prospects.choiceIn(*variant) : board::Piece();
        if (!piece.exists() || !byPiece.emplace(piece, variant).second)
            return false;
    }
    std::ranges::transform(byPiece, variants.begin(), [](const auto& entry) { return entry.second; });
    return true;
}

/// Two moves, of which the first is a choice of piece, and the second is the same whichever was chosen.
void passOverChoice(Decision& decision, Prospects& prospects)
{
    const Prospect& best = *decision.contenders.front();
    std::vector<const Prospect*> firsts;
    for (const Prospect* contender : decision.contenders) {
        if (contender->turns != 2 || contender->changes != best.changes)
            return;
        firsts.push_back(contender->parent);
    }
    if (!orderAsChoice(firsts, prospects))
        return;
    decision.contenders = {*std::ranges::find(decision.contenders, firsts.front(), &Prospect::parent)};
    decision.passedOver = std::move(firsts);
}

} // namespace

Decision decide(std::span<const Candidate> ranked, Prospects& prospects)
{
    const Candidate* best = &ranked.front();
    Decision decision{.contenders = {best->prospect}};
    const Candidate* beginning = nullptr;
    for (const Candidate& other : ranked) {
        if (best->score - other.score >= clearLead || decision.contenders.size() == mostAnswers)
            break;
        const auto isCovered = [&](const Prospect* kept) {
            return other.prospect->hash == kept->hash || other.prospect->continues(*kept);
        };
        if (best->prospect->continues(*other.prospect))
            beginning = &other;
        else if (std::ranges::none_of(decision.contenders, isCovered))
            decision.contenders.push_back(other.prospect);
    }

    if (decision.contenders.size() > 1) {
        decision.isChoice = orderAsChoice(decision.contenders, prospects);
        passOverChoice(decision, prospects);
    } else if (beginning) {
        // Only the further move is in doubt, and that can be judged once this one counts.
        best = beginning;
        decision.contenders = {best->prospect};
    }
    // A lost roll looks just like a move out of turn.
    decision.isClear =
        decision.contenders.size() == 1 && best->score >= scoreToAccept && best->prospect->lostRolls == 0;
    return decision;
}

bool mayBeUnfinished(const Prospect& prospect, Prospects& prospects)
{
    if (prospect.turns != 1 || prospect.undone > 0 || prospects.cursor().game().traits().onlyAdds)
        return false;
    return std::ranges::any_of(prospects.singles(), [&](const Prospect& longer) {
        const auto isShared = [&](const LookChange& change) { return std::ranges::count(longer.changes, change) > 0; };
        if (longer.changes.size() <= prospect.changes.size() || longer.lostRolls > 0
            || !std::ranges::all_of(prospect.changes, isShared))
            return false;
        const std::vector<board::Transfer> all = prospects.steps(longer).transfers;
        return std::ranges::all_of(prospects.steps(prospect).transfers,
                                   [&](const board::Transfer& step) { return std::ranges::count(all, step) > 0; });
    });
}

Question questionAbout(const Decision& decision, Prospects& prospects)
{
    Question question{.kind = decision.isClear ? Question::Kind::Confirm : Question::Kind::Which,
                      .hasDefault = decision.isChoice};
    for (const Prospect* contender : decision.contenders)
        question.answers.push_back(prospects.answerFor(*contender));
    const std::string& first = question.answers.front().text;

    if (prospects.cursor().game().traits().hidden) {
        // The text is shown to everybody, and a move that is not made may name a hidden card.
        question.text =
            decision.isClear ? Message("table", "Confirm the move.") : Message("table", "Which move is it?");
    } else if (decision.isClear) {
        question.text = question.answers.front().undone > 0
                            ? Message("table", "Confirm %1 in place of the last move.").with(first)
                            : Message("table", "Confirm the move %1.").with(first);
    } else if (decision.isChoice) {
        question.text = Message("table", "Which piece is it? If play goes on, the move counts as %1.").with(first);
    } else if (question.answers.size() > 1) {
        question.text = Message("table", "That could be %1 or %2. Which was it?").with(first, question.answers[1].text);
    } else if (question.answers.front().undone > 0) {
        question.text =
            Message("table", "That is a move out of turn, unless it replaces the last. Was it %1?").with(first);
    } else if (decision.contenders.front()->lostRolls > 0) {
        question.text =
            Message("table", "That is a move out of turn, unless a roll allowed no move. Was it %1?").with(first);
    } else {
        question.text = Message("table", "That may be the move %1, but it is hard to make out. Set the piece "
                                         "straight, or confirm the move.")
                            .with(first);
    }
    return question;
}

} // namespace tafla::table
