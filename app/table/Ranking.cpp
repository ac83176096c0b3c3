#include "table/Ranking.h"

#include <cmath>

namespace tafla::table {
namespace {

/// No input is ever surer than this, so that one site cannot outvote all the others.
constexpr float leastLikelihood = 0.02F;
/// Nine to one against each further turn between readings, each lost roll and a take-back, since those are rare.
constexpr double rarity = 2.197;
/// Twelve to one for a pile of just the right size, and two to one for a size that is nearer.
constexpr double exactCount = 2.485;
constexpr double nearerCount = 0.693;
/// Runs of moves go on from only so many, those with the most evidence. That keeps large boards quick.
constexpr std::size_t mostLeads = 16;
constexpr int mostTurns = 4;
constexpr int mostStrays = 2;

/// Large heaps are easily miscounted, but not by this much.
bool isFarOff(std::optional<int> seen, int count)
{
    return seen && std::abs(*seen - count) > count / 4;
}

void sortByScore(std::vector<Candidate>& candidates)
{
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
}

} // namespace

Ranking::Ranking(Prospects& prospects, const Glimpse& glimpse, const Looks& standing, bool restoring)
    : m_prospects(prospects), m_glimpse(glimpse), m_standing(standing), m_restoring(restoring)
{
    const Looks& expected = prospects.expected();
    const std::vector<int>& counts = prospects.expectedCounts();
    for (int index = 0; index < std::ssize(standing); ++index) {
        const board::Site site(index);
        if (standing[index] != expected[index] || glimpse.rulesOut(site, expected[index])
            || (!counts.empty() && !restoring && isFarOff(glimpse.count(site), counts[index])))
            m_toExplain.push_back(site);
        if (glimpse.sees(site) && glimpse.likeliest(site) != standing[index])
            m_hints.push_back(site);
        if (!counts.empty() && !restoring)
            m_countsDiffer = m_countsDiffer || glimpse.count(site).value_or(counts[index]) != counts[index];
    }
}

std::vector<Candidate> Ranking::fitting()
{
    if (m_hints.empty() && !m_countsDiffer)
        return {};
    std::vector<Candidate> ranked;
    std::vector<Candidate> leads;
    consider(m_prospects.singles(), ranked, leads);
    const auto isWhole = [this](const Candidate& one) {
        return one.score >= scoreToAccept && leavesNoHint(*one.prospect);
    };

    // Two moves at once are common enough to look for at once. More are looked for only where nothing else fits.
    for (int turns = 2; turns <= mostTurns && std::ranges::none_of(ranked, isWhole); ++turns) {
        if (turns > 2 && !(m_glimpse.lasting && ranked.empty()))
            break;
        sortByScore(leads);
        leads.resize(std::min(leads.size(), turns == 2 ? mostLeads : mostLeads / 2));
        for (const Candidate& lead : std::exchange(leads, {}))
            consider(m_prospects.after(*lead.prospect), ranked, leads);
    }

    // A piece that is captured as soon as it has moved leaves no sign of that move, except where it came from.
    if (m_glimpse.lasting && ranked.empty() && !m_prospects.cursor().game().traits().onlyAdds) {
        std::size_t tried = 0;
        for (const Prospect& first : m_prospects.singles()) {
            if (strays(first) < std::ssize(m_toExplain) && ++tried <= 2 * mostLeads)
                consider(m_prospects.after(first), ranked, leads);
        }
    }

    const bool mayBeReplaced = m_glimpse.lasting && !m_restoring && std::ranges::none_of(ranked, isWhole);
    if (const Prospect* earlier = mayBeReplaced ? m_prospects.takenBack() : nullptr)
        consider(m_prospects.after(*earlier), ranked, leads);
    std::erase_if(ranked, [this](const Candidate& one) {
        // A move that was taken back has not been replaced by one that cannot be seen, such as a pass.
        const Prospect& it = *one.prospect;
        const bool unseen = it.changes == it.parent->changes
                            && (it.counts == it.parent->counts || miscounts(it) > miscounts(*it.parent));
        return m_prospects.repeatsLastTurn(it) || (it.undone > 0 && unseen);
    });
    sortByScore(ranked);
    return ranked;
}

std::vector<Candidate> Ranking::despiteStrays()
{
    std::vector<Candidate> ranked;
    for (const Prospect& prospect : m_prospects.singles()) {
        const auto isPlain = [&](const LookChange& change) {
            return !m_glimpse.senses(change.site) || m_glimpse.suggests(change.site, change.look);
        };
        if (prospect.lostRolls == 0 && strays(prospect) <= mostStrays && std::ranges::all_of(prospect.changes, isPlain)
            && score(prospect) >= scoreToAccept + clearLead)
            ranked.push_back({&prospect, score(prospect)});
    }
    sortByScore(ranked);
    return ranked;
}

bool Ranking::showsTakeBack()
{
    const Prospect* earlier = m_prospects.takenBack();
    return earlier && isPossible(*earlier) && strays(*earlier) == 0 && score(*earlier) > 0;
}

bool Ranking::isPossible(const Prospect& prospect) const
{
    if (std::ranges::any_of(prospect.counts, [&](const CountChange& change) {
            return isFarOff(m_glimpse.count(change.site), change.count);
        }))
        return false;
    return std::ranges::none_of(prospect.changes, [&](const LookChange& change) {
        // A piece that was taken back and has not been lifted yet is not that move made again.
        const bool leftOver = m_restoring && m_standing[change.site.index()] == change.look;
        return leftOver || m_glimpse.rulesOut(change.site, change.look);
    });
}

std::ptrdiff_t Ranking::strays(const Prospect& prospect) const
{
    return std::ranges::count_if(m_toExplain, [&](board::Site site) {
        return !prospect.changesSite(site) && std::ranges::count(prospect.counts, site, &CountChange::site) == 0;
    });
}

bool Ranking::leavesNoHint(const Prospect& prospect) const
{
    const auto isAccounted = [&](board::Site site) { return prospect.changesSite(site); };
    return !m_countsDiffer && std::ranges::all_of(m_hints, isAccounted);
}

double Ranking::evidence(const LookChange& change, device::Look instead) const
{
    if (!m_glimpse.sees(change.site))
        return 0;
    const auto likelihood = [&](device::Look look) {
        return std::max(m_glimpse.likelihood(change.site, look), leastLikelihood);
    };
    return std::log(likelihood(change.look) / likelihood(instead));
}

/// Heaps are easily miscounted, so a count that is nearly right only weighs in.
double Ranking::evidence(const CountChange& change) const
{
    const std::optional<int> seen = m_glimpse.count(change.site);
    if (!seen)
        return 0;
    const int missWith = std::abs(*seen - change.count);
    const int missWithout = std::abs(*seen - m_prospects.expectedCounts()[change.site.index()]);
    const double weight = missWith == 0 || missWithout == 0 ? exactCount : nearerCount;
    return missWith == missWithout ? 0 : missWith < missWithout ? weight : -weight;
}

double Ranking::score(const Prospect& prospect) const
{
    // A computer's reply that has not been placed is no evidence of a take-back.
    const Looks& before = prospect.undone > 0 ? m_standing : m_prospects.expected();
    double sum = -rarity * (std::max(prospect.turns - 1, 0) + prospect.lostRolls + (prospect.undone > 0 ? 1 : 0));
    for (const LookChange& change : prospect.changes)
        sum += evidence(change, before[change.site.index()]);
    for (const CountChange& change : prospect.counts) {
        if (prospect.undone == 0 || prospect.changes.empty())
            sum += evidence(change);
    }
    return sum - (prospect.undone > 0 ? clearLead * miscounts(prospect) : 0);
}

int Ranking::miscounts(const Prospect& prospect) const
{
    constexpr int smallHeap = 8;
    std::vector<int> counts = m_prospects.expectedCounts();
    for (const CountChange& change : prospect.counts)
        counts[change.site.index()] = change.count;
    int wrong = 0;
    for (int site = 0; site < std::ssize(counts); ++site) {
        const int count = counts[site];
        wrong += count <= smallHeap && m_glimpse.count(board::Site(site)).value_or(count) != count ? 1 : 0;
    }
    return wrong;
}

/// A reply may undo part of a move, so only the evidence in its favour counts here. A pass has none: otherwise any
/// piece of the wrong colour would be a pass and a reply.
double Ranking::supportOfLastTurn(const Prospect& prospect) const
{
    double support = 0;
    for (const LookChange& change : prospect.changes) {
        if (std::ranges::count(prospect.parent->changes, change) == 0)
            support += std::max(evidence(change, m_prospects.expected()[change.site.index()]), 0.0);
    }
    for (const CountChange& change : prospect.counts) {
        if (std::ranges::count(prospect.parent->counts, change) == 0)
            support += std::max(evidence(change), 0.0);
    }
    return support;
}

void Ranking::consider(std::span<const Prospect> prospects, std::vector<Candidate>& ranked,
                       std::vector<Candidate>& leads) const
{
    for (const Prospect& prospect : prospects) {
        if (isPossible(prospect) && strays(prospect) == 0)
            ranked.push_back({&prospect, score(prospect)});
        if (supportOfLastTurn(prospect) < scoreToAccept)
            continue;
        // A move that explains less, but has nothing against it, is the likelier to have been followed by more.
        double promise = 0;
        for (const LookChange& change : prospect.changes) {
            const double weight = evidence(change, m_prospects.expected()[change.site.index()]);
            promise += weight > 0 ? weight : 1.5 * weight;
        }
        for (const CountChange& change : prospect.counts)
            promise += std::max(evidence(change), 0.0);
        leads.push_back({&prospect, promise});
    }
}

} // namespace tafla::table
