// A simulated machine over its bench, at the far end of a pseudo-terminal, with time running.
#pragma once

#include "arm/simulator/Bench.h"
#include "arm/simulator/Model.h"
#include "serial/FarEnd.h"

#include <QElapsedTimer>

namespace tafla::arm {

class Simulation {
public:
    /// It starts and moves `haste` times as fast as a real one.
    Simulation(std::unique_ptr<Model> model, Bench bench, int haste);

    serial::FarEnd& port() { return m_port; }
    Model& model() { return *m_model; }
    Bench& bench() { return m_bench; }
    /// `moved` is told of each piece that leaves the board or arrives on it.
    void tell(std::function<void(const board::Transfer&)> moved) { m_moved = std::move(moved); }

private:
    void switchOff();
    void restart();
    void passTime();
    void followModel();

    std::unique_ptr<Model> m_model;
    Bench m_bench;
    int m_haste;
    std::function<void(const board::Transfer&)> m_moved;
    bool m_isRunning = false;
    bool m_magnet = false;
    QElapsedTimer m_sinceTick;
    QTimer m_booting;
    QTimer m_clock;
    serial::FarEnd m_port;
};

} // namespace tafla::arm
