#include "study/Tune.h"

#include "ai/Opponents.h"
#include "rules/Scripted.h"
#include "study/Regression.h"
#include "study/Tournament.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace tafla::study {
namespace {

constexpr int longestTuningGame = 300;
/// Positions of one game share its result, so more of them would add little.
constexpr std::size_t examplesFromAGame = 24;
constexpr std::size_t roundsRemembered = 3;
constexpr double cautionInExamples = 40;
/// Whose turn it is and who began are fitted too, so that no feature has to stand in for them.
constexpr std::size_t circumstances = 2;

struct Seen {
    Example example;
    board::SeatSet team;
    bool quiet = false;
};

class Tuner {
public:
    Tuner(const rules::Cursor& start, const ai::Design& design, const TunePlan& plan, const Job& job,
          ai::Weights weights)
        : m_start(start),
          m_design(design),
          m_plan(plan),
          m_job(job),
          m_features(ai::Features::of(start.sharedGame())),
          m_sides(sidesOf(start.game())),
          m_original(weights),
          m_best(std::move(weights))
    {
    }

    Result<Tuned> run()
    {
        Tuned tuned{m_design};
        double stride = 1;
        for (int number = 1; number <= m_plan.rounds; ++number) {
            m_stage = Message("study", "Round %1 of %2").with(number, m_plan.rounds);
            gatherExamples(number == 1);
            const ai::Weights candidate = fit(stride);
            const Result<Estimate> trial = match(candidate, m_best, m_plan.games);
            if (!trial)
                return fail(trial.error());
            const Result<Estimate> score =
                trial->value > 0.5 && m_best != m_original ? match(candidate, m_original, m_plan.games) : trial;
            if (!score)
                return fail(score.error());
            if (m_job.stop.stop_requested())
                break;
            const bool kept = trial->value > 0.5 && score->value > 0.5;
            if (kept) {
                m_best = candidate;
                tuned.score = *score;
            }
            // After a failure, the next weights stay nearer to the best.
            stride = kept ? std::min(1.0, 1.5 * stride) : std::max(stride / 2, 0.2);
            tuned.rounds.push_back({number, *trial, kept, tuned.score, m_best});
            if (m_plan.roundDone)
                m_plan.roundDone(tuned.rounds.back());
        }
        conclude(tuned);
        return tuned;
    }

private:
    /// The best of several matches has been lucky, so it is measured once more.
    void conclude(Tuned& tuned)
    {
        if (m_best != m_original) {
            m_stage = Message("study", "Checking the result");
            const Result<Estimate> fresh = match(m_best, m_original, 2 * m_plan.games);
            if (fresh && !m_job.stop.stop_requested())
                tuned.score = *fresh;
        }
        tuned.changed = m_best != m_original && tuned.score.value > 0.5;
        if (!tuned.changed) {
            tuned.score = {0.5, 0.5, 0.5};
            tuned.verdict = Message("study", "No better weights were found, so the opponent is unchanged.");
            return;
        }
        tuned.design = designWith(m_best);
        tuned.design.limits = m_design.limits;
        tuned.verdict =
            (tuned.score.low > 0.5 ? Message("study", "The tuned weights are stronger: they took %1 of the points from "
                                                      "the old ones (likely %2 to %3).")
                                   : Message("study", "The tuned weights took %1 of the points from the old ones "
                                                      "(likely %2 to %3), which may be luck."))
                .with(percentText(tuned.score.value), percentText(tuned.score.low), percentText(tuned.score.high));
    }

    ai::Design designWith(const ai::Weights& weights) const
    {
        ai::Design design = m_design;
        design.limits.time.reset();
        ai::setWeights(design, *m_features, weights);
        return design;
    }

    Job nextJob()
    {
        Job job = m_job;
        job.seed = seedOf(m_job.seed, m_jobs++);
        job.progress = [this](const Progress& progress) {
            if (m_job.progress)
                m_job.progress({m_stage, progress.done, progress.total});
        };
        return job;
    }

    Result<Estimate> match(const ai::Weights& ours, const ai::Weights& theirs, int games)
    {
        const Result<TournamentResult> result =
            playTournament(m_start,
                           {.contestants = {Contestant::of(designWith(ours)), Contestant::of(designWith(theirs))},
                            .games = games,
                            .limits = m_plan.limits,
                            .mostPlies = longestTuningGame},
                           nextJob());
        if (!result)
            return fail(result.error());
        return result->table[0][1].scores.mean();
    }

    Seen look(const rules::Cursor& cursor, rules::Move move) const
    {
        const board::Seat seat = cursor.mover(move);
        Seen seen{.team = cursor.game().traits().teams[seat.index()]};
        for (const ai::Term& term : m_features->explain(cursor, seat, m_best).terms)
            seen.example.inputs.push_back(term.lead());
        seen.example.inputs.insert(seen.example.inputs.end(), {1.0, seen.team == m_sides.front() ? 1.0 : -1.0});
        seen.quiet = std::ranges::none_of(cursor.steps(move).transfers,
                                          [](const auto& transfer) { return !transfer.to.exists(); });
        return seen;
    }

