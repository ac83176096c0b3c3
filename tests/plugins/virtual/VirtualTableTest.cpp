#include "rules/Load.h"
#include "support/Heard.h"
#include "support/Sets.h"
#include "vision/Still.h"

#include <QImage>

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

/// The virtual table with the real camera and LED plug-ins, joined as a table joins them.
struct VirtualRig {
    VirtualRig(const device::Setup& set, const QString& settings)
        : setup(set),
          world("virtual:rate=1000," + settings, set),
          camera(companions[0].device, set, companions[0].calibration),
          leds(companions[1].device, set)
    {
        must(camera.opened);
        must(leds.opened);
    }

    void arrange(const Looks& looks) { world.as<device::Simulated>().arrange(pilesOf(setup, looks)); }

    device::Reading look()
    {
        camera.heard.readings.clear();
        camera.as<device::FrameSink>().takeFrame(world.nextFrame());
        camera.as<device::Input>().requestReading(scene);
        return camera.heard.readings.at(0);
    }

    /// Shows a scene, and waits until it has changed the picture by more than noise does.
    void light(const device::Scene& next)
    {
        const device::Frame before = world.nextFrame();
        scene = std::make_shared<device::Scene>(next);
        leds.as<device::Output>().show(scene);
        const auto unchanged = [&](const device::Frame& now) {
            const std::uint8_t* old = before.pixels.get();
            return std::equal(old, old + before.stride * before.height, now.pixels.get(),
                              [](int a, int b) { return std::abs(a - b) < 30; });
        };
        for (const QDeadlineTimer deadline(60'000); unchanged(world.nextFrame());)
            ASSERT_FALSE(deadline.hasExpired()) << "the lights did not change";
    }

    device::Setup setup;
    Plugged world;
    std::vector<device::Companion> companions = world.as<device::Simulated>().companions();
    Plugged camera;
    Plugged leds;
    device::ScenePtr scene;
};

void expectPlainly(const device::Reading& reading, const Looks& looks)
{
    for (std::size_t cell = 0; cell < looks.size(); ++cell) {
        ASSERT_GT(reading.sites[cell].likelihoods[looks[cell]], 0.9) << "cell " << cell << ", look " << looks[cell];
        ASSERT_LT(reading.sites[cell].hidden, 0.1) << "cell " << cell;
    }
}

device::Setup bundledSet(const char* id, const rules::Options& options = {})
{
    const rules::GamePtr game = must(rules::openGame(id, options));
    const std::vector<board::PieceLook>& looks = game->appearance().pieces[0].looks;
    return playingSet(game->board(), game->appearance(), {looks.begin(), looks.end() - 1});
}

struct NamedSet {
    std::string name;
    std::function<device::Setup()> make;
};

void PrintTo(const NamedSet& set, std::ostream* out)
{
    *out << set.name;
}

class VirtualSet : public testing::TestWithParam<NamedSet> {};

TEST_P(VirtualSet, isReadWithoutErrorWithLightsOnOrOff)
{
    const device::Setup setup = GetParam().make();
    VirtualRig rig(setup, "hand=false");
    for (const double share : {0., 0.1, 0.5, 1.}) {
        const Looks looks = scattered(setup, 1, share);
        rig.arrange(looks);
        expectPlainly(rig.look(), looks);
    }

    using enum device::Highlight;
    for (const device::Highlight role : {Put, Wrong, Winning, Take}) {
        device::Scene scene;
        for (int cell = 0; cell < setup.board->cellCount(); ++cell)
            scene.sites.push_back(
                {.highlight = cell % 5 < 2 ? role : None, .subject = setup.looks[1 + cell % 2].piece});
        rig.light(scene);
        for (const double share : {0.6, 0.}) {
            const Looks looks = scattered(setup, static_cast<int>(role), share);
            rig.arrange(looks);
            expectPlainly(rig.look(), looks);
        }
    }
}

TEST_P(VirtualSet, aPassingHandIsNeverTakenForAPiece)
{
    const device::Setup setup = GetParam().make();
    VirtualRig rig(setup, "seed=2");
    Looks looks = scattered(setup, 1, 0.3);
    rig.arrange(looks);
    expectPlainly(rig.look(), looks);

    const Looks before = looks;
    device::Look& changed = looks[looks.size() / 2];
    changed = changed == 1 ? 2 : 1;
    rig.arrange(looks);
    int hidden = 0;
    for (int frame = 0; frame < 8; ++frame) {
        const device::Reading reading = rig.look();
        for (std::size_t cell = 0; cell < looks.size(); ++cell) {
            const device::SiteReading& site = reading.sites[cell];
            hidden += site.hidden > 0.5;
            const device::Look seen = site.likeliest();
            EXPECT_TRUE(site.hidden > 0.5 || seen == before[cell] || seen == looks[cell]
                        || site.likelihoods[seen] < 0.9)
                << "frame " << frame << ", cell " << cell << ", look " << seen;
        }
    }
    EXPECT_GT(hidden, 0);
    expectPlainly(rig.look(), looks);
}

std::vector<NamedSet> namedSets()
{
    return {
        {"frame", [] { return bundledSet("connect-four"); }},
        {"narrowestFrame", [] { return bundledSet("connect-four", {{"columns", "2"}, {"rows", "32"}}); }},
        {"marks", [] { return bundledSet("tic-tac-toe"); }},
        {"fewestMarks", [] { return bundledSet("tic-tac-toe", {{"size", "2"}, {"line", "2"}}); }},
        {"stones", [] { return bundledSet("gomoku"); }},
        {"mostStones", [] { return bundledSet("gomoku", {{"size", "32"}}); }},
        {"tiles", [] { return tileSet(14); }},
        {"hexagons", [] { return hexSet(9); }},
    };
}

INSTANTIATE_TEST_SUITE_P(Sets, VirtualSet, testing::ValuesIn(namedSets()), testing::PrintToStringParamName());

TEST(VirtualTable, aSeedRepeatsItsPictures)
{
    const auto firstPicture = [](int seed) {
        return vision::toImage(Plugged("virtual:seed=" + QString::number(seed), frameSet()).nextFrame());
    };
    EXPECT_TRUE(firstPicture(5) == firstPicture(5));
    EXPECT_FALSE(firstPicture(5) == firstPicture(6));
}

} // namespace
} // namespace tafla::test
