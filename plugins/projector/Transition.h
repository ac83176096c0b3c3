// The frames between two scenes: pieces slide or fall, and all else that changes fades.
#pragma once

#include "projector/Picture.h"

namespace tafla::projector {

class Transition {
public:
    static constexpr std::chrono::milliseconds duration{420};

    /// None if no piece that the projector draws has changed. It borrows the picture.
    static std::optional<Transition> between(const Picture& picture, device::Scene before, device::Scene after);

    /// `progress` goes from 0 to 1.
    QImage frame(double progress) const;

private:
    const Picture* m_picture = nullptr;
    QImage m_before; // Both lack the pieces that travel.
    QImage m_after;
    std::vector<board::Transfer> m_travelling; // One that comes from nowhere falls into a frame.
};

} // namespace tafla::projector
