// What can be measured in a game's positions, worked out from its rules: the terms of an opponent's evaluation.
#pragma once

#include "ai/Score.h"
#include "rules/Cursor.h"

namespace tafla::ai {

struct Feature {
    enum class Group : std::uint8_t { Pieces, Mobility, Control, Safety, Lines, Connection, Progress, Scores };

    std::string id; ///< Stable, for files: "mobility", "piece.queen".
    Group group = Group::Pieces;
    Message title;
    Message help;
    double start = 0; ///< The weight that the built-in opponents give it, in points for each unit.
    double least = 0; ///< A slider's ends. A file may go beyond them.
    double most = 0;
};

Message titleOf(Feature::Group group);

/// One for each feature, in the order of Features::list.
using Weights = std::vector<double>;

/// One feature's share of a position's value.
struct Term {
    double ours = 0;   ///< How much of it the seat's team has.
    double theirs = 0; ///< And the rival team that stands best.
    double weight = 0;

    double lead() const { return ours - theirs; }
    double points() const { return weight * lead(); }
};

struct Valuation {
    std::vector<Term> terms; ///< In the order of Features::list.
    double points = 0;       ///< Their sum.
};

class Model;

/// Immutable, so threads share it. To measure many positions, give each thread an Evaluator.
class Features {
public:
    /// Takes some milliseconds at first, and is remembered while the game lives.
    static std::shared_ptr<const Features> of(const rules::GamePtr& game);

    /// Borrows the game, whereas what `of` gives keeps it alive.
    explicit Features(const rules::GamePtr& game);
    ~Features();
    Features(const Features&) = delete;
    Features& operator=(const Features&) = delete;

    /// Group by group.
    const std::vector<Feature>& list() const { return m_list; }
    std::optional<std::size_t> find(std::string_view id) const;
    Weights startingWeights() const;

    /// With the starting weights, the lead in points that wins about three games in four.
    double clearLead() const { return m_clearLead; }

    /// A position's value for a seat, term by term. It does not ask whether the game is over.
    Valuation explain(const rules::Cursor& cursor, board::Seat seat, const Weights& weights) const;

    const Model& model() const { return *m_model; }

private:
    std::unique_ptr<const Model> m_model;
    std::vector<Feature> m_list;
    double m_clearLead = 1;
};

/// From 0 to 1, with a draw counted as half: 1 / (1 + 3^(-points / clearLead)).
double winningChance(double points, double clearLead);

} // namespace tafla::ai
