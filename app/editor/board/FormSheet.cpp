#include "editor/board/FormSheet.h"

#include "base/Text.h"
#include "board/Tiling.h"

#include <algorithm>

namespace tafla::editor {

using board::CellShape;
using board::Point;

namespace {

constexpr int widestSheet = 36;

/// Cells are wide and the bars between them narrow.
board::SiteInfo halfStepSite(int x, int y, double pitch)
{
    const Point centre = Point{x / 2.0, y / 2.0} * pitch;
    const Point half = Point{x % 2 == 1 ? 0.37 : 0.13, y % 2 == 1 ? 0.37 : 0.13} * pitch;
    return {
        .centre = centre,
        .outline = {centre - half, centre + Point{half.x, -half.y}, centre + half, centre + Point{-half.x, half.y}}};
}

} // namespace

FormSheet::FormSheet(const board::Terrain& terrain, const Value& form)
    : m_shape(terrain.plan.shape),
      m_halfSteps(m_shape == CellShape::Square && terrain.siteCount() > terrain.cellCount())
{
    const std::vector<Spot> drawn = read(form);
    int columns = m_halfSteps || m_shape == CellShape::Triangle ? 9 : 6;
    int rows = m_halfSteps ? 9 : m_shape == CellShape::Triangle ? 5 : 6;
    for (const Spot& spot : drawn) {
        columns = std::clamp(spot.x + 2, columns, widestSheet);
        rows = std::clamp(spot.y + 2, rows, widestSheet);
    }

    const board::Tiling tiling(terrain.plan);
    board::Board::Parts parts{.shape = m_shape, .pitch = terrain.plan.pitch};
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            if (std::ranges::any_of(drawn, [&](const Spot& spot) { return spot.x == x && spot.y == y; }))
                m_covered.insert(board::Site(static_cast<int>(m_spots.size())));
            m_spots.push_back({x, y, signAt(x, y)});
            const Point centre = tiling.centre(x, y);
            parts.sites.push_back(m_halfSteps ? halfStepSite(x, y, parts.pitch)
                                              : board::SiteInfo{.centre = centre, .outline = tiling.outline(centre)});
            parts.sites.back().name = std::to_string(x + 1) + "," + std::to_string(y + 1);
        }
    }
    m_board.emplace(std::move(parts));
}

char FormSheet::signAt(int x, int y) const
{
    if (m_halfSteps)
        return "+-|X"[x % 2 + 2 * (y % 2)];
    return m_shape != CellShape::Triangle ? 'X' : (x + y) % 2 == 0 ? '^' : 'v';
}

std::vector<FormSheet::Spot> FormSheet::read(const Value& form) const
{
    std::vector<Spot> spots;
    int y = 0;
    for (const Value& rows : form.each()) {
        for (const std::string_view row : base::split(rows.text, "/\n")) {
            for (int x = 0; x < std::ssize(row); ++x) {
                if (row[x] != '.' && row[x] != ' ')
                    spots.push_back({x, y, row[x]});
            }
            ++y;
        }
    }
    const auto isBorder = [](const Spot& spot) { return spot.sign == '-' || spot.sign == '|' || spot.sign == '+'; };
    const int stride = m_halfSteps && std::ranges::none_of(spots, isBorder) ? 2 : 1;
    if (spots.empty())
        return spots;

    // It is shifted off the sheet's rim, to where its first sign belongs.
    const Spot first = spots.front();
    const char sign = isBorder(first) || m_shape == CellShape::Triangle ? first.sign : 'X';
    int shift = 0;
    while (shift < 3 && signAt(stride * first.x + 1 + shift % 2, stride * first.y + 1 + shift / 2) != sign)
        ++shift;
    for (Spot& spot : spots)
        spot = {stride * spot.x + 1 + shift % 2, stride * spot.y + 1 + shift / 2};
    return spots;
}

std::string FormSheet::drawingOf(const board::SiteSet& sites) const
{
    std::vector<Spot> spots;
    for (const board::Site site : sites)
        spots.push_back(m_spots[site.index()]);
    if (spots.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
    const int top = spots.front().y;
    const int stride = m_halfSteps && std::ranges::count(spots, 'X', &Spot::sign) == std::ssize(spots) ? 2 : 1;
    std::vector<std::string> rows((spots.back().y - top) / stride + 1,
                                  std::string((right.x - left.x) / stride + 1, '.'));
    for (const Spot& spot : spots)
        rows[(spot.y - top) / stride][(spot.x - left.x) / stride] = spot.sign;
    return base::joined(rows, "/");
}

} // namespace tafla::editor
