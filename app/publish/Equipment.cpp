#include "publish/Equipment.h"

#include "publish/Survey.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace tafla::publish {
namespace {

using board::Piece;
using board::Seat;
using rules::Effect;

/// A pile can grow without end, and a kit cannot.
constexpr int mostWithoutASupply = 1024;

/// How the rules can bring pieces of one kind into play.
struct Sources {
    bool placed = false;
    bool promotedTo = false;
    bool chosenFromSeveral = false;
};

class Stocktaker {
public:
    Stocktaker(const rules::Program& program, const Survey& survey) : m_program(program), m_survey(survey)
    {
        for (int index = 0; index < program.seatCount(); ++index)
            readRulesOf(Seat(index));
        for (const board::Pile& pile : program.start.piles) {
            for (const board::Pile::Run& run : pile.runs())
                m_atStart[run.piece] += run.count;
        }
    }

    std::vector<Batch> batches() const
    {
        std::vector<Batch> all;
        for (int index = 0; index <= m_program.seatCount(); ++index) {
            const Seat owner = index < m_program.seatCount() ? Seat(index) : Seat();
            for (int kind = 0; std::cmp_less(kind, m_program.kinds.size()); ++kind) {
                const Piece piece{static_cast<std::uint8_t>(kind), owner};
                if (const Batch batch = batchOf(piece); batch.count > 0 && !isABack(piece))
                    all.push_back(batch);
            }
        }
        return all;
    }

private:
    void readRulesOf(Seat seat)
    {
        const rules::SeatRules& rules = m_program.seats[seat.index()];
        for (const rules::Rule& rule : rules.rules) {
            for (const rules::Variant& variant : rule.variants) {
                if (rule.action == rules::Action::Place)
                    m_sources[m_program.piece(variant.kind, rule.owner)].placed = true;
                m_mayPass |= rule.label == "pass";
                // A swap at the start changes one piece, which is as easily replaced.
                readEffects(variant.effects, seat, rule.action != rules::Action::Pass);
            }
        }
        for (const rules::Trigger& trigger : rules.triggers)
            readEffects(trigger.effects, seat, true);
        for (const rules::Deck& deck : m_program.decks) {
            for (const rules::Card& card : deck.cards)
                readEffects(card.effects[seat.index()], seat, true);
        }
    }

    void readEffects(const std::vector<Effect>& effects, Seat seat, bool mayConvert)
    {
        for (const Effect& effect : effects) {
            const bool changes = effect.kind == Effect::Kind::Change;
            if (!changes && effect.kind != Effect::Kind::Add)
                continue;
            const Seat owner = effect.owner == rules::neutralOwner ? Seat()
                               : effect.owner < 0                  ? seat
                                                                   : Seat(effect.owner);
            m_converts |= changes && mayConvert && effect.owner >= 0 && effect.kinds.empty();
            for (const int kind : effect.kinds) {
                Sources& sources = m_sources[m_program.piece(kind, owner)];
                (changes ? sources.promotedTo : sources.placed) = true;
                sources.chosenFromSeveral |= changes && effect.kinds.size() > 1;
            }
        }
    }

    template <typename T>
    static T lookUp(const std::map<Piece, T>& table, Piece piece)
    {
        const auto found = table.find(piece);
        return found == table.end() ? T() : found->second;
    }

    int supplyOf(Piece piece) const
    {
        const rules::PieceKind& kind = m_program.kinds[piece.kind];
        int total = 0;
        for (int seat = 0; kind.supplySlot >= 0 && seat < m_program.seatCount(); ++seat)
            total +=
                m_program.piece(piece.kind, Seat(seat)) == piece ? m_program.start.stored[kind.supplySlot + seat] : 0;
        return total;
    }

