// A DGT board's own side of the protocol.
#pragma once

#include "dgt/Protocol.h"

namespace tafla::dgt {

/// Each call gives the bytes that the board then sends.
class Model {
public:
    QByteArray hear(const QByteArray& commands);
    QByteArray set(int square, Code code);
    /// As after a dip in the power: a dump breaks off, and changes are no longer reported.
    QByteArray restart();

    Code at(int square) const { return m_squares[square]; }

private:
    QByteArray dump() const;

    Squares m_squares{};
    bool m_reports = false;
};

} // namespace tafla::dgt
