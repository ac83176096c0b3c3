// Makes a move that is known to be legal, by the shortest path that its form allows.
#pragma once

#include "rules/fast/kernel/Jumper.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

class Maker : public Jumper {
public:
    using Jumper::Jumper;

    /// Any legal move of the seat that was taken.
    TAFLA_INLINE void make(PackedMove move)
    {
        if (move.form() == PackedMove::Form::Direct)
            return makeDirect(seatCode().openings[move.opening()], move);
        makeIndirect(move);
    }

    TAFLA_HOT void makeDirect(const Opening& opening, PackedMove move)
    {
        beginMove();
        aim(opening, move);
        act(opening, move);
        performAll(opening.variant->effects);
        fireTriggers(opening);
        finishMove(false);
    }

    TAFLA_APART void makeJump(const Jump& jump)
    {
        beginMove();
        removeAll(jump.trail);
        stepPiece(jump.move.from(), jump.move.to());
        setPlane(code().from, Bits::of(jump.move.from()));
        setRoute({jump.move.to(), 0, jump.trail - Bits::of(jump.move.to()), {}});
        fireTriggers(seatCode().openings[jump.move.opening()]);
        finishMove(false);
    }

    /// A step with no effects of its own.
    TAFLA_INLINE void makeStep(const Opening& opening, int from, int to)
    {
        const PackedMove move(opening, from, to);
        if (planeHas(opening.triggers, to))
            return makeWithTriggers(opening, move);
        tally(Progress) = opening.progress < 0 ? program().kinds[topOf(from).kind].progress : opening.progress;
        stepPiece(from, to);
        finishMove(false);
    }

private:
    TAFLA_INLINE void fireTriggers(const Opening& opening)
    {
        if (!(plane(opening.triggers) & plane(code().to)).any())
            return;
        for (const TriggerCode& trigger : seatCode().triggers) {
            if (holds(trigger.when))
                performAll(trigger.effects);
        }
    }

    TAFLA_APART void makeWithTriggers(const Opening& opening, PackedMove move) { makeDirect(opening, move); }

    TAFLA_APART void makeIndirect(PackedMove move)
    {
        if (move.form() == PackedMove::Form::Completion) {
            seek(seatCode().openings[move.opening()], move, move.ordinal());
        } else if (move.form() == PackedMove::Form::Jump) {
            makeJump(findJump(move));
        } else {
            beginMove();
            finishMove(true);
        }
        tookTooLong();
    }
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
