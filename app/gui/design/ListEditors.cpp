#include "gui/design/ListEditors.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/FieldRow.h"
#include "gui/design/Seating.h"
#include "gui/design/Starters.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tafla::gui::design {
namespace {

/// A graph may have a thousand cells, which would take seconds to lay out.
constexpr std::size_t itemsAtFirst = 12;

/// What lists and tables of names share: a column of items, each with an editor.
class ItemsEditor : public Editor {
public:
    explicit ItemsEditor(const Slot& slot)
        : Editor(slot.document, slot.path),
          m_slot(slot),
          m_rows(makeColumn()),
          m_rest(makeLinkButton(controlName(":rest"), {}, "down")),
          m_add(makeLinkButton(controlName(":add"), Editor::tr("Add")))
    {
        m_add->setAccessibleName(Editor::tr("Add to “%1”").arg(slot.label()));
        QBoxLayout* column = makeColumn(this, 2);
        column->addLayout(m_rows);
        column->addWidget(m_rest, 0, Qt::AlignLeft);
        column->addWidget(m_add, 0, Qt::AlignLeft);
        connect(m_rest, &QPushButton::clicked, this, [this] {
            m_most += 4 * itemsAtFirst;
            refreshAll();
        });
    }

    void refresh() override
    {
        const std::size_t count = itemCount();
        const std::size_t shown = std::min(count, m_most);
        for (; m_items.size() > shown; m_items.pop_back())
            drop(m_items.back());
        for (std::size_t i = 0; i < shown; ++i) {
            if (i == m_items.size())
                m_items.emplace_back();
            Item& item = m_items[i];
            if (!item.editor || item.editor->path() != pathOfItem(i)) {
                drop(item);
                item = makeItem(i);
                m_rows->insertWidget(static_cast<int>(i), item.frame);
            }
            item.editor->refresh();
            refreshItem(item, i);
            item.frame->show();
        }
        m_rest->setText(Editor::tr("%n more", nullptr, static_cast<int>(count - shown)));
        m_rest->setVisible(count > shown);
    }

    QWidget* expose(const Path& inner) override
    {
        for (std::size_t i = 0; i < itemCount(); ++i) {
            if (!inner.isWithin(pathOfItem(i)))
                continue;
            if (i >= m_items.size()) {
                m_most = std::max(m_most, i + 1);
                refresh();
            }
            return m_items[i].editor->expose(inner);
        }
        return this;
    }

    bool hasRowFor(const Path& inner) const override
    {
        return std::ranges::any_of(m_items, [&](const Item& item) {
            return inner.isWithin(item.editor->path()) && item.editor->hasRowFor(inner);
        });
    }

protected:
    struct Item {
        QFrame* frame = nullptr;
        Editor* editor = nullptr;
        QLabel* caption = nullptr;
    };

    const Slot& slot() const { return m_slot; }
    bool listsSeats() const { return path() == Path("seats"); }
    QPushButton* addButton() const { return m_add; }

    virtual std::size_t itemCount() const = 0;
    virtual Path pathOfItem(std::size_t index) const = 0;
    virtual Item makeItem(std::size_t index) = 0;
    virtual void refreshItem(const Item& /*item*/, std::size_t /*index*/) {}

    void add(const Starter& starter)
    {
        Path added;
        const auto work = [&](editor::Patch& patch) {
            added = addStarter(patch, path(), m_slot.field, starter, document().sketch().get());
            if (listsSeats())
                followAddedSeat(patch, std::get<std::size_t>(added.steps().back()));
        };
        if (change(m_add->accessibleName(), work))
            reveal(added);
    }

    void offerStarters()
    {
        const std::vector<Starter> starters = startersFor(m_slot.field);
        if (starters.size() == 1) {
            connect(m_add, &QPushButton::clicked, this, [this, starter = starters.front()] { add(starter); });
            return;
        }
        giveMenu(m_add, [this, starters](QMenu& menu) {
            for (const Starter& starter : starters)
                addEntry(menu, {}, toQString(starter.title), [this, starter] { add(starter); });
        });
    }

    void remove(const Path& item)
    {
        change(Editor::tr("Remove from “%1”").arg(m_slot.label()), [&](editor::Patch& patch) {
            patch.remove(item);
            if (listsSeats())
                followRemovedSeat(patch, std::get<std::size_t>(item.steps().back()));
        });
    }

private:
    void drop(const Item& item)
    {
        if (item.frame) {
            m_rows->removeWidget(item.frame);
            retire(item.frame);
        }
    }

