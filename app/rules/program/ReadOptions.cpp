// Reads a game's options, and the values that a player chose for them.
#include "base/Text.h"
#include "rules/program/Stages.h"

namespace tafla::rules {
namespace {

constexpr double widestOption = 1e6;

double plainNumber(const Value& value, double fallback)
{
    if (!value)
        return fallback;
    const std::optional<double> number = base::parseNumber(base::trimmed(value.text));
    if (!number || std::abs(*number) > widestOption)
        value.refuse(Message("rules", "\"%1\" is not a number between -1,000,000 and 1,000,000.")
                         .with(base::excerpt(value.text)));
    return *number;
}

Option declaredOption(const Value& entry)
{
    Option option{.name = entry.key, .help = entry["help"].text};
    const Value& usual = entry["default"];
    if (usual.text == "true" || usual.text == "false") {
        option.kind = Option::Kind::Switch;
        option.usual = usual.isOn();
        option.most = 1;
    } else {
        option.usual = plainNumber(usual, 0);
        option.least = plainNumber(entry["min"], option.usual < 0 ? -widestOption : 0);
        option.most = plainNumber(entry["max"], widestOption);
        const bool whole = option.usual == std::floor(option.usual) && option.least == std::floor(option.least);
        option.kind = whole ? Option::Kind::Integer : Option::Kind::Number;
    }
    if (option.usual < option.least || option.usual > option.most)
        entry.refuse(
            Message("rules", "The default of \"%1\" lies outside its min and max.").with(base::excerpt(entry.key)));
    option.value = option.usual;
    return option;
}

void chooseValue(Option& option, const std::string& typed)
{
    const std::string text = base::lowerCase(base::trimmed(typed));
    const std::string name = base::excerpt(option.name);
    if (option.kind == Option::Kind::Switch) {
        if (text != "true" && text != "false")
            throw Fault{
                0,
                Message("rules", "The option \"%1\" is true or false, not \"%2\".").with(name, base::excerpt(typed))};
        option.value = text == "true";
        return;
    }
    const std::optional<double> number = base::parseNumber(text);
    const bool whole = option.kind == Option::Kind::Integer;
    if (!number || *number < option.least || *number > option.most || (whole && *number != std::floor(*number))) {
        Message why = whole ? Message("rules", "The option \"%1\" is a whole number from %2 to %3, not \"%4\".")
                            : Message("rules", "The option \"%1\" is a number from %2 to %3, not \"%4\".");
        throw Fault{0, std::move(why).with(name, option.least, option.most, base::excerpt(typed))};
    }
    option.value = *number;
}

} // namespace

std::vector<Option> chooseOptions(const Value& file, const Options& chosen)
{
    std::vector<Option> options;
    std::vector<std::string> names;
    for (const Value& entry : file["options"].items) {
        options.push_back(declaredOption(entry));
        names.push_back(entry.key);
    }
    for (const auto& [name, text] : chosen) {
        const auto option = std::ranges::find(options, name, &Option::name);
        if (option == options.end())
            throw Fault{0, withSuggestion(Message("rules", "This game has no option \"%1\".").with(base::excerpt(name)),
                                          name, names)};
        chooseValue(*option, text);
    }
    return options;
}

std::vector<Option> readOptions(Workbench& bench, const Options& chosen)
{
    const std::vector<Value>& entries = bench.file["options"].items;
    std::vector<Option> options = chooseOptions(bench.file, chosen);
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Type type = options[i].kind == Option::Kind::Switch ? Type::Test : Type::Number;
        bench.binder.declare(entries[i], Binder::Meaning::Constant,
                             bench.program.exprs.constant(options[i].value, type));
    }
    return options;
}

} // namespace tafla::rules
