// Who attacks a site, and who comes out ahead if pieces are exchanged there.
#pragma once

#include "ai/Score.h"
#include "ai/eval/Look.h"

namespace tafla::ai {

/// By the tables of Movement, so only roughly: it guides a search, and decides nothing.
class Attacks {
public:
    /// `worth` is by kind.
    Attacks(const Profile& profile, std::vector<Score> worth);

    Score worth(int kind) const { return m_worth[kind]; }
    /// Of an occupied site.
    int kindOn(const std::uint64_t* words, int site) const;

    bool isInCheck(const std::uint64_t* words, int seat);
    /// Whether the moved piece would itself attack a rival's royal one.
    bool givesCheck(const std::uint64_t* words, int seat, int from, int to);
    /// What a move gains once both sides have captured on its target for as long as it pays.
    Score exchange(const std::uint64_t* words, int seat, int from, int to);

private:
    struct Attacker {
        int site = -1;
        int kind = 0;
    };

    void loadOccupied(const std::uint64_t* words);
    void vacate(int site) { m_occupied[site / 64] &= ~(1ULL << site % 64); }
    bool reaches(int seat, int kind, int from, int target) const;
    Attacker cheapest(const std::uint64_t* words, unsigned seats, int target) const;
    unsigned rivalsOf(int seat) const;

    const Profile& m_profile;
    std::vector<Score> m_worth;
    std::vector<int> m_cheapestFirst;
    std::vector<std::uint64_t> m_occupied;
};

} // namespace tafla::ai
