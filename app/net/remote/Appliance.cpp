#include "net/remote/Appliance.h"

#include "device/QtText.h"
#include "record/Games.h"
#include "record/Json.h"
#include "rules/Load.h"
#include "rules/Scripted.h"
#include "table/Rig.h"

#include <QJsonArray>

namespace tafla::net {
namespace {

bool hasPeople(const QJsonObject& match)
{
    const QJsonArray seats = match[u"seats"].toArray();
    return std::any_of(seats.begin(), seats.end(), [](const QJsonValue& seat) { return seat[u"name"].isString(); });
}

bool isMatchOf(const QJsonObject& match, const rules::Description& game)
{
    return match[u"rules"].toString() == digestOf(QByteArray::fromStdString(game.source))
           && match[u"options"].toObject() == record::toJson(game.chosenOptions());
}

/// A script's places are chosen through the phones, which know the hands.
match::Occupant peopleAt(const table::Session& session, const rules::Game& game)
{
    if (session.hasInput() && !game.traits().hidden)
        return match::Occupant::physical();
    if (session.hasPlaceButtons() && !rules::scripted(game))
        return match::Occupant::screen();
    return {.kind = match::Occupant::Kind::Remote};
}

} // namespace

Appliance::Appliance(Server& server, table::Session& session, Settings settings)
    : m_server(server), m_session(session), m_settings(std::move(settings)), m_pointing(session, m_settings.patience)
{
    session.setButtonPatience(m_settings.patience);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Appliance::keepUp);
    connect(&session, &table::Session::deviceChanged, this, &Appliance::keepUpSoon);
    connect(&session, &table::Session::sceneChanged, this, &Appliance::keepUpSoon);
    connect(&m_pointing, &Pointing::pointed, this,
            [this](board::Site site) { tell("point", {{"site", site.index()}}); });
    connect(&m_pointing, &Pointing::timedOut, this, [this] { tell("time-out"); });
    connect(&server, &Server::matchOpened, this, &Appliance::consider);
}

void Appliance::start(const std::function<void()>& ready)
{
    m_server.callAsHost("GET table", {}, this, [=, this](const Reply& reply) {
        if (!reply) {
            emit remarked(reply.error().why);
            QTimer::singleShot(std::chrono::seconds(5), this, [=, this] { start(ready); });
            return;
        }
        m_token = reply->value(u"token").toString();
        resume(reply->value(u"match").toObject(), ready);
    });
}

void Appliance::resume(const QJsonObject& last, const std::function<void()>& ready)
{
    const bool isWanted = hasPeople(last) || !m_settings.game || isMatchOf(last, m_settings.game->description());
    if (last.isEmpty() && !m_settings.game) {
        ready();
        emit remarked(Message("net", "The table will show the first match that a phone makes."));
    } else if (!last.isEmpty() && last[u"stage"].toString() != u"over" && isWanted) {
        follow(last[u"id"].toString());
        ready();
    } else {
        openAnother(last, [=, this](const Reply& reply) {
            ready();
            if (!reply)
                emit remarked(reply.error().why);
        });
    }
}

void Appliance::openAnother(const QJsonObject& last, const Opened& opened)
{
    if (m_settings.game)
        openMatch(m_settings.game, opened);
    else
        create({{"game", last[u"game"]}, {"options", last[u"options"]}}, opened);
}

void Appliance::openMatch(const rules::GamePtr& game, const Opened& opened)
{
    const rules::Description& description = game->description();
    const QJsonObject options = record::toJson(description.chosenOptions());
    if (record::isBundled(description))
        return create({{"game", record::toJson(description.id)}, {"options", options}}, opened);
    m_server.callAsHost("POST games", {{"source", record::toJson(description.source)}}, this,
                        [=, this](const Reply& known) {
                            if (known)
                                create({{"game", known->value(u"id")}, {"options", options}}, opened);
                            else
                                opened(known);
                        });
}

void Appliance::create(const QJsonObject& terms, const Opened& opened)
{
    m_server.callAsHost("POST matches", terms, this, [=, this](const Reply& reply) {
        if (reply)
            follow(reply->value(u"id").toString());
        opened(reply);
    });
}

/// Somebody who passes the time with another game does not take the table from those who are playing on it.
void Appliance::consider(const QJsonObject& created)
{
    const QJsonObject shown = m_match ? m_match->view() : QJsonObject();
    const bool isInUse = shown[u"ply"].toInt() > 0 && shown[u"stage"].toString() != u"over";
    if (!m_token.isEmpty() && !created[u"private"].toBool() && (!isInUse || created[u"game"] == shown[u"game"]))
        follow(created[u"id"].toString());
}

