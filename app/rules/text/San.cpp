#include "rules/text/San.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::rules {
namespace {

struct San {
    enum class Castling : std::uint8_t { None, Short, Long };

    Castling castling = Castling::None;
    char letter = 'P';
    std::string_view origin; ///< A column, a row, both or neither.
    Site to;
    char promotion = 0;
};

bool isCapital(char sign)
{
    return sign >= 'A' && sign <= 'Z';
}

std::optional<San> parseSan(const board::Board& board, std::string_view text)
{
    text = text.substr(0, text.find_last_not_of("+#!?") + 1);
    if (text.ends_with("e.p."))
        text.remove_suffix(4);
    std::string castling = base::lowerCase(text);
    std::ranges::replace(castling, '0', 'o');
    if (castling == "o-o" || castling == "o-o-o")
        return San{castling == "o-o" ? San::Castling::Short : San::Castling::Long, 'K'};

    San san;
    if (!text.empty() && isCapital(text.front())) {
        san.letter = text.front();
        text.remove_prefix(1);
    }
    if (!text.empty() && (text.back() < '0' || text.back() > '9')) {
        san.promotion = static_cast<char>(text.back() & ~0x20);
        text.remove_suffix(text.size() > 1 && text[text.size() - 2] == '=' ? 2 : 1);
    }
    const std::size_t column = text.find_last_not_of("0123456789");
    san.to = column == std::string_view::npos ? Site() : board.find(text.substr(column));
    if (!san.to.exists())
        return std::nullopt;
    san.origin = text.substr(0, text.substr(0, column).find_last_not_of("x-:") + 1);
    return san;
}

bool fits(const Program& program, const Snapshot& snapshot, const San& san, const Play& play)
{
    if (play.parts.empty() || play.parts[0].rule->action != Action::Move)
        return false;
    const Part& part = play.parts[0];
    if (program.kinds[snapshot[part.from].top().kind].letter != san.letter)
        return false;
    const double across = program.terrain[part.to.back()].centre.x - program.terrain[part.from].centre.x;
    if (san.castling != San::Castling::None)
        return (san.castling == San::Castling::Short ? across : -across) > 1.5 * program.terrain.parts.pitch;

    const std::string_view name = program.nameOf(part.from);
    const std::size_t digits = std::min(name.find_first_of("0123456789"), name.size());
    // A pawn's capture always names its column, so a bare square is never one.
    const bool fromThere =
        san.origin.empty()
            ? san.letter != 'P' || std::abs(across) < 0.1 * program.terrain.parts.pitch
            : san.origin == name || san.origin == name.substr(0, digits) || san.origin == name.substr(digits);
    const bool promotesSo =
        san.promotion == 0 || (!play.choices.empty() && program.kinds[play.choices[0].kind].letter == san.promotion);
    return part.to.back() == san.to && fromThere && promotesSo;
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
