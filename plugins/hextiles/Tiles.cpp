#include "hextiles/Tiles.h"

#include <thread>

namespace tafla::hextiles {
namespace {

// The PCA9685's registers.
constexpr char mode1 = 0x00;
constexpr int firstChannelRegister = 0x06;
constexpr int registersPerChannel = 4;

/// MODE1 with auto-increment, out of sleep, and deaf to the all-call address.
constexpr char running = 0x20;
constexpr int modeBitsThatMatter = 0x31;
constexpr std::chrono::microseconds oscillatorStarts{500};

/// ON low, ON high, OFF low, OFF high.
QByteArray registersFor(int duty)
{
    constexpr char fully = 0x10;
    const std::array<char, registersPerChannel> bytes =
        duty <= 0          ? std::array<char, 4>{0, 0, 0, fully}
        : duty >= fullDuty ? std::array<char, 4>{0, fully, 0, 0}
                           : std::array<char, 4>{0, 0, static_cast<char>(duty & 0xFF), static_cast<char>(duty >> 8)};
    return {bytes.data(), bytes.size()};
}

/// One write, from the first channel that differs to the last.
QByteArray changeTo(const Face& face, const std::optional<Face>& written)
{
    int first = 0;
    int last = channelCount - 1;
    while (written && (*written)[first] == face[first])
        ++first;
    while (written && (*written)[last] == face[last])
        --last;
    QByteArray bytes(1, static_cast<char>(firstChannelRegister + registersPerChannel * first));
    for (int channel = first; channel <= last; ++channel)
        bytes += registersFor(face[channel]);
    return bytes;
}

} // namespace

void Tiles::State::forget()
{
    awake = false;
    written.reset();
}

Tiles::Tiles(std::unique_ptr<Bus> bus, std::uint8_t pins) : m_bus(std::move(bus)), m_pins(pins) {}

Tiles::~Tiles()
{
    if (m_busWorks)
        std::ignore = show({});
}

Result<> Tiles::show(const Faces& faces)
{
    m_faces = faces;
    Result<> done = write();
    m_busWorks = done.has_value();
    return done;
}

Result<ButtonLevels> Tiles::poll()
{
    const int checked = std::exchange(m_nextChecked, (m_nextChecked + 1) % tileCount);
    Exchanges exchanges;
    for (const Island::Tile& tile : island().tiles)
        exchanges.push_back({tile.buttonAddress(), QByteArray(1, static_cast<char>(m_pins)), true});
    exchanges.push_back({island().tiles[checked].lampAddress(), QByteArray(1, mode1), true});
    m_busWorks = false;
    if (const Result<> ran = m_bus->run(exchanges); !ran)
        return fail(ran.error());

    ButtonLevels levels;
    for (int tile = 0; tile < tileCount; ++tile) {
        State& state = m_states[tile];
        const bool answered = exchanges[tile].answered;
        // A connector that comes or goes takes the other chip's power with it.
        if (answered != (state.buttonFailures == 0))
            state.forget();
        state.buttonFailures = answered ? 0 : std::min(state.buttonFailures + 1, failuresToBeMissed);
        if (answered)
            levels[tile] = exchanges[tile].read;
    }
    if (const Exchange& mode = exchanges.back(); !mode.answered || (mode.read & modeBitsThatMatter) != running)
        m_states[checked].forget();

    Result<> done = wake();
    if (done)
        done = show(m_faces);
    if (!done)
        return fail(done.error());
    return levels;
}

Result<> Tiles::wake()
{
    Exchanges exchanges;
    std::vector<State*> sleepers;
    for (int tile = 0; tile < tileCount; ++tile) {
        if (!m_states[tile].awake) {
            exchanges.push_back({island().tiles[tile].lampAddress(), QByteArray(1, mode1) + running});
            sleepers.push_back(&m_states[tile]);
        }
    }
    if (Result<> ran = exchanges.empty() ? Result<>() : m_bus->run(exchanges); !ran)
        return ran;
    for (std::size_t index = 0; index < sleepers.size(); ++index) {
        State& state = *sleepers[index];
        state.awake = exchanges[index].answered;
        state.lampFailures = state.awake ? 0 : std::min(state.lampFailures + 1, failuresToBeMissed);
    }
    if (std::ranges::any_of(exchanges, &Exchange::answered))
        std::this_thread::sleep_for(oscillatorStarts);
    return {};
}

Result<> Tiles::write()
{
    Exchanges exchanges;
    std::vector<State*> changed;
    for (int tile = 0; tile < tileCount; ++tile) {
        if (State& state = m_states[tile]; state.awake && state.written != m_faces[tile]) {
            exchanges.push_back({island().tiles[tile].lampAddress(), changeTo(m_faces[tile], state.written)});
            state.written = m_faces[tile];
            changed.push_back(&state);
        }
    }
    if (Result<> ran = exchanges.empty() ? Result<>() : m_bus->run(exchanges); !ran)
        return ran;
    for (std::size_t index = 0; index < changed.size(); ++index) {
        if (!exchanges[index].answered)
            changed[index]->forget();
    }
    return {};
}

} // namespace tafla::hextiles
