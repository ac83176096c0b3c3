// One call of the server's API and its answer, whether they travel by HTTP or over a WebSocket.
#pragma once

#include "base/Result.h"
#include "record/Record.h"

#include <QJsonObject>
#include <QStringList>

namespace tafla::net {

enum class Status : std::uint16_t {
    Ok = 200,
    Bad = 400,
    Unknown = 401,
    Forbidden = 403,
    Missing = 404,
    Conflict = 409,
    TooLarge = 413,
    TooMany = 429,
    Unavailable = 503,
};

struct Refusal {
    Status status = Status::Bad;
    Message why;
};

template <typename T = void>
using Outcome = tl::expected<T, Refusal>;
using Reply = Outcome<QJsonObject>;

inline tl::unexpected<Refusal> refuse(Status status, Message why)
{
    return tl::unexpected(Refusal{status, std::move(why)});
}

/// Numbers a WebSocket. 0 for HTTP.
using ClientId = std::uint64_t;

struct Call {
    QString method;
    QStringList path; ///< After /api/.
    QJsonObject body;
    QByteArray token;
    ClientId client = 0;
    QString language;    ///< Of the answer. Empty for the server's own.
    bool byHost = false; ///< From Server::callAsHost, and so from no socket.

    /// A `*` in the pattern stands for any one part of the path, as in "POST matches/*/moves".
    bool is(std::string_view pattern) const;
};

tl::unexpected<Refusal> noSuchCall(const Call& call);

/// Milliseconds since 1970, which mean the same to every server.
using Moment = std::int64_t;
Moment now();

QJsonObject clockJson(const record::TimeControl& clock);
/// Unchecked, for what a server has written. Nothing if it is no object.
std::optional<record::TimeControl> clockFrom(const QJsonValue& json);

/// From the system's source of randomness, in hexadecimal.
QByteArray randomText(int bytes);
/// SHA-256, in hexadecimal.
QString digestOf(const QByteArray& bytes);

/// Text that is fit to show as a name: one line, not empty unless allowed, and not too long.
Outcome<QString> nameIn(const QJsonObject& body, bool required);
/// A whole number within bounds. `usual` stands in for a missing one.
Outcome<int> numberIn(const QJsonObject& body, const char* key, int least, int most, std::optional<int> usual = {});

} // namespace tafla::net
