// Turns a playtest's figures into sentences, each claiming no more than the sample shows.
#pragma once

#include "study/Report.h"

namespace tafla::study {

/// Warnings first, then notes, then what is good.
std::vector<Finding> findingsOf(const Report& report);

} // namespace tafla::study
