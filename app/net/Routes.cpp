// The calls of the API, which docs/api.md describes.
#include "base/Limits.h"
#include "base/Text.h"
#include "net/Hall.h"
#include "net/Limits.h"
#include "net/QrCode.h"
#include "platform/WorkTimer.h"
#include "record/Json.h"
#include "rules/Load.h"

#include <QRandomGenerator>

namespace tafla::net {
namespace {

constexpr Moment hour = 60 * 60 * 1000;
constexpr Moment day = 24 * hour;
constexpr int tokenBytes = 24;
constexpr int idBytes = 10;
constexpr int usualPaceMs = 1200;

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

/// With a number after it, if somebody else in the match has it.
QString distinctName(const Room& room, const QString& name)
{
    const auto people = room.people();
    QString distinct = name;
    const auto hasIt = [&](const Seated& each) { return each.player.name.compare(distinct, Qt::CaseInsensitive) == 0; };
    for (int number = 2; std::ranges::any_of(people, hasIt); ++number)
        distinct = name + u' ' + QString::number(number);
    return distinct;
}

Outcome<board::Seat> takeSeat(Room& room, Player player, const QJsonObject& body, bool mayRename)
{
    const Outcome<int> seat = numberIn(body, "seat", 1, room.cursor().game().seatCount(), 0);
    const Outcome<QString> name = mayRename ? nameIn(body, false) : QString();
    if (!seat || !name)
        return tl::unexpected(seat ? name.error() : seat.error());
    player.name = name->isEmpty() ? distinctName(room, player.name) : *name;
    return room.join(player, *seat > 0 ? board::Seat::fromNumber(*seat) : board::Seat(), now());
}

Outcome<> playMove(Room& room, const Player& player, const QJsonObject& body)
{
    const Outcome<int> ply = numberIn(body, "ply", 0, limits::eventsOfMatch);
    const Outcome<int> takeBacks = numberIn(body, "take_backs", 0, limits::eventsOfMatch, -1);
    if (!ply || !takeBacks)
        return tl::unexpected(ply ? takeBacks.error() : ply.error());
    if (!body[u"move"].isString())
        return refuse(Status::Bad, Message("net", "Give the \"move\" as text."));
    const std::string move = body[u"move"].toString().trimmed().toStdString();
    if (!room.terms().teams.empty())
        return room.vote(player, move, *ply, now());
    return room.play(room.seatOf(player), move, *ply, *takeBacks < 0 ? std::nullopt : std::optional(*takeBacks), now());
}

Outcome<> makeOffer(Room& room, board::Seat seat, const QJsonObject& body)
{
    const Outcome<int> takeBacks = numberIn(body, "take_backs", 0, limits::eventsOfMatch, room.takeBacks());
    if (!takeBacks)
        return tl::unexpected(takeBacks.error());
    // Computers agree at once, so a request that is sent again would take back a second move.
    if (*takeBacks != room.takeBacks())
        return refuse(Status::Conflict, Message("net", "A move has been taken back meanwhile."));
    return room.offer(seat, body[u"offer"].toString(), now());
}

Outcome<> startMatch(Room& room, board::Seat seat, const QJsonObject& body)
{
    const std::string opponent = body[u"computer"].toString(QStringLiteral("medium")).toStdString();
    if (!Computers::isOpponent(opponent))
        return refuse(Status::Bad, Message("net", "\"computer\" must be random, easy, medium or strong."));
    return numberIn(body, "pace_ms", 0, limits::paceMs, static_cast<int>(room.terms().pace)).and_then([&](int pace) {
        return room.begin(seat, opponent, pace, now());
    });
}

/// Seats may have changed hands. In a match that waits, those that computers only filled are open to people again.
void seatComputersAgain(const Room& before, Terms& terms)
{
    for (int index = 0; const Room::Sitter& sitter : before.sitters()) {
        const board::Seat seat(index++);
        if (!sitter.isComputer())
            terms.computers.erase(seat);
        else if (!terms.waits)
            terms.computers[seat] = sitter.computer;
    }
}

/// Each keeps their seat if there still is one, and else takes another.
Outcome<> seatAgain(const Room& before, Room& room)
{
    for (const Seated& each : before.people()) {
        const bool isThere = each.seat.index() < room.cursor().game().seatCount();
        if (!room.join(each.player, isThere ? each.seat : board::Seat(), now()))
            return refuse(Status::Conflict, Message("net", "There would not be a seat for everybody who is here."));
    }
    return {};
}

Outcome<> act(Room& room, const Player& player, const Call& call)
{
    const board::Seat seat = room.seatOf(player);
    if (call.is("GET matches/*"))
        return {};
    if (call.is("POST matches/*/moves"))
        return playMove(room, player, call.body);
    if (call.is("POST matches/*/count"))
        return player.id == room.terms().teacher
                   ? room.countVotes(now())
                   : refuse(Status::Forbidden, Message("net", "Only the teacher can do that."));
    if (!room.terms().teams.empty())
        return refuse(Status::Forbidden, Message("net", "In a team you can only vote on moves."));
    if (call.is("POST matches/*/again"))
        return room.checkSuccession(seat);
    if (call.is("POST matches/*/start"))
        return startMatch(room, seat, call.body);
    if (call.is("POST matches/*/aim"))
        return room.setAim(seat, call.body[u"action"].toString().toStdString(), now());
    if (call.is("POST matches/*/offer"))
        return makeOffer(room, seat, call.body);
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

bool Hall::isApart(const Call& call)
{
    return call.is("POST games") || (call.is("POST matches") && isUploaded(call.body[u"game"].toString()))
           || call.path.value(0) == u"classes"
           || (call.path.value(0) == u"matches" && Terms::isApart(call.path.value(1)));
}

Reply Hall::route(const Call& call)
{
    if (call.byHost)
        return routeHost(call);
    if (call.is("POST players"))
        return signUp(call);
    const Outcome<Player> player = identify(call);
    if (!player)
        return tl::unexpected(player.error());
    if (call.path.value(0) == u"matches" && call.path.size() > 1)
        return routeMatch(call, *player);
    if (call.path.value(0) == u"classes" && call.path.size() > 1)
        return routeClass(call, *player);
    if (call.is("POST classes"))
        return createClass(*player);
    if (call.is("POST qr"))
        return QJsonObject{{"rows", QJsonArray::fromStringList(qrRows(call.body[u"text"].toString()))}};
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
        return listGames(call.language);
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
        if (summary.value(u"replaced").toBool())
            continue;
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

Reply Hall::listGames(const QString& language)
{
    QJsonArray& games = m_gameLists[language];
    for (const std::string& id : games.isEmpty() ? rules::bundledGames() : std::vector<std::string>()) {
        if (const Result<rules::GamePtr> game = rules::openGame(id))
            games.append(Games::describe(**game));
    }
    return QJsonObject{{"games", games}};
}

Outcome<Hall::Draft> Hall::draftMatch(const QJsonObject& body)
{
    const QString game = body[u"game"].toString();
    const Outcome<QString> name = nameIn(body, false);
    const Result<rules::Options> options = record::dictionaryAt(body, "options");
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

    Terms terms{
        .name = *name, .game = game, .digest = *digest, .options = *options, .isPrivate = body[u"private"].toBool()};
    const platform::WorkTimer loading;
    const Outcome<rules::GamePtr> loaded = m_games.load(store(), terms);
    if (!loaded)
        return tl::unexpected(loaded.error());
    if (loading.elapsed() > limits::loadingTime && isUploaded(game))
        return tl::unexpected(Games::tooSlow());
    // A scripted turn has many small moves, which would otherwise be over before anybody had read of them.
    const Outcome<int> pace = numberIn(body, "pace_ms", 0, limits::paceMs, rules::scripted(**loaded) ? usualPaceMs : 0);
    if (!pace)
        return tl::unexpected(pace.error());
    terms.pace = *pace;
    return readComputers(body, (*loaded)->seatCount(), terms).and_then([&] { return readClock(body, terms); }).map([&] {
        return Draft{terms, *loaded};
    });
}

Reply Hall::createMatch(const Call& call, const Player& player)
{
    const Outcome<Draft> draft = draftMatch(call.body);
    if (!draft)
        return tl::unexpected(draft.error());
    Terms terms = draft->terms.forNewMatch(isApart(call), m_seed);
    terms.waits = call.body[u"wait"].toBool();
    std::vector<std::unique_ptr<Room>> rooms;
    rooms.push_back(std::make_unique<Room>(terms, draft->game));
    const Outcome<board::Seat> seat = takeSeat(*rooms.front(), player, call.body, false);
    if (!seat)
        return tl::unexpected(seat.error());
    openRooms(std::move(rooms));
    return QJsonObject{{"id", terms.id}, {"seat", seat->number()}};
}

Outcome<> Hall::makeSuccessor(Room& room, const QJsonObject& body)
{
    const Terms& old = room.terms();
    const Result<rules::Options> changes = record::dictionaryAt(body, "options");
    if (!changes)
        return refuse(Status::Bad, changes.error());
    rules::Options options = *changes;
    const rules::ScriptedGame* scripted = rules::scripted(room.cursor().game());
    if (body[u"shuffle"].toBool()) {
        const rules::Option* option = scripted ? scripted->shuffleOption() : nullptr;
        if (!option)
            return refuse(Status::Bad, Message("net", "This game has nothing to shuffle."));
        base::Random random(m_seed ? *m_seed + static_cast<std::uint64_t>(option->value)
                                   : QRandomGenerator::system()->generate64());
        options[option->name] =
            std::to_string(1 + random.below(static_cast<std::uint32_t>(std::max(1.0, option->most))));
    }
    options.insert(old.options.begin(), old.options.end());
    const Outcome<Draft> draft = draftMatch({{"game", old.game}, {"options", record::toJson(options)}});
    if (!draft)
        return tl::unexpected(draft.error());

    Terms terms = old.forNewMatch(Terms::isApart(old.id), m_seed);
    // Always the same, so that a call that has to be decided anew finds what it made before.
    terms.id = old.id.front() + digestOf((old.id + QString::number(old.seed)).toLatin1()).left(2 * idBytes);
    terms.digest = draft->terms.digest;
    terms.options = options;
    terms.waits = terms.waits || scripted;
    seatComputersAgain(room, terms);
    std::erase_if(terms.computers, [&](const auto& each) { return each.first.index() >= draft->game->seatCount(); });
    std::vector<std::unique_ptr<Room>> rooms;
    rooms.push_back(std::make_unique<Room>(terms, draft->game));
    if (Outcome<> seated = seatAgain(room, *rooms.front()); !seated)
        return seated;
    if (!store().termsOf(terms.id))
        openRooms(std::move(rooms));
    room.setSuccessor(terms.id, now());
    return {};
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

    if (call.is("GET matches/*/game"))
        return Games::describe(room.cursor().game());
    if (call.is("GET matches/*/board"))
        return room.boardView(room.seatOf(player));
    if (call.is("POST matches/*/why"))
        return room.whyNot(room.seatOf(player), call.body[u"sites"].toArray(),
                           call.body[u"action"].toString().toStdString());
    if (call.is("GET matches/*/art") || call.is("GET matches/*/guide"))
        return QJsonObject{{"seat", room.seatOf(player).number()}};

    if (call.is("POST matches/*/watch") && call.client != 0)
        m_entries[call.path[1]].watchers[call.client] = {player, {room.version(), room.live()}, call.language};
    else if (call.is("POST matches/*/unwatch") && call.client != 0)
        m_entries[call.path[1]].watchers.erase(call.client);
    else if (const Outcome<> done = act(room, player, call); !done)
        return tl::unexpected(done.error());

    const bool asksAgain = call.is("POST matches/*/again");
    if ((asksAgain || room.restartIsAgreed()) && room.successor().isEmpty()) {
        if (const Outcome<> made = makeSuccessor(room, call.body); !made && asksAgain)
            return tl::unexpected(made.error());
    }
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
    store().dropUploadsBefore(now() - hour);
    if (store().chunkCount() >= limits::uploadedChunks)
        return refuse(Status::TooMany, Message("net", "This server has no room for more games."));
    if (!store().addUpload(player, *place, data.decoded))
        return refuse(Status::Conflict, Message("net", "Chunks have to come in order. Begin again with chunk 0."));
    if (*place + 1 < *chunks)
        return QJsonObject();

    const QByteArray bytes = store().takeUpload(player);
    if (std::cmp_greater(bytes.size(), base::limits::gameFileBytes))
        return refuse(Status::TooLarge, tooLarge);
    return m_games.admit(store(), bytes).and_then([this](const QString& id) {
        return m_games.load(store(), {.game = id, .digest = id}).map([](const rules::GamePtr& game) {
            return Games::describe(*game);
        });
    });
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
