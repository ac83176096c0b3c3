#include "net/Server.h"

#include "base/Text.h"
#include "base/TextFile.h"
#include "device/Languages.h"
#include "net/Doorway.h"
#include "net/Hall.h"
#include "net/ManySockets.h"
#include "net/Pages.h"
#include "record/Json.h"

#include <QAbstractHttpServer>
#include <QHttpServerRequest>
#include <QHttpServerResponder>
#include <QJsonDocument>
#include <QMetaEnum>
#include <QNetworkInterface>
#include <QPointer>
#include <QSslKey>
#include <QThread>
#include <QWebSocket>

namespace tafla::net {
namespace {

Result<QSslConfiguration> readTls(const ServerSettings& settings)
{
    constexpr std::size_t mostBytes = 1 << 20;
    const Result<std::string> chain = base::readFile(settings.certificateFile.toStdString(), mostBytes);
    const Result<std::string> secret = base::readFile(settings.keyFile.toStdString(), mostBytes);
    if (!chain || !secret)
        return fail(chain ? secret.error() : chain.error());
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    tls.setLocalCertificateChain(QSslCertificate::fromData(QByteArray::fromStdString(*chain)));
    if (tls.localCertificate().isNull())
        return fail(
            Message("net", "This is no certificate in the PEM format.").at(settings.certificateFile.toStdString()));
    tls.setPrivateKey(QSslKey(QByteArray::fromStdString(*secret), tls.localCertificate().publicKey().algorithm()));
    if (tls.privateKey().isNull())
        return fail(Message("net", "This is no key for that certificate, in the PEM format and without a passphrase.")
                        .at(settings.keyFile.toStdString()));
    return tls;
}

Outcome<QJsonObject> objectIn(const QByteArray& text)
{
    if (text.size() > limits::messageBytes)
        return refuse(Status::TooLarge, Message("net", "A request can have 64 KiB at most."));
    if (text.trimmed().isEmpty())
        return QJsonObject();
    const auto object = record::parseObject(base::decodeText(text.toStdString()));
    if (!object)
        return refuse(Status::Bad, Message("net", "The request is no JSON object. %1").with(object.error().cause));
    return *object;
}

/// Empty for a path outside the API.
QStringList partsOf(const QString& path)
{
    return path.startsWith(u"/api/") && !path.contains(QChar(0)) ? path.split(u'/', Qt::SkipEmptyParts).mid(1)
                                                                 : QStringList();
}

int statusOf(const Reply& reply)
{
    return static_cast<int>(reply ? Status::Ok : reply.error().status);
}

QJsonObject bodyOf(const Reply& reply)
{
    return reply ? *reply : QJsonObject{{"error", record::toJson(reply.error().why.text())}};
}

/// A hotspot's or a router's network comes before those of containers and tunnels.
QHostAddress localNetworkAddress()
{
    QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    std::ranges::stable_sort(interfaces, {}, [](const QNetworkInterface& each) {
        const bool isBridge =
            each.name().startsWith(u"docker") || each.name().startsWith(u"br-") || each.name().startsWith(u"virbr");
        return each.type() == QNetworkInterface::Wifi                    ? 0
               : each.type() == QNetworkInterface::Ethernet && !isBridge ? 1
                                                                         : 2;
    });
    for (const QNetworkInterface& each : interfaces) {
        for (const QNetworkAddressEntry& entry : each.addressEntries()) {
            if (each.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback()
                && entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                return entry.ip();
        }
    }
    return QHostAddress::LocalHost;
}

/// A hall on its thread.
class Lane {
public:
    explicit Lane(const ServerSettings& settings) : m_hall(new Hall(settings.database, settings.seed))
    {
        m_hall->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_hall, &QObject::deleteLater);
        m_thread.start();
    }

    ~Lane()
    {
        m_thread.quit();
        m_thread.wait();
    }

    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;

    Hall* hall() const { return m_hall; }

    Result<> open() const
    {
        Result<> opened;
        QMetaObject::invokeMethod(m_hall, [&] { opened = m_hall->open(); }, Qt::BlockingQueuedConnection);
        return opened;
    }

private:
    QThread m_thread;
    Hall* m_hall;
};

} // namespace

class Server::Front final : public QAbstractHttpServer {
public:
    Front(Server& server, const ServerSettings& settings)
        : m_gate(settings.trusted), m_lanes{Lane(settings), Lane(settings)}
    {
        for (const Lane& lane : m_lanes) {
            connect(lane.hall(), &Hall::pushed, this, &Front::send);
            connect(lane.hall(), &Hall::troubled, &server, &Server::troubled);
            connect(lane.hall(), &Hall::opened, &server, &Server::matchOpened);
            connect(lane.hall(), &Hall::lobbyChanged, this, [this] {
                if (!m_lobbyNews.isActive())
                    m_lobbyNews.start(std::chrono::milliseconds(250));
            });
        }
        m_lobbyNews.setSingleShot(true);
        connect(&m_lobbyNews, &QTimer::timeout, this, &Front::tellLobby);
        connect(&m_pinger, &QTimer::timeout, this, &Front::ping);
        connect(this, &QAbstractHttpServer::newWebSocketConnection, this, &Front::greet);
        m_pinger.start(pingPeriod);
    }

