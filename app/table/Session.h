// A table at work: joins a match to its devices and computer players. The command line and the window only drive it.
//
//     Session session;
//     connect(&session, &Session::moved, …);
//     session.open(table);    // once for a game and its devices
//     session.start(plan);    // for each match
//
// It lives on a thread with an event loop, and blocks it only while devices close. Signals may come from within a call.
#pragma once

#include "device/Catalogue.h"
#include "match/Match.h"
#include "table/Chooser.h"
#include "table/Question.h"
#include "table/Table.h"
#include "table/Telling.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <deque>

namespace tafla::ai {
class Player;
}

namespace tafla::table {

class Hands;
class Placer;
class Referee;
class Rig;
class Thinker;
class Tracker;
struct Glimpse;
struct Ruling;
struct Verdict;
using match::Occupant;

struct Plan {
    /// Seats that are not named are physical, or screen seats if there is no input. A resumed match keeps its
    /// computers, unless seats are named.
    std::map<board::Seat, Occupant> seats;
    std::string position;              ///< Empty for the game's start.
    std::string moves;                 ///< Played first, separated by spaces.
    std::optional<std::uint64_t> seed; ///< For dice and computers. With none, each match differs.
    bool adopt = false;                ///< Start from the first steady reading.
    /// The journal; empty for none. If the file holds a match of this game, that match is resumed, and position,
    /// moves, seed, adopt and clock are ignored. Any other file is refused and left alone.
    std::filesystem::path record;
    std::optional<std::chrono::milliseconds> thinkingTime; ///< For a computer's move. With none, its usual time.
    std::optional<record::TimeControl> clock;
    /// No move counts until the table has matched the start, so that clearing it is never taken for one.
    bool clearFirst = false;
    /// With one, the match is decided elsewhere. The session keeps it until the next match.
    std::shared_ptr<Referee> referee;
};

/// Makes the computer player that an occupant's `opponent` names.
using PlayerFactory = std::function<Result<std::shared_ptr<ai::Player>>(const std::string& opponent)>;

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);
    ~Session() override;

    /// In place of the installed plug-ins, from the next `open` on.
    void setCatalogue(device::Catalogue catalogue);
    /// In place of ai::makeOpponent, from the next `start` on.
    void setPlayerFactory(PlayerFactory factory);
    /// What the seats' clocks go by, in place of the steady clock. It must outlive the session.
    void setTimeSource(const base::Clock& source) { m_timeSource = &source; }
    /// How long a computer leaves another's move or a roll to be seen before it thinks. Not in a match with clocks.
    void setPace(std::chrono::milliseconds pace) { m_pace = pace; }

    /// Whether a move that the table is sure of counts at once, or waits for `confirm`.
    void setAcceptance(Acceptance acceptance);
    Acceptance acceptance() const { return m_acceptance; }
    /// Physical seats roll their own dice. Each roll is entered by hand, or inferred from the move that follows.
    void setRealDice(bool real);
    bool hasRealDice() const { return m_realDice; }
    /// A roll of real dice is due.
    bool personRolls() const;

    /// Ends any match, lets go of any devices, and opens this table's. A table may have none. An unknown device or
    /// setting is refused here; what goes wrong later comes as deviceChanged.
    Result<> open(const Table& table);
    /// A new game, or a resumed one. The devices stay open. After a refusal the match before goes on.
    /// To resume a file of unknown game, open a Table of record::gameOf(record::readMatchFile(path)) first.
    Result<> start(const Plan& plan);

    /// A move by hand, for whichever seat is to move, at any time. A computer that was thinking about it stops.
    Result<> play(std::string_view text);
    /// The move must be legal in `match()->cursor()`. One at which a script fails is `rejected`.
    void play(rules::Move move);
    /// No more moves will come by hand, so that a match that waits for nothing else can finish.
    void endTyping();

    /// Whether a device has buttons that choose places. They serve every person here.
    bool hasPlaceButtons() const;
    /// Leaves it to those buttons to say where. The scene lights the places, a wrong one or a time-out is `rejected`,
    /// and if several moves are left there is a `question`. Any move cancels it. A standing wish needs no call.
    Result<> choose(const Wish& wish);
    void cancelChoice();
    const Chooser& chooser() const { return m_chooser; }
    void setButtonPatience(std::chrono::milliseconds patience) { m_chooser.setPatience(patience); }

    /// What the table would like to be told now.
    const std::optional<Question>& question() const { return m_question; }
    /// Chooses one of the question's answers.
    void answer(std::size_t index);
    /// The confirm button, which an input may have too. It gives a question's only answer, or its usual one. Pressed
    /// just before the board has come to rest, it counts for the move that is then seen.
    void confirm();

    bool canTakeBack() const;
    /// Back to a person's previous turn. The scene then says which pieces to take away or put back. With a referee,
    /// it only asks.
    void takeBack();

    /// Null for a match that is decided here.
    Referee* referee() const { return m_round ? m_round->referee.get() : nullptr; }
    /// Makes the match as the referee now has it.
    void consultReferee();

    /// Null before `open`.
    const Table* table() const;
    /// Null before `start`.
    const match::Match* match() const;
    /// Null before `start`.
    device::ScenePtr scene() const;
    /// What is wrong on the table now.
    std::optional<Complaint> complaint() const;
    /// A simulator's companions come after the table's own devices, once it is open.
    std::vector<DeviceState> devices() const;
    bool hasInput() const;
    bool isThinking() const;
    /// Still waiting for the reading to start from.
    bool isAdopting() const;
    /// The pieces stand as the match has them, as far as is known.
    bool isInStep() const;
    /// After a take-back, a resumed match or a new game, until the table has been seen to match.
    bool isRestoring() const;
    /// The board has been seen to be bare, or set up as at the game's start.
    bool isCleared() const;
    /// Something has been lying on the board for long.
    bool isCovered() const;
    /// The virtual table's hands. They reach a device only if one is a simulator. Null before `open`; each `open`
    /// makes new ones.
    Hands* hands() const;
    /// Drives the table's arm, if it has one. Null before `open`; each `open` makes a new one.
    Placer* placer() const { return m_placer.get(); }
    /// The devices. Null before `open`; each `open` makes new ones.
    Rig* rig() const { return m_rig.get(); }

