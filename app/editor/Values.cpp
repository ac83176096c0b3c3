#include "editor/Values.h"

#include "base/Text.h"

#include <algorithm>
#include <cmath>

namespace tafla::editor {
namespace {

using Type = Value::Type;

bool hasShortForm(const Role& role)
{
    return role.block && role.field && (role.field->flags & rules::Field::Short);
}

Value wrapped(Value inner, Type type)
{
    Value outer{type, inner.line, inner.key, {}, {}, inner.column};
    outer.items.push_back(std::move(inner));
    return outer;
}

template <typename Visit>
void visitItems(Value& value, const Role& role, const Visit& visit)
{
    for (Value& item : value.items) {
        if (value.type == Type::List)
            item.key = value.key;
        visit(item, role.inner(value.type == Type::List ? Path::Step(std::size_t{0}) : Path::Step(item.key)));
    }
}

void expand(Value& value, const Role& role)
{
    if (role.holdsMany && value.type != Type::List) {
        value = wrapped(std::move(value), Type::List);
    } else if (hasShortForm(role) && isSingle(value)) {
        value = wrapped(std::move(value), Type::Table);
        value.items[0].key = role.block->fields.front().name;
    }
    visitItems(value, role, expand);
}

void shorten(Value& value, const Role& role)
{
    visitItems(value, role, shorten);
    if (value.items.size() != 1 || !isSingle(value.items[0]))
        return;
    const bool plain = value.type == Type::List
                           ? role.holdsMany
                           : hasShortForm(role) && value.items[0].key == role.block->fields.front().name;
    if (plain) {
        Value only = std::move(value.items[0]);
        only.key = value.key;
        value = std::move(only);
    }
}

} // namespace

Value textValue(std::string text)
{
    return {.type = Type::Text, .text = std::move(text)};
}

Value numberValue(double number)
{
    return {.type = Type::Number, .text = base::numberText(number)};
}

Value switchValue(bool on)
{
    return {.type = Type::Switch, .text = on ? "true" : "false"};
}

Value typedValue(std::string_view typed)
{
    const std::string_view text = base::trimmed(typed);
    if (text == "true" || text == "false")
        return switchValue(text == "true");
    const std::optional<double> number = base::parseNumber(text);
    return number && std::isfinite(*number) ? numberValue(*number) : textValue(std::string(text));
}

Value listValue(std::vector<Value> items)
{
    return {.type = Type::List, .items = std::move(items)};
}

Value tableValue(std::vector<std::pair<std::string, Value>> entries)
{
    Value table{.type = Type::Table};
    for (auto& [key, value] : entries) {
        if (value)
            table.items.emplace_back(std::move(value)).key = std::move(key);
    }
    return table;
}

bool isSingle(const Value& value)
{
    return value && value.type != Type::List && value.type != Type::Table;
}

bool sameValue(const Value& a, const Value& b)
{
    // The loader reads 8 and "8" alike.
    if (isSingle(a) && isSingle(b))
        return a.text == b.text;
    if (a.type != b.type || a.items.size() != b.items.size())
        return false;
    for (std::size_t at = 0; at < a.items.size(); ++at) {
        const Value& item = a.items[at];
        const bool inPlace = a.type == Type::List || item.key == b.items[at].key;
        if (!sameValue(item, inPlace ? b.items[at] : b[item.key]))
            return false;
    }
    return true;
}

Value inFull(Value value, const Path& path)
{
    if (value)
        expand(value, Role::at(path));
    return value;
}

Value inShort(Value value, const Path& path)
{
    shorten(value, Role::at(path));
    return value;
}

} // namespace tafla::editor
