#include "table/Prospects.h"

namespace tafla::table {

bool Prospect::changesSite(board::Site site) const
{
    return std::ranges::binary_search(changes, site, {}, &LookChange::site);
}

Prospects::Prospects(rules::Cursor cursor, const LookMap& looks, board::SeatSet movers, board::SeatSet shown)
    : m_cursor(std::move(cursor)), m_looks(looks), m_movers(movers), m_shown(shown), m_expected(looksNow())
{
}

const std::vector<Prospect>& Prospects::singles()
{
    if (!m_singles)
        m_singles = continuations({});
    return *m_singles;
}

const std::vector<Prospect>& Prospects::pairsAfter(std::size_t single)
{
    const auto [entry, isNew] = m_pairs.try_emplace(single);
    if (isNew) {
        const Prospect& first = singles()[single];
        m_cursor.play(first.moves.front());
        entry->second = continuations(first.moves);
        m_cursor.undo();
    }
    return entry->second;
}

Looks Prospects::looksNow() const
{
    std::vector<board::Piece> tops(m_cursor.game().board().siteCount());
    m_cursor.runner().tops(m_cursor.state(), tops);
    Looks looks(tops.size());
    std::ranges::transform(tops, looks.begin(), [&](board::Piece piece) {
        return m_shown.contains(piece.owner) ? device::emptyLook : m_looks.lookOf(piece);
    });
    return looks;
}

std::vector<Prospect> Prospects::continuations(const std::vector<rules::Move>& before)
{
    std::vector<Prospect> prospects;
    for (const rules::Move move : m_cursor.moves()) {
        if (!m_movers.contains(m_cursor.mover(move)))
            continue;
        m_cursor.play(move);
        Prospect& prospect = prospects.emplace_back(Prospect{.moves = before, .hash = m_cursor.hash()});
        prospect.moves.push_back(move);
        const Looks looks = looksNow();
        for (int site = 0; site < std::ssize(looks); ++site) {
            if (looks[site] != m_expected[site])
                prospect.changes.push_back({board::Site(site), looks[site]});
        }
        m_cursor.undo();
    }
    return prospects;
}

} // namespace tafla::table
