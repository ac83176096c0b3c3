#include "study/Playtest.h"

#include "ai/Opponents.h"
#include "rules/Scripted.h"
#include "study/Findings.h"
#include "study/Observer.h"

#include <algorithm>
#include <mutex>
#include <numeric>

namespace tafla::study {
namespace {

constexpr std::size_t seatSets = 256;

/// A script's turn is usually several moves, with cards and dice among them.
int usualMostPlies(const rules::Game& game)
{
    return rules::scripted(game) ? 10'000 : 1000;
}

/// What a few random games say about the cost of playing, which is the same on every machine.
struct Cost {
    double length = 1;
    double cells = 1;
    bool playsOut = false;

    explicit Cost(const rules::Cursor& start) : playsOut(ai::methodFor(start.sharedGame()) == ai::Method::MonteCarlo)
    {
        constexpr int trials = 8;
        base::Random random(0);
        double plies = 0;
        for (int trial = 0; trial < trials; ++trial) {
            rules::State state = start.state();
            rules::History history = start.history();
            plies += std::min(start.runner().playout(state, history, random).plies, usualMostPlies(start.game()));
        }
        cells = start.game().board().cellCount();
        length = std::max(plies / trials, 1.0);
    }

    /// Enough to play sensibly, and little enough for a game to take about a tenth of a second.
    std::uint64_t nodes() const
    {
        return static_cast<std::uint64_t>(playsOut ? std::clamp(std::round(3e5 / (length * length)) * 10, 100.0, 1000.0)
                                                   : std::clamp(std::round(600 / length) * 100, 1000.0, 3000.0));
    }

    std::int64_t sampleGames(bool interpreted) const
    {
        // Listing the moves takes longer on a large board.
        const double plies = std::min(100'000.0, 5e6 / cells);
        return static_cast<std::int64_t>(std::clamp(plies / length / (interpreted ? 5 : 1), 30.0, 1000.0));
    }

    /// For a few seconds' work. None, if too few would fit to show anything.
    std::int64_t skillGames() const
    {
        constexpr double plies = 2e7;
        constexpr double pliesInANode = 8;
        constexpr double longestThoughtfulGame = 150;
        const double game = playsOut ? length * length / 2 : std::min(length, longestThoughtfulGame) / 2 * pliesInANode;
        const auto games = static_cast<std::int64_t>(std::min(plies / game / static_cast<double>(nodes()), 60.0));
        return games < 6 ? 0 : games;
    }
};

/// What is counted of every game, by one thread.
struct Counts {
    std::vector<std::int64_t> byWinners = std::vector<std::int64_t>(seatSets);
    std::vector<std::int64_t> byLength;
    std::vector<std::int64_t> byEnding;
    std::int64_t unfinished = 0;
    std::int64_t stuckDraws = 0;
    std::int64_t forfeits = 0;
    std::int64_t firstForfeited = std::numeric_limits<std::int64_t>::max();
    Message firstForfeit;

    void count(std::int64_t index, const Bout& bout, const rules::Usage::Close& close)
    {
        ++byWinners[bout.winners.bits()];
        bump(byLength, bout.plies);
        if (bout.end == Bout::End::Forfeit) {
            add({.forfeits = 1, .firstForfeited = index, .firstForfeit = bout.reason});
        } else if (bout.end == Bout::End::TooLong || close.atLimit) {
            ++unfinished;
        } else if (close.ending) {
            bump(byEnding, *close.ending);
        } else if (bout.end == Bout::End::Rules) {
            stuckDraws += bout.winners.empty() ? 1 : 0;
        }
    }

