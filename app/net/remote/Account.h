// A connection to a server as one player: the one of a personal link, a remembered one, or else a new one.
#pragma once

#include "net/Client.h"
#include "net/remote/Keyring.h"

namespace tafla::net {

class Account : public QObject {
    Q_OBJECT

public:
    /// With no name, it is the player who was last there, or a new one called as the user is on this computer.
    Account(Link link, const QString& name, bool remembered = true);

    Client& client() { return m_client; }
    const Link& link() const { return m_link; }
    const Identity& identity() const { return m_identity; }
    /// The address to give to others.
    const QUrl& publicUrl() const { return m_publicUrl; }
    bool isReady() const { return m_signedIn && m_client.isConnected(); }
    /// A sentence on the connection.
    Message state() const;
    /// Why the last attempt to connect failed; empty if it did not.
    Message trouble() const;
    /// Why the token will not be remembered; usually empty.
    const Message& caveat() const { return m_caveat; }

    void get(const QString& path, Client::Answer answer);
    void post(const QString& path, const QJsonObject& body, Client::Answer answer);

signals:
    /// Once. Calls may be made from then on.
    void signedIn();
    void refused(const tafla::base::Message& why);
    void stateChanged();

private:
    void checkToken();
    void signUp();
    void settleIn();

    Link m_link;
    Identity m_identity;
    QUrl m_publicUrl;
    Client m_client;
    QString m_trouble;
    Message m_caveat;
    bool m_remembered;
    bool m_signedIn = false;
};

/// As the user is called on this computer.
QString usualPlayerName();

} // namespace tafla::net
