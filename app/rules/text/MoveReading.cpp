#include "rules/text/MoveReading.h"

#include "base/Text.h"
#include "rules/plain/Refusals.h"
#include "rules/text/MoveNotation.h"
#include "rules/text/San.h"

#include <algorithm>

namespace tafla::rules {
namespace {

constexpr std::size_t longestMoveText = 2048;
constexpr std::size_t longestSiteName = 32;

/// A move's text without its punctuation.
struct Gist {
    std::vector<Site> sites;
    std::string rest;
    std::size_t firstPartSites = 0;
};

Gist gistOf(const board::Board& board, std::string_view text)
{
    Gist gist;
    std::optional<std::size_t> firstPartSites;
    for (std::size_t at = 0; at < text.size();) {
        // Names of pieces, labels and counts are no sites, whatever they look like.
        const bool named = text[at] == '=' || text[at] == '(' || text[at] == '*';
        const std::size_t wordEnd = std::min(text.find_first_of("/=(@", at + 1), text.size());
        if (named || (wordEnd < text.size() && text[wordEnd] == '@' && text[at] != '/')) {
            std::ranges::copy_if(text.substr(at + named, wordEnd - at - named), std::back_inserter(gist.rest),
                                 [](char sign) { return sign != ')'; });
            at = wordEnd;
            continue;
        }
        std::size_t length = std::min(longestSiteName, text.size() - at);
        const auto splitsANumber = [&] {
            return at + length < text.size() && base::isDigit(text[at + length])
                   && base::isDigit(text[at + length - 1]);
        };
        while (length > 0 && (splitsANumber() || !board.find(text.substr(at, length)).exists()))
            --length;
        if (length > 0 && !(at > 0 && base::isDigit(text[at]) && base::isDigit(text[at - 1]))) {
            gist.sites.push_back(board.find(text.substr(at, length)));
            at += length;
            continue;
        }
        if (text[at] == '/' && !firstPartSites)
            firstPartSites = gist.sites.size();
        if (std::string_view("x-,/>@ :").find(text[at]) == std::string_view::npos)
            gist.rest += text[at];
        ++at;
    }
    gist.firstPartSites = firstPartSites.value_or(gist.sites.size());
    return gist;
}

class MoveMatcher {
public:
    MoveMatcher(const BlockGame& game, const Interpreter& interpreter, const Snapshot& snapshot,
                const std::vector<Play>& legal, std::string_view text)
        : m_game(game),
          m_program(game.program()),
          m_notation(game.notation()),
          m_interpreter(interpreter),
          m_snapshot(snapshot),
          m_legal(legal),
          m_typed(text),
          m_text(base::lowerCase(text)),
          m_gist(gistOf(game.board(), m_text))
    {
    }

    Result<std::size_t> match()
    {
        if (m_legal.empty())
            return fail(Message("rules", "The game is over."));
        if (m_legal[0].kind == Play::Kind::Roll)
            return oneOf(matchRoll(),
                         Message("rules", "The dice must be rolled first, as in %1.").with(textOf(m_legal[0])));
        if (const std::optional<std::int64_t> column = base::parseInteger(m_text);
            column && m_program.notation.moves == Notation::Moves::Column)
            return matchColumn(*column);

        const auto sameRest = [&](const Play& play) {
            // Without rivals a drop is written as its cell, which may be typed instead of its column.
            return gistOf(m_game.board(), base::lowerCase(m_notation.write(play, m_snapshot.turn))).rest == m_gist.rest;
        };
        const Matches sameSites = where([&](const Play& play) { return hasSites(play, false); });
        Matches found = where([&](const Play& play) { return base::lowerCase(textOf(play)) == m_text; }, sameSites);
        if (found.empty())
            found = where(sameRest, sameSites);
        if (found.empty() && m_gist.sites.size() == 2)
            found = where([&](const Play& play) { return hasEnds(play) && sameRest(play); });
        if (found.empty() && m_program.notation.moves == Notation::Moves::Chess)
            found = matchSan(m_program, m_game.board(), m_snapshot, m_legal, m_typed);
        if (found.empty())
            found = where([&](const Play& play) { return base::lowerCase(textOf(play)) == m_text; });
        if (found.empty() && m_gist.sites.size() > 2)
            found = matchOtherRoute();
        if (!found.empty())
            return oneOf(found, {});
        return fail(explain());
    }

private:
    using Matches = std::vector<std::size_t>;

