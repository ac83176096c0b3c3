#include "gui/design/FieldWords.h"

#include "device/QtText.h"

#include <QStringList>

namespace tafla::gui::design {
namespace {

using enum FieldWords::Flags;

struct Caption {
    std::string_view within;
    std::string_view name;
    Message text;
};

const std::vector<FieldWords>& allFieldWords()
{
    static const std::vector<FieldWords> table{
        {"game", "name", Message("design", "Name"), Common},
        {"game", "summary", Message("design", "Summary"), Common, "",
         Message("design", "How the game is played, in a sentence or two")},
        {"game", "seats", Message("design", "Seats"), Common},
        {"game", "options", Message("design", "Options"), Common},
        {"game", "board", Message("design", "Board")},
        {"game", "walls", Message("design", "Walls")},
        {"game", "paint", Message("design", "Paint")},
        {"game", "regions", Message("design", "Regions"), BySeat},
        {"game", "directions", Message("design", "Directions and tracks"), BySeat},
        {"game", "define", Message("design", "Definitions"), BySeat},
        {"game", "pieces", Message("design", "Pieces")},
        {"game", "marks", Message("design", "Marks")},
        {"game", "counters", Message("design", "Counters")},
        {"game", "decks", Message("design", "Decks of cards")},
        {"game", "turn", Message("design", "Turns and dice"), Common},
        {"game", "moves", Message("design", "Moves"), Common},
        {"game", "laws", Message("design", "Laws")},
        {"game", "triggers", Message("design", "Triggers")},
        {"game", "endings", Message("design", "Endings"), Common},
        {"game", "score", Message("design", "Score")},
        {"game", "notation", Message("design", "Notation")},
        {"game", "start", Message("design", "Starting position")},
        {"game", "positions", Message("design", "Named positions")},
        {"game", "script", Message("design", "Script")},
        {"script", "lua", Message("design", "Lua")},
        {"script", "seats", Message("design", "Option for the number of players"), Common, "",
         Message("design", "All seats play")},
        {"script", "shuffle", Message("design", "Option that Shuffle sets"), Common},
        {"script", "chapters", Message("design", "Chapters of the rule book"), Common},
        {"chapter", "title", Message("design", "Title")},
        {"chapter", "text", Message("design", "Text")},
        {"position", "question", Message("design", "Question"), Common},
        {"position", "answer", Message("design", "Answer"), Common},
        {"seat", "name", Message("design", "Name")},
        {"seat", "colour", Message("design", "Colour"), Common, "", Message("design", "As its name says")},
        {"seat", "facing", Message("design", "Facing"), 0, "", Message("design", "As seated round the table")},
        {"seat", "team", Message("design", "Team"), Common, "", Message("design", "Plays alone")},
        {"option", "default", Message("design", "Usually")},
        {"option", "min", Message("design", "At least"), Common, "0"},
        {"option", "max", Message("design", "At most"), Common, "", Message("design", "No limit")},
        {"option", "help", Message("design", "Explanation"), Common},
        {"board", "shape", Message("design", "Cells"), Common, "square"},
        {"board", "outline", Message("design", "Outline"), Common, "rectangle"},
        {"board", "columns", Message("design", "Columns"), 0, "", Message("design", "As the size")},
        {"board", "rows", Message("design", "Rows"), 0, "", Message("design", "As the size")},
        {"board", "size", Message("design", "Size"), Common},
        {"board", "flat_top", Message("design", "Flat tops")},
        {"board", "holes", Message("design", "Holes"), 0, "nowhere"},
        {"board", "cells", Message("design", "Points")},
        {"board", "lines", Message("design", "Lines")},
        {"board", "edges", Message("design", "Pieces on edges"), 0, "none"},
        {"board", "corners", Message("design", "Pieces on corners"), 0, "none"},
        {"board", "piles", Message("design", "Pieces can pile up")},
        {"board", "names", Message("design", "Cell names"), 0, "letters"},
        {"board", "first_row", Message("design", "Row 1 is at"), 0, "bottom"},
        {"board", "skip_letters", Message("design", "Unused letters")},
        {"board", "cell_size", Message("design", "Cell size (mm)"), 0, "30"},
        {"board", "style", Message("design", "Drawn as")},
        {"board", "colour", Message("design", "Board colour")},
        {"board", "cell_colour", Message("design", "Cell colour")},
        {"board", "line_colour", Message("design", "Line colour")},
        {"board", "hole_colour", Message("design", "Hole colour"), 0, "", Message("design", "Not drawn")},
        {"board", "picture_box", Message("design", "Picture's place")},
        {"wall", "between", Message("design", "Between")},
        {"wall", "inside", Message("design", "Inside")},
        {"wall", "sides", Message("design", "Sides walled off"), Common},
        {"paint", "at", Message("design", "Cells"), BySeat},
        {"paint", "along", Message("design", "Track")},
        {"paint", "colour", Message("design", "Colour"), Common | BySeat},
        {"paint", "text", Message("design", "Text"), Common},
        {"paint", "picture", Message("design", "Picture"), Common},
        {"paint", "as", Message("design", "Drawn as"), Common, "line"},
        {"piece", "start", Message("design", "Starts on"), Common | BySeat, "nowhere"},
        {"piece", "count", Message("design", "How many on each"), 0, "1"},
        {"piece", "supply", Message("design", "Supply"), Common | BySeat, "", Message("design", "No limit")},
        {"piece", "neutral", Message("design", "Belongs to nobody")},
        {"piece", "on", Message("design", "Stands on"), 0, "cells"},
        {"piece", "form", Message("design", "Form"), 0, "", Message("design", "One site")},
        {"piece", "turns", Message("design", "May be turned"), 0, "rotate and flip"},
        {"piece", "progress", Message("design", "Moving it is progress")},
        {"piece", "letter", Message("design", "Letter"), 0, "", Message("design", "Its initial")},
        {"piece", "shape", Message("design", "Shape"), Common | BySeat},
        {"piece", "picture", Message("design", "Picture"), Common | BySeat},
        {"piece", "colour", Message("design", "Colour"), BySeat, "", Message("design", "Its owner's")},
        {"mark", "start", Message("design", "Starts on"), Common, "nowhere"},
        {"mark", "lasts", Message("design", "Lasts"), Common, "forever"},
        {"counter", "start", Message("design", "Starts at"), Common | BySeat, "0"},
        {"counter", "shared", Message("design", "Shared by all"), Common},
        {"counter", "shown", Message("design", "Players see it"), Common, "true"},
        {"card", "name", Message("design", "Says")},
        {"card", "copies", Message("design", "Copies"), Common, "1"},
        {"card", "do", Message("design", "What happens"), Common},
        {"turn", "order", Message("design", "Order of seats"), Common, "", Message("design", "One after another")},
        {"turn", "first", Message("design", "First seat"), 0, "1"},
        {"turn", "roll", Message("design", "Dice"), Common},
        {"turn", "stuck", Message("design", "With no move"), Common, "end"},
        {"dice", "dice", Message("design", "How many"), Common, "1"},
        {"dice", "faces", Message("design", "Faces"), Common, "6"},
        {"move", "place", Message("design", "Piece")},
        {"move", "move", Message("design", "Which pieces")},
        {"move", "take", Message("design", "Take from")},
        {"move", "sow", Message("design", "Sow from")},
        {"move", "pass", Message("design", "Touches no site")},
        {"move", "to", Message("design", "Ends on"), Common},
        {"move", "touch", Message("design", "Must touch")},
        {"move", "owner", Message("design", "Belongs to"), 0, "mine"},
        {"move", "whose", Message("design", "Whose pieces"), 0, "mine"},
        {"move", "go", Message("design", "Directions"), Common, "", Message("design", "To any cell")},
        {"move", "distance", Message("design", "Distance"), Common, "1"},
        {"move", "over", Message("design", "May pass over"), 0, "", Message("design", "Empty cells; for sowing, all")},
        {"move", "past_end", Message("design", "At the way's end"), 0, "no move"},
        {"move", "hop", Message("design", "Jumps")},
        {"move", "legs", Message("design", "Bent route")},
        {"move", "lands", Message("design", "Landing on a piece"), 0, "capture"},
        {"move", "count", Message("design", "Pieces lifted"), 0, "1"},
        {"move", "chain", Message("design", "Keeps going")},
        {"move", "if", Message("design", "Only if"), Common},
        {"move", "do", Message("design", "And then"), Common},
        {"move", "then", Message("design", "Follow-up")},
        {"move", "after", Message("design", "Afterwards")},
        {"move", "priority", Message("design", "Priority"), 0, "0"},
        {"move", "must", Message("design", "When compulsory, say")},
        {"move", "name", Message("design", "Name as a follow-up")},
        {"move", "label", Message("design", "Label")},
        {"move", "why", Message("design", "If refused, say"), Common, "", Message("design", "Tafla's own explanation")},
        {"condition", "rule", Message("design", "Condition"), 0, "", Message("design", "Always")},
        {"condition", "why", Message("design", "If not, say")},
        {"touch", "at", Message("design", "One of")},
        {"touch", "if", Message("design", "Applies if"), 0, "", Message("design", "Always")},
        {"touch", "why", Message("design", "If not, say")},
        {"hop", "over", Message("design", "Over")},
        {"hop", "run_up", Message("design", "Run-up"), 0, "0"},
        {"hop", "run_out", Message("design", "Run-out"), 0, "0"},
        {"leg", "go", Message("design", "Directions")},
        {"leg", "distance", Message("design", "Distance"), Common, "1"},
        {"leg", "over", Message("design", "May pass over"), 0, "empty"},
        {"leg", "to", Message("design", "Ends on"), 0, "empty"},
        {"chain", "stop", Message("design", "Stops"), Common, "when stuck"},
        {"chain", "keep", Message("design", "Chains allowed"), Common, "all"},
        {"chain", "effects", Message("design", "Effects happen"), 0, "at once"},
        {"chain", "reverse", Message("design", "May turn back"), 0, "true"},
        {"chain", "revisit", Message("design", "May land twice"), 0, "true"},
        {"chain", "why", Message("design", "If too short, say")},
        {"follow-up", "play", Message("design", "Move named")},
        {"follow-up", "if", Message("design", "Only if"), 0, "", Message("design", "Always")},
        {"follow-up", "need", Message("design", "It is played"), Common, "if possible"},
        {"effect", "add", Message("design", "Piece")},
        {"effect", "remove", Message("design", "From")},
        {"effect", "change", Message("design", "On")},
        {"effect", "carry", Message("design", "From")},
        {"effect", "mark", Message("design", "Mark")},
        {"effect", "unmark", Message("design", "Mark")},
        {"effect", "set", Message("design", "Counter")},
        {"effect", "turn", Message("design", "Turn")},
        {"effect", "draw", Message("design", "Deck")},
        {"effect", "at", Message("design", "On"), Common},
        {"effect", "into", Message("design", "Into"), Common, "", Message("design", "The same kind")},
        {"effect", "owner", Message("design", "Owner"), Common},
        {"effect", "count", Message("design", "How many")},
        {"effect", "supply", Message("design", "They go to"), 0, "none"},
        {"effect", "to", Message("design", "To"), Common},
        {"effect", "go", Message("design", "One step")},
        {"effect", "put", Message("design", "In a pile"), 0, "on top"},
        {"effect", "if", Message("design", "Only if"), 0, "", Message("design", "Always")},
        {"law", "after", Message("design", "After every move")},
        {"law", "why", Message("design", "If not, say"), Common},
        {"trigger", "when", Message("design", "When"), Common, "", Message("design", "After every move")},
        {"trigger", "do", Message("design", "What happens")},
        {"ending", "when", Message("design", "When")},
        {"ending", "result", Message("design", "Result")},
        {"ending", "seat", Message("design", "“You” means"), Common, "mover"},
        {"ending", "claim", Message("design", "May be overlooked")},
        {"ending", "why", Message("design", "Players are told"), Common},
        {"score", "points", Message("design", "Points"), BySeat},
        {"score", "best", Message("design", "The winner has"), Common, "highest"},
        {"notation", "moves", Message("design", "Moves"), Common, "plain"},
        {"notation", "position", Message("design", "Positions"), Common, "plain"},
        {"notation", "castling", Message("design", "Castling mark")},
        {"notation", "en_passant", Message("design", "En passant mark")},
    };
    return table;
}

/// By field and choice. The others read well as they are.
const std::vector<Caption>& choiceCaptions()
{
    static const std::vector<Caption> table{
        {"owner", "mine", Message("design", "You")},
        {"owner", "next", Message("design", "The next seat")},
        {"owner", "nobody", Message("design", "Nobody")},
        {"whose", "mine", Message("design", "Only yours")},
        {"whose", "any", Message("design", "Anybody's")},
        {"stuck", "end", Message("design", "The game ends")},
        {"stuck", "pass", Message("design", "The seat passes")},
        {"stuck", "skip", Message("design", "The seat is skipped")},
        {"past_end", "no move", Message("design", "The move is not allowed")},
        {"past_end", "stop", Message("design", "It stops there")},
        {"past_end", "bounce", Message("design", "It bounces back")},
        {"lands", "capture", Message("design", "Captures it")},
        {"lands", "stack", Message("design", "Stacks on it")},
        {"lands", "swap", Message("design", "Swaps places with it")},
        {"lands", "send home", Message("design", "Sends it back to its start")},
        {"lands", "to supply", Message("design", "Returns it to its supply")},
        {"stop", "when stuck", Message("design", "Only when it cannot go on")},
        {"stop", "anywhere", Message("design", "Wherever you like")},
        {"keep", "all", Message("design", "Any")},
        {"keep", "longest", Message("design", "Only the longest")},
        {"effects", "at once", Message("design", "After each jump")},
        {"effects", "at end", Message("design", "When the chain is over")},
        {"turn", "again", Message("design", "You play again")},
        {"turn", "miss", Message("design", "You miss your next turn")},
        {"turn", "skip", Message("design", "The next seat misses its turn")},
        {"turn", "reverse", Message("design", "The order of play turns round")},
        {"supply", "none", Message("design", "No supply")},
        {"supply", "mine", Message("design", "Your supply")},
        {"supply", "owner", Message("design", "Their owner's supply")},
        {"result", "win", Message("design", "You win")},
        {"result", "loss", Message("design", "You lose")},
        {"result", "draw", Message("design", "It is a draw")},
        {"result", "score", Message("design", "The score decides")},
        {"seat", "mover", Message("design", "Whoever has just moved")},
        {"seat", "next", Message("design", "Whoever is to move")},
        {"seat", "each", Message("design", "Each seat in turn")},
        {"best", "highest", Message("design", "The most points")},
        {"best", "lowest", Message("design", "The fewest points")},
        {"lasts", "forever", Message("design", "Until a rule clears it")},
        {"lasts", "until touched", Message("design", "Until a piece comes or goes")},
        {"lasts", "one move", Message("design", "For one move")},
        {"shape", "hex", Message("design", "Hexagon")},
        {"shape", "graph", Message("design", "Free graph")},
        {"position", "fen", Message("design", "FEN, as in chess")},
        {"position", "pdn", Message("design", "PDN, as in draughts")},
        {"moves", "column", Message("design", "By column")},
    };
    return table;
}

/// By block and main field.
const std::vector<Caption>& actionCaptions()
{
    static const std::vector<Caption> table{
        {"move", "place", Message("design", "Place a piece")},
        {"move", "move", Message("design", "Move a piece")},
        {"move", "take", Message("design", "Take pieces off")},
        {"move", "sow", Message("design", "Sow a pile")},
        {"move", "pass", Message("design", "Pass")},
        {"effect", "add", Message("design", "Add pieces")},
        {"effect", "remove", Message("design", "Remove pieces")},
        {"effect", "change", Message("design", "Change pieces")},
        {"effect", "carry", Message("design", "Carry pieces elsewhere")},
        {"effect", "mark", Message("design", "Mark sites")},
        {"effect", "unmark", Message("design", "Clear a mark")},
        {"effect", "set", Message("design", "Set a counter")},
        {"effect", "turn", Message("design", "Change who plays next")},
        {"effect", "draw", Message("design", "Draw a card")},
        {"wall", "between", Message("design", "Stand between cells")},
        {"wall", "inside", Message("design", "Divide cells")},
        {"paint", "at", Message("design", "Paint cells")},
        {"paint", "along", Message("design", "Draw along a track")},
    };
    return table;
}

Message plainCaption(std::string_view name)
{
    QString text = QString::fromUtf8(name).replace('_', ' ');
    return Message::verbatim(text.replace(0, 1, text.left(1).toUpper()).toStdString());
}

QString captionIn(const std::vector<Caption>& table, std::string_view within, std::string_view name)
{
    const auto found =
        std::ranges::find_if(table, [&](const Caption& row) { return row.within == within && row.name == name; });
    return toQString(found == table.end() ? plainCaption(name) : found->text);
}

} // namespace

FieldWords wordsFor(std::string_view block, const rules::Field& field)
{
    for (const FieldWords& words : allFieldWords()) {
        if (words.block == block && words.field == field.name)
            return words;
    }
    return {block, field.name, plainCaption(field.name)};
}

QString choiceLabel(const rules::Field& field, std::string_view choice)
{
    return captionIn(choiceCaptions(), field.name, choice);
}

QString actionLabel(std::string_view block, const rules::Field& field)
{
    return captionIn(actionCaptions(), block, field.name);
}

const rules::Block& blockNamed(std::string_view name)
{
    return *std::ranges::find(rules::blocks(), name, &rules::Block::name);
}

const rules::Field* fieldNamed(std::string_view block, std::string_view name)
{
    const std::vector<rules::Field>& fields = blockNamed(block).fields;
    const auto found = std::ranges::find(fields, name, &rules::Field::name);
    return found == fields.end() ? nullptr : &*found;
}

QString placeLabel(const editor::Path& path)
{
    QStringList parts;
    std::string_view block = "game";
    bool nameFollows = false;
    for (const editor::Path::Step& step : path.steps()) {
        const auto* key = std::get_if<std::string>(&step);
        if (!key) {
            // Deeper lists seldom have more than one item.
            if (parts.size() == 1)
                parts << QString::number(std::get<std::size_t>(step) + 1);
            continue;
        }
        const rules::Field* field = std::exchange(nameFollows, false) ? nullptr : fieldNamed(block, *key);
        if (!field) {
            parts << QString::fromStdString(*key);
            continue;
        }
        if (block != "condition" || *key != "rule")
            parts << toQString(wordsFor(block, *field).label);
        nameFollows = (field->flags & rules::Field::Named) != 0;
        if (field->type == rules::Field::Type::Block)
            block = field->detail;
    }
    return parts.join(" › ");
}

} // namespace tafla::gui::design
