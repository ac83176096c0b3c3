// The calls of the API, which docs/api.md describes.
#include "base/Limits.h"
#include "base/Text.h"
#include "net/Hall.h"
#include "net/Limits.h"
#include "record/Json.h"
#include "record/PositionJson.h"
#include "rules/Load.h"

#include <QRandomGenerator>

namespace tafla::net {
namespace {

constexpr Moment day = 24 * 60 * 60 * 1000;
constexpr int tokenBytes = 24;
/// A match's id is all that a private invitation needs, so it is too long to guess.
constexpr int idBytes = 10;
constexpr QChar bundledMark = u'm';
constexpr QChar uploadedMark = u'u';

tl::unexpected<Refusal> noSuchCall(const Call& call)
{
    return refuse(Status::Missing, Message("net", "There is no call %1 /api/%2.")
                                       .with(base::excerpt(call.method.toStdString()),
                                             base::excerpt(call.path.join(u'/').toStdString())));
}

Outcome<> readComputers(const QJsonObject& body, int seats, Terms& terms)
{
    const Result<record::Dictionary> computers = record::dictionaryAt(body, "computers");
    if (!computers)
        return refuse(Status::Bad, computers.error());
    for (const auto& [key, opponent] : *computers) {
        const std::int64_t seat = base::parseInteger(key).value_or(0);
        if (seat < 1 || seat > seats || !Computers::isOpponent(opponent))
            return refuse(Status::Bad,
                          Message("net", "\"computers\" gives seats from 1 to %1 to random, easy, medium or strong.")
                              .with(seats));
        terms.computers[board::Seat::fromNumber(static_cast<int>(seat))] = opponent;
    }
    if (std::ssize(terms.computers) == seats)
        return refuse(Status::Bad, Message("net", "Leave a seat for yourself."));
    return {};
}

Outcome<> readClock(const QJsonObject& body, Terms& terms)
{
    if (!body.contains(u"clock"))
        return {};
    const Outcome<int> initial = numberIn(body[u"clock"].toObject(), "initial_ms", 100, 7 * day);
    const Outcome<int> increment = numberIn(body[u"clock"].toObject(), "increment_ms", 0, day, 0);
    if (!initial || !increment)
        return tl::unexpected(initial ? increment.error() : initial.error());
    terms.clock = {record::Duration(*initial), record::Duration(*increment)};
    return {};
}

Outcome<board::Seat> takeSeat(Room& room, Player player, const QJsonObject& body, bool mayRename)
{
    const Outcome<int> seat = numberIn(body, "seat", 1, room.cursor().game().seatCount(), 0);
    const Outcome<QString> name = mayRename ? nameIn(body, false) : QString();
    if (!seat || !name)
        return tl::unexpected(seat ? name.error() : seat.error());
    if (!name->isEmpty())
        player.name = *name;
    return room.join(player, *seat > 0 ? board::Seat::fromNumber(*seat) : board::Seat(), now());
}

Outcome<> playMove(Room& room, board::Seat seat, const QJsonObject& body)
{
    const Outcome<int> ply = numberIn(body, "ply", 0, limits::eventsOfMatch);
    const Outcome<int> takeBacks = numberIn(body, "take_backs", 0, limits::eventsOfMatch, -1);
    if (!ply || !takeBacks)
        return tl::unexpected(ply ? takeBacks.error() : ply.error());
    if (!body[u"move"].isString())
        return refuse(Status::Bad, Message("net", "Give the \"move\" as text."));
    return room.play(seat, body[u"move"].toString().trimmed().toStdString(), *ply,
                     *takeBacks < 0 ? std::nullopt : std::optional(*takeBacks), now());
}

Outcome<> act(Room& room, board::Seat seat, const Call& call)
{
    if (call.is("GET matches/*"))
        return {};
    if (call.is("POST matches/*/moves"))
        return playMove(room, seat, call.body);
    if (call.is("POST matches/*/offer"))
        return room.offer(seat, call.body[u"offer"].toString(), now());
    if (call.is("POST matches/*/accept") || call.is("POST matches/*/decline"))
        return room.answerOffer(seat, call.path.back() == u"accept", now());
    if (call.is("POST matches/*/resume"))
        return room.resume(seat, now());
    if (call.is("POST matches/*/resign"))
        return room.resign(seat, now());
    if (call.is("POST matches/*/leave"))
        return room.leave(seat, now());
    return noSuchCall(call);
}

} // namespace

bool Hall::concernsUploads(const Call& call)
{
    return call.is("POST games") || (call.is("POST matches") && isUploaded(call.body[u"game"].toString()))
           || (call.path.value(0) == u"matches" && call.path.value(1).startsWith(uploadedMark));
}

Reply Hall::route(const Call& call)
{
    if (call.is("POST players"))
        return signUp(call);
    const Outcome<Player> player = identify(call);
    if (!player)
        return tl::unexpected(player.error());
    if (call.path.value(0) == u"matches" && call.path.size() > 1)
        return routeMatch(call, *player);
    if (call.is("GET matches"))
        return listMatches(*player);
    if (call.is("POST matches"))
        return createMatch(call, *player);
    if (call.is("GET me"))
        return QJsonObject{{"name", player->name}};
    if (call.is("POST tokens")) {
        const QByteArray token = randomText(tokenBytes);
        store().addToken(*player, token);
        return QJsonObject{{"token", QString::fromLatin1(token)}};
    }
    if (call.is("GET games"))
        return QJsonObject{{"games", record::toJson(rules::bundledGames())}};
    if (call.is("POST games"))
        return upload(call, *player);
    if (call.is("GET games/*/*"))
        return download(call);
    return noSuchCall(call);
}

Reply Hall::signUp(const Call& call)
{
    return nameIn(call.body, true).map([this](const QString& name) {
        const QByteArray token = randomText(tokenBytes);
        store().addPlayer({QString::fromLatin1(randomText(idBytes)), name}, token);
        return QJsonObject{{"token", QString::fromLatin1(token)}, {"name", name}};
    });
}

Outcome<Player> Hall::identify(const Call& call)
{
    constexpr std::size_t mostRemembered = 50'000;
    if (const auto known = m_players.find(call.token); known != m_players.end())
        return known->second;
    if (call.token.isEmpty())
        return refuse(Status::Unknown,
                      Message("net", "This call needs your token, as \"Authorization: Bearer TOKEN\"."));
    const std::optional<Player> player = store().playerWith(call.token);
    if (!player)
        return refuse(Status::Unknown, Message("net", "This server does not know that token. Sign up again."));
    if (m_players.size() >= mostRemembered)
        m_players.clear();
    return m_players[call.token] = *player;
}

Reply Hall::listMatches(const Player& player)
{
    QJsonArray matches;
    std::set<QString> own;
    for (const QJsonValue each : store().matchesOf(player)) {
        QJsonObject summary = each.toObject();
        summary["own"] = true;
        own.insert(each[u"id"].toString());
        matches.append(summary);
    }
    QJsonArray playing;
    for (const auto& [stage, list] : {std::pair{Stage::Open, &matches}, {Stage::Playing, &playing}}) {
        for (const QJsonValue each : store().listedMatches(stage, now() - 7 * day)) {
            if (!own.contains(each[u"id"].toString()))
                list->append(each);
        }
    }
    return QJsonObject{{"matches", matches}, {"playing", playing}};
}

Reply Hall::createMatch(const Call& call, const Player& player)
{
    const QString game = call.body[u"game"].toString();
    const Outcome<QString> name = nameIn(call.body, false);
    const Result<rules::Options> options = record::dictionaryAt(call.body, "options");
    if (!name || !options)
        return tl::unexpected(name ? Refusal{Status::Bad, options.error()} : name.error());
    if (game.isEmpty())
        return refuse(Status::Bad, Message("net", "Name the \"game\" to play."));
    if (store().matchesSince(now() - day) >= limits::matchesInADay)
        return refuse(Status::TooMany,
                      Message("net", "This server begins %1 matches a day at most.").with(limits::matchesInADay));
    const Outcome<QString> digest = m_games.digestFor(store(), game);
    if (!digest)
        return tl::unexpected(digest.error());

    Terms terms{.id = (isUploaded(game) ? uploadedMark : bundledMark) + QString::fromLatin1(randomText(idBytes)),
                .name = *name,
                .game = game,
                .digest = *digest,
                .options = *options,
                .seed = QRandomGenerator::system()->generate64(),
                .isPrivate = call.body[u"private"].toBool()};
    const WorkTimer loading;
    const Outcome<rules::GamePtr> loaded = m_games.load(store(), terms);
    if (!loaded)
        return tl::unexpected(loaded.error());
    if (loading.elapsed() > limits::loadingTime && isUploaded(game))
        return tl::unexpected(Games::tooSlow());
    if (const Outcome<> read = readComputers(call.body, (*loaded)->seatCount(), terms).and_then([&] {
            return readClock(call.body, terms);
        });
        !read)
        return tl::unexpected(read.error());
    auto room = std::make_unique<Room>(terms, *loaded);
    const Outcome<board::Seat> seat = takeSeat(*room, player, call.body, false);
    if (!seat)
        return tl::unexpected(seat.error());

    store().addMatch(*room);
    room->markSaved();
    m_computers.attend(*room);
    m_entries[terms.id] = {.room = std::move(room), .used = now()};
    emit lobbyChanged();
    return QJsonObject{{"id", terms.id}, {"seat", seat->number()}};
}

Reply Hall::routeMatch(const Call& call, const Player& player)
{
    const Outcome<Room*> found = roomFor(call.path[1]);
    if (!found)
        return tl::unexpected(found.error());
    Room& room = **found;
    if (call.is("POST matches/*/join"))
        return takeSeat(room, player, call.body, true).map([](board::Seat seat) {
            return QJsonObject{{"seat", seat.number()}};
        });

    if (call.is("POST matches/*/watch") && call.client != 0)
        m_entries[call.path[1]].watchers[call.client] = {player, room.version()};
    else if (call.is("POST matches/*/unwatch") && call.client != 0)
        m_entries[call.path[1]].watchers.erase(call.client);
    else if (const Outcome<> done = act(room, room.seatOf(player), call); !done)
        return tl::unexpected(done.error());
    return room.view(room.seatOf(player), 0, now());
}

Reply Hall::upload(const Call& call, const Player& player)
{
    constexpr int mostChunks = (base::limits::gameFileBytes + limits::chunkBytes - 1) / limits::chunkBytes;
    const Message tooLarge = Message("net", "A game file can have %1 MiB at most, in chunks of up to %2 KiB.")
                                 .with(base::limits::gameFileBytes / base::limits::mebibyte, limits::chunkBytes / 1024);
    const auto data = QByteArray::fromBase64Encoding(call.body[u"data"].toString().toLatin1(),
                                                     QByteArray::AbortOnBase64DecodingErrors);
    if (call.body[u"chunks"].toDouble() > mostChunks || data.decoded.size() > limits::chunkBytes)
        return refuse(Status::TooLarge, tooLarge);
    const Outcome<int> chunks = numberIn(call.body, "chunks", 1, mostChunks, 1);
    const Outcome<int> place = numberIn(call.body, "chunk", 0, chunks.value_or(1) - 1, 0);
    if (!chunks || !place)
        return tl::unexpected(chunks ? place.error() : chunks.error());
    if (!data || data.decoded.isEmpty())
        return refuse(Status::Bad, Message("net", "Give the chunk as \"data\", in base 64."));
    if (store().chunkCount() >= limits::uploadedChunks)
        return refuse(Status::TooMany, Message("net", "This server has no room for more games."));
    if (!store().addUpload(player, *place, data.decoded))
        return refuse(Status::Conflict, Message("net", "Chunks have to come in order. Begin again with chunk 0."));
    if (*place + 1 < *chunks)
        return QJsonObject();

    const QByteArray bytes = store().takeUpload(player);
    if (std::cmp_greater(bytes.size(), base::limits::gameFileBytes))
        return refuse(Status::TooLarge, tooLarge);
    return m_games.admit(store(), bytes).map([](const QString& id) { return QJsonObject{{"id", id}}; });
}

Reply Hall::download(const Call& call)
{
    const std::optional<Store::Game> game = isUploaded(call.path[1]) ? store().game(call.path[1]) : std::nullopt;
    const std::int64_t place = base::parseInteger(call.path[2].toStdString()).value_or(-1);
    if (!game || place < 0 || place >= game->chunks)
        return refuse(Status::Missing, Message("net", "This server has no such chunk of a game."));
    return QJsonObject{{"chunks", game->chunks},
                       {"data", QString::fromLatin1(store().chunk(call.path[1], static_cast<int>(place)).toBase64())}};
}

} // namespace tafla::net
