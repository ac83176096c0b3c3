// Which sites each LED of a strip stands for.
#pragma once

#include "base/Result.h"
#include "board/Board.h"

#include <QJsonObject>
#include <QVariantMap>

namespace tafla::leds {

constexpr int longestStrip = 4096;

/// By LED: no site for one that is not used, and several for one that serves a whole column.
using Wiring = std::vector<std::vector<board::Site>>;

/// As the settings say, or as the mapping in the calibration does if they leave the layout open.
/// A square board is a full matrix: the LED under a hole has no site.
Result<Wiring> layOut(const board::Board& board, const QVariantMap& settings, const QJsonObject& calibration = {});

/// The calibration that stands for a mapping of at most one site to each LED.
QJsonObject mappingToJson(const board::Board& board, const Wiring& wiring);

} // namespace tafla::leds
