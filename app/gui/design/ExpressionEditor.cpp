#include "gui/design/ExpressionEditor.h"

#include "gui/design/Controls.h"
#include "gui/design/ExpressionTree.h"
#include "gui/design/WordCompleter.h"
#include "gui/design/canvas/DirectionPicker.h"
#include "gui/design/canvas/SitePicker.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

/// A condition is a set of sites under `to`, and otherwise a test.
bool isDestination(const Slot& slot)
{
    const Field* list = slot.block == "condition" ? editor::fieldAt(slot.path.parent()) : nullptr;
    return list && list->name == "to";
}

Need needFor(const Slot& slot)
{
    switch (slot.field.type) {
    case Field::Type::Sites: return {Sort::Sites};
    case Field::Type::Number: return {Sort::Number};
    case Field::Type::Range: return {Sort::Number, Need::Span::Whole};
    case Field::Type::Test: return {Sort::Test};
    case Field::Type::Directions: return {Sort::Directions};
    default: break;
    }
    if (slot.block == "condition")
        return {isDestination(slot) ? Sort::Sites : Sort::Test};
    if (slot.block == "effect")
        return {slot.document.at(slot.path.parent() / "set") ? Sort::Number : Sort::Sites};
    return {};
}

std::string_view usualFor(const Slot& slot)
{
    if (!isDestination(slot))
        return slot.words().usual;
    return slot.document.at(slot.path.parent().parent().parent() / "sow") ? "all" : "empty";
}

class ExpressionEditor final : public ValueEditor {
public:
    explicit ExpressionEditor(const Slot& slot) : ValueEditor(slot), m_need(needFor(slot)), m_column(makeColumn())
    {
        QBoxLayout* line = makeRow(this);
        line->addLayout(m_column, 1);
        if (m_need.sort == Sort::Sites || m_need.sort == Sort::Directions) {
            m_pick = makeIconButton(controlName(":pick"), "board", Editor::tr("Click on the board instead"));
            m_pick->setCheckable(true);
            line->addWidget(m_pick, 0, Qt::AlignTop);
            connect(m_pick, &QToolButton::toggled, this, &ExpressionEditor::showPicker);
            m_pick->setChecked(slot.block == "move" && slot.field.name == "go" && value());
        }
    }

    void refresh() override
    {
        // An effect's `to` changes its sort with the action, and a move's its default.
        const std::pair context{needFor(slot()).sort, usualFor(slot())};
        if (std::exchange(m_context, context) != context && m_body) {
            m_need.sort = context.first;
            display(QString::fromStdString(value().text));
        }
        ValueEditor::refresh();
    }

    QWidget* expose(const Path& /*inner*/) override { return m_body; }

private:
    void display(const QString& text) override
    {
        const std::string_view usual = usualFor(slot());
        const bool showsUsual = text.isEmpty() && m_need.sort != Sort::Number;
        const std::optional<Syntax> tree =
            Phrasebook::read(showsUsual ? std::string(usual) : text.toStdString(), m_need);
        if (m_typing || (!tree && !text.isEmpty()))
            showLine(text, tree || text.isEmpty());
        else
            showTree(tree);
    }

    void setBody(QWidget* body)
    {
        if (m_body) {
            m_column->removeWidget(m_body);
            retire(m_body);
        }
        m_body = body;
        m_column->addWidget(body);
        body->show();
    }

    void showTree(const std::optional<Syntax>& tree)
    {
        const QString absent =
            absentText().isEmpty() && m_need.sort != Sort::Number ? Editor::tr("Choose…") : absentText();
        auto* view = new ExpressionTree(document(), {controlName(), slot().label(), m_need, absent}, tree);
        m_line = nullptr;
        setBody(view);
        connect(view, &ExpressionTree::edited, this,
                [this](const QString& text, bool typing) { typing ? store(text, true) : storeAndDisplay(text); });
        connect(view, &ExpressionTree::typingWanted, this, [this] { setTyping(true); });
    }

    void showLine(const QString& text, bool readable)
    {
        if (!m_line)
            makeLine();
        m_line->setText(QString(text).replace('\n', ' '));
        m_menus->setEnabled(readable);
    }

    void makeLine()
    {
        m_line = new QLineEdit;
        m_line->setObjectName(controlName(":typed"));
        m_line->setAccessibleName(slot().label());
        m_line->setPlaceholderText(isDestination(slot()) ? QString::fromStdString(std::string(usualFor(slot())))
                                                         : absentText());
        m_menus = makeIconButton(controlName(":menus"), "tree", Editor::tr("Choose from menus instead"));
        auto* body = new QWidget;
        QBoxLayout* row = makeRow(body);
        row->addWidget(m_line, 1);
        row->addWidget(m_menus);
        setBody(body);
        connect(m_line, &QLineEdit::textEdited, this, [this](const QString& text) {
            m_menus->setEnabled(text.isEmpty() || Phrasebook::read(text.toStdString(), m_need));
            store(text, true);
        });
        connect(m_line, &QLineEdit::editingFinished, &document(), &editor::Document::endGesture);
        connect(m_menus, &QToolButton::clicked, this, [this] { setTyping(false); });
        completeWordsIn(m_line, document());
    }

    void setTyping(bool typing)
    {
        m_typing = typing;
        display(QString::fromStdString(value().text));
        bringIntoView(m_body);
    }

    void showPicker(bool shown)
    {
        if (shown && !m_picker) {
            if (m_need.sort == Sort::Directions)
                m_picker = new DirectionPicker(document(), path());
            else
                m_picker = new SitePicker(document(), path());
            // Above the tree, whose growing would otherwise move the board under the mouse.
            m_column->insertWidget(0, m_picker, 0, Qt::AlignLeft);
        }
        if (m_picker)
            m_picker->setVisible(shown);
    }

    Need m_need;
    std::pair<Sort, std::string_view> m_context{};
    bool m_typing = false;
    QBoxLayout* m_column;

    QWidget* m_body = nullptr;
    QLineEdit* m_line = nullptr; // Null while the tree shows.
    QToolButton* m_menus = nullptr;
    QToolButton* m_pick = nullptr;
    QWidget* m_picker = nullptr;
};

} // namespace

Editor* makeExpressionEditor(const Slot& slot)
{
    return new ExpressionEditor(slot);
}

} // namespace tafla::gui::design
