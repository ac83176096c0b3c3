#include "gui/MatchForm.h"

#include "device/QtText.h"
#include "gui/OpponentList.h"
#include "gui/OptionsForm.h"
#include "gui/Parts.h"
#include "rules/Load.h"
#include "rules/Scripted.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace tafla::gui {
namespace {

/// Where a seat's list has "You", for a match on a server.
constexpr int ownRow = 1;

std::string_view shuffledOptionOf(const rules::Game& game)
{
    const rules::ScriptedGame* scripted = rules::scripted(game);
    return scripted && scripted->shuffleOption() ? std::string_view(scripted->shuffleOption()->name) : "";
}

} // namespace

MatchForm::MatchForm(const ShelvedGame& game, const std::vector<ShelvedTable>& tables, bool hasVirtualTable)
    : m_game(game),
      m_where(makeComboBox("where", tr("Where to play"))),
      m_seatRows(new QFormLayout),
      m_shown(new QCheckBox(tr("&Light stands in for computers' pieces"))),
      m_timed(new QCheckBox(tr("Play with &clocks"))),
      m_minutes(new QSpinBox),
      m_increment(new QSpinBox),
      m_options(new OptionsForm(game.game->description(), shuffledOptionOf(*game.game))),
      m_optionsCaption(makeLabel(tr("Options"), "caption")),
      m_whereCaption(makeLabel(tr("Where"), "caption"))
{
    const auto addPlace = [this](const QString& title, Place::Kind kind, const ShelvedTable& table = {}) {
        m_where->addItem(title, static_cast<int>(kind));
        m_places.push_back(table);
    };
    if (hasVirtualTable)
        addPlace(tr("On the virtual table"), Place::Kind::Virtual);
    addPlace(tr("On the screen"), Place::Kind::Screen);
    // The simulated camera is at its best where pieces are only added, to make a line.
    const rules::Traits& traits = game.game->traits();
    if (!traits.onlyAdds || traits.winningLines.empty())
        m_where->setCurrentIndex(m_where->count() - 1);
    for (const ShelvedTable& table : tables) {
        if (isSameGame(*table.game, *game.game))
            addPlace(tr("On the table “%1”").arg(QFileInfo(table.file).completeBaseName()), Place::Kind::Real, table);
    }

    const rules::Description& description = game.game->description();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(makeLabel(gameName(*game.game), "heading"));
    column->addWidget(makeLabel(toQString(Message::fromGame(description.summary))));
    column->addSpacing(6);
    column->addWidget(m_whereCaption);
    column->addWidget(m_where);
    column->addSpacing(6);
    column->addWidget(makeLabel(tr("Seats"), "caption"));
    column->addLayout(m_seatRows);
    column->addWidget(m_shown);
    m_shown->setObjectName("shown");
    m_shown->setToolTip(tr("The projector or the LEDs show them, so nobody has to put them down."));
    column->addSpacing(6);
    column->addWidget(m_timed);
    column->addWidget(makeClockFields());
    column->addSpacing(6);
    column->addWidget(m_optionsCaption);
    column->addWidget(m_options);
    column->addStretch(1);

    connect(m_options, &OptionsForm::changed, this, &MatchForm::adaptToChoices);
    showSeats(*game.game);
    adaptToChoices();
    connect(m_where, &QComboBox::currentIndexChanged, this, &MatchForm::adaptToChoices);
}

QWidget* MatchForm::makeClockFields()
{
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(0, 0, 0, 0);
    const auto addField = [form](QSpinBox* box, const char* name, const QString& label, const QString& help) {
        box->setObjectName(name);
        box->setAccessibleName(help);
        box->setToolTip(help);
        addFormRow(form, label, box);
    };
    m_minutes->setRange(1, 600);
    m_minutes->setValue(10);
    m_minutes->setSuffix(tr(" min"));
    addField(m_minutes, "clockMinutes", tr("Time"), tr("Minutes for each seat"));
    m_increment->setRange(0, 600);
    m_increment->setValue(5);
    m_increment->setSuffix(tr(" s"));
    addField(m_increment, "clockIncrement", tr("Increment"), tr("Seconds that each move adds"));
    m_timed->setObjectName("timed");
    fields->hide();
    connect(m_timed, &QCheckBox::toggled, fields, &QWidget::setVisible);
    return fields;
}

