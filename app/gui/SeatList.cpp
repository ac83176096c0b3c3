#include "gui/SeatList.h"

#include "ai/Opponents.h"
#include "device/QtText.h"
#include "gui/Parts.h"
#include "render/Die.h"
#include "table/Session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QStyle>

namespace tafla::gui {

using board::Seat;
using namespace std::chrono_literals;

/// Faint once the roll has been used.
class DiceView final : public QWidget {
public:
    void setDice(std::vector<int> faces, bool current)
    {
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

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setOpacity(m_current ? 1 : 0.6);
        for (int index = 0; index < std::ssize(m_faces); ++index)
            render::drawDie(painter, m_faces[index], QRectF(index * m_side + 1, 1, m_side - 2, m_side - 2));
    }

private:
    static constexpr int widest = 130;
    std::vector<int> m_faces;
    int m_side = 0;
    bool m_current = false;
};

namespace {

constexpr auto shortOfTime = 10s;
constexpr QStringView betweenDetails = u" · ";

QString clockText(std::chrono::milliseconds left)
{
    const auto twoDigits = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const qint64 seconds = std::chrono::floor<std::chrono::seconds>(left).count();
    const QString minutes = seconds < 3600 ? QString::number(seconds / 60)
                                           : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    const QString tenths = left < shortOfTime ? QLocale().decimalPoint() + QString::number(left / 100ms % 10) : "";
    return minutes + ':' + twoDigits(seconds % 60) + tenths;
}

/// The style sheet looks at a property only when it is applied.
void setStyleFlag(QWidget* widget, const char* name, bool on)
{
    if (widget->property(name).toBool() == on)
        return;
    widget->setProperty(name, on);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QString occupantText(const match::Occupant& occupant)
{
    if (occupant.kind != match::Occupant::Kind::Computer)
        return QString::fromStdString(occupant.name);
    for (const ai::OpponentInfo& opponent : ai::opponents()) {
        if (opponent.name == occupant.opponent)
            return SeatList::tr("Computer: %1").arg(toQString(opponent.title));
    }
    return SeatList::tr("Computer");
}

bool hasJustPassed(const match::Match& match, Seat seat)
{
    const auto last = std::find_if(match.moves().rbegin(), match.moves().rend(),
                                   [&](const match::Played& move) { return move.seat == seat; });
    return last != match.moves().rend() && last->transfers.empty() && (last->idle || last->text == "pass")
           && !match.cursor().actors().seats.contains(seat);
}

} // namespace

SeatList::SeatList(table::Session& session) : m_session(session), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(0);
    m_tick.setInterval(100ms);
    connect(&m_tick, &QTimer::timeout, this, &SeatList::showClocks);
}

void SeatList::addRow(Seat seat)
{
    const rules::Game& game = m_session.match()->game();
    const Row row{new QFrame, makeLabel({}, "muted"), new DiceView, makeLabel({}, "heading"), makeLabel({}, "clock")};
    row.frame->setProperty("role", "seat");
    row.score->setToolTip(tr("Score"));
    QLabel* name = makeLabel(seatName(game, seat), "name");
    auto* line = new QHBoxLayout(row.frame);
    line->setContentsMargins(6, 3, 6, 3);
    line->setSpacing(8);
    line->addWidget(new IconView(22, seatIcon(game, seat)));
    line->addWidget(name);
    const std::array<std::pair<QWidget*, const char*>, 4> parts{
        {{row.details, "details"}, {row.dice, "dice"}, {row.score, "score"}, {row.clock, "clock"}}};
    for (const auto& [widget, kind] : parts) {
        widget->setObjectName(kind + QString::number(seat.number()));
        line->addWidget(widget, widget == row.details ? 1 : 0);
    }
    for (QLabel* label : {name, row.score, row.clock})
        label->setWordWrap(false);
    row.clock->setAlignment(Qt::AlignCenter);
    row.clock->setMinimumWidth(76);
    m_column->addWidget(row.frame);
    m_rows.push_back(row);
}

void SeatList::adoptMatch()
{
    clearLayout(m_column);
    m_rows.clear();
    m_hasFigures = false;
    for (int seat = 0; seat < m_session.match()->game().seatCount(); ++seat)
        addRow(Seat(seat));
    m_shared = makeLabel({}, "muted");
    m_shared->setContentsMargins(9, 3, 9, 3);
    m_column->addWidget(m_shared);
    refresh();
}

/// What a seat has off the board, or for nobody, the counters of the whole game.
QStringList SeatList::holdingsOf(Seat seat, const board::Position& position) const
{
    const board::Board& board = m_session.match()->game().board();
    int inHand = 0;
    for (int index = board.cellCount(); index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[board::Site(index)];
        if (site.kind == board::SiteKind::OffBoard && site.holder == seat)
            inHand += position.piles[index].size();
    }
    QStringList parts;
    if (inHand > 0)
        parts << tr("In hand: %1").arg(inHand).replace(' ', QChar::Nbsp);
    for (const board::Counter& counter : position.counters) {
        if (counter.shown && counter.seat == seat)
            parts << tr("%1: %2").arg(toQString(Message::fromGame(counter.name)), QLocale().toString(counter.value));
    }
    return parts;
}

void SeatList::refresh()
{
    const match::Match* match = m_session.match();
    if (!match || std::ssize(m_rows) != match->game().seatCount())
        return;
    const board::Position position = match->cursor().view();
    const std::vector<double> scores = match->cursor().scores();
    const QStringList shared = holdingsOf({}, position);
    m_shared->setText(shared.join(betweenDetails));
    m_shared->setVisible(!shared.empty());
    m_hasFigures |= !shared.empty() || !scores.empty() || match->game().traits().chance || match->record().header.clock;
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Seat seat(index);
        const Row& row = m_rows[index];
        const bool toMove = !match->over() && position.toMove == seat;
        QStringList details = holdingsOf(seat, position);
        m_hasFigures |= !details.empty();
        details.prepend(occupantText(match->occupant(seat)));
        if (hasJustPassed(*match, seat))
            details << tr("Passed");
        details.removeAll(QString());
        row.details->setText(details.join(betweenDetails));
        row.dice->setDice(match->lastRoll(seat), toMove && !position.dice.empty());
        row.score->setText(scores.empty() ? QString() : QLocale().toString(scores[index]));
        row.score->setVisible(!scores.empty());
        setStyleFlag(row.frame, "toMove", toMove);
    }
    showClocks();
}

void SeatList::showClocks()
{
    const match::Match* match = m_session.match();
    if (!match || std::ssize(m_rows) != match->game().seatCount())
        return;
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const std::optional<record::Duration> left = match->timeLeft(Seat(index));
        QLabel* clock = m_rows[index].clock;
        clock->setVisible(left.has_value());
        clock->setText(left ? clockText(*left) : QString());
        setStyleFlag(clock, "running", match->onTheClock() == Seat(index));
        setStyleFlag(clock, "low", left && *left < shortOfTime);
    }
    if (!match->record().header.clock || match->over())
        m_tick.stop();
    else if (!m_tick.isActive())
        m_tick.start();
}

} // namespace tafla::gui
