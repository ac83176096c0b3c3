// Moves as the taps that make them, in JSON.
#pragma once

#include "board/Steps.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tafla::net {

QJsonArray indicesOf(const std::vector<board::Site>& sites);
QJsonArray pieceJson(board::Piece piece);
QJsonObject moveJson(const std::string& text, const std::vector<board::Click>& clicks);
QJsonArray sentencesJson(const std::vector<Message>& sentences);

} // namespace tafla::net
