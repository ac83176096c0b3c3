// An arm's self-tests.
#pragma once

#include "arm/Dialogue.h"

#include <memory>

namespace tafla::arm {

/// `name` is one that the metadata lists. Refused if the test needs teaching first.
Result<std::unique_ptr<Dialogue>> makeSelfTest(const QString& name, const device::Setup& setup, Machine& machine,
                                               device::Guide& guide, const Result<Workplace>& workplace);

} // namespace tafla::arm
