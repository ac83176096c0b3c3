// What can be done to the open game, as actions with their keys and menus.
#pragma once

#include "gui/replay/Desk.h"

#include <QAction>

class QMenu;

namespace tafla::gui::replay {

class Commands final : public QObject {
    Q_OBJECT

public:
    /// The keys work while the page shows.
    Commands(QWidget* page, Desk& desk, Host& host);

    QMenu* gameMenu() const { return m_gameMenu; }
    QMenu* moveMenu() const { return m_moveMenu; }

    QAction* save = nullptr;
    QAction* paste = nullptr; ///< Whoever opens records carries it out.
    QAction* playOn = nullptr;
    QAction* promote = nullptr;
    QAction* remove = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;

signals:
    void remarked(const tafla::base::Message& remark);
    void failed(const tafla::base::Message& problem);
    /// Something that was done has shown another page.
    void attentionWanted();

private:
    using Test = std::function<bool(Document&)>;

    /// It is enabled while a game is open that passes the test.
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void(Document&)>& deed, Test test = {});
    void addGameActions();
    void addMoveActions();
    void refresh();
    void saveGame();
    void saveGameAs();
    void copyGame(const Document& document);

    QWidget* m_page;
    Desk& m_desk;
    Host& m_host;
    QMenu* m_gameMenu;
    QMenu* m_moveMenu;
    std::vector<std::pair<QAction*, Test>> m_actions;
};

} // namespace tafla::gui::replay
