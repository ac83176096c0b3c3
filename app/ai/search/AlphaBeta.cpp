#include "ai/search/AlphaBeta.h"

#include "ai/search/Search.h"
#include "base/Threads.h"

#include <algorithm>
#include <thread>

namespace tafla::ai {
namespace {

/// Up to this depth a search overdraws its budget rather than miss a loss in two.
constexpr int safeDepth = 2;
/// Threads are not started for a search that ends sooner.
constexpr std::uint64_t nodesBeforeHelp = 2000;

/// Searches the root's moves again and again, each time one ply deeper and with the best so far first.
class Deepener {
public:
    Deepener(const rules::Cursor& cursor, const SearchPlan& plan, Table& table, Purse& purse, std::uint64_t seed)
        : m_search(cursor, plan, table, purse), m_hasChance(cursor.game().traits().chance)
    {
        const double blur = m_search.judge().leads(plan.blur);
        for (const Candidate& candidate : m_search.rootMoves()) {
            base::Random random(candidate.move.bits() ^ base::scramble(seed + cursor.ply()));
            m_moves.push_back(
                {candidate, static_cast<Score>(blur * (random.fraction() - random.fraction())), random.next()});
        }
        // The seed decides between moves that are equally good.
        std::ranges::sort(m_moves, std::greater(),
                          [](const RootMove& each) { return std::pair(each.candidate.rank, each.lot); });
        m_best = {.move = m_moves.front().candidate.move, .value = m_search.judge().valueOf(m_search.estimate())};
        m_best.line = {m_best.move};
    }

    Answer best()
    {
        m_best.nodes = m_search.budget().nodes();
        return m_best;
    }

    bool findWinInOne()
    {
        m_search.budget().insist(true);
        const auto found = std::ranges::find_if(
            m_moves, [&](const RootMove& each) { return m_search.winsAtOnce(each.candidate.move); });
        if (found != m_moves.end())
            adopt({found->candidate.move}, winIn(1), 1);
        m_search.budget().insist(false);
        return found != m_moves.end();
    }

    /// False if a deeper search is impossible or pointless.
    bool search(int depth, bool mayInsist)
    {
        m_search.beginIteration(depth);
        std::optional<Score> best; // With its move's error.
        for (std::size_t index = 0; index < m_moves.size(); ++index) {
            // Every move has to be looked at, but one that is safe is enough.
            m_search.budget().insist(mayInsist
                                     && (depth < safeDepth || (depth == safeDepth && (!best || isLoss(*best)))));
            RootMove& each = m_moves[index];
            // The first iteration scores every move exactly, for the order of the next.
            const bool exactly = !best || depth == 1;
            const Score score =
                exactly ? m_search.scoreRootMove(each.candidate, 0, {})
                        : m_search.scoreRootMove(each.candidate, index, {.alpha = withError(*best, -each.error)});
            if (m_search.budget().spent())
                return false;
            each.seems = withError(score, each.error);
            if (best && each.seems <= *best)
                continue;
            best = each.seems;
            m_score = score;
            // It is no worse than the last choice, which was searched first. But that it loses proves nothing yet.
            m_line = m_search.lineAfter(each.candidate.move);
            if (!isLoss(score))
                adopt(m_line, score, depth - 1);
            std::rotate(m_moves.begin(), m_moves.begin() + index, m_moves.begin() + index + 1);
        }
        if (depth == 1)
            std::ranges::stable_sort(m_moves, std::greater(), &RootMove::seems);
        adopt(m_line, m_score, depth);
        if (m_score == 0 && m_search.isCertain() && !m_hasChance)
            m_best.proof = Proof{Proof::Kind::Draw};
        // An end beyond this depth may not be the nearest one.
        return !m_search.isCertain() && !(isDecided(m_score) && pliesToEnd(m_score) <= depth);
    }

