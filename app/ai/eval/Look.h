// One position, unpacked as far as those who measure it ask for.
#pragma once

#include "ai/eval/Profile.h"
#include "base/Limits.h"
#include "rules/Runner.h"

namespace tafla::ai {

template <typename T>
using BySeat = std::array<T, base::limits::seats>;

inline bool hasBit(const std::uint64_t* plane, int site)
{
    return (plane[site >> 6] >> (site & 63) & 1) != 0;
}

/// Visits the sites in the words that `word` gives by their index.
template <typename Word, typename Visit>
void forEachSite(int width, const Word& word, const Visit& visit)
{
    for (int index = 0; index < width; ++index) {
        for (std::uint64_t bits = word(index); bits != 0; bits &= bits - 1)
            visit(64 * index + std::countr_zero(bits));
    }
}

/// The top piece of a site.
struct Man {
    std::uint16_t site;
    std::uint8_t kind;
    std::uint8_t seat;
};

class Look {
public:
    /// Without a profile, for a game that is not made of blocks, it has only the runner and the state.
    explicit Look(const Profile* profile) : m_profile(profile), m_men(profile ? profile->siteCount : 0) {}

    /// Borrows both until the next call.
    void at(rules::Runner& runner, const rules::State& state)
    {
        m_runner = &runner;
        m_state = &state;
        m_listed = false;
    }

    rules::Runner& runner() const { return *m_runner; }
    const rules::State& state() const { return *m_state; }
    const std::uint64_t* words() const { return m_state->words.data(); }
    const std::uint64_t* occupied() const { return words() + m_profile->layout.occupiedAt; }
    const std::uint64_t* ofSeat(int seat) const { return words() + m_profile->layout.seatPlane(seat); }
    const std::uint64_t* ofKind(int kind) const { return words() + m_profile->layout.kindPlane(kind); }
    /// Also while its dice are still to be thrown.
    int seatToMove() const { return m_profile->program.order[rules::Layout::turnOf(words()).place]; }

    /// Seat by seat, and within a seat kind by kind.
    std::span<const Man> men()
    {
        list();
        return {m_men.data(), m_men.data() + m_firstMan[m_profile->seatCount]};
    }
    std::span<const Man> menOf(int seat)
    {
        list();
        return {m_men.data() + m_firstMan[seat], m_men.data() + m_firstMan[seat + 1]};
    }
    /// By Profile::worth.
    double material(int seat)
    {
        list();
        return m_material[seat];
    }
    /// From 1 while a rival has most of its officers to 0 once it has few.
    double danger(int seat)
    {
        list();
        return m_danger[seat];
    }

private:
    void list()
    {
        if (!m_listed)
            listMen();
    }
    void listMen();

    const Profile* m_profile;
    rules::Runner* m_runner = nullptr;
    const rules::State* m_state = nullptr;
    bool m_listed = false;
    std::vector<Man> m_men;
    std::array<int, base::limits::seats + 1> m_firstMan{};
    BySeat<double> m_material{};
    BySeat<double> m_danger{};
};

} // namespace tafla::ai
