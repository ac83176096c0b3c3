#include "study/Tournament.h"

#include "base/Text.h"
#include "study/Archive.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace tafla::study {
namespace {

constexpr std::size_t mostContestants = 64;
constexpr std::int64_t mostTournamentGames = 1'000'000;

std::vector<std::string> distinctNames(const std::vector<Contestant>& contestants)
{
    std::vector<std::string> names;
    for (const Contestant& contestant : contestants) {
        std::string name = contestant.name;
        for (int twin = 2; std::ranges::count(names, name) > 0; ++twin)
            name = contestant.name + " (" + std::to_string(twin) + ')';
        names.push_back(name);
    }
    return names;
}

Message verdictOf(const TournamentResult& result)
{
    const int first = result.standings[0].contestant;
    const int second = result.standings[1].contestant;
    const Tally& tally = result.table[first][second];
    if (tally.games() == 0)
        return Message("study", "Too few games were played to say who is best.");
    const Estimate share = tally.scores.mean();
    const Message how = Message("study", "%1 took %2 of the points against %3 (%4 to %5, at 95% confidence).")
                            .with(result.names[first], percentText(share.value), result.names[second],
                                  percentText(share.low), percentText(share.high));
    if (2 * result.table[second][first].forfeits > tally.games())
        return Message("study", "%1 Most of those games were forfeited, so this says little about strength.").with(how);
    if (share.low > 0.5)
        return Message("study", "%1 It is the stronger, by at least %2 Elo.").with(how, std::floor(eloOf(share.low)));
    return Message("study", "%1 That does not show it to be the stronger. More games would tell.").with(how);
}

class Director {
public:
    Director(const rules::Cursor& start, const TournamentPlan& plan, const Job& job)
        : m_start(start),
          m_plan(plan),
          m_job(job),
          m_sides(sidesOf(start.game())),
          m_names(distinctNames(plan.contestants)),
          m_rounds((plan.games + 1) / 2),
          m_randomPlies(plan.randomPlies.value_or(plan.openings.empty() ? pliesForVariety(start, plan.games) : 0))
    {
        for (int first = 0; first < std::ssize(m_names); ++first) {
            for (int second = first + 1; second < std::ssize(m_names); ++second)
                m_pairs.emplace_back(first, second);
        }
    }

    Result<TournamentResult> run()
    {
        if (const Result<> ready = prepare(); !ready)
            return fail(ready.error());
        Job job = m_job;
        job.progress = [&, told = std::size_t{0}](const Progress& progress) mutable {
            if (m_job.progress)
                m_job.progress(progress);
            if (m_plan.update && std::exchange(told, gamesPlayed()) != gamesPlayed())
                m_plan.update(result());
        };
        shareOut(planned(), job, Message("study", "Playing"), [&](Tickets& tickets) {
            Arena arena(m_plan.contestants);
            rules::Cursor cursor = m_start;
            for (std::int64_t index = 0; tickets.take(index); rewind(cursor, m_start.ply()))
                play(static_cast<int>(index), arena, cursor);
        });
        return result();
    }

private:
    std::int64_t planned() const { return 2 * m_rounds * std::ssize(m_pairs); }

    std::size_t gamesPlayed()
    {
        const std::scoped_lock lock(m_mutex);
        return m_games.size();
    }

    Result<> prepare()
    {
        if (m_sides.size() < 2)
            return fail(Message("study", "A tournament needs a game with at least two sides."));
        if (m_start.outcome().over)
            return fail(Message("study", "The game is over before it begins, so there is nothing to play."));
        if (planned() > mostTournamentGames)
            return fail(Message("study", "That would be more than the limit of %1 games.").with(mostTournamentGames));
        rules::Cursor cursor = m_start;
        for (const std::string& opening : m_plan.openings) {
            if (const Result<> played = cursor.playAll(opening); !played)
                return fail(Message("study", "The opening \"%1\" cannot be played. %2")
                                .with(base::excerpt(opening), played.error()));
            rewind(cursor, m_start.ply());
        }
        if (Result<> able = checkContestants(m_plan.contestants, m_start.sharedGame()); !able || m_plan.folder.empty())
            return able;
        Result<Archive> archive = Archive::open(m_plan.folder);
        if (!archive)
            return fail(archive.error());
        m_archive = std::move(*archive);
        return {};
    }

    /// The two take alternate sides, beginning one side further on in each round.
    std::vector<int> seatingFor(int first, int second, int round) const
    {
        std::vector<int> seating(m_start.game().seatCount());
        for (std::size_t place = 0; place < m_sides.size(); ++place) {
            for (const board::Seat seat : m_sides[(place + (m_sides.size() > 2 ? round : 0)) % m_sides.size()])
                seating[seat.index()] = place % 2 == 0 ? first : second;
        }
        return seating;
    }

