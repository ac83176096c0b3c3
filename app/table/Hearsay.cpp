#include "table/Hearsay.h"

#include <algorithm>

namespace tafla::table {
namespace {

/// At the end a referee may tell in full what it had veiled.
bool isSameMove(const std::string& ruled, const match::Played& played)
{
    const std::string& text = played.text;
    return ruled == text || text.find('?') != std::string::npos || ruled.find('?') != std::string::npos;
}

/// What has been taken off the board, and then what has been put on it.
std::vector<board::Transfer> changesOnBoard(const board::Board& board, const board::Position& before,
                                            const board::Position& after)
{
    std::vector<board::Transfer> transfers;
    for (const bool puts : {false, true}) {
        for (int index = 0; index < board.siteCount(); ++index) {
            const board::Site site(index);
            if (board[site].kind == board::SiteKind::OffBoard)
                continue;
            board::Pile other = (puts ? before : after)[site];
            for (const board::Pile::Run& run : (puts ? after : before)[site].runs()) {
                int count = run.count;
                while (count > 0 && other.remove(run.piece))
                    --count;
                if (count > 0)
                    transfers.push_back({run.piece, puts ? board::Site() : site, puts ? site : board::Site(), count});
            }
        }
    }
    return transfers;
}

} // namespace

Result<Hearsay> takeHearsay(match::Match& match, const Ruling& ruling)
{
    const std::vector<match::Played>& known = match.moves();
    const std::size_t kept = std::ranges::mismatch(ruling.moves, known, isSameMove).in1 - ruling.moves.begin();
    const bool isAsBefore = kept == known.size() && kept == ruling.moves.size();
    if (isAsBefore && ruling.standIn == match.cursor().positionText())
        return Hearsay::Same;
    Result<rules::Cursor> standIn = rules::Cursor::open(match.cursor().sharedGame(), ruling.standIn);
    if (!standIn)
        return fail(Message("table", "The server's position cannot be read here. %1").with(standIn.error()));
    const bool goesOn = kept == known.size() && !isAsBefore;
    std::vector<match::Played> more;
    for (std::size_t ply = kept; ply < ruling.moves.size(); ++ply)
        more.push_back({.seat = ruling.told[ply].seat, .text = ruling.moves[ply], .notices = ruling.told[ply].notices});
    // A seat's move comes together with the dice and draws that follow it. Of several, none can be told apart.
    const auto bySeat = [](const match::Played& move) { return move.seat.exists(); };
    if (goesOn && std::ranges::none_of(std::span(more).subspan(1), bySeat))
        more.front().transfers = changesOnBoard(match.game().board(), match.cursor().view(), standIn->view());
    match.takeHearsay(kept, std::move(more), std::move(*standIn));
    return goesOn ? Hearsay::Further : Hearsay::Elsewhere;
}

} // namespace tafla::table
