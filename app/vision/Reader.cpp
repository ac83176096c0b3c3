#include "vision/Reader.h"

#include "vision/Borders.h"
#include "vision/BumpWatch.h"
#include "vision/Guess.h"
#include "vision/Placement.h"
#include "vision/Video.h"

namespace tafla::vision {
namespace {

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
          m_lights(setup.board->cellCount()),
          m_bumps(m_placement, setup.appearance->style == board::BoardStyle::Frame)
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

    bool hasLostBoard() const { return m_video && m_bumps.hasLostBoard(); }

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
        const bool isUsable = !m_sites.empty() && (!m_video || (m_video->isCalm() && !m_bumps.isAstray()));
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
        else if (m_bumps.see(frame, *m_video))
            m_heaps.forgetFloors();

        const Perspective fromBoard = *m_placement.in(frame);
        if (begins) {
            m_photographed.clear();
            if (Result<> begun =
                    m_video.emplace(m_setup, m_classifier, m_cover, m_heaps).begin({frame, fromBoard}, lit);
                !begun) {
                m_video.reset();
                return begun;
            }
            m_bumps.begin(frame, *m_video);
        } else if (m_bumps.isAstray()) {
            // Whatever now lies where the cells were must not be read.
            for (device::SiteReading& site : m_sites)
                site.hidden = 1;
            return {};
        } else {
            m_video->read({frame, fromBoard}, lighting, m_standing);
        }
        m_sites.resize(m_setup.board->siteCount());
        std::ranges::copy(m_video->sites(), m_sites.begin());
        m_borders.read({frame, fromBoard}, m_video->light(), lit, m_sites);
        return {};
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
    BumpWatch m_bumps;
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
