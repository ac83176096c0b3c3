#include "rules/SideBySide.h"

#include "base/Text.h"
#include "rules/PlainRunner.h"
#include "rules/fast/Code.h"
#include "rules/fast/Kernels.h"
#include "rules/text/Steps.h"

#include <set>

namespace tafla::test {
namespace {

using namespace rules;

using Texts = std::map<std::string, Move>;

void expect(bool kept, const char* property, const std::string& detail = {})
{
    if (!kept)
        throw Disagreement{property, detail};
}

/// A playout from the result stops at the limit after so many moves, which makes single steps of it visible.
State withMovesLeft(State state, int moves)
{
    Turn turn = Layout::turnOf(state.words.data());
    turn.played = static_cast<std::uint16_t>(std::max<int>(turn.played, mostMovesInAGame - moves));
    rules::Layout::setTurn(state.words.data(), turn);
    return state;
}

bool overflowed(const State& state)
{
    return Layout::turnOf(state.words.data()).overflowed;
}

std::string spelt(const std::vector<board::Click>& clicks)
{
    std::string text;
    for (const board::Click& click : clicks) {
        for (const Site site : click.sites)
            text += std::to_string(site.index()) + ",";
        text += std::to_string(click.piece.kind) + "*" + std::to_string(click.count) + click.label.text() + " ";
    }
    return text;
}

class Comparison {
public:
    Comparison(const Game& game, std::uint64_t seed)
        : m_game(dynamic_cast<const BlockGame&>(game)),
          m_plain(m_game),
          m_engines{fast::newRunner(m_game, m_game.code(), fast::Instructions::Best),
                    fast::newRunner(m_game, m_game.code(), fast::Instructions::Portable)},
          m_random(seed)
    {
    }

    template <typename Work>
    std::optional<Disagreement> report(const Work& work)
    {
        try {
            work();
        } catch (Disagreement& found) {
            found.detail += "\nin: " + m_plain.positionText(m_state) + "\nafter:" + m_line;
            return std::move(found);
        }
        return std::nullopt;
    }

    void playGames(int effort)
    {
        m_effort = effort;
        for (int round = 0; m_spent < effort; ++round) {
            restart(round % 3 == 2 ? Claims::Ignored : Claims::Automatic);
            const int stride = round % 2 == 0 ? 2 + m_game.program().siteCount() / 6 : 1;
            // Positions between the checked ones cost next to nothing, and lead to the end of long games.
            while (m_spent < effort && checkPosition() && advance(1 + below(stride))) {
            }
        }
    }

    void drawMoves(int positions)
    {
        restart(Claims::Automatic);
        for (; positions > 0 && !isAtALimit(); --positions) {
            checkDraws();
            if (!advance(1 + below(20)))
                restart(Claims::Automatic);
        }
    }

private:
    BlockRunner& engine() { return *m_engines[0]; }
    int below(std::size_t bound) { return static_cast<int>(m_random.below(static_cast<std::uint32_t>(bound))); }
    /// The interpreter copies the whole board for each move.
    int costOf(std::uint64_t moves) const
    {
        return static_cast<int>(moves * (40 + m_game.program().siteCount()) / 100);
    }
    Site anySite() { return Site(below(m_game.program().siteCount())); }

    void restart(Claims claims)
    {
        m_state = m_game.start();
        m_history.clear();
        m_line = claims == Claims::Ignored ? " (claims ignored)" : "";
        m_plain.setClaims(claims);
        for (const auto& runner : m_engines)
            runner->setClaims(claims);
    }

    bool advance(int plies)
    {
        std::vector<Move> moves;
        for (int ply = 0; ply < plies; ++ply) {
            engine().list(m_state, m_history, moves);
            if (moves.empty())
                return ply > 0;
            const Move move = drawByWeight(engine(), m_state, moves, m_random);
            m_line += " " + engine().moveText(m_state, m_history, move);
            engine().apply(m_state, m_history, move);
        }
        return true;
    }

    /// The engines count their work differently, so they may stop in different places.
    bool isAtALimit() { return engine().finish(m_state, m_history).cause >= Finish::Cause::LongMove; }

    Texts textsOf(Runner& runner)
    {
        std::vector<Move> moves;
        runner.list(m_state, m_history, moves);
        expect(std::cmp_equal(runner.count(m_state, m_history), moves.size()), "count");
        Texts texts;
        for (const Move move : moves) {
            const std::string text = runner.moveText(m_state, m_history, move);
            expect(texts.emplace(text, move).second, &runner == &m_plain ? "distinct texts" : "listed twice", text);
        }
        return texts;
    }

