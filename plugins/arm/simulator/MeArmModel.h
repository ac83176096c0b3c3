// A simulated MeArm: the firmware's own logic, and servos that go where their pulses say.
#pragma once

#include "arm/Kinematics.h"
#include "arm/firmware/Controller.h"
#include "arm/simulator/Model.h"

namespace tafla::arm {

class MeArmModel final : public Model {
public:
    void switchOff() override { m_controller.reset(); }
    void boot() override { m_controller.emplace(*this).greet(); }

    void receive(const QByteArray& bytes) override
    {
        for (const char byte : bytes)
            m_controller->receive(byte);
    }

    void tick() override
    {
        m_controller->tick(m_pressedFor > 0 && m_pressed == Button::Stop,
                           m_pressedFor > 0 && m_pressed == Button::Confirm);
        m_pressedFor -= m_pressedFor > 0 ? 1 : 0;
        for (std::uint8_t joint = 0; joint < mearm::jointCount; ++joint) {
            if (const std::uint16_t pulse = m_controller->pulse(joint); pulse != 0)
                m_servos[joint] = pulse;
        }
    }

    void press(Button button) override
    {
        m_pressed = button;
        m_pressedFor = 100;
    }

    bool isBusy() const override { return m_controller && m_controller->isBusy(); }
    bool magnet() const override { return m_controller && m_controller->magnet(); }
    Spot tip() const override { return Kinematics().spotOf(m_servos); }
    Spot origin() const override { return {}; }

private:
    std::optional<mearm::Controller<Model>> m_controller;
    Pulses m_servos = *Kinematics().pulsesFor({110, 130, 70});
    Button m_pressed = Button::Stop;
    int m_pressedFor = 0;
};

} // namespace tafla::arm
