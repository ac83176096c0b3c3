#include "gui/MainWindow.h"

#include "gui/Background.h"
#include "gui/LanguageMenu.h"
#include "gui/LibraryPage.h"
#include "gui/Parts.h"
#include "gui/PlayPage.h"
#include "gui/camera/EventDialog.h"
#include "gui/camera/EventScreen.h"
#include "gui/camera/TableWizard.h"
#include "gui/design/DesignPage.h"
#include "gui/lab/LabPage.h"
#include "gui/lab/TreeWindow.h"
#include "gui/lobby/LobbyPage.h"
#include "gui/lobby/RemoteBar.h"
#include "gui/print/HowToPlay.h"
#include "gui/print/Printing.h"
#include "gui/replay/ReplayPage.h"
#include "gui/rig/TablePage.h"
#include "rules/Load.h"

#include <QApplication>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QToolButton>

namespace tafla::gui {
namespace {

constexpr const char* lastPageKey = "lastPage";

/// The user's own choice, or else the desktop's.
Shade preferredShade()
{
    static const bool darkDesktop = QApplication::palette().window().color().lightness() < 128;
    return userSettings().value("dark", darkDesktop).toBool() ? Shade::Dark : Shade::Light;
}

QToolButton* makeRailButton(const QString& icon, const QString& title)
{
    auto* button = new QToolButton;
    button->setObjectName(icon + "Button");
    button->setProperty("role", "page");
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setIconSize({24, 24});
    button->setIcon(themedIcon(icon));
    button->setText(title);
    return button;
}

QStringList localFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow(device::Catalogue catalogue)
    : m_host(std::move(catalogue)),
      m_pages(new QStackedWidget),
      m_pageButtons(new QButtonGroup(this)),
      m_railTop(new QVBoxLayout)
{
    applyTheme(preferredShade());
    setWindowTitle(tr("Tafla"));
    setWindowIcon(themedIcon("tafla"));
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(makeRail());
    auto* column = new QVBoxLayout;
    column->addWidget(m_pages, 1);
    row->addLayout(column, 1);

    m_play = new PlayPage(m_host);
    m_library = new LibraryPage(m_host);
    m_wizard = new TableWizard(m_host);
    addPage(m_play, "play", tr("Play"));
    addPage(m_library, "library", tr("Library"));
    m_table = new TablePage(m_host);
    addPage(m_table, "table", tr("Table"));
    addPage(m_wizard, "camera", tr("Camera"));
    addDesignPage(column);
    addLabPages();
    addReplayPage();
    addLobbyPage();
    showPage(m_play);

    connect(&m_host, &Host::matchChanged, this, [this] { showPage(m_play); });
    connect(m_library, &LibraryPage::attentionWanted, this, [this] { showPage(m_library); });
    connect(m_library, &LibraryPage::tableWanted, this, [this](const rules::GamePtr& game) {
        m_wizard->startFor(game);
        showPage(m_wizard);
    });
    connect(m_table, &TablePage::attentionWanted, this, [this] { showPage(m_table); });
    connect(m_table, &TablePage::wizardWanted, this, [this](const QString& file) {
        m_wizard->reopen(file);
        showPage(m_wizard);
    });
    offerPrinting();
    connect(new QShortcut(QKeySequence::Open, this), &QShortcut::activated, this, [this] {
        if (m_design->isVisible())
            m_design->desk().askForFile();
        else if (m_replay->isVisible())
            m_replay->askForFile();
        else
            m_library->askForFile();
    });
    connect(m_wizard, &TableWizard::attentionWanted, this, [this] { showPage(m_wizard); });
    connect(m_wizard, &TableWizard::eventWanted, this, [this] {
        auto* dialog = new EventDialog(this, m_host);
        connect(dialog, &EventDialog::chosen, this, &MainWindow::runEvent);
        dialog->open();
    });
    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &QWidget::close);

