#include "trial/Latency.h"

#include "platform/Loopback.h"
#include "simulation/World.h"
#include "table/DeviceThread.h"
#include "table/Rig.h"
#include "table/Session.h"
#include "trial/Rehearsal.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QSocketNotifier>

#include <cmath>
#include <ctime>

namespace tafla::trial {
namespace {

constexpr std::chrono::seconds devicePatience{20};

struct Stopwatch {
    std::clock_t processor = std::clock();
    base::Instant began = base::steadyClock().now();

    Delay read() const
    {
        return {std::chrono::duration<double, std::milli>(base::steadyClock().now() - began).count(),
                1000. * static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC};
    }
};

/// The LEDs' end of DDP.
class LoopbackStrip {
public:
    Result<int> port() const
    {
        if (m_port.error())
            return fail(
                Message("trial", "No socket can be opened on this computer: %1").with(m_port.error().message()));
        return m_port.number();
    }

    /// Takes the next packet, if there is one. It must hold a whole frame.
    bool receive(bool wait)
    {
        constexpr std::size_t headerBytes = 10;
        const std::string packet = m_port.receive(wait ? devicePatience : std::chrono::seconds(0));
        if (packet.size() < headerBytes)
            return false;
        const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(packet[at]); };
        m_lights.clear();
        for (std::size_t at = headerBytes; at + 3 <= packet.size(); at += 3)
            m_lights.push_back({byte(at), byte(at + 1), byte(at + 2)});
        return true;
    }

    const simulation::Lights& lights() const { return m_lights; }
    bool isLit(board::Site site) const { return !m_lights.empty() && m_lights[site.index()] != board::Colour(); }
    platform::Watchable descriptor() const { return m_port.watchable(); }

private:
    platform::LoopbackPort m_port;
    simulation::Lights m_lights;
};

/// One game. Each frame is drawn while the table is idle, since a real camera costs it nothing either.
class TimedGame {
public:
    TimedGame(const rules::GamePtr& game, std::uint64_t seed)
        : m_table(game), m_world(m_table.setup(), {.seed = seed, .size = {1280, 720}, .handFrames = 2}), m_random(seed)
    {
    }

    /// With no pairing, every seat is at this table.
    Result<> open(const Pairing& pair)
    {
        const Result<int> port = m_strip.port();
        if (!port)
            return fail(port.error());
        const Result<vision::Calibration> calibration = m_world.calibrate();
        if (!calibration)
            return fail(calibration.error());
        // With every piece kept lit, every move changes the lights.
        m_table.devices = {{table::Role::Input, "camera:source=feed", vision::toJson(*calibration)},
                           {table::Role::Output, QString("leds:host=127.0.0.1:%1,own=all,current=0").arg(*port)}};
        m_world.arrange(rules::Cursor(m_table.game).view().piles);
        if (Result<> opened = m_session.open(m_table); !opened)
            return opened;
        if (!pair)
            return m_session.start({});

        const Result<int> farPort = m_farStrip.port();
        if (!farPort)
            return fail(farPort.error());
        table::Table far(m_table.game);
        far.devices = {{table::Role::Output, QString("leds:host=127.0.0.1:%1,own=all,current=0").arg(*farPort)}};
        const Result<> opened = m_far.open(far);
        const Result<> paired = opened ? pair(m_session, m_far) : opened;
        return paired ? waitForTurn() : paired;
    }

    bool isOver() const { return m_session.match()->over(); }

    /// Makes a move on the table. No time, if the camera did not follow it.
    Result<std::optional<Delay>> timeMove()
    {
        constexpr int mostFrames = 40;
        // The lights of the move before are seen to come on.
        if (const Result<Stopwatch> fed = feed(); !fed)
            return fail(fed.error());
        rules::Cursor after = m_session.match()->cursor();
        const rules::Move move = after.randomMove(m_random);
        const board::Site lit = after.steps(move).transfers.back().to;
        after.play(move);
        m_world.arrange(after.view().piles);

        for (int frame = 0; frame < mostFrames; ++frame) {
            const Result<Stopwatch> fed = feed();
            if (!fed)
                return fail(fed.error());
            if (m_session.match()->cursor().ply() < after.ply())
                continue;
            while (!m_strip.isLit(lit)) {
                if (!m_strip.receive(true) || base::steadyClock().now() - fed->began > devicePatience)
                    return fail(silence());
            }
            return fed->read();
        }
        m_session.play(move);
        return std::nullopt;
    }

