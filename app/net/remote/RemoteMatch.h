// A match on a server, as the referee of a table here.
//
// The table has the server's moves, and after them those made here that are still pending. These are sent one at a
// time, each with its ply, so that the server applies it once however often it is repeated.
//
// With hidden cards, nothing can be replayed or foreseen here. The table then has the server's stand-in for the
// position, and a move shows once the server has taken it.
#pragma once

#include "net/remote/Account.h"
#include "net/remote/Summary.h"
#include "table/Referee.h"
#include "table/Session.h"

#include <QPointer>

namespace tafla::net {

class RemoteMatch final : public QObject, public table::Referee, public std::enable_shared_from_this<RemoteMatch> {
    Q_OBJECT

public:
    enum class Deed : std::uint8_t { OfferDraw, OfferPause, Accept, Decline, Resume, Resign, Leave, Start };

    /// An Entry makes it. `view` is the first that the account's client has had.
    RemoteMatch(std::unique_ptr<Account> account, rules::GamePtr game, const QJsonObject& view);

    /// Whether the others' pieces are put down here, or only shown. A table without lights has them put down.
    void setDelivery(match::Occupant::Delivery delivery) { m_delivery = delivery; }
    /// In place of a file among the user's matches. Refuses one that holds another match. Before `plan`.
    Result<> setJournal(const std::filesystem::path& path);
    std::filesystem::path journal() const;

    using MoveSender = std::function<void(const QJsonObject& move, const Client::Answer&)>;
    /// For a server's own table, which keeps no journal, has every person as `people`, and moves for them by `send`.
    void serveAsTable(const match::Occupant& people, MoveSender send);

    const QJsonObject& view() const { return m_view; }
    const rules::GamePtr& game() const { return m_game; }
    const Account& account() const { return *m_account; }
    Summary summary() const { return Summary(m_view); }
    /// Nobody, for a spectator.
    board::Seat seat() const;
    /// For anybody.
    Link invitation() const;
    /// To the match that the same people have gone on to, as after a shuffle.
    std::optional<Link> successor() const;
    /// Makes a link that gives this player's seats to another device.
    void makePersonalLink(const std::function<void(const Link&)>& made);

    /// Where the user sits, and whatever is being waited for.
    Message state() const;
    /// The offer that is open; empty if none is.
    Message offer() const;
    bool mustAnswer() const;
    bool may(Deed deed) const;
    /// A refusal comes as `remarked`.
    void act(Deed deed);

    table::Plan plan(bool hasInput) override;
    void attach(table::Session& session) override;
    table::Ruling ruling() const override;
    bool isVeiled() const override { return m_view.contains(u"told"); }
    Message delay() const override;
    bool isSettled() const override { return m_pending.empty() && !m_wantsTakeBack && m_deedsUnderWay == 0; }
    void submit(const std::string& move) override;
    void askToTakeBack() override;

signals:
    /// Any of the above may have. It may come in the middle of a change to the session.
    void changed();
    /// A move made here has been taken off the match again.
    void moveRefused(const tafla::base::Message& why);
    void remarked(const tafla::base::Message& what);

private:
    void see(const QJsonObject& view);
    void noteFateOfOffer(const QJsonObject& before);
    void settlePending(const QJsonObject& before);
    void settleVeiled(const QJsonObject& before);
    void saveUnveiled();
    void sendNext();
    void send(const QString& verb, const QJsonObject& body = {});
    void withdraw(const Message& why);
    void tellSession();
    std::vector<match::Occupant> occupants(bool hasInput) const;
    board::Seat seatNumbered(int number) const;
    std::uint64_t mark() const;
    QString stage() const;
    QString path(const QString& verb) const;

    std::unique_ptr<Account> m_account;
    rules::GamePtr m_game;
    QJsonObject m_view;
    base::Instant m_seenAt;
    QPointer<table::Session> m_session;
    match::Occupant::Delivery m_delivery = match::Occupant::Delivery::Shown;
    std::filesystem::path m_journal;
    match::Occupant m_people;
    MoveSender m_sendForPeople;
    std::deque<std::string> m_pending;
    std::uint64_t m_settledMoves = 0; // Tells an answer about the first pending move from one about an earlier move.
    bool m_sending = false;
    bool m_wantsTakeBack = false;
    int m_deedsUnderWay = 0;
};

} // namespace tafla::net
