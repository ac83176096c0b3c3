// demo: a whole game on the virtual table, with nobody needed.
#include "base/Text.h"
#include "cli/GameOptions.h"
#include "cli/Report.h"
#include "cli/Sitting.h"
#include "cli/commands/Commands.h"
#include "rules/Load.h"
#include "table/Visitor.h"

#include <QTimer>

namespace tafla::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view demonstrationGame = "connect-four";
constexpr auto demonstrationThought = 200ms;
constexpr auto usualPause = 150ms;
constexpr std::chrono::milliseconds longestPause = 5s;
/// A move takes about a second, so after this long the table has lost track.
constexpr auto longestStandstill = 30s;

/// A terminal cannot show the LEDs, so this says where they ask for a piece.
void tellLights(Narrator& narrator, const board::Board& board, const device::Scene& scene)
{
    std::vector<board::Site> cells;
    for (int index = 0; index < board.cellCount(); ++index) {
        if (scene.sites[index].highlight == device::Highlight::Put)
            cells.emplace_back(index);
    }
    if (!cells.empty())
        narrator.remark(Message("cli", "The lights point to %1.").with(base::joined(siteNames(board, cells))));
}

Result<> demonstrate(const Arguments& arguments)
{
    const Result<rules::GamePtr> game =
        rules::openGame(arguments.text("GAME", demonstrationGame), chosenOptions(arguments));
    if (!game)
        return fail(game.error());
    table::Table table(*game);
    table.replaceDevices(table::Role::Input, {QStringLiteral("virtual:rate=30")});
    for (const std::string& device : arguments.all("--output"))
        table.devices.push_back({table::Role::Output, QString::fromStdString(device)});
    table::Plan plan{.position = arguments.text("--position"),
                     .moves = arguments.text("--moves"),
                     .seed = chosenSeed(arguments),
                     .record = arguments.text("--record"),
                     .thinkingTime = chosenTime(arguments).value_or(demonstrationThought)};
    for (int seat = 1; seat < (*game)->seatCount(); ++seat)
        plan.seats[board::Seat(seat)] = table::Occupant::computer("strong");

    Sitting sitting(arguments.has("--json"));
    table::Session& session = sitting.session();
    if (const Result<> opened = session.open(table); !opened)
        return opened;
    sitting.narrator().remark(
        Message("cli", "This is %1 on the virtual table. A simulated visitor moves the pieces, the camera plug-in "
                       "reads pictures of the board, and the computer answers through the LED plug-in.")
            .with(base::excerpt(Message::fromGame((*game)->description().name).text())));

    const std::chrono::milliseconds pause(arguments.integer("--pause").value_or(usualPause.count()));
    const table::Visitor visitor(session, {.pause = pause, .seed = *plan.seed});
    QObject::connect(&visitor, &table::Visitor::acted, &visitor,
                     [&](const QString& what) { sitting.narrator().remark(Message::verbatim(what.toStdString())); });
    QObject::connect(&session, &table::Session::sceneChanged, &visitor,
                     [&](const device::ScenePtr& scene) { tellLights(sitting.narrator(), (*game)->board(), *scene); });

    QTimer standstill;
    standstill.callOnTimeout([&] { sitting.end(Message("cli", "The virtual table has stopped following the game.")); });
    QObject::connect(&session, &table::Session::moved, &standstill, qOverload<>(&QTimer::start));
    standstill.start(longestStandstill + 4 * pause + *plan.thinkingTime);

    if (const Result<> started = session.start(plan); !started)
        return started;
    Result<> result = sitting.run();
    if (result && session.match()->over())
        sitting.narrator().remark(Message("cli", "To play it yourself: tafla-cli play %1 --seat 2=computer")
                                      .with(arguments.text("GAME", demonstrationGame)));
    return result;
}

} // namespace

Command demoCommand()
{
    return {
        .name = "demo",
        .summary = Message("cli", "Watch a game on the virtual table. It needs no hardware."),
        .parameters = withGame(
            {timeOption(),
             {.name = "--output",
              .value = "DEV",
              .help = Message("cli", "A further device, such as \"video\". Repeatable."),
              .repeatable = true},
             {.name = "--record", .value = "FILE", .help = Message("cli", "Save the match in a .tafla-match file.")},
             {.name = "--pause",
              .value = "MS",
              .help = Message("cli", "How long the visitor waits before each thing it does."),
              .range = {{0, longestPause.count()}}}},
            false),
        .paints = true,
        .misuse = recordMisuse,
        .run = demonstrate};
}

} // namespace tafla::cli
