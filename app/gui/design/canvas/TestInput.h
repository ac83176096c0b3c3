// What a click does in test mode: it sets up a position with no rules, or enters a move by them.
#pragma once

#include "device/Scene.h"
#include "editor/board/Sandbox.h"
#include "gui/MoveEntry.h"
#include "gui/Overlay.h"
#include "gui/ShapePlacer.h"
#include "table/Thinker.h"

#include <QTimer>

namespace tafla::gui::design {

class TestInput final : public QObject {
    Q_OBJECT

public:
    struct Tool {
        enum class Kind : std::uint8_t { Play, Carry, Take, Put, Mark };

        Kind kind = Kind::Play;
        board::Piece piece; ///< To put down.
        int mark = 0;
    };

    TestInput();

    /// Keeps the position, as far as it fits. All else here needs a game first.
    void adopt(const rules::GamePtr& game);
    bool hasGame() const { return m_sandbox.has_value(); }
    const editor::Sandbox& sandbox() const { return *m_sandbox; }
    const std::shared_ptr<const render::TurnedBoard>& shownBoard() const { return m_shown; }

    void setTool(const Tool& tool);
    bool isPlaying() const { return m_tool.kind == Tool::Kind::Play; }
    void change(const std::function<Result<>(editor::Sandbox&)>& work);
    /// By one change, or to before the last move of a person.
    void takeBack();
    void setComputerSeats(board::SeatSet seats);
    bool isComputersTurn() const;

    void pointAt(std::optional<board::Point> point);
    /// Under the pointer.
    board::Site siteUnder() const;
    void click(board::Site site);
    void drop(board::Site site);
    /// The right button: it flips a polyform in hand, lets go of a move, or takes a piece off.
    void clickOtherwise(board::Site site);
    void cancel();
    void choose(const board::Click& choice);
    void play(rules::Move move);
    /// Rolls the dice or draws the card.
    void leaveToChance();
    /// The polyform in hand. Call `changed` after turning it.
    ShapePlacer& placer() { return m_placer; }

    /// Null unless a person can enter a move now.
    const MoveEntry* entry() const { return m_entry ? &*m_entry : nullptr; }
    device::Scene scene() const;
    Overlay overlay() const;
    /// Why the pointer's site is no legal target, or why the last click did nothing.
    const Message& reason() const { return m_reason; }
    /// What the last change of the rules had no room for.
    const Message& lost() const { return m_lost; }

signals:
    void changed();

private:
    void restart();
    void follow(const MoveEntry::Response& response);
    void askComputer();
    std::optional<board::Click> placement() const;
    void setUp(board::Site site);

    std::optional<editor::Sandbox> m_sandbox;
    std::shared_ptr<const render::TurnedBoard> m_shown;
    Tool m_tool;
    std::optional<MoveEntry> m_entry;
    ShapePlacer m_placer;
    board::Site m_carried;
    std::optional<board::Point> m_pointer;
    Message m_reason;
    Message m_lost;
    board::SeatSet m_computerSeats;
    std::shared_ptr<ai::Player> m_computer;
    QTimer m_pause; // Before the computer acts, so that the last move can be seen.
    base::Random m_random;
    table::Thinker m_thinker;
};

} // namespace tafla::gui::design
