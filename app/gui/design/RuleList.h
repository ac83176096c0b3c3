// All of a game's rules, each in a sentence or two, under their headings.
#pragma once

#include "editor/Document.h"

#include <QListWidget>

namespace tafla::gui::design {

/// The fields of a game file that are rules, in the order that suits a designer.
const std::vector<const rules::Field*>& ruleFields();
/// Whether the file has a script, which takes the place of this field.
bool isLeftToScript(const rules::Value& file, const rules::Field& field);

/// The rule that a path lies in: an item of a list, an entry of a table of names, or a whole block. Empty if none.
editor::Path ruleAround(const editor::Path& path);

/// A rule read back. The first sentence is its gist.
QStringList sentencesOf(const rules::Value& file, const editor::Path& rule);

class RuleList final : public QListWidget {
    Q_OBJECT

public:
    explicit RuleList(const editor::Document& document);

    /// Keeps the current rule, or else takes its neighbour.
    void refresh();
    /// Empty if there is no rule.
    editor::Path current() const;
    /// False if it is not listed.
    bool select(const editor::Path& rule);

signals:
    /// By the user.
    void chosen();

private:
    void setRow(int row, const editor::Path& rule, const QString& text, const QIcon& icon);
    QIcon iconFor(const editor::Path& rule) const;

    const editor::Document& m_document;
    std::vector<editor::Path> m_rules; // By row; empty for a heading.
    bool m_adjusting = false;
};

} // namespace tafla::gui::design
