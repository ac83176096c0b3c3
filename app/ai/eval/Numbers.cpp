// The features that the rules count themselves: the score, counters, supplies, legal moves and whose turn it is.
#include "ai/eval/Gauge.h"
#include "base/PieceName.h"
#include "rules/program/Queries.h"

#include <algorithm>

namespace tafla::ai {
namespace {

/// The points that one of the score is worth, so that the lead with which random games end is a clear one.
double pointsPerScore(const rules::Game& game)
{
    constexpr int games = 6;
    constexpr int mostPlies = 120;
    const std::unique_ptr<rules::Runner> runner = game.newRunner();
    base::Random random(0);
    std::vector<rules::Move> moves;
    double spread = 0;
    for (int played = 0; played < games; ++played) {
        rules::State state = game.start();
        rules::History history;
        // Listing is dear where there are many moves, so such games are cut short.
        for (std::size_t ply = 0, listed = 0; ply < mostPlies && listed < 3000; ++ply, listed += moves.size()) {
            runner->list(state, history, moves);
            if (moves.empty())
                break;
            runner->apply(state, history, drawByWeight(*runner, state, moves, random));
        }
        const auto [lowest, highest] = std::ranges::minmax(runner->scores(state));
        spread += (highest - lowest) / games;
    }
    const double points = std::min(600 / std::max(spread, 1e-9), 60.0);
    const double unit = std::pow(10, std::floor(std::log10(points)));
    return unit * std::round(points / unit);
}

class ScoreGauge final : public GaugeOf<ScoreGauge> {
public:
    explicit ScoreGauge(Model& model) : m_profile(model.profile())
    {
        const rules::Game& game = model.game();
        const double usual = pointsPerScore(game);
        findBanks();
        // A score that can still change hands, or that progress already counts, is a poor guide.
        const double trust = !m_profile                              ? 1
                             : !m_profile->aims.flankingWays.empty() ? 0.02
                             : m_profile->hasRun(Goal::Prize::Share) ? 0.25
                             : !m_banks.empty()                      ? 0.2
                                                                     : 1;
        m_score = model.offer("score", Feature::Group::Scores, Message("ai", "Score"),
                              Message("ai", "A side's score, as the rules would count it now."),
                              (game.traits().lowestScoreWins ? -trust : trust) * usual, usual);
        if (!m_banks.empty())
            m_banked = model.offer("banked", Feature::Group::Scores, Message("ai", "Score that is safe"),
                                   Message("ai", "Pieces that count for a side and lie where no move picks them up."),
                                   0.8 * usual, usual);
    }

    void measure(Look& look, Tally& tally) override
    {
        int seat = 0;
        for (const double score : look.runner().scores(look.state()))
            tally.add(seat++, m_score, score);
        for (const auto& [holder, site] : m_banks) {
            for (int level = 0; level < m_profile->layout.depth; ++level)
                tally.add(holder, m_banked, m_profile->layout.run(look.words(), site, level).count);
        }
    }

private:
    void findBanks()
    {
        if (!m_profile || !m_profile->program.piles || m_profile->runners != 0)
            return;
        board::SiteSet sources;
        for (const rules::SeatRules& seat : m_profile->program.seats) {
            for (const rules::Rule& rule : seat.rules) {
                if (rule.from != rules::noExpr)
                    sources |= fixedPartOf(m_profile->program, rule.from);
            }
        }
        for (int seat = 0; seat < m_profile->seatCount; ++seat) {
            for (const board::Site site : m_profile->aims.tills[seat] - sources)
                m_banks.emplace_back(seat, site.index());
        }
    }

