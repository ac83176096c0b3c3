#include "leds/SparseLink.h"

#include "leds/Timing.h"
#include "leds/firmware/Wire.h"

namespace tafla::leds {
namespace {

// A controller that was not restarted by the opening of its port greets after 2.5 s of silence.
constexpr std::chrono::seconds greetingPatience{4};
constexpr std::chrono::milliseconds answerPatience{500};
// Longer than an Uno takes to start. Then the port is opened again, which restarts one that hangs.
constexpr int mostUnanswered = 6;

} // namespace

SparseLink::SparseLink(serial::Line& line, device::Listener& listener) : Link(listener), m_line(line)
{
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &SparseLink::timedOut);
    connect(&line, &serial::Line::received, this, &SparseLink::listen);
    connect(&line, &serial::Line::opened, this, [this] {
        m_reader = {};
        m_babble.clear();
        m_patience.start(greetingPatience);
        // The reason why a silent controller was given up stays in view.
        if (m_unanswered == 0)
            report(device::Status::State::Connecting,
                   Message("leds", "Waiting for the controller on %1.").with(m_line.name()));
    });
    connect(&line, &serial::Line::lost, this, [this](const Message& why) {
        forget();
        lose(why);
    });
}

void SparseLink::listen(const QByteArray& bytes)
{
    constexpr qsizetype longestBabble = 16;
    const ReplyReader::Found found = m_reader.read(bytes);
    m_babble = (m_babble + found.noise).right(longestBabble);
    if (!found.noise.isEmpty() && !m_base.isEmpty()) {
        report(device::Status::State::Connecting,
               Message("leds", "The controller on %1 sent noise, so the lights are sent again.").with(m_line.name()));
        m_base.clear();
        resume();
    }
    // Of several replies that have piled up, only the last tells how things stand.
    if (found.replies.empty())
        return;
    if (const SparseReply& reply = found.replies.back(); reply.greets)
        greeted(reply);
    else if (!m_queue.empty() && reply.value == m_sequence)
        acknowledged();
}

void SparseLink::greeted(const SparseReply& greeting)
{
    const bool wasInStep = !m_base.isEmpty() && m_unanswered == 0;
    forget();
    if (greeting.value != wire::version || greeting.capacity == 0) {
        return lose(Message("leds", "The controller on %1 speaks version %2 of the sparse protocol, not %3. Flash it "
                                    "with this Tafla's leds.hex.")
                        .with(m_line.name(), greeting.value, int{wire::version}));
    }
    m_capacity = std::min<int>(greeting.capacity, wire::mostLeds);
    m_patience.start(greetingPatience);
    if (wasInStep)
        report(device::Status::State::Connecting,
               Message("leds", "The controller on %1 has started afresh, so the lights are sent again.")
                   .with(m_line.name()));
    else if (!hasPixels())
        report(device::Status::State::Ready);
    resume();
}

void SparseLink::transmit(const QByteArray& pixels)
{
    m_wanted = static_cast<int>(pixels.size() / 3);
    const QByteArray fitting = pixels.left(3 * m_capacity);
    m_queue = sparseMessages(std::exchange(m_base, fitting), fitting);
    sendNext();
}

void SparseLink::sendNext()
{
    const QByteArray bytes = m_queue.front().framed(++m_sequence);
    m_patience.start(std::chrono::ceil<std::chrono::milliseconds>(m_line.wireTime(bytes.size()) + latchTime(m_capacity))
                     + answerPatience);
    m_line.write(bytes);
}

void SparseLink::acknowledged()
{
    m_patience.stop();
    m_unanswered = 0;
    m_queue.erase(m_queue.begin());
    if (!m_queue.empty())
        return sendNext();
    if (m_wanted > m_capacity)
        report(device::Status::State::Retrying,
               Message("leds", "The layout has %1 LEDs, but the controller on %2 drives only the first %3.")
                   .with(m_wanted, m_line.name(), m_capacity));
    else
        report(device::Status::State::Ready);
    sent();
}

void SparseLink::timedOut()
{
    const bool wasSending = !m_queue.empty();
    Message why =
        m_capacity > 0 ? Message("leds", "The controller on %1 does not answer.")
        : m_babble.contains("Ada")
            ? Message("leds", "The controller on %1 speaks Adalight. Choose that protocol, or flash it with "
                              "Tafla's leds.hex.")
            : Message("leds", "No greeting has come from %1. Check that it is flashed with Tafla's leds.hex.");
    why = std::move(why).with(m_line.name());
    if (++m_unanswered >= mostUnanswered || !wasSending)
        return m_line.drop(why);
    forget();
    lose(std::move(why));
    resume();
}

void SparseLink::forget()
{
    m_patience.stop();
    m_queue.clear();
    m_base.clear();
    abandon();
}

} // namespace tafla::leds
