#include "editor/Path.h"

#include <algorithm>

namespace tafla::editor {

using rules::Field;

Path Path::operator/(std::string_view key) const
{
    return with(std::string(key));
}

Path Path::with(Step step) const
{
    Path longer = *this;
    longer.m_steps.push_back(std::move(step));
    return longer;
}

Path Path::parent() const
{
    Path shorter = *this;
    if (!empty())
        shorter.m_steps.pop_back();
    return shorter;
}

bool Path::isWithin(const Path& outer) const
{
    return outer.m_steps.size() <= m_steps.size()
           && std::equal(outer.m_steps.begin(), outer.m_steps.end(), m_steps.begin());
}

std::string Path::text() const
{
    std::string text;
    for (const Step& step : m_steps) {
        const auto* key = std::get_if<std::string>(&step);
        text += (text.empty() ? "" : ".") + (key ? *key : std::to_string(std::get<std::size_t>(step)));
    }
    return text;
}

const Value& valueAt(const Value& file, const Path& path)
{
    static const Value missing;
    const Value* value = &file;
    for (const Path::Step& step : path.steps()) {
        if (const auto* key = std::get_if<std::string>(&step))
            value = &(*value)[*key];
        else if (const std::size_t index = std::get<std::size_t>(step); index < value->each().size())
            value = &value->each()[index];
        else
            return missing;
    }
    return *value;
}

const Field* fieldAt(const Path& path)
{
    return Role::at(path).field;
}

Role Role::at(const Path& path)
{
    Role role{.block = &rules::blocks().front()};
    for (const Path::Step& step : path.steps())
        role = role.inner(step);
    return role;
}

Role Role::inner(const Path::Step& step) const
{
    const auto* key = std::get_if<std::string>(&step);
    Role next{.field = field};
    if (holdsNames) {
        if (!key)
            return {};
        next.holdsMany = field->flags & Field::Many;
    } else if (key) {
        if (!block)
            return {};
        const auto found = std::ranges::find(block->fields, *key, &Field::name);
        if (found == block->fields.end())
            return {};
        next.field = &*found;
        next.holdsNames = found->flags & Field::Named;
        next.holdsMany = !next.holdsNames && (found->flags & Field::Many);
    } else if (!holdsMany) {
        return {};
    }
    if (!next.holdsNames && next.field->type == Field::Type::Block)
        next.block = &*std::ranges::find(rules::blocks(), next.field->detail, &rules::Block::name);
    return next;
}

} // namespace tafla::editor
