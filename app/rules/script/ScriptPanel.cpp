// What a scripted game tells a seat: its choices, why others are refused, and what has happened.
#include "base/Text.h"
#include "rules/script/Correction.h"
#include "rules/script/ScriptRunner.h"

#include <algorithm>

namespace tafla::rules::script {
namespace {

/// What one pile has and the other lacks.
std::vector<board::Pile::Run> surplus(board::Pile pile, const board::Pile& other)
{
    for (const board::Pile::Run& run : other.runs()) {
        for (int left = run.count; left > 0 && pile.remove(run.piece);)
            --left;
    }
    return pile.runs();
}

/// On the board. A piece that leaves one site and appears on another has been carried there.
std::vector<board::Transfer> transfersBetween(const board::Board& board, const board::Position& before,
                                              const board::Position& after)
{
    std::vector<board::Transfer> transfers;
    std::vector<board::Transfer> arrivals;
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::Site site(index);
        if (board[site].kind == board::SiteKind::OffBoard || before[site] == after[site])
            continue;
        for (const board::Pile::Run& run : surplus(before[site], after[site]))
            transfers.push_back({run.piece, site, {}, run.count});
        for (const board::Pile::Run& run : surplus(after[site], before[site]))
            arrivals.push_back({run.piece, {}, site, run.count});
    }
    for (board::Transfer& arrival : arrivals) {
        const auto lifted = std::ranges::find_if(transfers, [&](const board::Transfer& step) {
            return step.piece == arrival.piece && step.count == arrival.count;
        });
        if (lifted != transfers.end()) {
            arrival.from = lifted->from;
            transfers.erase(lifted);
        }
    }
    transfers.insert(transfers.end(), arrivals.begin(), arrivals.end());
    return transfers;
}

bool takesASite(const Action& action)
{
    return std::ranges::count(action.takes, Parameter::Kind::Site, &Parameter::kind) > 0;
}

} // namespace

board::Steps ScriptRunner::steps(const State& state, const History& history, Move move)
{
    board::Steps steps;
    if (mover(state, move).exists()) {
        const Deed deed = Deed::of(move);
        const Action& action = m_game.actions()[deed.action];
        steps.clicks = argumentClicks(m_game, action, deed);
        steps.clicks.insert(steps.clicks.begin(), {.kind = board::Click::Kind::Button, .label = action.label});
    }
    const board::Position before = view(state, {});
    State after = state;
    History later = history;
    apply(after, later, move);
    if (faultIn(after).empty())
        steps.transfers = transfersBetween(m_game.board(), before, view(after, {}));
    return steps;
}

Message ScriptRunner::whyNotAt(const State& state, board::Seat seat, std::string_view name,
                               std::span<const board::Site> sites)
{
    const auto action = std::ranges::find(m_game.actions(), name, &Action::name);
    if (action == m_game.actions().end() || !seat.exists())
        return Message("rules", "There is no action \"%1\".").with(base::excerpt(name));
    if (Message why = barrier(state, *action, seat).why; !why.empty())
        return why;

    // The sites, with the first value of every other argument.
    Deed attempt{static_cast<int>(action - m_game.actions().begin()), seat};
    std::vector<const Parameter*> given;
    for (const Parameter& parameter : action->takes) {
        if (parameter.kind != Parameter::Kind::Site || given.size() == sites.size())
            continue;
        const board::Site site = sites[given.size()];
        const std::optional<std::uint64_t> argument = parameter.argumentFor(site.index());
        if (!argument)
            return Message("rules", "That cannot be done there. Choose one of the marked places.");
        attempt.arguments += *argument * parameter.stride;
        given.push_back(&parameter);
    }
    if (given.size() < sites.size())
        return Message("rules", "That cannot be done there. Choose one of the marked places.");
    const auto beginsSo = [&](std::uint64_t arguments) {
        return std::ranges::all_of(given,
                                   [&](const Parameter* at) { return at->in(arguments) == at->in(attempt.arguments); });
    };
    const Result<Message> why = ask(state, [&](Umpire& umpire) {
        const bool goesOn =
            action->isForm() || std::ranges::any_of(umpire.choices(umpire.actions()[attempt.action], seat), beginsSo);
        return goesOn ? Message() : umpire.check(attempt);
    });
    return why ? *why : why.error();
}

