#include "study/Verdict.h"

#include "record/Notes.h"

#include <cmath>

namespace tafla::study {
namespace {

using record::Mark;

constexpr double mistakenLoss = 0.12;
constexpr double blunderedLoss = 0.20;
/// How much a move has to gain over the obvious one.
constexpr double interestingGain = 0.04;
constexpr double goodGain = 0.15;
constexpr double brilliantGain = 0.20;
/// How much worse a move has to look than it is.
constexpr double daringLook = 0.12;
/// From less than this, walking into a quick loss is only an inaccuracy.
constexpr double slimChance = 0.02;
/// Smaller chances are no argument for a move, so they go unsaid.
constexpr double tellingChance = 0.05;
/// No move is praised that only loses more slowly.
constexpr double livingChance = 0.2;

Message faultOf(const Evidence& evidence, const Names& names)
{
    if (evidence.missesAWin)
        return Message("study", "%1 would have forced a win.").with(names.best);
    if (evidence.allowsALoss && evidence.best < tellingChance)
        return Message("study", "Now %1 can no longer avoid losing. %2 was better.").with(names.side, names.best);
    if (evidence.allowsALoss)
        return Message("study", "Now %1 can no longer avoid losing. %2 was better, with chances of %3%.")
            .with(names.side, names.best, percentOf(evidence.best));
    return Message("study", "%1 was better: it gives %2 chances of %3% rather than %4%.")
        .with(names.best, names.side, percentOf(evidence.best), percentOf(evidence.played));
}

} // namespace

int markFor(const Evidence& evidence, double noise)
{
    const double loss = evidence.best - evidence.played - noise;
    if (loss >= blunderedLoss || (evidence.losesAtOnce && evidence.best >= slimChance))
        return Mark::blunder;
    if (loss >= mistakenLoss)
        return Mark::mistake;
    if (loss >= dubiousLoss || evidence.missesAWin || evidence.losesAtOnce)
        return Mark::dubious;
    if (!evidence.obvious || evidence.played < livingChance || evidence.best - evidence.played > dubiousLoss / 2)
        return 0;
    const double gain = evidence.played - *evidence.obvious - noise;
    const bool daring = evidence.looksWorseBy - noise >= daringLook;
    if (daring && gain >= brilliantGain)
        return Mark::brilliant;
    if (gain >= goodGain)
        return Mark::good;
    return daring && gain >= interestingGain ? Mark::interesting : 0;
}

Message sentenceFor(int mark, const Evidence& evidence, const Names& names)
{
    const auto compared = [&] {
        return Message("study", "It gives %1 chances of %2%, where the obvious %3 gives %4%.")
            .with(names.side, percentOf(evidence.played), names.obvious, percentOf(evidence.obvious.value_or(0)));
    };
    switch (mark) {
    case Mark::blunder: return Message("study", "A blunder. %1").with(faultOf(evidence, names));
    case Mark::mistake: return Message("study", "A mistake. %1").with(faultOf(evidence, names));
    case Mark::dubious: return Message("study", "An inaccuracy. %1").with(faultOf(evidence, names));
    case Mark::good: return Message("study", "A good move, and hard to find. %1").with(compared());
    case Mark::brilliant: return Message("study", "Brilliant, for at first it looks wrong. %1").with(compared());
    case Mark::interesting: return Message("study", "It looks wrong at first, but it holds. %1").with(compared());
    default: return {};
    }
}

Message titleOfMark(int mark)
{
    switch (mark) {
    case Mark::blunder: return Message("study", "Blunder");
    case Mark::mistake: return Message("study", "Mistake");
    case Mark::dubious: return Message("study", "Inaccuracy");
    case Mark::good: return Message("study", "Good move");
    case Mark::brilliant: return Message("study", "Brilliant move");
    case Mark::interesting: return Message("study", "Interesting move");
    default: return {};
    }
}

int percentOf(double chance)
{
    return static_cast<int>(std::lround(100 * chance));
}

} // namespace tafla::study
