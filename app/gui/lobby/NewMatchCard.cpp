#include "gui/lobby/NewMatchCard.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/MatchForm.h"
#include "gui/Parts.h"
#include "net/Limits.h"
#include "net/remote/Lobby.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tafla::gui {

NewMatchCard::NewMatchCard()
    : m_games(makeComboBox("lobbyGame", tr("Game"))),
      m_title(new QLineEdit),
      m_private(new QCheckBox(tr("Pri&vate: only by invitation")))
{
    QPushButton* open = makeButton("lobbyGameFile", {}, themedIcon("open"));
    open->setToolTip(tr("Open a game file"));
    open->setAccessibleName(open->toolTip());
    m_title->setObjectName("matchName");
    m_title->setPlaceholderText(tr("A name for the match, if you like"));
    m_title->setAccessibleName(tr("Name of the match"));
    m_title->setMaxLength(net::limits::nameCharacters);
    m_private->setObjectName("private");

    auto* games = new QHBoxLayout;
    games->addWidget(m_games, 1);
    games->addWidget(open);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(makeLabel(tr("New match"), "caption"));
    column->addLayout(games);
    m_formSlot = addScrollingColumn(column);
    column->addWidget(m_title);
    column->addWidget(m_private);
    setTabOrder(m_games, open);

    connect(m_games, &QComboBox::currentIndexChanged, this, &NewMatchCard::showGame);
    connect(open, &QPushButton::clicked, this, &NewMatchCard::askForGame);
}

int NewMatchCard::addGame(const ShelvedGame& game)
{
    const auto known = std::ranges::find_if(m_shelved, [&](const ShelvedGame& other) {
        return isSameGame(*other.game, *game.game) || (game.file.endsWith(".tafla") && other.file == game.file);
    });
    const int row = static_cast<int>(known - m_shelved.begin());
    if (known == m_shelved.end()) {
        m_shelved.push_back(game);
        m_games->addItem(gameName(*game.game));
    } else if (!isSameGame(*known->game, *game.game)) {
        *known = game;
        m_games->setItemText(row, gameName(*game.game));
        showGame(m_games->currentIndex());
    }
    return row;
}

void NewMatchCard::chooseGame(int row)
{
    m_games->setCurrentIndex(row);
}

void NewMatchCard::showGame(int row)
{
    delete m_form;
    m_form = new MatchForm(m_shelved[row], {}, false);
    m_form->offerOnServer();
    m_formSlot->addWidget(m_form);
    tabInto(m_games->nextInFocusChain(), m_form);
}

void NewMatchCard::askForGame()
{
    askForPath(this, tr("Open a game"), tr("Games (*.tafla);;All files (*)"), PathKind::File,
               [this](const QString& file) {
                   inBackground(
                       this, [file] { return shelveGame(file); },
                       [this](const Result<ShelvedGame>& game) {
                           if (game)
                               chooseGame(addGame(*game));
                           else
                               emit troubled(toQString(game.error()));
                       });
               });
}

Result<net::NewMatch> NewMatchCard::choice() const
{
    const Result<MatchChoice> chosen = m_form ? m_form->choice() : fail(Message("gui", "Choose a game first."));
    if (!chosen)
        return fail(chosen.error());
    return net::NewMatch{.game = chosen->game,
                         .name = m_title->text(),
                         .isPrivate = m_private->isChecked(),
                         .seat = m_form->ownSeat(),
                         .computers = chosen->opponents,
                         .clock = chosen->clock};
}

} // namespace tafla::gui
