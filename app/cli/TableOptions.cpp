#include "cli/TableOptions.h"

#include "cli/GameOptions.h"
#include "cli/PictureOptions.h"
#include "rules/Load.h"
#include "table/Hands.h"
#include "table/Rig.h"
#include "vision/Calibration.h"

namespace tafla::cli {
namespace {

Result<rules::GamePtr> withOptions(const Arguments& arguments, const rules::Game& game)
{
    const rules::Description& description = game.description();
    rules::Options options = chosenOptions(arguments);
    options.merge(description.chosenOptions());
    return rules::loadGame({description.id, description.id, description.source}, options);
}

QStringList chosenDevices(const Arguments& arguments, const std::string& option)
{
    QStringList devices;
    for (const std::string& device : arguments.all(option))
        devices.push_back(QString::fromStdString(device));
    return devices;
}

/// The plug-in would refuse too, but only once the match has begun, and without knowing which file is at fault.
Result<> checkCameras(const Arguments& arguments, const table::Table& table)
{
    for (const table::DeviceEntry& entry : table.devices) {
        if (entry.role != table::Role::Input || entry.plugin() != cameraPlugin)
            continue;
        if (!arguments.has("--table"))
            return fail(
                Message("cli", "A camera needs a calibration. Make one with \"calibrate\", and give it with --table."));
        const auto shared = table.calibrations.find(cameraPlugin);
        const bool hasOwn = !entry.calibration.isEmpty() || shared == table.calibrations.end();
        if (const auto read = vision::calibrationFromJson(hasOwn ? entry.calibration : shared->second); !read)
            return fail(read.error().at(arguments.text("--table")));
    }
    return {};
}

} // namespace

Parameter inputOption()
{
    return {.name = "--input",
            .value = "DEV",
            .help = Message("cli", "What follows the board, as NAME:KEY=VALUE,… from \"devices\". Repeatable."),
            .repeatable = true};
}

Parameter outputOption()
{
    return {.name = "--output",
            .value = "DEV",
            .help = Message("cli", "What shows the moves, written in the same way. Repeatable."),
            .repeatable = true};
}

Result<rules::GamePtr> namedGame(const Arguments& arguments, const rules::GamePtr& known)
{
    const Result<rules::GameSource> source = rules::findGame(arguments.text("GAME"));
    if (!source)
        return fail(source.error());
    rules::Options options = chosenOptions(arguments);
    if (known && known->description().id == source->id)
        options.merge(known->description().chosenOptions());
    return rules::loadGame(*source, options);
}

Result<table::Table> tableFromFile(const Arguments& arguments)
{
    const std::string path = arguments.text("--table");
    Result<table::Table> saved = table::readTable(path);
    if (!saved || (!arguments.has("GAME") && !arguments.has("--set")))
        return saved;
    const Result<rules::GamePtr> game =
        arguments.has("GAME") ? namedGame(arguments, saved->game) : withOptions(arguments, *saved->game);
    if (!game)
        return fail(game.error());
    if (const Result<> changed = saved->changeGame(*game); !changed)
        return fail(changed.error().at(path));
    return saved;
}

Result<> connectDevices(const Arguments& arguments, table::Table& table)
{
    table.replaceDevices(table::Role::Input, chosenDevices(arguments, "--input"));
    table.replaceDevices(table::Role::Output, chosenDevices(arguments, "--output"));
    return checkCameras(arguments, table);
}

void helpSimulatedHands(table::Session& session)
{
    if (!session.rig() || !session.rig()->hasSimulator())
        return;
    session.hands()->setHelpDelay(std::chrono::milliseconds(200));
    const auto restore = [&session] {
        if (session.referee() && session.isRestoring())
            session.hands()->setToMatch();
    };
    QObject::connect(&session, &table::Session::sceneChanged, session.hands(), restore);
    restore();
}

} // namespace tafla::cli
