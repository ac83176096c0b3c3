// Colours a game file's text, and a script's.
#pragma once

#include <QSyntaxHighlighter>

namespace tafla::gui::design {

class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;

private:
    /// Colours a string from `start` to its end or the line's, and gives that place.
    int highlightString(const QString& line, int start, int inside, const QString& closer);
};

class LuaHighlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace tafla::gui::design
