// The states along one line of a tree, from its start to some node.
#pragma once

#include "record/Record.h"
#include "rules/text/Scribe.h"

namespace tafla::record {

/// Unlike a Cursor it can pass through set-ups, and it goes on where a record may: past a draw that nobody claimed,
/// and past the passes that end a game of Go.
class Line {
public:
    static Result<Line> open(const rules::GamePtr& game, std::string_view position);
    /// At the record's root. A refusal names the file and the line.
    static Result<Line> open(const Record& record);

    Line(Line&&) = default;
    Line& operator=(Line&&) = delete;
    ~Line();

    const rules::Game& game() const { return *m_game; }
    rules::Scribe& scribe() const { return *m_scribe; }
    MoveTree::NodeId node() const { return top().node; }
    const rules::State& state() const { return top().state; }
    const rules::History& history() const { return m_history; }
    board::Seat toMove() const { return m_scribe->runner().actors(state()).seats.first(); }
    /// The move of this node, if it has one.
    std::optional<rules::Move> move() const { return top().move; }
    /// Moves so far, without the passes of a seat that had no choice.
    int plies() const { return top().plies; }

    /// After a refusal, which names the file and the line, it stands at the last sound node on the way.
    Result<> goTo(const Record& record, MoveTree::NodeId target);

    // A step in its parts: `enter` a node, then perhaps `setUp`, then perhaps `find` and `play` its move.
    void enter(MoveTree::NodeId node);
    Result<> setUp(const Setup& setup);
    Result<rules::Move> find(std::string_view text);
    void play(rules::Move move);
    void leave();

    /// This position, or the one before this node's move, with the moves since the last set-up behind it.
    rules::Cursor cursor(bool beforeMove = false) const;
    /// Lets a cursor at this line's end go on, if a claim or passes have ended its game.
    void letGoOn(rules::Cursor& cursor) const;

private:
    struct Stop {
        MoveTree::NodeId node = MoveTree::root;
        rules::State state;
        /// What the move was made in, if that is not the previous stop's state.
        std::optional<rules::State> fresh;
        std::optional<rules::Move> move;
        std::size_t historyBefore = 0;
        bool hasOwnHistory = false;
        int plies = 0;
    };

    /// What the thread's last line had allocated, for the next game of a file.
    struct Spare {
        rules::GamePtr game;
        std::unique_ptr<rules::Scribe> scribe;
        std::vector<Stop> stops;
    };

    explicit Line(rules::GamePtr game);

    static Spare& spare();

    const Stop& top() const { return m_stops[m_depth]; }
    Stop& top() { return m_stops[m_depth]; }
    Result<> step(const MoveTree& tree, MoveTree::NodeId node);

    rules::GamePtr m_game;
    std::unique_ptr<rules::Scribe> m_scribe;
    std::vector<Stop> m_stops; // Those beyond m_depth are kept for their memory.
    std::size_t m_depth = 0;
    rules::History m_history; // Since the last set-up.
    std::vector<rules::History> m_earlierHistories;
};

} // namespace tafla::record