    /// Those that stand on the board or in a supply at the start; and where there is no limit, a share of the room.
    int neededOf(Piece piece) const
    {
        const rules::PieceKind& kind = m_program.kinds[piece.kind];
        const int size = std::max(kind.form.size, 1);
        const int standing = lookUp(m_atStart, piece) / size;
        const int seen = lookUp(m_survey.mostOnBoard, piece) / size;
        if (kind.supplySlot >= 0 || !lookUp(m_sources, piece).placed)
            return std::max(standing + supplyOf(piece), m_converts && !flips(piece) ? seen : 0);
        int room = 0;
        for (const board::Site site : kind.room)
            room += m_program.start[site].empty() ? 1 : 0;
        // Seats place in turn, so the earlier ones get what is left over.
        const int seats = piece.owner.exists() ? m_program.seatCount() : 1;
        const int share = (room / size + seats - 1 - (piece.owner.exists() ? piece.owner.index() : 0)) / seats;
        return std::min(std::max(standing + share, flips(piece) || m_mayPass ? 0 : seen), mostWithoutASupply);
    }

    bool flips(Piece piece) const
    {
        return m_converts && m_program.seatCount() == 2 && piece.owner.exists()
               && !m_program.kinds[piece.kind].hasForm();
    }

    /// The one kind that a piece can be promoted to, if that kind comes about in no other way.
    Piece promotionOf(Piece piece) const
    {
        std::vector<Piece> results;
        for (const auto& [from, to] : m_survey.promotions) {
            const Piece result = m_program.piece(to, piece.owner);
            if (from == piece.kind && lookUp(m_sources, result).promotedTo)
                results.push_back(result);
        }
        const bool only = results.size() == 1 && !lookUp(m_sources, results[0]).chosenFromSeveral
                          && neededOf(results[0]) == 0 && neededOf(piece) > 0;
        return only && !flips(piece) && !m_program.kinds[piece.kind].hasForm() ? results[0] : Piece();
    }

    bool isABack(Piece piece) const
    {
        return (flips(piece) && piece.owner == Seat(1))
               || std::ranges::any_of(m_survey.promotions, [&](const std::pair<int, int>& promotion) {
                      return promotionOf(m_program.piece(promotion.first, piece.owner)) == piece;
                  });
    }

    Batch ownBatchOf(Piece piece) const
    {
        Batch batch{piece, promotionOf(piece), neededOf(piece)};
        batch.on = m_program.terrain[m_program.kinds[piece.kind].room.first()].kind;
        if (const Sources sources = lookUp(m_sources, piece); sources.promotedTo && !sources.placed) {
            const int seen = lookUp(m_survey.mostOnBoard, piece) - batch.count;
            batch.spares = sources.chosenFromSeveral ? 1 : std::clamp(seen, 2, mostWithoutASupply);
            batch.count += batch.spares;
        }
        return batch;
    }

    Batch batchOf(Piece piece) const
    {
        Batch batch = ownBatchOf(piece);
        if (flips(piece)) {
            batch.back = {piece.kind, Seat(1)};
            const Batch other = ownBatchOf(batch.back);
            batch.count += other.count;
            batch.spares += other.spares;
        }
        return batch;
    }

    const rules::Program& m_program;
    const Survey& m_survey;
    std::map<Piece, Sources> m_sources;
    std::map<Piece, int> m_atStart;
    bool m_converts = false; // Pieces change their owner.
    bool m_mayPass = false;  // Random players then fill far more of a board than people do.
};

} // namespace

Equipment equipmentOf(const rules::Program& program, const Survey& survey)
{
    Equipment equipment{Stocktaker(program, survey).batches()};
    for (const rules::Throw& thrown : program.throws) {
        equipment.dice = static_cast<int>(thrown.faces.size());
        // If a number is on a die k times, all n dice show it in k^n ways.
        if (thrown.faces.front() == thrown.faces.back())
            equipment.faces.insert(equipment.faces.end(), std::lround(std::pow(thrown.weight, 1.0 / equipment.dice)),
                                   thrown.faces.front());
    }
    std::ranges::sort(equipment.faces);
    return equipment;
}

} // namespace tafla::publish
