// Game files that nobody would write, to reach what the bundled games do not.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace tafla::test {

/// Made from RandomRules.grammar. Nearly all load, and most can be played.
std::string randomRules(std::uint64_t seed);

/// Takes away paragraphs and lines for as long as the rest still shows a fault.
std::string shrink(std::string text, const std::function<bool(const std::string&)>& isFaulty);

} // namespace tafla::test
