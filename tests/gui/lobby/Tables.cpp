#include "gui/lobby/Tables.h"

#include "support/Eventually.h"
#include "support/Results.h"

namespace tafla::test {

void await(const std::string& what, const std::function<bool()>& holds)
{
    if (!eventually(holds))
        throw std::runtime_error("Waited in vain for " + what);
}

Club::Club()
{
    open();
}

void Club::open()
{
    m_hosting = std::make_unique<net::Hosting>(
        net::ServerSettings{.port = static_cast<quint16>(m_url.port(0)), .database = m_folder.filePath("server.db")});
    m_url.clear();
    QObject::connect(m_hosting.get(), &net::Hosting::started, [this](const QUrl& own) { m_url = own; });
    await("the server", [this] { return !m_url.isEmpty(); });
}

net::Link Club::create(const QString& maker, const net::NewMatch& match) const
{
    net::Lobby lobby(m_url, maker);
    std::optional<Result<net::Link>> made;
    QObject::connect(&lobby, &net::Lobby::created, [&](const net::Link& link) { made = net::Link{m_url, link.match}; });
    QObject::connect(&lobby, &net::Lobby::failed, [&](const Message& why) { made = fail(why); });
    await("the lobby", [&] { return made || lobby.account().isReady(); });
    lobby.create(match);
    await("a new match", [&] { return made.has_value(); });
    return must(std::move(*made));
}

Result<std::shared_ptr<net::RemoteMatch>> enter(const net::Link& link, const net::Wish& wish)
{
    net::Entry entry(link, wish);
    std::optional<Result<std::shared_ptr<net::RemoteMatch>>> result;
    QObject::connect(&entry, &net::Entry::entered, [&](const std::shared_ptr<net::RemoteMatch>& in) { result = in; });
    QObject::connect(&entry, &net::Entry::failed, [&](const Message& why) { result = fail(why); });
    await("the way in", [&] { return result.has_value(); });
    return *result;
}

Player::Player(const net::Link& link, const net::Wish& wish, const std::vector<table::DeviceEntry>& devices,
               match::Occupant::Delivery delivery)
    : match(must(enter(link, wish)))
{
    const auto hear = [this](const Message& what) { told += what.text() + '\n'; };
    QObject::connect(match.get(), &net::RemoteMatch::remarked, hear);
    QObject::connect(match.get(), &net::RemoteMatch::moveRefused, hear);
    table::Table table(match->game());
    table.devices = devices;
    match->setDelivery(delivery);
    must(session.open(table));
    must(session.start(match->plan(session.hasInput())));
}

std::string Player::moves() const
{
    std::string all;
    for (const match::Played& move : session.match()->moves())
        all += (all.empty() ? "" : " ") + move.text;
    return all;
}

void Player::awaitMoves(const std::string& expected) const
{
    if (!eventually([&] { return moves() == expected && match->isSettled(); }))
        throw std::runtime_error("The moves are \"" + moves() + "\", not \"" + expected + "\". " + told);
}

void Player::awaitStart() const
{
    await("the start", [this] { return match->delay().empty(); });
}

} // namespace tafla::test
