#include "record/Json.h"

#include "base/Text.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace tafla::record {
namespace {

int lineAtOffset(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace

tl::expected<QJsonObject, JsonFault> parseObject(std::string_view text)
{
    QJsonParseError error;
    const auto document =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())), &error);
    if (error.error != QJsonParseError::NoError) {
        // The parser stops just past the character at fault.
        return tl::unexpected(
            JsonFault{lineAtOffset(text, std::max(error.offset - 1, 0)),
                      Message("record", "This is not valid JSON: %1.").with(error.errorString().toStdString())});
    }
    if (!document.isObject())
        return tl::unexpected(JsonFault{1, Message("record", "A JSON object, in { and }, is expected here.")});
    return document.object();
}

int lineOfKey(std::string_view text, std::string_view key)
{
    int depth = 0;
    std::string_view lastString;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
        case '{':
        case '[': ++depth; break;
        case '}':
        case ']': --depth; break;
        case ':':
            if (depth == 1 && lastString == key)
                return lineAtOffset(text, at);
            break;
        case '"': {
            const std::size_t first = ++at;
            while (at < text.size() && text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            lastString = text.substr(first, at - first);
            break;
        }
        default: break;
        }
    }
    return 1;
}

Result<> checkFormat(const QJsonObject& object, int newest)
{
    const double format = object["format"].toDouble();
    if (format < 1 || format != std::floor(format))
        return fail(Message("record", "\"format\" must be a whole number from 1. Is this the right kind of file?"));
    if (format > newest)
        return fail(Message("record", "The file has format %1, but this version of Tafla reads only up to format %2. "
                                      "Update Tafla to open it.")
                        .with(format, newest));
    return {};
}

Result<std::string> textAt(const QJsonObject& object, const char* key, const char* fallback)
{
    const QJsonValue value = object[QLatin1StringView(key)];
    if (value.isString())
        return value.toString().toStdString();
    if (!value.isUndefined())
        return fail(Message("record", "\"%1\" must be text, in quotation marks.").with(key));
    if (!fallback)
        return fail(Message("record", "\"%1\" is missing.").with(key));
    return std::string(fallback);
}

Result<Dictionary> dictionaryAt(const QJsonObject& object, const char* key)
{
    const QJsonValue value = object[QLatin1StringView(key)];
    if (!value.isObject() && !value.isUndefined())
        return fail(Message("record", "\"%1\" must be an object, in { and }.").with(key));
    const QJsonObject entries = value.toObject();
    Dictionary dictionary;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const std::string name = entry.key().toStdString();
        if (entry->isString())
            dictionary[name] = entry->toString().toStdString();
        else if (entry->isDouble())
            dictionary[name] = base::numberText(entry->toDouble());
        else if (entry->isBool())
            dictionary[name] = entry->toBool() ? "true" : "false";
        else
            return fail(Message("record", "\"%1\" in \"%2\" must be text, a number, true or false.")
                            .with(base::excerpt(name), key));
    }
    return dictionary;
}

Result<> firstRefusal(std::initializer_list<Result<>> results)
{
    const auto* refused = std::ranges::find_if(results, [](const Result<>& result) { return !result; });
    return refused == results.end() ? Result<>() : *refused;
}

QJsonObject toJson(const Dictionary& dictionary)
{
    QJsonObject object;
    for (const auto& [name, value] : dictionary)
        object[toJson(name)] = toJson(value);
    return object;
}

} // namespace tafla::record