    std::vector<Example> examplesOf(std::vector<Seen> game, const Bout& bout, base::Random random) const
    {
        // In the middle of an exchange, what stands on the board misleads. But in some games every move takes.
        if (3 * std::ranges::count(game, true, &Seen::quiet) >= std::ssize(game))
            std::erase_if(game, [](const Seen& seen) { return !seen.quiet; });
        std::vector<Example> examples;
        while (!game.empty() && examples.size() < examplesFromAGame) {
            std::swap(game[random.below(static_cast<std::uint32_t>(game.size()))], game.back());
            examples.push_back({std::move(game.back().example.inputs), bout.share(m_sides, game.back().team)});
            game.pop_back();
        }
        return examples;
    }

    /// Weights that are badly wrong throw away every lead, and would learn nothing from their own games. So at first,
    /// half of the games are random ones.
    void gatherExamples(bool first)
    {
        const Job job = nextJob();
        const std::array players{Contestant::of(designWith(m_best)), *Contestant::named("random")};
        const int variety = pliesForVariety(m_start, 10 * m_plan.games);
        std::vector<std::vector<Example>> byGame(first ? 2 * m_plan.games : m_plan.games);
        shareOut(std::ssize(byGame), job, m_stage, [&](Tickets& tickets) {
            Arena arena(players);
            rules::Cursor cursor = m_start;
            for (std::int64_t index = 0; tickets.take(index); rewind(cursor, m_start.ply())) {
                std::vector<Seen> game;
                const auto watch = [&](const rules::Cursor& at, rules::Move move, int /*choices*/) {
                    if (!at.actors().chance)
                        game.push_back(look(at, move));
                };
                const std::uint64_t seed = seedOf(job.seed, index);
                const Bout bout = arena.play(cursor, std::vector<int>(cursor.game().seatCount(), first ? index % 2 : 0),
                                             {m_plan.limits, longestTuningGame, variety, seed, job.stop, watch});
                byGame[index] = examplesOf(std::move(game), bout, base::Random(seed + 1));
            }
        });
        if (m_examples.size() == roundsRemembered)
            m_examples.pop_front();
        m_examples.emplace_back();
        for (std::vector<Example>& examples : byGame)
            std::ranges::move(examples, std::back_inserter(m_examples.back()));
    }

    /// Goes a share of the way from the best weights to those that foretell the results best.
    ai::Weights fit(double stride) const
    {
        std::vector<Example> examples;
        std::vector<Example> judged;
        for (const std::vector<Example>& round : m_examples)
            examples.insert(examples.end(), round.begin(), round.end());
        judged.reserve(examples.size());
        for (const auto& [inputs, result] : examples)
            judged.push_back({{std::inner_product(m_best.begin(), m_best.end(), inputs.begin(), 0.0), inputs.end()[-2],
                               inputs.back()},
                              result});

        // How much a point of the best weights is worth in log-odds. If nothing, they are no guide at all.
        const double usualWorth = std::log(3.0) / m_design.clearLead.value_or(m_features->clearLead());
        const double measuredWorth = fitLogistic(judged, std::vector<double>(1 + circumstances), 1).front();
        const double worth = std::max(measuredWorth, 0.0);
        std::vector<double> prior(m_best.size() + circumstances);
        std::ranges::transform(m_best, prior.begin(), [&](double weight) { return worth * weight; });
        const std::vector<double> fitted = fitLogistic(examples, prior, cautionInExamples);

        ai::Weights weights = m_best;
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const ai::Feature& feature = m_features->list()[index];
            // The numbers stay in the scale that the designer knows, where that scale means anything.
            const double weight = std::lerp(prior[index], fitted[index], stride) / std::max(worth, usualWorth);
            const bool seen = std::ranges::any_of(examples, [&](const Example& one) { return one.inputs[index] != 0; });
            if (seen && std::isfinite(weight))
                weights[index] = std::clamp(std::round(100 * weight) / 100, std::min(feature.least, m_best[index]),
                                            std::max(feature.most, m_best[index]));
        }
        return weights;
    }

    const rules::Cursor& m_start;
    const ai::Design& m_design;
    const TunePlan& m_plan;
    const Job& m_job;
    std::shared_ptr<const ai::Features> m_features;
    std::vector<board::SeatSet> m_sides;
    ai::Weights m_original;
    ai::Weights m_best;
    std::deque<std::vector<Example>> m_examples; // By round.
    Message m_stage;
    std::uint64_t m_jobs = 0;
};

} // namespace

Result<Tuned> tune(const rules::Cursor& start, const ai::Design& design, const TunePlan& plan, const Job& job)
{
    if (rules::scripted(start.game()))
        return fail(Message(
            "study",
            "In a game with a script, the computer has no weights to tune. It follows the script's \"advise\"."));
    const ai::Method method =
        design.method == ai::Method::Automatic ? ai::methodFor(start.sharedGame()) : design.method;
    if (method != ai::Method::AlphaBeta)
        return fail(Message(
            "study",
            "This opponent plays by Monte Carlo search, which has no weights to tune. Set its method to alpha-beta."));
    Result<ai::Weights> weights = ai::weightsOf(design, start.sharedGame());
    if (!weights)
        return fail(weights.error());
    return Tuner(start, design, plan, job, std::move(*weights)).run();
}

} // namespace tafla::study
