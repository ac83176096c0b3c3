#include "editor/Patch.h"

#include "base/Text.h"
#include "editor/Renaming.h"
#include "editor/toml/TomlText.h"

#include <algorithm>

namespace tafla::editor {
namespace {

using Type = Value::Type;

[[noreturn]] void refuseAt(const Path& path)
{
    throw rules::Fault{0, Message("editor", "\"%1\" is not written as this form expects. Change it in the text.")
                              .with(base::excerpt(path.text()))};
}

/// The value at a path, which is made if it is missing.
Value& reach(Value& file, const Path& path)
{
    Value* value = &file;
    for (const Path::Step& step : path.steps()) {
        const auto* key = std::get_if<std::string>(&step);
        const Type needed = key ? Type::Table : Type::List;
        if (!*value)
            value->type = needed;
        std::vector<Value>& items = value->items;
        const std::size_t index =
            key ? std::ranges::find(items, *key, &Value::key) - items.begin() : std::get<std::size_t>(step);
        if (value->type != needed || index > items.size())
            refuseAt(path);
        if (index == items.size())
            items.push_back({.key = key ? *key : value->key});
        value = &items[index];
    }
    return *value;
}

std::vector<Value>& itemsOf(Value& file, const Path& path)
{
    Value& list = reach(file, path);
    if (list && list.type != Type::List)
        refuseAt(path);
    list.type = Type::List;
    return list.items;
}

/// Changes a text until it says what is wanted, touching as little as it can.
class Reconciler {
public:
    explicit Reconciler(std::string text) : m_toml(std::move(text)) {}

    const std::string& text() const { return m_toml.text(); }

    /// `at` is where the value is written, and `path` where it is in full form.
    void value(const Value& written, const Path& at, const Value& wanted, const Path& path)
    {
        const bool oneOfMany = wanted.type == Type::List && wanted.items.size() == 1 && Role::at(path).holdsMany;
        if (oneOfMany && written.type != Type::List)
            return value(written, at, wanted.items[0], path / 0);
        if (written.type == Type::Table && wanted.type == Type::Table)
            return table(written, at, wanted, path);
        // Where a list gives a value for each seat, a list of one would be an error.
        const bool shrinksToOne = oneOfMany && isSingle(wanted.items[0]) && written.items.size() != 1;
        if (written.type == Type::List && wanted.type == Type::List && !wanted.items.empty() && !shrinksToOne)
            return list(written, at, wanted, path);
        if (!sameValue(inFull(written, path), wanted))
            m_toml.replace(at, inShort(wanted, path));
    }

    void insert(const Path& at, const Value& item, const Path& path)
    {
        Value written = inShort(item, path);
        if (isSingle(written) && m_toml.isMadeOfHeadings(at.parent()))
            written = item;
        m_toml.insert(at, written);
    }

private:
    void table(const Value& written, const Path& at, const Value& wanted, const Path& path)
    {
        // Adding comes first, so that a table is never empty on the way.
        for (const Value& entry : wanted.items) {
            if (const Value& old = written[entry.key])
                value(old, at / entry.key, entry, path / entry.key);
            else
                m_toml.add(at / entry.key, inShort(entry, path / entry.key));
        }
        for (const Value& old : written.items) {
            if (!wanted[old.key])
                m_toml.remove(at / old.key);
        }
    }

    void list(const Value& written, const Path& at, const Value& wanted, const Path& path)
    {
        // The items that are the same at the end are left out, so that those before them line up.
        std::size_t had = written.items.size();
        std::size_t wants = wanted.items.size();
        while (had > 0 && wants > 0 && sameValue(inFull(written.items[had - 1], path / 0), wanted.items[wants - 1])) {
            --had;
            --wants;
        }
        for (std::size_t index = 0; index < wants; ++index) {
            if (index < had)
                value(written.items[index], at / index, wanted.items[index], path / index);
            else
                insert(at / index, wanted.items[index], path / index);
        }
        for (; had > wants; --had)
            m_toml.remove(at / (had - 1));
    }

