#include "gui/replay/MoveList.h"

#include "gui/Theme.h"
#include "markup/Moment.h"

#include <QContextMenuEvent>
#include <QScrollBar>
#include <QTextBlock>

#include <ranges>

namespace tafla::gui::replay {

using record::MoveTree;

namespace {

/// Of a larger tree only the neighbourhood of the present move is written, since laying it out would take seconds.
constexpr int mostNodesWritten = 3000;
constexpr int neighbourhood = 300;
constexpr int deepestIndent = 6;
constexpr qsizetype longestCommentWritten = 2000;

/// A mark's colour as text on the page, in either shade.
QColor inkOfMark(int nag)
{
    const QColor colour = markup::colourOfMark(nag);
    return currentShade() == Shade::Dark ? QColor::fromHslF(colour.hslHueF(), 0.75F, 0.68F) : colour;
}

} // namespace

/// Each variation is a paragraph, indented under the move that it replaces.
class MoveList::Writer {
public:
    Writer(const Document& document, QTextDocument* text)
        : m_document(document), m_tree(document.tree()), m_cursor(text)
    {
    }

    std::vector<Span> write()
    {
        m_cursor.beginEditBlock();
        writeComments(m_tree.notes(MoveTree::root).before);
        writeComments(m_tree.notes(MoveTree::root).after);
        if (m_tree.size() > mostNodesWritten)
            writeNeighbourhood();
        else
            writeTree();
        m_cursor.endEditBlock();
        return std::move(m_spans);
    }

private:
    /// A node that is still to be written, with the line that follows it.
    struct Pending {
        NodeId node = 0;
        int level = 0;
        bool opensParagraph = false;
        bool withRivals = false; ///< Its siblings come between it and its line.
    };

    void pushNext(std::vector<Pending>& pending, NodeId node, int level, bool opensParagraph) const
    {
        const std::vector<NodeId>& children = m_tree[node].children;
        if (node == m_document.record().current) {
            // What follows the end of the game was taken back, or tried afterwards.
            for (const NodeId child : std::views::reverse(children))
                pending.push_back({child, level + 1, true});
        } else if (!children.empty()) {
            pending.push_back({children.front(), level, opensParagraph, true});
        }
    }

    void writeTree()
    {
        std::vector<Pending> pending;
        pushNext(pending, MoveTree::root, 0, true);
        while (!pending.empty()) {
            const Pending next = pending.back();
            pending.pop_back();
            if (next.opensParagraph)
                openParagraph(next.level);
            // It tells a new variation from one that goes on after its own variations.
            if (!next.withRivals)
                m_cursor.insertText(QString("▸") + QChar::Nbsp, plain());
            writeNode(next.node, next.level);
            const std::vector<NodeId>& siblings = m_tree[m_tree[next.node].parent].children;
            const bool branches = next.withRivals && siblings.size() > 1;
            pushNext(pending, next.node, next.level, branches);
            for (std::size_t place = branches ? siblings.size() - 1 : 0; place > 0; --place)
                pending.push_back({siblings[place], next.level + 1, true});
        }
    }

    /// The present line alone, with the first move of each variation.
    void writeNeighbourhood()
    {
        const std::vector<NodeId> line = m_document.line();
        const int here = m_tree[m_document.node()].depth;
        const int first = std::max(here - neighbourhood, 1);
        const int last = std::min(here + neighbourhood, static_cast<int>(line.size()) - 1);
        openParagraph(0);
        m_cursor.insertText(first > 1 ? "… " : "", plain());
        for (int depth = first; depth <= last; ++depth) {
            writeNode(line[depth], 0);
            const std::vector<NodeId>& siblings = m_tree[line[depth - 1]].children;
            if (siblings.size() == 1)
                continue;
            openParagraph(1);
            for (const NodeId sibling : siblings) {
                m_needsNumber = true;
                if (sibling != line[depth] && std::ssize(m_spans) < mostNodesWritten)
                    writeNode(sibling, 1);
            }
            openParagraph(0);
        }
        m_cursor.insertText(last + 1 < std::ssize(line) ? "…" : "", plain());
    }

    static QTextCharFormat plain()
    {
        QTextCharFormat format;
        format.setForeground(colourOf(Ink::Muted));
        return format;
    }

    void openParagraph(int level)
    {
        QTextBlockFormat format;
        format.setLeftMargin(14 * std::min(level, deepestIndent));
        format.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
        if (m_cursor.atBlockStart())
            m_cursor.setBlockFormat(format);
        else
            m_cursor.insertBlock(format);
        m_needsNumber = true;
    }

    void writeComments(const std::vector<record::Comment>& comments)
    {
        for (const record::Comment& comment : comments) {
            QTextCharFormat format = plain();
            if (comment.author == record::Author::Person)
                format.setForeground(colourOf(Ink::Accent));
            QString text = QString::fromStdString(comment.text).simplified();
            if (text.size() > longestCommentWritten)
                text = text.left(longestCommentWritten) + "…";
            m_cursor.insertText(text + "  ", format);
            m_needsNumber = true;
        }
    }

