#include "trial/Trial.h"

#include "base/Text.h"
#include "table/MatchScene.h"

namespace tafla::trial {
namespace {

using Piles = std::vector<board::Pile>;

/// After four seconds a player gives up on the camera.
constexpr int framesOfPatience = 120;
constexpr int framesToReadQuestion = 20;
/// Long enough for the table to judge what it sees.
constexpr int framesOfPause = 8;

/// A move with the roll before it.
struct Turn {
    std::vector<rules::Move> moves;
    std::vector<std::string> texts;
    board::Seat seat;
    board::Steps steps;
    Piles before;
    Piles after;
};

Piles carriedOut(Piles piles, std::span<const board::Transfer> transfers)
{
    for (const board::Transfer& transfer : transfers) {
        for (int piece = 0; piece < transfer.count && transfer.from.exists(); ++piece)
            piles[transfer.from.index()].remove(transfer.piece);
        if (transfer.to.exists())
            piles[transfer.to.index()].push(transfer.piece, transfer.count);
    }
    return piles;
}

class Players {
public:
    Players(Rehearsal& rehearsal, std::uint64_t seed, const Habits& habits,
            const std::function<void(const device::Frame&)>& watch)
        : m_table(rehearsal),
          m_habits(habits),
          m_watch(watch),
          m_random(base::scramble(seed)),
          m_real(rehearsal.table().game)
    {
    }

    Result<Tally> play()
    {
        if (const int plies = m_table.match().cursor().ply(); plies > 0) {
            m_table.takeBack(plies);
            reach(m_real.view().piles);
            waitFor([this] { return !m_table.tracker().isRestoring(); });
        }
        wait(framesOfPause);
        for (int turn = 0; turn < m_habits.mostTurns && !m_real.outcome().over && m_failure.empty(); ++turn) {
            if (happens(3)) {
                ++m_tally.bumps;
                m_table.world().bump();
            }
            wait(m_habits.idleFrames);
            takeTurn();
        }
        if (!m_failure.empty())
            return fail(m_failure);
        return m_tally;
    }

private:
    bool happens(unsigned percent) { return m_habits.unruly && m_random.below(100) < percent; }
    bool isPhysical(board::Seat seat) const
    {
        return seat.exists() && m_table.match().occupant(seat).kind == match::Occupant::Kind::Physical;
    }

    /// Now and then the move with the most steps, or captures and castling would be too rare.
    rules::Move chooseMove()
    {
        rules::Move chosen = m_real.randomMove(m_random);
        for (int tries = m_real.actors().chance || !happens(30) ? 0 : 12; tries > 0; --tries) {
            const rules::Move other = m_real.randomMove(m_random);
            if (m_real.steps(other).transfers.size() > m_real.steps(chosen).transfers.size())
                chosen = other;
        }
        return chosen;
    }

    Turn drawTurn()
    {
        Turn turn{.before = m_real.view().piles};
        do {
            const rules::Move move = chooseMove();
            turn.moves.push_back(move);
            turn.texts.push_back(m_real.text(move));
            turn.seat = m_real.mover(move);
            turn.steps = m_real.steps(move);
            m_real.play(move);
        } while (!turn.seat.exists() && !m_real.actors().chance && !m_real.outcome().over);
        turn.after = m_real.view().piles;
        m_truth.insert(m_truth.end(), turn.texts.begin(), turn.texts.end());
        return turn;
    }

    void forget(const Turn& turn)
    {
        for (std::size_t ply = 0; ply < turn.moves.size(); ++ply) {
            m_real.undo();
            m_truth.pop_back();
        }
    }

    bool lookAlike(const Piles& a, const Piles& b) const
    {
        const rules::Game& game = m_real.game();
        const table::LookMap& looks = m_table.table().looks;
        for (int site = 0; site < game.board().siteCount(); ++site) {
            const bool heapDiffers =
                game.appearance().style == board::BoardStyle::Pits && a[site].size() != b[site].size();
            if (game.board()[board::Site(site)].kind != board::SiteKind::OffBoard
                && (heapDiffers || looks.lookOf(a[site].top()) != looks.lookOf(b[site].top())))
                return false;
        }
        return true;
    }

    bool isVisible(const Turn& turn) const { return isPhysical(turn.seat) && !lookAlike(turn.before, turn.after); }

    /// Two turns may look just like one, as two takings from one heap do. No onlooker could tell, so nobody does that.
    bool passesForOneTurn(rules::Cursor& cursor, const Piles& piles) const
    {
        const bool rolls = cursor.actors().chance;
        return std::ranges::any_of(cursor.moves(), [&](rules::Move move) {
            cursor.play(move);
            const bool passes = rolls && !cursor.actors().chance ? passesForOneTurn(cursor, piles)
                                                                 : lookAlike(cursor.view().piles, piles);
            cursor.undo();
            return passes;
        });
    }

    bool isTellable(const Piles& piles) const
    {
        rules::Cursor cursor = m_table.match().cursor();
        return !lookAlike(cursor.view().piles, piles)
               && (cursor.game().traits().onlyAdds || !passesForOneTurn(cursor, piles));
    }

