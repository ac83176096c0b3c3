// The speed of the rules engine on one thread: loading, random playouts, perft, and judging one placement.
#include "rules/Cursor.h"
#include "rules/Load.h"

#include <benchmark/benchmark.h>

namespace {

using namespace tafla;

benchmark::Counter perSecond(std::uint64_t count)
{
    return {static_cast<double>(count), benchmark::Counter::kIsRate};
}

void load(benchmark::State& timer, const std::string& id)
{
    while (timer.KeepRunning())
        benchmark::DoNotOptimize(rules::openGame(id).value());
}

void playouts(benchmark::State& timer, const std::string& id)
{
    const rules::Cursor start(rules::openGame(id).value());
    base::Random random(1);
    rules::State state;
    rules::History history;
    std::uint64_t plies = 0;
    while (timer.KeepRunning()) {
        state = start.state();
        history.clear();
        plies += start.runner().playout(state, history, random).plies;
    }
    timer.counters["games"] = perSecond(timer.iterations());
    timer.counters["plies"] = perSecond(plies);
}

void perft(benchmark::State& timer, const char* position, int depth)
{
    const rules::Cursor cursor = rules::Cursor::open(rules::openGame("chess").value(), position).value();
    std::uint64_t leaves = 0;
    while (timer.KeepRunning())
        leaves += cursor.runner().perft(cursor.state(), cursor.history(), depth);
    timer.counters["leaves"] = perSecond(leaves);
}

/// Goes round every placement that is legal after 32 random moves or, to time refusals, was legal one round before.
void placement(benchmark::State& timer, bool legal)
{
    rules::Cursor cursor(rules::openGame("blokus").value());
    base::Random random(1);
    std::vector<board::Click> shapes;
    const auto playUntil = [&](int ply) {
        while (cursor.ply() < ply)
            cursor.play(cursor.randomMove(random));
    };
    const auto allows = [&](const board::Click& shape) {
        return cursor.runner().allows(cursor.state(), cursor.history(), shape.piece, shape.sites);
    };
    playUntil(legal ? 32 : 28);
    for (const rules::Move move : cursor.moves())
        shapes.push_back(cursor.steps(move).clicks.front());
    playUntil(32);
    std::erase_if(shapes, [&](const board::Click& shape) { return allows(shape) != legal; });
    if (shapes.empty())
        return timer.SkipWithError("The position has no such placement.");

    for (std::size_t next = 0; timer.KeepRunning(); next = next + 1 == shapes.size() ? 0 : next + 1)
        benchmark::DoNotOptimize(allows(shapes[next]));
    timer.counters["placements"] = static_cast<double>(shapes.size());
}

} // namespace

int main(int argc, char** argv)
{
    using benchmark::RegisterBenchmark;
    for (const std::string& id : rules::bundledGames())
        RegisterBenchmark(("load/" + id).c_str(), load, id)->Unit(benchmark::kMillisecond);
    for (const std::string& id : rules::bundledGames())
        RegisterBenchmark(("playouts/" + id).c_str(), playouts, id)->Unit(benchmark::kMicrosecond);
    RegisterBenchmark("perft/chess/start", perft, "", 5)->Unit(benchmark::kMillisecond);
    RegisterBenchmark("perft/chess/kiwipete", perft, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
                      4)
        ->Unit(benchmark::kMillisecond);
    RegisterBenchmark("placement/blokus/legal", placement, true);
    RegisterBenchmark("placement/blokus/illegal", placement, false);

    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
