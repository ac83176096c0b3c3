// The way into a match on a server: signing in, fetching its rules, taking a seat, and the first sight of it.
#pragma once

#include "net/remote/RemoteMatch.h"

#include <QThread>

namespace tafla::net {

struct Wish {
    QString name;
    board::Seat seat; ///< With nobody, the first that is free. If none is, the match is watched.
    bool watchOnly = false;
    bool isTable = false; ///< A server's own, whose token is not one of the user's.
};

class Entry : public QObject {
    Q_OBJECT

public:
    Entry(const Link& link, Wish wish);
    ~Entry() override;

    /// What it is waiting for.
    Message state() const;
    /// Why it cannot go on for now; empty if it can.
    Message trouble() const;

signals:
    void stateChanged();
    /// One of these two comes, once.
    void entered(const std::shared_ptr<tafla::net::RemoteMatch>& match);
    void failed(const tafla::base::Message& why);

private:
    Client::Answer unlessRefused(std::function<void(const QJsonObject&)> next);
    QString path() const;
    void findRules(const QJsonObject& view);
    void download(int chunk);
    void load();
    void sitDown();
    void watch();

    std::unique_ptr<Account> m_account; // Until the match has it.
    Wish m_wish;
    QJsonObject m_view;
    QByteArray m_rules;
    Result<rules::GamePtr> m_game;
    std::unique_ptr<QThread> m_loader;
};

} // namespace tafla::net