    void takeTurn()
    {
        const Turn turn = drawTurn();
        if (!isVisible(turn))
            return enter(turn);
        if (happens(12) && !m_real.outcome().over && playTwo(turn))
            return;
        const auto isShape = [](const board::Click& click) { return click.kind == board::Click::Kind::Shape; };
        if (turn.steps.transfers.size() > 1 && std::ranges::none_of(turn.steps.clicks, isShape) && happens(40))
            pauseHalfway(turn);
        reach(turn.after);
        await(1);
        if (happens(4) && !m_real.outcome().over)
            replace(turn);
    }

    /// A pass is typed. A computer's move is placed once the lights have asked for it.
    void enter(const Turn& turn)
    {
        std::ranges::for_each(turn.moves, [this](rules::Move move) { m_table.enter(move); });
        if (turn.before == turn.after)
            return;
        ++m_tally.placed;
        wait(framesOfPause);
        if (happens(8) && !m_real.outcome().over && playBeforePlacing(turn))
            return;
        reach(turn.after);
        if (!waitFor([this] { return m_table.tracker().owed().empty(); })) {
            ++m_tally.unverified;
            note("unverified");
        }
    }

    /// The pieces with the second turn made but not the first, if that can be done and told.
    std::optional<Piles> outOfTurn(const Turn& first, const Turn& second) const
    {
        Piles piles = first.before;
        for (std::size_t site = 0; site < piles.size(); ++site) {
            if (second.after[site] == second.before[site])
                continue;
            if (first.after[site] != first.before[site])
                return {};
            piles[site] = second.after[site];
        }
        return first.seat != second.seat && isTellable(piles) ? std::optional(piles) : std::nullopt;
    }

    void misbehave(const Piles& piles)
    {
        m_atFault = true;
        reach(piles);
        wait(framesOfPause);
    }

    bool playTwo(const Turn& first)
    {
        const Turn second = drawTurn();
        if (!isVisible(second) || !isTellable(second.after)) {
            forget(second);
            return false;
        }
        ++m_tally.doubles;
        if (const std::optional<Piles> early = happens(30) ? outOfTurn(first, second) : std::nullopt)
            misbehave(*early);
        reach(second.after);
        await(2);
        return true;
    }

    bool playBeforePlacing(const Turn& computers)
    {
        const Turn reply = drawTurn();
        const std::optional<Piles> early = isVisible(reply) ? outOfTurn(computers, reply) : std::nullopt;
        if (!early) {
            forget(reply);
            return false;
        }
        ++m_tally.doubles;
        misbehave(*early);
        reach(reply.after);
        await(1);
        return true;
    }

    void pauseHalfway(const Turn& turn)
    {
        std::vector<board::Transfer> transfers = turn.steps.transfers;
        // Two pieces that move independently, as in castling, may go in either order.
        const auto& [a, b] = std::pair(transfers.front(), transfers.back());
        if (transfers.size() == 2 && a.from != b.to && a.to != b.from && a.to != b.to && happens(50))
            std::ranges::reverse(transfers);
        ++m_tally.stepwise;
        reach(carriedOut(turn.before, std::span(transfers).first(1 + m_random.below(transfers.size() - 1))));
        wait(framesOfPause);
    }

    void replace(const Turn& old)
    {
        const std::vector<std::string> kept = m_truth;
        forget(old);
        const Turn other = drawTurn();
        if (!isVisible(other) || !isTellable(other.after) || !isTellable(old.before)) {
            forget(other);
            std::ranges::for_each(old.moves, [this](rules::Move move) { m_real.play(move); });
            m_truth = kept;
            return;
        }
        ++m_tally.takeBacks;
        if (happens(50))
            misbehave(old.before);
        reach(other.after);
        await(1);
    }

    std::size_t pliesRight() const
    {
        const std::vector<match::Played>& record = m_table.match().moves();
        return std::ranges::mismatch(record, m_truth, {}, &match::Played::text).in1 - record.begin();
    }

    bool isFollowed() const
    {
        return pliesRight() == m_truth.size() && m_table.match().moves().size() == m_truth.size();
    }

    /// Waits for the record to catch up, and helps it if it does not.
    void await(int moves)
    {
        m_tally.moves += moves;
        int framesAsked = 0;
        waitFor([&] {
            framesAsked = m_table.tracker().question() ? framesAsked + 1 : 0;
            return isFollowed() || framesAsked > framesToReadQuestion;
        });
        m_atFault = false;
        if (isFollowed()) {
            m_tally.latencies.push_back(m_latency);
            return;
        }
        ++m_tally.asked;
        note("asked");
        if (const std::optional<table::Question>& question = m_table.tracker().question()) {
            const auto right = std::ranges::find_if(question->answers, [&](const table::Answer& answer) {
                const auto known = static_cast<std::size_t>(m_table.match().cursor().ply() - answer.undone);
                return known <= pliesRight()
                       && answer.text == base::joined({m_truth.begin() + known, m_truth.end()}, " ");
            });
            if (right != question->answers.end())
                return m_table.answer(right - question->answers.begin());
        }
        if (const std::size_t surplus = m_table.match().moves().size() - pliesRight(); surplus > 0)
            m_table.takeBack(static_cast<int>(surplus));
        while (!isFollowed())
            m_table.enter(*m_table.match().cursor().parse(m_truth[pliesRight()]));
        wait(framesOfPause);
    }

