// Computes sets, numbers and tests on the state in memory.
#pragma once

#include "rules/fast/kernel/Memory.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

class Calculator : public Memory {
public:
    using Memory::Memory;

    TAFLA_HOT Bits sites(const Node* node)
    {
        return node->term.simple ? product(node->term) : withFactors(node->term, product(node->term));
    }

    TAFLA_HOT Bits sitesAmong(const Node* node, const Bits& among)
    {
        const Bits left = product(node->term) & among;
        return node->term.simple || !left.any() ? left : withFactors(node->term, left);
    }

    /// True for no test.
    TAFLA_INLINE bool holds(const Node* test) { return !test || passes(*test); }
    TAFLA_INLINE bool passes(const Node& test)
    {
        const Gate& gate = test.gate;
        if ((words()[0] & gate.countMask) < gate.leastCount
            || (gate.set && product(gate.set->term).any() == gate.wantsNone))
            return false;
        return gate.decides || truth(test);
    }
    TAFLA_INLINE bool allHold(const std::vector<const Node*>& tests)
    {
        for (const Node* test : tests) {
            if (!passes(*test))
                return false;
        }
        return true;
    }
    TAFLA_INLINE double number(const Node* node) { return node->op == Op::Constant ? node->number : compute(*node); }
    int whole(const Node* node) { return wholeNumber(number(node)); }

protected:
    /// Only the sites among `wanted` need be right.
    virtual Bits attacked(int seat, const Bits& wanted) = 0;
    virtual bool stuck(int seat) = 0;
    virtual int repeats(Op which) = 0;

private:
    TAFLA_INLINE Bits product(const Term& term) const
    {
        return ((plane(term.a) | plane(term.orA)) & plane(term.b) & plane(term.c)) - plane(term.without);
    }

    TAFLA_APART Bits withFactors(const Term& term, Bits left)
    {
        for (const Term::Factor& factor : term.factors) {
            if (!left.any())
                break;
            const Bits value = factorOf(*factor.node, left);
            left = factor.negated ? left - value : left & value;
        }
        return left;
    }

    Bits factorOf(const Node& node, const Bits& wanted)
    {
        const Node* const* arguments = node.arguments.data();
        Bits result = Bits::none();
        switch (node.op) {
        case Op::Union:
            for (const Node* part : node.arguments)
                result |= sites(part);
            return result;
        case Op::Intersection: return sites(&node);
        case Op::Owned: return ownedBy(node.index);
        case Op::Attacked: return attacked(node.index, wanted);
        case Op::NextTo: return nextTo(node, sites(arguments[0]), wanted);
        case Op::Reach: return reach(node, sites(arguments[0]), sites(arguments[1]));
        case Op::Flood: return flood(node, sites(arguments[0]), sites(arguments[1]));
        case Op::Flanked:
            return node.flanking ? flanking(node, sites(arguments[1]), sites(arguments[2]))
                                 : flanked(node, sites(arguments[0]), sites(arguments[1]), sites(arguments[2]));
        case Op::Lines:
        case Op::ExactLines: return lines(node, sites(arguments[0]));
        case Op::Piles:
        case Op::Holds: return byPile(node, wanted);
        case Op::Choose: return sites(arguments[truth(*arguments[0]) ? 1 : 2]);
        default: return plane(node.plane);
        }
    }

    Bits ownedBy(int owners) const
    {
        Bits chosen = Bits::none();
        Bits nobodys = occupied();
        for (int seat = 0; layout().seatPlane(seat) < layout().kindsAt; ++seat) {
            nobodys -= plane(layout().seatPlane(seat));
            if (owners >> seat & 1)
                chosen |= plane(layout().seatPlane(seat));
        }
        return owners >> neutralOwner & 1 ? chosen | nobodys : chosen;
    }

