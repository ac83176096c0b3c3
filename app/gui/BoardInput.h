// What a click on the board does: it enters a move, or at the virtual table works the simulated hands.
#pragma once

#include "device/Scene.h"
#include "gui/MoveEntry.h"
#include "gui/Overlay.h"
#include "gui/ShapePlacer.h"

#include <QObject>
#include <QTimer>

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class Host;

class BoardInput final : public QObject {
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

    /// Null without a match.
    rules::GamePtr game() const;
    /// The board, turned so that a person's own side is near. Points are on this one. Null without a match.
    const std::shared_ptr<const render::TurnedBoard>& shownBoard() const { return m_shown; }
    void turnBoard();

    /// Where the mouse or the arrow keys are, if on the board.
    void pointAt(std::optional<board::Point> point) { m_pointer = point; }
    /// It puts down the polyform in hand, if there is one, at the point last given.
    void click(board::Site site);
    /// The end of a drag.
    void drop(board::Site site);
    /// Lifts a piece off the virtual table, whatever the tool.
    void lift(board::Site site);
    void choose(const board::Click& choice);
    void play(rules::Move move);
    void stopHere();
    void cancel();
    void takeBack();

    /// The polyforms of the person who moves now, or else next.
    board::Pile stock() const;
    bool canHold(board::Piece piece) const;
    void hold(board::Piece piece);
    /// The piece so many places on in the tray, of those that can be placed.
    void holdNext(int places);
    board::Piece held() const { return m_placer.held(); }
    void rotateHeld(int steps);
    void flipHeld();

    /// The session's scene with the move being entered, and at the virtual table the pieces that really stand there.
    device::Scene scene() const;
    Overlay overlay() const;
    /// Null unless a move can be entered now.
    const MoveEntry* entry() const;
    /// The entry's routes, with their text.
    std::vector<std::pair<rules::Move, std::string>> routes() const;
    /// Why the last click did nothing.
    const Message& refusal() const { return m_refusal; }

signals:
    void changed();
    void shownBoardChanged();

private:
    void adoptMatch();
    void restartEntry();
    void follow(const MoveEntry::Response& response);
    bool isMarked(board::Site site) const;
    void clickOutOfStep(board::Site site);
    void clickInStep(board::Site site);
    void showBoard(int degrees);
    void markEntry(device::Scene& scene) const;

    Host& m_host;
    table::Session& m_session;
    std::optional<MoveEntry> m_entry; // None unless a move can be entered now.
    ShapePlacer m_placer;
    std::vector<board::Piece> m_openingPieces; // The polyforms with which a move can begin.
    std::shared_ptr<const render::TurnedBoard> m_shown;
    int m_degrees = 0;
    std::optional<board::Point> m_pointer;
    QTimer m_passTimer;
    Tool m_tool = Tool::Move;
    board::Piece m_toolPiece;
    bool m_helping = true;
    Message m_refusal;
};

} // namespace tafla::gui