    void reach(const Piles& piles)
    {
        m_table.world().arrange(piles);
        waitFor([this] { return !m_table.world().isBusy(); });
    }

    void wait(int frames)
    {
        waitFor([&] { return frames-- == 0; });
    }

    bool waitFor(const std::function<bool()>& isDone)
    {
        for (int frame = 0; frame < framesOfPatience && m_failure.empty(); ++frame) {
            if (isDone())
                return true;
            nextFrame();
        }
        return false;
    }

    void nextFrame()
    {
        const Result<Rehearsal::Step> step = m_table.step();
        if (!step) {
            m_failure = step.error();
            return;
        }
        if (m_watch)
            m_watch(step->frame);
        ++m_tally.frames;
        m_tally.milliseconds += step->milliseconds;
        m_sinceHand = m_table.world().handIsOverBoard() ? 0 : m_sinceHand + 1;
        if (step->complained && !m_atFault
            && m_table.tracker().complaint()->kind != table::Complaint::Kind::Ambiguous) {
            ++m_tally.complaints;
            note("complained");
        }
        if (!step->moved)
            return;
        m_latency = m_sinceHand * std::chrono::duration<double, std::milli>(frameTime).count() + step->milliseconds;
        if (pliesRight() < m_table.match().moves().size()) {
            ++m_tally.wrong;
            note("wrong: " + m_table.match().moves()[pliesRight()].text + " for "
                 + (pliesRight() < m_truth.size() ? m_truth[pliesRight()] : "nothing"));
        }
    }

    void note(const std::string& what)
    {
        const Message said = table::sceneOf(m_table.match(), m_table.table().looks, &m_table.tracker()).prompt;
        m_tally.incidents.push_back("frame " + std::to_string(m_tally.frames) + ", ply "
                                    + std::to_string(m_truth.size()) + " (" + (m_truth.empty() ? "" : m_truth.back())
                                    + ") " + what + ". " + said.text());
    }

    Rehearsal& m_table;
    Habits m_habits;
    const std::function<void(const device::Frame&)>& m_watch;
    base::Random m_random;
    rules::Cursor m_real;
    std::vector<std::string> m_truth; // The moves that were really made, or are being made.
    Tally m_tally;
    Message m_failure;
    bool m_atFault = false; // The pieces stand wrong on purpose.
    int m_sinceHand = 0;
    double m_latency = 0;
};

} // namespace

void Tally::add(const Tally& other)
{
    for (int Tally::* count : {&Tally::moves, &Tally::wrong, &Tally::asked, &Tally::placed, &Tally::unverified,
                               &Tally::complaints, &Tally::bumps, &Tally::takeBacks, &Tally::doubles, &Tally::stepwise})
        this->*count += other.*count;
    frames += other.frames;
    milliseconds += other.milliseconds;
    latencies.insert(latencies.end(), other.latencies.begin(), other.latencies.end());
    incidents.insert(incidents.end(), other.incidents.begin(), other.incidents.end());
}

simulation::Conditions roughConditions(const rules::Game& game, std::uint64_t seed)
{
    using enum simulation::Material;
    const board::Appearance& appearance = game.appearance();
    const board::PieceLook& first = appearance.pieces.front().looks.front();
    const bool simple =
        game.seatCount() == 2 && appearance.pieces.size() == 1 && appearance.style == board::BoardStyle::Cells;
    const simulation::Material other = first.shape == board::PieceShape::Tile    ? Translucent
                                       : first.shape == board::PieceShape::Cross ? Pen
                                       : appearance.style == board::BoardStyle::Cells && !first.picture.empty() ? Tall
                                       : simple                                                                 ? Coins
                                                                                                                : Drawn;
    base::Random random(base::scramble(seed + 1));
    return {.seed = seed,
            .size = game.board().cellCount() > 250 ? QSize(800, 600) : QSize(640, 480),
            .material = random.below(3) == 0 ? Drawn : other,
            .restlessLight = true,
            .passers = true,
            .projector = random.below(3) == 0};
}

std::vector<match::Occupant> seatsFor(const rules::Game& game, std::uint64_t seed)
{
    std::vector<match::Occupant> seats(game.seatCount(), match::Occupant::physical());
    if (base::scramble(seed) % 2 == 1 && seats.size() > 1)
        seats.back() = match::Occupant::computer("random");
    return seats;
}

Result<Tally> playGame(Rehearsal& rehearsal, std::uint64_t seed, const Habits& habits,
                       const std::function<void(const device::Frame&)>& watch)
{
    return Players(rehearsal, seed, habits, watch).play();
}

} // namespace tafla::trial
