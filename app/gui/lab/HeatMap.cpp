#include "gui/lab/HeatMap.h"

#include "gui/Parts.h"

#include <QToolTip>

namespace tafla::gui::lab {
namespace {

/// From pale to dark as well as from yellow to red, so that it reads without colour too.
QColor heatColour(double share)
{
    const auto part = static_cast<float>(share);
    return QColor::fromHslF(std::lerp(0.14F, 0.0F, part), 0.85F, std::lerp(0.93F, 0.33F, part));
}

} // namespace

HeatMap::HeatMap(rules::GamePtr game, std::vector<std::int64_t> heat)
    : m_game(std::move(game)), m_heat(std::move(heat)), m_renderer(m_game->board(), m_game->appearance())
{
    setObjectName("heatMap");
    setAccessibleName(tr("Where moves end"));
    for (int index = 0; index < std::ssize(m_heat); ++index) {
        if (m_game->board()[board::Site(index)].kind == board::SiteKind::OffBoard)
            m_heat[index] = -1;
    }
}

QTransform HeatMap::fromBoard() const
{
    return render::fit(m_renderer.extent(), rect());
}

void HeatMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fromBoard());
    m_renderer.drawBoard(painter);
    painter.setPen(QPen(QColor(0, 0, 0, 60), 0));
    const double hottest = m_heat.empty() ? 0 : static_cast<double>(std::ranges::max(m_heat));
    for (int index = 0; index < std::ssize(m_heat); ++index) {
        if (m_heat[index] < 0)
            continue;
        painter.setBrush(m_heat[index] == 0 ? Qt::white : heatColour(static_cast<double>(m_heat[index]) / hottest));
        painter.drawPolygon(m_renderer.face(board::Site(index)));
    }
}

bool HeatMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPointF point = fromBoard().inverted().map(QPointF(help->pos()));
    QString tip;
    for (int index = 0; index < std::ssize(m_heat); ++index) {
        if (const board::Site site(index);
            m_heat[index] >= 0 && m_renderer.face(site).containsPoint(point, Qt::OddEvenFill))
            tip = tr("Moves that ended on %1: %L2")
                      .arg(QString::fromStdString(m_game->board()[site].name))
                      .arg(m_heat[index]);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
    return true;
}

} // namespace tafla::gui::lab
