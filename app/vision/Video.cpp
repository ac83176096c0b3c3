#include "vision/Video.h"

namespace tafla::vision {
namespace {

// Distances from a cell to the nearest look: beyond the first it is unknown, and within the second a close match.
constexpr float unknownLook = 23;
constexpr float closeLook = 7;
constexpr float clearHole = 15;
/// A disc that fits so well counts at once, even before somebody.
constexpr float plainDisc = 10;

// These count frames in which nothing has moved.
constexpr int framesToSettle = 3;
/// Then something strange is taken to be an odd piece; or, if it reaches in as an arm does, to be there for good.
constexpr int framesOfOddPiece = 2;
constexpr int framesOfFingertip = 8;
constexpr int framesOfArm = 300;
/// Then what is behind a frame has come to rest; or a disc in one hole stands out from it.
constexpr int framesOfBackground = 45;
constexpr int framesOfDisc = 15;
/// Before somebody, a disc that no hand was seen to bring has to outlast a passer-by's pause.
constexpr int framesOfUnbroughtDisc = 90;
/// From the hand's leaving until its disc has come to rest.
constexpr int framesOfFall = 12;

constexpr int framesOfFingers = 2;         // In a row, each unlike the last.
constexpr std::size_t leastOfFaintArm = 3; // Cells.
/// Where more cells than this are moving, a few of them tell whether it is an arm.
constexpr std::size_t mostExamined = 6;

/// Leaves out the contrast with the surround, which a light spoils; and with `colourOnly` also the shape, of which too
/// little shows at the picture's edge.
Match matchInPart(const Classifier& classifier, const Description& cell, bool colourOnly)
{
    Match match = classifier.match(cell);
    for (device::Look look = 0; look < std::ssize(match.distances); ++look) {
        const Description& like = classifier.nearest(cell, look).description;
        Description partial = cell;
        for (int trait = 0; trait < Description::TraitCount; ++trait) {
            const bool isContrast = trait >= Description::Contrast && trait < Description::Darkest;
            if (isContrast || (colourOnly && trait >= Description::Roundness))
                partial.traits[trait] = like.traits[trait];
        }
        match.distances[look] = classifier.match(partial).distances[look];
    }
    return match;
}

} // namespace

VideoReader::VideoReader(const device::Setup& setup, const Classifier& taught, CoverFinder& cover, HeapCounter& heaps)
    : m_setup(setup),
      m_taught(taught),
      m_cover(cover),
      m_heaps(heaps),
      m_cellCount(setup.board->cellCount()),
      m_seeThrough(setup.appearance->style == board::BoardStyle::Frame),
      m_changes(*setup.board),
      m_describer(*setup.board)
{
}

Result<> VideoReader::begin(const Sight& sight, const LitCells& lit)
{
    const Result<TopView> view = TopView::of(*m_setup.board, sight.frame, sight.fromBoard);
    if (!view)
        return fail(view.error());
    const Descriptions descriptions = describeCells(*m_setup.board, *view);
    WholeReading whole = readWhole(m_taught, m_cover, descriptions, lit, false);
    m_classifier = std::move(whole.classifier);
    m_sites = std::move(whole.sites);
    m_changes.probes().aim(sight.fromBoard, sight.frame);
    m_changes.begin(sight.frame);
    m_cells.assign(m_cellCount, {});
    m_covered = false;
    for (int index = 0; index < m_cellCount; ++index) {
        m_cells[index].now = {descriptions[index], m_sites[index].likelihoods, 0, lit[index].has_value()};
        m_heaps.measure(sight, index, {1, 1, 1});
        if (!m_sites[index].covered()) {
            settle(index);
            continue;
        }
        m_covered = true;
        m_changes.unsettle(index);
        for (const int beside : m_changes.probes().neighbours(index)) {
            if (beside >= m_cellCount)
                m_changes.unsettle(beside);
        }
    }
    return {};
}

void VideoReader::watch(const Sight& sight, bool moved)
{
    if (moved)
        m_changes.probes().aim(sight.fromBoard, sight.frame);
    m_sinceBump = moved ? 0 : std::min(m_sinceBump + 1, framesOfArm);
    m_changes.see(sight.frame);
}

void VideoReader::read(const Sight& sight, const Lighting& lighting, std::span<const device::Look> standing)
{
    noteSwitches(lighting);
    for (int index = 0; index < m_cellCount; ++index) {
        Cell& cell = m_cells[index];
        // What was put down to a light has to be looked at again once the light has gone.
        if (cell.settled.lit && (!lighting.lit[index] || (lighting.faint[index] && cell.wasTouched)))
            m_changes.unsettle(index);
        if (!m_changes.hasChanged(index)) {
            if (cell.now.description != cell.settled.description) {
                cell.now = cell.settled;
                m_heaps.measure(sight, index, m_changes.light(index));
            }
            cell.showedBackground = false;
            report(index, cell.settled);
        }
    }
    examineChanged(sight, lighting);

    const std::vector<Cluster> changed = clusters();
    std::vector<int> resting;
    bool covered = false;
    bool isInDoubt = false; // Then the margin is what gives a shirt away, and is not got used to.
    for (const Cluster& cluster : changed) {
        const bool hides = isCover(cluster);
        covered = covered || hides;
        m_seesHands = m_seesHands || (hides && cluster.marginChanged);
        for (const int index : cluster.cells) {
            Cell& cell = m_cells[index];
            const bool hasCounted = index < std::ssize(standing) && standing[index] > device::emptyLook;
            const bool behind = !hides && !hasCounted && isBackground(cluster, index);
            cell.showedBackground = behind;
            report(index, behind || cell.now.likelihoods.empty() ? cell.settled : cell.now);
            m_sites[index].hidden = hides ? 1 : 0;
            // A hole that may hide a disc stays open to question: the disc would not change when the shirt has gone.
            const bool mayBeDisc = cell.now.look() != device::emptyLook && cell.now.distance <= unknownLook;
            isInDoubt = isInDoubt || (behind && mayBeDisc);
            if (behind && cluster.stillFor >= framesOfBackground && !mayBeDisc) {
                cell.now.likelihoods = cell.settled.likelihoods;
                resting.push_back(index);
            } else if (!hides && !behind && m_changes.stillFor(index) >= framesToSettle) {
                resting.push_back(index);
            }
        }
    }
    // A sleeve may sweep a piece along, or a quick hand slip between frames, so a hand anywhere counts for every cell.
    if (covered && !m_covered)
        m_handWasAskedFor = std::ranges::any_of(lighting.awaited, [](const auto& look) { return look.has_value(); });
    m_sinceHandCame = covered && !m_covered ? 0 : std::min(m_sinceHandCame + 1, framesOfArm);
    m_sinceHandLeft = covered ? 0 : std::min(m_sinceHandLeft + 1, framesOfArm);
    m_covered = covered;
    // Among lights a fingertip at the edge is not recognised, but a light changes the picture only once.
    bool stirs = false;
    for (int patch = 0; patch < m_changes.probes().patchCount(); ++patch)
        stirs = stirs || m_changes.movingFor(patch) >= framesToSettle;
    for (int index = 0; index < m_cellCount; ++index) {
        Cell& cell = m_cells[index];
        cell.wasCovered = cell.wasCovered || covered || stirs;
        cell.wasTouched = m_sites[index].covered()
                          || (cell.wasTouched && (covered || m_changes.hasChanged(index) || cell.settled.lit));
    }
    // An arm also changes the light, so nothing is settled while there is one. Whatever lies there for long is none.
    if (covered && std::ranges::any_of(changed, [](const Cluster& one) { return one.stillFor < framesOfBackground; }))
        return;
    std::ranges::for_each(resting, [this](int index) { settle(index); });
    for (int patch = m_cellCount; patch < m_changes.probes().patchCount() && !covered && !isInDoubt; ++patch) {
        if (m_changes.hasChanged(patch)
            && m_changes.stillFor(patch) >= (m_seeThrough ? framesOfBackground : framesOfFingertip))
            m_changes.settle(patch);
    }
}

void VideoReader::noteSwitches(const Lighting& lighting)
{
    const auto note = [this](int index) {
        Cell& cell = m_cells[index];
        cell.wasCovered = m_covered;
        // This is the last that was seen of it in the old light.
        if (!m_sites[index].covered() && cell.now.description && cell.now.description != cell.settled.description
            && cell.now.likelihoods == m_sites[index].likelihoods) {
            cell.settled = cell.now;
            m_changes.unsettle(index);
        }
    };
    for (int index = 0; index < m_cellCount; ++index) {
        if (!lighting.switched[index])
            continue;
        note(index);
        m_cells[index].underLight.reset();
        for (const int beside : m_changes.probes().neighbours(index)) {
            if (beside < m_cellCount)
                note(beside);
        }
    }
}

Match VideoReader::matchUnderLight(Cell& cell, int index, const Lighting& lighting, bool spilt)
{
    const Description& seen = *cell.now.description;
    const std::optional<device::Look> under = lighting.lit[index];
    Match match = under ? matchLit(*m_classifier, seen, *under) : matchInPart(*m_classifier, seen, false);
    if (!cell.settled.description)
        return match;
    const auto insistOn = [&](device::Look look) {
        for (float& away : match.distances)
            away = std::max(away, unknownLook);
        match.distances[look] = 0;
        return match;
    };
    const device::Look before = cell.settled.look();
    const bool looksAsBefore = cell.underLight && distance(seen, *cell.underLight) <= plainDisc;
    if (under && looksAsBefore && cell.now.distance > closeLook)
        return insistOn(before);
    if (!m_seesHands)
        return match;

    // A light neither brings a piece nor takes one away: that needs a hand.
    const bool plainlyGone = cell.now.distance < clearHole && m_classifier->match(seen).look() == device::emptyLook;
    if (spilt && !cell.wasCovered && !plainlyGone) {
        if (under && (!cell.underLight || m_changes.stillFor(index) > 0))
            cell.underLight = seen;
        return insistOn(before);
    }
    // A hand has changed the cell that is asked for. If it did so wrongly, that shows once the light is out.
    const std::optional<device::Look> awaited = lighting.awaited[index];
    // A quick hand may lift a piece before its light comes on, so that the two have never been seen together.
    const bool isChanged = cell.underLight ? !looksAsBefore : cell.wasTouched && awaited == device::emptyLook;
    if (awaited && awaited != before && cell.wasCovered && isChanged
        && (match.look() == before || cell.now.distance > closeLook))
        return insistOn(*awaited);
    return match;
}

/// Where nothing fits well, the cell's own past says best whether it still has its look.
float VideoReader::weighPast(const Cell& cell, Match& match) const
{
    const float change = distance(*cell.now.description, *cell.settled.description);
    const device::Look before = cell.settled.look();
    if (match.distance() > clearHole)
        match.distances[before] = std::max(match.distances[before], change);
    const float nearest = match.distance();
    if (!m_seesHands || nearest <= plainDisc)
        return nearest;
    if (!cell.wasTouched && change < 2 * nearest) {
        // Glare and overexposure make a pale piece paler.
        match.distances[before] = std::min(match.distances[before], 0.8F * nearest);
    } else if (cell.wasTouched && change > clearHole && nearest > (match.look() == before ? clearHole : unknownLook)) {
        // A hand has left something that was never shown, such as a king. The rules may know what.
        for (float& away : match.distances)
            away = std::min(away, 1.2F * nearest);
    }
    return nearest;
}

void VideoReader::examineChanged(const Sight& sight, const Lighting& lighting)
{
    std::vector<int> moving;
    std::vector<int> resting;
    for (int index = 0; index < m_cellCount; ++index) {
        if (!m_changes.hasChanged(index))
            continue;
        if (m_changes.stillFor(index) == 0)
            moving.push_back(index);
        else if (m_changes.stillFor(index) <= framesToSettle || m_cells[index].now.likelihoods.empty())
            resting.push_back(index);
    }

    std::vector<bool> done(m_cellCount);
    int strange = 0;
    for (std::size_t sample = 0; sample < mostExamined && moving.size() > mostExamined && strange < 2; ++sample) {
        const int index = moving[(2 * sample + 1) * moving.size() / (2 * mostExamined)];
        examine(sight, index, lighting);
        done[index] = true;
        strange += m_cells[index].now.strange ? 1 : 0;
    }
    moving.insert(moving.end(), resting.begin(), resting.end());
    for (const int index : moving) {
        if (!done[index] && strange >= 2)
            m_cells[index].now = {.disturbed = true, .strange = true};
        else if (!done[index])
            examine(sight, index, lighting);
    }
}

void VideoReader::examine(const Sight& sight, int index, const Lighting& lighting)
{
    Cell& cell = m_cells[index];
    Sighting& now = cell.now;
    const Rgb light = m_changes.light(index);
    const std::optional<Description> lastSeen = now.description;
    now = {.description = m_describer.describe(sight.frame, sight.fromBoard, index, light),
           .lit = lighting.lit[index].has_value()};
    if (!now.description)
        return;
    m_heaps.measure(sight, index, light);

    const bool glows = now.lit && !lighting.faint[index];
    const bool cutOff = m_changes.probes().isCutOff(index);
    const auto isRelit = [&](int other) { return other < m_cellCount && lighting.relit[other]; };
    const bool spilt = isRelit(index) || std::ranges::any_of(m_changes.probes().neighbours(index), isRelit);
    Match match = cutOff ? matchInPart(*m_classifier, *now.description, true) : m_classifier->match(*now.description);
    now.distance = match.distance();
    if (!m_seeThrough && !glows && cell.settled.description)
        now.distance = weighPast(cell, match);
    const float leeway = lighting.relit[index] || glows ? 3 : spilt || cutOff ? 2 : now.lit ? 1.3F : 1;
    now.disturbed = m_cover.isDisturbed(index, now.description->surround, leeway);
    // After a bump the board around a cell may well look otherwise, but its middle does not.
    const bool isItself = cell.settled.description && !cell.settled.strange && match.look() == cell.settled.look()
                          && distance(*now.description, *cell.settled.description) <= clearHole
                          && m_sinceBump < framesOfBackground;
    now.strange = (now.disturbed && now.distance > closeLook * leeway && !isItself)
                  || (now.distance > unknownLook * leeway && !m_seeThrough && !glows);
    // A glow that has just come, or holds still, is the light's own.
    if (glows && (!cell.wasCovered || (lastSeen && distance(*lastSeen, *now.description) <= plainDisc)))
        now.strange = false;
    const bool mayBeLight = glows || (now.lit && !cell.wasTouched && now.distance > clearHole);
    const Match allowed = spilt || mayBeLight ? matchUnderLight(cell, index, lighting, spilt) : match;
    now.likelihoods = allowed.likelihoods();
    now.lit = mayBeLight || allowed.look() != match.look();
}

std::vector<VideoReader::Cluster> VideoReader::clusters() const
{
    const Probes& probes = m_changes.probes();
    std::vector<Cluster> found;
    std::vector<bool> taken(m_cellCount);
    for (int start = 0; start < m_cellCount; ++start) {
        if (taken[start] || !m_changes.hasChanged(start))
            continue;
        Cluster& cluster = found.emplace_back(Cluster{.cells = {start}, .stillFor = m_changes.stillFor(start)});
        taken[start] = true;
        for (std::size_t next = 0; next < cluster.cells.size(); ++next) {
            cluster.stillFor = std::min(cluster.stillFor, m_changes.stillFor(cluster.cells[next]));
            for (const int beside : probes.neighbours(cluster.cells[next])) {
                cluster.reachesIn = cluster.reachesIn || !probes.isInView(beside);
                if (!m_changes.hasChanged(beside))
                    continue;
                if (beside >= m_cellCount) {
                    cluster.reachesIn = cluster.marginChanged = true;
                } else if (!taken[beside]) {
                    taken[beside] = true;
                    cluster.cells.push_back(beside);
                }
            }
        }
    }
    return found;
}

bool VideoReader::isCover(const Cluster& cluster) const
{
    std::size_t strange = 0;
    std::size_t disturbed = 0;
    std::size_t unknown = 0;
    std::size_t inexact = 0;
    for (const int index : cluster.cells) {
        const Sighting& now = m_cells[index].now;
        strange += now.strange ? 1 : 0;
        inexact += now.distance > closeLook && !now.lit ? 1 : 0;
        disturbed += now.strange && now.disturbed ? 1 : 0;
        unknown += now.strange && (!now.description || now.distance > unknownLook) ? 1 : 0;
    }
    if (!cluster.reachesIn)
        return unknown > 0 && cluster.stillFor < framesOfOddPiece;
    // Skin may be almost the colour of a wooden board, but an arm also moves in from the margin.
    if (cluster.marginChanged && cluster.stillFor == 0 && !m_seeThrough && inexact + strange >= leastOfFaintArm
        && 4 * (inexact + strange) >= cluster.cells.size())
        return true;
    // Fingers may have just a piece's colour, but a piece does not go on changing. Lights all over the board do.
    const auto keepsMoving = [this](int index) {
        return m_changes.movingFor(index) >= framesOfFingers && m_cells[index].now.distance > plainDisc;
    };
    const auto lit = std::ranges::count_if(cluster.cells, [this](int index) { return m_cells[index].now.lit; });
    if (cluster.marginChanged && !m_seeThrough && 4 * lit <= m_cellCount
        && std::ranges::any_of(cluster.cells, keepsMoving))
        return true;
    const bool isArm = 3 * disturbed >= cluster.cells.size() && (cluster.marginChanged || disturbed > 2);
    // A stray cell or two must not hide a board that has been set up anew.
    return 8 * strange >= cluster.cells.size() && cluster.stillFor < (isArm ? framesOfArm : framesOfFingertip);
}

/// Somebody behind a frame shows through several holes, and beside it. A shirt may have just the discs' colour.
bool VideoReader::isBackground(const Cluster& cluster, int index) const
{
    const Cell& cell = m_cells[index];
    if (!m_seeThrough || cell.settled.likelihoods.empty() || cell.settled.look() != device::emptyLook)
        return false;
    const auto isUnclear = [&](int other) {
        return m_cells[other].now.distance > clearHole && !m_cells[other].now.lit;
    };
    if (cell.now.distance > unknownLook && !cell.now.lit && cluster.cells.size() > 1)
        return true;
    const bool showsElsewhere = othersShowSomething(index);
    const bool suspect = cluster.marginChanged || showsElsewhere
                         || (cluster.cells.size() > 2 && std::ranges::any_of(cluster.cells, isUnclear));
    if (isUnbrought(index) && (suspect || cell.showedBackground))
        return true;
    if (!suspect || cell.now.likelihoods.empty())
        return false;
    if (cell.now.look() == device::emptyLook)
        return cell.now.distance > closeLook;

    // A disc stands out from the open holes around it, and a shirt does not.
    const auto showsTheSame = [&](int other) {
        if (other >= m_cellCount || m_cells[other].settled.look() != device::emptyLook)
            return false;
        const Sighting& beside = m_cells[other].now;
        return beside.description
               && distance(*beside.description, *cell.now.description)
                      < std::min(2 * cell.now.distance, unknownLook) + closeLook;
    };
    const bool keepsMoving = showsElsewhere && m_changes.movingFor(index) >= framesOfFingers;
    const bool isPlain = cell.now.distance <= plainDisc && !keepsMoving;
    const int framesNeeded = isPlain ? 0 : cluster.cells.size() == 1 || cell.now.lit ? framesToSettle : framesOfDisc;
    return m_changes.stillFor(index) < framesNeeded
           || std::ranges::any_of(m_changes.probes().neighbours(index), showsTheSame);
}

/// The hole looks like a disc, but did not come to do so while a hand was about that had nothing else to bring.
bool VideoReader::isUnbrought(int index) const
{
    const Sighting& now = m_cells[index].now;
    const int stillFor = m_changes.stillFor(index);
    return m_seesHands && !now.lit && now.look() != device::emptyLook && stillFor < framesOfUnbroughtDisc
           && (m_handWasAskedFor || stillFor < m_sinceHandLeft - framesOfFall || stillFor > m_sinceHandCame + 1);
}

/// Among a full frame's discs, the holes through which somebody shows need not touch.
bool VideoReader::othersShowSomething(int index) const
{
    for (int other = 0; other < m_cellCount; ++other) {
        const Cell& cell = m_cells[other];
        if (other != index && m_changes.hasChanged(other) && cell.settled.look() == device::emptyLook && !cell.now.lit
            && cell.now.distance > clearHole)
            return true;
    }
    return false;
}

void VideoReader::report(int index, const Sighting& sighting)
{
    device::SiteReading& site = m_sites[index];
    site.hidden = 0;
    // A cell that has been covered from the first frame on is sensed all the same.
    if (!sighting.likelihoods.empty() || !m_changes.probes().isInView(index))
        site.likelihoods = sighting.likelihoods;
    m_heaps.amend(index, site);
}

void VideoReader::settle(int index)
{
    Cell& cell = m_cells[index];
    if (cell.now.strange && cell.now.disturbed && cell.now.distance > unknownLook) {
        // Whatever this is, it must not count as a move without a question.
        constexpr float trust = 0.6F;
        for (float& likelihood : cell.now.likelihoods)
            likelihood = std::lerp(1 / static_cast<float>(cell.now.likelihoods.size()), likelihood, trust);
    } else if (cell.now.description && !cell.now.lit) {
        m_cover.learn(index, cell.now.look(), cell.now.description->surround);
    }
    cell.settled = cell.now;
    cell.underLight = cell.now.lit ? cell.now.description : std::nullopt;
    m_changes.settle(index);
}

void VideoReader::learn(const Agreement& agreement, std::span<const device::Look> before)
{
    for (int index = 0; index < m_cellCount; ++index) {
        Cell& cell = m_cells[index];
        if (!agreement[index] || !cell.now.description || cell.now.likelihoods.empty())
            continue;
        const device::Look look = agreement[index]->look;
        const float likelihood = m_sites[index].likelihoods[look];
        // An empty hole may be showing a shirt of the discs' colour.
        const bool showsThrough = m_seeThrough && look == device::emptyLook;
        if (!cell.now.lit && !showsThrough && isWorthLearning(*agreement[index], likelihood))
            m_classifier->learn(look, *cell.now.description);
        // What the rules or a person have just settled holds until the cell changes, however it is read.
        if (before[index] != look && likelihood < 0.9F) {
            settle(index);
            std::ranges::fill(cell.settled.likelihoods, 0.02F / static_cast<float>(m_setup.looks.size()));
            cell.settled.likelihoods[look] += 0.98F;
            cell.now = cell.settled;
        }
    }
}

std::vector<Rgb> VideoReader::light() const
{
    std::vector<Rgb> byCell(m_cellCount);
    for (int index = 0; index < m_cellCount; ++index)
        byCell[index] = m_changes.light(index);
    return byCell;
}

VideoReader::Upheaval VideoReader::upheaval() const
{
    Upheaval counts;
    double cells = 0;
    double margin = 0;
    for (int patch = 0; patch < m_changes.probes().patchCount(); ++patch) {
        if (!m_changes.probes().isInView(patch))
            continue;
        ++(patch < m_cellCount ? cells : margin);
        if (m_changes.hasChanged(patch))
            ++(m_changes.stillFor(patch) == 0 ? counts.moving : patch < m_cellCount ? counts.cells : counts.margin);
    }
    return {counts.cells / std::max(cells, 1.), counts.margin / std::max(margin, 1.),
            counts.moving / std::max(cells + margin, 1.)};
}

} // namespace tafla::vision
