#include "record/Transcript.h"

#include "base/Text.h"
#include "record/pgn/Lexer.h"
#include "record/pgn/Moves.h"

#include <algorithm>

namespace tafla::record::transcript {
namespace {

/// Between moves. Logistello puts a sign before each.
constexpr std::string_view punctuation = " \t\r\n,+-\"'";
/// The line of a game with no moves.
constexpr std::string_view noMoves = "-";

std::string_view pastPunctuation(std::string_view text)
{
    for (;;) {
        text.remove_prefix(std::min(text.find_first_not_of(punctuation), text.size()));
        if (!text.starts_with("\uFEFF") && !text.starts_with("\u00A0"))
            return text;
        text.remove_prefix(base::characterLength(text));
    }
}

/// Any letter will do, so that a square beyond the board is refused and not taken for a remark.
bool beginsWithSquare(std::string_view text)
{
    return text.size() >= 2 && (text[0] | 0x20) >= 'a' && (text[0] | 0x20) <= 'z' && pgn::isDigit(text[1]);
}

/// Past a number too, if it is a move's, as in `1. f5`.
std::string_view pastMoveNumber(std::string_view text)
{
    text = pastPunctuation(text);
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits == 0 || !text.substr(digits).starts_with('.'))
        return text;
    const std::string_view move = pastPunctuation(text.substr(digits + 1));
    return beginsWithSquare(move) ? move : text;
}

std::size_t passLength(std::string_view text)
{
    const std::string plain = base::lowerCase(text.substr(0, 4));
    const std::size_t length = plain == "pass" ? 4 : plain.starts_with("pa") || plain.starts_with("ps") ? 2 : 0;
    const std::string_view rest = text.substr(length);
    return length > 0 && (rest.empty() || rest[0] < 'A' || beginsWithSquare(rest) || (rest[0] | 0x20) == 'p') ? length
                                                                                                              : 0;
}

std::vector<std::string> squaresIn(std::string_view text)
{
    std::vector<std::string> squares;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (beginsWithSquare(text))
            squares.push_back(base::lowerCase(text.substr(0, 2)));
    }
    return squares;
}

/// A wrapped line may begin with one of the four opening squares. But no square is played twice in a game, and
/// only one of three replies can follow an opening.
bool continuesGame(std::string_view game, std::string_view line)
{
    if (!opensGame(line))
        return true;
    const std::vector<std::string> before = squaresIn(game);
    const std::vector<std::string> after = squaresIn(line);
    if (std::ranges::find_first_of(after, before) != after.end())
        return false;
    const bool isWrapped = game.find('\n') != std::string_view::npos;
    if (isWrapped || after.size() == 1)
        return isWrapped;
    const bool opensBelow = after[0] == "f5" || after[0] == "e6";
    const std::string_view replies = opensBelow ? "d6 f4 f6" : "c3 c5 e3";
    return replies.find(after[1]) == std::string_view::npos;
}

} // namespace

bool opensGame(std::string_view line)
{
    const std::string first = base::lowerCase(pastPunctuation(line).substr(0, 2));
    return first == "f5" || first == "e6" || first == "d3" || first == "c4";
}

std::vector<Collection::Entry> split(std::string_view text, std::size_t most)
{
    std::vector<Collection::Entry> entries;
    int number = 0;
    bool adjoins = false;
    for (std::size_t at = 0, end = 0; at < text.size() && entries.size() < most; at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        ++number;
        const std::string_view line = base::trimmed(text.substr(at, end - at));
        const std::string_view content = pastMoveNumber(line);
        const bool isRemark = content.empty() ? !line.ends_with(noMoves) || line.ends_with("--")
                                              : std::string_view("#%;/\x1A").find(content[0]) != std::string_view::npos;
        const bool isHeading = entries.empty() && !content.empty() && !beginsWithSquare(content);
        if (isRemark || isHeading) {
            adjoins = false;
            continue;
        }
        const auto begin = static_cast<std::uint32_t>(line.data() - text.data());
        // A long game may have been wrapped, or written a move or two to the line.
        const std::string_view game =
            adjoins ? text.substr(entries.back().begin, entries.back().end - entries.back().begin) : noMoves;
        if (beginsWithSquare(content) && !game.starts_with(noMoves) && pgn::isDigit(game.back())
            && (content[0] | 0x20) <= 'h' && continuesGame(game, content))
            entries.back().end = static_cast<std::uint32_t>(begin + line.size());
        else
            entries.push_back({number, begin, static_cast<std::uint32_t>(begin + line.size())});
        adjoins = true;
    }
    return entries;
}

Reading read(Passage passage)
{
    const auto game = bundledGame("reversi");
    Result<Builder> builder = game ? Builder::start(*game, {}) : fail(game.error());
    if (!builder)
        return tl::unexpected(Fault{passage.line, builder.error()});
    int line = passage.line;
    for (std::string_view rest = passage.text;;) {
        const std::string_view next = pastMoveNumber(rest);
        const std::string_view gap = rest.substr(0, rest.size() - next.size());
        line += static_cast<int>(std::ranges::count(gap, '\n'));
        if (next.empty() || next == "\x1A")
            break;
        const std::size_t length = beginsWithSquare(next) ? 2 : passLength(next);
        // A score or the name of an opening may follow.
        const bool isApart = !gap.empty() || std::string_view(";:#=(").find(next[0]) != std::string_view::npos;
        if (length == 0 && isApart && builder->node() != MoveTree::root && next.find('\n') == std::string_view::npos) {
            const std::string_view remark =
                base::trimmed(next.substr(std::min(next.find_first_not_of(";:#="), next.size())));
            if (pgn::isResult(remark, false))
                builder->record().setTag("Result", std::string(remark));
            else if (!remark.empty())
                builder->tree().addNote(builder->node(), std::string(remark));
            break;
        }
        const std::string_view move = next.substr(0, length > 0 ? length : next.find_first_of(" \t\r\n"));
        const Result<> added =
            length > 0 ? pgn::addMove(*builder, pgn::Family::Reversi, move, line) : builder->add(move, line);
        if (!added)
            return tl::unexpected(Fault{line, added.error()});
        rest = next.substr(move.size());
    }
    return std::move(*builder).finish();
}

Message obstacle(const Record& record)
{
    const std::vector<MoveTree::NodeId> line = record.tree.lineTo(record.current);
    const bool setsUp = std::ranges::any_of(line, [&](MoveTree::NodeId node) { return record.tree.setup(node); });
    if (record.header.game != "reversi" || !record.header.position.empty() || setsUp)
        return Message("record", "A transcript holds only Reversi, from its usual start.");
    return {};
}

std::string write(const Record& record)
{
    std::string text;
    for (const MoveTree::NodeId node : record.tree.lineTo(record.current))
        text += record.tree[node].move == "pass" ? "" : record.tree[node].move;
    return (text.empty() ? std::string(noMoves) : text) + '\n';
}

} // namespace tafla::record::transcript
