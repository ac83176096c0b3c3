#include "rules/Advice.h"

#include "base/Text.h"
#include "rules/BlockRunner.h"
#include "rules/plain/Interpreter.h"
#include "rules/program/Queries.h"
#include "rules/text/MoveNotation.h"

#include <algorithm>
#include <chrono>

namespace tafla::rules {
namespace {

constexpr int trialGames = 8;
constexpr int trialMoves = 600;
/// The interpreter is slow, so it looks only at the first moves of each trial, and at none with many choices.
constexpr int movesToInterpret = 12;
constexpr std::size_t choicesToInterpret = 100;

/// Searches that can only warn are cut short rather than keep a designer waiting.
class Patience {
public:
    bool isSpent() const { return std::chrono::steady_clock::now() > m_end; }

private:
    std::chrono::steady_clock::time_point m_end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
};

bool brings(const std::vector<Effect>& effects, int kind)
{
    return std::ranges::any_of(effects,
                               [&](const Effect& effect) { return std::ranges::count(effect.kinds, kind) > 0; });
}

bool adds(const std::vector<Effect>& effects, int kind)
{
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        return effect.kind == Effect::Kind::Add && std::ranges::count(effect.kinds, kind) > 0;
    });
}

/// Whether a variant leads anywhere on the empty board, from a site where the rule can start.
bool leadsSomewhere(const Program& program, const Rule& rule, const Variant& variant)
{
    SiteSet reached = fixedPartOf(program, rule.from);
    for (const Leg& leg : variant.legs) {
        const int least =
            rule.pastEnd == PastEnd::NoMove ? wholeNumber(program.exprs.constantValue(leg.least).value_or(1)) : 1;
        const int most =
            std::min(std::max(wholeNumber(program.exprs.constantValue(leg.most).value_or(farthest)), least), farthest);
        SiteSet ends;
        for (int steps = 1; steps <= most && !reached.empty(); ++steps) {
            SiteSet further;
            for (const Site site : reached)
                further.insert(program.way(leg.way).next[site.index()]);
            reached = further - ends;
            ends |= steps >= least ? reached : SiteSet();
        }
        reached = ends;
    }
    return !((variant.legs.empty() ? program.all : reached) & fixedPartOf(program, variant.target)).empty();
}

void adviseOnPiece(const Program& program, int kind, const Patience& patience, Problems& problems)
{
    bool placed = false;
    bool created = std::ranges::any_of(program.start.piles, [&](const board::Pile& pile) {
        return std::ranges::count(pile.runs(), kind, [](const board::Pile::Run& run) { return run.piece.kind; }) > 0;
    });
    bool named = false;
    bool moves = false;
    bool othersMove = false;
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        for (const Rule& rule : program.seats[seat].rules) {
            const bool lifts =
                rule.from != noExpr && program.exprs.admits(rule.from, program.piece(kind, Seat(seat))) != false;
            named |= lifts;
            othersMove |= rule.action == Action::Move;
            for (const Variant& variant : rule.variants) {
                placed |= (rule.action == Action::Place && variant.kind == kind) || adds(variant.effects, kind);
                created |= brings(variant.effects, kind);
                moves = moves || (lifts && (patience.isSpent() || leadsSomewhere(program, rule, variant)));
            }
        }
        for (const Trigger& trigger : program.seats[seat].triggers) {
            placed |= adds(trigger.effects, kind);
            created |= brings(trigger.effects, kind);
        }
        for (const Deck& deck : program.decks)
            created |=
                std::ranges::any_of(deck.cards, [&](const Card& card) { return brings(card.effects[seat], kind); });
    }

    const PieceKind& piece = program.kinds[kind];
    const std::string name = base::excerpt(piece.name);
    if (!placed && !created)
        problems.warn(
            piece.line,
            Message("rules", "The piece \"%1\" never reaches the board: give it a start, or a move that places it.")
                .with(name));
    else if (named && !moves)
        problems.warn(piece.line,
                      Message("rules", "The piece \"%1\" cannot move: none of its moves leads anywhere on this board.")
                          .with(name));
    else if (!named && !placed && othersMove && !piece.neutral)
        problems.warn(piece.line, Message("rules", "The piece \"%1\" cannot move: no move applies to it.").with(name));
}

