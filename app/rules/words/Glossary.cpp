// The table of built-in terms. docs/expressions.md defines each exactly.
#include "rules/words/Glossary.h"

namespace tafla::rules {
namespace {

using enum Sort;

/// Adds terms of one sort under one heading.
class Group {
public:
    Group(std::vector<Term>& terms, Sort sort, Message heading)
        : m_terms(terms), m_sort(sort), m_heading(std::move(heading))
    {
    }

    void word(const char* text, Message title) { add(text, Syntax::Kind::Word, std::move(title), {}); }
    void call(const char* text, Message title, std::vector<Parameter> parameters)
    {
        const Syntax::Kind kind = parameters[0].sort == Names ? Syntax::Kind::Names : Syntax::Kind::Call;
        add(text, kind, std::move(title), std::move(parameters));
    }
    void sign(const char* text, Message title, std::vector<Parameter> parameters)
    {
        add(text, Syntax::Kind::Operator, std::move(title), std::move(parameters));
    }

private:
    void add(const char* text, Syntax::Kind kind, Message title, std::vector<Parameter> parameters)
    {
        m_terms.push_back({text, kind, m_sort, m_heading, std::move(title), std::move(parameters)});
    }

    std::vector<Term>& m_terms;
    Sort m_sort;
    Message m_heading;
};

Parameter which(std::string_view example)
{
    return {Message("words", "which"), Sites, example};
}

Parameter going(std::string_view example, bool optional = false)
{
    return {Message("words", "going"), Directions, example, optional};
}

Parameter lineLength()
{
    return {Message("words", "how many"), Number, "3"};
}

std::vector<Parameter> operands(Sort sort, std::string_view first, std::string_view second, bool repeats = false)
{
    return {{Message("words", "first"), sort, first}, {Message("words", "second"), sort, second, false, repeats}};
}

void addSitesByContents(std::vector<Term>& terms)
{
    Group pieces(terms, Sites, Message("words", "What stands there"));
    pieces.word("empty", Message("words", "empty cells"));
    pieces.word("mine", Message("words", "your pieces"));
    pieces.word("enemy", Message("words", "enemy pieces"));
    pieces.word("occupied", Message("words", "any pieces"));
    pieces.word("ally", Message("words", "your team-mates' pieces"));
    pieces.word("neutral", Message("words", "nobody's pieces"));
    pieces.word("attacked", Message("words", "cells under attack"));
    pieces.call("holds", Message("words", "piles that hold…"), {which("mine")});
    pieces.call("piles", Message("words", "piles of a height"),
                {{Message("words", "height"), Number, "2"}, {Message("words", "up to"), Number, "3", true}});

    Group move(terms, Sites, Message("words", "This move"));
    move.word("to", Message("words", "where the move ends"));
    move.word("from", Message("words", "where the move begins"));
    move.word("over", Message("words", "what the move passes or jumps"));
    move.word("last", Message("words", "where the action before ended"));
}

void addSitesByPlace(std::vector<Term>& terms)
{
    const auto span = [] {
        return std::vector<Parameter>{{Message("words", "number"), Number, "1"},
                                      {Message("words", "up to"), Number, "2", true}};
    };
    Group places(terms, Sites, Message("words", "Places on the board"));
    places.call("rank", Message("words", "rows from your side (−1 is the far row)"), span());
    places.call("row", Message("words", "rows by number"), span());
    places.call("column", Message("words", "columns by number"), span());
    places.call("sites", Message("words", "chosen cells"), {{Message("words", "cells"), Names, "a1"}});
    places.call("edge", Message("words", "the rim of the board"), {{Message("words", "towards"), Directions, "side"}});
    places.word("dark", Message("words", "dark cells"));
    places.word("light", Message("words", "light cells"));
    places.word("all", Message("words", "anywhere"));
    places.word("nowhere", Message("words", "nowhere"));
    places.word("cells", Message("words", "all cells"));
    places.word("edges", Message("words", "the edges between cells"));
    places.word("corners", Message("words", "the corners between cells"));

    Group near(terms, Sites, Message("words", "Neighbours, lines and groups"));
    near.call("next_to", Message("words", "next to…"),
              {going("side"), which("mine"), {Message("words", "at least"), Number, "1", true}});
    near.call("reach", Message("words", "in a straight line from…"),
              {{Message("words", "from"), Sites, "mine"},
               going("side"),
               {Message("words", "through"), Sites, "empty", true},
               {Message("words", "most steps"), Number, "3", true}});
    near.call("flood", Message("words", "connected to…"),
              {which("mine"), {Message("words", "through"), Sites, "empty"}, going("side", true)});
    near.call("flanked", Message("words", "trapped between…"),
              {{Message("words", "one end"), Sites, "to"},
               {Message("words", "what is trapped"), Sites, "enemy"},
               {Message("words", "other end"), Sites, "mine"},
               going("straight", true),
               {Message("words", "how many"), Number, "1", true}});
    near.call("lines", Message("words", "part of a line"), {which("mine"), lineLength(), going("straight", true)});
    near.call("exact_lines", Message("words", "part of a line of an exact length"),
              {which("mine"), lineLength(), going("straight", true)});

    Group joined(terms, Sites, Message("words", "Combine"));
    joined.sign("and", Message("words", "all of these at once"), operands(Sites, "empty", "dark", true));
    joined.sign("or", Message("words", "any of these"), operands(Sites, "empty", "enemy", true));
    joined.sign("not", Message("words", "anything but…"), {which("mine")});
}

void addTests(std::vector<Term>& terms)
{
    Group board(terms, Test, Message("words", "On the board"));
    board.call("any", Message("words", "there is at least one…"), {which("mine and rank(-1)")});
    board.call("none", Message("words", "there is no…"), {which("enemy")});
    board.call("line", Message("words", "there is a line"), {which("mine"), lineLength(), going("straight", true)});
    board.call("connects", Message("words", "one group connects…"),
               {which("mine"),
                {Message("words", "from"), Sites, "edge(forward)"},
                {Message("words", "to"), Sites, "edge(backward)", false, true},
                going("side", true)});
    board.word("stuck", Message("words", "you have no legal move"));

    Group compare(terms, Test, Message("words", "Compare numbers"));
    const auto sides = [] { return operands(Number, "count(mine)", "3"); };
    compare.sign("==", Message("words", "is exactly"), sides());
    compare.sign(">=", Message("words", "is at least"), sides());
    compare.sign("<=", Message("words", "is at most"), sides());
    compare.sign(">", Message("words", "is more than"), sides());
    compare.sign("<", Message("words", "is less than"), sides());
    compare.sign("!=", Message("words", "is not"), sides());

    Group joined(terms, Test, Message("words", "Combine"));
    const Parameter test{Message("words", "test"), Test, "none(mine)"};
    joined.sign("and", Message("words", "all of these hold"), operands(Test, "any(mine)", "none(enemy)", true));
    joined.sign("or", Message("words", "any of these holds"), operands(Test, "none(mine)", "none(empty)", true));
    joined.sign("not", Message("words", "this does not hold"), {test});
    joined.call("each_seat", Message("words", "this holds for every player"), {test});
    joined.call("any_seat", Message("words", "this holds for some player"), {test});
    joined.word("true", Message("words", "always"));
    joined.word("false", Message("words", "never"));
}

void addNumbers(std::vector<Term>& terms)
{
    Group counts(terms, Number, Message("words", "Count"));
    counts.call("count", Message("words", "the number of…"), {which("mine")});
    counts.call("pieces", Message("words", "the pieces in piles"),
                {{Message("words", "on"), Sites, "all"}, {Message("words", "which"), Sites, "occupied", true}});
    counts.call("groups", Message("words", "the number of separate groups"), {which("mine"), going("side", true)});
    counts.word("supply", Message("words", "the pieces in your supply"));
    counts.call("supply", Message("words", "your supply of one kind"), {{Message("words", "kind"), Sites, "piece"}});

    Group game(terms, Number, Message("words", "The game so far"));
    game.word("roll", Message("words", "the roll of the dice"));
    game.call("die", Message("words", "one die (1 is the highest)"), {{Message("words", "number"), Number, "1"}});
    game.word("steps", Message("words", "the length of this move"));
    game.word("captured", Message("words", "the pieces that this move captured"));
    game.word("played", Message("words", "the moves played"));
    game.word("quiet", Message("words", "the moves without progress"));
    game.word("passes", Message("words", "the passes in a row"));
    game.call("repeats", Message("words", "how often this came up before"),
              {{Message("words", "board or position"), Any, "position"}});
    game.word("seat", Message("words", "your seat's number"));
    game.word("seats", Message("words", "the number of players"));

    Group sums(terms, Number, Message("words", "Calculate"));
    const auto two = [] { return operands(Number, "count(mine)", "2"); };
    sums.sign("+", Message("words", "plus"), two());
    sums.sign("-", Message("words", "minus"), two());
    sums.sign("*", Message("words", "times"), two());
    sums.sign("/", Message("words", "divided by"), two());
    sums.sign("%", Message("words", "the remainder after dividing by"), two());
    sums.call("min", Message("words", "the smaller of two"), two());
    sums.call("max", Message("words", "the larger of two"), two());
    sums.call("floor", Message("words", "rounded down"), {{Message("words", "number"), Number, "played / 2"}});
}

void addDirections(std::vector<Term>& terms)
{
    Group sets(terms, Directions, Message("words", "Several ways"));
    sets.word("side", Message("words", "through any side"));
    sets.word("diagonal", Message("words", "diagonally"));
    sets.word("corner", Message("words", "through any corner"));
    sets.word("around", Message("words", "in any direction"));
    sets.word("straight", Message("words", "along any straight line"));
    sets.word("touching", Message("words", "between a cell and its edges or corners"));
    sets.word("mirror", Message("words", "to the cell with row and column exchanged"));

    Group own(terms, Directions, Message("words", "As the player sits"));
    own.word("forward", Message("words", "forward"));
    own.word("backward", Message("words", "backward"));
    own.word("sideways", Message("words", "sideways"));
    own.word("forward_diagonal", Message("words", "diagonally forward"));
    own.word("backward_diagonal", Message("words", "diagonally backward"));
    own.word("leftward", Message("words", "to your left"));
    own.word("rightward", Message("words", "to your right"));
    own.word("forward_left", Message("words", "forward and to your left"));
    own.word("forward_right", Message("words", "forward and to your right"));
    own.word("backward_left", Message("words", "backward and to your left"));
    own.word("backward_right", Message("words", "backward and to your right"));

    Group compass(terms, Directions, Message("words", "The same for everybody"));
    compass.word("up", Message("words", "up"));
    compass.word("down", Message("words", "down"));
    compass.word("left", Message("words", "left"));
    compass.word("right", Message("words", "right"));
    compass.word("up_left", Message("words", "up and to the left"));
    compass.word("up_right", Message("words", "up and to the right"));
    compass.word("down_left", Message("words", "down and to the left"));
    compass.word("down_right", Message("words", "down and to the right"));

    Group move(terms, Directions, Message("words", "This move"));
    move.word("ahead", Message("words", "straight on"));
    move.word("behind", Message("words", "straight back"));
    move.word("aside", Message("words", "to either side"));

    Group made(terms, Directions, Message("words", "Combine"));
    const Parameter step{Message("words", "step"), Directions, "forward"};
    const Parameter more{Message("words", "then"), Directions, "leftward", false, true};
    made.sign("or", Message("words", "any of these"), operands(Directions, "forward", "sideways", true));
    made.call("leap", Message("words", "a leap, turned any way"), {step, step, more});
    made.call("path", Message("words", "a leap, one way only"), {step, more});
    made.call("track", Message("words", "along a track"), {{Message("words", "cells"), Names, "a1 b1 c1"}});
    made.call("opposite", Message("words", "the opposite of…"), {going("forward")});
    made.call("turned", Message("words", "turned either way"),
              {going("forward"), {Message("words", "degrees"), Number, "45"}});
}

void addChoices(std::vector<Term>& terms, Sort sort, std::string_view one, std::string_view other)
{
    Group group(terms, sort, Message("words", "It depends"));
    const Parameter value{Message("words", "value"), sort, one};
    if (sort != Test) {
        group.call("if", Message("words", "one or the other, by a test"),
                   {{Message("words", "if"), Test, "played == 0"},
                    {Message("words", "then"), sort, one},
                    {Message("words", "otherwise"), sort, other}});
    }
    group.call("as_next", Message("words", "for the next player"), {value});
    group.call("as_seat", Message("words", "for one seat"), {{Message("words", "seat"), Number, "1"}, value});
}

} // namespace

const std::vector<Term>& glossary()
{
    static const std::vector<Term> table = [] {
        std::vector<Term> terms;
        addSitesByContents(terms);
        addSitesByPlace(terms);
        addChoices(terms, Sites, "rank(1)", "empty");
        addTests(terms);
        addChoices(terms, Test, "none(mine)", {});
        addNumbers(terms);
        addChoices(terms, Number, "count(mine)", "0");
        addDirections(terms);
        return terms;
    }();
    return table;
}

} // namespace tafla::rules
