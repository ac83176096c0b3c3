// Real servers and databases on loopback, and players who call them.
#pragma once

#include "net/Client.h"
#include "support/Eventually.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::test {

/// A PostgreSQL of the test's own, reached through a socket in its folder.
class Postgres {
public:
    Postgres();
    ~Postgres();

    void start();
    /// As in a power cut.
    void crash();
    QString url() const;

private:
    QProcess* launch(const QString& program, const QStringList& arguments);

    QTemporaryDir m_folder;
    QProcess m_process;
};

/// `tafla-cli serve`, which is killed when this goes.
class Served {
public:
    explicit Served(QString database, QStringList options = {});
    ~Served();

    /// On the same port.
    void restart();
    void kill();
    const QUrl& url() const { return m_url; }

    struct Response {
        int status = 0; ///< 0 if the connection was closed without one.
        QJsonObject body;
    };

    Response http(const QByteArray& method, const QString& path, const QString& token = {},
                  const QByteArray& body = {}) const;

private:
    QString m_database;
    QStringList m_options;
    QProcess m_process;
    QUrl m_url;
};

/// Somebody who has signed up.
class Guest {
public:
    Guest(const QUrl& server, const QString& name);

    /// Waits for the answer.
    net::Reply ask(const QString& method, const QString& path, const QJsonObject& body = {});
    /// A refusal fails the test.
    QJsonObject post(const QString& path, const QJsonObject& body = {});
    /// Watches a match, and waits for the first view of it.
    void watch(const QString& match);

    net::Client client;
    QString token;
    std::map<QString, QJsonObject> views; ///< By match.
};

std::string refusalOf(const net::Reply& reply);
std::vector<std::string> historyOf(const QJsonObject& view);

} // namespace tafla::test
