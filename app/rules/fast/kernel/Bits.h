// A set of sites as one bit each, in as many words as this kernel's boards need.
#pragma once

#include "rules/fast/kernel/Prelude.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

constexpr int width = TAFLA_WORDS;

TAFLA_INLINE int wordOf(int site)
{
    return width == 1 ? 0 : site >> 6;
}

TAFLA_INLINE std::uint64_t bitOf(int site)
{
    return std::uint64_t{1} << (site & 63);
}

/// A word's n-th set bit, counting from 0, alone.
TAFLA_INLINE std::uint64_t nthBit(std::uint64_t word, int n)
{
#ifdef TAFLA_BIT_DEPOSIT
    return __builtin_ia32_pdep_di(std::uint64_t{1} << n, word);
#else
    for (; n > 0; --n)
        word &= word - 1;
    return word & (~word + 1);
#endif
}

/// For each bit, a word with only that one between words of zeros. A plane with a single site is read from here
/// whole, because one written word by word cannot be read back as a vector without a stall.
inline constexpr auto loneBits = [] {
    std::array<std::uint64_t, width == 1 ? 1 : 66 * width> table{};
    for (int bit = 0; width > 1 && bit < 64; ++bit)
        table[(bit + 1) * width] = std::uint64_t{1} << bit;
    return table;
}();

struct Bits {
    std::array<std::uint64_t, width> words;

    TAFLA_INLINE static Bits none() { return {}; }
    TAFLA_INLINE static Bits at(const std::uint64_t* memory)
    {
        Bits bits;
        for (int i = 0; i < width; ++i)
            bits.words[i] = memory[i];
        return bits;
    }
    TAFLA_INLINE static Bits of(int site)
    {
        if constexpr (width == 1)
            return {bitOf(site)};
        return at(loneBits.data() + ((site & 63) + 1) * width - wordOf(site));
    }
    TAFLA_INLINE void storeAt(std::uint64_t* memory) const
    {
        for (int i = 0; i < width; ++i)
            memory[i] = words[i];
    }

    TAFLA_INLINE bool has(int site) const { return (words[wordOf(site)] >> (site & 63) & 1) != 0; }
    TAFLA_INLINE void insert(int site) { words[wordOf(site)] |= bitOf(site); }
    TAFLA_INLINE void erase(int site) { words[wordOf(site)] &= ~bitOf(site); }

    TAFLA_INLINE bool any() const
    {
        std::uint64_t joined = 0;
        for (int i = 0; i < width; ++i)
            joined |= words[i];
        return joined != 0;
    }
    TAFLA_INLINE int count() const
    {
        int total = 0;
        for (int i = 0; i < width; ++i)
            total += std::popcount(words[i]);
        return total;
    }
    /// The set must not be empty.
    TAFLA_INLINE int first() const
    {
        int i = 0;
        while (i < width - 1 && words[i] == 0)
            ++i;
        return 64 * i + std::countr_zero(words[i]);
    }
    TAFLA_INLINE int nth(int n) const
    {
        // Counted without branches, since which word it is cannot be predicted.
        int word = 0;
        int before = 0;
        for (int i = 0, total = 0; i < width - 1; ++i) {
            total += std::popcount(words[i]);
            word += n >= total;
            before = n >= total ? total : before;
        }
        return 64 * word + std::countr_zero(nthBit(words[word], n - before));
    }
    template <typename Visit>
    TAFLA_INLINE void forEach(const Visit& visit) const
    {
        for (int i = 0; i < width; ++i) {
            for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1)
                visit(64 * i + std::countr_zero(rest));
        }
    }
    /// Stops at the first site for which `test` holds.
    template <typename Test>
    TAFLA_INLINE bool anyOf(const Test& test) const
    {
        for (int i = 0; i < width; ++i) {
            for (std::uint64_t rest = words[i]; rest != 0; rest &= rest - 1) {
                if (test(64 * i + std::countr_zero(rest)))
                    return true;
            }
        }
        return false;
    }

    /// By less than a word either way. Bits that leave one end may enter at the other, so callers mask.
    TAFLA_INLINE Bits shifted(int by) const
    {
        if constexpr (width == 1)
            return {std::rotl(words[0], by)};
        Bits result;
        if (by >= 0) {
            for (int i = 0; i < width; ++i)
                result.words[i] = words[i] << by | (i > 0 ? words[i - 1] >> 1 >> (63 - by) : 0);
        } else {
            for (int i = 0; i < width; ++i)
                result.words[i] = words[i] >> -by | (i + 1 < width ? words[i + 1] << (64 + by) : 0);
        }
        return result;
    }

    /// This ray as far as its first blocker, and including it.
    TAFLA_INLINE Bits upTo(const Bits& blockers, bool rising) const
    {
        Bits result;
        std::uint64_t open = ~std::uint64_t{0};
        if (rising) {
            for (int i = 0; i < width; ++i) {
                const std::uint64_t hits = words[i] & blockers.words[i];
                result.words[i] = words[i] & (hits ^ (hits - 1)) & open;
                open = hits != 0 ? 0 : open;
            }
        } else {
            for (int i = width - 1; i >= 0; --i) {
                const std::uint64_t hits = words[i] & blockers.words[i];
                result.words[i] = words[i] & (~std::uint64_t{0} << (63 - std::countl_zero(hits | 1))) & open;
                open = hits != 0 ? 0 : open;
            }
        }
        return result;
    }

    TAFLA_INLINE Bits operator&(Bits other) const
    {
        for (int i = 0; i < width; ++i)
            other.words[i] &= words[i];
        return other;
    }
    TAFLA_INLINE Bits operator|(Bits other) const
    {
        for (int i = 0; i < width; ++i)
            other.words[i] |= words[i];
        return other;
    }
    TAFLA_INLINE Bits operator-(Bits other) const
    {
        for (int i = 0; i < width; ++i)
            other.words[i] = words[i] & ~other.words[i];
        return other;
    }
    TAFLA_INLINE void operator&=(const Bits& other) { *this = *this & other; }
    TAFLA_INLINE void operator|=(const Bits& other) { *this = *this | other; }
    TAFLA_INLINE void operator-=(const Bits& other) { *this = *this - other; }
    TAFLA_INLINE bool operator==(const Bits& other) const { return !((*this - other) | (other - *this)).any(); }
};

TAFLA_INLINE Bits rowOf(const std::uint64_t* table, int site)
{
    return Bits::at(table + site * width);
}

/// A borrowed lambda. Recursion passes continuations down, and a template would never stop instantiating.
template <typename... Arguments>
class Callback {
public:
    template <typename Function>
    Callback(const Function& function)
        : m_function(&function),
          m_call([](const void* self, Arguments... arguments) { (*static_cast<const Function*>(self))(arguments...); })
    {
    }

    void operator()(Arguments... arguments) const { m_call(m_function, arguments...); }

private:
    const void* m_function;
    void (*m_call)(const void*, Arguments...);
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
