#include "base/Message.h"

#include "base/Inflection.h"
#include "base/Text.h"

#include <atomic>

namespace tafla::base {
namespace {

constexpr std::string_view gameContext = "games";
constexpr std::size_t longestFileName = 400;

std::atomic<Translator> currentTranslator = nullptr;

/// What a narrow context such as "games/man king" lacks is taken from "games".
Wording lookUp(const std::string& context, const std::string& text)
{
    if (context.empty())
        return {Wording::Kind::Verbatim, text};
    const Translator translate = currentTranslator;
    if (std::string translation = translate ? translate(context.c_str(), text.c_str()) : text; translation != text)
        return {Wording::Kind::Translated, std::move(translation)};
    const std::size_t slash = context.find('/');
    return slash == std::string::npos ? Wording{Wording::Kind::Original, text} : lookUp(context.substr(0, slash), text);
}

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
    const auto wordingOf = [](const auto& self, const Message& message) -> Wording {
        Wording wording = lookUp(message.m_context, message.m_text);
        for (const Message& argument : message.m_arguments)
            wording.arguments.push_back(self(self, argument));
        return wording;
    };
    return inflected(wordingOf(wordingOf, *this));
}

} // namespace tafla::base
