#include "publish/Figures.h"

#include "publish/Wording.h"

#include <algorithm>
#include <optional>

namespace tafla::publish {
namespace {

using board::Point;
using board::Site;
using board::SiteSet;
using rules::Action;

constexpr std::size_t mostArrowsFromAPiece = 12;

void addMarks(Diagram& diagram, Mark::Kind kind, const SiteSet& sites)
{
    for (const Site site : sites)
        diagram.marks.push_back({kind, site});
}

SiteSet occupiedIn(const Stage& stage, const board::Position& position)
{
    SiteSet sites;
    for (const Site site : stage.program().all) {
        if (!position[site].empty())
            sites.insert(site);
    }
    return sites;
}

/// The part of a large board around some sites, or nothing where that would be most of the board.
std::optional<board::Box> windowAround(const board::Board& board, const SiteSet& sites)
{
    if (sites.empty() || board.shape() == board::CellShape::Graph)
        return {};
    const board::Box whole = board.bounds();
    board::Box box{board[sites.first()].centre, board[sites.first()].centre};
    for (const Site site : sites) {
        const Point centre = board[site].centre;
        box = {{std::min(box.topLeft.x, centre.x), std::min(box.topLeft.y, centre.y)},
               {std::max(box.bottomRight.x, centre.x), std::max(box.bottomRight.y, centre.y)}};
    }
    const double side = std::max({box.width(), box.height(), 2 * board.pitch()}) + 2.4 * board.pitch();
    if (side > 0.85 * std::max(whole.width(), whole.height()))
        return {};
    const double rim = 0.2 * board.pitch();
    const auto span = [&](double low, double high, double least, double most) {
        const double length = std::min(side, most - least + 2 * rim);
        const double start = std::max(least - rim, std::min((low + high - length) / 2, most + rim - length));
        return std::pair(start, start + length);
    };
    const auto [left, right] = span(box.topLeft.x, box.bottomRight.x, whole.topLeft.x, whole.bottomRight.x);
    const auto [top, bottom] = span(box.topLeft.y, box.bottomRight.y, whole.topLeft.y, whole.bottomRight.y);
    return board::Box{{left, top}, {right, bottom}};
}

/// Where pieces only move about, an emptier board is as possible as any. Elsewhere it could be one that never arises.
bool mayBeCleared(const Stage& stage, const PlayedMove& move)
{
    const Action action = move.play.parts.front().rule->action;
    const bool captures = !(move.changed - occupiedIn(stage, move.after)).empty();
    return stage.game().appearance().style != board::BoardStyle::Frame
           && (action == Action::Move || (action == Action::Place && captures));
}

Example clearest(const Stage& stage, const Example& example)
{
    return mayBeCleared(stage, stage.play(example)) ? stage.uncluttered(example) : example;
}

/// The sites that a piece passes, so that an arrow bends with a track.
std::vector<Site> pathOf(const rules::Program& program, const rules::Part& part)
{
    std::vector<Site> shortest;
    for (const rules::Variant& variant : part.rule->variants) {
        if (variant.legs.size() != 1 || part.to.size() != 1)
            continue;
        const std::vector<Site>& next = program.way(variant.legs.front().way).next;
        std::vector<Site> path{part.from};
        while (path.back().exists() && path.back() != part.to.front() && path.size() <= next.size())
            path.push_back(next[path.back().index()]);
        if (path.back() == part.to.front() && (shortest.empty() || path.size() < shortest.size()))
            shortest = path;
    }
    if (shortest.empty() || program.terrain.parts.shape == board::CellShape::Triangle) {
        shortest = {part.from};
        shortest.insert(shortest.end(), part.to.begin(), part.to.end());
    }
    return shortest;
}

/// To the farthest target in each direction.
std::vector<Arrow> arrowsToTargets(const board::Board& board, Site from, const SiteSet& targets)
{
    const auto gap = [&](Site one, Site other) { return board::distance(board[one].centre, board[other].centre); };
    std::vector<Arrow> arrows;
    for (const Site target : targets) {
        bool passed = false;
        for (const Site farther : targets - SiteSet(target))
            passed |= gap(from, target) + gap(target, farther) - gap(from, farther) < 1e-3 * board.pitch();
        if (!passed)
            arrows.push_back({{from, target}});
    }
    return arrows.size() <= mostArrowsFromAPiece ? arrows : std::vector<Arrow>();
}

std::optional<Figure> reachFigure(const Stage& stage, const Example& found, bool hasOtherFigure)
{
    const Example example = clearest(stage, found);
    const PlayedMove move = stage.play(example);
    const rules::Part& part = move.play.parts.front();
    const SiteSet targets = stage.targets(example);
    if (hasOtherFigure && targets.size() == 1 && !move.sideEffects.empty())
        return {};
    const SiteSet occupied = occupiedIn(stage, move.before);
    Diagram diagram = diagramOf(move.before);
    addMarks(diagram, Mark::Kind::Target, targets);
    // Strips of triangles zigzag, and a piece that may go anywhere has no directions to show.
    if (targets.size() == 1)
        diagram.arrows = {{pathOf(stage.program(), part)}};
    else if (!part.rule->variants.front().legs.empty() && stage.game().board().shape() != board::CellShape::Triangle)
        diagram.arrows = arrowsToTargets(stage.game().board(), part.from, targets);
    if (diagram.arrows.empty())
        diagram.marks.push_back({Mark::Kind::Chosen, part.from});
    diagram.window = windowAround(stage.game().board(), targets | occupied);
    if (!(targets & occupied).empty() && part.rule->lands == rules::Landing::Capture && !stage.program().piles)
        return Figure{{diagram}, Message("publish", "A ring marks a piece that can be captured.")};
    if (!diagram.dice.empty())
        return Figure{{diagram}, Message("publish", "A move with this throw.")};
    return Figure{{diagram}, targets.size() > 1 ? Message("publish", "The dots show where it can go.") : Message()};
}

/// The sites of which a polyform has to cover one.
SiteSet sitesToTouch(const Stage& stage, const Example& example, const rules::Part& part)
{
    const auto variant = std::ranges::find(part.rule->variants, part.kind, &rules::Variant::kind);
    for (const rules::Touch& touch : variant->touch) {
        if (stage.holds(touch.when, example.state))
            return stage.sitesOf(touch.at.expr, example.state) & stage.sitesOf(variant->target, example.state);
    }
    return {};
}

std::optional<Figure> placingFigure(const Stage& stage, const Example& example, bool hasOtherFigure)
{
    const PlayedMove move = stage.play(example);
    const rules::Part& part = move.play.parts.front();
    const rules::PieceKind& kind = stage.program().kinds[part.kind];
    const Message player = seatName(stage.game(), move.before.toMove);
    Diagram before = diagramOf(move.before);
    Diagram after = diagramOf(move.after);
    after.dice.clear();
    addMarks(after, Mark::Kind::Changed, move.changed);

    if (const SiteSet touch = sitesToTouch(stage, example, part); !touch.empty()) {
        addMarks(before, Mark::Kind::Target, touch);
        before.label = Message("publish", "Before");
        after.label = Message("publish", "After");
        before.window = after.window = windowAround(stage.game().board(), touch | move.changed);
        return Figure{{before, after}, Message("publish", "%1 has to cover one of the dots.").with(player)};
    }
    const SiteSet targets = kind.hasForm() ? SiteSet() : stage.targets(example);
    if (!targets.empty() && targets != kind.room - occupiedIn(stage, move.before)) {
        addMarks(before, Mark::Kind::Target, targets);
        return Figure{{before}, Message("publish", "The dots show where %1 can play.").with(player)};
    }
    if (hasOtherFigure)
        return {};
    return Figure{{after}, Message("publish", "%1 has just played the outlined piece.").with(player)};
}

std::vector<Site> sowingPath(const Stage& stage, const Example& example, const PlayedMove& move)
{
    const rules::Part& part = move.play.parts.front();
    std::vector<Site> longest;
    for (const rules::Variant& variant : part.rule->variants) {
        const rules::Leg& leg = variant.legs.front();
        const SiteSet pits = stage.sitesOf(leg.over, example.state, part.from);
        std::vector<Site> path{part.from};
        int left = move.before[part.from].size();
        for (Site site = stage.program().way(leg.way).next[part.from.index()];
             site.exists() && left > 0 && std::ranges::count(path, site) == 0;
             site = stage.program().way(leg.way).next[site.index()]) {
            path.push_back(site);
            left -= pits.contains(site) ? 1 : 0;
        }
        const auto first = std::find_if(path.begin() + 1, path.end(), [&](Site site) { return pits.contains(site); });
        if (first != path.end() && (longest.empty() || (!part.to.empty() && *first == part.to.front())))
            longest = path;
    }
    return longest;
}

/// Shows what the player does. Gives the sites that this involves.
SiteSet addActions(const Stage& stage, const Example& example, const PlayedMove& move, Diagram& diagram)
{
    SiteSet involved;
    for (const rules::Part& part : move.play.parts) {
        std::vector<Site> path{part.from};
        if (part.rule->action == Action::Move)
            path = pathOf(stage.program(), part);
        else if (part.rule->action == Action::Sow && &part == &move.play.parts.front())
            path = sowingPath(stage, example, move);
        if (path.size() > 1)
            diagram.arrows.push_back({path});
        if (part.rule->action == Action::Place) {
            for (const Site site : part.to)
                diagram.marks.push_back({Mark::Kind::Target, site});
        }
        if (part.rule->action == Action::Sow || (part.rule->action == Action::Take && !move.after[part.from].empty()))
            diagram.marks.push_back({Mark::Kind::Chosen, part.from});
        for (const Site site : path)
            involved.insert(site);
    }
    return involved;
}

/// Shows what the rules do then. False if no piece leaves the board.
bool addConsequences(const Stage& stage, const Example& example, const PlayedMove& move, Diagram& diagram)
{
    bool removes = false;
    const rules::Part& first = move.play.parts.front();
    const auto isOnBoard = [&](Site site) { return stage.program().all.contains(site); };
    for (const board::Transfer& transfer :
         stage.runner().steps(example.state, example.history, example.move).transfers) {
        const bool byHand = std::ranges::any_of(move.play.parts, [&](const rules::Part& part) {
            return part.rule->action != Action::Take && part.from == transfer.from;
        });
        if (!isOnBoard(transfer.from))
            continue;
        if (isOnBoard(transfer.to) && !byHand) {
            diagram.arrows.push_back({{transfer.from, transfer.to}, true});
        } else if (isOnBoard(transfer.to) && first.rule->action == Action::Move && move.play.parts.size() == 1
                   && transfer.to != first.to.back()) {
            diagram.arrows.push_back({{first.to.back(), transfer.to}, true});
        } else if (!isOnBoard(transfer.to) && !byHand && move.after[transfer.from].empty()) {
            diagram.marks.push_back({Mark::Kind::Removed, transfer.from});
            removes = true;
        }
    }
    return removes;
}

SiteSet winningLineOf(const rules::Game& game, const board::Position& position, board::SeatSet winners)
{
    SiteSet sites;
    for (const std::vector<Site>& line : game.traits().winningLines) {
        const board::Seat owner = position[line.front()].top().owner;
        if (winners.contains(owner)
            && std::ranges::all_of(line, [&](Site site) { return position[site].top().owner == owner; })) {
            for (const Site site : line)
                sites.insert(site);
        }
    }
    return sites;
}

} // namespace

std::vector<Figure> moveFigures(const Stage& stage, const RuleSpecimens& specimens)
{
    std::vector<Figure> figures;
    const bool hasEffects = specimens.effects.example.has_value();
    if (const std::optional<Example>& example = specimens.choices.example) {
        const bool moving = stage.play(*example).play.parts.front().rule->action == Action::Move;
        if (std::optional<Figure> figure = (moving ? reachFigure : placingFigure)(stage, *example, hasEffects))
            figures.push_back(std::move(*figure));
    }
    if (hasEffects)
        figures.push_back(effectsFigure(stage, *specimens.effects.example));
    return figures;
}

Figure effectsFigure(const Stage& stage, const Example& example)
{
    const Example clear = clearest(stage, example);
    const PlayedMove move = stage.play(clear);
    Diagram before = diagramOf(move.before);
    Diagram after = diagramOf(move.after);
    after.dice.clear();
    before.label = Message("publish", "Before");
    after.label = Message("publish", "After");
    SiteSet involved = addActions(stage, clear, move, before) | move.changed;
    const bool removes = addConsequences(stage, clear, move, before);
    addMarks(after, Mark::Kind::Changed, move.changed & occupiedIn(stage, move.after));
    if (mayBeCleared(stage, move))
        involved |= occupiedIn(stage, move.before);
    before.window = after.window = windowAround(stage.game().board(), involved);

    const Message player = seatName(stage.game(), move.before.toMove);
    if (removes)
        return {{before, after}, Message("publish", "%1 plays, and what is crossed leaves the board.").with(player)};
    if (std::ranges::any_of(before.arrows, &Arrow::follows))
        return {{before, after}, Message("publish", "%1 plays, and the dashed arrow shows what follows.").with(player)};
    return {{before, after}, Message("publish", "%1 plays.").with(player)};
}

Figure endingFigure(const Stage& stage, const Example& last)
{
    const PlayedMove move = stage.play(last);
    Example end = last;
    stage.runner().apply(end.state, end.history, last.move);
    const board::SeatSet winners = stage.runner().outcome(end.state, end.history).winners;

    Diagram diagram = diagramOf(move.after);
    diagram.dice.clear();
    const SiteSet line = winningLineOf(stage.game(), move.after, winners);
    addMarks(diagram, Mark::Kind::Winning, line);
    if (line.empty() && !move.play.parts.empty() && move.play.parts.front().rule->action == Action::Move)
        diagram.arrows.push_back({{move.play.parts.front().from, move.play.parts.front().to.back()}});

    std::vector<Message> names;
    for (const board::Seat seat : winners)
        names.push_back(seatName(stage.game(), seat));
    const Message result = names.empty()       ? Message("publish", "The game is drawn.")
                           : names.size() == 1 ? Message("publish", "%1 has won.").with(names.front())
                                               : Message("publish", "%1 have won.").with(listed(names));
    std::vector<Message> points;
    for (const double score : stage.runner().scores(end.state)) {
        const board::Seat seat(static_cast<int>(points.size()));
        points.push_back(Message("publish", "%1 %2").with(seatName(stage.game(), seat), score));
    }
    return {{diagram}, points.empty() ? result : Message("publish", "Points: %1. %2").with(listed(points), result)};
}

} // namespace tafla::publish
