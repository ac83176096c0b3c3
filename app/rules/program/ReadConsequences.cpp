// Reads what follows from moves: laws, triggers, cards, endings and scores.
#include "base/Text.h"
#include "rules/program/Stages.h"

namespace tafla::rules {
namespace {

constexpr std::size_t mostOfEach = 64;
constexpr unsigned aboutTheMove = reads::state | reads::route | reads::captured;

void readForSeat(Workbench& bench, int seat)
{
    SeatRules& rules = bench.program.seats[seat];
    Binder& binder = bench.binder;
    for (const Value& law : limitedList(bench.file["laws"], mostOfEach)) {
        bench.problems.attempt([&] {
            rules.laws.push_back(
                {binder.bind(law["after"], Type::Test, {seat}, aboutTheMove | reads::repeats), sentenceOf(law["why"])});
        });
    }
    for (const Value& trigger : limitedList(bench.file["triggers"], mostOfEach)) {
        bench.problems.attempt([&] {
            rules.triggers.push_back({binder.bindOr(trigger["when"], Type::Test, {seat}, aboutTheMove),
                                      readEffects(bench, trigger["do"], {seat}, aboutTheMove)});
        });
    }
    if (const Value& points = bench.file["score"]["points"])
        bench.problems.attempt(
            [&] { rules.score = binder.bind(binder.forSeat(points, seat), Type::Number, {seat}, reads::state); });

    // A name that nothing uses can still be wrong, and its designer would want to know.
    for (const char* section : {"regions", "directions"}) {
        for (const Value& entry : bench.file[section].items)
            bench.problems.attempt(
                [&] { binder.bind({.line = entry.line, .text = entry.key}, std::nullopt, {seat, 0}, 0); });
    }
    for (const Value& entry : bench.file["define"].items)
        bench.problems.attempt(
            [&] { binder.bind({.line = entry.line, .text = entry.key}, std::nullopt, {seat, 0}, ~0U); });
}

void readDeck(Workbench& bench, const Value& entry, Deck& deck)
{
    int dealt = 0;
    for (const Value& block : limitedList(entry, mostOfEach)) {
        Card& card = deck.cards.emplace_back(Card{block["name"].text});
        for (int copies = block["copies"] ? bench.binder.integer(block["copies"], 1, mostOfEach) : 1; copies > 0;
             --copies) {
            if (std::cmp_greater_equal(dealt, mostOfEach))
                block.refuse(Message("rules", "A deck holds at most %1 cards.").with(mostOfEach));
            card.copies |= std::uint64_t{1} << dealt++;
        }
        deck.whole |= card.copies;
        for (int seat = 0; seat < bench.program.seatCount(); ++seat)
            card.effects.push_back(readEffects(bench, block["do"], {seat}, reads::state | reads::to, true));
    }
    if (deck.cards.empty())
        entry.refuse(Message("rules", "The deck \"%1\" has no cards.").with(base::excerpt(entry.key)));
}

Ending readEnding(Workbench& bench, const Value& block)
{
    Ending ending{choiceOf<Speaker>(block["seat"], {"mover", "next", "each"}),
                  choiceOf<Verdict>(block["result"], {"win", "loss", "draw", "score"}), block["claim"].isOn(),
                  sentenceOf(block["why"]), block.line};
    if (ending.verdict == Verdict::Score && !bench.file["score"])
        block["result"].refuse(Message("rules", "The game has no score. Add one, as in: score = \"count(mine)\""));
    for (int seat = 0; seat < bench.program.seatCount(); ++seat)
        ending.when.push_back(
            bench.binder.bind(block["when"], Type::Test, {seat}, reads::state | reads::repeats | reads::stuck));
    return ending;
}

void readNotation(Workbench& bench, const Value& block)
{
    Notation& notation = bench.program.notation;
    notation.moves = choiceOf<Notation::Moves>(block["moves"], {"plain", "column", "chess"});
    notation.positions = choiceOf<Notation::Positions>(block["position"], {"plain", "fen", "pdn"});
    if (notation.moves == Notation::Moves::Column && bench.program.terrain.plan.naming.numbered)
        block["moves"].refuse(Message("rules", "Moves cannot be written as columns when the cells have numbers too."));
    if (block["castling"])
        notation.castlingMark = bench.binder.indexOf(block["castling"], Binder::Meaning::Mark);
    if (block["en_passant"])
        notation.enPassantMark = bench.binder.indexOf(block["en_passant"], Binder::Meaning::Mark);
}

void sumUpReads(Program& program)
{
    const ExprPool& pool = program.exprs;
    unsigned inMoves = 0;
    for (const SeatRules& seat : program.seats) {
        for (const Rule& rule : seat.rules) {
            for (const Variant& variant : rule.variants) {
                inMoves |= readsBeforeMoving(pool, rule, variant) | readsOf(pool, variant.effects)
                           | pool.reads(variant.followWhen);
                for (const Clause& clause : variant.after)
                    inMoves |= pool.reads(clause.expr);
            }
        }
        for (const Clause& law : seat.laws)
            inMoves |= pool.reads(law.expr);
        for (const Trigger& trigger : seat.triggers)
            inMoves |= pool.reads(trigger.when) | readsOf(pool, trigger.effects);
        program.readsWithoutClaims |= pool.reads(seat.score);
    }
    for (const Deck& deck : program.decks) {
        for (const Card& card : deck.cards) {
            for (const std::vector<Effect>& effects : card.effects)
                inMoves |= readsOf(pool, effects);
        }
    }
    program.readsInMoves = inMoves;
    program.readsWithoutClaims |= inMoves;
    for (const Ending& ending : program.endings) {
        for (const ExprId when : ending.when)
            (ending.claim ? program.reads : program.readsWithoutClaims) |= pool.reads(when);
    }
    program.reads |= program.readsWithoutClaims;
}

} // namespace

void readConsequences(Workbench& bench)
{
    Program& program = bench.program;
    for (int seat = 0; seat < program.seatCount(); ++seat)
        readForSeat(bench, seat);
    for (std::size_t deck = 0; deck < program.decks.size(); ++deck)
        bench.problems.attempt([&] { readDeck(bench, bench.file["decks"].items[deck], program.decks[deck]); });
    for (const Value& block : limitedList(bench.file["endings"], mostOfEach))
        bench.problems.attempt([&] { program.endings.push_back(readEnding(bench, block)); });
    program.lowestScoreWins = bench.file["score"]["best"].text == "lowest";
    bench.problems.attempt([&] { readNotation(bench, bench.file["notation"]); });
    sumUpReads(program);
}

} // namespace tafla::rules
