#include "gui/design/Highlighter.h"

#include "gui/Theme.h"

#include <QRegularExpression>

namespace tafla::gui::design {
namespace {

/// A block's state is the quotation mark of the string of several lines that it ends in, if any.
constexpr int outsideStrings = 0;

QTextCharFormat inked(const QColor& colour, bool bold = false, bool italic = false)
{
    QTextCharFormat format;
    format.setForeground(colour);
    format.setFontWeight(bold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(italic);
    return format;
}

QColor numberColour()
{
    return currentShade() == Shade::Dark ? QColor(0xf0b866) : QColor(0x9a4d00);
}

} // namespace

int Highlighter::highlightString(const QString& line, int start, int inside, const QString& closer)
{
    int end = inside;
    while (end < line.size() && !QStringView(line).mid(end).startsWith(closer))
        end += line[end] == '\\' && closer[0] == '"' ? 2 : 1;
    if (end >= line.size() && closer.size() > 1)
        setCurrentBlockState(closer[0].unicode());
    end += static_cast<int>(closer.size());
    setFormat(start, end - start, inked(colourOf(Ink::Good)));
    return end;
}

void Highlighter::highlightBlock(const QString& line)
{
    static const QRegularExpression token(R"~((?<comment>#.*)|(?<quote>"""|'''|"|'))~"
                                          R"(|(?<heading>^\s*\[\[?[\w. -]+\]\]?(?=\s*(#|$))))"
                                          R"(|(?<key>[\w.-]+(?=\s*=))|(?<number>-?\b\d[\d._]*|\btrue\b|\bfalse\b))");
    setCurrentBlockState(outsideStrings);
    int at = 0;
    if (previousBlockState() > outsideStrings)
        at = highlightString(line, 0, 0, QString(3, QChar(previousBlockState())));
    while (at < line.size()) {
        const QRegularExpressionMatch found = token.match(line, at);
        if (!found.hasMatch())
            break;
        const int start = static_cast<int>(found.capturedStart());
        at = static_cast<int>(found.capturedEnd());
        if (found.capturedLength("quote") > 0)
            at = highlightString(line, start, at, found.captured());
        else if (found.capturedLength("comment") > 0)
            setFormat(start, at - start, inked(colourOf(Ink::Muted), false, true));
        else if (found.capturedLength("number") > 0)
            setFormat(start, at - start, inked(numberColour()));
        else
            setFormat(start, at - start, inked(colourOf(Ink::Accent), found.capturedLength("heading") > 0));
    }
}

void LuaHighlighter::highlightBlock(const QString& line)
{
    static const QRegularExpression token(
        R"~((?<comment>--.*)|(?<string>"(\\.|[^"\\])*+"?|'(\\.|[^'\\])*+'?)|(?<number>\b\d[\w.]*|\b(true|false|nil)\b)|)~"
        R"(\b(and|break|do|else|elseif|end|for|function|goto|if|in|local|not|or|repeat|return|then|until|while)\b)");
    for (const QRegularExpressionMatch& found : token.globalMatch(line)) {
        setFormat(static_cast<int>(found.capturedStart()), static_cast<int>(found.capturedLength()),
                  found.capturedLength("comment") > 0  ? inked(colourOf(Ink::Muted), false, true)
                  : found.capturedLength("string") > 0 ? inked(colourOf(Ink::Good))
                  : found.capturedLength("number") > 0 ? inked(numberColour())
                                                       : inked(colourOf(Ink::Accent), true));
    }
}

} // namespace tafla::gui::design
