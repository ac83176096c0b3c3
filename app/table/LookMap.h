// Which pieces an input cannot tell apart: the map from pieces to looks, many to one.
#pragma once

#include "base/Result.h"
#include "device/Look.h"

#include <map>
#include <set>

namespace tafla::table {

/// A look for each site.
using Looks = std::vector<device::Look>;

class LookMap {
public:
    /// Look ids by piece. A piece is written `SEAT:NAME`, such as `1:king`, with seat 0 for a neutral piece.
    using Names = std::map<std::string, std::string>;
    using Kinds = std::set<std::uint8_t>;

    LookMap() = default;
    /// One look for each seat, with its number as id. The `neutral` kinds have the look `0`. A seat's kind in another
    /// colour than its first has a look of its own, named as the piece is.
    explicit LookMap(const board::Appearance& appearance, const Kinds& neutral = {});
    /// As above, except for the pieces that are named.
    static Result<LookMap> fromNames(const board::Appearance& appearance, const Names& names,
                                     const Kinds& neutral = {});

    /// For a table with an exact input: each kind of piece gets a look of its own, except that polyforms stay alike.
    /// The new looks come after the old, so a number means the same piece to every device on the table.
    LookMap refined(const board::Appearance& appearance) const;
    bool isRefined() const { return !m_coarse.empty(); }
    /// The look that this one was split from, which is what a camera sees.
    device::Look coarse(device::Look look) const { return isRefined() ? m_coarse[look] : look; }

    /// By look, as device::Setup has them.
    const std::vector<device::LookInfo>& infos() const { return m_infos; }
    const Names& names() const { return m_names; }

    /// The empty look, for no piece or one that has no look.
    device::Look lookOf(board::Piece piece) const;
    /// How many kinds of piece share a look.
    int pieceCount(device::Look look) const;

private:
    device::Look lookWithId(const std::string& id, board::Piece piece, const board::Appearance& appearance);

    std::vector<device::LookInfo> m_infos;
    std::map<board::Piece, device::Look> m_looks;
    Names m_names;
    Kinds m_neutral;
    Looks m_coarse; // By look.
};

} // namespace tafla::table
