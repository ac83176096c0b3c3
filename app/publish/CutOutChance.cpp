// Dice and cards to cut out.
#include "device/QtText.h"
#include "publish/CutOut.h"
#include "publish/Illustrator.h"
#include "publish/RuleBook.h"
#include "publish/Sheet.h"
#include "publish/Type.h"
#include "render/Die.h"
#include "render/Shapes.h"

#include <algorithm>
#include <array>

namespace tafla::publish {
namespace {

// In millimetres.
constexpr double cubeSide = 18;
constexpr double glueTab = 4.5;
constexpr double spinnerRadius = 24;
constexpr double chitSide = 16;
constexpr QSizeF cardSize(44, 63);

constexpr std::size_t mostSpinnerFaces = 12;

/// A cross of six squares, with a tab on one side of each edge that has to be glued.
CutOut cube(const std::vector<int>& faces)
{
    const auto drawing = [faces](QPainter& painter, const Illustrator&) {
        // In an order that makes opposite faces of an ordinary die add up to seven.
        constexpr std::array<QPointF, 6> squares{{{0, 1}, {1, 1}, {1, 0}, {1, 2}, {3, 1}, {2, 1}}};
        constexpr std::array<QLineF, 7> tabs{
            {{0, 1, 1, 1}, {2, 1, 3, 1}, {3, 1, 4, 1}, {4, 1, 4, 2}, {4, 2, 3, 2}, {3, 2, 2, 2}, {1, 2, 0, 2}}};
        for (const QLineF& tab : tabs) {
            const render::PainterScope scope(painter, tab.p1() * cubeSide, 1);
            painter.rotate(-tab.angle());
            painter.setPen(cuttingPen());
            painter.setBrush(QColor(226, 228, 232));
            painter.drawPolygon(
                QList<QPointF>{{0, 0}, {glueTab + 1, -glueTab}, {cubeSide - glueTab - 1, -glueTab}, {cubeSide, 0}});
        }
        painter.setPen(cuttingPen());
        for (std::size_t face = 0; face < squares.size(); ++face) {
            const QRectF square(squares[face] * cubeSide, QSizeF(cubeSide, cubeSide));
            painter.drawRect(square);
            render::drawDie(painter, faces[face * faces.size() / squares.size()], square.adjusted(1, 1, -1, -1));
        }
    };
    return {{4 * cubeSide + glueTab, 3 * cubeSide}, drawing, 1, CutOut::Making::Cube};
}

/// A top that comes to rest on one of its edges.
CutOut spinner(const std::vector<int>& faces)
{
    const auto drawing = [faces](QPainter& painter, const Illustrator&) {
        const double degrees = 360.0 / static_cast<double>(faces.size());
        const QPointF corner = QTransform().rotate(degrees / 2).map(QPointF(0, spinnerRadius));
        painter.translate(spinnerRadius, spinnerRadius);
        painter.setPen(cuttingPen());
        for (const int face : faces) {
            painter.drawPolygon(QList<QPointF>{{}, corner, {-corner.x(), corner.y()}});
            Type{4.5, inkBlack, true}.draw(painter, QString::number(face), {-10, corner.y() - 7, 20, 5},
                                           Qt::AlignHCenter);
            painter.rotate(degrees);
        }
        painter.fillPath(render::circlePath({}, 0.9), inkBlack);
    };
    return {{2 * spinnerRadius, 2 * spinnerRadius}, drawing, 1, CutOut::Making::Spinner};
}

CutOut chit(int face)
{
    const auto drawing = [face](QPainter& painter, const Illustrator&) {
        const QRectF square(0, 0, chitSide, chitSide);
        painter.setPen(cuttingPen());
        painter.drawRect(square);
        // The full stop tells 6 from 9.
        Type{4.2, inkBlack, true}.draw(painter, QString::number(face) + '.', square, Qt::AlignHCenter);
    };
    return {{chitSide, chitSide}, drawing, 1, CutOut::Making::Chit};
}

} // namespace

std::vector<CutOut> diceCutOuts(const Equipment& equipment)
{
    const std::vector<int>& faces = equipment.faces;
    std::vector<CutOut> cutOuts;
    if (faces.size() > mostSpinnerFaces) {
        std::ranges::transform(faces, std::back_inserter(cutOuts), chit);
    } else if (!faces.empty()) {
        cutOuts.push_back(6 % faces.size() == 0 ? cube(faces) : spinner(faces));
        cutOuts.back().count = equipment.dice;
    }
    return cutOuts;
}

CutOut cardCutOut(const Card& card)
{
    const auto drawing = [card](QPainter& painter, const Illustrator& illustrator) {
        const QRectF whole({}, cardSize);
        painter.setPen(cuttingPen());
        painter.drawRoundedRect(whole, 3, 3);
        QRectF room = whole.adjusted(4, 4, -4, -4);
        Type{2.6, inkGrey, true}.draw(painter, toQString(card.deck), {room.left(), room.top(), room.width(), 4},
                                      Qt::AlignHCenter);
        painter.fillRect(QRectF(room.left(), room.top() + 5.5, room.width(), 0.25), inkFaint);
        room.setTop(room.top() + 9);
        const double name = Type{4, inkBlack, true, true}.drawWrapped(painter, toQString(card.name),
                                                                      room.adjusted(0, 0, 0, -22), Qt::AlignHCenter);
        Type{2.8}.drawWrapped(painter, QString::fromStdString(paragraphText(card.sentences)),
                              room.adjusted(0, name + 3, 0, 0), Qt::AlignHCenter);
        if (const double side = std::min(room.width(), room.height() - name - 3); card.picture.exists())
            illustrator.renderer().drawIcon(painter, card.picture,
                                            {room.center().x() - side / 2, room.bottom() - side, side, side});
    };
    return {cardSize, drawing, card.copies};
}

} // namespace tafla::publish
