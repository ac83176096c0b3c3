#include "arm/simulator/GrblModel.h"

#include <QRegularExpression>

#include <set>

namespace tafla::arm {
namespace {

constexpr qsizetype receiveBuffer = 128;
constexpr qsizetype longestCommand = 79;
constexpr std::size_t plannerBlocks = 15;
constexpr double rapidPerTick = 0.2;

struct Block {
    std::set<int> g;
    std::map<char, double> words;
    int error = 0;

    double word(char letter, double otherwise) const { return words.contains(letter) ? words.at(letter) : otherwise; }
};

Block parseBlock(const QByteArray& line)
{
    static const QRegularExpression pattern(QStringLiteral(R"(\G([A-Z])(-?\d*\.?\d+)?)"));
    static const std::set<int> known{0, 1, 4, 21, 90, 92, 94};
    Block block;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& word : pattern.globalMatch(QString::fromLatin1(line))) {
        const char letter = word.captured(1)[0].toLatin1();
        const double value = word.captured(2).toDouble();
        end = word.capturedEnd();
        if (word.captured(2).isEmpty())
            return {.error = 2};
        if (letter == 'G' ? !known.contains(static_cast<int>(value))
                          : !QByteArray("MXYZFSP").contains(letter) || (letter == 'M' && value != 3 && value != 5))
            return {.error = 20};
        if (letter == 'G')
            block.g.insert(static_cast<int>(value));
        else
            block.words[letter] = value;
    }
    return end == line.size() ? block : Block{.error = 1};
}

QByteArray coordinates(Spot spot)
{
    return QString::asprintf("%.3f,%.3f,%.3f", spot.x, spot.y, spot.z).toLatin1();
}

} // namespace

GrblModel::GrblModel(bool canHome)
    : m_settings{{20, canHome}, {22, canHome}, {23, 0},    {27, 1},   {30, 1000},
                 {32, 0},       {130, 300},    {131, 200}, {132, 100}},
      m_at(canHome ? Spot{120, 190, 80} : origin())
{
}

void GrblModel::switchOff()
{
    m_received.clear();
    m_planned.clear();
    m_feed = m_dwell = 0;
    m_homing = m_held = m_magnet = false;
}

void GrblModel::boot()
{
    m_locked = m_settings[22] != 0;
    reset();
}

void GrblModel::reset()
{
    if (m_homing || (!m_planned.empty() && !m_held))
        raiseAlarm(m_homing ? 6 : 3);
    switchOff();
    m_zero = m_at;
    say("\r\nGrbl 1.1h ['$' for help]");
    if (m_locked)
        say("[MSG:'$H'|'$X' to unlock]");
}

void GrblModel::raiseAlarm(int number)
{
    switchOff();
    m_locked = true;
    say("ALARM:" + QByteArray::number(number));
}

void GrblModel::say(const QByteArray& line)
{
    write(line.data(), line.size());
    write("\r\n", 2);
}

void GrblModel::press(Button button)
{
    if (button == Button::Stop)
        receive("!");
}

void GrblModel::receive(const QByteArray& bytes)
{
    for (const char byte : bytes) {
        switch (byte) {
        case '?': report(); break;
        case '!': m_held = !m_locked && !m_homing; break;
        case '~': m_held = false; break;
        case 0x18: reset(); break;
        default:
            if (m_received.size() < receiveBuffer)
                m_received += byte == '\r' ? '\n' : byte;
        }
        readLines();
    }
}

void GrblModel::report()
{
    if (m_homing)
        return;
    const QByteArray state = m_locked ? "Alarm" : m_held ? "Hold:0" : m_planned.empty() ? "Idle" : "Run";
    // A sender has to put up with both forms, and with fields that come and go.
    say(++m_reports % 2 == 0 ? '<' + state + "|MPos:" + coordinates(m_at - origin()) + "|FS:0,0>"
                             : '<' + state + "|WPos:" + coordinates(m_at - m_zero) + "|FS:0,0|Ov:100,100,100>");
}

