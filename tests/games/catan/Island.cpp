#include "games/catan/Island.h"

#include "base/Text.h"

#include <fmt/format.h>

#include <cmath>

namespace tafla::test {

Sentences inEnglish(const std::vector<Message>& messages)
{
    Sentences texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::text);
    return texts;
}

Island::Island() : Island(rules::Options())
{
    turnTo(Red);
}

Island::Island(const rules::Options& options) : m_cursor(must(rules::openGame("catan", options))) {}

board::Point Island::placeOf(int corner) const
{
    const board::Board& board = m_cursor.game().board();
    const board::Point desert = board[board.find("c3")].centre;
    const double side = board.pitch() / std::sqrt(3);
    const int row = corner / 10;
    const int column = corner % 10;
    const double zigzag = (row + column) % 2 == 0 ? -0.25 : 0.25;
    return {desert.x + (column - 5) * board.pitch() / 2, desert.y + ((row - 3.5) * 1.5 + zigzag) * side};
}

std::string Island::corner(int number) const
{
    return edge(number, number);
}

std::string Island::edge(int from, int to) const
{
    const board::Board& board = m_cursor.game().board();
    const board::Point a = placeOf(from);
    const board::Point b = placeOf(to);
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[board::Site(index)];
        if (site.kind == (from == to ? board::SiteKind::Corner : board::SiteKind::Edge)
            && std::hypot(site.centre.x - (a.x + b.x) / 2, site.centre.y - (a.y + b.y) / 2) < 1)
            return site.name;
    }
    throw std::runtime_error(fmt::format("Nothing joins {} and {}.", from, to));
}

std::string Island::pathOf(const std::string& table, const std::string& site) const
{
    return fmt::format("{}.{}", table, m_cursor.game().board().find(site).index() + 1);
}

void Island::set(const std::string& path, int value)
{
    play(fmt::format("set/{}/{}", path, value));
}

void Island::turnTo(Player player, const std::string& phase)
{
    std::string text = m_cursor.positionText();
    const std::size_t from = text.find('\'', text.find("phase=")) + 1;
    text.replace(from, text.find('\'', from) - from, phase);
    m_cursor = must(rules::Cursor::open(m_cursor.sharedGame(), text,
                                        fmt::format("set/turn/{} set/rolled/{}", int{player}, phase != "roll")));
}

void Island::give(Player player, std::string_view cards)
{
    for (const std::string_view some : base::split(cards, "+")) {
        const int count = std::stoi(std::string(some));
        const std::string_view kind = some.substr(some.find_first_not_of("0123456789"));
        const bool isResource = std::ranges::count(resources, kind) > 0;
        add(fmt::format("{}.{}", isResource ? "bank" : "deck", kind), -count);
        add(fmt::format("{}.{}.{}", isResource ? "hands" : "cards", int{player}, kind), count);
    }
}

void Island::settle(Player player, int at)
{
    set(pathOf("towns", corner(at)), player);
    add(fmt::format("stock.{}.settlement", int{player}), -1);
}

void Island::lay(Player player, const Corners& way)
{
    for (std::size_t i = 1; i < way.size(); ++i)
        set(pathOf("roads", edge(way[i - 1], way[i])), player);
    add(fmt::format("stock.{}.road", int{player}), 1 - static_cast<int>(way.size()));
}

void Island::buildRoad(Player player, const Corners& way)
{
    lay(player, {way.begin(), way.end() - 1});
    turnTo(player);
    give(player, "1wood+1brick");
    play("road/" + edge(way[way.size() - 2], way.back()));
}

void Island::buildSettlement(Player player, int at)
{
    turnTo(player);
    give(player, "1wood+1brick+1wool+1wheat");
    play("settlement/" + corner(at));
}

void Island::buildCity(Player player, int at)
{
    turnTo(player);
    give(player, "2wheat+3ore");
    play("city/" + corner(at));
}

void Island::roll(Player player, int sum)
{
    turnTo(player, "roll");
    play(fmt::format("roll dice/{}/{}", sum / 2, sum - sum / 2));
}

int Island::operator[](const std::string& path) const
{
    for (const auto& [name, value] : runner().values(m_cursor.state())) {
        if (name == path)
            return std::stoi(value);
    }
    throw std::runtime_error("The state has no " + path);
}

std::string Island::hand(Player player) const
{
    const board::Seat seat = board::Seat::fromNumber(player);
    const board::Position view = m_cursor.view(seat);
    std::string text;
    for (const board::Pile::Run& run : view[rules::scripted(m_cursor.game())->handOf(seat)].runs()) {
        text += fmt::format("{}{}{}", text.empty() ? "" : "+", run.count,
                            m_cursor.game().appearance().pieces.at(run.piece.kind).name);
    }
    return text;
}

std::vector<int> Island::waitedFor() const
{
    std::vector<int> numbers;
    for (const board::Seat seat : m_cursor.actors().seats)
        numbers.push_back(seat.number());
    return numbers;
}

rules::Panel Island::panel(Player player) const
{
    return runner().panel(m_cursor.state(), board::Seat::fromNumber(player));
}

Sentences Island::notices(std::string_view move, Player player) const
{
    return inEnglish(runner().notices(m_cursor.state(), must(m_cursor.parse(move)), board::Seat::fromNumber(player)));
}

std::string Island::textFor(std::string_view move, Player player) const
{
    return runner().textFor(m_cursor.state(), must(m_cursor.parse(move)), board::Seat::fromNumber(player));
}

std::string Island::advice(Player player, std::uint64_t seed) const
{
    const board::Seat seat = board::Seat::fromNumber(player);
    base::Random random(seed);
    rules::State guess = m_cursor.state();
    runner().sample(guess, seat, random);
    const std::optional<rules::Move> move = runner().advice(guess, seat, random);
    return move ? m_cursor.text(*move) : "(no advice)";
}

} // namespace tafla::test
