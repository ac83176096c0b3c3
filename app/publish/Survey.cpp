#include "publish/Survey.h"

#include "platform/WorkTimer.h"

#include <algorithm>
#include <utility>

namespace tafla::publish {
namespace {

using board::Piece;
using board::Site;
using rules::Action;

// Enough for castling and en passant to come up several times, in a fraction of a second.
constexpr int fewestPlies = 3000;
constexpr int mostPlies = 20'000;
constexpr int mostPliesInAGame = 1200;
constexpr std::size_t mostMovesListed = 600'000;
constexpr std::size_t mostMovesDescribed = 160; // In one position.
constexpr int mostTriesOfARule = 1200;
constexpr std::size_t mostTriggersWatched = 16;
constexpr double triggerPenalty = 10'000;
constexpr std::chrono::seconds mostProcessorTime{10}; // Only the slowest of rules get here.

/// The game without one of its triggers. A move sets that trigger off if its result cannot be had here.
struct Twin {
    std::unique_ptr<rules::BlockGame> game;
    std::unique_ptr<rules::Runner> runner;
};

Twin withoutTrigger(const rules::BlockGame& game, std::size_t trigger)
{
    rules::Program program = game.program();
    for (rules::SeatRules& seat : program.seats)
        seat.triggers.erase(seat.triggers.begin() + static_cast<std::ptrdiff_t>(trigger));
    auto twin = std::make_unique<rules::BlockGame>(rules::Description(), std::move(program), board::Appearance());
    std::unique_ptr<rules::Runner> runner = twin->newRunner();
    runner->setClaims(rules::Claims::Ignored);
    return {std::move(twin), std::move(runner)};
}

/// One rule's most promising move in a position.
struct Prospect {
    rules::Move move;
    int promise = -1;
};

class Surveyor {
public:
    explicit Surveyor(const Stage& stage)
        : m_stage(stage), m_runner(stage.runner()), m_program(stage.program()), m_tops(stage.game().board().siteCount())
    {
        const rules::SeatRules& rules = m_program.seats.front();
        m_survey.moves.resize(rules.rules.size());
        m_survey.triggers.resize(rules.triggers.size());
        m_survey.endings.resize(m_program.endings.size());
        m_tries.resize(rules.rules.size());
        for (std::size_t trigger = 0; trigger < std::min(rules.triggers.size(), mostTriggersWatched); ++trigger)
            m_twins.push_back(withoutTrigger(stage.game(), trigger));
    }

    Survey run(const std::stop_token& stop)
    {
        const platform::WorkTimer timer;
        const auto mayGoOn = [&] {
            return m_plies < mostPlies && m_listed < mostMovesListed && !stop.stop_requested()
                   && (m_plies % 16 != 0 || timer.elapsed() < mostProcessorTime);
        };
        for (int game = 0; mayGoOn() && (m_plies < fewestPlies || !hasSeenAll()); ++game) {
            Example now{m_stage.game().start()};
            for (m_ply = 0; m_ply < mostPliesInAGame && mayGoOn() && advance(now); ++m_ply)
                ++m_plies;
            if (m_ply == 0)
                break;
            countPieces(now.state);
        }
        // Effects that only ever came from a trigger are shown with that trigger.
        for (RuleSpecimens& rule : m_survey.moves) {
            if (rule.choices.example && rule.effects.merit < -triggerPenalty / 2)
                rule.effects = {};
        }
        return std::move(m_survey);
    }

private:
    bool hasSeenAll() const
    {
        for (std::size_t index = 0; index < m_program.endings.size(); ++index) {
            const rules::Verdict verdict = m_program.endings[index].verdict;
            if ((verdict == rules::Verdict::Win || verdict == rules::Verdict::Loss) && !m_survey.endings[index].example)
                return false;
        }
        return std::ranges::count(m_tries, 0) == 0
               && std::ranges::all_of(m_survey.triggers, [](const Specimen& each) { return each.example.has_value(); });
    }

    /// Studies a position and makes a random move. False if the game is over.
    bool advance(Example& now)
    {
        m_runner.list(now.state, now.history, m_moves);
        if (m_moves.empty())
            return false;
        m_listed += m_moves.size();
        m_mover = m_runner.mover(now.state, m_moves.front());
        m_runner.tops(now.state, m_tops);
        if (m_mover.exists())
            studyMoves(now);

        now.move = rules::drawByWeight(m_runner, now.state, m_moves, m_random);
        Example next = now;
        m_runner.apply(next.state, next.history, now.move);
        if (m_mover.exists()) {
            studyTriggers(now, next.state);
            notePromotions(now, next.state);
        }
        studyEnding(now, next);
        if (m_plies % 32 == 0)
            countPieces(next.state);
        now = std::move(next);
        return true;
    }

