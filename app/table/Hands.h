// A simulated pair of hands at the virtual table. They obey gravity, but no rules.
#pragma once

#include "device/Scene.h"
#include "rules/Cursor.h"

#include <QObject>
#include <QTimer>

namespace tafla::table {

class Hands : public QObject {
    Q_OBJECT

public:
    explicit Hands(rules::GamePtr game, QObject* parent = nullptr);

    /// What physically stands on each site.
    const std::vector<board::Pile>& piles() const { return m_piles; }

    /// In an upright frame the piece falls down its column. Gives where it came to rest; no site if there is no room.
    board::Site put(board::Site site, board::Piece piece);
    /// As put, but the piece stays where it is, as one that is stuck in a frame would.
    void wedge(board::Site site, board::Piece piece);
    /// Gives the top piece, or none. In a frame, those above it fall.
    board::Piece take(board::Site site);
    /// Makes a move from its steps.
    void carryOut(const std::vector<board::Transfer>& transfers);
    /// As carryOut, and each pile that the move builds is put in order, as when a prisoner goes under its captor.
    void make(rules::Cursor cursor, rules::Move move);
    /// What one click most likely means: takes a piece that the scene marks as wrong or to be taken, else puts down
    /// the piece that it asks for, else one of the seat to move.
    void touch(board::Site site);
    /// Sets every piece as the match has it, which also clears the table for a new game.
    void setToMatch();

    /// How long a light asks for a piece before these hands put it down by themselves. With none, they never do.
    void setHelpDelay(std::optional<std::chrono::milliseconds> delay);
    bool helps() const { return m_helpDelay.has_value(); }

    /// The session calls this with each scene. `owed` says that it asks for a move to be placed.
    void see(const device::ScenePtr& scene, bool owed);

signals:
    void changed();

private:
    void transfer(const std::vector<board::Transfer>& transfers);
    board::Site landing(board::Site site) const;
    board::Site neighbour(board::Site site, int rowsDown) const;
    board::Piece pieceDue() const;
    void help();

    rules::GamePtr m_game;
    std::vector<board::Pile> m_piles;
    device::ScenePtr m_scene;
    bool m_owed = false;
    std::optional<std::chrono::milliseconds> m_helpDelay;
    QTimer m_helpTimer;
};

} // namespace tafla::table
