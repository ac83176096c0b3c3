// A MeArm that runs our firmware.
#pragma once

#include "arm/Kinematics.h"
#include "arm/Machine.h"
#include "arm/firmware/Wire.h"

namespace tafla::arm {

class MeArm final : public Machine {
public:
    MeArm(const QString& port, int baud, Pace pace, const Kinematics& kinematics);

    bool reaches(Spot spot) const override { return m_kinematics.pulsesFor(spot).has_value(); }
    void wakeAt(Spot spot) override { m_wakingSpot = spot; }

private:
    struct Command {
        mearm::Words words; ///< Its first number is filled in when it is sent.
        std::optional<Spot> endsAt;
    };

    void go(Spot to) override;
    void setMagnet(bool on) override;
    void sendHalt() override;
    void sendProceed() override;
    void prepare() override;
    void forget() override;
    bool poll() override;
    bool read(const QByteArray& text) override;

    void queueMove(Spot to, double millimetres);
    void queue(const Command& command);
    void sendFirst();
    void send(const mearm::Words& words);
    void takeReport(const mearm::Words& report);

    Kinematics m_kinematics;
    Spot m_wakingSpot;
    std::deque<Command> m_commands; // The first is on its way.
    std::uint16_t m_lastNumber = 0;
    std::optional<std::uint16_t> m_presses;
    bool m_hasObeyed = false;
    bool m_isAwake = false;
};

} // namespace tafla::arm
