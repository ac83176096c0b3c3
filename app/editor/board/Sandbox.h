// A position under test: set up with no rules, played on from, and kept while the rules change.
#pragma once

#include "rules/Cursor.h"
#include "rules/program/Snapshot.h"

namespace tafla::rules {
struct Program;
}

namespace tafla::editor {

class Sandbox {
public:
    explicit Sandbox(const rules::GamePtr& game);

    /// Goes on under other rules. An untouched start becomes the new start. Says what did not fit, if anything.
    Message adopt(const rules::GamePtr& game);

    const rules::Game& game() const { return m_cursor.game(); }
    const rules::Program& program() const;
    /// For playing on. Seats that are skipped for want of a move have been passed over.
    const rules::Cursor& cursor() const { return m_cursor; }
    /// As it was set up.
    const rules::Snapshot& snapshot() const { return m_steps.back().snapshot; }
    board::Position position() const;
    /// Plain, with every supply and counter.
    std::string text() const;

    /// Whatever stood there goes, unless the board has piles. Supplies are not touched.
    Result<> put(board::Piece piece, std::span<const board::Site> sites);
    /// The top piece.
    Result<> take(board::Site site);
    Result<> carry(board::Site from, board::Site to);
    Result<> clear();
    Result<> toggleMark(int mark, board::Site site);
    /// By its place in the order of play.
    Result<> setTurn(int place);
    /// One more than the index of a throw, or 0 for dice that are still to be rolled.
    Result<> setRoll(int roll);
    /// A counter or a supply, by its slot.
    Result<> setStored(int slot, int value);
    Result<> setPlayed(int moves);
    /// A position's text or name; empty for the start.
    Result<> open(std::string_view position);

    void play(rules::Move move);
    bool canGoBack() const { return m_steps.size() > 1; }
    /// By one move or one change.
    void goBack();
    /// Whether a move led here.
    bool wasPlayed() const { return m_steps.back().played; }
    /// The pieces that it moved.
    const std::vector<board::Transfer>& lastMove() const { return m_steps.back().transfers; }
    int stepCount() const { return static_cast<int>(m_steps.size()) - 1; }

private:
    struct Step {
        rules::GamePtr game;
        rules::Snapshot snapshot;
        bool played = false;
        std::vector<board::Transfer> transfers;
    };

    template <typename Change>
    Result<> change(const Change& change);
    Result<> standAt(const rules::GamePtr& game, const rules::Snapshot& snapshot);
    Message bringUpToDate(const rules::GamePtr& game);

    rules::Cursor m_cursor;
    std::vector<Step> m_steps;
    std::optional<Step> m_fuller; // The last step, before rules came that had no room for all of it.
};

} // namespace tafla::editor