    void writeNode(NodeId node, int level)
    {
        const record::Notes& notes = m_tree.notes(node);
        const record::Spelling& spelt = m_document.spelling(node);
        writeComments(notes.before);
        if (spelt.seat.exists() && (spelt.opensRound || m_needsNumber))
            m_cursor.insertText(QString::number(spelt.number) + (spelt.opensRound ? "." : "…") + QChar::Nbsp, plain());
        // Where turns do not simply alternate, the numbers do not say whose move it is.
        if (const rules::Game& game = *m_document.game();
            spelt.seat.exists() && (game.seatCount() > 2 || game.traits().chance)) {
            QTextCharFormat dot;
            dot.setForeground(render::toQt(game.appearance().seats[spelt.seat.index()].colour));
            dot.setTextOutline(QPen(colourOf(Ink::Muted), 0.6));
            m_cursor.insertText("●\u2060", dot);
        }
        m_needsNumber = m_needsNumber && !spelt.seat.exists();

        QString text = QString::fromStdString(spelt.text);
        if (!spelt.seat.exists() && text.contains(':'))
            text = '(' + text.section(':', 1) + ')';
        if (text.isEmpty())
            text = m_tree.setup(node) ? tr("(set-up)") : tr("(note)");
        const int mark = notes.judgement();
        if (mark != 0)
            text += QString::fromStdString(record::signOf(mark));
        for (const record::Mark& other : notes.marks) {
            if (!other.judgesTheMove())
                text += QChar::Nbsp + QString::fromStdString(record::signOf(other.nag));
        }
        QTextCharFormat format = plain();
        if (spelt.seat.exists()) {
            format.setForeground(mark != 0 ? inkOfMark(mark) : colourOf(Ink::Text));
            format.setFontWeight(level == 0 ? QFont::DemiBold : QFont::Normal);
        }
        const int begin = m_cursor.position();
        // The joiner keeps a line from breaking inside 11-15.
        m_cursor.insertText(text.replace("-", "-\u2060"), format);
        m_spans.push_back({node, begin, m_cursor.position()});
        m_cursor.insertText("  ", plain());
        writeComments(notes.after);
    }

    const Document& m_document;
    const MoveTree& m_tree;
    QTextCursor m_cursor;
    std::vector<Span> m_spans;
    bool m_needsNumber = true;
};

MoveList::MoveList()
{
    setObjectName("moveTree");
    setAccessibleName(tr("Moves"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    setPlaceholderText(tr("Move on the board to add the first move."));
    setMinimumHeight(60);
    viewport()->setMouseTracking(true);
}

void MoveList::setDocument(Document* document)
{
    m_document = document;
    if (document) {
        connect(document, &Document::edited, this, &MoveList::rewrite);
        connect(document, &Document::moved, this, &MoveList::showNode);
    }
    rewrite();
    showNode();
}

void MoveList::rewrite()
{
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_spans = m_document ? Writer(*m_document, document()).write() : std::vector<Span>();
    verticalScrollBar()->setValue(scrolled);
}

void MoveList::showNode()
{
    if (m_document && m_document->tree().size() > mostNodesWritten)
        rewrite();
    const auto span = std::ranges::find(m_spans, m_document ? m_document->node() : MoveTree::root, &Span::node);
    QTextCursor cursor(document());
    if (span != m_spans.end())
        cursor.setPosition(span->begin);
    setTextCursor(cursor);
    const QRect shown = cursorRect();
    if (shown.top() < shown.height() || shown.bottom() + 2 * shown.height() > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + shown.center().y() - viewport()->height() / 2);
    if (span != m_spans.end())
        cursor.setPosition(span->end, QTextCursor::KeepAnchor);
    QTextCharFormat lit;
    lit.setBackground(colourOf(Ink::Accent));
    lit.setForeground(colourOf(Ink::OnAccent));
    setExtraSelections({{cursor, lit}});
}

QPoint MoveList::placeOf(NodeId node) const
{
    const auto span = std::ranges::find(m_spans, node, &Span::node);
    if (span == m_spans.end())
        return {};
    QTextCursor cursor(document());
    cursor.setPosition(span->begin + 1);
    return cursorRect(cursor).center();
}

const MoveList::Span* MoveList::spanAt(QPoint point) const
{
    const int position = cursorForPosition(point).position();
    const auto span = std::ranges::lower_bound(m_spans, position, {}, &Span::end);
    return span != m_spans.end() && span->begin <= position ? &*span : nullptr;
}

void MoveList::mousePressEvent(QMouseEvent* event)
{
    if (const Span* span = spanAt(event->pos()))
        m_document->goTo(span->node);
}

void MoveList::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(spanAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MoveList::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_document)
        emit menuWanted(event->globalPos());
}

void MoveList::keyPressEvent(QKeyEvent* event)
{
    event->ignore();
}

void MoveList::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_document) {
        rewrite();
        showNode();
    }
}

} // namespace tafla::gui::replay
