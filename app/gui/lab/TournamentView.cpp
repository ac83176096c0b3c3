#include "gui/lab/TournamentView.h"

#include "device/QtText.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/Shelf.h"
#include "gui/lab/Chart.h"
#include "gui/lab/Fields.h"
#include "study/Export.h"

#include <QHeaderView>
#include <QTableWidget>

namespace tafla::gui::lab {
namespace {

QString tallyText(const study::Tally& tally)
{
    return QString("%1 – %2 – %3").arg(tally.wins).arg(tally.draws).arg(tally.losses);
}

QString eloString(double elo)
{
    return QString::fromStdString(study::eloText(elo));
}

} // namespace

TournamentView::TournamentView(Host& host)
    : ReportSheet(tr("Everybody plays everybody, each opening from both sides. Tick who plays, and start the "
                     "tournament to see who is stronger, and how surely.")),
      m_host(host)
{
}

void TournamentView::showResult(const rules::GamePtr& game, const study::TournamentResult& result, bool final)
{
    if (std::exchange(m_gamesShown, result.games.size()) == result.games.size() && !final)
        return;
    const QString played = tr("Games played: %L1 of %L2.").arg(result.games.size()).arg(result.planned);
    QVBoxLayout* sheet =
        begin(tr("Tournament in %1").arg(gui::gameName(*game)), played + ' ' + toQString(result.verdict),
              final ? Exports{[result] { return htmlOf(result); }, [result] { return csvOf(result); }} : Exports());
    showProblem(result.saveFault);
    addFigure(sheet, tr("Wins – draws – losses, of each row against each column"), makeCrossTable(result));
    if (final && !result.games.empty()) {
        addFigure(sheet, tr("Elo, with 95% confidence intervals"), makeRatings(result));
        const QString folder = fromPath(result.games.front().file.parent_path());
        addFigure(sheet, tr("Games. Double-click one to open it. They are saved in %1").arg(folder),
                  makeGames(game, result));
    }
    sheet->addStretch();
}

QWidget* TournamentView::makeCrossTable(const study::TournamentResult& result)
{
    QStringList headings{QString(), tr("Elo"), tr("95% interval"), tr("In all")};
    const auto firstRival = static_cast<int>(headings.size());
    for (const study::Standing& standing : result.standings)
        headings << QString::fromStdString(result.names[standing.contestant]);
    QTableWidget* table = makeTable("crossTable", tr("Cross table"));
    table->setColumnCount(static_cast<int>(headings.size()));
    table->setHorizontalHeaderLabels(headings);
    table->setRowCount(static_cast<int>(result.standings.size()));
    for (int row = 0; row < table->rowCount(); ++row) {
        const study::Standing& standing = result.standings[row];
        const study::Tally& tally = standing.tally;
        setCell(*table, row, 0, headings[firstRival + row], Qt::AlignLeft);
        setCell(*table, row, 1, eloString(standing.elo.value));
        setCell(*table, row, 2, tr("%1 to %2").arg(eloString(standing.elo.low), eloString(standing.elo.high)));
        setCell(*table, row, 3,
                tally.forfeits == 0 ? tallyText(tally)
                                    : tr("%1 (%2 by forfeit)").arg(tallyText(tally)).arg(tally.forfeits));
        for (int rival = 0; rival < table->rowCount(); ++rival) {
            setCell(*table, row, firstRival + rival,
                    rival == row ? "·"
                                 : tallyText(result.table[standing.contestant][result.standings[rival].contestant]));
        }
    }
    table->horizontalHeader()->setMinimumSectionSize(10 * table->fontMetrics().averageCharWidth());
    table->resizeColumnsToContents();
    fitToRows(*table);
    return table;
}

QWidget* TournamentView::makeRatings(const study::TournamentResult& result)
{
    ChartData plotted{.kind = ChartData::Kind::Points, .series = {{}}};
    for (const study::Standing& standing : result.standings) {
        plotted.labels << QString::fromStdString(result.names[standing.contestant]);
        plotted.series[0].values.push_back(standing.elo);
    }
    auto* chart = new Chart("eloChart", tr("Elo"));
    chart->setData(std::move(plotted));
    chart->setFixedHeight(170);
    return chart;
}

QWidget* TournamentView::makeGames(const rules::GamePtr& game, const study::TournamentResult& result)
{
    QTableWidget* table = makeTable("tournamentGames", tr("Games"));
    table->setColumnCount(4);
    table->setHorizontalHeaderLabels(
        {tr("Players, in the order of the seats"), tr("Won by"), tr("Moves"), tr("Why it ended")});
    table->setRowCount(static_cast<int>(result.games.size()));
    QStringList files;
    for (const study::TournamentGame& played : result.games) {
        const auto nameAt = [&](int seat) { return QString::fromStdString(result.names[played.seating[seat]]); };
        QStringList players;
        for (int seat = 0; seat < std::ssize(played.seating); ++seat)
            players << nameAt(seat);
        QStringList winners;
        for (const board::Seat seat : played.bout.winners)
            winners << nameAt(seat.index());
        winners.removeDuplicates();
        const auto row = static_cast<int>(files.size());
        setCell(*table, row, 0, players.join(", "), Qt::AlignLeft);
        setCell(*table, row, 1, winners.empty() ? tr("Nobody") : winners.join(", "));
        setCell(*table, row, 2, QString::number(played.bout.plies));
        setCell(*table, row, 3, toQString(played.ending), Qt::AlignLeft);
        files << fromPath(played.file);
    }
    table->resizeColumnsToContents();
    table->horizontalHeader()->setStretchLastSection(true);
    for (const int column : {0, 3})
        table->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->setFixedHeight(300);
    connect(table, &QTableWidget::cellActivated, this, [this, game, files](int row) {
        if (const Result<> opened = files[row].isEmpty() ? Result<>() : m_host.resume(files[row], game); !opened)
            showProblem(opened.error());
    });
    return table;
}

} // namespace tafla::gui::lab
