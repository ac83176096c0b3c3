#include "gui/HintBar.h"

#include "ai/Opponents.h"
#include "base/PieceName.h"
#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/SeatInput.h"
#include "table/Session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {

HintBar::HintBar(table::Session& session, const SeatInput& input)
    : m_session(session),
      m_input(input),
      m_ask(makeButton("askHint", tr("Hint"), themedIcon("hint"))),
      m_sentence(makeLabel())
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

    const auto enable = [this, tree] {
        m_ask->setEnabled(canAsk());
        // A tree would show what the hands hold.
        tree->setVisible(!m_session.match() || !m_session.match()->game().traits().hidden);
    };
    connect(m_ask, &QPushButton::clicked, this, &HintBar::ask);
    connect(tree, &QPushButton::clicked, this, &HintBar::treeWanted);
    connect(&m_errand, &Errand::runningChanged, this, enable);
    connect(&session, &table::Session::sceneChanged, this, enable);
    connect(&input, &SeatInput::changed, this, [this, enable] {
        if (m_seat.exists() && (m_seat != m_input.seat() || m_input.isCovered()))
            clear();
        enable();
    });
    enable();
    connect(&session, &table::Session::moved, this, &HintBar::clear);
    connect(&session, &table::Session::positionSet, this, &HintBar::clear);
    connect(&session, &table::Session::over, this, &HintBar::clear);
}

bool HintBar::canAsk() const
{
    const match::Match* match = m_session.match();
    if (m_input.game() && (!m_input.isAwaited() || m_input.isCovered()))
        return false;
    return match && !match->over() && !match->rollIsDue() && !m_session.isAdopting() && !m_errand.isRunning()
           && match->toMove(match::Occupant::Kind::Computer).empty();
}

void HintBar::ask()
{
    if (!canAsk())
        return;
    m_seat = m_input.game() ? m_input.seat() : board::Seat();
    m_errand.start([this, seat = m_seat,
                    cursor = m_session.match()->cursor()](const Errand::Line& line) -> Errand::Deed {
        const Result<std::unique_ptr<ai::Player>> player = ai::makeOpponent(ai::defaultOpponent);
        const Result<ai::Answer> answer =
            player ? (*player)->choose(cursor, {.stop = line.stop, .seat = seat, .threads = 0}) : fail(player.error());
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
    m_seat = {};
    emit marksChanged();
}

void HintBar::showHint(const ai::Answer& answer)
{
    const match::Match* match = m_session.match();
    if (!match)
        return;
    m_steps = match->cursor().steps(answer.move);
    m_sentence->setText(
        m_input.game()
            ? tr("Try this: %1").arg(wordsForSteps())
            : tr("Try %1. %2").arg(QString::fromStdString(match->cursor().text(answer.move)), outlook(answer)));
    emit marksChanged();
}

Message HintBar::action() const
{
    return m_input.game() && !m_steps.clicks.empty() ? m_steps.clicks.front().label : Message();
}

/// What to press, in order.
QString HintBar::wordsForSteps() const
{
    const std::vector<board::PieceStyle>& kinds = m_input.game()->appearance().pieces;
    QStringList words;
    for (const board::Click& click : m_steps.clicks) {
        if (click.piece.exists())
            words << toQString(base::pieceName(kinds[click.piece.kind].name, kinds, &board::PieceStyle::name));
        else if (click.kind == board::Click::Kind::Count)
            words << QLocale().toString(click.count);
        else
            words << (click.sites.empty() ? toQString(click.label) : tr("at the star"));
    }
    return words.join(u" · ");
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
