// Trial games, which find a script's errors before its players do, and what it does that scripts must not.
#include "rules/script/Loading.h"
#include "rules/script/ScriptRunner.h"

#include <algorithm>

namespace tafla::rules::script {
namespace {

constexpr int mostTrials = 6;
constexpr int longestTrial = 20'000;
constexpr std::uint64_t widestToTryAll = 2000;
constexpr int pliesBetweenExaminations = 7;

class Trial {
public:
    Trial(const ScriptGame& game, Problems& problems, int seed)
        : m_game(game), m_problems(problems), m_random(seed), m_umpire(game, game.source()), m_twin(game, game.source())
    {
    }

    /// Throws a Fault.
    void play(bool advised, std::chrono::steady_clock::time_point end)
    {
        State state = m_game.start();
        for (int ply = 0; std::chrono::steady_clock::now() < end; ++ply) {
            m_umpire.open(state);
            m_umpire.survey(m_situation);
            if (ply % pliesBetweenExaminations == 0 || m_situation.outcome.over)
                examine(state);
            if (m_situation.outcome.over)
                return;
            if (ply == longestTrial)
                return warn(script().winners.line,
                            Message("rules", "A game of random moves had not finished after %1.").with(ply));
            Deed deed =
                Deed::of(m_situation.moves[m_random.below(static_cast<std::uint32_t>(m_situation.moves.size()))]);
            if (advised && !m_situation.actors.chance)
                deed = adviceFor(deed.seat).value_or(deed);
            state = after(state, deed);
        }
    }

private:
    const Script& script() const { return m_umpire.script(); }
    void warn(int line, Message why)
    {
        if (std::ranges::count(m_problems.sorted(), line, &Problem::line) == 0)
            m_problems.warn(line, std::move(why));
    }
    std::string textOf(const Deed& deed) const
    {
        const Action& action = m_game.actions()[deed.action];
        return action.name + argumentsText(m_game, action, deed.arguments);
    }

    std::optional<Deed> adviceFor(board::Seat seat)
    {
        const std::optional<Deed> deed = m_umpire.advise(seat, m_random.next());
        if (!deed)
            return {};
        Message why = m_umpire.may(m_umpire.actions()[deed->action], seat).why;
        if (why.empty())
            why = m_umpire.check(*deed);
        if (why.empty())
            return deed;
        warn(script().advise.line,
             Message("rules", "\"advise\" gives %1, which is refused: %2").with(textOf(*deed), why));
        return {};
    }

    /// The twin is asked nothing and plays each move twice, so the two differ if the script keeps anything of its own.
    State after(const State& state, const Deed& deed)
    {
        std::vector<Notice> notices;
        m_umpire.open(state);
        m_umpire.seenBy(deed, {});
        m_umpire.play(deed, &notices);
        State next = m_umpire.state();
        for (int round = 0; round < 2; ++round) {
            m_twin.open(state);
            m_twin.play(deed);
        }
        if (m_twin.state() != next) {
            warn(m_game.actions()[deed.action].line,
                 Message("rules",
                         "The move %1 does not always do the same. The script keeps something outside the state.")
                     .with(textOf(deed)));
        }
        return next;
    }

    void examine(const State& state)
    {
        lookAround(m_umpire);
        for (const board::Seat seat : m_situation.outcome.over ? board::SeatSet() : m_situation.actors.seats) {
            m_umpire.chances(seat);
            for (int index = 0; std::cmp_less(index, m_game.actions().size()); ++index)
                examineChoices({index, seat});
        }
        if (m_umpire.state() != state)
            warn(m_game.source().firstLine,
                 Message("rules", "The state is changed by a function other than \"play\" and \"redeal\"."));
        if (m_game.traits().hidden && !m_situation.outcome.over)
            examineRedeal(state, board::Seat::fromNumber(static_cast<int>(m_random.below(m_game.seatCount() + 1))));
        m_umpire.open(state);
    }

    void examineChoices(Deed deed)
    {
        const Action& action = m_umpire.actions()[deed.action];
        if (action.chance || !m_umpire.may(action, deed.seat).why.empty() || !action.choices)
            return;
        const std::vector<std::uint64_t> chosen = m_umpire.choices(action, deed.seat);
        const auto compare = [&](std::uint64_t arguments) {
            deed.arguments = arguments;
            const Message why = m_umpire.check(deed);
            if (why.empty() == std::ranges::binary_search(chosen, arguments))
                return;
            warn(action.choices.line,
                 why.empty() ? Message("rules", "\"choices\" leaves out %1, which \"check\" allows.").with(textOf(deed))
                             : Message("rules", "\"choices\" gives %1, which is refused: %2").with(textOf(deed), why));
        };
        const bool triesAll = action.range <= widestToTryAll;
        for (std::uint64_t i = 0;
             i < (triesAll ? action.range : std::min<std::uint64_t>(chosen.size(), widestToTryAll)); ++i)
            compare(triesAll ? i : chosen[i]);
    }

    /// Two states that a viewer cannot tell apart must be redealt alike.
    void examineRedeal(const State& state, board::Seat viewer)
    {
        const auto redealt = [&](const State& from, std::uint64_t seed) {
            m_umpire.open(from);
            m_umpire.redeal(viewer, seed);
            return m_umpire.state();
        };
        m_umpire.open(state);
        const board::Position seen = m_umpire.view(viewer);
        const State other = redealt(state, m_random.next());
        if (m_umpire.view(viewer) != seen)
            warn(script().redeal.line, Message("rules", "\"redeal\" changes what the viewer can see."));
        else if (redealt(state, 1) != redealt(other, 1))
            warn(script().redeal.line,
                 Message("rules", "\"redeal\" depends on what the viewer cannot see, and so gives it away."));
    }

    const ScriptGame& m_game;
    Problems& m_problems;
    base::Random m_random;
    Umpire m_umpire;
    Umpire m_twin;
    Situation m_situation;
};

} // namespace

void tryOut(const ScriptedGame& game, Problems& problems)
{
    const std::unique_ptr<Runner> runner = game.newRunner();
    for (const NamedPosition& position : game.description().positions) {
        if (const Result<State> state = runner->parsePosition(position.name); !state)
            problems.warn(position.line, state.error());
    }
    // With the second that the last call may take, a refusal still comes within three.
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(1500);
    for (int trial = 0; trial < mostTrials && !problems.hasErrors(); ++trial)
        problems.attempt(
            [&] { Trial(dynamic_cast<const ScriptGame&>(game), problems, trial).play(trial % 2 == 0, end); });
}

} // namespace tafla::rules::script
