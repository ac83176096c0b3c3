// The window's one match: starts it at a place, with its journal among the user's files.
#pragma once

#include "device/Catalogue.h"
#include "gui/UserFiles.h"
#include "table/Session.h"

namespace tafla::gui {

/// The game that a newcomer is shown.
constexpr std::string_view welcomeGame = "connect-four";
/// Strong enough to be interesting, and weak enough to be beaten.
constexpr std::string_view usualOpponent = "medium";

/// Lights or a projector: an output that neither moves pieces nor records.
bool showsScenes(const device::PluginInfo& plugin);

struct MatchChoice {
    rules::GamePtr game; ///< None for a real table's own.
    Place place;
    /// By seat: a computer opponent's name, or empty for a person. With none at all, one person plays computers.
    std::vector<std::string> opponents;
    std::optional<record::TimeControl> clock;
    bool shown = false;   ///< Light stands in for the computers' pieces.
    std::string position; ///< Empty for the game's start.
    std::string moves;    ///< Played from there before anybody chooses one.
};

class Host final : public QObject {
    Q_OBJECT

public:
    explicit Host(device::Catalogue catalogue);

    table::Session& session() { return m_session; }
    const device::Catalogue& catalogue() const { return m_catalogue; }
    /// The plug-in that is the virtual table. Null if none is installed.
    const device::PluginInfo* simulator() const;

    Result<> start(const MatchChoice& choice);
    /// A match that is decided elsewhere. If the place does not suit the game, it is played on the screen.
    Result<> join(const rules::GamePtr& game, const Place& place, table::Referee& referee);
    /// The same game, place, seats and clocks.
    Result<> startAgain();
    /// As startAgain, but from the position that stands on the table.
    Result<> adoptPosition();
    /// Goes on where the match was last played. A file from outside the match folder is copied into it.
    Result<> resume(const QString& matchFile, const rules::GamePtr& game);
    /// Lets go of the match's file while `write` replaces it, and then goes on from what the file has.
    Result<> rewriteJournal(const std::function<Result<>()>& write);

    /// Whether the match has devices that only one user can have at a time.
    bool holdsDevices() const;
    /// Closes those devices, for as long as the result is kept. The match goes on by hand.
    /// Whoever had them on loan before is told to give them back.
    [[nodiscard]] std::shared_ptr<void> lendDevices();

    const Place& place() const { return m_place; }
    /// Whether the pieces are those of a simulated table.
    bool isSimulated() const { return m_simulated; }
    /// Why the match is not played or kept as was asked; usually empty.
    const Message& caveat() const { return m_caveat; }
    /// How the Play page shows the match's board, in degrees clockwise, for other views of the match to follow.
    int boardTurn() const { return m_boardTurn; }
    void setBoardTurn(int degrees);

signals:
    void boardTurned(int degrees);
    /// The session has another match, or after a failure none.
    void matchChanged();
    /// Close the devices that you have on loan, now, and drop the loan.
    void devicesRecalled();
    /// The match that was to be resumed is on a server.
    void rejoinWanted(const QString& link, const tafla::gui::Place& place);

private:
    Result<table::Table> tableAt(const Place& place, const rules::GamePtr& game) const;
    Result<> open(const table::Table& table, const Place& place);
    Result<> begin(const table::Plan& plan);
    Result<> beginNew(const std::vector<std::string>& opponents, std::optional<record::TimeControl> clock,
                      table::Plan plan = {});
    Result<> beginSomehow(table::Plan plan);
    table::Plan planToGoOn(bool hasInput) const;
    Result<> goOnScreen(const rules::GamePtr& game, const Message& why);
    void leaveFailedSimulator();
    void recallDevices();
    std::vector<std::string> currentOpponents() const;

    device::Catalogue m_catalogue;
    table::Session m_session;
    Place m_place;
    bool m_simulated = false;
    bool m_shown = false; // As MatchChoice::shown.
    bool m_lent = false;
    int m_boardTurn = 0;
    Message m_caveat;
    QString m_blankJournal; // The last journal, for as long as it holds nothing worth keeping.
};

} // namespace tafla::gui
