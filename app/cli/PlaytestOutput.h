// A playtest for the terminal, and for programs.
#pragma once

#include "study/Comparison.h"

#include <QJsonObject>

namespace tafla::cli {

std::string playtestText(const study::Report& report);
std::string playtestText(const study::Comparison& comparison);
QJsonObject playtestJson(const study::Report& report);
QJsonObject playtestJson(const study::Comparison& comparison);

} // namespace tafla::cli
