// The .tafla-match format: JSON Lines, a header and then what happened. docs/files.md describes it.
#pragma once

#include "record/Record.h"

#include <filesystem>

namespace tafla::record {

constexpr int matchFormat = 1;
/// Of a file with set-ups, which a reader of format 1 would misread.
constexpr int newestMatchFormat = 2;
/// Both are far beyond any match that is played, and keep the refusal of a huge file quick.
constexpr std::ptrdiff_t mostMatchLines = 200'000;
constexpr std::size_t mostMatchVariations = 1000;
constexpr std::string_view matchExtension = ".tafla-match";
/// Reading puts this before an opponent that is an engine's command, so that no file can have a program started.
constexpr std::string_view savedCommandPrefix = "saved-";

/// A torn last line is left out. Any other fault is refused, with the file, the line and the cause.
Result<Record> readMatchFile(const std::filesystem::path& path);

struct ParsedMatch {
    Record record;
    std::size_t soundBytes = 0; ///< How much of the text comes before a torn last line.
};

/// As readMatchFile, from text as base::decodeText gives it. Both refuse a file of several matches, which is
/// for a Collection.
Result<ParsedMatch> parseMatch(std::string_view text, const std::string& fileName, int firstLine = 1);
/// Only the first line, and what is known from it.
Result<Record> parseMatchHeader(std::string_view text);

/// The whole file, with every variation and note.
Result<std::string> matchText(const Record& record);

// Each of these is one line of the file, with its line end.
std::string headerLine(const Header& header);
/// `seat` is nobody for chance.
std::string moveLine(std::string_view move, board::Seat seat, Time time, Duration spent = {});
/// The time spent so far on the move that is due.
std::string pauseLine(Duration spent, Time time);
std::string outOfTimeLine(board::Seat seat, Time time);
std::string forfeitLine(board::Seat seat, std::string_view reason, Time time);
std::string drawLine(Time time);
std::string takeBackLine(int plies, Time time);
std::string noteLine(std::string_view note, Time time);
std::string seatsLine(const std::vector<Occupant>& seats, Time time);
/// A node with no move.
std::string setupLine(const Setup& setup);
/// Replaces the header's position. Only before the first move.
std::string startLine(std::string_view position, Time time);

} // namespace tafla::record
