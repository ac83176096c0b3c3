#include "table/Tracker.h"

#include "table/Adoption.h"
#include "table/Diagnosis.h"

#include <cmath>

namespace tafla::table {
namespace {

// A score is the logarithm of how much likelier the reading is after a move than without it.

/// No input is ever surer than this, so that one site cannot outvote all the others.
constexpr float leastLikelihood = 0.02F;
/// Four to one: a move that changes one site needs a likelihood of 0.8 there.
const double scoreToAccept = std::log(4.0);
/// Two to one: from here on, a move that is not accepted is asked about.
const double scoreToMention = std::log(2.0);
/// How far the best must be ahead of any other outcome.
const double clearLead = std::log(3.0);
/// Two moves between readings are rare, so the second needs more evidence.
const double secondMoveCost = std::log(9.0);
/// Pairs are tried after only this many first moves, those with the most evidence. That keeps large boards quick.
constexpr std::size_t mostFirstMoves = 16;

bool beginsAlike(const Prospect& a, const Prospect& b)
{
    return a.moves.size() != b.moves.size() && a.moves.front() == b.moves.front();
}

} // namespace

Tracker::Tracker(rules::GamePtr game, LookMap looks)
    : m_game(std::move(game)), m_looks(std::move(looks)), m_sensed(m_game->board().siteCount())
{
}

void Tracker::follow(const rules::Cursor& cursor, std::span<const record::Occupant> seats, Arrival arrival)
{
    board::SeatSet physical;
    board::SeatSet shown;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (seats[seat].kind == record::Occupant::Kind::Physical)
            physical.insert(board::Seat(seat));
        if (seats[seat].isShown())
            shown.insert(board::Seat(seat));
    }
    m_prospects.emplace(cursor, m_looks, physical, shown);

    if (arrival == Arrival::Assumed || m_seen.empty())
        m_standing = m_seen = expected();
    else if (arrival == Arrival::Jump)
        m_standing = m_seen;
    if (arrival != Arrival::Move)
        m_restoring = arrival == Arrival::Jump;
    excuseUnsensedSites();
    m_complaint.reset();
    m_midMove = false;
}

Verdict Tracker::judge(const Glimpse& glimpse)
{
    m_hasLooked = true;
    for (int index = 0; index < std::ssize(m_seen); ++index) {
        const board::Site site(index);
        m_sensed[index] = m_sensed[index] || glimpse.senses(site);
        if (glimpse.suggests(site, expected()[index]))
            m_standing[index] = m_seen[index] = expected()[index];
        else if (glimpse.rulesOut(site, m_seen[index]) && glimpse.likeliest(site) < std::ssize(m_looks.infos()))
            m_seen[index] = glimpse.likeliest(site);
    }
    excuseUnsensedSites();

    // Once a finished game stands on the table, people may do with the pieces as they like.
    if (m_standing == expected() && m_prospects->cursor().outcome().over && !m_restoring)
        return raise({});

    const std::vector<Candidate> ranked = candidates(glimpse);
    if (!ranked.empty()) {
        const Candidate& best = ranked.front();
        const auto rival = std::ranges::find_if(ranked, [&](const Candidate& other) {
            return other.prospect->hash != best.prospect->hash && !beginsAlike(*other.prospect, *best.prospect);
        });
        const bool contested = rival != ranked.end() && best.score - rival->score < clearLead;
        if (best.score >= scoreToAccept && !contested)
            return accept(*best.prospect);
        // A question that is open stays so on less evidence, or noise would ask it again and again.
        const bool isAsking = m_complaint && m_complaint->kind == Complaint::Kind::Ambiguous;
        if (best.score > (isAsking ? 0 : scoreToMention))
            return glimpse.lasting ? raise(doubt(*best.prospect, contested ? rival->prospect : nullptr)) : Verdict();
    }

    const std::vector<Difference> wrong = faults();
    if (!wrong.empty() && !glimpse.lasting)
        return {};
    m_midMove = false;
    if (m_restoring) {
        // Whatever differs is simply still to be done.
        m_standing = m_seen;
        m_restoring = m_standing != expected();
        return raise({});
    }
    if (wrong.empty())
        return raise({});
    auto complaint = diagnose({wrong, owed()}, *m_prospects, m_looks);
    m_midMove = !complaint;
    return raise(std::move(complaint));
}

Verdict Tracker::adopt(const Glimpse& glimpse)
{
    if (!glimpse.lasting)
        return {};
    auto state = adoptPosition(m_game, m_looks, glimpse);
    if (!state)
        return raise(std::move(state.error()));
    return {.adopted = std::move(*state)};
}

std::vector<Difference> Tracker::owed() const
{
    std::vector<Difference> differences;
    for (int site = 0; site < std::ssize(m_standing); ++site) {
        if (m_standing[site] != expected()[site])
            differences.push_back({board::Site(site), m_standing[site], expected()[site]});
    }
    return differences;
}

/// Nobody waits for a site that no input senses. Before the first reading, those are taken to be the supplies.
void Tracker::excuseUnsensedSites()
{
    for (int site = 0; site < std::ssize(m_standing); ++site) {
        if (m_hasLooked ? !m_sensed[site] : m_game->board()[board::Site(site)].kind == board::SiteKind::OffBoard)
            m_standing[site] = m_seen[site] = expected()[site];
    }
}

