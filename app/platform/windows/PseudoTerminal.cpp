// None can be made, so simulated serial devices refuse to start.
#include "platform/PseudoTerminal.h"

namespace tafla::platform {

PseudoTerminal::PseudoTerminal() : m_error(std::make_error_code(std::errc::not_supported)) {}

PseudoTerminal::~PseudoTerminal() = default;

bool PseudoTerminal::hasHost() const
{
    return false;
}

std::optional<std::string> PseudoTerminal::read()
{
    return std::nullopt;
}

void PseudoTerminal::write(std::string_view /*bytes*/) {}

} // namespace tafla::platform
