#include "rules/text/Steps.h"

#include "rules/text/MoveNotation.h"

#include <algorithm>
#include <ranges>

namespace tafla::rules {

using board::Click;
using board::Pile;
using board::Transfer;

namespace {

Click button(Message label)
{
    return {.kind = Click::Kind::Button, .label = std::move(label)};
}

void addClicks(const BlockGame& game, const Part& part, std::vector<Click>& clicks)
{
    const Program& program = game.program();
    const Rule& rule = *part.rule;
    const Piece placed = program.piece(part.kind, rule.owner);
    if (rule.action == Action::Place && program.kinds[part.kind].hasForm()) {
        clicks.push_back({Click::Kind::Shape, part.to, placed});
    } else {
        for (const Site site : game.notation().writtenSites(part))
            clicks.push_back({Click::Kind::Site, {site}});
        if (game.notation().namesKind(part))
            clicks.push_back({.kind = Click::Kind::Piece, .piece = placed});
    }
    if (part.count > 0)
        clicks.push_back({.kind = Click::Kind::Count, .count = part.count});
    if (!rule.label.empty())
        clicks.push_back(button(rule.label == "pass" ? Message("rules", "Pass") : Message::fromGame(rule.label)));
}

/// What a pile loses from above the part that it shares with another, top first.
std::vector<Pile::Run> above(const Pile& pile, const Pile& other)
{
    std::vector<Pile::Run> runs = pile.runs();
    for (std::size_t level = 0; level < std::min(runs.size(), other.runs().size()); ++level) {
        const Pile::Run shared = other.runs()[level];
        if (runs[level].piece != shared.piece)
            break;
        const bool same = runs[level] == shared;
        runs[level].count -= std::min(runs[level].count, shared.count);
        if (!same)
            break;
    }
    std::erase_if(runs, [](const Pile::Run& run) { return run.count == 0; });
    std::ranges::reverse(runs);
    return runs;
}

} // namespace

std::vector<Click> clicksOf(const BlockGame& game, const Play& play, const Turn& turn)
{
    if (play.kind == Play::Kind::ForcedPass)
        return {button(Message("rules", "Pass"))};
    if (play.kind == Play::Kind::Card)
        return {button(Message::fromGame(game.program().decks[turn.deck - 1].cards[play.index].name))};
    if (play.kind == Play::Kind::Roll)
        return {button(Message::verbatim(game.notation().write(play, turn)))};
    std::vector<Click> clicks;
    for (const Part& part : play.parts)
        addClicks(game, part, clicks);
    for (const Piece choice : play.choices)
        clicks.push_back({.kind = Click::Kind::Piece, .piece = choice});
    return clicks;
}

bool mayShareClicks(const Program& program, const Play& play)
{
    const auto looksLikeAnother = [](const Part& part) {
        return routeMatters(*part.rule) || part.rule->action == Action::Take || part.rule->action == Action::Sow;
    };
    return play.kind == Play::Kind::Card
           || (program.seats[0].rules.size() > 1 && std::ranges::any_of(play.parts, looksLikeAnother));
}

std::vector<Transfer> transfersBetween(const Play& play, const board::Position& before, const board::Position& after)
{
    std::vector<Transfer> leaving;
    std::vector<Transfer> arriving;
    for (int index = 0; std::cmp_less(index, before.piles.size()); ++index) {
        const Site site(index);
        if (before[site] == after[site])
            continue;
        for (const Pile::Run& run : above(before[site], after[site]))
            leaving.push_back({run.piece, site, Site(), run.count});
        const std::vector<Pile::Run> added = above(after[site], before[site]);
        for (const Pile::Run& run : added | std::views::reverse)
            arriving.push_back({run.piece, Site(), site, run.count});
    }

    // Equal pieces are paired off, beginning with the one that the player moved.
    std::vector<Transfer> moved;
    const auto pairOff = [&](const auto& suits) {
        for (Transfer& in : arriving) {
            for (Transfer& out : leaving) {
                const int count = std::min(in.count, out.count);
                if (count == 0 || in.piece != out.piece || !suits(out.from, in.to))
                    continue;
                if (out.from != in.to)
                    moved.push_back({in.piece, out.from, in.to, count});
                in.count -= count;
                out.count -= count;
            }
        }
    };
    // A supply is not a stack, so what only shifted within one stays where it is.
    pairOff([](Site from, Site to) { return from == to; });
    pairOff([&](Site from, Site to) {
        return std::ranges::any_of(play.parts, [&](const Part& part) {
            return part.from == from && !part.to.empty() && part.to.back() == to;
        });
    });
    pairOff([](Site, Site) { return true; });

    // A piece makes room before another takes its place.
    const std::vector<Transfer> unordered = moved;
    std::ranges::stable_partition(moved, [&](const Transfer& transfer) {
        return std::ranges::count(unordered, transfer.from, &Transfer::to) > 0;
    });
    std::vector<Transfer> transfers;
    for (const std::vector<Transfer>* list : {&leaving, &moved, &arriving})
        std::ranges::copy_if(*list, std::back_inserter(transfers),
                             [](const Transfer& transfer) { return transfer.count > 0; });
    return transfers;
}

} // namespace tafla::rules