void GrblModel::readLines()
{
    for (qsizetype end = 0; !m_held && !m_homing && m_dwell == 0 && (end = m_received.indexOf('\n')) >= 0;) {
        const std::optional<QByteArray> answer = obey(m_received.first(end).toUpper().replace(' ', ""));
        if (!answer)
            return;
        m_received.remove(0, end + 1);
        if (!answer->isEmpty())
            say(*answer);
    }
}

QByteArray GrblModel::obeySystem(const QByteArray& line)
{
    if (line == "$$") {
        for (const auto& [number, value] : m_settings)
            say('$' + QByteArray::number(number) + '=' + QByteArray::number(value, 'f', number < 27 ? 0 : 3));
    } else if (line == "$X") {
        if (std::exchange(m_locked, false))
            say("[MSG:Caution: Unlocked]");
    } else if (line == "$H" && m_settings[22] != 0) {
        m_homing = true;
        m_planned = {{m_at.atHeight(origin().z), rapidPerTick}, {origin(), rapidPerTick}};
        return {};
    } else {
        return line == "$H" ? "error:5" : "error:3";
    }
    return "ok";
}

std::optional<QByteArray> GrblModel::obey(const QByteArray& line)
{
    if (line.size() > longestCommand)
        return "error:11";
    if (line.isEmpty())
        return "ok";
    if (line.startsWith('$'))
        return m_planned.empty() ? obeySystem(line) : "error:8";
    const Block block = parseBlock(line);
    if (m_locked || block.error != 0)
        return "error:" + QByteArray::number(m_locked ? 9 : block.error);
    const bool moves = block.g.contains(0) || block.g.contains(1);
    if (moves ? m_planned.size() >= plannerBlocks : !m_planned.empty())
        return {};

    m_feed = block.word('F', m_feed);
    const Spot from = (m_planned.empty() ? m_at : m_planned.back().to) - m_zero;
    const Spot named{block.word('X', from.x), block.word('Y', from.y), block.word('Z', from.z)};
    if (block.words.contains('M'))
        m_magnet = block.words.at('M') == 3 && block.word('S', 0) > 0 && m_settings[32] == 0;
    if (block.g.contains(92))
        m_zero = m_at - named;
    if (block.g.contains(4)) {
        m_dwell = std::max(1, static_cast<int>(1000 * block.word('P', 0)));
        return QByteArray();
    }
    if (block.g.contains(1) && m_feed <= 0)
        return "error:22";
    if (moves && !isWithinTravel(m_zero + named)) {
        raiseAlarm(2);
        return QByteArray();
    }
    if (moves)
        m_planned.push_back({m_zero + named, block.g.contains(1) ? m_feed / 60'000 : rapidPerTick});
    return "ok";
}

bool GrblModel::isWithinTravel(Spot spot) const
{
    const Spot back = origin() - spot;
    const auto fits = [&](double length, int setting) { return length > -0.01 && length <= m_settings.at(setting); };
    return m_settings.at(20) == 0 || (fits(back.x, 130) && fits(back.y, 131) && fits(back.z, 132));
}

bool GrblModel::isBusy() const
{
    return !m_held && (!m_planned.empty() || m_dwell > 0);
}

void GrblModel::tick()
{
    if (!isBusy())
        return;
    if (m_dwell > 0) {
        if (--m_dwell == 0)
            say("ok");
    } else if (const Move move = m_planned.front(); distance(m_at, move.to) > move.perTick) {
        m_at = m_at + (move.to - m_at) * (move.perTick / distance(m_at, move.to));
        return;
    } else {
        m_at = move.to;
        m_planned.pop_front();
    }
    if (m_homing && m_planned.empty()) {
        m_homing = m_locked = false;
        say("ok");
    }
    readLines();
}

} // namespace tafla::arm
