// Finds out what the analysis says, by asking a player about positions.
#include "ai/Opponents.h"
#include "record/Walker.h"
#include "study/Annotation.h"
#include "study/Appraiser.h"
#include "study/Verdict.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <ranges>

namespace tafla::study {
namespace {

using record::Author;
using record::MoveTree;

constexpr std::size_t longestBetterLine = 8;
/// A win that takes more plies is no shame to miss.
constexpr int plainWin = 3;
/// For so many plies after a move, the game itself may show that it was better than the judge could see.
constexpr std::size_t pliesOfHindsight = 4;
/// A glance sees the reply to a move, or where the game is searched by playouts, plays so many.
constexpr int glanceDepth = 2;
constexpr std::uint64_t glancePlayouts = 300;
/// Of the moves that seem to gain, which none can, one in seven gains more than the judge's usual error.
constexpr double noiseQuantile = 0.85;
constexpr double mostNoise = 0.1;

bool proves(const Appraisal& appraisal, ai::Proof::Kind kind)
{
    return appraisal.proof && appraisal.proof->kind == kind;
}

/// What one thread works with.
struct Desk {
    record::Walker walker;
    Appraiser judge;
    Appraiser glance;
};

/// First every position is appraised. Then the moves that may deserve a mark are compared with their alternatives.
class Analyst {
public:
    Analyst(const record::Record& record, rules::GamePtr game, const AnalysisPlan& plan, const Job& job)
        : m_record(record), m_game(std::move(game)), m_sides(sidesOf(*m_game)), m_plan(plan), m_job(job)
    {
        m_analysis.emplace_back();
        for (const MoveTree::NodeId node : record.tree.lineTo(record.current))
            m_analysis.push_back({.node = node});
        m_stops.resize(m_analysis.size());
    }

    Result<Analysis> run()
    {
        share(Message("study", "Judging positions"), m_stops.size(), &Analyst::appraise);
        if (m_fault.empty() && !m_job.stop.stop_requested()) {
            evaluate();
            m_noise = noise();
            share(Message("study", "Comparing moves"), m_stops.size() - 1, &Analyst::judge);
        }
        if (m_job.stop.stop_requested())
            return fail(Message("study", "The analysis was stopped."));
        if (!m_fault.empty())
            return fail(m_fault);
        return std::move(m_analysis);
    }

private:
    struct Stop {
        std::optional<Appraisal> appraisal;
        rules::Outcome outcome;
        bool isRoll = false;
        bool wentAsExpected = false; ///< The next move was forced, or the judge's own.
        /// By side: what it was last found to have, before the sides' chances are made to add up.
        std::vector<double> estimates;
    };

    using Step = Result<> (Analyst::*)(Desk&, std::size_t);

    /// From the end backwards, so that a search remembers how the game went on.
    void share(const Message& stage, std::size_t count, Step step)
    {
        Job job = m_job;
        job.progress = [&](const Progress& progress) {
            if (m_plan.soFar && step == &Analyst::appraise) {
                const std::scoped_lock lock(m_mutex);
                evaluate();
                m_plan.soFar(m_analysis);
            }
            if (m_job.progress)
                m_job.progress(progress);
        };
        shareOut(static_cast<std::int64_t>(count), job, stage, [&](Tickets& tickets) {
            Result<Desk> desk = newDesk();
            Result<> done = desk ? Result<>() : fail(desk.error());
            for (std::int64_t ticket = 0; done && !m_failed && tickets.take(ticket);)
                done = (this->*step)(*desk, count - 1 - static_cast<std::size_t>(ticket));
            if (!done && !m_failed.exchange(true))
                m_fault = done.error();
        });
    }

    Result<Desk> newDesk() const
    {
        auto walker = record::Walker::open(m_record);
        auto judge = Appraiser::make(m_plan.judge, m_game, m_job.seed, m_job.stop);
        auto glance =
            Appraiser::make(*Contestant::named(std::string(ai::defaultOpponent)), m_game, m_job.seed, m_job.stop);
        if (!walker || !judge || !glance)
            return fail(!walker ? walker.error() : !judge ? judge.error() : glance.error());
        return Desk{std::move(*walker), std::move(*judge), std::move(*glance)};
    }

