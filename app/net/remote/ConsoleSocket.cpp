#include "net/remote/ConsoleSocket.h"

#include "net/Limits.h"
#include "net/remote/Hosting.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLocalSocket>
#include <QPointer>

#include <filesystem>

namespace tafla::net {
namespace {

constexpr int consolePatienceMs = 30'000;

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

bool isListening(const QString& path)
{
    QLocalSocket probe;
    probe.connectToServer(path);
    return probe.waitForConnected(consolePatienceMs);
}

} // namespace

QString consoleSocketFor(const QString& database)
{
    if (!database.contains(u"://"))
        return QFileInfo(database).absoluteFilePath() + ".console";
    return QFileInfo(Hosting::usualDatabase()).absolutePath() + u'/' + digestOf(database.toUtf8()).left(8) + ".console";
}

ConsoleSocket::ConsoleSocket(HostConsole& console) : m_console(console)
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    QObject::connect(&m_server, &QLocalServer::newConnection, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QLocalSocket::readyRead, socket, [this, socket] { hear(*socket); });
        }
    });
}

Result<> ConsoleSocket::listen(const QString& path)
{
    // Qt would put its socket in the place of whatever is there.
    std::error_code ignored;
    const std::filesystem::file_status there = std::filesystem::symlink_status(path.toStdString(), ignored);
    if (std::filesystem::exists(there) && !std::filesystem::is_socket(there))
        return fail(Message("net", "The console's socket cannot be made, since another file has its name.")
                        .at(path.toStdString()));
    if (isListening(path))
        return fail(Message("net", "Another server has its console here.").at(path.toStdString()));
    if (!m_server.listen(path))
        return fail(Message("net", "The console's socket cannot be made. Its folder must be writable, and its whole "
                                   "path shorter than 100 characters.")
                        .at(path.toStdString()));
    return {};
}

void ConsoleSocket::hear(QLocalSocket& socket)
{
    if (socket.bytesAvailable() > limits::messageBytes)
        return socket.abort();
    while (socket.canReadLine()) {
        const QJsonObject request = QJsonDocument::fromJson(socket.readLine()).object();
        m_console.obey(request[u"line"].toString(), request[u"match"].toString(),
                       [asker = QPointer(&socket)](const Result<HostConsole::Said>& answer) {
                           if (asker)
                               asker->write(jsonLine(consoleJson(answer)));
                       });
    }
}

Result<QJsonObject> askConsole(const QString& path, const QString& line, const QString& match)
{
    QLocalSocket socket;
    socket.connectToServer(path);
    if (!socket.waitForConnected(consolePatienceMs))
        return fail(
            (socket.error() == QLocalSocket::SocketAccessError
                 ? Message("net", "Only the user who runs the server can use its console.")
                 : Message("net", "No server has its console here. Give the --database of one that is running."))
                .at(path.toStdString()));
    socket.write(jsonLine({{"line", line}, {"match", match}}));
    while (!socket.canReadLine()) {
        if (!socket.waitForReadyRead(consolePatienceMs))
            return fail(Message("net", "The server has not answered.").at(path.toStdString()));
    }
    return QJsonDocument::fromJson(socket.readLine()).object();
}

} // namespace tafla::net
