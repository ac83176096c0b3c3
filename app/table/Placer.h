// Has a robot arm make the moves of the seats that have no hands at the table.
//
// It never replays a list of moves. It keeps what it believes to stand on the board, and asks for one carry at a time
// towards what the match has, and only while the inputs agree with that belief. So whatever interrupts it, the next
// carry follows from what is there. Where no input can tell, a person is asked.
#pragma once

#include "table/Lookout.h"
#include "table/Table.h"

#include <QPointer>
#include <QTimer>

namespace tafla::match {
class Match;
}

namespace tafla::table {

class DeviceThread;
class Hands;
class Rig;

class Placer : public QObject {
    Q_OBJECT

public:
    /// After this many misses in a row, a person is asked.
    static constexpr int mostAttempts = 3;

    /// Made before the rig is opened. It drives the rig's first arm, if there is one.
    Placer(const Table& table, Rig& rig, Hands& hands);

    bool hasArm() const { return !m_arm.isNull(); }
    bool isMoving() const { return m_moving && !m_stopped; }
    bool isStopped() const { return m_stopped; }
    /// It does nothing until `goOn`, or until a person is seen to have done its work.
    bool waitsForWord() const;
    /// After a take-back or for a new game, while the pieces still stand as they did.
    bool canTidy() const;

    /// At once, and until `goOn`.
    void stop();
    /// Ends a stop, or says that what was asked for has been done.
    void goOn();
    /// Lets the arm set the pieces as the match has them, which it never does unasked.
    void tidy();

    // The rest is for the session.

    /// The position was set other than by a move.
    void restart(const match::Match& match, bool tableIsRight);
    /// Call it whenever the match may have changed.
    void follow(const match::Match& match);
    /// True if a button was meant for the arm: `stop`, or `confirm` while it waits for word.
    bool takePresses(const std::vector<device::ButtonPress>& presses);
    /// False while the arm is at work, when no move may be read from the board.
    bool see(const device::Reading& reading, const std::optional<Glimpse>& glimpse);
    /// The last glimpse that was held back, once the arm is done. An input that only tells of changes gives no other.
    std::optional<Glimpse> releaseGlimpse();
    /// Sets going whatever is due. It emits nothing.
    void proceed();

    /// A move has still to be made on the board, by the arm or for it.
    bool hasWork() const;
    /// The arm means to make it, so no simulated hand should.
    bool isInCharge() const { return hasWork() && m_request != Request::ByHand; }
    /// It will get on without anybody's help, or has been stopped on its way.
    bool isBusy() const { return hasWork() && !m_away && m_request == Request::None; }
    /// What people should be told, given what the table would tell them otherwise.
    Message prompt(const Message& usual) const;

signals:
    void changed();
    /// The arm's own confirm button.
    void confirmed();

private:
    enum class Request : std::uint8_t { None, Refill, ByHand, SetUp };

    void attach(DeviceThread* thread);
    void moveSimulatedPiece(board::Transfer step);
    void followMove(const match::Match& match, std::size_t ply);
    void hear(const device::MoverNews& news);
    void endCarry(const device::MoverNews& news);
    bool ownsBoard() const;
    bool isBlind() const;
    bool hasView() const;
    bool needsWordToKnow(const Piles& before, const Piles& after) const;
    void verify();
    void noticeHelp();
    void send(const device::Carry& carry);
    void believe(Piles piles);
    void ask(Request request, Message why);
    Message activity() const;

    rules::GamePtr m_game;
    Rig& m_rig;
    Hands& m_hands;
    Lookout m_lookout;
    std::optional<Glimpse> m_withheld;
    QPointer<DeviceThread> m_arm;
    QPointer<DeviceThread> m_simulator; // Its companion, the arm, joins a moment later.
    QTimer m_pulse;                     // An input that only tells of changes says nothing after a miss.
    bool m_mayGetArm = false;

    Piles m_standing;
    Piles m_wanted;
    Piles m_untidy; // What stood before the position jumped, until anything else has happened.
    std::size_t m_movesFollowed = 0;

    std::optional<device::Carry> m_carry; // Sent, and not yet in m_standing.
    int m_misses = 0;
    bool m_wasInterrupted = false;
    bool m_moving = false;
    bool m_mustGetClear = false;
    bool m_ready = false;
    bool m_away = false;
    bool m_stopped = false;
    Message m_whyStopped;
    Request m_request = Request::None;
    Message m_whyAsked;
};

} // namespace tafla::table
