#include "gui/design/Editor.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/design/BlockEditor.h"
#include "gui/design/Controls.h"
#include "gui/design/ExpressionEditor.h"
#include "gui/design/ListEditors.h"
#include "gui/design/PlainEditors.h"

#include <QComboBox>
#include <QEvent>
#include <QToolTip>

namespace tafla::gui::design {
namespace {

bool holdsExpression(const Field& field)
{
    using enum Field::Type;
    return field.type == Sites || field.type == Number || field.type == Range || field.type == Test
           || field.type == Directions || field.type == Expression;
}

/// Emptying such a value must not make its control vanish under the user's hands.
bool mustStay(const Slot& slot)
{
    const bool isItem = std::holds_alternative<std::size_t>(slot.path.steps().back());
    return (slot.field.flags & (Field::Required | Field::Main | Field::Named)) != 0
           || (isItem && slot.document.at(slot.path.parent()).items.size() > 1);
}

} // namespace

QString Slot::label() const
{
    return toQString(words().label);
}

bool Editor::reveal(const Path& inner)
{
    if (!inner.isWithin(m_path))
        return false;
    refresh();
    QWidget* part = expose(inner);
    if (part)
        bringIntoView(part);
    return part != nullptr;
}

void Editor::refreshAll()
{
    keepingFocus(this, [this] { refresh(); });
}

QString Editor::controlName(const QString& suffix) const
{
    return QString::fromStdString(m_path.text()) + suffix;
}

bool Editor::change(const QString& title, const std::function<void(editor::Patch&)>& work, bool typing)
{
    const Result<> done = m_document.edit(title, work, typing ? controlName() : QString());
    showRefusal(done ? QString() : toQString(done.error()));
    return done.has_value();
}

void Editor::showRefusal(const QString& why)
{
    for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* owner = qobject_cast<Editor*>(outer)) {
            owner->showRefusal(why);
            return;
        }
    }
    if (!why.isEmpty())
        QToolTip::showText(mapToGlobal(QPoint()), plainToolTip(why), this);
}

QComboBox* Editor::makeChooser(const QString& name, const QString& title)
{
    QComboBox* box = makeComboBox("", title);
    box->setObjectName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(16);
    box->installEventFilter(this);
    return box;
}

bool Editor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel || !qobject_cast<QComboBox*>(watched))
        return false;
    event->ignore();
    return true;
}

void ValueEditor::refresh()
{
    if (m_shown == value().text)
        return;
    m_shown = value().text;
    display(QString::fromStdString(*m_shown));
}

void ValueEditor::store(const QString& text, bool typing)
{
    const std::string typed = text.toStdString();
    Value stored;
    if (!typed.empty() || mustStay(m_slot)) {
        const bool mayBeNumber = holdsExpression(m_slot.field) || m_slot.field.type == Field::Type::Switch;
        stored = mayBeNumber ? editor::typedValue(typed) : editor::textValue(typed);
    }
    m_shown = stored.text;
    const auto set = [&](editor::Patch& patch) {
        if (stored || patch.at(path()))
            patch.set(path(), stored);
    };
    if (!change(Editor::tr("Change “%1”").arg(m_slot.label()), set, typing)) {
        m_shown.reset();
        refresh();
    }
}

void ValueEditor::storeAndDisplay(const QString& text)
{
    store(text);
    m_shown.reset();
    refreshAll();
}

QString ValueEditor::absentText() const
{
    const FieldWords words = m_slot.words();
    return words.absent.empty() ? QString::fromUtf8(words.usual) : toQString(words.absent);
}

Editor* makeFieldEditor(const Slot& slot)
{
    return slot.field.flags & Field::Named ? makeNamedEditor(slot) : makeEntryEditor(slot);
}

Editor* makeEntryEditor(const Slot& slot)
{
    return slot.field.flags & Field::Many ? makeListEditor(slot) : makeItemEditor(slot);
}

Editor* makeItemEditor(const Slot& slot)
{
    if (slot.field.type == Field::Type::Block)
        return makeNestedBlockEditor(slot);
    // An option's values are plain, since expressions are made of options.
    if (holdsExpression(slot.field) && slot.block != "option")
        return makeExpressionEditor(slot);
    return makePlainEditor(slot);
}

} // namespace tafla::gui::design
