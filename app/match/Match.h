// One game in progress: its seats, its moves, its clocks and the journal that keeps them.
#pragma once

#include "base/Clock.h"
#include "record/Record.h"

#include <filesystem>

namespace tafla::match {

using record::Occupant;

class Journal;

/// A move that has been made.
struct Played {
    board::Seat seat; ///< Nobody, for chance.
    std::string text;
    std::vector<board::Transfer> transfers;
    bool idle = false; ///< The only legal move, and one that moves nothing: a forced pass.
    record::Duration spent{};
    board::Seat rolledFor;        ///< Whose turn it was, if the move is chance's.
    std::vector<int> dice;        ///< What that roll showed.
    std::vector<Message> notices; ///< Only for a move that is known by hearsay.
};

/// The clocks as somebody else keeps them.
struct Clocks {
    std::vector<record::Duration> left; ///< By seat.
    board::Seat running;
    base::Instant read;
};

/// An end that the rules have no part in: a resignation, a loss on time or an agreed draw.
struct Ending {
    board::SeatSet winners;
    Message why;
};

class Match {
public:
    /// From a position's text, or from the game's start if that is empty. There must be an occupant for each seat.
    static Result<Match> start(const rules::GamePtr& game, std::vector<Occupant> seats, std::uint64_t seed,
                               const std::string& position = {}, std::optional<record::TimeControl> clock = {});
    /// Goes on with the match in a journal, under the rules that it embeds, and keeps writing to it.
    static Result<Match> resume(const std::filesystem::path& path);
    /// Whether there is anything at this path that a new journal must not replace.
    static bool isTaken(const std::filesystem::path& path);

    Match(Match&& other) noexcept;
    Match& operator=(Match&& other) noexcept;
    ~Match();

    /// Writes the match so far to a new file, and from now on each change before it counts.
    Result<> keepJournal(const std::filesystem::path& path);
    /// Empty without a journal.
    std::filesystem::path journalPath() const;
    /// Why the journal is behind the match; empty if it is not. Play goes on, and each change tries to catch up.
    const Message& journalFault() const { return m_journalFault; }

    const rules::Game& game() const { return m_cursor.game(); }
    const rules::Cursor& cursor() const { return m_cursor; }
    const record::Record& record() const { return m_record; }
    /// From the start to now, without what was taken back.
    const std::vector<Played>& moves() const { return m_moves; }
    /// The last move that picked up or put down anything, or null.
    const Played* lastMoveOfPieces() const;
    const std::vector<Occupant>& seats() const { return m_record.header.seats; }
    const Occupant& occupant(board::Seat seat) const { return seats()[seat.index()]; }
    /// The seats of one kind that may move now.
    board::SeatSet toMove(Occupant::Kind kind) const;
    /// As the cursor's, but they know of a loss on time, and of `conclude`.
    rules::Outcome outcome() const;
    Message ending() const;
    bool over() const { return outcome().over; }
    bool rollIsDue() const { return m_cursor.actors().chance && !over(); }
    /// The faces that a seat last rolled; empty if it has not.
    std::vector<int> lastRoll(board::Seat seat) const;

    /// The move must be legal.
    void play(rules::Move move);
    /// Moves as rules::Cursor::playAll takes them. After a refusal none has been played.
    Result<> playAll(std::string_view moves);
    /// Chance's move, when one is due. It follows from the seed and the ply, so a take-back does not change the dice.
    rules::Move roll() const;

    /// How many plies lead back to the last decision of a person here; 0 if they have made none.
    int pliesToPersonsTurn() const;
    void takeBack(int plies);

    /// None in a match without clocks.
    std::optional<record::Duration> timeLeft(board::Seat seat) const;
    /// The seat whose time is running, if any.
    board::Seat onTheClock() const;
    /// Runs the clock of the seat to move by `source`, or with null holds it. A move or a take-back holds it too.
    /// No clock runs before a seat has made the first move.
    void runClock(const base::Clock* source);
    /// Ends the match if the running clock has run out. True if it did so now.
    bool callTime();
    /// Holds the clock and journals its reading, so that a resumed match goes on from there.
    void pause();

    /// For a match with hidden cards that is decided elsewhere. It keeps its first `kept` moves, and `more` follow
    /// them. The cursor then has no way back, and the record stays empty.
    void takeHearsay(std::size_t kept, std::vector<Played> more, rules::Cursor standIn);

    /// While they are given, these are shown, and this match calls no time.
    void setClocks(std::optional<Clocks> clocks) { m_clocks = std::move(clocks); }
    /// For good, unless the rules have ended the match already.
    void conclude(const Ending& ending);

    /// About the position now.
    void addNote(const std::string& note);
    Result<> setSeats(std::vector<Occupant> seats);
    /// Another starting position. Only before the first move.
    void setStart(const rules::State& state);

private:
    Match(record::Record record, rules::Cursor cursor);

    void advance(rules::Move move, std::string text);
    record::Duration spentOnThisMove() const;
    void write(const std::string& line);

    record::Record m_record;
    rules::Cursor m_cursor;
    std::vector<Played> m_moves;
    std::string m_unwritten; // Lines that no journal has yet.
    std::unique_ptr<Journal> m_journal;
    Message m_journalFault;
    const base::Clock* m_timeSource = nullptr; // Null while the clock is held.
    base::Instant m_runningSince;
    std::optional<Clocks> m_clocks;
    std::optional<Ending> m_ending;
};

} // namespace tafla::match
