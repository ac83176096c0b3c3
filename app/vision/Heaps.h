// Counts the pieces that lie side by side in pits.
#pragma once

#include "vision/Agreement.h"
#include "vision/Spots.h"

namespace tafla::vision {

/// It measures how much of a pit has the pieces' colour. That colour, and the room that one piece takes, are learnt
/// from the first position that the table agrees to, so nothing has to be calibrated.
class HeapCounter {
public:
    /// It does nothing unless the board has pits, and all pieces look alike.
    explicit HeapCounter(const device::Setup& setup);

    void measure(const Sight& sight, int cell, const Rgb& light);
    /// Puts in what the last measurement says, if it says anything.
    void amend(int cell, device::SiteReading& site) const;
    void learn(const Agreement& agreement);

private:
    struct Pit {
        board::Point centre;
        std::vector<Lab> colours; ///< By spot. Empty if the pit is not wholly in the picture.
        std::optional<Lab> bare;
        float area = 0;      ///< The share that pieces cover.
        float allowance = 0; ///< How many pieces more it has turned out to hold than its area says.
    };

    void learnColour(const Agreement& agreement);
    void weigh(Pit& pit) const;
    float estimate(const Pit& pit) const { return pit.area / m_pieceArea + pit.allowance; }

    std::vector<board::Point> m_spots; ///< From a pit's centre outwards.
    std::vector<Pit> m_pits;
    std::optional<Lab> m_pieceColour;
    float m_pieceArea = 0;
    bool m_hasAllowed = false; ///< For the first position, which is trusted more than later ones.
};

} // namespace tafla::vision
