#include "gui/design/DesignPage.h"

#include "device/QtText.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/ShowButton.h"
#include "gui/design/Controls.h"
#include "gui/design/StartScreen.h"
#include "gui/design/Workbench.h"
#include "table/MatchScene.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>
#include <QUndoStack>

namespace tafla::gui::design {
namespace {

QList<QKeySequence> redoKeys()
{
    return {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y};
}

} // namespace

DesignPage::DesignPage(Host& host) : m_host(host), m_desk(this)
{
    connect(&m_desk, &Desk::closing, this, [this] {
        finishTyping();
        delete std::exchange(m_workbench, nullptr);
        if (m_screens)
            refreshHeading();
    });
    connect(&m_desk, &Desk::opened, this, &DesignPage::showWorkbench);
    connect(&m_desk, &Desk::reported, this, [this](const QString& problem) {
        build();
        m_refusedForErrors = false;
        m_problem->setText(problem);
        if (!m_workbench && !problem.isEmpty())
            showStartScreen();
    });
}

DesignPage::~DesignPage()
{
    // Both borrow from the desk.
    finishTyping();
    delete m_screens;
}

QAbstractButton* DesignPage::addCommand(QAbstractButton* button, const QList<QKeySequence>& keys,
                                        const std::function<void()>& act)
{
    connect(button, &QAbstractButton::clicked, this, [act] {
        finishTyping();
        act();
    });
    button->setFocusPolicy(Qt::TabFocus);
    if (!keys.empty() && button->toolTip().isEmpty())
        button->setToolTip(keys.front().toString(QKeySequence::NativeText));
    for (const QKeySequence& key : keys) {
        connect(new QShortcut(key, this), &QShortcut::activated, button, [button] {
            finishTyping();
            if (button->isVisible())
                button->click();
        });
    }
    return button;
}

void DesignPage::build()
{
    if (m_screens)
        return;
    m_title = makeLabel({}, "title");
    m_title->setObjectName("designTitle");
    m_subtitle = makeLabel({}, "muted");
    m_subtitle->setObjectName("designState");
    for (QLabel* label : {m_title, m_subtitle})
        label->setWordWrap(false);
    m_problem = new Notice("designProblem", Notice::Kind::Problem);
    m_problem->allowDismissing();
    m_screens = new QStackedWidget;

    m_undo = addCommand(makeIconButton("undoEdit", "undo", tr("Undo")), {Qt::CTRL | Qt::Key_Z},
                        [this] { m_desk.document()->history().undo(); });
    m_redo = addCommand(makeIconButton("redoEdit", "redo", tr("Redo")), redoKeys(),
                        [this] { m_desk.document()->history().redo(); });
    m_back = addCommand(makeButton("backToGame", tr("Back to your game"), themedIcon("undo")), {},
                        [this] { showWorkbench(); });
    auto* fresh = addCommand(makeButton("newGame", tr("New")), {Qt::CTRL | Qt::Key_N}, [this] { showStartScreen(); });
    auto* open = addCommand(makeButton("openGame", tr("Open…")), {}, [this] { m_desk.askForFile(); });
    auto* save = addCommand(makeButton("saveGame", tr("Save")), {Qt::CTRL | Qt::Key_S}, [this] { m_desk.save(); });
    auto* saveAs = addCommand(makeButton("saveGameAs", tr("Save as…")), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                              [this] { m_desk.saveAs(); });
    auto* print = addCommand(makeButton("printGame", tr("Print…")), {Qt::CTRL | Qt::Key_P}, [this] {
        if (const rules::GamePtr game = finishedGame())
            emit printWanted(m_workbench->testedPosition().value_or(rules::Cursor(game)));
    });
    auto* playIt = addCommand(makeButton("playGame", tr("Play it"), themedIcon("play", Ink::OnAccent), "primary"),
                              {Qt::Key_F5}, [this] { play(); });
    QAbstractButton* project = makeProjectButton();
    m_gameCommands = {m_undo, m_redo, fresh, save, saveAs, project, print, playIt};

    QVBoxLayout* page = layOutPage(this, m_title, m_subtitle,
                                   {m_undo, m_redo, m_back, fresh, open, save, saveAs, project, print, playIt});
    page->setSpacing(6);
    page->setContentsMargins(22, 10, 22, 10);
    page->addWidget(m_problem);
    page->addWidget(m_screens, 1);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        if (now && isAncestorOf(now))
            now->installEventFilter(this);
    });
}

