#include "net/Taps.h"

#include "record/Json.h"

#include <algorithm>

namespace tafla::net {
namespace {

QJsonObject clickJson(const board::Click& click)
{
    switch (click.kind) {
    case board::Click::Kind::Site: return {{"site", click.sites.front().index()}};
    case board::Click::Kind::Shape: return {{"piece", pieceJson(click.piece)}, {"sites", indicesOf(click.sites)}};
    case board::Click::Kind::Piece: return {{"piece", pieceJson(click.piece)}};
    case board::Click::Kind::Count: return {{"label", QString::number(click.count)}};
    case board::Click::Kind::Button: break;
    }
    return {{"label", record::toJson(click.label.text())}};
}

} // namespace

QJsonArray indicesOf(const std::vector<board::Site>& sites)
{
    QJsonArray indices;
    for (const board::Site site : sites)
        indices.append(site.index());
    return indices;
}

QJsonArray pieceJson(board::Piece piece)
{
    return {piece.kind, piece.owner.number()};
}

QJsonObject moveJson(const std::string& text, const std::vector<board::Click>& clicks)
{
    QJsonArray taps;
    std::ranges::transform(clicks, std::back_inserter(taps), clickJson);
    return {{"move", record::toJson(text)}, {"taps", taps}};
}

QJsonArray sentencesJson(const std::vector<Message>& sentences)
{
    QJsonArray texts;
    for (const Message& sentence : sentences)
        texts.append(record::toJson(sentence.text()));
    return texts;
}

} // namespace tafla::net
