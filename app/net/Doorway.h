// Accepts connections, and bounds what Qt's HTTP server does not: their number, a request's size, and silence.
#pragma once

#include "net/Gate.h"

#include <QSslConfiguration>
#include <QTcpServer>

namespace tafla::net {

class Doorway final : public QTcpServer {
    Q_OBJECT

public:
    /// Borrows the gate.
    Doorway(const Gate& gate, std::optional<QSslConfiguration> tls);

    /// A whole request has been read, so the next has its own allowance of bytes and time.
    static void noteRequest(QTcpSocket& socket);
    /// The connection has become a WebSocket, which has limits of its own.
    static void release(QTcpSocket& socket);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    const Gate& m_gate;
    std::optional<QSslConfiguration> m_tls;
    // Shared with the sockets, which are counted until they go and may go after this.
    std::shared_ptr<std::map<QString, int>> m_counts = std::make_shared<std::map<QString, int>>();
};

} // namespace tafla::net
