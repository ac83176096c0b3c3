// From one game's tags to its rules and its start, and so to a record.
#include "base/Text.h"
#include "record/pgn/MoveText.h"
#include "record/pgn/Pgn.h"

#include <algorithm>

namespace tafla::record::pgn {
namespace {

/// A game's tags, and the way on to its moves.
struct Head {
    Head(Passage passage, bool draughts) : lexer(passage, draughts), line(passage.line)
    {
        // A comment among the tags is read again with the moves.
        Lexer ahead = lexer;
        first = ahead.next();
        lexer = ahead;
        bool commented = false;
        for (Token token = first; token.kind == Token::Kind::Tag || token.kind == Token::Kind::Comment;) {
            commented |= token.kind == Token::Kind::Comment;
            if (token.kind == Token::Kind::Tag && std::ssize(tags) <= mostDetails)
                tags.push_back(token);
            token = ahead.next();
            if (!commented) {
                first = token;
                lexer = ahead;
            }
        }
    }

    const Token* find(std::string_view name) const
    {
        const auto found = std::ranges::find_if(tags, [&](const Token& tag) { return isNamed(tag, name); });
        return found == tags.end() ? nullptr : &*found;
    }

    std::string value(std::string_view name) const
    {
        const Token* tag = find(name);
        const std::string_view text = tag ? base::trimmed(tag->value) : "";
        return text.find_first_not_of("?.") == std::string_view::npos ? "" : unescaped(text);
    }

    static bool isNamed(const Token& tag, std::string_view name)
    {
        return std::ranges::equal(tag.text, name, [](char a, char b) { return (a | 0x20) == (b | 0x20); });
    }

    std::vector<Token> tags;
    Lexer lexer;
    Token first;
    int line;
};

using Candidates = std::vector<std::string_view>;

Result<Candidates> draughtsCandidates(const Head& head)
{
    const std::string type = head.value("GameType");
    const std::vector<std::string_view> fields = base::split(type, ", ");
    if (fields.empty())
        return Candidates{"checkers", "international-draughts"};
    if (fields[0] == "20" || fields[0] == "21")
        return Candidates{fields[0] == "20" ? "international-draughts" : "checkers"};
    return fail(
        Message("record",
                "Tafla has no rules for GameType \"%1\". It reads 20, international draughts, and 21, checkers.")
            .with(base::excerpt(type)));
}

Result<Candidates> chessCandidates(const Head& head)
{
    const std::string variant = head.value("Variant");
    std::string plain = base::lowerCase(variant);
    std::erase_if(plain, [](char sign) { return sign == ' ' || sign == '-' || sign == '\''; });
    const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, plain) != names.end();
    };
    if (plain.empty()) {
        const std::string result = head.value("Result");
        const bool isScore =
            result.size() > 3 && isDigit(result[0]) && result.find_first_of("/.–") == std::string::npos;
        return isScore ? Candidates{"reversi", "chess"} : Candidates{"chess", "reversi"};
    }
    // These differ from chess in their start or their goal, but no move of theirs can be mistaken.
    if (isOneOf({"standard", "chess", "normal", "classical", "fromposition", "oddschess", "odds", "thematic", "blitz",
                 "rapid", "chess960", "fischerandom", "fischerrandom", "threecheck", "3check", "kingofthehill"}))
        return Candidates{"chess"};
    if (isOneOf({"reversi", "othello", "xot"}))
        return Candidates{"reversi"};
    if (isOneOf({"glinski", "hexchess"}))
        return Candidates{"hex-chess"};
    return fail(Message("record", "Tafla has no rules for the variant \"%1\".").with(base::excerpt(variant)));
}

Result<Candidates> candidatesOf(const Head& head, bool draughts, std::string_view usual)
{
    Result<Candidates> found = draughts ? draughtsCandidates(head) : chessCandidates(head);
    if (found && found->back() == usual)
        std::ranges::reverse(*found);
    return found;
}

