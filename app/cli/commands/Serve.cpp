// serve: holds matches for players on other computers.
#include "cli/Console.h"
#include "cli/Interrupt.h"
#include "cli/commands/Commands.h"
#include "net/ManySockets.h"
#include "net/remote/Hosting.h"
#include "net/remote/Link.h"

#include <QEventLoop>

namespace tafla::cli {
namespace {

QHostAddress addressIn(std::string_view text)
{
    return text == "localhost" ? QHostAddress::LocalHost : QHostAddress(QString::fromUtf8(QByteArrayView(text)));
}

bool isAddress(std::string_view text)
{
    return !addressIn(text).isNull();
}

bool isWebAddress(std::string_view text)
{
    const QUrl url(QString::fromUtf8(QByteArrayView(text)), QUrl::StrictMode);
    return (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty() && url.path().size() <= 1;
}

QString chosenDatabase(const Arguments& arguments)
{
    if (arguments.has("--database"))
        return QString::fromStdString(arguments.text("--database"));
    return net::Hosting::usualDatabase();
}

Result<> serve(const Arguments& arguments)
{
    net::ServerSettings settings{.address = addressIn(arguments.text("--listen", "localhost")),
                                 .port =
                                     static_cast<quint16>(arguments.integer("--port").value_or(net::usualServerPort)),
                                 .database = chosenDatabase(arguments),
                                 .certificateFile = QString::fromStdString(arguments.text("--certificate")),
                                 .keyFile = QString::fromStdString(arguments.text("--key")),
                                 .publicUrl = QUrl(QString::fromStdString(arguments.text("--public-url")))};
    for (const std::string& address : arguments.all("--trust"))
        settings.trusted << addressIn(address);
    net::allowManyConnections();
    const Result<std::unique_ptr<net::Server>> server = net::Server::start(settings);
    if (!server)
        return fail(server.error());
    QObject::connect(server->get(), &net::Server::troubled, &warn);
    QEventLoop loop;
    const Interrupt interrupt([&] { loop.quit(); });
    // Programs wait for these words, so they are not translated.
    print("listening on " + (*server)->url().toString().toStdString());
    if (const QUrl shown = (*server)->publicUrl(); shown != (*server)->url())
        print(Message("cli", "Players open %1, and a teacher %1/teacher").with(shown.toString().toStdString()));
    loop.exec();
    return {};
}

Message serveMisuse(const Arguments& arguments)
{
    if (arguments.has("--certificate") != arguments.has("--key"))
        return Message("cli", "--certificate and --key go together.");
    // SQLite takes both for a database that is gone when the server stops.
    if (const std::string place = arguments.text("--database", "usual"); place.empty() || place == ":memory:")
        return Message("cli", "--database needs a file or a postgresql:// address.");
    return {};
}

} // namespace

Command serveCommand()
{
    return {
        .name = "serve",
        .summary = Message("cli", "Hold matches for players on other computers."),
        .parameters =
            {{.name = "--port",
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
              .help =
                  Message("cli", "The address that invitations and QR codes give, as in https://games.example.org."),
              .wellFormed = isWebAddress},
             {.name = "--certificate",
              .value = "FILE",
              .help = Message("cli", "Speak TLS, with this chain in the PEM format.")},
             {.name = "--key", .value = "FILE", .help = Message("cli", "The certificate's private key.")},
             {.name = "--trust",
              .value = "ADDRESS",
              .help = Message("cli", "Lift the limits on one address, such as a proxy's. Repeatable."),
              .repeatable = true,
              .wellFormed = isAddress}},
        .example = "--listen 0.0.0.0 --database club.db",
        .paints = true,
        .misuse = serveMisuse,
        .run = serve};
}

} // namespace tafla::cli
