// bench latency: times the way from a settled frame to the LED bytes.
#include "cli/Console.h"
#include "cli/commands/Commands.h"
#include "rules/Load.h"
#include "trial/Latency.h"

#include <QJsonObject>

#include <cmath>

namespace tafla::cli {
namespace {

Result<> benchLatency(const Arguments& arguments)
{
    constexpr int usualMoves = 200;
    // It has 400 LEDs, and hundreds of legal moves to tell apart.
    const Result<rules::GamePtr> game = rules::openGame("blokus");
    if (!game)
        return fail(game.error());
    const int moves = static_cast<int>(arguments.integer("--count").value_or(usualMoves));
    const Result<trial::Latency> latency = [&] {
        ProgressLine progress;
        return trial::timeLatency(*game, moves, arguments.integer("--seed").value_or(1),
                                  [&](int done) { progress.show(done, moves); });
    }();
    if (!latency)
        return fail(latency.error());

    const auto within = [&](double share, double trial::Delay::* measure = &trial::Delay::milliseconds) {
        return std::round(1000 * latency->percentile(share, measure)) / 1000;
    };
    if (arguments.has("--json"))
        print(QJsonObject{{"p99_ms", within(0.99)},
                          {"median_ms", within(0.5)},
                          {"max_ms", within(1)},
                          {"processor_p99_ms", within(0.99, &trial::Delay::processorMilliseconds)},
                          {"moves", moves},
                          {"missed", latency->missed}});
    else
        print(Message("cli", "Moves: %1. Missed: %2. Milliseconds, median: %3. 99th percentile: %4. Longest: %5.")
                  .with(moves, latency->missed, within(0.5), within(0.99), within(1)));
    return {};
}

} // namespace

Command benchLatencyCommand()
{
    return {.name = "bench latency",
            .summary = Message("cli", "Time the way from a settled camera frame to the LED bytes."),
            .parameters = {{.name = "--count",
                            .value = "N",
                            .help = Message("cli", "How many moves to time. Usually 200."),
                            .range = {{1, 1'000'000}}},
                           {.name = "--seed",
                            .value = "N",
                            .help = Message("cli", "Chooses the games and the rooms."),
                            .range = {{0, std::numeric_limits<std::int64_t>::max()}}},
                           jsonSwitch()},
            .paints = true,
            .run = benchLatency};
}

} // namespace tafla::cli
