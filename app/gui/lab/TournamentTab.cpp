#include "gui/lab/TournamentTab.h"

#include "gui/OpponentList.h"
#include "gui/Parts.h"
#include "gui/UserFiles.h"
#include "gui/lab/EngineDialog.h"
#include "gui/lab/Fields.h"
#include "gui/lab/RunBar.h"
#include "gui/lab/TournamentView.h"

#include <QDateTime>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

namespace tafla::gui::lab {
namespace {

enum ContestantRole : std::uint16_t { NameRole = Qt::UserRole, IsEngineRole };

/// Apart from the user's own matches, which the Library lists.
QString newTournamentFolder(const rules::Game& game)
{
    const QString name =
        QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-") + QString::fromStdString(game.description().id);
    return dataFolder() + "/tournaments/" + QFileInfo(name).fileName();
}

} // namespace

TournamentTab::TournamentTab(Subject& subject, Host& host)
    : m_subject(subject),
      m_contestants(new QListWidget),
      m_removeEngine(makeButton("removeEngine", tr("Remove"))),
      m_games(makeSpinBox("pairGames", tr("Games between each two, half of them with the seats exchanged"),
                          {2, 20, 10'000})),
      m_time(makeSpinBox("moveTime", tr("The most time for a move"), {1, 50, 600'000}, tr("ms"))),
      m_run(new RunBar("runTournament", tr("Start the tournament"))),
      m_view(new TournamentView(host))
{
    m_contestants->setObjectName("contestants");
    m_contestants->setAccessibleName(tr("Who plays"));
    m_games->setSingleStep(2);
    m_time->setSingleStep(50);
    QPushButton* add = makeButton("addEngine", tr("Add an engine…"));
    auto* engines = new QHBoxLayout;
    engines->addWidget(add, 1);
    engines->addWidget(m_removeEngine);

    QHBoxLayout* row = layOutTab(this);
    QVBoxLayout* card = addSettingsCard(row);
    card->addWidget(makeLabel(tr("Who plays"), "caption"));
    card->addWidget(m_contestants, 1);
    card->addLayout(engines);
    QFormLayout* form = addForm(card);
    addFormRow(form, tr("Games"), m_games);
    addFormRow(form, tr("Time a move"), m_time);
    card->addWidget(m_run);
    row->addWidget(m_view, 1);

    connect(m_contestants, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (item->checkState() == Qt::Checked)
            m_entered.insert(item->data(NameRole).toString());
        else
            m_entered.remove(item->data(NameRole).toString());
    });
    connect(m_contestants, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_removeEngine->setEnabled(item && item->data(IsEngineRole).toBool());
    });
    connect(add, &QPushButton::clicked, this, &TournamentTab::addEngine);
    connect(m_removeEngine, &QPushButton::clicked, this, &TournamentTab::removeEngine);
    connect(m_run, &RunBar::asked, this, &TournamentTab::start);
    connect(&subject, &Subject::changed, this, &TournamentTab::listContestants);
}

void TournamentTab::showEvent(QShowEvent* /*event*/)
{
    listContestants();
}

void TournamentTab::listContestants()
{
    m_contestants->clear();
    m_removeEngine->setEnabled(false);
    for (const ListedOpponent& opponent : opponentsFor(*m_subject.game())) {
        if (opponent.kind == ListedOpponent::Kind::Designed && !m_seen.contains(opponent.name))
            m_entered.insert(opponent.name);
        m_seen.insert(opponent.name);
        auto* item = new QListWidgetItem(opponent.title);
        item->setData(NameRole, opponent.name);
        item->setData(IsEngineRole, opponent.kind == ListedOpponent::Kind::Engine);
        item->setToolTip(plainToolTip(opponent.summary));
        item->setCheckState(m_entered.contains(opponent.name) ? Qt::Checked : Qt::Unchecked);
        m_contestants->addItem(item);
    }
}

void TournamentTab::addEngine()
{
    askForEngine(this, [this](const QString& engine) {
        rememberEngine(*m_subject.game(), engine);
        m_entered.insert(engine);
        listContestants();
    });
}

void TournamentTab::removeEngine()
{
    forgetEngine(*m_subject.game(), m_contestants->currentItem()->data(NameRole).toString());
    listContestants();
}

void TournamentTab::start()
{
    const rules::GamePtr game = m_subject.game();
    study::TournamentPlan plan{.games = m_games->value(),
                               .limits = {.time = std::chrono::milliseconds(m_time->value())},
                               .folder = toPath(newTournamentFolder(*game))};
    for (int row = 0; row < m_contestants->count(); ++row) {
        const QListWidgetItem& item = *m_contestants->item(row);
        if (item.checkState() != Qt::Checked)
            continue;
        Result<study::Contestant> contestant = study::Contestant::named(item.data(NameRole).toString().toStdString());
        if (!contestant)
            return m_run->showProblem(contestant.error());
        contestant->name = item.text().toStdString();
        plan.contestants.push_back(std::move(*contestant));
    }
    if (plan.contestants.size() < 2)
        return m_run->showProblem(Message("gui", "Tick at least two players."));

    m_run->run(
        [this, game, plan](const study::Job& job, const auto& tell) {
            study::TournamentPlan followed = plan;
            followed.update = [&](const study::TournamentResult& soFar) {
                tell([this, game, soFar] { m_view->showResult(game, soFar, false); });
            };
            return study::playTournament(rules::Cursor(game), followed, job);
        },
        [this, game](const study::TournamentResult& result) { m_view->showResult(game, result, true); });
}

} // namespace tafla::gui::lab
