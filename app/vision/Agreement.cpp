#include "vision/Agreement.h"

namespace tafla::vision {

Agreement agreementIn(const device::Setup& setup, const device::Scene* scene)
{
    using device::Highlight;
    if (!scene || std::ssize(scene->sites) != setup.board->siteCount())
        return {};
    Agreement agreement(scene->sites.size());
    for (std::size_t index = 0; index < agreement.size(); ++index) {
        const device::SiteScene& site = scene->sites[index];
        if (site.highlight == Highlight::Wrong || site.standing < 0 || site.standing >= std::ssize(setup.looks))
            return {};
        if (site.highlight == Highlight::Put || site.highlight == Highlight::Take
            || (*setup.board)[board::Site(static_cast<int>(index))].kind == board::SiteKind::OffBoard)
            continue;
        const board::Piece due = site.shown ? board::Piece() : site.pile.top();
        const board::Piece standing = setup.looks[site.standing].piece;
        if (due.exists() != standing.exists() || due.owner != standing.owner)
            return {};
        agreement[index] = {site.standing, due.exists() ? site.pile.size() : 0, site.highlight == Highlight::LastMove};
    }
    return agreement;
}

} // namespace tafla::vision