    Result<> appraise(Desk& desk, std::size_t index)
    {
        if (Result<> reached = desk.walker.goTo(m_analysis[index].node); !reached)
            return reached;
        const rules::Cursor cursor = desk.walker.cursor();
        Result<Appraisal> appraisal = desk.judge.appraise(cursor, m_plan.limits);
        if (!appraisal)
            return fail(appraisal.error());
        const bool expected =
            appraisal->line.empty()
            || (index + 1 < m_stops.size()
                && cursor.text(appraisal->line.front()) == m_record.tree[m_analysis[index + 1].node].move);
        const std::scoped_lock lock(m_mutex);
        m_stops[index] = {std::move(*appraisal), cursor.outcome(), cursor.actors().chance, expected};
        return {};
    }

    std::size_t sideOf(board::Seat seat) const
    {
        return std::ranges::find(m_sides, m_game->traits().teams[seat.index()]) - m_sides.begin();
    }

    /// A side's part of all the chances at a stop, if its own estimate were this one.
    double shareAt(std::size_t index, std::size_t side, double estimate) const
    {
        if (m_sides.size() <= 2)
            return estimate;
        double sum = estimate;
        for (std::size_t other = 0; other < m_sides.size(); ++other)
            sum += other == side ? 0 : m_stops[index].estimates[other];
        return estimate >= 1 ? 1 : sum > 0 ? estimate / sum : 1 / static_cast<double>(m_sides.size());
    }

    /// A player speaks only for the side to move. Of more than two, each other keeps what it had at its last turn.
    void carryEstimates()
    {
        std::vector<double> estimates(m_sides.size(), 1 / static_cast<double>(m_sides.size()));
        for (const Stop& stop : std::views::reverse(m_stops)) {
            if (stop.appraisal && !stop.outcome.over)
                estimates[sideOf(stop.appraisal->seat)] = stop.appraisal->chance;
        }
        for (Stop& stop : m_stops) {
            if (!stop.appraisal)
                continue;
            const std::size_t own = sideOf(stop.appraisal->seat);
            const double chance = stop.appraisal->chance;
            for (std::size_t side = 0; side < m_sides.size(); ++side) {
                if (stop.outcome.over)
                    estimates[side] = shareOf(*m_game, stop.outcome, m_sides[side].first());
                else if (side == own || m_sides.size() == 2 || chance >= 1)
                    estimates[side] = side == own ? chance : 1 - chance;
            }
            stop.estimates = estimates;
        }
    }

    void evaluate()
    {
        carryEstimates();
        for (std::size_t index = 0; index < m_stops.size(); ++index) {
            const Stop& stop = m_stops[index];
            if (!stop.appraisal)
                continue;
            record::Evaluation evaluation{.depth = stop.appraisal->depth, .author = Author::Analysis};
            for (int seat = 0; seat < m_game->seatCount(); ++seat) {
                const std::size_t side = sideOf(board::Seat(seat));
                evaluation.chances.push_back(std::round(1e4 * shareAt(index, side, stop.estimates[side])) / 1e4);
            }
            const std::optional<ai::Proof>& proof = stop.appraisal->proof;
            if (proof && proof->kind != ai::Proof::Kind::Draw && m_game->seatCount() == 2)
                evaluation.mate = (proof->plies + 1) / 2 * (evaluation.chances.front() > 0.5 ? 1 : -1);
            m_analysis[index].evaluation = std::move(evaluation);
        }
    }

    /// Where it is next known how the side stands that moves at a stop.
    std::size_t nextWordOn(std::size_t index) const
    {
        const std::size_t side = sideOf(m_stops[index].appraisal->seat);
        std::size_t next = index + 1;
        while (m_sides.size() > 2 && next + 1 < m_stops.size() && sideOf(m_stops[next].appraisal->seat) != side)
            ++next;
        return next;
    }

    /// The chances before and after the move from a stop, as the first look at each position found them.
    Evidence firstLook(std::size_t index) const
    {
        const std::size_t side = sideOf(m_stops[index].appraisal->seat);
        return {.played = shareAt(index, side, m_stops[nextWordOn(index)].estimates[side]),
                .best = shareAt(index, side, m_stops[index].estimates[side])};
    }

