#include "avr/Uno.h"

#include <avr_extint.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <map>
#include <stdexcept>
#include <utility>

namespace tafla::avr {
namespace {

constexpr int bitsPerByte = 10;
// Two in the receive buffer, and one in the shift register.
constexpr std::size_t mostUnread = 3;
constexpr double baudTolerance = 0.04;
constexpr int firstVariable = 0x100;
constexpr std::uint8_t untouched = 0xA5;

struct Travelling {
    Cycles arrives;
    char byte;
};

} // namespace

struct Uno::Chip {
    avr_t* avr = nullptr;
    avr_uart_t* uart = nullptr;
    elf_firmware_t program{};
    int baud = 0;
    std::deque<Travelling> inbound;
    std::deque<Travelling> outbound;
    std::deque<char> unread;
    std::string received;
    int lost = 0;
    struct Watch {
        Chip* chip;
        bool high = false;
        std::vector<Edge> edges;
    };
    std::map<int, Watch> watches;

    Cycles now() const { return Cycles(avr->cycle); }
    int endOfVariables() const { return firstVariable + static_cast<int>(program.datasize + program.bsssize); }

    Cycles post(std::deque<Travelling>& wire, char byte) const
    {
        const Cycles start = wire.empty() ? now() : std::max(now(), wire.back().arrives);
        return wire.emplace_back(Travelling{start + Cycles(std::chrono::seconds(bitsPerByte)) / baud, byte}).arrives;
    }

    bool listens() const
    {
        const int divider = 1 + avr_regbit_get(avr, uart->ubrrl) + (avr_regbit_get(avr, uart->ubrrh) << 8);
        const double speed = avr->frequency / (avr_regbit_get(avr, uart->u2x) ? 8.0 : 16.0) / divider;
        return avr_regbit_get(avr, uart->rxen) && std::abs(speed / baud - 1) < baudTolerance;
    }

    void deliver()
    {
        for (; !outbound.empty() && outbound.front().arrives <= now(); outbound.pop_front())
            received += outbound.front().byte;
        for (; !inbound.empty() && inbound.front().arrives <= now(); inbound.pop_front()) {
            if (!listens() || unread.size() == mostUnread) {
                ++lost;
                continue;
            }
            unread.push_back(inbound.front().byte);
            avr_raise_interrupt(avr, &uart->rxc);
        }
    }

    std::uint8_t readByte()
    {
        if (unread.empty())
            return 0;
        const char byte = unread.front();
        unread.pop_front();
        if (unread.empty()) {
            avr_clear_interrupt(avr, &uart->rxc);
            avr_regbit_clear(avr, uart->rxc.raised);
        } else {
            avr_raise_interrupt(avr, &uart->rxc);
        }
        return byte;
    }

    void connectUart()
    {
        avr_io_t* port = avr->io_port;
        while (std::string_view(port->kind) != "uart")
            port = port->next;
        uart = reinterpret_cast<avr_uart_t*>(port);
        uart->flags = 0; // Neither sleep nor print.
        // simavr's own receiver holds 64 bytes and so hides overruns. This one takes its place.
        auto& data = avr->io[AVR_DATA_TO_IO(uart->r_udr)].r;
        data.param = this;
        data.c = [](avr_t*, avr_io_addr_t, void* chip) { return static_cast<Chip*>(chip)->readByte(); };
        const auto transmit = [](avr_irq_t*, std::uint32_t byte, void* self) {
            auto* chip = static_cast<Chip*>(self);
            chip->post(chip->outbound, static_cast<char>(byte));
        };
        avr_irq_register_notify(uart->io.irq + UART_IRQ_OUTPUT, transmit, this);
    }

    /// Otherwise simavr looks at D2 and D3 in every cycle for which they are low, even in sleep.
    void ignoreLowLevels() const
    {
        for (const std::uint8_t interrupt : {0, 1})
            avr_extint_set_strict_lvl_trig(avr, interrupt, 0);
    }

    avr_irq_t* line(int pin) const
    {
        const auto [port, first] = pin < 8 ? std::pair('D', 0) : pin < 14 ? std::pair('B', 8) : std::pair('C', 14);
        return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(port), pin - first);
    }

