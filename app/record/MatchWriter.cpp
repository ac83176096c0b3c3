// The lines of a .tafla-match file.
#include "record/Json.h"
#include "record/MatchFile.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace tafla::record {
namespace {

QString timeText(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).toUTC().toString(Qt::ISODateWithMs);
}

std::string lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

std::string eventLine(const char* event, QJsonObject fields, Time time)
{
    fields["event"] = event;
    fields["time"] = timeText(time);
    return lineOf(fields);
}

QJsonArray seatsJson(const std::vector<Occupant>& seats)
{
    QJsonArray array;
    for (const Occupant& seat : seats) {
        QJsonObject object{{"kind", toJson(occupantKinds[static_cast<std::size_t>(seat.kind)])}};
        if (!seat.opponent.empty())
            object["opponent"] = toJson(seat.opponent);
        if (!seat.name.empty())
            object["name"] = toJson(seat.name);
        if (seat.delivery == Occupant::Delivery::Shown)
            object["delivery"] = "shown";
        array.append(object);
    }
    return array;
}

} // namespace

std::string headerLine(const Header& header)
{
    // The seed is text because a JSON number keeps only 53 bits.
    QJsonObject object{{"format", matchFormat},
                       {"game", toJson(header.game)},
                       {"options", toJson(header.options)},
                       {"position", toJson(header.position)},
                       {"rules", toJson(header.rules)},
                       {"seats", seatsJson(header.seats)},
                       {"seed", QString::number(header.seed)}};
    if (header.clock) {
        object["clock"] = QJsonObject{{"initial", qint64{header.clock->initial.count()}},
                                      {"increment", qint64{header.clock->increment.count()}}};
    }
    if (header.started)
        object["time"] = timeText(*header.started);
    return lineOf(object);
}

std::string moveLine(std::string_view move, board::Seat seat, Time time, Duration spent)
{
    QJsonObject fields{{"move", toJson(move)}, {"seat", seat.number()}};
    if (spent > Duration::zero())
        fields["spent"] = qint64{spent.count()};
    return eventLine("move", fields, time);
}

std::string pauseLine(Duration spent, Time time)
{
    return eventLine("pause", {{"spent", qint64{spent.count()}}}, time);
}

std::string outOfTimeLine(board::Seat seat, Time time)
{
    return eventLine("out-of-time", {{"seat", seat.number()}}, time);
}

std::string forfeitLine(board::Seat seat, std::string_view reason, Time time)
{
    return eventLine("forfeit", {{"seat", seat.number()}, {"reason", toJson(reason)}}, time);
}

std::string takeBackLine(int plies, Time time)
{
    return eventLine("take-back", {{"plies", plies}}, time);
}

std::string noteLine(std::string_view note, Time time)
{
    return eventLine("note", {{"text", toJson(note)}}, time);
}

std::string seatsLine(const std::vector<Occupant>& seats, Time time)
{
    return eventLine("seats", {{"seats", seatsJson(seats)}}, time);
}

std::string startLine(std::string_view position, Time time)
{
    return eventLine("start", {{"position", toJson(position)}}, time);
}

} // namespace tafla::record