Message ScriptRunner::whyNot(const State& state, const History& /*history*/, const Attempt& attempt)
{
    const board::Seat seat = actors(state).seats.first();
    Message first;
    for (const Action& action : m_game.actions()) {
        const auto fits = [&](const Parameter& parameter) {
            return parameter.kind == Parameter::Kind::Site && !attempt.to.empty()
                   && parameter.argumentFor(attempt.to.back().index());
        };
        if (action.chance || !seat.exists() || !std::ranges::any_of(action.takes, fits)
            || barrier(state, action, seat).hidden)
            continue;
        std::vector<board::Site> sites = attempt.to;
        if (attempt.from.exists()
            && std::ranges::count(action.takes, Parameter::Kind::Site, &Parameter::kind) > std::ssize(sites))
            sites.insert(sites.begin(), attempt.from);
        Message why = whyNotAt(state, seat, action.name, sites);
        if (why.empty())
            return {};
        if (first.empty())
            first = std::move(why);
    }
    return first.empty() ? Message("rules", "Nothing can be done there now.") : first;
}

SeatAction ScriptRunner::describe(const State& state, const Deed& deed, Message whyNot)
{
    const Action& action = m_game.actions()[deed.action];
    SeatAction shown{action.name, action.label, action.help, action.cost, std::move(whyNot)};
    for (const Parameter& parameter : action.takes)
        shown.questions.push_back(parameter.question);
    if (!shown.whyNot.empty())
        return shown;

    shown.head = headOf(state, deed);
    const Result<Message> hindrance = ask(state, [&](Umpire& umpire) {
        const Action& own = umpire.actions()[deed.action];
        if (action.isForm()) {
            const board::Pile hand = umpire.view(deed.seat)[m_game.handOf(deed.seat)];
            for (const Parameter& parameter : own.takes) {
                SeatAction::Bundle bundle{parameter.question, {}, umpire.total(parameter, deed.seat)};
                for (const int kind : parameter.values) {
                    const int held = hand.count({static_cast<std::uint8_t>(kind), deed.seat});
                    bundle.most.push_back({kind, parameter.held ? std::min(held, parameter.most) : parameter.most});
                }
                shown.form.push_back(std::move(bundle));
            }
            return Message();
        }
        for (const std::uint64_t arguments : umpire.choices(own, deed.seat)) {
            const Deed choice{deed.action, deed.seat, arguments};
            shown.choices.push_back({choice.move(), shown.head + argumentsText(m_game, action, arguments),
                                     argumentClicks(m_game, action, choice)});
        }
        if (!shown.choices.empty())
            return Message();
        const Message why =
            takesASite(action) ? Message("rules", "There is no place for that now.") : umpire.check(deed);
        return why.empty() ? Message("rules", "That cannot be done now.") : why;
    });
    shown.whyNot = hindrance ? *hindrance : hindrance.error();
    return shown;
}

Panel ScriptRunner::panel(const State& state, board::Seat seat)
{
    Panel panel;
    const Result<std::vector<Message>> sentences = ask(state, [&](Umpire& umpire) { return umpire.prompt(seat); });
    if (!sentences)
        return {sentences.error()};
    if (!sentences->empty())
        panel = {sentences->front(), {sentences->begin() + 1, sentences->end()}};
    for (int index = 0; seat.exists() && std::cmp_less(index, m_game.actions().size()); ++index) {
        const Action& action = m_game.actions()[index];
        if (action.chance)
            continue;
        if (Verdict verdict = barrier(state, action, seat); !verdict.hidden)
            panel.actions.push_back(describe(state, {index, seat}, std::move(verdict.why)));
    }
    return panel;
}

std::vector<Message> ScriptRunner::notices(const State& state, Move move, board::Seat seat)
{
    if (Correction::is(move)) {
        const Correction correction = Correction::of(state, move);
        return {
            m_game.traits().hidden
                ? Message("rules", "The host has corrected %1.").with(correction.leaf.path)
                : Message("rules", "The host has set %1 to %2.").with(correction.leaf.path, correction.valueText())};
    }
    std::vector<Notice> told;
    change(state, [&](Umpire& umpire) { umpire.play(Deed::of(move), &told); });
    std::vector<Message> heard;
    for (Notice& notice : told) {
        if (Message& sentence = notice.seats.contains(seat) ? notice.forThem : notice.forOthers; !sentence.empty())
            heard.push_back(std::move(sentence));
    }
    return heard;
}

} // namespace tafla::rules::script