    /// False if the game cannot be followed any further.
    bool checkPosition()
    {
        m_spent += costOf(6);
        if (isAtALimit())
            return false;
        if (costOf(engine().count(m_state, m_history)) > m_effort)
            return true;
        const Finish finish = m_plain.finish(m_state, m_history);
        if (finish.cause >= Finish::Cause::LongMove)
            return false;
        const Texts legal = textsOf(m_plain);
        m_spent += costOf(legal.size());
        for (const auto& runner : m_engines) {
            const Texts compiled = textsOf(*runner);
            for (const auto& [text, move] : legal)
                expect(compiled.contains(text), "missing move", text);
            for (const auto& [text, move] : compiled)
                expect(legal.contains(text), "extra move", text);
            checkStanding(*runner, finish, legal.empty());
            checkResults(*runner, legal, compiled);
        }
        checkPositionText();
        if (legal.empty())
            return false;

        BlockRunner& runner = *m_engines[below(m_engines.size())];
        const Texts compiled = textsOf(runner);
        const auto& [text, move] = *std::next(compiled.begin(), below(compiled.size()));
        const Result<Move> parsed = runner.parseMove(m_state, m_history, text);
        expect(parsed == move, "move text", text + " " + (parsed ? "is another move" : parsed.error().text()));
        expect(runner.splitMoves(text + " " + text) == std::vector{text, text}, "split", text);
        checkClicks(runner, compiled);
        checkTransfers(runner, move);
        checkAttempts(runner, compiled, runner.describe(m_state, m_history, move));
        checkOneStepOfAPlayout(runner);
        if (m_game.code().onlySteps)
            checkTwoStepsOfAPlayout(runner);
        if (below(8) == 0)
            checkPlayout(runner);
        if (below(8) == 0 && legal.size() < 30)
            checkPerft(runner, compiled);
        return true;
    }

    void checkStanding(BlockRunner& runner, Finish wanted, bool over)
    {
        // The outcome and its sentence follow from these and the scores, in code that the engines share.
        const Finish found = runner.finish(m_state, m_history);
        expect(found.cause == wanted.cause && found.ending == wanted.ending && found.seat == wanted.seat, "ending");
        expect(runner.outcome(m_state, m_history).over == over, "over without moves");
        expect(runner.scores(m_state) == m_plain.scores(m_state), "scores");
    }

    void checkResults(BlockRunner& runner, const Texts& legal, const Texts& compiled)
    {
        constexpr std::size_t sample = 8;
        for (const auto& [text, move] : legal) {
            if (std::cmp_greater_equal(below(legal.size()), sample))
                continue;
            expect(runner.weight(m_state, compiled.at(text)) == m_plain.weight(m_state, move), "weight", text);
            std::pair wanted{m_state, m_history};
            std::pair found = wanted;
            m_plain.apply(wanted.first, wanted.second, move);
            runner.apply(found.first, found.second, compiled.at(text));
            if (overflowed(wanted.first) || overflowed(found.first) || found == wanted)
                continue;
            expect(false, found.first == wanted.first ? "history" : "state",
                   text + "\ngives: " + runner.positionText(found.first)
                       + "\n  not: " + runner.positionText(wanted.first));
        }
    }

    void checkPositionText()
    {
        const std::string text = engine().positionText(m_state);
        const Result<State> read = engine().parsePosition(text);
        expect(read.has_value(), "position is read", read ? "" : read.error().text());
        // FEN and PDN leave out some book-keeping; Tafla's own form holds everything.
        expect(text.starts_with("turn=") ? *read == m_state : engine().view(*read, {}) == engine().view(m_state, {}),
               "position text", engine().positionText(*read));
    }

    void checkClicks(BlockRunner& runner, const Texts& moves)
    {
        std::map<std::string, std::string> seen;
        for (const auto& [text, move] : moves) {
            const std::vector<board::Click> clicks =
                clicksOf(m_game, runner.describe(m_state, m_history, move), Layout::turnOf(m_state.words.data()));
            const auto [other, added] = seen.emplace(spelt(clicks), text);
            const auto whole = [&](Move which) { return runner.steps(m_state, m_history, which).clicks; };
            expect(!clicks.empty() && (added || whole(move) != whole(moves.at(other->second))), "distinct clicks",
                   text + " and " + other->second);
        }
    }

