// serve: holds matches for players on other computers.
#include "cli/Console.h"
#include "cli/Serving.h"
#include "cli/commands/Commands.h"

namespace tafla::cli {
namespace {

Result<> serve(const Arguments& arguments)
{
    const Result<std::unique_ptr<Serving>> started = Serving::start(arguments);
    if (!started)
        return fail(started.error());
    Serving& serving = **started;
    serving.announce();
    if (const QUrl shown = serving.server().publicUrl(); shown != serving.server().url())
        print(Message("cli", "Players open %1, and a teacher %1/teacher").with(shown.toString().toStdString()));
    serving.run();
    return {};
}

Message serveMisuse(const Arguments& arguments)
{
    if (arguments.has("--certificate") != arguments.has("--key"))
        return Message("cli", "--certificate and --key go together.");
    return databaseMisuse(arguments);
}

} // namespace

Command serveCommand()
{
    std::vector<Parameter> parameters = serverOptions();
    parameters.insert(parameters.end(),
                      {{.name = "--certificate",
                        .value = "FILE",
                        .help = Message("cli", "Speak TLS, with this chain in the PEM format.")},
                       {.name = "--key", .value = "FILE", .help = Message("cli", "The certificate's private key.")},
                       {.name = "--trust",
                        .value = "ADDRESS",
                        .help = Message("cli", "Lift the limits on one address, such as a proxy's. Repeatable."),
                        .repeatable = true,
                        .wellFormed = isAddress}});
    return {.name = "serve",
            .summary = Message("cli", "Hold matches for players on other computers."),
            .parameters = parameters,
            .example = "--listen 0.0.0.0 --database club.db",
            .paints = true,
            .misuse = serveMisuse,
            .run = serve};
}

} // namespace tafla::cli
