#include "gui/design/FindBar.h"

#include "gui/Parts.h"
#include "gui/design/Controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QToolButton>

namespace tafla::gui::design {

FindBar::FindBar(QPlainTextEdit& text, QWidget* page)
    : m_text(text), m_wanted(new QLineEdit), m_outcome(makeLabel({}, "muted"))
{
    m_wanted->setObjectName("find");
    m_wanted->setAccessibleName(tr("Find in the text"));
    m_wanted->setPlaceholderText(tr("Find (Ctrl+F)"));
    m_wanted->setFixedWidth(40 * fontMetrics().averageCharWidth());
    m_outcome->setObjectName("findOutcome");
    QToolButton* previous = makeIconButton("findPrevious", "up", tr("Find the one before (Shift+F3)"));
    QToolButton* next = makeIconButton("findNext", "down", tr("Find the next (F3)"));
    QBoxLayout* row = makeRow(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_wanted, previous, next})
        row->addWidget(widget);
    row->addWidget(m_outcome, 1);

    connect(m_wanted, &QLineEdit::textEdited, this, [this] { search(Way::Here); });
    connect(next, &QToolButton::clicked, this, [this] { search(Way::Next); });
    connect(previous, &QToolButton::clicked, this, [this] { search(Way::Previous); });
    connect(&text, &QPlainTextEdit::textChanged, m_outcome, &QLabel::clear);
    connect(new QShortcut(Qt::CTRL | Qt::Key_F, page), &QShortcut::activated, this, &FindBar::begin);
    connect(new QShortcut(Qt::Key_F3, page), &QShortcut::activated, next, &QToolButton::click);
    connect(new QShortcut(Qt::SHIFT | Qt::Key_F3, page), &QShortcut::activated, previous, &QToolButton::click);
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_text.setFocus(Qt::ShortcutFocusReason);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        search(event->modifiers().testFlag(Qt::ShiftModifier) ? Way::Previous : Way::Next);
    else
        QWidget::keyPressEvent(event);
}

void FindBar::begin()
{
    if (const QString chosen = m_text.textCursor().selectedText();
        !chosen.isEmpty() && !chosen.contains(QChar::ParagraphSeparator))
        m_wanted->setText(chosen);
    m_wanted->setFocus(Qt::ShortcutFocusReason);
    m_wanted->selectAll();
}

void FindBar::search(Way way)
{
    const QString wanted = m_wanted->text();
    const QString all = m_text.document()->toRawText();
    std::vector<int> places;
    for (qsizetype at = 0; !wanted.isEmpty() && (at = all.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
         at += wanted.size())
        places.push_back(static_cast<int>(at));

    QTextCursor cursor = m_text.textCursor();
    const int from = way == Way::Next ? cursor.selectionEnd() : cursor.selectionStart();
    if (places.empty()) {
        cursor.setPosition(cursor.selectionStart());
        m_outcome->setText(wanted.isEmpty() ? QString() : tr("Not found"));
    } else {
        const std::size_t after = std::ranges::lower_bound(places, from) - places.begin();
        const std::size_t index = (after + places.size() - (way == Way::Previous ? 1 : 0)) % places.size();
        cursor.setPosition(places[index]);
        cursor.setPosition(places[index] + static_cast<int>(wanted.size()), QTextCursor::KeepAnchor);
        m_outcome->setText(tr("%1 of %2").arg(index + 1).arg(places.size()));
    }
    m_text.setTextCursor(cursor);
}

} // namespace tafla::gui::design
