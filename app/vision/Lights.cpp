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

/// The piece's own look, or else its owner's.
std::optional<device::Look> lookFor(const device::Setup& setup, board::Piece piece)
{
    std::optional<device::Look> found;
    for (device::Look look = 1; look < std::ssize(setup.looks) && piece.exists(); ++look) {
        if (setup.looks[look].piece == piece || (!found && setup.looks[look].piece.owner == piece.owner))
            found = look;
    }
    return found;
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

Lighting Afterglow::follow(const device::Setup& setup, const device::Scene* scene, base::Instant now)
{
    constexpr std::chrono::milliseconds lag{500};
    const std::vector<bool> none(m_cells.size());
    Lighting lighting{litCells(setup, scene), none, none, none, LitCells(m_cells.size())};
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        Cell& cell = m_cells[index];
        std::optional<device::Look>& lit = lighting.lit[index];
        // The last move is marked faintly if at all, and just where the next hand is likely to come.
        const bool faint =
            lit && scene->sites[index].highlight == device::Highlight::LastMove && !scene->sites[index].shown;
        const auto role = lit && !faint ? std::optional(scene->sites[index].highlight) : std::nullopt;
        if (role == device::Highlight::Put)
            lighting.awaited[index] = lookFor(setup, scene->sites[index].subject);
        else if (role >= device::Highlight::Take && scene->sites[index].pile.empty())
            lighting.awaited[index] = device::emptyLook;
        else if (role == device::Highlight::Wrong && !scene->sites[index].shown)
            lighting.awaited[index] = lookFor(setup, scene->sites[index].pile.top());
        lighting.switched[index] = std::exchange(cell.role, role) != role;
        if (lighting.switched[index])
            cell.changed = now;
        lighting.relit[index] = cell.changed && now - *cell.changed < lag;
        lighting.faint[index] = faint && !lighting.relit[index];
        if (lit)
            cell.underLight = *lit;
        else if (lighting.relit[index])
            lit = cell.underLight;
    }
    return lighting;
}

Match matchLit(const Classifier& classifier, const Description& cell, device::Look underLight)
{
    Match match = classifier.match(cell);
    // A light darkens nothing.
    if (brighterBy(cell, classifier.nearest(cell, underLight).description) < -20)
        return match;
    if (match.look() == underLight) {
        match.distances[underLight] /= 3;
        return match;
    }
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
