#include "table/Accord.h"

#include "table/Boards.h"
#include "table/Table.h"

#include <gmock/gmock.h>

namespace tafla::table {
namespace {

/// Sites are written as their looks, with `-` for one that is not sensed and `h` for a hand.
class SeveralInputs : public testing::Test {
protected:
    enum Input : std::uint8_t { Camera, OtherCamera, Board };

    std::string hear(Input input, std::string_view sites, bool atRest = true)
    {
        device::Reading reading;
        for (const char site : sites) {
            reading.sites.push_back({.hidden = site == 'h' ? 1.0F : 0.0F});
            for (const char look : std::string_view(site == '-' ? "" : "012"))
                reading.sites.back().likelihoods.push_back(look == site ? 1 : 0);
        }
        const std::optional<Glimpse> glimpse = atRest ? std::optional(Glimpse{reading.sites}) : std::nullopt;
        const std::optional<Glimpse> whole = accord.hear(input, input == Board, reading, glimpse, looks);
        std::string text;
        for (const device::SiteReading& site : whole.value_or(Glimpse()).sites)
            text += site.sensed() ? std::to_string(site.likeliest()) : "-";
        return text;
    }

    LookMap looks = Table(test::frameGame()).looks;
    Accord accord;
};

TEST_F(SeveralInputs, oneThatLagsUndoesNothing)
{
    hear(Camera, "120");
    hear(OtherCamera, "120");
    EXPECT_EQ(hear(Camera, "021"), "021");
    EXPECT_EQ(hear(OtherCamera, "120"), "021");
    EXPECT_EQ(hear(Camera, "002"), "002");
    EXPECT_EQ(hear(OtherCamera, "021"), "002");
    EXPECT_EQ(hear(OtherCamera, "002"), "002");
}

TEST_F(SeveralInputs, eitherMayBeFirstToSeeAMove)
{
    hear(Camera, "00");
    hear(OtherCamera, "00");
    EXPECT_EQ(hear(OtherCamera, "10"), "10");
    EXPECT_EQ(hear(Camera, "10"), "10");
    EXPECT_EQ(hear(Camera, "12"), "12");
    EXPECT_EQ(hear(OtherCamera, "10"), "12");
}

TEST_F(SeveralInputs, aCameraAddsOnlyWhatAnExactBoardCannotSense)
{
    hear(Camera, "200");
    EXPECT_EQ(hear(Board, "10-"), "100");
    EXPECT_EQ(hear(Camera, "122"), "102");
}

TEST_F(SeveralInputs, aCameraStandsInWhileTheBoardIsOutOfOrder)
{
    hear(Board, "00");
    hear(Camera, "00");
    hear(Board, "10");
    accord.lose(Board);
    EXPECT_EQ(hear(Camera, "00"), "10");
    EXPECT_EQ(hear(Camera, "12"), "12");
    EXPECT_EQ(hear(Board, "11"), "11");
}

TEST_F(SeveralInputs, aCameraStandsInThoughItSawTheMoveBeforeTheBoardWasMissed)
{
    for (const bool cameraRestedFirst : {false, true}) {
        accord = {};
        hear(Camera, "10", cameraRestedFirst);
        hear(Board, "10");
        EXPECT_EQ(hear(Camera, "01"), "10");
        accord.lose(Board);
        EXPECT_EQ(hear(Camera, "01"), "01");
    }
}

TEST_F(SeveralInputs, aHandThatOneSeesIsKnownAndHoldsUpNoOther)
{
    hear(Board, "00");
    EXPECT_EQ(hear(Camera, "h0", false), "");
    EXPECT_EQ(hear(Board, "10"), "10");
    EXPECT_TRUE(accord.isCovered());
    hear(Camera, "10");
    EXPECT_FALSE(accord.isCovered());
}

} // namespace
} // namespace tafla::table
