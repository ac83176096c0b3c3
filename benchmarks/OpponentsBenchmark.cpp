// Plays opponents against each other: does each level beat the one below, and do their winning chances come true?
//
//     bench-opponents [--games N] [--time MS] [--pair OPP OPP]... [GAME[:OPTION=VALUE]]...
//
// Time is the thread's own, so a busy machine changes little.
#include "ai/Opponents.h"
#include "base/Text.h"
#include "rules/Load.h"

#include <cstdio>
#include <ctime>

namespace {

using namespace tafla;

class ThreadClock final : public base::Clock {
public:
    base::Instant now() const override
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return base::Instant(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
    }
};

struct Settings {
    int games = 20;
    std::chrono::milliseconds time{50};
    std::vector<std::pair<std::string, std::string>> pairs;
    std::vector<std::string> gameNames;
};

/// A winning chance that the first opponent gave itself, and the points that it then got.
struct Forecast {
    double chance = 0;
    double points = 0;
};

struct Match {
    double points = 0;
    int draws = 0;
    int plies = 0;
    std::vector<Forecast> forecasts;
};

template <typename T>
T orExit(Result<T> result)
{
    if (result)
        return std::move(*result);
    std::fprintf(stderr, "%s\n", result.error().text().c_str());
    std::exit(1);
}

/// The first opponent takes every other seat. Both games of a pair have the same dice and the same first two moves,
/// which are random.
void playGame(const rules::GamePtr& game, const std::pair<std::string, std::string>& pair, int number,
              const Settings& settings, Match& match)
{
    const std::array players{orExit(ai::makeOpponent(pair.first)), orExit(ai::makeOpponent(pair.second))};
    const auto sideOf = [&](board::Seat seat) { return (seat.index() + number) % 2; };
    const ThreadClock clock;
    base::Random random(number / 2);
    rules::Cursor cursor(game);
    std::vector<double> chances;
    while (!cursor.outcome().over) {
        if (cursor.actors().chance || cursor.ply() < 2) {
            cursor.play(cursor.randomMove(random));
            continue;
        }
        const int side = sideOf(cursor.actors().seats.first());
        const ai::Request request{.limits = {.time = settings.time}, .seed = base::scramble(number), .clock = &clock};
        const ai::Answer answer = orExit(players[side]->choose(cursor, request));
        if (side == 0 && !answer.proof)
            chances.push_back(answer.winningChance());
        cursor.play(answer.move);
    }
    const board::SeatSet winners = cursor.outcome().winners;
    double points = winners.empty() ? 0.5 : 0;
    for (const board::Seat seat : winners)
        points += sideOf(seat) == 0 ? 1.0 / winners.size() : 0;
    match.points += points;
    match.draws += winners.empty();
    match.plies += cursor.ply();
    for (const double chance : chances)
        match.forecasts.push_back({chance, points});
}

/// Among the positions where a side gave itself 60% to 90%: the mean of that, and of what came of it.
Forecast middling(const std::vector<Forecast>& forecasts)
{
    Forecast sum;
    int count = 0;
    for (const Forecast& each : forecasts) {
        const Forecast favourite = each.chance < 0.5 ? Forecast{1 - each.chance, 1 - each.points} : each;
        if (favourite.chance >= 0.6 && favourite.chance <= 0.9) {
            sum = {sum.chance + favourite.chance, sum.points + favourite.points};
            ++count;
        }
    }
    return {sum.chance / std::max(count, 1), sum.points / std::max(count, 1)};
}

void measure(const std::string& name, const Settings& settings)
{
    const std::vector<std::string_view> parts = base::split(name, ":=");
    rules::Options options;
    for (std::size_t at = 1; at + 1 < parts.size(); at += 2)
        options.emplace(parts[at], parts[at + 1]);
    const rules::GamePtr game = orExit(rules::openGame(parts.empty() ? "" : parts.front(), options));
    std::printf("%-24s", name.c_str());
    for (const auto& pair : settings.pairs) {
        Match match;
        for (int number = 0; number < settings.games; ++number)
            playGame(game, pair, number, settings, match);
        std::printf(" | %s-%s %3.0f%%, %d drawn, %d plies", pair.first.c_str(), pair.second.c_str(),
                    100 * match.points / settings.games, match.draws, match.plies / settings.games);
        if (const Forecast mean = middling(match.forecasts); pair.first == pair.second)
            std::printf(", said %.0f%% and got %.0f%%", 100 * mean.chance, 100 * mean.points);
    }
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace

int main(int count, char** words)
{
    Settings settings;
    for (int at = 1; at < count; ++at) {
        const std::string word = words[at];
        if (word == "--games" && at + 1 < count) {
            settings.games = static_cast<int>(std::max<std::int64_t>(base::parseInteger(words[++at]).value_or(1), 1));
        } else if (word == "--time" && at + 1 < count) {
            settings.time = std::chrono::milliseconds(base::parseInteger(words[++at]).value_or(0));
        } else if (word == "--pair" && at + 2 < count) {
            settings.pairs.emplace_back(words[at + 1], words[at + 2]);
            at += 2;
        } else {
            settings.gameNames.push_back(word);
        }
    }
    if (settings.pairs.empty())
        settings.pairs = {{"easy", "random"}, {"medium", "easy"}, {"strong", "medium"}};
    for (const std::string& name : settings.gameNames.empty() ? rules::bundledGames() : settings.gameNames)
        measure(name, settings);
}
