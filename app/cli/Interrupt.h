// Ctrl-C as an ordinary event, so that a match can let go of its devices first.
#pragma once

#include <QSocketNotifier>

#include <functional>

namespace tafla::cli {

/// While one exists, the first SIGINT, SIGTERM or SIGHUP calls `stop` from the event loop. A second one is not caught.
class Interrupt {
public:
    explicit Interrupt(const std::function<void()>& stop);
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

private:
    QSocketNotifier m_notifier;
};

} // namespace tafla::cli
