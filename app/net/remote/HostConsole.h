// The words by which whoever runs a server looks into a match and sets it right.
#pragma once

#include "net/Server.h"

namespace tafla::net {

class HostConsole : public QObject {
public:
    /// For a person, and the same for a program.
    struct Said {
        std::string text;
        QJsonObject fields;
    };

    using Done = std::function<void(const Result<Said>&)>;

    struct Request {
        QStringList words; ///< Those after the first.
        QString match;     ///< As the host has named it; usually empty.
        Done done;         ///< To be called once.
    };

    struct Word {
        QString name;
        QString synopsis; ///< What follows the name. A part in square brackets may be left out.
        Message help;
        std::function<void(const Request&)> obey;
    };

    /// The server must outlive it.
    explicit HostConsole(Server& server);

    void add(Word word);
    /// `match` is the beginning of an id. With none, it is the table's match, or else the only one that is not over.
    void obey(const QString& line, const QString& match, const Done& done);
    /// Finds the id of the request's match, or else refuses the request.
    void withMatch(const Request& request, const std::function<void(const QString&)>& next);

private:
    using Telling = std::function<Said(const QJsonObject&)>;

    void act(const Request& request, const QString& verb, const QJsonObject& body, const Telling& telling);
    void addWordsThatLook();
    void addWordsThatChange();
    Said help() const;

    Server& m_server;
    std::vector<Word> m_words;
};

/// What `--json` prints for an answer, and what the console's socket carries.
QJsonObject consoleJson(const Result<HostConsole::Said>& answer);

} // namespace tafla::net
