// Answers the commands of GTP version 2. Its error texts are part of the protocol, so they are never translated.
#include "ai/Opponents.h"
#include "base/Limits.h"
#include "base/Text.h"
#include "engines/Dialect.h"
#include "engines/GtpBoard.h"
#include "engines/Server.h"

#include <algorithm>
#include <map>

namespace tafla::engines {
namespace {

using Words = std::vector<std::string>;
using Response = Result<std::string>;

Response gtpError(const char* text)
{
    return fail(Message::verbatim(text));
}

/// Whole numbers from 0, from the word at `first` on.
std::optional<std::vector<std::int64_t>> countsOf(const Words& words, std::size_t first, std::size_t count)
{
    constexpr std::int64_t largest = 1'000'000'000'000;
    std::vector<std::int64_t> numbers;
    for (std::size_t index = first; index < words.size(); ++index) {
        const std::optional<std::int64_t> number = base::parseInteger(words[index]);
        if (!number)
            return std::nullopt;
        numbers.push_back(std::clamp<std::int64_t>(*number, 0, largest));
    }
    return numbers.size() == count ? std::optional(numbers) : std::nullopt;
}

/// The columns and rows, from 0 at the bottom left, of the protocol's fixed handicap. Empty if it has none such.
std::vector<std::pair<int, int>> handicapPoints(int size, std::int64_t stones)
{
    if (size < 7 || stones < 2 || stones > (size % 2 == 0 || size == 7 ? 4 : 9))
        return {};
    const int low = size >= 13 ? 3 : 2;
    const int high = size - 1 - low;
    const int middle = size / 2;
    std::vector<std::pair<int, int>> points{{low, low},    {high, high},   {low, high},   {high, low},
                                            {low, middle}, {high, middle}, {middle, low}, {middle, high}};
    points.resize(stones > 4 ? stones - stones % 2 : stones);
    if (std::ssize(points) < stones)
        points.emplace_back(middle, middle);
    return points;
}

class GtpServer final : public Server {
public:
    explicit GtpServer(Service service)
        : m_service(std::move(service)), m_start(m_service.start), m_board(m_start), m_dialect(m_start.game())
    {
    }

    bool hear(std::string_view line) override
    {
        const std::vector<std::string_view> parts = base::split(line.substr(0, line.find('#')));
        Words words(parts.begin(), parts.end());
        const bool numbered = !words.empty() && words[0].find_first_not_of("0123456789") == std::string::npos;
        if (words.empty())
            return true;
        const std::string number = numbered ? words[0] : "";
        words.erase(words.begin(), words.begin() + (numbered ? 1 : 0));
        const std::string name = words.empty() ? "" : words[0];
        const auto command = commands().find(name);
        const Response response = command == commands().end()
                                      ? gtpError("unknown command")
                                      : command->second(*this, Words(words.begin() + 1, words.end()));
        m_service.say((response ? "=" + number + ' ' + *response : "?" + number + ' ' + response.error().text())
                      + '\n');
        return name != "quit";
    }

private:
    using Handler = std::function<Response(GtpServer&, const Words&)>;

    struct Clock {
        std::chrono::milliseconds left{};
        std::int64_t stones = 0; ///< To be played in that time; 0 in the main time.
    };

