#include "gui/lab/LabPage.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"
#include "gui/lab/CompareTab.h"
#include "gui/lab/GameChooser.h"
#include "gui/lab/OpponentTab.h"
#include "gui/lab/PlaytestTab.h"
#include "gui/lab/SolveTab.h"
#include "gui/lab/TournamentTab.h"
#include "gui/lab/TreeTab.h"
#include "rules/Load.h"

#include <QTabWidget>

namespace tafla::gui::lab {
namespace {

/// The user's own come first. Null if there is none.
rules::GamePtr gameNamed(const std::string& name)
{
    std::vector<std::string> candidates;
    for (const QString& file : gameFiles())
        candidates.push_back(file.toStdString());
    std::ranges::copy(rules::bundledGames(), std::back_inserter(candidates));
    for (const std::string& candidate : candidates) {
        if (const Result<rules::GamePtr> game = rules::openGame(candidate); game && (*game)->description().name == name)
            return *game;
    }
    return nullptr;
}

} // namespace

LabPage::LabPage(Subject& subject, Host& host, QString title, QString subtitle,
                 std::function<void(QTabWidget&)> addTabs)
    : m_subject(subject),
      m_host(host),
      m_title(std::move(title)),
      m_subtitle(std::move(subtitle)),
      m_addTabs(std::move(addTabs))
{
}

LabPage* LabPage::makeTestPage(Subject& subject, Host& host)
{
    return new LabPage(subject, host, tr("Test"), tr("Let the computer find out whether a game is any good."),
                       [&subject, &host](QTabWidget& tabs) {
                           tabs.addTab(new PlaytestTab(subject), tr("Playtest"));
                           tabs.addTab(new CompareTab(subject), tr("Compare"));
                           tabs.addTab(new SolveTab(subject, host), tr("Solve"));
                       });
}

LabPage* LabPage::makeOpponentsPage(Subject& subject, Host& host)
{
    return new LabPage(subject, host, tr("Opponents"), tr("Build a computer player, try it, and watch it think."),
                       [&subject, &host](QTabWidget& tabs) {
                           auto* designer = new OpponentTab(subject, host);
                           tabs.addTab(designer, tr("Design"));
                           tabs.addTab(new TournamentTab(subject, host), tr("Tournament"));
                           tabs.addTab(new TreeTab(subject, host, [designer] { return designer->design(); }),
                                       tr("Game tree"));
                       });
}

void LabPage::openOpponent(const QString& file)
{
    const auto findGame = [file] { return gameNamed(ai::loadDesign(toPath(file)).value_or(ai::Design()).game); };
    inBackground(this, findGame, [this, file](const rules::GamePtr& game) {
        if (game)
            m_subject.setGame(game);
        makeWidgets();
        auto* designer = findChild<OpponentTab*>();
        findChild<QTabWidget*>("labTabs")->setCurrentWidget(designer);
        designer->openWhenReady(file);
    });
}

void LabPage::showEvent(QShowEvent* /*event*/)
{
    makeWidgets();
}

void LabPage::makeWidgets()
{
    if (layout())
        return;
    if (const match::Match* match = m_host.session().match(); !m_subject.game())
        m_subject.setGame(match ? match->cursor().sharedGame() : *rules::openGame(welcomeGame));

    auto* chooser = new GameChooser(m_subject, "labGame", 20);
    auto* problem = new Notice("gameProblem", Notice::Kind::Problem);
    problem->allowDismissing();
    auto* tabs = new QTabWidget;
    tabs->setObjectName("labTabs");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setExpanding(false);
    m_addTabs(*tabs);
    QVBoxLayout* column = layOutPage(this, makeLabel(m_title, "title"), makeLabel(m_subtitle, "muted"), {chooser});
    column->addWidget(problem);
    column->addWidget(tabs, 1);
    connect(chooser, &GameChooser::refused, problem,
            [problem](const Message& why) { problem->setText(toQString(why)); });
}

} // namespace tafla::gui::lab
