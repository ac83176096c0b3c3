// Waits for one input's readings to agree, so that hands and falling pieces are never judged.
#pragma once

#include "table/Glimpse.h"

namespace tafla::table {

/// It counts readings rather than time, so a video file gives the same moves however fast it is read.
class Steadiness {
public:
    /// A tenth of a second at 30 frames a second.
    static constexpr int readingsToAccept = 3;
    /// A hand that has been seen to leave says that the move is done.
    static constexpr int readingsAfterHand = 2;
    static constexpr int readingsToComplain = 5;
    /// Whatever covers some sites for this long is lying there, and play goes on around it.
    static constexpr int readingsToIgnoreCover = 60;

    /// The mean of the latest readings, once enough of them agree.
    std::optional<Glimpse> see(const device::Reading& reading);

private:
    bool agrees(const device::Reading& reading) const;

    std::vector<device::SiteReading> m_mean;
    int m_agreeing = 0;
    bool m_covered = false;
    bool m_afterHand = false;
};

} // namespace tafla::table
