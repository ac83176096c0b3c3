#include "vision/Guess.h"

#include "render/Renderer.h"

#include <QPainter>

#include <limits>

namespace tafla::vision {
namespace {

/// How a camera dulls a colour: the share of it that is left, and the grey haze on top.
struct Exposure {
    double gain = 1;
    double haze = 0;
};

constexpr std::array<Exposure, 6> exposures{{{1, 0}, {0.75, 0}, {0.55, 0}, {0.4, 0}, {0.7, 50}, {0.5, 35}}};
/// Crosses and rings are as likely drawn with a dark pen as made in the game's colours.
constexpr Exposure ink{0, 45};
/// Real pieces often fill less of their cells than drawn ones, so every other guess has this size.
constexpr double smallPiece = 0.65;

bool isMark(board::PieceShape shape)
{
    return shape == board::PieceShape::Cross || shape == board::PieceShape::Ring;
}

/// A few cells from all over the board, on squares of both colours.
std::vector<board::Site> spreadCells(const board::Board& board)
{
    const int count = std::min(board.cellCount(), 4);
    std::vector<board::Site> cells;
    cells.reserve(count);
    for (int index = 0; index < count; ++index)
        cells.emplace_back(
            std::min((2 * index + 1) * board.cellCount() / (2 * count) + index / 2, board.cellCount() - 1));
    return cells;
}

/// Adds a cell of each paint that the others lack, since one in a tint of a seat's colour looks much like its piece.
void addPaintedCells(const device::Setup& setup, std::vector<board::Site>& cells)
{
    constexpr std::size_t mostCells = 20;
    const std::vector<board::SiteStyle>& styles = setup.appearance->sites;
    for (int cell = 0; cell < std::min<int>(setup.board->cellCount(), std::ssize(styles)); ++cell) {
        const auto looksAlike = [&](board::Site other) { return haveOnePaint(*setup.appearance, cell, other.index()); };
        if (cells.size() < mostCells && std::ranges::none_of(cells, looksAlike))
            cells.emplace_back(cell);
    }
}

/// What `draw` paints in millimetres, on a transparent layer that fits the view.
QImage layerOf(const TopView& view, const auto& draw)
{
    QImage layer(view.image.size(), QImage::Format_RGBA8888);
    layer.fill(Qt::transparent);
    QPainter painter(&layer);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(view.scale, view.scale);
    painter.translate(-render::toQt(view.origin));
    draw(painter);
    return layer;
}

TopView overlaid(TopView view, QImage layer, Exposure exposure)
{
    uchar* bytes = layer.bits();
    for (qsizetype at = 0; at < layer.sizeInBytes(); ++at)
        bytes[at] = at % 4 == 3 ? bytes[at] : static_cast<uchar>(bytes[at] * exposure.gain + exposure.haze);
    QPainter(&view.image).drawImage(0, 0, layer);
    return view;
}

} // namespace

bool haveOnePaint(const board::Appearance& appearance, int cell, int other)
{
    const std::vector<board::SiteStyle>& styles = appearance.sites;
    return std::max(cell, other) >= std::ssize(styles)
           || (styles[cell].colour == styles[other].colour && styles[cell].picture == styles[other].picture);
}

std::vector<float> distancesFromBare(const device::Setup& setup, const TopView& view, const Descriptions& cells)
{
    const render::Renderer renderer(*setup.board, *setup.appearance);
    const QImage layer = layerOf(view, [&](QPainter& painter) { renderer.drawBoard(painter); });
    std::vector<float> least(cells.size(), std::numeric_limits<float>::infinity());
    for (const Exposure exposure : exposures) {
        const Descriptions bare = describeCells(*setup.board, overlaid(view, layer, exposure));
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (cells[cell] && bare[cell])
                least[cell] = std::min(least[cell], distance(*cells[cell], *bare[cell]));
        }
    }
    return least;
}

std::vector<Exemplar> guessLook(const device::Setup& setup, const TopView& view, device::Look look)
{
    std::vector<board::Site> chosen = spreadCells(*setup.board);
    if (look == device::emptyLook)
        addPaintedCells(setup, chosen);
    return guessLook(setup, view, look, chosen);
}

std::vector<Exemplar> guessLook(const device::Setup& setup, const TopView& view, device::Look look,
                                const std::vector<board::Site>& chosen)
{
    const board::Board& board = *setup.board;
    const board::Piece piece = setup.looks[look].piece;
    const render::Renderer renderer(board, *setup.appearance);
    const QImage layer = layerOf(view, [&](QPainter& painter) {
        if (look == device::emptyLook) {
            renderer.drawBoard(painter);
            return;
        }
        const QTransform plain = painter.transform();
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            const QPointF centre = render::toQt(board[chosen[index]].centre);
            const double size = index % 2 == 0 || setup.appearance->style == board::BoardStyle::Frame ? 1 : smallPiece;
            painter.setTransform(QTransform(plain)
                                     .translate(centre.x(), centre.y())
                                     .scale(size, size)
                                     .translate(-centre.x(), -centre.y()));
            renderer.drawPile(painter, chosen[index], board::Pile(piece), render::Finish::Physical);
        }
    });

    std::vector<Exposure> tried(exposures.begin(), exposures.end());
    if (piece.exists() && isMark(setup.appearance->lookOf(piece).shape))
        tried.push_back(ink);
    std::vector<Exemplar> guesses;
    for (const Exposure exposure : tried) {
        const Descriptions cells = describeCells(board, overlaid(view, layer, exposure));
        for (const board::Site cell : chosen) {
            if (cells[cell.index()])
                guesses.push_back({look, *cells[cell.index()], true});
        }
    }
    return guesses;
}

TopView withBareBoard(const device::Setup& setup, TopView view)
{
    const render::Renderer renderer(*setup.board, *setup.appearance);
    view.image.fill(render::toQt(setup.appearance->background));
    const QImage layer = layerOf(view, [&](QPainter& painter) { renderer.drawBoard(painter); });
    return overlaid(std::move(view), layer, {});
}

} // namespace tafla::vision
