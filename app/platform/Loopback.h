// A UDP port on this computer, for programs whose start Qt Network would slow.
#pragma once

#include "platform/Watchable.h"

#include <chrono>
#include <string>
#include <system_error>

namespace tafla::platform {

class LoopbackPort {
public:
    /// Takes any free port.
    LoopbackPort();
    LoopbackPort(const LoopbackPort&) = delete;
    LoopbackPort& operator=(const LoopbackPort&) = delete;
    ~LoopbackPort();

    std::error_code error() const { return m_error; }
    int number() const { return m_number; }
    Watchable watchable() const { return m_socket; }

    /// The next packet, or nothing if none comes in that time.
    std::string receive(std::chrono::milliseconds patience);

private:
    Watchable m_socket = -1;
    int m_number = 0;
    std::error_code m_error;
};

} // namespace tafla::platform
