// A game of Catan that a test arranges and plays.
//
// Corners are numbered by zigzag row and column, so that a road is easy to follow. The beginners' island:
//
//             12  13  14  15  16  17  18
//              | ore 10| wool 2| wood 9|
//         21  22  23  24  25  26  27  28  29
//          |wheat12|brick 6| wool 4|brick10|
//     30  31  32  33  34  35  36  37  38  39   .
//      |wheat 9|wood 11| desert| wood 3| ore 8 |
//     40  41  42  43  44  45  46  47  48  49   .
//          | wood 8| ore 3 |wheat 4| wool 5|
//         51  52  53  54  55  56  57  58  59
//              |brick 5|wheat 6|wool 11|
//             62  63  64  65  66  67  68
#pragma once

#include "rules/Games.h"
#include "rules/Scripted.h"

#include <gmock/gmock.h>

namespace tafla::test {

enum Player : std::uint8_t { Spectator, Red, Blue, Orange, White };

using Corners = std::vector<int>;
using Sentences = std::vector<std::string>;

inline constexpr std::array<std::string_view, 5> resources{"wood", "brick", "wool", "wheat", "ore"};

Sentences inEnglish(const std::vector<Message>& messages);

class Island {
public:
    /// An empty island on which Red has rolled already.
    Island();
    /// The start of a game.
    explicit Island(const rules::Options& options);

    const rules::Cursor& cursor() const { return m_cursor; }
    std::string corner(int number) const;
    std::string edge(int from, int to) const;

    /// Arranging. These skip the rules, but keep the bank, the deck and the supplies in step.
    void set(const std::string& path, int value);
    void turnTo(Player player, const std::string& phase = "main");
    /// As `2wood+1ore` or `3knight`.
    void give(Player player, std::string_view cards);
    void settle(Player player, int at);
    void lay(Player player, const Corners& way);

    /// Makes it that player's turn and pays for a real move. Of a way, only the last road is a real move.
    void buildRoad(Player player, const Corners& way);
    void buildSettlement(Player player, int at);
    void buildCity(Player player, int at);
    void roll(Player player, int sum);

    void play(std::string_view moves) { must(m_cursor.playAll(moves)); }
    std::string whyNot(std::string_view move) const { return refusal(m_cursor.parse(move)); }

    int operator[](const std::string& path) const;
    /// The player's own view of it, as `give` takes it.
    std::string hand(Player player) const;
    int score(Player player) const { return static_cast<int>(m_cursor.scores()[player - 1]); }
    std::vector<int> waitedFor() const;
    rules::Panel panel(Player player) const;
    Sentences notices(std::string_view move, Player player) const;
    std::string textFor(std::string_view move, Player player) const;
    /// The computer's move.
    std::string advice(Player player, std::uint64_t seed = 1) const;

private:
    rules::ScriptedRunner& runner() const { return *rules::scripted(m_cursor.runner()); }
    board::Point placeOf(int corner) const;
    void add(const std::string& path, int amount) { set(path, (*this)[path] + amount); }
    std::string pathOf(const std::string& table, const std::string& site) const;

    rules::Cursor m_cursor;
};

} // namespace tafla::test