    ~Front() override
    {
        for (const auto& [id, client] : m_clients)
            client.socket->disconnect(this);
    }

    Result<> open(const ServerSettings& settings)
    {
        std::optional<QSslConfiguration> tls;
        if (!settings.certificateFile.isEmpty()) {
            const Result<QSslConfiguration> read = readTls(settings);
            if (!read)
                return fail(read.error());
            tls = *read;
        }
        for (const Lane& lane : m_lanes) {
            // A URL may hold a password.
            if (const Result<> opened = lane.open(); !opened)
                return fail(settings.database.contains(u"://") ? opened.error()
                                                               : opened.error().at(settings.database.toStdString()));
        }
        auto doorway = std::make_unique<Doorway>(m_gate, tls);
        if (!doorway->listen(settings.address, settings.port))
            return fail(Message("net", "Port %1 of %2 cannot be listened on: %3")
                            .with(settings.port, settings.address.toString().toStdString(),
                                  doorway->errorString().toStdString()));
        url.setScheme(tls ? QStringLiteral("https") : QStringLiteral("http"));
        url.setHost(settings.address.toString());
        url.setPort(doorway->serverPort());
        bind(doorway.release());
        m_usualGame = settings.usualGame;
        m_publicUrl = settings.publicUrl.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveQuery | QUrl::RemoveFragment);
        if (m_publicUrl.path() == u"/")
            m_publicUrl.setPath({});
        return {};
    }

    /// Asked anew each time, since a hotspot may be switched on after the server.
    QUrl publicUrl() const
    {
        QUrl own = url;
        if (const QHostAddress address(url.host());
            address.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress))
            own.setHost(localNetworkAddress().toString());
        return m_publicUrl.isEmpty() ? own : m_publicUrl;
    }

    Hall* hallFor(const Call& call) const { return m_lanes[Hall::isApart(call) ? 1 : 0].hall(); }

    QUrl url;
    QString matchOnTable;

protected:
    bool handleRequest(const QHttpServerRequest& request, QTcpSocket* socket) override
    {
        if (request.value("upgrade").compare("websocket", Qt::CaseInsensitive) == 0) {
            const bool isOurs = request.url().path() == u"/api/socket";
            if (isOurs)
                Doorway::release(*socket);
            return isOurs;
        }
        Doorway::noteRequest(*socket);
        if (socket->bytesToWrite() > limits::backlogBytes) {
            socket->abort();
            return true;
        }
        if (const std::optional<Page> page =
                request.method() == QHttpServerRequest::Method::Get ? pageAt(request.url().path()) : std::nullopt) {
            makeResponder(request, socket)
                .write(page->content, {{"Content-Type", page->type},
                                       {"Content-Security-Policy", pagePolicy},
                                       {"X-Content-Type-Options", "nosniff"},
                                       {"Referrer-Policy", "no-referrer"},
                                       {"Cache-Control", "no-cache"}});
            return true;
        }
        const QByteArray authorization = request.value("authorization");
        Call call{.method = QString::fromLatin1(QMetaEnum::fromType<QHttpServerRequest::Method>().valueToKey(
                                                    static_cast<int>(request.method())))
                                .toUpper(),
                  .path = partsOf(request.url().path()),
                  .token =
                      authorization.toLower().startsWith("bearer ") ? authorization.mid(7).trimmed() : QByteArray()};
        const auto answer = [alive = QPointer(socket), responder = std::make_shared<QHttpServerResponder>(
                                                           makeResponder(request, socket))](const Reply& reply) {
            if (alive && alive->bytesToWrite() > limits::backlogBytes)
                alive->abort();
            else if (alive && alive->state() == QAbstractSocket::ConnectedState)
                responder->write(QJsonDocument(bodyOf(reply)).toJson(QJsonDocument::Compact),
                                 {{"Content-Type", "application/json"},
                                  {"X-Content-Type-Options", "nosniff"},
                                  {"Cache-Control", "no-store"}},
                                 static_cast<QHttpServerResponder::StatusCode>(statusOf(reply)));
        };
        if (const Outcome<QJsonObject> body = objectIn(request.body())) {
            call.body = *body;
            call.language = languageFor(QString::fromLatin1(request.value("accept-language")));
            dispatch(std::move(call), m_gate.callerAt(socket->peerAddress()), answer);
        } else {
            answer(body);
        }
        return true;
    }

    void missingHandler(const QHttpServerRequest& request, QTcpSocket* socket) override
    {
        makeResponder(request, socket).write(QHttpServerResponder::StatusCode::NotFound);
    }

