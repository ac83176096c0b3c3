// Runs whole turns on the state in memory: endings, chance, passes, skipped seats and the history.
#pragma once

#include "rules/fast/kernel/Generator.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

class Referee : public Generator {
public:
    struct Hashes {
        std::uint64_t board = 0;
        std::uint64_t position = 0;
    };

    using Generator::Generator;

    /// The history is borrowed until the next call.
    void begin(const State& state, const History& history, Claims claims)
    {
        load(state);
        m_history = &history;
        m_lenient = claims == Claims::Ignored;
        m_remembered = (m_lenient ? program().readsWithoutClaims : program().reads) & reads::repeats;
    }

    /// Replaces `moves` with the legal ones.
    void list(std::vector<Move>& moves)
    {
        moves.clear();
        const int count = countMoves();
        if (m_source == Source::Seat)
            forEachMove([&](PackedMove move) { moves.push_back(move.move()); });
        else if (m_source == Source::ForcedPass)
            moves.push_back(PackedMove().as(PackedMove::Form::ForcedPass).move());
        for (int index = 0; m_source == Source::Chance && std::cmp_less(moves.size(), count); ++index) {
            if (chanceWeight(index) > 0)
                moves.push_back(PackedMove().as(PackedMove::Form::Chance, index).move());
        }
    }

    /// As BlockRunner::listSteps.
    void listStepsTo(int kind, int to, std::vector<Move>& moves)
    {
        moves.clear();
        if (isDecided() || program().awaitsChance(turn()))
            return;
        prepare(seatToMove());
        if (!listSteps(kind, to, moves))
            list(moves);
    }

    TAFLA_APART int countMoves()
    {
        m_source = Source::None;
        if (isDecided())
            return 0;
        if (!code().plainTurns && program().awaitsChance(turn()))
            return countChances();
        prepare(seatToMove());
        if (!generate<Effort::All>())
            return 0;
        m_source = Source::Seat;
        return legalCount() > 0 ? legalCount() : mustPass();
    }

    /// `history` must be the one that this referee was given.
    TAFLA_INLINE void play(PackedMove move, History& history)
    {
        if (move.form() == PackedMove::Form::Chance) {
            makeChance(move.ordinal());
        } else {
            const Hashes before = m_remembered ? hashes() : Hashes();
            prepare(seatToMove());
            make(move);
            remember(before, history);
        }
        settle();
    }

    /// False if the game is over.
    TAFLA_INLINE bool playAtRandom(base::Random& random, History& history)
    {
        if (isDecided())
            return false;
        if (!code().plainTurns && program().awaitsChance(turn())) {
            makeChance(drawChance(random));
            settle();
            return true;
        }
        const Hashes before = m_remembered ? hashes() : Hashes();
        prepare(seatToMove());
        if (!generate<Effort::Lazy>())
            return false;
        if (!(tickets() > 0 && makeByTicket(static_cast<int>(random.below(tickets())))) && !drawAgain(random))
            return false;
        remember(before, history);
        settle();
        return true;
    }

    bool allowsPlacement(int kind, std::span<const Site> covering)
    {
        if (isDecided() || program().awaitsChance(turn()))
            return false;
        prepare(seatToMove());
        // With several priorities, a placement is legal only if nothing outranks it.
        const bool outrankable = seatCode().levelEnds.size() > 1;
        for (const Opening& opening : seatCode().openings) {
            const std::optional<PackedMove> first = placementOf(opening, kind, covering);
            if (!first)
                continue;
            bool legal = !opening.anyCareful && !outrankable;
            if (!legal && countAll())
                forEachMove([&](PackedMove move) { legal |= move.firstPart().move() == first->move(); });
            if (legal)
                return true;
        }
        return false;
    }

    TAFLA_INLINE void settle()
    {
        if (program().whenStuck == WhenStuck::Skip)
            skipStuckSeats();
    }

    Finish finish()
    {
        const Turn now = turn();
        if (now.overflowed)
            return {Finish::Cause::TallPile};
        for (int index = 0; now.deck == 0 && std::cmp_less(index, program().endings.size()); ++index) {
            const Ending& ending = program().endings[index];
            const int first = ending.speaker == Speaker::Next ? seatToMove() : now.mover;
            const int asked = ending.claim && m_lenient         ? 0
                              : ending.speaker == Speaker::Each ? program().seatCount()
                                                                : 1;
            for (int offset = 0; offset < asked; ++offset) {
                const int speaker = (first + offset) % program().seatCount();
                if (holds(code().endings[index][speaker]))
                    return {Finish::Cause::Ending, index, speaker};
            }
        }
        if (now.played >= mostMovesInAGame)
            return {Finish::Cause::LongGame};
        if (program().awaitsChance(now))
            return {};
        prepare(seatToMove());
        // Only a full search can tell that some move never ends.
        if (!(code().boundedMoves ? generate<Effort::Any>() : countAll()))
            return {Finish::Cause::LongMove};
        return {legalCount() > 0 || mustPass() ? Finish::Cause::NotOver : Finish::Cause::NoMoves};
    }

