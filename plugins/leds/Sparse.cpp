#include "leds/Sparse.h"

#include "leds/firmware/Wire.h"

#include <map>

namespace tafla::leds {
namespace {

const std::uint8_t* unsignedBytes(const QByteArray& bytes)
{
    return reinterpret_cast<const std::uint8_t*>(bytes.constData());
}

void appendWord(QByteArray& bytes, int word)
{
    bytes.append(static_cast<char>(word >> 8)).append(static_cast<char>(word));
}

/// By colour, the spans that have to take it.
std::map<QByteArray, QByteArray> changedSpans(const QByteArray& before, const QByteArray& after)
{
    const auto at = [](const QByteArray& pixels, int led) { return QByteArrayView(pixels).sliced(3 * led, 3); };
    const int leds = static_cast<int>(after.size() / 3);
    std::map<QByteArray, QByteArray> spans;
    for (int first = 0; first < leds; ++first) {
        if (at(before, first) == at(after, first))
            continue;
        // LEDs that have the colour already cost nothing to include.
        int last = first;
        while (last + 1 < std::min(leds, first + wire::longestSpan) && at(after, last + 1) == at(after, first))
            ++last;
        appendWord(spans[at(after, first).toByteArray()], (last - first) << wire::ledBits | first);
        first = last;
    }
    return spans;
}

std::vector<SparseMessage> packed(const QByteArray& before, const QByteArray& after)
{
    const int leds = static_cast<int>(after.size() / 3);
    std::vector<SparseMessage> messages{{.leds = leds}};
    for (auto [colour, spans] : changedSpans(before, after)) {
        while (!spans.isEmpty()) {
            if (messages.back().payload.size() + wire::groupHeaderSize + wire::spanSize > wire::longestPayload)
                messages.push_back({.leds = leds});
            QByteArray& payload = messages.back().payload;
            const QByteArray some = spans.left(wire::longestPayload - payload.size() - wire::groupHeaderSize);
            payload += colour + static_cast<char>(some.size() / wire::spanSize) + some;
            spans.remove(0, some.size());
        }
    }
    messages.back().flags = wire::latchFlag;
    return messages;
}

qsizetype payloadBytes(const std::vector<SparseMessage>& messages)
{
    qsizetype sum = 0;
    for (const SparseMessage& message : messages)
        sum += message.payload.size();
    return sum;
}

} // namespace

QByteArray SparseMessage::framed(std::uint8_t sequence) const
{
    QByteArray bytes;
    for (const std::uint8_t byte : {wire::messageMark, sequence, flags})
        bytes += static_cast<char>(byte);
    appendWord(bytes, leds);
    bytes += static_cast<char>(payload.size()) + payload;
    appendWord(bytes, wire::checksumOf(unsignedBytes(bytes), static_cast<std::uint8_t>(bytes.size())));
    return bytes;
}

std::vector<SparseMessage> sparseMessages(const QByteArray& before, const QByteArray& after)
{
    if (before == after)
        return {{.leds = static_cast<int>(after.size() / 3)}};
    std::vector<SparseMessage> whole = packed(QByteArray(after.size(), 0), after);
    whole.front().flags |= wire::clearFlag;
    if (before.size() != after.size())
        return whole;
    std::vector<SparseMessage> changes = packed(before, after);
    if (payloadBytes(changes) <= payloadBytes(whole))
        return changes;
    return whole;
}

ReplyReader::Found ReplyReader::read(const QByteArray& bytes)
{
    m_rest += bytes;
    Found found;
    qsizetype next = 0;
    while (next < m_rest.size()) {
        const std::uint8_t* reply = unsignedBytes(m_rest) + next;
        const bool marked = reply[0] == wire::replyMark;
        if (marked && m_rest.size() - next < wire::replySize)
            break;
        if (marked && (reply[1] == wire::greeting || reply[1] == wire::acknowledgement)
            && wire::checksumOf(reply, wire::replySize) == 0) {
            found.replies.push_back({reply[1] == wire::greeting, reply[2], wire::wordAt(reply + 3)});
            next += wire::replySize;
        } else {
            found.noise += m_rest[next++];
        }
    }
    m_rest.remove(0, next);
    return found;
}

} // namespace tafla::leds