    std::string textOf(const Play& play) const
    {
        return m_notation.write(play, m_snapshot.turn,
                                m_program.notation.moves == Notation::Moves::Column ? std::span(m_legal)
                                                                                    : std::span<const Play>());
    }

    template <typename Test>
    Matches where(const Test& test, const std::optional<Matches>& among = std::nullopt) const
    {
        Matches found;
        for (std::size_t at = 0; at < (among ? among->size() : m_legal.size()); ++at) {
            if (const std::size_t index = among ? (*among)[at] : at; test(m_legal[index]))
                found.push_back(index);
        }
        return found;
    }

    std::string examples(const Matches& matches) const
    {
        constexpr std::size_t most = 6;
        std::vector<std::string> texts;
        for (const std::size_t index : std::span(matches).first(std::min(most, matches.size())))
            texts.push_back(base::excerpt(textOf(m_legal[index])));
        return base::joined(texts) + (matches.size() > most ? ", …" : "");
    }

    Result<std::size_t> oneOf(const Matches& matches, const Message& ifNone) const
    {
        if (matches.size() == 1)
            return matches[0];
        return fail(matches.empty() ? ifNone : Message("rules", "It could mean any of: %1").with(examples(matches)));
    }

    /// Whether a play's sites are the typed ones or, with `orMore`, begin with them.
    bool hasSites(const Play& play, bool orMore) const
    {
        std::span<const Site> typed = m_gist.sites;
        for (const Part& part : play.parts) {
            if (orMore && typed.empty())
                return !m_gist.sites.empty();
            const std::vector<Site> sites = m_notation.writtenSites(part);
            if (sites.size() > typed.size())
                return false;
            if (part.rule->action == Action::Place ? !std::ranges::is_permutation(sites, typed.first(sites.size()))
                                                   : !std::ranges::equal(sites, typed.first(sites.size())))
                return false;
            typed = typed.subspan(sites.size());
        }
        return typed.empty();
    }

    bool hasEnds(const Play& play) const
    {
        return play.parts.size() == 1 && play.parts[0].rule->action == Action::Move
               && play.parts[0].from == m_gist.sites.front() && play.parts[0].to.back() == m_gist.sites.back();
    }

    /// Two routes that take the same pieces are one move, which is listed under only one of them.
    Matches matchOtherRoute() const
    {
        const std::vector<Candidate> candidates = m_interpreter.candidates(m_snapshot);
        for (const Candidate& typed : candidates) {
            if (typed.fault < Candidate::Fault::Repeated || !hasEnds(typed.play)
                || !std::ranges::equal(typed.play.parts[0].to, std::span(m_gist.sites).subspan(1)))
                continue;
            const auto listed = std::ranges::find_if(
                candidates, [&](const Candidate& other) { return other.legal() && other.identity == typed.identity; });
            return where([&](const Play& play) { return textOf(play) == textOf(listed->play); });
        }
        return {};
    }

    Matches matchRoll() const
    {
        std::vector<int> faces;
        for (const std::string_view face :
             base::split(std::string_view(m_text).substr(m_text.starts_with("roll") ? 4 : 0), ":+ "))
            faces.push_back(
                static_cast<int>(std::clamp<std::int64_t>(base::parseInteger(face).value_or(-1), -1, 1'000'000)));
        std::ranges::sort(faces, std::greater());
        return where([&](const Play& play) {
            const Throw& thrown = m_program.throws[play.index];
            return thrown.faces == faces || (faces.size() == 1 && thrown.sum == faces[0]);
        });
    }

    Result<std::size_t> matchColumn(std::int64_t column) const
    {
        if (column < 1 || column > m_notation.columnCount())
            return fail(Message("rules", "The columns are 1 to %1.").with(m_notation.columnCount()));
        const Matches drops = where([&](const Play& play) {
            return !play.parts.empty() && play.parts[0].rule->action == Action::Place
                   && m_notation.columnOf(play.parts[0].to[0]) == column;
        });
        // A drop with a choice or a follow-up is written in full, which leaves the number to the plain one.
        if (const Matches plain = where([&](const Play& play) { return textOf(play) == m_text; }, drops);
            plain.size() == 1)
            return plain[0];
        bool full = true;
        for (const Site site : m_program.all)
            full = full && (m_notation.columnOf(site) != column || !m_snapshot[site].empty());
        return oneOf(drops, full ? Message("rules", "Column %1 is full.").with(column)
                                 : Message("rules", "Nothing can be put in column %1.").with(column));
    }

