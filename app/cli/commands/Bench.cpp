// bench playouts: times random games.
#include "cli/Console.h"
#include "cli/GameOptions.h"
#include "cli/commands/Commands.h"

#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <future>

namespace tafla::cli {
namespace {

constexpr std::int64_t mostPlayouts = 1'000'000'000'000;

/// Games to be played by any number of threads. Each has its own seed, so who plays it does not matter.
class Playouts {
public:
    Playouts(std::int64_t count, std::uint64_t seed) : m_count(count), m_seed(base::scramble(seed)) {}

    /// Plays batches until none is left, and gives their plies.
    std::int64_t work(const rules::Cursor& start, ProgressLine* progress)
    {
        // Large enough that threads rarely meet, and small enough that they end together.
        const std::int64_t batch = std::clamp<std::int64_t>(m_count / 1000, 1, 1000);
        std::int64_t plies = 0;
        rules::State state;
        rules::History history;
        for (std::int64_t first = m_next.fetch_add(batch); first < m_count; first = m_next.fetch_add(batch)) {
            for (std::int64_t game = first; game < std::min(first + batch, m_count); ++game) {
                state = start.state();
                history = start.history();
                base::Random random(m_seed + game);
                plies += start.runner().playout(state, history, random).plies;
            }
            if (progress)
                progress->show(first, m_count);
        }
        return plies;
    }

private:
    std::int64_t m_count;
    std::uint64_t m_seed;
    std::atomic<std::int64_t> m_next = 0;
};

std::int64_t playRandomGames(const rules::Cursor& start, std::int64_t count, std::uint64_t seed, int threads)
{
    Playouts playouts(count, seed);
    std::vector<std::future<std::int64_t>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, [&playouts, start] { return playouts.work(start, nullptr); }));
    ProgressLine progress;
    std::int64_t plies = playouts.work(start, &progress);
    for (std::future<std::int64_t>& other : others)
        plies += other.get();
    return plies;
}

Result<> benchPlayouts(const Arguments& arguments)
{
    const Result<rules::Cursor> cursor = chosenPosition(arguments);
    if (!cursor)
        return fail(cursor.error());
    const std::int64_t count = *arguments.integer("--count");
    const auto threads = static_cast<int>(std::min<std::int64_t>(chosenThreads(arguments), count));

    const base::Instant start = base::steadyClock().now();
    const std::int64_t plies = playRandomGames(*cursor, count, chosenSeed(arguments), threads);
    const double seconds = std::chrono::duration<double>(base::steadyClock().now() - start).count();

    if (arguments.has("--json"))
        print(QJsonObject{
            {"count", qint64{count}}, {"plies", qint64{plies}}, {"seconds", seconds}, {"threads", threads}});
    else
        print(Message("cli", "Games: %1. Plies: %2. Threads: %3. Seconds: %4. Plies a second: %5.")
                  .with(count, plies, threads, std::round(1000 * seconds) / 1000,
                        std::llround(static_cast<double>(plies) / seconds)));
    return {};
}

} // namespace

Command benchPlayoutsCommand()
{
    return {.name = "bench playouts",
            .summary = Message("cli", "Time random games."),
            .parameters = withGame({{.name = "--count",
                                     .value = "N",
                                     .help = Message("cli", "How many games to play."),
                                     .required = true,
                                     .range = {{1, mostPlayouts}}}}),
            .example = "my-game.tafla --count 10000 --threads 1",
            .run = benchPlayouts};
}

} // namespace tafla::cli
