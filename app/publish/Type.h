// Plain text on paper, measured in millimetres.
#pragma once

#include <QColor>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace tafla::publish {

constexpr QColor inkBlack(28, 30, 36);
constexpr QColor inkGrey(98, 102, 112);
constexpr QColor inkFaint(190, 193, 200);

struct Type {
    double size = 3.1;
    QColor colour = inkBlack;
    bool bold = false;
    bool serif = false;

    bool operator==(const Type&) const = default;

    double lineHeight() const { return 1.45 * size; }
    double widthOf(const QString& text) const;
    /// Broken between words, and within those that are too long.
    QStringList wrap(const QString& text, double width) const;
    /// One line, in the middle of the box's height, cut short with … if it is too wide.
    void draw(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment = Qt::AlignLeft) const;
    /// From the top of the box, in smaller letters if that is needed to fit it. Gives the height that it took.
    double drawWrapped(QPainter& painter, const QString& text, const QRectF& box,
                       Qt::Alignment alignment = Qt::AlignLeft) const;
};

} // namespace tafla::publish
