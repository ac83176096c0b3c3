#include "vision/Reader.h"

#include "vision/Cover.h"
#include "vision/Guess.h"
#include "vision/Lights.h"

namespace tafla::vision {
namespace {

/// A light is still in the picture for a moment after its scene has gone.
constexpr std::chrono::milliseconds afterglow{500};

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

Descriptions without(Descriptions cells, const auto& leftOut)
{
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (leftOut(cell))
            cells[cell].reset();
    }
    return cells;
}

std::vector<float> distancesToLooks(const Descriptions& cells, const Classifier& classifier)
{
    std::vector<float> distances;
    distances.reserve(cells.size());
    for (const std::optional<Description>& cell : cells)
        distances.push_back(cell ? classifier.match(*cell).distance() : 0);
    return distances;
}

} // namespace

class Reader::Private {
public:
    Private(const device::Setup& setup, const Calibration& calibration, std::span<const Exemplar> exemplars)
        : m_setup{setup.board, setup.appearance, setup.looks},
          m_placement{calibration.width, calibration.height, calibration.corners},
          m_classifier(setup, exemplars),
          m_cover(setup, calibration),
          m_lastLit(setup.board->cellCount())
    {
    }

    Result<device::Reading> read(const device::Frame& frame, const device::Scene* scene, bool still)
    {
        const board::Board& board = *m_setup.board;
        const Result<Perspective> fromBoard = locateBoard(board, m_placement, frame);
        if (!fromBoard)
            return fail(fromBoard.error());
        const Result<TopView> view = TopView::of(board, frame, *fromBoard);
        if (!view)
            return fail(view.error());

        LitCells lit = litCells(m_setup, scene);
        if (!still)
            addAfterglow(lit, frame.captured);
        if (still || !isAsBefore(*view, lit))
            m_last = {*view, lit, readCells(describeCells(board, *view), lit, still)};
        device::Reading reading{.sites = m_last.sites,
                                .captured = frame.captured,
                                .settled = still,
                                .picture = device::Picture{frame, fromBoard->matrix()}};
        reading.sites.resize(board.siteCount());
        return reading;
    }

private:
    /// Most of the time nothing moves, and then a frame need not be read again.
    bool isAsBefore(const TopView& view, const LitCells& lit) const
    {
        const auto inView = [](const device::SiteReading& site) { return site.hidden == 0; };
        return lit == m_last.lit && std::ranges::all_of(m_last.sites, inView) && view.resembles(m_last.view);
    }

    void addAfterglow(LitCells& lit, base::Instant now)
    {
        for (std::size_t cell = 0; cell < lit.size(); ++cell) {
            if (lit[cell])
                m_lastLit[cell] = {*lit[cell], now};
            else if (m_lastLit[cell] && now - m_lastLit[cell]->second < afterglow)
                lit[cell] = m_lastLit[cell]->first;
        }
    }

    std::vector<device::SiteReading> readCells(const Descriptions& cells, const LitCells& lit, bool still)
    {
        // Lit and covered cells must not teach the classifier how pieces look in this light.
        const Descriptions unlit = without(cells, [&](std::size_t cell) { return lit[cell].has_value(); });
        const std::vector<bool> disturbed = m_cover.disturbed(cells, lit, still);
        const Descriptions calm = without(unlit, [&](std::size_t cell) { return disturbed[cell]; });
        Classifier classifier = m_classifier.adaptedTo(calm);

        std::vector<float> distances = distancesToLooks(unlit, classifier);
        m_cover.allowForSpill(distances, lit);
        std::vector<float> covered = m_cover.find(disturbed, distances);
        if (!still)
            m_cover.follow(unlit, distances, covered);
        const Descriptions plain = without(unlit, [&](std::size_t cell) { return covered[cell] > 0.5F; });
        if (plain != calm)
            classifier = m_classifier.adaptedTo(plain);

        const std::vector<std::optional<Match>> matches = classifier.matchTogether(plain);
        std::vector<device::SiteReading> sites(cells.size());
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (!cells[cell])
                continue;
            const Match match = matches[cell] ? *matches[cell]
                                : lit[cell]   ? matchLit(classifier, *cells[cell], *lit[cell])
                                              : classifier.match(*cells[cell]);
            sites[cell] = {match.likelihoods(), covered[cell]};
        }
        return sites;
    }

    device::Setup m_setup;
    Calibration m_placement; ///< Without its examples.
    Classifier m_classifier;
    CoverFinder m_cover;
    std::vector<std::optional<std::pair<device::Look, base::Instant>>> m_lastLit;
    struct {
        TopView view;
        LitCells lit;
        std::vector<device::SiteReading> sites;
    } m_last;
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

} // namespace tafla::vision
