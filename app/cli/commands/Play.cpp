// play: a match between any mix of people at a table, people typing, and computers.
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/Screens.h"
#include "cli/Sitting.h"
#include "cli/TableOptions.h"
#include "cli/Visiting.h"
#include "cli/commands/Commands.h"
#include "net/remote/RemoteMatch.h"
#include "record/MatchFile.h"
#include "table/Rig.h"

namespace tafla::cli {
namespace {

using table::Occupant;

bool isSeating(std::string_view text)
{
    const auto pair = splitPair(text, '=');
    return pair && base::parseInteger(pair->first);
}

Message playMisuse(const Arguments& arguments)
{
    for (const char* option :
         {"GAME", "--set", "--position", "--moves", "--seed", "--seat", "--adopt", "--real-dice"}) {
        if (arguments.has("--join") && arguments.has(option))
            return Message("cli", "%1 cannot go with --join, since the server's match settles that.").with(option);
    }
    for (const char* option : {"--name", "--watch", "--placed"}) {
        if (arguments.has(option) && !arguments.has("--join"))
            return Message("cli", "%1 goes with --join.").with(option);
    }
    if (arguments.has("--placed") && arguments.has("--shown"))
        return Message("cli", "Give either --placed or --shown.");
    if (Message misuse = recordMisuse(arguments); !misuse.empty())
        return misuse;
    if (arguments.has("--join"))
        return {};
    if (!arguments.has("GAME") && !arguments.has("--table") && !arguments.has("--record"))
        return Message("cli", "Name a game, or give a table with --table, or a match to go on with --record.");
    if (arguments.has("--adopt") && (arguments.has("--position") || !arguments.text("--moves").empty()))
        return Message("cli",
                       "--adopt takes the position from the board, so --position and --moves cannot go with it.");
    return {};
}

bool isResuming(const Arguments& arguments)
{
    return arguments.has("--record") && match::Match::isTaken(arguments.text("--record"));
}

Result<table::Table> bareTable(const Arguments& arguments)
{
    Result<rules::GamePtr> game = rules::GamePtr();
    if (isResuming(arguments) || !arguments.has("GAME")) {
        const Result<record::Record> record = record::readMatchFile(arguments.text("--record"));
        if (!record)
            return fail(record.error());
        game = record::gameOf(*record);
    }
    if (game && arguments.has("GAME"))
        game = namedGame(arguments, *game);
    if (!game)
        return fail(game.error());
    return table::Table(*game);
}

Result<table::Plan> chosenPlan(const Arguments& arguments, const rules::Game& game)
{
    table::Plan plan{.position = arguments.text("--position"),
                     .moves = arguments.text("--moves"),
                     .seed = arguments.integer("--seed"),
                     .adopt = arguments.has("--adopt"),
                     .record = arguments.text("--record"),
                     .thinkingTime = chosenTime(arguments)};
    for (const std::string& text : arguments.all("--seat")) {
        const auto [number, who] = *splitPair(text, '=');
        const std::int64_t seat = *base::parseInteger(number);
        if (seat < 1 || seat > game.seatCount())
            return fail(Message("cli", "--seat %1 names no seat of this game, whose seats go from 1 to %2.")
                            .with(base::excerpt(text), game.seatCount()));
        Occupant occupant = who == "typed"      ? Occupant::screen()
                            : who == "physical" ? Occupant::physical()
                                                : Occupant::computer(who);
        if (arguments.has("--shown"))
            occupant.delivery = Occupant::Delivery::Shown;
        plan.seats[board::Seat::fromNumber(static_cast<int>(seat))] = occupant;
    }
    return plan;
}

Result<> sitAtRemoteMatch(const Arguments& arguments, const table::Table& table, net::RemoteMatch& match)
{
    Sitting sitting(arguments.has("--json"));
    table::Session& session = sitting.session();
    if (arguments.has("--confirm"))
        session.setAcceptance(table::Acceptance::Confirmed);
    if (const Result<> opened = session.open(table); !opened)
        return opened;
    if (arguments.has("--placed"))
        match.setDelivery(Occupant::Delivery::Placed);
    table::Plan plan = match.plan(session.hasInput());
    Result<> started = session.start(plan);
    if (!started && !arguments.has("--record")) {
        warn(Message("cli", "This match is not being saved here. %1").with(started.error()));
        plan.record.clear();
        started = session.start(plan);
    }
    if (!started)
        return started;
    helpSimulatedHands(session);
    sitting.visit(match);
    if (match.summary().isOpen())
        sitting.narrator().remark(Message("cli", "The invitation: %1").with(match.invitation().text().toStdString()));
    sitting.takeTyping();

    Result<> result = sitting.run();
    if (!match.isSettled())
        warn(Message("cli", "The server has not acknowledged the last thing that you did. Join again to see."));
    if (result && !plan.record.empty())
        sitting.narrator().remark(Message("cli", "The moves are saved in %1.").with(plan.record.string()));
    return result;
}

Result<table::Table> tableForRemoteMatch(const Arguments& arguments, const std::optional<table::Table>& saved,
                                         const rules::GamePtr& game)
{
    table::Table table = saved.value_or(table::Table(game));
    if (const Result<> changed = saved ? table.changeGame(game) : Result<>(); !changed)
        return fail(changed.error().at(arguments.text("--table")));
    if (const Result<> connected = connectDevices(arguments, table); !connected)
        return fail(connected.error());
    if (const auto rig = table::Rig::prepare(table, device::Catalogue()); !rig)
        return fail(rig.error());
    return table;
}

Result<> joinMatch(const Arguments& arguments)
{
    std::optional<table::Table> saved;
    if (arguments.has("--table")) {
        Result<table::Table> read = table::readTable(arguments.text("--table"));
        if (!read)
            return fail(read.error());
        saved = std::move(*read);
    }
    // Taking the last seat begins the match, so a table is first checked as a spectator.
    const bool looksFirst = saved || arguments.has("--input") || arguments.has("--output");
    auto entered =
        enterMatch(arguments.text("--join"), arguments.text("--name"), looksFirst || arguments.has("--watch"));
    if (looksFirst && entered && *entered && !arguments.has("--watch")) {
        if (const auto table = tableForRemoteMatch(arguments, saved, (*entered)->game()); !table)
            return fail(table.error());
        entered = enterMatch(arguments.text("--join"), (*entered)->account().identity().name.toStdString(), false);
    }
    for (std::string journal = arguments.text("--record"); entered && *entered; journal.clear()) {
        const std::shared_ptr<net::RemoteMatch> match = *entered;
        if (!match->account().caveat().empty())
            warn(match->account().caveat());
        const Result<table::Table> table = tableForRemoteMatch(arguments, saved, match->game());
        if (!table)
            return fail(table.error());
        if (const Result<> kept = journal.empty() ? Result<>() : match->setJournal(journal); !kept)
            return kept;
        if (Result<> sat = sitAtRemoteMatch(arguments, *table, *match); !sat || !match->view().contains(u"replaced"))
            return sat;
        // The others have shuffled or begun anew, and the seat has gone with them.
        entered =
            enterMatch(match->successor()->text().toStdString(), match->account().identity().name.toStdString(), true);
    }
    return entered ? Result<>() : fail(entered.error());
}

Result<> playMatch(const Arguments& arguments)
{
    if (arguments.has("--join"))
        return joinMatch(arguments);
    Result<table::Table> table = arguments.has("--table") ? tableFromFile(arguments) : bareTable(arguments);
    if (!table)
        return fail(table.error());
    if (const Result<> connected = connectDevices(arguments, *table); !connected)
        return connected;
    const Result<table::Plan> plan = chosenPlan(arguments, *table->game);
    if (!plan)
        return fail(plan.error());

    Sitting sitting(arguments.has("--json"));
    sitting.session().setRealDice(arguments.has("--real-dice"));
    if (arguments.has("--confirm"))
        sitting.session().setAcceptance(table::Acceptance::Confirmed);
    const bool resuming = isResuming(arguments);
    if (const Result<> opened = sitting.session().open(*table); !opened)
        return opened;
    helpSimulatedHands(sitting.session());
    if (const Result<> started = sitting.session().start(*plan); !started)
        return started;
    const std::string record = plan->record.string();
    if (resuming && sitting.session().match()->over())
        sitting.narrator().remark(Message("cli", "This match is over. A new one needs a file of its own.").at(record));
    else if (resuming)
        sitting.narrator().remark(Message("cli", "The match goes on from where it stopped.").at(record));
    sitting.takeTyping();

    Result<> result = sitting.run();
    if (result && !record.empty() && !sitting.session().match()->over() && !sitting.session().isAdopting())
        sitting.narrator().remark(
            Message("cli", "The match is saved. Give the same --record again to go on with it.").at(record));
    return result;
}

} // namespace

Command playCommand()
{
    return {
        .name = "play",
        .summary = Message("cli", "Play a match, at a table or by typing."),
        .parameters = withGame(
            {{.name = "--table", .value = "TABLE", .help = Message("cli", "The game, devices and calibration to use.")},
             inputOption(),
             outputOption(),
             {.name = "--seat",
              .value = "K=OPP",
              .help = Message("cli", "Who has seat K: random, easy, medium, strong (or computer), typed or physical. "
                                     "Other seats are physical, or typed if there is no input. Repeatable."),
              .repeatable = true,
              .wellFormed = isSeating},
             {.name = "--shown",
              .help = Message("cli", "Lights stand in for the pieces of the seats named, so nobody puts them down.")},
             {.name = "--adopt", .help = Message("cli", "Begin from what stands on the board now.")},
             {.name = "--confirm", .help = Message("cli", "A move on the table counts once you type \"ok\".")},
             {.name = "--real-dice",
              .help = Message("cli", "Physical seats roll their own dice. Type each roll, or let the move tell it.")},
             {.name = "--record",
              .value = "FILE",
              .help = Message("cli", "Save every move in a .tafla-match file. If it holds a match, go on with that.")},
             {.name = "--join",
              .value = "LINK",
              .help = Message("cli", "Take a seat in a match on a server, or watch it if it is full.")},
             {.name = "--name", .value = "NAME", .help = Message("cli", "What the others there call you.")},
             {.name = "--watch", .help = Message("cli", "Take no seat there.")},
             {.name = "--placed",
              .help = Message("cli", "Put down the others' pieces, although lights could stand in for them.")},
             timeOption()},
            false),
        .example = "--table desk.tafla-table --input camera:source=0 --output leds:port=/dev/ttyACM0 --seat 2=computer",
        .paints = true,
        .needsScreen =
            [](const Arguments& arguments) { return devicesNeedScreen(arguments, arguments.text("--table")); },
        .misuse = playMisuse,
        .run = playMatch};
}

} // namespace tafla::cli
