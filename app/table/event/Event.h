// A table that runs by itself at a public stand: one game after another, counted, whatever happens in between.
#pragma once

#include "table/Session.h"
#include "table/event/EventFile.h"

namespace tafla::table {

class Event final : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        Closed,  ///< The table cannot be opened, or its input is lost. It is tried again and again.
        Waiting, ///< For a visitor's first move.
        Playing,
        Result,   ///< The finished game stays for a moment.
        Clearing, ///< Until the board is as a game begins.
    };

    /// What a stand tells the public.
    struct Prompt {
        Message headline;
        Message detail;
        board::Seat seat; ///< Whom the headline is about, if anybody.
        bool urgent = false;

        bool operator==(const Prompt&) const = default;
    };

    static constexpr std::chrono::seconds timeForResult{8};
    static constexpr std::chrono::seconds lastCall{20};
    static constexpr std::chrono::seconds timeToRetry{5};

    /// It alone drives the session from `begin` on. The state is kept in `file`, and the games in a folder beside it.
    /// The session and the clock must outlive it.
    Event(Session& session, const base::Clock& clock, std::filesystem::path file, EventState state);

    /// Opens the table, and takes up the state's game where its journal ends.
    void begin();
    /// Does what is due by the clock. Call it a few times a second.
    void tick();

    Phase phase() const;
    Prompt prompt() const;
    /// With the current game, if that is over.
    Tally tally() const;
    const EventState& state() const { return m_state; }
    /// What an operator should know, such as a full disk; usually empty.
    Message fault() const;

    /// While an operator is at work, no game ends or times out by itself.
    void setAttended(bool attended);
    /// A game that is not over counts as abandoned.
    void nextGame();
    void resetTally();
    /// The program will not come back to it by itself.
    Result<> end();

signals:
    /// Anything that is shown may have changed.
    void changed();
    /// The session has a new table.
    void opened();

private:
    void openTable();
    void startMatch();
    void advance(Tally tally);
    void save();
    void stir();
    bool visitorHasMoved() const;
    std::optional<device::Status> inputTrouble() const;
    std::chrono::seconds timeLeft() const;
    Prompt resultPrompt() const;
    Prompt playingPrompt() const;
    Message clearingDetail() const;

    Session& m_session;
    const base::Clock& m_clock;
    std::filesystem::path m_file;
    EventState m_state;
    bool m_attended = false;
    bool m_inputFailed = false; // Then the stand does not look open each time that it is tried again.
    base::Instant m_stirred;    // When anything last happened on the table.
    base::Instant m_triedOpening;
    std::optional<base::Instant> m_overSince;
    Prompt m_lastResult; // Stays up while the board is cleared.
    Message m_openingFault;
    Message m_savingFault;
    Message m_journalFault;
};

} // namespace tafla::table
