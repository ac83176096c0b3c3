#include "table/MatchScene.h"

#include "rules/Scripted.h"
#include "table/Tracker.h"

namespace tafla::table {
namespace {

using device::Highlight;

void mark(device::Scene& scene, board::Site site, Highlight highlight, board::Piece subject)
{
    if (site.exists() && highlight >= scene.sites[site.index()].highlight) {
        scene.sites[site.index()].highlight = highlight;
        scene.sites[site.index()].subject = subject;
    }
}

void markTable(device::Scene& scene, const Tracker& tracker, const LookMap& looks)
{
    for (const Difference& owed : tracker.owed()) {
        if (owed.should == device::emptyLook || owed.surplus > 0)
            mark(scene, owed.site, Highlight::Take, looks.infos()[owed.is].piece);
        else
            mark(scene, owed.site, Highlight::Put, scene.sites[owed.site.index()].pile.top());
    }
    if (!tracker.complaint())
        return;
    for (const board::Site site : tracker.complaint()->sites) {
        const device::SiteScene& marked = scene.sites[site.index()];
        const bool isBare = marked.standing == device::emptyLook;
        mark(scene, site, Highlight::Wrong,
             isBare ? marked.pile.top() : looks.infos()[tracker.seen()[site.index()]].piece);
    }
}

Message resultOf(const device::Scene& scene, const Wording& words)
{
    if (scene.winners.empty())
        return Message("table", "The game is a draw.");
    if (scene.winners.size() == 1)
        return Message("table", "The game is won by %1.").with(words.seat(scene.winners.first()));
    return Message("table", "The winners are %1.").with(words.seats(scene.winners));
}

Message turnPrompt(const match::Match& match, const device::Scene& scene, const Wording& words, bool realDice)
{
    if (scene.over)
        return resultOf(scene, words);
    if (rules::ScriptedRunner* runner = rules::scripted(match.cursor().runner())) {
        if (Message own = runner->panel(match.cursor().state(), {}).prompt; !own.empty())
            return own;
        realDice = false;
    }
    if (match.rollIsDue() && realDice && scene.toMove.exists()
        && match.occupant(scene.toMove).kind == match::Occupant::Kind::Physical)
        return Message("table", "%1 to roll and move.").with(words.seat(scene.toMove));
    if (match.rollIsDue() || !scene.toMove.exists())
        return Message("table", "Chance decides…");
    const Message seat = words.seat(scene.toMove);
    switch (match.occupant(scene.toMove).kind) {
    case match::Occupant::Kind::Computer: return Message("table", "Thinking of a move for %1…").with(seat);
    case match::Occupant::Kind::Remote: return Message("table", "Waiting for %1 to move.").with(seat);
    case match::Occupant::Kind::Physical:
    case match::Occupant::Kind::Screen: break;
    }
    return Message("table", "%1 to move.").with(seat);
}

/// Empty if the table asks for nothing.
Message tablePrompt(const Tracker& tracker, const Wording& words)
{
    if (tracker.complaint())
        return tracker.complaint()->reason;
    if (tracker.question())
        return tracker.question()->text;
    if (tracker.isMidMove())
        return Message("table", "Finish the move, or put the pieces back.");
    if (!tracker.covered().empty() && tracker.owed().empty())
        return Message("table", "Something is in the way of %1.").with(words.sites(tracker.covered()));
    return words.remedy(tracker.owed());
}

} // namespace

void markWinningLines(device::Scene& scene, const rules::Game& game)
{
    const auto topOf = [&](board::Site site) { return scene.sites[site.index()].pile.top(); };
    for (const std::vector<board::Site>& line : game.traits().winningLines) {
        for (const board::Seat winner : scene.winners) {
            if (!std::ranges::all_of(line, [&](board::Site site) { return topOf(site).owner == winner; }))
                continue;
            for (const board::Site site : line)
                mark(scene, site, Highlight::Winning, topOf(site));
        }
    }
}

device::Scene sceneOf(board::Position position)
{
    device::Scene scene{
        .counters = std::move(position.counters), .dice = std::move(position.dice), .toMove = position.toMove};
    scene.sites.reserve(position.piles.size());
    for (board::Pile& pile : position.piles)
        scene.sites.push_back({.pile = std::move(pile), .shown = true});
    return scene;
}

device::Scene sceneOf(const match::Match& match, const LookMap& looks, const Tracker* tracker, bool adopting)
{
    device::Scene scene = sceneOf(match.cursor().view());
    const rules::Outcome outcome = match.outcome();
    scene.over = outcome.over;
    scene.winners = outcome.winners;
    scene.ply = static_cast<int>(match.moves().size());
    if (adopting)
        std::ranges::fill(scene.sites, device::SiteScene());
    for (std::size_t index = 0; index < scene.sites.size() && !adopting; ++index) {
        device::SiteScene& site = scene.sites[index];
        const board::Seat owner = site.pile.top().owner;
        site.shown = !tracker || (owner.exists() && match.occupant(owner).isShown());
        site.standing = tracker ? looks.coarse(tracker->seen()[index]) : device::emptyLook;
    }

    if (!match.moves().empty())
        scene.lastMove = match.moves().back().transfers;
    if (const match::Played* last = match.lastMoveOfPieces()) {
        for (const board::Transfer& transfer : last->transfers) {
            for (const board::Site site : {transfer.from, transfer.to}) {
                if (site.exists() && match.game().board()[site].kind != board::SiteKind::OffBoard)
                    mark(scene, site, Highlight::LastMove, transfer.piece);
            }
        }
    }

    const Wording words(match.game(), looks);
    if (tracker) {
        markTable(scene, *tracker, looks);
        scene.prompt = tablePrompt(*tracker, words);
    }
    // A line that lit up before its last piece stood would hide where that piece goes.
    if (scene.over && scene.prompt.empty())
        markWinningLines(scene, match.game());
    if (scene.prompt.empty())
        scene.prompt = adopting ? Message("table", "Reading the table…")
                                : turnPrompt(match, scene, words, tracker && tracker->hasRealDice());
    else if (scene.over && !tracker->complaint())
        scene.prompt = sequence(resultOf(scene, words), scene.prompt);
    return scene;
}

} // namespace tafla::table
