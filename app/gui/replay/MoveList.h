// The moves as a book prints them, with variations, marks and comments. A click goes to a move.
#pragma once

#include "gui/replay/Document.h"

#include <QPointer>
#include <QTextEdit>

namespace tafla::gui::replay {

class MoveList final : public QTextEdit {
    Q_OBJECT

public:
    MoveList();

    /// Null for none.
    void setDocument(Document* document);
    /// Where a move is shown, in the viewport. Null if it is not.
    QPoint placeOf(NodeId node) const;

signals:
    /// After going to the move that was clicked.
    void menuWanted(QPoint global);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Writer;

    /// Positions in the text.
    struct Span {
        NodeId node = 0;
        int begin = 0;
        int end = 0;
    };

    void rewrite();
    void showNode();
    const Span* spanAt(QPoint point) const;

    QPointer<Document> m_document;
    std::vector<Span> m_spans;
};

} // namespace tafla::gui::replay