    TAFLA_INLINE void prepare(int mover)
    {
        // To a move's laws, the state that it starts from is already history.
        if (program().readsInMoves & reads::repeats)
            m_starting = hashes();
        takeSeat(mover);
    }

    TAFLA_INLINE bool isDecided()
    {
        const Turn now = turn();
        if (now.played >= mostMovesInAGame || now.overflowed)
            return true;
        if (now.deck != 0)
            return false;
        for (const Node* test : code().seats[now.mover].endsAsMover[m_lenient]) {
            if (passes(*test))
                return true;
        }
        for (const Node* test : code().seats[program().order[now.place]].endsAsNext[m_lenient]) {
            if (passes(*test))
                return true;
        }
        return false;
    }

    bool remembers() const { return m_remembered != 0; }
    TAFLA_INLINE Hashes hashes()
    {
        return {m_remembered & reads::repeatsBoard ? layout().boardHash(words()) : 0,
                m_remembered & reads::repeatsPosition ? positionHash() : 0};
    }

    TAFLA_INLINE void remember(Hashes before, History& history) const
    {
        if (m_remembered & reads::repeatsBoard)
            history.push_back(before.board);
        if (m_remembered & reads::repeatsPosition)
            history.push_back(before.position);
    }

private:
    enum class Source : std::uint8_t { None, Seat, ForcedPass, Chance };

    /// The first part that lays a piece on some sites, if the opening's sets allow it.
    std::optional<PackedMove> placementOf(const Opening& opening, int kind, std::span<const Site> covering)
    {
        if (opening.method > Opening::Method::Shape || opening.variant->kind != kind || !inStock(kind)
            || covering.empty())
            return std::nullopt;
        Bits wanted = Bits::none();
        for (const Site site : covering)
            wanted.insert(site.index());
        setPlane(code().last, Bits::none());
        if (!allHold(opening.guards) || (wanted - sites(opening.target)).any()
            || !(wanted & anchorsOf(*opening.variant)).any())
            return std::nullopt;
        std::optional<PackedMove> first;
        if (opening.method == Opening::Method::Place)
            return covering.size() == 1 ? PackedMove(opening, 0, covering[0].index()) : first;
        if (wanted.count() == program().kinds[kind].form.size) {
            forEachPlacement(kind, wanted, Bits::of(wanted.first()), [&](int placement) {
                first = PackedMove::ofPlacement(opening, placement);
                return true;
            });
        }
        return first;
    }

    TAFLA_APART bool countAll() { return generate<Effort::All>(); }

    TAFLA_INLINE std::uint64_t positionHash()
    {
        return code().shortMarks.empty() ? layout().positionHash(words()) : hashWithoutIdleMarks();
    }

    /// A short mark that allows no move makes no new position.
    TAFLA_APART std::uint64_t hashWithoutIdleMarks()
    {
        const std::uint64_t hash = layout().positionHash(words());
        bool marked = false;
        for (const int mark : code().shortMarks)
            marked |= plane(layout().markPlane(mark)).any();
        if (!marked || (program().readsInMoves & reads::repeats))
            return hash;

        const auto moves = [&] {
            takeSeat(seatToMove());
            return countAll() ? legalCount() : 1;
        };
        const int withMarks = moves();
        const Saved saved(*this);
        for (const int mark : code().shortMarks)
            setPlane(layout().markPlane(mark), Bits::none());
        const std::uint64_t plain = moves() == withMarks ? layout().positionHash(words()) : hash;
        saved.restore();
        return plain;
    }

