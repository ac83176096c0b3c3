#include "sensing/Overlay.h"

#include <algorithm>
#include <set>

namespace tafla::sensing {
namespace {

using board::Point;

/// A centre on the very line between two cells always goes to the later one, whatever the rounding.
constexpr double nudge = 1e-6;

Point turned(Point point, int quarterTurns)
{
    for (int turn = 0; turn < (quarterTurns & 3); ++turn)
        point = {-point.y, point.x};
    return point;
}

int cellAt(double coordinate)
{
    return static_cast<int>(std::floor(coordinate + nudge));
}

/// The sites' centres at one scale, as near to the mat's top-left corner as they go.
struct Trial {
    double span = 0;
    Point shift;
    int columns = 0;
    int rows = 0;
    bool distinct = true; ///< No two share a cell.
    double miss = 0;      ///< How far the worst one lies from the middle of its cell.

    bool fits(Mat mat) const { return columns <= mat.columns && rows <= mat.rows; }
};

/// `centres` are in pitches, and `margin` is the room before the first of them, in cells.
Trial tryScale(const std::vector<Point>& centres, double span, double margin)
{
    const Point least{std::ranges::min(centres, {}, &Point::x).x, std::ranges::min(centres, {}, &Point::y).y};
    Trial trial{.span = span, .shift = Point{margin, margin} - least * span};
    std::set<std::pair<int, int>> taken;
    for (const Point centre : centres) {
        const Point at = centre * span + trial.shift;
        trial.distinct = taken.emplace(cellAt(at.x), cellAt(at.y)).second && trial.distinct;
        trial.columns = std::max(trial.columns, cellAt(at.x + margin - 0.5) + 1);
        trial.rows = std::max(trial.rows, cellAt(at.y + margin - 0.5) + 1);
        trial.miss = std::max({trial.miss, std::abs(at.x - cellAt(at.x) - 0.5), std::abs(at.y - cellAt(at.y) - 0.5)});
    }
    return trial;
}

/// Hexagons and free graphs do not line up with square cells, so this looks for the scale at which they do so best.
/// If none fits, it gives the smallest that would keep the sites apart.
Trial bestScale(const std::vector<Point>& centres, Mat mat)
{
    constexpr int steps = 100;
    constexpr int largestSpan = 12;
    const auto cost = [](const Trial& trial) { return trial.miss + 0.02 * trial.span; };
    std::optional<Trial> best;
    Trial trial;
    for (int step = steps; step <= largestSpan * steps; ++step) {
        trial = tryScale(centres, static_cast<double>(step) / steps, 0.5);
        if (!trial.fits(mat) && (best || trial.distinct))
            break;
        if (trial.distinct && (!best || cost(trial) < cost(*best)))
            best = trial;
        if (best && best->miss < nudge)
            break;
    }
    return best.value_or(trial);
}

} // namespace

Laying Laying::fromSettings(const QVariantMap& settings)
{
    bool isGiven = false;
    const int degrees = settings.value("turn").toInt(&isGiven);
    return {.quarterTurns = isGiven ? std::optional(degrees / 90) : std::nullopt,
            .span = settings.value("span").toInt(),
            .column = settings.value("column").toInt(),
            .row = settings.value("row").toInt()};
}

Result<Overlay> Overlay::lay(const board::Board& board, Mat mat, const Laying& laying)
{
    Result<Overlay> overlay = fail({});
    for (const int siteCount : {board.siteCount(), board.cellCount()}) {
        Laying attempt = laying;
        attempt.quarterTurns = laying.quarterTurns.value_or(0);
        overlay = laySites(board, siteCount, mat, attempt);
        if (overlay)
            break;
        attempt.quarterTurns = laying.quarterTurns.value_or(1);
        if (auto sideways = laySites(board, siteCount, mat, attempt))
            return sideways;
    }
    return overlay;
}

Result<Overlay> Overlay::laySites(const board::Board& board, int siteCount, Mat mat, const Laying& laying)
{
    std::vector<board::Site> sites;
    std::vector<Point> centres;
    for (int index = 0; index < siteCount; ++index) {
        if (const board::SiteInfo& info = board[board::Site(index)]; info.kind != board::SiteKind::OffBoard) {
            sites.emplace_back(index);
            centres.push_back(turned(info.centre, *laying.quarterTurns) * (1 / board.pitch()));
        }
    }
    if (sites.empty())
        return fail(Message("sensing", "This game has no cells to sense."));

    const Trial trial = laying.span > 0 ? tryScale(centres, laying.span, laying.span / 2.0) : bestScale(centres, mat);
    if (!trial.distinct)
        return fail(Message("sensing", "With a span of %1, two places of this game would share a sensor. Choose a "
                                       "larger span, or 0 to have one found.")
                        .with(trial.span));
    if (!trial.fits(mat))
        return fail(Message("sensing", "This game does not fit: it needs %1 columns and %2 rows, and the sensing board "
                                       "has %3 and %4.")
                        .with(trial.columns, trial.rows, mat.columns, mat.rows));
    const int spareColumns = mat.columns - trial.columns;
    const int spareRows = mat.rows - trial.rows;
    const int left = laying.column > 0 ? laying.column - 1 : laying.fromBottomLeft ? 0 : spareColumns / 2;
    const int top = laying.row > 0 ? laying.row - 1 : laying.fromBottomLeft ? spareRows : spareRows / 2;
    if (left > spareColumns || top > spareRows)
        return fail(Message("sensing", "From column %1 and row %2, this game reaches beyond the sensing board. It can "
                                       "begin at column %3 and row %4 at most.")
                        .with(left + 1, top + 1, spareColumns + 1, spareRows + 1));

    Overlay overlay;
    overlay.m_mat = mat;
    overlay.m_quarterTurns = *laying.quarterTurns;
    overlay.m_scale = trial.span / board.pitch();
    overlay.m_shift = trial.shift + Point{static_cast<double>(left), static_cast<double>(top)};
    overlay.m_sites.resize(mat.cellCount());
    overlay.m_cells.resize(board.siteCount());
    for (const board::Site site : sites) {
        const Point at = overlay.toMat(board[site].centre);
        const int cell = cellAt(at.y) * mat.columns + cellAt(at.x);
        overlay.m_cells[site.index()] = cell;
        overlay.m_sites[cell] = site;
    }
    // The other cells go to whichever site is drawn over their middle.
    for (int cell = 0; cell < mat.cellCount(); ++cell) {
        const int row = cell / mat.columns;
        const Point middle = Point{cell % mat.columns + 0.5, row + 0.5} - overlay.m_shift;
        const board::Site site = board.siteAt(turned(middle, -overlay.m_quarterTurns) * (1 / overlay.m_scale));
        if (!overlay.m_sites[cell].exists() && site.exists() && overlay.cellOf(site))
            overlay.m_sites[cell] = site;
    }
    return overlay;
}

Point Overlay::toMat(Point point) const
{
    return turned(point, m_quarterTurns) * m_scale + m_shift;
}

} // namespace tafla::sensing
