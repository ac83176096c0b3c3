// The pictures of the HTML report, as inline SVG. Their colours come from the page's style sheet.
#pragma once

#include "study/Report.h"

namespace tafla::study {

struct Bar {
    std::string label;
    Estimate share;
    std::optional<board::Colour> colour;
};

/// Shares with their intervals, and a dashed line at `mark`.
std::string barChart(std::span<const Bar> bars, std::optional<double> mark = {});
/// Each column has its label, of which as many are shown as fit.
std::string columnChart(std::span<const std::pair<std::string, double>> columns, const Message& axis);
std::string heatMap(const board::Board& board, std::span<const std::int64_t> heat);

/// Safe between tags and inside double quotes.
std::string escaped(std::string_view text);

} // namespace tafla::study
