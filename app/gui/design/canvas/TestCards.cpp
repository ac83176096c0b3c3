#include "gui/design/canvas/TestCards.h"

#include "device/QtText.h"
#include "editor/board/Positions.h"
#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "gui/design/canvas/Choosers.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace tafla::gui::design {

using board::Click;
using editor::Sandbox;
using Tool = TestInput::Tool;

namespace {

QString facesOf(const std::vector<int>& faces)
{
    QStringList texts;
    for (const int face : faces)
        texts << QString::number(face);
    return texts.join(" + ");
}

QString nameOf(const rules::Game& game, board::Piece piece)
{
    return QString::fromStdString(game.appearance().pieces[piece.kind].name);
}

} // namespace

PlayCard::PlayCard(TestInput& input)
    : m_input(input),
      m_status(makeLabel({}, "heading")),
      m_choices(new QGridLayout),
      m_computer(makeChoiceBox("computerSeats", tr("The computer plays")))
{
    m_status->setObjectName("testStatus");
    m_choices->setSpacing(4);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_status);
    column->addLayout(m_choices);
    column->addWidget(labelled(tr("Computer"), m_computer));
    connect(m_computer, &QComboBox::currentIndexChanged, this, [this](int index) {
        const int seats = m_input.sandbox().game().seatCount();
        const unsigned all = (1U << seats) - 1;
        m_input.setComputerSeats(board::SeatSet::fromBits(index == 0      ? 0
                                                          : index > seats ? all
                                                                          : all & ~(1U << (index - 1))));
    });
}

QString PlayCard::status() const
{
    const rules::Cursor& cursor = m_input.sandbox().cursor();
    if (const rules::Outcome outcome = cursor.outcome(); outcome.over) {
        const QString winners = seatListText(cursor.game(), outcome.winners);
        return (winners.isEmpty() ? tr("A draw.") : tr("Won by %1.").arg(winners)) + ' ' + toQString(cursor.ending());
    }
    const board::Position position = cursor.view();
    const QString seat = seatName(cursor.game(), position.toMove);
    return !position.dice.empty()      ? tr("%1 rolled %2").arg(seat, facesOf(position.dice))
           : m_input.isComputersTurn() ? tr("%1 is thinking…").arg(seat)
                                       : tr("%1 to move").arg(seat);
}

std::vector<PlayCard::Offer> PlayCard::offers() const
{
    constexpr std::size_t mostRoutes = 6;
    const rules::Cursor& cursor = m_input.sandbox().cursor();
    const MoveEntry* entry = m_input.entry();
    if (cursor.actors().chance && !cursor.outcome().over && !m_input.isComputersTurn())
        return {{m_input.sandbox().snapshot().turn.deck > 0 ? tr("Draw a card") : tr("Roll"), {}, [this] {
                     m_input.leaveToChance();
                 }}};
    if (!entry)
        return {};
    std::vector<Offer> offers;
    for (const Click& choice : entry->choices()) {
        const QString text = choice.piece.exists()               ? nameOf(cursor.game(), choice.piece)
                             : choice.kind == Click::Kind::Count ? QString::number(choice.count)
                             : choice.kind == Click::Kind::Site  ? tr("From the supply")
                                                                 : toQString(choice.label);
        offers.push_back({text, choice.piece, [this, choice] { m_input.choose(choice); }});
    }
    for (const board::Piece piece : m_input.placer().pieces()) {
        offers.push_back({nameOf(cursor.game(), piece), piece, [this, piece] {
                              m_input.placer().hold(piece);
                              emit m_input.changed();
                          }});
    }
    const std::vector<rules::Move> routes = entry->routes();
    for (const rules::Move move : std::span(routes).first(std::min(routes.size(), mostRoutes)))
        offers.push_back({QString::fromStdString(cursor.text(move)), {}, [this, move] { m_input.play(move); }});
    if (const std::optional<rules::Move> move = entry->stopHere())
        offers.push_back({tr("End the move here"), {}, [this, move] { m_input.play(*move); }});
    return offers;
}

