#include "engines/Server.h"

#include "ai/Opponents.h"
#include "ai/Score.h"
#include "base/Text.h"
#include "rules/Load.h"

#include <algorithm>

namespace tafla::engines {
namespace {

class EitherServer final : public Server {
public:
    explicit EitherServer(Service service) : m_service(std::move(service)) {}

    bool hear(std::string_view line) override
    {
        constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
        constexpr std::array<std::string_view, 10> uciCommands{"uci",      "isready", "ucinewgame", "setoption", "go",
                                                               "position", "stop",    "ponderhit",  "debug",     "d"};
        line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        if (!m_chosen) {
            const std::vector<std::string_view> words = base::split(line);
            if (words.empty() || words.front().starts_with('#'))
                return true;
            m_chosen = std::ranges::count(uciCommands, words.front()) > 0 ? uciServer(std::move(m_service))
                                                                          : gtpServer(std::move(m_service));
        }
        return m_chosen->hear(line);
    }

    void finish() override
    {
        if (m_chosen)
            m_chosen->finish();
    }

private:
    Service m_service;
    std::unique_ptr<Server> m_chosen;
};

} // namespace

Result<std::unique_ptr<Server>> makeServer(Service service)
{
    if (const auto player = ai::makeOpponent(service.opponent); !player)
        return fail(player.error());
    return std::make_unique<EitherServer>(std::move(service));
}

ai::Limits limitsOf(std::int64_t milliseconds, std::int64_t depth, std::int64_t nodes)
{
    constexpr std::chrono::milliseconds longest = std::chrono::days(365);
    ai::Limits limits;
    if (milliseconds > 0)
        limits.time = std::min(std::chrono::milliseconds(milliseconds), longest);
    if (depth > 0)
        limits.depth = static_cast<int>(std::min<std::int64_t>(depth, ai::longestLine));
    if (nodes > 0)
        limits.nodes = nodes;
    return limits;
}

ai::Request requestFor(Service& service, const ai::Limits& limits, board::Seat seat)
{
    ai::Request request{.limits = limits, .seed = service.seed, .seat = seat};
    request.threads = service.threads;
    service.seed = base::scramble(service.seed + 1);
    return request;
}

Result<rules::Cursor> withOption(const rules::Game& game, const std::string& name, const std::string& value)
{
    const rules::Description& description = game.description();
    rules::Options options = description.chosenOptions();
    options[name] = value;
    const auto changed = rules::loadGame({description.id, description.id, description.source}, options);
    if (!changed)
        return fail(changed.error());
    return rules::Cursor(*changed);
}

std::chrono::milliseconds timeForMove(std::chrono::milliseconds left, std::chrono::milliseconds increment,
                                      std::int64_t moves, std::chrono::milliseconds overhead)
{
    constexpr std::int64_t movesAhead = 30;
    const auto share = left / (moves > 0 ? std::min(moves, movesAhead) : movesAhead) + increment * 3 / 4;
    return std::max(std::min(share, left * 9 / 10) - overhead, std::chrono::milliseconds(1));
}

} // namespace tafla::engines