QAbstractButton* DesignPage::makeProjectButton()
{
    auto* button = new ShowButton(m_host);
    // Looking a few times a second follows every tab alike, and spares the devices a restart with each stroke.
    auto* follower = new QTimer(button);
    follower->setInterval(std::chrono::milliseconds(200));
    connect(button, &ShowButton::started, follower, qOverload<>(&QTimer::start));
    connect(follower, &QTimer::timeout, this, [this, button, follower] {
        if (!button->isShowing())
            return follower->stop();
        if (!m_workbench)
            return;
        // Only the whole game has what a script paints.
        const editor::Document& document = *m_desk.document();
        if (const rules::GamePtr game = document.game() ? document.game() : document.sketch()) {
            const rules::Cursor shown = m_workbench->testedPosition().value_or(rules::Cursor(game));
            button->present(shown.sharedGame(), table::sceneOf(shown.view()));
        }
    });
    connect(button, &ShowButton::troubled, this, [this](const Message& why) { m_problem->setText(toQString(why)); });
    return button;
}

void DesignPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_workbench && !m_start)
        showStartScreen();
}

/// Text fields would take these keys for histories of their own, but the game has one for everything.
bool DesignPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!key->matches(QKeySequence::Undo) && !redoKeys().contains(QKeySequence(key->keyCombination())))
        return false;
    event->ignore();
    return true;
}

/// Forms gain and lose rows all the time, so the order is worked out when it is needed.
bool DesignPage::focusNextPrevChild(bool next)
{
    const QList<QWidget*> controls = controlsOf(this);
    for (qsizetype i = 1; i < controls.size(); ++i)
        setTabOrder(controls[i - 1], controls[i]);
    return QWidget::focusNextPrevChild(next);
}

void DesignPage::showStartScreen()
{
    build();
    if (!m_start) {
        m_start = new StartScreen(m_desk);
        m_screens->addWidget(m_start);
    }
    m_screens->setCurrentWidget(m_start);
    refreshHeading();
    emit attentionWanted();
}

void DesignPage::showWorkbench()
{
    build();
    const bool fresh = !m_workbench;
    if (fresh) {
        editor::Document* document = m_desk.document();
        m_workbench = new Workbench(*document);
        offerTrials();
        m_screens->addWidget(m_workbench);
        connect(document, &editor::Document::changed, m_workbench, [this] { refreshHeading(); });
        connect(document, &editor::Document::savedChanged, m_workbench, [this] { refreshHeading(); });
        connect(&document->history(), &QUndoStack::indexChanged, m_workbench, [this] { refreshHeading(); });
    }
    m_screens->setCurrentWidget(m_workbench);
    refreshHeading();
    emit attentionWanted();
    // The first thing that a new game needs is a name of its own.
    if (fresh && m_desk.document()->path().isEmpty() && !m_desk.hasUnsavedWork()) {
        if (auto* name = m_workbench->findChild<QLineEdit*>("name")) {
            name->setFocus(Qt::OtherFocusReason);
            name->selectAll();
        }
    }
}

