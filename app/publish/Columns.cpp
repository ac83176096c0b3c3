#include "publish/Columns.h"

#include "device/QtText.h"
#include "publish/Illustrator.h"
#include "publish/Type.h"
#include "render/Shapes.h"

#include <algorithm>

namespace tafla::publish {
namespace {

// In millimetres.
constexpr double bookMargin = 16;
constexpr double gutter = 9;
constexpr double mastheadHeight = 52;

QRectF typeArea(Paper paper)
{
    return QRectF({}, sizeOf(paper)).adjusted(bookMargin, bookMargin - 1, -bookMargin, -bookMargin - 2);
}

Drawing masthead(const Masthead& head, const QRectF& box)
{
    return [box, title = head.title, facts = head.facts, lead = head.lead,
            cover = head.cover](QPainter& painter, const Illustrator& illustrator) {
        const QColor accent = accentOf(illustrator.game().appearance());
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromHsvF(accent.hsvHueF(), 0.06F, 0.97F));
        painter.drawRoundedRect(box, 3, 3);
        const QRectF inside = box.adjusted(7, 6, -6, -6);
        const QSizeF size = illustrator.extentOf(cover).size().scaled(62, inside.height(), Qt::KeepAspectRatio);
        illustrator.draw(painter, cover, {inside.right() - size.width(), inside.top(), size.width(), inside.height()});

        const QRectF text = inside.adjusted(0, 0, -size.width() - 7, 0);
        Type big{11, accent, true, true};
        big.size = std::clamp(big.size * text.width() / std::max(big.widthOf(title), 1.0), 5.0, big.size);
        big.draw(painter, title, {text.left(), text.top(), text.width(), 13});
        Type{3, inkGrey, true}.draw(painter, facts.join(QStringLiteral(" · ")),
                                    {text.left(), text.top() + 14, text.width(), 5});
        Type{3.9, inkBlack, false, true}.drawWrapped(painter, lead, text.adjusted(0, 21, 0, 2));
    };
}

Drawing folio(const QString& title, int number, const QRectF& box)
{
    return [=](QPainter& painter, const Illustrator&) {
        const Type type{2.5, inkGrey};
        type.draw(painter, title, box.adjusted(0, 0, -12, 0));
        type.draw(painter, QString::number(number), box, Qt::AlignRight);
    };
}

/// Where the strips go when a column is so high: the first that is left over.
std::size_t fillColumn(std::span<const Strip> strips, std::size_t first, double height)
{
    std::size_t end = first;
    std::size_t lastBreak = first;
    for (double used = -strips[first].spaceAbove; end < strips.size(); ++end) {
        used += strips[end].spaceAbove + strips[end].height;
        if (used > height && end > first)
            return lastBreak > first ? lastBreak : end;
        if (!strips[end].keepsWithNext)
            lastBreak = end + 1;
    }
    return end;
}

/// The last page's two columns end at about the same height.
double balancedHeight(std::span<const Strip> strips, std::size_t first, double height)
{
    const auto fitsAll = [&](double tried) {
        const std::size_t second = fillColumn(strips, first, tried);
        return second == strips.size()
               || (!strips[second - 1].keepsWithNext && fillColumn(strips, second, tried) == strips.size());
    };
    while (height > 90 && fitsAll(height - 2))
        height -= 2;
    return height;
}

} // namespace

QColor accentOf(const board::Appearance& appearance)
{
    QColor colour = render::toQt(appearance.background);
    if (colour.hsvSaturationF() < 0.2F)
        return {38, 70, 120};
    colour.setHsvF(colour.hsvHueF(), std::max(colour.hsvSaturationF(), 0.6F), colour.valueF());
    while (render::contrastRatio(colour, Qt::white) < 7)
        colour = colour.darker(108);
    return colour;
}

double columnWidth(Paper paper)
{
    return (typeArea(paper).width() - gutter) / 2;
}

Booklet inColumns(Booklet booklet, const Masthead& head, std::span<const Strip> strips)
{
    const QRectF area = typeArea(booklet.paper);
    const double width = columnWidth(booklet.paper);
    for (std::size_t next = 0; next < strips.size();) {
        Page& page = booklet.pages.emplace_back();
        const int number = static_cast<int>(booklet.pages.size());
        page.drawings.push_back(
            folio(toQString(booklet.title), number, {area.left(), area.bottom() + 3, area.width(), 4}));
        if (number == 1)
            page.drawings.push_back(masthead(head, {area.left(), area.top(), area.width(), mastheadHeight}));
        const double top = area.top() + (number == 1 ? mastheadHeight + 8 : 0);
        const double height = balancedHeight(strips, next, area.bottom() - top);
        for (int column = 0; column < 2 && next < strips.size(); ++column) {
            QPointF at(area.left() + column * (width + gutter), top - strips[next].spaceAbove);
            for (const std::size_t end = fillColumn(strips, next, height); next < end; ++next) {
                at.ry() += strips[next].spaceAbove;
                page.drawings.emplace_back(
                    [at, drawing = strips[next].drawing](QPainter& painter, const Illustrator& illustrator) {
                        painter.translate(at);
                        drawing(painter, illustrator);
                    });
                at.ry() += strips[next].height;
            }
        }
    }
    return booklet;
}

} // namespace tafla::publish