void PlayCard::refresh()
{
    const rules::GamePtr& game = m_input.sandbox().cursor().sharedGame();
    m_status->setText(status());
    QStringList seats{tr("Does not play")};
    for (const QString& name : seatNames(*game))
        seats << tr("Plays against %1").arg(name);
    offerEntries(m_computer, seats << tr("Plays every seat"));

    // Buttons that would be the same stay, so that the keyboard can press one turn after turn.
    const std::vector<Offer> before = std::exchange(m_offers, offers());
    const auto looks = [](const Offer& offer) { return std::pair(offer.text, offer.piece); };
    if (std::exchange(m_offeredGame, game) == game && std::ranges::equal(before, m_offers, {}, looks, looks))
        return;
    clearLayout(m_choices);
    const int columns =
        std::ranges::all_of(m_offers, [](const Offer& offer) { return offer.piece.exists() || offer.text.size() < 3; })
            ? 4
            : 1;
    for (int index = 0; index < std::ssize(m_offers); ++index) {
        const Offer& offer = m_offers[index];
        const bool pictured = offer.piece.exists();
        QPushButton* button =
            makeButton(qPrintable("testChoice:" + offer.text), pictured ? QString() : withoutShortcuts(offer.text),
                       pictured ? pieceOnCell(*game, offer.piece) : QIcon(),
                       m_offers.size() == 1 && !pictured ? "primary" : nullptr);
        button->setIconSize({34, 34});
        button->setAccessibleName(offer.text);
        button->setToolTip(plainToolTip(offer.text));
        m_choices->addWidget(button, index / columns, index % columns);
        button->show();
        connect(button, &QPushButton::clicked, this, [this, index] { std::function(m_offers[index].take)(); });
    }
}

SetUpCard::SetUpCard(TestInput& input) : m_input(input), m_grid(new QGridLayout), m_buttons(new QButtonGroup(this))
{
    m_grid->setSpacing(0);
    QPushButton* clear = makeButton("clearBoard", tr("Clear the board"));
    QBoxLayout* column = makeColumn(this);
    column->addWidget(
        makeLabel(tr("No rules apply. Choose a piece to put down, or drag any piece anywhere."), "muted"));
    column->addLayout(m_grid);
    column->addWidget(clear);
    connect(clear, &QPushButton::clicked, this, [this] { m_input.change(&Sandbox::clear); });
    connect(m_buttons, &QButtonGroup::idClicked, this, [this] { m_input.setTool(tool()); });
}

Tool SetUpCard::tool() const
{
    return m_buttons->checkedId() < 0 ? Tool{Tool::Kind::Carry} : m_tools[m_buttons->checkedId()];
}

void SetUpCard::refresh()
{
    constexpr int columns = 7;
    const rules::GamePtr& game = m_input.sandbox().cursor().sharedGame();
    if (std::exchange(m_game, game) == game)
        return;
    const Tool before = tool();
    for (QAbstractButton* button : m_buttons->buttons())
        m_buttons->removeButton(button);
    clearLayout(m_grid);
    m_tools.clear();
    const auto add = [&](const QString& name, const QIcon& icon, const QString& title, const Tool& tool) {
        const int id = static_cast<int>(m_tools.size());
        QToolButton* button = makeIconButton("setUp:" + name, "empty", title);
        button->setIcon(icon);
        button->setIconSize({30, 30});
        button->setToolTip(plainToolTip(title));
        button->setCheckable(true);
        m_tools.push_back(tool);
        m_buttons->addButton(button, id);
        button->setChecked(id == 0
                           || (tool.kind == before.kind && tool.piece == before.piece && tool.mark == before.mark));
        m_grid->addWidget(button, id / columns, id % columns);
    };
    add("carry", themedIcon("carry"), tr("Move pieces"), {Tool::Kind::Carry});
    add("take", themedIcon("eraser"), tr("Take pieces off (or right-click them)"), {Tool::Kind::Take});
    const rules::Program& program = m_input.sandbox().program();
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        for (int kind = 0; kind < std::ssize(program.kinds); ++kind) {
            const board::Piece piece = program.piece(kind, board::Seat(seat));
            const QString name = nameOf(*game, piece);
            if (piece.owner.exists() || seat == 0)
                add(QString("%1.%2").arg(piece.owner.number()).arg(name), pieceOnCell(*game, piece),
                    piece.owner.exists() ? tr("%1: %2").arg(seatName(*game, piece.owner), name) : name,
                    {Tool::Kind::Put, piece});
        }
    }
    for (int mark = 0; mark < std::ssize(program.marks); ++mark) {
        const QString name = QString::fromStdString(program.marks[mark].name);
        add(name, themedIcon("region"), tr("The mark “%1”").arg(name), {Tool::Kind::Mark, {}, mark});
    }
    m_grid->setColumnStretch(columns, 1);
}

