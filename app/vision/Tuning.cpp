#include "vision/Tuning.h"

#include "vision/Colours.h"
#include "vision/Describe.h"
#include "vision/Spots.h"

namespace tafla::vision {
namespace {

/// Distances between descriptions. A correction overrules other looks' examples at least this near, and at most.
constexpr float leastOverruled = 3;
constexpr float mostOverruled = 12;

std::optional<Lab> medianCentre(const Calibration& calibration, const std::string& look)
{
    std::vector<Lab> centres;
    for (const Example& example : calibration.examples) {
        if (example.look == look)
            centres.push_back(centreColour(example.description));
    }
    return centres.empty() ? std::nullopt : std::optional(medianColour(centres));
}

/// The site as teaching would store it.
Result<Example> exampleAt(const device::Setup& setup, Calibration calibration, const device::Frame& frame,
                          board::Site site, device::Look look)
{
    std::vector<device::Look> position(setup.board->siteCount(), device::emptyLook);
    position[site.index()] = look;
    calibration.examples.clear();
    const Result<Calibration> taught = teach(setup, std::move(calibration), frame, position);
    if (!taught)
        return fail(taught.error());
    const std::string& name = (*setup.board)[site].name;
    const auto found = std::ranges::find(taught->examples, name, &Example::site);
    if (found == taught->examples.end())
        return fail(Message("vision", "The camera does not see %1.").with(name));
    return *found;
}

} // namespace

board::Colour learntColour(const Calibration& calibration, const device::LookInfo& look)
{
    const std::optional<Lab> middle = medianCentre(calibration, look.id);
    return middle ? colourOfLab(*middle) : look.colour;
}

bool isLearnt(const Calibration& calibration, const device::LookInfo& look)
{
    return std::ranges::any_of(calibration.examples,
                               [&](const Example& example) { return example.look == look.id && !example.guessed; });
}

void setLearntColour(Calibration& calibration, const device::LookInfo& look, board::Colour colour)
{
    const std::optional<Lab> before = medianCentre(calibration, look.id);
    if (!before)
        return;
    Lab change = labOf(colour);
    for (int channel = 0; channel < 3; ++channel)
        change[channel] -= (*before)[channel];
    for (Example& example : calibration.examples) {
        if (example.look == look.id)
            example.description = recoloured(example.description, change, !look.piece.exists());
    }
}

Result<Calibration> correctSite(const device::Setup& setup, Calibration calibration, const device::Frame& frame,
                                board::Site site, device::Look look)
{
    const Result<Example> shown = exampleAt(setup, calibration, frame, site, look);
    if (!shown)
        return fail(shown.error());

    // Examples that are much more like this cell than its own look's are were learnt by the same mistake.
    float overruled = mostOverruled;
    for (const Example& example : calibration.examples) {
        if (example.look == shown->look && !example.guessed)
            overruled = std::min(overruled, distance(example.description, shown->description) / 2);
    }
    overruled = std::max(overruled, leastOverruled);
    std::erase_if(calibration.examples, [&](const Example& example) {
        return example.look == shown->look ? example.guessed
                                           : distance(example.description, shown->description) < overruled;
    });
    calibration.examples.push_back(*shown);
    return calibration;
}

} // namespace tafla::vision
