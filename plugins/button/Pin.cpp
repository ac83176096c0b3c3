#include "button/Pin.h"

#include "base/Text.h"

#include <fcntl.h>
#include <linux/gpio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace tafla::button {
namespace {

/// The kernel hides spikes shorter than this, which a long wire picks up.
constexpr std::uint32_t spikeMicroseconds = 2000;
constexpr std::size_t longestChipName = 200;

Message whyNotClaimed(int error, const std::string& chip, int line)
{
    switch (error) {
    case ENOENT: return Message("button", "There is no GPIO chip at %1.").with(chip);
    case EACCES: return Message("button", "You are not in the group that may use %1 (gpio).").with(chip);
    case ENOTTY: return Message("button", "%1 is not a GPIO chip.").with(chip);
    case EINVAL: return Message("button", "%1 has no line %2, or Linux is older than 5.10.").with(chip, line);
    case EBUSY: return Message("button", "Line %2 of %1 is in use by something else.").with(chip, line);
    default: return Message("button", "%1 cannot be read: %2").with(chip, std::generic_category().message(error));
    }
}

} // namespace

Pin::Control Pin::kernel()
{
    return [](int descriptor, unsigned long request, void* data) { return ioctl(descriptor, request, data); };
}

Pin::Pin(std::string chip, int line, bool toGround, Control control)
    : m_chip(std::move(chip)), m_line(line), m_toGround(toGround), m_control(std::move(control))
{
}

Pin::~Pin()
{
    release();
}

Result<bool> Pin::isDown()
{
    if (const Result<> claimed = m_claim < 0 ? claim() : Result<>(); !claimed)
        return fail(claimed.error());
    gpio_v2_line_values values{.bits = 0, .mask = 1};
    if (m_control(m_claim, GPIO_V2_LINE_GET_VALUES_IOCTL, &values) == 0)
        return (values.bits & 1) != 0;
    release();
    return fail(Message("button", "The GPIO chip %1 has gone.").with(base::excerpt(m_chip, longestChipName)));
}

Result<> Pin::claim()
{
    gpio_v2_line_request request{};
    request.offsets[0] = m_line;
    request.num_lines = 1;
    std::ranges::copy("tafla", request.consumer);
    request.config.flags = GPIO_V2_LINE_FLAG_INPUT
                           | (m_toGround ? GPIO_V2_LINE_FLAG_ACTIVE_LOW | GPIO_V2_LINE_FLAG_BIAS_PULL_UP
                                         : GPIO_V2_LINE_FLAG_BIAS_PULL_DOWN);
    request.config.num_attrs = 1;
    request.config.attrs[0].mask = 1;
    request.config.attrs[0].attr.id = GPIO_V2_LINE_ATTR_ID_DEBOUNCE;
    request.config.attrs[0].attr.debounce_period_us = spikeMicroseconds;

    const int chip = open(m_chip.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    bool claimed = chip >= 0 && m_control(chip, GPIO_V2_GET_LINE_IOCTL, &request) == 0;
    if (!claimed && chip >= 0 && errno == ENXIO) { // Without an interrupt for the line, the kernel cannot debounce.
        request.config.num_attrs = 0;
        claimed = m_control(chip, GPIO_V2_GET_LINE_IOCTL, &request) == 0;
    }
    const int error = errno;
    if (chip >= 0)
        close(chip);
    if (!claimed)
        return fail(whyNotClaimed(error, base::excerpt(m_chip, longestChipName), m_line));
    m_claim = request.fd;
    return {};
}

void Pin::release()
{
    if (m_claim >= 0)
        close(std::exchange(m_claim, -1));
}

} // namespace tafla::button
