#include "table/Diagnosis.h"

namespace tafla::table {
namespace {

using Kind = Complaint::Kind;

class Diagnosis {
public:
    Diagnosis(const Symptoms& symptoms, Prospects& prospects, const LookMap& looks)
        : m_faults(symptoms.faults),
          m_owed(symptoms.owed),
          m_prospects(prospects),
          m_looks(looks),
          m_words(prospects.cursor().game(), looks)
    {
        for (const Difference& fault : m_faults) {
            auto& group = fault.is == device::emptyLook       ? m_removed
                          : fault.should == device::emptyLook ? m_added
                                                              : m_exchanged;
            group.push_back(fault);
        }
    }

    std::optional<Complaint> result()
    {
        if (m_owed.empty() && isHalfAMove())
            return {};
        if (m_removed.size() == m_faults.size())
            return removed();
        if (!m_owed.empty())
            return whileOwed();
        if (m_added.size() == m_faults.size())
            return added();
        if (const auto attempt = movedPiece())
            return moved(*attempt);
        if (m_faults.size() == 1)
            return exchanged(m_faults[0]);
        return mismatch();
    }

private:
    const rules::Cursor& cursor() const { return m_prospects.cursor(); }
    board::Seat ownerOf(device::Look look) const { return m_looks.infos()[look].piece.owner; }

    board::Seat physicalMover() const
    {
        const rules::Actors actors = cursor().actors();
        if (actors.chance) // With real dice, the seat that rolls also moves.
            return m_prospects.singles().empty() ? board::Seat() : cursor().view().toMove;
        const unsigned seats = actors.seats.bits() & m_prospects.movers().bits();
        return board::SeatSet::fromBits(seats).first();
    }

    /// The cause, and then how to put it right.
    Complaint complain(Kind kind, const Message& cause) const
    {
        return {kind, sequence(cause, m_words.remedy(m_faults)), sitesOf(m_faults)};
    }

    Complaint mismatch() const
    {
        Complaint complaint = complain(Kind::Mismatch, Message("table", "The table does not match the game."));
        if (cursor().ply() == 0)
            complaint.reason =
                sequence(complaint.reason, Message("table", "Or adopt the position, to play on from it."));
        return complaint;
    }

    Complaint outOfTurn() const { return complain(Kind::OutOfTurn, Message("table", "It is not your turn yet.")); }

    Complaint illegal(const rules::Attempt& attempt) const
    {
        const Message rule = cursor().actors().chance ? Message() : cursor().whyNot(attempt);
        return complain(Kind::Illegal, rule.empty() ? Message("table", "That is not a legal move.") : rule);
    }

    /// Every fault is a step of one legal move: a piece lifted, or put where the move takes it or touches down.
    bool isHalfAMove()
    {
        if (cursor().game().traits().onlyAdds)
            return false;
        return std::ranges::any_of(m_prospects.singles(), [&](const Prospect& prospect) {
            const auto isStep = [&](const Difference& fault) {
                const auto change = std::ranges::find(prospect.changes, fault.site, &LookChange::site);
                return change != prospect.changes.end()
                       && (fault.is == change->look || fault.is == device::emptyLook
                           || awaitsPromotion(fault, *change));
            };
            const auto steps = std::ranges::count_if(m_faults, isStep);
            if (prospect.lostRolls > 0 || steps == 0 || steps + 1 < std::ssize(m_faults))
                return false;
            return steps == std::ssize(m_faults) || touchesDown(prospect, *std::ranges::find_if_not(m_faults, isStep));
        });
    }

    /// A piece has arrived, and has yet to be exchanged for another kind.
    bool awaitsPromotion(const Difference& fault, const LookChange& change) const
    {
        return m_looks.coarse(fault.is) == m_looks.coarse(change.look)
               && std::ranges::count(m_removed, fault.is, &Difference::should) > 0;
    }

    bool touchesDown(const Prospect& prospect, const Difference& fault)
    {
        return fault.should == device::emptyLook && ownerOf(fault.is) == physicalMover()
               && std::ranges::any_of(m_prospects.steps(prospect).clicks, [&](const board::Click& click) {
                      return std::ranges::count(click.sites, fault.site) > 0;
                  });
    }

    Complaint removed() const
    {
        if (m_faults.size() == 1)
            return complain(Kind::Removed,
                            Message("table", "The piece on %1 has been removed.").with(m_words.site(m_faults[0].site)));
        return complain(Kind::Removed, Message("table", "%1 pieces have been removed.").with(m_faults.size()));
    }

