#include "record/Notes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tafla::record {
namespace {

struct Sign {
    std::string_view text;
    int nag;
};

/// A mark's first sign is the one shown.
constexpr auto signs = std::to_array<Sign>(
    {{"!", 1},   {"?", 2},   {"!!", 3},   {"??", 4},   {"!?", 5},  {"?!", 6},   {"□", 7},    {"=", 10},
     {"∞", 13},  {"⩲", 14},  {"⩱", 15},   {"±", 16},   {"∓", 17},  {"+−", 18},  {"−+", 19},  {"⨀", 22},
     {"⟳", 32},  {"↑", 36},  {"→", 40},   {"=∞", 44},  {"⇆", 132}, {"⊕", 138},  {"∆", 140},  {"⌓", 142},
     {"N", 146}, {"~", 13},  {"+=", 14},  {"+/=", 14}, {"=+", 15}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17},
     {"+-", 18}, {"-+", 19}, {"+--", 20}, {"--+", 21}, {"==", 10}, {"TN", 146}, {"!!!", 3},  {"???", 4},
     {"‼", 3},   {"⁇", 4},   {"⁉", 5},    {"⁈", 6},    {"+–", 18}, {"–+", 19},  {"=/∞", 44}, {"RR", 145}});

/// Fitted by Lichess to rated games, for each pawn.
constexpr double steepness = 0.368208;

} // namespace

std::string signOf(int nag)
{
    const auto* sign = std::ranges::find(signs, nag, &Sign::nag);
    return sign == signs.end() ? "$" + std::to_string(nag) : std::string(sign->text);
}

int nagOf(std::string_view sign)
{
    const auto* found = std::ranges::find(signs, sign, &Sign::text);
    return found == signs.end() ? 0 : found->nag;
}

double chancesWithLead(double pawns)
{
    return 1 / (1 + std::exp(-steepness * pawns));
}

double leadWithChances(double chances)
{
    const double bounded = std::clamp(chances, 0.0001, 0.9999);
    return std::log(bounded / (1 - bounded)) / steepness;
}

const Evaluation* Notes::evaluation() const
{
    const auto best = std::ranges::max_element(evaluations, {}, &Evaluation::author);
    return best == evaluations.end() ? nullptr : &*best;
}

void Notes::setEvaluation(Evaluation evaluation)
{
    std::erase_if(evaluations, [&](const Evaluation& other) { return other.author == evaluation.author; });
    const auto place = evaluation.author == Author::Person ? evaluations.begin() : evaluations.end();
    evaluations.insert(place, std::move(evaluation));
}

int Notes::judgement() const
{
    int found = 0;
    for (const Mark& mark : marks) {
        if (mark.judgesTheMove() && mark.author == Author::Person)
            return mark.nag;
        found = mark.judgesTheMove() ? mark.nag : found;
    }
    return found;
}

void Notes::removeAllBy(Author author)
{
    const auto isTheirs = [&](const auto& note) { return note.author == author; };
    std::erase_if(marks, isTheirs);
    std::erase_if(before, isTheirs);
    std::erase_if(after, isTheirs);
    std::erase_if(drawings, isTheirs);
    std::erase_if(evaluations, isTheirs);
}

} // namespace tafla::record
