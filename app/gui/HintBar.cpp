#include "gui/HintBar.h"

#include "ai/Opponents.h"
#include "device/QtText.h"
#include "gui/Parts.h"
#include "table/Session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {

HintBar::HintBar(table::Session& session)
    : m_session(session), m_ask(makeButton("askHint", tr("Hint"), themedIcon("hint"))), m_sentence(makeLabel())
{
    m_sentence->setObjectName("moveHint");
    m_ask->setShortcut(Qt::Key_H);
    m_ask->setToolTip(m_ask->shortcut().toString(QKeySequence::NativeText));
    QPushButton* tree = makeButton("showTree", tr("Game tree"), themedIcon("search"));
    tree->setToolTip(tr("Watch how a computer thinks about this match, in a window of its own"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_ask);
    row->addWidget(m_sentence, 1);
    row->addWidget(tree);

    const auto enable = [this] { m_ask->setEnabled(canAsk()); };
    connect(m_ask, &QPushButton::clicked, this, &HintBar::ask);
    connect(tree, &QPushButton::clicked, this, &HintBar::treeWanted);
    connect(&m_errand, &Errand::runningChanged, this, enable);
    connect(&session, &table::Session::sceneChanged, this, enable);
    enable();
    connect(&session, &table::Session::moved, this, &HintBar::clear);
    connect(&session, &table::Session::positionSet, this, &HintBar::clear);
    connect(&session, &table::Session::over, this, &HintBar::clear);
}

bool HintBar::canAsk() const
{
    const match::Match* match = m_session.match();
    return match && !match->over() && !match->rollIsDue() && !m_session.isAdopting() && !m_errand.isRunning()
           && match->toMove(match::Occupant::Kind::Computer).empty();
}

void HintBar::ask()
{
    if (!canAsk())
        return;
    m_errand.start([this, cursor = m_session.match()->cursor()](const Errand::Line& line) -> Errand::Deed {
        const Result<std::unique_ptr<ai::Player>> player = ai::makeOpponent(ai::defaultOpponent);
        const Result<ai::Answer> answer =
            player ? (*player)->choose(cursor, {.stop = line.stop, .threads = 0}) : fail(player.error());
        return [this, answer] {
            if (answer)
                showHint(*answer);
            else
                m_sentence->setText(toQString(answer.error()));
        };
    });
    m_sentence->setText(tr("Looking for a good move…"));
}

void HintBar::clear()
{
    m_errand.abandon();
    m_sentence->clear();
    m_steps = {};
    emit marksChanged();
}

void HintBar::showHint(const ai::Answer& answer)
{
    const match::Match* match = m_session.match();
    if (!match)
        return;
    m_steps = match->cursor().steps(answer.move);
    m_sentence->setText(
        tr("Try %1. %2").arg(QString::fromStdString(match->cursor().text(answer.move)), outlook(answer)));
    emit marksChanged();
}

QString HintBar::outlook(const ai::Answer& answer)
{
    if (!answer.proof) {
        const double chance = answer.winningChance();
        return chance > 0.65   ? tr("You seem to be ahead.")
               : chance < 0.35 ? tr("You seem to be behind.")
                               : tr("The game looks open.");
    }
    switch (answer.proof->kind) {
    case ai::Proof::Kind::Win: return answer.proof->plies <= 1 ? tr("It wins.") : tr("With it you can force a win.");
    case ai::Proof::Kind::Draw: return tr("With the best play, this is a draw.");
    case ai::Proof::Kind::Loss: break;
    }
    return tr("Against the best play every move loses, so hope for a slip.");
}

device::Scene HintBar::marked(device::Scene scene) const
{
    for (const board::Click& click : m_steps.clicks) {
        for (const board::Site site : click.sites) {
            if (std::cmp_less(site.index(), scene.sites.size())) {
                device::Highlight& highlight = scene.sites[site.index()].highlight;
                highlight = std::max(highlight, device::Highlight::Hint);
            }
        }
    }
    return scene;
}

} // namespace tafla::gui
