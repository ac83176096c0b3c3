// A server on loopback, and tables that join its matches.
#pragma once

#include "net/remote/Entry.h"
#include "net/remote/Hosting.h"
#include "net/remote/Lobby.h"

#include <QTemporaryDir>

namespace tafla::test {

/// Throws, and so fails the test, if it never holds.
void await(const std::string& what, const std::function<bool()>& holds);

class Club {
public:
    Club();

    /// On the same port, with the same matches.
    void open();
    void close() { m_hosting.reset(); }
    const QUrl& url() const { return m_url; }
    /// Gives the invitation. The maker has a seat in it.
    net::Link create(const QString& maker, const net::NewMatch& match) const;

private:
    QTemporaryDir m_folder;
    QUrl m_url;
    std::unique_ptr<net::Hosting> m_hosting;
};

Result<std::shared_ptr<net::RemoteMatch>> enter(const net::Link& link, const net::Wish& wish);

class Player {
public:
    /// With no devices, it plays on the screen.
    Player(const net::Link& link, const net::Wish& wish, const std::vector<table::DeviceEntry>& devices = {},
           match::Occupant::Delivery delivery = match::Occupant::Delivery::Shown);

    /// With spaces between them.
    std::string moves() const;
    void awaitMoves(const std::string& expected) const;
    void awaitStart() const;

    std::string told; ///< Remarks and refusals.
    table::Session session;
    std::shared_ptr<net::RemoteMatch> match;
};

} // namespace tafla::test
