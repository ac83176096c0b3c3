// Time that passes by itself, yet the same on every run.
#pragma once

#include "base/Clock.h"

namespace tafla::test {

/// A machine so loaded that a millisecond passes whenever the time is read.
class HurriedClock final : public base::Clock {
public:
    base::Instant now() const override { return m_now += std::chrono::milliseconds(1); }

private:
    mutable base::Instant m_now;
};

} // namespace tafla::test
