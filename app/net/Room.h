// One match on a server. All that happens to it is an event, and it is rebuilt by going through them again.
#pragma once

#include "net/Call.h"
#include "record/PositionJson.h"
#include "record/Record.h"
#include "rules/Scripted.h"

#include <QJsonArray>

#include <span>

namespace tafla::net {

struct Player {
    QString id; ///< Never shown to anybody.
    QString name;
};

struct Seated {
    Player player;
    board::Seat seat;
};

/// What is fixed when a match is made.
struct Terms {
    QString id;
    QString name;
    QString game;   ///< As it was asked for: a bundled id, or an uploaded game's.
    QString digest; ///< Of the rules as they were then, which the store keeps.
    rules::Options options;
    std::uint64_t seed = 0;
    bool isPrivate = false;
    /// It begins when somebody says so, rather than when the seats are full.
    bool waits = false;
    std::map<board::Seat, std::string> computers;
    /// The least time that a computer takes for a move, so that people can follow it.
    Moment pace = 0;
    std::optional<record::TimeControl> clock;
    /// The id of the player who directs a class's match.
    QString teacher;
    /// Pupils who share seats, and vote on their moves.
    std::vector<Seated> teams;

    /// With its own id and, unless one is fixed, seed. The id tells whether it is kept `apart`: see Hall::isApart.
    Terms forNewMatch(bool apart, std::optional<std::uint64_t> fixedSeed) const;
    static bool isApart(const QString& id);

    static Terms fromJson(const QString& id, const QJsonObject& json);
    QJsonObject toJson() const;
};

struct Event {
    enum class Kind : std::uint8_t {
        Join,
        Leave,
        Move,
        Offer,
        Accept,
        Decline,
        Resume,
        Resign,
        OutOfTime,
        Vote,
        Halt,
        Release,
        Close,
        Begin,
        Succeed,
        HostMove,
        HostTakeBack,
        Inspect,
        HostSeat,
        Unknown
    };

    Kind kind = Kind::Unknown;
    board::Seat seat; ///< Nobody, for chance.
    QString detail;   ///< A player's id and name, a move, or what is offered.
    Moment moment = 0;

    static Kind kindNamed(const QString& name);
};

/// What a seat has said that it wants to do. A table's buttons can then say where.
struct Aim {
    board::Seat seat;
    std::string action;
    std::vector<board::Site> sites; ///< Those that have been pointed at.
    std::vector<board::Site> legal; ///< Those that can follow.
};

enum class Stage : std::uint8_t { Open, Playing, Paused, Over };

QString nameOf(Event::Kind kind);
QString nameOf(Stage stage);
/// With the titles of the game and its seats in the language of the call.
QJsonObject translatedSummary(QJsonObject summary);

class Room {
public:
    struct Sitter {
        Player player;
        std::string computer;

        /// A team has a name but no id.
        bool isFree() const { return player.name.isEmpty() && computer.empty(); }
        bool isComputer() const { return !computer.empty(); }
    };

    Room(Terms terms, const rules::GamePtr& game);

    const Terms& terms() const { return m_terms; }
    int takeBacks() const { return m_takeBacks; }
    const rules::Cursor& cursor() const { return m_cursor; }
    const std::vector<Sitter>& sitters() const { return m_sitters; }
    /// Nobody, for a spectator.
    board::Seat seatOf(const Player& player) const;
    /// Everybody who has a seat, or a share in one.
    std::vector<Seated> people() const;
    Stage stage() const;
    /// A computer that is to move now, if there is one.
    board::Seat computerToMove() const;
    /// It does not move before then.
    Moment computerDue() const;
    /// Stops the computers until something else happens, and tells everybody why.
    void noteComputerFault(Message why, Moment moment);
    /// A script's error that keeps chance or a computer from moving. Empty if there is none.
    Message fault() const;
    /// When the running clock will run out.
    std::optional<Moment> deadline() const;

    // A refusal changes nothing. Doing again what has been done succeeds, since an answer may have been lost.

    /// With no seat wanted, the first that is free. A name that is given stands in for the player's own.
    Outcome<board::Seat> join(Player player, board::Seat wanted, Moment moment);
    Outcome<> leave(board::Seat seat, Moment moment);
    /// Gives the free seats to that opponent.
    Outcome<> begin(board::Seat seat, const std::string& opponent, Moment pace, Moment moment);
    /// `takeBacks`, if given, keeps a move that is sent again from being played again after it was taken back.
    Outcome<> play(board::Seat seat, const std::string& text, int ply, std::optional<int> takeBacks, Moment moment);
    /// A `take-back`, a `draw`, a `pause` or a `restart`, which every other person has to accept.
    Outcome<> offer(board::Seat seat, const QString& what, Moment moment);
    Outcome<> answerOffer(board::Seat seat, bool accepts, Moment moment);
    Outcome<> resume(board::Seat seat, Moment moment);
    Outcome<> resign(board::Seat seat, Moment moment);
    /// Ends the match if the running clock has run out.
    void callTime(Moment moment);

