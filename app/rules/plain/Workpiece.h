// A position in the middle of a move, and the changes that actions and effects make to it.
#pragma once

#include "rules/plain/Evaluator.h"
#include "rules/program/Play.h"

namespace tafla::rules {

/// Copied wherever a move can go on in more than one way.
class Workpiece {
public:
    Workpiece(const Program& program, const Outlook& outlook, Snapshot start, int mover);

    Snapshot snapshot;
    Moment now;   ///< Of the part being made.
    Moment first; ///< Of the move's first part, which triggers and laws speak of.
    Play play;
    std::vector<int> identity; ///< Equal for two routes that are the same move.
    int seat;
    int length = 0;             ///< Hops and follow-ups so far.
    int hops = 0;               ///< Of the first part.
    std::uint64_t triggers = 0; ///< A bit for each that has gone off.

    Evaluator evaluator() const { return {*m_program, snapshot, now, *m_outlook}; }

    void place(Piece piece, std::span<const Site> sites);
    void move(const Rule& rule, Site from, Site to, int count);
    void take(Site site, int count);
    void sow(Site from, std::span<const Site> pits);
    /// `kind` is the chosen one of the effect's kinds, or -1.
    void perform(const Effect& effect, const SiteSet& sites, int kind);
    /// Counts the move, lets short marks lapse, and hands the turn on.
    void finish(bool passed);

private:
    board::Pile lift(Site site, int count);
    void drop(Site site, const board::Pile& pile, bool under = false);
    void capture(const board::Pile& pile, int keeper);
    void displace(const Rule& rule, Site from, Site to);
    void add(Piece piece, Site site, int count, bool under);
    void touch(Site site);

    const Program* m_program;
    const Outlook* m_outlook;
    std::vector<SiteSet> m_freshMarks;
    bool m_progress = false;
};

} // namespace tafla::rules