    /// As timeMove, to the far table's lights.
    Result<std::optional<Delay>> timeRemoteMove()
    {
        // The lights of the others' moves are seen to come on.
        for (int frame = 0; frame < 3; ++frame) {
            if (const Result<Stopwatch> fed = feed(); !fed)
                return fail(fed.error());
        }
        const rules::Cursor before = m_session.match()->cursor();
        const rules::Move move = before.randomMove(m_random);
        rules::Cursor after = before;
        after.play(move);
        std::vector<board::Pile> piles = after.view().piles;
        for (board::Pile& pile : piles) {
            if (pile.top().owner != before.mover(move))
                pile = {};
        }
        m_world.arrange(piles);

        Result<std::optional<Delay>> time = followToFarLights(after.ply(), before.steps(move).transfers.back().to);
        if (time && !*time)
            m_session.play(move);
        const Result<> waited = time ? waitForTurn() : Result<>();
        return waited ? time : fail(waited.error());
    }

private:
    Result<std::optional<Delay>> followToFarLights(int ply, board::Site lit)
    {
        constexpr int mostFrames = 40;
        for (int frame = 0, lastWithHand = -1; frame < mostFrames; ++frame) {
            const Result<Stopwatch> fed = feed();
            if (!fed)
                return fail(fed.error());
            lastWithHand = m_world.handIsOverBoard() ? frame : lastWithHand;
            if (m_session.match()->cursor().ply() < ply)
                continue;
            if (!waitUntil([&] { return m_farStrip.isLit(lit); }))
                return fail(silence());
            Delay delay = fed->read();
            delay.milliseconds +=
                std::max(0., frame - lastWithHand - 0.5) * std::chrono::duration<double, std::milli>(frameTime).count();
            return delay;
        }
        return std::nullopt;
    }

    /// Meanwhile the far table plays at random.
    Result<> waitForTurn()
    {
        const bool came = waitUntil([this] {
            if (!m_far.match()->toMove(match::Occupant::Kind::Screen).empty())
                m_far.play(m_far.match()->cursor().randomMove(m_random));
            return isOver() || !m_session.match()->toMove(match::Occupant::Kind::Physical).empty();
        });
        return came ? Result<>() : fail(Message("trial", "The server has stopped answering."));
    }

    bool waitUntil(const std::function<bool()>& holds)
    {
        const QSocketNotifier packets(m_farStrip.descriptor(), QSocketNotifier::Read);
        QTimer waker;
        waker.start(std::chrono::seconds(1));
        for (const QDeadlineTimer deadline(devicePatience); !deadline.hasExpired();) {
            if (m_farStrip.receive(false))
                continue;
            if (holds())
                return true;
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return false;
    }

    /// Gives when the frame was handed over, once the session has dealt with it.
    Result<Stopwatch> feed()
    {
        while (m_strip.receive(false))
            m_world.setLights(m_strip.lights());
        const device::Frame frame = m_world.nextFrame(m_captured += frameTime);

        QEventLoop loop;
        QTimer deadline;
        deadline.callOnTimeout([&] { loop.exit(1); });
        deadline.start(devicePatience);
        QObject::connect(&m_session, &table::Session::sensed, &loop, &QEventLoop::quit);
        const std::vector<table::DeviceThread*> cameras = m_session.rig()->threadsWith(device::Ability::FrameSink);
        const Stopwatch handedOver;
        cameras.front()->takeFrame(frame);
        if (loop.exec() != 0)
            return fail(silence());
        return handedOver;
    }

    Message silence() const
    {
        const Message failure = m_session.rig()->failure();
        return failure.empty() ? Message("trial", "The camera or the LEDs have stopped answering.") : failure;
    }

    table::Table m_table;
    simulation::World m_world;
    base::Random m_random;
    base::Instant m_captured;
    LoopbackStrip m_strip;
    LoopbackStrip m_farStrip;
    table::Session m_session;
    table::Session m_far;
};

} // namespace

double Latency::percentile(double share, double Delay::* measure) const
{
    std::vector<Delay> sorted = delays;
    std::ranges::sort(sorted, {}, measure);
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size())));
    return sorted[std::max<std::size_t>(rank, 1) - 1].*measure;
}

Result<Latency> timeLatency(const rules::GamePtr& game, int moves, std::uint64_t seed,
                            const std::function<void(int done)>& progress)
{
    return timeRemoteLatency(game, moves, seed, {}, progress);
}

Result<Latency> timeRemoteLatency(const rules::GamePtr& game, int moves, std::uint64_t seed, const Pairing& pair,
                                  const std::function<void(int done)>& progress)
{
    Latency latency;
    for (int done = 0; done < moves; ++seed) {
        TimedGame timed(game, seed);
        if (const Result<> opened = timed.open(pair); !opened)
            return fail(opened.error());
        for (; done < moves && !timed.isOver(); progress(++done)) {
            const Result<std::optional<Delay>> time = pair ? timed.timeRemoteMove() : timed.timeMove();
            if (!time)
                return fail(time.error());
            if (*time)
                latency.delays.push_back(**time);
            else
                ++latency.missed;
        }
    }
    if (latency.delays.empty())
        return fail(Message("trial", "The camera followed none of the moves."));
    return latency;
}

} // namespace tafla::trial
