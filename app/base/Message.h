// A sentence for a person, kept apart from its arguments until it is shown.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace tafla::base {

/// Write `Message("rules", "Line %1 names \"%2\".").with(line, name)`.
///
/// lupdate collects every call spelt exactly so, with round brackets and two literals. The context is the folder.
class Message {
public:
    Message() = default;
    Message(const char* context, std::string text) : m_context(context), m_text(std::move(text)) {}

    /// Somebody's own text: never translated, and a % in it is just a sign.
    static Message verbatim(std::string text);

    /// A sentence from a game file: translated if it is a bundled game's, else shown as written.
    static Message fromGame(std::string text);

    /// Fills %1 to %9, from strings, numbers or other messages.
    template <typename... Arguments>
    [[nodiscard]] Message with(const Arguments&... arguments) &&
    {
        (m_arguments.push_back(argument(arguments)), ...);
        return std::move(*this);
    }

    /// This message behind a file's name and, unless it is 0, a line number.
    [[nodiscard]] Message at(std::string_view file, int line = 0) const;

    bool empty() const { return m_text.empty(); }

    /// UTF-8, in the user's language.
    std::string text() const;

    bool operator==(const Message&) const = default;

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(std::string_view text) { return verbatim(std::string(text)); }
    static Message argument(double number);
    static Message argument(std::integral auto number) { return verbatim(std::to_string(number)); }

    std::string m_context; // Empty for verbatim text. A copy, since a plug-in's literals go when it is unloaded.
    std::string m_text;
    std::vector<Message> m_arguments;
};

using Translator = std::string (*)(const char* context, const char* text);

/// Set by a program at start-up. Without one, messages are English.
void setTranslator(Translator translator);

} // namespace tafla::base

namespace tafla {
using base::Message;
}
