#include "rules/file/Blocks.h"

#include "base/Text.h"
#include "board/Appearance.h"

#include <algorithm>

namespace tafla::rules {
namespace {

constexpr std::size_t longestSentence = 1000;

std::vector<std::string> alternatives(std::string_view list)
{
    const std::vector<std::string_view> parts = base::split(list, "|");
    return {parts.begin(), parts.end()};
}

class BlockChecker {
public:
    BlockChecker(Problems& problems, bool hasScript) : m_problems(problems), m_hasScript(hasScript) {}

    void checkBlock(Value& table, const Block& block)
    {
        std::vector<std::string> names;
        std::vector<std::string> mains;
        std::vector<std::string> givenMains;
        for (const Field& field : block.fields) {
            names.emplace_back(field.name);
            if (field.flags & Field::Main)
                mains.emplace_back(field.name);
            if ((field.flags & Field::Main) && table[field.name])
                givenMains.emplace_back(field.name);
        }

        bool misspelt = false;
        for (Value& entry : table.items) {
            const auto field = std::ranges::find(block.fields, entry.key, &Field::name);
            misspelt |= field == block.fields.end();
            m_problems.attempt([&] {
                if (field == block.fields.end())
                    refuseUnknown(entry, block, names);
                if (!field->onlyWith.empty() && givenMains.size() == 1
                    && std::ranges::count(alternatives(field->onlyWith), givenMains[0]) == 0)
                    entry.refuse(Message("rules", "\"%1\" does not go with \"%2\".").with(entry.key, givenMains[0]));
                checkField(entry, *field, block);
            });
        }
        // A misspelt field is also a missing one, and one message is enough.
        if (misspelt)
            return;
        for (const Field& field : block.fields) {
            if (isRequired(field) && !table[field.name])
                m_problems.error(table, Message("rules", "\"%1\" is missing. %2").with(field.name, field.help));
        }
        if (!mains.empty() && givenMains.size() != 1) {
            m_problems.error(table, Message("rules", "Each entry of \"%1\" needs exactly one of: %2.")
                                        .with(base::excerpt(table.key), base::joined(mains)));
        }
    }

private:
    bool isRequired(const Field& field) const
    {
        return (field.flags & Field::Required) && !(m_hasScript && field.detail == "move");
    }

    [[noreturn]] static void refuseUnknown(const Value& entry, const Block& block,
                                           const std::vector<std::string>& names)
    {
        const Block& file = blocks().front();
        if (&block != &file && std::ranges::count(file.fields, entry.key, &Field::name) > 0) {
            entry.refuse(Message("rules", "\"%1\" does not belong under this [heading]. Move it above the first one.")
                             .with(entry.key));
        }
        entry.refuse(withSuggestion(Message("rules", "There is no field \"%1\" here.").with(base::excerpt(entry.key)),
                                    entry.key, names));
    }

    void checkField(Value& value, const Field& field, const Block& owner)
    {
        if (!(field.flags & Field::Named))
            return checkOneOrMany(value, field, owner);
        if (value.type != Value::Type::Table)
            value.refuse(Message("rules", "\"%1\" must be a table of names. %2").with(value.key, field.help));
        for (Value& entry : value.items)
            m_problems.attempt([&] { checkOneOrMany(entry, field, owner); });
    }

    void checkOneOrMany(Value& value, const Field& field, const Block& owner)
    {
        if (value.type != Value::Type::List || !(field.flags & Field::Many))
            return checkOne(value, field, owner);
        if (value.items.empty() && (field.type != Field::Type::Block || isRequired(field)))
            value.refuse(Message("rules", "\"%1\" is an empty list. %2").with(base::excerpt(value.key), field.help));
        for (Value& item : value.items)
            m_problems.attempt([&] { checkOne(item, field, owner); });
    }

    void checkOne(Value& value, const Field& field, const Block& owner)
    {
        const std::string key = base::excerpt(value.key);
        if (field.type == Field::Type::Block) {
            const Block& block = *std::ranges::find(blocks(), field.detail, &Block::name);
            if (value.type != Value::Type::Table && (field.flags & Field::Short)) {
                Value inner = value;
                inner.key = block.fields.front().name;
                value = {Value::Type::Table, inner.line, value.key, {}, {inner}, inner.column};
            }
            if (value.type != Value::Type::Table)
                value.refuse(
                    Message("rules", "\"%1\" must be a table, in { } or under a [heading]. %2").with(key, field.help));
            return checkBlock(value, block);
        }
        if (value.type == Value::Type::List || value.type == Value::Type::Table)
            value.refuse(Message("rules", "\"%1\" must be a single value. %2").with(key, field.help));
        // A rule's sentence is copied for each of its directions and seats.
        const bool isProse = field.name == "summary" || owner.name == "chapter";
        if (field.type == Field::Type::Sentence && !isProse && value.text.size() > longestSentence)
            value.refuse(Message("rules", "\"%1\" is longer than the limit of %2 bytes.").with(key, longestSentence));
        if (field.type == Field::Type::Switch && value.text != "true" && value.text != "false")
            value.refuse(Message("rules", "\"%1\" must be true or false.").with(key));
        if (field.type == Field::Type::Colour && !board::Colour::parse(value.text)) {
            value.refuse(Message("rules", "\"%1\" is not a colour. Write one like \"#d63031\" or \"red\".")
                             .with(base::excerpt(value.text)));
        }
        if (field.type == Field::Type::Choice && std::ranges::count(alternatives(field.detail), value.text) == 0) {
            value.refuse(
                withSuggestion(Message("rules", "\"%1\" cannot be \"%2\".").with(key, base::excerpt(value.text)),
                               value.text, alternatives(field.detail)));
        }
    }

    Problems& m_problems;
    bool m_hasScript;
};

} // namespace

void checkAgainstBlocks(Value& file, Problems& problems)
{
    BlockChecker(problems, static_cast<bool>(file["script"])).checkBlock(file, blocks().front());
}

} // namespace tafla::rules
