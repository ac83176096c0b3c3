#include "hextiles/Gestures.h"
#include "hextiles/simulator/Chips.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::hextiles {
namespace {

using testing::ElementsAre;

/// The middle tile, whose id is 10.
constexpr int middle = 9;
constexpr int northEast = middle * sideCount;
constexpr int east = northEast + 1;
constexpr int southWest = northEast + 3;

class Driving : public testing::Test {
protected:
    class DirectBus final : public Bus {
    public:
        explicit DirectBus(Driving& test) : m_test(test) {}

        Result<> run(Exchanges& exchanges) override
        {
            for (Exchange& exchange : exchanges) {
                m_test.chips.serve(exchange);
                if (!exchange.reads)
                    m_test.writes.emplace_back(exchange.address, exchange.written.toHex().toStdString());
            }
            return {};
        }

    private:
        Driving& m_test;
    };

    Driving()
    {
        for (int tile = 0; tile < tileCount; ++tile) {
            faces[tile][tile % lampCount] = lampDuty;
            showNumber(faces[tile], tile);
        }
        test::must(tiles->show(faces));
        poll(1);
    }

    void poll(int times)
    {
        for (; times > 0; --times)
            test::must(tiles->poll());
    }

    Chips chips;
    std::vector<std::pair<int, std::string>> writes;
    std::optional<Tiles> tiles{std::in_place, std::make_unique<DirectBus>(*this), 0};
    Faces faces{};
};

TEST_F(Driving, wakesEveryTileAndThenWritesOnlyWhatChanges)
{
    EXPECT_EQ(writes.front(), std::pair(0x48, std::string("0020")));
    EXPECT_EQ(chips.faces(), faces);

    writes.clear();
    poll(2 * tileCount);
    faces[middle][Violet] = lampDuty;
    test::must(tiles->show(faces));
    EXPECT_THAT(writes, ElementsAre(std::pair(0x4A, std::string("160000330b"))));
    EXPECT_FALSE(chips.heardAllCall());
}

TEST_F(Driving, aTileThatDropsOffIsMissedAndReturnsWithItsNewestFace)
{
    chips.setPlugged(middle, false);
    poll(1);
    EXPECT_TRUE(tiles->hasButtons(middle)) << "Once may be noise";
    poll(1);
    EXPECT_FALSE(tiles->hasButtons(middle) || tiles->hasLamps(middle));
    EXPECT_TRUE(tiles->hasButtons(0) && tiles->hasLamps(0));

    faces[middle][Violet] = lampDuty;
    test::must(tiles->show(faces));
    chips.setPlugged(middle, true);
    poll(1);
    EXPECT_TRUE(tiles->hasButtons(middle) && tiles->hasLamps(middle));
    EXPECT_EQ(chips.faces(), faces);
}

TEST_F(Driving, aPowerCutBetweenTwoPollsIsFoundToo)
{
    chips.cutPower(middle);
    ASSERT_NE(chips.faces(), faces);
    poll(tileCount);
    EXPECT_EQ(chips.faces(), faces);
}

TEST_F(Driving, putsTheLampsOutWhenItEnds)
{
    tiles.reset();
    EXPECT_EQ(chips.faces(), Faces());
}

class Pressing : public testing::Test {
protected:
    Pressing() { hold({}); }

    void hold(const std::vector<int>& buttons, int polls = 2, int absentTile = -1)
    {
        ButtonLevels levels;
        levels.fill(0xC0);
        for (const int button : buttons)
            *levels[button / sideCount] |= buttonBits[button % sideCount];
        if (absentTile >= 0)
            levels[absentTile].reset();
        for (; polls > 0; --polls) {
            if (const std::optional<Gesture> gesture = gestures.see(levels))
                heard.push_back(*gesture);
        }
    }

    Gestures gestures{50};
    std::vector<Gesture> heard;
    const int cornerBetweenThem = island().tiles[middle].corners[1];
};

TEST_F(Pressing, oneButtonMeansItsEdgeOrItsTileOnceItIsReleased)
{
    hold({east}, 10);
    EXPECT_TRUE(heard.empty());
    hold({});
    EXPECT_THAT(heard, ElementsAre(Gesture{.edge = 65, .tile = middle}));
}

TEST_F(Pressing, twoEdgesMeanTheirCornerHoweverLateTheSecondComes)
{
    hold({east}, 30);
    hold({east, northEast});
    hold({northEast});
    hold({});
    EXPECT_THAT(heard, ElementsAre(Gesture{.corner = cornerBetweenThem, .tile = middle}));
}

TEST_F(Pressing, theEdgesMayBeHeldOnDifferentTilesButOneEdgeTwiceIsNoCorner)
{
    constexpr int neighboursWest = (middle + 1) * sideCount + 4;
    hold({neighboursWest, northEast});
    hold({});
    hold({neighboursWest, east});
    hold({});
    EXPECT_THAT(heard, ElementsAre(Gesture{.corner = cornerBetweenThem}, Gesture{.edge = 65, .tile = middle}));
}

TEST_F(Pressing, buttonsThatShareNoCornerMeanTheirTileOrNothing)
{
    hold({northEast, southWest});
    hold({});
    hold({0, southWest});
    EXPECT_THAT(heard, ElementsAre(Gesture{.tile = middle}, Gesture()));
}

TEST_F(Pressing, chatterIsOnePressAndASpikeIsNone)
{
    hold({northEast}, 1);
    hold({});
    for (const int polls : {1, 3, 1, 2}) {
        hold({east}, polls);
        hold({}, 1);
    }
    hold({});
    EXPECT_THAT(heard, ElementsAre(Gesture{.edge = 65, .tile = middle}));
}

TEST_F(Pressing, aStuckButtonIsIgnoredAndTheOthersGoOnWorking)
{
    hold({northEast}, 60);
    EXPECT_TRUE(gestures.stuck()[northEast]);
    hold({northEast, east});
    hold({northEast});
    hold({});
    EXPECT_THAT(heard, ElementsAre(Gesture{.edge = 65, .tile = middle}));
    EXPECT_TRUE(gestures.stuck().none());
}

TEST_F(Pressing, aTileThatComesOrGoesWithAButtonDownPressesNothing)
{
    hold({east});
    hold({}, 2, middle);
    hold({east}, 3);
    hold({});
    EXPECT_TRUE(heard.empty());
}

} // namespace
} // namespace tafla::hextiles
