#include "record/Pasted.h"

#include "base/Text.h"
#include "record/Transcript.h"
#include "record/pgn/Lexer.h"
#include "record/pgn/Pgn.h"
#include "record/sgf/Sgf.h"
#include "rules/Load.h"

#include <algorithm>

namespace tafla::record {
namespace {

constexpr std::size_t headBytes = 65536;

std::string_view withoutMark(std::string_view text)
{
    while (text.starts_with("\uFEFF"))
        text.remove_prefix(3);
    return base::trimmed(text);
}

/// By the first tag or move that only one of the three can have.
std::optional<Format> formatOfMoves(std::string_view head)
{
    using Kind = pgn::Token::Kind;
    pgn::Lexer lexer({head}, true);
    bool isBare = true;
    bool numbered = false;
    for (pgn::Token token = lexer.next(); token.kind != Kind::End; token = lexer.next()) {
        if (token.kind == Kind::Tag && token.text == "GameType")
            return Format::Pdn;
        if (token.kind == Kind::Tag && token.text == "FEN" && token.value.size() > 1)
            return token.value[1] == ':' ? Format::Pdn : Format::Pgn;
        isBare = isBare && token.kind != Kind::Tag && !token.text.starts_with("1.");
        if (token.kind != Kind::Word || pgn::isResult(token.text, true))
            continue;
        numbered = numbered || token.text.ends_with('.');
        const std::string_view move = token.text.substr(token.text.rfind('.') + 1);
        // Without a number before it, 34-30 may be the score of a game of Reversi that has no moves.
        if ((numbered || isBare || move != token.text) && move.size() >= 3 && pgn::isDigit(move[0]) && move[0] != '0'
            && pgn::isDigit(move.back()) && move.find_first_of("-x") <= 2)
            return Format::Pdn;
        if (transcript::opensGame(move))
            return isBare && (move.size() > 2 || (move[0] | 0x20) > 'd') ? std::optional(Format::Transcript)
                                                                         : std::nullopt;
        if (move.size() >= 2 && move.size() <= 5 && !pgn::isDigit(move[0]) && pgn::isDigit(move.back()))
            return isBare ? std::nullopt : std::optional(Format::Pgn);
    }
    return std::nullopt;
}

Result<Record> recordAt(const rules::GamePtr& game, std::string_view position)
{
    Result<Builder> builder = Builder::start(game, position);
    if (!builder)
        return fail(builder.error());
    return std::move(*builder).finish().record;
}

/// The first game that takes the position, or else the first one's refusal.
Result<Record> recordOfPosition(std::string_view position, const rules::GamePtr& likely,
                                const std::vector<std::string>& ids)
{
    if (Result<Record> record = likely ? recordAt(likely, position) : fail({}))
        return record;
    Message refusal;
    for (const std::string& id : ids) {
        const auto game = bundledGame(id);
        Result<Record> record = game ? recordAt(*game, position) : fail(game.error());
        if (record)
            return record;
        refusal = refusal.empty() ? record.error() : refusal;
    }
    return fail(ids.size() > 3 ? Message("record", "This position fits no bundled game. Choose its game first.")
                               : refusal);
}

std::optional<Record> recordOfMoves(std::string_view text, const rules::GamePtr& game)
{
    Result<Builder> builder = Builder::start(game, {});
    for (const std::string& move : builder->line().scribe().runner().splitMoves(text)) {
        if (!builder->add(move, 1))
            return std::nullopt;
    }
    return std::move(*builder).finish().record;
}

} // namespace

Format formatOfText(std::string_view text, const std::string& fileName)
{
    const std::string_view head = withoutMark(text.substr(0, headBytes));
    const Result<Format> named = formatOf(fileName);
    const auto isNamed = [&](Format format) { return named && *named == format; };
    const bool isJson = head.starts_with('{') && base::trimmed(head.substr(1)).starts_with('"')
                        && head.find("\"format\"") != std::string_view::npos;
    if (isJson || isNamed(Format::Match))
        return Format::Match;

    const bool opensWithTag = head.starts_with('[');
    const std::vector<Collection::Entry> trees = sgf::split(head, 1);
    const bool isSgf =
        !trees.empty()
        && (head.starts_with('(')
            || (!opensWithTag && head.find("(;") == trees[0].begin && head.find(";B[") != std::string_view::npos));
    if (isSgf || (!opensWithTag && (isNamed(Format::Sgf) || isNamed(Format::Blksgf))))
        return isNamed(Format::Blksgf) || head.find("GM[Blokus") != std::string_view::npos ? Format::Blksgf
                                                                                           : Format::Sgf;
    if (isNamed(Format::Pdn))
        return Format::Pdn;
    if (const std::optional<Format> told = formatOfMoves(head))
        return *told;
    const bool hasTags = head.find("\"]") != std::string_view::npos;
    return isNamed(Format::Transcript) && !hasTags && head.find("1.") == std::string_view::npos
                   && !head.starts_with("e4") && !head.starts_with("d4")
               ? Format::Transcript
               : Format::Pgn;
}

std::optional<Result<Record>> recordOfBareText(std::string_view text, const rules::GamePtr& likely)
{
    text = withoutMark(text);
    if (text.empty() || text.size() > headBytes || text.find_first_of("[{") != std::string_view::npos)
        return std::nullopt;
    if (std::optional<Record> record = likely ? recordOfMoves(text, likely) : std::nullopt)
        return std::move(*record);
    const std::string_view first = base::split(text).front();
    if (std::ranges::count(first, '/') >= 7)
        return recordOfPosition(pgn::tidyPosition(std::string(text), false), likely, {"chess"});
    if (first.size() > 1 && first[1] == ':' && ((first[0] | 0x20) == 'w' || (first[0] | 0x20) == 'b'))
        return recordOfPosition(pgn::tidyPosition(std::string(text), true), likely,
                                {"checkers", "international-draughts", "checkers-16"});
    if (first.find('@') != std::string_view::npos
        || (first.find('=') != std::string_view::npos && !pgn::isDigit(first[0]) && first.size() > 5))
        return recordOfPosition(text, likely, rules::bundledGames());
    return std::nullopt;
}

} // namespace tafla::record
