#include "table/OwnQuestions.h"

#include "rules/Scripted.h"

namespace tafla::table {
namespace {

/// More rolls than this are quicker typed than looked for.
constexpr std::size_t mostRollsOffered = 21;
constexpr int pliesToCorrect = 12;

std::optional<Answer> replayWith(const match::Match& match, int undone, const std::string& choice)
{
    rules::Cursor cursor = match.cursor();
    for (int ply = 0; ply < undone; ++ply)
        cursor.undo();
    Answer answer{.undone = undone, .text = choice};
    for (int back = undone; back > 0; --back) {
        const auto move = cursor.parse(back == undone ? choice : match.moves()[match.moves().size() - back].text);
        if (!move)
            return {};
        answer.moves.push_back(*move);
        cursor.play(*move);
    }
    return answer;
}

} // namespace

Question askForRoll(const match::Match& match)
{
    Question question{Question::Kind::Roll,
                      rules::scripted(match.game())
                          ? Message("table", "Roll the dice, and enter the roll.")
                          : Message("table", "Roll and move. Enter the roll if you like, or if it allows no move.")};
    if (const std::vector<rules::Move> rolls = match.cursor().moves(); rolls.size() <= mostRollsOffered) {
        for (const rules::Move roll : rolls)
            question.answers.push_back({.moves = {roll}, .text = match.cursor().text(roll)});
    }
    return question;
}

bool rollsDice(const rules::Cursor& cursor)
{
    rules::ScriptedRunner* runner = rules::scripted(cursor.runner());
    if (!runner)
        return true;
    const std::vector<rules::Move> rolls = cursor.moves();
    const auto diceAfter = [&](rules::Move roll) {
        rules::State state = cursor.state();
        rules::History history;
        runner->apply(state, history, roll);
        return runner->view(state, {}).dice;
    };
    return !rolls.empty() && diceAfter(rolls.front()) != diceAfter(rolls.back());
}

std::optional<Question> offerCorrection(const match::Match& match, int ply, const std::vector<std::string>& choices)
{
    const int undone = match.cursor().ply() - ply;
    if (choices.empty() || undone > pliesToCorrect)
        return {};
    Question question{Question::Kind::Correction,
                      Message("table", "The move was recorded as %1. Was it another piece?").with(choices.front()),
                      {{.text = choices.front()}},
                      true};
    for (std::size_t other = 1; other < choices.size(); ++other) {
        if (std::optional<Answer> answer = replayWith(match, undone, choices[other]))
            question.answers.push_back(std::move(*answer));
    }
    return question.answers.size() > 1 ? std::optional(std::move(question)) : std::nullopt;
}

} // namespace tafla::table