private:
    static constexpr std::chrono::seconds pingPeriod = limits::silence / 2;

    struct Client {
        std::unique_ptr<QWebSocket> socket;
        QString caller;
        int inFlight = 0;
        bool isAlive = true;
        bool watchesLobby = false;
        std::set<QString> watched;
    };

    void dispatch(Call call, const QString& caller, const Hall::Answer& answer)
    {
        if (const Outcome<> admitted = m_gate.admit(call, caller); !admitted)
            return answer(tl::unexpected(admitted.error()));
        if (call.path.empty())
            return answer(
                refuse(Status::Missing, Message("net", "This is a Tafla server. Its calls begin with /api/.")));
        if (call.is("GET sentences"))
            return answer(pageSentences(call.language));
        if (call.is("GET server")) {
            QJsonObject about{{"url", publicUrl().toString()}};
            if (!matchOnTable.isEmpty())
                about["match"] = matchOnTable;
            if (!m_usualGame.isEmpty())
                about["game"] = m_usualGame;
            return answer(about);
        }
        // The answer holds sockets, so only a ticket for it goes to the other thread.
        m_waiting[++m_tickets] = [this, answer, caller, language = call.language,
                                  namesClass = call.path.front() == u"classes"](const Reply& reply) {
            if (namesClass && !reply && reply.error().status == Status::Missing)
                m_gate.noteWrongCode(caller);
            const device::LanguageScope scope(language);
            answer(reply);
        };
        const auto back = [this, ticket = m_tickets](const Reply& reply) {
            QMetaObject::invokeMethod(this, [this, ticket, reply] { m_waiting.extract(ticket).mapped()(reply); });
        };
        Hall* hall = hallFor(call);
        QMetaObject::invokeMethod(hall, [hall, sent = std::move(call), back] { hall->submit(sent, back); });
    }

    void greet()
    {
        while (std::unique_ptr<QWebSocket> socket = nextPendingWebSocketConnection()) {
            const ClientId id = ++m_tickets;
            socket->setParent(nullptr);
            socket->setMaxAllowedIncomingFrameSize(limits::messageBytes);
            socket->setMaxAllowedIncomingMessageSize(limits::messageBytes);
            connect(socket.get(), &QWebSocket::textMessageReceived, this,
                    [this, id](const QString& text) { hear(id, text); });
            connect(socket.get(), &QWebSocket::pong, this, [this, id] { m_clients.at(id).isAlive = true; });
            connect(socket.get(), &QWebSocket::disconnected, this, [this, id] { dismiss(id); }, Qt::QueuedConnection);
            const QString caller = m_gate.callerAt(socket->peerAddress());
            m_clients[id] = {std::move(socket), caller};
        }
    }

    void dismiss(ClientId id)
    {
        if (m_clients.erase(id) == 0)
            return;
        for (const Lane& lane : m_lanes)
            QMetaObject::invokeMethod(lane.hall(), [hall = lane.hall(), id] { hall->forget(id); });
    }

    void hear(ClientId id, const QString& text)
    {
        Client& client = m_clients.at(id);
        const Outcome<QJsonObject> read = objectIn(text.toUtf8());
        const QJsonObject message = read.value_or(QJsonObject());
        const Call call{message[u"method"].toString(),
                        partsOf(message[u"path"].toString()),
                        message[u"body"].toObject(),
                        message[u"token"].toString().toLatin1(),
                        id,
                        languageFor(message[u"language"].toString())};
        const auto answer = [this, id, tag = message[u"id"], joinsLobby = call.is("GET matches")](const Reply& reply) {
            if (const auto asker = m_clients.find(id); asker != m_clients.end()) {
                --asker->second.inFlight;
                asker->second.watchesLobby = asker->second.watchesLobby || (joinsLobby && reply);
                send(id, QJsonDocument({{"id", tag.isUndefined() ? QJsonValue() : tag},
                                        {"status", statusOf(reply)},
                                        {"body", bodyOf(reply)}})
                             .toJson(QJsonDocument::Compact));
            }
        };
        const bool watches = call.is("POST matches/*/watch");
        if (call.is("POST matches/*/unwatch"))
            client.watched.erase(call.path[1]);
        if (++client.inFlight > limits::callsInFlight)
            answer(refuse(Status::TooMany, Message("net", "You are calling too often. Wait a moment.")));
        else if (!read)
            answer(read);
        else if (watches && !client.watched.contains(call.path[1])
                 && std::ssize(client.watched) >= limits::watchedMatches)
            answer(refuse(Status::TooMany,
                          Message("net", "One connection can watch %1 matches at most.").with(limits::watchedMatches)));
        else
            dispatch(call, client.caller, answer);
        if (watches && std::ssize(client.watched) < limits::watchedMatches)
            client.watched.insert(call.path[1]);
    }

    /// A client that does not keep up is dropped. It loses nothing, since it can connect and ask again.
    void send(ClientId id, const QByteArray& message)
    {
        const auto found = m_clients.find(id);
        if (found == m_clients.end())
            return;
        QWebSocket& socket = *found->second.socket;
        if (socket.bytesToWrite() > limits::backlogBytes)
            socket.abort();
        else
            socket.sendTextMessage(QString::fromUtf8(message));
    }

    void tellLobby()
    {
        for (const auto& [id, client] : m_clients) {
            if (client.watchesLobby)
                send(id, R"({"event":"lobby"})");
        }
    }

    /// In turns, since thousands at once would hold up the moves behind them.
    void ping()
    {
        for (const auto& [id, client] : m_clients) {
            const auto delay = std::chrono::milliseconds(static_cast<int>(id % 1000) * 5);
            QTimer::singleShot(delay, client.socket.get(), [this, which = id] {
                Client& pinged = m_clients.at(which);
                std::exchange(pinged.isAlive, false) ? pinged.socket->ping() : pinged.socket->abort();
            });
        }
    }

    Gate m_gate;
    QUrl m_publicUrl;
    QString m_usualGame;
    std::map<ClientId, Client> m_clients;
    std::map<std::uint64_t, Hall::Answer> m_waiting;
    std::uint64_t m_tickets = 0;
    QTimer m_lobbyNews;
    QTimer m_pinger;
    std::array<Lane, 2> m_lanes; // Last, so that their threads end first.
};

