#include "trial/Latency.h"

#include "trial/FedTable.h"
#include "trial/Rehearsal.h"

#include <QCoreApplication>

#include <cmath>
#include <ctime>

namespace tafla::trial {
namespace {

struct Stopwatch {
    std::clock_t processor = std::clock();
    base::Instant began = base::steadyClock().now();

    Delay read() const
    {
        return {std::chrono::duration<double, std::milli>(base::steadyClock().now() - began).count(),
                1000. * static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC};
    }
};

/// One game. Each frame is drawn while the table is idle, since a real camera costs it nothing either.
class TimedGame {
public:
    TimedGame(const rules::GamePtr& game, std::uint64_t seed)
        : m_near(game, {.seed = seed, .size = {1280, 720}, .handFrames = 2}), m_random(seed)
    {
    }

    /// With no pairing, every seat is at this table.
    Result<> open(const Pairing& pair)
    {
        // With every piece kept lit, every move changes the lights.
        const QString allLit = "own=all,current=0";
        if (Result<> equipped = m_near.equip(allLit); !equipped)
            return equipped;
        if (Result<> opened = m_near.session.open(m_near.table); !opened)
            return opened;
        if (!pair)
            return m_near.session.start({});

        const Result<table::DeviceEntry> farLeds = m_farStrip.listen(allLit);
        if (!farLeds)
            return fail(farLeds.error());
        table::Table far(m_near.table.game);
        far.devices = {*farLeds};
        const Result<> opened = m_far.open(far);
        const Result<> paired = opened ? pair(m_near.session, m_far) : opened;
        return paired ? waitForTurn() : paired;
    }

    bool isOver() const { return m_near.session.match()->over(); }

    /// Makes a move on the table. No time, if the camera did not follow it.
    Result<std::optional<Delay>> timeMove()
    {
        constexpr int mostFrames = 40;
        // The lights of the move before are seen to come on.
        if (const Result<Stopwatch> fed = feed(); !fed)
            return fail(fed.error());
        rules::Cursor after = m_near.session.match()->cursor();
        const rules::Move move = after.randomMove(m_random);
        const board::Site lit = after.steps(move).transfers.back().to;
        after.play(move);
        m_near.world.arrange(after.view().piles);

        for (int frame = 0; frame < mostFrames; ++frame) {
            const Result<Stopwatch> fed = feed();
            if (!fed)
                return fail(fed.error());
            if (m_near.session.match()->cursor().ply() < after.ply())
                continue;
            while (!m_near.strip.isLit(lit)) {
                if (!m_near.strip.receive(true) || base::steadyClock().now() - fed->began > devicePatience)
                    return fail(m_near.silence());
            }
            return fed->read();
        }
        m_near.session.play(move);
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
        const rules::Cursor before = m_near.session.match()->cursor();
        const rules::Move move = before.randomMove(m_random);
        rules::Cursor after = before;
        after.play(move);
        std::vector<board::Pile> piles = after.view().piles;
        for (board::Pile& pile : piles) {
            if (pile.top().owner != before.mover(move))
                pile = {};
        }
        m_near.world.arrange(piles);

        Result<std::optional<Delay>> time = followToFarLights(after.ply(), before.steps(move).transfers.back().to);
        if (time && !*time)
            m_near.session.play(move);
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
            lastWithHand = m_near.world.handIsOverBoard() ? frame : lastWithHand;
            if (m_near.session.match()->cursor().ply() < ply)
                continue;
            if (!waitUntil([&] { return m_farStrip.isLit(lit); }))
                return fail(m_near.silence());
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
            return isOver() || !m_near.session.match()->toMove(match::Occupant::Kind::Physical).empty();
        });
        return came ? Result<>() : fail(Message("trial", "The server has stopped answering."));
    }

    bool waitUntil(const std::function<bool()>& holds)
    {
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
        const device::Frame frame = m_near.draw(m_captured += frameTime);
        const Stopwatch handedOver;
        if (const Result<> fed = m_near.feed(frame); !fed)
            return fail(fed.error());
        return handedOver;
    }

    FedTable m_near;
    base::Random m_random;
    base::Instant m_captured;
    LoopbackStrip m_farStrip;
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
