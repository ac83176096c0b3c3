#include "net/remote/HostConsole.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "net/remote/Summary.h"

#include <QJsonArray>

namespace tafla::net {
namespace {

using Said = HostConsole::Said;

/// Enough to tell matches apart, and too little to get into a private one.
constexpr int shortIdLength = 7;

std::string headlineOf(const QJsonObject& match)
{
    const Summary summary(match);
    return Message("net", "%1  %2. %3. %4")
        .with(summary.id.left(shortIdLength).toStdString(), summary.title.toStdString(), summary.progress(),
              summary.seating())
        .text();
}

std::string wordsOf(const QJsonArray& texts)
{
    return texts.isEmpty() ? "-" : QVariant(texts.toVariantList()).toStringList().join(u' ').toStdString();
}

Said tellState(const QJsonObject& match, const QString& prefix)
{
    std::vector<std::string> lines{headlineOf(match),
                                   Message("net", "Moves so far: %1. Seats that are waited for: %2.")
                                       .with(match[u"ply"].toInt(), wordsOf(match[u"awaited"].toArray()))
                                       .text()};
    if (match.contains(u"fault"))
        lines.push_back(match[u"fault"].toString().toStdString());
    QJsonObject values;
    for (const QJsonValue pair : match[u"values"].toArray()) {
        if (const QString path = pair[0].toString(); path.startsWith(prefix)) {
            values[path] = pair[1];
            lines.push_back(path.toStdString() + " = " + pair[1].toString().toStdString());
        }
    }
    if (match[u"values"].toArray().isEmpty())
        lines.push_back(match[u"position"].toString().toStdString());
    else if (values.isEmpty())
        lines.push_back(Message("net", "No value's name begins with \"%1\".").with(prefix.toStdString()).text());
    QJsonObject fields{{"values", values}};
    for (const char* key : {"id", "stage", "seats", "ply", "awaited", "position"})
        fields[key] = match[QLatin1String(key)];
    return {base::joined(lines, "\n"), fields};
}

Said tellMoves(const QJsonObject& match)
{
    constexpr qsizetype mostShown = 12;
    QJsonArray last = match[u"history"].toArray();
    while (last.size() > mostShown)
        last.removeFirst();
    return {Message("net", "The last moves: %1").with(wordsOf(last)).text() + '\n'
                + Message("net", "Legal now: %1").with(wordsOf(match[u"moves"].toArray())).text(),
            {{"history", match[u"history"]}, {"moves", match[u"moves"]}}};
}

Said tellDone(const QJsonObject& match)
{
    return {Message("net", "Done, and everybody has been told. Moves so far: %1.").with(match[u"ply"].toInt()).text(),
            {{"id", match[u"id"]}, {"ply", match[u"ply"]}, {"stage", match[u"stage"]}}};
}

Result<QString> matchAmong(const QJsonArray& matches, const QString& beginning)
{
    QStringList ids;
    for (const QJsonValue match : matches) {
        const QString id = match[u"id"].toString();
        if (beginning.isEmpty() ? match[u"stage"].toString() != u"over" : id.startsWith(beginning))
            ids << id;
    }
    if (ids.size() == 1)
        return ids.front();
    if (beginning.isEmpty() && matches.size() == 1)
        return matches[0][u"id"].toString();
    if (matches.isEmpty())
        return fail(Message("net", "This server has no match yet."));
    if (beginning.isEmpty() || !ids.isEmpty())
        return fail(Message("net", "Say which match is meant, with \"match ID\" or --match. \"matches\" lists them."));
    return beginning; // One that is too old to be listed, or none.
}

} // namespace

HostConsole::HostConsole(Server& server) : m_server(server)
{
    add({"help", "", Message("net", "This list."), [this](const Request& request) { request.done(help()); }});
    addWordsThatLook();
    addWordsThatChange();
}

void HostConsole::add(Word word)
{
    m_words.push_back(std::move(word));
}

void HostConsole::addWordsThatLook()
{
    add({"matches", "", Message("net", "The newest matches, with their ids."), [this](const Request& request) {
             m_server.callAsHost("GET matches", {}, this, [done = request.done](const Reply& reply) {
                 if (!reply)
                     return done(fail(reply.error().why));
                 std::vector<std::string> lines;
                 for (const QJsonValue match : reply->value(u"matches").toArray())
                     lines.push_back(headlineOf(match.toObject()));
                 if (lines.empty())
                     lines.push_back(Message("net", "This server has no match yet.").text());
                 done(Said{base::joined(lines, "\n"), *reply});
             });
         }});
    add({"match", "ID", Message("net", "The words that follow are about this match."), [this](Request request) {
             request.match = request.words.front();
             withMatch(request, [this, done = request.done](const QString& id) {
                 m_server.callAsHost("GET matches/" + id, {}, this, [=](const Reply& reply) {
                     done(reply ? Result<Said>({headlineOf(*reply), {{"chosen", id}}}) : fail(reply.error().why));
                 });
             });
         }});
    add({"state", "[NAME]", Message("net", "Every value, hidden cards too, or those whose names begin so."),
         [this](const Request& request) {
             act(request, "look", {},
                 [prefix = request.words.value(0)](const QJsonObject& match) { return tellState(match, prefix); });
         }});
    add({"moves", "", Message("net", "The last moves, and the legal ones."),
         [this](const Request& request) { act(request, "look", {}, tellMoves); }});
}

void HostConsole::addWordsThatChange()
{
    add({"undo", "[N]", Message("net", "Takes back a person's last move and all since, or N such moves."),
         [this](const Request& request) {
             if (const int steps = request.words.value(0, "1").toInt(); steps > 0)
                 act(request, "undo", {{"steps", steps}}, tellDone);
             else
                 request.done(fail(Message("net", "Give the number of moves to take back, from 1.")));
         }});
    add({"move", "MOVE", Message("net", "Makes a move for whichever seat it belongs to."),
         [this](const Request& request) { act(request, "correct", {{"move", request.words.front()}}, tellDone); }});
    add({"set", "NAME VALUE", Message("net", "Corrects a number or switch that \"state\" shows."),
         [this](const Request& request) {
             act(request, "correct", {{"move", QString("set/" + request.words.join(u'/'))}}, tellDone);
         }});
    add({"seat", "K WHO", Message("net", "Gives seat K to easy, medium or strong, or makes it free for another phone."),
         [this](const Request& request) {
             const QString who = request.words.back().toLower();
             act(request, "seat", {{"seat", request.words.front().toInt()}, {"computer", who == u"free" ? "" : who}},
                 tellDone);
         }});
}

Said HostConsole::help() const
{
    constexpr int column = 18;
    QStringList lines;
    for (const Word& word : m_words)
        lines << QString(word.name + u' ' + word.synopsis).leftJustified(column) + toQString(word.help);
    lines << toQString(Message("net", "Each look into a match, and each change, is kept with it and shown to all."));
    return {lines.join(u'\n').toStdString()};
}

void HostConsole::obey(const QString& line, const QString& match, const Done& done)
{
    QStringList words = line.simplified().split(u' ');
    const QString name = words.takeFirst().toLower();
    const auto word = std::ranges::find(m_words, name, &Word::name);
    if (word == m_words.end())
        return done(fail(Message("net", "The console has no word \"%1\". Type \"help\" for a list.")
                             .with(base::excerpt(name.toStdString()))));
    const qsizetype most = word->synopsis.split(u' ', Qt::SkipEmptyParts).size();
    if (words.size() > most || words.size() < most - word->synopsis.count(u'['))
        return done(fail(
            Message("net", "Write it as \"%1\".").with(QString(name + u' ' + word->synopsis).trimmed().toStdString())));
    word->obey({words, match, done});
}

void HostConsole::withMatch(const Request& request, const std::function<void(const QString&)>& next)
{
    if (request.match.isEmpty() && !m_server.matchOnTable().isEmpty())
        return next(m_server.matchOnTable());
    m_server.callAsHost("GET matches", {}, this, [=](const Reply& reply) {
        const Result<QString> id =
            reply ? matchAmong(reply->value(u"matches").toArray(), request.match.section(u'/', 0, 0))
                  : fail(reply.error().why);
        if (id)
            next(*id);
        else
            request.done(fail(id.error()));
    });
}

void HostConsole::act(const Request& request, const QString& verb, const QJsonObject& body, const Telling& telling)
{
    withMatch(request, [=, this](const QString& id) {
        m_server.callAsHost("POST matches/" + id + u'/' + verb, body, this, [=](const Reply& reply) {
            request.done(reply ? Result<Said>(telling(*reply)) : fail(reply.error().why));
        });
    });
}

QJsonObject consoleJson(const Result<HostConsole::Said>& answer)
{
    QJsonObject json = answer ? answer->fields : QJsonObject();
    json["event"] = "console";
    json["ok"] = answer.has_value();
    json["text"] = QString::fromStdString(answer ? answer->text : answer.error().text());
    return json;
}

} // namespace tafla::net
