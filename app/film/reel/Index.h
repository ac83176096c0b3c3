// The index of a video folder: JSON Lines that say when each file was filmed. docs/video.md describes it.
#pragma once

#include "base/Result.h"

#include <QSize>

#include <chrono>
#include <filesystem>
#include <optional>

namespace tafla::film {

/// As a journal has it.
using Time = std::chrono::sys_time<std::chrono::milliseconds>;
using Duration = std::chrono::milliseconds;

constexpr int indexFormat = 1;
constexpr std::string_view indexName = "index.jsonl";
constexpr int mostCameras = 3;

struct Span {
    Time from;
    Time to;

    Duration length() const { return to - from; }
    bool operator==(const Span&) const = default;
};

/// One camera's unbroken run, in one file.
struct Reel {
    std::string file; ///< A name within the folder.
    int camera = 1;   ///< Counted from 1.
    QSize size;
    Time start;              ///< When the first picture was taken.
    std::optional<Time> end; ///< None while it is being recorded, and after a crash.
};

struct Index {
    std::vector<Reel> reels;
    /// Each from a move or a take-back until the pieces on the table had followed it.
    std::vector<Span> placings;
};

/// A folder without an index has no reels. Lines that a crash has torn are passed over.
Result<Index> readIndex(const std::filesystem::path& folder);

// Each adds a line. The folder must exist.
Result<> noteReel(const std::filesystem::path& folder, const Reel& reel);
Result<> noteEnd(const std::filesystem::path& folder, const std::string& file, Time end);
Result<> notePlacing(const std::filesystem::path& folder, Span placing);

} // namespace tafla::film
