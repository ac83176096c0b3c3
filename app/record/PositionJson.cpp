#include "record/PositionJson.h"

#include <algorithm>

namespace tafla::record {
namespace {

/// The text with each number padded to one length, so that comparing characters compares numbers.
std::string sortKey(std::string_view text)
{
    constexpr std::size_t numberLength = 6;
    std::string key;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0 && digits < numberLength)
            key.append(numberLength - digits, '0');
        const std::size_t taken = std::max<std::size_t>(digits, 1);
        key += text.substr(0, taken);
        text.remove_prefix(taken);
    }
    return key;
}

} // namespace

std::vector<NamedMove> namedMoves(const rules::Cursor& cursor, board::Seat only)
{
    std::vector<std::pair<std::pair<std::string, std::string>, rules::Move>> keyed;
    for (const rules::Move move : cursor.moves()) {
        if (only.exists() && cursor.mover(move) != only)
            continue;
        const std::string text = cursor.text(move);
        keyed.emplace_back(std::pair(sortKey(text), text), move);
    }
    std::ranges::sort(keyed);
    std::vector<NamedMove> named;
    named.reserve(keyed.size());
    for (auto& [key, move] : keyed)
        named.push_back({std::move(key.second), move});
    return named;
}

std::vector<std::string> moveTexts(const rules::Cursor& cursor, board::Seat only)
{
    std::vector<std::string> texts;
    std::ranges::transform(namedMoves(cursor, only), std::back_inserter(texts), &NamedMove::text);
    return texts;
}

QJsonArray toJson(const std::vector<std::string>& texts)
{
    QJsonArray array;
    for (const std::string& text : texts)
        array.append(QString::fromStdString(text));
    return array;
}

QJsonArray toJson(board::SeatSet seats)
{
    QJsonArray array;
    for (const board::Seat seat : seats)
        array.append(seat.number());
    return array;
}

QJsonObject boardJson(const board::Board& board, const board::Position& position)
{
    if (board.grid())
        return {{"rows", toJson(board::ownerRows(board, position))}};
    QJsonObject cells;
    for (int index = 0; index < board.cellCount(); ++index) {
        const board::Site cell(index);
        if (!position[cell].empty())
            cells[QString::fromStdString(board[cell].name)] = position[cell].top().owner.number();
    }
    return {{"cells", cells}};
}

QJsonObject positionJson(const rules::Cursor& cursor, board::Seat viewer)
{
    return positionJson(cursor, viewer, namedMoves(cursor));
}

QJsonObject positionJson(const rules::Cursor& cursor, board::Seat viewer, const std::vector<NamedMove>& moves)
{
    QJsonArray texts;
    for (const NamedMove& each : moves)
        texts.append(QString::fromStdString(each.text));
    const board::Position position = cursor.view(viewer);
    const rules::Outcome outcome = cursor.outcome();
    QJsonObject json = boardJson(cursor.game().board(), position);
    json["game"] = QString::fromStdString(cursor.game().description().id);
    json["position"] = QString::fromStdString(cursor.positionText());
    json["to_move"] = position.toMove.number();
    json["over"] = outcome.over;
    json["winners"] = toJson(outcome.winners);
    json["moves"] = texts;
    if (const std::vector<double> scores = cursor.scores(); !scores.empty()) {
        QJsonArray array;
        std::ranges::copy(scores, std::back_inserter(array));
        json["scores"] = array;
    }
    return json;
}

} // namespace tafla::record
