// Locking the exposure of cameras that behave well and badly.
#include "camera/ExposureLock.h"

#include <gmock/gmock.h>

namespace tafla::camera {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// By Controls::Knob.
struct Webcam {
    static constexpr std::array<int, 2> chosenByItself{300, 4000};

    std::array<std::optional<bool>, 2> automatic{true, true};
    std::array<int, 2> levels = chosenByItself;
    int longestExposure = 5000;

    Brightness picture() const
    {
        const auto inUse = [&](int knob) { return automatic[knob] == false ? levels[knob] : chosenByItself[knob]; };
        const double light = 120 * std::sqrt(inUse(0) / 300.);
        const double warmth = inUse(1) / 4000.;
        return {light * warmth, light, light / warmth};
    }
};

class WebcamControls final : public Controls {
public:
    explicit WebcamControls(Webcam& webcam) : m_webcam(webcam) {}

    std::optional<bool> isAutomatic(Knob knob) const override { return m_webcam.automatic[static_cast<int>(knob)]; }
    std::optional<int> level(Knob knob) const override { return m_webcam.levels[static_cast<int>(knob)]; }

    bool setAutomatic(Knob knob, bool automatic) override
    {
        m_webcam.automatic[static_cast<int>(knob)] = automatic;
        return true;
    }

    void setLevel(Knob knob, int level) override
    {
        m_webcam.levels[static_cast<int>(knob)] =
            knob == Knob::Exposure ? std::min(level, m_webcam.longestExposure) : level;
    }

private:
    Webcam& m_webcam;
};

class ExposureLockTest : public testing::Test {
protected:
    std::string lockFor(std::chrono::milliseconds time)
    {
        lock.emplace(std::make_unique<WebcamControls>(webcam), base::Instant());
        for (base::Instant now; now < base::Instant() + time; now += 33ms) {
            if (lock->isDue(now))
                lock->step(webcam.picture(), now);
        }
        return lock->report().text();
    }

    Webcam webcam;
    std::optional<ExposureLock> lock;
};

TEST_F(ExposureLockTest, theCameraAdjustsFirstAndGetsItsAutomaticsBack)
{
    EXPECT_THAT(lockFor(1s), HasSubstr("Adjusting"));
    EXPECT_THAT(webcam.automatic, testing::Each(true));
    EXPECT_EQ(lockFor(3s), "Exposure and white balance are locked.");
    EXPECT_THAT(webcam.automatic, testing::Each(false));
    lock.reset();
    EXPECT_THAT(webcam.automatic, testing::Each(true));
}

TEST_F(ExposureLockTest, aStaleExposureIsCorrected)
{
    webcam.levels[0] = 20;
    EXPECT_EQ(lockFor(8s), "Exposure and white balance are locked.");
    EXPECT_NEAR(webcam.picture()[1], 120, 18);
}

TEST_F(ExposureLockTest, whatSpoilsThePictureStaysAutomatic)
{
    webcam.levels = {20, 6500};
    webcam.longestExposure = 40;
    EXPECT_THAT(lockFor(8s), HasSubstr("neither"));
    EXPECT_EQ(webcam.picture(), Webcam().picture());
}

TEST_F(ExposureLockTest, whatWasSetByHandIsLeftAlone)
{
    webcam.automatic = {false, std::nullopt};
    webcam.levels[0] = 77;
    EXPECT_THAT(lockFor(8s), HasSubstr("Exposure is locked."));
    lock.reset();
    EXPECT_EQ(webcam.automatic[0], false);
    EXPECT_EQ(webcam.levels[0], 77);
}

} // namespace
} // namespace tafla::camera
