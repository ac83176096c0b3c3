// A move being made with mouse and keys on a shown board, with the polyform in hand.
#pragma once

#include "device/Scene.h"
#include "gui/MoveEntry.h"
#include "gui/Overlay.h"
#include "gui/ShapePlacer.h"

#include <QObject>

namespace tafla::gui {

class MoveInput : public QObject {
    Q_OBJECT

public:
    /// Null for no board. The turn is clockwise.
    void showBoard(rules::GamePtr game, int degrees);
    const rules::GamePtr& game() const { return m_game; }
    /// The board as it is turned. Points are on this one. Null without a game.
    const std::shared_ptr<const render::TurnedBoard>& shownBoard() const { return m_shown; }
    int degrees() const { return m_degrees; }
    void turnBoard();

    /// The moves that can be entered from now on, if any.
    void offer(std::optional<MoveEntry> entry);
    /// Null unless a move can be entered now.
    virtual const MoveEntry* entry() const { return m_entry ? &*m_entry : nullptr; }

    /// Where the mouse or the arrow keys are, if on the board.
    void pointAt(std::optional<board::Point> point) { m_pointer = point; }
    /// It puts down the polyform in hand, if there is one, at the point last given.
    virtual void click(board::Site site);
    /// The end of a drag.
    void drop(board::Site site);
    void choose(const board::Click& choice);
    void play(rules::Move move);
    void stopHere();
    virtual void cancel();
    /// False if the key means nothing here.
    bool pressKey(int key, bool shifted);

    /// The polyforms of the seat that moves now.
    virtual board::Pile stock() const;
    bool canHold(board::Piece piece) const;
    void hold(board::Piece piece);
    /// The piece so many places on in the tray, of those that can be placed.
    void holdNext(int places);
    board::Piece held() const { return m_placer.held(); }
    void rotateHeld(int steps);
    void flipHeld();

    /// Shows the move so far in a scene. `withHints` marks where one could begin, too.
    void markEntry(device::Scene& scene, bool withHints) const;
    virtual Overlay overlay() const;
    /// The entry's routes, with their text.
    std::vector<std::pair<rules::Move, std::string>> routes() const;
    /// Why the last click did nothing.
    const Message& refusal() const { return m_refusal; }

signals:
    void entered(tafla::rules::Move move);
    void changed();
    void shownBoardChanged();

protected:
    /// Where the mouse or the arrow keys are.
    board::Site pointedSite() const { return m_pointer ? m_shown->board.siteAt(*m_pointer) : board::Site(); }
    void refuse(Message why) { m_refusal = std::move(why); }
    board::Pile stockOf(const std::vector<board::Pile>& piles, board::Seat seat) const;

private:
    void follow(const MoveEntry::Response& response);

    rules::GamePtr m_game;
    std::optional<MoveEntry> m_entry;
    ShapePlacer m_placer;
    std::vector<board::Piece> m_openingPieces; // The polyforms with which a move can begin.
    std::shared_ptr<const render::TurnedBoard> m_shown;
    int m_degrees = 0;
    std::optional<board::Point> m_pointer;
    Message m_refusal;
};

} // namespace tafla::gui
