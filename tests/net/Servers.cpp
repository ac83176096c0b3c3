#include "net/Servers.h"

#include <QFile>
#include <QJsonDocument>
#include <QTcpSocket>

#include <pwd.h>
#include <unistd.h>

#include <csignal>

namespace tafla::test {
namespace {

constexpr int serverPatience = 120'000;

void require(bool holds, const std::string& what)
{
    if (!holds)
        throw std::runtime_error(what);
}

} // namespace

Postgres::Postgres()
{
    // PostgreSQL refuses to run as root.
    if (const passwd* user = geteuid() == 0 ? getpwnam("postgres") : nullptr) {
        require(chown(qPrintable(m_folder.path()), user->pw_uid, user->pw_gid) == 0, "chown failed");
        m_process.setChildProcessModifier([uid = user->pw_uid, gid = user->pw_gid] {
            if (setgid(gid) != 0 || setuid(uid) != 0)
                _exit(1);
        });
    }
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    launch("initdb", {"--no-sync", "--auth=trust", "--username=tafla", "--encoding=UTF8", "--locale=C", "data"})
        ->waitForFinished(serverPatience);
    require(m_process.exitCode() == 0, m_process.readAll().toStdString());
    start();
}

Postgres::~Postgres()
{
    crash();
}

QProcess* Postgres::launch(const QString& program, const QStringList& arguments)
{
    m_process.start(POSTGRESQL_FOLDER "/" + program, arguments);
    return &m_process;
}

void Postgres::start()
{
    launch("postgres", {"-D", "data", "-k", m_folder.path(), "-c", "listen_addresses=", "-c", "shared_buffers=16MB"});
    for (QByteArray log; !log.contains("ready to accept connections"); log += m_process.readAll())
        require(m_process.waitForReadyRead(serverPatience), log.toStdString());
}

void Postgres::crash()
{
    if (m_process.state() != QProcess::Running)
        return;
    ::kill(static_cast<pid_t>(m_process.processId()), SIGQUIT);
    m_process.waitForFinished(serverPatience);
}

QString Postgres::url() const
{
    return "postgresql://tafla@/postgres?host=" + m_folder.path();
}

Served::Served(QString database, QStringList options) : m_database(std::move(database)), m_options(std::move(options))
{
    restart();
}

Served::~Served()
{
    kill();
}

void Served::kill()
{
    m_process.kill();
    m_process.waitForFinished(serverPatience);
}

void Served::restart()
{
    kill();
    m_process.start(QCoreApplication::applicationDirPath() + "/tafla-cli",
                    QStringList{"serve", "--port", QString::number(m_url.port(0)), "--database", m_database}
                        + m_options);
    const bool spoke = m_process.waitForReadyRead(serverPatience);
    require(spoke, m_process.readAllStandardError().toStdString());
    m_url = QUrl(QString(m_process.readLine()).trimmed().remove("listening on "));
}

Served::Response Served::http(const QByteArray& method, const QString& path, const QString& token,
                              const QByteArray& body) const
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, m_url.port());
    socket.write(method + " /api/" + path.toUtf8() + " HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer "
                 + token.toUtf8() + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    for (QByteArray heard; socket.waitForReadyRead(serverPatience);) {
        heard += socket.readAll();
        if (const QJsonDocument answer = QJsonDocument::fromJson(heard.mid(heard.indexOf("\r\n\r\n") + 4));
            answer.isObject())
            return {heard.mid(9, 3).toInt(), answer.object()};
    }
    return {};
}

Guest::Guest(const QUrl& server, const QString& name) : client(server)
{
    QObject::connect(&client, &net::Client::matchChanged,
                     [this](const QJsonObject& view) { views[view["id"].toString()] = view; });
    token = post("players", {{"name", name}})["token"].toString();
    client.setToken(token);
}

net::Reply Guest::ask(const QString& method, const QString& path, const QJsonObject& body)
{
    const auto reply = std::make_shared<std::optional<net::Reply>>();
    client.call(method, path, body, [reply](const net::Reply& answer) { *reply = answer; });
    require(eventually([&] { return reply->has_value(); }), "No answer to " + path.toStdString());
    return **reply;
}

QJsonObject Guest::post(const QString& path, const QJsonObject& body)
{
    const net::Reply reply = ask("POST", path, body);
    require(reply.has_value(), refusalOf(reply));
    return *reply;
}

void Guest::watch(const QString& match)
{
    client.watch(match);
    require(eventually([&] { return views.contains(match); }), "No view of the match");
}

std::string refusalOf(const net::Reply& reply)
{
    return reply ? "(not refused)"
                 : std::to_string(static_cast<int>(reply.error().status)) + ' ' + reply.error().why.text();
}

std::vector<std::string> historyOf(const QJsonObject& view)
{
    std::vector<std::string> moves;
    for (const QJsonValue move : view["history"].toArray())
        moves.push_back(move.toString().toStdString());
    return moves;
}

} // namespace tafla::test
