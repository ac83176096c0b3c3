#include "virtual/Strip.h"

namespace tafla::simulation {

Strip::Strip(const board::Board& board)
    : m_wiring(leds::layOut(board, {}).value_or(leds::Wiring())),
      m_lights(board.cellCount()),
      m_controller(static_cast<int>(m_wiring.size()), [this](const QByteArray& levels) { latch(levels); })
{
}

void Strip::latch(const QByteArray& levels)
{
    const auto* level = reinterpret_cast<const std::uint8_t*>(levels.constData());
    for (const std::vector<board::Site>& cells : m_wiring) {
        for (const board::Site cell : cells)
            m_lights[cell.index()] = {level[0], level[1], level[2]};
        level += 3;
    }
}

} // namespace tafla::simulation
