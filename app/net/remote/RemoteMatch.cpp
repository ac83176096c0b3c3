#include "net/remote/RemoteMatch.h"

#include "base/Text.h"
#include "record/MatchFile.h"
#include "table/Rig.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>

namespace tafla::net {

using board::Seat;
using match::Occupant;

RemoteMatch::RemoteMatch(std::unique_ptr<Account> account, rules::GamePtr game, const QJsonObject& view)
    : m_account(std::move(account)), m_game(std::move(game)), m_view(view), m_seenAt(base::steadyClock().now())
{
    connect(m_account.get(), &Account::stateChanged, this, &RemoteMatch::changed);
    connect(&m_account->client(), &Client::matchChanged, this, &RemoteMatch::see);
    connect(&m_account->client(), &Client::watchRefused, this, [this](const QString&, const Message& why) {
        emit remarked(Message("net", "The match can no longer be followed. %1").with(why));
    });
}

/// The server rolls the dice, so a journal's seed is free to say which match it is of.
std::uint64_t RemoteMatch::mark() const
{
    return digestOf(m_account->link().match.toUtf8()).left(12).toULongLong(nullptr, 16);
}

Result<> RemoteMatch::setJournal(const std::filesystem::path& path)
{
    if (match::Match::isTaken(path)) {
        const Result<record::Record> kept = record::readMatchFile(path);
        if (!kept)
            return fail(kept.error());
        if (kept->header.seed != mark())
            return fail(Message("net", "This file holds another match, and is left as it is. Choose another file.")
                            .at(path.string()));
    }
    m_journal = path;
    return {};
}

std::filesystem::path RemoteMatch::journal() const
{
    if (!m_journal.empty())
        return m_journal;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tafla/matches");
    folder.mkpath(".");
    // Not the match's id, which is all that a private invitation needs.
    const QString name = QString::fromStdString(m_game->description().id) + u'-' + QString::number(mark(), 16) + u'-'
                         + QString::number(seat().number());
    return folder.filesystemPath() / (name.toStdString() + std::string(record::matchExtension));
}

void RemoteMatch::serveAsTable(const Occupant& people, MoveSender send)
{
    m_people = people;
    m_sendForPeople = std::move(send);
}

Seat RemoteMatch::seat() const
{
    return seatNumbered(m_view[u"seat"].toInt());
}

Seat RemoteMatch::seatNumbered(int number) const
{
    return number >= 1 && number <= m_game->seatCount() ? Seat::fromNumber(number) : Seat();
}

QString RemoteMatch::stage() const
{
    return m_view[u"stage"].toString();
}

QString RemoteMatch::path(const QString& verb) const
{
    return "matches/" + m_account->link().match + u'/' + verb;
}

Link RemoteMatch::invitation() const
{
    return {m_account->publicUrl(), m_account->link().match};
}

std::optional<Link> RemoteMatch::successor() const
{
    if (!m_view.contains(u"next"))
        return std::nullopt;
    return Link{m_account->link().server, m_view[u"next"].toString(), m_account->link().token};
}

void RemoteMatch::makePersonalLink(const std::function<void(const Link&)>& made)
{
    ++m_deedsUnderWay;
    m_account->post("tokens", {}, [this, made](const Reply& reply) {
        if (reply)
            made({m_account->publicUrl(), m_account->link().match, reply->value(u"token").toString()});
        else
            emit remarked(reply.error().why);
        --m_deedsUnderWay;
        tellSession();
    });
}

Message RemoteMatch::delay() const
{
    if (stage() == u"open" && m_view[u"free"].toInt() == 0)
        return Message("net", "The match has not been started yet.");
    if (stage() == u"open")
        return Message("net", "The match begins when every seat is taken. Still free: %1.")
            .with(m_view[u"free"].toInt());
    return stage() == u"paused" ? Message("net", "The match is paused.") : Message();
}

Message RemoteMatch::state() const
{
    if (!m_account->isReady())
        return m_pending.empty() ? m_account->state()
                                 : Message("net", "%1 Your move will be sent then.").with(m_account->state());
    const Message role =
        seat().exists()
            ? Message("net", "You play %1.").with(Message::fromGame(m_game->appearance().seats[seat().index()].name))
            : Message("net", "You are watching.");
    return Message("net", "%1 %2").with(m_account->state(), role);
}

Message RemoteMatch::offer() const
{
    const QJsonValue offer = m_view[u"offer"];
    if (!offer.isObject())
        return {};
    const auto choose = [what = offer[u"offer"].toString()](Message takeBack, Message draw, Message pause) {
        return what == u"take-back" ? std::move(takeBack) : what == u"draw" ? std::move(draw) : std::move(pause);
    };
    const std::string asker = m_view[u"seats"][offer[u"by"].toInt() - 1][u"name"].toString().toStdString();
    if (offer[u"offer"].toString() == u"restart")
        return Message("net", "%1 asks to begin anew.").with(asker);
    if (offer[u"by"].toInt() == seat().number())
        return choose(Message("net", "You have asked to take your move back."),
                      Message("net", "You have offered a draw."), Message("net", "You have asked for a pause."));
    return choose(Message("net", "%1 asks to take a move back."), Message("net", "%1 offers a draw."),
                  Message("net", "%1 asks for a pause."))
        .with(asker);
}

bool RemoteMatch::mustAnswer() const
{
    return m_view[u"offer"][u"waiting_for"].toArray().contains(seat().number());
}

bool RemoteMatch::may(Deed deed) const
{
    const bool inPlay = seat().exists() && stage() == u"playing";
    const bool paused = seat().exists() && stage() == u"paused";
    switch (deed) {
    case Deed::OfferDraw:
    case Deed::OfferPause: return inPlay && offer().empty();
    case Deed::Accept: return inPlay && mustAnswer();
    case Deed::Decline: return inPlay && !offer().empty();
    case Deed::Resume: return paused;
    case Deed::Resign: return inPlay || paused;
    case Deed::Start:
    case Deed::Leave: break;
    }
    return seat().exists() && stage() == u"open";
}

void RemoteMatch::act(Deed deed)
{
    switch (deed) {
    case Deed::OfferDraw: return send("offer", {{"offer", "draw"}});
    case Deed::OfferPause: return send("offer", {{"offer", "pause"}});
    case Deed::Accept: return send("accept");
    case Deed::Decline: return send("decline");
    case Deed::Resume: return send("resume");
    case Deed::Resign: return send("resign");
    case Deed::Leave: return send("leave");
    case Deed::Start: return send("start");
    }
}

void RemoteMatch::send(const QString& verb, const QJsonObject& body)
{
    // An answer that waited for the connection might meet another offer than the one that it was for.
    if (!m_account->isReady() && verb != u"resign") {
        emit remarked(Message("net", "That has to wait until the server can be reached again."));
        return;
    }
    ++m_deedsUnderWay;
    m_account->post(path(verb), body, [this](const Reply& reply) {
        if (reply)
            m_account->client().merge(*reply);
        else
            emit remarked(reply.error().why);
        --m_deedsUnderWay;
        tellSession();
    });
}

std::vector<Occupant> RemoteMatch::occupants(bool hasInput) const
{
    std::vector<Occupant> seats(m_game->seatCount(), {.kind = Occupant::Kind::Remote, .delivery = m_delivery});
    if (seat().exists())
        seats[seat().index()] = hasInput ? Occupant::physical() : Occupant::screen();
    const std::vector<Summary::Chair> chairs = summary().seats;
    for (std::size_t index = 0; index < std::min(seats.size(), chairs.size()); ++index) {
        if (m_sendForPeople && m_people.isLocalPerson() && !chairs[index].isComputer)
            seats[index] = m_people;
        seats[index].name = chairs[index].sitter.toStdString();
    }
    return seats;
}

table::Plan RemoteMatch::plan(bool hasInput)
{
    table::Plan plan{.seed = mark(), .referee = shared_from_this()};
    if (!isVeiled() && !m_sendForPeople)
        plan.record = journal();
    for (int index = 0; const Occupant& occupant : occupants(hasInput))
        plan.seats[Seat(index++)] = occupant;
    plan.clock = clockFrom(m_view.value(u"clock"));
    return plan;
}

void RemoteMatch::attach(table::Session& session)
{
    m_session = &session;
    const bool hasOutput =
        std::ranges::count(session.table()->devices, table::Role::Output, &table::DeviceEntry::role) > 0;
    if (session.hasInput() && !hasOutput && !session.rig()->hasSimulator())
        m_delivery = Occupant::Delivery::Placed;
}

table::Ruling RemoteMatch::ruling() const
{
    table::Ruling ruling{.seats = occupants(m_session->hasInput())};
    for (const QJsonValue move : m_view[u"history"].toArray())
        ruling.moves.push_back(move.toString().toStdString());
    if (isVeiled()) {
        ruling.standIn = m_view[u"position"].toString().toStdString();
        for (const QJsonValue each : m_view[u"told"].toArray()) {
            QJsonArray entry = each.toArray();
            table::Ruling::Told& told = ruling.told.emplace_back(seatNumbered(entry.takeAt(0).toInt()));
            for (const QJsonValue notice : std::as_const(entry))
                told.notices.push_back(Message::verbatim(notice.toString().toStdString()));
        }
        ruling.told.resize(ruling.moves.size());
    } else {
        ruling.moves.insert(ruling.moves.end(), m_pending.begin(), m_pending.end());
    }
    if (const QJsonArray left = m_view[u"time_left_ms"].toArray(); left.size() == m_game->seatCount()) {
        ruling.clocks = match::Clocks{.running = Seat::fromNumber(m_view[u"on_the_clock"].toInt()), .read = m_seenAt};
        for (const QJsonValue each : left)
            ruling.clocks->left.emplace_back(each.toInteger());
    }
    if (stage() == u"over") {
        ruling.ending = match::Ending{.why = Message::verbatim(m_view[u"ending"].toString().toStdString())};
        for (const QJsonValue winner : m_view[u"winners"].toArray()) {
            if (winner.toInt() >= 1 && winner.toInt() <= m_game->seatCount())
                ruling.ending->winners.insert(Seat::fromNumber(winner.toInt()));
        }
    }
    return ruling;
}

void RemoteMatch::submit(const std::string& move)
{
    m_pending.push_back(move);
    sendNext();
    emit changed();
}

void RemoteMatch::askToTakeBack()
{
    m_wantsTakeBack = !m_sendForPeople;
    sendNext();
}

/// A move that is made on the table before the start, or in a pause, waits here.
void RemoteMatch::sendNext()
{
    if (m_pending.empty() && std::exchange(m_wantsTakeBack, false))
        send("offer", {{"offer", "take-back"}, {"take_backs", m_view.value(u"take_backs")}});
    if (isVeiled() && stage() == u"over" && !m_sending)
        withdraw(Message::verbatim(m_view.value(u"ending").toString().toStdString()));
    if (m_pending.empty() || m_sending || stage() != u"playing")
        return;
    m_sending = true;
    const QJsonObject body{{"move", QString::fromStdString(m_pending.front())},
                           {"ply", m_view.value(u"history").toArray().size()},
                           {"take_backs", m_view.value(u"take_backs")}};
    const auto hear = [this, settled = m_settledMoves](const Reply& reply) {
        if (reply && isVeiled() && settled == m_settledMoves) {
            m_pending.pop_front();
            ++m_settledMoves;
        }
        if (reply)
            m_account->client().merge(*reply);
        m_sending = false;
        if (settled == m_settledMoves && stage() != u"paused")
            withdraw(reply ? Message("net", "It is your vote, and your team has yet to decide.") : reply.error().why);
        sendNext();
        tellSession();
    };
    if (m_sendForPeople)
        m_sendForPeople(body, hear);
    else
        m_account->post(path("moves"), body, hear);
}

void RemoteMatch::withdraw(const Message& why)
{
    if (m_pending.empty())
        return;
    const Message whole = Message("net", "Your move %1 does not count. %2").with(m_pending.front(), why);
    m_pending.clear();
    m_wantsTakeBack = false;
    ++m_settledMoves;
    emit moveRefused(whole);
}

void RemoteMatch::see(const QJsonObject& view)
{
    const QJsonObject before = std::exchange(m_view, view);
    m_seenAt = base::steadyClock().now();
    isVeiled() ? settleVeiled(before) : settlePending(before);
    if (isVeiled() && stage() == u"over" && before[u"stage"].toString() != u"over" && !m_sendForPeople)
        saveUnveiled();
    sendNext();
    tellSession();
    noteFateOfOffer(before);
}

/// Others may move meanwhile without outdating ours, so only its answer can refuse it. The news may come first, though.
void RemoteMatch::settleVeiled(const QJsonObject& before)
{
    const QJsonArray told = m_view.value(u"told").toArray();
    for (qsizetype ply = before[u"told"].toArray().size(); ply < told.size() && m_sending && !m_pending.empty();
         ++ply) {
        if (told[ply][0].toInt() == seat().number()) {
            m_pending.pop_front();
            ++m_settledMoves;
        }
    }
}

void RemoteMatch::settlePending(const QJsonObject& before)
{
    const QJsonArray history = m_view.value(u"history").toArray();
    if (m_view.value(u"take_backs") != before[u"take_backs"])
        withdraw(Message("net", "A move has been taken back since."));
    for (qsizetype ply = before[u"history"].toArray().size(); ply < history.size() && !m_pending.empty(); ++ply) {
        if (history[ply].toString().toStdString() != m_pending.front()) {
            withdraw(Message("net", "Another move came first."));
        } else {
            m_pending.pop_front();
            ++m_settledMoves;
        }
    }
    if (stage() == u"over")
        withdraw(Message::verbatim(m_view.value(u"ending").toString().toStdString()));
}

/// At the end the server tells every move in full, so that the match can be replayed.
void RemoteMatch::saveUnveiled()
{
    if (!m_session || m_view.value(u"history").toArray().isEmpty() || match::Match::isTaken(journal()))
        return;
    const table::Ruling whole = ruling();
    Result<match::Match> match = match::Match::start(m_game, whole.seats, mark());
    Result<> saved = match ? match->playAll(base::joined(whole.moves, " ")) : fail(match.error());
    if (saved) {
        match->conclude(*whole.ending);
        saved = match->keepJournal(journal());
    }
    emit remarked(saved ? Message("net", "The moves are saved in %1.").with(journal().string()) : saved.error());
}

void RemoteMatch::noteFateOfOffer(const QJsonObject& before)
{
    if (const QJsonValue remark = m_view.value(u"remark"); remark != before[u"remark"])
        emit remarked(Message::verbatim(remark[u"text"].toString().toStdString()));
    else if (m_view.value(u"take_backs") != before[u"take_backs"])
        emit remarked(Message("net", "A move has been taken back."));
    else if (before.contains(u"offer") && !m_view.contains(u"offer") && stage() == u"playing")
        emit remarked(Message("net", "The offer was not taken up."));
}

void RemoteMatch::tellSession()
{
    emit changed();
    if (m_session && m_session->referee() == this)
        m_session->consultReferee();
}

} // namespace tafla::net
