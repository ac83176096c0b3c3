#include "gui/HandPane.h"

#include "gui/CardView.h"
#include "gui/Parts.h"
#include "gui/SeatInput.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace tafla::gui {

HandPane::HandPane(SeatInput& input, CardArt& art)
    : m_input(input),
      m_art(art),
      m_caption(makeLabel({}, "caption")),
      m_people(new QHBoxLayout),
      m_cards(new QGridLayout)
{
    setObjectName("hand");
    m_caption->setObjectName("handCaption");
    m_people->setSpacing(0);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_caption, 1);
    heading->addLayout(m_people);
    m_cards->setSpacing(3);
    m_cards->setAlignment(Qt::AlignLeft);
    m_cards->setRowMinimumHeight(0, CardView::usualSize.height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(heading);
    column->addLayout(m_cards);
}

void HandPane::adoptMatch()
{
    m_hand.reset();
    m_buttons.clear();
    clearLayout(m_people);
    for (const board::Seat seat : m_input.people().size() > 1 ? m_input.people() : board::SeatSet()) {
        auto* button = new QToolButton;
        button->setObjectName("showSeat" + QString::number(seat.number()));
        button->setIcon(seatIcon(m_art.game(), seat));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(tr("Show or cover the cards of %1").arg(seatName(m_art.game(), seat)));
        button->setToolTip(plainToolTip(button->accessibleName()));
        connect(button, &QToolButton::clicked, this,
                [this, seat](bool shown) { m_input.reveal(shown ? seat : board::Seat()); });
        m_people->addWidget(button);
        m_buttons.emplace_back(seat, button);
    }
}

void HandPane::refresh()
{
    if (!m_input.seat().exists())
        return;
    m_caption->setText(m_buttons.empty() ? tr("Your cards")
                                         : tr("Cards of %1").arg(seatName(m_art.game(), m_input.seat())));
    for (const auto& [seat, button] : m_buttons)
        button->setChecked(seat == m_input.viewer());
    const std::pair whose{m_input.seat(), m_input.isCovered()};
    if (std::exchange(m_whose, whose) != whose)
        m_hand.reset();
    if (m_hand != m_input.hand())
        showCards(std::exchange(m_hand, m_input.hand()).value_or(m_input.hand()));
}

void HandPane::showCards(const board::Pile& before)
{
    constexpr int mostInARow = 7;
    clearLayout(m_cards);
    if (m_hand->empty())
        m_cards->addWidget(makeLabel(tr("None"), "muted"), 0, 0);
    for (int index = 0; const board::Pile::Run& run : m_hand->runs()) {
        auto* card = new CardView(m_art, run.piece);
        card->setObjectName("card");
        card->setCount(run.count, m_hand->count(run.piece) - before.count(run.piece));
        m_cards->addWidget(card, index / mostInARow, index % mostInARow);
        ++index;
    }
}

} // namespace tafla::gui
