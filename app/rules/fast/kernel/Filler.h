// Plays out a game that only fills sites, looking for the winner only around each new piece.
#pragma once

#include "rules/fast/kernel/Referee.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

class Filler {
public:
    /// The game must have a Code::filling.
    explicit Filler(Referee& referee) : m_referee(referee), m_filling(*referee.code().filling)
    {
        for (const Filling::Goal& goal : m_filling.goals)
            m_lines.emplace_back(goal.lineCount);
        m_fromList = std::ranges::count(m_filling.opens, noSite) == std::ssize(m_filling.opens)
                     && std::ranges::none_of(m_lines, &std::vector<std::uint64_t>::empty);
    }

    /// False if a seat has reached its goal already, which looking around new pieces would overlook.
    TAFLA_INLINE bool prepare()
    {
        const Turn turn = m_referee.turn();
        if (!turn.inOrder() || turn.played + 64 * width >= mostMovesInAGame)
            return false;
        for (int seat = 0; std::cmp_less(seat, m_filling.goals.size()); ++seat) {
            const Filling::Goal& goal = m_filling.goals[seat];
            const Bits own = m_referee.plane(m_referee.layout().seatPlane(seat));
            if (own.any() && m_referee.holds(m_referee.code().endings[0][seat]))
                return false;
            if (!m_lines[seat].empty()) {
                std::ranges::fill(m_lines[seat], 0);
                own.forEach([&](int site) { makesLine(goal, seat, site); });
            }
            for (std::size_t region = 0; region < goal.regions.size(); ++region) {
                m_joined[seat][region] = Bits::none();
                spread(goal, own, own & m_referee.plane(goal.regions[region]), m_joined[seat][region]);
            }
        }
        return true;
    }

    /// Returns the number of moves. `won` is set if the last one reached its goal.
    TAFLA_INLINE int run(base::Random& random, bool& won)
    {
        const Layout& layout = m_referee.layout();
        const Turn turn = m_referee.turn();
        Course course{random, m_referee.sites(m_filling.target), m_referee.occupied(), turn.place, turn.mover};
        if (width == 1 && m_filling.inOneWord)
            fillOneWord(course);
        else if (m_fromList)
            fillFromList(course);
        else
            fill(course);

        const Bits added = course.occupied - m_referee.occupied();
        m_referee.setPlane(layout.occupiedAt, course.occupied);
        m_referee.setPlane(layout.kindPlane(m_filling.kind), m_referee.plane(layout.kindPlane(m_filling.kind)) | added);
        const int moves = added.count();
        if (moves > 0)
            m_referee.setTurn({.played = static_cast<std::uint16_t>(turn.played + moves),
                               .place = static_cast<std::uint8_t>(course.place),
                               .mover = static_cast<std::uint8_t>(course.seat)});
        random = course.random;
        won = course.won;
        return moves;
    }

private:
    /// A local, so that all of it stays in registers.
    struct Course {
        base::Random random;
        Bits targets;
        Bits occupied;
        int place;
        int seat;
        bool won = false;

        TAFLA_INLINE void nextSeat(std::span<const int> order)
        {
            seat = order[place];
            place = std::cmp_equal(place + 1, order.size()) ? 0 : place + 1;
        }
    };

    TAFLA_INLINE void fill(Course& now)
    {
        const std::span<const int> order = m_referee.program().order;
        const std::int16_t* opens = m_filling.opens.data();
        for (int count = now.targets.count(); !now.won && count > 0; count = now.targets.count()) {
            now.nextSeat(order);
            const int site = now.targets.nth(static_cast<int>(now.random.below(count)));
            const Register ownAt = m_referee.layout().seatPlane(now.seat);
            const Bits own = m_referee.plane(ownAt) | Bits::of(site);
            m_referee.setPlane(ownAt, own);
            now.occupied |= Bits::of(site);
            now.targets = (now.targets | Bits::of(opens[site] == noSite ? site : opens[site])) - now.occupied;
            const Filling::Goal& goal = m_filling.goals[now.seat];
            now.won = goal.byLanes      ? hasLane(goal, own.words[0])
                      : goal.length > 0 ? makesLine(goal, now.seat, site)
                                        : connectsAt(goal, now.seat, own, site);
        }
    }

    /// For lines on a wide board where every free site is a target. Drawing from a list touches one word a move.
    TAFLA_INLINE void fillFromList(Course& now)
    {
        const std::span<const int> order = m_referee.program().order;
        std::uint64_t* owns = m_referee.words() + m_referee.layout().seatPlane(0);
        std::array<std::int16_t, 64 * width> free;
        int count = 0;
        now.targets.forEach([&](int site) { free[count++] = static_cast<std::int16_t>(site); });
        while (!now.won && count > 0) {
            now.nextSeat(order);
            const std::uint32_t drawn = now.random.below(count);
            const int site = free[drawn];
            free[drawn] = free[--count];
            owns[now.seat * width + wordOf(site)] |= bitOf(site);
            now.won = makesLine(m_filling.goals[now.seat], now.seat, site);
        }
        for (int seat = 0; std::cmp_less(seat, m_filling.goals.size()); ++seat)
            now.occupied |= rowOf(owns, seat);
    }