    void studyMoves(Example now)
    {
        std::map<int, Prospect> prospects;
        std::map<std::pair<int, Site>, std::map<Site, rules::Move>> reaches;
        for (std::size_t tried = 0; tried < std::min(m_moves.size(), mostMovesDescribed); ++tried) {
            const bool all = m_moves.size() <= mostMovesDescribed;
            if (!all && tried == mostMovesDescribed / 8)
                break;
            const rules::Move move = m_moves[all ? tried : m_random.below(m_moves.size())];
            const rules::Play play = m_runner.describe(now.state, now.history, move);
            for (const rules::Part& part : play.parts) {
                const int rule = m_stage.ruleIndex(part, m_mover);
                const bool first = &part == &play.parts.front();
                if (part.rule->action == Action::Place)
                    m_survey.moves[rule].kinds.insert(part.kind);
                if (part.rule->action == Action::Move && first) {
                    m_survey.moves[rule].kinds.insert(m_tops[part.from.index()].kind);
                    if (!part.rule->chain)
                        reaches[{rule, part.from}].emplace(part.to.back(), move);
                }
                // Chains of about three hops explain most; among equals, chance decides.
                const int hops = part.rule->chain ? 3 - std::abs(static_cast<int>(part.to.size()) - 3) : 0;
                const int promise = 100 * std::max(hops, 0) + static_cast<int>(m_random.below(100));
                if (promise > prospects[rule].promise)
                    prospects[rule] = {move, promise};
            }
        }
        for (const auto& [origin, targets] : reaches)
            offerReach(now, origin.first, origin.second, targets);
        for (const auto& [rule, prospect] : prospects) {
            now.move = prospect.move;
            if (m_tries[rule]++ < mostTriesOfARule)
                offerMove(now, rule);
        }
    }

    double seatMerit() const { return m_mover.index() == 0 ? 4 : 0; }

    /// Many targets, one of them a capture, from the middle of the board and by the least of the pieces that can.
    void offerReach(const Example& now, int rule, Site from, const std::map<Site, rules::Move>& targets)
    {
        const auto capture = std::ranges::find_if(targets, [this](const auto& target) {
            const Piece there = m_tops[target.first.index()];
            return there.exists() && there.owner != m_mover && !m_program.piles;
        });
        const board::Board& board = m_stage.game().board();
        const board::Point middle = (board.bounds().topLeft + board.bounds().bottomRight) * 0.5;
        const double merit = 10.0 * std::min<double>(targets.size(), 24) + (capture == targets.end() ? 0 : 25)
                             - 60.0 * m_tops[from.index()].kind + seatMerit()
                             - board::distance(board[from].centre, middle) / board.pitch();
        Specimen& best = m_survey.moves[rule].choices;
        if (merit > best.merit)
            offer(best, {now.state, now.history, (capture == targets.end() ? targets.begin() : capture)->second},
                  merit);
    }

    void offerMove(const Example& example, int rule)
    {
        const PlayedMove move = m_stage.play(example);
        const rules::Part& first = move.play.parts.front();
        RuleSpecimens& best = m_survey.moves[rule];
        const bool opens = m_stage.ruleIndex(first, m_mover) == rule;
        if (opens && first.rule->action == Action::Place && move.play.parts.size() == 1) {
            const int early = 2 * m_program.seatCount();
            offer(best.choices, example, std::min<double>(first.to.size(), 5) - 3.0 * std::abs(m_ply - early));
        }
        // A follow-up's picture belongs to its own rule.
        if (opens && m_stage.ruleIndex(move.play.parts.back(), m_mover) != rule)
            return;
        const bool chained = first.rule->chain.has_value();
        if (move.changed.empty() || (move.sideEffects.empty() && !chained))
            return;
        int events = move.sideEffects.size();
        if (first.rule->action == Action::Sow)
            events -= 3;
        else if (first.rule->action == Action::Take && opens)
            events = move.before[first.from].size() - move.after[first.from].size();
        else if (chained && events == 0)
            events = static_cast<int>(first.to.size()) - 1;
        offer(best.effects, example, effectsMerit(move, events));
    }

    /// About two things happen, close together and early in the game.
    double effectsMerit(const PlayedMove& move, int events) const
    {
        const board::Board& board = m_stage.game().board();
        double spread = 0;
        for (const Site site : move.changed)
            spread = std::max(spread, board::distance(board[site].centre, board[move.changed.first()].centre));
        return seatMerit() - 10.0 * std::abs(events - 2) - std::abs(spread / board.pitch() - 3) - 0.02 * m_ply;
    }

    /// A move that sets off a trigger is a poor picture of its own rule.
    void offer(Specimen& best, const Example& example, double merit)
    {
        if (merit <= best.merit)
            return;
        Example next = example;
        m_runner.apply(next.state, next.history, example.move);
        if (std::ranges::any_of(m_twins, [&](const Twin& twin) { return !canReach(twin, example, next.state); }))
            merit -= triggerPenalty;
        if (merit > best.merit)
            best = {example, merit};
    }

