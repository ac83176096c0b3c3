// A way of solving positions, and the watch that it works under.
#pragma once

#include "ai/solver/Solver.h"

namespace tafla::ai::solver {

/// Counts positions, reports progress, and says when and why to give up.
class Watch {
public:
    enum class Halt : std::uint8_t { None, Stopped, Late, Full };

    explicit Watch(const Job& job) : m_job(job), m_start(job.clock->now()), m_time(job.time) {}

    /// Counts a position. False once it is time to give up, and from then on.
    bool count()
    {
        ++progress.positions;
        if (m_untilLook-- == 0)
            look();
        return m_halt == Halt::None;
    }

    /// For a search whose positions can be slow, and which nothing else would end in a game far beyond it.
    void beWary()
    {
        m_betweenLooks = 64;
        m_time = m_job.time.value_or(Solver::usualPatience);
    }
    std::chrono::milliseconds time() const { return m_time.value_or(std::chrono::milliseconds::max()); }

    void memoryIsFull() { m_halt = Halt::Full; }
    /// After making room.
    void resume() { m_halt = Halt::None; }
    Halt halt() const { return m_halt; }
    bool halted() const { return m_halt != Halt::None; }

    Progress progress;

private:
    void look()
    {
        m_untilLook = m_betweenLooks;
        if (m_job.progress)
            m_job.progress(progress);
        if (m_job.stop.stop_requested())
            m_halt = Halt::Stopped;
        else if (m_time && m_job.clock->now() - m_start >= *m_time)
            m_halt = Halt::Late;
    }

    const Job& m_job;
    base::Instant m_start;
    std::optional<std::chrono::milliseconds> m_time;
    int m_betweenLooks = 4096;
    int m_untilLook = 0;
    Halt m_halt = Halt::None;
};

/// The game must not be over. Answers mean nothing once the watch has halted.
class Method {
public:
    virtual ~Method() = default;

    virtual bool covers(const rules::Cursor& cursor) const = 0;
    virtual Proof value(const rules::Cursor& cursor, Watch& watch) = 0;
    /// A move that keeps the value which has just been found.
    virtual rules::Move best(const rules::Cursor& cursor, Proof value, Watch& watch) = 0;
};

/// For every game of two sides without chance.
std::unique_ptr<Method> newGeneralMethod(const rules::GamePtr& game, std::size_t memoryBytes);
/// For games that only fill up to 128 sites until somebody has a line. Null for any other.
std::unique_ptr<Method> newLineMethod(const rules::Game& game, std::size_t memoryBytes);

} // namespace tafla::ai::solver
