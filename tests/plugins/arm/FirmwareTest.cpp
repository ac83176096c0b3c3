// The real firmware in simavr, judged by its pins.
#include "arm/Kinematics.h"
#include "arm/firmware/Wire.h"
#include "avr/Uno.h"

#include <gmock/gmock.h>

namespace tafla::arm {
namespace {

using namespace std::chrono_literals;
using Microseconds = std::chrono::duration<double, std::micro>;

constexpr std::array servoPins{11, 10, 9};
constexpr int magnetPin = 4;
constexpr int stopPin = 2;
constexpr int confirmPin = 3;

std::string spelt(const mearm::Words& words)
{
    char line[mearm::longestLine];
    return {line, mearm::spell(words, line)};
}

class Firmware : public testing::Test {
protected:
    Firmware()
    {
        for (const int pin : {11, 10, 9, magnetPin})
            uno.watch(pin);
        uno.drive(stopPin, true);
        uno.drive(confirmPin, true);
        uno.run(5ms);
    }

    bool says(const mearm::Words& words, avr::Cycles limit = 1500ms)
    {
        const std::string line = spelt(words);
        const bool said = uno.runUntil([&] { return uno.received().ends_with(line); }, limit);
        uno.takeReceived();
        return said;
    }

    /// Unlocked, and at the middle of its range, by commands 1 and 2.
    void wake()
    {
        uno.send(spelt({'R', 1, {1}}) + spelt({'M', 5, {2, 1544, 1266, 1472, 0}}));
        ASSERT_TRUE(says({'S', 5, {2, 0, 0, 0, 0}}));
    }

    /// Of each whole pulse so far.
    std::vector<double> widths(int pin)
    {
        std::vector<double> all;
        const std::vector<avr::Edge>& edges = uno.watch(pin);
        for (std::size_t edge = 1; edge < edges.size(); ++edge) {
            if (edges[edge - 1].high && !edges[edge].high)
                all.push_back(Microseconds(edges[edge].at - edges[edge - 1].at).count());
        }
        return all;
    }

    double settledWidth(int pin)
    {
        uno.run(45ms);
        return widths(pin).back();
    }

    bool magnetIsOn() { return !uno.watch(magnetPin).empty() && uno.watch(magnetPin).back().high; }

