#include "gui/SeatPanel.h"

#include "device/QtText.h"
#include "gui/ActionButton.h"
#include "gui/HandPane.h"
#include "gui/Parts.h"
#include "gui/SeatFacts.h"
#include "gui/SeatInput.h"
#include "gui/StepPane.h"
#include "table/Session.h"

#include <QBoxLayout>
#include <QLabel>

namespace tafla::gui {

SeatPanel::SeatPanel(table::Session& session, SeatInput& input)
    : m_session(session),
      m_input(input),
      m_hand(new HandPane(input, m_art)),
      m_turnIcon(new IconView(26)),
      m_turn(makeLabel({}, "heading")),
      m_dice(new DiceView),
      m_prompt(makeLabel()),
      m_notes(makeLabel({}, "sentence")),
      m_refusal(new Notice("refusal", Notice::Kind::Problem)),
      m_reveal(makeButton("reveal", {}, {}, "primary")),
      m_step(new StepPane(input, m_art)),
      m_list(new QVBoxLayout)
{
    setFixedWidth(322);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(0, 0, 0, 0);
    QVBoxLayout* column = addScrollingColumn(frame);
    QVBoxLayout* handCard = addCard(column);
    handCard->setContentsMargins(14, 8, 14, 10);
    handCard->addWidget(m_hand);

    m_turn->setObjectName("seatTurn");
    m_turn->setMinimumHeight(30);
    m_prompt->setObjectName("seatPrompt");
    // Room for most prompts, so that the buttons below stay where they are.
    m_prompt->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_prompt->setAlignment(Qt::AlignTop);
    m_notes->setObjectName("notes");
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_turnIcon);
    heading->addWidget(m_turn, 1);
    heading->addWidget(m_dice);
    m_list->setSpacing(4);
    QVBoxLayout* card = addCard(column);
    card->setSpacing(6);
    card->addLayout(heading);
    card->addWidget(m_prompt);
    card->addWidget(m_notes);
    card->addWidget(m_reveal);
    card->addWidget(m_step);
    card->addLayout(m_list);
    card->addWidget(m_refusal);
    card->addStretch();
    column->setStretch(1, 1);

    connect(m_reveal, &QPushButton::clicked, this, [this] { m_input.reveal(m_input.seat()); });
    connect(&input, &SeatInput::changed, this, &SeatPanel::refresh);
    hide();
}

void SeatPanel::adoptMatch()
{
    setVisible(m_input.game() != nullptr);
    m_seatIcons.clear();
    m_art.setGame(m_input.game() ? m_session.match()->cursor().sharedGame() : nullptr);
    if (!m_input.game())
        return;
    m_seatIcons = seatIcons(m_art.game());
    m_hand->adoptMatch();
    m_step->forget();
    refresh();
}

void SeatPanel::refresh()
{
    // The session also speaks while the host is halfway to another match.
    if (m_seatIcons.empty() || m_input.game() != &m_art.game())
        return;
    m_hand->refresh();
    m_hand->parentWidget()->setVisible(m_input.seat().exists());
    showPrompt();
    m_step->refresh();
    showActions();
    m_reveal->setText(withoutShortcuts(
        tr("I am %1: show my cards").arg(m_input.isCovered() ? seatName(m_art.game(), m_input.seat()) : QString())));
    m_reveal->setVisible(m_input.isCovered());
    m_refusal->setText(toQString(m_input.refusal()));
}

void SeatPanel::showPrompt()
{
    const match::Match& match = *m_session.match();
    const board::Position position = match.cursor().view();
    const bool ownTurn = m_input.isAwaited() && m_input.people().size() == 1;
    const board::Seat seat = match.over()          ? match.outcome().winners.first()
                             : m_input.isAwaited() ? m_input.seat()
                                                   : position.toMove;
    m_turnIcon->setIcon(seat.index() < std::ssize(m_seatIcons) ? m_seatIcons[seat.index()] : themedIcon("ready"));
    m_turn->setText(match.over() || !seat.exists() ? tr("Game over")
                    : ownTurn                      ? tr("Your move")
                                                   : tr("%1 to move").arg(seatName(match.game(), seat)));
    m_dice->setDice(position.dice, true);
    m_prompt->setText(toQString(m_input.panel().prompt));
    QStringList notes;
    for (const Message& note : m_input.panel().notes)
        notes << toQString(note);
    m_notes->setText(notes.join('\n'));
    m_notes->setVisible(!notes.empty());
}

void SeatPanel::showActions()
{
    const std::vector<rules::SeatAction>& actions = m_input.panel().actions;
    while (m_actions.size() < actions.size()) {
        auto* button = new ActionButton;
        connect(button, &QPushButton::clicked, this, [this, index = m_actions.size()] {
            if (index < m_input.panel().actions.size())
                m_input.pick(std::string(m_input.panel().actions[index].name));
        });
        m_list->addWidget(button);
        setTabOrder(m_actions.empty() ? m_reveal : m_actions.back(), button);
        m_actions.push_back(button);
    }
    const auto allowed = std::ranges::count(actions, Message(), &rules::SeatAction::whyNot);
    for (std::size_t index = 0; ActionButton * button : m_actions) {
        if (index < actions.size()) {
            const rules::SeatAction& action = actions[index];
            button->present(action, m_art, m_input.seat(), m_input.hand());
            setStyleFlag(button, "inviting",
                         action.whyNot.empty() && ((allowed == 1 && m_input.isAwaited()) || action.label == m_hinted));
        }
        button->setVisible(index++ < actions.size() && !m_input.entry());
    }
}

void SeatPanel::setHinted(const Message& label)
{
    if (std::exchange(m_hinted, label) != label)
        refresh();
}

bool SeatPanel::press(int number)
{
    std::vector<QAbstractButton*> buttons = m_step->buttons();
    buttons.push_back(m_reveal);
    buttons.insert(buttons.end(), m_actions.begin(), m_actions.end());
    std::erase_if(buttons, [](const QAbstractButton* button) { return !button->isVisible(); });
    if (number < 1 || number > std::ssize(buttons))
        return false;
    buttons[number - 1]->click();
    return true;
}

} // namespace tafla::gui
