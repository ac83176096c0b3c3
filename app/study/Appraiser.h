// A seat's winning chances in any position, from a player that can only be asked for a move.
#pragma once

#include "study/Contestant.h"

namespace tafla::study {

struct Appraisal {
    /// Whose turn it is, also while its dice are still to be rolled.
    board::Seat seat;
    /// That of the seat's side, with a draw shared out.
    double chance = 0;
    /// The best move and the play that is expected after it. Empty where the seat has nothing to choose.
    std::vector<rules::Move> line;
    std::optional<ai::Proof> proof;
    int depth = 0;
};

/// One thread at a time may use it.
class Appraiser {
public:
    /// A judge that gives moves without values, as GTP engines do, has its positions valued by the default opponent.
    static Result<Appraiser> make(const Contestant& judge, const rules::GamePtr& game, std::uint64_t seed,
                                  std::stop_token stop);

    /// `progress` is told the best so far, now and then.
    Result<Appraisal> appraise(const rules::Cursor& cursor, const ai::Limits& limits,
                               const std::function<void(const Appraisal&)>& progress = {});
    /// The chance of a seat's side, whoever is to move. Rolls are averaged, and where there are more than two sides,
    /// the others make their best moves until it is this one's turn.
    Result<double> chanceOf(rules::Cursor cursor, board::Seat seat, const ai::Limits& limits);
    void setStop(std::stop_token stop) { m_stop = std::move(stop); }
    /// So that no answer profits from an earlier one.
    void forget() { m_player->newGame(); }

private:
    Appraiser() = default;

    Result<ai::Answer> ask(const rules::Cursor& cursor, const ai::Limits& limits,
                           std::function<void(const ai::Answer&)> progress = {});
    Result<double> playOn(rules::Cursor cursor, board::Seat seat, const ai::Limits& limits, bool averagesRolls);
    Result<double> overRolls(const rules::Cursor& cursor, board::Seat seat, const ai::Limits& limits);
    double byRandomPlay(const rules::Cursor& cursor, board::Seat seat) const;

    std::unique_ptr<ai::Player> m_player;
    std::unique_ptr<ai::Player> m_valuer;
    std::uint64_t m_seed = 0;
    std::stop_token m_stop;
};

/// What a finished game gives a seat's side: 1 for a win of its own, and a share of a draw or of a joint win.
double shareOf(const rules::Game& game, const rules::Outcome& outcome, board::Seat seat);

} // namespace tafla::study
