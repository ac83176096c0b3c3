#include "base/Random.h"

#include <gtest/gtest.h>

#include <array>

namespace tafla::base {

TEST(Random, givesThePublishedSplitMixSequence)
{
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
}

TEST(Random, rollsAFairDie)
{
    Random random(7);
    std::array<int, 6> faces{};
    for (int roll = 0; roll < 60'000; ++roll)
        ++faces.at(random.below(6));
    for (const int count : faces)
        EXPECT_NEAR(count, 10'000, 400);
}

} // namespace tafla::base
