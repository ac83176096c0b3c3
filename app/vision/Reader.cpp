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
                exemplars.push_back({look, example.description, example.guessed});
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
          m_placement{calibration.width, calibration.height, calibration.corners},
          m_classifier(exemplars, static_cast<int>(setup.looks.size())),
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
        device::Reading reading{.sites = readCells(describeCells(board, *view), lit, still),
                                .captured = frame.captured,
                                .settled = still,
                                .picture = device::Picture{frame, fromBoard->matrix()}};
        reading.sites.resize(board.siteCount());
        return reading;
    }

private:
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
        Descriptions plain = cells;
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            if (lit[cell])
                plain[cell].reset();
        }
        Classifier classifier = m_classifier.adaptedTo(plain);
        const std::vector<float> covered = m_cover.find(cells, strangeness(plain, classifier));
        if (!still)
            m_cover.follow(plain, covered);
        if (std::ranges::max(covered) > 0.5F) {
            for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                if (covered[cell] > 0.5F)
                    plain[cell].reset();
            }
            classifier = m_classifier.adaptedTo(plain);
        }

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

    static std::vector<float> strangeness(const Descriptions& cells, const Classifier& classifier)
    {
        std::vector<float> result;
        result.reserve(cells.size());
        for (const std::optional<Description>& cell : cells)
            result.push_back(cell ? classifier.match(*cell).distance() : 0);
        return result;
    }

    device::Setup m_setup;
    Calibration m_placement; ///< Without its examples.
    Classifier m_classifier;
    CoverFinder m_cover;
    std::vector<std::optional<std::pair<device::Look, base::Instant>>> m_lastLit;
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