    /// Never asks which site a bit is, which shortens the chain from one move to the next.
    TAFLA_INLINE void fillOneWord(Course& now)
    {
        const std::span<const int> order = m_referee.program().order;
        const Filling::Goal* goals = m_filling.goals.data();
        std::uint64_t* owns = m_referee.words() + m_referee.layout().seatPlane(0);
        const std::uint64_t opening = m_filling.opening;
        const int opensBy = m_filling.opensBy;
        std::uint64_t& targets = now.targets.words[0];
        std::uint64_t& occupied = now.occupied.words[0];
        while (!now.won && targets != 0) {
            now.nextSeat(order);
            const std::uint64_t filled = nthBit(targets, static_cast<int>(now.random.below(std::popcount(targets))));
            targets = (targets ^ filled) | (std::rotl(filled & opening, opensBy) & ~occupied);
            occupied |= filled;
            owns[now.seat] |= filled;
            now.won = hasLane(goals[now.seat], owns[now.seat]);
        }
    }

    TAFLA_INLINE static bool hasLane(const Filling::Goal& goal, std::uint64_t own)
    {
        std::uint64_t found = 0;
#ifdef TAFLA_BIT_DEPOSIT
        using Lanes = std::uint64_t __attribute__((vector_size(32)));
        Lanes starts;
        Lanes by;
        std::memcpy(&starts, goal.laneStarts.data(), sizeof starts);
        std::memcpy(&by, goal.laneSteps.data(), sizeof by);
        Lanes moved = Lanes{} + own;
        for (int length = goal.length; length > 0; --length, moved >>= by)
            starts &= moved;
        found = starts[0] | starts[1] | starts[2] | starts[3];
#else
        for (std::size_t lane = 0; lane < goal.laneStarts.size(); ++lane) {
            std::uint64_t starts = goal.laneStarts[lane];
            for (int step = 0; step < goal.length; ++step)
                starts &= own >> (step * goal.laneSteps[lane]);
            found |= starts;
        }
#endif
        return found != 0;
    }

    /// Each line of the board is a word of the seat's pieces, in which a run is found by shifts, with no walk.
    TAFLA_INLINE bool makesLine(const Filling::Goal& goal, int seat, int site)
    {
        // Three shifts find runs of up to eight, and all but rule out longer ones.
        const int first = std::min(goal.length - 1, 1);
        const int second = std::min(goal.length - 1 - first, 2);
        const int third = std::min(goal.length - 1 - first - second, 4);
        const std::span<const Filling::Spot> spots(goal.spots.data() + site * goal.axes.size(), goal.axes.size());
        std::uint64_t* lines = m_lines[seat].data();
        std::uint64_t found = 0;
        for (const Filling::Spot spot : spots) {
            std::uint64_t runs = lines[spot.line] |= bitOf(spot.place);
            runs &= runs >> first;
            runs &= runs >> second;
            found |= runs & runs >> third;
        }
        return found != 0 && hasRun(lines, spots, goal.length);
    }

    TAFLA_APART static bool hasRun(const std::uint64_t* lines, std::span<const Filling::Spot> spots, int length)
    {
        for (const Filling::Spot spot : spots) {
            std::uint64_t runs = lines[spot.line];
            for (int shorter = 1; shorter < length && runs != 0; ++shorter)
                runs &= runs >> 1;
            if (runs != 0)
                return true;
        }
        return false;
    }

    TAFLA_INLINE static void spread(const Filling::Goal& goal, const Bits& own, Bits front, Bits& joined)
    {
        while (front.any()) {
            const int site = front.first();
            joined |= Bits::of(site);
            front = (front | (rowOf(goal.neighbours, site) & own)) - joined;
        }
    }

    /// Keeps the pieces that are joined to each region, so each piece is visited once for each.
    TAFLA_INLINE bool connectsAt(const Filling::Goal& goal, int seat, const Bits& own, int site)
    {
        const Bits around = rowOf(goal.neighbours, site);
        bool joinsAll = true;
        for (std::size_t region = 0; region < goal.regions.size(); ++region) {
            Bits& joined = m_joined[seat][region];
            const bool joins = m_referee.planeHas(goal.regions[region], site) || (around & joined).any();
            if (joins)
                spread(goal, own, Bits::of(site), joined);
            joinsAll &= joins;
        }
        return joinsAll;
    }

    Referee& m_referee;
    const Filling& m_filling;
    bool m_fromList = false;
    std::vector<std::vector<std::uint64_t>> m_lines; // By seat.
    std::array<std::array<Bits, Filling::mostRegions>, 8> m_joined;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
