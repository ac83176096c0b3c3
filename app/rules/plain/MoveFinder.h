// Finds a seat's moves by making each one on a copy, in the order that the block reference describes.
#pragma once

#include "rules/plain/Routes.h"
#include "rules/plain/Workpiece.h"

#include <functional>
#include <set>

namespace tafla::rules {

/// A move that the geometry allows, legal or not.
struct Candidate {
    /// Later faults are nearer to a legal move.
    enum class Fault : std::uint8_t { Before, FollowUp, After, ShortChain, Priority, Repeated, None };

    Play play;
    Fault fault = Fault::None;
    Message why;
    std::vector<int> identity;
    int hops = 0;
    Snapshot result;            ///< Only of a legal move.
    std::uint64_t triggers = 0; ///< A bit for each that it sets off.

    bool legal() const { return fault == Fault::None; }
};

class MoveFinder {
public:
    MoveFinder(const Program& program, const Outlook& outlook) : m_program(program), m_outlook(outlook) {}

    /// Nothing, if a move or the search for moves passed its limit.
    /// With `like`, only the moves that begin by its rule from its site, or by placing its piece where it does.
    std::optional<std::vector<Candidate>> find(const Snapshot& snapshot, int seat, const Part* like = nullptr);

private:
    using Next = std::function<void(const Workpiece&)>;
    /// Told of each way to make a part, once its action and effects are done.
    using Made = std::function<void(const Workpiece&, const Variant&)>;
    struct ChainSoFar {
        Site origin;
        SiteSet visited;
        SiteSet trail; ///< What was hopped; or, in a chain of other moves, landed on.
        SiteSet over;
        int steps = 0;
        int back = -1;
    };

    void makePart(const Workpiece& work, const Rule& rule, const Made& made);
    void makePlacements(const Workpiece& work, const Rule& rule, const Variant& variant, const Made& made);
    void makeFrom(Workpiece work, const Rule& rule, Site from, const Made& made);
    void makeSowing(Workpiece work, const Variant& variant, Site from, const Made& made);
    /// False if the piece could not go on.
    bool hop(const Workpiece& work, const Rule& rule, int count, const ChainSoFar& chain, const Made& made);
    void endChain(Workpiece work, const Rule& rule, const Variant& variant, const ChainSoFar& chain, const Made& made);
    bool allowed(const Workpiece& work, const Variant& variant);
    void runEffects(Workpiece work, std::span<const Effect> effects, const Next& next);
    void conclude(const Workpiece& work, const Variant& variant, const Made& made);

    void follow(Workpiece work, const Variant& variant, const Variant& opening);
    void runTriggers(Workpiece work, std::span<const Trigger> triggers, const Variant& opening);
    void judge(Workpiece work, const Variant& opening);
    void refuse(const Workpiece& work, Candidate::Fault fault, const Message& why);
    void applyPriorities();
    bool mayGoOn(const Workpiece& work);

    const Program& m_program;
    const Outlook& m_outlook;
    const Part* m_like = nullptr;
    std::vector<Candidate> m_found;
    std::vector<SiteSet> m_reached; // For each chain being searched: where it has ended.
    int m_work = 0;
    bool m_endless = false;
};

} // namespace tafla::rules
