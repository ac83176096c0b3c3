// From a record to SGF, version 4.
#include "base/Text.h"
#include "record/Reshape.h"
#include "record/Tags.h"
#include "record/Walker.h"
#include "record/sgf/Annotations.h"
#include "record/sgf/Root.h"
#include "record/sgf/Sgf.h"
#include "record/sgf/Syntax.h"

#include <algorithm>

namespace tafla::record::sgf {
namespace {

using Values = std::map<std::string, std::string>; // Bracketed, by property.

std::string textOf(const Values& values)
{
    std::string text;
    for (const auto& [name, value] : values)
        text += name + value;
    return text;
}

std::string addingProperty(const Dialect& dialect, int seatNumber)
{
    return {'A', seatNumber == 0 ? 'A' : dialect.colours[seatNumber - 1]};
}

std::string startProperties(const Record& record, const Dialect& dialect, const rules::Cursor& start)
{
    const board::Board& board = start.game().board();
    const Points points(dialect, board);
    const board::Position position = start.view();
    Values values;
    std::map<board::Piece, std::vector<std::string>> forms;
    for (int cell = 0; dialect.setsUp && cell < board.cellCount(); ++cell) {
        const board::Piece piece = position.piles[cell].top();
        const std::string& name = board[board::Site(cell)].name;
        if (piece.exists() && dialect.isBlokus())
            forms[piece].push_back(name);
        else if (piece.exists())
            values[addingProperty(dialect, piece.owner.number())] += bracketed(points.write(name));
    }
    for (const auto& [piece, names] : forms)
        values[addingProperty(dialect, piece.owner.number())] += bracketed(base::joined(names, ","));
    std::string standard = textOf(values) + "PL" + bracketed(dialect.colours.substr(position.toMove.index(), 1));

    // Only where the standard's properties would be read back as another position.
    const std::string trial =
        "(;GM" + bracketed(dialect.gm)
        + (record.header.options.contains("size") ? "SZ" + bracketed(record.header.options.at("size")) : "") + standard
        + ")";
    const auto syntax = Syntax::parse({trial});
    const Result<Root> root = syntax ? readRoot(*syntax) : fail(syntax.error().cause);
    if (root && root->position == start.positionText())
        return standard;
    return standard + std::string(startProperty) + bracketed(record.header.position);
}

std::string rootProperties(const Record& record, const Dialect& dialect, const rules::Cursor& start)
{
    const rules::Options options = start.game().description().chosenOptions();
    std::string text = std::string(dialect.isBlokus() ? "" : "FF[4]") + "GM" + bracketed(dialect.gm) + "CA[UTF-8]";
    if (dialect.size > 0)
        text += "SZ" + bracketed(options.contains("size") ? options.at("size") : std::to_string(dialect.size));
    if (options.contains("komi"))
        text += "KM" + bracketed(options.at("komi"));
    for (int seat = 0; seat < std::min(std::ssize(record.header.seats), std::ssize(dialect.colours)); ++seat) {
        if (const std::string& name = record.header.seats[seat].name;
            !name.empty() && !playerProperty(dialect, seat).empty())
            text += playerProperty(dialect, seat) + bracketed(name);
    }

    Values known{{"DT", dateOf(record, '-')}, {"RE", sgfResult(record)}};
    std::vector<std::string_view> seen;
    std::string others;
    for (const Tag& tag : record.tags) {
        const std::string_view property = propertyOfTag(tag.name);
        if (!property.empty() && std::ranges::find(seen, property) == seen.end()) {
            seen.push_back(property);
            known.emplace(property, tag.value == "?" && property != "RE" ? "" : tag.value);
        } else if (tag.name != "Variant" || tag.value != dialect.gm) {
            others += bracketed(tag.name + ':' + tag.value);
        }
    }
    for (const auto& [property, value] : known)
        text += value.empty() ? "" : property + bracketed(value);
    if (!others.empty())
        text += std::string(tagProperty) + others;
    return record.header.position.empty() ? text : text + startProperties(record, dialect, start);
}

std::string nodeText(const MoveTree& tree, MoveTree::NodeId node, board::Seat seat, const Dialect& dialect,
                     const Points& points)
{
    std::string text = ";";
    const std::string& move = tree[node].move;
    if (const Setup* setup = tree.setup(node)) {
        // Of several changes to one point, only the last counts.
        std::map<std::string, const Setup::Change*> changes;
        for (const Setup::Change& change : setup->changes)
            changes[points.write(change.site)] = &change;
        Values values;
        for (const auto& [point, change] : changes)
            values[change->kind ? addingProperty(dialect, change->seat) : "AE"] += bracketed(point);
        text += textOf(values);
        if (move.empty() && setup->toMove > 0)
            text += "PL" + bracketed(dialect.colours.substr(setup->toMove - 1, 1));
        if (!move.empty() && setup->changes.empty() && setup->toMove == 0)
            text += "KO[]";
    }
    const std::string_view colour = move.empty() ? "" : dialect.colours.substr(seat.index(), 1);
    if (!move.empty())
        text += std::string(colour) + bracketed(points.writeMove(move));
    if (tree.hasNotes(node) || tree[node].author == Author::Analysis)
        text += writeAnnotations(tree.notes(node), analysisLineAt(tree, node), points, colour);
    return text;
}

/// Apart from the size and the komi, a reader takes the options to be the bundled game's.
bool hasUsualOptions(const Header& header)
{
    return std::ranges::all_of(header.options, [&](const auto& option) {
        if (option.first == "size" || option.first == "komi")
            return true;
        const auto game = bundledGame(header.game);
        return game && std::ranges::count((*game)->description().chosenOptions(), option) > 0;
    });
}

} // namespace

Message obstacle(const Record& record, bool blokus)
{
    constexpr int letters = 26;
    const Dialect* dialect = dialectOfGame(record.header.game);
    if (blokus && (!dialect || !dialect->isBlokus()))
        return Message("record", "A .blksgf file holds only Blokus, Blokus Duo and Blokus Trigon.");
    if (!dialect)
        return Message("record",
                       "SGF holds only Go, Hex, Reversi, gomoku, chess, nine men's morris, Amazons and Blokus.");
    const rules::Options& options = record.header.options;
    if ((options.contains("size") && base::parseInteger(options.at("size")) > letters)
        || !hasUsualOptions(record.header))
        return Message("record", "SGF cannot hold this game with the options that were chosen.");
    for (const MoveTree::NodeId node : record.tree.inOrder()) {
        const Setup* setup = record.tree.setup(node);
        if (setup && !setup->changes.empty() && (!dialect->setsUp || dialect->isBlokus()))
            return Message("record", "This format cannot set up a position in the middle of a game.");
    }
    return {};
}

Result<std::string> write(const Record& record)
{
    constexpr std::size_t width = 70;
    const Record closed = withClosedMainLine(record);
    const auto spellings = spellingsOf(closed);
    const auto start = spellings ? startOf(closed) : fail(spellings.error());
    if (!start)
        return fail(start.error());
    const Dialect* variant = dialectWithNumber(record.tag("Variant"));
    const Dialect& dialect =
        variant && variant->game == record.header.game ? *variant : *dialectOfGame(record.header.game);
    const Points points(dialect, start->game().board());
    const MoveTree& tree = closed.tree;

    std::string text = "(;" + rootProperties(closed, dialect, *start)
                       + writeAnnotations(tree.notes(MoveTree::root), 0, points, {}) + "\n";
    std::size_t lineStart = text.size();
    std::vector<int> openDepths;
    for (const MoveTree::NodeId node : tree.inOrder()) {
        if (node == MoveTree::root)
            continue;
        for (; !openDepths.empty() && openDepths.back() >= tree[node].depth; openDepths.pop_back())
            text += ')';
        const bool opens = tree[tree[node].parent].children.size() > 1;
        if (text.size() > lineStart && (opens || text.size() - lineStart > width))
            lineStart = (text += '\n').size();
        const std::string written = nodeText(tree, node, (*spellings)[node].seat, dialect, points);
        if (opens) {
            openDepths.push_back(tree[node].depth);
            // At the start of a line it would be taken for the next game.
            text += beginsLikeARoot(written) ? " (" : "(";
        }
        text += written;
    }
    return text + std::string(openDepths.size(), ')') + ")\n";
}

} // namespace tafla::record::sgf