/// An option may change the number of seats. Those that stay keep who sits in them.
void MatchForm::showSeats(const rules::Game& game)
{
    while (std::ssize(m_seats) > game.seatCount()) {
        m_seatRows->removeRow(m_seats.back());
        m_seats.pop_back();
    }
    while (std::ssize(m_seats) < game.seatCount()) {
        const board::Seat seat(static_cast<int>(m_seats.size()));
        QComboBox* box = makeComboBox("", seatName(game, seat));
        box->setObjectName("seat" + QString::number(seat.number()));
        const QIcon icon = seatIcon(game, seat);
        box->addItem(icon, m_isForServer ? tr("Another person") : tr("A person"), QString());
        if (m_isForServer)
            offerOwnSeat(box, seat);
        for (const ListedOpponent& opponent : opponentsFor(game)) {
            if (m_isForServer && opponent.kind != ListedOpponent::Kind::BuiltIn)
                continue;
            box->addItem(icon, tr("Computer: %1").arg(opponent.title), opponent.name);
            box->setItemData(box->count() - 1, plainToolTip(opponent.summary), Qt::ToolTipRole);
            if (seat.index() > 0 && !m_isForServer && opponent.name.toStdString() == usualOpponent)
                box->setCurrentIndex(box->count() - 1);
        }
        addFormRow(m_seatRows, seatName(game, seat), box);
        QWidget::setTabOrder(m_seats.empty() ? m_where : m_seats.back(), box);
        m_seats.push_back(box);
    }
}

void MatchForm::offerOwnSeat(QComboBox* box, board::Seat seat)
{
    box->addItem(box->itemIcon(0), tr("You"), QString());
    box->setCurrentIndex(seat.index() == 0 ? ownRow : 0);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box](int row) {
        for (QComboBox* other : m_seats) {
            if (row == ownRow && other != box && other->currentIndex() == ownRow)
                other->setCurrentIndex(0);
        }
    });
}

void MatchForm::offerOnServer()
{
    m_isForServer = true;
    m_whereCaption->hide();
    m_where->hide();
    for (QComboBox* box : std::exchange(m_seats, {}))
        m_seatRows->removeRow(box);
    adaptToChoices();
}

board::Seat MatchForm::ownSeat() const
{
    const auto own = std::ranges::find(m_seats, ownRow, &QComboBox::currentIndex);
    return own == m_seats.end() ? board::Seat() : board::Seat(static_cast<int>(own - m_seats.begin()));
}

void MatchForm::chooseTable(const QString& file)
{
    if (const auto found = std::ranges::find(m_places, file, &ShelvedTable::file); found != m_places.end())
        m_where->setCurrentIndex(static_cast<int>(found - m_places.begin()));
}

void MatchForm::goOnWith(board::Seat toMove)
{
    m_optionsAreSettled = true;
    m_where->setCurrentIndex(m_where->findData(static_cast<int>(Place::Kind::Screen)));
    adaptToChoices();
    if (toMove.exists() && toMove.index() > 0) {
        m_seats.front()->setCurrentIndex(m_seats[toMove.index()]->currentIndex());
        m_seats[toMove.index()]->setCurrentIndex(0);
    }
}

void MatchForm::adaptToChoices()
{
    m_shown->setVisible(m_places[m_where->currentIndex()].game != nullptr);
    // A real table was calibrated for one board, so it brings its own options.
    const bool free = !m_optionsAreSettled && !m_places[m_where->currentIndex()].game && !m_options->values().empty();
    m_options->setVisible(free);
    m_optionsCaption->setVisible(free);
    if (const Result<rules::GamePtr> game = chosenGame())
        showSeats(**game);
}

Result<rules::GamePtr> MatchForm::chosenGame() const
{
    if (const rules::GamePtr& own = m_places[m_where->currentIndex()].game)
        return own;
    const rules::Description& description = m_game.game->description();
    if (m_optionsAreSettled || m_options->values() == description.chosenOptions())
        return m_game.game;
    return rules::loadGame({description.id, m_game.file.toStdString(), description.source}, m_options->values());
}

Result<MatchChoice> MatchForm::choice() const
{
    const Result<rules::GamePtr> game = chosenGame();
    if (!game)
        return fail(game.error());
    MatchChoice choice{
        *game, {static_cast<Place::Kind>(m_where->currentData().toInt()), m_places[m_where->currentIndex()].file}};
    for (const QComboBox* seat : m_seats)
        choice.opponents.push_back(seat->currentData().toString().toStdString());
    choice.shown = m_shown->isChecked() && !m_shown->isHidden();
    if (m_timed->isChecked())
        choice.clock = {std::chrono::minutes(m_minutes->value()), std::chrono::seconds(m_increment->value())};
    return choice;
}

} // namespace tafla::gui
