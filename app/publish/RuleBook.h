// A game's rule book, as sentences and diagrams that paper, the window or a web page can show.
#pragma once

#include "base/Result.h"
#include "publish/Diagram.h"
#include "publish/Equipment.h"
#include "rules/Game.h"

#include <span>
#include <stop_token>

namespace tafla::publish {

/// A piece's picture, with a few words beside it.
struct Item {
    board::Piece piece;
    board::Piece back; ///< Its other side, if it has one.
    Message text;
};

/// Any of its parts may be empty. They are shown in this order.
struct Passage {
    Message heading;
    board::Piece emblem; ///< Shown beside the heading.
    Message lead;        ///< In the designer's own words, and set apart.
    std::vector<Message> sentences;
    std::vector<Item> items;
    std::vector<Figure> figures;
};

struct Section {
    Message title;
    std::vector<Passage> passages;
    bool preparation = false; ///< Of little use once the game has begun.
};

struct RuleBook {
    rules::GamePtr game;
    Message title;
    Message aim;
    std::vector<Message> facts; ///< Such as "2 players".
    Diagram cover;
    std::vector<Section> sections;
    Equipment equipment;
};

/// Plays the game to find its illustrations, which can take a second or more.
Result<RuleBook> writeRuleBook(const rules::GamePtr& game, const std::stop_token& stop = {});

/// The sentences, one after another, in the user's language.
std::string paragraphText(std::span<const Message> sentences);

} // namespace tafla::publish
