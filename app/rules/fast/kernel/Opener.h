// Makes the first part of a move whose sites an opening has found.
#pragma once

#include "rules/fast/kernel/Hands.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

class Opener : public Hands {
public:
    using Hands::Hands;

    /// Sets the planes and counts that describe the first part of a move that is not explored from its origin.
    TAFLA_INLINE void aim(const Opening& opening, PackedMove first)
    {
        const bool moves = opening.method > Opening::Method::Shape;
        setPlane(code().from, moves ? Bits::of(first.from()) : Bits::none());
        setPlane(code().to, opening.method == Opening::Method::Shape ? covered(opening.variant->kind, first.placement())
                                                                     : Bits::of(first.to()));
        Bits over = Bits::none();
        for (int steps = 1, site = first.from(); opening.readsOver && steps < opening.distance; ++steps)
            over.insert(site = opening.way->next[site]);
        setPlane(code().over, over);
        setPlane(code().last, Bits::none());
        tally(Steps) = moves && opening.method != Opening::Method::Fly ? opening.distance : 0;
    }

    TAFLA_INLINE void act(const Opening& opening, PackedMove first)
    {
        if (opening.plainStep) {
            tally(Progress) |=
                opening.progress < 0 ? program().kinds[topOf(first.from()).kind].progress : opening.progress;
            stepPiece(first.from(), first.to());
        } else if (opening.method <= Opening::Method::Shape) {
            place(opening.variant->kind, opening.rule->source->owner, plane(code().to));
        } else {
            move(*opening.rule->source, first.from(), first.to(), opening.rule->leastCount ? 1 : wholePile);
        }
    }

    Bits covered(int kind, int placement) const
    {
        Bits bits = Bits::none();
        for (const Site site : program().kinds[kind].form.placement(placement))
            bits.insert(site.index());
        return bits;
    }

    /// The sites of which a placement must cover one.
    TAFLA_INLINE Bits anchorsOf(const VariantCode& variant)
    {
        for (const auto& [when, at] : variant.touch) {
            if (holds(when))
                return sites(at);
        }
        return plane(code().all);
    }

    /// Each placement once: an anchor is closed once all that cover it have been seen. `visit` returns true to stop.
    template <typename Visit>
    void forEachPlacement(int kind, Bits room, const Bits& anchors, const Visit& visit) const
    {
        const board::Polyform& form = program().kinds[kind].form;
        const ShapeCode& shape = code().shapes[kind];
        (room & anchors).anyOf([&](int anchor) {
            for (int at = shape.firstBySite[anchor]; at < shape.firstBySite[anchor + 1]; ++at) {
                bool fits = true;
                for (const Site site : form.placement(shape.placements[at]))
                    fits &= room.has(site.index());
                if (fits && visit(shape.placements[at]))
                    return true;
            }
            room.erase(anchor);
            return false;
        });
    }
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