    TAFLA_APART Bits nextTo(const Node& node, const Bits& set, const Bits& wanted) const
    {
        Bits result = Bits::none();
        if (node.neighbours) {
            set.forEach([&](int site) { result |= rowOf(node.neighbours, site); });
        } else if (node.index == 1) {
            for (const WayCode* way : node.ways)
                result |= backward(*way, set) & stepSources(*way);
        } else {
            wanted.forEach([&](int site) {
                int found = 0;
                for (const WayCode* way : node.ways)
                    found += step(*way, site) != noSite && set.has(way->next[site]);
                if (found >= node.index)
                    result.insert(site);
            });
        }
        return result;
    }

    TAFLA_APART Bits reach(const Node& node, const Bits& origins, const Bits& through) const
    {
        Bits result = Bits::none();
        if (!node.rays.empty()) {
            const Bits blockers = plane(code().all) - through;
            origins.forEach([&](int origin) {
                for (const Ray& ray : node.rays)
                    result |= rowOf(ray.table, origin).upTo(blockers, ray.rising);
            });
            return result;
        }
        for (const WayCode* way : node.ways) {
            const Bits open = stepSources(*way);
            Bits front = origins;
            for (int steps = std::min(node.index, program().siteCount()); steps > 0 && front.any(); --steps) {
                front = forward(*way, front & open);
                result |= front;
                front &= through;
            }
        }
        return result;
    }

    TAFLA_APART Bits flood(const Node& node, const Bits& seeds, const Bits& within) const
    {
        constexpr std::size_t remembered = 12;
        std::array<Bits, remembered> open;
        for (std::size_t i = 0; !node.neighbours && i < std::min(node.ways.size(), remembered); ++i)
            open[i] = stepSources(*node.ways[i]);

        Bits result = seeds & within;
        for (Bits front = result; front.any(); result |= front) {
            Bits reached = Bits::none();
            if (node.neighbours)
                front.forEach([&](int site) { reached |= rowOf(node.neighbours, site); });
            for (std::size_t i = 0; !node.neighbours && i < node.ways.size(); ++i)
                reached |= forward(*node.ways[i], front & (i < remembered ? open[i] : stepSources(*node.ways[i])));
            front = (reached & within) - result;
        }
        return result;
    }

    TAFLA_APART Bits flanked(const Node& node, const Bits& origins, const Bits& members, const Bits& ends) const
    {
        Bits result = Bits::none();
        origins.forEach([&](int origin) {
            if (!node.rays.empty()) {
                const Bits others = plane(code().all) - members;
                for (const Ray& ray : node.rays) {
                    const Bits stretch = rowOf(ray.table, origin).upTo(others, ray.rising);
                    const Bits run = stretch & members;
                    const bool closed =
                        (stretch & others & ends).any() && (node.index == 0 || run.count() == node.index);
                    result |= closed ? run : Bits::none();
                }
                return;
            }
            for (const WayCode* way : node.ways) {
                Bits run = Bits::none();
                int site = step(*way, origin);
                for (; site != noSite && members.has(site) && !run.has(site); site = step(*way, site))
                    run.insert(site);
                if (site != noSite && ends.has(site) && !run.has(site)
                    && (node.index == 0 || run.count() == node.index))
                    result |= run;
            }
        });
        return result;
    }

    /// Fills backwards from the ends, which finds all origins at once.
    TAFLA_APART Bits flanking(const Node& node, const Bits& members, const Bits& ends) const
    {
        Bits result = Bits::none();
        for (const WayCode* way : node.ways) {
            const Bits open = stepSources(*way);
            // Most runs are short, and two steps without a test cost less than a wrong guess at a branch.
            for (Bits front = backward(*way, ends - members) & open & members; front.any();) {
                const Bits first = backward(*way, front) & open;
                const Bits second = backward(*way, first & members) & open;
                result |= first | second;
                front = second & members;
            }
        }
        return result;
    }

    Bits lineStarts(const Node& node, const WayCode& way, const Bits& members) const
    {
        const Bits open = stepSources(way);
        Bits starts = members;
        if (node.op == Op::ExactLines)
            starts -= backward(way, members) & open;
        for (int length = 1; length < node.index && starts.any(); ++length)
            starts = backward(way, starts) & open & members;
        return node.op == Op::ExactLines ? starts - forward(way, members & open) : starts;
    }

