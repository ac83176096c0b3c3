#include "publish/Sheet.h"

#include "device/QtText.h"
#include "publish/Type.h"

#include <QPainter>

namespace tafla::publish {
namespace {

constexpr double footHeight = 10;
constexpr double rulerRoom = 106;

QRectF footLine(Paper paper, bool landscape, int line)
{
    const QRectF area = workArea(paper, landscape);
    return {area.left(), area.bottom() + 3 + 3.4 * line, area.width(), 3.4};
}

void drawRuler(QPainter& painter, Paper paper, QPointF start)
{
    const bool inches = paper == Paper::Letter;
    const int parts = inches ? 32 : 100;
    const int inAUnit = inches ? 8 : 10;
    const double step = inches ? 25.4 / 8 : 1;
    painter.setPen(QPen(inkBlack, 0.15, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(start, start + QPointF(parts * step, 0));
    for (int part = 0; part <= parts; ++part) {
        const double length = part % inAUnit == 0 ? 3 : part % (inAUnit / 2) == 0 ? 2 : 1;
        painter.drawLine(start + QPointF(part * step, 0), start + QPointF(part * step, length));
    }
}

} // namespace

QRectF workArea(Paper paper, bool landscape)
{
    constexpr double inset = printerMargin + 0.5; // Lines have a width.
    return QRectF({}, sizeOf(paper, landscape)).adjusted(inset, inset, -inset, -inset - footHeight);
}

Page kitSheet(Paper paper, bool landscape, const Message& subject)
{
    const Drawing foot = [=](QPainter& painter, const Illustrator&) {
        drawRuler(painter, paper, footLine(paper, landscape, 0).topLeft());
        const Message advice = paper == Paper::Letter
                                   ? Message("publish", "Print at actual size (100%): this ruler is 4 inches long.")
                                   : Message("publish", "Print at actual size (100%): this ruler is 100 mm long.");
        Type{2.4, inkGrey}.draw(painter, toQString(advice), footLine(paper, landscape, 1));
        Type{2.6, inkBlack, true}.draw(painter, toQString(subject),
                                       footLine(paper, landscape, 0).adjusted(rulerRoom, 0, 0, 0), Qt::AlignRight);
    };
    return {landscape, {foot}};
}

Drawing imprint(Paper paper, bool landscape, const Message& owner)
{
    return [=](QPainter& painter, const Illustrator&) {
        Type{2.4, inkGrey}.draw(painter, toQString(owner), footLine(paper, landscape, 1).adjusted(rulerRoom, 0, 0, 0),
                                Qt::AlignRight);
    };
}

QPen cuttingPen()
{
    return {inkGrey, 0.18, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}

QPen foldingPen()
{
    QPen pen = cuttingPen();
    pen.setDashPattern({7, 5});
    return pen;
}

} // namespace tafla::publish
