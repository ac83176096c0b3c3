// A server for as long as this lives. It is started on a thread, since opening its database may take a while.
#pragma once

#include "net/Server.h"

#include <QThread>

namespace tafla::net {

class Hosting : public QObject {
    Q_OBJECT

public:
    explicit Hosting(const ServerSettings& settings);
    ~Hosting() override;

    /// The one that `serve` uses too.
    static QString usualDatabase();

signals:
    /// `own` is how this computer reaches it, and `others` how they do.
    void started(const QUrl& own, const QUrl& others);
    void failed(const tafla::base::Message& why);
    void troubled(const tafla::base::Message& why);

private:
    void serve(const ServerSettings& settings);

    std::unique_ptr<QThread> m_thread;
};

} // namespace tafla::net
