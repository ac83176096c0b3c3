#include "study/Observer.h"

#include <algorithm>

namespace tafla::study {
namespace {

/// A smaller edge than this is no lead, so that an even game does not seem to swing at every move.
constexpr double chanceOfALeader = 0.55;
constexpr int nobodyLeads = -1;

} // namespace

void bump(std::vector<std::int64_t>& counts, std::size_t index, std::int64_t by)
{
    if (index >= counts.size())
        counts.resize(index + 1);
    counts[index] += by;
}

void addCounts(std::vector<std::int64_t>& counts, const std::vector<std::int64_t>& more)
{
    for (std::size_t index = 0; index < more.size(); ++index)
        bump(counts, index, more[index]);
}

Observer::Observer(const rules::GamePtr& game, const rules::Usage& usage)
    : m_usage(&usage),
      m_features(ai::Features::of(game)),
      m_weights(m_features->startingWeights()),
      m_sides(sidesOf(*game)),
      m_used(usage.elements().size()),
      m_offered(usage.elements().size()),
      m_heat(game->board().siteCount()),
      m_touched(game->board().siteCount()),
      m_comebacks(2)
{
}

void Observer::beginGame()
{
    m_now = {.used = rules::Usage::Marks(m_used.size()), .offered = rules::Usage::Marks(m_used.size())};
    // What has been offered once need not be looked for again.
    for (std::size_t element = 0; element < m_offered.size(); ++element)
        m_now.offered[element] = m_offered[element] > 0;
}

int Observer::leaderOf(const rules::Cursor& cursor) const
{
    for (int side = 0; m_sides.size() > 1 && side < std::ssize(m_sides); ++side) {
        const double points = m_features->explain(cursor, m_sides[side].first(), m_weights).points;
        const double chance = ai::winningChance(points, m_features->clearLead());
        if (chance > chanceOfALeader)
            return side;
        if (m_sides.size() == 2)
            return 1 - chance > chanceOfALeader ? 1 : nobodyLeads;
    }
    return nobodyLeads;
}

void Observer::see(const rules::Cursor& cursor, rules::Move move, int choices)
{
    m_now.fingerprint = base::scramble(m_now.fingerprint + move.bits() + 1);
    m_usage->markUsed(cursor, move, m_now.used);
    m_usage->markOffered(cursor, m_now.offered);
    const board::Steps steps = cursor.steps(move);
    for (const board::Transfer& transfer : steps.transfers)
        m_now.touched.insert(m_now.touched.end(), {transfer.from, transfer.to});
    const board::Seat mover = cursor.mover(move);
    if (!mover.exists())
        return;

    m_now.choices.push_back(choices);
    const auto last = std::find_if(steps.clicks.rbegin(), steps.clicks.rend(),
                                   [](const board::Click& click) { return !click.sites.empty(); });
    if (last != steps.clicks.rend())
        m_now.landings.insert(m_now.landings.end(), last->sites.begin(), last->sites.end());

    // Whoever has just moved looks ahead, so the lead is judged only when all have had as many turns.
    if (!m_now.opener.exists())
        m_now.opener = mover;
    else if (mover == m_now.opener && m_now.lastMover != mover)
        m_now.leaders.push_back(leaderOf(cursor));
    m_now.lastMover = mover;
}

void Observer::countLead(const Bout& bout)
{
    std::vector<int> leaders = m_now.leaders;
    const auto won = [&](int side) { return bout.winners.contains(m_sides[side].first()); };
    if (const int atHalfTime = leaders.empty() ? nobodyLeads : leaders[(leaders.size() - 1) / 2];
        atHalfTime != nobodyLeads && !bout.winners.empty())
        ++m_comebacks[won(atHalfTime) ? 0 : 1];
    std::erase(leaders, nobodyLeads);
    m_sawLeader = m_sawLeader || !leaders.empty();
    std::size_t changes = !leaders.empty() && !bout.winners.empty() && !won(leaders.back()) ? 1 : 0;
    for (std::size_t round = 1; round < leaders.size(); ++round)
        changes += leaders[round] != leaders[round - 1] ? 1 : 0;
    bump(m_leadChanges, changes);
}

void Observer::endGame(const Bout& bout)
{
    m_fingerprints.push_back(m_now.fingerprint);
    for (std::size_t element = 0; element < m_used.size(); ++element) {
        m_used[element] += m_now.used[element] ? 1 : 0;
        m_offered[element] += m_now.offered[element] ? 1 : 0;
    }
    for (std::size_t move = 0; move < m_now.choices.size(); ++move) {
        bump(m_choicesByMove, move, m_now.choices[move]);
        bump(m_gamesByMove, move);
        bump(m_decisionsByChoices, m_now.choices[move]);
    }
    for (const board::Site site : m_now.landings)
        ++m_heat[site.index()];
    for (const board::Site site : m_now.touched) {
        if (site.exists())
            ++m_touched[site.index()];
    }
    countLead(bout);
}

void Observer::add(const Observer& other)
{
    m_fingerprints.insert(m_fingerprints.end(), other.m_fingerprints.begin(), other.m_fingerprints.end());
    for (const auto counts : {&Observer::m_used, &Observer::m_offered, &Observer::m_choicesByMove,
                              &Observer::m_gamesByMove, &Observer::m_decisionsByChoices, &Observer::m_heat,
                              &Observer::m_touched, &Observer::m_leadChanges, &Observer::m_comebacks})
        addCounts(this->*counts, other.*counts);
    m_sawLeader = m_sawLeader || other.m_sawLeader;
}

void Observer::report(Report& report) const
{
    Sample& sample = report.sample;
    std::vector<std::uint64_t> fingerprints = m_fingerprints;
    std::ranges::sort(fingerprints);
    sample.games = std::ssize(fingerprints);
    sample.distinctGames = std::unique(fingerprints.begin(), fingerprints.end()) - fingerprints.begin();

    std::int64_t choices = 0;
    for (std::size_t move = 0; move < m_gamesByMove.size(); ++move) {
        sample.decisions += m_gamesByMove[move];
        choices += m_choicesByMove[move];
        if (10 * m_gamesByMove[move] >= sample.games)
            sample.branchingByMove.push_back(static_cast<double>(m_choicesByMove[move]) / m_gamesByMove[move]);
    }
    if (sample.decisions > 0) {
        sample.branching = static_cast<double>(choices) / sample.decisions;
        sample.forcedDecisions = m_decisionsByChoices[1];
        sample.mostMoves = static_cast<int>(m_decisionsByChoices.size()) - 1;
    }
    sample.heat = m_heat;
    for (int cell = 0; cell < report.game->board().cellCount(); ++cell) {
        if (m_touched[cell] == 0 && m_heat[cell] == 0)
            sample.idleCells.emplace_back(cell);
    }
    if (m_sawLeader) {
        sample.leadChanges = Lengths{m_leadChanges}.mean();
        sample.gamesByLeadChanges = m_leadChanges;
        sample.comebacks.add(0, m_comebacks[0]);
        sample.comebacks.add(1, m_comebacks[1]);
    }
    for (std::size_t element = 0; element < m_used.size(); ++element)
        report.elements.push_back(
            {m_usage->elements()[element], m_used[element], m_offered[element] + m_used[element] > 0});
}

} // namespace tafla::study
