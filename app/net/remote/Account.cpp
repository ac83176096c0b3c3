#include "net/remote/Account.h"

#include <QHostAddress>

namespace tafla::net {

QString usualPlayerName()
{
    const QString user = qEnvironmentVariable("USER");
    return user.isEmpty() ? QString::fromStdString(Message("net", "Player").text()) : user;
}

Account::Account(Link link, const QString& name, bool remembered)
    : m_link(std::move(link)),
      m_identity(m_link.token.isEmpty() ? recallIdentity(m_link, name.simplified()) : Identity{name, m_link.token}),
      m_publicUrl(m_link.server),
      m_client(m_link.server),
      m_remembered(remembered)
{
    connect(&m_client, &Client::connectionChanged, this, [this] {
        m_trouble.clear();
        emit stateChanged();
    });
    connect(&m_client, &Client::unreachable, this, [this](const QString& why) {
        if (std::exchange(m_trouble, why) != why)
            emit stateChanged();
    });
    if (m_identity.token.isEmpty())
        signUp();
    else
        checkToken();
}

Message Account::state() const
{
    const std::string place = m_link.server.authority().toStdString();
    if (isReady())
        return Message("net", "Connected to %1 as %2.").with(place, m_identity.name.toStdString());
    if (m_signedIn)
        return Message("net", "The connection to %1 is lost, and is being tried again.").with(place);
    if (!m_trouble.isEmpty())
        return Message("net", "%1 It is being tried again.").with(trouble());
    return Message("net", "Connecting to %1…").with(place);
}

Message Account::trouble() const
{
    if (m_trouble.isEmpty())
        return {};
    return Message("net", "No server can be reached at %1 (%2).")
        .with(m_link.server.authority().toStdString(), m_trouble.toStdString());
}

void Account::get(const QString& path, Client::Answer answer)
{
    m_client.call(QStringLiteral("GET"), path, {}, std::move(answer));
}

void Account::post(const QString& path, const QJsonObject& body, Client::Answer answer)
{
    m_client.call(QStringLiteral("POST"), path, body, std::move(answer));
}

void Account::checkToken()
{
    m_client.setToken(m_identity.token);
    get("me", [this](const Reply& reply) {
        if (reply) {
            m_identity.name = reply->value(u"name").toString();
            settleIn();
        } else if (reply.error().status != Status::Unknown) {
            emit refused(reply.error().why);
        } else if (m_link.token.isEmpty()) {
            signUp(); // The server has been given a new database.
        } else {
            emit refused(Message("net", "This server does not know that personal link. Ask for an invitation."));
        }
    });
}

void Account::signUp()
{
    if (m_identity.name.isEmpty())
        m_identity.name = usualPlayerName();
    post("players", {{"name", m_identity.name}}, [this](const Reply& reply) {
        if (!reply) {
            emit refused(reply.error().why);
            return;
        }
        m_identity = {reply->value(u"name").toString(m_identity.name), reply->value(u"token").toString()};
        m_client.setToken(m_identity.token);
        settleIn();
    });
}

void Account::settleIn()
{
    if (const Result<> kept = m_remembered ? rememberIdentity(m_link, m_identity) : Result<>(); !kept)
        m_caveat = Message("net", "Your seat cannot be remembered, so keep your personal link. %1").with(kept.error());
    get("server", [this](const Reply& reply) {
        // Behind a router, the address that a server finds for itself reaches less far than the one that led here.
        const Result<Link> told = parseLink(reply ? reply->value(u"url").toString() : QString());
        if (told && (isLoopback(m_link.server) || QHostAddress(told->server.host()).isNull()))
            m_publicUrl = told->server;
        m_signedIn = true;
        emit signedIn();
        emit stateChanged();
    });
}

} // namespace tafla::net
