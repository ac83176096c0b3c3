// A room and its terms as JSON, for clients and for the store.
#include "base/Text.h"
#include "net/Room.h"
#include "record/Json.h"
#include "record/PositionJson.h"

#include <QRandomGenerator>

#include <algorithm>
#include <array>

namespace tafla::net {
namespace {

// In the order of their enumerations. The store holds them, so none may change.
constexpr std::array eventNames{"join",    "leave",       "move",           "offer",   "accept",   "decline", "resume",
                                "resign",  "out-of-time", "vote",           "halt",    "release",  "close",   "begin",
                                "succeed", "host-move",   "host-take-back", "inspect", "host-seat"};
constexpr std::array stageNames{"open", "playing", "paused", "over"};

} // namespace

Event::Kind Event::kindNamed(const QString& name)
{
    return static_cast<Kind>(std::ranges::find(eventNames, name) - eventNames.begin());
}

QString nameOf(Event::Kind kind)
{
    return eventNames.at(static_cast<std::size_t>(kind));
}

QString nameOf(Stage stage)
{
    return stageNames.at(static_cast<std::size_t>(stage));
}

Terms Terms::forNewMatch(bool apart, std::optional<std::uint64_t> fixedSeed) const
{
    // An id is all that a private invitation needs, so it is too long to guess.
    constexpr int idBytes = 10;
    Terms fresh = *this;
    fresh.id = (apart ? u'u' : u'm') + QString::fromLatin1(randomText(idBytes));
    fresh.seed = fixedSeed.value_or(QRandomGenerator::system()->generate64());
    return fresh;
}

bool Terms::isApart(const QString& id)
{
    return id.startsWith(u'u');
}

QJsonObject Terms::toJson() const
{
    QJsonArray members;
    for (const Seated& member : teams)
        members.append(QJsonArray{member.player.id, member.player.name, member.seat.number()});
    QJsonObject opponents;
    for (const auto& [seat, opponent] : computers)
        opponents[QString::number(seat.number())] = record::toJson(opponent);
    QJsonObject json{{"name", name},
                     {"game", game},
                     {"digest", digest},
                     {"options", record::toJson(options)},
                     {"seed", QString::number(seed)},
                     {"private", isPrivate},
                     {"waits", waits},
                     {"computers", opponents},
                     {"pace_ms", qint64{pace}},
                     {"teacher", teacher},
                     {"teams", members}};
    if (clock)
        json["clock"] = clockJson(*clock);
    return json;
}

Terms Terms::fromJson(const QString& id, const QJsonObject& json)
{
    Terms terms{.id = id,
                .name = json[u"name"].toString(),
                .game = json[u"game"].toString(),
                .digest = json[u"digest"].toString(),
                .options = record::dictionaryAt(json, "options").value_or(rules::Options()),
                .seed = json[u"seed"].toString().toULongLong(),
                .isPrivate = json[u"private"].toBool(),
                .waits = json[u"waits"].toBool(),
                .pace = json[u"pace_ms"].toInteger(),
                .teacher = json[u"teacher"].toString()};
    for (const QJsonValue member : json[u"teams"].toArray())
        terms.teams.push_back(
            {{member[0].toString(), member[1].toString()}, board::Seat::fromNumber(member[2].toInt())});
    for (const auto& [seat, opponent] : record::dictionaryAt(json, "computers").value_or(record::Dictionary()))
        terms.computers[board::Seat::fromNumber(static_cast<int>(base::parseInteger(seat).value_or(1)))] = opponent;
    terms.clock = clockFrom(json[u"clock"]);
    return terms;
}

QJsonObject translatedSummary(QJsonObject summary)
{
    const auto retitled = [](QJsonObject object) {
        object["title"] = record::toJson(Message::fromGame(object.value(u"title").toString().toStdString()).text());
        return object;
    };
    QJsonArray seats;
    for (const QJsonValue seat : summary.value(u"seats").toArray())
        seats.append(retitled(seat.toObject()));
    summary["seats"] = seats;
    return retitled(std::move(summary));
}

QJsonObject Room::untranslatedSummary() const
{
    QJsonArray seats;
    for (int index = 0; const Sitter& sitter : m_sitters) {
        QJsonObject seat{{"title", record::toJson(base::excerpt(m_cursor.game().appearance().seats[index++].name))}};
        if (!sitter.computer.empty())
            seat["computer"] = record::toJson(sitter.computer);
        else if (!sitter.isFree())
            seat["name"] = sitter.player.name;
        seats.append(seat);
    }
    QJsonObject json{{"id", m_terms.id},
                     {"name", m_terms.name},
                     {"game", m_terms.game},
                     {"rules", m_terms.digest},
                     {"title", record::toJson(base::excerpt(m_cursor.game().description().name))},
                     {"options", record::toJson(m_terms.options)},
                     {"private", m_terms.isPrivate},
                     {"stage", nameOf(stage())},
                     {"seats", seats},
                     {"free", qint64{std::ranges::count_if(m_sitters, &Sitter::isFree)}}};
    if (m_terms.clock)
        json["clock"] = clockJson(*m_terms.clock);
    if (!m_successor.isEmpty())
        json["next"] = m_successor;
    if (!m_successor.isEmpty() && m_unfinished)
        json["replaced"] = true;
    return json;
}

QJsonObject Room::view(board::Seat seat, int fromPly, Moment moment) const
{
    const bool hidden = m_cursor.game().traits().hidden;
    if (!hidden && m_openPosition.isEmpty()) {
        m_namedMoves = record::namedMoves(m_cursor);
        m_openPosition = record::positionJson(m_cursor, seat, m_namedMoves);
    }
    QJsonObject json = m_openPosition;
    if (hidden) {
        json = record::positionJson(
            m_cursor, seat, seat.exists() ? record::namedMoves(m_cursor, seat) : std::vector<record::NamedMove>());
    }
    const QJsonObject general = summary();
    for (auto field = general.begin(); field != general.end(); ++field)
        json[field.key()] = *field;
    if (hidden && !m_ending) {
        if (script())
            json["position"] = record::toJson(script()->positionText(standIn(seat)));
        else
            json.remove(u"position");
    }
    if (m_ending) {
        json["over"] = true;
        json["winners"] = record::toJson(m_ending->outcome.winners);
        json["ending"] = record::toJson(m_ending->why.text());
        json["moves"] = QJsonArray();
        json["unfinished"] = m_unfinished;
    }
    if (!m_terms.teams.empty()) {
        json["votes"] = votesView(seat);
        json["seats"] = withTeams(general[u"seats"].toArray());
    }
    if (!m_terms.teacher.isEmpty())
        json["halted"] = m_halted;
    QJsonArray history;
    for (const Ply& ply : std::span(m_plies).subspan(fromPly))
        history.append(record::toJson(textFor(ply, seat)));
    json["history"] = history;
    if (hidden && script())
        json["told"] = toldView(seat, fromPly);
    if (!m_remarks.empty())
        json["remark"] =
            QJsonObject{{"id", m_remarks.back().serial}, {"text", record::toJson(m_remarks.back().text.text())}};
    json["from"] = fromPly;
    json["ply"] = m_cursor.ply();
    json["version"] = version();
    json["live"] = qint64{m_live};
    json["awaited"] = record::toJson(m_ending ? board::SeatSet() : m_cursor.actors().seats);
    if (const Message why = fault(); !why.empty())
        json["fault"] = record::toJson(why.text());
    if (m_table)
        json["table"] = tableView(seat);
    json["take_backs"] = m_takeBacks;
    json["seat"] = seat.number();
    if (m_offer && !m_ending)
        json["offer"] = QJsonObject{{"offer", m_offer->what},
                                    {"by", m_offer->by.number()},
                                    {"waiting_for", record::toJson(m_offer->waitingFor)}};
    if (m_terms.clock) {
        QJsonArray left;
        for (int each = 0; each < std::ssize(m_sitters); ++each)
            left.append(qint64{timeLeft(board::Seat(each), moment)});
        json["time_left_ms"] = left;
        json["on_the_clock"] = m_paused ? 0 : onTheClock().number();
    }
    return json;
}

} // namespace tafla::net
