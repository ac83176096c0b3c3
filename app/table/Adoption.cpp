#include "table/Adoption.h"

#include "table/Prospects.h"
#include "table/Rebuilding.h"
#include "table/Wording.h"

#include <numeric>

namespace tafla::table {
namespace {

using Adopted = tl::expected<rules::State, Complaint>;

class Adopter {
public:
    Adopter(const rules::GamePtr& game, const LookMap& looks, const Glimpse& glimpse)
        : m_game(game),
          m_looks(looks),
          m_glimpse(glimpse),
          m_words(*game, looks),
          m_start(rules::Cursor(game), looks, {board::SeatSet::fromBits(~0U)}),
          m_wanted(m_start.expected())
    {
    }

    Adopted result()
    {
        std::vector<board::Site> covered;
        for (int index = 0; index < std::ssize(m_wanted); ++index) {
            const board::Site site(index);
            if (m_glimpse.isCovered(site))
                covered.push_back(site);
            else if (m_glimpse.sees(site) && m_glimpse.likeliest(site) < std::ssize(m_looks.infos()))
                m_wanted[index] = m_glimpse.likeliest(site);
        }
        if (!covered.empty())
            return refuse(Message("table", "Something covers %1. Take it away, so that the whole board can be read.")
                              .with(m_words.sites(covered)),
                          covered);
        if (m_wanted == m_start.expected())
            return m_game->start();
        const bool byPlacing = m_game->traits().onlyAdds && !m_game->traits().chance;
        return byPlacing ? fromPlacements() : fromLooks();
    }

private:
    static Adopted refuse(Message reason, std::vector<board::Site> sites = {},
                          Complaint::Kind kind = Complaint::Kind::Mismatch)
    {
        return tl::unexpected(Complaint{kind, std::move(reason), std::move(sites)});
    }

    Adopted compose(board::Position position, board::Seat toMove) const
    {
        position.toMove = toMove;
        auto state = m_game->newRunner()->compose(position);
        return state ? Adopted(std::move(*state)) : refuse(state.error());
    }

    /// Whether the site may well look as it did at the start.
    bool isDoubtful(board::Site site) const { return !m_glimpse.rulesOut(site, m_start.expected()[site.index()]); }

    Adopted fromPlacements()
    {
        while (true) {
            const Rebuilt built = rebuild(m_game, m_looks, m_wanted);
            std::vector<board::Site> impossible = built.unplaced;
            std::erase_if(impossible, [&](board::Site site) { return isDoubtful(site); });
            if (!impossible.empty() && fillDoubtfulGap(built))
                continue;
            if (!impossible.empty())
                return refuseImpossible(built, impossible);

            const auto [fewest, most] = std::ranges::minmax_element(built.placements);
            const board::Seat leader(static_cast<int>(most - built.placements.begin()));
            if (const board::Seat next = seatToMove(built); next.exists())
                return compose(built.position, next);
            if (!dropMostDoubtful(built, leader))
                return refuse(Message("table", "%1 has made %2 moves and %3 has made %4, which cannot happen in turn. "
                                               "Check the pieces, and the calibration.")
                                  .with(m_words.seat(leader), *most,
                                        m_words.seat(board::Seat(static_cast<int>(fewest - built.placements.begin()))),
                                        *fewest),
                              {}, Complaint::Kind::TooMany);
        }
    }

    /// A sure piece may rest on one that was too faint to read. Each call adds one such piece, if that helps.
    bool fillDoubtfulGap(const Rebuilt& built)
    {
        constexpr int mostTries = 8;
        for (int index = 0; index < std::ssize(m_wanted); ++index) {
            const board::Site site(index);
            if (m_wanted[index] != device::emptyLook || !m_glimpse.sees(site))
                continue;
            for (device::Look look = 1; look < std::ssize(m_looks.infos()); ++look) {
                if (m_glimpse.rulesOut(site, look) || ++m_gapsTried > mostTries)
                    continue;
                m_wanted[index] = look;
                if (rebuild(m_game, m_looks, m_wanted).unplaced.size() < built.unplaced.size())
                    return true;
                m_wanted[index] = device::emptyLook;
            }
        }
        return false;
    }

    Adopted refuseImpossible(const Rebuilt& built, const std::vector<board::Site>& sites) const
    {
        const board::Seat owner = m_looks.infos()[m_wanted[sites.front().index()]].piece.owner;
        const auto cursor = owner.exists() ? withTurn(m_game, built.position, owner) : std::nullopt;
        const Message rule = cursor ? cursor->whyNot({.to = {sites.front()}}) : Message();
        return refuse(
            sequence(Message("table", "No legal move can have led to what is on %1.").with(m_words.sites(sites)), rule),
            sites, Complaint::Kind::Illegal);
    }