    void add(const Counts& other)
    {
        addCounts(byWinners, other.byWinners);
        addCounts(byLength, other.byLength);
        addCounts(byEnding, other.byEnding);
        unfinished += other.unfinished;
        stuckDraws += other.stuckDraws;
        forfeits += other.forfeits;
        if (other.firstForfeited < firstForfeited) {
            firstForfeited = other.firstForfeited;
            firstForfeit = other.firstForfeit;
        }
    }
};

class Playtester {
public:
    Playtester(const rules::Cursor& start, const PlaytestPlan& plan, const Job& job, std::vector<Contestant> seats)
        : m_start(start),
          m_plan(plan),
          m_job(job),
          m_seats(std::move(seats)),
          m_sides(sidesOf(start.game())),
          m_cost(start),
          m_usage(start.sharedGame()),
          m_observer(start.sharedGame(), m_usage),
          m_allRandom(std::ranges::all_of(m_seats, &Contestant::isRandom)),
          m_sampleGames(m_cost.sampleGames(m_usage.isSlow()))
    {
        m_report = {.game = start.sharedGame(),
                    .limits = m_allRandom ? ai::Limits() : plan.limits.value_or(usualLimits(start, plan)),
                    .seed = job.seed,
                    .randomPlies = plan.randomPlies,
                    .mostPlies = plan.mostPlies.value_or(m_allRandom ? 0 : usualMostPlies(start.game())),
                    .planned = plan.games.value_or(m_allRandom ? 20'000 : 400)};
        for (const Contestant& contestant : m_seats)
            m_report.opponents.push_back(contestant.name);
    }

    Result<Report> run()
    {
        m_closing = closingAfter(m_plan.patience);
        shareOut(m_report.planned, m_job, Message("study", "Playing"), [&](Tickets& tickets) { play(tickets); });
        if (!m_scriptError.empty())
            return fail(m_scriptError);
        sumUp();
        m_closing = closingAfter(m_plan.patience / 4);
        testSkill("random");
        m_closing = closingAfter(m_plan.patience / 4);
        testSkill("easy");
        m_report.findings = findingsOf(m_report);
        return std::move(m_report);
    }

private:
    std::optional<base::Instant> closingAfter(std::chrono::milliseconds time) const
    {
        return m_plan.games ? std::nullopt : std::optional(base::steadyClock().now() + time);
    }

    /// Games under way are played out, since dropping them would leave too few long ones.
    bool isOpen() const { return !m_closing || base::steadyClock().now() < *m_closing; }

    /// None where dice, playouts or a random seat make the games differ anyway. An engine's values are its own.
    int variedPlies() const
    {
        constexpr int opening = 10;
        const bool other =
            std::ranges::any_of(m_seats, [](const auto& seat) { return seat.isRandom || seat.isEngine; });
        return other || m_cost.playsOut || m_start.game().traits().chance ? 0 : opening;
    }

    /// Such a game counts as drawn, which would make the figures mean nothing.
    bool metScriptError(rules::Runner& runner, const rules::State& last)
    {
        rules::ScriptedRunner* script = rules::scripted(runner);
        if (!script)
            return false;
        const Message error = script->fault(last);
        const std::scoped_lock lock(m_mutex);
        if (m_scriptError.empty())
            m_scriptError = error;
        return !m_scriptError.empty();
    }

    void play(Tickets& tickets)
    {
        Arena arena(m_seats);
        Counts counts;
        Observer observer(m_start.sharedGame(), m_usage);
        rules::Cursor cursor = m_start;
        rules::State state;
        rules::History history;
        std::vector<int> seating(m_seats.size());
        std::iota(seating.begin(), seating.end(), 0);
        const bool quick = m_allRandom && m_report.mostPlies == 0 && m_report.randomPlies == 0;

        for (std::int64_t index = 0; tickets.take(index) && (index == 0 || isOpen());) {
            const std::uint64_t seed = seedOf(m_job.seed, index);
            const bool sampled = index < m_sampleGames;
            if (quick && !sampled) {
                state = cursor.state();
                history = cursor.history();
                base::Random random(seed);
                const rules::Playout playout = cursor.runner().playout(state, history, random);
                counts.count(index, {.winners = playout.outcome.winners, .plies = playout.plies},
                             m_usage.closeOf(cursor.runner(), state, history));
                if (metScriptError(cursor.runner(), state))
                    break;
                continue;
            }
            Terms terms{m_report.limits, m_report.mostPlies, m_report.randomPlies, seed, m_job.stop};
            terms.variedPlies = variedPlies();
            if (sampled) {
                observer.beginGame();
                terms.watch = std::bind_front(&Observer::see, &observer);
            }
            const Bout bout = arena.play(cursor, seating, terms);
            if (bout.end == Bout::End::Cancelled || metScriptError(cursor.runner(), cursor.state()))
                break;
            if (sampled)
                observer.endGame(bout);
            counts.count(index, bout,
                         bout.end == Bout::End::Rules
                             ? m_usage.closeOf(cursor.runner(), cursor.state(), cursor.history())
                             : rules::Usage::Close());
            rewind(cursor, m_start.ply());
        }
        const std::scoped_lock lock(m_mutex);
        m_counts.add(counts);
        m_observer.add(observer);
    }

    void sumUp()
    {
        Report& report = m_report;
        report.games = std::accumulate(m_counts.byWinners.begin(), m_counts.byWinners.end(), std::int64_t{0});
        report.draws = m_counts.byWinners[0];
        report.wins.resize(m_seats.size());
        for (const board::SeatSet seats : m_sides) {
            SideResult side{seats, sideName(*report.game, seats)};
            for (unsigned bits = 1; bits < seatSets; ++bits) {
                const Bout bout{.winners = board::SeatSet::fromBits(bits)};
                side.ofDecided.add(bout.share(m_sides, seats), m_counts.byWinners[bits]);
                side.wins += bout.winners.contains(seats.first()) ? m_counts.byWinners[bits] : 0;
            }
            side.share = shareOf(side.wins, report.games);
            for (const board::Seat seat : seats)
                report.wins[seat.index()] = side.wins;
            report.sides.push_back(std::move(side));
        }
        report.unfinished = m_counts.unfinished;
        report.stuckDraws = m_counts.stuckDraws;
        report.forfeits = m_counts.forfeits;
        report.firstForfeit = m_counts.firstForfeit;
        report.lengths = {m_counts.byLength};
        m_observer.report(report);
        for (std::size_t element = 0; element < m_counts.byEnding.size(); ++element)
            report.elements[element].games += m_counts.byEnding[element];
    }

    void testSkill(const std::string& rival)
    {
        const std::int64_t sides = std::ssize(m_sides);
        const std::int64_t wanted =
            m_plan.skillGames ? *m_plan.skillGames : std::min(m_cost.skillGames(), m_report.planned);
        if (sides < 2 || wanted == 0)
            return;
        const std::array pair{*Contestant::named("strong"), *Contestant::named(rival)};
        std::vector<std::optional<double>> scores((wanted + sides - 1) / sides * sides);
        shareOut(std::ssize(scores), m_job, Message("study", "Testing skill against %1").with(rival),
                 [&](Tickets& tickets) {
                     Arena arena(pair);
                     rules::Cursor cursor = m_start;
                     for (std::int64_t index = 0; tickets.take(index) && isOpen(); rewind(cursor, m_start.ply())) {
                         const board::SeatSet strong = m_sides[index % sides];
                         std::vector<int> seating(m_seats.size(), 1);
                         for (const board::Seat seat : strong)
                             seating[seat.index()] = 0;
                         const Bout bout = arena.play(cursor, seating,
                                                      {{.nodes = m_cost.nodes()},
                                                       m_plan.mostPlies.value_or(usualMostPlies(m_start.game())),
                                                       0,
                                                       seedOf(~m_job.seed, index),
                                                       m_job.stop});
                         if (bout.end != Bout::End::Cancelled)
                             scores[index] = bout.share(m_sides, strong);
                     }
                 });
        // Only whole turns count, or an advantage of one seat would pass for skill.
        SkillTest test{rival};
        for (auto turn = scores.begin(); turn != scores.end() && std::count(turn, turn + sides, std::nullopt) == 0;
             turn += sides)
            std::for_each(turn, turn + sides, [&](std::optional<double> score) { test.scores.add(*score); });
        if (test.scores.count > 0)
            m_report.skill.push_back(std::move(test));
    }

    const rules::Cursor& m_start;
    const PlaytestPlan& m_plan;
    const Job& m_job;
    std::vector<Contestant> m_seats;
    std::vector<board::SeatSet> m_sides;
    Cost m_cost;
    rules::Usage m_usage;
    Observer m_observer;
    bool m_allRandom;
    std::int64_t m_sampleGames;
    std::optional<base::Instant> m_closing;
    std::mutex m_mutex; // For the script's error, the counts and the observer.
    Counts m_counts;
    Message m_scriptError;
    Report m_report;
};

} // namespace

ai::Limits usualLimits(const rules::Cursor& start, const PlaytestPlan& plan)
{
    // A node means something else to every engine.
    if ((plan.others && plan.others->isEngine)
        || std::ranges::any_of(plan.seats, [](const auto& seat) { return seat.second.isEngine; }))
        return {.time = std::chrono::milliseconds(50)};
    return {.nodes = Cost(start).nodes()};
}

Result<Report> playtest(const rules::Cursor& start, const PlaytestPlan& plan, const Job& job)
{
    if (start.outcome().over)
        return fail(Message("study", "The game is over before anybody has moved, so there is nothing to test. %1")
                        .with(start.ending()));
    std::vector<Contestant> seats(start.game().seatCount(),
                                  plan.others.value_or(*Contestant::named(std::string(ai::defaultOpponent))));
    for (const auto& [seat, contestant] : plan.seats) {
        if (seat.index() >= std::ssize(seats))
            return fail(Message("study", "There is no seat %1: this game's seats are 1 to %2.")
                            .with(seat.number(), seats.size()));
        seats[seat.index()] = contestant;
    }
    if (const Result<> able = checkContestants(seats, start.sharedGame()); !able)
        return fail(able.error());
    return Playtester(start, plan, job, std::move(seats)).run();
}

} // namespace tafla::study
