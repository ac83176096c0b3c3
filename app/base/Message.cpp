#include "base/Message.h"

#include "base/Text.h"

#include <atomic>

namespace tafla::base {
namespace {

constexpr std::string_view gameContext = "games";
constexpr std::size_t longestFileName = 400;

std::atomic<Translator> currentTranslator = nullptr;

} // namespace

void setTranslator(Translator translator)
{
    currentTranslator = translator;
}

Message Message::verbatim(std::string text)
{
    Message message;
    message.m_text = std::move(text);
    return message;
}

Message Message::fromGame(std::string text)
{
    Message message = verbatim(std::move(text));
    message.m_context = gameContext;
    return message;
}

Message Message::argument(double number)
{
    return verbatim(numberText(number));
}

Message Message::at(std::string_view file, int line) const
{
    const std::string name = excerpt(file, longestFileName);
    if (line > 0)
        return Message("base", "%1, line %2: %3").with(name, line, *this);
    return Message("base", "%1: %2").with(name, *this);
}

std::string Message::text() const
{
    if (m_context.empty())
        return m_text;
    const Translator translate = currentTranslator;
    const std::string pattern = translate ? translate(m_context.c_str(), m_text.c_str()) : m_text;

    // One pass, so that a %2 inside the first argument stays as it was typed.
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool placeholder = pattern[i] == '%' && i + 1 < pattern.size() && pattern[i + 1] >= '1'
                                 && static_cast<std::size_t>(pattern[i + 1] - '1') < m_arguments.size();
        if (placeholder)
            result += m_arguments[pattern[++i] - '1'].text();
        else
            result += pattern[i];
    }
    return result;
}

} // namespace tafla::base
