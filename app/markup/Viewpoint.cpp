#include "markup/Viewpoint.h"

#include "render/TurnedBoard.h"
#include "rules/Cursor.h"

namespace tafla::markup {
namespace {

using board::Site;

/// The smallest turn after which the board takes the same room, and its cells lie as they did.
int symmetryOf(const board::Board& board)
{
    const double aspect = board.bounds().width() / board.bounds().height();
    if (board.shape() == board::CellShape::Hex || board.shape() == board::CellShape::Triangle)
        return std::abs(aspect - 1) < 0.2 ? 60 : 180;
    return std::abs(aspect - 1) < 0.05 ? 90 : 180;
}

/// Where a seat's pieces start or, if it has none, where its first move can begin.
std::vector<Site> homeOf(const rules::GamePtr& game, board::Seat seat)
{
    rules::Cursor cursor(game);
    const board::Position start = cursor.view();
    std::vector<Site> sites;
    for (int cell = 0; cell < game->board().cellCount(); ++cell) {
        if (start[Site(cell)].top().owner == seat)
            sites.emplace_back(cell);
    }
    constexpr int mostPlies = 32;
    base::Random random(1);
    while (sites.empty() && cursor.ply() < mostPlies && !cursor.outcome().over) {
        for (const rules::Move move : cursor.moves()) {
            const board::Steps steps = cursor.mover(move) == seat ? cursor.steps(move) : board::Steps();
            if (!steps.clicks.empty())
                std::ranges::copy(steps.clicks.front().sites, std::back_inserter(sites));
        }
        cursor.play(cursor.randomMove(random));
    }
    return sites;
}

} // namespace

int turnBetweenSeats(const rules::Game& game)
{
    if (game.appearance().style == board::BoardStyle::Frame)
        return 0;
    return game.seatCount() > 2 ? symmetryOf(game.board()) : 180;
}

int turnTowards(const rules::GamePtr& game, board::Seat seat)
{
    const board::Board& board = game->board();
    const std::vector<Site> home = turnBetweenSeats(*game) == 0 ? std::vector<Site>() : homeOf(game, seat);
    if (home.empty())
        return 0;
    const board::Point middle = (board.bounds().topLeft + board.bounds().bottomRight) * 0.5;
    board::Point way;
    for (const Site site : home)
        way = way + (board[site].centre - middle) * (1.0 / static_cast<double>(home.size()));

    // A side that is hardly nearer than the one before is no reason to turn.
    const double margin = 0.22 * std::min(board.bounds().width(), board.bounds().height());
    int best = 0;
    for (int degrees = 0; degrees < 360; degrees += symmetryOf(board)) {
        const double nearness = render::turned(way, degrees).y;
        if (nearness > margin && nearness > render::turned(way, best).y + margin / 2)
            best = degrees;
    }
    return best;
}

} // namespace tafla::markup
