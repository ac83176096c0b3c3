#include "gui/camera/Banner.h"

#include <QPainter>

namespace tafla::gui {

Banner::Banner(const char* name, double share, QFont::Weight weight, Qt::Alignment alignment)
    : m_share(share), m_weight(weight), m_alignment(alignment)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void Banner::setText(const QString& text, Ink ink)
{
    if (text == m_text && ink == m_ink)
        return;
    m_text = text;
    m_ink = ink;
    setAccessibleName(text);
    update();
}

void Banner::setIcon(const QIcon& icon)
{
    if (std::exchange(m_icon, icon).cacheKey() != icon.cacheKey())
        update();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int smallestPixels = 10;
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!m_icon.isNull()) {
        const int side = qRound(m_share * std::min(width(), height()));
        QRect box(0, 0, side, side);
        box.moveCenter(rect().center());
        painter.drawPixmap(box, m_icon.pixmap(box.size()));
    }
    const int flags = static_cast<int>(m_alignment.toInt()) | Qt::TextWordWrap;
    QFont lettering = font();
    lettering.setWeight(m_weight);
    for (int pixels = std::max(smallestPixels, qRound(m_share * height() * 0.82));; pixels -= 1 + pixels / 16) {
        lettering.setPixelSize(pixels);
        const QRect needed = QFontMetrics(lettering).boundingRect(rect(), flags, m_text);
        if (pixels <= smallestPixels || (needed.width() <= width() && needed.height() <= height()))
            break;
    }
    // Lines of even length, rather than one word left over.
    const QFontMetrics metrics(lettering);
    const int lines = metrics.boundingRect(rect(), flags, m_text).height();
    QRect box = rect();
    for (const int step = 1 + width() / 40; lines > 1.5 * metrics.height(); box.adjust(step, 0, -step, 0)) {
        const QRect needed = metrics.boundingRect(box.adjusted(step, 0, -step, 0), flags, m_text);
        if (needed.height() > lines || needed.width() > box.width() - 2 * step)
            break;
    }
    painter.setFont(lettering);
    painter.setPen(colourOf(m_ink));
    painter.drawText(box, flags, m_text);
}

} // namespace tafla::gui