    // To shuffle, to restart and to play again, the same people go on to a new match.

    /// Its id. Empty if there is none yet.
    const QString& successor() const { return m_successor; }
    bool restartIsAgreed() const { return m_restartIsAgreed; }
    Outcome<> checkSuccession(board::Seat seat) const;
    void setSuccessor(const QString& id, Moment moment);

    // For the host's console. Each use is stored, and shown to all.

    /// A correction, or a move of any seat.
    Outcome<> playForHost(const std::string& text, Moment moment);
    /// Also what led to any dice among them. A match that is over goes on again.
    Outcome<> takeBackForHost(int plies, Moment moment);
    void noteInspection(Moment moment);
    /// Gives a seat to that opponent. With none, the match waits until another person has taken it.
    Outcome<> seatForHost(board::Seat seat, const std::string& opponent, Moment moment);

    // For a table with buttons. None of this is stored, apart from the moves that come of it.

    /// The first call tells the phones that there is a table.
    void setTableStatus(std::vector<Message> lines, Moment moment, bool hasButtons = true);
    /// With no action, it cancels.
    Outcome<> setAim(board::Seat seat, const std::string& action, Moment moment);
    /// It goes without saying if one person alone is waited for, who has just one thing to do.
    std::optional<Aim> aim() const;
    /// Makes the move, unless the phone has more to ask.
    Outcome<> pointAt(board::Site site, Moment moment);
    void dropAim(Moment moment);

    // For a class.

    void seatByTeacher(const Player& player, board::Seat seat, Moment moment);
    /// Halt, Release, or Close to end it unfinished.
    void obeyTeacher(Event::Kind order, Moment moment);
    /// As play, for one of a team. The move that has the most votes is made once all of them have voted.
    Outcome<> vote(const Player& player, const std::string& text, int ply, Moment moment);
    /// Makes it without waiting for the rest. Of moves with as many votes, the first to be proposed wins.
    Outcome<> countVotes(Moment moment);

    /// An event from the store.
    Result<> replay(const Event& event);
    int savedEvents() const { return m_savedEvents; }
    std::span<const Event> unsavedEvents() const { return m_unsaved; }
    bool summaryIsUnsaved() const;
    void markSaved();
    /// Counts every event, so that a client can tell a newer view from an older one.
    int version() const { return m_savedEvents + static_cast<int>(m_unsaved.size()); }

    /// Grows when a view changes with no event.
    Moment live() const { return m_live; }

    /// For the lobby.
    QJsonObject summary() const { return translatedSummary(untranslatedSummary()); }
    /// For the store, whose readers each have their own language.
    QJsonObject untranslatedSummary() const;
    /// What a seat may see, with the history from that ply on.
    QJsonObject view(board::Seat seat, int fromPly, Moment moment) const;
    QJsonObject boardView(board::Seat seat) const;
    /// In a scripted game, `action` says what the taps were for.
    Reply whyNot(board::Seat seat, const QJsonArray& taps, const std::string& action = {}) const;
    /// The first ply that has changed since the last call.
    int takeChangedPly();

private:
    struct Ply {
        board::Seat seat;
        std::string text;
        rules::Move move;
        Moment timeBefore = 0; ///< What its seat had left when the turn began.
        int serial = 0;        ///< Of its event.
        bool byHost = false;
        board::SeatSet awaited;

        // Only in a scripted game.
        std::string veiled;                                          ///< Its text for those who may not see it all.
        board::SeatSet seenBy;                                       ///< Those who may.
        std::optional<rules::State> before;                          ///< Kept for the latest plies.
        mutable std::map<board::Seat, std::vector<Message>> notices; ///< Worked out when they are first asked for.
    };

    /// A notice that does not come from a move.
    struct Remark {
        int serial = 0;
        Message text;
    };

    struct Vote {
        QString voter;
        board::Seat seat;
        QString move;
    };

    struct Table {
        std::vector<Message> status;
        std::optional<Aim> aim;
        Message refusal; ///< Of the last site that was pointed at.
    };

    struct Offer {
        QString what;
        board::Seat by;
        board::SeatSet waitingFor;
    };

