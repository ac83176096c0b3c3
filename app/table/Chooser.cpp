#include "table/Chooser.h"

#include "board/SiteSet.h"
#include "device/Pressable.h"
#include "rules/Scripted.h"
#include "table/Wording.h"

namespace tafla::table {

using board::Site;
using board::SiteKind;

namespace {

/// Long enough to read a sentence.
constexpr std::chrono::seconds complaintLasts{3};
constexpr int dealsToCompare = 8;

std::vector<std::vector<Site>> placesOf(const board::Board& board, const std::vector<board::Click>& clicks)
{
    std::vector<std::vector<Site>> groups;
    for (const board::Click& click : clicks) {
        if (!click.sites.empty() && board[click.sites.front()].kind != SiteKind::OffBoard)
            groups.push_back(click.sites);
    }
    return groups;
}

/// A seat's only action, with its places. No name if there are several, or if it has no place.
std::pair<std::string, board::SiteSet> onlyAction(const rules::Cursor& cursor, const rules::State& state,
                                                  board::Seat seat)
{
    rules::Panel panel = rules::scripted(cursor.runner())->panel(state, seat);
    std::erase_if(panel.actions, [](const rules::SeatAction& action) { return !action.whyNot.empty(); });
    if (panel.actions.size() != 1)
        return {};
    board::SiteSet places;
    for (const rules::SeatAction::Choice& choice : panel.actions.front().choices) {
        for (const std::vector<Site>& group : placesOf(cursor.game().board(), choice.clicks))
            places.insert(group.front());
    }
    return {places.empty() ? "" : panel.actions.front().name, places};
}

Message notThere()
{
    return Message("table", "That cannot be done there. Choose one of the lit places.");
}

bool includes(const std::vector<Site>& sites, Site site)
{
    return std::ranges::find(sites, site) != sites.end();
}

} // namespace

std::optional<Wish> standingWish(const rules::Cursor& cursor, board::Seat seat)
{
    if (cursor.outcome().over || cursor.actors().chance || !cursor.actors().seats.contains(seat))
        return std::nullopt;
    if (!rules::scripted(cursor.game()))
        return Wish{.seat = seat, .standing = true};
    const auto only = onlyAction(cursor, cursor.state(), seat);
    if (only.first.empty())
        return std::nullopt;
    base::Random random(1);
    for (int deal = 0; deal < dealsToCompare && cursor.game().traits().hidden; ++deal) {
        rules::State asOthersKnowIt = cursor.state();
        cursor.runner().sample(asOthersKnowIt, {}, random);
        if (onlyAction(cursor, asOthersKnowIt, seat) != only)
            return std::nullopt;
    }
    return Wish{.seat = seat, .action = only.first, .standing = true};
}

Chooser::Chooser(QObject* parent) : QObject(parent)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(usualPatience);
    connect(&m_patience, &QTimer::timeout, this, &Chooser::giveUp);
    m_complaintTimer.setSingleShot(true);
    m_complaintTimer.setInterval(complaintLasts);
    connect(&m_complaintTimer, &QTimer::timeout, this, [this] {
        m_complaint.reset();
        emit changed();
    });
}

Result<> Chooser::begin(const rules::Cursor& cursor, const Wish& wish)
{
    if (cursor.outcome().over)
        return fail(Message("table", "The match is over."));
    std::vector<Candidate> candidates;
    const auto offer = [&](rules::Move move, const std::vector<board::Click>& clicks) {
        Candidate candidate{move, placesOf(cursor.game().board(), clicks)};
        if (!candidate.groups.empty() && (wish.among.empty() || std::ranges::count(wish.among, move) > 0))
            candidates.push_back(std::move(candidate));
    };
    Message label;
    if (rules::ScriptedRunner* runner = rules::scripted(cursor.runner())) {
        const rules::Panel panel = runner->panel(cursor.state(), wish.seat);
        const auto action = std::ranges::find(panel.actions, wish.action, &rules::SeatAction::name);
        if (action == panel.actions.end()) {
            const Message why = runner->whyNotAt(cursor.state(), wish.seat, wish.action, {});
            return fail(why.empty() ? Message("table", "That cannot be done now.") : why);
        }
        if (!action->whyNot.empty())
            return fail(action->whyNot);
        label = action->label;
        for (const rules::SeatAction::Choice& choice : action->choices)
            offer(choice.move, choice.clicks);
    } else if (cursor.actors().chance || !cursor.actors().seats.contains(wish.seat)) {
        return fail(Message("table", "It is not your turn."));
    } else {
        for (const rules::Move move : cursor.moves()) {
            if (cursor.mover(move) == wish.seat)
                offer(move, cursor.steps(move).clicks);
        }
    }
    if (candidates.empty())
        return fail(Message("table", "That has no place on the board, so the buttons cannot choose it."));

    clear();
    m_cursor = cursor;
    m_wish = wish;
    m_label = label;
    m_candidates = std::move(candidates);
    if (!wish.standing)
        m_patience.start();
    emit changed();
    return {};
}

void Chooser::cancel()
{
    if (!isChoosing())
        return;
    clear();
    emit changed();
}

void Chooser::clear()
{
    m_cursor.reset();
    m_candidates.clear();
    m_sites.clear();
    m_complaint.reset();
    m_patience.stop();
    m_complaintTimer.stop();
}

void Chooser::giveUp()
{
    if (m_wish.standing) {
        m_sites.clear();
        emit changed();
        return;
    }
    const board::Seat seat = m_wish.seat;
    cancel();
    emit timedOut(seat, Message("table", "No place was chosen in time, so nothing has been done."));
}

