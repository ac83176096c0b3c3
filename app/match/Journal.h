// The .tafla-match file of a match in progress, which only ever grows by whole lines.
#pragma once

#include "match/LockedFile.h"
#include "record/Record.h"

namespace tafla::match {

class Journal {
public:
    /// Refuses a file that has anything in it.
    static Result<Journal> create(const std::filesystem::path& path);
    /// Reads the file into `record`. Nothing in it changes before the first `append`, which repairs a torn end.
    static Result<Journal> reopen(const std::filesystem::path& path, record::Record& record);

    const std::filesystem::path& path() const { return m_file.path(); }

    /// All of the lines or none, so that a failed call can be repeated.
    Result<> append(std::string_view lines);

private:
    explicit Journal(LockedFile file) : m_file(std::move(file)) {}

    Result<> convert();

    LockedFile m_file;
    std::size_t m_size = 0;
    bool m_lacksLineEnd = false;
    /// The file's text, if an editor saved it in another encoding or with other line ends.
    std::optional<std::string> m_converted;
};

} // namespace tafla::match
