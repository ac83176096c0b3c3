#include "net/store/Database.h"

#include "base/Text.h"

#include <QSqlDriver>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrlQuery>
#include <QUuid>

namespace tafla::net {
namespace {

[[noreturn]] void throwFault(const QSqlError& error)
{
    const QString cause = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    throw DatabaseFault{
        Message("net", "The database failed: %1").with(base::excerpt(cause.simplified().toStdString(), 400))};
}

void adoptUrl(QSqlDatabase& connection, const QUrl& url)
{
    if (!url.isValid())
        throw DatabaseFault{
            Message("net", "The database's address is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME.")};
    connection.setHostName(url.host());
    connection.setPort(url.port());
    connection.setUserName(url.userName());
    connection.setPassword(url.password());
    connection.setDatabaseName(url.path().mid(1));
    QStringList options{QStringLiteral("connect_timeout=5")};
    for (auto [key, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded))
        options << QStringLiteral("%1='%2'").arg(key, value.replace("\\", "\\\\").replace("'", "\\'"));
    connection.setConnectOptions(options.join(u';'));
}

} // namespace

Database::Database(const QString& place)
    : m_name(QUuid::createUuid().toString()),
      m_shared(place.startsWith(u"postgresql://") || place.startsWith(u"postgres://"))
{
    try {
        connect(place);
    } catch (const DatabaseFault&) {
        close();
        throw;
    }
}

Database::~Database()
{
    close();
}

void Database::connect(const QString& place)
{
    const QString driver = m_shared ? QStringLiteral("QPSQL") : QStringLiteral("QSQLITE");
    if (!QSqlDatabase::isDriverAvailable(driver))
        throw DatabaseFault{Message("net", "Qt's database driver %1 is not installed.").with(driver.toStdString())};
    m_connection = QSqlDatabase::addDatabase(driver, m_name);
    m_shared ? adoptUrl(m_connection, QUrl(place)) : m_connection.setDatabaseName(place);
    if (!m_connection.open())
        throwFault(m_connection.lastError());
    if (m_shared) {
        execute(QStringLiteral("SET client_min_messages = warning"));
        return;
    }
    for (const char* pragma : {"busy_timeout = 10000", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"})
        execute(QStringLiteral("PRAGMA ") + QLatin1String(pragma));
}

void Database::close()
{
    m_prepared.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(m_name);
}

QSqlQuery& Database::run(const QString& statement, const Row& values)
{
    auto found = m_prepared.find(statement);
    if (found == m_prepared.end()) {
        QSqlQuery fresh(m_connection);
        if (!fresh.prepare(statement))
            throwFault(fresh.lastError());
        found = m_prepared.emplace(statement, std::move(fresh)).first;
    }
    QSqlQuery& query = found->second;
    for (int place = 0; const QVariant& value : values) {
        // Qt would store a default-constructed text as NULL.
        const bool isBlank = value.typeId() == QMetaType::QString && value.toString().isEmpty();
        query.bindValue(place++, isBlank ? QVariant(QStringLiteral("")) : value);
    }
    if (!query.exec())
        throwFault(query.lastError());
    return query;
}

std::vector<Database::Row> Database::rows(const QString& statement, const Row& values)
{
    QSqlQuery& query = run(statement, values);
    const int columns = query.record().count();
    std::vector<Row> found;
    while (query.next()) {
        Row& row = found.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        throwFault(query.lastError());
    query.finish();
    return found;
}

int Database::change(const QString& statement, const Row& values)
{
    return run(statement, values).numRowsAffected();
}

void Database::execute(const QString& statement)
{
    if (QSqlQuery query(m_connection); !query.exec(statement))
        throwFault(query.lastError());
}

void Database::transact(const std::function<void()>& work)
{
    execute(m_shared ? QStringLiteral("BEGIN") : QStringLiteral("BEGIN IMMEDIATE"));
    try {
        work();
        execute(QStringLiteral("COMMIT"));
    } catch (...) {
        QSqlQuery(m_connection).exec(QStringLiteral("ROLLBACK"));
        throw;
    }
}

void Database::announce(const QString& news)
{
    if (m_shared)
        rows(QStringLiteral("SELECT pg_notify('tafla', ?)"), {news});
}

void Database::listen(const std::function<void(const QString&)>& heard)
{
    if (!m_shared)
        return;
    QSqlDriver* driver = m_connection.driver();
    if (!driver->subscribeToNotification(QStringLiteral("tafla")))
        throwFault(driver->lastError());
    QObject::connect(driver, &QSqlDriver::notification, driver,
                     [heard](const QString& /*channel*/, QSqlDriver::NotificationSource source, const QVariant& news) {
                         if (source != QSqlDriver::SelfSource)
                             heard(news.toString());
                     });
}

} // namespace tafla::net
