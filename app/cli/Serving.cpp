#include "cli/Serving.h"

#include "cli/Console.h"
#include "cli/Interrupt.h"
#include "net/ManySockets.h"
#include "net/remote/Hosting.h"
#include "net/remote/Link.h"

#include <filesystem>

namespace tafla::cli {
namespace {

QHostAddress addressIn(std::string_view text)
{
    return text == "localhost" ? QHostAddress::LocalHost : QHostAddress(QString::fromUtf8(QByteArrayView(text)));
}

QString chosenDatabase(const Arguments& arguments)
{
    if (arguments.has("--database"))
        return QString::fromStdString(arguments.text("--database"));
    return net::Hosting::usualDatabase();
}

} // namespace

bool isAddress(std::string_view text)
{
    return !addressIn(text).isNull();
}

bool isWebAddress(std::string_view text)
{
    const QUrl url(QString::fromUtf8(QByteArrayView(text)), QUrl::StrictMode);
    return (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty() && url.path().size() <= 1;
}

Parameter consoleOption()
{
    return {.name = "--console",
            .value = "PATH",
            .help = Message("cli", "The socket of the host's console. Usually the database's name and \".console\".")};
}

std::vector<Parameter> serverOptions()
{
    return {{.name = "--port",
             .value = "N",
             .help = Message("cli", "Usually 8235. With 0, a free one."),
             .range = {{0, 65535}}},
            {.name = "--database",
             .value = "FILE|URL",
             .help = Message("cli", "An SQLite file, or postgresql://… to share the matches with other servers.")},
            {.name = "--listen",
             .value = "ADDRESS",
             .help = Message("cli", "Usually 127.0.0.1, which only this computer reaches. 0.0.0.0 is every network."),
             .wellFormed = isAddress},
            {.name = "--public-url",
             .value = "URL",
             .help = Message("cli", "The address that invitations and QR codes give, as in https://games.example.org."),
             .wellFormed = isWebAddress},
            consoleOption()};
}

Message databaseMisuse(const Arguments& arguments)
{
    // SQLite takes both for a database that is gone when the server stops.
    if (const std::string place = arguments.text("--database", "usual"); place.empty() || place == ":memory:")
        return Message("cli", "--database needs a file or a postgresql:// address.");
    return {};
}

QString chosenConsoleSocket(const Arguments& arguments)
{
    if (!arguments.has("--console"))
        return net::consoleSocketFor(chosenDatabase(arguments));
    std::error_code ignored;
    return QString::fromStdString(std::filesystem::absolute(arguments.text("--console"), ignored).string());
}

ConsoleDesk::ConsoleDesk(Ask ask, QString match, bool json, std::function<void(bool)> ended)
    : m_ask(std::move(ask)), m_match(std::move(match)), m_json(json), m_ended(std::move(ended)), m_keyboard([this] {
          takeLine();
      })
{
    if (Keyboard::isInteractive() && !json)
        print(Message("cli", "This is the host's console. \"help\" lists its words, and \"quit\" ends."));
}

void ConsoleDesk::takeLine()
{
    const std::optional<std::string> line = m_keyboard.peek();
    if (m_waiting || (!line && !m_keyboard.exhausted()))
        return;
    m_waiting = true;
    if (!line || line == "quit")
        return m_ended(line.has_value());
    m_keyboard.take();
    m_ask(QString::fromStdString(*line), m_match, [this](const QJsonObject& answer) {
        m_match = answer[u"chosen"].toString(m_match);
        const std::string text = answer[u"text"].toString().toStdString();
        if (m_json)
            print(answer);
        else if (answer[u"ok"].toBool())
            print(text);
        else
            warn(Message::verbatim(text));
        m_waiting = false;
        QMetaObject::invokeMethod(&m_context, [this] { takeLine(); }, Qt::QueuedConnection);
    });
}

Serving::Serving(std::unique_ptr<net::Server> server)
    : m_server(std::move(server)), m_console(*m_server), m_socket(m_console)
{
    QObject::connect(m_server.get(), &net::Server::troubled, &warn);
}

Result<std::unique_ptr<Serving>> Serving::start(const Arguments& arguments, const std::string& usualGame)
{
    net::ServerSettings settings{.address = addressIn(arguments.text("--listen", "localhost")),
                                 .port =
                                     static_cast<quint16>(arguments.integer("--port").value_or(net::usualServerPort)),
                                 .database = chosenDatabase(arguments),
                                 .certificateFile = QString::fromStdString(arguments.text("--certificate")),
                                 .keyFile = QString::fromStdString(arguments.text("--key")),
                                 .usualGame = QString::fromStdString(usualGame),
                                 .seed = arguments.integer("--seed"),
                                 .publicUrl = QUrl(QString::fromStdString(arguments.text("--public-url")))};
    for (const std::string& address : arguments.all("--trust"))
        settings.trusted << addressIn(address);
    net::allowManyConnections();
    Result<std::unique_ptr<net::Server>> server = net::Server::start(settings);
    if (!server)
        return fail(server.error());
    std::unique_ptr<Serving> serving(new Serving(std::move(*server)));
    // Matches can be played without a console, so only one that was asked for is worth stopping for.
    const Result<> listening = serving->m_socket.listen(chosenConsoleSocket(arguments));
    if (!listening && arguments.has("--console"))
        return fail(listening.error());
    if (!listening)
        serving->m_consoleFault = listening.error();
    return serving;
}

void Serving::announce() const
{
    // Programs wait for these words, so they are not translated.
    print("listening on " + m_server->url().toString().toStdString());
    if (!m_consoleFault.empty())
        warn(Message("cli", "%1 Choose another place with --console.").with(m_consoleFault));
}

void Serving::takeTyping(bool json)
{
    const auto ask = [this](const QString& line, const QString& match, const ConsoleDesk::Answered& answered) {
        m_console.obey(line, match, [answered](const auto& answer) { answered(net::consoleJson(answer)); });
    };
    m_desk = std::make_unique<ConsoleDesk>(ask, QString(), json, [this](bool quit) {
        if (quit)
            m_loop.quit();
    });
}

void Serving::run()
{
    const Interrupt interrupt([this] { m_loop.quit(); });
    m_loop.exec();
}

} // namespace tafla::cli
