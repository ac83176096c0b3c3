#include "games/catan/Audit.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace tafla::test {
namespace {

/// An award is held by a seat with the most, and with enough. It is nobody's only if no one seat has that.
void expectAwarded(int holder, const std::vector<int>& amounts, int enough)
{
    const int most = std::max(enough, std::ranges::max(amounts));
    if (holder > 0)
        EXPECT_EQ(amounts[holder - 1], most);
    else
        EXPECT_NE(std::ranges::count(amounts, most), 1);
}

} // namespace

Audit::Audit(const rules::GamePtr& game)
    : m_cursor(game), m_runner(*rules::scripted(m_cursor.runner())), m_roads(game->board().siteCount())
{
    const board::Board& board = game->board();
    for (int index = 0; index < board.siteCount(); ++index) {
        if (board[board::Site(index)].kind == board::SiteKind::Corner)
            m_corners.push_back(index);
    }
    for (const int from : m_corners) {
        for (const int to : m_corners) {
            const board::Point a = board[board::Site(from)].centre;
            const board::Point b = board[board::Site(to)].centre;
            if (from != to && std::hypot(a.x - b.x, a.y - b.y) < 0.7 * board.pitch())
                m_roads[from].push_back({board.siteAt({(a.x + b.x) / 2, (a.y + b.y) / 2}), to});
        }
    }
}

int Audit::count(const board::Position& view, std::string_view piece, board::Seat seat) const
{
    const auto& styles = m_cursor.game().appearance().pieces;
    const auto kind = std::ranges::find(styles, piece, &board::PieceStyle::name) - styles.begin();
    const board::Piece wanted{static_cast<std::uint8_t>(kind), seat};
    int total = 0;
    for (const board::Pile& pile : view.piles)
        total += pile.count(wanted);
    return total;
}

int Audit::longestFrom(int corner, const board::Position& view, board::Seat seat, std::vector<char>& used) const
{
    int longest = 0;
    for (const Road& road : m_roads[corner]) {
        if (used[road.edge.index()] || view[road.edge].top().owner != seat)
            continue;
        const board::Seat resident = view.piles[road.to].top().owner;
        used[road.edge.index()] = true;
        const int onward = resident.exists() && resident != seat ? 0 : longestFrom(road.to, view, seat, used);
        used[road.edge.index()] = false;
        longest = std::max(longest, 1 + onward);
    }
    return longest;
}

int Audit::longestRoad(const board::Position& view, board::Seat seat) const
{
    std::vector<char> used(view.piles.size());
    int longest = 0;
    for (const int corner : m_corners)
        longest = std::max(longest, longestFrom(corner, view, seat, used));
    return longest;
}

void Audit::expectSpaced(const board::Position& view) const
{
    for (const int corner : m_corners) {
        if (view.piles[corner].empty())
            continue;
        for (const Road& road : m_roads[corner])
            EXPECT_TRUE(view.piles[road.to].empty());
    }
}

void Audit::expectSound(const rules::State& state)
{
    ASSERT_EQ(m_runner.fault(state).text(), "");
    const auto values = m_runner.values(state);
    const auto number = [&](const std::string& path) {
        const auto found = std::ranges::find(values, path, &std::pair<std::string, std::string>::first);
        const int value = std::stoi(values.at(found - values.begin()).second);
        EXPECT_GE(value, 0) << path;
        return value;
    };
    const int seats = m_cursor.game().seatCount();
    const auto inAll = [&](std::string_view heap, std::string_view hands, std::string_view kind) {
        int total = number(fmt::format("{}.{}", heap, kind));
        for (int seat = 1; seat <= seats; ++seat)
            total += number(fmt::format("{}.{}.{}", hands, seat, kind));
        return total;
    };
    for (const std::string_view resource : resources)
        EXPECT_EQ(inAll("bank", "hands", resource), 19) << resource;
    for (const std::string_view card : {"road_building", "year_of_plenty", "monopoly"})
        EXPECT_LE(inAll("deck", "cards", card), 2) << card;
    EXPECT_EQ(inAll("deck", "cards", "victory_point"), 5);

    const board::Position view = m_runner.view(state, {});
    const rules::Outcome outcome = m_runner.outcome(state, {});
    const std::vector<double> scores = m_runner.scores(state);
    std::vector<int> lengths;
    std::vector<int> knights;
    for (int index = 1; index <= seats; ++index) {
        const board::Seat seat = board::Seat::fromNumber(index);
        const int settlements = count(view, "settlement", seat);
        const int cities = count(view, "city", seat);
        EXPECT_EQ(count(view, "road", seat) + number(fmt::format("stock.{}.road", index)), 15);
        EXPECT_EQ(settlements + number(fmt::format("stock.{}.settlement", index)), 5);
        EXPECT_EQ(cities + number(fmt::format("stock.{}.city", index)), 4);
        lengths.push_back(longestRoad(view, seat));
        EXPECT_EQ(number(fmt::format("lengths.{}", index)), lengths.back());
        knights.push_back(number(fmt::format("knights.{}", index)));

        const int open =
            settlements + 2 * cities + (number("longest") == index ? 2 : 0) + (number("army") == index ? 2 : 0);
        const int all = open + number(fmt::format("cards.{}.victory_point", index));
        EXPECT_EQ(scores[seat.index()], outcome.over ? all : open);
        EXPECT_EQ(outcome.winners.contains(seat), seat == view.toMove && all >= 10);
    }
    EXPECT_EQ(std::accumulate(knights.begin(), knights.end(), inAll("deck", "cards", "knight")), 14);
    expectAwarded(number("longest"), lengths, 5);
    expectAwarded(number("army"), knights, 3);
    expectSpaced(view);
}

std::string Audit::panelText(const rules::State& state, board::Seat viewer)
{
    const rules::Panel panel = m_runner.panel(state, viewer);
    std::string text = panel.prompt.text();
    for (const Message& note : panel.notes)
        text += "\n" + note.text();
    for (const rules::SeatAction& action : panel.actions) {
        text += "\n" + action.name + " " + action.whyNot.text();
        for (const rules::SeatAction::Choice& choice : action.choices)
            text += " " + choice.text;
        for (const rules::SeatAction::Bundle& bundle : action.form) {
            for (const rules::Cards& cards : bundle.most)
                text += " " + std::to_string(cards.count);
        }
    }
    return text;
}

void Audit::expectAlike(const rules::State& one, const rules::State& other, board::Seat viewer)
{
    const auto seenIn = [&](const rules::State& state) {
        return std::tuple(m_runner.view(state, viewer), panelText(state, viewer), m_runner.scores(state),
                          m_runner.actors(state).seats.bits());
    };
    const auto guessFrom = [&](rules::State state) {
        base::Random random(1);
        m_runner.sample(state, viewer, random);
        return state;
    };
    const auto seen = seenIn(one);
    EXPECT_EQ(seenIn(other), seen);
    // The computer and remote seats get only the guess.
    const rules::State guess = guessFrom(one);
    EXPECT_EQ(seenIn(guess), seen);
    EXPECT_TRUE(guessFrom(other) == guess);
}

} // namespace tafla::test
