// The positions from the root of a search down to the one that it is looking at.
#pragma once

#include "ai/Score.h"
#include "rules/Cursor.h"

namespace tafla::ai {

struct Profile;

/// Like a Cursor, but it can also give up a turn, and knows when play goes round in a circle.
class Path {
public:
    /// The profile is null for a game that is not made of blocks.
    Path(const rules::Cursor& root, const Profile* profile);

    int ply() const { return m_ply; }
    rules::Runner& runner() const { return m_root.runner(); }
    const rules::State& state() const { return m_stops[m_ply].state; }
    const rules::History& history() const { return m_history; }

    rules::Actors actors() const { return runner().actors(state()); }
    rules::Outcome outcome() const { return runner().outcome(state(), m_history); }
    void list(std::vector<rules::Move>& moves) const { runner().list(state(), m_history, moves); }

    void play(rules::Move move);
    /// Hands the turn on with no move, legal or not. It needs a profile.
    void pass();
    void undo() { m_history.resize(m_stops[--m_ply].historySize); }

    /// Leaves out the counts of moves while no ending is near them, so that more positions are the same.
    std::uint64_t hash();
    /// Whether this position has been before, in the search or in the game.
    bool repeats();
    /// From 0 to 1: how far play has gone towards a draw for want of progress.
    double staleness() const;

private:
    struct Stop {
        rules::State state;
        std::size_t historySize = 0;
        std::uint64_t key = 0; // 0 until it is asked for.
        int sinceProgress = 0;
    };

    Stop& advance();
    std::uint64_t keyAt(int ply);
    std::uint64_t keyOf(const rules::State& state) const;

    rules::Cursor m_root;
    const Profile* m_profile;
    bool m_circles = false; // Whether a repeated position is as good as a draw.
    std::vector<Stop> m_stops;
    int m_ply = 0;
    rules::History m_history;
    std::vector<std::uint64_t> m_earlier; // The keys of the positions before the root, latest first.
};

} // namespace tafla::ai
