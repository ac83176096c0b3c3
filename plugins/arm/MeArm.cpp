#include "arm/MeArm.h"

namespace tafla::arm {
namespace {

/// The firmware turns each joint evenly, which over this many millimetres is as good as a straight line.
constexpr double stride = 10;
constexpr int commandNumbers = 255;

} // namespace

MeArm::MeArm(const QString& port, int baud, Pace pace, const Kinematics& kinematics)
    : Machine(port, baud, pace), m_kinematics(kinematics), m_wakingSpot(kinematics.middle())
{
}

void MeArm::prepare()
{
    if (m_isAwake)
        return;
    queue({{'R', 1, {}}});
    setPosition(m_wakingSpot);
    queueMove(m_wakingSpot, 0);
}

void MeArm::go(Spot to)
{
    if (!reaches(to))
        return line().drop(Message("arm", "The arm was asked to go beyond its reach."));
    Spot last = position();
    for (const Spot point : sweep(last, to, stride)) {
        if (reaches(point))
            queueMove(point, distance(std::exchange(last, point), point));
    }
}

void MeArm::queueMove(Spot to, double millimetres)
{
    const auto time = static_cast<std::uint16_t>(1000 * millimetres / pace().speed);
    if (const std::optional<Pulses> pulses = m_kinematics.pulsesFor(to))
        queue({{'M', 5, {0, (*pulses)[0], (*pulses)[1], (*pulses)[2], time}}, to});
}

void MeArm::setMagnet(bool on)
{
    queue({{'G', 3, {0, on, static_cast<std::uint16_t>(pace().dwell.count())}}});
}

void MeArm::sendHalt()
{
    line().write({1, mearm::stopByte});
    m_commands.clear();
    cutShort();
}

void MeArm::sendProceed()
{
    queue({{'R', 1, {}}});
}

void MeArm::forget()
{
    m_commands.clear();
    m_presses.reset();
    m_hasObeyed = m_isAwake = false;
}

void MeArm::queue(const Command& command)
{
    m_commands.push_back(command);
    if (m_commands.size() == 1)
        sendFirst();
}

void MeArm::sendFirst()
{
    m_lastNumber = m_lastNumber % commandNumbers + 1;
    m_commands.front().words.numbers[0] = m_lastNumber;
    send(m_commands.front().words);
}

void MeArm::send(const mearm::Words& words)
{
    char text[mearm::longestLine];
    line().write(QByteArray(text, mearm::spell(words, text)));
}

bool MeArm::poll()
{
    // A command that was lost is made good so, and one that was not is answered as a question would be.
    send(m_commands.empty() ? mearm::Words{'?', 0, {}} : m_commands.front().words);
    return true;
}

bool MeArm::read(const QByteArray& text)
{
    mearm::Words words{};
    if (text.size() > mearm::longestLine || !mearm::understand(text.data(), static_cast<uint8_t>(text.size()), words))
        return false;
    if (words.letter == 'S' && words.count == 5) {
        takeReport(words);
    } else if (words.letter == 'H' && words.numbers[0] != mearm::wireVersion) {
        line().drop(Message("arm", "The arm on %1 has version %2 of the firmware, and version %3 is needed.")
                        .with(line().name(), words.numbers[0], mearm::wireVersion));
    } else if (words.letter == 'H') {
        noticeRestart();
        poll();
    } else if (words.letter == 'E') {
        const Message why = Message("arm", "The arm's firmware refused a move beyond the limit of a joint.");
        stopBecause(why);
        line().drop(why);
    } else {
        return false;
    }
    return true;
}

void MeArm::takeReport(const mearm::Words& report)
{
    const std::uint16_t number = report.numbers[0];
    const bool isMoving = report.numbers[1] != 0;
    const auto lock = static_cast<mearm::Lock>(report.numbers[2]);
    const std::uint16_t presses = report.numbers[4];

    if (number == 0 && m_hasObeyed) // Its greeting was lost.
        noticeRestart();
    m_hasObeyed = number != 0;
    if (!isReady()) {
        m_lastNumber = number;
        becomeReady();
    }
    if (std::exchange(m_presses, presses).value_or(presses) != presses)
        emit confirmPressed();

    const bool isCurrent = !m_commands.empty() && number == m_lastNumber;
    const bool isUnlocking = !m_commands.empty() && m_commands.front().words.letter == 'R' && !isCurrent;
    if (isHalted()) {
        if (lock == mearm::Lock::None)
            sendHalt();
    } else if (lock == mearm::Lock::Button && !isUnlocking) {
        stopBecause(Message("arm", "The arm's stop button was pressed."));
    } else if (lock == mearm::Lock::Told && !isUnlocking && (m_isAwake || !m_commands.empty())) {
        stopBecause(Message("arm", "Noise on the cable has stopped the arm."));
    } else if (isCurrent && !isMoving && lock == mearm::Lock::None) {
        if (const std::optional<Spot> reached = m_commands.front().endsAt) {
            setPosition(*reached);
            m_isAwake = true;
        }
        m_commands.pop_front();
        m_commands.empty() ? arrive() : sendFirst();
    }
}

} // namespace tafla::arm
