// The table of blocks. docs/blocks.md explains each with an example.
#include "rules/file/Blocks.h"

namespace tafla::rules {
namespace {

using enum Field::Flags;
using Is = Field::Type;

Block gameBlock()
{
    return {
        "game",
        {
            {"format", Is::Number, Required, "", Message("blocks", "The version of the file format: 1.")},
            {"name", Is::Sentence, Required, "", Message("blocks", "The game's name.")},
            {"summary", Is::Sentence, 0, "", Message("blocks", "How the game is played, in a sentence or two.")},
            {"seats", Is::Block, Required | Many | Short, "seat",
             Message("blocks", "The places at the table, in the order of play.")},
            {"options", Is::Block, Named | Short, "option",
             Message("blocks", "Numbers and switches that players may change.")},
            {"board", Is::Block, Required, "board", Message("blocks", "The board.")},
            {"walls", Is::Block, Many, "wall", Message("blocks", "Walls that are part of the board.")},
            {"paint", Is::Block, Many, "paint", Message("blocks", "Colours, text and pictures on cells.")},
            {"regions", Is::Sites, Named | Many, "",
             Message("blocks", "Names for fixed sets of sites. A list gives one for each seat.")},
            {"directions", Is::Directions, Named | Many, "",
             Message("blocks", "Names for directions, leaps and tracks. A list gives one for each seat.")},
            {"define", Is::Expression, Named | Many, "",
             Message("blocks", "Names for any other expressions. A list gives one for each seat.")},
            {"pieces", Is::Block, Required | Named, "piece", Message("blocks", "The kinds of piece.")},
            {"marks", Is::Block, Named, "mark", Message("blocks", "Sets of sites that the game remembers.")},
            {"counters", Is::Block, Named | Short, "counter", Message("blocks", "Numbers that the game remembers.")},
            {"decks", Is::Block, Named | Many, "card", Message("blocks", "Shuffled decks of effects.")},
            {"turn", Is::Block, 0, "turn", Message("blocks", "The order of play, and dice.")},
            {"moves", Is::Block, Required | Many, "move", Message("blocks", "What a seat may do on its turn.")},
            {"laws", Is::Block, Many, "law", Message("blocks", "What must be true after every move.")},
            {"triggers", Is::Block, Many, "trigger", Message("blocks", "What happens by itself after a move.")},
            {"endings", Is::Block, Many, "ending",
             Message("blocks", "How the game ends. The first that holds decides.")},
            {"score", Is::Block, Short, "score", Message("blocks", "How points are counted.")},
            {"notation", Is::Block, 0, "notation", Message("blocks", "How moves and positions are written.")},
            {"start", Is::Text, 0, "",
             Message("blocks", "A position to begin from, instead of where the pieces say that they start.")},
            {"positions", Is::Block, Named | Short, "position",
             Message("blocks", "Positions to come back to, such as puzzles.")},
            {"script", Is::Block, 0, "script", Message("blocks", "Rules in Lua, instead of moves and endings.")},
        }};
}

Block seatBlock()
{
    return {"seat",
            {
                {"name", Is::Sentence, Required, "", Message("blocks", "What the seat is called.")},
                {"colour", Is::Colour, 0, "", Message("blocks", "The colour of its pieces.")},
                {"facing", Is::Name, 0, "", Message("blocks", "The direction that is forward for this seat.")},
                {"team", Is::Text, 0, "", Message("blocks", "Seats with the same team win and lose together.")},
            }};
}

Block optionBlock()
{
    return {"option",
            {
                {"default", Is::Expression, Required, "", Message("blocks", "A number, or true or false.")},
                {"min", Is::Number, 0, "", Message("blocks", "The smallest value allowed.")},
                {"max", Is::Number, 0, "", Message("blocks", "The largest value allowed.")},
                {"help", Is::Sentence, 0, "", Message("blocks", "What the option changes.")},
            }};
}

Block boardBlock()
{
    return {
        "board",
        {
            {"shape", Is::Choice, 0, "square|hex|triangle|graph", Message("blocks", "The shape of the cells.")},
            {"outline", Is::Choice, 0, "rectangle|hexagon|rhombus|triangle|star",
             Message("blocks", "The shape of the whole board.")},
            {"columns", Is::Number, 0, "", Message("blocks", "Cells in each row of a rectangle or rhombus.")},
            {"rows", Is::Number, 0, "", Message("blocks", "Rows of a rectangle or rhombus.")},
            {"size", Is::Number, 0, "", Message("blocks", "Cells along one side.")},
            {"flat_top", Is::Switch, 0, "", Message("blocks", "Hexagons stand in columns instead of rows.")},
            {"holes", Is::Sites, 0, "", Message("blocks", "Cells that are left out.")},
            {"cells", Is::Number, Named | Many, "",
             Message("blocks", "A graph's cells, each with its place as [x, y].")},
            {"lines", Is::Text, Many, "", Message("blocks", "A graph's lines, each a list of cells.")},
            {"edges", Is::Choice, 0, "none|inner|all", Message("blocks", "Which edges between cells can hold pieces.")},
            {"corners", Is::Choice, 0, "none|inner|all",
             Message("blocks", "Which corners between cells can hold pieces.")},
            {"piles", Is::Switch, 0, "", Message("blocks", "A site can hold several pieces.")},
            {"names", Is::Choice, 0, "letters|capitals|numbers|winding", Message("blocks", "How cells are named.")},
            {"first_row", Is::Choice, 0, "bottom|top", Message("blocks", "Where row 1 is.")},
            {"skip_letters", Is::Text, 0, "", Message("blocks", "Letters that name no column.")},
            {"cell_size", Is::Number, 0, "", Message("blocks", "Millimetres from one cell's centre to the next.")},
            {"style", Is::Choice, 0, "cells|lines|pits|frame", Message("blocks", "How the board is drawn.")},
            {"colour", Is::Colour, 0, "", Message("blocks", "The colour of the board.")},
            {"cell_colour", Is::Colour, 0, "", Message("blocks", "The colour of the cells.")},
            {"line_colour", Is::Colour, 0, "", Message("blocks", "The colour of lines and walls.")},
            {"hole_colour", Is::Colour, 0, "",
             Message("blocks", "The colour of cells that are left out. Without it they are not drawn.")},
            {"picture", Is::Picture, 0, "", Message("blocks", "A picture under the cells, such as a map.")},
            {"picture_box", Is::Number, Many, "",
             Message("blocks", "Where the picture lies, in cell widths: left, top, width and height.")},
        }};
}

Block wallBlock()
{
    return {"wall",
            {
                {"between", Is::Text, Main, "", Message("blocks", "Pairs of neighbouring cells, separated by commas.")},
                {"inside", Is::Text, Main, "", Message("blocks", "Cells that a wall divides in two.")},
                {"sides", Is::Text, 0, "", Message("blocks", "The sides of the part that is walled off."), "inside"},
            }};
}

Block paintBlock()
{
    return {"paint",
            {
                {"at", Is::Sites, Main | Many, "",
                 Message("blocks", "The cells to paint. A list gives them for each seat.")},
                {"along", Is::Directions, Main, "", Message("blocks", "A track whose every step is drawn.")},
                {"colour", Is::Colour, Many, "", Message("blocks", "The colour. A list gives one for each seat.")},
                {"text", Is::Sentence, 0, "",
                 Message("blocks", "Text on each cell. {name} stands for the cell's name."), "at"},
                {"picture", Is::Picture, 0, "", Message("blocks", "A picture on each cell."), "at"},
                {"as", Is::Choice, 0, "line|arrow|ladder|snake", Message("blocks", "What is drawn for each step."),
                 "along"},
            }};
}

Block pieceBlock()
{
    return {
        "piece",
        {
            {"start", Is::Sites, Many, "",
             Message("blocks", "Where it stands at the start. A list gives the sites for each seat.")},
            {"count", Is::Number, Many, "",
             Message("blocks",
                     "How many stand on each starting site. A list goes through the sites in reading order.")},
            {"supply", Is::Number, Many, "",
             Message("blocks", "How many each seat has to place. Without it there is no limit.")},
            {"neutral", Is::Switch, 0, "", Message("blocks", "It belongs to nobody.")},
            {"on", Is::Choice, 0, "cells|edges|corners", Message("blocks", "The kind of site that it is placed on.")},
            {"form", Is::Text, Many, "", Message("blocks", "A drawing of a piece that covers several sites.")},
            {"turns", Is::Choice, 0, "rotate and flip|rotate|never", Message("blocks", "How a form may be turned.")},
            {"progress", Is::Switch, 0, "", Message("blocks", "Moving it sets the count of quiet moves back to 0.")},
            {"letter", Is::Text, 0, "", Message("blocks", "Its letter in diagrams and notation.")},
            {"shape", Is::Choice, Many, "disc|stone|ring|cross|square|triangle|diamond|star|pawn|tile",
             Message("blocks", "How it is drawn. A list gives one for each seat.")},
            {"picture", Is::Picture, Many, "",
             Message("blocks", "A picture instead of the shape. A list gives one for each seat.")},
            {"colour", Is::Colour, Many, "",
             Message("blocks", "A colour instead of its owner's. A list gives one for each seat.")},
        }};
}

Block markBlock()
{
    return {"mark",
            {
                {"start", Is::Sites, 0, "", Message("blocks", "The sites that are marked at the start.")},
                {"lasts", Is::Choice, 0, "forever|until touched|one move",
                 Message("blocks", "When a mark goes away by itself.")},
            }};
}

Block counterBlock()
{
    return {"counter",
            {
                {"start", Is::Number, Many, "",
                 Message("blocks", "Its value at the start. A list gives one for each seat.")},
                {"shared", Is::Switch, 0, "",
                 Message("blocks", "There is one for the whole game instead of one for each seat.")},
                {"shown", Is::Switch, 0, "", Message("blocks", "Players see it.")},
            }};
}

Block cardBlock()
{
    return {"card",
            {
                {"name", Is::Sentence, Required, "", Message("blocks", "What the card says.")},
                {"copies", Is::Number, 0, "", Message("blocks", "How many of it the deck holds.")},
                {"do", Is::Block, Many, "effect", Message("blocks", "What happens when it is drawn.")},
            }};
}

Block turnBlock()
{
    return {"turn",
            {
                {"order", Is::Number, Many, "",
                 Message("blocks", "Seat numbers in the order of play, which then repeats.")},
                {"first", Is::Number, 0, "", Message("blocks", "The number of the seat that moves first.")},
                {"roll", Is::Block, 0, "dice", Message("blocks", "Dice that are rolled before each move.")},
                {"stuck", Is::Choice, 0, "end|pass|skip", Message("blocks", "What happens when a seat has no move.")},
            }};
}

Block diceBlock()
{
    return {"dice",
            {
                {"dice", Is::Number, 0, "", Message("blocks", "How many dice.")},
                {"faces", Is::Number, Many, "",
                 Message("blocks", "The numbers on each die, or how many faces count up from 1.")},
            }};
}

Block moveBlock()
{
    return {"move",
            {
                {"place", Is::Name, Main | Many, "", Message("blocks", "Puts a new piece of this kind on the board.")},
                {"move", Is::Sites, Main, "", Message("blocks", "Moves a piece from one of these sites.")},
                {"take", Is::Sites, Main, "", Message("blocks", "Takes pieces off one of these sites.")},
                {"sow", Is::Sites, Main, "",
                 Message("blocks", "Empties one of these sites and drops its pieces one by one.")},
                {"pass", Is::Switch, Main, "", Message("blocks", "Touches no site.")},
                {"to", Is::Block, Many | Short, "condition", Message("blocks", "Where the move may end."),
                 "place|move|sow"},
                {"touch", Is::Block, Many | Short, "touch",
                 Message("blocks", "Sites of which the piece must cover one. The first entry that applies counts."),
                 "place"},
                {"owner", Is::Choice, 0, "mine|next|nobody", Message("blocks", "Whose the new piece is."), "place"},
                {"whose", Is::Choice, 0, "mine|any", Message("blocks", "Whose pieces may be moved."), "move"},
                {"go", Is::Directions, 0, "",
                 Message("blocks", "The directions. Without them a piece may go anywhere."), "move|sow"},
                {"distance", Is::Range, 0, "", Message("blocks", "How many steps."), "move"},
                {"over", Is::Sites, 0, "", Message("blocks", "The sites that may be passed, or sown."), "move|sow"},
                {"past_end", Is::Choice, 0, "no move|stop|bounce",
                 Message("blocks", "What happens when the way ends before the distance is used up."), "move"},
                {"hop", Is::Block, Short, "hop", Message("blocks", "Jumps over one piece."), "move"},
                {"legs", Is::Block, Many, "leg", Message("blocks", "Several stretches, one after another."), "move"},
                {"lands", Is::Choice, 0, "capture|stack|swap|send home|to supply",
                 Message("blocks", "What happens to another seat's pieces where the move ends."), "move"},
                {"count", Is::Range, 0, "", Message("blocks", "How many pieces are lifted from a pile."), "move|take"},
                {"chain", Is::Block, 0, "chain", Message("blocks", "The piece moves again, as part of the same move."),
                 "move"},
                {"if", Is::Block, Many | Short, "condition",
                 Message("blocks", "What must be true before anything has moved.")},
                {"do", Is::Block, Many, "effect", Message("blocks", "What happens after the action.")},
                {"then", Is::Block, Short, "follow-up",
                 Message("blocks", "A further action that is part of the same move.")},
                {"after", Is::Block, Many | Short, "condition",
                 Message("blocks", "What must be true when the move is complete.")},
                {"priority", Is::Number, 0, "",
                 Message("blocks", "Only the legal moves of the highest priority may be played.")},
                {"must", Is::Sentence, 0, "",
                 Message("blocks", "What a player is told when this move's priority forbids another.")},
                {"name", Is::Text, 0, "",
                 Message("blocks", "A name by which other moves ask for this one as their follow-up.")},
                {"label", Is::Sentence, 0, "",
                 Message("blocks", "A word that tells this move from others between the same sites.")},
                {"why", Is::Sentence, 0, "", Message("blocks", "What a player is told when this move is refused.")},
            }};
}

Block conditionBlock()
{
    return {"condition",
            {
                {"rule", Is::Expression, Required, "", Message("blocks", "The sites or the test.")},
                {"why", Is::Sentence, 0, "", Message("blocks", "What a player is told when it is not met.")},
            }};
}

Block touchBlock()
{
    return {"touch",
            {
                {"at", Is::Sites, Required, "", Message("blocks", "The piece must cover one of these sites.")},
                {"if", Is::Test, 0, "", Message("blocks", "When this entry applies.")},
                {"why", Is::Sentence, 0, "", Message("blocks", "What a player is told when it is not met.")},
            }};
}

Block hopBlock()
{
    return {"hop",
            {
                {"over", Is::Sites, Required, "", Message("blocks", "What may be jumped.")},
                {"run_up", Is::Range, 0, "", Message("blocks", "The most empty cells before the jumped piece.")},
                {"run_out", Is::Range, 0, "",
                 Message("blocks", "The most empty cells between the jumped piece and the landing.")},
            }};
}

Block legBlock()
{
    return {"leg",
            {
                {"go", Is::Directions, Required, "", Message("blocks", "The directions of this stretch.")},
                {"distance", Is::Range, 0, "", Message("blocks", "How many steps.")},
                {"over", Is::Sites, 0, "", Message("blocks", "The sites that may be passed.")},
                {"to", Is::Sites, 0, "", Message("blocks", "Where this stretch may end.")},
            }};
}

Block chainBlock()
{
    return {
        "chain",
        {
            {"stop", Is::Choice, 0, "when stuck|anywhere",
             Message("blocks", "Whether the piece must go on while it can.")},
            {"keep", Is::Choice, 0, "all|longest", Message("blocks", "Whether only the longest chains may be played.")},
            {"effects", Is::Choice, 0, "at once|at end", Message("blocks", "When the move's effects happen.")},
            {"reverse", Is::Switch, 0, "", Message("blocks", "The piece may turn straight back.")},
            {"revisit", Is::Switch, 0, "", Message("blocks", "The piece may land where it has been.")},
            {"why", Is::Sentence, 0, "", Message("blocks", "What a player is told when a chain is too short.")},
        }};
}

Block followUpBlock()
{
    return {"follow-up",
            {
                {"play", Is::Name, Required, "", Message("blocks", "The name of the move or moves that follow.")},
                {"if", Is::Test, 0, "", Message("blocks", "When it follows.")},
                {"need", Is::Choice, 0, "if possible|always|optional",
                 Message("blocks", "Whether the move stands without it.")},
            }};
}

Block effectBlock()
{
    return {
        "effect",
        {
            {"add", Is::Name, Main | Many, "",
             Message("blocks", "Puts new pieces on the board. A list is the mover's choice.")},
            {"remove", Is::Sites, Main, "", Message("blocks", "Takes pieces off these sites.")},
            {"change", Is::Sites, Main, "", Message("blocks", "Changes the top piece of these sites.")},
            {"carry", Is::Sites, Main, "", Message("blocks", "Moves the pieces of these sites.")},
            {"mark", Is::Name, Main, "", Message("blocks", "Adds sites to a mark.")},
            {"unmark", Is::Name, Main, "", Message("blocks", "Takes sites out of a mark.")},
            {"set", Is::Name, Main, "", Message("blocks", "Sets a counter.")},
            {"turn", Is::Choice, Main, "again|miss|skip|reverse", Message("blocks", "Changes who plays next.")},
            {"draw", Is::Name, Main, "", Message("blocks", "Draws a card from a deck when the move is complete.")},
            {"at", Is::Sites, 0, "", Message("blocks", "The sites."), "add|mark|unmark"},
            {"into", Is::Name, Many, "", Message("blocks", "The new kind. A list is the mover's choice."), "change"},
            {"owner", Is::Choice, 0, "mine|next|nobody", Message("blocks", "The new owner."), "add|change"},
            {"count", Is::Range, 0, "", Message("blocks", "How many pieces on each site."), "add|remove|carry"},
            {"supply", Is::Choice, 0, "none|mine|owner", Message("blocks", "Whose supply the pieces go to."), "remove"},
            {"to", Is::Expression, 0, "",
             Message("blocks", "The site that pieces are carried to, or the counter's new value."), "carry|set"},
            {"go", Is::Directions, 0, "", Message("blocks", "The direction in which each piece is carried one step."),
             "carry"},
            {"put", Is::Choice, 0, "on top|under", Message("blocks", "Where pieces join a pile."), "add|carry"},
            {"if", Is::Test, 0, "", Message("blocks", "When this effect happens.")},
        }};
}

Block lawBlock()
{
    return {"law",
            {
                {"after", Is::Test, Required, "",
                 Message("blocks", "What must be true after every move, for the seat that made it.")},
                {"why", Is::Sentence, 0, "", Message("blocks", "What a player is told when it is not met.")},
            }};
}

Block triggerBlock()
{
    return {"trigger",
            {
                {"when", Is::Test, 0, "", Message("blocks", "What sets it off.")},
                {"do", Is::Block, Required | Many, "effect", Message("blocks", "What happens.")},
            }};
}

Block endingBlock()
{
    return {"ending",
            {
                {"when", Is::Test, Required, "", Message("blocks", "What ends the game.")},
                {"result", Is::Choice, Required, "win|loss|draw|score",
                 Message("blocks", "The result, for the seat that the ending speaks for.")},
                {"seat", Is::Choice, 0, "mover|next|each", Message("blocks", "The seat that the ending speaks for.")},
                {"claim", Is::Switch, 0, "",
                 Message("blocks", "Players may overlook it, so records and move counts ignore it.")},
                {"why", Is::Sentence, 0, "", Message("blocks", "What players are told.")},
            }};
}

Block scoreBlock()
{
    return {"score",
            {
                {"points", Is::Number, Required | Many, "",
                 Message("blocks", "A seat's points. A list gives them for each seat.")},
                {"best", Is::Choice, 0, "highest|lowest", Message("blocks", "Which score wins.")},
            }};
}

Block notationBlock()
{
    return {"notation",
            {
                {"moves", Is::Choice, 0, "plain|column|chess", Message("blocks", "How moves are written.")},
                {"position", Is::Choice, 0, "plain|fen|pdn", Message("blocks", "How positions are written.")},
                {"castling", Is::Name, 0, "", Message("blocks", "The mark that holds a FEN's castling rights.")},
                {"en_passant", Is::Name, 0, "", Message("blocks", "The mark that holds a FEN's en passant square.")},
            }};
}

Block positionBlock()
{
    return {"position",
            {
                {"position", Is::Text, Required, "", Message("blocks", "The pieces and the turn, as text.")},
                {"question", Is::Sentence, 0, "", Message("blocks", "What a worksheet asks about it.")},
                {"answer", Is::Sentence, 0, "", Message("blocks", "The answer, for the teacher.")},
            }};
}

Block scriptBlock()
{
    return {"script",
            {
                {"seats", Is::Text, 0, "", Message("blocks", "The option that says how many of the seats play.")},
                {"shuffle", Is::Text, 0, "", Message("blocks", "The option that Shuffle sets at random.")},
                {"lua", Is::Script, Required, "", Message("blocks", "The script.")},
                {"chapters", Is::Block, Many, "chapter", Message("blocks", "The rules, as people read them.")},
            }};
}

Block chapterBlock()
{
    return {"chapter",
            {
                {"title", Is::Sentence, Required, "", Message("blocks", "The chapter's heading.")},
                {"text", Is::Sentence, Required, "", Message("blocks", "Its text. An empty line ends a paragraph.")},
            }};
}

} // namespace

const std::vector<Block>& blocks()
{
    static const std::vector<Block> table{
        gameBlock(),     seatBlock(),      optionBlock(),  boardBlock(),   wallBlock(),   paintBlock(),
        pieceBlock(),    markBlock(),      counterBlock(), cardBlock(),    turnBlock(),   diceBlock(),
        moveBlock(),     conditionBlock(), touchBlock(),   hopBlock(),     legBlock(),    chainBlock(),
        followUpBlock(), effectBlock(),    lawBlock(),     triggerBlock(), endingBlock(), scoreBlock(),
        notationBlock(), positionBlock(),  scriptBlock(),  chapterBlock()};
    return table;
}

} // namespace tafla::rules
