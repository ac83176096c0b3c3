// The formats of records: what each can hold, and writing in them.
#pragma once

#include "record/Record.h"

#include <filesystem>

namespace tafla::record {

enum class Format : std::uint8_t { Match, Pgn, Pdn, Sgf, Blksgf, Transcript };

std::span<const Format> allFormats();
/// With its dot.
std::string_view extensionOf(Format format);
/// For menus and file dialogs.
Message nameOf(Format format);
/// By the extension, in either case. The refusal lists those that are known.
Result<Format> formatOf(const std::filesystem::path& path);

/// Those that can hold this record's game and moves, the game's customary one first. Format::Match is always there.
std::vector<Format> formatsFor(const Record& record);
/// A sentence for each kind of thing in the record that the format leaves out.
std::vector<Message> lossesIn(Format format, const Record& record);

/// One game in UTF-8. A file of several is their texts, one after the other.
Result<std::string> writeRecord(const Record& record, Format format);
/// Atomically, in the format of the extension.
Result<> saveRecords(const std::filesystem::path& path, std::span<const Record> records);
/// Atomically. Refuses more than can be read again, and the journal of a match that is being played.
Result<> writeRecordFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace tafla::record
