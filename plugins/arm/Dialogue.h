// What teaching and the self-tests share: waiting for the machine, warning before it moves, and its stops and faults.
#pragma once

#include "arm/Machine.h"
#include "arm/Workplace.h"
#include "device/Guided.h"

namespace tafla::arm {

/// It borrows the setup, the machine and the guide.
class Dialogue : public QObject {
public:
    Dialogue(const device::Setup& setup, Machine& machine, device::Guide& guide);

    void begin();
    /// Prompts for the state that the machine is in.
    void show();
    void answer(const QString& button);
    bool isOver() const { return m_over; }

protected:
    /// The machine is ready, and the person has been warned.
    virtual void start() = 0;
    /// What to show while the machine stands still.
    virtual device::Prompt current() const = 0;
    /// One of that prompt's buttons. Call `show`, `move` or `conclude` in return.
    virtual void take(const QString& button) = 0;
    /// True if the stop was expected, and has been dealt with.
    virtual bool noticeStop() { return false; }

    /// Shows the prompt once it has arrived.
    void move(const Route& route);
    /// As `move`, saying so meanwhile. A refusal concludes.
    void travel(const Result<Route>& route);
    /// Once the machine has come to rest.
    void conclude(const device::Conclusion& conclusion);

    const device::Setup& setup() const { return m_setup; }
    Machine& machine() const { return m_machine; }

private:
    device::Prompt fullPrompt() const;

    const device::Setup& m_setup;
    Machine& m_machine;
    device::Guide& m_guide;
    std::optional<device::Conclusion> m_conclusion;
    bool m_started = false;
    bool m_over = false;
};

} // namespace tafla::arm
