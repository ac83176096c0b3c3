#include "vision/BumpWatch.h"

namespace tafla::vision {
namespace {

/// The share of the cells, or of the margin, that has to change at once for a bump to be suspected.
constexpr double bumpShare = 0.25;
constexpr int framesBetweenSearches = 60;
/// Even without a suspicion, the board's place is checked this often, since a tripod may creep.
constexpr int framesBetweenChecks = 300;
/// The first still frames after a hand decide its move, and should not be held up by that.
constexpr int stillFramesBeforeCheck = 6;
constexpr int stillFramesBeforeRenewal = 4;
/// Somebody may only be leaning over the board, so it is not called lost at once.
constexpr int framesUntilLost = 90;

} // namespace

void BumpWatch::begin(const device::Frame& frame, const VideoReader& video)
{
    remember(frame, video);
    m_framesAstray = 0;
}

bool BumpWatch::hasLostBoard() const
{
    return m_framesAstray >= framesUntilLost;
}

/// A bump changes much of the picture at once, and then nothing more.
bool BumpWatch::see(const device::Frame& frame, VideoReader& video)
{
    video.watch({frame, *m_placement.in(frame)});
    const VideoReader::Upheaval upheaval = video.upheaval();
    // Beside a see-through frame is the room, where people walk.
    const double changed = m_seeThrough ? upheaval.cells : std::max(upheaval.cells, upheaval.margin);
    ++m_sinceSearch;
    m_hasShaken = m_hasShaken || upheaval.moving >= bumpShare / 2;
    // Flicker comes and goes, so what was found harmless is forgotten only slowly, or after a real jolt.
    m_harmless = upheaval.moving >= 2 * bumpShare ? 0 : std::max(m_harmless - 1. / framesBetweenChecks, 0.);
    m_framesAstray += m_framesAstray > 0 && m_framesAstray < framesUntilLost ? 1 : 0;

    const bool atRest = upheaval.moving < std::max(changed, bumpShare) / 2;
    const bool isBack = m_framesAstray > 0 && changed < bumpShare;
    const bool isNews = isBack || (m_hasShaken && (m_lost || changed >= m_harmless + bumpShare / 2));
    const bool suspected =
        atRest && (changed >= bumpShare || m_lost) && (isNews || m_sinceSearch >= framesBetweenSearches);
    m_stillFor = video.isCalm() && upheaval.moving < bumpShare / 2 ? m_stillFor + 1 : 0;
    const bool isQuiet = !m_lost && changed + upheaval.moving < bumpShare / 2;
    const bool checks = m_sinceSearch >= framesBetweenChecks && isQuiet && m_stillFor >= stillFramesBeforeCheck;
    if (!suspected && !checks) {
        if (isQuiet && m_stillFor >= stillFramesBeforeRenewal && landmarkIsStale(video))
            remember(frame, video);
        return false;
    }

    // While the margin is as it was, the board cannot have gone far.
    const bool mayBeFar = suspected && (m_lost || upheaval.margin >= bumpShare || upheaval.cells >= 2 * bumpShare);
    const Placement::Finding finding = m_placement.look(frame, mayBeFar ? Search::Far : Search::Near);
    m_lost = suspected && finding == Placement::Finding::Lost;
    // A board that has only been set up anew may be past recognising too, but its margin stays.
    const bool hasGone = upheaval.cells >= 3 * bumpShare && upheaval.margin >= 2 * bumpShare;
    m_framesAstray = m_lost && hasGone ? std::max(m_framesAstray, 1) : 0;
    m_harmless = finding == Placement::Finding::Unmoved ? changed : 0;
    m_sinceSearch = 0;
    m_hasShaken = false;
    if (finding == Placement::Finding::Moved) {
        video.watch({frame, *m_placement.in(frame)}, true);
    } else if (!suspected && finding == Placement::Finding::Unmoved) {
        remember(frame, video);
    }
    return finding == Placement::Finding::Moved;
}

/// A board that fills with pieces soon looks unlike its old self.
bool BumpWatch::landmarkIsStale(const VideoReader& video) const
{
    const std::vector<device::SiteReading>& cells = video.sites();
    std::size_t differences = 0;
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        differences += cells[cell].likeliest() != m_landmarkLooks[cell] ? 1 : 0;
    return differences > cells.size() / 20;
}

void BumpWatch::remember(const device::Frame& frame, const VideoReader& video)
{
    m_placement.remember(frame);
    m_landmarkLooks.clear();
    for (const device::SiteReading& cell : video.sites())
        m_landmarkLooks.push_back(cell.likeliest());
}

} // namespace tafla::vision
