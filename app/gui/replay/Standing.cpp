#include "gui/replay/Standing.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/SeatFacts.h"
#include "gui/replay/NotesCard.h"
#include "rules/Scripted.h"
#include "study/Verdict.h"

#include <QBoxLayout>
#include <QLabel>

namespace tafla::gui::replay {

QString playerName(const record::Record& record, board::Seat seat)
{
    if (seat.index() >= std::ssize(record.header.seats))
        return {};
    const record::Occupant& occupant = record.header.seats[seat.index()];
    const QString name = QString::fromStdString(occupant.name).simplified();
    return name == "?" ? QString() : name.isEmpty() ? occupantText(occupant) : name;
}

Standing::Standing() : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(0);
}

void Standing::setDocument(Document* document)
{
    m_document = document;
    clearLayout(m_column);
    m_rows.clear();
    if (!document)
        return;
    for (int seat = 0; seat < document->game()->seatCount(); ++seat) {
        const Row row{new QFrame, makeLabel({}, "name"), makeLabel({}, "muted"), new DiceView, makeLabel({}, "name")};
        row.frame->setProperty("role", "seat");
        row.name->setMaximumWidth(170);
        row.details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row.chance->setObjectName("chance" + QString::number(seat + 1));
        row.chance->setToolTip(tr("Chances of winning"));
        for (QLabel* label : {row.name, row.details, row.chance})
            label->setWordWrap(false);
        auto* line = new QHBoxLayout(row.frame);
        line->setContentsMargins(6, 0, 6, 0);
        line->addWidget(new IconView(20, seatIcon(*document->game(), board::Seat(seat))));
        line->addWidget(row.name);
        line->addWidget(row.details, 1);
        line->addWidget(row.dice);
        line->addWidget(row.chance);
        m_column->addWidget(row.frame);
        m_rows.push_back(row);
    }
    connect(document, &Document::edited, this, &Standing::countMarks);
    connect(document, &Document::moved, this, &Standing::refresh);
    countMarks();
    refresh();
}

void Standing::setChances(std::vector<double> chances)
{
    if (std::exchange(m_chances, std::move(chances)) != m_chances && m_document)
        refresh();
}

void Standing::countMarks()
{
    std::map<std::pair<int, int>, int> counts;
    for (const NodeId node : m_document->tree().lineTo(m_document->record().current))
        ++counts[{m_document->spelling(node).seat.index(), m_document->tree().notes(node).judgement()}];
    m_tallies.clear();
    for (int seat = 0; seat < std::ssize(m_rows); ++seat) {
        QStringList signs;
        QStringList words;
        for (const int nag : judgingMarks) {
            if (const int count = counts[{seat, nag}]; count > 0) {
                const QString sign = QString::fromStdString(record::signOf(nag));
                signs << QString::number(count) + u'×' + sign;
                words << QString("%1 (%2): %3").arg(toQString(study::titleOfMark(nag)), sign, QString::number(count));
            }
        }
        m_tallies.push_back({signs.join(' '), words.join('\n')});
    }
}

void Standing::refresh()
{
    const rules::Cursor cursor = m_document->walker().cursor();
    const board::Position position = cursor.view();
    const std::vector<double> scores = cursor.scores();
    const bool over = cursor.outcome().over;
    const record::Evaluation* evaluation = m_document->notes().evaluation();
    const std::vector<double>& chances = m_chances.empty() && evaluation ? evaluation->chances : m_chances;
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const board::Seat seat(index);
        const Row& row = m_rows[index];
        const bool toMove = !over && position.toMove == seat;
        const QString player = playerName(m_document->record(), seat);
        const QString name = player.isEmpty() ? seatName(cursor.game(), seat) : player;
        QStringList details;
        if (!scores.empty())
            details << tr("Score: %1").arg(QLocale().toString(scores[index]));
        const Tally& tally = m_tallies[index];
        details << tally.signs << holdingsOf(cursor.game().board(), seat, position);
        if (const std::optional<record::Duration> left = m_document->notes().clock;
            left && m_document->spelling(m_document->node()).seat == seat)
            details << clockText(*left);
        details.removeAll(QString());
        row.name->setText(row.name->fontMetrics().elidedText(name, Qt::ElideRight, row.name->maximumWidth() - 16));
        // The tool tip has all. A script keeps more counters than a row can hold.
        row.details->setText(details.mid(0, rules::scripted(cursor.game()) ? 2 : -1).join(u" · "));
        if (const qsizetype place = details.indexOf(tally.signs); place >= 0)
            details[place] = tally.words;
        row.frame->setToolTip(plainToolTip(name + '\n' + details.join('\n')));
        row.dice->setDice(toMove ? position.dice : std::vector<int>(), true);
        row.chance->setText(index < std::ssize(chances) ? tr("%1%").arg(study::percentOf(chances[index])) : QString());
        setStyleFlag(row.frame, "toMove", toMove);
    }
}

} // namespace tafla::gui::replay
