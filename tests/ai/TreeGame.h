// A made-up game whose every position is drawn at random: seats move in any order, in teams, with or without dice.
#pragma once

#include "rules/Cursor.h"
#include "support/SquareBoard.h"

namespace tafla::test {

struct TreeShape {
    std::uint64_t seed = 0;
    std::vector<unsigned> teams; ///< By seat, as bits.
    bool chance = false;
    int height = 7;
};

/// A state is a level and one of a few places on it, so that many lines of play meet again.
class TreeRunner final : public rules::Runner {
public:
    using State = rules::State;
    using History = rules::History;
    using Move = rules::Move;

    explicit TreeRunner(const TreeShape& shape) : m_shape(shape) {}

    rules::Actors actors(const State& state) override
    {
        // By level, so that all ways to a position use up the same depth.
        if (m_shape.chance && level(state) > 0 && draw({{state.words[0], 0}}, 1, 3) == 0)
            return {.chance = true};
        return {board::SeatSet(board::Seat(draw(state, 2, seats())))};
    }
    int count(const State& state, const History& history) override
    {
        return outcome(state, history).over ? 0 : 2 + draw(state, 3, 3);
    }
    void list(const State& state, const History& history, std::vector<Move>& moves) override
    {
        moves.clear();
        for (int move = count(state, history); move > 0; --move)
            moves.emplace_back(move);
    }
    board::Seat mover(const State& state, Move) override { return actors(state).seats.first(); }
    int weight(const State&, Move move) override { return static_cast<int>(move.bits()); }
    void apply(State& state, History&, Move move) override
    {
        state.words = {state.words[0] + 1, static_cast<std::uint64_t>(draw(state, 10 + move.bits(), 12))};
    }
    rules::Outcome outcome(const State& state, const History&) override
    {
        if (level(state) < m_shape.height && (level(state) < 2 || draw(state, 4, 8) > 0))
            return {};
        const int winner = draw(state, 5, seats() + 1);
        return {true, board::SeatSet::fromBits(winner < seats() ? m_shape.teams[winner] : 0)};
    }
    std::vector<double> scores(const State& state) override
    {
        std::vector<double> points(seats());
        points[0] = draw(state, 6, 9) - 4;
        return points;
    }
    std::uint64_t hash(const State& state) override { return state.words[0] << 8 | state.words[1]; }

    // A search has no use for the rest.
    void setClaims(rules::Claims) override {}
    bool allows(const State&, const History&, board::Piece, std::span<const board::Site>) override { return false; }
    Message ending(const State&, const History&) override { return {}; }
    rules::Playout playout(State&, History&, base::Random&) override { return {}; }
    std::uint64_t perft(const State&, const History&, int) override { return 0; }
    board::Position view(const State&, board::Seat) override { return {}; }
    void tops(const State&, std::span<board::Piece>) override {}
    void sample(State&, board::Seat, base::Random&) override {}
    Result<State> compose(const board::Position&) override { return fail({}); }
    std::string moveText(const State&, const History&, Move) override { return {}; }
    std::vector<std::string> splitMoves(std::string_view) override { return {}; }
    Result<Move> parseMove(const State&, const History&, std::string_view) override { return fail({}); }
    std::string positionText(const State&) override { return {}; }
    Result<State> parsePosition(std::string_view) override { return fail({}); }
    board::Steps steps(const State&, const History&, Move) override { return {}; }
    Message whyNot(const State&, const History&, const rules::Attempt&) override { return {}; }

private:
    static int level(const State& state) { return static_cast<int>(state.words[0]); }
    int seats() const { return static_cast<int>(m_shape.teams.size()); }
    int draw(const State& state, std::uint64_t question, int bound)
    {
        return static_cast<int>(base::Random(m_shape.seed << 32 | hash(state) << 8 | question).below(bound));
    }

    const TreeShape& m_shape;
};

class TreeGame final : public rules::Game {
public:
    explicit TreeGame(TreeShape shape) : m_shape(std::move(shape))
    {
        m_traits.chance = m_shape.chance;
        m_traits.scores = true;
        for (const unsigned team : m_shape.teams)
            m_traits.teams.push_back(board::SeatSet::fromBits(team));
        m_appearance.seats.resize(m_shape.teams.size());
    }

    const rules::Description& description() const override { return m_description; }
    const rules::Traits& traits() const override { return m_traits; }
    const board::Board& board() const override { return m_board; }
    const board::Appearance& appearance() const override { return m_appearance; }
    const rules::State& start() const override { return m_start; }
    std::unique_ptr<rules::Runner> newRunner() const override { return std::make_unique<TreeRunner>(m_shape); }

private:
    TreeShape m_shape;
    rules::Description m_description;
    rules::Traits m_traits;
    board::Board m_board = board::squareBoard(2, 2);
    board::Appearance m_appearance;
    rules::State m_start{{0, 0}};
};

} // namespace tafla::test