    /// The most that the side which moves at a stop soon had, while its rival played as the judge would have.
    double hindsight(std::size_t index) const
    {
        const std::size_t side = sideOf(m_stops[index].appraisal->seat);
        const std::size_t last = std::min(index + 1 + pliesOfHindsight, m_stops.size() - 1);
        double most = 0;
        for (std::size_t next = index + 1; next <= last && m_sides.size() == 2; ++next) {
            const Stop& stop = m_stops[next];
            most = std::max(most, stop.estimates[side]);
            if (stop.isRoll || (sideOf(stop.appraisal->seat) != side && !stop.wentAsExpected))
                break;
        }
        return most;
    }

    /// A perfect judge never sees a move gain, so what seems gained measures its error. Decided positions have none.
    double noise() const
    {
        constexpr std::size_t fewest = 12;
        std::vector<double> gains;
        for (std::size_t index = 0; index + 1 < m_stops.size(); ++index) {
            const Evidence look = firstLook(index);
            if (!m_stops[index].appraisal->line.empty() && look.best > 0.05 && look.best < 0.95)
                gains.push_back(look.played - look.best);
        }
        if (gains.size() < fewest)
            return 0;
        std::ranges::sort(gains);
        const auto usual = static_cast<std::size_t>(noiseQuantile * static_cast<double>(gains.size()));
        return std::clamp(gains[usual], 0.0, mostNoise);
    }

    Result<double> chanceAfter(Appraiser& appraiser, rules::Cursor cursor, rules::Move move, std::size_t index,
                               const ai::Limits& limits) const
    {
        const board::Seat seat = cursor.mover(move);
        cursor.play(move);
        Result<double> chance = appraiser.chanceOf(std::move(cursor), seat, limits);
        return chance ? shareAt(index, sideOf(seat), *chance) : chance;
    }

    /// Looks at the positions after both moves alike, since a search rates the side to move differently.
    Result<> weighFault(Desk& desk, const rules::Cursor& cursor, std::size_t index, Evidence& evidence) const
    {
        const Appraisal& before = *m_stops[index].appraisal;
        const Appraisal& after = *m_stops[index + 1].appraisal;
        const Result<double> best = chanceAfter(desk.judge, cursor, before.line.front(), index, m_plan.limits);
        const Result<double> played = chanceAfter(desk.judge, cursor, *desk.walker.move(), index, m_plan.limits);
        if (!best || !played)
            return fail(best ? played.error() : best.error());
        // The move has the benefit of the doubt between the two looks and hindsight.
        evidence.best = std::min(evidence.best, *best);
        evidence.played = std::max({evidence.played, *played, hindsight(index)});
        evidence.missesAWin = hadPlainWin(index) && evidence.played < 1;
        evidence.allowsALoss = m_sides.size() == 2 && evidence.played <= 0 && after.proof;
        evidence.losesAtOnce = evidence.allowsALoss && evidence.best > 0 && hadPlainWin(index + 1);
        return {};
    }

    bool hadPlainWin(std::size_t index) const
    {
        const Appraisal& before = *m_stops[index].appraisal;
        return proves(before, ai::Proof::Kind::Win) && before.proof->plies <= plainWin;
    }