NumbersCard::NumbersCard(TestInput& input)
    : m_input(input),
      m_turn(makeChoiceBox("sideToMove", tr("To move"))),
      m_dice(makeChoiceBox("dice", tr("Dice"))),
      m_played(makeSpinBox("movesPlayed", tr("Moves played"), 0, rules::mostMovesInAGame)),
      m_grid(new QGridLayout)
{
    QBoxLayout* column = makeColumn(this);
    for (QWidget* row :
         {labelled(tr("To move"), m_turn), labelled(tr("Dice"), m_dice), labelled(tr("Moves played"), m_played)})
        column->addWidget(row);
    column->addLayout(m_grid);
    const auto setter = [this](Result<> (Sandbox::*set)(int)) {
        return [this, set](int value) { m_input.change([&](Sandbox& sandbox) { return (sandbox.*set)(value); }); };
    };
    connect(m_turn, &QComboBox::currentIndexChanged, this, setter(&Sandbox::setTurn));
    connect(m_dice, &QComboBox::currentIndexChanged, this, setter(&Sandbox::setRoll));
    connect(m_played, &QSpinBox::valueChanged, this, setter(&Sandbox::setPlayed));
}

void NumbersCard::addNumbers(const QString& name, const QString& title, int slot, bool shared, int least)
{
    constexpr int columns = 4;
    const int row = m_grid->rowCount();
    m_grid->addWidget(makeLabel(title), row, 0, 1, columns);
    for (int seat = 0; seat < (shared ? 1 : m_game->seatCount()); ++seat) {
        const QString whose = shared ? title : tr("%1: %2").arg(seatName(*m_game, board::Seat(seat)), title);
        QSpinBox* box = makeSpinBox(QString("%1.%2").arg(name).arg(seat + 1), whose, least, 1'000'000);
        box->setToolTip(plainToolTip(whose));
        auto* cell = new QWidget;
        QBoxLayout* pair = makeRow(cell);
        if (!shared)
            pair->addWidget(new IconView(18, seatIcon(*m_game, board::Seat(seat))));
        pair->addWidget(box, 1);
        m_grid->addWidget(cell, row + 1 + seat / 2, seat % 2 * 2, 1, 2);
        m_stored[slot + seat] = box;
        connect(box, &QSpinBox::valueChanged, this, [this, own = slot + seat](int value) {
            m_input.change([&](Sandbox& sandbox) { return sandbox.setStored(own, value); });
        });
    }
}

void NumbersCard::layOutNumbers()
{
    const rules::Program& program = m_input.sandbox().program();
    QStringList turns;
    for (const int seat : program.order) {
        const QString name = seatName(*m_game, board::Seat(seat));
        turns << (std::ranges::count(program.order, seat) > 1 ? tr("%1 (turn %2)").arg(name).arg(turns.size() + 1)
                                                              : name);
    }
    offerEntries(m_turn, turns);
    QStringList throws{tr("Not rolled yet")};
    for (const rules::Throw& thrown : program.throws)
        throws << facesOf(thrown.faces);
    offerEntries(m_dice, throws);
    m_dice->parentWidget()->setVisible(!program.throws.empty());
    m_played->parentWidget()->setVisible((program.readsWithoutClaims & rules::reads::played) != 0);

    clearLayout(m_grid);
    m_stored.clear();
    for (const rules::CounterKind& counter : program.counters) {
        const QString name = QString::fromStdString(counter.name);
        addNumbers("counter." + name, name, counter.slot, counter.shared, -1'000'000);
    }
    for (const rules::PieceKind& kind : program.kinds) {
        const QString name = QString::fromStdString(kind.name);
        if (kind.supplySlot >= 0)
            addNumbers("supply." + name, tr("Supply of %1").arg(name), kind.supplySlot, false, 0);
    }
}

