// Waiting for a condition, and never for a time.
#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

namespace tafla::test {

/// Runs the event loop until it holds. False if it has not after half a minute.
inline bool eventually(const std::function<bool()>& holds)
{
    using namespace std::chrono_literals;
    QTimer waker;
    waker.start(5ms);
    for (const QDeadlineTimer deadline(30s); !holds() && !deadline.hasExpired();)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return holds();
}

} // namespace tafla::test
