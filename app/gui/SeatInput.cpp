#include "gui/SeatInput.h"

#include "base/Text.h"
#include "table/Session.h"

namespace tafla::gui {

using board::Seat;
using board::Site;
using rules::SeatAction;

namespace {

bool isAllowed(const SeatAction& action)
{
    return action.whyNot.empty();
}

/// A refusal without the move's text, which means nothing to somebody who has only pressed buttons.
Message ruleIn(const Message& refusal, std::string_view move)
{
    const std::string opening = Message("rules", "\"%1\" cannot be played. %2").with(base::excerpt(move), "").text();
    const std::string whole = refusal.text();
    return whole.starts_with(opening) ? Message::verbatim(whole.substr(opening.size())) : refusal;
}

} // namespace

SeatInput::SeatInput(table::Session& session) : m_session(session)
{
    connect(&session, &table::Session::moved, this, [this](const match::Played& move) {
        if (move.seat == m_seat) {
            m_entry.reset();
            m_refusal = {};
        }
        follow();
    });
    connect(&session, &table::Session::positionSet, this, &SeatInput::follow);
    connect(&session, &table::Session::over, this, &SeatInput::follow);
    connect(&session, &table::Session::rejected, this, [this](const table::Complaint& complaint) {
        // What stays wrong on the table is told with the table.
        if (game() && !m_session.complaint())
            refuse(complaint.reason);
    });
}

void SeatInput::adoptMatch()
{
    m_seat = m_revealed = m_turn = {};
    m_entry.reset();
    m_refusal = {};
    follow();
}

const rules::ScriptedGame* SeatInput::game() const
{
    return m_session.match() ? rules::scripted(m_session.match()->game()) : nullptr;
}

board::SeatSet SeatInput::people() const
{
    board::SeatSet seats;
    for (int index = 0; game() && index < game()->seatCount(); ++index) {
        if (m_session.match()->occupant(Seat(index)).isLocalPerson())
            seats.insert(Seat(index));
    }
    return seats;
}

Seat SeatInput::viewer() const
{
    return people().size() > 1 ? m_revealed : m_seat;
}

bool SeatInput::isAwaited() const
{
    return game() && !m_session.match()->over() && m_session.match()->cursor().actors().seats.contains(m_seat);
}

void SeatInput::reveal(Seat seat)
{
    m_revealed = seat;
    m_refusal = {};
    follow();
}

void SeatInput::chooseSeat()
{
    const board::SeatSet here = people();
    const rules::Cursor& cursor = m_session.match()->cursor();
    const auto awaited = board::SeatSet::fromBits(cursor.actors().seats.bits() & here.bits());
    if (!here.contains(m_revealed))
        m_revealed = {};
    const Seat before = m_seat;
    if (m_revealed.exists())
        m_seat = m_revealed;
    else if (!awaited.empty() && !awaited.contains(m_seat))
        m_seat = awaited.first();
    else if (!here.contains(m_seat))
        m_seat = here.first();
    if (m_seat != before) {
        m_entry.reset();
        m_refusal = {};
    }
}

void SeatInput::follow()
{
    m_panel = {};
    m_hand = {};
    if (!game()) {
        m_entry.reset();
        emit changed();
        return;
    }
    const match::Match& match = *m_session.match();
    const rules::Cursor& cursor = match.cursor();
    const board::Position common = cursor.view();
    if (const std::uint64_t state = cursor.hash(); std::exchange(m_state, state) != state) {
        // The screen is about to be handed on.
        const board::SeatSet awaited = cursor.actors().seats;
        const bool anotherIsDue = (awaited.bits() & people().bits()) != 0 && !awaited.contains(m_revealed);
        if (anotherIsDue || (m_turn == m_revealed && common.toMove != m_turn))
            m_revealed = {};
        if (common.toMove != m_turn)
            m_refusal = {};
        m_turn = common.toMove;
    }
    chooseSeat();

    const board::Position own = cursor.view(m_seat);
    m_covered = viewer() != m_seat && own != common;
    rules::ScriptedRunner& runner = *rules::scripted(cursor.runner());
    m_panel = runner.panel(cursor.state(), m_covered ? Seat() : m_seat);
    if (m_seat.exists())
        m_hand = (m_covered ? common : own)[game()->handOf(m_seat)];
    if (match.over())
        m_panel.actions.clear();
    if (Message fault = runner.fault(cursor.state()); !fault.empty())
        m_refusal = std::move(fault);
    resumeEntry();
    askTable();
    emit changed();
}

const SeatAction* SeatInput::find(std::string_view action) const
{
    const auto found = std::ranges::find(m_panel.actions, action, &SeatAction::name);
    return found == m_panel.actions.end() ? nullptr : &*found;
}

void SeatInput::resumeEntry()
{
    const SeatAction* same = m_entry ? find(m_entry->action().name) : nullptr;
    if (same && isAllowed(*same))
        m_entry->renew(*same);
    else
        m_entry.reset();
    const auto first = std::ranges::find_if(m_panel.actions, isAllowed);
    const bool alone = isAwaited() && std::ranges::count_if(m_panel.actions, isAllowed) == 1;
    if (alone)
        std::rotate(m_panel.actions.begin(), first, first + 1);
    m_onlyAction = alone && !m_panel.actions.front().questions.empty();
    if (m_onlyAction && !m_entry)
        m_entry.emplace(m_panel.actions.front());
}

void SeatInput::pick(std::string_view action)
{
    const SeatAction* picked = find(action);
    if (!picked)
        return;
    if (!isAllowed(*picked))
        return refuse(picked->whyNot);
    m_entry.emplace(*picked);
    goOn();
}

void SeatInput::click(Site site)
{
    if (!game() || m_session.match()->over())
        return;
    if (!m_entry)
        return pickByPlace(site);
    if (m_entry->choose({.sites = {site}}))
        return goOn();
    Message why;
    if (!m_entry->targets().empty()) {
        std::vector<Site> sites = m_entry->chosenSites();
        sites.push_back(site);
        const rules::Cursor& cursor = m_session.match()->cursor();
        why = rules::scripted(cursor.runner())->whyNotAt(cursor.state(), m_seat, m_entry->action().name, sites);
    }
    refuse(why.empty() ? Message("gui", "Answer the question beside the board first.") : why);
}

/// It only picks the action, so that a stray click spends nothing.
void SeatInput::pickByPlace(Site site)
{
    for (const SeatAction& action : m_panel.actions) {
        if (isAllowed(action) && std::ranges::binary_search(ActionEntry(action).targets(), site))
            return pick(action.name);
    }
    if (!isAwaited())
        return refuse(Message("gui", "It is not your turn yet."));
    const rules::Cursor& cursor = m_session.match()->cursor();
    const Message why =
        !m_covered && cursor.actors().seats.first() == m_seat ? cursor.whyNot({.to = {site}}) : Message();
    refuse(why.empty() ? Message("gui", "Answer the question beside the board first.") : why);
}

void SeatInput::choose(const board::Click& click)
{
    if (m_entry && m_entry->choose(click))
        goOn();
}

void SeatInput::goOn()
{
    m_refusal = {};
    if (const SeatAction::Choice* choice = m_entry->finished()) {
        const std::string text = choice->text;
        m_entry.reset();
        return submit(text);
    }
    askTable();
    emit changed();
}

void SeatInput::addCards(std::size_t bundle, std::size_t place, int cards)
{
    if (!m_entry)
        return;
    m_entry->add(bundle, place, cards);
    refuse({});
}

void SeatInput::submitForm()
{
    if (m_entry && !m_entry->action().form.empty())
        submit(game()->formText(m_entry->action().head, m_entry->bundles()));
}

void SeatInput::submit(const std::string& text)
{
    const Result<rules::Move> move = m_session.match()->cursor().parse(text);
    m_refusal = move ? Message() : ruleIn(move.error(), text);
    if (move) {
        m_entry.reset();
        emit entered(*move);
    }
    follow();
}

void SeatInput::cancel()
{
    m_entry.reset();
    m_refusal = {};
    follow();
}

/// The table's buttons can say where, as the mouse can. For a seat's only action they are listening already.
void SeatInput::askTable()
{
    const bool wanted = m_session.hasPlaceButtons() && m_entry && (!m_onlyAction || m_entry->begun())
                        && m_entry->chosenSites().empty() && !m_entry->targets().empty();
    if (std::exchange(m_tableIsAsked, wanted) && !wanted)
        m_session.cancelChoice();
    if (!wanted)
        return;
    const table::Wish wish{m_seat, m_entry->action().name, m_entry->moves()};
    if (const Result<> begun = m_session.choose(wish); !begun)
        m_refusal = begun.error();
}

void SeatInput::refuse(Message why)
{
    m_refusal = std::move(why);
    emit changed();
}

void SeatInput::markEntry(device::Scene& scene) const
{
    if (!m_entry)
        return;
    for (const Site site : m_entry->targets()) {
        device::Highlight& shown = scene.sites[site.index()].highlight;
        shown = std::max(shown, device::Highlight::Target);
    }
    for (const Site site : m_entry->chosenSites())
        scene.sites[site.index()].highlight = device::Highlight::Selected;
}

Overlay SeatInput::overlay(Site pointed) const
{
    Overlay overlay;
    if (!m_entry)
        return overlay;
    overlay.sought = m_entry->targets();
    ActionEntry ahead = *m_entry;
    if (!pointed.exists() || !ahead.choose({.sites = {pointed}}))
        return overlay;
    for (const board::Transfer& step : m_session.match()->cursor().steps(ahead.moves().front()).transfers) {
        if (step.to == pointed) {
            overlay.ghost = step.piece;
            overlay.ghostSites = {pointed};
        }
    }
    return overlay;
}

} // namespace tafla::gui
