// A DGT chess board as an input.
#pragma once

#include "dgt/ChessSet.h"
#include "sensing/SensingBoard.h"

namespace tafla::dgt {

class DgtBoard final : public sensing::SensingBoard {
public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;

private:
    void greet() override;
    void hear(const QByteArray& bytes) override;
    void hangUp() override;
    void refresh() override;
    Message identity() const override;

    void send(std::initializer_list<Command> commands);
    void checkOn();
    void take(const Packet& packet);
    void findTurn();
    int misfits(int quarterTurns) const;
    int whiteLead() const;
    Code codeOn(int cell) const { return m_squares[squareUnder(cell, m_quarterTurns)]; }
    Message signalledResult() const;

    std::optional<ChessSet> m_set;
    std::optional<sensing::Overlay> m_overlay;
    bool m_findsTurn = true;
    int m_quarterTurns = 0;

    Decoder m_decoder;
    Squares m_squares{};
    bool m_known = false; // No update has been missed since the last dump.
    QTimer m_watch;
    int m_unanswered = 0;
    std::string m_version;
    std::string m_serialNumber;

    bool m_kingCameToCentre = false;
    bool m_sawPlay = false; // The board has been seen without a result on it, so one is not left from another game.
    QTimer m_resultStands;
};

} // namespace tafla::dgt
