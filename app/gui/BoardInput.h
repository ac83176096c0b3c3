// What a click on the board does: it enters a move, or at the virtual table works the simulated hands.
#pragma once

#include "device/Reading.h"
#include "gui/MoveInput.h"
#include "gui/SeatInput.h"

#include <QTimer>

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class Host;

class BoardInput final : public MoveInput {
    Q_OBJECT

public:
    /// What the mouse holds at the virtual table. All but Move ignore the rules.
    enum class Tool : std::uint8_t { Move, Put, Take };

    explicit BoardInput(Host& host);

    /// False on a screen or a real table.
    bool usesHands() const;
    /// False while the simulated pieces stand otherwise than the match has them.
    bool tableIsAsMatch() const;
    /// `piece` is the one to put down.
    void setTool(Tool tool, board::Piece piece = {});
    /// Whether the hands follow the lights by themselves.
    void setHelping(bool helping);
    bool isHelping() const { return m_helping && usesHands(); }

    /// In a scripted game it takes the clicks, and there is no `entry`.
    SeatInput& seatInput() { return m_seatInput; }

    void click(board::Site site) override;
    void cancel() override;
    Overlay overlay() const override;
    /// Lifts a piece off the virtual table, whatever the tool.
    void lift(board::Site site);
    void takeBack();

    /// The polyforms of the person who moves now, or else next.
    board::Pile stock() const override;
    /// The session's scene with the move being entered, and at the virtual table the pieces that really stand there.
    device::Scene scene() const;
    const MoveEntry* entry() const override;

private:
    void adoptMatch();
    void takePresses(const device::Reading& reading);
    void restartEntry();
    void carryOut(rules::Move move);
    bool isMarked(board::Site site) const;
    void clickOutOfStep(board::Site site);

    Host& m_host;
    table::Session& m_session;
    SeatInput m_seatInput;
    QTimer m_passTimer;
    Tool m_tool = Tool::Move;
    board::Piece m_toolPiece;
    bool m_helping = true;
};

} // namespace tafla::gui
