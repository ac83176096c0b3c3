#include "base/Inflection.h"

#include "base/Text.h"

#include <algorithm>
#include <optional>

namespace tafla::base {
namespace {

/// Such as `dat` or `f`. Each language chooses its own.
using Tags = std::vector<std::string_view>;

constexpr auto nowhere = std::string_view::npos;

/// The first `sign` that is not inside further braces.
std::size_t findOutsideBraces(std::string_view text, char sign)
{
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == sign && depth == 0)
            return i;
        depth += text[i] == '{' ? 1 : text[i] == '}' ? -1 : 0;
    }
    return nowhere;
}

/// What is between the braces that `text` begins with. Braces around a space, as in `{ a = 1 }`, are no mark.
std::optional<std::string_view> markAt(std::string_view text)
{
    if (!text.starts_with('{') || text.starts_with("{ ") || text.starts_with("{}"))
        return {};
    const std::size_t length = findOutsideBraces(text.substr(1), '}');
    return length == nowhere ? std::nullopt : std::optional(text.substr(1, length));
}

const Wording* argumentAt(std::string_view text, const Wording& wording)
{
    const bool placeholder = text.size() > 1 && text[0] == '%' && text[1] >= '1' && text[1] <= '9';
    const std::size_t index = placeholder ? static_cast<std::size_t>(text[1] - '1') : nowhere;
    return index < wording.arguments.size() ? &wording.arguments[index] : nullptr;
}

/// `dat` replaces the tags that would hold without it, and `+weak` adds to them.
Tags revised(Tags tags, std::string_view change)
{
    if (!change.starts_with('+'))
        return split(change);
    std::ranges::copy(split(change.substr(1)), std::back_inserter(tags));
    return tags;
}

/// Those of its first argument, unless it declares its own, as in `{=f}`.
Tags traitsOf(const Wording& wording)
{
    const Tags inherited = wording.arguments.empty() ? Tags() : traitsOf(wording.arguments.front());
    const auto mark = wording.kind == Wording::Kind::Translated ? markAt(wording.pattern) : std::nullopt;
    return mark && mark->starts_with('=') ? revised(inherited, mark->substr(1)) : inherited;
}

/// The first branch of `m akk:einen|f:eine|ein` whose tags all hold.
std::string_view branchFor(std::string_view choice, const Wording& wording, Tags holding)
{
    const Wording* other = argumentAt(choice, wording);
    std::ranges::copy(traitsOf(other ? *other : wording), std::back_inserter(holding));
    choice.remove_prefix(other ? 2 : 0);
    const auto holds = [&](std::string_view tag) { return std::ranges::count(holding, tag) > 0; };
    for (;;) {
        const std::string_view branch = choice.substr(0, findOutsideBraces(choice, '|'));
        const std::size_t colon = findOutsideBraces(branch, ':');
        if (colon == nowhere)
            return branch;
        if (std::ranges::all_of(split(branch.substr(0, colon)), holds))
            return branch.substr(colon + 1);
        if (branch.size() == choice.size())
            return {};
        choice.remove_prefix(branch.size() + 1);
    }
}

/// In one pass, so that a %2 inside the first argument stays as it was typed.
void appendInflected(std::string& result, std::string_view text, const Wording& wording, const Tags& asked)
{
    const auto takeMark = [&](bool wanted) {
        const auto mark = wanted && wording.kind == Wording::Kind::Translated ? markAt(text) : std::nullopt;
        text.remove_prefix(mark ? mark->size() + 2 : 0);
        return mark;
    };
    while (!text.empty()) {
        if (const Wording* argument = wording.kind == Wording::Kind::Verbatim ? nullptr : argumentAt(text, wording)) {
            text.remove_prefix(2);
            const auto request = takeMark(markAt(text).value_or(":").find(':') == nowhere);
            appendInflected(result, argument->pattern, *argument, request ? revised(asked, *request) : asked);
        } else if (const auto mark = takeMark(true); !mark) {
            result += text.front();
            text.remove_prefix(1);
        } else if (!mark->starts_with('=')) {
            appendInflected(result, branchFor(*mark, wording, asked), wording, asked);
        }
    }
}

} // namespace

std::string inflected(const Wording& wording)
{
    std::string result;
    appendInflected(result, wording.pattern, wording, {});
    return result;
}

} // namespace tafla::base