void Appliance::follow(const QString& match)
{
    if (match == m_server.matchOnTable())
        return;
    m_server.putOnTable(match);
    m_entry =
        std::make_unique<Entry>(Link{m_server.ownUrl(), match, m_token}, Wish{.watchOnly = true, .isTable = true});
    connect(m_entry.get(), &Entry::entered, this, &Appliance::show);
    connect(m_entry.get(), &Entry::failed, this, &Appliance::remarked);
}

/// Devices stay open for another match of the same game, but a new map has to be told to them.
void Appliance::openDevices(const rules::GamePtr& game)
{
    const table::Table* open = m_session.table();
    if (open && m_unfit.empty() && record::isSameGame(open->game->description(), game->description()))
        return;
    const Result<table::Table> table = m_settings.tableFor(game);
    const Result<> opened = table ? m_session.open(*table) : fail(table.error());
    m_unfit = opened ? Message() : Message("net", "The table cannot show this game. %1").with(opened.error());
    if (!opened && m_session.open(table::Table(game)))
        emit remarked(m_unfit);
}

void Appliance::startSession()
{
    if (const Result<> started = m_session.start(m_match->plan(m_session.hasInput())); !started)
        emit remarked(m_unfit = started.error());
}

void Appliance::show(const std::shared_ptr<RemoteMatch>& match)
{
    if (m_match) {
        m_match->disconnect(this);
        tell("status");
    }
    m_pointing.follow({});
    m_match = match;
    m_toldTroubles.reset();
    m_isCalledOff = false;
    openDevices(match->game());
    match->serveAsTable(peopleAt(m_session, *match->game()),
                        [this, id = match->summary().id](const QJsonObject& move, const Client::Answer& answer) {
                            m_server.callAsHost("POST matches/" + id + "/moves", move, m_match.get(), answer);
                        });
    startSession();
    connect(match.get(), &RemoteMatch::changed, this, &Appliance::keepUpSoon);
    connect(match.get(), &RemoteMatch::moveRefused, this, &Appliance::remarked);
    connect(match.get(), &RemoteMatch::remarked, this, &Appliance::remarked);
    keepUpSoon();
    emit showing(match->summary());
}

/// Later, since the news may come in the middle of a change to the session.
void Appliance::keepUpSoon()
{
    m_soon.start(0);
}

void Appliance::keepUp()
{
    if (!m_match || m_match->summary().id != m_server.matchOnTable())
        return;
    const QJsonObject view = m_match->view();
    if (view.contains(u"next"))
        return follow(view[u"next"].toString());
    // Everybody has left before the start, and the next to come should find seats.
    if (view[u"unfinished"].toBool() && view[u"ply"].toInt() == 0 && !std::exchange(m_isCalledOff, true))
        return openAnother(view, [](const Reply&) {});
    // The host has taken back a resignation, which is final to a session.
    if (m_session.match() && m_session.match()->over() && view[u"stage"].toString() != u"over" && m_match->isSettled())
        startSession();
    // No spectator is told the aim, so that nobody learns of a hand from afar.
    if (m_session.hasPlaceButtons())
        m_server.callAsHost("GET matches/" + m_server.matchOnTable() + "/aim", {}, m_match.get(),
                            [this](const Reply& aim) { m_pointing.follow(aim.value_or(QJsonObject())); });

    // The server forgets all this when it has to read the match again.
    const std::vector<Message> now = troubles();
    if (m_toldTroubles == now && view.contains(u"table"))
        return;
    m_toldTroubles = now;
    QJsonArray lines;
    for (const Message& line : now)
        lines.append(toQString(line));
    tell("status", {{"lines", lines}, {"buttons", m_session.hasPlaceButtons()}});
}

/// The table has no screen, so what it has to say goes to the phones.
std::vector<Message> Appliance::troubles() const
{
    std::vector<Message> lines;
    if (!m_unfit.empty())
        lines.push_back(m_unfit);
    for (const table::DeviceState& each : m_session.devices()) {
        if (!each.status.detail.empty() && each.status.state != device::Status::State::Connecting)
            lines.push_back(each.status.detail);
    }
    if (m_session.scene() && (!m_session.isInStep() || m_session.question()))
        lines.push_back(m_session.scene()->prompt);
    return lines;
}

void Appliance::tell(const QString& verb, const QJsonObject& body)
{
    // A refusal is for the phone, which the server tells.
    if (m_match)
        m_server.callAsHost("POST matches/" + m_match->summary().id + u'/' + verb, body, this, [](const Reply&) {});
}

} // namespace tafla::net