void NumbersCard::refresh()
{
    if (const rules::GamePtr& game = m_input.sandbox().cursor().sharedGame(); std::exchange(m_game, game) != game)
        layOutNumbers();
    const rules::Snapshot& snapshot = m_input.sandbox().snapshot();
    for (const auto& [box, index] :
         {std::pair<QComboBox*, int>{m_turn, snapshot.turn.place}, {m_dice, snapshot.turn.roll}}) {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(index);
    }
    showNumber(m_played, snapshot.turn.played);
    for (const auto& [slot, box] : m_stored)
        showNumber(box, snapshot.stored[slot]);
}

PositionsCard::PositionsCard(Workspace& workspace, TestInput& input)
    : m_workspace(workspace),
      m_input(input),
      m_name(new QLineEdit),
      m_saved(makeChoiceBox("savedPositions", tr("Saved positions"))),
      m_done(makeLabel({}, "muted"))
{
    m_name->setObjectName("positionName");
    m_name->setAccessibleName(tr("A name for this position"));
    m_name->setPlaceholderText(m_name->accessibleName());
    m_name->setMaxLength(100);
    m_done->setObjectName("positionSaved");
    QPushButton* asStart = makeButton("saveAsStart", tr("Make this the game's start"));
    QPushButton* save = makeButton("savePosition", tr("Save"));
    QPushButton* open = makeButton("openPosition", tr("Open"));
    QToolButton* remove = makeIconButton("removePosition", "bin", tr("Delete this saved position"));
    QBoxLayout* column = makeColumn(this);
    column->addWidget(asStart);
    for (const QList<QWidget*>& widgets : {QList<QWidget*>{m_name, save}, QList<QWidget*>{m_saved, open, remove}}) {
        auto* line = new QWidget;
        QBoxLayout* row = makeRow(line);
        for (QWidget* widget : widgets)
            row->addWidget(widget, widget == widgets.front() ? 1 : 0);
        column->addWidget(line);
    }
    column->addWidget(m_done);

    connect(asStart, &QPushButton::clicked, this, &PositionsCard::saveAsStart);
    connect(save, &QPushButton::clicked, this, &PositionsCard::saveNamed);
    connect(m_name, &QLineEdit::returnPressed, this, &PositionsCard::saveNamed);
    connect(open, &QPushButton::clicked, this, [this] {
        m_input.change([this](Sandbox& sandbox) { return sandbox.open(m_saved->currentText().toStdString()); });
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        m_workspace.edit(tr("Delete position"), [this](editor::Patch& patch, auto&) {
            const editor::Path table("positions");
            patch.remove(patch.at(table).items.size() > 1 ? table / m_saved->currentText().toStdString() : table);
        });
    });
}

void PositionsCard::saveAsStart()
{
    if (!m_workspace.edit(tr("Change the start"), [this](editor::Patch& patch, const editor::Survey& survey) {
            editor::saveAsStart(patch, survey, m_input.sandbox().program(), m_input.sandbox().snapshot());
        }))
        return;
    m_input.change([](Sandbox& sandbox) { return sandbox.open({}); });
    m_doneFor = m_input.sandbox().text();
    m_done->setText(tr("The game now starts like this."));
    refresh();
}

void PositionsCard::saveNamed()
{
    QString name = m_name->text().simplified();
    for (int number = 1; name.isEmpty(); ++number)
        name = m_saved->findText(tr("Position %1").arg(number)) < 0 ? tr("Position %1").arg(number) : QString();
    m_doneFor = m_input.sandbox().text();
    if (!m_workspace.edit(tr("Save position"), [&](editor::Patch& patch, auto&) {
            patch.set(editor::Path("positions") / name.toStdString() / "position", editor::textValue(m_doneFor));
        }))
        return;
    m_name->clear();
    m_saved->setCurrentText(name);
    m_done->setText(tr("Saved in the game as “%1”.").arg(name));
    refresh();
}

void PositionsCard::refresh()
{
    QStringList names;
    for (const rules::NamedPosition& position : m_input.sandbox().game().description().positions)
        names << QString::fromStdString(position.name);
    offerEntries(m_saved, names);
    m_saved->parentWidget()->setVisible(!names.isEmpty());
    m_done->setVisible(!m_doneFor.empty() && m_doneFor == m_input.sandbox().text());
}

} // namespace tafla::gui::design
