#include "rules/text/MoveNotation.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::rules {
namespace {

/// The distances between a form's sites, which are the same however it is turned.
std::vector<long> fingerprint(const Program& program, const PieceKind& kind)
{
    std::vector<long> distances;
    for (const Site a : kind.hasForm() ? kind.form.placement(0) : std::span<const Site>()) {
        for (const Site b : kind.form.placement(0)) {
            if (a < b)
                distances.push_back(std::lround(100 * distance(program.terrain[a].centre, program.terrain[b].centre)
                                                / program.terrain.parts.pitch));
        }
    }
    std::ranges::sort(distances);
    return distances;
}

/// For kinds with one fingerprint, which the T and U pentominoes show is not enough.
bool canCoverTheSameSites(const PieceKind& a, const PieceKind& b)
{
    if (!a.hasForm() || !b.hasForm())
        return !(a.room & b.room).empty();
    const auto liesLike = [](const board::Polyform& form, const board::Polyform& other) {
        for (int placement = 0, count = other.placementCount(); placement < count; ++placement) {
            if (std::ranges::equal(form.placement(0), other.placement(placement)))
                return true;
        }
        return false;
    };
    // One of them may be allowed fewer turns than the other.
    return liesLike(a.form, b.form) || liesLike(b.form, a.form);
}

std::string asOneWord(std::string text)
{
    std::ranges::replace_if(text, [](char sign) { return sign == ' ' || sign == '\t' || sign == '\n'; }, '_');
    return text;
}

} // namespace

MoveNotation::MoveNotation(const Program& program) : m_program(program), m_namesKind(program.kinds.size())
{
    std::vector<std::vector<long>> prints;
    prints.reserve(program.kinds.size());
    for (const PieceKind& kind : program.kinds)
        prints.push_back(fingerprint(program, kind));

    for (const SeatRules& seat : program.seats) {
        std::array<std::vector<int>, 2> placed; // First parts, then follow-ups.
        int sowings = 0;
        for (const Rule& rule : seat.rules) {
            sowings += rule.action == Action::Sow     ? static_cast<int>(rule.variants.size())
                       : rule.action == Action::Place ? 1
                                                      : 0;
            for (const Variant& variant :
                 rule.action == Action::Place ? std::span(rule.variants) : std::span<const Variant>())
                placed[rule.followsOnly].push_back(variant.kind);
        }
        m_namesFirstPit |= sowings > 1;
        for (const std::vector<int>& kinds : placed) {
            for (const int kind : kinds) {
                m_namesKind[kind] = m_namesKind[kind] || std::ranges::any_of(kinds, [&](int other) {
                                        return other != kind && prints[other] == prints[kind]
                                               && canCoverTheSameSites(program.kinds[other], program.kinds[kind]);
                                    });
            }
        }
    }
    for (const board::Coordinates place : program.terrain.coordinates)
        m_columns = std::max(m_columns, place.column);
}

std::vector<Site> MoveNotation::writtenSites(const Part& part) const
{
    if (part.rule->action == Action::Place) {
        std::vector<Site> sites = part.to;
        const std::vector<board::Coordinates>& places = m_program.terrain.coordinates;
        if (sites.back().index() < m_program.terrain.cellCount())
            std::ranges::sort(
                sites, {}, [&](Site site) { return std::pair(places[site.index()].row, places[site.index()].column); });
        return sites;
    }
    if (part.rule->action == Action::Pass)
        return {};
    std::vector<Site> sites{part.from};
    if (routeMatters(*part.rule) || (part.rule->action == Action::Sow && m_namesFirstPit))
        sites.insert(sites.end(), part.to.begin(), part.to.end());
    else if (part.rule->action == Action::Move)
        sites.push_back(part.to.back());
    return sites;
}

std::string MoveNotation::write(const Part& part) const
{
    const Rule& rule = *part.rule;
    if (rule.action == Action::Pass)
        return rule.label;
    const char* separator = rule.action == Action::Place                         ? ","
                            : rule.action == Action::Sow                         ? ">"
                            : routeMatters(rule)                                 ? "x"
                            : m_program.notation.moves == Notation::Moves::Chess ? ""
                                                                                 : "-";
    std::string text = namesKind(part) ? m_program.kinds[part.kind].name + "@" : rule.action == Action::Take ? "-" : "";
    bool first = true;
    for (const Site site : writtenSites(part))
        text += (std::exchange(first, false) ? "" : separator) + m_program.nameOf(site);
    if (part.count > 0)
        text += "*" + std::to_string(part.count);
    return rule.label.empty() ? text : text + "(" + rule.label + ")";
}

std::string MoveNotation::write(const Play& play, const Turn& turn, std::span<const Play> rivals) const
{
    if (play.kind == Play::Kind::ForcedPass)
        return "pass";
    if (play.kind == Play::Kind::Card) {
        const std::vector<Card>& cards = m_program.decks[turn.deck - 1].cards;
        const bool twin = std::ranges::count(cards, cards[play.index].name, &Card::name) > 1;
        return "card:" + asOneWord(cards[play.index].name) + (twin ? "#" + std::to_string(play.index + 1) : "");
    }
    std::string text;
    if (play.kind == Play::Kind::Roll) {
        for (const int face : m_program.throws[play.index].faces)
            text += (text.empty() ? "roll:" : "+") + std::to_string(face);
        return text;
    }

    const auto dropColumn = [&](const Play& other) {
        const bool drop = other.parts.size() == 1 && other.parts[0].rule->action == Action::Place
                          && other.parts[0].to.size() == 1 && other.choices.empty();
        return drop ? columnOf(other.parts[0].to[0]) : 0;
    };
    if (const int column = rivals.empty() ? 0 : dropColumn(play);
        column > 0 && std::ranges::count(rivals, column, dropColumn) == 1)
        return std::to_string(column);

    for (const Part& part : play.parts)
        text += (text.empty() ? "" : "/") + write(part);
    for (const Piece choice : play.choices) {
        const PieceKind& kind = m_program.kinds[choice.kind];
        const bool byLetter = m_program.notation.moves == Notation::Moves::Chess
                              && std::ranges::count(m_program.kinds, kind.letter, &PieceKind::letter) == 1;
        text += byLetter ? base::lowerCase({&kind.letter, 1}) : "=" + kind.name;
    }
    return text;
}

std::vector<std::string> MoveNotation::split(std::string_view text) const
{
    const bool columns = m_program.notation.moves == Notation::Moves::Column;
    std::vector<std::string> words;
    // Commas may separate columns, but they also join the cells of a form.
    const bool commas = columns && std::ranges::none_of(m_program.kinds, &PieceKind::hasForm);
    for (const std::string_view word : base::split(text, commas ? " \t\r\n," : " \t\r\n")) {
        const bool digits = columns && word.find_first_not_of("123456789") == std::string_view::npos;
        const bool oneColumn = word.size() == 2 && base::parseInteger(word) <= m_columns;
        if (!digits || oneColumn) {
            words.emplace_back(word);
            continue;
        }
        for (const char digit : word)
            words.emplace_back(1, digit);
    }
    return words;
}

} // namespace tafla::rules
