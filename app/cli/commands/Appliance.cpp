// appliance: a server with a table of its own, for a computer that has no screen.
#include "net/remote/Appliance.h"

#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Narrator.h"
#include "cli/Screens.h"
#include "cli/Serving.h"
#include "cli/TableOptions.h"
#include "cli/commands/Commands.h"
#include "device/QtText.h"
#include "platform/Terminal.h"
#include "table/Rig.h"

namespace tafla::cli {
namespace {

/// Devices that were never calibrated fit any board.
Result<table::Table> tableForGame(const Arguments& arguments, const std::optional<table::Table>& saved,
                                  const rules::GamePtr& game)
{
    table::Table table = saved.value_or(table::Table(game));
    if (const Result<> changed = saved ? table.changeGame(game) : Result<>(); !changed) {
        if (!saved->calibrations.empty() || std::ranges::any_of(saved->devices, [](const table::DeviceEntry& entry) {
                return !entry.calibration.isEmpty();
            }))
            return fail(changed.error());
        table = table::Table(game);
        table.devices = saved->devices;
    }
    if (const Result<> connected = connectDevices(arguments, table); !connected)
        return fail(connected.error());
    return table;
}

Result<net::Appliance::Settings> applianceSettings(const Arguments& arguments)
{
    net::Appliance::Settings settings;
    std::optional<table::Table> saved;
    if (arguments.has("--table")) {
        const Result<table::Table> read = tableFromFile(arguments);
        if (!read)
            return fail(read.error());
        saved = *read;
        settings.game = read->game;
    } else if (arguments.has("GAME")) {
        const Result<rules::GamePtr> game = namedGame(arguments, {});
        if (!game)
            return fail(game.error());
        settings.game = *game;
    }
    settings.tableFor = [&arguments, saved](const rules::GamePtr& game) {
        return tableForGame(arguments, saved, game);
    };
    if (const auto seconds = arguments.integer("--patience"))
        settings.patience = std::chrono::seconds(*seconds);
    return settings;
}

/// A mistyped device is refused at once, rather than when a phone has made a match.
Result<> checkDevices(const Arguments& arguments, const net::Appliance::Settings& settings)
{
    const device::Catalogue catalogue;
    if (settings.game) {
        const Result<table::Table> table = settings.tableFor(settings.game);
        if (!table)
            return fail(table.error());
        const auto rig = table::Rig::prepare(*table, catalogue);
        return rig ? Result<>() : fail(rig.error());
    }
    for (const char* option : {"--input", "--output"}) {
        for (const std::string& device : arguments.all(option)) {
            const table::DeviceEntry entry{.device = QString::fromStdString(device)};
            if (const auto plugin = catalogue.find(entry.plugin()); !plugin)
                return fail(plugin.error());
        }
    }
    return {};
}

void tellOf(const char* event, const Message& text, bool json, QJsonObject fields = {})
{
    fields["event"] = event;
    fields["text"] = toQString(text);
    if (json)
        print(fields);
    else
        print(text);
}

Result<> runAppliance(const Arguments& arguments)
{
    const bool json = arguments.has("--json");
    const Result<net::Appliance::Settings> settings = applianceSettings(arguments);
    if (!settings)
        return fail(settings.error());
    if (const Result<> sound = checkDevices(arguments, *settings); !sound)
        return sound;
    const Result<std::unique_ptr<Serving>> started =
        Serving::start(arguments, settings->game ? settings->game->description().id : "");
    if (!started)
        return fail(started.error());
    Serving& serving = **started;

    table::Session session;
    const std::unique_ptr<Narrator> narrator = Narrator::create(session, json);
    net::Appliance appliance(serving.server(), session, *settings);
    appliance.addWordsTo(serving.console());
    QObject::connect(&session, &table::Session::deviceChanged, &appliance,
                     [&](const QString& name, const device::Status& status) {
                         narrator->deviceChanged(name, status);
                         if (status.state == device::Status::State::Failed && !json)
                             warn(Message("cli", "The device \"%1\" has failed, and play goes on by phone. %2")
                                      .with(name.toStdString(), status.detail));
                     });
    QObject::connect(&appliance, &net::Appliance::remarked,
                     [json](const Message& what) { tellOf("remark", what, json); });
    QObject::connect(&appliance, &net::Appliance::showing, [&](const net::Summary& match) {
        helpSimulatedHands(session);
        tellOf("table", Message("cli", "On the table: %1. %2.").with(match.title.toStdString(), match.progress()), json,
               {{"match", match.id}, {"stage", match.stage}});
    });
    // The address is given out once a phone that opens it lands in the table's match.
    appliance.start([&] {
        serving.announce();
        tellOf("address", Message("cli", "Phones open %1").with(serving.server().publicUrl().toString().toStdString()),
               json, {{"url", serving.server().publicUrl().toString()}});
        platform::keepRunningInBackground();
        serving.takeTyping(json);
    });
    serving.run();
    return {};
}

Message applianceMisuse(const Arguments& arguments)
{
    if (arguments.has("--set") && !arguments.has("GAME") && !arguments.has("--table"))
        return Message("cli", "--set needs a game or a --table.");
    return databaseMisuse(arguments);
}

} // namespace

Command applianceCommand()
{
    std::vector<Parameter> parameters{
        {.name = "GAME", .help = Message("cli", "What to begin when there is no match to go on with.")},
        {.name = "--table", .value = "TABLE", .help = Message("cli", "The game, devices and calibration to use.")},
        inputOption(),
        outputOption(),
        setOption(),
        {.name = "--patience",
         .value = "SECONDS",
         .help = Message("cli", "How long lit places wait for a button. Usually 20."),
         .range = {{1, 3600}}},
        seedOption(Message("cli", "Makes the dice the same each time, for tests."))};
    std::ranges::copy(serverOptions(), std::back_inserter(parameters));
    parameters.push_back(jsonSwitch());
    return {.name = "appliance",
            .summary = Message("cli", "Run a server and a table for phones, and go on with the last match."),
            .parameters = parameters,
            .example = "catan --output hextiles --listen 0.0.0.0",
            .paints = true,
            .needsScreen =
                [](const Arguments& arguments) { return devicesNeedScreen(arguments, arguments.text("--table")); },
            .misuse = applianceMisuse,
            .run = runAppliance};
}

} // namespace tafla::cli
