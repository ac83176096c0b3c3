// The database's tables, as numbered steps. A step that has been released never changes: add another.
#include "net/store/Database.h"

#include <array>

namespace tafla::net {
namespace {

constexpr std::array migrations{
    R"(
    CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, created BIGINT NOT NULL);
    CREATE TABLE tokens (digest TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players);
    CREATE TABLE games (digest TEXT PRIMARY KEY, chunks INTEGER NOT NULL, barred INTEGER NOT NULL);
    CREATE TABLE chunks (game TEXT NOT NULL, place INTEGER NOT NULL, base64 TEXT NOT NULL, PRIMARY KEY (game, place));
    CREATE TABLE uploads (player TEXT NOT NULL REFERENCES players, place INTEGER NOT NULL, base64 TEXT NOT NULL,
                          PRIMARY KEY (player, place));
    CREATE TABLE matches (id TEXT PRIMARY KEY, terms TEXT NOT NULL, listed INTEGER NOT NULL, created BIGINT NOT NULL,
                          stage TEXT NOT NULL, summary TEXT NOT NULL);
    CREATE INDEX matches_by_age ON matches (created);
    CREATE TABLE seats (player TEXT NOT NULL REFERENCES players, match_id TEXT NOT NULL REFERENCES matches,
                        PRIMARY KEY (player, match_id));
    CREATE INDEX seats_by_match ON seats (match_id);
    CREATE TABLE events (match_id TEXT NOT NULL REFERENCES matches, place INTEGER NOT NULL, kind TEXT NOT NULL,
                         seat INTEGER NOT NULL, detail TEXT NOT NULL, moment BIGINT NOT NULL,
                         PRIMARY KEY (match_id, place))
    )",
    "CREATE TABLE classes (code TEXT PRIMARY KEY, state TEXT NOT NULL, version INTEGER NOT NULL)",
    "CREATE TABLE on_table (match_id TEXT NOT NULL)",
    "ALTER TABLE uploads ADD COLUMN created BIGINT NOT NULL DEFAULT 0",
};

} // namespace

void migrate(Database& database)
{
    database.transact([&] {
        // Servers that start together take turns. The number is "tafla" in ASCII.
        if (database.isShared())
            database.execute(QStringLiteral("SELECT pg_advisory_xact_lock(499850701921)"));
        database.execute(QStringLiteral("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)"));
        const int done = database.rows(QStringLiteral("SELECT COALESCE(MAX(number), 0) FROM migrations"))[0][0].toInt();
        if (done > std::ssize(migrations))
            throw DatabaseFault{
                Message("net", "The database has format %1, which needs a newer Tafla. This one knows up to %2.")
                    .with(done, migrations.size())};
        for (int number = done + 1; number <= std::ssize(migrations); ++number) {
            for (const QString& statement : QString::fromLatin1(migrations.at(number - 1)).split(u';'))
                database.execute(statement);
            database.change(QStringLiteral("INSERT INTO migrations VALUES (?)"), {number});
        }
    });
}

} // namespace tafla::net
