// Where everything lies among the words of a State. Both engines keep to it, so their states can be compared.
#pragma once

#include "base/Random.h"
#include "rules/State.h"
#include "rules/program/Program.h"

#include <array>
#include <bit>
#include <cstring>

namespace tafla::rules {

/// Equal pieces in a pile. A pile's runs lie bottom first, and end at the first with no count.
struct PackedRun {
    std::uint8_t kind;
    std::uint8_t owner; ///< An owner index.
    std::uint16_t count;

    Piece piece() const { return {kind, owner == neutralOwner ? Seat() : Seat(owner)}; }
};

/// In order: the Turn, stored numbers, decks, then a plane for each mark, for the occupied sites, for each seat and,
/// unless there is only one, for each kind; then the piles, whose top pieces the planes describe.
/// A plane has a bit for each site. All members but `depth` count words.
struct Layout {
    static constexpr int storedAt = sizeof(Turn) / 8;
    static constexpr int mostInARun = 0xFFFF;

    explicit Layout(const Program& program);

    int width = 1; ///< Of a plane: a power of two.
    int decksAt = 0;
    int marksAt = 0;
    int occupiedAt = 0;
    int kindsAt = 0;
    int pilesAt = 0;
    int size = 0;
    int depth = 0; ///< Runs for each site, or 0 in a game without piles.
    int supplySlots = 0;

    int markPlane(int mark) const { return marksAt + mark * width; }
    int seatPlane(int seat) const { return occupiedAt + (1 + seat) * width; }
    int kindPlane(int kind) const { return kindsAt == pilesAt ? occupiedAt : kindsAt + kind * width; }

    State pack(const Snapshot& snapshot) const;
    Snapshot unpack(const Program& program, const State& state) const;
    Piece top(const std::uint64_t* words, int site) const;

    /// Of the pieces on the board.
    std::uint64_t boardHash(const std::uint64_t* words) const { return hashWords(words, occupiedAt, size); }
    /// Of the pieces, supplies and marks, and the place in the order of play. It never equals the board's hash, so
    /// both kinds share one history.
    std::uint64_t positionHash(const std::uint64_t* words) const
    {
        std::uint64_t hash = hashWords(words, marksAt, size) + turnOf(words).place + 1;
        for (int slot = 0; slot < supplySlots; ++slot)
            hash = base::scramble(hash + static_cast<std::uint32_t>(stored(words, slot)));
        return hash;
    }
    /// Of the whole state, but with only those of the turn's counts that `read` names.
    std::uint64_t stateHash(const std::uint64_t* words, unsigned read) const
    {
        Turn turn = turnOf(words);
        turn.played = read & reads::played ? turn.played : 0;
        turn.quiet = read & reads::quiet ? turn.quiet : 0;
        turn.passes = read & reads::passes ? turn.passes : 0;
        const auto head = std::bit_cast<std::array<std::uint64_t, storedAt>>(turn);
        return hashWords(head.data(), 0, storedAt) + hashWords(words, storedAt, size);
    }

    /// Pairs of words are mixed apart from each other, so the processor works on several at once.
    static std::uint64_t hashWords(const std::uint64_t* words, int first, int end)
    {
        constexpr std::uint64_t stride = 0x9E3779B97F4A7C15;
        std::uint64_t key = stride * static_cast<std::uint64_t>(first + 1);
        std::uint64_t hash = 0;
        for (; first + 1 < end; first += 2, key += 2 * stride)
            hash += mixPair(words[first] ^ key, words[first + 1] ^ (key + stride));
        return first < end ? hash + mixPair(words[first] ^ key, key + stride) : hash;
    }
    /// Both halves of the full product, where the compiler has it.
    static std::uint64_t mixPair(std::uint64_t a, std::uint64_t b)
    {
#ifdef __SIZEOF_INT128__
        const __uint128_t product = static_cast<__uint128_t>(a) * b;
        return static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
#else
        return base::scramble(base::scramble(a) + b);
#endif
    }
    static Turn turnOf(const std::uint64_t* words)
    {
        Turn turn;
        std::memcpy(static_cast<void*>(&turn), words, sizeof turn);
        return turn;
    }
    static void setTurn(std::uint64_t* words, const Turn& turn) { std::memcpy(words, &turn, sizeof turn); }
    static int stored(const std::uint64_t* words, int slot)
    {
        std::int32_t value = 0;
        std::memcpy(&value, reinterpret_cast<const char*>(words + storedAt) + 4 * slot, 4);
        return value;
    }
    static void store(std::uint64_t* words, int slot, std::int32_t value)
    {
        std::memcpy(reinterpret_cast<char*>(words + storedAt) + 4 * slot, &value, 4);
    }
    PackedRun run(const std::uint64_t* words, int site, int level) const
    {
        PackedRun packed{};
        std::memcpy(static_cast<void*>(&packed),
                    reinterpret_cast<const char*>(words + pilesAt) + 4 * (site * depth + level), 4);
        return packed;
    }
    void setRun(std::uint64_t* words, int site, int level, PackedRun packed) const
    {
        std::memcpy(reinterpret_cast<char*>(words + pilesAt) + 4 * (site * depth + level), &packed, 4);
    }
};

} // namespace tafla::rules