/// Of two moves that are written alike only the first is kept, which loses a choice if their results differ.
void adviseOnTwins(const BlockGame& game, const State& state, const History& history, Problems& problems)
{
    const Snapshot snapshot = game.layout().unpack(game.program(), state);
    const std::vector<Candidate> all =
        Interpreter(game.program(), game.layout(), history, Claims::Automatic).candidates(snapshot);
    for (const Candidate& twin : all) {
        if (twin.fault != Candidate::Fault::Repeated)
            continue;
        const Candidate& kept = *std::ranges::find(all, twin.identity, &Candidate::identity);
        if (kept.result == twin.result)
            continue;
        const int line = twin.play.parts[0].rule->line;
        const int keptLine = kept.play.parts[0].rule->line;
        if (std::ranges::count(problems.sorted(), line, &Problem::line) > 0)
            continue;
        Message warning =
            line == keptLine
                ? Message("rules", "This rule gives two moves that are both written %1, but do different things. Only "
                                   "the first can be played. Split the rule, and give one part a label.")
                : Message("rules", "This move and the one on line %2 are both written %1, but do different things. "
                                   "Only that one can be played. Give one of them a label.");
        problems.warn(
            line, std::move(warning).with(base::excerpt(game.notation().write(twin.play, snapshot.turn)), keptLine));
    }
}

void adviseFromTrials(const BlockGame& game, BlockRunner& runner, const Patience& patience, Problems& problems)
{
    base::Random random(1);
    std::vector<Move> moves;
    for (int trial = 0; trial < trialGames; ++trial) {
        State state = game.start();
        History history;
        // Only the first trial goes all the way, since one endless game costs as much as hundreds of others.
        for (int ply = 0; trial == 0 || ply < trialMoves; ++ply) {
            runner.list(state, history, moves);
            if (moves.empty())
                break;
            if (patience.isSpent())
                return;
            if (ply < movesToInterpret && moves.size() <= choicesToInterpret && trial < 2)
                adviseOnTwins(game, state, history, problems);
            runner.apply(state, history, drawByWeight(runner, state, moves, random));
        }
        if (const Finish::Cause cause = runner.finish(state, history).cause; cause >= Finish::Cause::LongGame)
            return problems.warn(
                0, Message("rules", "A game of random moves did not finish. %1").with(limitSentence(cause)));
    }
}

} // namespace

void advise(const BlockGame& game, Problems& problems)
{
    const Program& program = game.program();
    const Patience patience;
    for (int kind = 0; std::cmp_less(kind, program.kinds.size()); ++kind)
        adviseOnPiece(program, kind, patience, problems);
    if (program.endings.empty() && !program.hasScores())
        problems.warn(0, Message("rules", "The game has no ending, so nobody can win. Add one under [[endings]]."));

    const std::unique_ptr<Runner> owner = game.newRunner();
    auto& runner = static_cast<BlockRunner&>(*owner);
    for (const NamedPosition& position : game.description().positions) {
        if (const Result<State> state = runner.parsePosition(position.name); !state)
            problems.warn(position.line, state.error());
    }
    const Finish start = runner.finish(game.start(), {});
    const bool byStuck = start.cause == Finish::Cause::Ending
                         && (program.exprs.reads(program.endings[start.ending].when[start.seat]) & reads::stuck);
    if (start.cause == Finish::Cause::NoMoves || byStuck)
        problems.error(program.seats[0].rules[0].line,
                       Message("rules", "There is no first move: no rule allows one from the starting position."));
    else if (start.cause == Finish::Cause::Ending)
        problems.error(program.endings[start.ending].line,
                       Message("rules", "There is no first move: this ending already holds at the start."));
    else
        adviseFromTrials(game, runner, patience, problems);
}

} // namespace tafla::rules