    static const std::map<std::string, Handler>& commands()
    {
        const auto saying = [](const char* text) {
            return [text](GtpServer&, const Words&) { return Response(text); };
        };
        static const std::map<std::string, Handler> table{
            {"protocol_version", saying("2")},
            {"name", saying("Tafla")},
            {"quit", saying("")},
            {"version", [](GtpServer& self, const Words&) { return Response(self.m_service.version); }},
            {"known_command",
             [](GtpServer&, const Words& words) {
                 return Response(words.size() == 1 && commands().contains(words[0]) ? "true" : "false");
             }},
            {"list_commands", &GtpServer::listCommands},
            {"set_game", &GtpServer::setGame},
            {"boardsize", &GtpServer::boardSize},
            {"clear_board", &GtpServer::clearBoard},
            {"komi", &GtpServer::komi},
            {"play", &GtpServer::play},
            {"genmove", [](GtpServer& self, const Words& words) { return self.generate(words, true); }},
            {"reg_genmove", [](GtpServer& self, const Words& words) { return self.generate(words, false); }},
            {"undo", [](GtpServer& self,
                        const Words&) { return self.m_board.undo() ? Response("") : gtpError("cannot undo"); }},
            {"all_legal", &GtpServer::allLegal},
            {"showboard", &GtpServer::showBoard},
            {"final_score", &GtpServer::finalScore},
            {"final_status_list", &GtpServer::finalStatus},
            {"fixed_handicap", &GtpServer::fixedHandicap},
            {"place_free_handicap", &GtpServer::fixedHandicap},
            {"set_free_handicap", &GtpServer::setHandicap},
            {"time_settings", &GtpServer::timeSettings},
            {"time_left", &GtpServer::timeLeft},
            {"tafla-limits", &GtpServer::setLimits},
            {"tafla-position", &GtpServer::setPosition},
            {"tafla-set", &GtpServer::setOption},
        };
        return table;
    }

    const rules::Game& game() const { return m_start.game(); }

    Response listCommands(const Words& /*words*/)
    {
        Words names;
        for (const auto& [name, handler] : commands())
            names.push_back(name);
        return base::joined(names, "\n");
    }

    Response setGame(const Words& words)
    {
        const bool ours =
            std::ranges::count(gtpNames(game()), base::lowerCase(base::joined(words, " ")), base::lowerCase);
        return ours ? clearBoard({}) : gtpError("unsupported game");
    }

    Response begin(const Result<rules::Cursor>& start)
    {
        if (!start)
            return fail(start.error());
        m_start = *start;
        m_dialect = Dialect(game());
        return clearBoard({});
    }

    Response clearBoard(const Words& /*words*/)
    {
        m_board = GtpBoard(m_start);
        m_player.reset();
        m_clocks.fill(m_freshClock);
        return "";
    }

    Response boardSize(const Words& words)
    {
        // Hex programs give both sides.
        const auto sides = countsOf(words, 0, words.size() == 2 ? 2 : 1);
        if (!sides)
            return gtpError("syntax error");
        const auto& grid = game().board().grid();
        const rules::Option* size = findOption(game(), "size");
        const bool square = sides->front() == sides->back();
        if (size ? square && size->value == static_cast<double>(sides->front())
                 : grid && grid->columns == sides->front() && grid->rows == sides->back())
            return clearBoard({});
        return size && square && begin(withOption(game(), "size", words[0])) ? "" : gtpError("unacceptable size");
    }

    Response komi(const Words& words)
    {
        const std::optional<double> points = words.size() == 1 ? base::parseNumber(words[0]) : std::nullopt;
        if (!points)
            return gtpError("syntax error");
        const rules::Option* option = findOption(game(), "komi");
        if (!option || option->value == *points)
            return "";
        const Result<rules::Cursor> changed = withOption(game(), "komi", base::numberText(*points));
        const Result<rules::Cursor> start =
            changed ? rules::Cursor::open(changed->sharedGame(), m_board.start().positionText()) : changed;
        if (!start || !m_board.rebase(*start))
            return gtpError("unacceptable komi");
        m_start = *changed;
        m_player.reset();
        return "";
    }

    Response setOption(const Words& words)
    {
        return words.size() == 2 ? begin(withOption(game(), words[0], words[1])) : gtpError("syntax error");
    }

    Response setPosition(const Words& words)
    {
        const Result<rules::Cursor> position = rules::Cursor::open(m_start.sharedGame(), base::joined(words, " "));
        if (!position)
            return fail(position.error());
        m_board = GtpBoard(*position);
        return "";
    }

