#include "gui/ChoiceBar.h"

#include "base/PieceName.h"
#include "device/QtText.h"
#include "gui/MoveInput.h"
#include "gui/Parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tafla::gui {

using board::Click;

ChoiceBar::ChoiceBar(MoveInput& input, Kind kind)
    : m_input(input), m_kind(kind), m_question(makeLabel({}, "caption")), m_grid(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    const int margin = kind == Kind::Floating ? 10 : 0;
    column->setContentsMargins(margin, margin, margin, margin);
    column->addWidget(m_question);
    column->addLayout(m_grid);
    m_question->setWordWrap(false);
    m_grid->setSpacing(4);
    if (kind == Kind::Floating) {
        setProperty("role", "card");
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        column->setSizeConstraint(QLayout::SetFixedSize);
    }
    hide();
}

QString ChoiceBar::question() const
{
    if (!m_offer.routes.empty())
        return tr("Which way?");
    const auto offers = [this](Click::Kind kind) {
        return std::ranges::count(m_offer.choices, kind, &Click::kind) > 0;
    };
    return offers(Click::Kind::Piece) ? tr("Which piece?") : offers(Click::Kind::Count) ? tr("How many?") : QString();
}

void ChoiceBar::addButton(QPushButton* button, int columns)
{
    const int index = static_cast<int>(m_buttons.size());
    m_buttons.push_back(button);
    if (m_namesKeys && index < 9)
        button->setToolTip(plainToolTip(tr("%1 (key %2)").arg(button->accessibleName(), QString::number(index + 1))));
    else if (button->text().isEmpty())
        button->setToolTip(plainToolTip(button->accessibleName()));
    m_grid->addWidget(button, index / columns, index % columns);
    button->show();
}

void ChoiceBar::addChoice(const Click& choice)
{
    const rules::Game& game = *m_offer.game;
    QString text;
    if (choice.piece.exists())
        text = toQString(base::pieceName(game.appearance().pieces[choice.piece.kind].name, game.appearance().pieces,
                                         &board::PieceStyle::name));
    else if (choice.kind == Click::Kind::Count)
        text = QLocale().toString(choice.count);
    else if (choice.kind == Click::Kind::Site)
        text = QString::fromStdString(game.board()[choice.sites.front()].name);
    else
        text = toQString(choice.label);

    QPushButton* button = makeButton("choice", choice.piece.exists() ? QString() : withoutShortcuts(text));
    button->setAccessibleName(text);
    if (choice.piece.exists()) {
        button->setIcon(pieceIcon(game, choice.piece));
        button->setIconSize({48, 48});
    }
    connect(button, &QPushButton::clicked, this, [this, choice] { m_input.choose(choice); });
    const int count = static_cast<int>(m_offer.choices.size());
    addButton(button, std::max(m_kind == Kind::Floating ? 6 : 4, qCeil(std::sqrt(count))));
}

void ChoiceBar::refresh()
{
    Offer offer;
    const MoveEntry* entry = m_input.entry();
    const bool cornered = entry && entry->begun() && entry->targets().empty() && entry->placements().empty();
    if (entry && cornered == (m_kind == Kind::Floating))
        offer = {m_input.game(), entry->choices(), m_input.routes(), entry->stopHere().has_value()};
    if (offer == m_offer)
        return;
    m_offer = std::move(offer);
    clearLayout(m_grid);
    m_buttons.clear();

    // Beyond a handful, clicking hop by hop is easier than reading.
    constexpr std::size_t mostRoutes = 6;
    if (m_offer.routes.size() <= mostRoutes) {
        for (const auto& [move, text] : m_offer.routes) {
            QPushButton* button = makeButton("route", withoutShortcuts(QString::fromStdString(text)));
            button->setAccessibleName(QString::fromStdString(text));
            connect(button, &QPushButton::clicked, this, [this, chosen = move] { m_input.play(chosen); });
            addButton(button, 1);
        }
    }
    if (m_buttons.empty()) {
        for (const Click& choice : m_offer.choices)
            addChoice(choice);
    }
    if (m_offer.stop) {
        QPushButton* stop = makeButton("stopHere", tr("&End the move here"), {}, "primary");
        connect(stop, &QPushButton::clicked, &m_input, &MoveInput::stopHere);
        m_grid->addWidget(stop, m_grid->rowCount(), 0, 1, -1);
        m_buttons.push_back(stop);
        stop->show();
    }
    m_question->setText(question());
    m_question->setVisible(!m_question->text().isEmpty());
    setVisible(!m_buttons.empty());
    layout()->activate();
}

bool ChoiceBar::press(int number)
{
    if (number < 1 || number > std::ssize(m_buttons))
        return false;
    m_buttons[number - 1]->click();
    return true;
}

} // namespace tafla::gui