    bool canReach(const Twin& twin, const Example& example, const rules::State& result)
    {
        const rules::Layout& own = m_stage.game().layout();
        const auto convert = [&](const rules::State& state) {
            const rules::Layout& other = twin.game->layout();
            return other.size == own.size ? state : other.pack(own.unpack(m_program, state));
        };
        const rules::State start = convert(example.state);
        const rules::State goal = convert(result);
        std::vector<rules::Move> moves;
        twin.runner->list(start, example.history, moves);
        m_listed += moves.size();
        // The same move usually has the same bits, so it is tried first.
        if (const auto same = std::ranges::find(moves, example.move); same != moves.end())
            std::iter_swap(same, moves.begin());
        Example tried;
        return std::ranges::any_of(moves, [&](rules::Move move) {
            tried.state = start;
            tried.history = example.history;
            twin.runner->apply(tried.state, tried.history, move);
            return tried.state == goal;
        });
    }

    void studyTriggers(const Example& now, const rules::State& result)
    {
        for (std::size_t trigger = 0; trigger < m_twins.size(); ++trigger) {
            if (canReach(m_twins[trigger], now, result))
                continue;
            const PlayedMove move = m_stage.play(now);
            if (move.changed.empty() || move.play.parts.empty())
                continue;
            // Among the pieces that may be chosen, the designer names the usual one first.
            const auto isUsual = [&](Piece choice) {
                return std::ranges::any_of(m_program.seats[0].triggers[trigger].effects,
                                           [&](const rules::Effect& each) {
                                               return !each.kinds.empty() && each.kinds.front() == choice.kind;
                                           });
            };
            const double merit = effectsMerit(move, move.changed.size() - (move.changed.size() > 3 ? 2 : 0))
                                 - 5.0 * std::ssize(move.play.parts.front().to)
                                 - (std::ranges::all_of(move.play.choices, isUsual) ? 0 : 50);
            if (merit > m_survey.triggers[trigger].merit)
                m_survey.triggers[trigger] = {now, merit};
        }
    }

    void studyEnding(const Example& last, const Example& end)
    {
        const rules::Finish finish = m_runner.finish(end.state, end.history);
        const bool byRule = finish.cause == rules::Finish::Cause::Ending;
        if (!byRule && finish.cause != rules::Finish::Cause::NoMoves)
            return;
        const bool scored =
            byRule ? m_program.endings[finish.ending].verdict == rules::Verdict::Score : m_program.hasScores();
        // The shortest game has the clearest board, but a count wants a close game that was played out.
        if (scored) {
            const auto [least, most] = std::ranges::minmax(m_runner.scores(end.state));
            const double merit =
                2.0 * std::min(m_ply, m_stage.game().board().cellCount() / 2) - std::abs(most - least - 4);
            if (merit > m_survey.scoring.merit)
                m_survey.scoring = {last, merit};
        }
        if (byRule && -m_ply > m_survey.endings[finish.ending].merit)
            m_survey.endings[finish.ending] = {last, static_cast<double>(-m_ply)};
    }

    void notePromotions(const Example& now, const rules::State& result)
    {
        if (m_program.kinds.size() < 2)
            return;
        std::vector<Piece> after(m_tops.size());
        m_runner.tops(result, after);
        std::vector<Piece> expected = m_tops;
        for (const rules::Part& part : m_runner.describe(now.state, now.history, now.move).parts) {
            if (part.rule->action == Action::Move)
                expected[part.to.back().index()] = std::exchange(expected[part.from.index()], {});
        }
        for (std::size_t site = 0; site < after.size(); ++site) {
            if (expected[site].exists() && after[site].exists() && expected[site].owner == after[site].owner
                && expected[site].kind != after[site].kind)
                m_survey.promotions.emplace(expected[site].kind, after[site].kind);
        }
    }

    void countPieces(const rules::State& state)
    {
        const board::Position position = m_runner.view(state, {});
        std::map<Piece, int> counts;
        for (const Site site : m_program.all) {
            for (const board::Pile::Run& run : position[site].runs())
                counts[run.piece] += run.count;
        }
        for (const auto& [piece, count] : counts)
            m_survey.mostOnBoard[piece] = std::max(m_survey.mostOnBoard[piece], count);
    }

    const Stage& m_stage;
    rules::BlockRunner& m_runner;
    const rules::Program& m_program;
    std::vector<Twin> m_twins;
    base::Random m_random{1};
    Survey m_survey;
    std::vector<int> m_tries; // By rule.
    int m_plies = 0;
    std::size_t m_listed = 0;

    // The position being studied.
    int m_ply = 0;
    board::Seat m_mover;
    std::vector<rules::Move> m_moves;
    std::vector<Piece> m_tops;
};

} // namespace

Survey surveyGame(const Stage& stage, const std::stop_token& stop)
{
    return Surveyor(stage).run(stop);
}

} // namespace tafla::publish
