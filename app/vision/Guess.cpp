#include "vision/Guess.h"

#include "render/Renderer.h"

#include <QPainter>

namespace tafla::vision {
namespace {

/// How a camera dulls a colour: the share of it that is left, and the grey haze on top.
struct Exposure {
    double gain = 1;
    double haze = 0;
};

constexpr std::array<Exposure, 6> exposures{{{1, 0}, {0.75, 0}, {0.55, 0}, {0.4, 0}, {0.7, 50}, {0.5, 35}}};
constexpr int cellsPerExposure = 4;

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

std::vector<Exemplar> guessLook(const device::Setup& setup, const TopView& view, device::Look look)
{
    const board::Board& board = *setup.board;
    std::vector<board::Site> chosen;
    const int count = std::min(board.cellCount(), cellsPerExposure);
    for (int index = 0; index < count; ++index)
        chosen.emplace_back(
            std::min((2 * index + 1) * board.cellCount() / (2 * count) + index % 2, board.cellCount() - 1));

    const render::Renderer renderer(board, *setup.appearance);
    const QImage layer = layerOf(view, [&](QPainter& painter) {
        if (look == device::emptyLook) {
            renderer.drawBoard(painter);
            return;
        }
        for (const board::Site cell : chosen)
            renderer.drawPile(painter, cell, board::Pile(setup.looks[look].piece), render::Finish::Physical);
    });

    std::vector<Exemplar> guesses;
    for (const Exposure exposure : exposures) {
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
