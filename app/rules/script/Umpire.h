// Asks a script about the state that it has open. Any call can throw a Fault, after which the umpire is of no more use.
#pragma once

#include "rules/script/Script.h"

namespace tafla::rules::script {

/// What every caller wants to know about a state.
struct Situation {
    Outcome outcome;
    Message ending;
    board::Seat turn;
    Actors actors;
    std::vector<Move> moves;
    std::vector<int> weights; ///< Beside the moves, if they are chance's.
};

struct Verdict {
    bool hidden = false;
    Message why; ///< Empty if it is allowed.
};

class Umpire {
public:
    Umpire(const ScriptedGame& game, const Source& source, std::vector<board::SiteStyle>* paints = nullptr)
        : m_script(game, source, paints)
    {
    }

    const Script& script() const { return m_script; }
    const std::vector<Action>& actions() const { return m_script.actions; }

    // These leave a state open.

    void begin();
    void open(const State& state);
    void read(std::string_view tableConstructor);
    void play(const Deed& deed, std::vector<Notice>* notices = nullptr);
    void redeal(board::Seat viewer, std::uint64_t seed);

    // These ask about it.

    State state();
    void survey(Situation& situation);
    Verdict may(const Action& action, board::Seat seat);
    /// The sentence against these arguments, of an action that the seat may do.
    Message check(const Deed& deed);
    /// The arguments that pass, of an action that the seat may do.
    std::vector<std::uint64_t> choices(const Action& action, board::Seat seat);
    std::optional<int> total(const Parameter& parameter, board::Seat seat);
    bool seenBy(const Deed& deed, board::Seat viewer);
    board::Position view(board::Seat viewer);
    std::vector<double> scores();
    /// The prompt, and then the notes.
    std::vector<Message> prompt(board::Seat viewer);
    std::optional<Deed> advise(board::Seat seat, std::uint64_t seed);
    std::optional<double> chances(board::Seat seat);

private:
    template <typename Work>
    auto ask(const Work& work);

    // Within a run. A call's results are all that is on the stack.

    void prepare(const Function& function);
    void prepare(const Function& function, board::Seat seat);
    Stack finish(const Function& function, int results);
    Stack call(const Function& function, const Action& action, const Deed& deed);
    void keepAsState(int line);
    bool refuses(const Function& function);
    bool isBarred(const Action& action, board::Seat seat);
    void findChoices(const Action& action, board::Seat seat);
    void addMoves(board::Seat seat, Situation& situation);
    board::Seat askTurn();
    board::Position askView(board::Seat viewer);
    std::optional<int> askTotal(const Parameter& parameter, board::Seat seat);
    Message checkForm(const Action& action, const Deed& deed);

    Script m_script;
    int m_changedAt = 0; // The line of the function that last changed the state.
    std::vector<std::uint64_t> m_choices;
};

} // namespace tafla::rules::script