    TomlText m_toml;
};

} // namespace

template <typename Work>
void Patch::attempt(const Work& work)
{
    try {
        if (m_refusal.empty())
            work();
    } catch (rules::Fault& fault) {
        m_refusal = std::move(fault.message);
    }
}

Patch::Patch(std::string text)
{
    attempt([&] { adopt(std::move(text)); });
}

void Patch::adopt(std::string text)
{
    m_written = rules::readSpec(text);
    m_file = inFull(m_written);
    m_text = std::move(text);
}

void Patch::become(const Value& wanted)
{
    Reconciler reconciler(m_text);
    reconciler.value(m_written, {}, wanted, {});
    if (reconciler.text() != m_text)
        adopt(reconciler.text());
    if (!sameValue(m_file, wanted))
        throw rules::Fault{0, Message("editor", "This change cannot be written into the file. Make it in the text.")};
}

/// Where a list is written, unless a single value stands for it.
std::optional<Path> Patch::writtenList(const Path& list) const
{
    Path at;
    for (const Path::Step& step : list.steps()) {
        if (std::holds_alternative<std::string>(step) || valueAt(m_written, at).type == Type::List)
            at = at.with(step);
    }
    return valueAt(m_written, at).type == Type::List ? std::optional(at) : std::nullopt;
}

void Patch::set(const Path& path, const Value& value)
{
    if (!value || (value.type == Type::List && value.items.empty()))
        return remove(path);
    attempt([&] {
        Value wanted = m_file;
        Value& place = reach(wanted, path);
        std::string key = place.key;
        place = value;
        place.key = std::move(key);
        become(inFull(std::move(wanted)));
    });
}

void Patch::remove(const Path& path)
{
    if (path.empty() || !at(path))
        return;
    const Path parent = path.parent();
    const auto* index = std::get_if<std::size_t>(&path.steps().back());
    if (index && at(parent).each().size() == 1)
        return remove(parent);
    attempt([&] {
        Value wanted = m_file;
        std::vector<Value>& items = reach(wanted, parent).items;
        items.erase(items.begin() + (&reach(wanted, path) - items.data()));
        // Comparing lists could not tell which of two equal items is meant, and they may have different comments.
        if (const std::optional<Path> list = index ? writtenList(parent) : std::nullopt;
            list && (items.size() > 1 || !isSingle(items[0]))) {
            TomlText toml(m_text);
            toml.remove(*list / *index);
            adopt(toml.text());
        }
        become(wanted);
    });
}

void Patch::append(const Path& list, const Value& value)
{
    insert(list, at(list).each().size(), value);
}

void Patch::insert(const Path& list, std::size_t index, const Value& value)
{
    attempt([&] {
        Value wanted = m_file;
        std::vector<Value>& items = itemsOf(wanted, list);
        if (index > items.size() || !value)
            refuseAt(list);
        const Value item = *items.insert(items.begin() + index, inFull(value, list / index));
        if (const std::optional<Path> written = writtenList(list); written && items.size() > 1) {
            Reconciler reconciler(m_text);
            reconciler.insert(*written / index, item, list / index);
            adopt(reconciler.text());
        }
        become(inFull(std::move(wanted)));
    });
}

void Patch::reorder(const Path& list, std::size_t from, std::size_t to)
{
    attempt([&] {
        if (from == to)
            return;
        Value wanted = m_file;
        std::vector<Value>& items = itemsOf(wanted, list);
        if (std::max(from, to) >= items.size())
            refuseAt(list);
        const Path written = *writtenList(list);
        TomlText toml(m_text);
        for (; from != to; from < to ? ++from : --from) {
            const std::size_t first = from < to ? from : from - 1;
            toml.swapWithNext(written / first);
            std::swap(items[first], items[first + 1]);
        }
        adopt(toml.text());
        become(wanted);
    });
}

void Patch::rename(const Path& entry, const std::string& key)
{
    attempt([&] {
        if (entry.empty() || !at(entry) || !std::holds_alternative<std::string>(entry.steps().back()))
            refuseAt(entry);
        if (at(entry).key == key)
            return;
        Result<Value> wanted = withUsesRenamed(m_file, entry, key);
        if (!wanted)
            return refuse(wanted.error());
        reach(*wanted, entry).key = key;
        TomlText toml(m_text);
        toml.renameKey(entry, key);
        adopt(toml.text());
        become(*wanted);
    });
}

void Patch::refuse(Message why)
{
    if (m_refusal.empty())
        m_refusal = std::move(why);
}

Result<std::string> Patch::text() const
{
    if (!m_refusal.empty())
        return fail(m_refusal);
    return m_text;
}

} // namespace tafla::editor
