// A loaded game: its rules with the options fixed, its board and its looks.
#pragma once

#include "board/Appearance.h"
#include "board/Board.h"
#include "rules/State.h"

#include <map>
#include <memory>

namespace tafla::rules {

class Runner;

/// Values by option name, as text: 8, 7.5, true.
using Options = std::map<std::string, std::string>;

struct Option {
    enum class Kind : std::uint8_t { Integer, Number, Switch };

    std::string name;
    Kind kind = Kind::Integer;
    double value = 0; ///< A switch is 0 or 1.
    double usual = 0;
    double least = 0;
    double most = 0;
    std::string help;

    /// The value as `Options` holds it.
    std::string text() const;
};

/// A position that the game file keeps under a name, such as a puzzle. The name does wherever a position's text does.
struct NamedPosition {
    std::string name;
    std::string text; ///< Not checked: it may not fit the options that were chosen.
    std::string question;
    std::string answer;
    int line = 0;
};

struct Description {
    std::string id; ///< The bundled id, or else the file's name without its extension.
    std::string name;
    std::string summary;
    std::string source; ///< The whole game file, so that a match can embed it.
    std::vector<Option> options;
    std::vector<NamedPosition> positions;

    /// Every option's value. Loading `source` with these gives the same game.
    Options chosenOptions() const;
};

/// What follows from the rules, for opponents and tables that know no game.
struct Traits {
    bool chance = false;
    bool hidden = false;
    bool scores = false;
    /// Every move adds pieces and none moves, changes or removes one.
    bool onlyAdds = false;
    bool lowestScoreWins = false;
    /// By seat: the seats that win and lose with it, itself included.
    std::vector<board::SeatSet> teams;
    /// Sets of cells that win the game for a seat that fills one.
    std::vector<std::vector<board::Site>> winningLines;
};

/// Immutable, so threads share it. Each thread plays it through a Runner or Cursor of its own.
class Game {
public:
    virtual ~Game() = default;

    virtual const Description& description() const = 0;
    virtual const Traits& traits() const = 0;
    virtual const board::Board& board() const = 0;
    virtual const board::Appearance& appearance() const = 0;
    int seatCount() const { return static_cast<int>(appearance().seats.size()); }

    virtual const State& start() const = 0;

    /// The runner borrows this game.
    virtual std::unique_ptr<Runner> newRunner() const = 0;
};

using GamePtr = std::shared_ptr<const Game>;

} // namespace tafla::rules
