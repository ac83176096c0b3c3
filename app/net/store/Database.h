// One thread's connection to SQLite or PostgreSQL, with the few differences between them.
#pragma once

#include "base/Message.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>

namespace tafla::net {

/// Thrown by everything in this folder, since any statement can meet a full disk or a lost connection.
struct DatabaseFault {
    Message why;
};

class Database {
public:
    using Row = QVariantList;

    /// A file, or a `postgresql://` URL.
    explicit Database(const QString& place);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Other servers may be writing to it.
    bool isShared() const { return m_shared; }

    /// Each `?` takes a value, so nobody's text is ever read as SQL.
    std::vector<Row> rows(const QString& statement, const Row& values = {});
    /// Gives how many rows it changed.
    int change(const QString& statement, const Row& values = {});
    /// For a statement that cannot be prepared, and has no values.
    void execute(const QString& statement);
    /// All of it, on disk, or none.
    void transact(const std::function<void()>& work);

    /// Tells the other servers, once the transaction is committed.
    void announce(const QString& news);
    /// `heard` is called from the event loop, for as long as this connection lasts.
    void listen(const std::function<void(const QString& news)>& heard);

private:
    void connect(const QString& place);
    void close();
    QSqlQuery& run(const QString& statement, const Row& values);

    QString m_name;
    bool m_shared;
    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_prepared;
};

/// Brings the tables up to date, and refuses a database that a later version has made.
void migrate(Database& database);

} // namespace tafla::net
