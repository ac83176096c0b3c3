#include "cli/Console.h"

#include "base/Text.h"
#include "platform/Terminal.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cstdio>

namespace tafla::cli {
namespace {

constexpr int pageWidth = 80;
constexpr int widestTerm = 24;
constexpr std::chrono::milliseconds progressInterval{200};
constexpr const char* eraseLine = "\r\x1b[K";

std::error_code firstOutputError;

bool takesEscapes(std::FILE* stream)
{
    return platform::isTerminal(stream) && qgetenv("TERM") != "dumb";
}

} // namespace

void prompt(std::string_view text)
{
    if (firstOutputError)
        return;
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        firstOutputError = {errno, std::generic_category()};
}

void print(std::string_view text)
{
    prompt(std::string(text) + '\n');
}

void print(const Message& message)
{
    print(message.text());
}

void print(const QJsonObject& object)
{
    print(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
}

void warn(const Message& message)
{
    std::fputs((message.text() + '\n').c_str(), stderr);
}

std::error_code outputError()
{
    return firstOutputError;
}

bool outputIsTerminal()
{
    return platform::isTerminal(stdout);
}

bool outputHasColour()
{
    return takesEscapes(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR");
}

int widthOf(std::string_view text)
{
    return static_cast<int>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string wrapped(std::string_view text, int indent)
{
    std::string lines;
    int column = indent;
    for (const std::string_view word : base::split(text)) {
        if (column > indent) {
            const bool fits = column + 1 + widthOf(word) <= pageWidth;
            lines += fits ? std::string(" ") : '\n' + std::string(indent, ' ');
            column = fits ? column + 1 : indent;
        }
        lines += word;
        column += widthOf(word);
    }
    return lines;
}

std::string twoColumns(const Rows& rows)
{
    constexpr int gap = 2;
    int indent = 0;
    for (const auto& [term, explanation] : rows)
        indent = std::max(indent, std::min(widthOf(term), widestTerm) + gap);

    std::vector<std::string> lines;
    for (const auto& [term, explanation] : rows) {
        const bool fits = widthOf(term) + gap <= indent;
        lines.push_back(term);
        lines.back() += fits ? std::string(indent - widthOf(term), ' ') : '\n' + std::string(indent, ' ');
        lines.back() += wrapped(explanation, indent);
    }
    return base::joined(lines, "\n");
}

ProgressLine::ProgressLine()
    : m_due(takesEscapes(stderr) ? base::steadyClock().now() + progressInterval : base::Instant::max())
{
}

ProgressLine::~ProgressLine()
{
    if (m_showing)
        std::fputs(eraseLine, stderr);
}

void ProgressLine::show(const Message& message)
{
    const base::Instant now = base::steadyClock().now();
    if (now < m_due)
        return;
    m_due = now + progressInterval;
    m_showing = true;
    std::fputs((eraseLine + message.text()).c_str(), stderr);
}

void ProgressLine::show(std::int64_t done, std::int64_t parts)
{
    show(Message("cli", "%1% done").with(100 * done / std::max<std::int64_t>(parts, 1)));
}

} // namespace tafla::cli
