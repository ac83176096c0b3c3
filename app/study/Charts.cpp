#include "study/Charts.h"

#include "base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tafla::study {
namespace {

constexpr double chartWidth = 440;

std::string svgOf(double width, double height, const std::string& content)
{
    return fmt::format(R"(<svg role="img" viewBox="0 0 {:.1f} {:.1f}">{}</svg>)", width, height, content);
}

std::string svgText(double x, double y, std::string_view anchor, std::string_view text)
{
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, escaped(text));
}

std::string svgPath(std::string_view style, std::string_view path)
{
    return fmt::format(R"(<path class="{}" d="{}"/>)", style, path);
}

/// 1, 2 or 5 times a power of ten, for at most five lines up to `most`.
double gridStep(double most)
{
    const double power = std::pow(10.0, std::floor(std::log10(most / 5)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power * 5 >= most)
            return std::max(factor * power, 1.0);
    }
    return std::max(10 * power, 1.0);
}

/// From pale yellow through orange to dark red, so that it also reads in grey.
std::string heatColour(double heat)
{
    constexpr std::array<std::array<double, 3>, 3> stops{{{255, 244, 200}, {245, 140, 50}, {140, 20, 35}}};
    const std::size_t stop = heat < 0.5 ? 0 : 1;
    const auto channel = [&](int index) {
        return std::lround(std::lerp(stops[stop][index], stops[stop + 1][index], 2 * heat - static_cast<double>(stop)));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

} // namespace

std::string escaped(std::string_view text)
{
    std::string safe;
    for (const char sign : text)
        safe += sign == '&'   ? "&amp;"
                : sign == '<' ? "&lt;"
                : sign == '>' ? "&gt;"
                : sign == '"' ? "&quot;"
                              : std::string(1, sign);
    return safe;
}

std::string barChart(std::span<const Bar> bars, std::optional<double> mark)
{
    constexpr double left = 130;
    constexpr double span = chartWidth - left - 52;
    constexpr double pitch = 30;
    const double height = pitch * static_cast<double>(bars.size());
    std::string content;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        content += svgPath("grid", fmt::format("M{:.1f} 0v{}", left + span * share, height));
        content += svgText(left + span * share, height + 15, "middle", percentText(share));
    }
    double y = pitch / 2;
    for (const Bar& bar : bars) {
        content += svgText(left - 8, y + 4, "end", base::excerpt(bar.label, 18));
        content += fmt::format(R"(<rect class="bar" x="{}" y="{}" width="{:.1f}" height="18" rx="2"{}/>)", left, y - 9,
                               span * bar.share.value, bar.colour ? R"( style="fill:)" + bar.colour->text() + '"' : "");
        const std::string whisker = fmt::format("M{0:.1f} {2}v10m0 -5H{1:.1f}m0 -5v10", left + span * bar.share.low,
                                                left + span * bar.share.high, y - 5);
        content += svgPath("halo", whisker) + svgPath("whisker", whisker);
        content += svgText(chartWidth - 2, y + 4, "end", percentText(bar.share.value));
        y += pitch;
    }
    if (mark)
        content += svgPath("mark", fmt::format("M{:.1f} 0v{}", left + span * *mark, height));
    return svgOf(chartWidth, height + 20, content);
}

std::string columnChart(std::span<const std::pair<std::string, double>> columns, const Message& axis)
{
    constexpr double left = 50;
    constexpr double floor = 150;
    double most = 1;
    for (const auto& [label, value] : columns)
        most = std::max(most, value);
    const double step = gridStep(most);
    const int lines = static_cast<int>(std::ceil(most / step));
    const double scale = (floor - 10) / (lines * step);
    std::string content;
    for (int line = 0; line <= lines; ++line) {
        const double y = floor - line * step * scale;
        content += svgPath("grid", fmt::format("M{} {:.1f}H{}", left, y, chartWidth));
        content += svgText(left - 6, y + 4, "end", fixedText(line * step, 0));
    }
    const double width = (chartWidth - left - 10) / static_cast<double>(std::max<std::size_t>(columns.size(), 5));
    const std::size_t labelEvery = columns.size() / 10 + 1;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto& [label, value] = columns[index];
        const double x = left + width * static_cast<double>(index);
        content += fmt::format(
            R"(<rect class="column" x="{:.2f}" y="{:.1f}" width="{:.2f}" height="{:.1f}"><title>{}: {}</title></rect>)",
            x, floor - value * scale, width > 4 ? width - 1.5 : width, value * scale, escaped(label),
            base::numberText(std::round(10 * value) / 10));
        if (index % labelEvery == 0)
            content += svgText(x + width / 2, floor + 15, "middle", label);
    }
    return svgOf(chartWidth, floor + 38, content + svgText((left + chartWidth) / 2, floor + 33, "middle", axis.text()));
}

std::string heatMap(const board::Board& board, std::span<const std::int64_t> heat)
{
    constexpr double tallest = 340;
    const board::Box box = board.bounds();
    const double scale = std::min((chartWidth - 4) / box.width(), tallest / box.height());
    const board::Point origin = board::Point{(chartWidth - scale * box.width()) / 2, 2} - box.topLeft * scale;
    const auto most = static_cast<double>(std::max<std::int64_t>(std::ranges::max(heat), 1));
    // Where every cell is used, the colours still span the differences.
    double least = most;
    for (const std::int64_t count : heat)
        least = count > 0 ? std::min(least, static_cast<double>(count)) : least;
    least = std::floor(std::min(least, 0.6 * most));
    const bool named = board.pitch() * scale >= 28 && board.shape() != board::CellShape::Triangle;
    std::string content;
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[board::Site(index)];
        if (site.outline.empty() || (site.kind != board::SiteKind::Cell && heat[index] == 0))
            continue;
        std::string points;
        for (const board::Point corner : site.outline)
            points += fmt::format("{:.1f},{:.1f} ", origin.x + scale * corner.x, origin.y + scale * corner.y);
        const double share = (static_cast<double>(heat[index]) - least) / (most - least);
        content += fmt::format(R"(<polygon points="{}" fill="{}"><title>{}: {}</title></polygon>)", points,
                               heat[index] == 0 ? "#d5d8de" : heatColour(share), escaped(site.name), heat[index]);
        if (named && site.kind == board::SiteKind::Cell)
            content += fmt::format(
                R"(<text class="site" x="{:.1f}" y="{:.1f}" text-anchor="middle" style="fill:{}">{}</text>)",
                origin.x + scale * site.centre.x, origin.y + scale * site.centre.y + 4, share > 0.65 ? "#fff" : "#333",
                escaped(base::excerpt(site.name, 5)));
    }
    constexpr int swatches = 10;
    const double y = scale * box.height() + 14;
    for (int swatch = 0; swatch < swatches; ++swatch)
        content += fmt::format(R"(<rect x="{}" y="{:.1f}" width="16" height="10" fill="{}"/>)", 140 + 16 * swatch, y,
                               heatColour(swatch / (swatches - 1.0)));
    content += svgText(134, y + 9, "end", fixedText(least, 0))
               + svgText(306, y + 9, "start", Message("study", "%1 moves").with(most).text());
    return svgOf(chartWidth, y + 14, content);
}

} // namespace tafla::study
