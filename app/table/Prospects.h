// How the table would look after each legal move, and after each pair of moves.
#pragma once

#include "rules/Cursor.h"
#include "table/LookMap.h"

namespace tafla::table {

struct LookChange {
    board::Site site;
    device::Look look = device::emptyLook;
};

struct Prospect {
    std::vector<rules::Move> moves;
    std::vector<LookChange> changes; ///< From the position now, in the order of the sites.
    std::uint64_t hash = 0;          ///< Of the state that it leads to.

    bool changesSite(board::Site site) const;
};

/// It compares positions and never inspects a move. Each prospect is worked out once, when first asked for.
class Prospects {
public:
    /// Only `movers` make moves. The pieces of `shown` seats do not stand on the table, so they look empty.
    /// The look map must outlive this.
    Prospects(rules::Cursor cursor, const LookMap& looks, board::SeatSet movers, board::SeatSet shown = {});

    const rules::Cursor& cursor() const { return m_cursor; }
    board::SeatSet movers() const { return m_movers; }
    /// How the table should look now.
    const Looks& expected() const { return m_expected; }

    const std::vector<Prospect>& singles();
    /// Those that begin with one of the singles.
    const std::vector<Prospect>& pairsAfter(std::size_t single);

private:
    Looks looksNow() const;
    std::vector<Prospect> continuations(const std::vector<rules::Move>& before);

    rules::Cursor m_cursor;
    const LookMap& m_looks;
    board::SeatSet m_movers;
    board::SeatSet m_shown;
    Looks m_expected;
    std::optional<std::vector<Prospect>> m_singles;
    std::map<std::size_t, std::vector<Prospect>> m_pairs;
};

} // namespace tafla::table
