// Reads the edges and corners between cells, where fences, roads and the like stand.
#pragma once

#include "vision/Agreement.h"
#include "vision/Lights.h"
#include "vision/Spots.h"

namespace tafla::vision {

/// They are too narrow to be described as cells are, so each is one colour. That needs no calibration: most are bare
/// at first, whatever differs much from those is a piece, and the pieces' colours are learnt from the game.
class BorderReader {
public:
    explicit BorderReader(const device::Setup& setup);

    /// Adds the borders to a reading of the cells. `light` and `lit` are by cell.
    void read(const Sight& sight, std::span<const Rgb> light, const LitCells& lit,
              std::vector<device::SiteReading>& sites);
    /// From the last reading.
    void learn(const Agreement& agreement);

private:
    struct Border {
        board::Site site;
        bool isCorner = false;
        std::vector<int> cells; ///< Those that it touches.
        std::vector<board::Point> spots;
        std::optional<Lab> bare;
        std::optional<Lab> seen;
        std::optional<Lab> paint; ///< If it lies between cells of one paint.
    };
    struct Paint {
        device::Look look = device::emptyLook;
        Lab colour{};
        bool learnt = false;
    };

    void findUsualBare(const Agreement& agreement);
    Match match(const Border& border) const;

    int m_lookCount;
    std::vector<Border> m_borders;
    std::vector<Paint> m_paints;
    std::array<std::optional<Lab>, 2> m_usualBare; ///< Of edges, and of corners.
};

} // namespace tafla::vision
