// Long work that can be followed and stopped, on a thread of its own.
#pragma once

#include <QObject>

#include <functional>
#include <stop_token>

class QThread;

namespace tafla::gui {

/// One piece of work at a time counts: starting another abandons the one before.
class Errand final : public QObject {
    Q_OBJECT

public:
    using Deed = std::function<void()>;

    /// The work's line to the window.
    struct Line {
        std::stop_token stop;
        /// Has something done in the window's thread, unless the work has been abandoned by then.
        std::function<void(Deed)> tell;
    };

    using QObject::QObject;
    /// Stops the work and waits for it.
    ~Errand() override;

    /// `work` must hold copies of all that it needs. What it returns is done in the window's thread.
    void start(std::function<Deed(const Line&)> work);
    /// Asks the work to end. What it returns is still done.
    void stop();
    /// Nothing more is heard of the work.
    void abandon();
    bool isRunning() const { return m_running; }

signals:
    void runningChanged(bool running);

private:
    void setRunning(bool running);

    std::stop_source m_stop;
    int m_current = 0;
    bool m_running = false;
};

} // namespace tafla::gui
