#include "net/store/Store.h"

#include "net/Limits.h"

#include <QJsonDocument>

namespace tafla::net {
namespace {

QString jsonText(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject storedObject(const QVariant& text)
{
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

QJsonArray summariesIn(const std::vector<Database::Row>& rows)
{
    QJsonArray summaries;
    for (const Database::Row& row : rows)
        summaries.append(translatedSummary(storedObject(row[0])));
    return summaries;
}

QVariant inBase64(const QByteArray& bytes)
{
    return QString::fromLatin1(bytes.toBase64());
}

} // namespace

Store::Store(const QString& place) : m_database(place)
{
    migrate(m_database);
}

void Store::addPlayer(const Player& player, const QByteArray& token)
{
    m_database.transact([&] {
        m_database.change("INSERT INTO players VALUES (?, ?, ?)", {player.id, player.name, qint64{now()}});
        addToken(player, token);
    });
}

void Store::addToken(const Player& player, const QByteArray& token)
{
    m_database.change("INSERT INTO tokens VALUES (?, ?)", {digestOf(token), player.id});
}

std::optional<Player> Store::playerWith(const QByteArray& token)
{
    const auto rows =
        m_database.rows("SELECT id, name FROM players JOIN tokens ON id = player WHERE digest = ?", {digestOf(token)});
    return rows.empty() ? std::nullopt : std::optional(Player{rows[0][0].toString(), rows[0][1].toString()});
}

void Store::addGame(const QByteArray& text)
{
    const QString digest = digestOf(text);
    const int chunks = static_cast<int>((text.size() + limits::chunkBytes - 1) / limits::chunkBytes);
    m_database.transact([&] {
        if (m_database.change("INSERT INTO games VALUES (?, ?, 0) ON CONFLICT DO NOTHING", {digest, chunks}) == 0)
            return;
        for (int place = 0; place < chunks; ++place)
            m_database.change("INSERT INTO chunks VALUES (?, ?, ?)",
                              {digest, place, inBase64(text.mid(place * limits::chunkBytes, limits::chunkBytes))});
    });
}

std::optional<Store::Game> Store::game(const QString& digest)
{
    const auto rows = m_database.rows("SELECT chunks, barred FROM games WHERE digest = ?", {digest});
    return rows.empty() ? std::nullopt : std::optional(Game{rows[0][0].toInt(), rows[0][1].toInt() != 0});
}

QByteArray Store::chunk(const QString& digest, int place)
{
    const auto rows = m_database.rows("SELECT base64 FROM chunks WHERE game = ? AND place = ?", {digest, place});
    return rows.empty() ? QByteArray() : QByteArray::fromBase64(rows[0][0].toByteArray());
}

void Store::bar(const QString& digest)
{
    m_database.change("UPDATE games SET barred = 1 WHERE digest = ?", {digest});
}

int Store::chunkCount()
{
    return m_database.rows("SELECT (SELECT COUNT(*) FROM chunks) + (SELECT COUNT(*) FROM uploads)")[0][0].toInt();
}

void Store::dropUploadsBefore(Moment moment)
{
    m_database.change("DELETE FROM uploads WHERE created < ?", {qint64{moment}});
}

bool Store::addUpload(const Player& player, int place, const QByteArray& bytes)
{
    bool follows = false;
    m_database.transact([&] {
        m_database.change("DELETE FROM uploads WHERE player = ? AND place >= ?", {player.id, place});
        follows = m_database.rows("SELECT COUNT(*) FROM uploads WHERE player = ?", {player.id})[0][0].toInt() == place;
        if (follows)
            m_database.change("INSERT INTO uploads VALUES (?, ?, ?, ?)",
                              {player.id, place, inBase64(bytes), qint64{now()}});
    });
    return follows;
}

QByteArray Store::takeUpload(const Player& player)
{
    QByteArray text;
    for (const Database::Row& row :
         m_database.rows("SELECT base64 FROM uploads WHERE player = ? ORDER BY place", {player.id}))
        text += QByteArray::fromBase64(row[0].toByteArray());
    m_database.change("DELETE FROM uploads WHERE player = ?", {player.id});
    return text;
}

bool Store::addClass(const Classroom& room)
{
    return m_database.change("INSERT INTO classes VALUES (?, ?, 0) ON CONFLICT DO NOTHING",
                             {room.code, jsonText(room.toJson())})
           > 0;
}

std::optional<Classroom> Store::classroom(const QString& code)
{
    const auto rows = m_database.rows("SELECT state, version FROM classes WHERE code = ?", {code});
    return rows.empty() ? std::nullopt
                        : std::optional(Classroom::fromJson(code, storedObject(rows[0][0]), rows[0][1].toInt()));
}

bool Store::changeClass(const Classroom& room)
{
    const int changed =
        m_database.change("UPDATE classes SET state = ?, version = version + 1 WHERE code = ? AND version = ?",
                          {jsonText(room.toJson()), room.code, room.version});
    m_database.announce(room.code);
    return changed > 0;
}

void Store::addMatch(const Room& room)
{
    const Terms& terms = room.terms();
    m_database.change("INSERT INTO matches VALUES (?, ?, ?, ?, '', '')",
                      {terms.id, jsonText(terms.toJson()), terms.isPrivate ? 0 : 1, qint64{now()}});
    append(room);
}

std::optional<Terms> Store::termsOf(const QString& match)
{
    const auto rows = m_database.rows("SELECT terms FROM matches WHERE id = ?", {match});
    return rows.empty() ? std::nullopt : std::optional(Terms::fromJson(match, storedObject(rows[0][0])));
}

std::vector<Event> Store::eventsOf(const QString& match, int from)
{
    std::vector<Event> events;
    for (const Database::Row& row : m_database.rows(
             "SELECT kind, seat, detail, moment FROM events WHERE match_id = ? AND place >= ? ORDER BY place",
             {match, from})) {
        const int seat = row[1].toInt();
        events.push_back({Event::kindNamed(row[0].toString()), seat > 0 ? board::Seat::fromNumber(seat) : board::Seat(),
                          row[2].toString(), row[3].toLongLong()});
    }
    return events;
}

bool Store::append(const Room& room)
{
    const QString& id = room.terms().id;
    // Only the first can be taken: nobody writes an event without having read the one before.
    for (int place = room.savedEvents(); const Event& event : room.unsavedEvents()) {
        if (m_database.change(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                {id, place++, nameOf(event.kind), event.seat.number(), event.detail, qint64{event.moment}})
            == 0)
            return false;
    }
    if (room.summaryIsUnsaved() || room.savedEvents() == 0) {
        m_database.change("UPDATE matches SET stage = ?, summary = ? WHERE id = ?",
                          {nameOf(room.stage()), jsonText(room.untranslatedSummary()), id});
        m_database.change("DELETE FROM seats WHERE match_id = ?", {id});
        for (const Seated& each : room.people())
            m_database.change("INSERT INTO seats VALUES (?, ?)", {each.player.id, id});
        m_database.announce(QStringLiteral("lobby"));
    }
    m_database.announce(id);
    return true;
}

int Store::matchesSince(Moment moment)
{
    return m_database.rows("SELECT COUNT(*) FROM matches WHERE created >= ?", {qint64{moment}})[0][0].toInt();
}

QJsonArray Store::listedMatches(Stage stage, Moment since)
{
    return summariesIn(m_database.rows(
        "SELECT summary FROM matches WHERE created >= ? AND stage = ? AND listed = 1 ORDER BY created DESC LIMIT ?",
        {qint64{since}, nameOf(stage), limits::listedMatches}));
}

QJsonArray Store::matchesOf(const Player& player)
{
    return summariesIn(m_database.rows("SELECT summary FROM matches JOIN seats ON id = match_id WHERE player = ? ORDER "
                                       "BY stage = 'over', created DESC LIMIT ?",
                                       {player.id, limits::listedMatches}));
}

QJsonArray Store::newestMatches()
{
    return summariesIn(m_database.rows("SELECT summary FROM matches ORDER BY stage = 'over', created DESC LIMIT ?",
                                       {limits::listedMatches}));
}

QJsonObject Store::matchOnTable()
{
    return summariesIn(m_database.rows("SELECT summary FROM matches JOIN on_table ON id = match_id")).at(0).toObject();
}

void Store::putOnTable(const QString& match)
{
    m_database.transact([&] {
        m_database.change("DELETE FROM on_table");
        m_database.change("INSERT INTO on_table VALUES (?)", {match});
    });
}

} // namespace tafla::net
