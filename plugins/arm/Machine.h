// A machine on a serial line that moves a magnet, one action after another. It knows nothing of boards.
#pragma once

#include "arm/Spot.h"
#include "serial/Line.h"

#include <deque>
#include <optional>

namespace tafla::arm {

struct Action {
    enum class Kind : std::uint8_t {
        Go,
        Rise, ///< Straight up to the height of `to`, from wherever it is. It never goes down.
        Grip,
        Release,
    };

    Kind kind = Kind::Go;
    Spot to;
};

using Route = std::vector<Action>;

struct Pace {
    double speed = 0;                  ///< Millimetres a second.
    std::chrono::milliseconds dwell{}; ///< For the magnet to take hold or let go.
};

class Machine : public QObject {
    Q_OBJECT

public:
    Machine(const QString& port, int baud, Pace pace);

    void open() { m_line.open(); }
    bool isReady() const { return m_ready; }
    bool isHalted() const { return m_halted; }
    bool isBusy() const { return !m_route.empty(); }
    bool holdsPiece() const { return m_holding; }
    /// Where the last action that ended left the magnet.
    Spot position() const { return m_at; }

    virtual bool reaches(Spot spot) const = 0;
    /// Where it has to be left, if it could not find its place again otherwise.
    virtual std::optional<Spot> restingPlace() const { return {}; }
    /// Where it goes first if it does not know where it is, and so has to jump.
    virtual void wakeAt(Spot /*spot*/) {}

    /// In place of whatever has not begun. Ends with `finished` or `lost`. Only while it is ready.
    void run(const Route& route);
    /// At once. The route is kept for `proceed`, and so is the halt across a lost connection.
    void halt();
    void proceed();

signals:
    void ready();
    /// The route is dropped, and perhaps a piece. It tries again by itself.
    void lost(const tafla::base::Message& why);
    void finished();
    /// A Grip has begun. It begins again if a halt cuts it short.
    void gripped();
    /// It has halted by itself.
    void stopped(const tafla::base::Message& why);
    void confirmPressed();
    /// Damaged lines are coming, or with an empty message, have ceased.
    void troubled(const tafla::base::Message& why);

protected:
    /// Either is followed by `arrive`. A rise has become a Go.
    virtual void go(Spot to) = 0;
    virtual void setMagnet(bool on) = 0;
    virtual void sendHalt() = 0;
    virtual void sendProceed() = 0;
    /// Before each action. A machine that has lost its place queues what finds it again, and sets the position.
    virtual void prepare() = 0;
    /// The machine has restarted or gone, so nothing that it was told holds.
    virtual void forget() = 0;
    /// Four times a second while the port is open. False if no answer can be expected just now.
    virtual bool poll() = 0;
    /// False for a line that is not the machine's.
    virtual bool read(const QByteArray& line) = 0;

    void becomeReady();
    void arrive();
    /// The action under way starts again with `proceed`.
    void cutShort() { m_acting = false; }
    void stopBecause(const Message& why);
    /// It has restarted while the port stayed open.
    void noticeRestart();
    void setPosition(Spot spot) { m_at = spot; }
    bool isActing() const { return m_acting; }
    serial::Line& line() { return m_line; }
    const Pace& pace() const { return m_pace; }

private:
    void startNext();
    void receive(const QByteArray& bytes);
    void checkLife();
    void lose(const Message& why);

    serial::Line m_line;
    Pace m_pace;
    QTimer m_poll;
    QByteArray m_unread;
    int m_silentPolls = 0;
    int m_troubledPolls = 0;
    std::deque<Action> m_route;
    Spot m_at;
    Spot m_heading;
    bool m_ready = false;
    bool m_acting = false;
    bool m_halted = false;
    bool m_holding = false;
};

} // namespace tafla::arm
