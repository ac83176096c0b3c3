#include "ai/search/Tactics.h"

#include "ai/eval/Gauge.h"
#include "rules/fast/Code.h"
#include "rules/fast/PackedMove.h"

#include <algorithm>

namespace tafla::ai {
namespace {

using Nature = Candidate::Nature;
using rules::fast::PackedMove;

/// Of a royal piece, or of reaching a goal that wins.
constexpr Score priceless = 20'000;
/// With fewer moves than this, having to move can be a burden.
constexpr std::size_t plentyOfMoves = 20;

bool takesPieces(const std::vector<rules::Effect>& effects)
{
    return std::ranges::any_of(effects, [](const rules::Effect& effect) {
        return effect.kind == rules::Effect::Kind::Remove
               || (effect.kind == rules::Effect::Kind::Change && effect.owner != rules::Effect::unchanged);
    });
}

/// Two seats take turns to fill the same sites, and the same lines win for both.
bool isRaceToALine(const Profile& profile)
{
    const std::optional<rules::fast::Filling>& filling = profile.game.code().filling;
    const std::vector<std::vector<board::Site>>& lines = profile.game.traits().winningLines;
    const std::vector<int>& order = profile.program.order;
    return filling && filling->fromMove == 0 && !lines.empty() && profile.seatCount == 2 && order.size() == 2
           && profile.areRivals(order[0], order[1]) && profile.program.endings.front().verdict == rules::Verdict::Win
           && filling->goals[0].length == filling->goals[1].length && filling->goals[0].axes == filling->goals[1].axes
           && std::ranges::all_of(lines,
                                  [&](const auto& line) { return std::ssize(line) == filling->goals[0].length; });
}

} // namespace

Tactics::Tactics(const Features& features, const Weights& weights) : m_profile(features.model().profile())
{
    if (!m_profile)
        return;
    const Profile& profile = *m_profile;
    const rules::Traits& traits = profile.game.traits();
    m_style.extraTurns = profile.aims.extraTurns && !traits.chance;
    m_style.isRace = profile.runners != 0 && !profile.isBattle && !traits.chance && profile.program.order.size() == 2;

    // What an opponent was told that pieces are worth holds here too.
    std::vector<Score> worth;
    for (int kind = 0; kind < profile.kindCount; ++kind) {
        const std::optional<std::size_t> index = features.find("piece." + profile.program.kinds[kind].name);
        const auto given = static_cast<Score>(std::clamp<double>(index ? weights[*index] : 0, 0, priceless / 2.0));
        if (given > 0 && (m_style.cheapest == 0 || given < m_style.cheapest))
            m_style.cheapest = given;
        worth.push_back(profile.isRoyal(kind) ? priceless : given);
    }
    if (profile.isBattle && m_style.cheapest > 0 && !traits.chance) {
        m_attacks.emplace(profile, std::move(worth));
        m_style.hasViolence = true;
        m_style.isSteady = profile.movement.capturesByLanding() && !profile.program.hasScores() && !profile.aims.gathers
                           && profile.aims.lines.empty() && !profile.program.piles;
    }
    readManners();

    if (isRaceToALine(profile)) {
        m_lines.emplace(profile, traits.winningLines);
        m_placesFreely = std::ranges::all_of(profile.game.code().filling->opens,
                                             [](int site) { return site == rules::fast::noSite; });
        m_style.hasViolence = m_style.ranksQuiet = true;
    }
}

void Tactics::readManners()
{
    const Profile& profile = *m_profile;
    for (int seat = 0; seat < profile.seatCount; ++seat) {
        const rules::SeatRules& own = profile.program.seats[seat];
        const bool byTrigger = std::ranges::any_of(own.triggers, takesPieces, &rules::Trigger::effects);
        const std::vector<rules::fast::Opening>& openings = profile.game.code().seats[seat].openings;
        for (const rules::fast::Opening& opening : openings) {
            const rules::Rule& rule = *opening.rule->source;
            const bool hops = rule.hops && rule.hasEffects();
            const bool byEffect = rule.action == rules::Action::Take
                                  || std::ranges::any_of(rule.variants, takesPieces, &rules::Variant::effects);
            const Manner manner{.steps = rule.action == rules::Action::Move && !rule.chain && !hops,
                                .takesByHop = hops,
                                .takesBy = byTrigger || byEffect,
                                .takesAfter = !rule.followUps.empty() && profile.aims.removes,
                                .compulsory = hops && rule.priority > openings.back().rule->source->priority};
            m_manners[seat].resize(std::max<std::size_t>(m_manners[seat].size(), opening.index + 1));
            m_manners[seat][opening.index] = manner;
            m_style.hasDuties |= manner.compulsory;
        }

        for (int slot = 0; m_style.isSteady && slot < std::ssize(profile.runs); ++slot) {
            const Run& run = profile.runs[slot];
            if (!run.exists() || run.prize != Goal::Prize::Win || !profile.areRivals(seat, slot / profile.kindCount))
                continue;
            m_brinks[seat].resize(profile.layout.width);
            for (int site = 0; site < profile.siteCount; ++site)
                m_brinks[seat][site / 64] |= std::uint64_t{run.distance[site] == 1} << site % 64;
        }
    }
    m_style.hasViolence |= m_style.hasDuties;
}

const Tactics::Manner& Tactics::mannerOf(int seat, rules::Move move) const
{
    static constexpr Manner none;
    const PackedMove packed(move);
    return packed.hasOpening() ? m_manners[seat][packed.opening()] : none;
}

bool Tactics::isThreatened(const Path& path, int seat)
{
    if (!m_attacks)
        return false;
    const std::uint64_t* words = path.state().words.data();
    const rules::Layout& layout = m_profile->layout;
    for (int word = 0; word < std::ssize(m_brinks[seat]); ++word) {
        std::uint64_t runners = 0;
        for (Kinds kinds = m_profile->runners; kinds != 0; kinds &= kinds - 1)
            runners |= words[layout.kindPlane(std::countr_zero(kinds)) + word];
        if ((m_brinks[seat][word] & runners & ~words[layout.seatPlane(seat) + word]) != 0)
            return true;
    }
    return m_profile->aims.royals != 0 && m_attacks->isInCheck(words, seat);
}

bool Tactics::mayPass(const Path& path, int seat, std::size_t moveCount) const
{
    if (!m_profile || m_profile->program.order.size() != 2 || m_profile->game.traits().chance || m_style.hasDuties)
        return false;
    if (m_style.isRace)
        return true;
    if (!m_style.isSteady || m_profile->officersAtStart == 0)
        return moveCount >= plentyOfMoves && (m_placesFreely || (m_style.isSteady && m_profile->runners != 0));
    const std::uint64_t* words = path.state().words.data();
    const rules::Layout& layout = m_profile->layout;
    std::uint64_t officers = 0;
    for (Kinds kinds = m_profile->officers; kinds != 0; kinds &= kinds - 1) {
        for (int word = 0; word < layout.width; ++word)
            officers |= words[layout.kindPlane(std::countr_zero(kinds)) + word] & words[layout.seatPlane(seat) + word];
    }
    return officers != 0;
}

bool Tactics::narrow(const Path& path, int seat, std::vector<rules::Move>& moves)
{
    if (!m_lines)
        return m_style.hasDuties && mannerOf(seat, moves.front()).compulsory;
    m_lines->update(path.state().words.data());
    // A line that can be finished now wins. Failing that, the rival's must be blocked.
    for (const int finisher : {seat, 1 - seat}) {
        if (m_lines->count(finisher, 1) == 0)
            continue;
        m_heat.assign(m_profile->siteCount, 0);
        m_lines->forEach([&](int holder, int lacking, const std::vector<board::Site>& line) {
            for (std::size_t at = 0; holder == finisher && lacking == 1 && at < line.size(); ++at)
                m_heat[line[at].index()] = 1;
        });
        const auto isIdle = [&](rules::Move move) { return m_heat[PackedMove(move).to()] == 0; };
        if (!std::ranges::all_of(moves, isIdle)) {
            std::erase_if(moves, isIdle);
            return true;
        }
    }
    return false;
}

bool Tactics::mayBeViolent(const Path& path, int seat)
{
    if (!m_lines)
        return m_style.hasViolence;
    m_lines->update(path.state().words.data());
    return m_lines->count(0, 1) + m_lines->count(1, 1) > 0 || (m_placesFreely && m_lines->count(seat, 2) > 1);
}

void Tactics::classify(Path& path, int seat, std::span<Candidate> candidates)
{
    if (m_lines)
        return classifyPlacements(path, seat, candidates);
    if (!m_attacks)
        return;
    const int unit = static_cast<int>(Profile::leastWorth);
    for (Candidate& candidate : candidates) {
        const Manner& manner = mannerOf(seat, candidate.move);
        if (manner.steps)
            classifyStep(path.state().words.data(), seat, candidate);
        int taken = manner.takesByHop ? 1 : 0;
        if (taken == 0 && candidate.nature != Nature::Violent
            && (manner.takesBy || (manner.takesAfter && !PackedMove(candidate.move).isDirect()))) {
            taken = rivalPieces(path.state(), seat);
            path.play(candidate.move);
            taken -= rivalPieces(path.state(), seat);
            path.undo();
        }
        if (taken > 0)
            candidate = {candidate.move, 16 * unit * taken,
                         static_cast<std::int16_t>(std::min(unit * taken, priceless)), Nature::Violent};
    }
}

void Tactics::classifyStep(const std::uint64_t* words, int seat, Candidate& candidate)
{
    const PackedMove packed(candidate.move);
    const int to = packed.to();
    const bool captures = hasBit(words + m_profile->layout.occupiedAt, to)
                          && !hasBit(words + m_profile->layout.seatPlane(seat), to)
                          && m_profile->movement.capturesByLanding();
    if (!captures && m_profile->runners == 0)
        return;
    const int kind = m_attacks->kindOn(words, packed.from());
    const Run& run = m_profile->run(seat, kind);
    const int distance = run.exists() && run.prize != Goal::Prize::Share ? run.distance[to] : Movement::unreachable;
    const bool arrives = distance == 0 && (m_style.isSteady || run.prize == Goal::Prize::Win);
    if (!captures && !arrives) {
        candidate.nature = distance <= 1 ? Nature::Sharp : Nature::Quiet;
        return;
    }
    Score gain = captures ? m_attacks->worth(m_attacks->kindOn(words, to)) : 0;
    const bool risks = gain < m_attacks->worth(kind) && !arrives && !m_profile->isRoyal(kind);
    if (arrives)
        gain += run.prize == Goal::Prize::Win ? priceless : static_cast<Score>(std::ranges::max(m_profile->worth));
    candidate.gain = static_cast<std::int16_t>(std::min(gain, priceless));
    // The most valuable victim first, by the least valuable attacker.
    candidate.rank = 16 * gain - std::min(m_attacks->worth(kind), 1000) / 8;
    const Score slack = m_style.cheapest / 2;
    candidate.nature =
        risks && m_attacks->exchange(words, seat, packed.from(), to) < -slack ? Nature::Rash : Nature::Violent;
}

void Tactics::classifyPlacements(const Path& path, int seat, std::span<Candidate> candidates)
{
    // By the pieces that a line lacks: the merit of adding to it, and of spoiling it. A site's heat also counts, in its
    // top bits, the threats that a piece there makes.
    constexpr int threatsAt = 24;
    constexpr std::array<int, OpenLines::farOff + 1> building{0, 30'000, 500 + (1 << threatsAt), 70, 9, 2, 1};
    constexpr std::array<int, OpenLines::farOff + 1> spoiling{0, 9000, 350, 45, 7, 2, 1};
    m_lines->update(path.state().words.data());
    m_heat.assign(m_profile->siteCount, 0);
    m_lines->forEach([&](int holder, int lacking, const std::vector<board::Site>& line) {
        const int heat = (holder == seat ? building : spoiling)[lacking];
        for (const board::Site site : line)
            m_heat[site.index()] = std::min(m_heat[site.index()], 64 << threatsAt) + heat;
    });
    for (Candidate& candidate : candidates) {
        const int site = PackedMove(candidate.move).to();
        const int threats = m_heat[site] >> threatsAt;
        candidate.rank = (m_heat[site] & ((1 << threatsAt) - 1)) + static_cast<int>(8 * m_profile->centrality[site]);
        if (threats > 0 && m_placesFreely)
            candidate.nature = threats > 1 ? Nature::Violent : Nature::Sharp;
    }
}

int Tactics::rivalPieces(const rules::State& state, int seat) const
{
    int count = 0;
    for (int other = 0; other < m_profile->seatCount; ++other) {
        for (int word = 0; m_profile->areRivals(seat, other) && word < m_profile->layout.width; ++word)
            count += std::popcount(state.words[m_profile->layout.seatPlane(other) + word]);
    }
    return count;
}

bool Tactics::givesCheck(const Path& path, int seat, rules::Move move)
{
    return m_attacks && m_profile->aims.royals != 0 && mannerOf(seat, move).steps
           && m_attacks->givesCheck(path.state().words.data(), seat, PackedMove(move).from(), PackedMove(move).to());
}

bool Tactics::losesPiece(const Path& path, int seat, rules::Move move, Score margin)
{
    return m_style.isSteady && mannerOf(seat, move).steps
           && m_attacks->exchange(path.state().words.data(), seat, PackedMove(move).from(), PackedMove(move).to())
                  < -margin;
}

} // namespace tafla::ai
