#include "rules/Perft.h"

#include "base/Threads.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace tafla::rules {
namespace {

struct Subtree {
    State state;
    History history;
};

std::vector<Subtree> onePlyDeeper(Runner& runner, const std::vector<Subtree>& parents)
{
    std::vector<Subtree> children;
    std::vector<Move> moves;
    for (const Subtree& parent : parents) {
        runner.list(parent.state, parent.history, moves);
        for (const Move move : moves) {
            Subtree& child = children.emplace_back(parent);
            runner.apply(child.state, child.history, move);
        }
    }
    return children;
}

} // namespace

std::uint64_t perft(const Cursor& from, int depth, int threads, const Progress& progress)
{
    threads = base::threadCount(threads);

    // Subtrees differ in size, so each thread needs many for all to finish together, and for progress to show.
    const int enough = std::max(16 * threads, depth > 4 ? 256 : 0);
    const std::unique_ptr<Runner> splitter = from.game().newRunner();
    splitter->setClaims(Claims::Ignored);
    std::vector<Subtree> subtrees{{from.state(), from.history()}};
    for (; depth > 1 && !subtrees.empty() && std::cmp_less(subtrees.size(), enough); --depth)
        subtrees = onePlyDeeper(*splitter, subtrees);

    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::uint64_t total = 0;
    int done = 0;
    const auto work = [&] {
        const std::unique_ptr<Runner> runner = from.game().newRunner();
        for (std::size_t index = next++; index < subtrees.size(); index = next++) {
            const std::uint64_t leaves = runner->perft(subtrees[index].state, subtrees[index].history, depth);
            const std::lock_guard lock(mutex);
            total += leaves;
            if (progress)
                progress(++done, static_cast<int>(subtrees.size()));
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < threads && std::cmp_less(thread, subtrees.size()); ++thread)
            helpers.emplace_back(work);
        work();
    }
    return total;
}

} // namespace tafla::rules
