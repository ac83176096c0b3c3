// What a click on the board does: it enters a move, or at the virtual table works the simulated hands.
#pragma once

#include "device/Scene.h"
#include "gui/MoveEntry.h"

#include <QObject>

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

    void click(board::Site site);
    /// Lifts a piece off the virtual table, whatever the tool.
    void lift(board::Site site);
    void choose(const board::Click& choice);
    void stopHere();
    void cancel();
    void takeBack();

    /// The session's scene with the move being entered, and at the virtual table the pieces that really stand there.
    device::Scene scene() const;
    std::optional<board::Transfer> preview(board::Site site) const;
    std::vector<board::Click> choices() const;
    bool canStopHere() const;
    /// Why the last click did nothing.
    const Message& refusal() const { return m_refusal; }

signals:
    void changed();

private:
    void adoptMatch();
    void restartEntry();
    void follow(const MoveEntry::Response& response);
    bool isMarked(board::Site site) const;
    void clickOutOfStep(board::Site site);
    const MoveEntry* liveEntry() const;

    Host& m_host;
    table::Session& m_session;
    std::optional<MoveEntry> m_entry; // None unless a move can be entered now.
    Tool m_tool = Tool::Move;
    board::Piece m_held;
    bool m_helping = true;
    Message m_refusal;
};

} // namespace tafla::gui
