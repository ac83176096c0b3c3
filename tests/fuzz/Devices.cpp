// Gives the bytes to the reader of each device's replies, in small pieces, as a serial line would.
#include "arm/Grbl.h"
#include "arm/MeArm.h"
#include "dgt/Protocol.h"
#include "fuzz/Targets.h"
#include "leds/Sparse.h"
#include "senseboard/Protocol.h"

namespace tafla::fuzz {
namespace {

/// Reaches a machine's line, which is never opened.
struct LineOf : arm::Machine {
    static serial::Line& of(arm::Machine& machine) { return (machine.*&LineOf::line)(); }
};

void hearOnTheMove(arm::Machine& machine, const QByteArray& piece)
{
    emit LineOf::of(machine).received(piece);
    if (machine.isReady() && !machine.isBusy())
        machine.run({{arm::Action::Kind::Go, {0, 120, 20}}, {arm::Action::Kind::Grip}});
}

} // namespace

void hearDevices(const std::string& bytes)
{
    constexpr qsizetype pieceSize = 13;
    const QByteArray all = QByteArray::fromStdString(bytes);
    dgt::Decoder chessBoard;
    senseboard::Decoder senseBoard;
    leds::ReplyReader strip;
    arm::Grbl gantry({}, 115200, {50});
    arm::MeArm meArm({}, 115200, {50}, {});
    for (qsizetype at = 0; at < all.size(); at += pieceSize) {
        const QByteArray piece = all.mid(at, pieceSize);
        chessBoard.hear(piece);
        for (const senseboard::Packet& packet : senseBoard.hear(piece).packets)
            senseboard::decodeChanges(packet.body);
        strip.read(piece);
        hearOnTheMove(gantry, piece);
        hearOnTheMove(meArm, piece);
    }
    // A checksum would keep nearly every body from this reader.
    senseboard::decodeChanges(all);
}

} // namespace tafla::fuzz
