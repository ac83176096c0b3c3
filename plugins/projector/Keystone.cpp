#include "projector/Keystone.h"

#include "render/Renderer.h"
#include "sensing/Overlay.h"

#include <QJsonArray>

#include <algorithm>

namespace tafla::projector {
namespace {

constexpr int keystoneFormat = 1;

QJsonArray pointsToJson(const QPolygonF& points)
{
    QJsonArray list;
    for (const QPointF point : points)
        list.append(QJsonArray{point.x(), point.y()});
    return list;
}

QPolygonF pointsFromJson(const QJsonValue& list)
{
    QPolygonF points;
    for (const QJsonValue point : list.toArray()) {
        if (!point[0].isDouble() || !point[1].isDouble())
            return {};
        points << QPointF(point[0].toDouble(), point[1].toDouble());
    }
    return points;
}

QTransform between(const QPolygonF& from, const QPolygonF& fractions, QSize screen)
{
    QTransform map;
    QTransform::quadToQuad(from, QTransform::fromScale(screen.width(), screen.height()).map(fractions), map);
    // The scale is arbitrary, but QPainter clips whatever has a negative or tiny weight.
    const QPointF first = from.front();
    const double weight = map.m13() * first.x() + map.m23() * first.y() + map.m33();
    return {map.m11() / weight, map.m12() / weight, map.m13() / weight, map.m21() / weight, map.m22() / weight,
            map.m23() / weight, map.m31() / weight, map.m32() / weight, map.m33() / weight};
}

QTransform centring(const QRectF& from, const QRectF& to)
{
    const QPointF shift = to.center() - from.center();
    return QTransform::fromTranslate(shift.x(), shift.y());
}

} // namespace

Result<Keystone> Keystone::fromJson(const QJsonObject& json)
{
    if (json.isEmpty())
        return Keystone();
    if (const int format = json[u"format"].toInt(); format > keystoneFormat)
        return fail(
            Message("projector", "The projector's calibration has format %1, which needs a newer Tafla.").with(format));
    Keystone keystone{pointsFromJson(json[u"corners"]), pointsFromJson(json[u"board"])};
    if (!isUsable(keystone.corners) || (json.contains(u"board") && !isUsable(keystone.onBoard)))
        return fail(
            Message("projector", "The projector's calibration is damaged. Forget it, and square the picture again."));
    return keystone;
}

QJsonObject Keystone::toJson() const
{
    QJsonObject json{{"format", keystoneFormat}, {"corners", pointsToJson(corners)}};
    if (!onBoard.empty())
        json["board"] = pointsToJson(onBoard);
    return json;
}

bool isUsable(const QPolygonF& corners)
{
    constexpr double leastTurn = 1e-4;
    if (corners.size() != 4)
        return false;
    int clockwise = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const QPointF in = corners[(corner + 1) % 4] - corners[corner];
        const QPointF out = corners[(corner + 2) % 4] - corners[(corner + 1) % 4];
        const double turn = in.x() * out.y() - in.y() * out.x();
        clockwise += turn > leastTurn ? 1 : turn < -leastTurn ? -1 : 0;
    }
    return std::abs(clockwise) == 4;
}

Result<Surface> Surface::fromSetup(const device::Setup& setup)
{
    Surface surface;
    for (const board::Point anchor : setup.board->anchors())
        surface.m_anchors << render::toQt(anchor);
    surface.m_quarterTurns = setup.settings["rotation"].toInt() / 90;
    surface.m_mirrored = setup.settings["mirror"].toBool();
    surface.m_size = {setup.settings["width"].toDouble(), setup.settings["height"].toDouble()};
    if (setup.settings["surface"].toString() != u"senseboard")
        return surface;

    constexpr sensing::Mat mat = sensing::senseBoard;
    const auto overlay = sensing::Overlay::lay(*setup.board, mat, sensing::Laying::fromSettings(setup.settings));
    if (!overlay)
        return fail(overlay.error());
    const auto laid = [&](double x, double y) { return render::toQt(overlay->toMat({x, y})) * mat.cellSize; };
    const QPointF origin = laid(0, 0);
    const QPointF right = laid(1, 0) - origin;
    const QPointF down = laid(0, 1) - origin;
    surface.m_ontoMat = QTransform(right.x(), right.y(), down.x(), down.y(), origin.x(), origin.y());
    surface.m_size = QSizeF(mat.columns, mat.rows) * mat.cellSize;
    return surface;
}

QRectF Surface::frame(QSize screen) const
{
    const QSizeF shape = m_quarterTurns % 2 == 0 ? screen : screen.transposed();
    if (!hasTrueSize())
        return {{}, shape};
    return {{}, m_size.height() > 0 ? m_size : shape * (m_size.width() / shape.width())};
}

QPolygonF Surface::usualCorners(QSize screen) const
{
    const QRectF upright = m_quarterTurns % 2 == 0 ? frame(screen) : frame(screen).transposed();
    const QTransform toFractions = QTransform::fromScale(1.0 / screen.width(), 1.0 / screen.height());
    return (render::fit(upright, QRectF({}, screen)) * toFractions).map(QPolygonF(upright).first(4));
}

QTransform Surface::fromFrame(const QPolygonF& corners, QSize screen) const
{
    QPolygonF ordered = corners;
    if (m_mirrored)
        ordered = QList{corners[1], corners[0], corners[3], corners[2]};
    std::rotate(ordered.begin(), ordered.begin() + m_quarterTurns, ordered.end());
    return between(QPolygonF(frame(screen)).first(4), ordered, screen);
}

QTransform Surface::fromBoard(const Keystone& keystone, QSize screen, const QRectF& wanted) const
{
    // Another board than the one that was fitted keeps the true scale, and lies around the same middle.
    if (!keystone.onBoard.empty())
        return centring(m_anchors.boundingRect(), keystone.onBoard.boundingRect())
               * between(keystone.onBoard, keystone.corners, screen);
    const QTransform laid = m_ontoMat       ? *m_ontoMat
                            : hasTrueSize() ? centring(wanted, frame(screen))
                                            : render::fit(wanted, frame(screen));
    return laid * fromFrame(keystone.corners, screen);
}

} // namespace tafla::projector
