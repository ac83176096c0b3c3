// A script behind the interface of every game. No error of the script gets past it.
#pragma once

#include "rules/script/Packing.h"
#include "rules/script/ScriptGame.h"

namespace tafla::rules::script {

class ScriptRunner final : public ScriptedRunner {
public:
    explicit ScriptRunner(const ScriptGame& game) : m_game(game), m_pool(game.umpires()) {}
    ~ScriptRunner() override;
    ScriptRunner(const ScriptRunner&) = delete;
    ScriptRunner& operator=(const ScriptRunner&) = delete;

    void setClaims(Claims /*claims*/) override {}
    Actors actors(const State& state) override { return situationIn(state).actors; }
    void list(const State& state, const History& /*history*/, std::vector<Move>& moves) override
    {
        moves = situationIn(state).moves;
    }
    int count(const State& state, const History& /*history*/) override
    {
        return static_cast<int>(situationIn(state).moves.size());
    }
    bool allows(const State& state, const History& history, board::Piece piece,
                std::span<const board::Site> sites) override;
    board::Seat mover(const State& state, Move move) override;
    int weight(const State& state, Move move) override;
    void apply(State& state, History& history, Move move) override;
    Outcome outcome(const State& state, const History& /*history*/) override { return situationIn(state).outcome; }
    Message ending(const State& state, const History& /*history*/) override { return situationIn(state).ending; }
    std::vector<double> scores(const State& state) override;
    std::uint64_t hash(const State& state) override;
    Playout playout(State& state, History& history, base::Random& random) override;
    std::uint64_t perft(const State& state, const History& history, int depth) override;
    board::Position view(const State& state, board::Seat seat) override;
    void tops(const State& state, std::span<board::Piece> bySite) override;
    void sample(State& state, board::Seat seat, base::Random& random) override;
    std::optional<Move> advice(const State& state, board::Seat seat, base::Random& random) override;
    std::optional<double> chances(const State& state, board::Seat seat) override;
    Message fault(const State& state) override;
    Result<> vet(const State& state, Move move);

    // In ScriptText.cpp.
    Result<State> compose(const board::Position& position) override;
    std::string moveText(const State& state, const History& history, Move move) override;
    std::string textFor(const State& state, Move move, board::Seat seat) override;
    std::vector<std::string> splitMoves(std::string_view text) override;
    Result<Move> parseMove(const State& state, const History& history, std::string_view text) override;
    std::string positionText(const State& state) override;
    Result<State> parsePosition(std::string_view text) override;
    std::vector<std::pair<std::string, std::string>> values(const State& state) override;

    // In ScriptPanel.cpp.
    board::Steps steps(const State& state, const History& history, Move move) override;
    Message whyNot(const State& state, const History& history, const Attempt& attempt) override;
    Message whyNotAt(const State& state, board::Seat seat, std::string_view name,
                     std::span<const board::Site> sites) override;
    Panel panel(const State& state, board::Seat seat) override;
    std::vector<Message> notices(const State& state, Move move, board::Seat seat) override;

private:
    /// Gives an umpire with that state open to some work, and turns its Fault into a refusal.
    template <typename Work>
    auto ask(const State& state, const Work& work) -> Result<decltype(work(std::declval<Umpire&>()))>
    {
        try {
            return work(umpireOf(state));
        } catch (const Fault& fault) {
            return fail(discardUmpire(fault));
        }
    }
    /// As `ask`, for work that changes the state. It gives the new one.
    template <typename Work>
    State change(const State& state, const Work& work)
    {
        // Opened afresh, so that nothing that a careless question left in the table becomes part of the game.
        m_open.words.clear();
        Result<State> changed = ask(state, [&](Umpire& umpire) {
            m_open.words.clear();
            work(umpire);
            return m_open = umpire.state();
        });
        return changed ? std::move(*changed) : faultyState(changed.error());
    }

    Umpire& umpireOf(const State& state);
    Message discardUmpire(const Fault& fault);
    const Situation& situationIn(const State& state);
    /// The rule that forbids an action whatever its arguments.
    Verdict barrier(const State& state, const Action& action, board::Seat seat);
    /// The rule that forbids a move.
    Message objection(const State& state, const Deed& deed);
    std::string headOf(const State& state, const Deed& deed);
    Result<Move> readMove(const State& state, std::string_view text);
    SeatAction describe(const State& state, const Deed& deed, Message whyNot);

    const ScriptGame& m_game;
    std::shared_ptr<UmpirePool> m_pool; // Shared, since a cursor that is assigned to lets go of its game first.
    std::unique_ptr<Umpire> m_umpire;
    State m_open;
    State m_surveyed;
    Situation m_situation;
    bool m_isFaulty = false;
};

/// Asks for all that a screen would show of the open state, to meet any error in it.
void lookAround(Umpire& umpire);

} // namespace tafla::rules::script
