#include "gui/camera/EventDialog.h"

#include "ai/Opponents.h"
#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/camera/EventScreen.h"
#include "rules/Load.h"
#include "rules/Scripted.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tafla::gui {
namespace {

QLineEdit* makePinField(const char* name, const QString& title)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

/// The virtual table is written to a file too, so that a rehearsal comes back as an event would.
std::filesystem::path fileOfTable(const ShelvedTable& table)
{
    return table.file.isEmpty() ? eventFile().parent_path() / "rehearsal.tafla-table" : toPath(table.file);
}

} // namespace

EventDialog::EventDialog(QWidget* parent, Host& host)
    : QDialog(parent),
      m_host(host),
      m_table(makeComboBox("eventTable", tr("Table"))),
      m_seatRows(new QFormLayout),
      m_minutes(new QSpinBox),
      m_confirm(new QCheckBox(tr("Visitors &confirm each move, with a button or the space bar"))),
      m_keepTally(new QCheckBox(tr("&Go on with the last event's tally and game"))),
      m_pin(makePinField("newPin", tr("PIN"))),
      m_pinAgain(makePinField("newPinAgain", tr("PIN again"))),
      m_problem(new Notice("eventProblem", Notice::Kind::Problem))
{
    setWindowTitle(tr("Event mode"));
    setAttribute(Qt::WA_DeleteOnClose);
    if (const Result<table::EventState> before = table::readEvent(eventFile()))
        m_before = *before;
    m_minutes->setObjectName("patience");
    m_minutes->setAccessibleName(tr("Minutes until an untouched game ends"));
    m_minutes->setRange(1, table::EventState::mostPatience.count() / 60);
    m_minutes->setSuffix(tr(" min untouched"));
    m_minutes->setValue(static_cast<int>(m_before.value_or(table::EventState()).patience.count() / 60));
    m_confirm->setObjectName("confirmMoves");
    m_confirm->setChecked(m_before && m_before->confirmMoves);
    m_keepTally->setObjectName("keepTally");
    m_keepTally->setChecked(true);
    m_keepTally->hide();
    m_pin->setPlaceholderText(tr("Four digits or more"));

    auto* where = new QFormLayout;
    addFormRow(where, tr("Table"), m_table);
    auto* rest = new QFormLayout;
    addFormRow(rest, tr("Time out"), m_minutes);
    addFormRow(rest, tr("PIN"), m_pin);
    addFormRow(rest, tr("PIN again"), m_pinAgain);
    QPushButton* cancel = makeButton("cancelEvent", tr("Cancel"));
    QPushButton* begin = makeButton("startEvent", tr("&Start the event"), {}, "primary");
    begin->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(begin);
    QLabel* summary = makeLabel(tr("One game after another, in full screen. Only the PIN leaves it: after a crash or a "
                                   "power cut, Tafla goes straight back to the same game."),
                                "muted");
    summary->setFixedWidth(460);
    QVBoxLayout* page = layOutPage(this, makeLabel(tr("Event mode"), "title"), summary);
    page->setSizeConstraint(QLayout::SetFixedSize);
    for (QLayout* form : {where, m_seatRows, rest})
        page->addLayout(form);
    for (QWidget* part : std::initializer_list<QWidget*>{m_confirm, m_keepTally, m_problem})
        page->addWidget(part);
    page->addLayout(buttons);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(begin, &QPushButton::clicked, this, &EventDialog::start);
    connect(m_table, &QComboBox::currentIndexChanged, this, &EventDialog::showSeats);
    inBackground(this, readUserShelf, [this](const Shelf& shelf) { offerTables(shelf); });
}

void EventDialog::offerTables(const Shelf& shelf)
{
    m_tables = shelf.tables;
    if (m_tables.empty()) {
        auto* advice = new Notice("eventAdvice", Notice::Kind::Hint);
        static_cast<QVBoxLayout*>(layout())->insertWidget(1, advice);
        advice->setText(tr("No table has been saved yet. To run your own, finish its five steps first."));
    }
    const table::Table* current = m_host.session().table();
    if (const Result<rules::GamePtr> game = current ? current->game : rules::openGame(welcomeGame);
        game && m_host.simulator())
        m_tables.push_back({*game});
    int preferred = 0;
    for (const ShelvedTable& table : m_tables) {
        if (!table.file.isEmpty() && table.file == m_host.place().tableFile)
            preferred = m_table->count();
        m_table->addItem(table.file.isEmpty() ? tr("A rehearsal of %1 on the virtual table").arg(gameName(*table.game))
                                              : QFileInfo(table.file).completeBaseName());
    }
    m_table->setCurrentIndex(preferred);
}

