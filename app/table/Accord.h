// Joins what several inputs sense into one view, so that a slower input is never taken for a take-back or a fault.
//
// Each site is told by one input: an exact one before a camera, and otherwise whichever last saw it change. The others
// have no say on that site until they have caught up, or its teller is out of order.
#pragma once

#include "table/Glimpse.h"
#include "table/LookMap.h"

#include <map>

namespace tafla::table {

class Accord {
public:
    /// Any number that stays with an input.
    using Input = std::size_t;

    /// Takes an input's reading, with its glimpse if it is at rest. Gives the whole table, unless this input or the one
    /// that last had news is in motion.
    std::optional<Glimpse> hear(Input input, bool isExact, const device::Reading& reading,
                                const std::optional<Glimpse>& glimpse, const LookMap& looks);
    /// It is out of order, or has ended, until it is heard again.
    void lose(Input input);

    /// Whether any input has a hand or the like in view.
    bool isCovered() const;

private:
    struct Source {
        bool isExact = false;
        bool works = false;
        bool atRest = false;
        bool covered = false;
        Glimpse last;
        std::vector<bool> behind; ///< By site: it has not yet seen what the teller saw.
    };

    bool tellsNews(Input input, board::Site site, const Glimpse& now, const LookMap& looks);

    std::map<Input, Source> m_sources;
    std::vector<std::optional<Input>> m_tellers; // By site.
    std::optional<Input> m_lead;                 // It had the latest news, so it says how long the table has rested.
};

} // namespace tafla::table
