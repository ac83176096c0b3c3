#include "study/Findings.h"

#include "base/Text.h"

#include <algorithm>
#include <cmath>

namespace tafla::study {
namespace {

using Level = Finding::Level;
using ElementKind = rules::Element::Kind;

/// A side is well balanced within a fifth of its fair share: 40% to 60% for two.
constexpr double tolerance = 0.2;
/// With fewer games, that something never happened says little.
constexpr int enoughGames = 30;
constexpr std::size_t mostNamed = 8;

std::string rangeText(const Estimate& share)
{
    const Figure figure{.unit = Figure::Unit::Share, .estimate = share};
    return Message("study", "%1 (likely %2)").with(figure.valueText(), figure.intervalText()).text();
}

class Critic {
public:
    explicit Critic(const Report& report) : m_report(report), m_sample(report.sample) {}

    std::vector<Finding> findings()
    {
        if (m_report.games == 0)
            return {{Level::Note, "sample", Message("study", "No game was finished, so there is nothing to report.")}};
        judgeEnds();
        judgeSample();
        if (!gamesRepeat()) {
            judgeBalance();
            judgeDraws();
            judgeLength();
            judgeLead();
            judgeElements();
            judgeCells();
        }
        judgeChoice();
        judgeSkill();
        std::ranges::stable_sort(m_findings, {}, &Finding::level);
        return std::move(m_findings);
    }

private:
    void say(Level level, std::string topic, Message sentence, Message advice = {}, int line = 0)
    {
        m_findings.push_back({level, std::move(topic), std::move(sentence), std::move(advice), line});
    }

    double fairShare() const { return 1 / static_cast<double>(m_report.sides.size()); }
    bool allAre(const std::string& opponent) const
    {
        return std::ranges::count(m_report.opponents, opponent) == std::ssize(m_report.opponents);
    }

    /// Then they are really only a few. Random games repeat only where there are few to play.
    bool gamesRepeat() const { return 4 * m_sample.distinctGames < m_sample.games && !allAre("random"); }

    void judgeSample()
    {
        if (m_report.forfeits > 0)
            say(Level::Warning, "forfeits",
                Message("study", "%1 of %2 games were forfeited, which distorts every figure. %3")
                    .with(m_report.forfeits, m_report.games, m_report.firstForfeit));
        if (m_report.games < enoughGames)
            say(Level::Note, "sample",
                Message("study", "So few games (%1) show only the largest effects.").with(m_report.games),
                Message("study", "Play some hundreds before you change a rule."));
        if (gamesRepeat())
            say(Level::Warning, "variety",
                Message("study", "Games repeat: of %1, the number that differed was %2.")
                    .with(m_sample.games, m_sample.distinctGames),
                Message("study",
                        "The figures describe those few lines of play. Open with some random moves to see others."));
        if (allAre("random"))
            say(Level::Note, "sample", Message("study", "All seats played at random, and people will not."),
                Message(
                    "study",
                    "That is good for finding broken rules. To judge the balance, test with opponents that think."));
    }

    void judgeEnds()
    {
        if (m_report.unfinished > 0) {
            const Message advice = Message("study", "Add an ending that must come: a limit on moves without a capture, "
                                                    "a ban on repeating a position, or a supply that runs out.");
            say(20 * m_report.unfinished >= m_report.games ? Level::Warning : Level::Note, "endless",
                m_report.mostPlies > 0
                    ? Message("study", "%1 of %2 games had not ended after %3 moves, and count as draws.")
                          .with(m_report.unfinished, m_report.games, m_report.mostPlies)
                    : Message("study", "%1 of %2 games ran into Tafla's limits without ending, and count as draws.")
                          .with(m_report.unfinished, m_report.games),
                advice);
        }
        if (m_report.stuckDraws > 0)
            say(Level::Note, "stuck",
                Message("study", "%1 of %2 games were drawn because no move was left.")
                    .with(m_report.stuckDraws, m_report.games),
                Message("study",
                        "If you did not mean that, add an ending for a seat that cannot move, or let it pass."));
    }

