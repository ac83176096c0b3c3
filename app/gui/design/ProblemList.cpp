#include "gui/design/ProblemList.h"

#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/FieldWords.h"
#include "gui/design/ProblemWords.h"
#include "gui/design/Watch.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

constexpr int usualRows = 2;
constexpr int moreRows = 8;

bool isAnError(const editor::Finding& finding)
{
    return finding.problem.severity == rules::Problem::Severity::Error;
}

QString lineFor(const rules::Value& file, const editor::Finding& finding)
{
    const QString text = problemText(file, finding);
    if (!finding.path.empty())
        return ProblemList::tr("%1: %2").arg(placeLabel(finding.path), text);
    return finding.problem.line > 0 ? ProblemList::tr("Line %1: %2").arg(finding.problem.line).arg(text) : text;
}

} // namespace

ProblemList::ProblemList(editor::Document& document)
    : m_document(document),
      m_icon(new IconView(20)),
      m_summary(makeLabel({}, "name")),
      m_list(new QListWidget),
      m_taller(makeIconButton("moreProblems", "up", tr("Show more problems at once")))
{
    setProperty("role", "card");
    m_summary->setObjectName("problemCount");
    m_summary->setFixedWidth(15 * fontMetrics().averageCharWidth());
    m_list->setObjectName("problems");
    m_list->setIconSize({16, 16});
    m_list->setAccessibleName(tr("Problems"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_taller->setCheckable(true);
    QBoxLayout* row = makeRow(this, 8);
    row->setContentsMargins(12, 2, 6, 2);
    row->addWidget(m_icon);
    row->addWidget(m_summary);
    row->addWidget(m_list, 1);
    row->addWidget(m_taller);
    setRowCount(usualRows);

    connect(m_taller, &QToolButton::toggled, this, [this](bool tall) { setRowCount(tall ? moreRows : usualRows); });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_list, signal, this, [this](const QModelIndex& at) {
            const editor::Finding finding = m_findings[at.row()];
            emit chosen(finding);
        });
    }
    watch(this, document, [this] { refresh(); }, Watched::TextAndFindings);
}

void ProblemList::setRowCount(int rows)
{
    // The strip keeps its height, so that the board above it does not jump when a problem comes or goes.
    const int rowHeight = fontMetrics().height() + 9;
    setFixedHeight(rows * rowHeight + 6);
    m_list->setFixedHeight(std::clamp(m_list->count(), 1, rows) * rowHeight);
}

void ProblemList::refresh()
{
    m_findings = m_document.findings();
    const auto warnings = std::ranges::stable_partition(m_findings, isAnError);
    const auto errors = static_cast<int>(warnings.begin() - m_findings.begin());
    const auto count = static_cast<int>(m_findings.size());
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        if (const QString text = lineFor(m_document.file(), m_findings[row]); text != item->text()) {
            item->setText(text);
            item->setToolTip(plainToolTip(text));
            item->setIcon(row < errors ? themedIcon("warning", Ink::Bad) : themedIcon("info", Ink::Accent));
        }
    }
    while (m_list->count() > count)
        delete m_list->takeItem(count);

    const QString summary = count == 0    ? tr("No problems")
                            : errors == 1 ? tr("One error")
                            : errors > 1  ? tr("%1 errors").arg(errors)
                            : count == 1  ? tr("One warning")
                                          : tr("%1 warnings").arg(count);
    if (summary != m_summary->text()) {
        m_summary->setText(summary);
        m_icon->setIcon(count == 0   ? themedIcon("ready", Ink::Good)
                        : errors > 0 ? themedIcon("warning", Ink::Bad)
                                     : themedIcon("info", Ink::Accent));
    }
    m_list->setFocusPolicy(count > 0 ? Qt::StrongFocus : Qt::NoFocus);
    setRowCount(m_taller->isChecked() ? moreRows : usualRows);
    m_taller->setVisible(count > usualRows || m_taller->isChecked());
}

} // namespace tafla::gui::design
