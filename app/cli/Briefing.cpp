#include "cli/Briefing.h"

#include "base/Text.h"
#include "cli/Console.h"
#include "cli/Report.h"
#include "device/QtText.h"
#include "rules/Scripted.h"

#include <QJsonArray>

namespace tafla::cli {
namespace {

using rules::Cards;
using rules::SeatAction;

constexpr std::size_t movesBriefed = 4;

rules::Panel panelOf(const rules::Cursor& cursor, board::Seat seat)
{
    return rules::scripted(cursor.runner())->panel(cursor.state(), seat);
}

std::vector<Cards> handOf(const rules::Cursor& cursor, board::Seat seat)
{
    const board::Pile hand = cursor.view(seat)[rules::scripted(cursor.game())->handOf(seat)];
    std::vector<Cards> cards;
    for (int kind = 0; kind < std::ssize(cursor.game().appearance().pieces); ++kind) {
        if (const int count = hand.count({static_cast<std::uint8_t>(kind), seat}); count > 0)
            cards.push_back({kind, count});
    }
    return cards;
}

/// Under the names that are typed.
std::string cardWords(const rules::Game& game, const std::vector<Cards>& cards)
{
    std::vector<std::string> parts;
    for (const Cards& some : cards) {
        if (some.count > 0)
            parts.push_back(std::to_string(some.count) + ' ' + game.appearance().pieces[some.kind].name);
    }
    return base::joined(parts);
}

QJsonObject cardsJson(const rules::Game& game, const std::vector<Cards>& cards)
{
    QJsonObject counts;
    for (const Cards& some : cards)
        counts[QString::fromStdString(game.appearance().pieces[some.kind].name)] = some.count;
    return counts;
}

/// A form filled in with the right number of cards, and other kinds in each row if there are any.
std::string exampleOf(const rules::Game& game, const SeatAction& action)
{
    std::vector<std::vector<Cards>> bundles;
    std::vector<int> used;
    for (const SeatAction::Bundle& row : action.form) {
        std::vector<Cards> most = row.most;
        std::ranges::stable_partition(most, [&](Cards some) { return std::ranges::count(used, some.kind) == 0; });
        int wanted = row.total.value_or(1);
        for (Cards& some : most) {
            some.count = std::min(some.count, wanted);
            wanted -= some.count;
            if (some.count > 0)
                used.push_back(some.kind);
        }
        bundles.push_back(std::move(most));
    }
    return rules::scripted(game)->formText(action.head, bundles);
}

std::vector<std::string> textsOf(const rules::Game& game, const SeatAction& action)
{
    if (!action.whyNot.empty())
        return {};
    if (!action.form.empty())
        return {exampleOf(game, action)};
    std::vector<std::string> texts(action.choices.size());
    std::ranges::transform(action.choices, texts.begin(), &SeatAction::Choice::text);
    return texts;
}

Message howToType(const rules::Game& game, const SeatAction& action)
{
    if (!action.whyNot.empty())
        return Message("cli", "Not now. %1").with(action.whyNot);
    std::vector<std::string> texts = textsOf(game, action);
    if (!action.form.empty())
        return Message("cli", "For example: %1").with(texts.front());
    const std::size_t count = texts.size();
    texts.resize(std::min(count, movesBriefed));
    const std::string shown = base::joined(texts, " ");
    return count == texts.size() ? Message::verbatim(shown)
                                 : Message("cli", "%1 and %2 more").with(shown, count - texts.size());
}

} // namespace

std::string briefingText(const rules::Cursor& cursor, board::Seat seat)
{
    const rules::Game& game = cursor.game();
    const rules::Panel panel = panelOf(cursor, seat);
    std::vector<std::string> lines;
    if (const std::string hand = cardWords(game, handOf(cursor, seat)); !hand.empty())
        lines.push_back(wrapped(Message("cli", "In the hand of %1: %2").with(seatName(game, seat), hand).text()));
    if (!panel.prompt.empty())
        lines.push_back(wrapped(panel.prompt.text()));
    for (const Message& note : panel.notes)
        lines.push_back(wrapped(note.text()));
    Rows rows;
    for (const SeatAction& action : panel.actions) {
        const std::string cost = cardWords(game, action.cost);
        rows.emplace_back(action.label.text() + (cost.empty() ? "" : " (" + cost + ')'),
                          howToType(game, action).text());
    }
    std::string text = (lines.empty() ? "" : base::joined(lines, "\n") + '\n') + twoColumns(rows);
    while (text.ends_with('\n'))
        text.pop_back();
    return text;
}

QJsonObject briefingJson(const rules::Cursor& cursor, board::Seat seat)
{
    const rules::Game& game = cursor.game();
    const rules::Panel panel = panelOf(cursor, seat);
    QJsonArray notes;
    for (const Message& note : panel.notes)
        notes.append(toQString(note));
    QJsonArray actions;
    for (const SeatAction& action : panel.actions) {
        actions.append(QJsonObject{{"name", QString::fromStdString(action.name)},
                                   {"label", toQString(action.label)},
                                   {"cost", cardsJson(game, action.cost)},
                                   {"why_not", toQString(action.whyNot)},
                                   {"takes_cards", !action.form.empty()},
                                   {"moves", toJson(textsOf(game, action))}});
    }
    return {{"seat", seat.number()},
            {"hand", cardsJson(game, handOf(cursor, seat))},
            {"text", toQString(panel.prompt)},
            {"notes", notes},
            {"actions", actions}};
}

std::vector<std::string> ownMoveTexts(const rules::Cursor& cursor, board::Seat seat)
{
    std::vector<std::string> texts;
    for (const SeatAction& action : panelOf(cursor, seat).actions)
        std::ranges::move(textsOf(cursor.game(), action), std::back_inserter(texts));
    return texts;
}

} // namespace tafla::cli
