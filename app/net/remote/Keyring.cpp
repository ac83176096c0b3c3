#include "net/remote/Keyring.h"

#include "base/TextFile.h"
#include "record/Json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>

namespace tafla::net {
namespace {

constexpr int keyringFormat = 1;

/// Oldest first.
Result<QJsonArray> readPlayers()
{
    constexpr std::size_t mostBytes = 16 << 20;
    const std::string file = keyringFile().toStdString();
    if (!QFile::exists(keyringFile()))
        return QJsonArray();
    const Result<std::string> bytes = base::readFile(file, mostBytes);
    if (!bytes)
        return fail(bytes.error());
    const auto object = record::parseObject(base::decodeText(*bytes));
    if (!object)
        return fail(object.error().cause.at(file, object.error().line));
    if (const Result<> known = record::checkFormat(*object, keyringFormat); !known)
        return fail(known.error().at(file));
    return object->value(u"players").toArray();
}

} // namespace

QString keyringFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tafla/tokens.json";
}

Identity recallIdentity(const Link& link, const QString& name)
{
    Identity found{.name = name};
    bool wasInMatch = false;
    for (const QJsonValue each : readPlayers().value_or(QJsonArray())) {
        const QString called = each[u"name"].toString();
        const bool inMatch = each[u"matches"].toArray().contains(link.match);
        if (each[u"server"].toString() != link.server.toString() || (wasInMatch && !inMatch)
            || (!name.isEmpty() && called.compare(name, Qt::CaseInsensitive) != 0))
            continue;
        found = {called, each[u"token"].toString()};
        wasInMatch = inMatch;
    }
    return found;
}

Result<> rememberIdentity(const Link& link, const Identity& identity)
{
    constexpr int mostMatches = 200;
    QDir().mkpath(QFileInfo(keyringFile()).path());
    // Two programs may sign up at the same moment. If the lock cannot be had, writing is still worth a try.
    QLockFile lock(keyringFile() + ".lock");
    lock.tryLock(std::chrono::seconds(1));
    Result<QJsonArray> players = readPlayers();
    if (!players)
        return fail(players.error());

    QJsonArray matches;
    for (qsizetype index = players->size() - 1; index >= 0; --index) {
        if (players->at(index)[u"token"] == identity.token && players->at(index)[u"server"] == link.server.toString())
            matches = players->takeAt(index)[u"matches"].toArray();
    }
    if (!link.match.isEmpty() && !matches.contains(link.match))
        matches.append(link.match);
    if (matches.size() > mostMatches)
        matches.removeFirst();
    players->append(QJsonObject{
        {"server", link.server.toString()}, {"name", identity.name}, {"token", identity.token}, {"matches", matches}});

    // Without the flush, commit() would not notice a full disk, and replace the file by a torn one.
    QSaveFile file(keyringFile());
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(QJsonDocument(QJsonObject{{"format", keyringFormat}, {"players", *players}}).toJson()) < 0
        || !file.flush() || !file.commit())
        return fail(Message("net", "It cannot be written: %1")
                        .with(file.errorString().toStdString())
                        .at(keyringFile().toStdString()));
    return {};
}

} // namespace tafla::net
