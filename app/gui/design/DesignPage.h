// The page on which games are made: its start screen, or the tabs of the open game, under one row of commands.
#pragma once

#include "gui/design/Desk.h"
#include "rules/Cursor.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QStackedWidget;

namespace tafla::gui {
class Host;
class Notice;
} // namespace tafla::gui

namespace tafla::gui::design {

class StartScreen;
class Workbench;

/// It has no widgets until it is first shown.
class DesignPage final : public QWidget {
    Q_OBJECT

public:
    explicit DesignPage(Host& host);
    ~DesignPage() override;

    Desk& desk() { return m_desk; }
    /// A file of the user's is opened. Any other game is copied.
    void edit(const rules::Game& game, const QString& file);

    /// For the window to show at start-up: it tells of work that a crash left behind, and is hidden if there is none.
    QWidget* makeReminder();
    /// True if nothing would be lost. Otherwise it asks, and closes the window itself if the user agrees.
    bool mayClose();

signals:
    void attentionWanted();
    void playtestWanted();
    void printWanted(const tafla::rules::Cursor& position);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void build();
    QAbstractButton* makeProjectButton();
    QAbstractButton* addCommand(QAbstractButton* button, const QList<QKeySequence>& keys,
                                const std::function<void()>& act);
    void showStartScreen();
    void showWorkbench();
    void refreshHeading();
    /// Null, with the reason shown, while the game has errors.
    rules::GamePtr finishedGame();
    void offerTrials();
    void play(bool underCamera = false);

    Host& m_host;
    Desk m_desk;
    QLabel* m_title = nullptr;
    QLabel* m_subtitle = nullptr;
    Notice* m_problem = nullptr;
    QStackedWidget* m_screens = nullptr;
    StartScreen* m_start = nullptr;
    Workbench* m_workbench = nullptr;
    QAbstractButton* m_undo = nullptr;
    QAbstractButton* m_redo = nullptr;
    QAbstractButton* m_back = nullptr;
    QList<QAbstractButton*> m_gameCommands; // Those that show with the workbench.
    bool m_refusedForErrors = false;
};

} // namespace tafla::gui::design
