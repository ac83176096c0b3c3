#include "gui/lobby/LobbyPage.h"

#include "device/QtText.h"
#include "gui/Background.h"
#include "gui/Host.h"
#include "gui/Parts.h"
#include "gui/lobby/HostCard.h"
#include "gui/lobby/MatchList.h"
#include "gui/lobby/NewMatchCard.h"
#include "net/Limits.h"
#include "net/remote/Entry.h"
#include "net/remote/Lobby.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShowEvent>

namespace tafla::gui {
namespace {

/// Stands where a table's file would, among the places to play.
constexpr QStringView virtualPlace = u"virtual";

} // namespace

LobbyPage::LobbyPage(Host& host)
    : m_host(host),
      m_state(makeLabel({}, "muted")),
      m_name(new QLineEdit(userSettings().value("lobby/name", net::usualPlayerName()).toString())),
      m_address(new QLineEdit(userSettings().value("lobby/server").toString())),
      m_where(makeComboBox("lobbyWhere", tr("Where to play"))),
      m_shown(new QCheckBox(tr("&Light stands in for the others' pieces"))),
      m_problem(new Notice("lobbyProblem", Notice::Kind::Problem)),
      m_progress(new Notice("lobbyProgress", Notice::Kind::Hint)),
      m_hostCard(new HostCard),
      m_matches(new MatchList),
      m_newMatch(new NewMatchCard),
      m_create(makeButton("createMatch", tr("C&reate the match"), {}, "primary"))
{
    m_state->setObjectName("lobbyState");
    m_problem->allowDismissing();
    m_progress->allowDismissing();
    QVBoxLayout* page = layOutPage(this, makeLabel(tr("Lobby"), "title"), m_state);
    page->addWidget(m_problem);
    page->addWidget(m_progress);
    auto* body = new QHBoxLayout;
    body->setSpacing(20);
    page->addLayout(body, 1);
    auto* left = new QVBoxLayout;
    left->setSpacing(12);
    body->addLayout(left, 1);
    QVBoxLayout* own = addCard(left);
    own->addLayout(makeAddressRow());
    own->addLayout(makePlaceRow());
    addCard(left)->addWidget(m_hostCard);
    QVBoxLayout* listed = addCard(left);
    listed->addWidget(m_matches);
    left->setStretchFactor(listed->parentWidget(), 1);
    QVBoxLayout* card = addCard(body);
    card->parentWidget()->setFixedWidth(360);
    card->addWidget(m_newMatch, 1);
    card->addWidget(m_create);
    setFocusProxy(m_address);

    connect(m_create, &QPushButton::clicked, this, &LobbyPage::create);
    connect(m_progress, &Notice::dismissed, this, &LobbyPage::giveUpEntering);
    connect(m_newMatch, &NewMatchCard::troubled, this, &LobbyPage::report);
    connect(m_hostCard, &HostCard::troubled, this, &LobbyPage::report);
    connect(m_hostCard, &HostCard::started, this, &LobbyPage::connectTo);
    connect(m_hostCard, &HostCard::stopped, this, [this](const QUrl& server) {
        if (m_lobby && m_lobby->account().link().server == server)
            m_lobby.reset();
        m_creating = false;
        showMatches();
    });
    connect(m_matches, &MatchList::joinWanted, this, [this](const QString& match, board::Seat seat) {
        const net::Link link{m_lobby->account().link().server, match};
        enter(isRenamed() ? link : m_lobby->linkTo(match), {m_name->text(), seat}, chosenPlace());
    });
    connect(m_matches, &MatchList::watchWanted, this,
            [this](const QString& match) { enter(m_lobby->linkTo(match), {.watchOnly = true}, chosenPlace()); });
    connect(m_matches, &MatchList::invitationWanted, this, [this](const QString& match) {
        const QString link = net::Link{m_lobby->account().publicUrl(), match}.text();
        QGuiApplication::clipboard()->setText(link);
        m_progress->setText(tr("Copied: %1").arg(link));
    });
    // Whoever was only watching has no seat to return to, and is given none.
    connect(&host, &Host::rejoinWanted, this, [this](const QString& text, const Place& place) {
        if (const Result<net::Link> link = net::parseLink(text)) {
            enter(*link, {.watchOnly = true}, place);
            emit attentionWanted();
        }
    });
    showMatches();
}

LobbyPage::~LobbyPage()
{
    m_name->disconnect(this);
}

QLayout* LobbyPage::makeAddressRow()
{
    m_name->setObjectName("playerName");
    m_name->setAccessibleName(tr("Your name"));
    m_name->setMaxLength(net::limits::nameCharacters);
    m_address->setObjectName("serverAddress");
    m_address->setAccessibleName(tr("A server's address, or an invitation"));
    m_address->setPlaceholderText(m_address->accessibleName());
    QPushButton* go = makeButton("connect", tr("Co&nnect"), themedIcon("link"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_address, 1);
    row->addWidget(go);

    connect(go, &QPushButton::clicked, this, [this] { open(m_address->text()); });
    connect(m_address, &QLineEdit::returnPressed, go, &QPushButton::click);
    connect(m_name, &QLineEdit::textEdited, this,
            [](const QString& name) { userSettings().setValue("lobby/name", name); });
    connect(m_name, &QLineEdit::editingFinished, this, &LobbyPage::rename);
    return row;
}

QLayout* LobbyPage::makePlaceRow()
{
    const QString last = userSettings().value("lobby/place").toString();
    m_where->addItem(tr("On the screen"), QString());
    if (m_host.simulator())
        m_where->addItem(tr("On the virtual table"), virtualPlace.toString());
    for (const QString& file : tableFiles())
        m_where->addItem(tr("On the table “%1”").arg(QFileInfo(file).completeBaseName()), file);
    m_where->setCurrentIndex(std::max(0, m_where->findData(last)));
    m_shown->setObjectName("lobbyShown");
    m_shown->setToolTip(tr("Turn this off to put down the others' pieces where the lights show."));
    m_shown->setChecked(userSettings().value("lobby/shown", true).toBool());
    m_shown->setEnabled(m_where->currentIndex() > 0);

    QLabel* caption = makeLabel(tr("Your name"));
    caption->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(caption);
    row->addWidget(m_name, 2);
    row->addWidget(m_where, 3);
    row->addWidget(m_shown);

    connect(m_where, &QComboBox::currentIndexChanged, this, [this](int index) {
        userSettings().setValue("lobby/place", m_where->currentData());
        m_shown->setEnabled(index > 0);
    });
    connect(m_shown, &QCheckBox::toggled, this, [](bool on) { userSettings().setValue("lobby/shown", on); });
    return row;
}

Place LobbyPage::chosenPlace() const
{
    const QString place = m_where->currentData().toString();
    if (place.isEmpty())
        return {};
    return place == virtualPlace ? Place{Place::Kind::Virtual} : Place{Place::Kind::Real, place};
}

void LobbyPage::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    if (std::exchange(m_gamesAsked, true))
        return readUserFiles();
    inBackground(this, readBundledGames, [this](const Shelf& bundled) {
        const match::Match* match = m_host.session().match();
        for (const ShelvedGame& game : bundled.games) {
            if (const int row = m_newMatch->addGame(game); match && isSameGame(match->game(), *game.game))
                m_newMatch->chooseGame(row);
        }
        readUserFiles();
    });
}

void LobbyPage::readUserFiles()
{
    inBackground(this, readUserShelf, [this](const Shelf& own) {
        for (const ShelvedGame& game : own.games)
            m_newMatch->addGame(game);
        for (const ShelvedTable& table : own.tables) {
            if (m_where->findData(table.file) < 0)
                m_where->addItem(tr("On the table “%1”").arg(QFileInfo(table.file).completeBaseName()), table.file);
        }
    });
}

bool LobbyPage::mayClose()
{
    return m_hostCard->mayClose();
}

bool LobbyPage::takes(const QString& text)
{
    return net::isInvitation(text);
}

void LobbyPage::open(const QString& text)
{
    emit attentionWanted();
    Result<net::Link> link = net::parseLink(text);
    if (!link)
        return report(toQString(link.error()));
    // Without a personal link's token, which is not for the screen.
    m_address->setText(net::Link{link->server}.text());
    userSettings().setValue("lobby/server", m_address->text());
    link->server = m_hostCard->wayTo(link->server);
    if (link->match.isEmpty())
        return connectTo(link->server);
    const Place place = chosenPlace();
    enter(*link, {.name = link->token.isEmpty() ? m_name->text() : QString()}, place);
}

void LobbyPage::connectTo(const QUrl& server)
{
    m_problem->setText({});
    m_creating = false;
    m_lobby = std::make_unique<net::Lobby>(server, m_name->text());
    connect(&m_lobby->account(), &net::Account::stateChanged, this, &LobbyPage::refresh);
    connect(m_lobby.get(), &net::Lobby::matchesChanged, this, &LobbyPage::showMatches);
    connect(m_lobby.get(), &net::Lobby::created, this, [this](const net::Link& link) {
        m_creating = false;
        enter(link, {}, chosenPlace());
    });
    connect(m_lobby.get(), &net::Lobby::failed, this, [this](const Message& why) {
        m_creating = false;
        report(toQString(why));
    });
    showMatches();
}

bool LobbyPage::isRenamed() const
{
    const QString name = m_name->text().simplified();
    return m_lobby && !name.isEmpty() && name.compare(m_lobby->account().identity().name, Qt::CaseInsensitive) != 0;
}

/// Another name is another player, with matches of their own.
void LobbyPage::rename()
{
    if (isRenamed())
        connectTo(QUrl(m_lobby->account().link().server));
}

void LobbyPage::create()
{
    const Result<net::NewMatch> choice = m_newMatch->choice();
    if (!choice)
        return report(toQString(choice.error()));
    // A click on a button does not end the typing of a name.
    rename();
    m_problem->setText({});
    m_creating = true;
    if (m_lobby->account().isReady())
        m_lobby->create(*choice);
    else
        connect(&m_lobby->account(), &net::Account::signedIn, this, [this, choice] { m_lobby->create(*choice); });
    refresh();
}

void LobbyPage::enter(const net::Link& link, const net::Wish& wish, const Place& place)
{
    m_problem->setText({});
    m_entry = std::make_unique<net::Entry>(link, wish);
    const auto showProgress = [this, server = link.server] {
        const QString state = toQString(m_entry->state());
        m_progress->setText(
            m_hostCard->wouldHost(server) ? tr("If you hosted this match, press Host to go on. %1").arg(state) : state);
    };
    connect(m_entry.get(), &net::Entry::stateChanged, this, showProgress);
    connect(m_entry.get(), &net::Entry::failed, this, [this](const Message& why) {
        giveUpEntering();
        report(toQString(why));
    });
    connect(m_entry.get(), &net::Entry::entered, this, [this, place](const std::shared_ptr<net::RemoteMatch>& match) {
        giveUpEntering();
        sitDown(*match, place);
    });
    // A match that the user starts meanwhile is not to be replaced.
    connect(&m_host, &Host::matchChanged, m_entry.get(), [this] { giveUpEntering(); });
    showProgress();
    refresh();
}

void LobbyPage::giveUpEntering()
{
    if (m_entry) {
        m_entry->disconnect(this);
        m_host.disconnect(m_entry.get());
        m_entry.release()->deleteLater();
    }
    m_progress->setText({});
    refresh();
}

void LobbyPage::sitDown(net::RemoteMatch& match, const Place& place)
{
    const net::Account& account = match.account();
    if (!m_shown->isChecked())
        match.setDelivery(match::Occupant::Delivery::Placed);
    rememberLink(fromPath(match.journal()), net::Link{account.link().server, account.link().match}.text());
    if (const Result<> joined = m_host.join(match.game(), place, match); !joined)
        return report(toQString(joined.error()));
    if (match.isVeiled())
        rememberMatch(fromPath(match.journal()), place);
    // A match that had its successor already has been opened to be looked at.
    const auto goOn = [this, place, left = QPointer(&match)] {
        if (left && left->successor() && m_host.session().referee() == left && !m_entry)
            enter(*left->successor(), {.name = left->account().identity().name, .watchOnly = true}, place);
    };
    if (!match.successor())
        connect(&match, &net::RemoteMatch::changed, this, goOn, Qt::QueuedConnection);
    if (!m_lobby || m_lobby->account().identity().token != account.identity().token) {
        m_name->setText(account.identity().name);
        connectTo(account.link().server);
    }
}

void LobbyPage::report(const QString& problem)
{
    m_problem->setText(problem);
    refresh();
    emit attentionWanted();
}

void LobbyPage::refresh()
{
    m_state->setText(m_lobby ? toQString(m_lobby->account().state())
                             : tr("Play with people at other tables, on other computers or on their phones."));
    m_create->setEnabled(m_lobby && m_lobby->account().isReady() && !m_creating);
}

void LobbyPage::showMatches()
{
    m_matches->setMatches(m_lobby ? m_lobby->matches() : std::vector<net::Summary>(),
                          m_lobby ? tr("There are none yet. Create one, and pass its invitation on.")
                                  : tr("Connect to a server, or host one, to see its matches and your saved ones."));
    refresh();
}

} // namespace tafla::gui
