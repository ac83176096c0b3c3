#include "gui/CardView.h"

#include "base/PieceName.h"
#include "device/QtText.h"
#include "gui/Parts.h"
#include "render/Renderer.h"

#include <QPainter>

namespace tafla::gui {

void CardArt::setGame(rules::GamePtr game)
{
    m_game = std::move(game);
    m_icons.clear();
}

QIcon CardArt::icon(board::Piece piece)
{
    // A card whose picture is the same for all needs no emblem to say whose it is.
    const board::PieceLook look = m_game->appearance().lookOf(piece);
    if (!look.picture.empty() && look.colour == m_game->appearance().lookOf({piece.kind, {}}).colour)
        piece.owner = {};
    QIcon& icon = m_icons[piece];
    if (icon.isNull())
        icon = pieceIcon(*m_game, piece);
    return icon;
}

QString CardArt::name(board::Piece piece) const
{
    const std::vector<board::PieceStyle>& kinds = m_game->appearance().pieces;
    if (piece.kind >= kinds.size())
        return CardView::tr("Face down");
    const QString name = toQString(base::pieceName(kinds[piece.kind].name, kinds, &board::PieceStyle::name));
    return name.left(1).toUpper() + name.mid(1);
}

CardView::CardView(CardArt& art, board::Piece piece)
    : m_colour(render::toQt(art.game().appearance().lookOf(piece).colour)),
      m_faceDown(piece.kind == board::Piece::hiddenKind)
{
    setIcon(art.icon(piece));
    setText(withoutShortcuts(art.name(piece)));
    setToolTip(plainToolTip(art.name(piece)));
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(30, usualSize.height());
    setMaximumSize(usualSize);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCount(0);
}

void CardView::setCount(int count, int change)
{
    m_count = count;
    m_change = change;
    setAccessibleName(tr("%1: %2").arg(text(), QLocale().toString(count)));
    update();
}

void CardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setOpacity(isEnabled() || m_count > 0 ? 1 : 0.35);
    // A card is a thing on the table, so it looks the same in light and dark.
    const QRect card = rect().adjusted(1, 1, -1, -1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(253, 250, 241));
    painter.drawRoundedRect(card, 6, 6);
    QColor wash = m_colour;
    wash.setAlphaF(m_count > 0 ? 0.26F : 0.06F);
    painter.setBrush(wash);
    painter.setPen(hasFocus() ? QPen(colourOf(Ink::Accent), 2.5) : QPen(m_colour.darker(140), 1.2));
    painter.drawRoundedRect(card, 6, 6);
    icon().paint(&painter, QRect(4, 5, width() - 8, 35));

    QFont font = this->font();
    font.setPixelSize(10);
    painter.setFont(font);
    painter.setPen(QColor(34, 30, 26));
    if (!m_faceDown) {
        painter.drawText(QRect(2, 40, width() - 4, 13), Qt::AlignCenter | Qt::TextHideMnemonic,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, width() - 5));
    }
    font.setPixelSize(16);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(QRect(0, 53, width(), 20), Qt::AlignCenter, QLocale().toString(m_count));
    if (m_change == 0)
        return;
    const QRect badge(width() - 24, 0, 24, 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_change > 0 ? QColor(22, 122, 62) : QColor(190, 48, 44));
    painter.drawRoundedRect(badge, 7, 7);
    font.setPixelSize(11);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(badge, Qt::AlignCenter, QString::asprintf("%+d", m_change));
}

} // namespace tafla::gui
