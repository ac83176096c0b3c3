#include "gui/design/BlockEditor.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/FieldRow.h"
#include "gui/design/Starters.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

bool goesWith(const Field& field, std::string_view main)
{
    if (field.flags & Field::Main)
        return field.name == main;
    return field.onlyWith.empty() || std::ranges::count(base::split(field.onlyWith, "|"), main) > 0;
}

class BlockEditor final : public Editor {
public:
    struct Manner {
        bool moreButton = true; ///< A list's item has the list's menu instead.
        bool firstLabel = true; ///< A condition's rule goes by the label of the row that it is in.
    };

    BlockEditor(editor::Document& document, const Path& path, std::string_view block, const FieldChoice& choice,
                Manner manner)
        : Editor(document, path), m_block(blockNamed(block)), m_manner(manner), m_column(makeColumn(this))
    {
        for (const std::string& name : choice.only) {
            if (const Field* field = fieldNamed(block, name))
                m_lines.push_back({field, true});
        }
        for (const Field& field : m_block.fields) {
            if (choice.only.empty() && std::ranges::count(choice.except, field.name) == 0)
                m_lines.push_back({&field, (wordsFor(block, field).flags & FieldWords::Common) != 0});
        }
        // What a piece does on its way reads best before where it ends.
        if (const auto to = lineNamed("to"), legs = lineNamed("legs"); block == "move" && to < legs)
            std::rotate(to, to + 1, legs == m_lines.end() ? to + 1 : legs + 1);
        if (std::ranges::any_of(m_lines, [](const Line& line) { return line.field->flags & Field::Main; }))
            addActionRow();
        m_rows = makeColumn();
        m_column->addLayout(m_rows);
        if (manner.moreButton) {
            m_more = makeLinkButton(controlName(":more"), Editor::tr("More settings"), "more");
            m_column->addWidget(m_more, 0, Qt::AlignLeft);
            giveMenu(m_more, [this](QMenu& menu) { offerFields(menu); });
        }
    }

    void refresh() override
    {
        const std::string_view main = mainField();
        if (m_action)
            m_action->setCurrentIndex(m_action->findData(QString::fromUtf8(main)));
        int place = 0;
        bool anyLeft = false;
        for (Line& line : m_lines) {
            const bool present = static_cast<bool>(value()[line.field->name]);
            const bool fits = goesWith(*line.field, main);
            const bool needed = (line.field->flags & (Field::Required | Field::Main)) != 0;
            // A row stays when its value is emptied, since the user may be about to type another.
            line.asked |= present && line.field->type != Field::Type::Block;
            if (present || (fits && (needed || line.asked || (line.common && !isRedundant(*line.field))))) {
                showLine(line, place++, present && !(needed && fits));
                continue;
            }
            if (line.row) {
                m_rows->removeWidget(line.row);
                retire(std::exchange(line.row, nullptr));
            }
            anyLeft |= fits;
        }
        if (m_more)
            m_more->setVisible(anyLeft);
    }

    QWidget* expose(const Path& inner) override
    {
        if (inner == path())
            return this;
        const auto line = std::ranges::find_if(m_lines, [&](const Line& one) { return holds(one, inner); });
        if (line == m_lines.end())
            return nullptr;
        line->asked = true;
        refresh();
        return line->row ? line->row->expose(inner) : nullptr;
    }

    bool hasRowFor(const Path& inner) const override
    {
        return std::ranges::any_of(m_lines, [&](const Line& line) { return line.row && holds(line, inner); });
    }

    void offerFields(QMenu& menu) override
    {
        for (const Line& line : m_lines) {
            if (line.row || !goesWith(*line.field, mainField()))
                continue;
            const Slot slot = slotOf(*line.field);
            addEntry(
                menu, QString::fromUtf8(line.field->name), slot.label(), [this, slot] { askFor(slot); },
                toQString(line.field->help));
        }
    }

private:
    struct Line {
        const Field* field;
        bool common = false;
        bool asked = false;
        FieldRow* row = nullptr;
        QToolButton* clear = nullptr;
    };

    std::vector<Line>::iterator lineNamed(std::string_view name)
    {
        return std::ranges::find(m_lines, name, [](const Line& line) { return line.field->name; });
    }

    bool holds(const Line& line, const Path& inner) const { return inner.isWithin(path() / line.field->name); }
    Slot slotOf(const Field& field) const { return {document(), path() / field.name, m_block.name, field}; }

    std::string_view mainField() const
    {
        for (const Field& field : m_block.fields) {
            if ((field.flags & Field::Main) && value()[field.name])
                return field.name;
        }
        return {};
    }

    /// A jump or a bent route says this itself.
    bool isRedundant(const Field& field) const
    {
        return (field.name == "distance" && (value()["hop"] || value()["legs"] || !value()["go"]))
               || (field.name == "go" && value()["legs"]);
    }

