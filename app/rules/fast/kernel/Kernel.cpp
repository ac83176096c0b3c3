// The compiled engine behind the Runner interface, for one width of plane and one instruction set.
#include "rules/fast/kernel/Filler.h"
#include "rules/fast/kernel/Stepper.h"

namespace tafla::rules::fast::TAFLA_KERNEL {
namespace {

class FastRunner final : public BlockRunner {
public:
    FastRunner(const BlockGame& game, const Code& code) : BlockRunner(game), m_referee(code)
    {
        if (code.filling)
            m_filler.emplace(m_referee);
        if (code.onlySteps)
            m_stepper.emplace(m_referee);
    }

    void list(const State& state, const History& history, std::vector<Move>& moves) override
    {
        m_referee.begin(state, history, claims());
        m_referee.list(moves);
    }

    void listSteps(const State& state, const History& history, int kind, Site to, std::vector<Move>& moves) override
    {
        m_referee.begin(state, history, claims());
        m_referee.listStepsTo(kind, to.index(), moves);
    }

    int count(const State& state, const History& history) override
    {
        m_referee.begin(state, history, claims());
        return m_referee.countMoves();
    }

    bool allows(const State& state, const History& history, Piece piece, std::span<const Site> sites) override
    {
        m_referee.begin(state, history, claims());
        return m_referee.allowsPlacement(piece.kind, sites);
    }

    int weight(const State& state, Move move) override
    {
        return PackedMove(move).form() == PackedMove::Form::Chance ? weightOf(state, PackedMove(move).ordinal()) : 1;
    }

    void apply(State& state, History& history, Move move) override
    {
        m_referee.begin(state, history, claims());
        m_referee.play(PackedMove(move), history);
        m_referee.save(state);
    }

    std::vector<double> scores(const State& state) override
    {
        m_referee.load(state);
        std::vector<double> points;
        for (const SeatCode& seat : m_referee.code().seats) {
            if (seat.score)
                points.push_back(m_referee.number(seat.score));
        }
        return points;
    }

    Playout playout(State& state, History& history, base::Random& random) override
    {
        m_referee.begin(state, history, claims());
        bool won = false;
        const int plies = m_filler                                  ? fill(random, history, won)
                          : m_stepper && m_referee.turn().inOrder() ? step(random, history)
                                                                    : playOn(random, history, mostMovesInAGame);
        const Finish cause = won ? Finish{Finish::Cause::Ending, 0, m_referee.turn().mover} : m_referee.finish();
        m_referee.save(state);
        return {outcomeOf(state, cause), plies};
    }

    std::uint64_t perft(const State& state, const History& history, int depth) override
    {
        m_history = history;
        m_referee.begin(state, m_history, Claims::Ignored);
        return depth <= 0 ? 1 : countLeaves(depth, 0);
    }

    Play describe(const State& state, const History& history, Move move) override
    {
        const PackedMove packed(move);
        if (packed.form() == PackedMove::Form::Chance)
            return {Layout::turnOf(state.words.data()).deck == 0 ? Play::Kind::Roll : Play::Kind::Card,
                    packed.ordinal()};
        if (packed.form() == PackedMove::Form::ForcedPass)
            return {Play::Kind::ForcedPass};
        const int seat = game().program().order[Layout::turnOf(state.words.data()).place];
        const Opening& opening = m_referee.code().seats[seat].openings[packed.opening()];
        Part part{opening.rule->source,
                  opening.variant->kind,
                  opening.from ? Site(packed.from()) : Site(),
                  {Site(packed.to())}};
        if (packed.form() != PackedMove::Form::Direct) {
            m_referee.begin(state, history, claims());
            m_referee.prepare(seat);
            if (packed.form() == PackedMove::Form::Completion)
                return m_referee.describe(opening, packed);
            m_referee.findJump(packed);
            m_referee.tookTooLong();
            part.to = m_referee.landings();
        } else if (opening.method == Opening::Method::Shape) {
            const std::span<const Site> sites = game().program().kinds[part.kind].form.placement(packed.placement());
            part.to.assign(sites.begin(), sites.end());
        }
        Play play;
        play.parts.push_back(std::move(part));
        return play;
    }

    Finish finish(const State& state, const History& history) override
    {
        m_referee.begin(state, history, claims());
        return m_referee.finish();
    }

    void settle(State& state) override
    {
        m_history.clear();
        m_referee.begin(state, m_history, claims());
        m_referee.settle();
        m_referee.save(state);
    }

private:
    /// Returns the number of random moves made, until the game is over or has had so many.
    TAFLA_APART int playOn(base::Random& random, History& history, int untilMove)
    {
        int plies = 0;
        while (m_referee.turn().played < untilMove && m_referee.playAtRandom(random, history))
            ++plies;
        return plies;
    }

    TAFLA_APART int step(base::Random& random, History& history) { return m_stepper->run(random, history); }

    TAFLA_APART int fill(base::Random& random, History& history, bool& won)
    {
        const int fromMove = m_referee.code().filling->fromMove;
        const int opened = m_referee.turn().played < fromMove ? playOn(random, history, fromMove) : 0;
        const bool fills = m_referee.turn().played >= fromMove && m_filler->prepare();
        return opened + (fills ? m_filler->run(random, won) : playOn(random, history, mostMovesInAGame));
    }

    std::uint64_t countLeaves(int depth, std::size_t level)
    {
        if (depth == 1)
            return m_referee.countMoves();
        if (level == m_lists.size())
            m_lists.emplace_back();
        m_referee.list(m_lists[level]);
        const Memory::Saved saved(m_referee, m_referee.layout().size);
        const std::size_t historySize = m_history.size();
        std::uint64_t leaves = 0;
        // By index, since deeper levels may move the lists.
        for (std::size_t index = 0; index < m_lists[level].size(); ++index) {
            m_referee.play(PackedMove(m_lists[level][index]), m_history);
            leaves += depth == 2 ? m_referee.countMoves() : countLeaves(depth - 1, level + 1);
            saved.restore();
            m_history.resize(historySize);
        }
        return leaves;
    }

    Referee m_referee;
    std::optional<Filler> m_filler;
    std::optional<Stepper> m_stepper;
    History m_history;
    std::vector<std::vector<Move>> m_lists;
};

} // namespace

std::unique_ptr<BlockRunner> newRunner(const BlockGame& game, const Code& code)
{
    return std::make_unique<FastRunner>(game, code);
}

} // namespace tafla::rules::fast::TAFLA_KERNEL
