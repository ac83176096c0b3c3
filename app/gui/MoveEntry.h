// Turns clicks into a move of any game, by matching them against the steps of the legal moves.
#pragma once

#include "rules/Cursor.h"

#include <optional>

namespace tafla::gui {

/// Whether a click on one site may mean another: in a frame, any cell of a column means that column.
bool standsFor(const rules::Game& game, board::Site clicked, board::Site other);

class MoveEntry {
public:
    /// What a click led to. With neither part, the move is still being entered.
    struct Response {
        std::optional<rules::Move> move;
        Message refusal;
    };

    struct Candidate {
        rules::Move move;
        board::Steps steps;
    };

    /// For the moves that `seats` can make now.
    MoveEntry(rules::Cursor cursor, board::SeatSet seats);
    /// For just these moves.
    MoveEntry(rules::Cursor cursor, std::vector<Candidate> candidates);

    /// A chain of hops is entered hop by hop, or by its last site alone.
    Response click(board::Site site);
    /// The end of a drag: as a click, but it never picks up another piece.
    Response drop(board::Site site);
    /// One of choices() or placements(). Any other placement is refused in the rule's words.
    Response choose(const board::Click& choice);
    /// The move entered so far, where it is whole but could also go on.
    std::optional<rules::Move> stopHere() const;
    void cancel();

    const rules::Cursor& cursor() const { return m_cursor; }
    bool begun() const { return !m_clicks.empty(); }
    /// The sites clicked so far.
    std::vector<board::Site> selected() const;
    /// The sites that can be clicked next.
    std::vector<board::Site> targets() const;
    /// The targets that are worth marking: before the first click, only where they are not obvious.
    std::vector<board::Site> hints() const;
    /// What can be chosen next that has no place on the board: pieces, counts, buttons and supplies.
    std::vector<board::Click> choices() const;
    /// The polyforms that can be laid next.
    std::vector<board::Click> placements() const;
    /// The moves to choose from, where several lead to the last site that was clicked.
    std::vector<rules::Move> routes() const;
    /// The only move, if it moves nothing.
    std::optional<rules::Move> forcedPass() const;

    /// The piece that a click would put down, and where, if that click is a whole move.
    std::optional<board::Transfer> preview(board::Site site) const;
    /// Why a click on a site that is no target would be refused.
    Message whyNot(board::Site site) const;
    /// How the pieces stand after the clicks so far.
    board::Position position() const;
    /// Where the piece stands that has been picked up and has further to go; else no site.
    board::Site carried() const;

private:
    bool follows(const Candidate& candidate) const;
    std::vector<const board::Click*> nextClicks() const;
    std::vector<board::Site> chainEnds() const;
    board::Site meant(board::Site site) const;
    Response headFor(board::Site goal);
    Response finish(std::optional<rules::Move> move);

    rules::Cursor m_cursor;
    board::Position m_start;
    std::vector<Candidate> m_candidates;
    std::vector<board::Click> m_clicks;
    board::Site m_goal; // Where the chain is to end, if that was clicked first.
};

} // namespace tafla::gui