    Message explainWord() const
    {
        for (const Candidate& candidate : m_interpreter.candidates(m_snapshot)) {
            if (!candidate.why.empty() && base::lowerCase(textOf(candidate.play)) == m_text)
                return candidate.why;
        }
        if (m_text == "pass")
            return Message("rules", "You cannot pass now.");
        return Message("rules", "It is not a move of this game. Moves look like these: %1")
            .with(examples(where([](const Play&) { return true; })));
    }

    /// The first word that is shaped like a site's name, such as d4 or d4:n, but is none.
    std::string_view unknownSite() const
    {
        for (const std::string_view word : base::split(m_typed.substr(0, m_typed.find_first_of("(=*")), "-,/> ")) {
            const std::string_view cell = word.substr(0, word.find(':'));
            const auto digits = std::ranges::find_if(cell, base::isDigit);
            if (digits != cell.end() && digits - cell.begin() <= 1 && std::all_of(digits, cell.end(), base::isDigit)
                && word.find_first_of("0123456789", cell.size()) == std::string_view::npos
                && !m_game.board().find(word).exists())
                return word;
        }
        return {};
    }

    Message explain() const
    {
        const Matches sameSites =
            where([&](const Play& play) { return !m_gist.sites.empty() && hasSites(play, false); });
        if (!sameSites.empty() && !m_gist.rest.empty() && unknownSite().empty())
            return Message("rules", "That choice is not open. Choose one of: %1").with(examples(sameSites));
        if (const std::string_view site = unknownSite();
            !site.empty() && m_program.notation.moves != Notation::Moves::Chess)
            return Message("rules", "The board has no site \"%1\".").with(base::excerpt(site));
        if (const Matches longer = where([&](const Play& play) { return hasSites(play, true); }); !longer.empty())
            return Message("rules", "It could mean any of: %1").with(examples(longer));
        if (m_program.notation.moves == Notation::Moves::Chess && m_gist.sites.size() < 2) {
            if (Message why = explainSan(m_program, m_game.board(), m_interpreter, m_snapshot, m_typed); !why.empty())
                return why;
        }
        const bool strayWord = m_gist.rest.size() > 1 && m_text.find_first_of("@=(*") == std::string::npos;
        if (m_gist.sites.empty() || strayWord || m_gist.firstPartSites == 0)
            return explainWord();

        const std::span<const Site> sites = std::span(m_gist.sites).first(m_gist.firstPartSites);
        const bool placing = sites.size() == 1 || m_text.find_first_of(",@") != std::string::npos;
        const Attempt attempt{placing ? Site() : sites[0], {sites.begin() + !placing, sites.end()}};
        if (m_gist.firstPartSites < m_gist.sites.size()
            && explainRefusal(m_program, m_interpreter, m_snapshot, attempt, false).empty())
            return explainFollowUp();
        const Message why = explainRefusal(m_program, m_interpreter, m_snapshot, attempt, true);
        return why.empty() ? explainWord() : why;
    }

    Message explainFollowUp() const
    {
        for (const Play& play : m_legal) {
            if (play.parts.size() > 1
                && std::ranges::equal(m_notation.writtenSites(play.parts[0]),
                                      std::span(m_gist.sites).first(m_gist.firstPartSites))
                && !play.parts[1].rule->why.empty())
                return play.parts[1].rule->why;
        }
        return Message("rules", "The move cannot go on like that.");
    }

    const BlockGame& m_game;
    const Program& m_program;
    const MoveNotation& m_notation;
    const Interpreter& m_interpreter;
    const Snapshot& m_snapshot;
    const std::vector<Play>& m_legal;
    std::string_view m_typed;
    std::string m_text;
    Gist m_gist;
};

} // namespace

Result<std::size_t> readMove(const BlockGame& game, const Interpreter& interpreter, const Snapshot& snapshot,
                             const std::vector<Play>& legal, std::string_view text)
{
    if (text.size() > longestMoveText)
        return fail(Message("rules", "It is too long to be a move."));
    return MoveMatcher(game, interpreter, snapshot, legal, text).match();
}

} // namespace tafla::rules
