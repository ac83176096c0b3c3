#include "vision/Lights.h"

namespace tafla::vision {
namespace {

/// How much brighter `a` is than `b` in its middle. A strong colour counts, since a pure red light has less
/// lightness than white paper.
float brighterBy(const Description& a, const Description& b)
{
    const auto brightness = [](const Lab& colour) { return colour[0] + std::hypot(colour[1], colour[2]) / 2; };
    return brightness(centreColour(a)) - brightness(centreColour(b));
}

} // namespace

LitCells litCells(const device::Setup& setup, const device::Scene* scene)
{
    const board::Board& board = *setup.board;
    LitCells lit(board.cellCount());
    if (!scene || std::ssize(scene->sites) < board.cellCount())
        return lit;
    const board::Direction* up = setup.appearance->style == board::BoardStyle::Frame ? board.direction("up") : nullptr;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const device::SiteScene& site = scene->sites[cell];
        if (site.highlight == device::Highlight::None && (!site.shown || site.pile.empty()) && !site.number)
            continue;
        // These lights stay on until the cell is seen to be right, and they show best once the piece has gone.
        const bool clearing = site.highlight == device::Highlight::Take || site.highlight == device::Highlight::Wrong;
        const bool known = site.standing >= 0 && site.standing < std::ssize(setup.looks);
        lit[cell] = known && !clearing ? site.standing : device::emptyLook;

        // The way that a piece falls through a frame may be lit as well.
        if (!up || site.highlight != device::Highlight::Put)
            continue;
        for (int above = cell; up->next[above].index() < above;) {
            above = up->next[above].index();
            lit[above] = lit[above].value_or(device::emptyLook);
        }
    }
    return lit;
}

Match matchLit(const Classifier& classifier, const Description& cell, device::Look underLight)
{
    Match match = classifier.match(cell);
    // A light darkens nothing.
    if (match.look() == underLight || brighterBy(cell, classifier.nearest(cell, underLight).description) < -20)
        return match;
    const Exemplar& rival = classifier.nearest(cell, match.look());
    const float gap = classifier.match(rival.description).distances[underLight];
    const bool glows = centreColour(cell)[0] > centreColour(rival.description)[0] + 10;
    constexpr float closeFit = 12;
    const float allowance = std::max(gap * (glows ? 0.15F : 0.6F), closeFit);
    // Either way the answer is made plain, as doubt that lasts as long as the light would stall the match.
    if (match.distance() > allowance)
        match.distances[underLight] = match.distance() / 3;
    return match;
}

} // namespace tafla::vision
