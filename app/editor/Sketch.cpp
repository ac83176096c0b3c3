#include "editor/Sketch.h"

#include "editor/Values.h"
#include "rules/BlockGame.h"
#include "rules/Scripted.h"
#include "rules/file/Build.h"

#include <algorithm>

namespace tafla::editor {
namespace {

using rules::Problem;

constexpr int mostRounds = 12;

void findPlace(const Value& value, const Path& path, const Problem& problem, std::optional<Path>& found)
{
    if (value.line == problem.line && (problem.column == 0 ? !found : value.column == problem.column))
        found = path;
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        const Value& item = value.items[index];
        findPlace(item, value.type == Value::Type::List ? path / index : path / item.key, problem, found);
    }
}

Value* entryOf(Value& table, std::string_view key)
{
    const auto found = std::ranges::find(table.items, key, &Value::key);
    return table.type != Value::Type::Table || found == table.items.end() ? nullptr : &*found;
}

/// Takes the faulty parts out of a file as it was written.
class Pruner {
public:
    explicit Pruner(Value& file) : m_file(file) {}

    /// Once a name is gone, its uses are errors that the designer did not make.
    bool hasLostAName() const { return m_lostAName; }

    /// False if nothing could be done.
    bool prune(const std::vector<Problem>& errors)
    {
        std::vector<Path> paths;
        paths.reserve(errors.size());
        for (const Problem& error : errors)
            paths.push_back(pathOf(m_file, error));
        for (const Path& path : paths)
            strike(path);
        // A sketch has no use for a script, which might take a second each time that it is run.
        if (Value* script = entryOf(m_file, "script"))
            script->type = Value::Type::Missing;
        const bool pruned = sweep(m_file) || m_changed;
        m_changed = false;
        return standIn() || pruned;
    }

private:
    /// A rule goes whole, since a part of it would be another rule. A piece or the board loses only the field.
    void strike(const Path& path)
    {
        if (path.empty())
            return;
        const auto& section = std::get<std::string>(path.steps().front());
        const Role role = Role::at(Path(section));
        const bool keepsEntries = section == "pieces" || section == "seats";
        std::size_t depth = keepsEntries ? 3 : role.holdsNames || role.holdsMany || section == "board" ? 2 : 1;
        if (role.holdsMany && m_file[section].type != Value::Type::List)
            --depth;
        depth = std::min(depth, path.steps().size());

        Value* value = &m_file;
        for (const Path::Step& step : std::span(path.steps()).first(depth)) {
            const auto* key = std::get_if<std::string>(&step);
            value = key ? entryOf(*value, *key) : &value->items[std::get<std::size_t>(step)];
            if (!value || !*value)
                return;
        }
        if (section == "regions" && depth == 2 && value->text != "nowhere") {
            *value = {Value::Type::Text, value->line, value->key, "nowhere", {}, value->column};
            m_changed = true;
            return;
        }
        m_lostAName |= (role.holdsNames && depth < 3) || section == "turn" || section == "score"
                       || (section == "board" && value->key != "holes" && value->key != "lines");
        value->type = Value::Type::Missing;
    }

    static bool sweep(Value& value)
    {
        bool swept = std::erase_if(value.items, [](const Value& item) { return !item; }) > 0;
        for (Value& item : value.items)
            swept |= sweep(item);
        return swept;
    }

    /// For what no game can do without.
    bool standIn()
    {
        const Value needed = tableValue({{"format", numberValue(1)},
                                         {"name", textValue("?")},
                                         {"pieces", tableValue({{"piece", tableValue()}})},
                                         {"moves", listValue({tableValue({{"pass", switchValue(true)}})})}});
        bool stoodIn = false;
        for (const Value& entry : needed.items) {
            Value* present = entryOf(m_file, entry.key);
            if (present && (isSingle(*present) || !present->items.empty()))
                continue;
            (present ? *present : m_file.items.emplace_back()) = entry;
            stoodIn = true;
        }
        return stoodIn;
    }

    Value& m_file;
    bool m_changed = false;
    bool m_lostAName = false;
};

} // namespace

Path pathOf(const Value& file, const Problem& problem)
{
    std::optional<Path> found;
    if (problem.line > 0)
        findPlace(file, {}, problem, found);
    // A list of [[headings]] begins where its first item does.
    if (found && valueAt(file, *found).type == Value::Type::List && valueAt(file, *found / 0).line == problem.line
        && problem.column == 0)
        return *found / 0;
    return found.value_or(Path());
}

Sketch makeSketch(const std::string& text, const std::string& id)
{
    Sketch sketch;
    Value written;
    try {
        written = rules::readSpec(text);
    } catch (rules::Fault& fault) {
        sketch.findings.push_back({{Problem::Severity::Error, fault.line, std::move(fault.message)}, {}});
        return sketch;
    }
    sketch.readable = true;
    sketch.file = inFull(written);

    const rules::GameSource source{id, id + ".tafla", text};
    Pruner pruner(written);
    for (int round = 0; round < mostRounds && !sketch.game; ++round) {
        const rules::Loaded loaded = rules::buildGame(source, written);
        for (const Problem& error : loaded.errors) {
            const bool isNew = std::ranges::none_of(sketch.findings, [&](const Finding& known) {
                return known.problem.line == error.line && known.problem.message == error.message;
            });
            if (isNew && (round == 0 || (error.line > 0 && !pruner.hasLostAName())))
                sketch.findings.push_back({error, pathOf(sketch.file, error)});
        }
        sketch.game = loaded.game ? rules::GamePtr(loaded.game, &rules::blocksOf(*loaded.game)) : nullptr;
        sketch.whole = round == 0 ? loaded.game : nullptr;
        if (!loaded.game && !pruner.prune(loaded.errors))
            break;
    }
    std::ranges::stable_sort(sketch.findings, {}, [](const Finding& finding) { return finding.problem.line; });
    return sketch;
}

} // namespace tafla::editor