Server::Server() : m_thread(std::make_unique<QThread>()) {}

Server::~Server()
{
    m_thread->quit();
    m_thread->wait();
}

Result<std::unique_ptr<Server>> Server::start(const ServerSettings& settings)
{
    std::unique_ptr<Server> server(new Server);
    QThread& thread = *server->m_thread;
    prepareForManySockets(thread);
    auto* context = new QObject;
    context->moveToThread(&thread);
    connect(&thread, &QThread::finished, context, &QObject::deleteLater);
    thread.start();
    Result<> opened;
    const auto open = [&] {
        server->m_front = new Front(*server, settings);
        server->m_front->setParent(context);
        opened = server->m_front->open(settings);
    };
    QMetaObject::invokeMethod(context, open, Qt::BlockingQueuedConnection);
    if (!opened)
        return fail(opened.error());
    return server;
}

QUrl Server::url() const
{
    return m_front->url;
}

QUrl Server::publicUrl() const
{
    return m_front->publicUrl();
}

QUrl Server::ownUrl() const
{
    QUrl own = url();
    if (QHostAddress(own.host()).isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress))
        own.setHost(own.host().contains(u':') ? QStringLiteral("::1") : QStringLiteral("127.0.0.1"));
    return own;
}

void Server::callAsHost(const QString& request, const QJsonObject& body, QObject* receiver,
                        std::function<void(const Reply&)> answer)
{
    const Call call{.method = request.section(u' ', 0, 0),
                    .path = request.section(u' ', 1).split(u'/'),
                    .body = body,
                    .byHost = true};
    const auto back = [this, alive = QPointer(receiver), then = std::move(answer)](const Reply& reply) {
        QMetaObject::invokeMethod(this, [=] {
            if (alive)
                then(reply);
        });
    };
    Hall* hall = m_front->hallFor(call);
    QMetaObject::invokeMethod(hall, [=] { hall->submit(call, back); });
}

void Server::putOnTable(const QString& match)
{
    m_matchOnTable = match;
    QMetaObject::invokeMethod(m_front, [front = m_front, match] { front->matchOnTable = match; });
    callAsHost("POST table", {{"match", match}}, nullptr, {});
}

} // namespace tafla::net
