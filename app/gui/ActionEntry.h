// One action of a scripted game on its way to a move: the clicks so far, or the form as it is filled in.
#pragma once

#include "rules/Scripted.h"

namespace tafla::gui {

class ActionEntry {
public:
    explicit ActionEntry(rules::SeatAction action);

    const rules::SeatAction& action() const { return m_action; }
    /// The same action after somebody else's move. What has been entered is kept as far as it still fits.
    void renew(rules::SeatAction action);

    bool begun() const { return !m_clicks.empty(); }
    const std::vector<board::Click>& clicks() const { return m_clicks; }
    /// What the next click answers. Empty for a form.
    Message question() const;
    /// The next clicks that are no places.
    std::vector<board::Click> options() const;
    /// The places that can be clicked next, sorted.
    std::vector<board::Site> targets() const;
    std::vector<board::Site> chosenSites() const;
    /// The moves that the clicks so far lead to.
    std::vector<rules::Move> moves() const;
    /// False if no move goes on so.
    bool choose(const board::Click& click);
    /// Null until every question is answered, and for a form.
    const rules::SeatAction::Choice* finished() const;

    /// As the action's `form`, with the counts that have been entered.
    const std::vector<std::vector<rules::Cards>>& bundles() const { return m_bundles; }
    int total(std::size_t bundle) const;
    bool canAdd(std::size_t bundle, std::size_t place, int cards) const;
    /// Fewer, if `cards` is negative.
    void add(std::size_t bundle, std::size_t place, int cards);

private:
    bool leadsTo(const rules::SeatAction::Choice& choice) const;
    std::vector<board::Click> nextClicks() const;

    rules::SeatAction m_action;
    std::vector<board::Click> m_clicks;
    std::vector<std::vector<rules::Cards>> m_bundles;
};

} // namespace tafla::gui
