// A gantry that runs GRBL 1.1, with the magnet on its spindle output.
#pragma once

#include "arm/Machine.h"

#include <map>

namespace tafla::arm {

/// Its coordinates count from where homing leaves it, or without homing, from where it stood at the start.
class Grbl final : public Machine {
public:
    using Machine::Machine;

    bool reaches(Spot spot) const override;
    std::optional<Spot> restingPlace() const override;

private:
    void go(Spot to) override;
    void setMagnet(bool on) override;
    void sendHalt() override;
    void sendProceed() override;
    void prepare() override;
    void forget() override;
    bool poll() override;
    bool read(const QByteArray& text) override;

    double setting(int number, double otherwise) const;
    bool canHome() const;
    bool isHoming() const;
    void queue(const QByteArray& command);
    void sendFirst();
    void greet(int major, int minor);
    void acknowledge();
    void takeState(const QString& state);
    void giveUp(const Message& why);

    std::map<int, double> m_settings;
    std::deque<QByteArray> m_commands;
    bool m_firstIsSent = false;
    bool m_isPrepared = false;
    bool m_isAstray = false; // It cannot home, and lost its place away from where it rests.
    int m_polls = 0;         // Since the port was opened or the last command was sent.
    int m_idleReports = 0;
    int m_heldReports = 0;
};

} // namespace tafla::arm
