// Seeded games on the virtual table, with every disturbance. docs/camera.md has the figures.
//
//     bench-camera games [COUNT [FIRST-SEED [GAME…]]]    the bundled games in turn, unless some are named
//     bench-camera memory [FRAMES]                       one reader and tracker, game after game
//
// With TAFLA_FRAMES=FOLDER, the frames are saved there, from number TAFLA_FROM on. TAFLA_TURNS=N cuts the games
// shorter.
#include "base/Text.h"
#include "rules/Load.h"
#include "trial/Trial.h"
#include "vision/Still.h"

#include <QGuiApplication>
#include <QThreadPool>

#include <fmt/format.h>
#include <opencv2/core.hpp>

#include <fstream>

namespace {

using namespace tafla;

template <typename Value>
Value orExit(Result<Value> result)
{
    if (!result) {
        fmt::print(stderr, "{}\n", result.error().text());
        std::exit(1);
    }
    return std::move(*result);
}

void report(trial::Tally total)
{
    fmt::print("{} moves: {} wrong, {} asked ({:.2f}%), {} needless complaints\n", total.moves, total.wrong,
               total.asked, 100. * total.asked / std::max(total.moves, 1), total.complaints);
    fmt::print("{} moves of a computer placed, {} unverified\n", total.placed, total.unverified);
    fmt::print("{} bumps, {} take-backs, {} moves doubled or out of turn, {} paused halfway\n", total.bumps,
               total.takeBacks, total.doubles, total.stepwise);
    fmt::print("{} frames, {:.2f} ms each\n", total.frames, total.milliseconds / static_cast<double>(total.frames));
    std::vector<double>& times = total.latencies;
    if (times.empty())
        return;
    std::ranges::sort(times);
    fmt::print("Hand leaves to move accepted: median {:.0f} ms, 95th percentile {:.0f} ms, {:.1f}% within 100 ms\n",
               times[times.size() / 2], times[times.size() * 95 / 100],
               100. * static_cast<double>(std::ranges::upper_bound(times, 100.) - times.begin())
                   / static_cast<double>(times.size()));
}

int playGames(std::int64_t count, std::uint64_t firstSeed, const std::vector<std::string>& names)
{
    const QString folder = qEnvironmentVariable("TAFLA_FRAMES");
    const int firstSaved = qEnvironmentVariableIntValue("TAFLA_FROM");
    trial::Habits habits;
    if (const int turns = qEnvironmentVariableIntValue("TAFLA_TURNS"); turns > 0)
        habits.mostTurns = turns;
    trial::Tally total;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        const std::string& name = names[seed % names.size()];
        const rules::GamePtr game = orExit(rules::openGame(name));
        const simulation::Conditions conditions = trial::roughConditions(*game, seed);
        const auto rehearsal = orExit(trial::Rehearsal::open(game, trial::seatsFor(*game, seed), conditions));
        int frames = 0;
        const trial::Tally tally = orExit(trial::playGame(*rehearsal, seed, habits, [&](const device::Frame& frame) {
            if (++frames >= firstSaved && !folder.isEmpty())
                vision::toImage(frame).save(QString("%1/%2-%3.jpg").arg(folder).arg(seed).arg(frames));
        }));
        constexpr std::array materials{"drawn", "coins", "translucent", "pen", "tall"};
        fmt::print("{} {} ({}{}): {} moves, {} wrong, {} asked, {} later than 100 ms\n", seed, name,
                   materials.at(static_cast<std::size_t>(conditions.material)),
                   conditions.projector ? ", projector" : "", tally.moves, tally.wrong, tally.asked,
                   std::ranges::count_if(tally.latencies, [](double time) { return time > 100; }));
        for (const std::string& incident : tally.incidents)
            fmt::print("    {}\n", incident);
        std::fflush(stdout);
        total.add(tally);
    }
    report(total);
    return total.wrong == 0 ? 0 : 1;
}

int watchMemory(std::int64_t frames)
{
    const rules::GamePtr game = orExit(rules::openGame("connect-four"));
    simulation::Conditions conditions = trial::roughConditions(*game, 1);
    conditions.size = {480, 360};
    const auto rehearsal = orExit(trial::Rehearsal::open(game, {2, match::Occupant::physical()}, conditions));
    trial::Tally total;
    std::int64_t nextReport = 0;
    for (std::uint64_t seed = 0; total.frames < frames; ++seed) {
        total.add(orExit(trial::playGame(*rehearsal, seed, {.idleFrames = 30})));
        if (total.frames < std::min(nextReport, frames))
            continue;
        nextReport += frames / 10;
        std::ifstream status("/proc/self/status");
        for (std::string line; std::getline(status, line);) {
            if (line.starts_with("VmRSS"))
                fmt::print("{} frames, {}\n", total.frames, line);
        }
    }
    for (const std::string& incident : total.incidents)
        fmt::print("    {}\n", incident);
    report(total);
    return 0;
}

int run(const std::vector<std::string>& words)
{
    const auto number = [&](std::size_t index, std::int64_t usual) {
        return index < words.size() ? base::parseInteger(words[index]).value_or(usual) : usual;
    };
    if (!words.empty() && words[0] == "memory")
        return watchMemory(number(1, 100'000));
    if (!words.empty() && words[0] == "games")
        return playGames(number(1, 100), number(2, 1),
                         words.size() > 3 ? std::vector(words.begin() + 3, words.end()) : rules::bundledGames());
    fmt::print(stderr, "Usage: bench-camera games [COUNT [FIRST-SEED [GAME…]]] | memory [FRAMES]\n");
    return 2;
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> words(argv + 1, argv + argc);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    cv::setNumThreads(0);
    // Qt spreads its painting over this pool, at a loss, unless it is called from within.
    int status = 0;
    QThreadPool::globalInstance()->start([&] { status = run(words); });
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
