#include "gui/ActionButton.h"

#include "device/QtText.h"
#include "gui/CardView.h"
#include "gui/Parts.h"
#include "gui/SeatFacts.h"

#include <QPainter>

#include <ranges>

namespace tafla::gui {

ActionButton::ActionButton()
{
    setProperty("role", "action");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ActionButton::present(const rules::SeatAction& action, CardArt& art, board::Seat seat, const board::Pile& hand)
{
    constexpr int mostPictures = 3;
    m_cost.clear();
    QStringList cost;
    for (const rules::Cards& cards : action.cost) {
        const board::Piece piece{static_cast<std::uint8_t>(cards.kind), seat};
        const int each = cards.count > mostPictures ? cards.count : 1;
        for (int paid = each; paid <= cards.count; paid += each)
            m_cost.push_back({art.icon(piece), each, hand.count(piece) >= paid});
        cost << QLocale().toString(cards.count) + ' ' + art.name(piece);
    }
    QStringList about{toQString(action.whyNot), toQString(action.help)};
    if (!cost.empty())
        about << tr("Cost: %1").arg(cost.join(", "));
    about.removeAll(QString());
    setObjectName("action:" + QString::fromStdString(action.name));
    setText(withoutShortcuts(toQString(action.label)));
    setAccessibleDescription(about.join(' '));
    QString tip;
    for (const QString& sentence : about)
        tip += plainToolTip(sentence);
    setToolTip(tip);
    setStyleFlag(this, "barred", !action.whyNot.empty());
    update();
}

void ActionButton::paintEvent(QPaintEvent* event)
{
    constexpr int side = 20;
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    int right = width() - 7;
    for (const Price& price : std::views::reverse(m_cost)) {
        painter.setOpacity(price.held ? 1 : 0.5);
        right -= side;
        price.icon.paint(&painter, right, (height() - side) / 2, side, side);
        if (price.count > 1) {
            const QString count = QLocale().toString(price.count);
            right -= fontMetrics().horizontalAdvance(count) + 2;
            painter.drawText(QRect(right, 0, width(), height()), Qt::AlignVCenter, count);
        }
    }
}

} // namespace tafla::gui
