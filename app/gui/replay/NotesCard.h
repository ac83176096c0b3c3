// The person's marks and comment for the move that is shown.
#pragma once

#include "gui/replay/Document.h"

#include <QPointer>
#include <QWidget>

class QPlainTextEdit;
class QToolButton;

namespace tafla::gui::replay {

/// In the order of their buttons, and of the keys 1 to 6.
constexpr std::array<int, 6> judgingMarks{record::Mark::brilliant, record::Mark::good,    record::Mark::interesting,
                                          record::Mark::dubious,   record::Mark::mistake, record::Mark::blunder};

class NotesCard final : public QWidget {
    Q_OBJECT

public:
    NotesCard();

    void setDocument(Document* document);
    void beginComment();

signals:
    /// Escape was pressed in the comment.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* makePositionButton();
    void refresh();

    QPointer<Document> m_document;
    std::vector<QToolButton*> m_marks;
    QPlainTextEdit* m_comment;
    bool m_typing = false;
};

} // namespace tafla::gui::replay
