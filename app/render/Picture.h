// A picture embedded in a game file, decoded so that it can reach nothing outside that file.
#pragma once

#include <QColor>
#include <QImage>

#include <memory>
#include <string_view>

class QPainter;
class QSvgRenderer;

namespace tafla::render {

class Picture {
public:
    /// From SVG text, PNG or JPEG. `colour` is what `currentColor` stands for.
    Picture(std::string_view bytes, const QColor& colour);
    ~Picture();
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    /// Centred and unstretched. False, with nothing drawn, if the picture is damaged.
    bool draw(QPainter& painter, const QRectF& box) const;
    /// In its own units. Empty if it is damaged.
    QSizeF size() const { return naturalBox().size(); }
    /// Several times as high as it is wide, like a stick.
    bool isSlender() const;

private:
    QRectF naturalBox() const;

    QImage m_image;
    std::unique_ptr<QSvgRenderer> m_svg;
};

} // namespace tafla::render
