#include "table/Session.h"

#include "base/Text.h"
#include "engines/Players.h"
#include "rules/Scripted.h"
#include "table/Filming.h"
#include "table/Hands.h"
#include "table/MatchScene.h"
#include "table/Opening.h"
#include "table/OwnQuestions.h"
#include "table/Placer.h"
#include "table/Referee.h"
#include "table/Rig.h"
#include "table/Thinker.h"
#include "table/Tracker.h"

#include <QPointer>

namespace tafla::table {
namespace {

Result<std::shared_ptr<ai::Player>> builtInPlayer(const std::string& opponent)
{
    auto player = engines::makePlayer(opponent);
    if (!player)
        return fail(player.error());
    return std::shared_ptr<ai::Player>(std::move(*player));
}

/// No input or button can tell a pass, so a seat that can only pass does so by itself. A script may allow more than it
/// lists.
bool canOnlyPass(const match::Match& match, bool byButtons)
{
    const bool isAtTable =
        !match.toMove(Occupant::Kind::Physical).empty() || (byButtons && !match.toMove(Occupant::Kind::Screen).empty());
    if (!isAtTable || rules::scripted(match.game()))
        return false;
    const std::vector<rules::Move> moves = match.cursor().moves();
    return moves.size() == 1 && match.cursor().steps(moves.front()).transfers.empty();
}

/// While an arm works, lights would draw hands to the board, and a camera could take one for the piece it asks for.
void askNothingOfPeople(device::Scene& scene)
{
    for (device::SiteScene& site : scene.sites) {
        if (site.highlight == device::Highlight::Put || site.highlight == device::Highlight::Take)
            site.highlight = device::Highlight::LastMove;
    }
}

} // namespace

Session::Session(QObject* parent) : QObject(parent), m_makePlayer(builtInPlayer), m_thinker(std::make_unique<Thinker>())
{
    m_nextStep.setSingleShot(true);
    connect(&m_nextStep, &QTimer::timeout, this, [this] {
        takeStep();
        proceed();
    });
    m_paceTimer.setSingleShot(true);
    connect(&m_paceTimer, &QTimer::timeout, this, &Session::proceed);
    m_clockWatch.setInterval(100);
    connect(&m_clockWatch, &QTimer::timeout, this, [this] {
        if (m_round && callTime())
            proceed();
    });
    connectChooser();
}

Session::~Session()
{
    if (m_round)
        m_round->match.pause();
}

void Session::setCatalogue(device::Catalogue catalogue)
{
    m_catalogue = std::move(catalogue);
}

void Session::setPlayerFactory(PlayerFactory factory)
{
    m_makePlayer = std::move(factory);
}

Result<> Session::open(const Table& table)
{
    if (!m_catalogue)
        m_catalogue.emplace();
    auto rig = Rig::prepare(table, *m_catalogue);
    if (!rig)
        return fail(rig.error());

    m_thinker->drop();
    if (m_round)
        m_round->match.pause();
    m_round.reset();
    m_chooser.cancel();
    m_scene.reset();
    m_outbox.clear();
    m_table = table;
    m_placer.reset();
    m_rig = std::move(*rig);
    m_tracker = m_rig->hasInput() ? std::make_unique<Tracker>(table.game, m_rig->looks()) : nullptr;
    m_question.reset();
    m_wasCleared = false;
    setAcceptance(m_acceptance);
    setRealDice(m_realDice);
    m_hands = std::make_unique<Hands>(table.game);
    m_placer = std::make_unique<Placer>(table, *m_rig, *m_hands);

    connect(m_rig.get(), &Rig::progressed, this, &Session::proceed);
    connect(m_rig.get(), &Rig::statusChanged, this, [this](const QString& name, const device::Status& status) {
        announce([=, this] { emit deviceChanged(name, status); });
        proceed();
    });
    connect(m_rig.get(), &Rig::sensed, this, [this](const device::Reading& reading, const auto& glimpse) {
        hear(reading, glimpse);
        proceed();
    });
    connect(m_placer.get(), &Placer::changed, this, [this] {
        announce([this] { emit armChanged(); });
        proceed();
    });
    connect(m_placer.get(), &Placer::confirmed, this, [this] {
        hear({.presses = {{"confirm"}}}, {});
        proceed();
    });
    connect(m_hands.get(), &Hands::changed, this, [this] { m_rig->arrange(m_hands->piles()); });
    serveRecorders(*this, *m_catalogue);
    m_rig->open();
    m_rig->arrange(m_hands->piles());
    return {};
}

Result<> Session::start(const Plan& plan)
{
    if (!m_table)
        return fail(Message("table", "Choose a game first."));
    auto opening = openMatch(m_table->game, plan, hasInput(), m_makePlayer);
    if (!opening)
        return fail(opening.error());
    if (plan.referee) {
        plan.referee->attach(*this);
        if (Result<> caughtUp = catchUp(opening->match, plan.referee->ruling()); !caughtUp)
            return caughtUp;
    }

    if (m_round)
        m_round->match.pause();
    // Only at the very first start is there no reason to think that pieces have to be set up.
    const bool isUsualStart = !m_round && opening->match.cursor().state() == m_table->game->start();
    const Message journalFault = m_round ? m_round->journalFault : Message();
    m_round = Round{.match = std::move(opening->match),
                    .players = std::move(opening->players),
                    .thinkingTime = plan.thinkingTime,
                    .adopting = opening->adopts,
                    .journalFault = journalFault,
                    .referee = plan.referee};
    if (m_tracker && m_tracker->hasRealDice() != (m_realDice && !referee()))
        m_tracker->setRealDice(m_realDice && !referee());
    positionJumped((isUsualStart && !plan.clearFirst) || m_round->adopting);
    if (m_tracker && plan.clearFirst)
        m_tracker->insistOnRestoring();
    proceed();
    return {};
}

Result<> Session::play(std::string_view text)
{
    if (!m_round)
        return fail(Message("table", "No match has been started."));
    if (m_round->match.record().outOfTime.exists())
        return fail(m_round->match.ending());
    const auto move = m_round->match.cursor().parse(base::trimmed(text));
    if (!move)
        return fail(move.error());
    Result<> allowed = checkWithReferee(*move);
    if (allowed)
        play(*move);
    return allowed;
}

void Session::play(rules::Move move)
{
    if (!m_round)
        return;
    m_round->adopting = false;
    if (const Result<> allowed = checkWithReferee(move))
        commitOrReject(move);
    else
        reject(Complaint::Kind::OutOfTurn, allowed.error());
    proceed();
}

void Session::endTyping()
{
    m_typingEnded = true;
    proceed();
}

bool Session::canTakeBack() const
{
    if (referee() && (m_round->match.over() || !referee()->delay().empty()))
        return false;
    return m_round && m_round->match.pliesToPersonsTurn() > 0;
}

void Session::takeBack()
{
    if (!canTakeBack())
        return;
    if (referee())
        return referee()->askToTakeBack();
    m_round->match.takeBack(m_round->match.pliesToPersonsTurn());
    m_round->finished = false;
    positionJumped(false);
    proceed();
}

const Table* Session::table() const
{
    return m_table ? &*m_table : nullptr;
}

const match::Match* Session::match() const
{
    return m_round ? &m_round->match : nullptr;
}

device::ScenePtr Session::scene() const
{
    return m_scene;
}

std::optional<Complaint> Session::complaint() const
{
    return m_tracker ? m_tracker->complaint() : std::nullopt;
}

std::vector<DeviceState> Session::devices() const
{
    return m_rig ? m_rig->states() : std::vector<DeviceState>();
}

bool Session::hasInput() const
{
    return m_tracker != nullptr;
}

bool Session::isThinking() const
{
    return m_thinker->isThinking();
}

bool Session::isAdopting() const
{
    return m_round && m_round->adopting;
}

bool Session::isInStep() const
{
    return !m_round || !m_tracker
           || (m_tracker->owed().empty() && !m_tracker->complaint() && !m_tracker->question() && !m_tracker->isMidMove()
               && !m_tracker->isWaiting());
}

bool Session::isRestoring() const
{
    return m_round && m_tracker && m_tracker->isRestoring();
}

bool Session::isCleared() const
{
    return m_round && m_tracker && m_tracker->isCleared();
}

bool Session::isCovered() const
{
    return m_round && m_tracker && !m_tracker->covered().empty();
}

Hands* Session::hands() const
{
    return m_hands.get();
}

/// The arm comes first: a button may be meant for it, and no move is read from a board that it is working on.
void Session::hear(const device::Reading& reading, const std::optional<Glimpse>& glimpse)
{
    if (m_placer->takePresses(reading.presses))
        return;
    m_chooser.hear(reading.presses);
    if (!m_tracker)
        return reading.presses.empty() ? void() : announce([=, this] { emit sensed(reading); });
    if (m_placer->see(reading, glimpse))
        take(reading, glimpse);
    else
        announce([=, this] { emit sensed(reading); });
}

bool Session::callTime()
{
    const bool ranOut = m_round->match.callTime();
    if (ranOut)
        positionChanged();
    return ranOut;
}

/// Fails with a script's error, which leaves the match as it was.
Result<> Session::commit(rules::Move move)
{
    if (callTime() || m_round->match.record().outOfTime.exists() || (referee() && m_round->match.over()))
        return {};
    if (Result<> sound = rules::vet(m_round->match.cursor(), move); !sound)
        return sound;
    if (referee())
        referee()->submit(m_round->match.cursor().text(move));
    if (!referee() || !referee()->isVeiled())
        enter(move);
    return {};
}

/// A computer or chance would only make the same move again, so they wait for a take-back or a move by hand.
void Session::commitOrHalt(rules::Move move)
{
    if (const Result<> made = commit(move); !made)
        m_round->computerFault = made.error();
}

bool Session::commitOrReject(rules::Move move)
{
    const Result<> made = commit(move);
    if (!made)
        reject(Complaint::Kind::Illegal, made.error());
    return made.has_value();
}

void Session::reject(Complaint::Kind kind, const Message& why)
{
    announce([this, kind, why] { emit rejected({.kind = kind, .reason = why}); });
}

void Session::enter(rules::Move move)
{
    announce([this, telling = tellingOf(m_round->match.cursor(), move)] { emit told(telling); });
    m_round->match.play(move);
    announce([this, played = m_round->match.moves().back()] { emit moved(played); });
    if (m_tracker)
        m_tracker->follow(m_round->match.cursor(), m_round->match.seats(), Tracker::Arrival::Move);
    positionChanged();
    const board::Seat mover = m_round->match.moves().back().seat;
    const bool byPerson = mover.exists() && m_round->match.occupant(mover).isLocalPerson();
    if (byPerson)
        announce([this] { emit activity(); });
    if (m_pace.count() > 0 && !byPerson && !m_round->match.record().header.clock)
        m_paceTimer.start(m_pace);
}

void Session::positionJumped(bool tableIsRight)
{
    const match::Match& match = m_round->match;
    if (m_tracker)
        m_tracker->follow(match.cursor(), match.seats(),
                          tableIsRight ? Tracker::Arrival::Assumed : Tracker::Arrival::Jump);
    m_placer->restart(match, tableIsRight);
    if (!m_round->adopting)
        announce([this, position = match.cursor().view()] { emit positionSet(position); });
    positionChanged();
}

void Session::positionChanged()
{
    m_thinker->drop();
    m_paceTimer.stop();
    m_placer->follow(m_round->match);
    m_round->computerFault = {};
    m_round->mustPass = canOnlyPass(m_round->match, hasPlaceButtons());
    resetChoice();
    m_waitedOn.reset();
    auto& [ply, choices] = m_round->passedOver;
    if (m_round->match.cursor().ply() <= ply)
        choices.clear();
    m_round->ownQuestion = personRolls() ? askForRoll(m_round->match) : offerCorrection(m_round->match, ply, choices);
    if (const rules::Outcome outcome = m_round->match.outcome(); outcome.over)
        announce([this, outcome, ending = m_round->match.ending()] { emit over(outcome, ending); });
}

/// Everything that happens ends here: it sets going whatever is due next, and then tells the listeners.
void Session::proceed()
{
    if (m_round) {
        if (m_tracker && m_rig->inputsEnded())
            concludeInput();
        if (!m_round->adopting)
            m_placer->proceed();
        if (const std::optional<Glimpse> glimpse = m_placer->releaseGlimpse())
            judge(*glimpse);
        // Nobody loses time to setting up the table, or to placing a computer's pieces.
        const bool held = m_round->adopting || isRestoring() || waitsForTable();
        m_round->match.runClock(held ? nullptr : m_timeSource);
        if (!m_round->match.onTheClock().exists())
            m_clockWatch.stop();
        else if (!m_clockWatch.isActive())
            m_clockWatch.start();

        const Step step = dueStep();
        if (step == Step::Think && !m_paceTimer.isActive())
            think();
        else if (step == Step::Roll || step == Step::Pass)
            m_nextStep.start(); // One a turn of the event loop, since a game of pure chance is nothing else.
        const bool busy = step != Step::None || isThinking() || waitsForReferee();

        if (const Message& fault = m_round->match.journalFault(); fault != m_round->journalFault) {
            m_round->journalFault = fault;
            announce([this, fault] { emit journalFaultChanged(fault); });
        }
        keepChoosing();
        refreshQuestion();
        refreshScene();
        if (const bool bare = isCleared(); std::exchange(m_wasCleared, bare) != bare && bare)
            announce([this] { emit cleared(); });
        // Nothing more is read from a file once the game is over.
        m_rig->requestReadings(busy || m_round->match.over() || m_placer->isMoving()
                               || (!m_typingEnded && m_tracker && isInStep() && m_tracker->awaitsScreen()));
        finishIfDone(busy);
    }
    deliver();
}

Session::Step Session::dueStep() const
{
    const match::Match& match = m_round->match;
    if (m_round->adopting || isThinking() || match.over() || waitsForTable() || !m_round->computerFault.empty())
        return Step::None;
    if (match.rollIsDue())
        return personRolls() || referee() ? Step::None : Step::Roll;
    if (!match.toMove(Occupant::Kind::Computer).empty())
        return Step::Think;
    return m_round->mustPass ? Step::Pass : Step::None;
}

void Session::takeStep()
{
    const Step step = m_round ? dueStep() : Step::None;
    if (step == Step::Roll)
        commitOrHalt(m_round->match.roll());
    else if (step == Step::Pass)
        commitOrHalt(m_round->match.cursor().moves().front());
}

std::optional<std::chrono::milliseconds> Session::timeToThink(board::Seat seat) const
{
    constexpr int movesAhead = 30;
    const std::optional<record::Duration> left = m_round->match.timeLeft(seat);
    if (!left)
        return m_round->thinkingTime;
    return std::min(m_round->thinkingTime.value_or(std::chrono::seconds(1)), *left / movesAhead);
}

void Session::think()
{
    const match::Match& match = m_round->match;
    const board::Seat seat = match.toMove(Occupant::Kind::Computer).first();
    // Scrambled, so that the computer's choices are not in step with the dice.
    const ai::Request request{.limits = {.time = timeToThink(seat)},
                              .seed = base::scramble(match.record().header.seed) + match.moves().size(),
                              .seat = seat,
                              .threads = 0};
    m_thinker->ask(m_round->players[seat.index()], match.cursor(), request, [this](const Result<ai::Answer>& answer) {
        if (answer)
            commitOrHalt(answer->move);
        else
            m_round->computerFault = answer.error();
        proceed();
    });
}

/// Computers and dice do not run ahead of the hands that place their moves. A person's move is answered at once,
/// so that play by hand goes on when the camera does not.
bool Session::waitsForTable() const
{
    const match::Played* last = m_round->match.lastMoveOfPieces();
    const bool byPerson = last && last->seat.exists() && m_round->match.occupant(last->seat).isLocalPerson();
    if (last && m_placer->hasWork()
        && !(byPerson && m_round->match.occupant(last->seat).kind == Occupant::Kind::Physical))
        return true;
    return m_tracker && last && !byPerson && !m_tracker->owed().empty();
}

void Session::refreshScene()
{
    device::Scene scene = sceneOf(m_round->match, m_rig->looks(), m_tracker.get(), m_round->adopting);
    if (isInStep())
        m_chooser.showOn(scene);
    if (!m_tracker && m_question)
        scene.prompt = m_question->text;
    if (referee() && isInStep() && !scene.over && !referee()->delay().empty())
        scene.prompt = referee()->delay();
    scene.prompt = m_placer->prompt(scene.prompt);
    if (m_placer->isBusy() && !m_placer->isStopped())
        askNothingOfPeople(scene);
    if (!m_round->computerFault.empty())
        scene.prompt = m_round->computerFault;
    if (m_scene && *m_scene == scene)
        return;
    m_scene = std::make_shared<const device::Scene>(std::move(scene));
    m_rig->show(m_scene);
    m_hands->see(m_scene,
                 m_tracker && !m_tracker->isRestoring() && !m_tracker->owed().empty() && !m_placer->isInCharge());
    announce([this, shown = m_scene] { emit sceneChanged(shown); });
}

bool Session::nobodyCanMove() const
{
    if (m_chooser.isChoosing() && m_rig->hasRealPlaceButtons())
        return false;
    if (!hasInput())
        return m_typingEnded;
    // Once the typing has ended, simulated hands only follow the lights, and nobody makes a move that no input sees.
    const bool waitsInVain = m_typingEnded && !m_round->adopting && isInStep() && !m_placer->hasWork()
                             && (m_rig->inputsAreSimulated() || m_tracker->awaitsScreen());
    return waitsInVain || m_rig->inputsEnded();
}

void Session::finishIfDone(bool busy)
{
    Message failure = m_round->computerFault.empty() ? m_rig->failure() : m_round->computerFault;
    const bool lastPieceIsComing = m_rig->hasSimulator() && m_hands->helps() && !isInStep();
    const bool done = !m_placer->isBusy() && !waitsForReferee()
                      && (m_round->match.over() ? !lastPieceIsComing : !busy && nobodyCanMove());
    if (m_round->finished || (failure.empty() && !(done && m_rig->outputsCaughtUp())))
        return;
    m_round->finished = true;
    if (failure.empty() && m_round->adopting && !complaint())
        failure = Message("table", "The input ended before the board was seen at rest, so no position was adopted.");
    if (failure.empty())
        failure = m_round->match.journalFault();
    announce([this, failure] { emit finished(failure); });
}

void Session::announce(std::function<void()> emission)
{
    m_outbox.push_back(std::move(emission));
}

void Session::deliver()
{
    if (std::exchange(m_delivering, true))
        return;
    const QPointer<Session> alive(this);
    while (!m_outbox.empty()) {
        const std::function<void()> emission = std::move(m_outbox.front());
        m_outbox.pop_front();
        emission();
        if (!alive)
            return;
    }
    m_delivering = false;
}

} // namespace tafla::table