    bool dropMostDoubtful(const Rebuilt& built, board::Seat owner)
    {
        board::Site faintest;
        const auto emptiness = [&](board::Site site) { return m_glimpse.likelihood(site, device::emptyLook); };
        for (int index = 0; index < std::ssize(m_wanted); ++index) {
            const board::Site site(index);
            if (m_wanted[index] != m_start.expected()[index] && built.position[site].top().owner == owner
                && isDoubtful(site) && (!faintest.exists() || emptiness(site) > emptiness(faintest)))
                faintest = site;
        }
        if (faintest.exists())
            m_wanted[faintest.index()] = m_start.expected()[faintest.index()];
        return faintest.exists();
    }

    /// Nobody, if the seats cannot have made these numbers of moves.
    board::Seat seatToMove(const Rebuilt& built) const
    {
        // A sample game shows the order of turns, whatever it is.
        const int total = std::accumulate(built.placements.begin(), built.placements.end(), 0);
        std::vector<int> made(built.placements.size());
        rules::Cursor sample(m_game);
        base::Random random(0);
        while (sample.ply() < total && !sample.outcome().over) {
            const rules::Move move = sample.randomMove(random);
            ++made[sample.mover(move).index()];
            sample.play(move);
        }
        if (made == built.placements && !sample.outcome().over)
            return sample.actors().seats.first();

        // Else another seat began, or some are out of moves: it is the turn of one that is behind.
        const board::Seat opener = m_start.cursor().actors().seats.first();
        const int most = std::ranges::max(built.placements);
        board::Seat behind;
        board::Seat level;
        for (int step = 0; step < m_game->seatCount(); ++step) {
            const board::Seat seat((opener.index() + step) % m_game->seatCount());
            const auto cursor = withTurn(m_game, built.position, seat);
            if (!cursor || (!cursor->outcome().over && !cursor->actors().seats.contains(seat)))
                continue;
            const int lag = most - built.placements[seat.index()];
            if (lag > 1 && !cursor->outcome().over)
                return {};
            board::Seat& choice = lag > 0 ? behind : level;
            choice = choice.exists() ? choice : seat;
        }
        return behind.exists() ? behind : level;
    }

    Adopted fromLooks()
    {
        for (const Prospect& prospect : m_start.singles()) {
            if (leadsToWanted(prospect)) {
                rules::Cursor cursor = m_start.cursor();
                cursor.play(prospect.moves.front());
                return cursor.state();
            }
        }
        board::Position position = m_start.cursor().view();
        for (int index = 0; index < std::ssize(m_wanted); ++index) {
            const device::Look look = m_wanted[index];
            if (look == m_start.expected()[index])
                continue;
            if (look != device::emptyLook && m_looks.pieceCount(look) > 1)
                return refuse(Message("table", "The pieces of this game cannot be told apart on this table. Set up the "
                                               "starting position, or give the position as text."));
            position.piles[index] = board::Pile(m_looks.infos()[look].piece);
        }
        return compose(position, turnByPieceCount(position));
    }

    bool leadsToWanted(const Prospect& prospect) const
    {
        Looks after = m_start.expected();
        for (const LookChange& change : prospect.changes) {
            if (m_glimpse.sees(change.site))
                after[change.site.index()] = change.look;
        }
        return after == m_wanted;
    }

    /// Where each move brings a piece, their number tells whose turn it is. Elsewhere nothing does, and the seat that
    /// usually begins is chosen.
    board::Seat turnByPieceCount(const board::Position& position) const
    {
        const auto occupied = [&](const board::Position& counted) {
            return std::ranges::count_if(std::span(counted.piles).first(m_game->board().cellCount()),
                                         [](const board::Pile& pile) { return !pile.empty(); });
        };
        rules::Cursor sample(m_game);
        base::Random random(0);
        auto count = occupied(sample.view());
        while (count < occupied(position) && !sample.outcome().over) {
            sample.play(sample.randomMove(random));
            if (std::exchange(count, occupied(sample.view())) >= occupied(sample.view()))
                break;
        }
        return count == occupied(position) ? sample.view().toMove : position.toMove;
    }

    const rules::GamePtr& m_game;
    const LookMap& m_looks;
    const Glimpse& m_glimpse;
    Wording m_words;
    Prospects m_start;
    Looks m_wanted;
    int m_gapsTried = 0;
};

} // namespace

Adopted adoptPosition(const rules::GamePtr& game, const LookMap& looks, const Glimpse& glimpse)
{
    return Adopter(game, looks, glimpse).result();
}

} // namespace tafla::table
