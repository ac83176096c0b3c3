// Writing to the terminal, or to whatever stands in its place.
#pragma once

#include "base/Clock.h"
#include "base/Message.h"

#include <system_error>

class QJsonObject;

namespace tafla::cli {

/// Each writes a line to standard output at once, so that a program at the other end can follow.
void print(std::string_view text);
void print(const Message& message);
void print(const QJsonObject& object);
/// With no line end.
void prompt(std::string_view text);
/// To standard error.
void warn(const Message& message);

/// Why standard output could not be written, as when its reader has gone.
std::error_code outputError();
bool outputIsTerminal();
/// On a terminal that can, unless NO_COLOR is set.
bool outputHasColour();

/// How many characters UTF-8 text has.
int widthOf(std::string_view text);
/// Broken between words to fit a terminal. The first line begins at column `indent`, and the others are indented so.
std::string wrapped(std::string_view text, int indent = 0);

using Rows = std::vector<std::pair<std::string, std::string>>;
/// Terms, each with its explanation beside it.
std::string twoColumns(const Rows& rows);

/// A line on standard error that says how far long work has come. It shows only on a terminal, and leaves no trace.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(const Message& message);
    void show(std::int64_t done, std::int64_t parts);

private:
    base::Instant m_due;
    bool m_showing = false;
};

} // namespace tafla::cli
