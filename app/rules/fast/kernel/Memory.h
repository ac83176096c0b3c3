// One thread's working copy of a state, and steps across the board that it shows.
#pragma once

#include "rules/fast/kernel/Bits.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

/// The state is changed in place. To try a move, the frame is saved and restored, which is a short copy.
class Memory {
public:
    explicit Memory(const Code& code)
        : m_code(code),
          m_program(code.program),
          m_layout(code.layout),
          m_storage(code.memory),
          m_words(m_storage.data())
    {
    }
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;
    virtual ~Memory() = default;

    const Code& code() const { return m_code; }
    const Program& program() const { return m_program; }
    const Layout& layout() const { return m_layout; }
    std::uint64_t* words() const { return m_words; }

    TAFLA_INLINE static void copy(std::uint64_t* to, const std::uint64_t* from, int count)
    {
        std::memcpy(to, from, 8 * static_cast<std::size_t>(count));
    }
    void load(const State& state) { copy(m_words, state.words.data(), m_layout.size); }
    void save(State& state) const { copy(state.words.data(), m_words, m_layout.size); }

    TAFLA_INLINE Bits plane(Register at) const { return Bits::at(m_words + at); }
    TAFLA_INLINE void setPlane(Register at, const Bits& bits) { bits.storeAt(m_words + at); }
    TAFLA_INLINE bool planeHas(Register at, int site) const { return (m_words[at + wordOf(site)] & bitOf(site)) != 0; }
    TAFLA_INLINE Bits occupied() const { return plane(m_layout.occupiedAt); }
    TAFLA_INLINE std::uint64_t& tally(Count which) const { return m_words[m_code.countsAt + which]; }

    TAFLA_INLINE Turn turn() const { return Layout::turnOf(m_words); }
    TAFLA_INLINE void setTurn(const Turn& turn) { Layout::setTurn(m_words, turn); }
    TAFLA_INLINE int seatToMove() const { return m_program.order[turn().place]; }

    int heightOf(int site) const
    {
        int height = m_layout.depth == 0 && planeHas(m_layout.occupiedAt, site);
        for (int level = 0; level < m_layout.depth && m_layout.run(m_words, site, level).count > 0; ++level)
            height += m_layout.run(m_words, site, level).count;
        return height;
    }

    /// The top piece of an occupied site, as a run of one.
    PackedRun topOf(int site) const
    {
        PackedRun top{0, neutralOwner, 1};
        for (int seat = 0; m_layout.seatPlane(seat) < m_layout.kindsAt; ++seat)
            top.owner = planeHas(m_layout.seatPlane(seat), site) ? seat : top.owner;
        while (!planeHas(m_layout.kindPlane(top.kind), site))
            ++top.kind;
        return top;
    }

    TAFLA_INLINE int step(const WayCode& way, int site) const
    {
        const bool cut =
            !way.crossing.empty() && way.crossing[site] != noSite && planeHas(m_layout.occupiedAt, way.crossing[site]);
        return cut ? noSite : way.next[site];
    }

    /// The sites from which a step is possible now.
    TAFLA_INLINE Bits stepSources(const WayCode& way) const
    {
        return way.crossing.empty() ? plane(way.sources) : uncutSources(way);
    }

    /// Where the sites of a set lead. Pieces on edges are the caller's business.
    TAFLA_HOT Bits forward(const WayCode& way, const Bits& set) const
    {
        if (!way.byShifts)
            return forwardByTable(way, set);
        const WayCode::Shift* shift = way.shifts.data();
        Bits result = (set & plane(shift->sources)).shifted(shift->by);
        for (const WayCode::Shift* end = shift + way.shifts.size(); ++shift != end;)
            result |= (set & plane(shift->sources)).shifted(shift->by);
        return result;
    }

    /// The sites that lead into a set.
    TAFLA_HOT Bits backward(const WayCode& way, const Bits& set) const
    {
        if (!way.byShifts)
            return backwardByTable(way, set);
        const WayCode::Shift* shift = way.shifts.data();
        Bits result = set.shifted(-shift->by) & plane(shift->sources);
        for (const WayCode::Shift* end = shift + way.shifts.size(); ++shift != end;)
            result |= set.shifted(-shift->by) & plane(shift->sources);
        return result;
    }

    /// Saves the first words of the memory while it lives.
    class Saved {
    public:
        Saved(Memory& memory, int count) : m_memory(memory), m_at(memory.m_stackTop), m_count(count)
        {
            memory.m_stackTop += count;
            if (memory.m_stackTop > memory.m_stack.size())
                memory.m_stack.resize(2 * memory.m_stackTop);
            copy(memory.m_stack.data() + m_at, memory.m_words, count);
        }
        explicit Saved(Memory& memory) : Saved(memory, memory.m_code.frameSize) {}
        Saved(const Saved&) = delete;
        Saved& operator=(const Saved&) = delete;
        ~Saved() { m_memory.m_stackTop = m_at; }

        void restore() const { copy(m_memory.m_words, m_memory.m_stack.data() + m_at, m_count); }

    private:
        Memory& m_memory;
        std::size_t m_at;
        int m_count;
    };

private:
    TAFLA_APART Bits uncutSources(const WayCode& way) const
    {
        Bits sources = plane(way.sources);
        occupied().forEach([&](int edge) {
            if (way.cutsShort[edge] != noSite)
                sources.erase(way.cutsShort[edge]);
        });
        return sources;
    }

    TAFLA_APART Bits forwardByTable(const WayCode& way, const Bits& set) const
    {
        Bits result = Bits::none();
        (set & plane(way.sources)).forEach([&](int site) { result.insert(way.next[site]); });
        return result;
    }

    TAFLA_APART Bits backwardByTable(const WayCode& way, const Bits& set) const
    {
        Bits result = Bits::none();
        (way.injective ? set : plane(way.sources)).forEach([&](int site) {
            if (way.injective ? way.previous[site] != noSite : set.has(way.next[site]))
                result.insert(way.injective ? way.previous[site] : site);
        });
        return result;
    }

    const Code& m_code;
    const Program& m_program;
    const Layout m_layout;
    std::vector<std::uint64_t> m_storage;
    std::uint64_t* const m_words;
    std::vector<std::uint64_t> m_stack;
    std::size_t m_stackTop = 0;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
