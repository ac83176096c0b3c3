#include "gui/Plot.h"

#include "gui/Theme.h"
#include "render/Shapes.h"

namespace tafla::gui {
namespace {

void styleAxis(QCPAxis& axis, const QFont& font)
{
    const QColor muted = colourOf(Ink::Muted);
    axis.setBasePen(QPen(render::faded(muted, 0.55)));
    axis.setTickPen(QPen(render::faded(muted, 0.55)));
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setTickLabelColor(muted);
    axis.setTickLabelFont(font);
    axis.setLabelColor(muted);
    axis.setLabelFont(font);
    axis.grid()->setPen(QPen(render::faded(muted, 0.16)));
    axis.grid()->setZeroLinePen(QPen(render::faded(muted, 0.35)));
}

} // namespace

Plot::Plot(const char* name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setBackground(Qt::NoBrush);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    refresh();
}

QColor Plot::seriesColour(int index)
{
    // After Okabe and Ito, darkened for a light ground and lightened for a dark one.
    constexpr std::array<QRgb, 8> light{0x0072b2, 0xd55e00, 0x009e73, 0xb8609a, 0xb58900, 0x3d9bd1, 0x6b5bd2, 0x5a6376};
    constexpr std::array<QRgb, 8> dark{0x56b4e9, 0xff9248, 0x3ecfa4, 0xe79bc8, 0xf0d442, 0xa5dcf7, 0xa99cff, 0x9fa8ba};
    return (currentShade() == Shade::Dark ? dark : light)[static_cast<std::size_t>(index) % light.size()];
}

void Plot::refresh()
{
    QFont small = font();
    small.setPointSizeF(std::max(7., small.pointSizeF() - 1));
    for (const QCPAxisRect* area : axisRects()) {
        for (QCPAxis* axis : area->axes())
            styleAxis(*axis, small);
    }
    if (legend) {
        legend->setFont(small);
        legend->setTextColor(colourOf(Ink::Text));
        legend->setBrush(render::faded(QApplication::palette().color(QPalette::Base), 0.82));
        legend->setBorderPen(Qt::NoPen);
    }
    replot(rpQueuedReplot);
}

void Plot::changeEvent(QEvent* event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        recolour();
        refresh();
    }
}

} // namespace tafla::gui