    Complaint exchanged(const Difference& fault) const
    {
        if (m_looks.coarse(fault.is) == m_looks.coarse(fault.should))
            return complain(Kind::Mismatch,
                            Message("table", "The piece on %1 is of the wrong kind: %2 instead of %3.")
                                .with(m_words.site(fault.site), m_words.look(fault.is), m_words.look(fault.should)));
        return complain(Kind::WrongColour,
                        Message("table", "The piece on %1 has the wrong colour: %2 instead of %3.")
                            .with(m_words.site(fault.site), m_words.look(fault.is), m_words.look(fault.should)));
    }

    Complaint whileOwed() const
    {
        const Difference& fault = m_faults[0];
        if (m_faults.size() == 1 && !m_exchanged.empty())
            return exchanged(fault);
        const auto asked = std::ranges::find(m_owed, fault.is, &Difference::should);
        if (m_faults.size() == 1 && asked != m_owed.end())
            return wrongPlace(fault, *asked);
        if (m_added.size() == m_faults.size() || movedPiece())
            return {Kind::OutOfTurn,
                    sequence(Message("table", "The last move has not been made on the table yet."),
                             sequence(m_words.remedy(m_faults), m_words.remedy(m_owed))),
                    sitesOf(m_faults)};
        return mismatch();
    }

    Complaint wrongPlace(const Difference& fault, const Difference& asked) const
    {
        const int went = m_words.column(fault.site);
        const int belongs = m_words.column(asked.site);
        const Message reason =
            went != belongs ? Message("table", "The piece for %1 belongs in column %2, not column %3. Move it there.")
                                  .with(m_words.look(fault.is), belongs, went)
                            : Message("table", "The piece for %1 belongs on %2, not on %3. Move it there.")
                                  .with(m_words.look(fault.is), m_words.site(asked.site), m_words.site(fault.site));
        return {Kind::WrongPlace, reason, {fault.site}};
    }

    Complaint added()
    {
        const board::Seat mover = physicalMover();
        if (!mover.exists())
            return outOfTurn();

        // What the legal moves bring says how many new pieces to expect, and of which looks.
        const device::Look look = m_faults[0].is;
        bool lookIsDue = ownerOf(look) == mover;
        std::ptrdiff_t mostAdded = 0;
        for (const Prospect& prospect : m_prospects.singles()) {
            const auto isNew = [&](const LookChange& change) {
                return m_prospects.expected()[change.site.index()] == device::emptyLook;
            };
            mostAdded = std::max(mostAdded, std::ranges::count_if(prospect.changes, isNew));
            lookIsDue = lookIsDue || std::ranges::any_of(prospect.changes, [&](const LookChange& change) {
                            return change.look == look && isNew(change) && !ownerOf(look).exists();
                        });
        }
        constexpr int mostInASlip = 2; // More surplus pieces than this are another game's.
        if (std::ssize(m_faults) > mostAdded + mostInASlip)
            return mismatch();
        const bool oneLook = std::ranges::count(m_faults, look, &Difference::is) == std::ssize(m_faults);
        if (m_faults.size() > 1 && (std::ssize(m_faults) > mostAdded || !oneLook))
            return {Kind::TooMany,
                    Message("table", "There are %1 new pieces at once, on %2. Make one move at a time: take away all "
                                     "that are not part of it.")
                        .with(m_faults.size(), m_words.sites(sitesOf(m_faults))),
                    sitesOf(m_faults)};
        if (!lookIsDue)
            return complain(Kind::WrongColour,
                            Message("table", "That is the wrong colour: it is the turn of %1, not %2.")
                                .with(m_words.seat(mover), m_words.look(look)));
        return illegal({.to = sitesOf(m_faults)});
    }

    /// One piece has left its site for another, empty or not.
    std::optional<rules::Attempt> movedPiece() const
    {
        if (m_faults.size() != 2 || m_removed.size() != 1)
            return {};
        const Difference& arrival = m_added.empty() ? m_exchanged[0] : m_added[0];
        if (arrival.is != m_removed[0].should)
            return {};
        return rules::Attempt{m_removed[0].site, {arrival.site}};
    }

    Complaint moved(const rules::Attempt& attempt) const
    {
        if (cursor().game().traits().onlyAdds)
            return complain(Kind::Removed, Message("table", "A piece that has been played stays where it is."));
        return physicalMover().exists() ? illegal(attempt) : outOfTurn();
    }

    const std::vector<Difference>& m_faults;
    const std::vector<Difference>& m_owed;
    Prospects& m_prospects;
    const LookMap& m_looks;
    Wording m_words;
    std::vector<Difference> m_added;
    std::vector<Difference> m_removed;
    std::vector<Difference> m_exchanged;
};

} // namespace

std::optional<Complaint> diagnose(const Symptoms& symptoms, Prospects& prospects, const LookMap& looks)
{
    return Diagnosis(symptoms, prospects, looks).result();
}

} // namespace tafla::table
