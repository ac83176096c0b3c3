#include "publish/Type.h"

#include "render/Shapes.h"

#include <QTextLayout>

namespace tafla::publish {
namespace {

/// Font sizes are whole numbers, so text is set large and scaled down.
constexpr int setSize = 100;
constexpr double smallestSize = 1.8;

QFont fontOf(const Type& type)
{
    QFont font(type.serif ? "DejaVu Serif" : "DejaVu Sans");
    font.setStyleHint(type.serif ? QFont::Serif : QFont::SansSerif);
    font.setPixelSize(setSize);
    font.setBold(type.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

double Type::widthOf(const QString& text) const
{
    return QFontMetricsF(fontOf(*this)).horizontalAdvance(text) * size / setSize;
}

QStringList Type::wrap(const QString& text, double width) const
{
    QTextLayout layout(text.simplified(), fontOf(*this));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !layout.text().isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width * setSize / size);
        lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void Type::draw(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment) const
{
    const QFont font = fontOf(*this);
    const QFontMetricsF metrics(font);
    const double room = box.width() * setSize / size;
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, room + 0.2 * setSize);
    const double spare = room - metrics.horizontalAdvance(shown);
    const double left = alignment == Qt::AlignRight ? spare : alignment == Qt::AlignHCenter ? spare / 2 : 0;
    const render::PainterScope scope(painter, {box.left(), box.center().y()}, size / setSize);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(left, metrics.capHeight() / 2), shown);
}

double Type::drawWrapped(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment) const
{
    Type type = *this;
    QStringList lines = wrap(text, box.width());
    while (lines.size() * type.lineHeight() > box.height() + 0.01 && type.size > smallestSize) {
        type.size *= 0.92;
        lines = type.wrap(text, box.width());
    }
    const int room = std::max(1, static_cast<int>((box.height() + 0.01) / type.lineHeight()));
    if (lines.size() > room) {
        lines[room - 1] += ' ' + lines[room];
        lines.resize(room);
    }
    QRectF line(box.topLeft(), QSizeF(box.width(), type.lineHeight()));
    for (const QString& each : lines) {
        type.draw(painter, each, line, alignment);
        line.translate(0, line.height());
    }
    return line.top() - box.top();
}

} // namespace tafla::publish
