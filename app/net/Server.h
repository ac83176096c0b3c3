// The server: one port for HTTP and WebSockets, in front of the halls that hold the matches.
#pragma once

#include "base/Result.h"

#include <QHostAddress>
#include <QObject>
#include <QUrl>

namespace tafla::net {

struct ServerSettings {
    QHostAddress address = QHostAddress::LocalHost;
    quint16 port = 0;        ///< With 0, a free one.
    QString database;        ///< A file, or a `postgresql://` URL.
    QString certificateFile; ///< With `keyFile`, both in PEM, it speaks TLS.
    QString keyFile;
    QList<QHostAddress> trusted;
    std::optional<std::uint64_t> seed; ///< For every match's dice, in tests and demonstrations.
    QUrl publicUrl;                    ///< By which others reach it, if that is not its own address.
};

class Server : public QObject {
    Q_OBJECT

public:
    /// Listening, with its database up to date. It works on threads of its own.
    /// Boards for browsers are drawn with text only under a QGuiApplication.
    static Result<std::unique_ptr<Server>> start(const ServerSettings& settings);
    ~Server() override;

    QUrl url() const;
    /// For invitations. Unless one was set, a server on every network gives its address on the local one.
    QUrl publicUrl() const;

signals:
    /// The database has failed. Calls are refused until it works again.
    void troubled(const tafla::base::Message& why);

private:
    class Front;

    Server();

    std::unique_ptr<QThread> m_thread;
    Front* m_front = nullptr; // Lives on that thread, and goes with it.
};

} // namespace tafla::net
