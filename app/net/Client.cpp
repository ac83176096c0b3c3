#include "net/Client.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QWebSocket>

namespace tafla::net {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds shortestDelay = 100ms;
constexpr std::chrono::milliseconds longestDelay = 3s;
/// A link that has died without a word is noticed after two of these.
constexpr std::chrono::milliseconds pulsePeriod = 8s;
constexpr quint64 largestAnswer = 16 << 20;

} // namespace

Client::Client(QUrl server, QObject* parent) : QObject(parent), m_url(std::move(server))
{
    m_url.setScheme(m_url.scheme() == u"https" ? QStringLiteral("wss") : QStringLiteral("ws"));
    m_url.setPath(m_url.path() + (m_url.path().endsWith(u'/') ? "api/socket" : "/api/socket"));
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Client::open);
    connect(&m_pulse, &QTimer::timeout, this, &Client::checkPulse);
    open();
}

Client::~Client()
{
    if (m_socket)
        m_socket->disconnect(this);
}

void Client::open()
{
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingMessageSize(largestAnswer);
    m_socket->setMaxAllowedIncomingFrameSize(largestAnswer);
    connect(m_socket, &QWebSocket::connected, this, &Client::greet);
    connect(m_socket, &QWebSocket::textMessageReceived, this, &Client::hear);
    connect(m_socket, &QWebSocket::pong, this, [this] { m_heard = true; });
    connect(m_socket, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::UnconnectedState)
            lose();
    });
    m_heard = true;
    m_pulse.start(pulsePeriod);
    m_socket->open(m_url);
}

void Client::greet()
{
    m_connected = true;
    m_delay = {};
    for (const auto& [id, pending] : m_pending)
        send(id);
    for (const auto& [match, view] : m_watched)
        askToWatch(match);
    emit connectionChanged(true);
}

void Client::lose()
{
    const QString why = m_socket->errorString();
    m_pulse.stop();
    m_socket->disconnect(this);
    std::exchange(m_socket, nullptr)->deleteLater();
    std::erase_if(m_pending,
                  [](const auto& each) { return each.second.message[u"path"].toString().endsWith(u"/watch"); });
    m_delay = std::clamp(2 * m_delay, shortestDelay, longestDelay);
    m_retry.start(m_delay);
    if (std::exchange(m_connected, false))
        emit connectionChanged(false);
    else
        emit unreachable(why);
}

void Client::checkPulse()
{
    if (!std::exchange(m_heard, false))
        lose();
    else if (m_connected)
        m_socket->ping();
}

void Client::call(const QString& method, const QString& path, const QJsonObject& body, Answer answer)
{
    const qint64 id = ++m_calls;
    m_pending[id] = {
        {{"id", id}, {"method", method}, {"path", QString("/api/" + path)}, {"body", body}, {"token", m_token}},
        std::move(answer)};
    send(id);
}

void Client::send(qint64 id)
{
    if (const auto pending = m_pending.find(id); m_connected && pending != m_pending.end())
        m_socket->sendTextMessage(
            QString::fromUtf8(QJsonDocument(pending->second.message).toJson(QJsonDocument::Compact)));
}

void Client::hear(const QString& text)
{
    m_heard = true;
    const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
    if (message[u"event"] == QLatin1String("match"))
        return merge(message[u"match"].toObject());
    if (message[u"event"] == QLatin1String("lobby")) {
        emit lobbyChanged();
        return;
    }
    const qint64 id = message[u"id"].toInteger();
    const auto status = static_cast<Status>(message[u"status"].toInt());
    if (status == Status::Unavailable) {
        QTimer::singleShot(1s, this, [this, id] { send(id); });
        return;
    }
    const QJsonObject body = message[u"body"].toObject();
    if (const auto done = m_pending.extract(id); done && done.mapped().answer)
        done.mapped().answer(status == Status::Ok
                                 ? Reply(body)
                                 : refuse(status, Message::verbatim(body[u"error"].toString().toStdString())));
}

void Client::watch(const QString& match)
{
    if (m_watched.try_emplace(match).second && m_connected)
        askToWatch(match);
}

void Client::askToWatch(const QString& match)
{
    call(QStringLiteral("POST"), "matches/" + match + "/watch", {}, [this, match](const Reply& reply) {
        if (reply)
            return merge(*reply);
        m_watched.erase(match);
        emit watchRefused(match, reply.error().why);
    });
}

void Client::merge(QJsonObject view)
{
    const auto known = m_watched.find(view[u"id"].toString());
    const auto ageOf = [](const QJsonObject& each) {
        return std::pair(each[u"version"].toInt(-1), each[u"live"].toInteger());
    };
    if (known == m_watched.end() || ageOf(view) <= ageOf(known->second))
        return;
    const int from = view[u"from"].toInt();
    // News can overtake the answer to `watch`, which has the whole history.
    if (from > known->second.value(u"history").toArray().size() || from < 0)
        return askToWatch(known->first);
    for (const QStringView byPly : {QStringView(u"history"), QStringView(u"told")}) {
        if (!view.contains(byPly))
            continue;
        QJsonArray whole = known->second.value(byPly).toArray();
        while (whole.size() > from)
            whole.removeLast();
        for (const QJsonValue each : view.value(byPly).toArray())
            whole.append(each);
        view[byPly] = whole;
    }
    view["from"] = 0;
    known->second = view;
    emit matchChanged(view);
}

} // namespace tafla::net
