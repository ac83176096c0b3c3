#include "gui/SeatFacts.h"

#include "ai/Opponents.h"
#include "device/QtText.h"
#include "gui/SeatList.h"
#include "render/Die.h"

#include <QPainter>
#include <QStyle>

namespace tafla::gui {

using namespace std::chrono_literals;

void DiceView::setDice(std::vector<int> faces, bool current)
{
    constexpr int widest = 130;
    m_faces = std::move(faces);
    m_current = current;
    const int count = static_cast<int>(m_faces.size());
    m_side = std::min(30, widest / std::max(count, 1));
    setFixedSize(count * m_side, m_side);
    setVisible(count > 0);
    QStringList texts;
    for (const int face : m_faces)
        texts << QLocale().toString(face);
    setAccessibleName(SeatList::tr("Dice: %1").arg(texts.join(' ')));
    update();
}

void DiceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(m_current ? 1 : 0.6);
    for (int index = 0; index < std::ssize(m_faces); ++index)
        render::drawDie(painter, m_faces[index], QRectF(index * m_side + 1, 1, m_side - 2, m_side - 2));
}

QString clockText(std::chrono::milliseconds left)
{
    const auto twoDigits = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const qint64 seconds = std::chrono::floor<std::chrono::seconds>(left).count();
    const QString minutes = seconds < 3600 ? QString::number(seconds / 60)
                                           : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    const QString tenths = left < shortOfTime ? QLocale().decimalPoint() + QString::number(left / 100ms % 10) : "";
    return minutes + ':' + twoDigits(seconds % 60) + tenths;
}

QString occupantText(const record::Occupant& occupant)
{
    if (occupant.kind != record::Occupant::Kind::Computer)
        return QString::fromStdString(occupant.name);
    for (const ai::OpponentInfo& opponent : ai::opponents()) {
        if (opponent.name == occupant.opponent)
            return SeatList::tr("Computer: %1").arg(toQString(opponent.title));
    }
    return SeatList::tr("Computer");
}

QStringList holdingsOf(const board::Board& board, board::Seat seat, const board::Position& position)
{
    int inHand = 0;
    for (int index = board.cellCount(); index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[board::Site(index)];
        if (site.kind == board::SiteKind::OffBoard && site.holder == seat)
            inHand += position.piles[index].size();
    }
    QStringList parts;
    if (inHand > 0)
        parts << SeatList::tr("In hand: %1").arg(inHand).replace(' ', QChar::Nbsp);
    for (const board::Counter& counter : position.counters) {
        if (counter.shown && counter.seat == seat)
            parts << SeatList::tr("%1: %2").arg(toQString(Message::fromGame(counter.name)),
                                                QLocale().toString(counter.value));
    }
    return parts;
}

} // namespace tafla::gui