    if (!restoreGeometry(userSettings().value("geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(40, 60)));
}

void MainWindow::addLabPages()
{
    auto* subject = new lab::Subject(this);
    lab::LabPage* tests = lab::LabPage::makeTestPage(*subject, m_host);
    addPage(tests, "test", tr("Test"));
    connect(m_design, &design::DesignPage::playtestWanted, this, [this, subject, tests] {
        subject->setGame(m_design->desk().document()->game());
        showPage(tests);
    });
    lab::LabPage* opponents = lab::LabPage::makeOpponentsPage(*subject, m_host);
    addPage(opponents, "opponents", tr("Opponents"));
    connect(m_library, &LibraryPage::opponentWanted, opponents, [this, opponents](const QString& file) {
        showPage(opponents);
        opponents->openOpponent(file);
    });
    connect(m_play, &PlayPage::treeWanted, this, [this] { lab::TreeWindow::open(m_host, centralWidget()); });
    // What has just been designed is what is to be tested.
    connect(m_pages, &QStackedWidget::currentChanged, subject, [this, subject, offered = rules::GamePtr()]() mutable {
        const editor::Document* document = m_design->desk().document();
        if (document && document->game() && std::exchange(offered, document->game()) != document->game())
            subject->setGame(offered);
    });
}

void MainWindow::addReplayPage()
{
    m_replay = new replay::ReplayPage(m_host);
    addPage(m_replay, "replay", tr("Replay"));
    connect(m_replay, &replay::ReplayPage::attentionWanted, this, [this] { showPage(m_replay); });
    connect(m_library, &LibraryPage::replayWanted, m_replay, &replay::ReplayPage::open);
    connect(m_play, &PlayPage::reviewWanted, m_replay, &replay::ReplayPage::reviewMatch);
}

void MainWindow::addLobbyPage()
{
    m_lobby = new LobbyPage(m_host);
    addPage(m_lobby, "lobby", tr("Lobby"));
    m_play->addBanner(new RemoteBar(m_host));
    connect(m_lobby, &LobbyPage::attentionWanted, this, [this] { showPage(m_lobby); });
}

MainWindow::~MainWindow()
{
    m_pages->disconnect();
    // The pages borrow the host, and background work needs the application's fonts.
    delete takeCentralWidget();
    QThreadPool::globalInstance()->waitForDone();
}

void MainWindow::offerPrinting()
{
    auto* guide = new HowToPlay;
    m_play->setGuide(guide);
    connect(&m_host, &Host::matchChanged, guide, [this, guide] {
        const match::Match* match = m_host.session().match();
        guide->setGame(match ? match->cursor().sharedGame() : nullptr);
    });
    // The dialog goes with the pages, so that its background work is stopped before that is waited for.
    const auto print = [this](const rules::Cursor& position) { showPrintDialog(centralWidget(), position); };
    connect(m_play, &PlayPage::printWanted, this, print);
    connect(m_library, &LibraryPage::printWanted, this,
            [print](const rules::GamePtr& game) { print(rules::Cursor(game)); });
    connect(m_design, &design::DesignPage::printWanted, this, print);
}

QWidget* MainWindow::makeRail()
{
    QToolButton* shade = makeRailButton("theme", tr("Theme"));
    shade->setToolTip(tr("Switch between light and dark"));
    connect(shade, &QToolButton::clicked, this, [] {
        userSettings().setValue("dark", currentShade() == Shade::Light);
        applyTheme(preferredShade());
    });

    QToolButton* language = makeRailButton("language", tr("Language"));
    connect(language, &QToolButton::clicked, this, [language, menu = new LanguageMenu(this)] {
        menu->popup(language->mapToGlobal(language->rect().topRight()));
    });

    auto* rail = new QFrame;
    rail->setProperty("role", "rail");
    auto* column = new QVBoxLayout(rail);
    column->setContentsMargins(7, 12, 8, 8);
    column->setSpacing(1);
    column->addWidget(new IconView(38, themedIcon("tafla")), 0, Qt::AlignHCenter);
    column->addSpacing(8);
    column->addLayout(m_railTop);
    column->addStretch();
    // Side by side, so that the window stays low enough for a small laptop.
    auto* settings = new QHBoxLayout;
    for (QToolButton* button : {language, shade}) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setStyleSheet("QToolButton { min-width: 28px; padding: 6px 0; }");
        settings->addWidget(button);
    }
    language->setToolTip(language->text());
    column->addLayout(settings);
    return rail;
}

void MainWindow::addDesignPage(QVBoxLayout* abovePages)
{
    m_design = new design::DesignPage(m_host);
    addPage(m_design, "design", tr("Design"));
    abovePages->insertWidget(0, m_design->makeReminder());
    connect(m_design, &design::DesignPage::attentionWanted, this, [this] { showPage(m_design); });
    connect(m_library, &LibraryPage::designWanted, this,
            [this](const ShelvedGame& chosen) { m_design->edit(*chosen.game, chosen.file); });
}

void MainWindow::addPage(QWidget* page, const QString& icon, const QString& title)
{
    const int index = m_pages->addWidget(page);
    page->setAccessibleName(title);
    QToolButton* button = makeRailButton(icon, title);
    button->setCheckable(true);
    button->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    m_pageButtons->addButton(button, index);
    m_railTop->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, page] { showPage(page); });
}

void MainWindow::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    m_pageButtons->button(m_pages->currentIndex())->setChecked(true);
    page->setFocus();
}

