// Makes the parts of a translated sentence agree in gender, number and case. docs/translating.md has the marks.
#pragma once

#include <string>
#include <vector>

namespace tafla::base {

/// A `Message` whose parts have been looked up in the user's language.
struct Wording {
    enum class Kind : unsigned char {
        Verbatim,   ///< Every sign stands for itself.
        Original,   ///< %1 to %9 are filled in.
        Translated, ///< The marks of grammar count too.
    };

    Kind kind = Kind::Verbatim;
    std::string pattern;
    std::vector<Wording> arguments;
};

std::string inflected(const Wording& wording);

} // namespace tafla::base