/// The moves and pairs that nothing contradicts, best first.
std::vector<Tracker::Candidate> Tracker::candidates(const Glimpse& glimpse)
{
    std::vector<board::Site> toExplain;
    bool anyHint = false;
    for (int index = 0; index < std::ssize(m_standing); ++index) {
        const board::Site site(index);
        if (m_standing[index] != expected()[index] || glimpse.rulesOut(site, expected()[index]))
            toExplain.push_back(site);
        anyHint = anyHint || (glimpse.sees(site) && glimpse.likeliest(site) != m_standing[index]);
    }
    if (!anyHint)
        return {};

    std::vector<Candidate> ranked;
    const auto consider = [&](const Prospect& prospect) {
        if (!fits(prospect, toExplain, glimpse))
            return;
        double score = prospect.moves.size() > 1 ? -secondMoveCost : 0;
        for (const LookChange& change : prospect.changes)
            score += evidence(change, glimpse);
        ranked.push_back({&prospect, score});
    };

    // A reply may undo part of the first move, so only the evidence in its favour counts here. A pass has none:
    // otherwise any piece of the wrong colour would be a pass and a reply.
    std::vector<std::pair<double, std::size_t>> firstMoves;
    const std::vector<Prospect>& singles = m_prospects->singles();
    for (std::size_t single = 0; single < singles.size(); ++single) {
        consider(singles[single]);
        double support = 0;
        for (const LookChange& change : singles[single].changes)
            support += std::max(evidence(change, glimpse), 0.0);
        if (support >= scoreToAccept)
            firstMoves.emplace_back(support, single);
    }
    std::ranges::sort(firstMoves, std::greater());
    firstMoves.resize(std::min(firstMoves.size(), mostFirstMoves));
    for (const auto& [support, single] : firstMoves)
        std::ranges::for_each(m_prospects->pairsAfter(single), consider);

    std::ranges::stable_sort(ranked, std::greater(), &Candidate::score);
    return ranked;
}

bool Tracker::fits(const Prospect& prospect, std::span<const board::Site> toExplain, const Glimpse& glimpse) const
{
    const auto isPossible = [&](const LookChange& change) {
        // A piece that was taken back and has not been lifted yet is not that move made again.
        const bool leftOver = m_restoring && m_standing[change.site.index()] == change.look;
        return !leftOver && !glimpse.rulesOut(change.site, change.look);
    };
    return std::ranges::all_of(toExplain, [&](board::Site site) { return prospect.changesSite(site); })
           && std::ranges::all_of(prospect.changes, isPossible);
}

double Tracker::evidence(const LookChange& change, const Glimpse& glimpse) const
{
    if (!glimpse.sees(change.site))
        return 0;
    const auto likelihood = [&](device::Look look) {
        return std::max(glimpse.likelihood(change.site, look), leastLikelihood);
    };
    return std::log(likelihood(change.look) / likelihood(expected()[change.site.index()]));
}

Verdict Tracker::accept(const Prospect& prospect)
{
    m_standing = expected();
    for (const LookChange& change : prospect.changes)
        m_standing[change.site.index()] = change.look;
    m_seen = m_standing;
    m_restoring = false;
    return {.moves = prospect.moves};
}

Complaint Tracker::doubt(const Prospect& best, const Prospect* rival) const
{
    const auto textOf = [&](const Prospect& prospect) {
        rules::Cursor cursor = m_prospects->cursor();
        std::string text;
        for (const rules::Move move : prospect.moves) {
            text += (text.empty() ? "" : " ") + cursor.text(move);
            cursor.play(move);
        }
        return text;
    };
    Complaint complaint{.kind = Complaint::Kind::Ambiguous};
    complaint.reason = rival ? Message("table", "That could be the move %1 or %2. Enter the move by hand.")
                                   .with(textOf(best), textOf(*rival))
                             : Message("table", "That may be the move %1, but it is hard to make out. Set the piece "
                                                "straight, or enter the move by hand.")
                                   .with(textOf(best));
    for (const LookChange& change : best.changes) {
        if (m_sensed[change.site.index()])
            complaint.sites.push_back(change.site);
    }
    return complaint;
}

/// `m_seen` changes only on sure evidence and back on fair evidence, so a fault does not come and go with noise.
std::vector<Difference> Tracker::faults() const
{
    std::vector<Difference> wrong;
    for (int site = 0; site < std::ssize(m_seen); ++site) {
        const bool isOwed = m_standing[site] != expected()[site];
        const bool onItsWay = isOwed && (m_seen[site] == m_standing[site] || m_seen[site] == device::emptyLook);
        if (m_seen[site] != expected()[site] && !onItsWay)
            wrong.push_back({board::Site(site), m_seen[site], expected()[site]});
    }
    return wrong;
}

Verdict Tracker::raise(std::optional<Complaint> complaint)
{
    const bool isNew = complaint && complaint != m_complaint;
    m_complaint = std::move(complaint);
    return {.complaint = isNew ? m_complaint : std::nullopt};
}

} // namespace tafla::table
