// Plays out a game whose pieces only step and jump, without the book-keeping that other rules need.
#pragma once

#include "rules/fast/kernel/Referee.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

/// Each turn's rules are copied into one flat block, since following pointers to them takes longer than a move.
class Stepper {
public:
    /// The game must have Code::onlySteps.
    explicit Stepper(Referee& referee) : m_referee(referee)
    {
        const std::vector<int>& order = referee.program().order;
        for (std::size_t place = 0; place < order.size(); ++place)
            m_turns.push_back(planTurn(order[place], order[(place + 1) % order.size()]));
    }

    /// Returns the number of moves. Seats must be taking their turns in order.
    TAFLA_INLINE int run(base::Random& source, History& history)
    {
        if (m_referee.isDecided())
            return 0;
        base::Random random = source;
        const bool remembers = m_referee.remembers();
        const TurnPlan* turn = &m_turns[m_referee.turn().place];
        int moves = 0;
        for (bool over = false; !over; turn = turn == &m_turns.back() ? m_turns.data() : turn + 1) {
            const Referee::Hashes before = remembers ? m_referee.hashes() : Referee::Hashes();
            m_referee.takeSeat(turn->seat);
            if (!makeMove(*turn, random))
                break;
            if (remembers)
                m_referee.remember(before, history);
            ++moves;
            over = mayBeDecided(*turn) && isDecided();
        }
        source = random;
        return moves;
    }

private:
    /// A simple term, with its planes looked up.
    struct Product {
        std::array<const std::uint64_t*, 5> planes;

        TAFLA_INLINE Bits value() const
        {
            return ((Bits::at(planes[0]) | Bits::at(planes[1])) & Bits::at(planes[2]) & Bits::at(planes[3]))
                   - Bits::at(planes[4]);
        }
    };
    struct Shift {
        Bits sources;
        int first;
        int whole;
    };
    struct Mover {
        Product pieces;
        Product others; ///< The prey of jumps, or the targets of steps.
        const Opening* opening;
        int shiftCount;
        std::array<Shift, Code::mostStrides> shifts;
    };
    struct TurnPlan {
        int seat = 0;
        std::vector<Mover> jumpers;
        std::vector<Mover> steppers;
        // No ending holds after the move while the counts are below these and the sets are as they should be.
        std::uint64_t played = mostMovesInAGame;
        std::uint64_t quiet = 0x10000;
        std::vector<std::pair<Product, bool>> sets;
    };
    struct Steps {
        Bits targets;
        const Opening* opening;
        int by;
        int before; ///< How many moves come before these.
    };

    Product productOf(const Node* set) const
    {
        const Term& term = set->term;
        const std::uint64_t* words = m_referee.words();
        return {{words + term.a, words + term.orA, words + term.b, words + term.c, words + term.without}};
    }

    TurnPlan planTurn(int seat, int next) const
    {
        const std::vector<SeatCode>& seats = m_referee.code().seats;
        TurnPlan turn{seat};
        for (const Opening& opening : seats[seat].openings) {
            const bool jumps = opening.method == Opening::Method::Jumps;
            Mover mover{productOf(opening.from),
                        productOf(jumps ? opening.variant->legs[0].to : opening.target),
                        &opening,
                        0,
                        {}};
            for (const Stride& stride : opening.strides)
                mover.shifts[mover.shiftCount++] = {m_referee.plane(stride.sources), stride.first, stride.whole};
            (jumps ? turn.jumpers : turn.steppers).push_back(mover);
        }
        for (const std::vector<const Node*>* tests : {&seats[seat].endsAsMover[0], &seats[next].endsAsNext[0]}) {
            for (const Node* test : *tests) {
                const Gate& gate = test->gate;
                const int shift = gate.countMask == 0 ? 0 : std::countr_zero(gate.countMask);
                std::uint64_t& least = shift == 0 ? turn.played : turn.quiet;
                if (gate.set)
                    turn.sets.emplace_back(productOf(gate.set), gate.wantsNone);
                else
                    least = std::min(least, gate.leastCount >> shift);
            }
        }
        return turn;
    }

    TAFLA_INLINE bool mayBeDecided(const TurnPlan& plan) const
    {
        const Turn turn = m_referee.turn();
        bool may = turn.played >= plan.played || turn.quiet >= plan.quiet;
        for (const auto& [set, wantsNone] : plan.sets)
            may |= set.value().any() != wantsNone;
        return may;
    }

    TAFLA_APART bool isDecided() { return m_referee.isDecided(); }

    TAFLA_INLINE bool mayJump(const TurnPlan& turn) const
    {
        const Bits blockers = m_referee.occupied();
        Bits able = Bits::none();
        for (const Mover& mover : turn.jumpers) {
            const Bits pieces = mover.pieces.value();
            if (!pieces.any())
                continue;
            const Bits prey = mover.others.value();
            Bits origins = mover.shiftCount == 0 ? pieces : Bits::none();
            for (const Shift& shift : std::span(mover.shifts.data(), mover.shiftCount))
                origins |= (shift.sources & prey.shifted(-shift.first)) - blockers.shifted(-shift.whole);
            able |= origins & pieces;
        }
        return able.any();
    }

    TAFLA_INLINE bool makeMove(const TurnPlan& turn, base::Random& random)
    {
        const std::uint64_t randomBits = random.next();
        if (mayJump(turn)) {
            if (const std::optional<bool> jumped = m_referee.jumpAtRandom(randomBits))
                return *jumped;
        }

        std::array<Steps, Code::mostStrides> steps;
        Steps* filled = steps.data();
        int total = 0;
        for (const Mover& mover : turn.steppers) {
            const Bits pieces = mover.pieces.value();
            if (!pieces.any())
                continue;
            const Bits allowed = mover.others.value();
            for (const Shift& shift : std::span(mover.shifts.data(), mover.shiftCount)) {
                const Bits targets = (pieces & shift.sources).shifted(shift.whole) & allowed;
                *filled++ = {targets, mover.opening, shift.whole, total};
                total += targets.count();
            }
        }
        if (total == 0)
            return false;

        // Counting instead of searching, since where a search would stop cannot be predicted.
        const int ticket = static_cast<int>((randomBits >> 32) * total >> 32);
        const Steps* chosen = steps.data();
        for (const Steps* later = chosen + 1; later != filled; ++later)
            chosen += later->before <= ticket;
        const int to = chosen->targets.nth(ticket - chosen->before);
        m_referee.makeStep(*chosen->opening, to - chosen->by, to);
        return true;
    }

    Referee& m_referee;
    std::vector<TurnPlan> m_turns; // By place in the order of play.
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
