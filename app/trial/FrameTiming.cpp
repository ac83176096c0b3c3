#include "trial/FrameTiming.h"

#include <opencv2/imgproc.hpp>

#include <ctime>

namespace tafla::trial {
namespace {

/// It keeps its buffers, and does nothing with the masks, so no real program that works this way is quicker.
class HsvMasks {
public:
    double millisecondsFor(const device::Frame& frame)
    {
        constexpr std::array<int, 4> hues{0, 20, 55, 100};
        const cv::Mat rgb(frame.height, frame.width, CV_8UC3, const_cast<std::uint8_t*>(frame.pixels.get()),
                          frame.stride);
        const std::clock_t began = std::clock();
        cv::cvtColor(rgb, m_hsv, cv::COLOR_RGB2HSV);
        for (std::size_t colour = 0; colour < hues.size(); ++colour)
            cv::inRange(m_hsv, cv::Scalar(hues[colour], 80, 50), cv::Scalar(hues[colour] + 18, 255, 255),
                        m_masks[colour]);
        return 1000. * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    }

private:
    cv::Mat m_hsv;
    std::array<cv::Mat, 4> m_masks;
};

} // namespace

Result<FrameTiming> timeFrames(const rules::GamePtr& game, std::uint64_t seed, const std::function<void(int)>& progress)
{
    // A hand takes two thirds of a second, and the next comes a third of a second after the move has counted.
    const simulation::Conditions conditions{.seed = seed,
                                            .size = {1280, 720},
                                            .material = simulation::Material::Translucent,
                                            .handFrames = 10,
                                            .restlessLight = true};
    const Habits habits{.mostTurns = 1000, .idleFrames = 10, .unruly = false};
    // Its time does not depend on the picture, so a sample of the frames will do.
    constexpr int baselineEvery = 8;

    cv::setNumThreads(0);
    const auto rehearsal =
        Rehearsal::open(game, std::vector(game->seatCount(), match::Occupant::physical()), conditions);
    if (!rehearsal)
        return fail(rehearsal.error());
    HsvMasks masks;
    int frames = 0;
    int timed = 0;
    double baseline = 0;
    const Result<Tally> tally = playGame(**rehearsal, seed, habits, [&](const device::Frame& frame) {
        if (frames++ % baselineEvery != 0)
            return;
        if (progress)
            progress(frames);
        const double taken = masks.millisecondsFor(frame);
        if (frames > 1) { // The first allocates.
            baseline += taken;
            ++timed;
        }
    });
    if (!tally)
        return fail(tally.error());
    return FrameTiming{*tally, tally->milliseconds / static_cast<double>(tally->frames), baseline / std::max(timed, 1)};
}

} // namespace tafla::trial
