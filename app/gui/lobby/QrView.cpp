#include "gui/lobby/QrView.h"

#include "net/QrCode.h"

#include <QCoreApplication>
#include <QPainter>

namespace tafla::gui {

QrView::QrView(int side)
{
    setFixedSize(side, side);
}

void QrView::setLink(const QString& link)
{
    if (std::exchange(m_link, link) == link)
        return;
    m_rows = net::qrRows(link);
    setAccessibleName(QCoreApplication::translate("gui", "QR code for %1").arg(link));
    update();
}

/// Black on white in either theme, and in whole pixels, as cameras need it.
void QrView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int margins = 8;
    const int count = static_cast<int>(m_rows.size());
    const int module = std::max(1, width() / (count + margins));
    const int start = (width() - module * count) / 2;
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            if (m_rows[row][column] == u'1')
                painter.fillRect(start + column * module, start + row * module, module, module, Qt::black);
        }
    }
}

} // namespace tafla::gui
