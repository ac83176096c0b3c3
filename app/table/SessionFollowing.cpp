// The part of a session that takes readings and answers, and makes moves of them.
#include "table/OwnQuestions.h"
#include "table/Session.h"
#include "table/Tracker.h"

namespace tafla::table {
namespace {

/// How long before the board comes to rest the confirm button may be pressed.
constexpr std::chrono::seconds confirmationLasts{2};

} // namespace

void Session::setAcceptance(Acceptance acceptance)
{
    m_acceptance = acceptance;
    if (m_tracker)
        m_tracker->setAcceptance(acceptance);
}

void Session::setRealDice(bool real)
{
    const bool changed = std::exchange(m_realDice, real) != real;
    if (m_tracker)
        m_tracker->setRealDice(real && !referee());
    if (changed && m_round && !m_round->match.over()) {
        positionChanged();
        proceed();
    }
}

void Session::answer(std::size_t index)
{
    giveAnswer(index);
    proceed();
}

void Session::confirm()
{
    pressConfirm();
    proceed();
}

void Session::take(const device::Reading& reading, const std::optional<Glimpse>& glimpse)
{
    announce([=, this] { emit sensed(reading); });
    if (!m_round)
        return;
    const Looks before = m_tracker->seen();
    if (!glimpse && !m_round->adopting)
        m_tracker->lookAhead();
    if (glimpse)
        judge(*glimpse);
    else if (!reading.sites.empty())
        m_waitedOn.reset();
    if (std::ranges::count(reading.presses, "confirm", &device::ButtonPress::name) > 0)
        pressConfirm();

    const bool hand = reading.anyCovered();
    if ((!std::exchange(m_handIsOver, hand) && hand) || before != m_tracker->seen())
        announce([this] { emit activity(); });
}

void Session::judge(const Glimpse& glimpse)
{
    carryOut(m_round->adopting ? m_tracker->adopt(glimpse) : m_tracker->judge(glimpse));
    m_waitedOn = m_tracker->isWaiting() ? std::make_unique<Glimpse>(glimpse) : nullptr;
    const std::optional<Question>& asked = m_tracker->question();
    if (asked && asked->kind == Question::Kind::Confirm && !m_earlyConfirmation.hasExpired()) {
        m_earlyConfirmation = {};
        carryOut(m_tracker->answer(0));
    }
}

void Session::carryOut(const Verdict& verdict)
{
    match::Match& match = m_round->match;
    if (verdict.adopted) {
        m_round->adopting = false;
        match.setStart(*verdict.adopted);
        positionJumped(true);
    }
    if (verdict.undone > 0 && referee())
        return askRefereeToTakeBack();
    if (verdict.undone > 0) {
        match.takeBack(verdict.undone);
        m_round->finished = false;
        m_tracker->follow(match.cursor(), match.seats(), Tracker::Arrival::Move);
        announce([this, position = match.cursor().view()] { emit positionSet(position); });
        positionChanged();
    }
    if (!verdict.choices.empty())
        m_round->passedOver = {match.cursor().ply(), verdict.choices};
    for (const rules::Move move : verdict.moves) {
        if (commitOrReject(move))
            continue;
        // The pieces have to go back.
        if (m_tracker) {
            m_tracker->follow(match.cursor(), match.seats(), Tracker::Arrival::Jump);
            m_tracker->insistOnRestoring();
        }
        break;
    }
    if (verdict.complaint)
        announce([this, complaint = *verdict.complaint] { emit rejected(complaint); });
}

void Session::pressConfirm()
{
    refreshQuestion();
    if (m_question && m_question->kind != Question::Kind::Roll && m_question->kind != Question::Kind::Correction) {
        if (m_question->answers.size() == 1 || m_question->hasDefault)
            giveAnswer(0);
    } else {
        m_earlyConfirmation.setRemainingTime(confirmationLasts);
    }
}

void Session::giveAnswer(std::size_t index)
{
    if (!m_round || !m_question || index >= m_question->answers.size())
        return;
    announce([this] { emit activity(); });
    if (m_tracker && m_tracker->question())
        return carryOut(m_tracker->answer(index));
    const Answer chosen = m_question->answers[index];
    if (m_question->kind == Question::Kind::Correction) {
        m_round->passedOver = {};
        m_round->ownQuestion.reset();
    }
    carryOut(Verdict{.undone = chosen.undone, .moves = chosen.moves});
}

/// No longer move and no further move will be seen now.
void Session::concludeInput()
{
    if (const std::unique_ptr<Glimpse> last = std::move(m_waitedOn))
        judge({last->sites});
    const std::optional<Question> asked = m_tracker->question();
    if (!asked || !asked->hasDefault)
        return;
    Verdict verdict = m_tracker->answer(0);
    for (const Answer& choice : asked->answers)
        verdict.choices.push_back(choice.text);
    carryOut(verdict);
}

bool Session::personRolls() const
{
    if (!m_round || !m_tracker || !m_realDice || referee() || !m_round->match.rollIsDue())
        return false;
    const match::Match& match = m_round->match;
    const board::Seat seat = match.cursor().view().toMove;
    return seat.exists() && match.occupant(seat).kind == Occupant::Kind::Physical && rollsDice(match.cursor());
}

void Session::refreshQuestion()
{
    if (!m_round)
        return;
    const std::optional<Question>& now =
        m_tracker && m_tracker->question() ? m_tracker->question() : m_round->ownQuestion;
    if (now == m_question)
        return;
    m_question = now;
    announce([this] { emit questionChanged(); });
}

} // namespace tafla::table
