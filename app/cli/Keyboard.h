// Lines from standard input, without ever blocking the event loop.
#pragma once

#include <QSocketNotifier>

#include <deque>
#include <functional>
#include <optional>
#include <string>

namespace tafla::cli {

class Keyboard {
public:
    /// `changed` is called when there are new lines, and at the end of the input.
    explicit Keyboard(std::function<void()> changed);

    /// Whether a person is typing, rather than a file or a program. False for a job in the background.
    static bool isInteractive();

    /// The oldest line that has not been taken, trimmed and not empty.
    std::optional<std::string> peek() const;
    void take();
    /// Every line has been taken, and no more will come.
    bool exhausted() const { return m_ended && m_lines.empty(); }

private:
    void readSome();
    void endLine();

    std::function<void()> m_changed;
    QSocketNotifier m_notifier;
    std::string m_partial;
    std::deque<std::string> m_lines;
    bool m_ended = false;
};

} // namespace tafla::cli