    /// Round by round, so that a tournament that is stopped is still even.
    void play(int index, Arena& arena, rules::Cursor& cursor)
    {
        const int round = index / 2 / static_cast<int>(m_pairs.size());
        const auto [first, second] = m_pairs[index / 2 % m_pairs.size()];
        TournamentGame game{index + 1,
                            index % 2 == 0 ? seatingFor(first, second, round) : seatingFor(second, first, round)};
        if (!m_plan.openings.empty() && !cursor.playAll(m_plan.openings[round % m_plan.openings.size()]))
            return;
        const std::uint64_t seed = seedOf(m_job.seed, round);
        game.bout =
            arena.play(cursor, game.seating, {m_plan.limits, m_plan.mostPlies, m_randomPlies, seed, m_job.stop});
        if (game.bout.end == Bout::End::Cancelled)
            return;
        game.ending = game.bout.end == Bout::End::Rules ? cursor.ending()
                      : game.bout.end == Bout::End::TooLong
                          ? Message("study", "The game was called a draw after %1 plies.").with(game.bout.plies)
                          : game.bout.reason;
        const auto saved = m_archive ? m_archive->save(game, cursor, m_names, seed) : std::filesystem::path();
        game.file = saved.value_or(std::filesystem::path());
        const std::scoped_lock lock(m_mutex);
        if (!saved)
            m_saveFault = saved.error();
        m_games.push_back(std::move(game));
    }

    void count(const TournamentGame& game, CrossTable& table) const
    {
        const auto [first, second] = std::ranges::minmax(game.seating);
        board::SeatSet seats;
        for (int seat = 0; seat < std::ssize(game.seating); ++seat)
            seats.insert(game.seating[seat] == first ? board::Seat(seat) : board::Seat());
        const Bout& bout = game.bout;
        // Whoever forfeits one seat loses the game, whatever its other seats would have got.
        const double score = bout.loser.exists()    ? (seats.contains(bout.loser) ? 0 : 1)
                             : bout.winners.empty() ? 0.5
                                                    : bout.share(m_sides, seats);
        const bool forfeit = bout.end == Bout::End::Forfeit;
        table[first][second].add(score, forfeit && score == 0);
        table[second][first].add(1 - score, forfeit && score == 1);
    }

    TournamentResult result()
    {
        TournamentResult result{.game = m_start.sharedGame(),
                                .names = m_names,
                                .table = CrossTable(m_names.size(), std::vector<Tally>(m_names.size())),
                                .planned = static_cast<int>(planned())};
        {
            const std::scoped_lock lock(m_mutex);
            result.games = m_games;
            result.saveFault = m_saveFault;
        }
        std::ranges::sort(result.games, {}, &TournamentGame::number);
        for (const TournamentGame& game : result.games)
            count(game, result.table);
        const std::vector<Estimate> ratings = ratingsOf(result.table);
        for (int contestant = 0; contestant < std::ssize(m_names); ++contestant)
            result.standings.push_back({contestant, totalOf(result.table[contestant]), ratings[contestant]});
        std::ranges::stable_sort(result.standings, {},
                                 [](const Standing& one) { return -std::round(100 * one.elo.value); });
        result.verdict = verdictOf(result);
        return result;
    }

    const rules::Cursor& m_start;
    const TournamentPlan& m_plan;
    const Job& m_job;
    std::vector<board::SeatSet> m_sides;
    std::vector<std::string> m_names;
    std::int64_t m_rounds;
    int m_randomPlies;
    std::vector<std::pair<int, int>> m_pairs;
    std::optional<Archive> m_archive;
    std::mutex m_mutex; // For what follows.
    std::vector<TournamentGame> m_games;
    Message m_saveFault;
};

} // namespace

Result<TournamentResult> playTournament(const rules::Cursor& start, const TournamentPlan& plan, const Job& job)
{
    if (plan.contestants.size() < 2 || plan.contestants.size() > mostContestants)
        return fail(Message("study", "A tournament needs from 2 to %1 opponents.").with(mostContestants));
    return Director(start, plan, job).run();
}

std::vector<std::vector<std::string>> crossTableOf(const TournamentResult& result)
{
    std::vector<std::vector<std::string>> rows{
        {"", "", Message("study", "Elo").text(), Message("study", "95% within").text(),
         Message("study", "Points").text(), Message("study", "Won-drawn-lost").text()}};
    for (const Standing& standing : result.standings) {
        const Tally& tally = standing.tally;
        const std::string place = std::to_string(rows.size());
        std::vector<std::string> row{
            place,
            result.names[standing.contestant],
            eloText(standing.elo.value),
            Message("study", "%1 to %2").with(eloText(standing.elo.low), eloText(standing.elo.high)).text(),
            fixedText(tally.scores.sum, 1) + '/' + std::to_string(tally.games()),
            std::to_string(tally.wins) + '-' + std::to_string(tally.draws) + '-' + std::to_string(tally.losses)};
        for (const Standing& rival : result.standings) {
            const Tally& against = result.table[standing.contestant][rival.contestant];
            row.push_back(against.games() == 0 ? "-" : fixedText(against.scores.sum, 1));
        }
        rows.front().push_back(place);
        rows.push_back(std::move(row));
    }
    return rows;
}

std::string eloText(double elo)
{
    if (std::isinf(elo))
        return elo > 0 ? "+∞" : "-∞";
    return (std::round(elo) > 0 ? "+" : "") + fixedText(elo, 0);
}

} // namespace tafla::study
