#include "vision/Photograph.h"

namespace tafla::vision {
namespace {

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

WholeReading readWhole(const Classifier& taught, const CoverFinder& cover, const Descriptions& cells,
                       const LitCells& lit, bool still)
{
    // Lit and covered cells must not teach the classifier how pieces look in this light.
    const Descriptions unlit = without(cells, [&](std::size_t cell) { return lit[cell].has_value(); });
    const std::vector<bool> disturbed = cover.disturbed(cells, lit, still);
    const Descriptions calm = without(unlit, [&](std::size_t cell) { return disturbed[cell]; });
    Classifier classifier = taught.adaptedTo(calm);

    std::vector<float> distances = distancesToLooks(unlit, classifier);
    cover.allowForSpill(distances, lit);
    const std::vector<float> covered = cover.find(disturbed, distances);
    const Descriptions plain = without(unlit, [&](std::size_t cell) { return covered[cell] > 0.5F; });
    if (plain != calm)
        classifier = taught.adaptedTo(plain);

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
    return {std::move(sites), std::move(classifier)};
}

} // namespace tafla::vision
