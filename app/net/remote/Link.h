// Where a server is, and perhaps a match on it: http://HOST:PORT/#m=MATCH&t=TOKEN.
#pragma once

#include "base/Result.h"

#include <QUrl>

namespace tafla::net {

constexpr quint16 usualServerPort = 8235;

struct Link {
    QUrl server;   ///< With no slash at its end.
    QString match; ///< Empty for the server alone.
    QString token; ///< Only in a personal link.

    QString text() const;
};

/// Also takes a bare address, such as `192.168.1.5` or `club.example:9000`.
Result<Link> parseLink(const QString& text);
/// Whether this is a link to a match, rather than a file's name or a record.
bool isInvitation(const QString& text);
/// Whether only this computer can reach it.
bool isLoopback(const QUrl& server);

} // namespace tafla::net