    /// Only what each site holds is compared, since a transfer does not say where in a pile it goes.
    void checkTransfers(BlockRunner& runner, Move move)
    {
        const auto census = [&](const State& state) {
            std::map<std::pair<Site, Piece>, int> counts;
            const board::Position view = runner.view(state, {});
            for (int site = 0; std::cmp_less(site, view.piles.size()); ++site) {
                for (const board::Pile::Run& run : view.piles[site].runs())
                    counts[{Site(site), run.piece}] += run.count;
            }
            return counts;
        };
        const std::string text = runner.moveText(m_state, m_history, move);
        auto counts = census(m_state);
        for (const board::Transfer& transfer : runner.steps(m_state, m_history, move).transfers) {
            if (transfer.from.exists())
                expect((counts[{transfer.from, transfer.piece}] -= transfer.count) >= 0, "transfer's source", text);
            if (transfer.to.exists())
                counts[{transfer.to, transfer.piece}] += transfer.count;
        }
        std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
        std::pair after{m_state, m_history};
        runner.apply(after.first, after.second, move);
        expect(counts == census(after.first), "transfers", text);
    }

    void checkAllows(BlockRunner& runner, int kind, const std::vector<Site>& sites)
    {
        const Piece piece = m_game.program().piece(kind, runner.actors(m_state).seats.first());
        expect(runner.allows(m_state, m_history, piece, sites) == m_plain.allows(m_state, m_history, piece, sites),
               "allows", m_game.program().kinds[kind].name + " on " + m_game.program().nameOf(sites[0]));
    }

    void checkAttempts(BlockRunner& runner, const Texts& moves, const Play& chosen)
    {
        for (int kind = 0; std::cmp_less(kind, m_game.program().kinds.size()); ++kind) {
            const board::Polyform& form = m_game.program().kinds[kind].form;
            const std::span<const Site> sites =
                form.size > 0 ? form.placement(below(form.placementCount())) : std::span<const Site>();
            checkAllows(runner, kind, sites.empty() ? std::vector{anySite()} : std::vector(sites.begin(), sites.end()));
        }
        if (chosen.parts.empty() || chosen.parts[0].rule->action == Action::Pass)
            return;
        const Part& part = chosen.parts[0];
        if (part.rule->action == Action::Place)
            checkAllows(runner, part.kind, part.to);
        const Message objection = runner.whyNot(m_state, m_history, {part.from, part.to});
        expect(objection.empty(), "legal attempt", objection.text());

        // Another route can stand for the same chain, so an attempt near any chain is not known to be illegal.
        const Attempt stray{part.from, {anySite()}};
        const bool mayBeLegal = std::ranges::any_of(moves, [&](const auto& entry) {
            const Part other = runner.describe(m_state, m_history, entry.second).parts[0];
            return other.from == stray.from ? other.rule->chain || std::ranges::count(other.to, stray.to[0]) > 0
                                            : other.from == stray.to[0];
        });
        expect(mayBeLegal || !runner.whyNot(m_state, m_history, stray).empty(), "illegal attempt",
               m_game.program().nameOf(stray.to[0]));
    }

    /// How many of the legal moves lead to each state.
    std::map<std::vector<std::uint64_t>, int> successors(BlockRunner& runner, const State& state)
    {
        std::vector<Move> moves;
        runner.list(state, m_history, moves);
        std::map<std::vector<std::uint64_t>, int> found;
        for (const Move move : moves) {
            std::pair after{state, m_history};
            runner.apply(after.first, after.second, move);
            ++found[after.first.words];
        }
        return found;
    }

    void checkOneStepOfAPlayout(BlockRunner& runner)
    {
        const State last = withMovesLeft(m_state, 1);
        const auto allowed = successors(runner, last);
        for (int draw = 0; draw < 4 && !allowed.empty() && !runner.actors(last).chance; ++draw) {
            std::pair after{last, m_history};
            const int plies = runner.playout(after.first, after.second, m_random).plies;
            expect(plies == 1 && allowed.contains(after.first.words), "playout's move",
                   runner.positionText(after.first));
        }
    }

