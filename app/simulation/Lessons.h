// Calibrates the real camera plug-in for the virtual table.
#pragma once

#include "simulation/Sensor.h"
#include "simulation/Stage.h"
#include "vision/Calibration.h"

namespace tafla::simulation {

/// Thoroughly: by showing it every look on many cells, with and without lights.
Result<vision::Calibration> calibrateOn(Stage& stage, const device::Setup& setup);

/// As a person in a hurry would: from one picture with no light on, and with each corner a tenth of a cell off. It
/// shows the start, whose looks are `startLooks`, and a few of any pieces that the start lacks. On a board that starts
/// bare, three cells of each look are clicked.
Result<vision::Calibration> calibrateInHaste(Stage& stage, Sensor& sensor, const device::Setup& setup,
                                             std::vector<board::Pile> start, std::vector<device::Look> startLooks,
                                             base::Random random);

} // namespace tafla::simulation
