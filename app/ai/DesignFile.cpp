// The .tafla-opponent file.
#include "ai/Design.h"
#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "platform/Files.h"
#include "rules/file/Spec.h"

#include <algorithm>
#include <random>

namespace tafla::ai {
namespace {

using rules::Value;

constexpr int newestDesignFormat = 1;
constexpr double heaviest = 100'000;
constexpr double longestThought = 86'400'000; // A day, in milliseconds.
const std::vector<std::string> methodNames{"automatic", "alpha-beta", "monte-carlo"};
const std::vector<std::string> fieldNames{"format", "name",  "game",         "method",     "depth",
                                          "time",   "nodes", "carelessness", "clear_lead", "weights"};

std::string quotedText(std::string_view text)
{
    std::string result = "\"";
    while (!text.empty()) {
        const std::size_t length = base::characterLength(text);
        const auto first = static_cast<unsigned char>(text.front());
        if (length == 0 || first < ' ' || first == 0x7F)
            result += ' ';
        else
            result.append(first == '"' || first == '\\' ? "\\" : "").append(text.substr(0, length));
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result + '"';
}

std::string keyText(const std::string& id)
{
    const bool bare = !id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
    return bare ? id : quotedText(id);
}

double numberIn(const Value& value, double least, double most, bool whole = false)
{
    const std::optional<double> number =
        value.type == Value::Type::Number ? base::parseNumber(value.text) : std::nullopt;
    if (number && *number >= least && *number <= most && (!whole || *number == std::floor(*number)))
        return *number;
    value.refuse((whole ? Message("ai", "\"%1\" must be a whole number from %2 to %3.")
                        : Message("ai", "\"%1\" must be a number from %2 to %3."))
                     .with(base::excerpt(value.key), least, most));
}

std::string textIn(const Value& value)
{
    if (value && value.type != Value::Type::Text)
        value.refuse(Message("ai", "\"%1\" must be a text in quotation marks.").with(value.key));
    return value.text;
}

/// `piece.queen = 900` without quotation marks is a table inside a table, and means the same.
void readWeights(const Value& table, const std::string& prefix, Design& design)
{
    for (const Value& entry : table.items) {
        if (entry.type == Value::Type::Table)
            readWeights(entry, prefix + entry.key + '.', design);
        else if (!design.weights.emplace(prefix + entry.key, numberIn(entry, -heaviest, heaviest)).second)
            entry.refuse(Message("ai", "\"%1\" is given two weights.").with(base::excerpt(prefix + entry.key)));
    }
}

void checkFields(const Value& file)
{
    const Value& format = file["format"];
    if (!format || file["moves"] || file["board"])
        throw rules::Fault{0,
                           Message("ai", "This is not a Tafla opponent: such a file has \"format = 1\" and weights.")};
    rules::checkFormat(format, newestDesignFormat);
    for (const Value& field : file.items) {
        if (std::ranges::count(fieldNames, field.key) == 0)
            field.refuse(rules::withSuggestion(
                Message("ai", "An opponent has no \"%1\".").with(base::excerpt(field.key)), field.key, fieldNames));
    }
}

Design readDesign(const Value& file)
{
    checkFields(file);
    Design design{.name = textIn(file["name"]), .game = textIn(file["game"])};
    if (const Value& method = file["method"]) {
        const auto found = std::ranges::find(methodNames, textIn(method));
        if (found == methodNames.end())
            method.refuse(
                rules::withSuggestion(Message("ai", "There is no method \"%1\".").with(base::excerpt(method.text)),
                                      method.text, methodNames));
        design.method = static_cast<Method>(found - methodNames.begin());
    }
    if (file["depth"])
        design.limits.depth = static_cast<int>(numberIn(file["depth"], 1, longestLine, true));
    if (file["time"])
        design.limits.time = std::chrono::milliseconds(std::llround(numberIn(file["time"], 0, longestThought, true)));
    if (file["nodes"])
        design.limits.nodes = static_cast<std::uint64_t>(numberIn(file["nodes"], 1, 1e15, true));
    if (file["carelessness"])
        design.carelessness = numberIn(file["carelessness"], 0, 1);
    if (file["clear_lead"])
        design.clearLead = numberIn(file["clear_lead"], 1, heaviest);
    if (file["weights"] && file["weights"].type != Value::Type::Table)
        file["weights"].refuse(Message("ai", "Write the weights under a line \"[weights]\", one to a line."));
    readWeights(file["weights"], {}, design);
    return design;
}

std::error_code writeWhole(const std::filesystem::path& path, const std::string& text)
{
    platform::OpenFile file(path, platform::OpenFile::Purpose::Create);
    return file.error() ? file.error() : file.writeFrom(0, text);
}

} // namespace

std::string designText(const Design& design, const Features* features)
{
    std::string text = "format = " + std::to_string(newestDesignFormat) + '\n';
    const auto add = [&](const std::string& key, const std::string& value) { text += key + " = " + value + '\n'; };
    if (!design.name.empty())
        add("name", quotedText(design.name));
    if (!design.game.empty())
        add("game", quotedText(design.game));
    add("method", quotedText(methodNames[static_cast<int>(design.method)]));
    if (design.limits.depth)
        add("depth", std::to_string(*design.limits.depth));
    if (design.limits.time)
        add("time", std::to_string(design.limits.time->count()) + " # ms");
    if (design.limits.nodes)
        add("nodes", std::to_string(*design.limits.nodes));
    if (design.carelessness != 0)
        add("carelessness", base::numberText(design.carelessness));
    if (design.clearLead)
        add("clear_lead", base::numberText(*design.clearLead));

    text += "\n[weights]\n";
    std::map<std::string, double> rest = design.weights;
    for (const Feature& feature : features ? features->list() : std::vector<Feature>()) {
        if (const auto found = rest.extract(feature.id))
            add(keyText(feature.id),
                base::numberText(found.mapped()) + " # " + base::excerpt(feature.title.text(), 80));
    }
    for (const auto& [id, weight] : rest)
        add(keyText(id), base::numberText(weight));
    return text;
}

Result<Design> parseDesign(std::string_view text, std::string_view fileName)
{
    if (text.find('\0') != std::string_view::npos)
        return fail(Message("ai", "This is not a Tafla opponent: it holds binary data, not text.").at(fileName));
    try {
        return readDesign(rules::readSpec(text));
    } catch (const rules::Fault& fault) {
        return fail(fault.message.at(fileName, fault.line));
    }
}

Result<Design> loadDesign(const std::filesystem::path& path)
{
    const Result<std::string> bytes = base::readFile(path, base::limits::mebibyte);
    if (!bytes)
        return fail(bytes.error());
    Result<Design> design = parseDesign(base::decodeText(*bytes), path.string());
    if (design && design->name.empty())
        design->name = path.stem().string();
    return design;
}

Result<> saveDesign(const Design& design, const std::filesystem::path& path, const Features* features)
{
    const std::string text = designText(design, features);
    // What could not be opened again must not replace a good file.
    if (const Result<Design> again = parseDesign(text, path.string()); !again)
        return fail(again.error());

    std::error_code error;
    std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
    target = error ? path : target;
    const std::filesystem::path temporary = target.string() + '.' + std::to_string(std::random_device()());
    if (error = writeWhole(temporary, text); !error) {
        // Not every file system has permissions, and the file is worth saving without them.
        if (const auto old = std::filesystem::status(target, error); std::filesystem::is_regular_file(old))
            std::filesystem::permissions(temporary, old.permissions(), error);
        std::filesystem::rename(temporary, target, error);
    }
    if (!error)
        return {};
    const Message why = Message("ai", "The opponent could not be saved: %1.").with(error.message()).at(path.string());
    std::filesystem::remove(temporary, error);
    return fail(why);
}

} // namespace tafla::ai
