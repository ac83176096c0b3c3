#include "projector/SeatText.h"

#include "device/QtText.h"
#include "render/Die.h"
#include "render/Shapes.h"

#include <algorithm>
#include <array>

namespace tafla::projector {

SeatText::SeatText(const device::Setup& setup, const QRectF& extent)
    : m_board(*setup.board),
      m_appearance(*setup.appearance),
      m_extent(extent),
      m_depth(0.105 * std::max(extent.width(), extent.height()))
{
    const QString wanted = setup.settings["text"].toString();
    m_around = wanted == u"seats" && m_appearance.style != board::BoardStyle::Frame;
    const int seats = wanted == u"none" ? 0 : static_cast<int>(m_appearance.seats.size());
    for (int seat = 0; seat < seats; ++seat)
        m_sides.push_back(!m_around ? Front : seats == 2 ? 2 * seat : seat % 4);
}

void SeatText::seatBy(const device::Scene& scene)
{
    if (!m_around)
        return;
    std::vector<QPointF> ways(m_sides.size());
    std::vector<int> counts(m_sides.size());
    for (int cell = 0; cell < m_board.cellCount(); ++cell) {
        if (const board::Seat owner = scene.sites[cell].pile.top().owner; owner.index() < std::ssize(ways)) {
            const QPointF way = render::toQt(m_board[board::Site(cell)].centre) - m_extent.center();
            ways[owner.index()] += QPointF(way.x() / m_extent.width(), way.y() / m_extent.height());
            ++counts[owner.index()];
        }
    }
    // Half way from the middle to the edge would be 0.25.
    constexpr double leastLean = 0.15;
    constexpr std::array<QPointF, 4> outwards{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
    std::vector<int> sides;
    for (std::size_t seat = 0; seat < ways.size(); ++seat) {
        const auto lean = [&](QPointF way) { return QPointF::dotProduct(way, ways[seat]) / std::max(1, counts[seat]); };
        const auto nearest = std::ranges::max_element(outwards, {}, lean);
        const int side = static_cast<int>(nearest - outwards.begin());
        if (lean(*nearest) < leastLean || (ways.size() <= outwards.size() && std::ranges::count(sides, side) > 0))
            return;
        sides.push_back(side);
    }
    m_sides = std::move(sides);
}

bool SeatText::isUsed(int side) const
{
    return std::ranges::count(m_sides, side) > 0;
}

QRectF SeatText::extent() const
{
    const auto room = [this](Side side) { return m_depth * (isUsed(side) ? 1 : 0.15); };
    return m_extent.adjusted(-room(Left), -room(Back), room(Right), room(Front));
}

void SeatText::draw(QPainter& painter, const device::Scene& scene) const
{
    for (int side = Front; side <= Right; ++side) {
        if (!isUsed(side))
            continue;
        const QSizeF size = side % 2 == 0 ? m_extent.size() : m_extent.size().transposed();
        const render::PainterScope scope(painter);
        painter.translate(m_extent.center());
        painter.rotate(90 * side);
        painter.translate(0, size.height() / 2);
        painter.scale(m_depth, m_depth);
        drawSide(painter, scene, side, size.width() / m_depth);
    }
}

QString SeatText::figuresOf(const device::Scene& scene, board::Seat seat) const
{
    QStringList figures;
    for (const board::Counter& counter : scene.counters) {
        if (counter.shown && counter.seat == seat)
            figures << QString::fromStdString(counter.name).replace(u'_', u' ') + u' ' + QString::number(counter.value);
    }
    int inHand = 0;
    for (int site = m_board.cellCount(); site < m_board.siteCount() && seat.exists(); ++site)
        inHand += m_board[board::Site(site)].holder == seat ? scene.sites[site].pile.size() : 0;
    if (inHand > 0)
        figures << toQString(Message("projector", "%1 in hand").with(inHand));
    return figures.join(u", ");
}

/// In band depths, from the middle of the board's edge: a plate for each seat, and under them the prompt.
void SeatText::drawSide(QPainter& painter, const device::Scene& scene, int side, double length) const
{
    constexpr double dieSize = 0.42;
    constexpr double gap = 0.08;
    const double diceRoom = static_cast<double>(scene.dice.size()) * (dieSize + gap);
    const auto sharing = static_cast<double>(std::ranges::count(m_sides, side));
    const double plateWidth = std::min(4.5, (length - 2 * diceRoom) / sharing);
    double left = -plateWidth * sharing / 2;
    for (int index = 0; index < std::ssize(m_sides); ++index) {
        if (m_sides[index] != side)
            continue;
        const board::Seat seat(index);
        const board::SeatStyle& style = m_appearance.seats[index];
        const bool stressed = scene.over ? scene.winners.contains(seat) : scene.toMove == seat;
        const QRectF plate(left + gap / 2, gap, plateWidth - gap, dieSize);
        painter.setPen(render::roundPen(stressed ? Qt::white : QColor(90, 90, 90), 0.03));
        painter.setBrush(stressed ? QColor(Qt::white) : QColor(Qt::black));
        painter.drawRoundedRect(plate, dieSize / 2, dieSize / 2);
        painter.setPen(render::roundPen(Qt::gray, 0.02));
        painter.setBrush(render::toQt(style.colour));
        painter.drawEllipse(QPointF(plate.left() + dieSize / 2, plate.center().y()), 0.14, 0.14);
        const QString figures = figuresOf(scene, seat);
        const QString name = toQString(Message::fromGame(style.name));
        render::drawLettering(painter, figures.isEmpty() ? name : name + ": " + figures,
                              plate.center() + QPointF(0.12, 0), 0.28, plate.width() - 0.7,
                              stressed ? Qt::black : Qt::lightGray);
        left += plateWidth;
    }
    for (const int face : scene.dice) {
        render::drawDie(painter, face, {left + gap, gap, dieSize, dieSize});
        left += dieSize + gap;
    }

    const QString common = figuresOf(scene, {});
    const QString prompt =
        toQString(scene.prompt) + (common.isEmpty() ? QString() : QStringLiteral("  (%1)").arg(common));
    // A rule's sentence can be long, and is better in two lines than in tiny letters.
    constexpr double letterWidth = 0.58;
    const qsizetype cut =
        static_cast<double>(prompt.size()) * letterWidth * 0.22 > length ? prompt.indexOf(u' ', prompt.size() / 2) : -1;
    if (cut < 0) {
        render::drawLettering(painter, prompt, {0, 0.75}, 0.3, length, Qt::white);
    } else {
        render::drawLettering(painter, prompt.left(cut), {0, 0.65}, 0.2, length, Qt::white);
        render::drawLettering(painter, prompt.mid(cut + 1), {0, 0.87}, 0.2, length, Qt::white);
    }
}

} // namespace tafla::projector
