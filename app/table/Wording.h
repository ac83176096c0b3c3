// The sentences that tell a person what to do with pieces.
#pragma once

#include "rules/Game.h"
#include "table/LookMap.h"

#include <span>

namespace tafla::table {

/// A site that looks other than it should.
struct Difference {
    board::Site site;
    device::Look is = device::emptyLook;
    device::Look should = device::emptyLook;
    int surplus = 0; ///< How many pieces too many it holds, if an input counts them.
};

std::vector<board::Site> sitesOf(std::span<const Difference> differences);

/// It borrows the game and the look map.
class Wording {
public:
    Wording(const rules::Game& game, const LookMap& looks) : m_game(game), m_looks(looks) {}

    Message seat(board::Seat seat) const;
    Message seats(board::SeatSet seats) const;
    std::string look(device::Look look) const;
    std::string site(board::Site site) const;
    /// The first few names.
    std::string sites(std::span<const board::Site> sites) const;
    /// From 1, for a site in an upright frame, where people speak of columns; else 0.
    int column(board::Site site) const;

    /// What to take away and put down so that nothing differs. Empty if nothing does.
    Message remedy(std::span<const Difference> differences) const;

private:
    Message recount(std::span<const Difference> differences) const;
    Message takeAway(std::span<const Difference> differences) const;
    Message putDown(std::span<const Difference> differences) const;

    const rules::Game& m_game;
    const LookMap& m_looks;
};

/// One whole sentence after another. Either may be empty.
Message sequence(const Message& first, const Message& second);

} // namespace tafla::table
