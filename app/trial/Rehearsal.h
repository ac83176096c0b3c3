// The loop from simulated camera to match and back to the lights, a frame at a time, with no threads and no clock.
#pragma once

#include "match/Match.h"
#include "simulation/World.h"
#include "table/Steadiness.h"
#include "table/Table.h"
#include "table/Tracker.h"
#include "vision/Reader.h"

namespace tafla::trial {

constexpr std::chrono::microseconds frameTime{33'333};

class Rehearsal {
public:
    /// Calibrates in haste, and starts a match. Physical seats roll real dice.
    static Result<std::unique_ptr<Rehearsal>> open(const rules::GamePtr& game, std::vector<match::Occupant> seats,
                                                   const simulation::Conditions& conditions);

    simulation::World& world() { return m_world; }
    const table::Table& table() const { return m_table; }
    const match::Match& match() const { return m_match; }
    const table::Tracker& tracker() const { return m_tracker; }

    struct Step {
        device::Frame frame;
        double milliseconds = 0; ///< Of processor time, for reading the frame and judging it.
        bool moved = false;
        bool complained = false;
    };
    /// One frame.
    Result<Step> step();

    /// As a person would, at the screen.
    void enter(rules::Move move);
    void answer(std::size_t index);
    void takeBack(int plies);

private:
    Rehearsal(const rules::GamePtr& game, match::Match match, const simulation::Conditions& conditions);

    void carryOut(const table::Verdict& verdict);
    void showScene();

    table::Table m_table;
    match::Match m_match;
    simulation::World m_world;
    std::optional<vision::Reader> m_reader;
    table::Steadiness m_steadiness;
    table::Tracker m_tracker;
    device::Scene m_scene;
    base::Instant m_now;
};

} // namespace tafla::trial
