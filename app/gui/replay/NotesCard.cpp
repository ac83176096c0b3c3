#include "gui/replay/NotesCard.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "study/Verdict.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace tafla::gui::replay {
namespace {

QToolButton* makeSignButton(const QString& name, int nag, const QString& title)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setProperty("role", "sign");
    button->setText(QString::fromStdString(record::signOf(nag)));
    button->setAccessibleName(title);
    button->setToolTip(title);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

NotesCard::NotesCard() : m_comment(new QPlainTextEdit)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const int nag : judgingMarks) {
        const QString title = toQString(study::titleOfMark(nag));
        QToolButton* button = makeSignButton("mark" + QString::number(nag), nag, title);
        m_marks.push_back(button);
        button->setCheckable(true);
        button->setToolTip(tr("%1 (key %2)").arg(title, QString::number(m_marks.size())));
        connect(button, &QToolButton::clicked, this, [this, nag] { m_document->toggleMark(nag); });
        row->addWidget(button);
    }
    row->addWidget(makePositionButton());

    m_comment->setObjectName("comment");
    m_comment->setAccessibleName(tr("Your comment"));
    m_comment->setTabChangesFocus(true);
    m_comment->setUndoRedoEnabled(false); // The document has the history.
    m_comment->setFixedHeight(3 * fontMetrics().lineSpacing() + 18);
    m_comment->installEventFilter(this);
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        const QScopedValueRollback typing(m_typing, true);
        m_document->setComment(m_comment->toPlainText());
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_comment);
}

QToolButton* NotesCard::makePositionButton()
{
    constexpr int clearlyBetter = 16;
    QToolButton* button = makeSignButton("positionMark", clearlyBetter, tr("Rate the position"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        const rules::Game& game = *m_document->game();
        const QString first = seatName(game, board::Seat(0));
        const QString second = seatName(game, board::Seat(game.seatCount() - 1));
        std::vector<std::pair<int, QString>> offers{
            {10, tr("Equal")}, {13, tr("Unclear")}, {7, tr("The only move")}, {146, tr("A new move")}};
        if (game.seatCount() == 2)
            offers.insert(offers.begin() + 2, {{14, tr("%1 is slightly better").arg(first)},
                                               {16, tr("%1 is better").arg(first)},
                                               {18, tr("%1 is winning").arg(first)},
                                               {15, tr("%1 is slightly better").arg(second)},
                                               {17, tr("%1 is better").arg(second)},
                                               {19, tr("%1 is winning").arg(second)}});
        menu->clear();
        for (const auto& [nag, title] : offers) {
            QAction* action =
                menu->addAction(withoutShortcuts(title) + '\t' + QString::fromStdString(record::signOf(nag)), this,
                                [this, chosen = nag] { m_document->toggleMark(chosen); });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(m_document->notes().marks, nag, &record::Mark::nag) > 0);
        }
    });
    return button;
}

void NotesCard::setDocument(Document* document)
{
    m_document = document;
    if (!document)
        return;
    connect(document, &Document::moved, this, &NotesCard::refresh);
    refresh();
}

void NotesCard::refresh()
{
    const QString move = m_document->moveName(m_document->node());
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        m_marks[index]->setEnabled(!move.isEmpty());
        m_marks[index]->setChecked(std::ranges::count(m_document->notes().marks, record::Mark{judgingMarks[index]})
                                   > 0);
    }
    m_comment->setPlaceholderText(move.isEmpty() ? tr("Comment on this position") : tr("Comment on %1").arg(move));
    m_comment->viewport()->update(); // Qt does not, for a new placeholder.
    if (m_typing || m_comment->toPlainText() == m_document->comment())
        return;
    const QSignalBlocker quiet(m_comment);
    m_comment->setPlainText(m_document->comment());
    m_comment->moveCursor(QTextCursor::End);
}

void NotesCard::beginComment()
{
    m_comment->setFocus();
}

bool NotesCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride)
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    if (key->key() == Qt::Key_Escape)
        emit left();
    return key->key() == Qt::Key_Escape;
}

} // namespace tafla::gui::replay
