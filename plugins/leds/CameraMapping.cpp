// Mapping by camera: each LED is lit in turn, and the site that changes most is its own.
#include "leds/Procedure.h"

#include <algorithm>
#include <cmath>

namespace tafla::leds {
namespace {

using namespace std::chrono_literals;

/// For red, green and blue, the mean round each site's centre. Nothing for a site that is out of the picture.
using Channels = std::array<std::vector<double>, 3>;

Channels coloursOf(const board::Board& board, const device::Picture& picture)
{
    constexpr int reach = 2;
    const device::Frame& frame = picture.frame;
    const std::array<double, 9>& map = picture.fromBoard;
    Channels all;
    all.fill(std::vector<double>(board.siteCount()));
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[board::Site(index)];
        for (int down = -reach; down <= reach && site.kind != board::SiteKind::OffBoard; ++down) {
            for (int right = -reach; right <= reach; ++right) {
                const board::Point at = site.centre + board::Point{1. * right, 1. * down} * (board.pitch() / 10);
                const double depth = map[6] * at.x + map[7] * at.y + map[8];
                const double x = (map[0] * at.x + map[1] * at.y + map[2]) / depth;
                const double y = (map[3] * at.x + map[4] * at.y + map[5]) / depth;
                if (!(x >= 0 && y >= 0 && x < frame.width && y < frame.height))
                    continue;
                const std::uint8_t* pixel = frame.pixels.get() + static_cast<int>(y) * frame.stride + 3 * int(x);
                for (std::vector<double>& channel : all)
                    channel[index] += *pixel++ / (1. * (2 * reach + 1) * (2 * reach + 1));
            }
        }
    }
    return all;
}

class CameraMapping final : public Procedure {
public:
    explicit CameraMapping(const Bench& given) : Procedure(given)
    {
        timer.setSingleShot(true);
        timer.callOnTimeout([this] {
            bench.conclude({false, Message("leds", "No picture of the board has come. Add a calibrated camera to the "
                                                   "table, or map the LEDs by hand.")});
        });
        light({});
        bench.prompt({.text = Message("leds", "Clear the board, and keep hands out of the camera's view."),
                      .buttons = {{"start", Message("leds", "Start"), "Return"}}});
    }

    void answer(const device::Answer& answer) override
    {
        if (answer.button == u"start" && !std::exchange(m_started, true)) {
            timer.start(blindPatience);
            bench.prompt({.text = Message("leds", "Looking at the dark board…")});
        } else if (answer.button == u"done" && m_started) {
            bench.conclude(concludeMapping(bench.setup, m_wiring));
        }
    }

    void watch(const device::Reading& reading) override
    {
        if (!m_started || !reading.picture || reading.picture->frame.empty())
            return;
        timer.start(blindPatience);
        if (!m_litAt)
            m_litAt = reading.captured;
        if (reading.captured - *m_litAt < lightLag)
            return;

        const Channels now = coloursOf(*bench.setup.board, *reading.picture);
        if (m_dark.front().empty()) {
            m_dark = now;
        } else {
            const board::Site site = changedMost(now);
            m_wiring.push_back(site.exists() ? std::vector{site} : std::vector<board::Site>());
            m_unseen = site.exists() ? 0 : m_unseen + 1;
            if (site.exists())
                m_found.push_back(site);
        }
        const int ledsBeforeTheFirst = m_found.empty() ? bench.setup.settings.value("offset").toInt() : 0;
        if (m_unseen == mostUnseen + ledsBeforeTheFirst || std::ssize(m_wiring) == longestStrip)
            return bench.conclude(concludeMapping(bench.setup, m_wiring));

        Lights lights(m_wiring.size());
        lights.push_back({0, 255, 0}); // White hardly shows on a pale board, and cameras see green best.
        light(std::move(lights));
        bench.prompt({.text = Message("leds", "Looking for LED %1…").with(m_wiring.size() + 1),
                      .buttons = {{"done", Message("leds", "That was the last"), "D"}},
                      .marked = m_found});
    }

private:
    // Adalight's time for 400 LEDs, and as much again for the camera.
    static constexpr auto lightLag = 250ms;
    static constexpr auto blindPatience = 10s;
    /// After so many LEDs in a row that light nothing, the strip is taken to have ended.
    static constexpr int mostUnseen = 20;

    void light(Lights lights)
    {
        m_litAt.reset();
        bench.light(std::move(lights));
    }

    board::Site changedMost(const Channels& now) const
    {
        constexpr double leastChange = 20;
        const board::Board& board = *bench.setup.board;
        std::vector<double> change(board.siteCount());
        for (std::size_t channel = 0; channel < now.size(); ++channel) {
            std::vector<double> rise(board.siteCount());
            std::ranges::transform(now[channel], m_dark[channel], rise.begin(), std::minus());
            // A change of daylight or exposure raises every cell alike.
            std::vector<double> ofCells(rise.begin(), rise.begin() + board.cellCount());
            const auto usual = ofCells.begin() + (std::ssize(ofCells) - 1) / 2;
            std::ranges::nth_element(ofCells, usual);
            for (int site = 0; site < board.siteCount(); ++site)
                change[site] += now[channel][site] > 0 ? std::abs(rise[site] - *usual) : 0;
        }
        const auto most = std::ranges::max_element(change);
        return *most >= leastChange ? board::Site(static_cast<int>(most - change.begin())) : board::Site();
    }

    bool m_started = false;
    std::optional<base::Instant> m_litAt; // By the camera's clock: its first picture since the light changed.
    Channels m_dark;
    Wiring m_wiring;
    std::vector<board::Site> m_found;
    int m_unseen = 0;
};

} // namespace

std::unique_ptr<Procedure> mapByCamera(const Bench& bench)
{
    return std::make_unique<CameraMapping>(bench);
}

} // namespace tafla::leds