    struct Ending {
        rules::Outcome outcome;
        Message why;
        board::Seat onTheClock; ///< Whose clock it stopped.
        Moment timeLeft = 0;    ///< On that clock.
    };

    Outcome<> checkInPlay(board::Seat seat) const;
    Outcome<> checkRoomForEvent() const;
    Outcome<rules::Move> checkMove(board::Seat seat, const std::string& text, int ply) const;
    std::vector<board::Site> sitesOfLastMove() const;
    /// A team's moves with their votes, the leading one first.
    std::vector<std::pair<QString, int>> tally(board::Seat seat) const;
    Outcome<> countVotesOf(board::Seat seat, Moment moment);
    QJsonObject votesView(board::Seat seat) const;
    /// Adds each team's members, and names it in the language of the call.
    QJsonArray withTeams(QJsonArray seats) const;
    bool wasPlayed(board::Seat seat, const std::string& text, int ply) const;
    int pliesToTakeBack(board::Seat seat) const;
    board::Seat onTheClock() const;
    Moment timeLeft(board::Seat seat, Moment moment) const;
    Message seatName(board::Seat seat) const;

    rules::Move chanceMove() const;

    // RoomScript.cpp.
    /// Null for a game of blocks.
    rules::ScriptedRunner* script() const { return rules::scripted(m_cursor.runner()); }
    /// A state that the seat cannot tell from the real one.
    rules::State standIn(board::Seat seat) const;
    const rules::Panel& panelOf(board::Seat seat) const;
    const std::string& textFor(const Ply& ply, board::Seat seat) const;
    const std::vector<Message>& noticesOf(const Ply& ply, board::Seat seat) const;
    void veil(Ply& ply);
    /// As `2:accept`, whoever is waited for.
    static std::string withSeat(board::Seat seat, std::string_view text);
    Outcome<rules::Move> readScriptedMove(board::Seat seat, const std::string& text) const;
    /// The first ply from that one on that is not another seat's answer to a question that this seat had too.
    int pastFellowAnswers(board::Seat seat, int ply) const;
    bool takeBackWouldTell(board::Seat seat) const;

    // RoomPanel.cpp and RoomTable.cpp.
    QJsonObject panelView(board::Seat seat) const;
    QJsonArray noticesView(board::Seat seat) const;
    /// For a client with rules of its own, which cannot work out from veiled moves who made them and what they did.
    QJsonArray toldView(board::Seat seat, int fromPly) const;
    QJsonObject tableView(board::Seat seat) const;

    /// A move that has been read already need not be read again.
    void happen(const Event& event, std::optional<rules::Move> move = {});
    Result<> applyMove(const Event& event, std::optional<rules::Move> known);
    Result<> apply(const Event& event, std::optional<rules::Move> move = {});
    void reseat(const Event& event);
    void takeBack(int plies, Moment moment);
    void forgetPosition();
    void remark(Message text);
    void stir(Moment moment) { m_live = std::max(m_live + 1, moment); }
    void carryOutOffer(Moment moment);
    void setPaused(bool paused, Moment moment);
    void beginTurn(Moment moment);
    void end(board::SeatSet winners, Message why, Moment moment);
    void endUnfinished(Message why, Moment moment);
    void lose(board::Seat seat, Message why, Moment moment);

    Terms m_terms;
    rules::Cursor m_cursor;
    /// Naming every legal move takes milliseconds on a large board, and all seats and spectators need the same list.
    mutable QJsonObject m_openPosition;
    mutable std::vector<record::NamedMove> m_namedMoves; // Those of that position, which saves reading the next move.
    mutable std::map<board::Seat, rules::Panel> m_panels;
    std::vector<Sitter> m_sitters;
    std::vector<Ply> m_plies;
    std::vector<Remark> m_remarks;
    bool m_waits = false;
    Moment m_pace = 0;
    bool m_restartIsAgreed = false;
    QString m_successor;
    std::optional<Table> m_table;
    Message m_computerFault;
    std::optional<Offer> m_offer;
    std::optional<Ending> m_ending;
    bool m_tableHasButtons = false;
    bool m_paused = false;
    bool m_halted = false; // Paused by the teacher, so that no pupil can resume it.
    bool m_unfinished = false;
    std::vector<Vote> m_votes; // Oldest first.
    int m_takeBacks = 0;
    std::vector<Moment> m_timeLeft; // By seat, when the turn began.
    Moment m_turnBegan = 0;
    Moment m_pausedAt = 0;

    int m_savedEvents = 0;
    std::vector<Event> m_unsaved;
    int m_changedPly = 0;
    int m_serial = 0; // Of the event that is being applied.
    Moment m_live = 0;
};

} // namespace tafla::net
