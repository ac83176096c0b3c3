// The polyforms that a player has left, with the buttons that turn the one in hand.
#pragma once

#include "board/Position.h"
#include "render/TurnedBoard.h"

#include <QWidget>

class QAbstractButton;
class QGridLayout;

namespace tafla::gui {

class MoveInput;

class Tray final : public QWidget {
    Q_OBJECT

public:
    explicit Tray(MoveInput& input);

    /// False if there is nothing to show.
    bool refresh();

signals:
    /// A piece is being dragged out of the tray, and then dropped. Both points are global.
    void draggedTo(QPointF point);
    void droppedAt(QPointF point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOutPieces();

    MoveInput& m_input;
    std::shared_ptr<const render::TurnedBoard> m_shown;
    board::Pile m_stock;
    QGridLayout* m_grid;
    std::vector<QAbstractButton*> m_pieces; // By run of the stock.
    std::vector<QAbstractButton*> m_turners;
};

} // namespace tafla::gui
