#include "gui/replay/Workspace.h"

#include "device/QtText.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/Shelf.h"
#include "gui/ShowButton.h"
#include "gui/film/ClipPane.h"
#include "gui/film/ExportMenu.h"
#include "gui/replay/AnalysisCard.h"
#include "gui/replay/ChanceChart.h"
#include "gui/replay/Commands.h"
#include "gui/replay/GameList.h"
#include "gui/replay/MoveList.h"
#include "gui/replay/NotesCard.h"
#include "gui/replay/Stage.h"
#include "gui/replay/Standing.h"
#include "gui/replay/Transport.h"
#include "markup/Viewpoint.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace tafla::gui::replay {
namespace {

constexpr int listWidth = 230;
constexpr int clipWidth = 330;
constexpr int panelWidth = 350;

QPushButton* buttonFor(const char* name, QAction* action, const char* role = nullptr)
{
    QPushButton* button = makeButton(name, action->iconText(), action->icon(), role);
    button->setToolTip(action->text().remove('&') + "  " + action->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* iconFor(const char* name, const char* icon, QAction* action)
{
    QToolButton* button = makeIconButton(name, icon, action->iconText(), action->shortcut());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

Workspace::Workspace(Host& host)
    : m_desk(host),
      m_commands(new Commands(this, m_desk, host)),
      m_title(makeLabel({}, "title")),
      m_subtitle(makeLabel({}, "muted")),
      m_problem(new Notice("replayProblem", Notice::Kind::Problem)),
      m_remark(new Notice("replayRemark", Notice::Kind::Hint)),
      m_side(new QTabWidget),
      m_games(new GameList(m_desk)),
      m_clips(new ClipPane),
      m_middle(new QStackedWidget),
      m_stage(new Stage),
      m_transport(new Transport),
      m_chart(new ChanceChart),
      m_standing(new Standing),
      m_analysis(new AnalysisCard),
      m_moves(new MoveList),
      m_notes(new NotesCard),
      m_show(new ShowButton(host)),
      m_turn(makeIconButton("turnReplay", "turn", tr("Turn the board"), Qt::Key_F))
{
    layOut();
    connectParts();
    adoptDocument();
}

Workspace::~Workspace()
{
    // The parts borrow the desk.
    m_desk.disconnect();
    if (m_desk.document())
        m_desk.document()->history().disconnect();
    for (const QObject* part : findChildren<QObject*>())
        part->disconnect(this);
    delete m_games;
    delete m_stage->tray();
}

void Workspace::layOut()
{
    for (QLabel* label : {m_title, m_subtitle}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_title->setObjectName("replayTitle");
    m_subtitle->setObjectName("replayDetails");
    m_problem->allowDismissing();
    m_remark->allowDismissing();
    QPushButton* open = makeButton("openRecord", tr("&Open…"), themedIcon("open"));
    connect(open, &QPushButton::clicked, this, &Workspace::fileWanted);
    QToolButton* more = makeIconButton("moreForGame", "more", tr("More"), {});
    more->setMenu(m_commands->gameMenu());
    more->setPopupMode(QToolButton::InstantPopup);
    QPushButton* exporting = makeExportButton();
    m_needGame = {exporting, m_show};
    QVBoxLayout* page = layOutPage(this, m_title, m_subtitle,
                                   {buttonFor("playOn", m_commands->playOn), m_show, exporting, open,
                                    buttonFor("saveRecord", m_commands->save), more});
    page->addWidget(m_problem);
    page->addWidget(m_remark);

    m_side->setObjectName("replaySide");
    m_side->setDocumentMode(true);
    m_side->tabBar()->setDrawBase(false);
    m_side->setTabBarAutoHide(true);
    m_side->addTab(m_games, tr("Games"));
    m_side->setFixedWidth(listWidth);
    m_clips->setParent(this);
    m_clips->hide();
    m_stage->tray()->setMaximumWidth(listWidth);
    auto* left = new QVBoxLayout;
    left->addWidget(m_side, 1);
    left->addWidget(m_stage->tray());
    m_middle->addWidget(makeWelcome());
    m_middle->addWidget(makeGamePart());
    auto* body = new QHBoxLayout;
    body->setSpacing(16);
    body->addLayout(left);
    body->addWidget(m_middle, 1);
    page->addLayout(body, 1);
    setFocusPolicy(Qt::ClickFocus);
}

QWidget* Workspace::makeWelcome()
{
    auto* welcome = new QWidget;
    auto* column = new QVBoxLayout(welcome);
    column->addStretch(2);
    column->addWidget(new IconView(56, themedIcon("replay", Ink::Muted)), 0, Qt::AlignHCenter);
    for (QLabel* label : {makeLabel(tr("Choose a match from the list"), "heading"),
                          makeLabel(tr("Or open, drop or paste a record or a position:\n"
                                       "PGN, PDN, SGF, Pentobi, an Othello transcript, FEN, or just the moves."),
                                    "muted")}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(buttonFor("pasteRecord", m_commands->paste), 0, Qt::AlignHCenter);
    column->addStretch(3);
    return welcome;
}

QWidget* Workspace::makeGamePart()
{
    auto* board = new QVBoxLayout;
    board->setSpacing(4);
    board->addWidget(m_stage, 1);
    board->addWidget(m_chart);
    board->addWidget(m_transport);

    auto* panel = new QWidget;
    panel->setFixedWidth(panelWidth);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 0);
    QVBoxLayout* top = addCard(column);
    top->setContentsMargins(10, 8, 10, 8);
    top->addWidget(m_standing);
    top->addWidget(m_analysis);
    QVBoxLayout* card = addCard(column);
    card->setContentsMargins(10, 4, 10, 10);
    card->setSpacing(2);
    column->setStretchFactor(card->parentWidget(), 1);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(0);
    tools->addWidget(makeLabel(tr("Moves"), "caption"), 1);
    for (QWidget* tool :
         {m_turn, iconFor("promote", "up", m_commands->promote), iconFor("deleteMoves", "bin", m_commands->remove),
          iconFor("undoEdit", "undo", m_commands->undo), iconFor("redoEdit", "redo", m_commands->redo)})
        tools->addWidget(tool);
    card->addLayout(tools);
    card->addWidget(m_moves, 1);
    card->addWidget(m_notes);

    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(16);
    row->addLayout(board, 1);
    row->addWidget(panel);
    return part;
}

QPushButton* Workspace::makeExportButton()
{
    const auto subject = [this]() -> std::optional<ExportMenu::Subject> {
        if (!m_desk.document())
            return std::nullopt;
        return ExportMenu::Subject{m_desk.document()->record(), m_desk.origin().file};
    };
    auto* menu = new ExportMenu(subject, this);
    connect(menu, &ExportMenu::written, m_remark, &Notice::setText);
    connect(menu, &ExportMenu::failed, m_problem, &Notice::setText);
    QPushButton* button = makeButton("exportGame", tr("&Export"), themedIcon("picture"));
    connect(button, &QPushButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void Workspace::connectParts()
{
    connect(&m_desk, &Desk::documentChanged, this, &Workspace::adoptDocument);
    connect(&m_desk, &Desk::filesChanged, this, &Workspace::showHeading);
    connect(&m_desk, &Desk::failed, this, &Workspace::showProblem);
    const auto remark = [this](const Message& text) {
        m_problem->setText({});
        m_remark->setText(toQString(text));
    };
    connect(&m_desk, &Desk::remarked, this, remark);
    connect(m_commands, &Commands::remarked, this, remark);
    connect(m_commands, &Commands::failed, this, &Workspace::showProblem);
    connect(m_commands, &Commands::attentionWanted, this, &Workspace::attentionWanted);
    connect(m_commands->paste, &QAction::triggered, this, &Workspace::pasteWanted);
    connect(m_games, &GameList::refused, this, &Workspace::showProblem);
    connect(m_analysis, &AnalysisCard::failed, this, &Workspace::showProblem);
    connect(m_show, &ShowButton::troubled, this, &Workspace::showProblem);

    connect(m_analysis, &AnalysisCard::progressed, this,
            [this](const study::Analysis& soFar) { m_chart->setUnfinished(soFar); });
    connect(m_analysis, &AnalysisCard::opinionChanged, this, [this] {
        m_stage->setSuggestion(m_analysis->opinion().bestMove);
        m_standing->setChances(m_analysis->opinion().chances);
    });
    connect(m_transport, &Transport::captionChanged, this, [this] { m_stage->setCaption(m_transport->caption()); });
    connect(m_stage, &Stage::sceneChanged, this,
            [this](const device::Scene& scene) { m_show->present(m_desk.document()->game(), scene); });
    connect(m_turn, &QToolButton::clicked, m_stage, &Stage::turnBoard);
    connect(m_moves, &MoveList::menuWanted, this, [this](QPoint point) { m_commands->moveMenu()->popup(point); });
    connect(m_notes, &NotesCard::left, m_stage, qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_side->setCurrentIndex(0);
        m_games->beginSearch();
    });

    m_transport->waitWhile([this] { return m_clips->isVisible() && m_clips->isPlaying(); });
    connect(m_clips, &ClipPane::videoChanged, this, [this](bool present) {
        m_videoIsDue = present;
        if (present && m_side->count() == 1)
            m_side->addTab(m_clips, tr("Video"));
        else if (!present)
            m_side->removeTab(1);
        bringUpVideo();
    });
    connect(m_side, &QTabWidget::currentChanged, this,
            [this](int tab) { m_side->setFixedWidth(tab == 1 ? clipWidth : listWidth); });
}

void Workspace::adoptDocument()
{
    Document* document = m_desk.document();
    m_problem->setText({});
    m_remark->setText({});
    m_stage->setDocument(document, m_desk.boardTurn());
    m_standing->setDocument(document);
    m_chart->setDocument(document);
    m_moves->setDocument(document);
    m_notes->setDocument(document);
    m_transport->setDocument(document);
    m_analysis->setDocument(document);
    m_middle->setCurrentIndex(document ? 1 : 0);
    for (QWidget* widget : m_needGame)
        widget->setEnabled(document != nullptr);
    showHeading();
    setFocusProxy(document ? m_stage : nullptr);
    m_clips->setMatch(m_desk.origin().file, document ? document->record() : record::Record());
    m_clipShown = -1;
    if (!document)
        return m_show->stop();
    m_turn->setVisible(markup::turnBetweenSeats(*document->game()) != 0);
    connect(document, &Document::edited, this, &Workspace::showHeading);
    connect(document, &Document::edited, m_remark, [this] { m_remark->setText({}); });
    connect(document, &Document::moved, this, &Workspace::showClip);
    connect(&document->history(), &QUndoStack::cleanChanged, this, &Workspace::showHeading);
    showClip();
    if (isVisible() && !m_games->isAncestorOf(window()->focusWidget()))
        m_stage->setFocus();
}

void Workspace::showClip()
{
    if (const NodeId node = m_desk.document()->node(); std::exchange(m_clipShown, node) != node)
        m_clips->showMove(node);
    bringUpVideo();
}

/// Once for each match, and not before there is a move to show, so that going down the list does not hide the list.
void Workspace::bringUpVideo()
{
    const Document* document = m_desk.document();
    if (document && document->node() != record::MoveTree::root && std::exchange(m_videoIsDue, false))
        m_side->setCurrentWidget(m_clips);
}

void Workspace::showHeading()
{
    const Document* document = m_desk.document();
    if (!document) {
        m_title->setText(tr("Replay"));
        m_subtitle->setText(tr("Go through any match, analyse it, annotate it and share it."));
        return;
    }
    const record::Record& record = document->record();
    QStringList players;
    for (int seat = 0; seat < document->game()->seatCount(); ++seat)
        players << playerName(record, board::Seat(seat));
    const bool named = !players.contains(QString()) && players.size() <= 2
                       && std::ranges::count(record.header.seats, std::string(), &record::Occupant::name) == 0;
    QStringList details{document->isModified() ? tr("Not saved") : QString(),
                        named ? gameName(*document->game()) : QString()};
    for (const char* tag : {"Result", "Event", "Date"})
        details << knownValue(record.tag(tag));
    details << QFileInfo(m_desk.origin().file).fileName();
    details.removeAll(QString());
    m_title->setText(named ? players.join(u" – ") : gameName(*document->game()));
    m_title->setToolTip(plainToolTip(m_title->text()));
    m_subtitle->setText(details.join(u" · "));
    m_subtitle->setToolTip(plainToolTip(details.join('\n')));
}

void Workspace::showProblem(const Message& problem)
{
    m_remark->setText({});
    m_problem->setText(toQString(problem));
}

bool Workspace::pressKey(int key, bool shifted)
{
    Document& document = *m_desk.document();
    if (m_stage->pressKey(key, shifted) || m_transport->pressKey(key))
        return true;
    if (key >= Qt::Key_1 && key < Qt::Key_1 + std::ssize(judgingMarks))
        document.toggleMark(judgingMarks[key - Qt::Key_1]);
    else if (key == Qt::Key_C)
        m_notes->beginComment();
    else if (key == Qt::Key_L)
        m_analysis->toggleLive();
    else if (const std::optional<rules::Move> best = m_analysis->opinion().move; key == Qt::Key_B && best)
        document.play(*best);
    else if (key == Qt::Key_V)
        m_clips->nextAngle();
    else
        return false;
    return true;
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    // A text field passes on the arrow keys that take its cursor no further.
    const bool typing = focusWidget() && focusWidget()->testAttribute(Qt::WA_InputMethodEnabled);
    if (!plain || typing || !m_desk.document()
        || !pressKey(event->key(), event->modifiers().testFlag(Qt::ShiftModifier)))
        QWidget::keyPressEvent(event);
}

} // namespace tafla::gui::replay
