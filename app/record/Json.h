// What Tafla's JSON files have in common.
#pragma once

#include "base/Result.h"

#include <QJsonObject>

#include <array>
#include <map>

namespace tafla::record {

struct JsonFault {
    int line = 1; ///< Within the text.
    Message cause;
};

tl::expected<QJsonObject, JsonFault> parseObject(std::string_view text);

/// The line on which a key of the outermost object stands, or 1. The text must be valid JSON.
int lineOfKey(std::string_view text, std::string_view key);

/// Refuses a missing format number, and one above `newest`.
Result<> checkFormat(const QJsonObject& object, int newest);

/// A key whose value must be text. If it is missing, that is a refusal too unless there is a fallback.
Result<std::string> textAt(const QJsonObject& object, const char* key, const char* fallback = nullptr);

using Dictionary = std::map<std::string, std::string>;

/// A key that may be missing, with an object whose values are text. Numbers and switches are read as text too.
Result<Dictionary> dictionaryAt(const QJsonObject& object, const char* key);
QJsonObject toJson(const Dictionary& dictionary);

inline QString toJson(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Keeps a value, or passes its refusal on.
template <typename T>
Result<> store(Result<T> value, T& place)
{
    if (!value)
        return fail(value.error());
    place = std::move(*value);
    return {};
}

Result<> firstRefusal(std::initializer_list<Result<>> results);

/// By Occupant::Kind.
constexpr std::array<std::string_view, 4> occupantKinds{"physical", "screen", "computer", "remote"};

} // namespace tafla::record
