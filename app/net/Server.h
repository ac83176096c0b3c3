// The server: one port for HTTP and WebSockets, in front of the halls that hold the matches.
#pragma once

#include "net/Call.h"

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
    QString usualGame;                 ///< The id of the one that phones are offered first.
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
    /// By which this computer reaches it.
    QUrl ownUrl() const;

    /// One of the calls in HostRoutes.cpp, as in "POST matches/ID/undo". The answer comes later on this object's
    /// thread, unless `receiver` has gone by then.
    void callAsHost(const QString& request, const QJsonObject& body, QObject* receiver,
                    std::function<void(const Reply&)> answer);
    /// The match that a table beside the server shows. Phones that name no match are led to it.
    void putOnTable(const QString& match);
    const QString& matchOnTable() const { return m_matchOnTable; }

signals:
    void matchOpened(const QJsonObject& summary);
    /// The database has failed. Calls are refused until it works again.
    void troubled(const tafla::base::Message& why);

private:
    class Front;

    Server();

    std::unique_ptr<QThread> m_thread;
    Front* m_front = nullptr; // Lives on that thread, and goes with it.
    QString m_matchOnTable;
};

} // namespace tafla::net
