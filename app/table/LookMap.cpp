#include "table/LookMap.h"

#include "base/PieceName.h"
#include "base/Text.h"

#include <numeric>

namespace tafla::table {
namespace {

std::optional<board::Piece> pieceNamed(std::string_view name, const board::Appearance& appearance)
{
    const std::size_t colon = name.find(':');
    const auto seat = base::parseInteger(name.substr(0, colon));
    if (colon == std::string_view::npos || !seat || *seat < 0 || *seat > std::ssize(appearance.seats))
        return {};
    const auto kind = std::ranges::find(appearance.pieces, name.substr(colon + 1), &board::PieceStyle::name);
    if (kind == appearance.pieces.end())
        return {};
    return board::Piece{static_cast<std::uint8_t>(kind - appearance.pieces.begin()),
                        *seat == 0 ? board::Seat() : board::Seat::fromNumber(static_cast<int>(*seat))};
}

std::string idOf(board::Piece piece, const board::Appearance& appearance)
{
    return std::to_string(piece.owner.number()) + ':' + appearance.pieces[piece.kind].name;
}

std::string nameOf(board::Piece piece, const board::Appearance& appearance)
{
    const Message kind =
        base::pieceName(appearance.pieces[piece.kind].name, appearance.pieces, &board::PieceStyle::name);
    if (!piece.owner.exists())
        return kind.text();
    return Message("table", "%1 (%2)").with(Message::fromGame(appearance.seats[piece.owner.index()].name), kind).text();
}

} // namespace

LookMap::LookMap(const board::Appearance& appearance, const Kinds& neutral) : m_neutral(neutral)
{
    m_infos.push_back({"empty", Message("table", "Empty").text(), {}, appearance.cells});
    std::vector<board::Piece> otherColours;
    for (int seat = 0; seat < std::ssize(appearance.seats); ++seat) {
        for (std::size_t kind = 0; kind < appearance.pieces.size(); ++kind) {
            const board::Piece piece{static_cast<std::uint8_t>(kind), board::Seat(seat)};
            if (neutral.contains(piece.kind))
                continue;
            m_looks[piece] = lookWithId(std::to_string(piece.owner.number()), piece, appearance);
            if (m_infos[m_looks[piece]].colour != appearance.lookOf(piece).colour)
                otherColours.push_back(piece);
        }
    }
    for (std::size_t kind = 0; kind < appearance.pieces.size() && !neutral.empty(); ++kind)
        m_looks[{static_cast<std::uint8_t>(kind), {}}] = lookWithId("0", {*neutral.begin(), {}}, appearance);

    for (const board::Piece piece : otherColours) {
        const auto alike = std::ranges::find_if(m_infos, [&](const device::LookInfo& info) {
            return info.piece.owner == piece.owner && info.colour == appearance.lookOf(piece).colour;
        });
        m_looks[piece] = lookWithId(alike == m_infos.end() ? idOf(piece, appearance) : alike->id, piece, appearance);
    }
}

Result<LookMap> LookMap::fromNames(const board::Appearance& appearance, const Names& names, const Kinds& neutral)
{
    LookMap map(appearance, neutral);
    for (const auto& [name, id] : names) {
        const auto piece = pieceNamed(name, appearance);
        if (!piece)
            return fail(Message("table", "The game has no piece \"%1\". Write a seat's number, a colon and the name "
                                         "of a piece.")
                            .with(base::excerpt(name)));
        if (id.empty())
            return fail(Message("table", "The look of \"%1\" needs a name.").with(base::excerpt(name)));
        map.m_looks[*piece] = map.lookWithId(id, *piece, appearance);
    }
    // A seat's look may have lost the piece that stood for it.
    for (const auto& [piece, look] : map.m_looks) {
        if (look != device::emptyLook && map.lookOf(map.m_infos[look].piece) != look)
            map.m_infos[look].piece = piece;
    }
    map.m_names = names;
    return map;
}

LookMap LookMap::refined(const board::Appearance& appearance) const
{
    LookMap fine = *this;
    fine.m_coarse.resize(m_infos.size());
    std::iota(fine.m_coarse.begin(), fine.m_coarse.end(), 0);
    for (const auto& [piece, look] : m_looks) {
        const board::Piece first = m_infos[look].piece;
        const bool occurs = piece.owner.exists() || m_neutral.contains(piece.kind);
        const bool isTile = !appearance.pieces[piece.kind].form.empty() && piece.owner == first.owner;
        if (look == device::emptyLook || piece == first || !occurs || isTile)
            continue;
        fine.m_looks[piece] = static_cast<device::Look>(fine.m_infos.size());
        fine.m_infos.push_back(
            {idOf(piece, appearance), nameOf(piece, appearance), piece, appearance.lookOf(piece).colour});
        fine.m_coarse.push_back(look);
        fine.m_infos[look].name = nameOf(first, appearance);
    }
    return fine;
}

device::Look LookMap::lookOf(board::Piece piece) const
{
    if (!piece.exists())
        return device::emptyLook;
    if (piece.kind == board::Piece::hiddenKind)
        piece.kind = 0;
    const auto found = m_looks.find(piece);
    return found == m_looks.end() ? device::emptyLook : found->second;
}

int LookMap::pieceCount(device::Look look) const
{
    return static_cast<int>(std::ranges::count_if(m_looks, [&](const auto& entry) { return entry.second == look; }));
}

device::Look LookMap::lookWithId(const std::string& id, board::Piece piece, const board::Appearance& appearance)
{
    if (const auto known = std::ranges::find(m_infos, id, &device::LookInfo::id); known != m_infos.end())
        return static_cast<device::Look>(known - m_infos.begin());
    std::string name = id;
    if (id == std::to_string(piece.owner.number()))
        name = piece.owner.exists() ? Message::fromGame(appearance.seats[piece.owner.index()].name).text()
                                    : Message("table", "Neutral").text();
    else if (id == idOf(piece, appearance))
        name = nameOf(piece, appearance);
    m_infos.push_back({id, std::move(name), piece, appearance.lookOf(piece).colour});
    return static_cast<device::Look>(m_infos.size() - 1);
}

} // namespace tafla::table
