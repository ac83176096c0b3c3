#include "arm/Dialogue.h"

#include <algorithm>

namespace tafla::arm {

Dialogue::Dialogue(const device::Setup& setup, Machine& machine, device::Guide& guide)
    : m_setup(setup), m_machine(machine), m_guide(guide)
{
}

void Dialogue::begin()
{
    connect(&m_machine, &Machine::ready, this, &Dialogue::show);
    connect(&m_machine, &Machine::finished, this, &Dialogue::show);
    connect(&m_machine, &Machine::stopped, this, [this] {
        if (!m_started || !noticeStop())
            show();
    });
    connect(&m_machine, &Machine::lost, this, [this](const Message& why) {
        if (m_over)
            return;
        if (!m_started)
            return m_guide.prompt({.text = Message("arm", "Waiting for the arm. %1").with(why)});
        conclude(m_conclusion.value_or(device::Conclusion{.succeeded = false, .text = why}));
    });
    show();
}

device::Prompt Dialogue::fullPrompt() const
{
    if (!m_machine.isReady())
        return {.text = Message("arm", "Waiting for the arm to start…")};
    if (!m_started)
        return {.text = Message("arm", "The arm is about to move. Keep your hands out of its reach."),
                .buttons = {{"start", Message("arm", "Start"), "Return"}}};
    if (m_machine.isHalted())
        return {.text = Message("arm", "The arm has been stopped."), .buttons = {{"go", Message("arm", "Go on")}}};
    if (m_machine.isBusy())
        return {.text = Message("arm", "The arm is moving…")};
    return current();
}

void Dialogue::show()
{
    if (m_over)
        return;
    if (m_conclusion && !m_machine.isBusy()) {
        m_over = true;
        m_guide.conclude(*m_conclusion);
    } else {
        m_guide.prompt(fullPrompt());
    }
}

void Dialogue::answer(const QString& button)
{
    if (m_over || std::ranges::count(fullPrompt().buttons, button, &device::Prompt::Button::name) == 0)
        return;
    const bool wasHalted = m_machine.isHalted();
    m_machine.proceed();
    if (!std::exchange(m_started, true))
        start();
    else if (wasHalted)
        show();
    else
        take(button);
}

void Dialogue::move(const Route& route)
{
    m_machine.run(route);
}

void Dialogue::travel(const Result<Route>& route)
{
    if (!route)
        return conclude({.succeeded = false, .text = route.error()});
    move(*route);
    show();
}

void Dialogue::conclude(const device::Conclusion& conclusion)
{
    m_conclusion = conclusion;
    show();
}

} // namespace tafla::arm
