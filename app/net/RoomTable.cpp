// A move in two halves: a phone says what to do, and a table's buttons say where.
#include "net/Room.h"
#include "net/Taps.h"
#include "record/Json.h"

#include <algorithm>

namespace tafla::net {
namespace {

using Choice = rules::SeatAction::Choice;

bool isSiteAt(const Choice& choice, std::size_t place)
{
    return place < choice.clicks.size() && choice.clicks[place].kind == board::Click::Kind::Site;
}

bool asksForASite(const rules::SeatAction& action)
{
    return !action.choices.empty() && isSiteAt(action.choices.front(), 0);
}

std::vector<const Choice*> choicesFor(const rules::Panel& panel, const Aim& aim)
{
    std::vector<const Choice*> fitting;
    for (const Choice& choice : std::ranges::find(panel.actions, aim.action, &rules::SeatAction::name)->choices) {
        std::size_t place = 0;
        while (place < aim.sites.size() && isSiteAt(choice, place)
               && choice.clicks[place].sites.front() == aim.sites[place])
            ++place;
        if (place == aim.sites.size())
            fitting.push_back(&choice);
    }
    return fitting;
}

} // namespace

void Room::setTableStatus(std::vector<Message> lines, Moment moment, bool hasButtons)
{
    if (std::exchange(m_tableHasButtons, hasButtons) == hasButtons && m_table && m_table->status == lines)
        return;
    (m_table ? *m_table : m_table.emplace()).status = std::move(lines);
    stir(moment);
}

Outcome<> Room::setAim(board::Seat seat, const std::string& action, Moment moment)
{
    if (Outcome<> inPlay = checkInPlay(seat); !inPlay)
        return inPlay;
    if (!m_tableHasButtons || !script())
        return refuse(Status::Conflict, Message("net", "This match has no table with buttons."));
    if (action.empty()) {
        if (const std::optional<Aim> present = aim(); present && present->seat == seat)
            dropAim(moment);
        return {};
    }
    const std::vector<rules::SeatAction>& actions = panelOf(seat).actions;
    const auto wanted = std::ranges::find(actions, action, &rules::SeatAction::name);
    if (wanted != actions.end() && !wanted->whyNot.empty())
        return refuse(Status::Bad, wanted->whyNot);
    if (wanted == actions.end() || !asksForASite(*wanted))
        return refuse(Status::Bad, Message("net", "The table's buttons cannot be used for that."));
    m_table->aim = {seat, action};
    m_table->refusal = {};
    stir(moment);
    return {};
}

std::optional<Aim> Room::aim() const
{
    if (!m_tableHasButtons || !script() || stage() != Stage::Playing)
        return {};
    std::optional<Aim> present = m_table->aim;
    if (const board::SeatSet awaited = m_cursor.actors().seats;
        !present && awaited.size() == 1 && !m_sitters[awaited.first().index()].isComputer()) {
        const std::vector<rules::SeatAction>& actions = panelOf(awaited.first()).actions;
        const auto isOpen = [](const rules::SeatAction& action) { return action.whyNot.empty(); };
        const auto only = std::ranges::find_if(actions, isOpen);
        if (std::ranges::count_if(actions, isOpen) == 1 && asksForASite(*only))
            present = {awaited.first(), only->name};
    }
    if (!present)
        return {};
    const std::size_t place = present->sites.size();
    for (const Choice* choice : choicesFor(panelOf(present->seat), *present)) {
        if (isSiteAt(*choice, place) && std::ranges::count(present->legal, choice->clicks[place].sites.front()) == 0)
            present->legal.push_back(choice->clicks[place].sites.front());
    }
    return present;
}

Outcome<> Room::pointAt(board::Site site, Moment moment)
{
    std::optional<Aim> wanted = aim();
    if (!wanted)
        return refuse(Status::Conflict, Message("net", "First choose on your phone what to do."));
    // While the phone asks something else, another press is a change of mind.
    if (std::exchange(wanted->legal, {}).empty())
        wanted->sites.clear();
    wanted->sites.push_back(site);
    const std::vector<const Choice*> fitting = choicesFor(panelOf(wanted->seat), *wanted);
    if (fitting.size() == 1)
        return play(wanted->seat, std::string(fitting.front()->text), m_cursor.ply(), {}, moment);
    stir(moment);
    if (fitting.empty()) {
        const Message why = script()->whyNotAt(m_cursor.state(), wanted->seat, wanted->action, wanted->sites);
        m_table->refusal = why.empty() ? Message("net", "The table's buttons cannot be used for that.") : why;
        return refuse(Status::Bad, m_table->refusal);
    }
    m_table->aim = wanted;
    m_table->refusal = {};
    return {};
}

void Room::dropAim(Moment moment)
{
    if (!m_table || (!m_table->aim && m_table->refusal.empty()))
        return;
    m_table = Table{std::move(m_table->status)};
    stir(moment);
}

QJsonObject Room::tableView(board::Seat seat) const
{
    QJsonObject json{{"status", sentencesJson(m_table->status)}, {"buttons", m_tableHasButtons}};
    // What a seat is able to build tells of its hand.
    if (const std::optional<Aim> present = aim(); present && present->seat == seat)
        json["aim"] = QJsonObject{{"seat", seat.number()},
                                  {"action", record::toJson(present->action)},
                                  {"sites", indicesOf(present->sites)},
                                  {"legal", indicesOf(present->legal)},
                                  {"refusal", record::toJson(m_table->refusal.text())}};
    return json;
}

} // namespace tafla::net