    bool isSpent() { return m_search.budget().spent(); }

private:
    struct RootMove {
        Candidate candidate;
        Score error = 0;
        std::uint64_t lot = 0;
        Score seems = 0;
    };

    static Score withError(Score score, Score error)
    {
        return isDecided(score) ? score : std::clamp(score + error, -bestEstimate, bestEstimate);
    }

    void adopt(std::vector<rules::Move> line, Score score, int depth)
    {
        m_best = {.move = line.front(), .value = m_search.judge().valueOf(score), .depth = depth};
        m_best.line = std::move(line);
        if (isDecided(score))
            m_best.proof = Proof{isWin(score) ? Proof::Kind::Win : Proof::Kind::Loss, pliesToEnd(score)};
    }

    Search m_search;
    bool m_hasChance;
    std::vector<RootMove> m_moves; // The best first.
    std::vector<rules::Move> m_line;
    Score m_score = 0;
    Answer m_best;
};

/// The other threads search the same tree, and are of use only through what they leave in the table. They start at
/// different depths and break ties differently, so that they spread out.
class Helpers {
public:
    Helpers(const rules::Cursor& cursor, const SearchPlan& plan, Table& table, Purse& purse, int count, int depth)
        : m_purse(purse)
    {
        for (int index = 0; index < count; ++index) {
            // The copy is made here, since even reading a cursor is for one thread only.
            const auto help = [&plan, &table, &purse, own = cursor, index, depth] {
                Deepener deepener(own, plan, table, purse, purse.request.seed + index + 1);
                const int last = purse.request.limits.depth.value_or(longestLine);
                for (int next = std::min(depth + 1 - index % 2, last); next <= last && deepener.search(next, false);)
                    ++next;
            };
            try {
                m_threads.emplace_back(help);
            } catch (const std::system_error&) {
                break; // The system has no more threads to give, and fewer will do.
            }
        }
    }
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() { m_purse.closed = true; }

private:
    Purse& m_purse;
    std::vector<std::jthread> m_threads;
};

/// Generous, since the table serves later moves too.
std::uint64_t positionsExpected(const Request& request, std::size_t moveCount)
{
    constexpr double perMillisecond = 1500;
    double positions = 1e9;
    if (request.limits.time)
        positions =
            perMillisecond * static_cast<double>(request.limits.time->count()) * base::threadCount(request.threads);
    if (request.limits.nodes)
        positions = std::min(positions, 2.0 * static_cast<double>(*request.limits.nodes));
    const double branching = std::sqrt(static_cast<double>(std::max<std::size_t>(moveCount, 9)));
    positions = std::min(positions, 64 * std::pow(branching, request.limits.depth.value_or(longestLine)));
    return static_cast<std::uint64_t>(std::clamp(positions, 0.0, 1e9));
}

} // namespace

Answer searchAlphaBeta(const rules::Cursor& cursor, const Request& request, const SearchPlan& plan, Table& table,
                       base::Instant start)
{
    const std::size_t moveCount = cursor.runner().count(cursor.state(), cursor.history());
    table.prepare(positionsExpected(request, moveCount));
    Purse purse{request, start};
    Deepener deepener(cursor, plan, table, purse, request.seed);
    if (deepener.findWinInOne())
        return deepener.best();

    std::optional<Helpers> helpers;
    const int lastDepth = moveCount == 1 ? 1 : std::clamp(request.limits.depth.value_or(longestLine), 1, longestLine);
    for (int depth = 1; depth <= lastDepth; ++depth) {
        if (!helpers && depth > safeDepth && deepener.best().nodes >= nodesBeforeHelp)
            helpers.emplace(cursor, plan, table, purse, base::threadCount(request.threads) - 1, depth);
        const bool goesOn = deepener.search(depth, true);
        if (request.progress && !deepener.isSpent())
            request.progress(deepener.best());
        if (!goesOn)
            break;
    }
    return deepener.best();
}

} // namespace tafla::ai
