// What the 64 bits of a compiled move mean.
#pragma once

#include "rules/Move.h"
#include "rules/fast/Code.h"

namespace tafla::rules::fast {

/// The opening, its two sites or its placement, and which of its completions is meant.
class PackedMove {
public:
    enum class Form : std::uint8_t {
        Direct,     ///< The first part says it all.
        Completion, ///< Found again by exploring from the first part.
        Jump,
        ForcedPass,
        Chance, ///< The ordinal is the throw or card.
    };

    PackedMove() = default;
    explicit PackedMove(Move move) : m_bits(move.bits()) {}
    PackedMove(const Opening& opening, int from, int to)
        : m_bits(opening.index | from << 10 | static_cast<std::uint64_t>(to) << 21)
    {
    }
    static PackedMove ofPlacement(const Opening& opening, int placement)
    {
        return {opening, placement & 0x7FF, placement >> 11};
    }

    PackedMove as(Form form, int ordinal = 0) const
    {
        return PackedMove(
            Move(m_bits | static_cast<std::uint64_t>(ordinal) << 32 | static_cast<std::uint64_t>(form) << 60));
    }

    PackedMove firstPart() const { return PackedMove(Move(m_bits & 0xFFFFFFFF)); }
    Move move() const { return Move(m_bits); }
    Form form() const { return static_cast<Form>(m_bits >> 60); }
    /// False for a forced pass and for chance.
    bool hasOpening() const { return form() <= Form::Jump; }
    bool isDirect() const { return form() == Form::Direct; }
    /// Among the mover's SeatCode::openings.
    int opening() const { return static_cast<int>(m_bits & 0x3FF); }
    /// Sites, unless a form is placed. A move that is explored from its origin has 0 for `to`.
    int from() const { return static_cast<int>(m_bits >> 10 & 0x7FF); }
    int to() const { return static_cast<int>(m_bits >> 21 & 0x7FF); }
    int placement() const { return static_cast<int>(m_bits >> 10 & 0x3FFFFF); }
    int ordinal() const { return static_cast<int>(m_bits >> 32 & 0xFFFFFFF); }

private:
    std::uint64_t m_bits = 0;
};

} // namespace tafla::rules::fast
