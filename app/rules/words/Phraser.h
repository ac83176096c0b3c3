// Says expressions in everyday words.
#pragma once

#include "rules/Game.h"
#include "rules/words/English.h"
#include "rules/words/Glossary.h"

namespace tafla::rules {

/// Takes any tree, sound or not. Sets, directions, and numbers with tests each have a source file.
class Phraser {
public:
    /// "an empty cell", "empty cells", "no empty cell", "each empty cell"
    enum class Amount : std::uint8_t { One, Many, None, Each };

    Phraser(const Value& file, const Options& chosen) : m_file(file), m_chosen(chosen) {}

    const Value& file() const { return m_file; }
    /// With definitions put in. What cannot be parsed becomes one word, which is quoted.
    Syntax parse(std::string_view text) const;
    /// Whether it is this built-in word, which a name of the game's own would hide.
    bool is(const Syntax& expression, std::string_view word) const;

    Message sites(const Syntax& set, Amount amount) const;
    /// For after a verb: "in the far row", "on an empty cell".
    Message onSites(const Syntax& set) const;
    /// As sites, where only pieces count.
    Message pieces(const Syntax& set, Amount amount) const;
    /// As one of pieces, for before the rest of a sentence: "your pawn, if it is in row 2,".
    Message movingPiece(const Syntax& set) const;
    /// "cell", or what this board has instead.
    Message cell(bool many = false) const;
    Message directions(const Syntax& ways) const;
    Message number(const Syntax& number) const;
    /// If it is the same all game long and needs no board.
    std::optional<double> valueOf(const Syntax& number) const;
    /// A clause: "you have no legal move".
    Message test(const Syntax& test, bool holds = true) const;

private:
    /// A set taken apart for a noun phrase.
    struct Parts {
        std::string owner; ///< `mine`, `enemy`, `ally`, `neutral`, `occupied` or `empty`.
        std::vector<std::string> kinds;
        std::string ofMove; ///< `to`, `from`, `over` or `last`.
        std::vector<Syntax> others;

        bool isAboutPieces() const { return !kinds.empty() || (!owner.empty() && owner != "empty"); }
    };

    bool isOwn(std::string_view name) const;
    bool isKind(const Syntax& expression) const;
    void putInDefinitions(Syntax& expression, int& budget) const;
    void takeApart(const Syntax& set, Parts& parts) const;
    Parts partsOf(const Syntax& set) const;

    Message noun(const Parts& parts, bool many) const;
    Message head(const Parts& parts, Amount amount) const;
    Message phrase(const Parts& parts, Amount amount) const;
    Message place(const Syntax& set) const;
    Message where(const std::vector<Syntax>& sets) const;
    Message where(const Syntax& set) const;
    Message whereByWord(const Syntax& set) const;
    Message whereByNumber(const Syntax& call) const;
    Message whereByWalking(const Syntax& call) const;
    Message inGroup(const Syntax& flood, Amount touched) const;
    Message nextTo(const Syntax& call) const;
    Message rim(const Syntax& ways) const;
    Message going(const Syntax& call, std::size_t index) const;

    Message sum(const Syntax& operation) const;
    Message numberByCall(const Syntax& call) const;
    Message presence(const Syntax& set, bool present) const;
    Message comparison(const Syntax& comparison, bool holds) const;
    Message testByCall(const Syntax& call) const;
    Message forOtherSeat(const Syntax& call, const Message& said) const;

    const Value& m_file;
    const Options& m_chosen;
};

/// A placeholder if it has too few.
const Syntax& argumentOf(const Syntax& call, std::size_t index);
bool isCall(const Syntax& expression, std::string_view name);
bool isOperator(const Syntax& expression, std::string_view sign);
/// For what has no phrase.
Message asWritten(const Syntax& expression);
/// The glossary's title for a word, or nothing.
Message titleOf(const Syntax& word, Sort sort);

/// The first value of a field, in short or full form.
const Value& firstOf(const Value& field);
/// A block's first field, for which a plain value may stand.
const Value& leadOf(const Value& block, std::string_view field);

} // namespace tafla::rules