    void addActionRow()
    {
        m_action = makeChooser(controlName(":action"), Editor::tr("Action"));
        m_action->setMaximumWidth(260);
        for (const Field& field : m_block.fields) {
            if (field.flags & Field::Main)
                m_action->addItem(actionLabel(m_block.name, field), QString::fromUtf8(field.name));
        }
        QBoxLayout* row = makeRow();
        row->addWidget(makeRowLabel(Editor::tr("Action")));
        row->addWidget(m_action, 1);
        row->addStretch();
        m_column->addLayout(row);
        connect(m_action, &QComboBox::activated, this,
                [this] { changeAction(*fieldNamed(m_block.name, m_action->currentData().toString().toStdString())); });
    }

    void changeAction(const Field& main)
    {
        if (main.name == mainField())
            return;
        change(Editor::tr("Change the action"), [&](editor::Patch& patch) {
            patch.set(path() / main.name, exampleFor(main, patch.file()));
            for (const Field& field : m_block.fields) {
                if (!goesWith(field, main.name) && patch.at(path() / field.name))
                    patch.remove(path() / field.name);
            }
        });
    }

    void showLine(Line& line, int place, bool mayClear)
    {
        const bool isNew = !line.row;
        if (isNew)
            makeLine(line, place);
        line.row->refresh();
        // A list's last item takes the list with it.
        line.clear->setVisible(mayClear && !(line.field->flags & (Field::Many | Field::Named)));
        if (isNew)
            line.row->show();
    }

    void makeLine(Line& line, int place)
    {
        const Slot slot = slotOf(*line.field);
        const bool labelled = m_manner.firstLabel || line.field != &m_block.fields.front();
        line.row = new FieldRow(document(), labelled ? slot.label() : QString(), toQString(line.field->help),
                                makeFieldEditor(slot));
        line.clear = makeIconButton(QString::fromStdString(slot.path.text()) + ":clear", "close",
                                    Editor::tr("Clear “%1”").arg(slot.label()));
        // A field must not shrink under the first key that is typed into it.
        QSizePolicy policy = line.clear->sizePolicy();
        policy.setRetainSizeWhenHidden(!(line.field->flags & (Field::Many | Field::Named | Field::Required)));
        line.clear->setSizePolicy(policy);
        line.row->addButton(line.clear);
        m_rows->insertWidget(place, line.row);
        connect(line.clear, &QToolButton::clicked, this, [this, slot, &line] {
            line.asked = false;
            change(Editor::tr("Clear “%1”").arg(slot.label()), [&](editor::Patch& patch) { patch.remove(slot.path); });
        });
    }

    /// A block is put in the file at once, since even an empty one means something.
    void askFor(const Slot& slot)
    {
        if (slot.field.type == Field::Type::Block && !(slot.field.flags & (Field::Many | Field::Named))) {
            change(Editor::tr("Add “%1”").arg(slot.label()),
                   [&](editor::Patch& patch) { patch.set(slot.path, exampleFor(slot.field, patch.file())); });
        }
        reveal(slot.path);
    }

    const rules::Block& m_block;
    Manner m_manner;
    std::vector<Line> m_lines;
    QBoxLayout* m_column;
    QBoxLayout* m_rows = nullptr;
    QComboBox* m_action = nullptr;
    QPushButton* m_more = nullptr;
};

/// A block that may be left out, such as the dice: a button until it is there, and then its form in a frame.
class OptionalBlockEditor final : public Editor {
public:
    explicit OptionalBlockEditor(const Slot& slot)
        : Editor(slot.document, slot.path),
          m_add(makeLinkButton(controlName(":add"), Editor::tr("Add"))),
          m_frame(new QFrame),
          m_form(makeBlockEditor(slot.document, slot.path, slot.field.detail))
    {
        m_add->setAccessibleName(Editor::tr("Add “%1”").arg(slot.label()));
        m_frame->setProperty("role", "nested");
        makeColumn(m_frame)->addWidget(m_form);
        QBoxLayout* column = makeColumn(this);
        column->addWidget(m_add, 0, Qt::AlignLeft);
        column->addWidget(m_frame);
        connect(m_add, &QPushButton::clicked, this, [this, slot] {
            change(m_add->accessibleName(),
                   [&](editor::Patch& patch) { patch.set(slot.path, exampleFor(slot.field, patch.file())); });
        });
    }

    void refresh() override
    {
        m_add->setVisible(!value());
        m_frame->setVisible(static_cast<bool>(value()));
        if (value())
            m_form->refresh();
    }

    QWidget* expose(const Path& inner) override { return value() ? m_form->expose(inner) : this; }
    bool hasRowFor(const Path& inner) const override { return value() && m_form->hasRowFor(inner); }

private:
    QPushButton* m_add;
    QFrame* m_frame;
    Editor* m_form;
};

} // namespace

Editor* makeBlockEditor(editor::Document& document, const Path& path, std::string_view block, const FieldChoice& fields)
{
    return new BlockEditor(document, path, block, fields, {});
}

Editor* makeNestedBlockEditor(const Slot& slot)
{
    if (!(slot.field.flags & (Field::Many | Field::Named)))
        return new OptionalBlockEditor(slot);
    return new BlockEditor(
        slot.document, slot.path, slot.field.detail, {},
        {.moreButton = !(slot.field.flags & Field::Many), .firstLabel = slot.field.detail != "condition"});
}

} // namespace tafla::gui::design