    void judgeBalance()
    {
        const std::vector<SideResult>& sides = m_report.sides;
        if (sides.size() < 2 || m_report.draws == m_report.games)
            return;
        if (!allAre(m_report.opponents.front()))
            return say(Level::Note, "balance",
                       Message("study",
                               "The seats had different opponents, so the wins do not show whether the game is fair."),
                       Message("study", "To judge that, put the same opponent in every seat."));

        // With more sides there are more chances of a fluke, so each needs stronger evidence.
        const double z = zForAll(sides.size() == 2 ? 1 : static_cast<int>(sides.size()));
        const auto [worst, best] =
            std::ranges::minmax_element(sides, {}, [](const SideResult& side) { return side.ofDecided.sum; });
        const Estimate top = best->ofDecided.mean(z);
        const Estimate bottom = worst->ofDecided.mean(z);
        const double fair = fairShare();
        const bool ahead = top.low > fair;
        if (ahead || bottom.high < fair) {
            const Estimate& share = ahead ? top : bottom;
            const bool large = std::abs(share.value - fair) >= tolerance * fair;
            const bool opens = best->seats.contains(rules::Cursor(m_report.game).view().toMove);
            say(large ? Level::Warning : Level::Note, "balance",
                (ahead ? Message("study", "The advantage is with %1: %2 of the wins. An even share would be %3.")
                       : Message("study", "The odds are against %1: %2 of the wins. An even share would be %3."))
                    .with((ahead ? best : worst)->name, rangeText(share), percentText(fair)),
                !large ? Message("study",
                                 "Many good games have an edge of this size. Taking turns at each seat evens it out.")
                : opens
                    ? Message("study", "Give the later seats points or a piece, restrict the first move, or let the "
                                       "second seat swap sides after it.")
                    : Message("study",
                              "Give the weaker side points, a piece or a better start, and compare the two versions."));
        } else if (top.high < fair * (1 + tolerance) && bottom.low > fair * (1 - tolerance)) {
            say(Level::Good, "balance",
                Message("study", "With these opponents the seats are well balanced: the best, %1, has %2 of the wins.")
                    .with(best->name, rangeText(top)));
        } else {
            say(Level::Note, "balance",
                Message("study", "These games do not show whether a seat has an advantage: %1 has %2 of the wins.")
                    .with(best->name, rangeText(top)),
                Message("study", "Four times as many games would halve the doubt."));
        }
    }

    void judgeDraws()
    {
        const Estimate draws = shareOf(m_report.draws - m_report.unfinished, m_report.games);
        if (draws.low > 0.25)
            say(draws.low > 0.4 ? Level::Warning : Level::Note, "draws",
                Message("study", "Draws are common: %1 of the games.").with(rangeText(draws)),
                Message("study", "Make the goal easier to reach, give more room, or break ties by a score."));
        else if (shareOf(m_report.draws, m_report.games).high < 0.1)
            say(Level::Good, "draws",
                Message("study", "Draws are rare: %1 of %2 games.").with(m_report.draws, m_report.games));
    }

    void judgeLength()
    {
        const Lengths& lengths = m_report.lengths;
        const int seats = m_report.game->seatCount();
        if (m_report.games < enoughGames)
            return;
        const Message sentence =
            lengths.quantile(0.1) == lengths.quantile(0.9)
                ? Message("study", "Most games last %1 moves, counting every seat's.").with(lengths.quantile(0.5))
                : Message("study", "Most games last from %1 to %2 moves, counting every seat's.")
                      .with(lengths.quantile(0.1), lengths.quantile(0.9));
        if (lengths.quantile(0.5) <= 3 * seats)
            say(Level::Warning, "length", sentence,
                Message("study", "That leaves little time to play. Look for a quick win that cannot be stopped."));
        else if (lengths.quantile(0.5) > 300 * (m_report.game->traits().chance ? 2 : 1))
            say(Level::Note, "length", sentence,
                Message("study",
                        "People may find that long, though computers often dawdle. A smaller board would shorten it."));
        else
            say(Level::Note, "length", sentence);
    }

    void judgeChoice()
    {
        if (m_sample.decisions == 0)
            return;
        const double forced = static_cast<double>(m_sample.forcedDecisions) / m_sample.decisions;
        if (forced > 0.5)
            say(forced > 0.8 ? Level::Warning : Level::Note, "choice",
                Message("study", "In %1 of the turns there was only one legal move.").with(percentText(forced)),
                Message("study", "Players like to decide. Give them a second piece, or a choice of routes."));
        else
            say(Level::Note, "choice",
                Message("study", "A turn offered %1 moves on average, and at most %2.")
                    .with(fixedText(m_sample.branching, m_sample.branching < 10 ? 1 : 0), m_sample.mostMoves));
    }

