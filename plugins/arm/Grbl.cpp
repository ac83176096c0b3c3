#include "arm/Grbl.h"

#include <QRegularExpression>

namespace tafla::arm {
namespace {

constexpr char resetByte = 0x18;

// GRBL's own numbers for its settings.
constexpr int homingSetting = 22;
constexpr int homingDirectionsSetting = 23;
constexpr int pullOffSetting = 27;
constexpr int fullPowerSetting = 30;
constexpr int laserModeSetting = 32;
constexpr int firstTravelSetting = 130;

/// A board that does not restart when its port is opened has to be told to.
constexpr int pollsBeforeReset = 10;
constexpr int pollsToHome = 360;
/// Longer than any dwell, during which GRBL calls itself idle.
constexpr int idleReportsToGiveUp = 10;

Message explainAlarm(int number)
{
    switch (number) {
    case 1: return Message("arm", "The gantry has run into a limit switch (GRBL alarm 1).");
    case 2: return Message("arm", "A move would leave the gantry's travel (GRBL alarm 2). Teach it again.");
    case 3: return Message("arm", "The gantry was reset while it moved (GRBL alarm 3).");
    case 6:
    case 7:
    case 8:
    case 9: return Message("arm", "Homing has failed (GRBL alarm %1). Check the limit switches.").with(number);
    default: return Message("arm", "The gantry has raised GRBL alarm %1.").with(number);
    }
}

Message explainError(int number, const std::string& command)
{
    switch (number) {
    case 9: return Message("arm", "The gantry is locked, and refused \"%1\" (GRBL error 9).").with(command);
    case 20: return Message("arm", "The gantry does not support \"%1\" (GRBL error 20).").with(command);
    default: return Message("arm", "The gantry refused \"%1\" with GRBL error %2.").with(command, number);
    }
}

QByteArray decimal(double value)
{
    return QByteArray::number(value, 'f', 2);
}

} // namespace

double Grbl::setting(int number, double otherwise) const
{
    const auto found = m_settings.find(number);
    return found == m_settings.end() ? otherwise : found->second;
}

bool Grbl::canHome() const
{
    return setting(homingSetting, 0) != 0;
}

bool Grbl::isHoming() const
{
    return m_firstIsSent && m_commands.front() == "$H";
}

bool Grbl::reaches(Spot spot) const
{
    const std::array along{spot.x, spot.y, spot.z};
    for (int axis = 0; axis < 3; ++axis) {
        const double travel = setting(firstTravelSetting + axis, 200) - (canHome() ? setting(pullOffSetting, 1) : 0);
        const bool homesLow = (static_cast<int>(setting(homingDirectionsSetting, 0)) >> axis & 1) != 0;
        // Without homing, all that is known is that it starts with the magnet up.
        const double fromHome = canHome()   ? (homesLow ? along[axis] : -along[axis])
                                : axis == 2 ? -along[axis]
                                            : std::abs(along[axis]);
        if (!(fromHome >= -1e-6 && fromHome <= travel))
            return false;
    }
    return true;
}

std::optional<Spot> Grbl::restingPlace() const
{
    return canHome() ? std::nullopt : std::optional(Spot());
}

void Grbl::prepare()
{
    if (std::exchange(m_isPrepared, true))
        return;
    setPosition({});
    queue(canHome() ? "$H" : "$X");
    queue("G21 G90 G94");
    queue("G92 X0 Y0 Z0");
}

void Grbl::go(Spot to)
{
    if (!reaches(to))
        return line().drop(Message("arm", "The arm was asked to go beyond its reach."));
    queue("G1 X" + decimal(to.x) + " Y" + decimal(to.y) + " Z" + decimal(to.z) + " F" + decimal(60 * pace().speed));
    // Its ok only says that the move is queued. That of a dwell comes once all motion has ended.
    queue("G4 P0.01");
}

void Grbl::setMagnet(bool on)
{
    queue(on ? "M3 S" + QByteArray::number(qRound(setting(fullPowerSetting, 1000))) : QByteArray("M5"));
    queue("G4 P" + decimal(std::chrono::duration<double>(pace().dwell).count()));
}

void Grbl::sendHalt()
{
    // Homing cannot be held.
    if (isReady())
        line().write({1, isHoming() ? resetByte : '!'});
}

void Grbl::sendProceed()
{
    m_heldReports = 0;
    line().write("~");
    sendFirst();
}

void Grbl::forget()
{
    m_isAstray = m_isAstray || (m_isPrepared && !canHome() && (isActing() || position() != Spot()));
    m_commands.clear();
    m_firstIsSent = m_isPrepared = false;
    m_polls = m_idleReports = m_heldReports = 0;
}

void Grbl::queue(const QByteArray& command)
{
    m_commands.push_back(command);
    sendFirst();
}

/// One line at a time, so that each answer is known to be this line's, and little is queued when a stop comes.
void Grbl::sendFirst()
{
    if (m_firstIsSent || m_commands.empty() || (isHalted() && isReady()))
        return;
    m_firstIsSent = true;
    m_polls = m_idleReports = 0;
    line().write(m_commands.front() + '\n');
}

bool Grbl::poll()
{
    ++m_polls;
    if (!isReady() && m_polls % pollsBeforeReset == 0)
        line().write({1, resetByte});
    else if (isReady())
        line().write("?");
    return !isHoming() || m_polls > pollsToHome;
}

bool Grbl::read(const QByteArray& text)
{
    // None is tied to the start of the line, which noise may have spoilt.
    static const QRegularExpression greeting(QStringLiteral(R"(Grbl\w* (\d+)\.(\d+))"));
    static const QRegularExpression report(QStringLiteral(R"(<([A-Za-z]+)[:|][^<]*>$)"));
    static const QRegularExpression fault(QStringLiteral(R"((error|ALARM):(\d+)$)"));
    static const QRegularExpression value(QStringLiteral(R"(\$(\d+)=(-?[\d.]+)$)"));

    const QString words = QString::fromLatin1(text);
    if (const auto hello = greeting.match(words); hello.hasMatch()) {
        greet(hello.captured(1).toInt(), hello.captured(2).toInt());
    } else if (text.endsWith("ok")) {
        acknowledge();
    } else if (const auto state = report.match(words); state.hasMatch()) {
        takeState(state.captured(1));
    } else if (const auto bad = fault.match(words); bad.hasMatch()) {
        const int number = bad.captured(2).toInt();
        if (bad.captured(1) == u"error" && m_firstIsSent)
            giveUp(explainError(number, m_commands.front().toStdString()));
        else if (bad.captured(1) == u"ALARM" && isReady())
            giveUp(explainAlarm(number));
    } else if (const auto pair = value.match(words); pair.hasMatch()) {
        m_settings[pair.captured(1).toInt()] = pair.captured(2).toDouble();
    } else {
        return text.startsWith('[') || text.startsWith('$');
    }
    return true;
}

void Grbl::greet(int major, int minor)
{
    if (std::pair(major, minor) < std::pair(1, 1)) {
        return line().drop(
            Message("arm", "The gantry on %1 runs GRBL %2.%3, and 1.1 is needed.").with(line().name(), major, minor));
    }
    noticeRestart();
    m_settings.clear();
    queue("$$");
}

void Grbl::acknowledge()
{
    if (!std::exchange(m_firstIsSent, false))
        return;
    m_commands.pop_front();
    if (isReady())
        return m_commands.empty() ? arrive() : sendFirst();

    // A lost setting would have it move without homing, or beyond its travel.
    for (const int needed :
         {homingSetting, homingDirectionsSetting, firstTravelSetting, firstTravelSetting + 1, firstTravelSetting + 2}) {
        if (!m_settings.contains(needed))
            return line().drop(
                Message("arm", "The gantry on %1 did not tell its setting $%2.").with(line().name(), needed));
    }
    if (setting(laserModeSetting, 0) != 0) {
        return line().drop(
            Message("arm", "The gantry on %1 is in laser mode, in which a magnet cannot hold. Send it $32=0.")
                .with(line().name()));
    }
    if (std::exchange(m_isAstray, false))
        stopBecause(Message("arm", "The gantry cannot home, and has lost its place. Push it back to where it starts."));
    becomeReady();
}

void Grbl::takeState(const QString& state)
{
    if (!isReady())
        return;
    const bool isHeld = state == u"Hold" || state == u"Door";
    m_heldReports = isHeld ? m_heldReports + 1 : 0;
    m_idleReports = state == u"Idle" && m_firstIsSent && !isHalted() ? m_idleReports + 1 : 0;

    if (isHalted()) {
        if (state == u"Run")
            sendHalt();
    } else if (m_heldReports > 1) { // The first may be from before it was told to go on.
        stopBecause(state == u"Door" ? Message("arm", "The gantry's safety door is open.")
                                     : Message("arm", "The gantry's hold button was pressed."));
    } else if (m_idleReports > idleReportsToGiveUp) {
        line().drop(Message("arm", "An answer from the gantry on %1 was lost.").with(line().name()));
    }
}

/// Opening the port again restarts it. It stays halted, or it would run into the same fault without end.
void Grbl::giveUp(const Message& why)
{
    if (isReady() && !isHalted())
        stopBecause(why);
    line().drop(why);
}

} // namespace tafla::arm