    /// A move was hard to find if a glance chooses another, which a longer look shows to be worse.
    Result<> weighMerit(Desk& desk, const rules::Cursor& cursor, std::size_t index, Evidence& evidence,
                        Names& names) const
    {
        const bool byPlayouts = ai::methodFor(m_game) == ai::Method::MonteCarlo;
        ai::Limits brief = byPlayouts ? ai::Limits{.nodes = glancePlayouts} : ai::Limits{.depth = glanceDepth};
        // A glance must never be the longer look.
        brief.time = m_plan.limits.time;
        if (m_plan.limits.nodes)
            brief.nodes = std::min(brief.nodes.value_or(*m_plan.limits.nodes), *m_plan.limits.nodes);
        const rules::Move move = *desk.walker.move();
        desk.glance.forget();
        const Result<Appraisal> glance = desk.glance.appraise(cursor, brief);
        if (!glance || glance->line.front() == move)
            return {};
        const rules::Move obvious = glance->line.front();
        // The position after a move is one ply on already.
        brief.depth = byPlayouts ? std::nullopt : std::optional(glanceDepth - 1);
        const Result<double> looks = chanceAfter(desk.glance, cursor, move, index, brief);
        const Result<double> obviousLooks = chanceAfter(desk.glance, cursor, obvious, index, brief);
        const Result<double> chance = chanceAfter(desk.judge, cursor, obvious, index, m_plan.limits);
        if (!chance)
            return fail(chance.error());
        evidence.looksWorseBy = looks && obviousLooks ? *obviousLooks - *looks : 0;
        // The judge may have made the move its own only because it saw it played.
        evidence.played = std::min(evidence.played, evidence.best);
        evidence.best = std::max(evidence.best, *chance);
        evidence.obvious = *chance;
        names.obvious = record::writtenMove(cursor, obvious);
        return {};
    }

    Result<> judge(Desk& desk, std::size_t index)
    {
        Judgement& judgement = m_analysis[index + 1];
        const Appraisal& before = *m_stops[index].appraisal;
        if (Result<> reached = desk.walker.goTo(judgement.node); !reached)
            return reached;
        const std::optional<rules::Move> move = desk.walker.move();
        const rules::Cursor cursor = desk.walker.cursorBeforeMove();
        if (!move || before.line.empty() || m_record.tree.setup(judgement.node) || cursor.mover(*move) != before.seat)
            return {};

        Evidence evidence = firstLook(index);
        Names names{.side = sideName(*m_game, m_sides[sideOf(before.seat)]),
                    .best = record::writtenMove(cursor, before.line.front())};
        const bool isBest = *move == before.line.front();
        const double loss = evidence.best - evidence.played;
        const bool isDecisive = hadPlainWin(index) || (evidence.played <= 0 && hadPlainWin(index + 1));
        const bool suspect = !isBest && (loss >= dubiousLoss + m_noise || (isDecisive && loss > 0));
        if (!suspect && loss > dubiousLoss / 2)
            return {};
        Result<> weighed =
            suspect ? weighFault(desk, cursor, index, evidence) : weighMerit(desk, cursor, index, evidence, names);
        judgement.mark = markFor(evidence, m_noise);
        if (!suspect && isFault(judgement.mark))
            judgement.mark = 0;
        judgement.sentence = sentenceFor(judgement.mark, evidence, names);
        if (isFault(judgement.mark)) {
            judgement.betterLine = textsOf(cursor, before.line);
            judgement.betterMove = drawingsOf(cursor, before.line.front());
        }
        return weighed;
    }

    static bool isFault(int mark)
    {
        return mark == record::Mark::dubious || mark == record::Mark::mistake || mark == record::Mark::blunder;
    }

    /// It ends before a roll, which nobody can expect.
    static std::vector<std::string> textsOf(rules::Cursor cursor, const std::vector<rules::Move>& line)
    {
        std::vector<std::string> texts;
        for (const rules::Move move : line) {
            if (texts.size() == longestBetterLine || cursor.actors().chance || cursor.outcome().over)
                break;
            texts.push_back(cursor.text(move));
            cursor.play(move);
        }
        return texts;
    }

    const record::Record& m_record;
    rules::GamePtr m_game;
    std::vector<board::SeatSet> m_sides;
    const AnalysisPlan& m_plan;
    const Job& m_job;
    Analysis m_analysis;
    std::vector<Stop> m_stops; // By place in the analysis.
    double m_noise = 0;
    std::mutex m_mutex;
    std::atomic<bool> m_failed = false;
    Message m_fault;
};

} // namespace

Result<Analysis> analyse(const record::Record& record, const AnalysisPlan& plan, const Job& job)
{
    const Result<rules::Cursor> start = record::startOf(record);
    if (!start)
        return fail(start.error());
    // So that every thread's positions are of one and the same game.
    record::Record own = record;
    own.loaded = start->sharedGame();
    return Analyst(own, own.loaded, plan, job).run();
}

} // namespace tafla::study