    std::optional<board::Seat> seatOf(const Words& words, std::size_t count) const
    {
        return words.size() == count ? m_dialect.seat(words[0]) : std::nullopt;
    }

    Response play(const Words& words)
    {
        const std::optional<board::Seat> seat = seatOf(words, 2);
        if (!seat)
            return gtpError("syntax error");
        const std::string move = m_dialect.fromWire(words[1]);
        return move == "resign" || m_board.play(*seat, move) ? "" : gtpError("illegal move");
    }

    ai::Limits limitsFor(board::Seat seat) const
    {
        constexpr std::chrono::milliseconds overhead{50};
        ai::Limits limits = m_service.limits;
        if (const std::optional<Clock> clock = seat.exists() ? m_clocks[seat.index()] : std::nullopt) {
            auto time = timeForMove(clock->left, {}, clock->stones, overhead);
            if (clock->stones == 0 && m_overtime.stones > 0)
                time = std::max(time, timeForMove(m_overtime.left, {}, m_overtime.stones, overhead));
            limits.time = std::min(time, limits.time.value_or(time));
        }
        return limits;
    }

    Response generate(const Words& words, bool plays)
    {
        const std::optional<board::Seat> seat = seatOf(words, 1);
        if (!seat)
            return gtpError("syntax error");
        const rules::Cursor cursor = m_board.turnOf(*seat);
        if (seat->exists() && cursor.actors().chance && !cursor.outcome().over)
            return gtpError("chance is to move");
        std::string move = "pass";
        if (isDue(cursor, *seat)) {
            if (!m_player) {
                auto made = ai::makeOpponent(m_service.opponent);
                if (!made)
                    return fail(made.error());
                m_player = std::move(*made);
            }
            const base::Instant began = base::steadyClock().now();
            const auto answer = m_player->choose(cursor, requestFor(m_service, limitsFor(*seat), *seat));
            if (!answer)
                return fail(answer.error());
            move = cursor.text(answer->move);
            spend(*seat, base::steadyClock().now() - began);
        }
        if (const Result<> played = plays ? m_board.play(*seat, move) : Result<>(); !played)
            return fail(played.error());
        return m_dialect.toWire(move);
    }

    /// Not every controller sends time_left, so the main time is counted here too.
    void spend(board::Seat seat, std::chrono::nanoseconds time)
    {
        if (seat.exists() && m_clocks[seat.index()] && m_clocks[seat.index()]->stones == 0)
            m_clocks[seat.index()]->left -= std::chrono::ceil<std::chrono::milliseconds>(time);
    }

    Response allLegal(const Words& words)
    {
        const std::optional<board::Seat> seat = seatOf(words, 1);
        if (!seat)
            return gtpError("syntax error");
        const rules::Cursor cursor = m_board.turnOf(*seat);
        Words moves;
        for (const rules::Move move : isDue(cursor, *seat) ? cursor.moves() : std::vector<rules::Move>())
            moves.push_back(m_dialect.toWire(cursor.text(move)));
        return base::joined(moves, " ");
    }

    Response showBoard(const Words& /*words*/)
    {
        // An empty line would end the reply.
        const std::string drawing = m_service.draw(m_board.cursor());
        const std::vector<std::string_view> lines = base::split(drawing, "\n");
        return '\n' + base::joined(Words(lines.begin(), lines.end()), "\n");
    }

    Response finalScore(const Words& /*words*/)
    {
        const std::vector<double> scores = m_board.cursor().scores();
        const rules::Outcome outcome = m_board.cursor().outcome();
        if (scores.size() == 2) {
            const double lead = (scores[0] - scores[1]) * (game().traits().lowestScoreWins ? -1 : 1);
            return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + base::numberText(std::abs(lead));
        }
        Words points(scores.size());
        std::ranges::transform(scores, points.begin(), base::numberText);
        if (!points.empty())
            return base::joined(points, " ");
        if (!outcome.over)
            return gtpError("cannot score");
        const int winner = outcome.winners.first().number();
        return winner == 0 ? "0" : game().seatCount() != 2 ? std::to_string(winner) + '+' : winner == 1 ? "B+" : "W+";
    }

