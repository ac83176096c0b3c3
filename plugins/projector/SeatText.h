// The names, scores, dice and prompt along the board's sides, each upright for those who sit there.
#pragma once

#include "device/Device.h"

#include <QRectF>

class QPainter;

namespace tafla::projector {

class SeatText {
public:
    /// `extent` is what the board covers, in its millimetres.
    SeatText(const device::Setup& setup, const QRectF& extent);

    /// Seats everybody nearest to their pieces, where a position tells.
    void seatBy(const device::Scene& scene);
    /// The board with the text around it.
    QRectF extent() const;
    void draw(QPainter& painter, const device::Scene& scene) const;

private:
    /// Clockwise from the front, so that the text turns by a quarter with each.
    enum Side : std::uint8_t { Front, Left, Back, Right };

    bool isUsed(int side) const;
    void drawSide(QPainter& painter, const device::Scene& scene, int side, double length) const;
    QString figuresOf(const device::Scene& scene, board::Seat seat) const;

    const board::Board& m_board;
    const board::Appearance& m_appearance;
    QRectF m_extent;
    double m_depth; // Of a band of text.
    bool m_around = false;
    std::vector<int> m_sides; // By seat. Empty with no text.
};

} // namespace tafla::projector
