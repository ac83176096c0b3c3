// A game file as it was written: its values with their lines, possibly faulty.
#pragma once

#include "rules/Load.h"

#include <span>

namespace tafla::rules {

/// Thrown inside the loader, and caught around each block so that one mistake does not hide the others.
struct Fault {
    int line = 0;
    Message message;
    int column = 0; ///< Of the value at fault, in characters from 1; 0 if only the line is known.
};

struct Value {
    enum class Type : std::uint8_t { Missing, Text, Number, Switch, List, Table };

    Type type = Type::Missing;
    int line = 0;
    std::string key;          ///< Its name in its table. A list's items carry the list's.
    std::string text;         ///< Numbers and switches too, spelt as in an expression.
    std::vector<Value> items; ///< A list's items or a table's entries, in file order.
    int column = 0;           ///< In characters from 1.

    explicit operator bool() const { return type != Type::Missing; }
    /// A missing value if this is no table or has no such key.
    const Value& operator[](std::string_view name) const;
    /// A list's items; or else this value alone, unless it is missing.
    std::span<const Value> each() const;

    std::string textOr(std::string_view fallback) const { return *this ? text : std::string(fallback); }
    bool isOn(bool fallback = false) const { return *this ? text == "true" : fallback; }

    [[noreturn]] void refuse(Message why) const { throw Fault{line, std::move(why), column}; }
};

/// Parses TOML. Throws a Fault.
Value readSpec(std::string_view text);

/// Throws a Fault unless the value is the number of the newest format.
void checkFormat(const Value& format, int newest);

/// The end of the TOML string or comment that starts at `at`.
std::size_t endOfQuoted(std::string_view text, std::size_t at);

class Problems {
public:
    void warn(int line, Message message) { add({Problem::Severity::Warning, line, std::move(message)}); }
    void error(int line, Message message) { add({Problem::Severity::Error, line, std::move(message)}); }
    void error(const Value& at, Message message)
    {
        add({Problem::Severity::Error, at.line, std::move(message), at.column});
    }

    /// Does some work and notes its Fault, if it throws one. Once no more can be noted, it does nothing.
    template <typename Work>
    void attempt(const Work& work)
    {
        try {
            if (!isFull())
                work();
        } catch (Fault& fault) {
            add({Problem::Severity::Error, fault.line, std::move(fault.message), fault.column});
        }
    }

    bool hasErrors() const;
    /// In the order of their lines.
    std::vector<Problem> sorted() const;

private:
    void add(Problem problem);
    bool isFull() const;

    std::vector<Problem> m_problems;
};

/// Follows a complaint about a name with the one that was probably meant, or else with the choices if they are few.
Message withSuggestion(const Message& complaint, std::string_view typed, std::span<const std::string> names);

} // namespace tafla::rules
