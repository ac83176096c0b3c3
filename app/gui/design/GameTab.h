// Where a game gets its name, its seats and teams, and its options.
#pragma once

#include "editor/Document.h"

#include <QWidget>

class QBoxLayout;

namespace tafla::gui::design {

class BlockForm;
class Editor;

class GameTab final : public QWidget {
    Q_OBJECT

public:
    explicit GameTab(editor::Document& document);

    /// Shows the field at a path. False if it is not one of this tab's.
    bool reveal(const editor::Path& path);

private:
    void addList(QBoxLayout* into, std::string_view fieldName, const QString& whileEmpty);

    editor::Document& m_document;
    BlockForm* m_about;
    std::vector<Editor*> m_lists;
};

} // namespace tafla::gui::design
