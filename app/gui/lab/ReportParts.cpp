#include "gui/lab/ReportParts.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/SaveDialog.h"
#include "gui/UserFiles.h"
#include "record/AtomicFile.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableWidget>

namespace tafla::gui::lab {

ReportSheet::ReportSheet(const QString& invitation)
    : m_title(makeLabel({}, "heading")),
      m_subtitle(makeLabel(invitation, "muted")),
      m_buttons(new QWidget),
      m_problem(new Notice("reportProblem", Notice::Kind::Problem))
{
    m_title->setObjectName("reportTitle");
    m_title->hide();
    m_buttons->hide();
    m_problem->allowDismissing();
    QPushButton* html = makeButton("saveHtml", tr("Save as a web page…"));
    QPushButton* csv = makeButton("saveCsv", tr("Save as CSV…"));
    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins(0, 0, 0, 0);
    buttons->addWidget(html);
    buttons->addWidget(csv);

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_subtitle);
    auto* heading = new QHBoxLayout;
    heading->addLayout(words, 1);
    heading->addWidget(m_buttons, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(heading);
    column->addWidget(m_problem);
    m_sheet = addScrollingColumn(column);

    connect(html, &QPushButton::clicked, this, [this] { save("html", tr("Web pages (*.html)"), m_exports.html); });
    connect(csv, &QPushButton::clicked, this, [this] { save("csv", tr("Spreadsheets (*.csv)"), m_exports.csv); });
}

QVBoxLayout* ReportSheet::begin(const QString& title, const QString& subtitle, Exports exports)
{
    m_exports = std::move(exports);
    m_title->setText(title);
    m_title->show();
    m_subtitle->setText(subtitle);
    m_buttons->setVisible(m_exports.html != nullptr);
    showProblem({});
    clearLayout(m_sheet);
    return m_sheet;
}

void ReportSheet::showProblem(const Message& problem)
{
    m_problem->setText(toQString(problem));
}

void ReportSheet::save(const QString& suffix, const QString& filter, const std::function<std::string()>& text)
{
    askWhereToSave(this, tr("Save the report"), m_title->text().remove('/') + '.' + suffix, filter,
                   [this, text](const QString& file) {
                       const Result<> written = record::writeAtomically(toPath(file), text());
                       showProblem(written ? Message() : written.error());
                   });
}

void addFigure(QBoxLayout* into, const QString& caption, QWidget* figure)
{
    QVBoxLayout* card = addCard(into);
    into->setStretchFactor(card->parentWidget(), into->direction() == QBoxLayout::LeftToRight ? 1 : 0);
    card->addWidget(makeLabel(caption, "caption"));
    card->addWidget(figure, 1);
}

void addFindings(QBoxLayout* into, std::span<const study::Finding> findings)
{
    using enum study::Finding::Level;
    if (findings.empty())
        return;
    QVBoxLayout* card = addCard(into);
    card->parentWidget()->setObjectName("findings");
    for (const study::Finding& finding : findings) {
        auto* icon = new IconView(20, finding.level == Warning ? themedIcon("warning", Ink::Bad)
                                      : finding.level == Good  ? themedIcon("ready", Ink::Good)
                                                               : themedIcon("info", Ink::Accent));
        icon->setAccessibleName(toQString(levelTitle(finding.level)));
        QLabel* sentence = makeLabel(toQString(finding.sentence));
        sentence->setObjectName("finding:" + QString::fromStdString(finding.topic));
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        words->addWidget(sentence);
        if (!finding.advice.empty())
            words->addWidget(makeLabel(toQString(finding.advice), "muted"));
        auto* row = new QHBoxLayout;
        row->addWidget(icon, 0, Qt::AlignTop);
        row->addLayout(words, 1);
        card->addLayout(row);
    }
}

void fitToRows(QTableWidget& table)
{
    table.ensurePolished();
    table.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.setFixedHeight(table.horizontalHeader()->sizeHint().height() + table.verticalHeader()->length()
                         + table.horizontalScrollBar()->sizeHint().height() + 2 * table.frameWidth());
}

} // namespace tafla::gui::lab
