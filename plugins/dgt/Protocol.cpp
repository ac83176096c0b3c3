#include "dgt/Protocol.h"

#include <algorithm>

namespace tafla::dgt {
namespace {

constexpr int headerBytes = 3;
constexpr int lengthBits = 7;

bool isSound(const Packet& packet)
{
    const QByteArray& body = packet.body;
    const auto isCode = [](char code) { return code <= blackWinsMarker; };
    switch (packet.report) {
    case Report::Dump: return body.size() == squareCount && std::ranges::all_of(body, isCode);
    case Report::Update: return body.size() == 2 && body[0] < squareCount && isCode(body[1]);
    case Report::Version: return body.size() == 2;
    case Report::SerialNumber: break;
    }
    return true;
}

} // namespace

int squareUnder(int cell, int quarterTurns)
{
    for (int turn = 0; turn < quarterTurns; ++turn)
        cell = cell % side * side + (side - 1 - cell / side);
    return cell;
}

QByteArray encode(const Packet& packet)
{
    const auto length = packet.body.size() + headerBytes;
    const std::array header{static_cast<char>(packet.report), static_cast<char>(length >> lengthBits),
                            static_cast<char>(length & 0x7F)};
    return QByteArray(header.data(), headerBytes) + packet.body;
}

Decoder::Heard Decoder::hear(const QByteArray& bytes)
{
    Heard heard;
    for (const char byte : bytes) {
        // A packet must begin here if, and only if, none is under way.
        if (const bool begins = (byte & 0x80) != 0; begins != m_begun.isEmpty()) {
            heard = {.damaged = true};
            m_begun.clear();
            if (!begins)
                continue;
        }
        m_begun += byte;
        if (m_begun.size() < headerBytes)
            continue;
        const int length = m_begun[1] << lengthBits | m_begun[2];
        if (m_begun.size() < length)
            continue;
        Packet packet{static_cast<Report>(m_begun[0]), m_begun.mid(headerBytes)};
        if (length >= headerBytes && isSound(packet))
            heard.packets.push_back(std::move(packet));
        else
            heard = {.damaged = true};
        m_begun.clear();
    }
    return heard;
}

} // namespace tafla::dgt
