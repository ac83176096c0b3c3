// What a table's inputs say about an arm's work: whether the board is free of hands, and whether a change was made.
#pragma once

#include "table/Carries.h"
#include "table/Glimpse.h"
#include "table/LookMap.h"

#include <QDeadlineTimer>

namespace tafla::table {

/// What is seen of the sites in which two arrangements differ.
struct Evidence {
    std::vector<board::Site> changed;
    int unchanged = 0;
    int unclear = 0;   ///< Covered, doubtful, or like neither.
    int invisible = 0; ///< No input can tell the two apart.
};

class Lookout {
public:
    explicit Lookout(LookMap looks) : m_looks(std::move(looks)) {}

    /// `glimpse` is there if the reading's input has come to rest. `coveredElsewhere` is another input's word.
    void see(const device::Reading& reading, const std::optional<Glimpse>& glimpse, bool coveredElsewhere);
    /// The arm has just left the board, so what was seen so far may be out of date.
    void lookAgain();

    /// The board is at rest, and has been seen just now. Something may be lying on it.
    bool isSteady() const;
    /// It has been so for long enough to say that something did *not* happen, however far a camera lags.
    bool isSure() const;
    bool isCovered() const { return m_covered; }

    /// Nothing that is seen speaks against this arrangement.
    bool agreesWith(const Piles& piles) const;
    Evidence compare(const Piles& before, const Piles& after) const;

private:
    LookMap m_looks;
    Glimpse m_view; // Each site as the input that sensed it last saw it at rest.
    int m_glimpses = 0;
    bool m_atRest = false;
    bool m_onlyTellsChanges = false; // So its silence is no sign that it has gone.
    bool m_covered = false;
    QDeadlineTimer m_stale;
    QDeadlineTimer m_handMayReturn;
    QDeadlineTimer m_settling;
};

} // namespace tafla::table
