#include "cli/Keyboard.h"

#include "base/Text.h"
#include "base/TextFile.h"
#include "platform/Terminal.h"

namespace tafla::cli {
namespace {

constexpr std::size_t longestTypedLine = 4096;

} // namespace

Keyboard::Keyboard(std::function<void()> changed)
    : m_changed(std::move(changed)), m_notifier(platform::watchableInput(), QSocketNotifier::Read)
{
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this] { readSome(); });
}

bool Keyboard::isInteractive()
{
    return platform::isTerminal(stdin) && !platform::isInBackground();
}

std::optional<std::string> Keyboard::peek() const
{
    return m_lines.empty() ? std::nullopt : std::optional(m_lines.front());
}

void Keyboard::take()
{
    m_lines.pop_front();
    m_notifier.setEnabled(m_lines.empty() && !m_ended);
}

void Keyboard::readSome()
{
    const std::optional<std::string> bytes = platform::readInput();
    m_ended = !bytes;
    for (const char byte : bytes.value_or("")) {
        if (byte == '\n' || byte == '\r')
            endLine();
        else if (byte != '\0' && m_partial.size() < longestTypedLine) // Without its zeros, UTF-16 reads as ASCII.
            m_partial += byte;
    }
    if (m_ended)
        endLine();
    // What is not needed yet stays in the pipe.
    m_notifier.setEnabled(m_lines.empty() && !m_ended);
    m_changed();
}

void Keyboard::endLine()
{
    if (m_partial.starts_with("\xFF\xFE") || m_partial.starts_with("\xFE\xFF"))
        m_partial.erase(0, 2);
    const std::string text = base::decodeText(m_partial);
    m_partial.clear();
    if (const std::string_view line = base::trimmed(text); !line.empty())
        m_lines.emplace_back(line);
}

} // namespace tafla::cli
