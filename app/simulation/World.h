// The simulated world: what stands on the table, the hand that changes it, and the camera's picture of it all.
#pragma once

#include "simulation/Hand.h"
#include "simulation/Passer.h"
#include "simulation/Sensor.h"
#include "simulation/Stage.h"
#include "vision/Calibration.h"

namespace tafla::simulation {

/// It goes by frames rather than by the clock, so a seed gives the same pictures however fast they are asked for.
class World {
public:
    World(const device::Setup& setup, const Conditions& conditions);

    /// Shows the camera known positions. Do this before anything is bumped.
    Result<vision::Calibration> calibrate();
    /// Or as calibrateInHaste, from the pieces as they were first set out, which have these looks.
    Result<vision::Calibration> calibrateInHaste(const std::vector<device::Look>& looks);

    /// A hand comes and makes it so. What is set out before the first picture was always there.
    void arrange(const std::vector<board::Pile>& piles);
    void setLights(const Lights& lights) { m_lights = lights; }
    /// Shifts and turns the board, or the camera and so the whole room, by up to a twentieth of the picture and 5°.
    void bump();

    device::Frame nextFrame(base::Instant captured);
    /// A hand is in the picture, or about to be.
    bool isBusy() const { return m_hand || wantedSite().exists(); }
    bool handIsOverBoard() const { return m_hand && m_hand->isOver(m_stage.face()); }

private:
    board::Site wantedSite() const;
    void moveHand();
    void movePasser();

    device::Setup m_setup;
    Conditions m_conditions;
    base::Random m_random;
    Stage m_stage;
    Sensor m_sensor;
    QImage m_arm;
    std::vector<board::Pile> m_standing;
    std::vector<board::Pile> m_wanted; ///< What will stand there once the hand has been.
    Lights m_lights;
    std::optional<Hand> m_hand;
    std::optional<Passer> m_passer;
    bool m_hasBegun = false;
};

} // namespace tafla::simulation
