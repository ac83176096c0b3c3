// The calls of whoever runs the server, and of its table. They come from within the program, never over the network.
#include "net/Hall.h"
#include "net/Limits.h"
#include "net/Taps.h"
#include "record/Json.h"
#include "record/PositionJson.h"
#include "rules/Scripted.h"

namespace tafla::net {
namespace {

QJsonObject inspect(Room& room)
{
    room.noteInspection(now());
    const rules::Cursor& cursor = room.cursor();
    QJsonObject json = room.view({}, 0, now());
    json["position"] = record::toJson(cursor.positionText());
    json["moves"] = record::toJson(record::moveTexts(cursor));
    json["awaited"] = record::toJson(cursor.actors().seats);
    QJsonArray values;
    if (rules::ScriptedRunner* runner = rules::scripted(cursor.runner())) {
        for (const auto& [path, value] : runner->values(cursor.state()))
            values.append(QJsonArray{record::toJson(path), record::toJson(value)});
    }
    json["values"] = values;
    return json;
}

/// Chance and computers would only make their moves again, so a step goes back to where a person had to act.
Outcome<> stepBack(Room& room, const QJsonObject& body)
{
    const Outcome<int> steps = numberIn(body, "steps", 1, limits::eventsOfMatch, 1);
    if (!steps)
        return tl::unexpected(steps.error());
    rules::Cursor before = room.cursor();
    int found = 0;
    while (found < *steps && before.ply() > 0) {
        before.undo();
        bool awaitsPerson = false;
        for (const board::Seat seat : before.actors().chance ? board::SeatSet() : before.actors().seats)
            awaitsPerson = awaitsPerson || !room.sitters()[seat.index()].isComputer();
        found += awaitsPerson ? 1 : 0;
    }
    if (found < *steps)
        return refuse(Status::Conflict, Message("net", "Moves that can be taken back: %1.").with(found));
    return room.takeBackForHost(room.cursor().ply() - before.ply(), now());
}

Outcome<> handOver(Room& room, const QJsonObject& body)
{
    const Outcome<int> seat = numberIn(body, "seat", 1, room.cursor().game().seatCount());
    const std::string opponent = body[u"computer"].toString().toStdString();
    if (!seat)
        return tl::unexpected(seat.error());
    if (!opponent.empty() && !Computers::isOpponent(opponent))
        return refuse(Status::Bad,
                      Message("net", "A seat can be given to random, easy, medium or strong, or be made free."));
    return room.seatForHost(board::Seat::fromNumber(*seat), opponent, now());
}

/// Whoever has moved the pieces on the table is taken to be the person whose move it is.
Outcome<> playFromTable(Room& room, const QJsonObject& body)
{
    const std::string text = body[u"move"].toString().toStdString();
    const Result<rules::Move> move = room.cursor().parse(text);
    if (!move)
        return refuse(Status::Bad, move.error());
    const board::Seat seat = room.cursor().mover(*move);
    if (!seat.exists() || room.sitters()[seat.index()].isComputer())
        return refuse(Status::Bad, Message("net", "That move is not yours to make."));
    return room.play(seat, text, body[u"ply"].toInt(), body[u"take_backs"].toInt(), now());
}

QJsonObject aimOf(const Room& room)
{
    const std::optional<Aim> aim = room.aim();
    if (!aim)
        return {};
    return {{"ply", room.cursor().ply()},
            {"action", record::toJson(aim->action)},
            {"sites", indicesOf(aim->sites)},
            {"legal", indicesOf(aim->legal)}};
}

Outcome<> pointFromTable(Room& room, const QJsonObject& body)
{
    return numberIn(body, "site", 0, room.cursor().game().board().siteCount() - 1).and_then([&](int site) {
        return room.pointAt(board::Site(site), now());
    });
}

Outcome<> obeyHost(Room& room, const Call& call)
{
    if (call.is("POST matches/*/undo"))
        return stepBack(room, call.body);
    if (call.is("POST matches/*/correct"))
        return room.playForHost(call.body[u"move"].toString().toStdString(), now());
    if (call.is("POST matches/*/seat"))
        return handOver(room, call.body);
    if (call.is("POST matches/*/moves"))
        return playFromTable(room, call.body);
    if (call.is("POST matches/*/point"))
        return pointFromTable(room, call.body);
    if (call.is("POST matches/*/time-out")) {
        room.dropAim(now());
    } else if (call.is("POST matches/*/status")) {
        std::vector<Message> lines;
        for (const QJsonValue line : call.body[u"lines"].toArray())
            lines.push_back(Message::verbatim(line.toString().toStdString()));
        room.setTableStatus(std::move(lines), now(), call.body[u"buttons"].toBool());
    } else if (!call.is("GET matches/*")) {
        return noSuchCall(call);
    }
    return {};
}

} // namespace

Reply Hall::routeHost(const Call& call)
{
    if (call.is("GET matches"))
        return QJsonObject{{"matches", store().newestMatches()}};
    if (call.is("GET table"))
        return signUp({.body = {{"name", "Table"}}}).map([this](QJsonObject spectator) {
            spectator["match"] = store().matchOnTable();
            return spectator;
        });
    if (call.is("POST table")) {
        store().putOnTable(call.body[u"match"].toString());
        return QJsonObject();
    }
    if (call.is("POST games"))
        return m_games.admit(store(), call.body[u"source"].toString().toUtf8()).map([](const QString& id) {
            return QJsonObject{{"id", id}};
        });
    if (call.is("POST matches"))
        return draftMatch(call.body).map([&](const Draft& draft) {
            Terms terms = draft.terms.forNewMatch(isApart(call), m_seed);
            terms.waits = rules::scripted(*draft.game) != nullptr; // So that there is time to shuffle.
            std::vector<std::unique_ptr<Room>> rooms;
            rooms.push_back(std::make_unique<Room>(terms, draft.game));
            openRooms(std::move(rooms));
            return QJsonObject{{"id", terms.id}};
        });
    if (call.path.value(0) != u"matches")
        return noSuchCall(call);
    return roomFor(call.path.value(1)).and_then([&](Room* room) -> Reply {
        if (call.is("POST matches/*/look"))
            return inspect(*room);
        if (call.is("GET matches/*/aim"))
            return aimOf(*room);
        return obeyHost(*room, call).map([&] { return room->view({}, 0, now()); });
    });
}

} // namespace tafla::net
