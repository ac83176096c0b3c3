#include "gui/lab/PlaytestForm.h"

#include "gui/Parts.h"
#include "gui/lab/Fields.h"

#include <QFormLayout>
#include <QSpinBox>

namespace tafla::gui::lab {

PlaytestForm::PlaytestForm(Subject& subject)
    : m_subject(subject),
      m_games(makeSpinBox("testGames", tr("How many games to play"), {0, 0, 1'000'000})),
      m_time(makeSpinBox("testTime", tr("The most time for a move"), {0, 0, 600'000}, tr("ms"))),
      m_opening(makeSpinBox("testOpening", tr("Random moves at the start of each game, so that the games differ"),
                            {-1, -1, 100}, tr("at random")))
{
    m_games->setSpecialValueText(tr("For about 20 s"));
    m_games->setSingleStep(100);
    m_time->setSpecialValueText(tr("To suit the game"));
    m_time->setSingleStep(10);
    m_opening->setSpecialValueText(tr("To suit the game"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(makeLabel(tr("Who plays"), "caption"));
    m_seatRows = addForm(column);
    column->addWidget(makeLabel(tr("How they play"), "caption"));
    QFormLayout* form = addForm(column);
    addFormRow(form, tr("Games"), m_games);
    addFormRow(form, tr("Time a move"), m_time);
    addFormRow(form, tr("First moves"), m_opening);
    connect(&subject, &Subject::changed, this, &PlaytestForm::showSeats);
}

void PlaytestForm::showEvent(QShowEvent* /*event*/)
{
    showSeats();
}

void PlaytestForm::showSeats()
{
    const rules::Game& game = *m_subject.game();
    QStringList chosen;
    for (const QComboBox* seat : std::exchange(m_seats, {}))
        chosen << seat->currentData().toString();
    while (m_seatRows->rowCount() > 0)
        m_seatRows->removeRow(0);
    for (int index = 0; index < game.seatCount(); ++index) {
        const QString name = seatName(game, board::Seat(index));
        QComboBox* box = m_seats.emplace_back(makeComboBox("", name));
        box->setObjectName("testSeat" + QString::number(index + 1));
        listOpponents(*box, game, chosen.value(index));
        addFormRow(m_seatRows, name, box);
        // A widget can only be put after another, so the two are swapped to put it before.
        setTabOrder(m_games, box);
        setTabOrder(box, m_games);
    }
}

Result<study::PlaytestPlan> PlaytestForm::plan() const
{
    study::PlaytestPlan plan;
    for (int index = 0; index < std::ssize(m_seats); ++index) {
        Result<study::Contestant> player =
            study::Contestant::named(m_seats[index]->currentData().toString().toStdString());
        if (!player)
            return fail(player.error());
        plan.seats.emplace(board::Seat(index), std::move(*player));
    }
    if (m_games->value() > 0)
        plan.games = m_games->value();
    if (m_time->value() > 0)
        plan.limits = {.time = std::chrono::milliseconds(m_time->value())};
    if (m_opening->value() >= 0)
        plan.randomPlies = m_opening->value();
    return plan;
}

} // namespace tafla::gui::lab