    /// The rules count every stone as alive.
    Response finalStatus(const Words& words)
    {
        if (words.size() != 1 || (words[0] != "alive" && words[0] != "dead" && words[0] != "seki"))
            return gtpError("syntax error");
        const board::Position position = m_board.cursor().view();
        Words stones;
        for (int index = 0; words[0] == "alive" && index < game().board().cellCount(); ++index) {
            if (!position.piles[index].empty())
                stones.push_back(m_dialect.toWire(game().board()[board::Site(index)].name));
        }
        return base::joined(stones, " ");
    }

    Response fixedHandicap(const Words& words)
    {
        const auto stones = countsOf(words, 0, 1);
        if (!stones)
            return gtpError("syntax error");
        const auto& grid = game().board().grid();
        Words vertices;
        for (const auto& [column, row] :
             handicapPoints(grid && grid->rows == grid->columns ? grid->rows : 0, stones->front())) {
            if (const board::Site site = grid->at(column, grid->rows - 1 - row); site.exists())
                vertices.push_back(m_dialect.toWire(game().board()[site].name));
        }
        if (vertices.empty())
            return gtpError("invalid number of stones");
        Response placed = setHandicap(vertices);
        return placed ? base::joined(vertices, " ") : placed;
    }

    Response setHandicap(const Words& words)
    {
        if (!m_board.isUntouched())
            return gtpError("board not empty");
        GtpBoard board = m_board;
        const auto place = [&](const std::string& word) {
            const std::string move = m_dialect.fromWire(word);
            return move != "pass" && board.play(board::Seat(0), move).has_value();
        };
        if (words.size() < 2 || !std::ranges::all_of(words, place))
            return gtpError("bad vertex list");
        m_board = std::move(board);
        return "";
    }

    Response timeSettings(const Words& words)
    {
        const auto numbers = countsOf(words, 0, 3);
        if (!numbers)
            return gtpError("syntax error");
        const std::chrono::seconds main((*numbers)[0]);
        const std::chrono::seconds period((*numbers)[1]);
        m_overtime = {period, period.count() > 0 ? (*numbers)[2] : 0};
        const bool unlimited = m_overtime.stones == 0 && (period.count() > 0 || main.count() == 0);
        m_freshClock = unlimited ? std::nullopt : std::optional(main.count() > 0 ? Clock{main} : m_overtime);
        m_clocks.fill(m_freshClock);
        return "";
    }

    Response timeLeft(const Words& words)
    {
        const std::optional<board::Seat> seat = seatOf(words, 3);
        const auto numbers = countsOf(words, 1, 2);
        if (!seat || !seat->exists() || !numbers)
            return gtpError("syntax error");
        m_clocks[seat->index()] = {std::chrono::seconds((*numbers)[0]), (*numbers)[1]};
        return "";
    }

    Response setLimits(const Words& words)
    {
        const auto numbers = countsOf(words, 0, 3);
        if (!numbers)
            return gtpError("syntax error");
        m_service.limits = limitsOf((*numbers)[0], (*numbers)[1], (*numbers)[2]);
        return "";
    }

    Service m_service;
    rules::Cursor m_start;
    GtpBoard m_board;
    Dialect m_dialect;
    std::unique_ptr<ai::Player> m_player;
    Clock m_overtime;
    std::optional<Clock> m_freshClock;
    std::array<std::optional<Clock>, base::limits::seats> m_clocks;
};

} // namespace

std::unique_ptr<Server> gtpServer(Service service)
{
    return std::make_unique<GtpServer>(std::move(service));
}

} // namespace tafla::engines
