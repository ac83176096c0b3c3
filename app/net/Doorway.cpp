#include "net/Doorway.h"

#include <QSslSocket>
#include <QTimer>

namespace tafla::net {
namespace {

/// For the request line and the headers.
constexpr qint64 headBytes = 16 * 1024;
/// No caller has this name.
const QString everybody = QStringLiteral("*");

/// Lives as long as a connection speaks HTTP.
class Guard final : public QTimer {
public:
    explicit Guard(QTcpSocket& socket) : QTimer(&socket)
    {
        setObjectName(QStringLiteral("guard"));
        socket.setReadBufferSize(limits::messageBytes + headBytes);
        connect(this, &QTimer::timeout, &socket, &QTcpSocket::abort);
        // Qt reads a request inside a transaction, so a full buffer means one that will never be whole.
        connect(&socket, &QTcpSocket::readyRead, this, [this, &socket] {
            m_received += socket.bytesAvailable();
            if (m_received >= limits::messageBytes + headBytes && !std::exchange(m_refused, true))
                QMetaObject::invokeMethod(this, [this, &socket] { refuse(socket); }, Qt::QueuedConnection);
        });
        start(limits::silence);
    }

    void reset()
    {
        m_received = 0;
        m_refused = false;
        start(limits::silence);
    }

private:
    void refuse(QTcpSocket& socket) const
    {
        if (!m_refused)
            return;
        const QByteArray body = R"({"error":"A request can have 64 KiB at most."})";
        socket.write(
            "HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nConnection: close\r\nContent-Length: "
            + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        socket.disconnectFromHost();
    }

    qint64 m_received = 0;
    bool m_refused = false;
};

Guard* guardOf(QTcpSocket& socket)
{
    return static_cast<Guard*>(socket.findChild<QTimer*>(QStringLiteral("guard"), Qt::FindDirectChildrenOnly));
}

} // namespace

Doorway::Doorway(const Gate& gate, std::optional<QSslConfiguration> tls) : m_gate(gate), m_tls(std::move(tls))
{
    // A class scans its code all at once.
    setListenBacklogSize(1024);
}

void Doorway::noteRequest(QTcpSocket& socket)
{
    if (Guard* guard = guardOf(socket))
        guard->reset();
}

void Doorway::release(QTcpSocket& socket)
{
    delete guardOf(socket);
}

void Doorway::incomingConnection(qintptr descriptor)
{
    std::unique_ptr<QTcpSocket> socket =
        m_tls ? std::make_unique<QSslSocket>(this) : std::make_unique<QTcpSocket>(this);
    if (!socket->setSocketDescriptor(descriptor))
        return;
    const QString caller = m_gate.callerAt(socket->peerAddress());
    std::map<QString, int>& counts = *m_counts;
    if (counts[everybody] >= limits::connections
        || (!caller.isEmpty() && counts[caller] >= limits::connectionsOfAddress))
        return;
    ++counts[everybody];
    ++counts[caller];
    // By way of a child, since becoming a WebSocket cuts all the socket's own connections.
    connect(new QObject(socket.get()), &QObject::destroyed, [shared = m_counts, caller] {
        for (const QString& name : {everybody, caller}) {
            if (--(*shared)[name] == 0)
                shared->erase(name);
        }
    });
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    new Guard(*socket);
    if (auto* secure = qobject_cast<QSslSocket*>(socket.get())) {
        secure->setSslConfiguration(*m_tls);
        secure->startServerEncryption();
    }
    addPendingConnection(socket.release());
}

} // namespace tafla::net