signals:
    /// The position was set other than by a move: started, resumed, adopted or taken back.
    void positionSet(const tafla::board::Position& position);
    /// Just before each `moved`: what each seat may be told of that move.
    void told(const tafla::table::Telling& telling);
    /// Any move, dice included, once it is in the journal. A computer's comes when chosen, before it is placed.
    /// Its text tells everything, secrets too.
    void moved(const tafla::match::Played& move);
    /// Once for each thing that is wrong. The match is unchanged.
    void rejected(const tafla::table::Complaint& complaint);
    void questionChanged();
    /// Something that `placer` tells may have changed.
    void armChanged();
    /// isCleared has become true.
    void cleared();
    /// Somebody is at the table: a hand came, a piece changed, or a person moved or answered.
    void activity();
    void deviceChanged(const QString& name, const tafla::device::Status& status);
    /// `ending` is the rule's own sentence, if it has one.
    void over(const tafla::rules::Outcome& outcome, const tafla::base::Message& ending);
    /// Everything that a screen shows, the prompt included.
    void sceneChanged(const tafla::device::ScenePtr& scene);
    /// Each reading, steady or not, with its picture if it has one.
    void sensed(const tafla::device::Reading& reading);
    /// The journal cannot be written, or with an empty message, it has caught up again. Play goes on.
    void journalFaultChanged(const tafla::base::Message& fault);
    /// Once a match: the game or the input has ended, a computer that was to move has answered, and the outputs have
    /// shown the last scene or run out of time. `failure` is empty unless a device or a computer failed for good,
    /// there was no reading to adopt, or the journal is behind. The session stays usable, so a window need not listen.
    void finished(const tafla::base::Message& failure);

private:
    /// What belongs to one match.
    struct Round {
        match::Match match;
        std::vector<std::shared_ptr<ai::Player>> players; ///< By seat.
        std::optional<std::chrono::milliseconds> thinkingTime;
        bool adopting = false;
        bool mustPass = false;
        bool finished = false;
        Message computerFault; ///< Or a script's error in chance's move.
        Message journalFault;  ///< As last announced.
        /// A choice of piece that nobody answered: its ply, the move that counted, and then the others.
        std::pair<int, std::vector<std::string>> passedOver;
        std::optional<Question> ownQuestion; ///< About a roll or that choice. The tracker's goes before it.
        std::shared_ptr<Referee> referee;
        std::optional<Wish> standingWish;
    };

    /// What the session does by itself.
    enum class Step : std::uint8_t { None, Roll, Pass, Think };

    static Result<> catchUp(match::Match& match, const Ruling& ruling);
    Result<> followMoves(const Ruling& ruling, bool reseated);
    Result<> followHearsay(const Ruling& ruling, bool reseated);
    Result<> checkWithReferee(rules::Move move) const;
    void askRefereeToTakeBack();
    bool waitsForReferee() const;

    void connectChooser();
    void resetChoice();
    void keepChoosing();
    void carryOut(const Choice& choice);
    bool nobodyCanMove() const;

    Result<> commit(rules::Move move);
    void commitOrHalt(rules::Move move);
    bool commitOrReject(rules::Move move);
    void reject(Complaint::Kind kind, const Message& why);
    void enter(rules::Move move);
    bool callTime();
    void positionJumped(bool tableIsRight);
    void positionChanged();
    void take(const device::Reading& reading, const std::optional<Glimpse>& glimpse);
    void hear(const device::Reading& reading, const std::optional<Glimpse>& glimpse);
    void judge(const Glimpse& glimpse);
    void carryOut(const Verdict& verdict);
    void pressConfirm();
    void giveAnswer(std::size_t index);
    void concludeInput();
    void refreshQuestion();

    void proceed();
    Step dueStep() const;
    void takeStep();
    void think();
    std::optional<std::chrono::milliseconds> timeToThink(board::Seat seat) const;
    bool waitsForTable() const;
    void refreshScene();
    void finishIfDone(bool busy);
    void announce(std::function<void()> emission);
    void deliver();

    std::optional<device::Catalogue> m_catalogue;
    PlayerFactory m_makePlayer;
    std::optional<Table> m_table;
    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<Tracker> m_tracker; // Only with an input.
    std::unique_ptr<Hands> m_hands;
    std::unique_ptr<Placer> m_placer;
    std::unique_ptr<Thinker> m_thinker;
    std::optional<Round> m_round;
    Chooser m_chooser;
    device::ScenePtr m_scene;
    QTimer m_nextStep;
    QTimer m_paceTimer;
    std::chrono::milliseconds m_pace{};
    QTimer m_clockWatch;
    const base::Clock* m_timeSource = &base::steadyClock();
    Acceptance m_acceptance = Acceptance::Automatic;
    std::optional<Question> m_question;
    QDeadlineTimer m_earlyConfirmation;
    std::unique_ptr<Glimpse> m_waitedOn; // While the tracker waits for a longer move.
    bool m_realDice = false;
    bool m_handIsOver = false;
    bool m_wasCleared = false;
    bool m_typingEnded = false;
    // Signals wait here until the state is whole again, so that a slot may call anything.
    std::deque<std::function<void()>> m_outbox;
    bool m_delivering = false;
};

} // namespace tafla::table
