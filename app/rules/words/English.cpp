#include "rules/words/English.h"

#include "base/PieceName.h"
#include "rules/file/Spec.h"

#include <algorithm>

namespace tafla::rules {
namespace {

bool isVowel(char letter)
{
    return std::string_view("aeiouAEIOU").find(letter) != std::string_view::npos;
}

/// By halves, so that a long list does not nest deeply.
Message withCommas(std::span<const Message> phrases)
{
    const std::size_t half = phrases.size() / 2;
    return half == 0
               ? phrases[0]
               : Message("words", "%1, %2").with(withCommas(phrases.first(half)), withCommas(phrases.subspan(half)));
}

Message listed(const Phrases& phrases, Message lastTwo)
{
    if (phrases.size() < 2)
        return phrases.empty() ? Message() : phrases[0];
    return std::move(lastTwo).with(withCommas(std::span(phrases).first(phrases.size() - 1)), phrases.back());
}

std::string withSpaces(std::string_view name)
{
    std::string text(name);
    std::ranges::replace(text, '_', ' ');
    return text;
}

std::string pluralOf(std::string_view name)
{
    std::string text = withSpaces(name);
    const auto endsWith = [&](std::initializer_list<std::string_view> ends) {
        return std::ranges::any_of(ends, [&](std::string_view end) { return text.ends_with(end); });
    };
    if (endsWith({"sheep", "fish", "deer"}) || (text.ends_with('s') && !endsWith({"ss", "us"})))
        return text;
    if (text.ends_with("man") && !endsWith({"human", "shaman", "talisman"}))
        text.replace(text.size() - 3, 3, "men");
    else if (text.ends_with("goose"))
        text.replace(text.size() - 4, 4, "eese");
    else if (text.ends_with("mouse"))
        text.replace(text.size() - 4, 4, "ice");
    else if (endsWith({"olf", "elf", "arf", "ief"}) && !text.ends_with("chief"))
        text.replace(text.size() - 1, 1, "ves");
    else if (text.size() > 1 && text.ends_with('y') && !isVowel(text[text.size() - 2]))
        text.replace(text.size() - 1, 1, "ies");
    else
        text += endsWith({"s", "x", "z", "ch", "sh", "hero"}) ? "es" : "s";
    return text;
}

} // namespace

Message allOf(const Phrases& phrases)
{
    return listed(phrases, Message("words", "%1 and %2"));
}

Message oneOf(const Phrases& phrases)
{
    return listed(phrases, Message("words", "%1 or %2"));
}

Message followedBy(const Message& first, const Message& second)
{
    return first.empty() ? second : second.empty() ? first : Message("words", "%1 %2").with(first, second);
}

Message spoken(std::string_view name)
{
    return Message::fromGame(withSpaces(name));
}

Message inQuotes(std::string_view name)
{
    return Message("words", "“%1”").with(spoken(name));
}

Message nameOfKind(const Value& kinds, std::string_view name, bool many)
{
    const Message word = base::pieceName(many ? pluralOf(name) : std::string(name), kinds.items, &Value::key);
    //: Marks a piece's name as plural, also if it is a designer's own and has no translation.
    return many ? Message("words/plural", "%1").with(word) : word;
}

Message withArticle(const Message& noun)
{
    const std::string text = noun.text();
    const bool vowel = !text.empty() && isVowel(text[0]) && !text.starts_with("uni") && !text.starts_with("one");
    return (vowel ? Message("words", "an %1") : Message("words", "a %1")).with(noun);
}

} // namespace tafla::rules
