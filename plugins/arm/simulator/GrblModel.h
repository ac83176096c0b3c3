// A simulated gantry, with as much of GRBL 1.1 as a sender needs. It has no acceleration.
#pragma once

#include "arm/simulator/Model.h"

#include <deque>
#include <map>
#include <optional>

namespace tafla::arm {

class GrblModel final : public Model {
public:
    /// One that cannot home starts at its origin.
    explicit GrblModel(bool canHome = true);

    /// GRBL's numbered settings, such as 32 for laser mode.
    std::map<int, double>& settings() { return m_settings; }
    /// As a hard limit does, for instance.
    void raiseAlarm(int number);

    void switchOff() override;
    void boot() override;
    void receive(const QByteArray& bytes) override;
    void tick() override;
    void press(Button button) override;

    bool isBusy() const override;
    bool magnet() const override { return m_magnet; }
    Spot tip() const override { return m_at; }
    Spot origin() const override { return {150, 220, 105}; }

private:
    struct Move {
        Spot to;
        double perTick = 0;
    };

    void say(const QByteArray& line);
    void report();
    void reset();
    void readLines();
    /// The answer. Empty if it comes later, and none if the line has to wait for motion to end.
    std::optional<QByteArray> obey(const QByteArray& line);
    QByteArray obeySystem(const QByteArray& line);
    bool isWithinTravel(Spot spot) const;

    std::map<int, double> m_settings;
    Spot m_at;
    Spot m_zero; // Of the work coordinates.
    QByteArray m_received;
    std::deque<Move> m_planned;
    double m_feed = 0;
    int m_dwell = 0;
    int m_reports = 0;
    bool m_locked = false;
    bool m_homing = false;
    bool m_held = false;
    bool m_magnet = false;
};

} // namespace tafla::arm
