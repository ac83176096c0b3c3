// What an event says to the public: few words, to be read from across a room.
#include "table/Placer.h"
#include "table/Wording.h"
#include "table/event/Event.h"

namespace tafla::table {
namespace {

bool startsBare(const rules::GamePtr& game)
{
    const board::Position start = rules::Cursor(game).view();
    return std::ranges::none_of(std::span(start.piles).first(game->board().cellCount()),
                                [](const board::Pile& pile) { return pile.top().exists(); });
}

/// Empty without one.
Message rollIn(const device::Scene& scene)
{
    std::string faces;
    for (const int face : scene.dice)
        faces += (faces.empty() ? "" : "+") + std::to_string(face);
    return faces.empty() ? Message() : Message("table", "You have rolled %1.").with(faces);
}

} // namespace

Event::Prompt Event::prompt() const
{
    switch (phase()) {
    case Phase::Closed:
        return {Message("table", "One moment, please"), Message("table", "The table will be back shortly.")};
    case Phase::Result: return resultPrompt();
    case Phase::Clearing: {
        Prompt shown = m_lastResult.headline.empty() ? Prompt{Message("table", "Come and play!")} : m_lastResult;
        shown.detail = clearingDetail();
        return shown;
    }
    case Phase::Waiting:
    case Phase::Playing: break;
    }
    return playingPrompt();
}

Message Event::clearingDetail() const
{
    return startsBare(m_session.table()->game) ? Message("table", "Clear the board to start a new game.")
                                               : Message("table", "Set the pieces up as shown to start a new game.");
}

Event::Prompt Event::resultPrompt() const
{
    const match::Match& match = *m_session.match();
    const Wording words(match.game(), m_session.table()->looks);
    const board::SeatSet winners = match.outcome().winners;
    const Message names = words.seats(winners);
    Prompt shown{winners.empty()       ? Message("table", "It's a draw!")
                 : winners.size() == 1 ? Message("table", "%1 wins!").with(names)
                                       : Message("table", "%1 win!").with(names),
                 match.ending(), winners.first()};
    if (!m_session.isInStep() && !m_session.isRestoring())
        shown.detail = m_session.scene()->prompt;
    return shown;
}

Event::Prompt Event::playingPrompt() const
{
    const match::Match& match = *m_session.match();
    const device::Scene& scene = *m_session.scene();
    const Wording words(match.game(), m_session.table()->looks);
    if (phase() == Phase::Playing && timeLeft() <= lastCall) {
        return {Message("table", "Still playing?"),
                Message("table", "Make a move, or this game ends in %1 s.").with(std::max<long>(timeLeft().count(), 0)),
                scene.toMove, true};
    }
    if (m_session.placer()->waitsForWord())
        return {Message("table", "The arm needs help"), scene.prompt, {}, true};
    if (m_session.question())
        return {Message("table", "Is this right?"), scene.prompt, scene.toMove};
    if (m_session.complaint())
        return {Message("table", "Check the board"), scene.prompt, {}, true};

    if (m_session.placer()->isInCharge())
        return {Message("table", "Hands off, please"), scene.prompt};

    const match::Played* last = match.lastMoveOfPieces();
    const bool byComputer = last && last->seat.exists() && !match.occupant(last->seat).isLocalPerson();
    if (!m_session.isInStep() && byComputer && !m_session.isRestoring())
        return {Message("table", "Move for %1").with(words.seat(last->seat)), scene.prompt, last->seat};
    if (!m_session.isInStep())
        return {phase() == Phase::Waiting ? Message("table", "Come and play!") : Message("table", "Over to you"),
                scene.prompt};
    if (!scene.toMove.exists())
        return {scene.prompt};
    const Message seat = words.seat(scene.toMove);
    if (!match.occupant(scene.toMove).isLocalPerson())
        return {Message("table", "%1 is thinking…").with(seat), {}, scene.toMove};
    if (phase() == Phase::Waiting) {
        return {Message("table", "Come and play!"),
                sequence(rollIn(scene), Message("table", "Make a move for %1.").with(seat)), scene.toMove};
    }
    return {Message("table", "%1 to move").with(seat),
            sequence(rollIn(scene), Message("table", "Make your move on the board.")), scene.toMove};
}

} // namespace tafla::table
