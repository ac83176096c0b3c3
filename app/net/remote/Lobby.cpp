#include "net/remote/Lobby.h"

#include "net/Limits.h"
#include "record/Games.h"
#include "record/Json.h"
#include "rules/Load.h"

#include <QJsonArray>

namespace tafla::net {

Lobby::Lobby(const QUrl& server, const QString& name) : m_account({server}, name)
{
    connect(&m_account, &Account::refused, this, &Lobby::failed);
    connect(&m_account, &Account::stateChanged, this, &Lobby::list);
    connect(&m_account.client(), &Client::lobbyChanged, this, &Lobby::list);
}

Link Lobby::linkTo(const QString& match) const
{
    return {m_account.link().server, match, m_account.identity().token};
}

/// One request at a time, however fast the news comes.
void Lobby::list()
{
    m_stale = true;
    if (!m_account.isReady() || m_listing)
        return;
    m_listing = true;
    m_stale = false;
    m_account.get("matches", [this](const Reply& reply) {
        m_listing = false;
        if (!reply) {
            emit failed(reply.error().why);
            return;
        }
        m_matches.clear();
        for (const QStringView part : {QStringView(u"matches"), QStringView(u"playing")}) {
            for (const QJsonValue each : reply->value(part).toArray())
                m_matches.emplace_back(each.toObject());
        }
        emit matchesChanged();
        if (m_stale)
            list();
    });
}

void Lobby::create(const NewMatch& match)
{
    const rules::Description& game = match.game->description();
    QJsonObject computers;
    for (int number = 1; const std::string& opponent : match.computers) {
        if (const QString key = QString::number(number++); !opponent.empty())
            computers[key] = record::toJson(opponent);
    }
    QJsonObject terms{{"game", record::toJson(game.id)},
                      {"options", record::toJson(game.chosenOptions())},
                      {"private", match.isPrivate},
                      {"computers", computers}};
    if (!match.name.trimmed().isEmpty())
        terms["name"] = match.name;
    if (match.seat.exists())
        terms["seat"] = match.seat.number();
    if (match.clock)
        terms["clock"] = clockJson(*match.clock);
    const QByteArray text = QByteArray::fromStdString(game.source);
    if (record::isBundled(game))
        propose(terms, text);
    else
        upload(text, 0, terms);
}

void Lobby::upload(const QByteArray& text, int chunk, const QJsonObject& terms)
{
    const qsizetype chunks = (text.size() + limits::chunkBytes - 1) / limits::chunkBytes;
    const QByteArray data = text.mid(chunk * limits::chunkBytes, limits::chunkBytes).toBase64();
    m_account.post("games", {{"chunk", chunk}, {"chunks", chunks}, {"data", QString::fromLatin1(data)}},
                   [=, this](const Reply& reply) {
                       if (!reply) {
                           emit failed(reply.error().why);
                       } else if (chunk + 1 < chunks) {
                           upload(text, chunk + 1, terms);
                       } else {
                           QJsonObject named = terms;
                           named["game"] = reply->value(u"id");
                           propose(named, {});
                       }
                   });
}

void Lobby::propose(const QJsonObject& terms, const QByteArray& textIfMissing)
{
    m_account.post("matches", terms, [=, this](const Reply& reply) {
        if (reply)
            emit created(linkTo(reply->value(u"id").toString()));
        else if (reply.error().status == Status::Missing && !textIfMissing.isEmpty())
            upload(textIfMissing, 0, terms);
        else
            emit failed(reply.error().why);
    });
}

} // namespace tafla::net
