// The part of a session that lets the table's buttons say where a move goes.
#include "table/Rig.h"
#include "table/Session.h"

namespace tafla::table {

void Session::connectChooser()
{
    // Later, since the session itself may be in the middle of the change.
    connect(&m_chooser, &Chooser::changed, this, &Session::proceed, Qt::QueuedConnection);
    connect(&m_chooser, &Chooser::chosen, this, [this](const Choice& choice) { carryOut(choice); });
    connect(&m_chooser, &Chooser::refused, this,
            [this](const Complaint& complaint) { announce([=, this] { emit rejected(complaint); }); });
    connect(&m_chooser, &Chooser::timedOut, this,
            [this](board::Seat, const Message& why) { announce([=, this] { emit rejected({.reason = why}); }); });
}

bool Session::hasPlaceButtons() const
{
    return m_rig && m_rig->hasPlaceButtons();
}

Result<> Session::choose(const Wish& wish)
{
    if (!m_round)
        return fail(Message("table", "No match has been started."));
    if (!hasPlaceButtons())
        return fail(Message("table", "This table has no buttons that choose places."));
    if (m_round->match.over())
        return fail(Message("table", "The match is over."));
    Result<> begun = m_chooser.begin(m_round->match.cursor(), wish);
    proceed();
    return begun;
}

void Session::cancelChoice()
{
    m_chooser.cancel();
    proceed();
}

void Session::resetChoice()
{
    m_chooser.cancel();
    m_round->standingWish.reset();
    const match::Match& match = m_round->match;
    if (!hasPlaceButtons() || match.over())
        return;
    for (const board::Seat seat : match.cursor().actors().seats) {
        if (!m_round->standingWish && match.occupant(seat).isLocalPerson())
            m_round->standingWish = standingWish(match.cursor(), seat);
    }
}

void Session::keepChoosing()
{
    std::optional<Wish>& wish = m_round->standingWish;
    if (wish && !m_round->adopting && !m_chooser.isChoosing() && !m_chooser.begin(m_round->match.cursor(), *wish))
        wish.reset();
}

void Session::carryOut(const Choice& choice)
{
    if (const Result<> allowed = checkWithReferee(choice.moves.front()); !allowed) {
        reject(Complaint::Kind::OutOfTurn, allowed.error());
    } else if (choice.moves.size() == 1) {
        commitOrReject(choice.moves.front());
    } else {
        Question question{Question::Kind::Which, Message("table", "Which move is it?")};
        for (std::size_t index = 0; index < choice.moves.size(); ++index)
            question.answers.push_back({.moves = {choice.moves[index]}, .text = choice.texts[index]});
        m_round->ownQuestion = std::move(question);
    }
}

} // namespace tafla::table
