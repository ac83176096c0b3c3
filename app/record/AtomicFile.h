// Replacing a file so that a crash or a full disk leaves the old one.
#pragma once

#include "base/Result.h"

#include <filesystem>

namespace tafla::record {

Result<> writeAtomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace tafla::record
