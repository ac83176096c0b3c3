#include "senseboard/Protocol.h"

#include <utility>

namespace tafla::senseboard {
namespace {

using sensing::senseBoard;

constexpr char flag = 0x7E;
constexpr char escape = 0x7D;
constexpr char escapeBit = 0x20;
constexpr int tagBytes = 5;
constexpr int changeBytes = 2 + tagBytes + 2;
constexpr int noDial = 0xFFFF;
constexpr int headBytes = 2;
constexpr int checkBytes = 2;
/// A dump of a full board is about half of this.
constexpr int longestFrame = 4096;

QByteArray bigEndian(std::uint64_t value, int count)
{
    QByteArray bytes;
    while (count-- > 0)
        bytes += static_cast<char>(value >> (8 * count));
    return bytes;
}

std::uint64_t numberIn(QByteArrayView bytes)
{
    std::uint64_t value = 0;
    for (const char byte : bytes)
        value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

} // namespace

QString tagText(std::uint64_t tag)
{
    return QString::fromLatin1(bigEndian(tag, tagBytes).toHex().toUpper());
}

QByteArray encode(const Packet& packet)
{
    const QByteArray checked = static_cast<char>(packet.type) + bigEndian(packet.number, 1) + packet.body;
    const QByteArray plain = checked + bigEndian(qChecksum(checked), checkBytes);
    QByteArray frame(1, flag);
    for (const char byte : plain) {
        if (byte == flag || byte == escape)
            frame.append(escape).append(static_cast<char>(byte ^ escapeBit));
        else
            frame.append(byte);
    }
    return frame + flag;
}

QByteArray encode(const std::vector<Change>& changes)
{
    QByteArray body;
    for (const auto& [cell, token] : changes) {
        body += bigEndian(cell % senseBoard.columns, 1) + bigEndian(cell / senseBoard.columns, 1)
                + bigEndian(token.tag, tagBytes) + bigEndian(token.dial.value_or(noDial), 2);
    }
    return body;
}

std::optional<std::vector<Change>> decodeChanges(const QByteArray& body)
{
    if (body.size() % changeBytes != 0)
        return {};
    std::vector<Change> changes;
    for (QByteArrayView rest = body; !rest.empty(); rest = rest.sliced(changeBytes)) {
        const int column = static_cast<std::uint8_t>(rest[0]);
        const int row = static_cast<std::uint8_t>(rest[1]);
        const auto dial = static_cast<int>(numberIn(rest.sliced(2 + tagBytes, 2)));
        if (column >= senseBoard.columns || row >= senseBoard.rows || (dial > highestDial && dial != noDial))
            return {};
        changes.push_back({row * senseBoard.columns + column,
                           {numberIn(rest.sliced(2, tagBytes)), dial == noDial ? std::nullopt : std::optional(dial)}});
    }
    return changes;
}

QByteArray dumpHeader()
{
    return bigEndian(protocolVersion, 1) + bigEndian(senseBoard.columns, 1) + bigEndian(senseBoard.rows, 1);
}

Decoder::Heard Decoder::hear(const QByteArray& bytes)
{
    Heard heard;
    for (const char byte : bytes) {
        if (byte == escape) {
            m_escaped = true;
        } else if (byte != flag && m_frame.size() < longestFrame) {
            m_frame += static_cast<char>(std::exchange(m_escaped, false) ? byte ^ escapeBit : byte);
        } else {
            m_escaped = false;
            const QByteArray frame = std::exchange(m_frame, {});
            if (frame.size() >= headBytes + checkBytes
                && numberIn(frame.last(checkBytes)) == qChecksum(frame.chopped(checkBytes)))
                heard.packets.push_back({static_cast<Type>(frame[0]), static_cast<std::uint8_t>(frame[1]),
                                         frame.chopped(checkBytes).sliced(headBytes)});
            else
                heard.damaged = heard.damaged || !frame.isEmpty();
        }
    }
    return heard;
}

} // namespace tafla::senseboard
