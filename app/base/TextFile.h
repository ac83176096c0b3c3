// Reading a text file however an editor saved it.
#pragma once

#include "base/Result.h"

#include <filesystem>

namespace tafla::base {

/// A file's bytes. The refusal names the file, and the limit in MiB if that is the cause.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t limit);

/// UTF-8 with \n line ends, from UTF-8 or UTF-16 with or without a byte-order mark, or else Windows-1252.
std::string decodeText(std::string_view bytes);

} // namespace tafla::base
