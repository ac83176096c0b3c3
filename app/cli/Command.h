// How a command declares itself. Parsing, checking and help all follow from the declaration.
#pragma once

#include "base/Result.h"

#include <map>
#include <optional>

namespace tafla::cli {

struct Parameter {
    struct Range {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };

    std::string name;  ///< `--name` for an option; in capitals for a word that is told by its place.
    std::string value; ///< What help shows after an option, one word for each that it takes. Empty for a switch.
    Message help;
    std::string alias; ///< Such as `-o`.
    bool required = false;
    bool repeatable = false;
    std::optional<Range> range;                     ///< If it is a whole number.
    bool (*wellFormed)(std::string_view) = nullptr; ///< If it has a form, which `value` shows.

    bool isOption() const { return name.starts_with('-'); }
    /// As in `--seat K=OPP`.
    std::string synopsis() const;
};

/// What was given, by parameter name, already checked against the declaration.
class Arguments {
public:
    void set(const std::string& name, std::vector<std::string> words) { m_words[name] = std::move(words); }

    bool has(const std::string& name) const { return m_words.contains(name); }
    std::vector<std::string> all(const std::string& name) const;
    std::string text(const std::string& name, std::string_view otherwise = {}) const;
    std::optional<std::int64_t> integer(const std::string& name) const;

private:
    std::map<std::string, std::vector<std::string>> m_words;
};

struct Command {
    std::string name; ///< One word, or two for one of a family, as in `bench playouts`.
    Message summary;
    std::vector<Parameter> parameters;
    std::string example; ///< What follows the name.
    /// It, or a plug-in that it loads, paints pictures. Other commands start sooner without the means.
    bool paints = false;
    /// Whether a command that paints needs the real screens this time.
    bool (*needsScreen)(const Arguments&) = nullptr;
    /// Says what is wrong with parameters that are each in order; empty if nothing is.
    Message (*misuse)(const Arguments&) = nullptr;
    Result<> (*run)(const Arguments&) = nullptr;
};

Parameter jsonSwitch();

/// The two sides of the first `separator`, if there is one and neither is empty.
std::optional<std::pair<std::string, std::string>> splitPair(std::string_view text, char separator);

} // namespace tafla::cli
