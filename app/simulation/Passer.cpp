#include "simulation/Passer.h"

#include "render/Renderer.h"

#include <QPainter>

namespace tafla::simulation {
namespace {

constexpr double halfShoulders = 0.16;

} // namespace

Passer::Passer(QSize picture, const board::Appearance& appearance, base::Random& random)
    : m_picture(picture),
      m_shirt(QColor::fromHsv(static_cast<int>(random.below(360)), 140, 170)),
      m_speed(anyBetween(random, 0.02, 0.05)),
      m_place(-halfShoulders),
      m_stop(anyBetween(random, 0.2, 0.8)),
      m_pause(static_cast<int>(random.below(2) * 20))
{
    if (random.below(2) == 0)
        m_shirt = render::toQt(appearance.seats[random.below(appearance.seats.size())].colour);
    if (random.below(2) == 0) {
        m_speed = -m_speed;
        m_place = 1 + halfShoulders;
    }
}

void Passer::advance()
{
    if (m_pause > 0 && std::abs(m_place - m_stop) < std::abs(m_speed))
        --m_pause;
    else
        m_place += m_speed;
}

bool Passer::gone() const
{
    return m_place < -halfShoulders || m_place > 1 + halfShoulders;
}

void Passer::draw(QPainter& painter) const
{
    painter.save();
    painter.scale(m_picture.width(), m_picture.height());
    painter.translate(m_place, 0.008 * std::sin(40 * m_place));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(205, 152, 122));
    painter.drawEllipse(QPointF(0, 0.06), 0.07, 0.13);
    QLinearGradient folds(-halfShoulders, 0, halfShoulders, 0.1);
    folds.setStops({{0, m_shirt.darker(135)},
                    {0.35, m_shirt},
                    {0.55, m_shirt.darker(112)},
                    {0.7, m_shirt},
                    {1, m_shirt.darker(150)}});
    painter.setBrush(folds);
    painter.drawRoundedRect(QRectF(-halfShoulders, 0.18, 2 * halfShoulders, 1), 0.08, 0.1);
    painter.restore();
}

} // namespace tafla::simulation
