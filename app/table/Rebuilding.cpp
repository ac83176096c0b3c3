#include "table/Rebuilding.h"

#include "table/Prospects.h"

namespace tafla::table {
namespace {

class Rebuilder {
public:
    Rebuilder(const rules::GamePtr& game, const LookMap& looks, const Looks& wanted)
        : m_game(game), m_looks(looks), m_wanted(wanted)
    {
    }

    /// A placement that ends the game comes last, and so does one on `keptForLast`.
    Rebuilt run(board::Site keptForLast)
    {
        m_built = {rules::Cursor(m_game).view(), std::vector<int>(m_game->seatCount())};
        m_keptForLast = keptForLast;
        m_ended = false;
        while (placeRound(false) || placeRound(true)) {
        }
        for (int index = 0; index < std::ssize(m_wanted); ++index) {
            const board::Site site(index);
            if (isOnBoard(site) && m_looks.lookOf(m_built.position[site].top()) != m_wanted[index])
                m_built.unplaced.push_back(site);
        }
        return m_built;
    }

    /// The seat whose placement ended the game in the last run, or nobody.
    board::Seat finisher() const { return m_ended ? m_lastSeat : board::Seat(); }

private:
    bool isOnBoard(board::Site site) const { return m_game->board()[site].kind != board::SiteKind::OffBoard; }

    bool placeRound(bool last)
    {
        bool placed = false;
        for (int seat = 0; seat < m_game->seatCount() && !m_ended; ++seat)
            placed = place(board::Seat(seat), last) || placed;
        return placed;
    }

    /// How many sites a move fills as wanted; 0 if it fills any other.
    int gainOf(const Prospect& prospect) const
    {
        int gain = 0;
        for (const LookChange& change : prospect.changes) {
            if (isOnBoard(change.site) && change.look != m_wanted[change.site.index()])
                return 0;
            gain += isOnBoard(change.site) ? 1 : 0;
        }
        return gain;
    }

    bool place(board::Seat seat, bool last)
    {
        auto cursor = withTurn(m_game, m_built.position, seat);
        if (!cursor)
            return false;
        // The largest first, or a polyform would be taken for the smaller ones that fit inside it.
        Prospects prospects(*cursor, m_looks, {board::SeatSet(seat)});
        std::vector<Prospect> useful;
        std::ranges::copy_if(prospects.singles(), std::back_inserter(useful), [&](const Prospect& prospect) {
            return gainOf(prospect) > 0 && (last || !prospect.changesSite(m_keptForLast));
        });
        std::ranges::stable_sort(useful, std::greater(), [&](const Prospect& prospect) { return gainOf(prospect); });
        for (const Prospect& prospect : useful) {
            cursor->play(prospect.moves.front());
            if (const bool ends = cursor->outcome().over; last || !ends) {
                m_built.position = cursor->view();
                ++m_built.placements[seat.index()];
                m_ended = ends;
                m_lastSeat = seat;
                return true;
            }
            cursor->undo();
        }
        return false;
    }

    const rules::GamePtr& m_game;
    const LookMap& m_looks;
    const Looks& m_wanted;
    Rebuilt m_built;
    board::Site m_keptForLast;
    board::Seat m_lastSeat;
    bool m_ended = false;
};

} // namespace

Rebuilt rebuild(const rules::GamePtr& game, const LookMap& looks, const Looks& wanted)
{
    // Each attempt costs as much as the first, and a real finish is found within a few.
    constexpr int mostAttempts = 24;

    Rebuilder rebuilder(game, looks, wanted);
    Rebuilt best = rebuilder.run({});
    const board::Seat finisher = rebuilder.finisher();
    if (!finisher.exists() || best.unplaced.empty())
        return best;

    // The game ended too early, so another of the finisher's pieces must have been the last.
    std::vector<board::Site> suspects;
    for (int site = 0; site < std::ssize(wanted); ++site) {
        if (wanted[site] != device::emptyLook && looks.infos()[wanted[site]].piece.owner == finisher)
            suspects.emplace_back(site);
    }
    const auto remoteness = [&, near = game->board()[best.unplaced.front()].centre](board::Site site) {
        return distance(game->board()[site].centre, near);
    };
    std::ranges::stable_sort(suspects, {}, remoteness);
    for (int i = 0; i < std::min<int>(std::ssize(suspects), mostAttempts) && !best.unplaced.empty(); ++i) {
        if (Rebuilt attempt = rebuilder.run(suspects[i]); attempt.unplaced.size() < best.unplaced.size())
            best = std::move(attempt);
    }
    return best;
}

std::optional<rules::Cursor> withTurn(const rules::GamePtr& game, board::Position position, board::Seat seat)
{
    position.toMove = seat;
    auto state = game->newRunner()->compose(position);
    if (!state)
        return {};
    return rules::Cursor(game, std::move(*state));
}

} // namespace tafla::table