    Slot m_slot;
    QBoxLayout* m_rows;
    QPushButton* m_rest;
    QPushButton* m_add;
    std::vector<Item> m_items;
    std::size_t m_most = itemsAtFirst;
};

class ListEditor final : public ItemsEditor {
public:
    explicit ListEditor(const Slot& slot)
        : ItemsEditor(slot),
          m_ofForms(slot.field.type == Field::Type::Block && slot.field.detail != "condition"),
          m_bySeat((slot.words().flags & FieldWords::BySeat) != 0)
    {
        // Most other lists have one value, and should look like a plain field.
        addButton()->setVisible(m_ofForms);
        offerStarters();
    }

private:
    std::size_t size() const { return value().each().size(); }
    std::size_t seatCount() const { return document().file()["seats"].each().size(); }
    std::size_t itemCount() const override { return m_ofForms ? size() : std::max<std::size_t>(size(), 1); }
    Path pathOfItem(std::size_t index) const override { return path() / index; }

    Item makeItem(std::size_t index) override
    {
        Item item{new QFrame, makeItemEditor(slot().at(pathOfItem(index))), makeLabel({}, "muted")};
        QToolButton* more = makeIconButton(controlName(QString(".%1:more").arg(index)), "more",
                                           Editor::tr("More for “%1”").arg(slot().label()));
        giveMenu(more, [this, item, index](QMenu& menu) {
            item.editor->offerFields(menu);
            menu.addSeparator();
            offerChanges(menu, index);
        });
        if (m_ofForms)
            item.frame->setProperty("role", "nested");
        QBoxLayout* row = makeRow();
        row->addWidget(item.editor, 1, Qt::AlignTop);
        row->addWidget(more, 0, Qt::AlignTop);
        QBoxLayout* column = makeColumn(item.frame, 1);
        column->addWidget(item.caption);
        column->addLayout(row);
        return item;
    }

    void refreshItem(const Item& item, std::size_t index) override
    {
        const bool named = m_bySeat && size() > 1;
        item.caption->setText(QString::fromStdString(document().at(Path("seats") / index / "name").text));
        item.caption->setVisible(named);
    }

    void offerChanges(QMenu& menu, std::size_t index)
    {
        const Path item = pathOfItem(index);
        if (m_bySeat && size() != seatCount())
            addEntry(menu, "bySeat", Editor::tr("One for each seat"), [this] { resizeList(seatCount()); });
        if (m_bySeat && size() > 1)
            addEntry(menu, "forAll", Editor::tr("The same for all seats"), [this, item] { keepOnly(item); });
        if (!m_bySeat) {
            addEntry(menu, "another", m_ofForms ? Editor::tr("Duplicate") : Editor::tr("Add another"),
                     [this, index] { duplicate(index); });
        }
        if (index > 0)
            addEntry(menu, "up", Editor::tr("Move up"), [this, index] { reorder(index, index - 1); });
        if (index + 1 < size())
            addEntry(menu, "down", Editor::tr("Move down"), [this, index] { reorder(index, index + 1); });
        if (index < size() && (size() > 1 || !(slot().field.flags & (Field::Required | Field::Main | Field::Named))))
            addEntry(menu, "remove", Editor::tr("Remove"), [this, item] { remove(item); });
    }

    Value itemOrExample(std::size_t index) const
    {
        if (index < size())
            return value().each()[index];
        const std::string_view usual = slot().words().usual;
        if (slot().field.detail == "condition")
            return editor::typedValue(slot().field.name == "to" ? "empty" : "true");
        return usual.empty() ? exampleFor(slot().field, document().file()) : editor::typedValue(usual);
    }

    void resizeList(std::size_t count)
    {
        std::vector<Value> items(value().each().begin(), value().each().end());
        items.resize(count, itemOrExample(0));
        change(Editor::tr("Change “%1”").arg(slot().label()),
               [&](editor::Patch& patch) { patch.set(path(), editor::listValue(items)); });
    }

