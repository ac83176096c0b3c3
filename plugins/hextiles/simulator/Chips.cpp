#include "hextiles/simulator/Chips.h"

namespace tafla::hextiles {
namespace {

constexpr int modeRegister = 0x00;
constexpr int autoIncrementBit = 0x20;
constexpr int sleepBit = 0x10;
constexpr int channelRegisters = 0x06;
constexpr int lastChannelRegister = 0x45;
/// In a channel's high bytes.
constexpr int fullyBit = 0x10;

/// A finger rests for so many polls, and then presses for as many.
constexpr int pollsPerStroke = 3;

int dutyOf(const std::uint8_t* registers)
{
    const auto count = [&](int low) { return registers[low] | (registers[low + 1] & 0x0F) << 8; };
    if ((registers[3] & fullyBit) != 0)
        return 0;
    return (registers[1] & fullyBit) != 0 ? fullDuty : (count(2) - count(0) + fullDuty) % fullDuty;
}

} // namespace

Chips::Chips()
{
    for (int tile = 0; tile < tileCount; ++tile)
        cutPower(tile);
}

void Chips::cutPower(int tile)
{
    auto& registers = m_tiles[tile].registers;
    registers = {0x11, 0x04};
    for (int channel = 0; channel < channelCount; ++channel)
        registers[channelRegisters + 4 * channel + 3] = fullyBit;
}

void Chips::setPlugged(int tile, bool plugged)
{
    if (std::exchange(m_tiles[tile].plugged, plugged) != plugged)
        cutPower(tile);
}

void Chips::serve(Exchange& exchange)
{
    m_heardAllCall = m_heardAllCall || exchange.address == Bus::allCall;
    const bool beginsPoll = exchange.address == island().tiles.front().buttonAddress();
    if (beginsPoll && isPressing() && ++m_pollsOfPress > 2 * pollsPerStroke) {
        m_presses.pop_front();
        m_pollsOfPress = 0;
    }
    exchange.answered = false;
    for (int tile = 0; tile < tileCount; ++tile) {
        if (m_tiles[tile].plugged && exchange.address == island().tiles[tile].lampAddress())
            serveLamps(m_tiles[tile], exchange);
        else if (m_tiles[tile].plugged && exchange.address == island().tiles[tile].buttonAddress())
            serveButtons(tile, exchange);
    }
}

void Chips::serveLamps(Tile& tile, Exchange& exchange)
{
    exchange.answered = true;
    auto pointer = static_cast<std::uint8_t>(exchange.written.isEmpty() ? 0 : exchange.written.front());
    for (const char value : exchange.written.mid(1)) {
        tile.registers[pointer] = value;
        if ((tile.registers[modeRegister] & autoIncrementBit) != 0)
            pointer = pointer == lastChannelRegister ? 0 : pointer + 1;
    }
    exchange.read = tile.registers[pointer];
}

void Chips::serveButtons(int tile, Exchange& exchange)
{
    exchange.answered = true;
    // The two spare pins have nothing to pull them down.
    exchange.read = exchange.written.isEmpty() ? 0xC0 : exchange.written.back() & 0xC0;
    for (const int button : held()) {
        if (button / sideCount == tile)
            exchange.read |= buttonBits[button % sideCount];
    }
    if (m_garbledReadings > 0)
        exchange.read = static_cast<std::uint8_t>(0x5B * m_garbledReadings--);
}

void Chips::press(std::vector<int> buttons)
{
    if (!buttons.empty())
        m_presses.push_back(std::move(buttons));
}

std::vector<int> Chips::held() const
{
    return m_pollsOfPress > pollsPerStroke ? m_presses.front() : std::vector<int>();
}

Faces Chips::faces() const
{
    Faces faces{};
    for (int tile = 0; tile < tileCount; ++tile) {
        const auto& registers = m_tiles[tile].registers;
        for (int channel = 0; channel < channelCount && (registers[modeRegister] & sleepBit) == 0; ++channel)
            faces[tile][channel] = dutyOf(&registers[channelRegisters + 4 * channel]);
    }
    return faces;
}

} // namespace tafla::hextiles