    TAFLA_APART Bits lines(const Node& node, const Bits& members) const
    {
        Bits result = Bits::none();
        for (const WayCode* way : node.ways) {
            Bits front = lineStarts(node, *way, members);
            for (int length = 0; length < node.index && front.any(); ++length, front = forward(*way, front))
                result |= front;
        }
        return result;
    }

    int piecesOn(const Node& node, int site) const
    {
        const auto counted = [&](PackedRun run) {
            return node.kindsByOwner[run.owner] >> run.kind & 1 ? run.count : 0;
        };
        int total = layout().depth == 0 ? counted(topOf(site)) : 0;
        for (int level = 0; level < layout().depth && layout().run(words(), site, level).count > 0; ++level)
            total += counted(layout().run(words(), site, level));
        return total;
    }

    TAFLA_APART Bits byPile(const Node& node, const Bits& wanted)
    {
        Bits result = Bits::none();
        const double least = node.op == Op::Piles ? number(node.arguments[0]) : 0;
        const double most = node.op == Op::Piles ? number(node.arguments[1]) : 0;
        (node.op == Op::Piles ? wanted : wanted & occupied()).forEach([&](int site) {
            if (node.op == Op::Piles ? heightOf(site) >= least && heightOf(site) <= most : piecesOn(node, site) > 0)
                result.insert(site);
        });
        return result;
    }

    /// The number of groups, or for Connects whether one meets every region.
    TAFLA_APART int searchGroups(const Node& node)
    {
        const auto meetsAll = [&](const Bits& group) {
            for (const Node* region : std::span(node.arguments).subspan(1)) {
                if (!(group & sites(region)).any())
                    return false;
            }
            return true;
        };
        Bits rest = sites(node.arguments[0]);
        int groups = 0;
        for (; rest.any() && meetsAll(rest); ++groups) {
            const Bits group = flood(node, Bits::of(rest.first()), rest);
            if (node.op == Op::Connects && meetsAll(group))
                return 1;
            rest -= group;
        }
        return node.op == Op::Connects ? 0 : groups;
    }

    TAFLA_APART bool truth(const Node& node)
    {
        const Node* const* arguments = node.arguments.data();
        switch (node.op) {
        case Op::Any: return sites(arguments[0]).any();
        case Op::Not: return !truth(*arguments[0]);
        case Op::AllOf: return allHold(node.arguments);
        case Op::AnyOf:
            for (const Node* part : node.arguments) {
                if (passes(*part))
                    return true;
            }
            return false;
        case Op::Equal: return number(arguments[0]) == number(arguments[1]);
        case Op::Less: return number(arguments[0]) < number(arguments[1]);
        case Op::Connects: return searchGroups(node) != 0;
        case Op::Stuck: return stuck(node.index);
        default: return number(&node) != 0;
        }
    }

    TAFLA_APART double compute(const Node& node)
    {
        const Node* const* arguments = node.arguments.data();
        switch (node.op) {
        case Op::Stored: return Layout::stored(words(), node.index);
        case Op::Roll: return turn().roll == 0 ? 0 : program().throws[turn().roll - 1].sum;
        case Op::Die: return turn().roll == 0 ? 0 : program().throws[turn().roll - 1].faces[node.index];
        case Op::Steps: return static_cast<int>(tally(Steps));
        case Op::Captured: return static_cast<int>(tally(Captured));
        case Op::Played: return turn().played;
        case Op::Quiet: return turn().quiet;
        case Op::Passes: return turn().passes;
        case Op::Count: return sites(arguments[0]).count();
        case Op::Pieces: {
            int total = 0;
            (sites(arguments[0]) & occupied()).forEach([&](int site) { total += piecesOn(node, site); });
            return total;
        }
        case Op::Groups: return searchGroups(node);
        case Op::RepeatsBoard:
        case Op::RepeatsPosition: return repeats(node.op);
        case Op::Floor: return std::floor(number(arguments[0]));
        case Op::Choose: return number(arguments[truth(*arguments[0]) ? 1 : 2]);
        default:
            return node.op >= Op::Any ? truth(node) : calculate(node.op, number(arguments[0]), number(arguments[1]));
        }
    }
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
