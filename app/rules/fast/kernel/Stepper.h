// Plays out a game whose pieces only step and jump, without the book-keeping that other rules need.
#pragma once

#include "rules/fast/kernel/Referee.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

class Stepper {
public:
    explicit Stepper(Referee& referee) : m_referee(referee) {}

    /// Returns the number of moves. The game must have Code::onlySteps.
    TAFLA_INLINE int run(base::Random& source, History& history)
    {
        base::Random random = source;
        const bool remembers = m_referee.remembers();
        int moves = 0;
        for (; !m_referee.isDecided(); ++moves) {
            const Referee::Hashes before = remembers ? m_referee.hashes() : Referee::Hashes();
            m_referee.takeSeat(m_referee.seatToMove());
            if (!makeMove(random))
                break;
            if (remembers)
                m_referee.remember(before, history);
        }
        source = random;
        return moves;
    }

private:
    struct Steps {
        Bits targets;
        const Opening* opening;
        int by;
        int before; ///< How many moves come before these.
    };

    TAFLA_INLINE bool makeMove(base::Random& random)
    {
        const Opening* opening = m_referee.seatCode().openings.data();
        const Opening* const end = opening + m_referee.seatCode().openings.size();
        bool mayJump = false;
        for (; opening != end && opening->method == Opening::Method::Jumps; ++opening)
            mayJump |= m_referee.jumpers(*opening).any();
        if (mayJump) {
            if (const std::optional<bool> jumped = m_referee.jumpAtRandom(random.next()))
                return *jumped;
        }

        std::array<Steps, Code::mostStrides + 1> steps;
        Steps* filled = steps.data();
        int total = 0;
        for (; opening != end; ++opening) {
            const Bits pieces = m_referee.sites(opening->from);
            if (!pieces.any())
                continue;
            const Bits allowed = m_referee.sites(opening->target);
            for (const Stride& stride : opening->strides) {
                const Bits targets = (pieces & m_referee.plane(stride.sources)).shifted(stride.whole) & allowed;
                *filled++ = {targets, opening, stride.whole, total};
                total += targets.count();
            }
        }
        if (total == 0)
            return false;

        // Counting instead of searching, since where a search would stop cannot be predicted.
        const int ticket = static_cast<int>(random.below(total));
        const Steps* chosen = steps.data();
        for (const Steps* later = chosen + 1; later != filled; ++later)
            chosen += later->before <= ticket;
        const int to = chosen->targets.nth(ticket - chosen->before);
        m_referee.makeStep(*chosen->opening, to - chosen->by, to);
        return true;
    }

    Referee& m_referee;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
