#include "net/remote/Entry.h"

#include "base/Limits.h"
#include "record/Json.h"
#include "rules/Load.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace tafla::net {

Entry::Entry(const Link& link, Wish wish)
    : m_account(std::make_unique<Account>(link, wish.name, !wish.isTable)), m_wish(std::move(wish))
{
    connect(m_account.get(), &Account::stateChanged, this, &Entry::stateChanged);
    connect(m_account.get(), &Account::refused, this, &Entry::failed);
    connect(m_account.get(), &Account::signedIn, this,
            [this] { m_account->get(path(), unlessRefused([this](const QJsonObject& view) { findRules(view); })); });
}

Entry::~Entry()
{
    if (m_loader)
        m_loader->wait();
}

Message Entry::state() const
{
    return m_account && !m_account->isReady() ? m_account->state() : Message("net", "Fetching the match…");
}

Message Entry::trouble() const
{
    return m_account ? m_account->trouble() : Message();
}

Client::Answer Entry::unlessRefused(std::function<void(const QJsonObject&)> next)
{
    return [this, next = std::move(next)](const Reply& reply) {
        if (reply)
            next(*reply);
        else
            emit failed(reply.error().why);
    };
}

QString Entry::path() const
{
    return "matches/" + m_account->link().match;
}

void Entry::findRules(const QJsonObject& view)
{
    m_view = view;
    if (const std::string id = view[u"game"].toString().toStdString();
        std::ranges::count(rules::bundledGames(), id) > 0)
        m_rules = QByteArray::fromStdString(rules::findGame(id)->text);
    if (digestOf(m_rules) == view[u"rules"].toString())
        return load();
    m_rules.clear();
    download(0);
}

void Entry::download(int chunk)
{
    const QString digest = m_view.value(u"rules").toString();
    m_account->get(
        "games/" + digest + u'/' + QString::number(chunk), unlessRefused([=, this](const QJsonObject& part) {
            const QByteArray data = QByteArray::fromBase64(part[u"data"].toString().toLatin1());
            m_rules += data;
            const bool isSound = !data.isEmpty() && std::cmp_less_equal(m_rules.size(), base::limits::gameFileBytes);
            if (isSound && chunk + 1 < part[u"chunks"].toInt())
                download(chunk + 1);
            else if (isSound && digestOf(m_rules) == digest)
                load();
            else
                emit failed(Message("net", "The rules that the server has sent are not those of the match."));
        }));
}

/// Before a seat is taken, so that rules which cannot be loaded here hold up nobody.
void Entry::load()
{
    constexpr int longestId = 24;
    static const QRegularExpression unfitForFileName("[^a-z0-9-]");
    const std::string id = m_view.value(u"game").toString().left(longestId).remove(unfitForFileName).toStdString();
    m_loader.reset(QThread::create([this, source = rules::GameSource{id, id, m_rules.toStdString()},
                                    options = record::dictionaryAt(m_view, "options").value_or(rules::Options())] {
        m_game = rules::loadGame(source, options);
    }));
    connect(m_loader.get(), &QThread::finished, this, &Entry::sitDown);
    m_loader->start();
}

void Entry::sitDown()
{
    if (!m_game) {
        emit failed(Message("net", "The game of this match cannot be loaded. %1").with(m_game.error()));
        return;
    }
    if (m_wish.watchOnly || m_view.value(u"seat").toInt() > 0 || !Summary(m_view).isOpen())
        return watch();
    m_account->post(path() + "/join",
                    m_wish.seat.exists() ? QJsonObject{{"seat", m_wish.seat.number()}} : QJsonObject(),
                    unlessRefused([this](const QJsonObject&) { watch(); }));
}

void Entry::watch()
{
    Client* client = &m_account->client();
    connect(client, &Client::watchRefused, this, [this](const QString&, const Message& why) { emit failed(why); });
    connect(client, &Client::matchChanged, this, [this, client](const QJsonObject& view) {
        client->disconnect(this);
        m_account->disconnect(this);
        // Later, so that whoever has no use for the match does not destroy a client that is speaking.
        QMetaObject::invokeMethod(
            this,
            [this, match = std::make_shared<RemoteMatch>(std::move(m_account), *m_game, view)] { emit entered(match); },
            Qt::QueuedConnection);
    });
    client->watch(m_account->link().match);
}

} // namespace tafla::net
