// The window: a rail of pages around one match.
#pragma once

#include "gui/Host.h"

#include <QMainWindow>

class QButtonGroup;
class QStackedWidget;
class QVBoxLayout;

namespace tafla::table {
struct EventState;
}

namespace tafla::gui {

namespace design {
class DesignPage;
}

namespace replay {
class ReplayPage;
}

class LibraryPage;
class LobbyPage;
class PlayPage;
class TablePage;
class TableWizard;

class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Where the window opens if no file is named.
    enum class Opening : std::uint8_t { LastPage, Play };

    explicit MainWindow(device::Catalogue catalogue = device::Catalogue());
    ~MainWindow() override;

    Host& host() { return m_host; }

    /// Opens these files. With none, it resumes the match that was interrupted, or else starts the welcome game.
    /// An event that was not left by its operator comes before all of that.
    void begin(const QStringList& files = {}, Opening opening = Opening::LastPage);

    /// The next place on the rail. `icon` is one of resources/icons, and names the page's button.
    void addPage(QWidget* page, const QString& icon, const QString& title);
    void showPage(QWidget* page);

signals:
    void closed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeRail();
    void addLabPages();
    void addDesignPage(QVBoxLayout* abovePages);
    void addReplayPage();
    void addLobbyPage();
    void offerPrinting();
    void runEvent(const table::EventState& state);
    bool welcome(const Message& problem);
    void returnTo(const QString& button);

    Host m_host;
    QStackedWidget* m_pages;
    QButtonGroup* m_pageButtons;
    QVBoxLayout* m_railTop;
    PlayPage* m_play = nullptr;
    LibraryPage* m_library = nullptr;
    LobbyPage* m_lobby = nullptr;
    TablePage* m_table = nullptr;
    TableWizard* m_wizard = nullptr;
    design::DesignPage* m_design = nullptr;
    replay::ReplayPage* m_replay = nullptr;
};

} // namespace tafla::gui
