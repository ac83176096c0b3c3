#include "vision/Reader.h"

#include "vision/Borders.h"
#include "vision/Guess.h"
#include "vision/Placement.h"
#include "vision/Video.h"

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

Result<std::vector<Exemplar>> exemplarsOf(const device::Setup& setup, const Calibration& calibration)
{
    std::vector<Exemplar> exemplars;
    for (device::Look look = 0; look < std::ssize(setup.looks); ++look) {
        const std::size_t before = exemplars.size();
        for (const Example& example : calibration.examples) {
            if (example.look == setup.looks[look].id)
                exemplars.push_back(
                    {look, example.description, example.guessed, calibration.toleranceOf(example.look)});
        }
        if (exemplars.size() > before)
            continue;
        const Result<TopView> blank = TopView::blank(*setup.board);
        if (!blank)
            return fail(blank.error());
        std::ranges::copy(guessLook(setup, withBareBoard(setup, *blank), look), std::back_inserter(exemplars));
    }
    return exemplars;
}

} // namespace

class Reader::Private {
public:
    Private(const device::Setup& setup, const Calibration& calibration, std::span<const Exemplar> exemplars)
        : m_setup{setup.board, setup.appearance, setup.looks},
          m_placement(*setup.board, calibration),
          m_classifier(setup, exemplars),
          m_cover(m_setup, calibration),
          m_borders(setup),
          m_heaps(setup),
          m_lights(setup.board->cellCount())
    {
    }

    Result<device::Reading> read(const device::Frame& frame, const device::Scene* scene, bool still)
    {
        if (const Result<Perspective> placed = m_placement.in(frame); !placed)
            return fail(placed.error());
        learnFrom(scene);
        const Result<> done =
            still ? readPhotograph(frame, scene) : readVideo(frame, m_lights.follow(m_setup, scene, frame.captured));
        if (!done)
            return fail(done.error());
        return device::Reading{.sites = m_sites,
                               .captured = frame.captured,
                               .settled = still,
                               .picture = device::Picture{frame, m_placement.in(frame)->matrix()}};
    }

    bool hasLostBoard() const { return m_video && m_framesAstray >= framesUntilLost; }

private:
    /// A scene is the table's verdict on the reading before it.
    void learnFrom(const device::Scene* scene)
    {
        Agreement agreement = agreementIn(m_setup, scene);
        std::vector<device::Look> standing;
        for (std::size_t site = 0; scene && site < scene->sites.size(); ++site)
            standing.push_back(scene->sites[site].standing);
        const std::vector<device::Look> before = std::exchange(m_standing, standing);
        // Later on the picture may show the next move, so a verdict is used at once or not at all.
        const bool isFirst = m_learnt.empty();
        const bool isUsable = !m_sites.empty() && (!m_video || (m_video->isCalm() && m_framesAstray == 0));
        if (agreement.empty() || agreement == m_learnt || (isFirst && !isUsable))
            return;
        m_learnt = agreement;
        if (!isUsable)
            return;
        if (m_video && before.size() == agreement.size())
            m_video->learn(agreement, before);
        for (std::size_t cell = 0; cell < m_photographed.size(); ++cell) {
            if (m_photographed[cell] && agreement[cell]
                && isWorthLearning(*agreement[cell], m_sites[cell].likelihoods[agreement[cell]->look]))
                m_classifier.learn(agreement[cell]->look, *m_photographed[cell]);
        }
        m_borders.learn(agreement);
        m_heaps.learn(agreement);
    }

    Result<> readPhotograph(const device::Frame& frame, const device::Scene* scene)
    {
        const LitCells lit = litCells(m_setup, scene);
        // A photograph is judged at once, so the bare borders have to be known before the first verdict.
        const Agreement first = m_sites.empty() ? agreementIn(m_setup, scene) : Agreement();
        m_video.reset();
        m_placement.look(frame, Search::Far);
        const Perspective fromBoard = *m_placement.in(frame);
        const Result<TopView> view = TopView::of(*m_setup.board, frame, fromBoard);
        if (!view)
            return fail(view.error());
        m_photographed = describeCells(*m_setup.board, *view);
        m_sites = readWhole(m_classifier, m_cover, m_photographed, lit, true).sites;
        const std::vector<Rgb> light(m_sites.size(), {1, 1, 1});
        for (int cell = 0; cell < std::ssize(m_sites); ++cell) {
            m_heaps.measure({frame, fromBoard}, cell, light[cell]);
            m_heaps.amend(cell, m_sites[cell]);
            if (lit[cell] || m_sites[cell].covered())
                m_photographed[cell].reset();
        }
        m_sites.resize(m_setup.board->siteCount());
        m_borders.read({frame, fromBoard}, light, lit, m_sites);
        if (!first.empty()) {
            m_borders.learn(first);
            m_borders.read({frame, fromBoard}, light, lit, m_sites);
        }
        return {};
    }

