// A playtest or a tournament as a file: a web page that needs no other, or a table for spreadsheets.
#pragma once

#include "study/Comparison.h"
#include "study/Tournament.h"

namespace tafla::study {

/// One cell. An apostrophe keeps a spreadsheet from taking somebody's text for a formula.
std::string csvText(std::string_view text);

std::string htmlOf(const Report& report);
std::string htmlOf(const Comparison& comparison);
std::string htmlOf(const TournamentResult& result);

/// One fact a row: version, section, name, value, low, high. UTF-8 with a byte-order mark, which spreadsheets need.
std::string csvOf(const Report& report);
std::string csvOf(const Comparison& comparison);
/// The cross table. An end of an interval that is infinite is left empty.
std::string csvOf(const TournamentResult& result);

} // namespace tafla::study
