// The calls about classes, which docs/api.md describes.
#include "base/Text.h"
#include "net/Hall.h"
#include "net/Limits.h"
#include "record/Json.h"
#include "study/Export.h"

#include <QJsonDocument>

namespace tafla::net {
namespace {

std::string resultFor(board::Seat seat, const QJsonObject& view)
{
    const QJsonArray winners = view[u"winners"].toArray();
    const Message result = !view[u"over"].toBool() || view[u"unfinished"].toBool() ? Message("net", "unfinished")
                           : winners.isEmpty()                                     ? Message("net", "draw")
                           : winners.contains(seat.number())                       ? Message("net", "win")
                                                                                   : Message("net", "loss");
    return result.text();
}

std::string resultRows(const Room& room, int round, int table)
{
    const QJsonObject view = room.view({}, room.cursor().ply(), now());
    const QJsonArray seats = view[u"seats"].toArray();
    std::string rows;
    for (const auto& [player, seat] : room.people()) {
        QStringList others;
        for (int other = 0; other < seats.size(); ++other) {
            if (other != seat.index())
                others << seats[other][u"name"].toString(QString::fromStdString(Message("net", "Computer").text()));
        }
        const auto cell = [](const QString& text) { return study::csvText(text.toStdString()); };
        const std::vector<std::string> cells{std::to_string(round),
                                             std::to_string(table),
                                             cell(view[u"title"].toString()),
                                             cell(player.name),
                                             cell(seats[seat.index()][u"title"].toString()),
                                             cell(others.join(u", ")),
                                             study::csvText(resultFor(seat, view)),
                                             std::to_string(room.cursor().ply()),
                                             cell(view[u"ending"].toString())};
        rows += base::joined(cells, ",") + "\r\n";
    }
    return rows;
}

} // namespace

Reply Hall::createClass(const Player& player)
{
    Classroom room{.teacher = player.id};
    do
        room.code = Classroom::newCode();
    while (!store().addClass(room));
    return room.view(player);
}

Reply Hall::routeClass(const Call& call, const Player& player)
{
    // Until no other server has changed the class in between.
    while (true) {
        std::optional<Classroom> room = store().classroom(Classroom::tidyCode(call.path[1]));
        if (!room)
            return refuse(Status::Missing, Message("net", "No class has the code %1. Check it with your teacher.")
                                               .with(base::excerpt(call.path[1].toStdString(), 12)));
        if (call.is("GET classes/*"))
            return room->view(player);
        if (call.is("POST classes/*/watch") && call.client != 0) {
            m_classWatchers[call.client] = room->code;
            return room->view(player);
        }
        if (!call.is("POST classes/*/join") && player.id != room->teacher)
            return refuse(Status::Forbidden, Message("net", "Only the teacher can do that."));
        if (call.is("GET classes/*/results"))
            return classResults(*room);

        const Classroom before = *room;
        if (const Outcome<> changed = changeClass(*room, call, player); !changed)
            return tl::unexpected(changed.error());
        if (!store().changeClass(*room))
            continue;
        const bool isNewRound = room->rounds.size() > before.rounds.size();
        if (!before.rounds.empty() && (isNewRound || call.is("POST classes/*/pause"))) {
            for (const QString& match : before.rounds.back().matches)
                direct(match, isNewRound     ? Event::Kind::Close
                              : room->paused ? Event::Kind::Halt
                                             : Event::Kind::Release);
        }
        tellClass(room->code);
        return room->view(player);
    }
}

Outcome<> Hall::changeClass(Classroom& room, const Call& call, const Player& player)
{
    if (call.is("POST classes/*/join"))
        return nameIn(call.body, false).and_then([&](const QString& name) {
            return room.admit({player.id, name.isEmpty() ? player.name : name});
        });
    if (call.is("POST classes/*/rounds"))
        return beginRound(room, call.body);
    if (call.is("POST classes/*/pause"))
        room.paused = call.body[u"paused"].toBool(true);
    else if (call.is("POST classes/*/remove"))
        std::erase_if(room.pupils,
                      [&](const Classroom::Pupil& pupil) { return pupil.number == call.body[u"pupil"].toInt(); });
    else
        return noSuchCall(call);
    return {};
}

Outcome<> Hall::beginRound(Classroom& room, const QJsonObject& body)
{
    if (std::ssize(room.rounds) >= limits::rounds)
        return refuse(Status::TooMany,
                      Message("net", "A class can play %1 rounds. Please begin a new one.").with(limits::rounds));
    const Outcome<Draft> draft = draftMatch(body);
    if (!draft)
        return tl::unexpected(draft.error());
    const bool teams = body[u"teams"].toBool();
    const auto seatings = room.seat(body[u"order"].toArray(), draft->game->seatCount(), teams);
    if (!seatings)
        return tl::unexpected(seatings.error());

    Classroom::Round round;
    std::vector<std::unique_ptr<Room>> matches;
    for (const Classroom::Seating& seating : *seatings) {
        Terms terms = draft->terms.forNewMatch(true, m_seed);
        terms.isPrivate = true;
        terms.teacher = room.teacher;
        terms.computers.clear();
        for (int seat = 0; const std::vector<Classroom::Pupil>& pupils : seating) {
            for (const Classroom::Pupil& pupil : pupils) {
                round.matchOfPupil[pupil.number] = terms.id;
                if (teams)
                    terms.teams.push_back({pupil.player, board::Seat(seat)});
            }
            if (pupils.empty())
                terms.computers[board::Seat(seat)] = "easy";
            ++seat;
        }
        Room& match = *matches.emplace_back(std::make_unique<Room>(terms, draft->game));
        for (int seat = 0; seat < std::ssize(seating); ++seat) {
            const Player team{{}, record::toJson(Message("net", "Team %1").with(seat + 1).text())};
            if (!seating[seat].empty())
                match.seatByTeacher(teams ? team : seating[seat].front().player, board::Seat(seat), now());
        }
        round.matches << terms.id;
    }
    openRooms(std::move(matches));
    room.rounds.push_back(std::move(round));
    room.paused = false;
    return {};
}

void Hall::direct(const QString& match, Event::Kind order)
{
    enqueue({match, [this, match, order] {
                 return roomFor(match).map([order](Room* room) {
                     room->obeyTeacher(order, now());
                     return QJsonObject();
                 });
             }});
}

void Hall::tellClass(const QString& code)
{
    const QByteArray news = QJsonDocument({{"event", "class"}, {"code", code}}).toJson(QJsonDocument::Compact);
    for (const auto& [client, watched] : m_classWatchers) {
        if (watched == code)
            emit pushed(client, news);
    }
}

Reply Hall::classResults(const Classroom& room)
{
    std::string csv = "round,table,game,pupil,seat,against,result,moves,ending\r\n";
    for (int round = 0; round < std::ssize(room.rounds); ++round) {
        for (int table = 0; const QString& match : room.rounds[round].matches) {
            ++table;
            if (const Outcome<Room*> played = roomFor(match, false))
                csv += resultRows(**played, round + 1, table);
        }
    }
    // The mark tells a spreadsheet that names are in UTF-8.
    return QJsonObject{{"csv", QString(QChar(QChar::ByteOrderMark) + QString::fromStdString(csv))}};
}

} // namespace tafla::net
