#include "cli/Sitting.h"

#include "base/Text.h"
#include "cli/Briefing.h"
#include "cli/Console.h"
#include "cli/Interrupt.h"
#include "cli/Report.h"
#include "cli/Visiting.h"
#include "net/remote/RemoteMatch.h"
#include "platform/Terminal.h"
#include "rules/Scripted.h"
#include "table/Placer.h"
#include "table/Rig.h"

#include <algorithm>

namespace tafla::cli {
namespace {

using table::Occupant;
using table::Session;

Message typingHelp()
{
    return Message("cli", "Type a move and press Enter. \"moves\" lists the legal ones, \"undo\" takes yours back, "
                          "and \"quit\" ends.");
}

} // namespace

Sitting::Sitting(bool json) : m_narrator(Narrator::create(m_session, json)), m_json(json)
{
    const auto on = [this](auto signal, auto slot) {
        QObject::connect(&m_session, signal, &m_loop, slot);
        QObject::connect(&m_session, signal, &m_loop, [this] { serveSoon(); });
    };
    on(&Session::positionSet, [this](const board::Position& position) {
        m_briefed.reset();
        m_narrator->positionSet(position);
    });
    on(&Session::told, [this](const table::Telling& told) { m_told = told; });
    QObject::connect(&m_session, &Session::sensed, &m_loop, [this](const device::Reading& reading) {
        if (!reading.presses.empty() && std::exchange(m_pressIsOnItsWay, false))
            serveSoon();
    });
    on(&Session::moved, [this](const match::Played& move) { m_narrator->moved(move, m_told); });
    on(&Session::rejected, [this](const table::Complaint& complaint) { m_narrator->rejected(complaint); });
    on(&Session::questionChanged, [this] {
        if (m_session.question())
            m_narrator->questioned(*m_session.question());
    });
    on(&Session::deviceChanged,
       [this](const QString& name, const device::Status& status) { m_narrator->deviceChanged(name, status); });
    on(&Session::sceneChanged, [this](const device::ScenePtr& scene) { m_narrator->sceneChanged(*scene); });
    on(&Session::over, [this] { m_narrator->over(); });
    on(&Session::finished, [this](const Message& failure) {
        if (failure.empty())
            brief();
        end(failure);
    });
    on(&Session::journalFaultChanged,
       [](const Message& fault) { warn(fault.empty() ? Message("cli", "The match is being saved again.") : fault); });
}

void Sitting::visit(net::RemoteMatch& match)
{
    m_remote = &match;
    narrateRemoteMatch(match, *m_narrator, m_json, m_loop);
    QObject::connect(&match, &net::RemoteMatch::changed, &m_loop, [this] { serveSoon(); });
}

/// Where a game has a move of that name, it is the move.
bool Sitting::isForServer(const std::string& line) const
{
    return m_remote && isRemoteWord(base::lowerCase(line)) && !m_session.match()->cursor().parse(line);
}

bool Sitting::isScripted() const
{
    return rules::scripted(m_session.match()->game()) != nullptr;
}

bool Sitting::typesForPhysicalSeats() const
{
    return isScripted() || m_session.rig()->inputsAreSimulated();
}

void Sitting::takeTyping()
{
    const std::vector<Occupant>& seats = m_session.match()->seats();
    const bool typed = std::ranges::any_of(seats, [this](const Occupant& seat) {
        return seat.kind == Occupant::Kind::Screen
               || (seat.kind == Occupant::Kind::Physical && typesForPhysicalSeats());
    });
    // Somebody at the terminal can always enter a move that the camera missed.
    const bool corrected =
        Keyboard::isInteractive()
        && (std::ranges::any_of(seats, &Occupant::isLocalPerson) || m_session.placer()->hasArm() || m_remote);
    if (!typed && !corrected) {
        m_session.endTyping();
        // An arm that has stopped waits for "go", which a program may send through a pipe.
        QObject::connect(&m_session, &Session::armChanged, &m_loop, [this] {
            if (!m_keyboard && m_session.placer()->hasArm() && !platform::isInBackground())
                openKeyboard();
        });
        return;
    }
    openKeyboard();
    if (Keyboard::isInteractive() && !m_session.match()->over())
        obey("help");
    serveSoon();
}

void Sitting::openKeyboard()
{
    m_keyboard = std::make_unique<Keyboard>([this] {
        m_askedAtPly = -1;
        serveSoon();
    });
}

Result<> Sitting::run()
{
    const Interrupt interrupt([this] {
        const QSignalBlocker quiet(m_session);
        m_session.placer()->stop();
        end();
    });
    if (!m_ending)
        m_loop.exec();
    if (m_ending && !m_ending->empty())
        return fail(*m_ending);
    return {};
}

void Sitting::end(Message failure)
{
    if (!m_ending)
        m_ending = std::move(failure);
    m_loop.quit();
}

/// Later, so that everything the session has to say about one move comes before the question for the next.
void Sitting::serveSoon()
{
    QMetaObject::invokeMethod(&m_loop, [this] { serve(); }, Qt::QueuedConnection);
}

void Sitting::serve()
{
    if (outputError())
        end();
    if (m_ending)
        return;
    brief();
    if (!m_keyboard || (m_pressIsOnItsWay && !Keyboard::isInteractive()))
        return;
    if (m_keyboard->exhausted()) {
        m_keyboard.reset();
        m_session.endTyping();
        return;
    }

    // A script's lines wait for their turn. A person may also undo or quit while the computer thinks.
    const board::Seat seat = personToMove();
    const std::optional<std::string> line = m_keyboard->peek();
    const bool isForArm = m_session.placer()->hasArm() && (line == "stop" || line == "go" || line == "tidy");
    const Result<std::string> move = asTypistsMove(line.value_or(""));
    const bool isOutOfTurn = line && isScripted() && move && m_session.match()->cursor().parse(*move);
    const bool urgent = isForArm
                        || (Keyboard::isInteractive()
                            && (line == "quit" || line == "undo" || m_session.question() || m_remote || isOutOfTurn));
    const bool isDue = line && isForServer(*line)
                           ? Keyboard::isInteractive() || remoteWordIsDue(*m_remote, base::lowerCase(*line))
                           : seat.exists() || urgent;
    if (line && isDue) {
        m_keyboard->take();
        m_askedAtPly = -1;
        obey(*line);
        serveSoon();
    } else if (seat.exists() && (isScripted() || m_session.match()->occupant(seat).kind == Occupant::Kind::Screen)) {
        const int ply = static_cast<int>(m_session.match()->moves().size());
        if (std::exchange(m_askedAtPly, ply) != ply && Keyboard::isInteractive())
            m_narrator->ask(seat);
    }
}

board::Seat Sitting::personToMove() const
{
    const match::Match& match = *m_session.match();
    if (match.over() || m_session.isAdopting() || (m_session.placer()->isBusy() && !Keyboard::isInteractive()))
        return {};
    if (m_remote && !Keyboard::isInteractive() && (!m_remote->delay().empty() || !m_remote->isSettled()))
        return {};
    // Where several are waited for, the computers go first, so that a file of moves always plays the same.
    if (m_session.isThinking())
        return {};
    if (const board::Seat seat = match.toMove(Occupant::Kind::Screen).first(); seat.exists())
        return seat;
    if (!Keyboard::isInteractive() && !(typesForPhysicalSeats() && m_session.isInStep()))
        return {};
    return m_session.personRolls() ? match.cursor().view().toMove : match.toMove(Occupant::Kind::Physical).first();
}

void Sitting::obey(const std::string& line)
{
    const std::string word = base::lowerCase(line);
    if (word == "quit") {
        end();
    } else if (word == "help" || word == "?") {
        m_narrator->remark(typingHelp());
        if (isScripted())
            m_narrator->remark(Message("cli", "\"board\" shows the board and your hand again."));
        if (m_session.hasPlaceButtons() && isScripted())
            m_narrator->remark(Message("cli", "Type an action's name alone to choose its place with the table's "
                                              "buttons, and \"cancel\" to think again."));
        if (m_session.hasPlaceButtons() && !m_session.rig()->hasRealPlaceButtons())
            m_narrator->remark(Message("cli", "\"press\" and a place's name presses its simulated buttons."));
        if (m_remote)
            m_narrator->remark(remoteWordsHelp());
        m_briefed.reset();
    } else if (isForServer(line)) {
        obeyRemoteWord(*m_remote, word, m_json);
    } else if (word == "board" && isScripted()) {
        m_narrator->positionSet(m_session.match()->cursor().view());
        m_briefed.reset();
    } else if (word == "moves") {
        const rules::Cursor& cursor = m_session.match()->cursor();
        m_narrator->remark(
            Message::verbatim(base::joined(isScripted() ? ownMoveTexts(cursor, typist()) : moveTexts(cursor), " ")));
    } else if (table::Placer& arm = *m_session.placer(); arm.hasArm() && word == "stop") {
        arm.stop();
    } else if (arm.hasArm() && word == "go") {
        arm.goOn();
    } else if (arm.hasArm() && word == "tidy") {
        arm.tidy();
    } else if (word == "ok") {
        m_session.confirm();
    } else if (const auto number = word.starts_with('#') ? base::parseInteger(word.substr(1)) : std::nullopt) {
        if (m_session.question() && *number >= 1 && *number <= std::ssize(m_session.question()->answers))
            m_session.answer(*number - 1);
        else
            m_narrator->rejected({.reason = Message("cli", "The table has asked no question with that answer.")});
    } else if (word == "undo") {
        if (m_session.canTakeBack())
            m_session.takeBack();
        else
            m_narrator->rejected({.reason = Message("cli", "There is no move to take back.")});
    } else if (!obeyButtonWord(word) && !wishFor(line)) {
        const Result<std::string> move = asTypistsMove(line);
        if (const Result<> played = move ? m_session.play(*move) : fail(move.error()); !played)
            m_narrator->rejected({.kind = table::Complaint::Kind::Illegal, .reason = played.error()});
    }
}

} // namespace tafla::cli
