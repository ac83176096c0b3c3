#include "gui/SeatList.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/SeatFacts.h"
#include "rules/Scripted.h"
#include "table/Session.h"

#include <QBoxLayout>
#include <QLabel>

namespace tafla::gui {

using board::Seat;
using namespace std::chrono_literals;

namespace {

constexpr QStringView betweenDetails = u" · ";
constexpr int longestLine = 28;

/// Lines break between the details, unless one is too long for a line.
QString unbroken(QStringList details, QStringView between)
{
    for (QString& detail : details) {
        if (detail.size() <= longestLine)
            detail.replace(' ', QChar::Nbsp);
    }
    return details.join(between);
}

/// What is too long for a line breaks after the first detail, where wrapping would leave a dot dangling.
QString inOneOrTwoLines(const QStringList& details)
{
    const QString line = details.join(betweenDetails);
    const bool breaks = details.size() > 1 && line.size() > longestLine;
    return breaks ? details.front() + u'\n' + details.mid(1).join(betweenDetails) : line;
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
    const Row row{new QFrame,
                  makeLabel(seatName(game, seat), "name"),
                  makeLabel({}, "muted"),
                  new DiceView,
                  makeLabel({}, "heading"),
                  makeLabel({}, "clock")};
    row.frame->setProperty("role", "seat");
    row.score->setToolTip(tr("Score"));
    auto* line = new QHBoxLayout(row.frame);
    line->setContentsMargins(6, 3, 6, 3);
    line->setSpacing(8);
    line->addWidget(new IconView(22, seatIcon(game, seat)));
    line->addWidget(row.name);
    const std::array<std::pair<QWidget*, const char*>, 4> parts{
        {{row.details, "details"}, {row.dice, "dice"}, {row.score, "score"}, {row.clock, "clock"}}};
    for (const auto& [widget, kind] : parts) {
        widget->setObjectName(kind + QString::number(seat.number()));
        line->addWidget(widget, widget == row.details ? 1 : 0);
    }
    // A script's counters need the whole width, so they go below the name.
    if (rules::scripted(game)) {
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        for (QLabel* label : {row.name, row.details}) {
            line->removeWidget(label);
            words->addWidget(label);
        }
        line->insertLayout(1, words, 1);
    }
    for (QLabel* label : {row.name, row.score, row.clock})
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

void SeatList::refresh()
{
    const match::Match* match = m_session.match();
    if (!match || std::ssize(m_rows) != match->game().seatCount())
        return;
    board::Position position = match->cursor().view();
    const rules::ScriptedGame* scripted = rules::scripted(match->game());
    std::erase_if(position.counters, [&](const board::Counter& counter) {
        return scripted && counter.seat.exists() && counter.value == 0;
    });
    const std::vector<double> scores = match->cursor().scores();
    const QStringList shared = holdingsOf(match->game().board(), {}, position);
    m_shared->setText(unbroken(shared, u"    "));
    m_shared->setVisible(!shared.empty());
    m_hasFigures |= !shared.empty() || !scores.empty() || match->game().traits().chance || match->record().header.clock;
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Seat seat(index);
        const Row& row = m_rows[index];
        const bool toMove = !match->over() && position.toMove == seat;
        QStringList details = holdingsOf(match->game().board(), seat, position);
        m_hasFigures |= !details.empty();
        const QString occupant = occupantText(match->occupant(seat));
        if (scripted) {
            const QString name = seatName(match->game(), seat);
            const QString who =
                match->occupant(seat).kind == match::Occupant::Kind::Computer ? tr("Computer") : occupant;
            row.name->setText(who.isEmpty() ? name : name + betweenDetails.toString() + who);
            row.name->setToolTip(plainToolTip(occupant));
            if (position[scripted->handOf(seat)].empty())
                details.prepend(tr("In hand: %1").arg(0));
        } else {
            details.prepend(occupant);
        }
        if (!scripted && hasJustPassed(*match, seat))
            details << tr("Passed");
        details.removeAll(QString());
        row.details->setText(scripted ? unbroken(details, u"\u00A0· ") : inOneOrTwoLines(details));
        row.dice->setDice(scripted ? std::vector<int>() : match->lastRoll(seat), toMove && !position.dice.empty());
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
