// bench camera: times the reading of a simulated game's frames.
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/commands/Commands.h"
#include "rules/Load.h"
#include "trial/FrameTiming.h"

#include <QJsonObject>

namespace tafla::cli {
namespace {

/// It has a 20×20 board and four colours.
constexpr std::string_view timedGame = "blokus";

Result<> benchCamera(const Arguments& arguments)
{
    const Result<rules::GamePtr> game = rules::openGame(timedGame);
    if (!game)
        return fail(game.error());
    const Result<trial::FrameTiming> timing = [&] {
        ProgressLine progress;
        return trial::timeFrames(*game, arguments.integer("--seed").value_or(1),
                                 [&](int frames) { progress.show(Message("cli", "Frames: %1").with(frames)); });
    }();
    if (!timing)
        return fail(timing.error());

    const trial::Tally& tally = timing->tally;
    const auto rounded = [](double value) { return std::round(1000 * value) / 1000; };
    if (arguments.has("--json"))
        print(QJsonObject{{"ms", timing->milliseconds},
                          {"baseline_ms", timing->baselineMilliseconds},
                          {"frames", qint64{tally.frames}},
                          {"moves", tally.moves},
                          {"missed", tally.wrong + tally.asked}});
    else
        print(Message("cli", "Frames: %1. Moves: %2. Missed: %3. Milliseconds a frame: %4. For HSV masks: %5.")
                  .with(tally.frames, tally.moves, tally.wrong + tally.asked, rounded(timing->milliseconds),
                        rounded(timing->baselineMilliseconds)));
    return {};
}

} // namespace

Command benchCameraCommand()
{
    return {.name = "bench camera",
            .summary = Message("cli", "Time the camera on a simulated game, beside whole-frame HSV masks."),
            .parameters = {seedOption(Message("cli", "Chooses the game and the room.")), jsonSwitch()},
            .paints = true,
            .run = benchCamera};
}

} // namespace tafla::cli
