// Counts the pieces that lie side by side in pits.
#pragma once

#include "vision/Agreement.h"
#include "vision/PitFloor.h"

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
    /// The board has moved, and is never found again quite exactly.
    void forgetFloors() { m_knowsFloors = false; }

private:
    struct Pit {
        board::Point centre;
        PitFloor floor;
        std::vector<Lab> colours; ///< By spot. Empty if the pit is not wholly in the picture.
        std::optional<Lab> bare;
        float area = 0;      ///< The share that pieces cover.
        float scale = 1;     ///< How much larger it is than the usual pit.
        float allowance = 0; ///< How many pieces more it has turned out to hold than its area says.
    };

    void learnColour(const Agreement& agreement);
    void weigh(Pit& pit) const;
    float piecesByArea(const Pit& pit) const { return pit.area * pit.scale / m_pieceArea; }
    float estimate(const Pit& pit) const { return piecesByArea(pit) + pit.allowance; }

    double m_pitch;
    std::vector<board::Point> m_spots; ///< In a unit circle, from its centre outwards.
    std::vector<Pit> m_pits;
    std::optional<Lab> m_pieceColour;
    float m_pieceArea = 0;
    bool m_knowsFloors = false; ///< Until the table agrees to a picture, a hand may have been in it.
    bool m_hasAllowed = false;  ///< For the first position, which is trusted more than later ones.
};

} // namespace tafla::vision
