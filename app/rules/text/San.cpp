#include "rules/text/San.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::rules {
namespace {

/// Looks first where a chessboard has the name, which saves hashing it.
Site siteNamed(const board::Board& board, std::string_view name)
{
    if (const auto& grid = board.grid(); grid && name.size() == 2) {
        const int column = name[0] - 'a';
        const int row = grid->rows - (name[1] - '0');
        const bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
        if (const Site site = inside ? grid->at(column, row) : Site(); site.exists() && board[site].name == name)
            return site;
    }
    return board.find(name);
}

bool isCapital(char sign)
{
    return sign >= 'A' && sign <= 'Z';
}

} // namespace

std::optional<San> parseSan(const board::Board& board, std::string_view text)
{
    while (!text.empty() && (text.back() == '+' || text.back() == '#' || text.back() == '!' || text.back() == '?'))
        text.remove_suffix(1);
    if (text.ends_with("e.p."))
        text.remove_suffix(4);
    if (text.size() > 2 && text[1] == '-') {
        std::string castling = base::lowerCase(text);
        std::ranges::replace(castling, '0', 'o');
        if (castling == "o-o" || castling == "o-o-o")
            return San{castling == "o-o" ? San::Castling::Short : San::Castling::Long, 'K'};
    }

    San san;
    if (!text.empty() && isCapital(text.front())) {
        san.letter = text.front();
        text.remove_prefix(1);
    }
    if (!text.empty() && (text.back() < '0' || text.back() > '9')) {
        san.promotion = static_cast<char>(text.back() & ~0x20);
        text.remove_suffix(text.size() > 1 && text[text.size() - 2] == '=' ? 2 : 1);
    }
    std::size_t column = text.size();
    while (column > 0 && base::isDigit(text[column - 1]))
        --column;
    san.to = column == 0 ? Site() : siteNamed(board, text.substr(--column));
    if (!san.to.exists())
        return std::nullopt;
    while (column > 0 && (text[column - 1] == 'x' || text[column - 1] == '-' || text[column - 1] == ':'))
        --column;
    san.origin = text.substr(0, column);
    return san;
}

std::string_view columnName(std::string_view site)
{
    return site.substr(0, static_cast<std::size_t>(std::ranges::find_if(site, base::isDigit) - site.begin()));
}

bool San::fits(const Program& program, const SanMove& move) const
{
    if (move.letter != letter)
        return false;
    const double across = move.cellsAcross(program);
    if (castling != Castling::None)
        return (castling == Castling::Short ? across : -across) > 1.5;

    const std::string_view name = program.nameOf(move.from);
    const std::string_view column = columnName(name);
    // A pawn's capture always names its column, so a bare square is never one.
    const bool fromThere = origin.empty() ? letter != 'P' || std::abs(across) < 0.1
                                          : origin == name || origin == column || origin == name.substr(column.size());
    return move.to == to && fromThere && (promotion == 0 || promotion == move.promotion);
}

double SanMove::cellsAcross(const Program& program) const
{
    return (program.terrain[to].centre.x - program.terrain[from].centre.x) / program.terrain.parts.pitch;
}

namespace {

bool fits(const Program& program, const Snapshot& snapshot, const San& san, const Play& play)
{
    if (play.parts.empty() || play.parts[0].rule->action != Action::Move)
        return false;
    const Part& part = play.parts[0];
    return san.fits(program, {program.kinds[snapshot[part.from].top().kind].letter, part.from, part.to.back(),
                              play.choices.empty() ? '\0' : program.kinds[play.choices[0].kind].letter});
}

} // namespace

std::vector<std::size_t> matchSan(const Program& program, const board::Board& board, const Snapshot& snapshot,
                                  const std::vector<Play>& legal, std::string_view text)
{
    const std::optional<San> san = parseSan(board, text);
    std::vector<std::size_t> matches;
    for (std::size_t index = 0; san && index < legal.size(); ++index) {
        if (fits(program, snapshot, *san, legal[index]))
            matches.push_back(index);
    }
    return matches;
}

Message explainSan(const Program& program, const board::Board& board, const Interpreter& interpreter,
                   const Snapshot& snapshot, std::string_view text)
{
    const std::optional<San> san = parseSan(board, text);
    if (!san)
        return {};
    for (const Candidate& candidate : interpreter.candidates(snapshot)) {
        if (!candidate.why.empty() && fits(program, snapshot, *san, candidate.play))
            return candidate.why;
    }
    if (san->castling != San::Castling::None)
        return Message("rules", "Castling on that side is not possible.");
    return Message("rules", "No such piece can go to %1.").with(program.nameOf(san->to));
}

} // namespace tafla::rules
