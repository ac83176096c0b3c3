// Which blocks of a game file are at work in a game, so that a playtest can name those that never are.
#pragma once

#include "rules/Cursor.h"

namespace tafla::rules {

struct Element {
    enum class Kind : std::uint8_t { Piece, Move, Trigger, Card, Ending };

    Kind kind = Kind::Piece;
    int number = 0;   ///< From 1, among those of its kind in the file.
    int line = 0;     ///< In the game file.
    std::string name; ///< Its own name or words, else a few from its block. It may be empty.

    bool operator==(const Element&) const = default;
};

/// Threads may share one, each with its own cursor. A script's elements are its actions and its end.
class Usage {
public:
    /// By element.
    using Marks = std::vector<bool>;

    explicit Usage(GamePtr game);

    /// Kind by kind.
    const std::vector<Element>& elements() const { return m_elements; }
    /// Triggers are found by the plain interpreter, which is far slower than the rest.
    bool isSlow() const { return first(Element::Kind::Trigger) != first(Element::Kind::Card); }

    /// Marks what a legal move uses: its rules, triggers or card, and each piece that it moves, adds or removes.
    void markUsed(const Cursor& cursor, Move move, Marks& used) const;
    /// Marks the rules of all legal moves, and the pieces on the board.
    void markOffered(const Cursor& cursor, Marks& offered) const;

    struct Close {
        std::optional<std::size_t> ending; ///< The element that ended the game.
        bool atLimit = false;              ///< It would not end, and was stopped.
    };
    /// For a finished game. With neither, no move was left.
    Close closeOf(Runner& runner, const State& state, const History& history) const;

private:
    std::size_t first(Element::Kind kind) const { return m_first[static_cast<std::size_t>(kind)]; }
    void markTriggers(const Cursor& cursor, Move move, Marks& used) const;

    GamePtr m_game;
    const class BlockGame* m_blocks;
    std::vector<Element> m_elements;
    std::array<std::size_t, 5> m_first{};
    std::vector<std::size_t> m_firstCards; // By deck.
};

} // namespace tafla::rules
