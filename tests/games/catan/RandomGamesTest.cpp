// A thousand random games, with offers, on 10 islands and for three and four players.
#include "games/catan/Audit.h"

#include <fmt/format.h>

namespace tafla::test {
namespace {

constexpr int islandsTried = 10;
constexpr int gamesOnAnIsland = 100;
constexpr int secretsBetweenAudits = 12;

/// The same script, but its games stop where a card is about to be stolen or drawn. Its playout runs from one secret to
/// the next several times faster than single moves would.
rules::GamePtr stoppingAtSecrets(const rules::Game& game)
{
    std::string text = game.description().source;
    text.insert(text.find("\n'''", text.find("lua = '''")), R"(
local ending = winners
function winners(s)
  if s.phase == "steal" or s.phase == "draw" then return {} end
  return ending(s)
end)");
    return must(rules::loadGame(sourceOf(text), game.description().chosenOptions()));
}

class RandomGames : public testing::TestWithParam<int> {
protected:
    void playOne(std::uint64_t seed)
    {
        m_random = base::Random(seed);
        m_state = m_game->start();
        while (!HasFailure()) {
            rules::History none;
            m_sprinter.runner().playout(m_state, none, m_random);
            if (m_runner.outcome(m_state, {}).over)
                break;
            const bool audits = m_random.below(secretsBetweenAudits) == 0;
            passSecret(audits);
            if (audits) {
                haggle();
                m_audit.expectSound(m_state);
            }
        }
        m_audit.expectSound(m_state);
        EXPECT_EQ(m_runner.outcome(m_state, {}).winners.size(), 1);
    }

    int trades() const { return m_trades; }

private:
    rules::State after(rules::Move move)
    {
        rules::State next = m_state;
        rules::History none;
        m_runner.apply(next, none, move);
        return next;
    }

    rules::Move anyMove()
    {
        m_runner.list(m_state, {}, m_moves);
        return rules::drawByWeight(m_runner, m_state, m_moves, m_random);
    }

    /// Another card would have given the twin state, which those who are not concerned must not tell from this one.
    void passSecret(bool compares)
    {
        const rules::Move move = anyMove();
        const rules::Move twin = m_moves[m_moves.front() == move ? m_moves.size() - 1 : 0];
        std::vector<board::Seat> outsiders;
        for (int number = 0; number <= m_game->seatCount(); ++number) {
            if (m_runner.textFor(m_state, move, board::Seat::fromNumber(number)).ends_with("/?"))
                outsiders.push_back(board::Seat::fromNumber(number));
        }
        const int insiders = m_runner.moveText(m_state, {}, move).starts_with("steal") ? 2 : 1;
        ASSERT_EQ(std::ssize(outsiders), m_game->seatCount() + 1 - insiders);

        const rules::State next = after(move);
        if (compares) {
            const rules::State other = after(twin);
            const board::Seat viewer = outsiders[m_random.below(outsiders.size())];
            // A card that wins the game is shown.
            if (!m_runner.outcome(next, {}).over && !m_runner.outcome(other, {}).over) {
                EXPECT_EQ(inEnglish(m_runner.notices(m_state, move, viewer)),
                          inEnglish(m_runner.notices(m_state, twin, viewer)));
                m_audit.expectAlike(next, other, viewer);
            }
        }
        m_state = next;
    }

    bool tryTerms(const std::string& head)
    {
        const Result<rules::Move> move =
            m_runner.parseMove(m_state, {},
                               fmt::format("{}/1{}/{}{}", head, resources[m_random.below(5)], 1 + m_random.below(2),
                                           resources[m_random.below(5)]));
        if (move)
            m_state = after(*move);
        return move.has_value();
    }

    /// Offers are not listed, so a playout makes none. It does answer them.
    void haggle()
    {
        if (!tryTerms("offer"))
            return;
        tryTerms(fmt::format("{}:counter", m_runner.actors(m_state).seats.first().number()));
        const board::Seat viewer = board::Seat::fromNumber(static_cast<int>(m_random.below(m_game->seatCount() + 1)));
        rules::State guess = m_state;
        m_runner.sample(guess, viewer, m_random);
        m_audit.expectAlike(m_state, guess, viewer);
        while (m_runner.positionText(m_state).find("offer={") != std::string::npos) {
            const rules::Move move = anyMove();
            m_trades += m_runner.moveText(m_state, {}, move).starts_with("trade") ? 1 : 0;
            m_state = after(move);
        }
    }

    rules::GamePtr m_game = must(
        rules::openGame("catan", {{"map", std::to_string(GetParam())}, {"players", GetParam() % 3 == 1 ? "3" : "4"}}));
    rules::Cursor m_cursor{m_game};
    rules::ScriptedRunner& m_runner = *rules::scripted(m_cursor.runner());
    rules::Cursor m_sprinter{stoppingAtSecrets(*m_game)};
    Audit m_audit{m_game};
    base::Random m_random{0};
    rules::State m_state;
    std::vector<rules::Move> m_moves;
    int m_trades = 0;
};

TEST_P(RandomGames, keepEveryInvariantAndLeakNoCard)
{
    for (int seed = GetParam() * gamesOnAnIsland; seed < (GetParam() + 1) * gamesOnAnIsland && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        playOne(seed);
    }
    EXPECT_GT(trades(), 0);
}

INSTANTIATE_TEST_SUITE_P(Islands, RandomGames, testing::Range(0, islandsTried));

} // namespace
} // namespace tafla::test
