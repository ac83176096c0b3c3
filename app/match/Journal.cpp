#include "match/Journal.h"

#include "base/Limits.h"
#include "base/TextFile.h"
#include "record/AtomicFile.h"
#include "record/MatchFile.h"

namespace tafla::match {

Result<Journal> Journal::create(const std::filesystem::path& path)
{
    auto file = LockedFile::open(path);
    if (!file)
        return fail(file.error());
    if (std::error_code error; std::filesystem::file_size(path, error) != 0)
        return fail(
            Message("match", "This file exists already, and is left as it is. Choose another name.").at(path.string()));
    return Journal(std::move(*file));
}

Result<Journal> Journal::reopen(const std::filesystem::path& path, record::Record& record)
{
    if (std::error_code error; !std::filesystem::exists(path, error))
        return fail(Message("match", "There is no such file.").at(path.string()));
    auto file = LockedFile::open(path);
    if (!file)
        return fail(file.error());
    const auto bytes = base::readFile(path, base::limits::recordBytes);
    if (!bytes)
        return fail(bytes.error());
    std::string text = base::decodeText(*bytes);
    auto parsed = record::parseMatch(text, path.string());
    if (!parsed)
        return fail(parsed.error());
    record = std::move(parsed->record);

    text.resize(parsed->soundBytes);
    Journal journal(std::move(*file));
    journal.m_size = text.size();
    journal.m_lacksLineEnd = !text.ends_with('\n');
    if (!bytes->starts_with(text))
        journal.m_converted = std::move(text);
    return journal;
}

Result<> Journal::append(std::string_view lines)
{
    if (auto converted = convert(); !converted)
        return converted;
    const std::string bytes = (m_lacksLineEnd ? "\n" : "") + std::string(lines);
    if (m_size + bytes.size() > base::limits::recordBytes)
        return fail(Message("match", "The match cannot be saved: its file would pass the limit of %1 MiB.")
                        .with(base::limits::recordBytes / base::limits::mebibyte)
                        .at(path().string()));
    if (auto written = m_file.writeFrom(m_size, bytes); !written)
        return written;
    m_size += bytes.size();
    m_lacksLineEnd = false;
    return {};
}

Result<> Journal::convert()
{
    if (!m_converted)
        return {};
    if (auto written = record::writeAtomically(path(), *m_converted); !written)
        return written;
    auto replacement = LockedFile::open(path());
    if (!replacement)
        return fail(replacement.error());
    m_file = std::move(*replacement);
    m_converted.reset();
    return {};
}

} // namespace tafla::match
