// How a room keeps a scripted game's secrets, and takes moves from seats that act at the same time.
#include "base/Text.h"
#include "net/Room.h"

#include <algorithm>

namespace tafla::net {
namespace {

/// Enough for the notices of a round or two.
constexpr std::size_t keptStates = 60;

bool namesASeat(std::string_view text)
{
    return text.size() > 2 && text[1] == ':' && text[0] >= '0' && text[0] <= '9';
}

bool isCorrection(std::string_view textWithSeat)
{
    const std::vector<std::string_view> words = base::split(textWithSeat.substr(2), "/");
    return !words.empty() && base::lowerCase(words.front()) == "set";
}

} // namespace

std::string Room::withSeat(board::Seat seat, std::string_view text)
{
    text = base::trimmed(text);
    return (namesASeat(text) ? "" : std::to_string(seat.number()) + ":") + std::string(text);
}

rules::State Room::standIn(board::Seat seat) const
{
    // Not the match's seed, of which the deal would tell something.
    base::Random random(1);
    rules::State state = m_cursor.state();
    m_cursor.runner().sample(state, seat, random);
    return state;
}

const rules::Panel& Room::panelOf(board::Seat seat) const
{
    const auto [place, isNew] = m_panels.try_emplace(seat);
    if (isNew)
        place->second = script()->panel(m_cursor.state(), seat);
    return place->second;
}

const std::string& Room::textFor(const Ply& ply, board::Seat seat) const
{
    return m_ending || ply.veiled.empty() || ply.seenBy.contains(seat) ? ply.text : ply.veiled;
}

const std::vector<Message>& Room::noticesOf(const Ply& ply, board::Seat seat) const
{
    static const std::vector<Message> forgotten;
    if (!ply.before)
        return forgotten;
    const auto [told, isNew] = ply.notices.try_emplace(seat);
    if (isNew)
        told->second = script()->notices(*ply.before, ply.move, seat);
    return told->second;
}

void Room::veil(Ply& ply)
{
    ply.before = m_cursor.state();
    if (m_plies.size() >= keptStates) {
        Ply& old = m_plies[m_plies.size() - keptStates];
        old.before.reset();
        old.notices.clear();
    }
    std::string open = script()->textFor(m_cursor.state(), ply.move, {});
    if (open == ply.text)
        return;
    for (int index = 0; index < std::ssize(m_sitters); ++index) {
        if (script()->textFor(m_cursor.state(), ply.move, board::Seat(index)) != open)
            ply.seenBy.insert(board::Seat(index));
    }
    ply.veiled = std::move(open);
}

Outcome<rules::Move> Room::readScriptedMove(board::Seat seat, const std::string& text) const
{
    // Before the rules are asked: why another seat cannot make a move would tell of its hand.
    const std::string own = withSeat(seat, text);
    const auto notYours = [] { return refuse(Status::Bad, Message("net", "That move is not yours to make.")); };
    if (own.front() - '0' != seat.number() || isCorrection(own))
        return notYours();
    const Result<rules::Move> move = m_cursor.parse(own);
    if (!move)
        return refuse(Status::Bad, move.error());
    if (m_cursor.mover(*move) != seat)
        return notYours();
    return *move;
}

/// So two seats that discard at once both count, while a yes to one offer is never taken for a yes to the next.
int Room::pastFellowAnswers(board::Seat seat, int ply) const
{
    const auto isFellowAnswer = [&](const Ply& made, const Ply* next) {
        if (!made.before || made.seat == seat || !made.awaited.contains(made.seat) || !made.awaited.contains(seat))
            return false;
        if (next && !next->before)
            return false;
        return (next ? next->awaited : m_cursor.actors().seats).contains(seat)
               && script()->panel(*made.before, seat).prompt
                      == (next ? script()->panel(*next->before, seat).prompt : panelOf(seat).prompt);
    };
    while (ply < std::ssize(m_plies)
           && isFellowAnswer(m_plies[ply], ply + 1 < std::ssize(m_plies) ? &m_plies[ply + 1] : nullptr))
        ++ply;
    return ply;
}

/// Computers consent to anything, so the rules have to keep a seat from drawing a card and putting it back.
bool Room::takeBackWouldTell(board::Seat seat) const
{
    if (!script())
        return false;
    const bool hidden = m_cursor.game().traits().hidden;
    // As when it takes all of one kind from the others' hands.
    const auto dependsOnSecrets = [&](const Ply& ply) {
        constexpr int deals = 24;
        const auto seenAfter = [&](rules::State state) {
            std::vector<Message> told = script()->notices(state, ply.move, seat);
            rules::History history;
            script()->apply(state, history, ply.move);
            return std::pair(script()->view(state, seat), std::move(told));
        };
        const auto seen = seenAfter(*ply.before);
        base::Random random(1);
        for (int deal = 0; deal < deals; ++deal) {
            rules::State other = *ply.before;
            script()->sample(other, seat, random);
            if (seenAfter(std::move(other)) != seen)
                return true;
        }
        return false;
    };
    return std::ranges::any_of(std::span(m_plies).last(pliesToTakeBack(seat)), [&](const Ply& ply) {
        return !ply.seat.exists() || (hidden && (ply.seat != seat || !ply.before || dependsOnSecrets(ply)));
    });
}

} // namespace tafla::net