    Result<> readVideo(const device::Frame& frame, const Lighting& lighting)
    {
        const LitCells& lit = lighting.lit;
        const std::array layout{frame.width, frame.height, frame.stride};
        const bool begins = !m_video || m_layout != layout;
        m_layout = layout;
        if (begins)
            m_placement.look(frame, Search::Far);
        else
            keepTrackOfBoard(frame);

        const Perspective fromBoard = *m_placement.in(frame);
        if (begins) {
            m_photographed.clear();
            if (Result<> begun =
                    m_video.emplace(m_setup, m_classifier, m_cover, m_heaps).begin({frame, fromBoard}, lit);
                !begun) {
                m_video.reset();
                return begun;
            }
            remember(frame);
            m_framesAstray = 0;
        } else if (m_framesAstray > 0) {
            // Whatever now lies where the cells were must not be read.
            for (device::SiteReading& site : m_sites)
                site.hidden = 1;
            return {};
        } else {
            m_video->read({frame, fromBoard}, lighting);
        }
        m_sites.resize(m_setup.board->siteCount());
        std::ranges::copy(m_video->sites(), m_sites.begin());
        m_borders.read({frame, fromBoard}, m_video->light(), lit, m_sites);
        return {};
    }

    /// A bump changes much of the picture at once, and then nothing more.
    void keepTrackOfBoard(const device::Frame& frame)
    {
        m_video->watch({frame, *m_placement.in(frame)});
        const VideoReader::Upheaval upheaval = m_video->upheaval();
        // Beside a see-through frame is the room, where people walk.
        const bool seeThrough = m_setup.appearance->style == board::BoardStyle::Frame;
        const double changed = seeThrough ? upheaval.cells : std::max(upheaval.cells, upheaval.margin);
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
        m_stillFor = m_video->isCalm() && upheaval.moving < bumpShare / 2 ? m_stillFor + 1 : 0;
        const bool isQuiet = !m_lost && changed + upheaval.moving < bumpShare / 2;
        const bool checks = m_sinceSearch >= framesBetweenChecks && isQuiet && m_stillFor >= stillFramesBeforeCheck;
        if (!suspected && !checks) {
            if (isQuiet && m_stillFor >= stillFramesBeforeRenewal && landmarkIsStale())
                remember(frame);
            return;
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
            m_video->watch({frame, *m_placement.in(frame)}, true);
            m_heaps.forgetFloors();
        } else if (!suspected && finding == Placement::Finding::Unmoved) {
            remember(frame);
        }
    }

    /// A board that fills with pieces soon looks unlike its old self.
    bool landmarkIsStale() const
    {
        const std::vector<device::SiteReading>& cells = m_video->sites();
        std::size_t differences = 0;
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            differences += cells[cell].likeliest() != m_landmarkLooks[cell] ? 1 : 0;
        return differences > cells.size() / 20;
    }

    void remember(const device::Frame& frame)
    {
        m_placement.remember(frame);
        m_landmarkLooks.clear();
        for (const device::SiteReading& cell : m_video->sites())
            m_landmarkLooks.push_back(cell.likeliest());
    }

    device::Setup m_setup;
    Placement m_placement;
    Classifier m_classifier;
    CoverFinder m_cover;
    BorderReader m_borders;
    HeapCounter m_heaps;
    Afterglow m_lights;
    std::vector<device::SiteReading> m_sites; // Of the last picture.
    Descriptions m_photographed;              // Its plain cells, if it was a photograph.
    Agreement m_learnt;
    std::vector<device::Look> m_standing; // As the last scene had it.

    std::optional<VideoReader> m_video;
    std::array<int, 3> m_layout{};
    int m_sinceSearch = 0;
    std::int64_t m_stillFor = 0;
    bool m_hasShaken = false;
    bool m_lost = false;
    int m_framesAstray = 0; // Since all of the picture changed, and the board was not found.
    double m_harmless = 0;  // So much of the picture has changed without the board having moved.
    std::vector<device::Look> m_landmarkLooks;
};

Result<Reader> Reader::create(const device::Setup& setup, const Calibration& calibration)
{
    if (setup.looks.empty() || setup.board->cellCount() == 0)
        return fail(Message("vision", "This game has nothing that a camera could see."));
    const Result<std::vector<Exemplar>> exemplars = exemplarsOf(setup, calibration);
    if (!exemplars)
        return fail(exemplars.error());
    return Reader(std::make_unique<Private>(setup, calibration, *exemplars));
}

Reader::Reader(std::unique_ptr<Private> implementation) : m_private(std::move(implementation)) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Result<device::Reading> Reader::readStill(const device::Frame& frame, const device::Scene* scene)
{
    return m_private->read(frame, scene, true);
}

Result<device::Reading> Reader::readNext(const device::Frame& frame, const device::Scene* scene)
{
    return m_private->read(frame, scene, false);
}

bool Reader::hasLostBoard() const
{
    return m_private->hasLostBoard();
}

} // namespace tafla::vision
