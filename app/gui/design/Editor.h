// What every part of a form is: a widget that shows the value at one path, and changes it through the document.
#pragma once

#include "editor/Document.h"
#include "gui/design/FieldWords.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace tafla::gui::design {

using editor::Path;
using rules::Field;
using rules::Value;

/// A place for a value, with the field that describes it.
struct Slot {
    editor::Document& document;
    Path path;
    std::string_view block; ///< The block that has the field.
    const Field& field;

    Slot at(Path other) const { return {document, std::move(other), block, field}; }
    FieldWords words() const { return wordsFor(block, field); }
    QString label() const;
};

/// Editors form a tree like the file's. Only its root watches the document; each refreshes those within it, and keeps
/// every widget that still has a value to show, so that the keyboard and the scroll bar stay where they are.
class Editor : public QWidget {
    Q_OBJECT

public:
    Editor(editor::Document& document, Path path) : m_document(document), m_path(std::move(path)) {}

    const Path& path() const { return m_path; }

    virtual void refresh() = 0;
    /// Shows the part that edits a path within this one. Null if none does.
    virtual QWidget* expose(const Path& /*inner*/) { return this; }
    /// Whether a row within this editor shows the problems of that path.
    virtual bool hasRowFor(const Path& /*inner*/) const { return false; }
    /// Lists the fields that are not showing.
    virtual void offerFields(QMenu& /*menu*/) {}

    /// As BlockForm::reveal.
    bool reveal(const Path& inner);
    /// For the root: refreshes the tree, and keeps the keyboard in it.
    void refreshAll();

protected:
    editor::Document& document() const { return m_document; }
    const Value& value() const { return m_document.at(m_path); }
    /// The object name of a control.
    QString controlName(const QString& suffix = {}) const;

    /// False if the document refused. Changes made by `typing` in one control are one step of the history.
    bool change(const QString& title, const std::function<void(editor::Patch&)>& work, bool typing = false);
    /// Passes it outwards, to the nearest row.
    virtual void showRefusal(const QString& why);

    /// A combo box that the wheel scrolls past.
    QComboBox* makeChooser(const QString& name, const QString& title);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    editor::Document& m_document;
    Path m_path;
};

/// An editor of one plain value.
class ValueEditor : public Editor {
public:
    explicit ValueEditor(Slot slot) : Editor(slot.document, slot.path), m_slot(std::move(slot)) {}

    void refresh() override;

protected:
    const Slot& slot() const { return m_slot; }
    /// Called only if the value differs from the one last shown or stored. A missing value is empty.
    virtual void display(const QString& text) = 0;
    /// Empty text removes the value, if the file can do without it.
    void store(const QString& text, bool typing = false);
    /// For a `store` whose result the controls do not show yet.
    void storeAndDisplay(const QString& text);
    /// What holds without a value, in words.
    QString absentText() const;

private:
    Slot m_slot;
    std::optional<std::string> m_shown;
};

/// For the whole of a field.
Editor* makeFieldEditor(const Slot& slot);
/// For what stands under one name of a table of names.
Editor* makeEntryEditor(const Slot& slot);
/// For one value or block.
Editor* makeItemEditor(const Slot& slot);

} // namespace tafla::gui::design
