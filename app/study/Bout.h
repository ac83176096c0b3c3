// One game between computer players.
#pragma once

#include "study/Contestant.h"

namespace tafla::study {

struct Bout {
    enum class End : std::uint8_t {
        Rules,
        TooLong, ///< Drawn at the limit of plies.
        Forfeit,
        Resignation,
        Cancelled, ///< It has no result.
    };

    End end = End::Rules;
    board::SeatSet winners;
    int plies = 0;     ///< From where it began, rolls of the dice included.
    board::Seat loser; ///< Who forfeited or resigned.
    Message reason;    ///< And why.

    /// A win counts 1, shared among the sides that win, and a draw is shared among all.
    double share(std::span<const board::SeatSet> sides, board::SeatSet seats) const;
};

struct Terms {
    ai::Limits limits;
    int mostPlies = 0; ///< 0 for the rules' own limit.
    /// Random moves before the players take over. None of them ends the game, unless all do.
    int randomPlies = 0;
    std::uint64_t seed = 0; ///< The dice and the random moves follow from it alone.
    std::stop_token stop;
    /// Told each move just before it is played, and how many there were to choose from.
    std::function<void(const rules::Cursor&, rules::Move, int choices)> watch;
    /// Until so many moves have been made, a player may choose any move that it judges nearly as good as its best.
    /// Without that, two searches play the same game every time.
    int variedPlies = 0;
};

/// One thread's players. They are kept from game to game, so that an engine starts only once.
class Arena {
public:
    /// Borrows the contestants.
    explicit Arena(std::span<const Contestant> contestants) : m_contestants(contestants) {}

    /// Plays on from the cursor, and leaves it at the end. `seating` is, by seat, an index into the contestants.
    Bout play(rules::Cursor& cursor, std::span<const int> seating, const Terms& terms);

private:
    Result<ai::Player*> playerOf(int contestant, board::Seat seat);
    Result<ai::Answer> ask(const rules::Cursor& cursor, std::span<const int> seating, const Terms& terms);
    rules::Move vary(rules::Cursor& cursor, const ai::Answer& best, std::span<const int> seating, const Terms& terms,
                     base::Random& random);

    std::span<const Contestant> m_contestants;
    std::map<std::pair<int, board::Seat>, std::unique_ptr<ai::Player>> m_players;
};

/// Takes back all that was played beyond a ply.
void rewind(rules::Cursor& cursor, int ply);

/// How many random plies it takes for about so many games to begin differently.
int pliesForVariety(const rules::Cursor& start, std::int64_t games);

} // namespace tafla::study
