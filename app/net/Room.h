// One match on a server. All that happens to it is an event, and it is rebuilt by going through them again.
#pragma once

#include "net/Call.h"
#include "record/Record.h"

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
    std::map<board::Seat, std::string> computers;
    std::optional<record::TimeControl> clock;
    /// The id of the player who directs a class's match.
    QString teacher;
    /// Pupils who share seats, and vote on their moves.
    std::vector<Seated> teams;

    /// With an id and a seed of its own. The id tells whether it is kept `apart`: see Hall::isApart.
    Terms forNewMatch(bool apart) const;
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
        Unknown
    };

    Kind kind = Kind::Unknown;
    board::Seat seat; ///< Nobody, for chance.
    QString detail;   ///< A player's id and name, a move, or what is offered.
    Moment moment = 0;

    static Kind kindNamed(const QString& name);
};

enum class Stage : std::uint8_t { Open, Playing, Paused, Over };

QString nameOf(Event::Kind kind);
QString nameOf(Stage stage);

class Room {
public:
    struct Sitter {
        Player player;
        std::string computer;

        /// A team has a name but no id.
        bool isFree() const { return player.name.isEmpty() && computer.empty(); }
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
    /// When the running clock will run out.
    std::optional<Moment> deadline() const;

    // A refusal changes nothing. Doing again what has been done succeeds, since an answer may have been lost.

    /// With no seat wanted, the first that is free. A name that is given stands in for the player's own.
    Outcome<board::Seat> join(Player player, board::Seat wanted, Moment moment);
    Outcome<> leave(board::Seat seat, Moment moment);
    /// `takeBacks`, if given, keeps a move that is sent again from being played again after it was taken back.
    Outcome<> play(board::Seat seat, const std::string& text, int ply, std::optional<int> takeBacks, Moment moment);
    /// A `take-back`, a `draw` or a `pause`, which every other person has to accept.
    Outcome<> offer(board::Seat seat, const QString& what, Moment moment);
    Outcome<> answerOffer(board::Seat seat, bool accepts, Moment moment);
    Outcome<> resume(board::Seat seat, Moment moment);
    Outcome<> resign(board::Seat seat, Moment moment);
    /// Ends the match if the running clock has run out.
    void callTime(Moment moment);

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

    /// For the lobby.
    QJsonObject summary() const;
    /// What a seat may see, with the history from that ply on.
    QJsonObject view(board::Seat seat, int fromPly, Moment moment) const;
    QJsonObject boardView(board::Seat seat) const;
    Reply whyNot(board::Seat seat, const QJsonArray& taps) const;
    /// The first ply that has changed since the last call.
    int takeChangedPly() { return std::exchange(m_changedPly, m_cursor.ply()); }

private:
    struct Ply {
        board::Seat seat;
        std::string text;
        rules::Move move;
        bool forced = false;   ///< Its seat had no other move.
        Moment timeBefore = 0; ///< What its seat had left when the turn began.
    };

    struct Offer {
        QString what;
        board::Seat by;
        board::SeatSet waitingFor;
    };

    struct Ending {
        rules::Outcome outcome;
        Message why;
    };

    Outcome<> checkInPlay(board::Seat seat) const;
    /// Gives the move in its usual notation.
    Outcome<QString> checkMove(board::Seat seat, const std::string& text, int ply) const;
    std::vector<board::Site> sitesOfLastMove() const;
    /// Moves with their votes, the leading one first.
    std::vector<std::pair<QString, int>> tally() const;
    QJsonObject votesView(board::Seat seat) const;
    bool wasPlayed(board::Seat seat, const std::string& text, int ply) const;
    int pliesToTakeBack(board::Seat seat) const;
    board::Seat onTheClock() const;
    Moment timeLeft(board::Seat seat, Moment moment) const;
    Message seatName(board::Seat seat) const;

    void happen(const Event& event);
    Result<> applyMove(const Event& event);
    Result<> apply(const Event& event);
    void carryOutOffer(Moment moment);
    void setPaused(bool paused, Moment moment);
    void lose(board::Seat seat, Message why);

    Terms m_terms;
    rules::Cursor m_cursor;
    /// Naming every legal move takes milliseconds on a large board, and all seats and spectators need the same list.
    mutable QJsonObject m_openPosition;
    std::vector<Sitter> m_sitters;
    std::vector<Ply> m_plies;
    std::optional<Offer> m_offer;
    std::optional<Ending> m_ending;
    bool m_paused = false;
    bool m_halted = false; // Paused by the teacher, so that no pupil can resume it.
    bool m_unfinished = false;
    std::vector<std::pair<QString, QString>> m_votes; // Players' ids and their moves, oldest first.
    int m_takeBacks = 0;
    std::vector<Moment> m_timeLeft; // By seat, when the turn began.
    Moment m_turnBegan = 0;
    Moment m_pausedAt = 0;

    int m_savedEvents = 0;
    std::vector<Event> m_unsaved;
    int m_changedPly = 0;
};

} // namespace tafla::net
