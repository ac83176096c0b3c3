#include "gui/replay/ReplayPage.h"

#include "gui/Background.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/Shelf.h"
#include "gui/replay/GameList.h"
#include "gui/replay/Workspace.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace tafla::gui::replay {

ReplayPage::ReplayPage(Host& host) : m_host(host)
{
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

Workspace& ReplayPage::workspace()
{
    if (!m_workspace) {
        m_workspace = new Workspace(m_host);
        layout()->addWidget(m_workspace);
        setFocusProxy(m_workspace);
        connect(m_workspace, &Workspace::fileWanted, this, &ReplayPage::askForFile);
        connect(m_workspace, &Workspace::pasteWanted, this, &ReplayPage::paste);
        connect(m_workspace, &Workspace::attentionWanted, this, &ReplayPage::attentionWanted);
    }
    return *m_workspace;
}

void ReplayPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        workspace().games().refreshOwn();
}

Document* ReplayPage::document() const
{
    return m_workspace ? m_workspace->desk().document() : nullptr;
}

bool ReplayPage::mayClose()
{
    if (!m_workspace || m_workspace->desk().keepDraft())
        return true;
    emit attentionWanted();
    return false;
}

void ReplayPage::open(const QString& file)
{
    workspace().games().showFile(QFileInfo(file).absoluteFilePath());
    emit attentionWanted();
}

void ReplayPage::askForFile()
{
    askForPath(this, tr("Open a record"), tr("Records (%1);;All files (*)").arg(recordPatterns()), PathKind::File,
               [this](const QString& file) { open(file); });
}

void ReplayPage::openText(const QString& text)
{
    const match::Match* match = m_host.session().match();
    const rules::GamePtr likely = document() ? document()->game() : match ? match->cursor().sharedGame() : nullptr;
    inBackground(
        &workspace(), [text, likely] { return record::Collection::fromPasted(text.toStdString(), likely); },
        [this](const Result<record::Collection>& games) {
            if (games)
                m_workspace->games().showPasted(*games);
            else
                m_workspace->showProblem(games.error());
        });
    emit attentionWanted();
}

void ReplayPage::paste()
{
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    if (held && held->hasUrls() && held->urls().value(0).isLocalFile())
        open(held->urls().front().toLocalFile());
    else
        openText(held ? held->text() : QString());
}

void ReplayPage::reviewMatch()
{
    const match::Match* match = m_host.session().match();
    if (!match)
        return;
    const bool isKept = !match->journalPath().empty() && match->journalFault().empty();
    const Result<record::Collection> games = isKept ? record::Collection::open(match->journalPath()) : fail({});
    if (games)
        workspace().desk().open({*games, 0, fromPath(match->journalPath())}, Desk::Arrival::AtEnd);
    else
        workspace().desk().open(match->record(), Desk::Arrival::AtEnd);
    m_workspace->games().showOwn();
    emit attentionWanted();
}

} // namespace tafla::gui::replay
