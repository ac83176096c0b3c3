// What people and the analysis say about a move, and about the position after it.
#pragma once

#include "record/MoveTree.h"

#include <string_view>

namespace tafla::record {

/// A Numeric Annotation Glyph of PGN, from 1 to 255.
struct Mark {
    static constexpr int good = 1;
    static constexpr int mistake = 2;
    static constexpr int brilliant = 3;
    static constexpr int blunder = 4;
    static constexpr int interesting = 5;
    static constexpr int dubious = 6;

    int nag = 0;
    Author author = Author::Person;

    /// One of the six above, of which a move has at most one.
    bool judgesTheMove() const { return nag >= good && nag <= dubious; }
    bool operator==(const Mark&) const = default;
};

/// `!?`, `±` and so on, or `$200` for a mark that has no sign.
std::string signOf(int nag);
/// From a sign, also as typed in ASCII (`+/-`). 0 if it is none.
int nagOf(std::string_view sign);

struct Comment {
    std::string text;
    Author author = Author::Person;

    bool operator==(const Comment&) const = default;
};

/// Something drawn on the board. Sites go by their names, for Board::find.
struct Drawing {
    /// PGN has the first two, and SGF all of them.
    enum class Shape : std::uint8_t { Highlight, Arrow, Line, Circle, Square, Triangle, Cross, Label };
    enum class Colour : std::uint8_t { Green, Red, Yellow, Blue };

    Shape shape = Shape::Highlight;
    std::string site;
    std::string to; ///< Where an arrow or a line ends.
    Colour colour = Colour::Green;
    std::string label;
    Author author = Author::Person;

    bool operator==(const Drawing&) const = default;
};

struct Evaluation {
    /// By seat, from 0 to 1, a draw shared out. Files keep four decimals. PGN's `%eval` is turned into these too.
    std::vector<double> chances;
    std::optional<double> pawns; ///< Seat 1's lead, as chess engines give it.
    std::optional<int> mate;     ///< Moves until seat 1 wins, or if negative until it loses.
    int depth = 0;               ///< Of the search; 0 if it is not known.
    Author author = Author::Person;

    bool operator==(const Evaluation&) const = default;
};

/// Seat 1's chances with a lead in pawns, by Lichess's curve, and the reverse.
double chancesWithLead(double pawns);
double leadWithChances(double chances);

/// An SGF property, or a PGN command with its % sign, that Tafla only carries along.
struct Property {
    std::string name;
    std::vector<std::string> values;

    bool operator==(const Property&) const = default;
};

struct Notes {
    std::vector<Mark> marks;
    std::vector<Comment> before; ///< Ahead of the move, as at the start of a variation.
    std::vector<Comment> after;
    std::vector<Drawing> drawings;
    std::vector<Evaluation> evaluations; ///< At most one by each author.
    std::optional<Duration> clock;       ///< What the mover had left.
    std::vector<Property> unknown;

    bool empty() const { return *this == Notes(); }
    /// The analysis's, or else the one that came with the file, or null.
    const Evaluation* evaluation() const;
    /// Replaces the one by the same author.
    void setEvaluation(Evaluation evaluation);
    /// The mark that judges the move, a person's before the analysis's. 0 if there is none.
    int judgement() const;
    /// Removes the marks, comments, drawings and evaluation of one author.
    void removeAllBy(Author author);

    bool operator==(const Notes&) const = default;
};

/// A change to the position that is no move: handicap stones, a problem's diagram, a seat that moves out of turn.
struct Setup {
    struct Change {
        std::string site;
        int seat = 0; ///< Whose piece, from 1; 0 for nobody's.
        /// The kind of piece that now stands there, by its place in the game file. None empties the site.
        std::optional<int> kind;

        bool operator==(const Change&) const = default;
    };

    std::vector<Change> changes;
    int toMove = 0; ///< The seat, from 1; 0 leaves it as it is.

    bool operator==(const Setup&) const = default;
};

} // namespace tafla::record
