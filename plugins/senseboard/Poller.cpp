#include "senseboard/Poller.h"

namespace tafla::senseboard {
namespace {

using namespace std::chrono_literals;
using State = device::Status::State;

constexpr auto pollPeriod = 25ms;
/// The dump of a full board takes 190 ms on the wire.
constexpr auto answerDeadline = 500ms;
/// Long enough for a controller that restarts when its port is opened.
constexpr int questionsBeforeDead = 6;

} // namespace

Poller::Poller()
{
    m_nextPoll.setSingleShot(true);
    m_nextPoll.callOnTimeout(this, &Poller::ask);
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(this, &Poller::giveUpWaiting);
}

void Poller::start(serial::Line& line)
{
    m_line = &line;
    m_decoder = {};
    m_unanswered = 0;
    ask();
}

void Poller::stop()
{
    m_known = false;
    m_nextPoll.stop();
    m_deadline.stop();
}

void Poller::ask()
{
    m_nextPoll.stop();
    m_deadline.start(answerDeadline);
    m_line->write(encode({m_known ? Type::Poll : Type::AskDump, ++m_number}));
}

void Poller::hear(const QByteArray& bytes)
{
    const Decoder::Heard heard = m_decoder.hear(bytes);
    if (heard.damaged && m_known)
        return recover(Message("senseboard", "The board on %1 sent something garbled, and is being read again.")
                           .with(m_line->name()));
    for (const Packet& packet : heard.packets) {
        if (packet.number == m_number && m_deadline.isActive())
            take(packet);
    }
}

void Poller::take(const Packet& packet)
{
    if (!m_known) {
        if (packet.type == Type::Dump)
            takeDump(packet.body);
        return;
    }
    const auto changes = packet.type == Type::Changes ? decodeChanges(packet.body) : std::nullopt;
    if (!changes)
        return recover(Message("senseboard", "The board on %1 has restarted or lost track, and is being read again.")
                           .with(m_line->name()));
    m_deadline.stop();
    m_nextPoll.start(pollPeriod);
    for (const auto& [cell, token] : *changes) {
        m_tokens[cell] = token;
        emit changed();
    }
}

void Poller::takeDump(const QByteArray& body)
{
    const QByteArray header = dumpHeader();
    if (body.size() >= header.size() && !body.startsWith(header)) {
        const auto byteAt = [&](int index) { return static_cast<int>(static_cast<std::uint8_t>(body[index])); };
        return m_line->drop(Message("senseboard", "The board on %1 speaks version %2 of the protocol, and has %3 by %4 "
                                                  "cells. Tafla needs version %5, with %6 by %7.")
                                .with(m_line->name(), byteAt(0), byteAt(1), byteAt(2), protocolVersion,
                                      sensing::senseBoard.columns, sensing::senseBoard.rows));
    }
    const auto all = body.startsWith(header) ? decodeChanges(body.sliced(header.size())) : std::nullopt;
    if (!all)
        return;
    m_tokens = {};
    for (const auto& [cell, token] : *all)
        m_tokens[cell] = token;
    m_known = true;
    m_unanswered = 0;
    m_deadline.stop();
    m_nextPoll.start(pollPeriod);
    emit changed();
}

void Poller::recover(const Message& why)
{
    m_known = false;
    ++m_recoveries;
    emit troubled({State::Retrying, why});
    ask();
}

void Poller::giveUpWaiting()
{
    if (m_known)
        recover(Message("senseboard", "An answer from the board on %1 was lost, so it is being read again.")
                    .with(m_line->name()));
    else if (++m_unanswered < questionsBeforeDead)
        ask();
    else
        m_line->drop(
            Message("senseboard", "No Sense Board answers on %1. Check its cable and its power.").with(m_line->name()));
}

} // namespace tafla::senseboard
