#include "table/Peek.h"

#include <gtest/gtest.h>

namespace tafla::table {
namespace {

class Peeking : public testing::Test {
protected:
    Peeking() { scene.sites[1].highlight = device::Highlight::Put; }

    /// How many of so many frames are in the dark.
    int darkOf(int frames, bool hand = false)
    {
        device::Reading reading{
            .sites = std::vector<device::SiteReading>(2), .settled = stills, .picture = device::Picture()};
        reading.sites[0].hidden = hand ? 1 : 0;
        int dark = 0;
        while (frames-- > 0) {
            peek.hear(reading, scene);
            dark += peek.isDark() ? 1 : 0;
        }
        return dark;
    }

    device::Scene scene{.sites = std::vector<device::SiteScene>(2)};
    Peek peek;
    bool stills = false;
};

TEST_F(Peeking, theLightGoesOutSoonAfterAHandHasLeftInVain)
{
    EXPECT_EQ(darkOf(5, true), 0);
    EXPECT_EQ(darkOf(Peek::readingsBefore - 1), 0);
    EXPECT_EQ(darkOf(100), Peek::readingsInDark);
}

TEST_F(Peeking, withNoHandItWaitsLongerAndNeverDarkensAPhotograph)
{
    EXPECT_EQ(darkOf(Peek::readingsBetween), 0);
    EXPECT_EQ(darkOf(Peek::readingsBetween), Peek::readingsInDark);
    stills = true;
    EXPECT_EQ(darkOf(2 * Peek::readingsBetween), 0);
}

TEST_F(Peeking, onlyALightThatAsksForAPieceGoesOut)
{
    scene.sites[0].highlight = device::Highlight::Wrong;
    for (const device::Scene& dark : {Peek::unlit(scene), Peek::blanked(scene)}) {
        EXPECT_EQ(dark.sites[0].highlight, device::Highlight::Wrong);
        EXPECT_EQ(dark.sites[1].highlight, device::Highlight::None);
    }
    scene.sites[1].highlight = device::Highlight::LastMove;
    EXPECT_EQ(darkOf(5, true) + darkOf(1000), 0);
}

} // namespace
} // namespace tafla::table
