// The way from another program to a server's console: a local socket that only its owner can open.
#pragma once

#include "net/remote/HostConsole.h"

#include <QLocalServer>

namespace tafla::net {

/// Beside an SQLite file. For PostgreSQL, among the user's data, under a name that follows from the URL.
QString consoleSocketFor(const QString& database);

class ConsoleSocket {
public:
    /// The console must outlive it.
    explicit ConsoleSocket(HostConsole& console);

    /// Takes the place of a socket that a killed server has left, but of nothing else.
    Result<> listen(const QString& path);

private:
    void hear(QLocalSocket& socket);

    HostConsole& m_console;
    QLocalServer m_server;
};

/// Waits for the answer, which is as `consoleJson` has it. Fails only if there is none.
Result<QJsonObject> askConsole(const QString& path, const QString& line, const QString& match);

} // namespace tafla::net
