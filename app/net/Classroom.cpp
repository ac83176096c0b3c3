#include "net/Classroom.h"

#include "net/Limits.h"

#include <QJsonArray>
#include <QRandomGenerator>

#include <algorithm>

namespace tafla::net {
namespace {

QJsonArray tablesOfRound(const Classroom::Round& round, const std::vector<Classroom::Pupil>& pupils)
{
    std::map<QString, QJsonArray> names;
    for (const Classroom::Pupil& pupil : pupils) {
        if (const auto place = round.matchOfPupil.find(pupil.number); place != round.matchOfPupil.end())
            names[place->second].append(pupil.player.name);
    }
    QJsonArray tables;
    for (const QString& match : round.matches)
        tables.append(QJsonObject{{"match", match}, {"pupils", names[match]}});
    return tables;
}

} // namespace

QString Classroom::newCode()
{
    constexpr std::string_view signs = "ACDEFHJKMNPRTUVWXY3479";
    QString code;
    while (code.size() < 6)
        code += QLatin1Char(signs[QRandomGenerator::system()->bounded(static_cast<int>(signs.size()))]);
    return code;
}

QString Classroom::tidyCode(const QString& typed)
{
    return typed.toUpper().remove(u' ').remove(u'-');
}

QJsonObject Classroom::toJson() const
{
    QJsonArray people;
    for (const Pupil& pupil : pupils)
        people.append(QJsonObject{{"number", pupil.number}, {"id", pupil.player.id}, {"name", pupil.player.name}});
    QJsonArray played;
    for (const Round& round : rounds) {
        QJsonObject places;
        for (const auto& [number, match] : round.matchOfPupil)
            places[QString::number(number)] = match;
        played.append(QJsonObject{{"matches", QJsonArray::fromStringList(round.matches)}, {"places", places}});
    }
    return {{"teacher", teacher}, {"pupils", people}, {"admitted", admitted}, {"rounds", played}, {"paused", paused}};
}

Classroom Classroom::fromJson(const QString& code, const QJsonObject& json, int version)
{
    Classroom read{.code = code,
                   .teacher = json[u"teacher"].toString(),
                   .admitted = json[u"admitted"].toInt(),
                   .paused = json[u"paused"].toBool(),
                   .version = version};
    for (const QJsonValue pupil : json[u"pupils"].toArray())
        read.pupils.push_back({pupil[u"number"].toInt(), {pupil[u"id"].toString(), pupil[u"name"].toString()}});
    for (const QJsonValue each : json[u"rounds"].toArray()) {
        Round& round = read.rounds.emplace_back(Round{each[u"matches"].toVariant().toStringList()});
        const QJsonObject places = each[u"places"].toObject();
        for (auto place = places.begin(); place != places.end(); ++place)
            round.matchOfPupil[place.key().toInt()] = place->toString();
    }
    return read;
}

const Classroom::Pupil* Classroom::pupilOf(const Player& player) const
{
    const auto found = std::ranges::find(pupils, player.id, [](const Pupil& pupil) { return pupil.player.id; });
    return found == pupils.end() ? nullptr : &*found;
}

Outcome<> Classroom::admit(Player player)
{
    if (pupilOf(player))
        return {};
    if (player.id == teacher)
        return refuse(
            Status::Conflict,
            Message("net", "You are this class's teacher. To try it as a pupil, use a phone or a private window."));
    if (std::ssize(pupils) >= limits::pupils)
        return refuse(Status::Conflict, Message("net", "This class is full: it has %1 pupils.").with(limits::pupils));
    if (std::ranges::any_of(pupils, [&](const Pupil& other) {
            return other.player.name.compare(player.name, Qt::CaseInsensitive) == 0;
        }))
        return refuse(Status::Conflict,
                      Message("net", "Somebody in this class is called %1 already. Please add an initial.")
                          .with(player.name.toStdString()));
    pupils.push_back({++admitted, std::move(player)});
    return {};
}

QJsonObject Classroom::view(const Player& player) const
{
    const Round current = rounds.empty() ? Round() : rounds.back();
    const auto placeOf = [&](const Pupil& pupil) {
        const auto match = current.matchOfPupil.find(pupil.number);
        return QJsonObject{{"number", pupil.number},
                           {"name", pupil.player.name},
                           {"match", match == current.matchOfPupil.end() ? QString() : match->second}};
    };
    QJsonObject json{
        {"code", code}, {"paused", paused}, {"round", qint64{std::ssize(rounds)}}, {"teaches", player.id == teacher}};
    if (const Pupil* own = pupilOf(player))
        json["pupil"] = placeOf(*own);
    if (player.id == teacher) {
        QJsonArray everybody;
        std::ranges::transform(pupils, std::back_inserter(everybody), placeOf);
        json["pupils"] = everybody;
        json["matches"] = QJsonArray::fromStringList(current.matches);
        QJsonArray earlier;
        for (std::size_t round = 0; round + 1 < rounds.size(); ++round)
            earlier.append(tablesOfRound(rounds[round], pupils));
        json["earlier"] = earlier;
    }
    return json;
}

Outcome<std::vector<Classroom::Seating>> Classroom::seat(const QJsonArray& order, int seats, bool teams) const
{
    std::vector<Pupil> line;
    for (const QJsonValue number : order) {
        const auto pupil = std::ranges::find(pupils, number.toInt(), &Pupil::number);
        if (pupil == pupils.end() || std::ranges::count(line, pupil->number, &Pupil::number) > 0)
            return refuse(Status::Bad, Message("net", "\"order\" lists pupils by their numbers, each once."));
        line.push_back(*pupil);
    }
    if (order.isEmpty()) {
        line = pupils;
        std::shuffle(line.begin(), line.end(), *QRandomGenerator::global());
    }
    if (line.empty())
        return refuse(Status::Conflict, Message("net", "Nobody has joined yet."));
    std::vector<Seating> matches(teams ? 1 : (line.size() + seats - 1) / seats, Seating(seats));
    for (std::size_t place = 0; place < line.size(); ++place)
        matches[teams ? 0 : place / seats][place % seats].push_back(line[place]);
    return matches;
}

} // namespace tafla::net
