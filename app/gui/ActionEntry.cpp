#include "gui/ActionEntry.h"

#include <algorithm>

namespace tafla::gui {

using board::Click;
using Choice = rules::SeatAction::Choice;

ActionEntry::ActionEntry(rules::SeatAction action)
{
    renew(std::move(action));
}

void ActionEntry::renew(rules::SeatAction action)
{
    m_action = std::move(action);
    if (moves().empty())
        m_clicks.clear();
    m_bundles.resize(m_action.form.size());
    for (std::size_t bundle = 0; bundle < m_bundles.size(); ++bundle) {
        const std::vector<rules::Cards>& most = m_action.form[bundle].most;
        std::vector<rules::Cards>& entered = m_bundles[bundle];
        entered.resize(most.size());
        for (std::size_t place = 0; place < most.size(); ++place)
            entered[place] = {most[place].kind, std::min(entered[place].count, most[place].count)};
    }
}

bool ActionEntry::leadsTo(const Choice& choice) const
{
    return std::ranges::mismatch(m_clicks, choice.clicks).in1 == m_clicks.end();
}

Message ActionEntry::question() const
{
    return m_action.form.empty() && m_clicks.size() < m_action.questions.size() ? m_action.questions[m_clicks.size()]
                                                                                : Message();
}

std::vector<Click> ActionEntry::nextClicks() const
{
    std::vector<Click> next;
    for (const Choice& choice : m_action.choices) {
        if (choice.clicks.size() > m_clicks.size() && leadsTo(choice)
            && std::ranges::find(next, choice.clicks[m_clicks.size()]) == next.end())
            next.push_back(choice.clicks[m_clicks.size()]);
    }
    return next;
}

std::vector<Click> ActionEntry::options() const
{
    std::vector<Click> next = nextClicks();
    std::erase_if(next, [](const Click& click) { return click.kind == Click::Kind::Site; });
    return next;
}

std::vector<board::Site> ActionEntry::targets() const
{
    std::vector<board::Site> sites;
    for (const Click& click : nextClicks())
        std::ranges::copy(click.sites, std::back_inserter(sites));
    std::ranges::sort(sites);
    return sites;
}

std::vector<board::Site> ActionEntry::chosenSites() const
{
    std::vector<board::Site> sites;
    for (const Click& click : m_clicks)
        std::ranges::copy(click.sites, std::back_inserter(sites));
    return sites;
}

std::vector<rules::Move> ActionEntry::moves() const
{
    std::vector<rules::Move> moves;
    for (const Choice& choice : m_action.choices) {
        if (leadsTo(choice))
            moves.push_back(choice.move);
    }
    return moves;
}

bool ActionEntry::choose(const Click& click)
{
    const bool fits = std::ranges::count(nextClicks(), click) > 0;
    if (fits)
        m_clicks.push_back(click);
    return fits;
}

const Choice* ActionEntry::finished() const
{
    const auto found = std::ranges::find(m_action.choices, m_clicks, &Choice::clicks);
    return found == m_action.choices.end() ? nullptr : &*found;
}

int ActionEntry::total(std::size_t bundle) const
{
    int sum = 0;
    for (const rules::Cards& cards : m_bundles[bundle])
        sum += cards.count;
    return sum;
}

bool ActionEntry::canAdd(std::size_t bundle, std::size_t place, int cards) const
{
    if (bundle >= m_bundles.size() || place >= m_bundles[bundle].size())
        return false;
    const rules::SeatAction::Bundle& limits = m_action.form[bundle];
    const int count = m_bundles[bundle][place].count + cards;
    return count >= 0 && count <= limits.most[place].count
           && (cards < 0 || !limits.total || total(bundle) + cards <= *limits.total);
}

void ActionEntry::add(std::size_t bundle, std::size_t place, int cards)
{
    if (canAdd(bundle, place, cards))
        m_bundles[bundle][place].count += cards;
}

} // namespace tafla::gui
