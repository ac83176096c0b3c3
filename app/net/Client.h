// A player's connection to a server. It connects again by itself, repeats calls that had no answer, and catches up.
#pragma once

#include "net/Call.h"

#include <QTimer>
#include <QUrl>

#include <map>

class QWebSocket;

namespace tafla::net {

class Client : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(const Reply&)>;

    /// `server` is its http:// or https:// address.
    explicit Client(QUrl server, QObject* parent = nullptr);
    ~Client() override;

    void setToken(const QString& token) { m_token = token; }
    bool isConnected() const { return m_connected; }

    /// `path` is what follows /api/. It is sent until it is answered, also while the server cannot store it. That is
    /// harmless for every call about a match; signing up or making a match may then happen twice.
    void call(const QString& method, const QString& path, const QJsonObject& body = {}, Answer answer = {});
    /// From now on `matchChanged` tells of it.
    void watch(const QString& match);
    /// Takes a view of a watched match that came as an answer, which may be before the news of it.
    void merge(QJsonObject view);

signals:
    void connectionChanged(bool connected);
    /// An attempt to connect has failed, and another will follow.
    void unreachable(const QString& why);
    /// With its whole history, and never older than the last.
    void matchChanged(const QJsonObject& match);
    void watchRefused(const QString& match, const tafla::base::Message& why);
    /// Once the matches have been listed on this connection.
    void lobbyChanged();

private:
    struct Pending {
        QJsonObject message;
        Answer answer;
    };

    void open();
    void greet();
    void lose();
    void checkPulse();
    void send(qint64 id);
    void hear(const QString& text);
    void askToWatch(const QString& match);

    QUrl m_url;
    QString m_token;
    QWebSocket* m_socket = nullptr;
    bool m_connected = false;
    bool m_heard = false; // Since the last pulse.
    std::chrono::milliseconds m_delay{};
    QTimer m_retry;
    QTimer m_pulse;
    qint64 m_calls = 0;
    std::map<qint64, Pending> m_pending;
    std::map<QString, QJsonObject> m_watched;
};

} // namespace tafla::net
