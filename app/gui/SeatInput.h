// What the person at the screen sees and does in a scripted game: whose cards show, and the action being entered.
#pragma once

#include "device/Scene.h"
#include "gui/ActionEntry.h"
#include "gui/Overlay.h"

#include <QObject>

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class SeatInput final : public QObject {
    Q_OBJECT

public:
    explicit SeatInput(table::Session& session);

    /// For each new match.
    void adoptMatch();
    /// Null unless the match has a script.
    const rules::ScriptedGame* game() const;

    /// The seats of the people at this screen.
    board::SeatSet people() const;
    /// The one of them whom the screen serves now. Nobody, for a spectator.
    board::Seat seat() const { return m_seat; }
    /// Others share the screen, and that seat has not asked to see its cards.
    bool isCovered() const { return m_covered; }
    /// Whose secrets may show.
    board::Seat viewer() const;
    /// Play waits for the seat.
    bool isAwaited() const;
    /// Serves that seat, with its cards in sight, until it is another's turn. Nobody covers them.
    void reveal(board::Seat seat);

    /// A spectator's while the cards are covered.
    const rules::Panel& panel() const { return m_panel; }
    const board::Pile& hand() const { return m_hand; }
    /// Null until an action is picked.
    const ActionEntry* entry() const { return m_entry ? &*m_entry : nullptr; }
    /// The entry was picked for the seat, which can do nothing else.
    bool isOnlyAction() const { return m_onlyAction; }

    void pick(std::string_view action);
    void click(board::Site site);
    void choose(const board::Click& click);
    void addCards(std::size_t bundle, std::size_t place, int cards);
    void submitForm();
    void cancel();

    /// Why the last thing that was tried did nothing.
    const Message& refusal() const { return m_refusal; }
    void markEntry(device::Scene& scene) const;
    /// With the piece that a click at `pointed` would put down.
    Overlay overlay(board::Site pointed) const;

signals:
    /// Legal in the match as it stands.
    void entered(tafla::rules::Move move);
    void changed();

private:
    void follow();
    void chooseSeat();
    void resumeEntry();
    const rules::SeatAction* find(std::string_view action) const;
    void pickByPlace(board::Site site);
    void goOn();
    void submit(const std::string& text);
    void askTable();
    void refuse(Message why);

    table::Session& m_session;
    board::Seat m_seat;
    board::Seat m_revealed;
    board::Seat m_turn;
    std::uint64_t m_state = 0; // The hash of the one last followed.
    bool m_covered = false;
    rules::Panel m_panel;
    board::Pile m_hand;
    std::optional<ActionEntry> m_entry;
    bool m_onlyAction = false;
    bool m_tableIsAsked = false;
    Message m_refusal;
};

} // namespace tafla::gui