    void judgeSkill()
    {
        if (m_report.skill.empty())
            return;
        const double fair = fairShare();
        const Estimate basic = m_report.skill.front().scores.mean();
        const Message result =
            Message("study",
                    "Against random play, the strong opponent took %1 of the points; luck alone would give %2.")
                .with(rangeText(basic), percentText(fair));
        const double halfWay = (1 + fair) / 2;
        if (basic.low > fair)
            say(Level::Good, "skill",
                (basic.high < 0.9 && m_report.game->traits().chance ? Message("study", "Skill and luck both count. %1")
                                                                    : Message("study", "Skill counts. %1"))
                    .with(result));
        else if (basic.high < halfWay)
            say(Level::Warning, "skill", Message("study", "Thinking made little difference. %1").with(result),
                Message("study",
                        "That suits small children. For others, add decisions that matter, and see that no seat "
                        "wins whatever it does."));
        else
            say(Level::Note, "skill", Message("study", "It is not clear yet how much skill counts. %1").with(result),
                Message("study", "More games would tell."));
        if (const Estimate deep = m_report.skill.back().scores.mean(); m_report.skill.size() > 1 && deep.low > fair)
            say(Level::Good, "depth",
                Message("study",
                        "Thinking further pays: against the easy opponent, the strong one took %1 of the points.")
                    .with(rangeText(deep)));
    }

    void judgeLead()
    {
        if (!m_sample.leadChanges || m_sample.comebacks.count < enoughGames)
            return;
        const Estimate comebacks = m_sample.comebacks.mean();
        const Message sentence =
            Message("study",
                    "By the computer's estimate the lead changed %1 times a game, and whoever led at half time "
                    "lost %2 of the decided games.")
                .with(fixedText(m_sample.leadChanges->value, 1), rangeText(comebacks));
        if (comebacks.high < 0.1)
            say(Level::Warning, "lead", sentence,
                Message("study", "The second half seldom matters. End the game sooner, or help whoever is behind."));
        else
            say(comebacks.low > 0.1 ? Level::Good : Level::Note, "lead", sentence);
    }

    void judgeUnused(const ElementUse& use, std::int64_t games)
    {
        const rules::Element& element = use.element;
        const auto tell = [&](Level level, Message sentence, Message advice) {
            say(level, "unused", std::move(sentence).with(elementName(element), games), std::move(advice),
                element.line);
        };
        const Message rare = Message("study", "It may only be rare. Check that it can happen, or leave it out.");
        if (element.kind == ElementKind::Move && use.offered)
            tell(Level::Note, Message("study", "%1 was sometimes legal, but never chosen in %2 games."),
                 Message("study", "Make it more rewarding, or leave it out."));
        else if (element.kind == ElementKind::Move)
            tell(Level::Warning, Message("study", "%1 was never legal in %2 games."), rare);
        else if (element.kind == ElementKind::Piece && use.offered)
            tell(Level::Note, Message("study", "%1 stood on the board, but was never moved or taken in %2 games."),
                 Message("study", "Unless it is an obstacle, give it a move or leave it out."));
        else if (element.kind == ElementKind::Piece)
            tell(Level::Warning, Message("study", "%1 never came into play in %2 games."), rare);
        else if (element.kind == ElementKind::Trigger)
            tell(Level::Warning, Message("study", "%1 never went off in %2 games."), rare);
        else if (element.kind == ElementKind::Card)
            tell(Level::Warning, Message("study", "%1 was never drawn in %2 games."), rare);
        else
            tell(Level::Note, Message("study", "%1 ended none of %2 games."),
                 Message("study", "That is fine for a safeguard, or a mistake that good players avoid. Otherwise, "
                                  "check that it can happen."));
    }

    void judgeElements()
    {
        if (m_sample.games < enoughGames || m_report.elements.empty())
            return;
        std::size_t unused = 0;
        for (const ElementUse& use : m_report.elements) {
            if (use.games == 0 && ++unused <= mostNamed)
                judgeUnused(use, use.element.kind == ElementKind::Ending ? m_report.games : m_sample.games);
        }
        if (unused > mostNamed)
            say(Level::Note, "unused",
                Message("study", "Rules and pieces that were never used, in all: %1.").with(unused));
        else if (unused == 0)
            say(Level::Good, "unused", Message("study", "Every rule and piece was used."));
    }

    void judgeCells()
    {
        const board::Board& board = m_report.game->board();
        const std::vector<board::Site>& idle = m_sample.idleCells;
        if (idle.empty() || m_sample.games < enoughGames || m_sample.decisions < 10 * board.cellCount())
            return;
        std::vector<std::string> names;
        for (const board::Site site : std::span(idle).first(std::min(idle.size(), mostNamed)))
            names.push_back(board[site].name);
        say(Level::Note, "cells",
            Message("study", "In %1 games, no piece came to or left %2 of the %3 cells: %4.")
                .with(m_sample.games, idle.size(), board.cellCount(),
                      base::joined(names) + (idle.size() > mostNamed ? ", …" : "")),
            Message("study", "The board could be smaller, or those cells could offer something."));
    }

    const Report& m_report;
    const Sample& m_sample;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> findingsOf(const Report& report)
{
    return Critic(report).findings();
}

} // namespace tafla::study
