#include "gui/design/Folds.h"

#include <QLocale>
#include <QRegularExpression>

namespace tafla::gui::design {
namespace {

constexpr qsizetype longestWord = 300;
constexpr qsizetype longestLine = 4000;
/// Enough to show what kind of picture it is.
constexpr qsizetype keptStart = 24;

const QRegularExpression& tokenPattern()
{
    static const QRegularExpression pattern("⟪#(\\d+) [^⟪⟫\\n]*⟫");
    return pattern;
}

} // namespace

QString Folds::tokenFor(QStringView hidden)
{
    qsizetype index = m_hidden.indexOf(hidden);
    if (index < 0) {
        index = m_hidden.size();
        m_hidden << hidden.toString();
    }
    return QString("⟪#%1 %2⟫").arg(index + 1).arg(QLocale().formattedDataSize(hidden.size(), 0));
}

QString Folds::foldLine(QStringView line)
{
    // Text that looks like a token hides behind one, so that it comes back as it was.
    if (line.contains(u"⟪#"))
        return tokenFor(line);
    QString folded;
    for (qsizetype start = 0, end = 0; start < line.size(); start = end) {
        while (end < line.size() && line[end] != ' ' && line[end] != '"' && line[end] != '\'')
            ++end;
        if (end - start > longestWord)
            folded +=
                line.mid(start, keptStart).toString() + tokenFor(line.mid(start + keptStart, end - start - keptStart));
        else
            folded += line.mid(start, ++end - start);
    }
    if (folded.size() <= longestLine)
        return folded;
    // An SVG picture on one line has spaces and quotation marks of its own.
    const qsizetype opening = line.indexOf(u"<svg");
    const qsizetype closing = line.lastIndexOf(u"</svg>");
    const bool whole = opening >= 0 && closing > opening;
    const qsizetype start = whole ? opening + 4 : 4 * keptStart;
    const qsizetype end = whole ? closing : line.size() - keptStart;
    return line.left(start).toString() + tokenFor(line.mid(start, end - start)) + line.mid(end).toString();
}

QString Folds::fold(const QString& text)
{
    QStringList lines;
    for (const QStringView line : QStringView(text).split('\n'))
        lines << foldLine(line);
    return lines.join('\n');
}

QString Folds::unfold(const QString& folded) const
{
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& token : tokenPattern().globalMatch(folded)) {
        text += QStringView(folded).mid(done, token.capturedStart() - done);
        text += m_hidden.value(token.captured(1).toInt() - 1, token.captured());
        done = token.capturedEnd();
    }
    return text + folded.mid(done);
}

std::pair<int, int> Folds::tokenAround(const QString& line, int position)
{
    for (const QRegularExpressionMatch& token : tokenPattern().globalMatch(line)) {
        if (token.capturedStart() < position && position < token.capturedEnd())
            return {static_cast<int>(token.capturedStart()), static_cast<int>(token.capturedEnd())};
    }
    return {position, position};
}

} // namespace tafla::gui::design
