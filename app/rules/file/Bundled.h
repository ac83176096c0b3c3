// The games and pictures of resources/, which the build compiles into the library.
#pragma once

#include <span>
#include <string_view>

namespace tafla::rules {

struct BundledFile {
    std::string_view name; ///< Without folder or extension.
    std::string_view content;
};

std::span<const BundledFile> bundledGameFiles();
std::span<const BundledFile> bundledPictures();

} // namespace tafla::rules