    /// The loop for games of steps only guesses when to look at the endings, and must not run past one.
    void checkTwoStepsOfAPlayout(BlockRunner& runner)
    {
        const State start = withMovesLeft(m_state, 2);
        std::set<std::pair<std::vector<std::uint64_t>, History>> ends;
        const auto search = [&](const auto& self, const std::pair<State, History>& at) -> void {
            std::vector<Move> moves;
            runner.list(at.first, at.second, moves);
            if (moves.empty())
                ends.emplace(at.first.words, at.second);
            for (const Move move : moves) {
                std::pair next = at;
                runner.apply(next.first, next.second, move);
                self(self, next);
            }
        };
        search(search, {start, m_history});
        for (int draw = 0; draw < 20; ++draw) {
            std::pair after{start, m_history};
            runner.playout(after.first, after.second, m_random);
            expect(ends.contains({after.first.words, after.second}), "playout's two moves",
                   runner.positionText(after.first));
        }
    }

    void checkDraws()
    {
        constexpr int drawsForEachMove = 30;
        const State last = withMovesLeft(m_state, 1);
        const int moves = engine().count(last, m_history);
        if (engine().actors(last).chance || moves < 2 || moves > 700)
            return;
        std::map<std::vector<std::uint64_t>, int> drawn;
        for (int draw = 0; draw < moves * drawsForEachMove; ++draw) {
            std::pair after{last, m_history};
            engine().playout(after.first, after.second, m_random);
            ++drawn[after.first.words];
        }
        const auto allowed = successors(engine(), last);
        double chiSquare = 0;
        for (const auto& [state, ways] : allowed)
            chiSquare += std::pow(drawn[state] - ways * drawsForEachMove, 2) / (ways * drawsForEachMove);
        // Laurent and Massart's bound, which a fair draw passes less than once in e^16 times.
        const auto freedom = static_cast<double>(allowed.size() - 1);
        expect(chiSquare < freedom + 8 * std::sqrt(freedom) + 32, "uniform draws", base::numberText(chiSquare));
    }

    void checkPlayout(BlockRunner& runner)
    {
        // The loop for games that only fill sites is used far from the limit only, and such games are short.
        State state = m_game.code().filling ? m_state : withMovesLeft(m_state, 60);
        const State before = state;
        History history = m_history;
        const Playout result = runner.playout(state, history, m_random);
        if (runner.finish(state, history).cause >= Finish::Cause::LongMove)
            return;
        const Outcome wanted = m_plain.outcome(state, history);
        expect(result.outcome.over && wanted.over && result.outcome.winners == wanted.winners, "playout's outcome",
               runner.positionText(state));
        if (m_game.code().filling && Layout::turnOf(before.words.data()).played >= m_game.code().filling->fromMove)
            checkFillingStoppedInTime(before, state);
    }

    /// Without one of the last mover's new pieces, the game must not have been over.
    void checkFillingStoppedInTime(const State& before, const State& after)
    {
        const Snapshot begun = m_game.layout().unpack(m_game.program(), before);
        const Snapshot ended = m_game.layout().unpack(m_game.program(), after);
        for (const Site site : m_game.program().all) {
            if (begun[site] == ended[site] || ended[site].top().owner != Seat(ended.turn.mover))
                continue;
            Snapshot earlier = ended;
            earlier[site] = {};
            const Finish finish = engine().finish(m_game.layout().pack(earlier), {});
            if (finish.cause != Finish::Cause::Ending || finish.ending > 0)
                return;
        }
        expect(false, "playout went on", engine().positionText(after));
    }

    void checkPerft(BlockRunner& runner, const Texts& moves)
    {
        for (const auto& [text, move] : moves) {
            std::pair after{m_state, m_history};
            runner.apply(after.first, after.second, move);
            if (runner.finish(after.first, after.second).cause >= Finish::Cause::LongMove)
                return;
        }
        const std::uint64_t leaves = runner.perft(m_state, m_history, 2);
        if (costOf(leaves) > m_effort / 2)
            return;
        m_spent += costOf(leaves);
        expect(leaves == m_plain.perft(m_state, m_history, 2), "perft");
    }

    const BlockGame& m_game;
    PlainRunner m_plain;
    std::array<std::unique_ptr<BlockRunner>, 2> m_engines;
    base::Random m_random;
    State m_state;
    History m_history;
    std::string m_line;
    int m_effort = 0;
    int m_spent = 0;
};

} // namespace

std::optional<Disagreement> playSideBySide(const Game& game, std::uint64_t seed, int effort)
{
    Comparison comparison(game, seed);
    return comparison.report([&] { comparison.playGames(effort); });
}

std::optional<Disagreement> compareDraws(const Game& game, std::uint64_t seed, int positions)
{
    Comparison comparison(game, seed);
    return comparison.report([&] { comparison.drawMoves(positions); });
}

} // namespace tafla::test