bool EventDialog::isAsBefore() const
{
    return m_before && m_before->table == fileOfTable(m_tables[m_table->currentIndex()]);
}

void EventDialog::showSeats()
{
    while (m_seatRows->rowCount() > 0)
        m_seatRows->removeRow(0);
    m_seats.clear();
    const rules::Game& game = *m_tables[m_table->currentIndex()].game;
    for (int index = 0; index < game.seatCount(); ++index) {
        const QString name = seatName(game, board::Seat(index));
        QComboBox* seat = makeComboBox("", name);
        seat->setObjectName("eventSeat" + QString::number(index + 1));
        seat->addItem(tr("Visitors"), QString());
        for (const ai::OpponentInfo& opponent : ai::opponents())
            seat->addItem(tr("Computer: %1").arg(toQString(opponent.title)), QString::fromStdString(opponent.name));
        const std::string usual(index == 0 ? "" : usualOpponent);
        const bool remembered = isAsBefore() && index < std::ssize(m_before->opponents);
        seat->setCurrentIndex(
            std::max(0, seat->findData(QString::fromStdString(remembered ? m_before->opponents[index] : usual))));
        addFormRow(m_seatRows, name, seat);
        setTabOrder(m_seats.empty() ? m_table : m_seats.back(), seat);
        m_seats.push_back(seat);
    }
    m_keepTally->setVisible(isAsBefore());
}

Result<table::EventState> EventDialog::choice() const
{
    if (m_table->currentIndex() < 0)
        return fail(Message("gui", "Set up a table first."));
    const ShelvedTable& shelved = m_tables[m_table->currentIndex()];
    if (rules::scripted(*shelved.game)) {
        return fail(Message("gui", "Event mode takes moves from the board alone, and this game needs a screen for its "
                                   "cards and actions. Host it in the Lobby, to be played from phones."));
    }
    table::EventState state{.table = fileOfTable(shelved),
                            .patience = std::chrono::minutes(m_minutes->value()),
                            .confirmMoves = m_confirm->isChecked(),
                            .game = table::unusedGameNumber(eventFile(), m_before ? m_before->game + 1 : 1)};
    for (const QComboBox* seat : m_seats)
        state.opponents.push_back(seat->currentData().toString().toStdString());
    if (std::ranges::none_of(state.opponents, &std::string::empty))
        return fail(Message("gui", "Give at least one seat to visitors."));
    const Result<table::Pin> pin = table::Pin::of(m_pin->text());
    if (!pin)
        return fail(pin.error());
    if (m_pin->text() != m_pinAgain->text())
        return fail(Message("gui", "The two PINs differ. Type them again."));
    state.pin = *pin;
    if (isAsBefore() && m_keepTally->isChecked()) {
        state.tally = m_before->tally;
        state.game = m_before->game;
    }
    return state;
}

void EventDialog::start()
{
    const auto checkTable = [this](const table::EventState& state) -> Result<> {
        const ShelvedTable& shelved = m_tables[m_table->currentIndex()];
        if (shelved.file.isEmpty()) {
            table::Table rehearsal(shelved.game);
            rehearsal.devices.push_back({table::Role::Input, m_host.simulator()->name});
            std::error_code ignored;
            std::filesystem::create_directories(state.table.parent_path(), ignored);
            return table::writeTable(rehearsal, state.table);
        }
        const Result<table::Table> table = table::readTable(state.table);
        if (table && std::ranges::count(table->devices, table::Role::Input, &table::DeviceEntry::role) == 0)
            return fail(Message("gui", "This table has no camera. Open it in the wizard, and choose one."));
        return table ? Result<>() : fail(table.error());
    };
    const Result<table::EventState> state = choice();
    if (const Result<> ready = state ? checkTable(*state) : fail(state.error()); !ready) {
        m_problem->setText(toQString(ready.error()));
        return;
    }
    accept();
    emit chosen(*state);
}

} // namespace tafla::gui
