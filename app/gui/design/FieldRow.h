// One line of a form: a label, an editor, and the problems of its value.
#pragma once

#include "gui/design/Editor.h"

class QBoxLayout;
class QLabel;

namespace tafla::gui::design {

class FieldRow final : public Editor {
public:
    /// With an empty label, the editor has the whole width. `help` is the label's tool tip.
    FieldRow(editor::Document& document, const QString& label, const QString& help, Editor* inner);

    /// At the far end of the line.
    void addButton(QWidget* button);

    void refresh() override;
    QWidget* expose(const Path& inner) override { return m_inner->expose(inner); }
    bool hasRowFor(const Path& /*inner*/) const override { return true; }
    void offerFields(QMenu& menu) override { m_inner->offerFields(menu); }

private:
    void showRefusal(const QString& why) override;
    void showProblems();

    Editor* m_inner;
    QBoxLayout* m_line;
    QLabel* m_problems;
    QString m_refusal;
};

/// As wide as every other, so that fields line up.
QLabel* makeRowLabel(const QString& text, const QString& help = {});

} // namespace tafla::gui::design
