// The projector's window, as its device sees it from another thread.
#pragma once

#include "base/Message.h"

#include <QImage>

#include <functional>
#include <memory>

class QObject;

namespace tafla::projector {

struct ScreenEvent {
    enum class Kind : std::uint8_t { Placed, Missing, Closed, Press, RightPress, Move, Release, Wheel, Key };

    Kind kind = Kind::Placed;
    QPointF at;          ///< In pixels.
    int value = 0;       ///< The key, or which way the wheel turned.
    bool coarse = false; ///< Shift is held.
    QSize size;          ///< In pixels, when placed.
    Message note;        ///< Why it is missing, or not where it was expected.
};

/// No call waits for the application's thread, which may itself be waiting for the device to close.
class Screen {
public:
    /// False in a program that has no display.
    static bool canExist();

    /// `wanted` is a screen's name or number, or empty. Events come on the thread of `receiver`.
    Screen(const QString& wanted, QObject* receiver, std::function<void(const ScreenEvent&)> handler);
    /// The window lingers for a moment, so that the desktop does not flash onto the table between two matches.
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    void present(const QImage& image);
    /// Brings it back after it was closed.
    void reopen();

private:
    struct Mailbox;
    class Window;

    std::shared_ptr<Mailbox> m_mailbox;
};

} // namespace tafla::projector