    int repeats(Op which) final
    {
        const std::uint64_t hash = which == Op::RepeatsBoard ? layout().boardHash(words()) : positionHash();
        int count = isExploring() && hash == (which == Op::RepeatsBoard ? m_starting.board : m_starting.position);
        const std::uint64_t* earlier = m_history->data();
        const std::uint64_t* const end = earlier + m_history->size();
        // In blocks, which the compiler compares several at a time.
        std::array<std::uint64_t, 4> matches{};
        for (; end - earlier >= std::ssize(matches); earlier += matches.size()) {
            for (std::size_t lane = 0; lane < matches.size(); ++lane)
                matches[lane] += earlier[lane] == hash;
        }
        for (; earlier != end; ++earlier)
            count += *earlier == hash;
        return count + static_cast<int>(matches[0] + matches[1] + matches[2] + matches[3]);
    }

    bool stuck(int asked) final { return !program().awaitsChance(turn()) && !canMove(asked); }

    TAFLA_APART bool canMove(int asked)
    {
        prepare(asked);
        return !generate<Effort::Any>() || legalCount() > 0;
    }

    /// For a seat with no move: whether it passes, rather than the game ending.
    TAFLA_APART bool mustPass()
    {
        const int stuckSeat = seatToMove();
        bool goesOn = program().whenStuck == WhenStuck::Pass && !program().throws.empty();
        for (int other = 0; program().whenStuck == WhenStuck::Pass && !goesOn && other < program().seatCount(); ++other)
            goesOn = other != stuckSeat && canMove(other);
        takeSeat(stuckSeat);
        m_source = goesOn ? Source::ForcedPass : Source::None;
        return goesOn;
    }

    /// Drawing again after a dud keeps the choice uniform. If duds keep coming, all moves are tried.
    TAFLA_APART bool drawAgain(base::Random& random)
    {
        constexpr int patience = 40;
        for (int draw = 0; draw < patience && tickets() > 0; ++draw) {
            if (makeByTicket(static_cast<int>(random.below(tickets()))))
                return true;
        }
        if (tickets() > 0 && !countAll())
            return false;
        if (legalCount() > 0)
            return makeByTicket(static_cast<int>(random.below(legalCount())));
        if (!mustPass())
            return false;
        make(PackedMove().as(PackedMove::Form::ForcedPass));
        return true;
    }

    TAFLA_APART void skipStuckSeats()
    {
        if (!stuck(seatToMove()))
            return;
        Turn now = turn();
        if (!program().throws.empty()) {
            ++now.played;
            now.advance(program().order);
            return setTurn(now);
        }
        Turn later = now;
        for (std::size_t tries = 0; tries < program().order.size(); ++tries) {
            later.missing = {};
            later.advance(program().order);
            setTurn(later);
            if (!stuck(seatToMove())) {
                now.place = later.place;
                break;
            }
        }
        setTurn(now);
    }

    int chanceCount() const
    {
        return static_cast<int>(turn().deck == 0 ? program().throws.size()
                                                 : program().decks[turn().deck - 1].cards.size());
    }
    std::uint64_t& drawn() const { return words()[layout().decksAt + turn().deck - 1]; }
    int chanceWeight(int index) const
    {
        return turn().deck == 0 ? program().throws[index].weight
                                : std::popcount(program().decks[turn().deck - 1].cards[index].copies & ~drawn());
    }

    TAFLA_APART int countChances()
    {
        m_source = Source::Chance;
        int count = 0;
        for (int index = 0; index < chanceCount(); ++index)
            count += chanceWeight(index) > 0;
        return count;
    }

    TAFLA_APART int drawChance(base::Random& random) const
    {
        int total = 0;
        for (int index = 0; index < chanceCount(); ++index)
            total += chanceWeight(index);
        int index = 0;
        for (int ticket = static_cast<int>(random.below(total)); ticket >= chanceWeight(index); ++index)
            ticket -= chanceWeight(index);
        return index;
    }

    TAFLA_APART void makeChance(int index)
    {
        Turn now = turn();
        if (now.deck == 0) {
            now.roll = static_cast<std::uint16_t>(index + 1);
            return setTurn(now);
        }
        const Deck& deck = program().decks[now.deck - 1];
        const std::uint64_t left = deck.cards[index].copies & ~drawn();
        drawn() |= left & (~left + 1);
        drawn() = drawn() == deck.whole ? 0 : drawn();
        takeSeat(now.mover);
        setPlane(code().to, now.drawnAt == 0 ? Bits::none() : Bits::of(now.drawnAt - 1));
        performAll(code().cards[now.deck - 1][index][now.mover]);
        now = turn();
        now.finishDraw(program().order);
        setTurn(now);
    }

    const History* m_history = nullptr;
    bool m_lenient = false;
    unsigned m_remembered = 0;
    Hashes m_starting;
    Source m_source = Source::None;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
