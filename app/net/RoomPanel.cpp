// What a seat can do in a scripted game, and what it has been told, as JSON.
#include "net/Room.h"
#include "net/Taps.h"
#include "record/Json.h"

#include <algorithm>

namespace tafla::net {
namespace {

QJsonArray formJson(const rules::Game& game, const rules::SeatAction& action)
{
    QJsonArray rows;
    for (const rules::SeatAction::Bundle& bundle : action.form) {
        QJsonArray kinds;
        for (const rules::Cards& cards : bundle.most)
            kinds.append(QJsonObject{{"kind", cards.kind},
                                     {"word", record::toJson(game.appearance().pieces[cards.kind].name)},
                                     {"most", cards.count}});
        QJsonObject row{{"question", record::toJson(bundle.question.text())}, {"kinds", kinds}};
        if (bundle.total)
            row["total"] = *bundle.total;
        rows.append(row);
    }
    return rows;
}

QJsonObject actionJson(const rules::Game& game, const rules::SeatAction& action)
{
    QJsonArray cost;
    for (const rules::Cards& cards : action.cost)
        cost.append(QJsonArray{cards.kind, 0, cards.count});
    QJsonArray moves;
    for (const rules::SeatAction::Choice& choice : action.choices)
        moves.append(moveJson(choice.text, choice.clicks));
    return {{"name", record::toJson(action.name)},
            {"label", record::toJson(action.label.text())},
            {"help", record::toJson(action.help.text())},
            {"cost", cost},
            {"why_not", record::toJson(action.whyNot.text())},
            {"questions", sentencesJson(action.questions)},
            {"moves", moves},
            {"form", formJson(game, action)},
            {"head", record::toJson(action.head)}};
}

} // namespace

QJsonObject Room::panelView(board::Seat seat) const
{
    const rules::Panel& panel = panelOf(seat);
    const bool inPlay = stage() == Stage::Playing;
    std::optional<rules::State> state;
    QJsonArray actions;
    for (const rules::SeatAction& action : inPlay ? std::span(panel.actions) : std::span<const rules::SeatAction>()) {
        QJsonObject json = actionJson(m_cursor.game(), action);
        // The piece to show under the finger. Trying the move on the real state might turn up something hidden.
        if (!action.choices.empty()
            && std::ranges::count(action.choices.front().clicks, board::Click::Kind::Site, &board::Click::kind) > 0) {
            if (!state)
                state = standIn(seat);
            for (const board::Transfer& step : script()->steps(*state, {}, action.choices.front().move).transfers) {
                if (step.to.exists())
                    json["piece"] = pieceJson(step.piece);
            }
        }
        actions.append(json);
    }
    QJsonArray hands;
    for (int index = 0; index < std::ssize(m_sitters); ++index)
        hands.append(rules::scripted(m_cursor.game())->handOf(board::Seat(index)).index());
    return {{"prompt", inPlay ? record::toJson(panel.prompt.text()) : QString()},
            {"notes", inPlay ? sentencesJson(panel.notes) : QJsonArray()},
            {"actions", actions},
            {"hands", hands}};
}

QJsonArray Room::toldView(board::Seat seat, int fromPly) const
{
    QJsonArray told;
    for (const Ply& ply : std::span(m_plies).subspan(fromPly)) {
        QJsonArray entry = sentencesJson(noticesOf(ply, seat));
        entry.prepend(ply.seat.number());
        told.append(entry);
    }
    return told;
}

QJsonArray Room::noticesView(board::Seat seat) const
{
    constexpr std::size_t mostRemarks = 10;
    auto first = m_plies.end();
    while (first != m_plies.begin() && std::prev(first)->before)
        --first;
    const int since = first == m_plies.begin() || first == m_plies.end() ? 0 : first->serial;

    std::multimap<int, QJsonObject> bySerial;
    const auto add = [&](int serial, const Message& text, bool isOfficial) {
        bySerial.emplace(serial,
                         QJsonObject{{"id", serial}, {"text", record::toJson(text.text())}, {"official", isOfficial}});
    };
    for (const Remark& each : std::span(m_remarks).last(std::min(m_remarks.size(), mostRemarks))) {
        if (each.serial >= since)
            add(each.serial, each.text, true);
    }
    for (const Ply& ply : std::span(first, m_plies.end())) {
        for (const Message& notice : noticesOf(ply, seat))
            add(ply.serial, notice, ply.byHost && !ply.seat.exists());
    }
    QJsonArray notices;
    for (const auto& [serial, notice] : bySerial)
        notices.append(notice);
    return notices;
}

} // namespace tafla::net
