// The seeds include every input that has found a fault, so these tests keep each one mended.
#include "base/Limits.h"
#include "base/TextFile.h"
#include "fuzz/Targets.h"
#include "support/Results.h"

#include <gtest/gtest.h>

namespace tafla::fuzz {
namespace {

class Seeds : public testing::TestWithParam<std::string> {};

TEST_P(Seeds, areSurvivedWholeAndCutShort)
{
    constexpr std::size_t cuts = 12;
    const std::filesystem::path own = std::filesystem::path(TAFLA_FUZZ_SEEDS) / GetParam();
    int tried = 0;
    for (const auto& seed : std::filesystem::directory_iterator(exists(own) ? own : own.parent_path() / "records")) {
        const std::string bytes = test::must(base::readFile(seed.path(), base::limits::mebibyte));
        for (std::size_t cut = 0; cut <= cuts; ++cut)
            targets().at(GetParam())(bytes.substr(0, bytes.size() * cut / cuts));
        ++tried;
    }
    EXPECT_GT(tried, 0);
}

std::vector<std::string> targetNames()
{
    std::vector<std::string> names;
    for (const auto& [name, target] : targets())
        names.push_back(name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Fuzzing, Seeds, testing::ValuesIn(targetNames()), [](const auto& row) {
    std::string name = row.param;
    std::erase(name, '-');
    return name;
});

} // namespace
} // namespace tafla::fuzz
