#include "ai/Material.h"

#include "rules/Cursor.h"

#include <algorithm>

namespace tafla::ai {
namespace {

constexpr double humblestWorth = 100;
constexpr double noblestWorth = 1000;
/// For a kind that the sample game never shows, which is usually the reward of a promotion.
constexpr double unseenWorth = 200;
constexpr double stepWorth = 3;
/// In pitches. Pieces that start nearer than this to the centre have no far side.
constexpr double centralRadius = 1.5;

constexpr int sampledMoves = 5000;
/// Odd, so that two seats are sampled in turn.
constexpr int pliesBetweenSamples = 3;

bool isOwned(board::Piece piece)
{
    return piece.exists() && piece.owner.exists();
}

std::vector<board::Piece> topsOf(const rules::Cursor& cursor)
{
    std::vector<board::Piece> tops(cursor.game().board().siteCount());
    cursor.runner().tops(cursor.state(), tops);
    tops.resize(cursor.game().board().cellCount());
    return tops;
}

struct Activity {
    int pieces = 0;
    int moves = 0;

    double movesEach() const { return static_cast<double>(moves) / pieces; }
};

/// Counts the pieces of the seat to move, and its moves by the kind of piece that leaves its cell.
void sampleActivity(rules::Cursor& cursor, std::span<const rules::Move> moves, std::vector<Activity>& byKind)
{
    const board::Seat seat = cursor.actors().seats.first();
    const auto isMovers = [&](board::Piece piece) { return isOwned(piece) && piece.owner == seat; };
    const std::vector<board::Piece> before = topsOf(cursor);
    for (const board::Piece piece : before) {
        if (isMovers(piece))
            ++byKind[piece.kind].pieces;
    }
    for (const rules::Move move : moves) {
        cursor.play(move);
        const auto left = std::ranges::mismatch(before, topsOf(cursor), [&](board::Piece was, board::Piece is) {
                              return was == is || !isMovers(was);
                          }).in1;
        if (left != before.end())
            ++byKind[left->kind].moves;
        cursor.undo();
    }
}

std::vector<double> worthByActivity(const rules::GamePtr& game)
{
    std::vector<Activity> byKind(game->appearance().pieces.size());
    rules::Cursor cursor(game);
    base::Random random(0);
    for (int sampled = 0; sampled < sampledMoves && !cursor.outcome().over; ++sampled) {
        if (cursor.ply() % pliesBetweenSamples == 0) {
            const std::vector<rules::Move> moves = cursor.moves();
            sampleActivity(cursor, moves, byKind);
            sampled += static_cast<int>(moves.size());
        }
        cursor.play(cursor.randomMove(random));
    }

    double fewest = std::numeric_limits<double>::max();
    for (const Activity& kind : byKind)
        fewest = kind.moves > 0 ? std::min(fewest, kind.movesEach()) : fewest;
    std::vector<double> worth(byKind.size());
    std::ranges::transform(byKind, worth.begin(), [&](const Activity& kind) {
        return kind.pieces == 0 ? unseenWorth
                                : std::clamp(humblestWorth * kind.movesEach() / fewest, humblestWorth, noblestWorth);
    });
    return worth;
}

} // namespace

Material::Material(const rules::GamePtr& game)
    : m_cellCount(game->board().cellCount()), m_kindWorth(game->appearance().pieces.size())
{
    const std::vector<board::Piece> start = topsOf(rules::Cursor(game));
    m_isSetUp = std::ranges::any_of(start, isOwned);
    if (!game->traits().scores && !game->traits().onlyAdds) {
        const auto isSingle = [](const board::PieceStyle& kind) { return kind.form.empty(); };
        if (m_isSetUp && std::ranges::count_if(game->appearance().pieces, isSingle) > 1)
            m_kindWorth = worthByActivity(game);
        else
            std::ranges::fill(m_kindWorth, humblestWorth);
    }
    for (int seat = 0; seat < game->seatCount(); ++seat)
        mapAdvance(game->board(), start, board::Seat(seat));
}

void Material::mapAdvance(const board::Board& board, std::span<const board::Piece> start, board::Seat seat)
{
    board::Point sum;
    int pieces = 0;
    std::vector<int> ofKind(m_kindWorth.size());
    for (int cell = 0; cell < m_cellCount; ++cell) {
        if (isOwned(start[cell]) && start[cell].owner == seat) {
            sum = sum + board[board::Site(cell)].centre;
            ++pieces;
            ++ofKind[start[cell].kind];
        }
    }
    const board::Point centre = (board.bounds().topLeft + board.bounds().bottomRight) * 0.5;
    const board::Point home = pieces > 0 ? sum * (1.0 / pieces) : centre;
    if (distance(home, centre) < centralRadius * board.pitch())
        return;

    const board::Point goal = centre * 2 - home;
    Advance& advance = m_advance[seat.index()];
    for (int cell = 0; cell < m_cellCount; ++cell) {
        const double gained = distance(home, goal) - distance(board[board::Site(cell)].centre, goal);
        advance.byCell.push_back(stepWorth * gained / board.pitch());
    }
    // The only one of its kind in an army is likely to be what the others guard.
    for (const int count : ofKind)
        advance.byKind.push_back(count > 1 || count == pieces);
}

void Material::add(std::span<const board::Piece> tops, BySeat& worth) const
{
    for (int cell = 0; cell < m_cellCount; ++cell) {
        const board::Piece piece = tops[cell];
        if (!isOwned(piece))
            continue;
        const Advance& advance = m_advance[piece.owner.index()];
        const bool advances = !advance.byCell.empty() && advance.byKind[piece.kind];
        worth[piece.owner.index()] += m_kindWorth[piece.kind] + (advances ? advance.byCell[cell] : 0);
    }
}

} // namespace tafla::ai
