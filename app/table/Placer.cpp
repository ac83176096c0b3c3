#include "table/Placer.h"

#include "match/Match.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/Rig.h"
#include "table/Wording.h"

namespace tafla::table {
namespace {

using device::Mover;
using device::MoverNews;

/// What should stand on the board: no supplies, and nothing that lights stand in for.
Piles physicalPiles(const match::Match& match)
{
    Piles piles = match.cursor().view().piles;
    for (int index = 0; index < std::ssize(piles); ++index) {
        const board::Seat owner = piles[index].top().owner;
        if (match.game().board()[board::Site(index)].kind == board::SiteKind::OffBoard
            || (owner.exists() && match.occupant(owner).isShown()))
            piles[index] = {};
    }
    return piles;
}

} // namespace

Placer::Placer(const Table& table, Rig& rig, Hands& hands)
    : m_game(table.game), m_rig(rig), m_hands(hands), m_lookout(rig.looks())
{
    connect(&rig, &Rig::started, this, &Placer::attach);
    m_pulse.setInterval(100);
    connect(&m_pulse, &QTimer::timeout, this, &Placer::changed);
}

void Placer::attach(DeviceThread* thread)
{
    const DeviceThread::Relay relay = thread->relayTo(this);
    if (thread->info().simulates() == u"arm") {
        m_mayGetArm = true;
        m_simulator = thread;
        thread->post<device::SimulatedMover>([this, relay](device::SimulatedMover& simulator) {
            simulator.handlePiecesBy(
                [this, relay](const board::Transfer& step) { relay([this, step] { moveSimulatedPiece(step); }); });
        });
    }
    if (m_arm || !thread->info().can(device::Ability::Mover))
        return;
    // An arm that was closed, to be taught for instance, never answered its last carry.
    if (m_moving)
        endCarry({MoverNews::Kind::Interrupted});
    m_arm = thread;
    m_mayGetArm = true;
    m_ready = m_away = false;
    thread->post<Mover>([this, relay, stopped = m_stopped](Mover& arm) {
        if (stopped)
            arm.stop();
        arm.reportTo([this, relay](const MoverNews& news) { relay([this, news] { hear(news); }); });
    });
}

void Placer::moveSimulatedPiece(board::Transfer step)
{
    const std::vector<board::PieceStyle>& kinds = m_game->appearance().pieces;
    // A tile is part of whichever shape it is laid for.
    if (m_carry && step.piece.owner == m_carry->piece.owner && step.to.exists() && step.piece.kind < kinds.size()
        && !kinds[step.piece.kind].form.empty())
        step.piece = m_carry->piece;
    m_hands.carryOut({step});
}

void Placer::restart(const match::Match& match, bool tableIsRight)
{
    if (!m_mayGetArm)
        return;
    // A new piece on its way is called back. One from the board is still put down, where people will look for it.
    const bool callsBack = hasArm() && m_moving && m_carry && !m_carry->from.exists();
    if (callsBack)
        m_arm->post<Mover>([](Mover& arm) { arm.abandon(); });
    Piles before = m_carry && !callsBack ? afterCarry(m_standing, *m_carry) : m_standing;
    if (m_request == Request::SetUp || (!m_untidy.empty() && !isBlind() && m_lookout.agreesWith(m_untidy)))
        before = m_untidy;
    else if (m_request == Request::ByHand || (m_carry && (isBlind() || m_stopped || m_away)))
        before.clear(); // Nobody knows.

    m_wanted = physicalPiles(match);
    m_movesFollowed = match.moves().size();
    believe(m_wanted);
    m_request = Request::None;
    if (tableIsRight)
        return;
    m_untidy = std::move(before);
    if (m_untidy.empty() ? isBlind() : needsWordToKnow(m_untidy, m_wanted))
        ask(Request::SetUp, Message("table", "Set the pieces as the screen shows them, then tell the arm to go on."));
}

void Placer::follow(const match::Match& match)
{
    const std::size_t count = match.moves().size();
    if (!m_mayGetArm || count == m_movesFollowed)
        return;
    // The table has seen a move being replaced, or the arm has joined late.
    if (count < m_movesFollowed || m_standing.empty())
        return restart(match, true);
    m_wanted = physicalPiles(match);
    // A server tells a seat's move together with the draws that follow it.
    while (m_movesFollowed < count)
        followMove(match, m_movesFollowed++);
}

/// What a person at the table has moved stands there already.
void Placer::followMove(const match::Match& match, std::size_t ply)
{
    const match::Played& move = match.moves()[ply];
    if (!move.seat.exists() || move.transfers.empty()
        || match.occupant(move.seat).kind != match::Occupant::Kind::Physical)
        return;
    m_untidy.clear();
    // Somebody who plays on has done what was left to them.
    if (std::exchange(m_request, Request::None) != Request::None)
        return believe(m_wanted);
    for (const board::Transfer& step : move.transfers) {
        for (const board::Site site : {step.from, step.to}) {
            if (!site.exists())
                continue;
            if (m_carry && (site == m_carry->from || site == m_carry->to))
                believe(afterCarry(m_standing, *m_carry));
            m_standing[site.index()] = m_wanted[site.index()];
        }
    }
}

bool Placer::takePresses(const std::vector<device::ButtonPress>& presses)
{
    const auto pressed = [&](const char* name) {
        return std::ranges::count(presses, name, &device::ButtonPress::name) > 0;
    };
    if (pressed("stop"))
        stop();
    else if (pressed("confirm") && waitsForWord())
        goOn();
    else
        return false;
    return true;
}

bool Placer::see(const device::Reading& reading, const std::optional<Glimpse>& glimpse)
{
    if (!m_mayGetArm || reading.sites.empty())
        return true;
    m_lookout.see(reading, glimpse, m_rig.anyInputIsCovered());
    proceed();
    m_withheld = ownsBoard() ? glimpse : std::nullopt;
    return !ownsBoard();
}

std::optional<Glimpse> Placer::releaseGlimpse()
{
    return m_withheld && !ownsBoard() && m_lookout.isSteady() ? std::exchange(m_withheld, {}) : std::nullopt;
}

bool Placer::ownsBoard() const
{
    if (!hasArm())
        return false;
    return m_moving ? !m_stopped || m_carry : m_carry && !m_stopped && !m_away && !m_lookout.isCovered();
}

void Placer::proceed()
{
    if (!hasArm() || m_wanted.empty())
        return;
    if (m_carry && !m_moving)
        verify();
    if (hasView() && (!m_moving || m_stopped))
        noticeHelp();
    if (m_standing == m_wanted && m_request != Request::SetUp)
        m_request = Request::None;

    if (m_ready && !m_moving && !waitsForWord()) {
        // What covers a board at rest, after an interruption, is the arm itself.
        if (m_mustGetClear && (isBlind() || hasView())) {
            send({});
        } else if (!m_carry && m_standing != m_wanted
                   && (isBlind() || (hasView() && !m_lookout.isCovered() && m_lookout.agreesWith(m_standing)))) {
            m_carry = nextCarry(m_game->board(), m_standing, m_wanted);
            m_carry->isRetry = m_misses > 0;
            m_wasInterrupted = false;
            m_untidy.clear();
            send(*m_carry);
        }
    }
    if (!hasWork() && !m_mustGetClear)
        m_pulse.stop();
    else if (!m_pulse.isActive())
        m_pulse.start();
}

void Placer::send(const device::Carry& carry)
{
    m_moving = true;
    m_mustGetClear = false;
    m_arm->post<Mover>([carry](Mover& arm) { arm.carry(carry); });
}

void Placer::verify()
{
    const Piles after = afterCarry(m_standing, *m_carry);
    const Evidence seen = m_lookout.compare(m_standing, after);
    if (isBlind() || (seen.changed.empty() && seen.unchanged + seen.unclear == 0)) {
        if (m_wasInterrupted)
            ask(Request::ByHand, Message("table", "The arm was interrupted, and no input can tell how far it got."));
        else if (isBlind() || hasView())
            believe(after);
        return;
    }
    if (!hasView())
        return;
    if (seen.unchanged + seen.unclear == 0)
        return believe(after);
    if (!m_lookout.isSure() || m_lookout.isCovered() || m_mustGetClear || !m_ready)
        return;

    const device::Carry carry = *m_carry;
    const bool nothingMoved = seen.changed.empty() && seen.unclear == 0 && m_lookout.agreesWith(m_standing);
    // A piece may have been lifted from a pile, whose height nobody sees, and then lost.
    if (!nothingMoved || seen.invisible > 0)
        return ask(Request::ByHand, Message("table", "The arm has not put its piece where it belongs."));
    m_carry.reset();
    m_misses = m_wasInterrupted ? 0 : m_misses + 1;
    if (m_misses < mostAttempts)
        return;
    if (carry.from.exists()) {
        ask(Request::ByHand,
            Message("table", "The arm cannot lift the piece on %1.").with(m_game->board()[carry.from].name));
    } else {
        ask(Request::Refill, Message("table", "The arm has brought no piece in %1 tries, so its supply may be empty.")
                                 .with(mostAttempts));
    }
}

/// A person may always do the arm's work, or a part of it.
void Placer::noticeHelp()
{
    const Evidence seen = m_lookout.compare(m_standing, m_wanted);
    if (seen.changed.empty())
        return;
    if (seen.unchanged + seen.unclear == 0)
        return believe(m_wanted);
    Piles helped = m_standing;
    for (const board::Site site : seen.changed)
        helped[site.index()] = m_wanted[site.index()];
    // Half a move is no help: a piece that is in somebody's hand must not be made up for, nor one too many discarded.
    const bool addsWork = piecesToFetch(helped, m_wanted) > piecesToFetch(m_standing, m_wanted)
                          || piecesToFetch(m_wanted, helped) > piecesToFetch(m_wanted, m_standing);
    if (!m_carry && seen.invisible == 0 && !addsWork && m_lookout.agreesWith(helped))
        believe(std::move(helped));
}

void Placer::believe(Piles piles)
{
    m_standing = std::move(piles);
    m_carry.reset();
    m_misses = 0;
    m_untidy.clear();
}

void Placer::ask(Request request, Message why)
{
    m_request = request;
    m_whyAsked = std::move(why);
    m_carry.reset();
    m_misses = 0;
}

void Placer::hear(const MoverNews& news)
{
    switch (news.kind) {
    case MoverNews::Kind::Done:
    case MoverNews::Kind::Interrupted:
    case MoverNews::Kind::Refused:
    case MoverNews::Kind::Empty: endCarry(news); break;
    case MoverNews::Kind::Ready:
    case MoverNews::Kind::Away:
        m_ready = news.kind == MoverNews::Kind::Ready;
        m_away = !m_ready;
        break;
    case MoverNews::Kind::Stopped:
        m_stopped = true;
        m_whyStopped = news.detail;
        break;
    case MoverNews::Kind::Confirmed: emit confirmed(); return;
    }
    emit changed();
}

void Placer::endCarry(const MoverNews& news)
{
    m_moving = false;
    m_lookout.lookAgain();
    m_mustGetClear = news.kind == MoverNews::Kind::Interrupted;
    m_wasInterrupted = m_wasInterrupted || m_mustGetClear;
    if (m_carry && news.kind == MoverNews::Kind::Refused)
        ask(Request::ByHand, news.detail);
    else if (m_carry && news.kind == MoverNews::Kind::Empty)
        ask(Request::Refill, news.detail);
}

void Placer::stop()
{
    if (!hasArm() || std::exchange(m_stopped, true))
        return;
    m_arm->post<Mover>([](Mover& arm) { arm.stop(); });
    m_whyStopped = {};
    emit changed();
}

void Placer::goOn()
{
    if (!waitsForWord())
        return;
    if (std::exchange(m_stopped, false)) {
        m_arm->post<Mover>([finish = m_carry.has_value()](Mover& arm) {
            if (!finish)
                arm.abandon();
            arm.resume();
        });
    } else if (m_request == Request::Refill) {
        m_request = Request::None;
        if (m_simulator)
            m_simulator->post<device::SimulatedMover>([](device::SimulatedMover& simulator) { simulator.refill(); });
        m_arm->post<Mover>([](Mover& arm) { arm.refilled(); });
    } else if (std::exchange(m_request, Request::None) == Request::SetUp) {
        m_untidy.clear();
    } else if (needsWordToKnow(m_standing, m_wanted)) {
        believe(m_wanted);
    }
    emit changed();
}

bool Placer::canTidy() const
{
    return hasArm() && m_ready && !m_moving && !m_stopped && !m_untidy.empty() && m_untidy != m_standing
           && m_game->appearance().style != board::BoardStyle::Frame && (isBlind() || m_lookout.agreesWith(m_untidy));
}

void Placer::tidy()
{
    if (!canTidy())
        return;
    believe(m_untidy);
    m_request = Request::None;
    emit changed();
}

bool Placer::waitsForWord() const
{
    return hasArm() && (m_stopped || m_request != Request::None || (m_away && hasWork() && isBlind()));
}

bool Placer::hasWork() const
{
    const bool armIsComing = m_simulator && m_rig.failure().empty();
    return (hasArm() || armIsComing) && (m_standing != m_wanted || m_carry || isMoving());
}

/// An input that has broken down is not the same as none: it was there to see hands.
bool Placer::isBlind() const
{
    return !m_rig.hasInput() || (m_rig.inputsEnded() && m_rig.failure().empty());
}

bool Placer::hasView() const
{
    const std::vector<DeviceState> states = m_rig.states();
    for (std::size_t index = 0; index < states.size(); ++index) {
        const DeviceThread* thread = m_rig.threadAt(index);
        const device::Status::State state = states[index].status.state;
        if (thread && states[index].role == Role::Input && thread->info().can(device::Ability::Input)
            && (state == device::Status::State::Retrying || state == device::Status::State::Failed))
            return false;
    }
    return m_lookout.isSteady();
}

bool Placer::needsWordToKnow(const Piles& before, const Piles& after) const
{
    return isBlind() ? before != after : m_lookout.compare(before, after).invisible > 0;
}

Message Placer::prompt(const Message& usual) const
{
    if (!hasArm())
        return hasWork() ? activity() : usual;
    if (m_stopped)
        return sequence(m_whyStopped, Message("table", "The arm is stopped until you tell it to go on."));
    if (m_request == Request::SetUp)
        return m_whyAsked;
    if (m_request == Request::Refill)
        return sequence(m_whyAsked, Message("table", "Refill it and tell the arm to go on, or make its move by hand."));
    if (!hasWork())
        return usual;
    if (m_request == Request::ByHand || m_away) {
        return sequence(m_request == Request::ByHand ? m_whyAsked : Message("table", "The arm is not connected."),
                        waitsForWord() && needsWordToKnow(m_standing, m_wanted)
                            ? Message("table", "Finish the move by hand, then tell the arm to go on.")
                            : usual);
    }
    const Message doing = activity();
    return doing.empty() ? usual : doing;
}

/// Empty if the arm waits for the pieces to be put right, which the table has its own words for.
Message Placer::activity() const
{
    if (!hasArm() || !m_ready)
        return Message("table", "Waiting for the arm to start…");
    if (m_moving || m_carry) {
        return m_misses > 0 ? Message("table", "The arm missed, and is trying again. Keep clear of the board.")
                            : Message("table", "The arm is making the move. Keep clear of the board.");
    }
    if (!m_lookout.isCovered() && !m_lookout.agreesWith(m_standing))
        return {};
    return Message("table", "The arm is waiting for a clear view of the board, with no hands over it.");
}

} // namespace tafla::table
