#include "gui/design/TextTab.h"

#include "device/QtText.h"
#include "editor/Scripting.h"
#include "gui/Parts.h"
#include "gui/design/Highlighter.h"
#include "gui/design/Watch.h"

#include <QFontDatabase>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>

namespace tafla::gui::design {
namespace {

/// A larger file, or a script, may take too long to check after every key, so it is checked when the typing pauses.
constexpr std::size_t quickFileBytes = 64 * 1024;
constexpr std::chrono::milliseconds typingPause(400);
constexpr int indentWidth = 2;

QColor inkFor(const rules::Problem& problem)
{
    return colourOf(problem.severity == rules::Problem::Severity::Error ? Ink::Bad : Ink::Accent);
}

} // namespace

TextTab::TextTab(editor::Document& gameFile, Part part)
    : m_gameFile(gameFile),
      m_part(part),
      m_gutter(new QWidget(this)),
      m_highlighter(part == Part::File ? static_cast<QSyntaxHighlighter*>(new Highlighter(document()))
                                       : new LuaHighlighter(document()))
{
    setObjectName(part == Part::File ? "text" : "script.lua");
    setAccessibleName(part == Part::File ? tr("The game file's text") : tr("The game's script"));
    if (part == Part::Script) {
        setAccessibleDescription(tr("Tab indents. To leave the script, press Escape and then Tab."));
        setLineWrapMode(NoWrap);
    }
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &TextTab::commit);
    connect(this, &QPlainTextEdit::textChanged, this, &TextTab::noteTyping);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TextTab::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    watch(this, gameFile, [this] { refresh(); }, Watched::TextAndFindings);
}

const std::string& TextTab::storedText() const
{
    return m_part == Part::File ? m_gameFile.text() : m_gameFile.at(editor::scriptPath()).text;
}

QString TextTab::shownText() const
{
    // toPlainText would also change no-break spaces.
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void TextTab::refresh()
{
    m_firstLine = m_part == Part::File ? 1 : editor::firstScriptLine(m_gameFile);
    if (m_known != storedText()) {
        m_pause.stop();
        const bool first = document()->isEmpty();
        m_known = storedText();
        // Replacing only what differs keeps the cursor and the scroll bar.
        const QString before = shownText();
        const QString after = m_folds.fold(QString::fromStdString(m_known));
        const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
        const auto sameEnd =
            std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first
            - before.rbegin();
        const QScopedValueRollback following(m_following, true);
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(start));
        cursor.setPosition(static_cast<int>(before.size() - sameEnd), QTextCursor::KeepAnchor);
        cursor.insertText(after.mid(start, after.size() - sameEnd - start));
        if (first)
            moveCursor(QTextCursor::Start);
        else if (hasFocus())
            setTextCursor(cursor);
    }
    markProblems();
}

void TextTab::noteTyping()
{
    if (m_following)
        return;
    if (m_gameFile.text().size() > quickFileBytes || m_gameFile.file()["script"])
        m_pause.start();
    else
        commit();
}

void TextTab::commit()
{
    m_pause.stop();
    std::string typed = m_folds.unfold(shownText()).toStdString();
    m_known = typed;
    const QString gesture = QString("%1:%2").arg(objectName()).arg(textCursor().blockNumber());
    if (m_part == Part::File)
        return m_gameFile.replaceText(tr("Type"), std::move(typed), gesture);
    const auto store = [&](editor::Patch& patch) { patch.set(editor::scriptPath(), editor::textValue(typed)); };
    if (const Result<> stored = m_gameFile.edit(tr("Type"), store, gesture); !stored) {
        m_known = storedText();
        QToolTip::showText(mapToGlobal(cursorRect().bottomLeft()), plainToolTip(toQString(stored.error())), this);
    }
}

/// With the indentation of the line before, and more if that opens a block.
void TextTab::breakLine()
{
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    const auto text = std::ranges::find_if(line, [](QChar sign) { return !sign.isSpace(); });
    static const QRegularExpression opensBlock(
        R"(^(?!\s*--).*(\b(then|do|else|repeat)|[{(]|\bfunction\b[\w\s.:]*\([^()]*\))\s*$)");
    const QString margin = line.left(text - line.begin()) + QString(line.contains(opensBlock) ? indentWidth : 0, ' ');
    insertPlainText('\n' + (m_part == Part::Script ? margin : QString()));
    ensureCursorVisible();
}

