// Sets text and figures as strips, one below another, in the width of a column.
#pragma once

#include "publish/Columns.h"
#include "publish/Illustrator.h"
#include "publish/RuleBook.h"
#include "publish/Type.h"

namespace tafla::publish {

/// What a line is not broken within, unless it is too long for any line.
struct Word {
    QString text;
    Type type;
    bool standsApart = false; ///< A wider space goes before it.
};

/// `above` is the space above, in millimetres. No line of a paragraph is left alone in a column.
class Galley {
public:
    Galley(const rules::GamePtr& game, Paper paper, double figureScale = 1);

    const std::vector<Strip>& strips() const { return m_strips; }
    double width() const { return m_width; }
    QColor accent() const { return m_accent; }

    void add(Strip strip) { m_strips.push_back(std::move(strip)); }
    /// No column ends between the last strip and the next.
    void keepWithNext() { m_strips.back().keepsWithNext = true; }
    void addTitle(const QString& title);
    void addPassage(const Passage& passage);
    void addText(const QString& text, const Type& type, double above, bool keepsWithNext,
                 Qt::Alignment alignment = Qt::AlignLeft);
    /// A paragraph in mixed types.
    void addWords(std::span<const Word> words, double indent, double above, bool keepsWithNext);
    void addFigure(const Figure& figure);

private:
    void addItems(const std::vector<Item>& items);

    Illustrator m_illustrator;
    QColor m_accent;
    double m_width;
    double m_figureScale;
    std::vector<Strip> m_strips;
};

} // namespace tafla::publish
