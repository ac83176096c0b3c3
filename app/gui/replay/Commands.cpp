#include "gui/replay/Commands.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/replay/Dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace tafla::gui::replay {

Commands::Commands(QWidget* page, Desk& desk, Host& host)
    : QObject(page), m_page(page), m_desk(desk), m_host(host), m_gameMenu(new QMenu(page)), m_moveMenu(new QMenu(page))
{
    addMoveActions();
    addGameActions();
    connect(&desk, &Desk::documentChanged, this, [this] {
        if (Document* document = m_desk.document()) {
            connect(document, &Document::moved, this, &Commands::refresh);
            connect(&document->history(), &QUndoStack::indexChanged, this, &Commands::refresh);
            connect(&document->history(), &QUndoStack::cleanChanged, this, &Commands::refresh);
        }
        refresh();
    });
    refresh();
}

QAction* Commands::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& key,
                       const std::function<void(Document&)>& deed, Test test)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, [this, deed] { deed(*m_desk.document()); });
    m_page->addAction(action);
    if (menu)
        menu->addAction(action);
    m_actions.emplace_back(action, std::move(test));
    return action;
}

void Commands::addMoveActions()
{
    promote = add(m_moveMenu, "promoteAction", tr("&Promote the variation"), Qt::CTRL | Qt::Key_Up, &Document::promote,
                  &Document::canPromote);
    add(m_moveMenu, "mainLineAction", tr("Make this the &main line"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up,
        &Document::makeMainLine, &Document::canPromote);
    remove = add(m_moveMenu, "deleteAction", tr("&Delete from here"), QKeySequence::Delete, &Document::removeFromHere,
                 [](Document& document) { return document.node() != record::MoveTree::root; });
    add(m_moveMenu, "clearAction", tr("&Remove arrows and highlights"), Qt::Key_Backspace, &Document::clearDrawings,
        [](Document& document) { return !document.notes().drawings.empty(); });
    m_moveMenu->addSeparator();
    playOn = add(
        m_moveMenu, "playOnAction", tr("Play on from &here…"), Qt::CTRL | Qt::Key_Return,
        [this](Document& document) { askHowToPlayOn(m_page, m_host, document); },
        [](Document& document) { return !document.walker().cursor().outcome().over; });
    playOn->setIconText(tr("Play on…"));
    playOn->setIcon(themedIcon("play"));
    undo = add(
        nullptr, "undoAction", tr("Undo"), QKeySequence::Undo, [](Document& document) { document.history().undo(); },
        [](Document& document) { return document.history().canUndo(); });
    redo = add(
        nullptr, "redoAction", tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
        [](Document& document) { document.history().redo(); },
        [](Document& document) { return document.history().canRedo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
}

void Commands::addGameActions()
{
    save = add(
        nullptr, "saveAction", tr("Save"), QKeySequence::Save, [this](Document&) { saveGame(); },
        [this](Document& document) { return document.isModified() || m_desk.origin().file.isEmpty(); });
    add(m_gameMenu, "saveAsAction", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this](Document&) { saveGameAs(); });
    add(m_gameMenu, "copyAction", tr("&Copy the game"), QKeySequence::Copy,
        [this](Document& document) { copyGame(document); });
    m_moveMenu->addAction(add(m_gameMenu, "copyPositionAction", tr("Copy the p&osition"),
                              Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this](Document& document) {
                                  QGuiApplication::clipboard()->setText(
                                      QString::fromStdString(document.walker().cursor().positionText()));
                                  emit remarked(Message("gui", "The position has been copied."));
                              }));
    paste = m_gameMenu->addAction(tr("&Paste a record or position"), QKeySequence::Paste);
    paste->setIconText(tr("Paste"));
    m_page->addAction(paste);
    m_gameMenu->addSeparator();
    add(m_gameMenu, "detailsAction", tr("Players and &event…"), {},
        [this](Document& document) { askForDetails(m_page, document); });
    add(m_gameMenu, "unanalyseAction", tr("&Remove the analysis"), {}, &Document::removeAnalysis,
        [](Document& document) {
            const record::Evaluation* evaluation = document.tree().notes(record::MoveTree::root).evaluation();
            return evaluation && evaluation->author == record::Author::Analysis;
        });
    add(
        m_gameMenu, "discardAction", tr("&Discard my changes…"), {},
        [this](Document&) {
            askToConfirm(m_page, tr("Discard every change to this game that has not been saved?"), tr("Discard"),
                         [this] { m_desk.discardEdits(); });
        },
        &Document::isModified);
    m_gameMenu->addSeparator();
    m_page->addAction(
        m_gameMenu->addAction(tr("&Keys and mouse"), QKeySequence::HelpContents, this, [this] { showKeys(m_page); }));
}

void Commands::refresh()
{
    Document* document = m_desk.document();
    for (const auto& [action, test] : m_actions)
        action->setEnabled(document && (!test || test(*document)));
}

void Commands::saveGame()
{
    if (m_desk.origin().file.isEmpty())
        return saveGameAs();
    QStringList losses;
    for (const Message& loss : m_desk.losses())
        losses << toQString(loss);
    if (!losses.empty()) {
        return askToConfirm(m_page,
                            tr("This file's format cannot hold everything. %1 To keep it all, save as a Tafla match.")
                                .arg(losses.join(' ')),
                            tr("Save anyway"), [this] { m_desk.save(); });
    }
    m_desk.save();
    emit attentionWanted();
}

void Commands::saveGameAs()
{
    askWhereToSaveRecord(m_page, m_desk.document()->record(), m_desk.origin().file, [this](const QString& file) {
        if (m_desk.document())
            m_desk.saveAs(file);
        emit attentionWanted();
    });
}

void Commands::copyGame(const Document& document)
{
    // The customary format, unless that is a bare list of moves and there is more to the game.
    std::vector<record::Format> formats = record::formatsFor(document.record());
    if (formats.front() == record::Format::Transcript && !record::lossesIn(formats.front(), document.record()).empty())
        formats.erase(formats.begin());
    const Result<std::string> text = record::writeRecord(document.record(), formats.front());
    if (!text) {
        emit failed(text.error());
        return;
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(*text));
    emit remarked(Message("gui", "The game has been copied as %1.").with(record::nameOf(formats.front())));
}

} // namespace tafla::gui::replay
