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

    /// A polyform is entered cell by cell, in any order.
    Response click(board::Site site);
    /// One of choices().
    Response choose(const board::Click& choice);
    /// The move entered so far, where it is whole but could also go on.
    std::optional<rules::Move> stopHere() const;
    void cancel();

    bool begun() const { return !m_clicks.empty() || !m_shapeSites.empty(); }
    /// The sites clicked so far.
    std::vector<board::Site> selected() const;
    /// The sites that can be clicked next.
    std::vector<board::Site> targets() const;
    /// What can be chosen next that has no place on the board: pieces, counts, buttons and supplies.
    std::vector<board::Click> choices() const;
    /// The piece that a click would put down, and where, if that click is a whole move.
    std::optional<board::Transfer> preview(board::Site site) const;

private:
    bool follows(const Candidate& candidate) const;
    std::vector<const board::Click*> nextClicks() const;
    board::Site meant(board::Site site) const;
    Response settle();
    Message whyNot(board::Site site) const;

    rules::Cursor m_cursor;
    std::vector<Candidate> m_candidates;
    std::vector<board::Click> m_clicks;
    std::vector<board::Site> m_shapeSites; // Sorted: the part of a polyform that has been clicked.
};

} // namespace tafla::gui