/// None if the places so far lead elsewhere, and empty if they make this move whole.
std::optional<std::vector<Site>> Chooser::nextOf(const Candidate& candidate) const
{
    auto site = m_sites.begin();
    for (std::vector<Site> left : candidate.groups) {
        for (; !left.empty() && site != m_sites.end(); ++site) {
            if (std::erase(left, *site) == 0)
                return std::nullopt;
        }
        if (!left.empty())
            return left;
    }
    return site == m_sites.end() ? std::optional(std::vector<Site>()) : std::nullopt;
}

std::vector<Site> Chooser::targets() const
{
    board::SiteSet all;
    for (const Candidate& candidate : m_candidates) {
        for (const Site site : nextOf(candidate).value_or(std::vector<Site>()))
            all.insert(site);
    }
    std::vector<Site> sites;
    for (const Site site : all)
        sites.push_back(site);
    return sites;
}

void Chooser::hear(const std::vector<device::ButtonPress>& presses)
{
    if (!isChoosing() || std::ranges::count(presses, device::placePress, &device::ButtonPress::name) == 0)
        return;
    std::vector<Site> meanings;
    for (const device::ButtonPress& press : presses) {
        if (press.name == device::placePress && press.site.index() < m_cursor->game().board().siteCount())
            meanings.push_back(press.site);
    }
    m_patience.start();
    m_complaint.reset();
    // A press on a wrong edge is not taken for one on its tile, so the kind of place is settled first.
    const std::vector<Site> open = targets();
    const auto kindOf = [&](Site site) { return m_cursor->game().board()[site].kind; };
    const auto found = std::ranges::find_first_of(meanings, open, {}, kindOf, kindOf);
    const Site meant = found == meanings.end() ? Site() : *found;
    if (includes(open, meant))
        return accept(meant);
    // A second press on the last place ends the move there, and one on the first lets go of the piece.
    if (!m_sites.empty() && includes(meanings, m_sites.back()) && finish())
        return;
    if (m_sites.empty() || !includes(meanings, m_sites.front()))
        return refuse(meant);
    m_sites.clear();
    emit changed();
}

void Chooser::accept(Site site)
{
    m_sites.push_back(site);
    if (!targets().empty() || !finish())
        emit changed();
}

/// False if the places so far make no whole move.
bool Chooser::finish()
{
    Choice choice{m_wish.seat, m_sites};
    for (const Candidate& candidate : m_candidates) {
        if (const auto next = nextOf(candidate); next && next->empty()) {
            choice.moves.push_back(candidate.move);
            choice.texts.push_back(m_cursor->text(candidate.move));
        }
    }
    if (choice.moves.empty())
        return false;
    cancel();
    emit chosen(choice);
    return true;
}

/// With no site, the press was of the wrong sort.
void Chooser::refuse(Site site)
{
    const Complaint complaint = site.exists() ? Complaint{Complaint::Kind::Illegal, whyNot(site), {site}}
                                              : Complaint{Complaint::Kind::WrongPlace, howToPress()};
    m_complaint = complaint;
    m_complaintTimer.start();
    emit changed();
    emit refused(complaint);
}

Message Chooser::whyNot(Site site) const
{
    rules::Attempt attempt{.to = m_sites};
    attempt.to.push_back(site);
    Message why;
    if (rules::ScriptedRunner* runner = rules::scripted(m_cursor->runner())) {
        why = runner->whyNotAt(m_cursor->state(), m_wish.seat, m_wish.action, attempt.to);
    } else {
        if (!m_sites.empty() && !m_cursor->view()[m_sites.front()].empty()) {
            attempt.from = m_sites.front();
            attempt.to.erase(attempt.to.begin());
        }
        why = m_cursor->whyNot(attempt);
    }
    return why.empty() ? notThere() : why;
}

Message Chooser::howToPress() const
{
    const board::Board& board = m_cursor->game().board();
    const std::vector<Site> open = targets();
    const auto allAre = [&](SiteKind kind) {
        return std::ranges::all_of(open, [&](Site site) { return board[site].kind == kind; });
    };
    if (allAre(SiteKind::Corner))
        return Message("table", "Hold the buttons of two edges together, to choose the lit corner between them.");
    if (allAre(SiteKind::Edge))
        return Message("table", "Press the button of one lit edge.");
    if (allAre(SiteKind::Cell))
        return Message("table", "Press one button on a lit tile.");
    return Message("table", "Press a button at one of the lit places. Two edges held together choose their corner.");
}

Message Chooser::prompt() const
{
    if (!isChoosing())
        return {};
    if (m_complaint)
        return m_complaint->reason;
    const Message seat = Message::fromGame(m_cursor->game().appearance().seats[m_wish.seat.index()].name);
    return sequence(m_label.empty() ? Message("table", "%1 to move.").with(seat)
                                    : Message("table", "%1: %2.").with(seat, m_label),
                    howToPress());
}

void Chooser::showOn(device::Scene& scene) const
{
    if (!isChoosing())
        return;
    const auto light = [&](const std::vector<Site>& sites, device::Highlight highlight) {
        for (const Site site : sites) {
            if (device::SiteScene& lit = scene.sites[site.index()]; lit.highlight < highlight) {
                lit.highlight = highlight;
                lit.subject = {};
            }
        }
    };
    light(targets(), device::Highlight::Target);
    light(m_sites, device::Highlight::Selected);
    if (m_complaint)
        light(m_complaint->sites, device::Highlight::Wrong);
    // Everybody sees the scene, and a rule's sentence may speak of the seat's hand.
    if (m_complaint && !m_complaint->sites.empty() && m_cursor->game().traits().hidden)
        scene.prompt = notThere();
    else if (!m_wish.standing || m_complaint || !m_sites.empty())
        scene.prompt = prompt();
}

} // namespace tafla::table