    void runTo(Cycles end)
    {
        // A sleeping chip skips to its next timer, so give it one, and one more lest it skip on from there.
        const avr_cycle_timer_t wake = [](avr_t* core, avr_cycle_count_t, void*) { return core->cycle + 1; };
        while (now() < end) {
            const Cycles next = inbound.empty() ? end : std::min(end, inbound.front().arrives);
            avr_cycle_timer_register(avr, (next - now()).count(), wake, this);
            while (now() < next) {
                if (const int state = avr_run(avr); state == cpu_Crashed || state == cpu_Done)
                    throw std::runtime_error("The firmware has crashed or stopped.");
            }
            deliver();
        }
    }
};

Uno::Uno(const std::string& firmware, int baud) : m_chip(std::make_unique<Chip>())
{
    avr_global_logger_set([](avr_t*, int, const char*, va_list) {});
    const std::string path = TAFLA_FIRMWARE_FOLDER "/" + firmware + ".elf";
    if (elf_read_firmware(path.c_str(), &m_chip->program) != 0)
        throw std::runtime_error("There is no firmware at " + path);
    m_chip->program.frequency = Cycles::period::den;
    m_chip->baud = baud;

    avr_t* avr = m_chip->avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    avr_load_firmware(avr, &m_chip->program);
    avr->sleep = [](avr_t*, avr_cycle_count_t) {};
    m_chip->ignoreLowLevels();
    std::fill(avr->data + m_chip->endOfVariables(), avr->data + avr->ramend + 1, untouched);
    m_chip->connectUart();
}

Uno::~Uno()
{
    avr_terminate(m_chip->avr);
    std::free(m_chip->avr);
    std::free(m_chip->program.flash);
}

Cycles Uno::now() const
{
    return m_chip->now();
}

void Uno::run(Cycles time)
{
    m_chip->runTo(now() + time);
}

bool Uno::runUntil(const std::function<bool()>& done, Cycles limit)
{
    for (const Cycles end = now() + limit; !done(); run(std::chrono::microseconds(10))) {
        if (now() >= end)
            return false;
    }
    return true;
}

void Uno::reset()
{
    const avr_cycle_count_t cycle = m_chip->avr->cycle;
    avr_reset(m_chip->avr);
    m_chip->avr->cycle = cycle;
    m_chip->unread.clear();
    m_chip->ignoreLowLevels();
}

Cycles Uno::send(std::string_view bytes)
{
    Cycles last = now();
    for (const char byte : bytes)
        last = m_chip->post(m_chip->inbound, byte);
    return last;
}

int Uno::lostBytes() const
{
    return m_chip->lost;
}

const std::string& Uno::received() const
{
    return m_chip->received;
}

std::string Uno::takeReceived()
{
    return std::exchange(m_chip->received, {});
}

std::vector<Edge>& Uno::watch(int pin)
{
    const auto record = [](avr_irq_t*, std::uint32_t value, void* self) {
        auto& watch = *static_cast<Chip::Watch*>(self);
        // A timer's output comes with a flag above the level.
        const bool high = (value & 0xFF) != 0;
        if (std::exchange(watch.high, high) != high)
            watch.edges.push_back({watch.chip->now(), high});
    };
    const auto [entry, isNew] = m_chip->watches.try_emplace(pin, Chip::Watch{m_chip.get()});
    if (isNew) {
        entry->second.high = (m_chip->line(pin)->value & 0xFF) != 0;
        avr_irq_register_notify(m_chip->line(pin), record, &entry->second);
    }
    return entry->second.edges;
}

void Uno::drive(int pin, bool high)
{
    avr_raise_irq(m_chip->line(pin), high ? 1 : 0);
}

int Uno::spareMemory() const
{
    const std::uint8_t* first = m_chip->avr->data + m_chip->endOfVariables();
    const std::uint8_t* last = m_chip->avr->data + m_chip->avr->ramend + 1;
    return static_cast<int>(std::find_if(first, last, [](std::uint8_t byte) { return byte != untouched; }) - first);
}

} // namespace tafla::avr