    avr::Uno uno{"mearm"};
};

TEST_F(Firmware, greetsAndStaysLimpAndLockedAfterAReset)
{
    // The checksum is CRC-8/SMBUS, whose published check value is F4.
    EXPECT_EQ(mearm::checksum("123456789", 9), 0xF4);
    EXPECT_EQ(uno.takeReceived(), spelt({'H', 1, {1}}));
    uno.send(spelt({'M', 5, {1, 1544, 1266, 1472, 0}}));
    EXPECT_TRUE(says({'S', 5, {0, 0, 1, 0, 0}}));
    uno.run(60ms);
    for (const int pin : servoPins)
        EXPECT_THAT(widths(pin), testing::IsEmpty());
}

TEST_F(Firmware, pulsesBringTheMagnetToTheSpotEveryTwentyMilliseconds)
{
    wake();
    const Spot spot{-40, 130, 35};
    const Pulses pulses = *Kinematics().pulsesFor(spot);
    uno.send(spelt({'M', 5, {3, pulses[0], pulses[1], pulses[2], 200}}));
    ASSERT_TRUE(says({'S', 5, {3, 0, 0, 0, 0}}));

    Pulses measured{};
    for (std::size_t joint = 0; joint < servoPins.size(); ++joint) {
        measured[joint] = static_cast<std::uint16_t>(std::lround(settledWidth(servoPins[joint])));
        EXPECT_NEAR(measured[joint], pulses[joint], 3);
        const std::vector<avr::Edge>& edges = uno.watch(servoPins[joint]);
        EXPECT_NEAR(Microseconds(edges.back().at - edges[edges.size() - 3].at).count(), 20'000, 15);
    }
    EXPECT_LT(distance(Kinematics().spotOf(measured), spot), 1);
    EXPECT_EQ(uno.lostBytes(), 0);
    EXPECT_GT(uno.spareMemory(), 1000);
}

TEST_F(Firmware, neitherAJointsLimitNorItsSpeedIsExceeded)
{
    wake();
    uno.send(spelt({'M', 5, {3, 1544, 1762, 1472, 0}}));
    EXPECT_TRUE(says({'E', 2, {3, 1}}));
    uno.send(spelt({'M', 5, {4, 1048, 1266, 1472, 0}}));
    EXPECT_TRUE(says({'E', 2, {4, 0}}));
    EXPECT_NEAR(settledWidth(10), 1266, 3);

    uno.send(spelt({'M', 5, {5, 2039, 1266, 1472, 0}}));
    ASSERT_TRUE(says({'S', 5, {5, 0, 0, 0, 0}}));
    EXPECT_NEAR(settledWidth(11), 2039, 3);
    const std::vector<double> base = widths(11);
    for (std::size_t pulse = 1; pulse < base.size(); ++pulse)
        EXPECT_LT(std::abs(base[pulse] - base[pulse - 1]), 55);
}

TEST_F(Firmware, aDamagedOrRepeatedLineDoesNothing)
{
    wake();
    std::string damaged = spelt({'G', 3, {3, 1, 10}});
    damaged[2] = '4';
    uno.send(damaged + std::string(200, '7') + '\n' + spelt({'G', 3, {2, 1, 10}}));
    uno.run(60ms);
    EXPECT_FALSE(magnetIsOn());
    uno.send(spelt({'G', 3, {3, 1, 10}}));
    EXPECT_TRUE(says({'S', 5, {3, 0, 0, 1, 0}}));
    EXPECT_TRUE(magnetIsOn());
    uno.send(spelt({'G', 3, {4, 0, 10}}));
    EXPECT_TRUE(says({'S', 5, {4, 0, 0, 0, 0}}));
    EXPECT_FALSE(magnetIsOn());
}

TEST_F(Firmware, theStopByteFreezesTheArmAndKeepsItsPiece)
{
    wake();
    uno.send(spelt({'G', 3, {3, 1, 1}}));
    ASSERT_TRUE(says({'S', 5, {3, 0, 0, 1, 0}}));
    uno.run(uno.send(spelt({'M', 5, {4, 1944, 1266, 1472, 400}})) - uno.now() + 100ms);
    uno.send("!");
    EXPECT_TRUE(says({'S', 5, {4, 0, 2, 1, 0}}, 5ms));
    // It moves a microsecond a millisecond.
    EXPECT_NEAR(settledWidth(11), 1644, 6);
    uno.send(spelt({'M', 5, {5, 1944, 1266, 1472, 0}}));
    uno.run(100ms);
    EXPECT_NEAR(settledWidth(11), 1644, 6);
    EXPECT_TRUE(magnetIsOn());
}

TEST_F(Firmware, theStopButtonHoldsUntilItIsLetGoAndTheHostSaysSo)
{
    wake();
    uno.run(uno.send(spelt({'M', 5, {3, 1944, 1266, 1472, 400}})) - uno.now() + 100ms);
    uno.drive(stopPin, false);
    EXPECT_TRUE(says({'S', 5, {3, 0, 3, 0, 0}}, 5ms));
    uno.send(spelt({'R', 1, {4}}));
    EXPECT_TRUE(says({'S', 5, {4, 0, 3, 0, 0}}));
    uno.drive(stopPin, true);
    EXPECT_NEAR(settledWidth(11), 1644, 6);
    uno.send(spelt({'R', 1, {5}}));
    EXPECT_TRUE(says({'S', 5, {5, 0, 0, 0, 0}}));
}

TEST_F(Firmware, aBouncingConfirmButtonCountsOnce)
{
    for (const bool endsHigh : {false, true}) {
        for (int bounce = 0; bounce < 7; ++bounce) {
            uno.drive(confirmPin, (bounce % 2 == 0) == endsHigh);
            uno.run(2ms);
        }
        uno.run(50ms);
    }
    uno.send(spelt({'?', 0, {}}));
    EXPECT_TRUE(says({'S', 5, {0, 0, 1, 0, 1}}));
}

TEST_F(Firmware, theMagnetLetsGoWhenTheHostHasGone)
{
    uno.send(spelt({'R', 1, {1}}) + spelt({'G', 3, {2, 1, 1}}));
    uno.run(9900ms);
    EXPECT_TRUE(magnetIsOn());
    uno.run(200ms);
    EXPECT_FALSE(magnetIsOn());
}

} // namespace
} // namespace tafla::arm
