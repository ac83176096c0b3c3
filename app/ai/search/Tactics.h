// What a search can tell about moves without searching them, and which short cuts suit the rules.
#pragma once

#include "ai/Features.h"
#include "ai/eval/OpenLines.h"
#include "ai/search/Attacks.h"
#include "ai/search/Path.h"

namespace tafla::ai {

struct Candidate {
    enum class Nature : std::uint8_t {
        Quiet,
        Sharp,  ///< It threatens something, so it is neither skipped nor searched less deeply.
        Rash,   ///< A capture that loses more than it takes.
        Violent ///< A capture or a promotion: an estimate made just before it would mislead.
    };

    rules::Move move;
    std::int32_t rank = 0; ///< The highest is tried first.
    std::int16_t gain = 0; ///< What a violent move wins at once, in points.
    Nature nature = Nature::Quiet;
};

class Tactics {
public:
    struct Style {
        bool hasViolence = false; ///< So a search must go on until things are quiet.
        bool hasDuties = false;   ///< Whether a side may stand still shows only in its moves.
        bool isSteady = false;    ///< Only violent moves change an estimate much, so hopeless ones can be skipped.
        bool ranksQuiet = false;  ///< `classify` puts quiet moves in a good order.
        bool isRace = false;      ///< Nothing is captured, and there is nearly always a move that gains ground.
        bool extraTurns = false;
        Score cheapest = 0; ///< The worth of the least piece that has any.
    };

    Tactics(const Features& features, const Weights& weights);

    const Style& style() const { return m_style; }

    /// Whether the seat to move loses unless it does something.
    bool isThreatened(const Path& path, int seat);
    /// Whether a move is nearly always better than none, so that passing shows a lower bound.
    bool mayPass(const Path& path, int seat, std::size_t moveCount) const;
    /// Drops the moves that the rules show to be no better than the rest. True if the rest are forced on the seat.
    bool narrow(const Path& path, int seat, std::vector<rules::Move>& moves);
    /// Whether any move could be violent, where that is known without listing them.
    bool mayBeViolent(const Path& path, int seat);

    /// Gives each its nature and gain, and a rank where it can.
    void classify(Path& path, int seat, std::span<Candidate> candidates);
    /// These two cost more, and are asked only about a quiet move that would otherwise be passed over.
    bool givesCheck(const Path& path, int seat, rules::Move move);
    bool losesPiece(const Path& path, int seat, rules::Move move, Score margin);

private:
    /// What one of a seat's ways of beginning a move does.
    struct Manner {
        bool steps = false;      // One piece goes from one site to another.
        bool takesByHop = false; // Always.
        bool takesBy = false;    // Perhaps, through an effect or a trigger.
        bool takesAfter = false; // Perhaps, through a follow-up.
        bool compulsory = false;
    };

    void readManners();
    const Manner& mannerOf(int seat, rules::Move move) const;
    void classifyStep(const std::uint64_t* words, int seat, Candidate& candidate);
    void classifyPlacements(const Path& path, int seat, std::span<Candidate> candidates);
    int rivalPieces(const rules::State& state, int seat) const;

    const Profile* m_profile;
    Style m_style;
    std::optional<Attacks> m_attacks;
    std::optional<OpenLines> m_lines; // Where two seats only fill sites until one has a line.
    bool m_placesFreely = false;
    BySeat<std::vector<Manner>> m_manners;
    BySeat<std::vector<std::uint64_t>> m_brinks; // Planes: from where a rival's runner wins with its next move.
    std::vector<std::int32_t> m_heat;            // By site.
};

} // namespace tafla::ai
