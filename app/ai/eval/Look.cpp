#include "ai/eval/Look.h"

#include <algorithm>

namespace tafla::ai {

void Look::listMen()
{
    const Profile& profile = *m_profile;
    BySeat<double> officers{};
    int count = 0;
    for (int seat = 0; seat < profile.seatCount; ++seat) {
        m_firstMan[seat] = count;
        m_material[seat] = 0;
        const std::uint64_t* own = ofSeat(seat);
        for (int kind = 0; kind < profile.kindCount; ++kind) {
            const std::uint64_t* alike = ofKind(kind);
            const int before = count;
            forEachSite(
                profile.layout.width, [&](int word) { return own[word] & alike[word]; },
                [&](int site) {
                    m_men[count++] = {static_cast<std::uint16_t>(site), static_cast<std::uint8_t>(kind),
                                      static_cast<std::uint8_t>(seat)};
                });
            const double worth = (count - before) * profile.worth[kind];
            m_material[seat] += worth;
            officers[seat] += profile.isOfficer(kind) ? worth : 0;
        }
    }
    m_firstMan[profile.seatCount] = count;

    for (int seat = 0; seat < profile.seatCount; ++seat) {
        double most = 0;
        for (int other = 0; other < profile.seatCount; ++other)
            most = profile.areRivals(seat, other) ? std::max(most, officers[other]) : most;
        m_danger[seat] = std::clamp((most / std::max(profile.officersAtStart, 1.0) - 0.25) / 0.55, 0.0, 1.0);
    }
    m_listed = true;
}

} // namespace tafla::ai
