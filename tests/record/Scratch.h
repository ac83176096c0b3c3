// Files to try readers and writers on.
#pragma once

#include "base/Limits.h"
#include "base/TextFile.h"
#include "support/Results.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <fstream>

namespace tafla::test {

/// In a folder that goes when the test ends.
class ScratchFile {
public:
    explicit ScratchFile(const std::string& name) : m_path(m_folder.path().toStdString() + "/" + name) {}

    const std::filesystem::path& path() const { return m_path; }
    std::string read() const { return must(base::readFile(m_path, base::limits::recordBytes)); }
    void write(std::string_view bytes) const { std::ofstream(m_path, std::ios::binary) << bytes; }

private:
    QTemporaryDir m_folder;
    std::filesystem::path m_path;
};

/// A file's text, with what its refusal must name.
struct BrokenFile {
    std::string text;
    int line = 0;
    std::string cause;

    auto isRefusedAs(const std::string& fileName) const
    {
        return testing::AllOf(testing::HasSubstr(Message::verbatim("").at(fileName, line).text()),
                              testing::HasSubstr(cause));
    }
};

/// As Windows editors save a text: with CRLF, in UTF-8 with a byte-order mark and in UTF-16.
inline std::vector<std::string> resaved(const std::string& text)
{
    const QString crlf = QString::fromStdString(text).replace("\n", "\r\n");
    return {"\xEF\xBB\xBF" + crlf.toStdString(),
            "\xFF\xFE" + std::string(reinterpret_cast<const char*>(crlf.utf16()), 2 * crlf.size())};
}

} // namespace tafla::test
