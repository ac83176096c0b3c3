// Random numbers that are the same on every platform, so that a seed repeats a match anywhere.
#pragma once

#include <cstdint>

namespace tafla::base {

/// Spreads a number's bits evenly: the finishing step of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// SplitMix64. The standard distributions differ between libraries, so ranges are computed here too.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : m_state(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(m_state += 0x9E3779B97F4A7C15); }

    /// 0 to bound - 1. The bias is below bound / 2^32.
    constexpr std::uint32_t below(std::uint32_t bound)
    {
        return static_cast<std::uint32_t>(((next() >> 32) * bound) >> 32);
    }

    /// 0 up to, but never, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t m_state;
};

} // namespace tafla::base
