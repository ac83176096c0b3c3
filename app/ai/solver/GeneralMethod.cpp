// Solves any game through its rules: by ever deeper searches for a win, or backwards once those only go round in
// circles.
#include "ai/solver/ProofSearch.h"
#include "ai/solver/Retrograde.h"

#include <algorithm>

namespace tafla::ai::solver {
namespace {

/// Searching gives way to solving backwards when it has opened each position about this often.
constexpr std::uint64_t mostOpeningsEach = 2;
constexpr std::uint64_t openingsAtFirst = 100;

class GeneralMethod final : public Method {
public:
    GeneralMethod(const rules::GamePtr& game, std::size_t memoryBytes)
        : m_arena(game), m_table(memoryBytes), m_memoryBytes(memoryBytes)
    {
    }

    bool covers(const rules::Cursor& /*cursor*/) const override { return true; }

    Proof value(const rules::Cursor& cursor, Watch& watch) override
    {
        watch.beWary();
        if (m_arena.canDropDrawRules(cursor)) {
            const Proof relaxed = valueWith(Arena::Past::WithoutDrawRules, cursor, watch);
            if (watch.halted() || relaxed.kind == Proof::Kind::Draw || m_arena.beatsDrawRules(cursor, relaxed.plies))
                return relaxed;
        }
        return valueWith(Arena::Past::Whole, cursor, watch);
    }

    rules::Move best(const rules::Cursor& cursor, Proof value, Watch& watch) override
    {
        const rules::State root = m_arena.enter(cursor, m_past);
        const bool winning = value.kind == Proof::Kind::Win;
        const int side = winning ? m_arena.sideToMove(root) : 1 - m_arena.sideToMove(root);
        const int plies = winning                           ? value.plies - 1
                          : value.kind == Proof::Kind::Loss ? value.plies - 2
                                                            : m_arena.pliesLeft(cursor) - 1;
        const std::vector<rules::Move> moves = cursor.moves();
        const Arena::Mark mark = m_arena.mark();
        ProofSearch search(m_arena, m_table, watch);
        rules::State after;
        // The table nearly always knows a move, and refuting the others might take far longer than the proof did.
        for (const int depth : {0, plies}) {
            for (const rules::Move move : moves) {
                m_arena.apply(root, move, after);
                const Distance distance = search.search(after, side, depth);
                m_arena.backTo(mark);
                if (watch.halted() || (winning ? distance.most <= plies : distance.least > plies))
                    return move;
            }
        }
        return moves.front();
    }

private:
    Proof valueWith(Arena::Past past, const rules::Cursor& cursor, Watch& watch)
    {
        const std::uint64_t edition = m_arena.edition();
        const rules::State root = m_arena.enter(cursor, m_past = past);
        if (m_arena.edition() != edition)
            m_table.clear();
        const bool inherited = m_table.size() > 0;
        Proof value = deepen(root, m_arena.pliesLeft(cursor), watch);
        if (watch.halt() == Watch::Halt::Full && inherited) {
            m_table.clear();
            watch.resume();
            value = deepen(root, m_arena.pliesLeft(cursor), watch);
        }
        if (watch.halt() == Watch::Halt::Full)
            m_table.clear();
        return value;
    }

    Proof deepen(const rules::State& root, int pliesLeft, Watch& watch)
    {
        ProofSearch search(m_arena, m_table, watch);
        const int mover = m_arena.sideToMove(root);
        bool mayGoBackwards = !m_arena.followsPaths();
        int cleared = 0; // Nobody wins within so many plies.
        int stride = 1;
        std::uint64_t lastWork = 0;
        while (cleared < pliesLeft) {
            const int plies = std::min(cleared + stride, pliesLeft);
            const std::uint64_t before = watch.progress.positions;
            int least = Distance::never;
            for (const int side : {mover, 1 - mover}) {
                const Distance distance = search.search(root, side, plies);
                if (watch.halted())
                    return {};
                if (distance.most <= plies)
                    return {side == mover ? Proof::Kind::Win : Proof::Kind::Loss,
                            narrow(search, root, side, cleared + 1, distance.most, watch)};
                least = std::min<int>(least, distance.least);
            }
            cleared = least - 1;
            watch.progress.plies = std::min(cleared, pliesLeft);

            // Where another ply costs little more, many are added at once.
            const std::uint64_t work = watch.progress.positions - before;
            stride = work < 2 * lastWork ? std::min(2 * stride, pliesLeft) : std::max(stride / 2, 1);
            lastWork = work;
            if (mayGoBackwards && cleared < pliesLeft
                && search.openings() > openingsAtFirst + mostOpeningsEach * m_table.size()) {
                mayGoBackwards = false;
                solveBackwards(m_arena, root, m_memoryBytes, m_table, watch);
                if (watch.halt() == Watch::Halt::Full)
                    watch.resume();
            }
        }
        return {};
    }

    /// The exact distance of a win that lies between two bounds.
    static int narrow(ProofSearch& search, const rules::State& root, int side, int least, int most, const Watch& watch)
    {
        while (least < most && !watch.halted()) {
            const Distance distance = search.search(root, side, (least + most) / 2);
            least = std::max<int>(least, distance.least);
            most = std::min<int>(most, distance.most);
        }
        return most;
    }

    Arena m_arena;
    ProofTable m_table;
    std::size_t m_memoryBytes;
    Arena::Past m_past = Arena::Past::Whole; // Under which the last value was found.
};

} // namespace

std::unique_ptr<Method> newGeneralMethod(const rules::GamePtr& game, std::size_t memoryBytes)
{
    return std::make_unique<GeneralMethod>(game, memoryBytes);
}

} // namespace tafla::ai::solver
