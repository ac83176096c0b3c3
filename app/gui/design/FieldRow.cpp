#include "gui/design/FieldRow.h"

#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/ProblemWords.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStyle>

namespace tafla::gui::design {

QLabel* makeRowLabel(const QString& text, const QString& help)
{
    QLabel* label = makeLabel(text);
    label->setToolTip(plainToolTip(help));
    label->setFixedWidth(15 * label->fontMetrics().averageCharWidth());
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

FieldRow::FieldRow(editor::Document& document, const QString& label, const QString& help, Editor* inner)
    : Editor(document, inner->path()), m_inner(inner), m_line(makeRow(this)), m_problems(makeLabel({}, "error"))
{
    if (!label.isEmpty())
        m_line->addWidget(makeRowLabel(label, help));
    QBoxLayout* column = makeColumn(nullptr, 3);
    m_line->addLayout(column, 1);
    column->addWidget(inner);
    column->addWidget(m_problems);
    column->addStretch();
    m_problems->setObjectName(controlName(":problem"));
    m_problems->hide();
}

void FieldRow::addButton(QWidget* button)
{
    m_line->addWidget(button, 0, Qt::AlignTop);
}

void FieldRow::refresh()
{
    m_refusal.clear();
    m_inner->refresh();
    showProblems();
}

void FieldRow::showRefusal(const QString& why)
{
    m_refusal = why;
    showProblems();
}

void FieldRow::showProblems()
{
    QStringList lines;
    bool isError = !m_refusal.isEmpty();
    if (isError)
        lines << m_refusal;
    for (const editor::Finding& finding : document().findings()) {
        if (finding.path.isWithin(path()) && !m_inner->hasRowFor(finding.path)) {
            lines << problemText(document().file(), finding);
            isError |= finding.problem.severity == rules::Problem::Severity::Error;
        }
    }
    m_problems->setText(lines.join('\n'));
    m_problems->setVisible(!lines.empty());
    if (const char* role = isError ? "error" : "advice"; !lines.empty() && m_problems->property("role") != role) {
        m_problems->setProperty("role", role);
        style()->unpolish(m_problems);
        style()->polish(m_problems);
    }
}

} // namespace tafla::gui::design