Reading readAs(const Head& head, std::string_view id, bool draughts)
{
    const Family family = draughts ? Family::Draughts : id == "reversi" ? Family::Reversi : Family::Chess;
    const auto game = bundledGame(std::string(id));
    if (!game || std::ssize(head.tags) > mostDetails)
        return tl::unexpected(Fault{head.line, game ? tooManyDetails() : game.error()});
    const int positionLine = head.find("FEN") ? head.find("FEN")->line : head.line;
    Result<Builder> builder = Builder::start(*game, tidyPosition(head.value("FEN"), draughts));
    if (!builder)
        return tl::unexpected(Fault{positionLine, builder.error()});

    Record& record = builder->record();
    record.positionLine = positionLine;
    const std::array players{head.find(playerTag(id, 0)), head.find(playerTag(id, 1))};
    for (int seat = 0; seat < 2; ++seat)
        record.header.seats[seat].name = head.value(playerTag(id, seat));
    record.tags.reserve(head.tags.size());
    for (const Token& tag : head.tags) {
        if (&tag != players[0] && &tag != players[1] && !Head::isNamed(tag, "FEN") && !Head::isNamed(tag, "SetUp"))
            record.tags.push_back({std::string(tag.text), unescaped(tag.value)});
    }
    if (std::optional<Fault> fault = readMoveText(*builder, family, head.lexer, head.first)) {
        const std::string variant = base::lowerCase(head.value("Variant"));
        if (variant.ends_with("960") || variant.starts_with("fische"))
            fault->cause = Message("record", "%1 Tafla does not know how Chess960 castles.").with(fault->cause);
        return tl::unexpected(std::move(*fault));
    }
    return std::move(*builder).finish();
}

} // namespace

std::string tidyPosition(std::string text, bool draughts)
{
    if (text.find('@') != std::string::npos || text.find('=') != std::string::npos)
        return text;
    if (draughts && text.starts_with("?:"))
        text[0] = 'W';
    if (draughts)
        return text.substr(0, std::min(text.find(":H"), text.find(":F")));
    std::vector<std::string> fields;
    for (const std::string_view field : base::split(text)) {
        if (fields.size() == 6 || (fields.size() >= 4 && !base::parseInteger(field)))
            break;
        fields.emplace_back(field);
    }
    if (fields.size() > 2) {
        for (char& right : fields[2])
            right = right == 'H' ? 'K' : right == 'A' ? 'Q' : right == 'h' ? 'k' : right == 'a' ? 'q' : right;
        std::erase_if(fields[2], [](char right) { return (right | 0x20) >= 'b' && (right | 0x20) <= 'g'; });
        fields[2] += fields[2].empty() ? "-" : "";
    }
    return base::joined(fields, " ");
}

std::string_view playerTag(std::string_view game, int seat)
{
    const bool blackBegins = game == "reversi" || game == "checkers";
    return (seat == 0) == blackBegins ? "Black" : "White";
}

Reading read(Passage passage, bool draughts, std::string_view usual)
{
    const Head head(passage, draughts);
    const Result<Candidates> candidates = candidatesOf(head, draughts, usual);
    if (!candidates)
        return tl::unexpected(Fault{head.find(draughts ? "GameType" : "Variant")->line, candidates.error()});
    Reading first = readAs(head, candidates->front(), draughts);
    if (first || candidates->size() == 1)
        return first;
    Reading second = readAs(head, candidates->back(), draughts);
    return second || second.error().progress > first.error().progress ? std::move(second) : std::move(first);
}

std::string onlyFittingGame(Passage passage, bool draughts)
{
    const Head head(passage, draughts);
    const Result<Candidates> candidates = candidatesOf(head, draughts, {});
    if (!candidates || candidates->size() == 1)
        return {};
    const bool first = readAs(head, candidates->front(), draughts).has_value();
    const bool second = readAs(head, candidates->back(), draughts).has_value();
    return std::string(first == second ? "" : first ? candidates->front() : candidates->back());
}

Summary summarise(std::string_view text, bool draughts, std::string_view usual)
{
    const Head head({text}, draughts);
    const Result<Candidates> candidates = candidatesOf(head, draughts, usual);
    const std::string_view game = candidates ? candidates->front() : "";
    const std::string result = head.value("Result");
    return {.game = std::string(game),
            .players = {head.value(playerTag(game, 0)), head.value(playerTag(game, 1))},
            .event = head.value("Event"),
            .site = head.value("Site"),
            .date = head.value(head.value("Date").empty() ? "UTCDate" : "Date"),
            .result = result == "*" ? "" : result};
}

} // namespace tafla::record::pgn
