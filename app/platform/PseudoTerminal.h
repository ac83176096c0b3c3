// A serial port with a program at its far end. Windows has none without a driver.
#pragma once

#include "platform/Watchable.h"

#include <optional>
#include <string>
#include <system_error>

namespace tafla::platform {

class PseudoTerminal {
public:
    PseudoTerminal();
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    ~PseudoTerminal();

    std::error_code error() const { return m_error; }
    /// What the host opens.
    const std::string& path() const { return m_path; }
    /// Always ready while no host has it open.
    Watchable watchable() const { return m_descriptor; }
    bool hasHost() const;

    /// What has come, if anything has. Nothing once the host has gone.
    std::optional<std::string> read();
    /// What the host has no room for is lost, as on a real line.
    void write(std::string_view bytes);

private:
    int m_descriptor = -1;
    std::string m_path;
    std::error_code m_error;
};

} // namespace tafla::platform
