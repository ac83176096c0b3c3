// What `serve` and `appliance` share: a server made from the parameters, with its host's console.
#pragma once

#include "cli/Command.h"
#include "cli/Keyboard.h"
#include "net/remote/ConsoleSocket.h"

#include <QEventLoop>

namespace tafla::cli {

/// --port, --database, --listen, --public-url and --console.
std::vector<Parameter> serverOptions();
Parameter consoleOption();
Message databaseMisuse(const Arguments& arguments);
bool isAddress(std::string_view text);
bool isWebAddress(std::string_view text);
QString chosenConsoleSocket(const Arguments& arguments);

/// Takes the console's words from standard input, one at a time, and prints the answers.
class ConsoleDesk {
public:
    /// As net::consoleJson has it.
    using Answered = std::function<void(const QJsonObject&)>;
    using Ask = std::function<void(const QString& line, const QString& match, const Answered&)>;

    /// `ended` is called at "quit", with true, and at the end of the input.
    ConsoleDesk(Ask ask, QString match, bool json, std::function<void(bool quit)> ended);

private:
    void takeLine();

    Ask m_ask;
    QString m_match;
    bool m_json;
    std::function<void(bool)> m_ended;
    bool m_waiting = false;
    Keyboard m_keyboard;
    QObject m_context;
};

class Serving {
public:
    static Result<std::unique_ptr<Serving>> start(const Arguments& arguments, const std::string& usualGame = {});

    net::Server& server() { return *m_server; }
    net::HostConsole& console() { return m_console; }

    /// Says where it listens.
    void announce() const;
    /// From now on, standard input goes to the console.
    void takeTyping(bool json);
    /// Until Ctrl-C or "quit".
    void run();

private:
    explicit Serving(std::unique_ptr<net::Server> server);

    std::unique_ptr<net::Server> m_server;
    net::HostConsole m_console;
    net::ConsoleSocket m_socket;
    Message m_consoleFault;
    std::unique_ptr<ConsoleDesk> m_desk;
    QEventLoop m_loop;
};

} // namespace tafla::cli