    const Profile* m_profile;
    Slot m_score;
    Slot m_banked = noSlot;
    std::vector<std::pair<int, int>> m_banks; // A seat and a site.
};

class StoreGauge final : public GaugeOf<StoreGauge> {
public:
    explicit StoreGauge(Model& model) : m_profile(*model.profile())
    {
        const auto signOf = [&](int slot) {
            const auto found = m_profile.aims.storedSigns.find(slot);
            return found == m_profile.aims.storedSigns.end() ? 0 : found->second;
        };
        for (const rules::CounterKind& counter : m_profile.program.counters) {
            if (counter.shared)
                continue;
            const Slot slot = model.offer("counter." + counter.name, Feature::Group::Scores,
                                          Message("ai", "Counter: %1").with(Message::fromGame(counter.name)),
                                          Message("ai", "What this counter shows for a side."),
                                          m_profile.program.hasScores() ? 0 : 100 * signOf(counter.slot), 100);
            m_stores.emplace_back(slot, counter.slot);
        }
        for (const rules::PieceKind& kind : m_profile.program.kinds) {
            if (kind.supplySlot < 0 || (kind.hasForm() && !kind.neutral))
                continue;
            // What belongs to nobody once it is placed is a weapon only while it is held.
            const int sign = signOf(kind.supplySlot);
            const double start = !kind.neutral ? 0 : sign != 0 ? 100 * sign : m_profile.movement.hasFences() ? 110 : 0;
            const Message name = base::pieceName(kind.name, m_profile.program.kinds, &rules::PieceKind::name);
            const Slot slot =
                model.offer("supply." + kind.name, Feature::Group::Pieces, Message("ai", "Held back: %1").with(name),
                            Message("ai", "How many of these a side has not yet placed."), start, 100);
            m_stores.emplace_back(slot, kind.supplySlot);
        }
    }

    void measure(Look& look, Tally& tally) override
    {
        for (const auto& [slot, first] : m_stores) {
            for (int seat = 0; seat < m_profile.seatCount; ++seat)
                tally.add(seat, slot, rules::Layout::stored(look.words(), first + seat));
        }
    }

private:
    const Profile& m_profile;
    std::vector<std::pair<Slot, int>> m_stores; // With where the state holds seat 1's.
};

/// Mobility where no table of moves tells it, by asking the rules as if it were each seat's turn.
class ChoiceGauge final : public GaugeOf<ChoiceGauge> {
public:
    explicit ChoiceGauge(Model& model) : m_profile(*model.profile())
    {
        const Aims& aims = m_profile.aims;
        const bool hasForms = std::ranges::any_of(m_profile.program.kinds, &rules::PieceKind::hasForm);
        const double start = !aims.flankingWays.empty() ? 90
                             : aims.freedomSign != 0    ? 40 * aims.freedomSign
                             : hasForms                 ? 25
                                                        : 0;
        m_slot = model.offer("mobility", Feature::Group::Mobility, Message("ai", "Mobility"),
                             Message("ai", "The square root of how many legal moves a side would have if it were its "
                                           "turn."),
                             start, 60);
    }

    void measure(Look& look, Tally& tally) override
    {
        const std::vector<int>& order = m_profile.program.order;
        m_state = look.state();
        rules::Turn turn = rules::Layout::turnOf(look.words());
        for (int seat = 0; seat < m_profile.seatCount; ++seat) {
            turn.place = static_cast<std::uint8_t>(std::ranges::find(order, seat) - order.begin());
            if (turn.place == order.size())
                continue;
            rules::Layout::setTurn(m_state.words.data(), turn);
            tally.add(seat, m_slot, std::sqrt(look.runner().count(m_state, m_noHistory)));
        }
    }

private:
    const Profile& m_profile;
    Slot m_slot;
    rules::State m_state;
    rules::History m_noHistory;
};

class TurnGauge final : public GaugeOf<TurnGauge> {
public:
    explicit TurnGauge(Model& model) : m_profile(*model.profile())
    {
        // About half of what a move gains, so that a value does not swing with whose turn it is.
        const bool races = m_profile.runners != 0 && !m_profile.isBattle;
        const double start = m_profile.aims.flips                     ? 0
                             : races                                  ? 40
                             : m_profile.aims.linesEndGame            ? 40 * m_profile.aims.lineSign
                             : m_profile.movement.capturesByHopping() ? 0
                                                                      : 10;
        m_slot = model.offer("turn", Feature::Group::Mobility, Message("ai", "Having the move"),
                             Message("ai", "One for the side whose turn it is."), start, 40);
    }

    void measure(Look& look, Tally& tally) override { tally.add(look.seatToMove(), m_slot, 1); }

private:
    const Profile& m_profile;
    Slot m_slot;
};

} // namespace

void fitNumbers(Model& model)
{
    if (model.game().traits().scores)
        model.fit<ScoreGauge>();
    if (!model.profile())
        return;
    model.fit<StoreGauge>();
    if (model.profile()->movement.movers() == 0 && model.profile()->program.throws.empty())
        model.fit<ChoiceGauge>();
    model.fit<TurnGauge>();
}

} // namespace tafla::ai