void DesignPage::refreshHeading()
{
    const bool working = m_workbench && m_screens->currentWidget() == m_workbench;
    for (QAbstractButton* button : m_gameCommands)
        button->setVisible(working);
    m_back->setVisible(m_workbench && !working);
    if (!working) {
        m_title->setText(tr("Design"));
        m_subtitle->setText(tr("Make a game of your own, with no code."));
        return;
    }
    editor::Document& document = *m_desk.document();
    const QString file = QFileInfo(document.path()).fileName();
    m_title->setText(m_desk.gameName());
    m_subtitle->setText(file.isEmpty()          ? tr("Not saved yet")
                        : document.isModified() ? tr("%1, with unsaved changes").arg(file)
                                                : tr("Saved as %1").arg(file));
    m_subtitle->setToolTip(plainToolTip(QDir::toNativeSeparators(document.path())));
    const QUndoStack& history = document.history();
    m_undo->setEnabled(history.canUndo());
    m_undo->setToolTip(plainToolTip(tr("Undo: %1 (Ctrl+Z)").arg(history.undoText())));
    m_redo->setEnabled(history.canRedo());
    m_redo->setToolTip(plainToolTip(tr("Redo: %1 (Ctrl+Y)").arg(history.redoText())));
    if (document.game() && std::exchange(m_refusedForErrors, false))
        m_problem->setText({});
}

rules::GamePtr DesignPage::finishedGame()
{
    const editor::Document& document = *m_desk.document();
    if (rules::GamePtr game = document.game())
        return game;
    m_problem->setText(tr("The game has an error, which must be mended first."));
    m_refusedForErrors = true;
    const auto error = std::ranges::find(document.findings(), rules::Problem::Severity::Error,
                                         [](const editor::Finding& finding) { return finding.problem.severity; });
    if (error != document.findings().end())
        m_workbench->goTo(editor::Finding(*error));
    return nullptr;
}

void DesignPage::offerTrials()
{
    QPushButton* playtest = makeLinkButton("playtestGame", tr("Playtest"), "test");
    playtest->setToolTip(tr("The computer plays the game many times, and says whether it is fair."));
    m_workbench->addBesideTabs(addCommand(playtest, {}, [this] {
        if (finishedGame())
            emit playtestWanted();
    }));
    if (m_host.simulator()) {
        QPushButton* camera = makeLinkButton("playUnderCamera", tr("Play on the virtual table"), "camera");
        camera->setToolTip(tr("Shows how well a camera reads this board and these pieces."));
        m_workbench->addBesideTabs(addCommand(camera, {}, [this] { play(true); }));
    }
}

void DesignPage::play(bool underCamera)
{
    if (const rules::GamePtr game = finishedGame()) {
        const Result<> started = m_host.start({game, {underCamera ? Place::Kind::Virtual : Place::Kind::Screen}});
        m_problem->setText(started ? QString() : toQString(started.error()));
    }
}

void DesignPage::edit(const rules::Game& game, const QString& file)
{
    if (file.endsWith(".tafla", Qt::CaseInsensitive))
        m_desk.open(file);
    else
        m_desk.startFrom(game.description().source);
}

QWidget* DesignPage::makeReminder()
{
    auto* reminder = new Notice("draftReminder", Notice::Kind::Hint);
    QPushButton* look = makeButton("showDrafts", tr("Show it"), {}, "primary");
    reminder->layout()->addWidget(look);
    reminder->allowDismissing();
    connect(look, &QPushButton::clicked, this, &DesignPage::showStartScreen);
    connect(this, &DesignPage::attentionWanted, reminder, [reminder] { reminder->setText({}); });
    // The window opens first.
    QTimer::singleShot(0, reminder, [this, reminder] {
        if (const std::vector<editor::Draft> drafts = m_desk.abandonedDrafts(); !drafts.empty())
            reminder->setText(
                tr("Tafla closed before “%1” was saved, but your work was kept.").arg(drafts.front().name));
    });
    return reminder;
}

bool DesignPage::mayClose()
{
    finishTyping();
    if (!m_desk.hasUnsavedWork())
        return true;
    showWorkbench();
    m_desk.afterAsking([this] {
        m_desk.close();
        window()->close();
    });
    return false;
}

} // namespace tafla::gui::design