    void keepOnly(const Path& item)
    {
        const Value kept = editor::listValue({document().at(item)});
        change(Editor::tr("Change “%1”").arg(slot().label()), [&](editor::Patch& patch) { patch.set(path(), kept); });
    }

    void duplicate(std::size_t index)
    {
        if (size() == 0) {
            resizeList(2);
            return;
        }
        const Value copy = itemOrExample(index);
        change(addButton()->accessibleName(), [&](editor::Patch& patch) {
            patch.insert(path(), index + 1, copy);
            if (listsSeats())
                followAddedSeat(patch, index + 1);
        });
    }

    void reorder(std::size_t from, std::size_t to)
    {
        change(Editor::tr("Reorder “%1”").arg(slot().label()), [&](editor::Patch& patch) {
            patch.reorder(path(), from, to);
            if (listsSeats())
                followMovedSeat(patch, from, to);
        });
    }

    bool m_ofForms;
    bool m_bySeat;
};

class NamedEditor final : public ItemsEditor {
public:
    explicit NamedEditor(const Slot& slot) : ItemsEditor(slot) { offerStarters(); }

private:
    std::size_t itemCount() const override { return value().type == Value::Type::Table ? value().items.size() : 0; }
    Path pathOfItem(std::size_t index) const override { return path() / value().items[index].key; }

    Item makeItem(std::size_t index) override
    {
        const Path entry = pathOfItem(index);
        const Item item{new QFrame, new FieldRow(document(), {}, {}, makeEntryEditor(slot().at(entry)))};
        QToolButton* drop =
            makeIconButton(QString::fromStdString(entry.text()) + ":remove", "close", Editor::tr("Remove"));
        connect(drop, &QToolButton::clicked, this, [this, entry] { remove(entry); });
        QBoxLayout* heading = makeRow();
        heading->addWidget(makeKeyEditor(document(), entry), 1);
        heading->addWidget(drop, 0, Qt::AlignTop);
        item.frame->setProperty("role", "nested");
        QBoxLayout* column = makeColumn(item.frame);
        column->addLayout(heading);
        column->addWidget(item.editor);
        return item;
    }
};

class KeyEditor final : public Editor {
public:
    KeyEditor(editor::Document& document, const Path& entry, std::function<void(const Path&)> renamed)
        : Editor(document, entry),
          m_renamed(std::move(renamed)),
          m_edit(new QLineEdit(key())),
          m_refusal(makeLabel({}, "error"))
    {
        m_edit->setObjectName(controlName(":name"));
        m_edit->setAccessibleName(Editor::tr("Name"));
        m_refusal->setObjectName(controlName(":refusal"));
        QBoxLayout* row = makeRow();
        row->addWidget(makeRowLabel(Editor::tr("Name"), Editor::tr("The rules that use it follow a change of name.")));
        row->addWidget(m_edit, 1);
        QBoxLayout* column = makeColumn(this, 3);
        column->addLayout(row);
        column->addWidget(m_refusal);
        m_refusal->hide();
        connect(m_edit, &QLineEdit::editingFinished, this, &KeyEditor::rename);
    }

    void refresh() override {}

private:
    QString key() const { return QString::fromStdString(std::get<std::string>(path().steps().back())); }

    void showRefusal(const QString& why) override
    {
        m_refusal->setText(why);
        m_refusal->setVisible(!why.isEmpty());
    }

    void rename()
    {
        // Names are single words, which nobody should have to know.
        const QString name = m_edit->text().simplified().replace(' ', '_');
        m_edit->setText(key());
        if (name == key() || name.isEmpty() || !value())
            return;
        const bool done = change(Editor::tr("Rename “%1”").arg(key()),
                                 [&](editor::Patch& patch) { patch.rename(path(), name.toStdString()); });
        if (done && m_renamed)
            m_renamed(path().parent() / name.toStdString());
    }

    std::function<void(const Path&)> m_renamed;
    QLineEdit* m_edit;
    QLabel* m_refusal;
};

} // namespace

Editor* makeListEditor(const Slot& slot)
{
    return new ListEditor(slot);
}

Editor* makeNamedEditor(const Slot& slot)
{
    return new NamedEditor(slot);
}

Editor* makeKeyEditor(editor::Document& document, const Path& entry, std::function<void(const Path&)> renamed)
{
    return new KeyEditor(document, entry, std::move(renamed));
}

} // namespace tafla::gui::design