/// False if the Play page has a problem to show.
bool MainWindow::welcome(const Message& problem)
{
    const Result<rules::GamePtr> game = rules::openGame(welcomeGame);
    if (!game) {
        m_play->showProblem(game.error());
        return false;
    }
    const Result<> started = m_host.start({*game, {Place::Kind::Virtual}});
    if (!started && m_host.start({*game}))
        m_play->showProblem(Message("gui", "This match is played on the screen. %1").with(started.error()));
    else if (!problem.empty())
        m_play->showProblem(Message("gui", "The last match could not be resumed. %1").with(problem));
    return started && problem.empty();
}

/// To the page of that button, unless the match must be seen or the page would open devices.
void MainWindow::returnTo(const QString& button)
{
    const match::Match* match = m_host.session().match();
    if (!match || match->record().header.clock || m_host.place().kind == Place::Kind::Real || !m_host.caveat().empty())
        return;
    for (int index = 0; index < m_pages->count(); ++index) {
        QWidget* page = m_pages->widget(index);
        if (m_pageButtons->button(index)->objectName() == button && page != m_table && page != m_wizard)
            showPage(page);
    }
}

void MainWindow::runEvent(const table::EventState& state)
{
    // The event needs the camera that the wizard or the match may have.
    showPage(m_play);
    if (const table::Table* inUse = m_host.session().table(); inUse && !inUse->devices.empty()) {
        if (const Result<> started = m_host.start({inUse->game}); !started)
            m_play->showProblem(started.error());
    }
    // Taking the loan also ends a projection from another page.
    std::shared_ptr<void> loan = m_host.lendDevices();
    auto* event = new EventScreen(this, m_host.catalogue(), state);
    connect(event, &EventScreen::left, this, [this, loan = std::move(loan)](const Message& problem) mutable {
        loan.reset();
        if (!m_host.session().match())
            welcome({});
        m_play->showProblem(problem);
    });
}

void MainWindow::begin(const QStringList& files, Opening opening)
{
    if (std::error_code ignored; std::filesystem::exists(eventFile(), ignored)) {
        const Result<table::EventState> event = table::readEvent(eventFile());
        if (event && event->running) {
            // Once this window shows, so that the event's lies over it.
            QTimer::singleShot(0, this, [this, event] { runEvent(*event); });
            return;
        }
        if (!event && files.empty()) {
            // Set aside, so that it is complained of once.
            std::filesystem::rename(eventFile(), eventFile() += ".bak", ignored);
            welcome({});
            m_play->showProblem(Message("gui", "The event could not be resumed, and its file now ends in .bak. %1")
                                    .with(event.error()));
            return;
        }
    }
    for (const QString& file : files) {
        if (LobbyPage::takes(file))
            m_lobby->open(file);
        else
            m_library->open(file);
    }
    if (!files.empty())
        return;
    const QString page = opening == Opening::LastPage ? userSettings().value(lastPageKey).toString() : QString();
    const QString last = lastMatch();
    if (!QFileInfo::exists(last)) {
        // A server's match with hidden cards has no file until it is over.
        if (const QString link = linkOfMatch(last); !link.isEmpty())
            emit m_host.rejoinWanted(link, placeOfMatch(last));
        else if (welcome({}))
            returnTo(page);
        return;
    }
    inBackground(
        this, [last] { return shelveMatch(last); },
        [this, page](const Result<ShelvedMatch>& match) {
            if (m_host.session().match())
                return;
            bool untroubled = true;
            if (!match || match->over)
                untroubled = welcome(match ? Message() : match.error());
            else if (const Result<> resumed = m_host.resume(match->file, match->game); !resumed)
                untroubled = welcome(resumed.error());
            if (untroubled)
                returnTo(page);
        });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).empty() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList files = localFiles(*event->mimeData());
    if (LobbyPage::takes(event->mimeData()->text()))
        m_lobby->open(event->mimeData()->text());
    else if (files.empty())
        m_replay->openText(event->mimeData()->text());
    for (const QString& file : files) {
        if (m_design->isVisible() && file.endsWith(".tafla", Qt::CaseInsensitive))
            m_design->desk().open(file);
        else if (m_replay->isVisible() && file.endsWith(".tafla-match", Qt::CaseInsensitive))
            m_replay->open(file);
        else
            m_library->open(file);
    }
    event->acceptProposedAction();
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste) && LobbyPage::takes(QApplication::clipboard()->text()))
        m_lobby->open(QApplication::clipboard()->text());
    else if (event->matches(QKeySequence::Paste) && (m_play->isVisible() || m_library->isVisible()))
        m_replay->paste();
    else
        QMainWindow::keyPressEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return tabOnward(this, next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_replay->mayClose() || !m_design->mayClose() || !m_table->mayClose() || !m_lobby->mayClose()) {
        event->ignore();
        return;
    }
    userSettings().setValue("geometry", saveGeometry());
    userSettings().setValue(lastPageKey, m_pageButtons->checkedButton()->objectName());
    QMainWindow::closeEvent(event);
    emit closed();
}

} // namespace tafla::gui
