// Tells what a text is by looking at it.
#pragma once

#include "record/Format.h"

namespace tafla::record {

/// By the content where that is plain, and else by the name's extension.
Format formatOfText(std::string_view text, const std::string& fileName);

/// From a position, or from moves of the likely game, which may be null. Nothing if the text is neither, and so is
/// to be read as a file.
std::optional<Result<Record>> recordOfBareText(std::string_view text, const rules::GamePtr& likely);

} // namespace tafla::record
