#include "cli/Interrupt.h"

#include "platform/Signals.h"

namespace tafla::cli {

Interrupt::Interrupt(const std::function<void()>& stop)
    : m_notifier(platform::catchEndingSignals(), QSocketNotifier::Read)
{
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, stop] {
        m_notifier.setEnabled(false);
        stop();
    });
}

Interrupt::~Interrupt()
{
    platform::releaseEndingSignals();
}

} // namespace tafla::cli
