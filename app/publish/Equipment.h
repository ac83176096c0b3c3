// What a game needs besides its board: pieces in the right numbers, dice and cards.
#pragma once

#include "base/Message.h"
#include "board/Piece.h"
#include "board/Site.h"

namespace tafla::rules {
struct Program;
}

namespace tafla::publish {

struct Survey;

/// Pieces that are all alike.
struct Batch {
    board::Piece front;
    board::Piece back; ///< No piece, unless they are turned over to change sides or to be promoted.
    int count = 0;
    int spares = 0; ///< Of the count, those that only come in when another piece is changed.
    board::SiteKind on = board::SiteKind::Cell;
    bool mayBeFlipped = false; ///< A polyform that can be played face down.
};

struct Card {
    Message deck;
    Message name;
    std::vector<Message> sentences;
    int copies = 1;
    board::Piece picture; ///< For a card that is one of a scripted game's pieces.
};

struct Equipment {
    std::vector<Batch> pieces; ///< By owner, then by kind. A polyform is one piece.
    int dice = 0;
    std::vector<int> faces; ///< Of each die, lowest first.
    std::vector<Card> cards;
};

/// The cards, and which forms may be flipped, are left to the caller, who has the game file.
Equipment equipmentOf(const rules::Program& program, const Survey& survey);

} // namespace tafla::publish
