// Where a match's video is kept: in a folder beside the match, with the same name.
#pragma once

#include "base/Message.h"

#include <filesystem>

namespace tafla::film {

constexpr std::string_view videoExtension = ".tafla-video";

std::filesystem::path videoFolderOf(const std::filesystem::path& matchFile);

/// 0 if there is none.
std::uintmax_t bytesOfVideo(const std::filesystem::path& matchFile);
void removeVideoOf(const std::filesystem::path& matchFile);
/// Gives the copy of a match the same video. The reels are linked, not copied.
void shareVideo(const std::filesystem::path& matchFile, const std::filesystem::path& copy);

/// A sentence for each video in a folder of matches whose own match has gone.
std::vector<Message> strandedVideos(const std::filesystem::path& folder);

} // namespace tafla::film
