// Calibrates the real camera plug-in for the virtual table, as a person would: by showing it known positions.
#pragma once

#include "simulation/Stage.h"
#include "vision/Calibration.h"

namespace tafla::simulation {

Result<vision::Calibration> calibrateOn(Stage& stage, const device::Setup& setup);

} // namespace tafla::simulation