/// Every line that the cursor or the selection is in.
void TextTab::indent(bool deeper)
{
    QTextCursor cursor = textCursor();
    const QTextBlock first = document()->findBlock(cursor.selectionStart());
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0));
    cursor.beginEditBlock();
    for (QTextBlock block = first; block != last.next(); block = block.next()) {
        cursor.setPosition(block.position());
        if (deeper)
            cursor.insertText(QString(indentWidth, ' '));
        for (int taken = 0; !deeper && taken < indentWidth && block.text().startsWith(' '); ++taken)
            cursor.deleteChar();
    }
    cursor.endEditBlock();
}

void TextTab::markProblems()
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const editor::Finding& finding : m_gameFile.findings()) {
        const QTextBlock block = document()->findBlockByNumber(finding.problem.line - m_firstLine);
        if (!block.isValid())
            continue;
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.cursor.setPosition(block.position() + std::clamp(finding.problem.column - 1, 0, block.length() - 1));
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QColor wash = inkFor(finding.problem);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(wash);
        wash.setAlpha(36);
        mark.format.setBackground(wash);
        marks << mark;
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void TextTab::goTo(int line, int column)
{
    refresh();
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line - m_firstLine, 0, blockCount() - 1));
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column - 1, 0, block.length() - 1));
    setTextCursor(cursor);
    centerCursor();
    setFocus(Qt::OtherFocusReason);
}

void TextTab::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount() + m_firstLine, 100))) + 16;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void TextTab::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
        if (box.top() > m_gutter->height())
            break;
        const int line = block.blockNumber() + m_firstLine;
        const std::vector<editor::Finding>& findings = m_gameFile.findings();
        const auto finding =
            std::ranges::find(findings, line, [](const editor::Finding& one) { return one.problem.line; });
        const QRectF place(0, box.top(), m_gutter->width() - 4, fontMetrics().height());
        if (finding != findings.end())
            painter.fillRect(place, inkFor(finding->problem));
        painter.setPen(colourOf(finding == findings.end() ? Ink::Muted : Ink::OnAccent));
        painter.drawText(place.adjusted(0, 0, -4, 0), Qt::AlignRight, QString::number(line));
    }
}

bool TextTab::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

bool TextTab::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList said;
    for (const editor::Finding& finding : m_gameFile.findings()) {
        if (finding.problem.line == cursorForPosition(help->pos()).blockNumber() + m_firstLine)
            said << toQString(finding.problem.message);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(said.join(' ')), this);
    return true;
}

void TextTab::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange && !m_known.empty()) {
        const QScopedValueRollback following(m_following, true);
        m_highlighter->rehighlight();
        markProblems();
    }
}

void TextTab::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool TextTab::focusNextPrevChild(bool next)
{
    return (m_part == Part::File || std::exchange(m_escaped, false)) && QPlainTextEdit::focusNextPrevChild(next);
}

void TextTab::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Shift)
        m_escaped = event->key() == Qt::Key_Escape;
    if (m_part == Part::Script && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab))
        return indent(event->key() == Qt::Key_Tab && !event->modifiers().testFlag(Qt::ShiftModifier));
    if (event->matches(QKeySequence::InsertLineSeparator)
        || (m_part == Part::Script && event->matches(QKeySequence::InsertParagraphSeparator)))
        return breakLine();
    // A folded picture is deleted whole, and never typed into.
    QTextCursor cursor = textCursor();
    const int at = cursor.positionInBlock();
    const int step = event->key() == Qt::Key_Backspace ? -1 : event->key() == Qt::Key_Delete ? 1 : 0;
    const auto [start, end] = Folds::tokenAround(cursor.block().text(), at + step);
    if (start < end && !cursor.hasSelection() && (step != 0 || !event->text().isEmpty())) {
        cursor.setPosition(cursor.block().position() + (step == 0 ? end : start));
        cursor.setPosition(cursor.block().position() + end, QTextCursor::KeepAnchor);
        setTextCursor(cursor);
    }
    QPlainTextEdit::keyPressEvent(event);
}

void TextTab::focusOutEvent(QFocusEvent* event)
{
    if (m_pause.isActive())
        commit();
    QPlainTextEdit::focusOutEvent(event);
}

QMimeData* TextTab::createMimeDataFromSelection() const
{
    auto* copied = new QMimeData;
    copied->setText(m_folds.unfold(textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n')));
    return copied;
}

void TextTab::insertFromMimeData(const QMimeData* source)
{
    insertPlainText(m_folds.fold(source->text().replace("\r\n", "\n")));
}

} // namespace tafla::gui::design
