#include "editor/board/Positions.h"

#include "base/Text.h"
#include "editor/Sketch.h"
#include "editor/board/SiteText.h"
#include "rules/BlockGame.h"
#include "rules/Scripted.h"
#include "rules/text/PositionText.h"

#include <algorithm>

namespace tafla::editor {

using board::Site;
using board::SiteSet;
using rules::Program;
using rules::Snapshot;

namespace {

/// -1 for one that is gone.
template <typename Named>
int successorOf(const std::vector<Named>& from, std::size_t index, const std::vector<Named>& to)
{
    const auto found = std::ranges::find(to, from[index].name, &Named::name);
    if (found != to.end())
        return static_cast<int>(found - to.begin());
    const bool renamed = from.size() == to.size() && std::ranges::count(from, to[index].name, &Named::name) == 0;
    return renamed ? static_cast<int>(index) : -1;
}

/// By site of the earlier board. Numbers shift when a board changes, so numbered cells go by row and column.
std::vector<Site> successorSites(const board::Terrain& from, const board::Terrain& to)
{
    const bool tiled = from.plan.shape != board::CellShape::Graph && to.plan.shape != board::CellShape::Graph;
    const bool byPlace = tiled && (from.plan.naming.numbered || to.plan.naming.numbered);
    const board::Board board(to.parts);
    std::map<std::pair<int, int>, Site> cells;
    for (int cell = 0; cell < to.cellCount(); ++cell)
        cells.try_emplace({to.coordinates[cell].column, to.coordinates[cell].row}, cell);
    std::vector<Site> sites;
    for (int index = 0; index < from.siteCount(); ++index) {
        const std::string& name = from[Site(index)].name;
        sites.push_back(board.find(name));
        if (byPlace && index < from.cellCount() && !name.ends_with('b'))
            sites.back() = cells[{from.coordinates[index].column, from.coordinates[index].row}];
        else if (!tiled && !sites.back().exists() && from.siteCount() == to.siteCount()
                 && from[Site(index)].centre == to[Site(index)].centre)
            sites.back() = Site(index);
    }
    return sites;
}

void carryTurn(const Program& from, const rules::Turn& turn, const Program& to, rules::Turn& into)
{
    const int seat = from.order[turn.place];
    if (from.order == to.order) {
        into = turn;
    } else if (seat < to.seatCount()) {
        into = rules::snapshotWith(to, to.start.piles, seat).turn;
        into.played = turn.played;
    }
    into.deck = 0;
    into.drawnAt = 0;
    into.again = false;
    into.overflowed = false;
    const auto thrown = turn.roll == 0
                            ? to.throws.end()
                            : std::ranges::find(to.throws, from.throws[turn.roll - 1].faces, &rules::Throw::faces);
    into.roll = thrown == to.throws.end() ? 0 : static_cast<std::uint16_t>(thrown - to.throws.begin() + 1);
}

void carryStored(const Program& from, const Snapshot& snapshot, const Program& to, Snapshot& into)
{
    const int seats = std::min(from.seatCount(), to.seatCount());
    for (std::size_t index = 0; index < from.kinds.size(); ++index) {
        const int kind = successorOf(from.kinds, index, to.kinds);
        if (kind >= 0 && from.kinds[index].supplySlot >= 0 && to.kinds[kind].supplySlot >= 0)
            std::copy_n(&snapshot.stored[from.kinds[index].supplySlot], seats, &into.stored[to.kinds[kind].supplySlot]);
    }
    for (std::size_t index = 0; index < from.counters.size(); ++index) {
        const rules::CounterKind& old = from.counters[index];
        if (const int now = successorOf(from.counters, index, to.counters); now >= 0)
            std::copy_n(&snapshot.stored[old.slot], old.shared || to.counters[now].shared ? 1 : seats,
                        &into.stored[to.counters[now].slot]);
    }
    for (std::size_t index = 0; index < from.decks.size(); ++index) {
        const int deck = successorOf(from.decks, index, to.decks);
        if (deck < 0 || to.decks[deck].whole != from.decks[index].whole)
            continue;
        into.drawn[deck] = snapshot.drawn[index];
    }
}

void setNumbers(Patch& patch, const Survey& survey, const Path& path, std::span<const int> numbers, bool missingIsZero)
{
    std::vector<std::string> texts;
    bool same = true;
    for (int seat = 0; seat < std::ssize(numbers); ++seat) {
        const Value& given = forSeat(patch.at(path), seat);
        same =
            same && (given || missingIsZero) && survey.number(given.textOr("0"), seat).value_or(0.5) == numbers[seat];
        texts.push_back(std::to_string(numbers[seat]));
    }
    if (!same)
        patch.set(path, oneOrEach(texts));
}

void writePiece(Patch& patch, const Survey& survey, const Program& program, const Snapshot& snapshot, int index)
{
    const rules::PieceKind& kind = program.kinds[index];
    const Path path = Path("pieces") / kind.name;
    std::vector<SiteSet> bySeat(program.seatCount());
    std::vector<std::string> counts;
    bool changed = false;
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        const board::Piece piece = program.piece(index, board::Seat(seat));
        std::size_t nth = 0;
        for (const Site site : program.all) {
            const int count = snapshot[site].count(piece);
            changed |= count != program.start[site].count(piece);
            bySeat[seat].insert(count > 0 ? site : Site());
            if (count > 0 && nth++ == counts.size())
                counts.push_back(std::to_string(count));
        }
    }
    if (kind.supplySlot >= 0)
        setNumbers(patch, survey, path / "supply",
                   std::span(snapshot.stored).subspan(kind.supplySlot, program.seatCount()), false);
    if (!changed && !patch.at(Path("start")))
        return;
    while (counts.size() > 1 && counts.back() == counts[counts.size() - 2])
        counts.pop_back();
    if (counts.empty())
        patch.remove(path / "start");
    else
        setSitesBySeat(patch, survey, path / "start", bySeat);
    patch.set(path / "count", counts.empty() || counts == std::vector<std::string>{"1"} ? Value() : oneOrEach(counts));
}

void writeFields(Patch& patch, const Survey& survey, const Program& program, const Snapshot& snapshot)
{
    for (int kind = 0; kind < std::ssize(program.kinds); ++kind)
        writePiece(patch, survey, program, snapshot, kind);
    for (std::size_t mark = 0; mark < program.marks.size(); ++mark) {
        const SiteSet& sites = snapshot.marks[mark];
        if (sites != program.start.marks[mark] || patch.at(Path("start")))
            patch.set(Path("marks") / program.marks[mark].name / "start",
                      sites.empty() ? Value() : textValue(describeSites(survey, sites)));
    }
    for (const rules::CounterKind& counter : program.counters)
        setNumbers(patch, survey, Path("counters") / counter.name / "start",
                   std::span(snapshot.stored).subspan(counter.slot, counter.shared ? 1 : program.seatCount()), true);
    const int first = program.order[snapshot.turn.place];
    patch.set(Path("turn") / "first", first == program.order.front() ? Value() : numberValue(first + 1));
    if (patch.at(Path("turn")).items.empty())
        patch.remove(Path("turn"));
    patch.remove(Path("start"));
}

/// Without the counts of moves that no rule of the game reads, and that of quiet moves, which begins afresh.
Snapshot asAStart(const Program& program, Snapshot snapshot)
{
    snapshot.turn.played = program.readsWithoutClaims & rules::reads::played ? snapshot.turn.played : 0;
    snapshot.turn.quiet = 0;
    snapshot.turn.passes = 0;
    snapshot.turn.mover = program.order[(snapshot.turn.place + program.order.size() - 1) % program.order.size()];
    return snapshot;
}

bool keepsHomes(const Program& before, const Program& after)
{
    const bool sendsHome =
        std::ranges::count(before.seats.front().rules, rules::Landing::SendHome, &rules::Rule::lands) > 0;
    return !sendsHome
           || std::ranges::equal(before.kinds, after.kinds, {}, &rules::PieceKind::homes, &rules::PieceKind::homes);
}

} // namespace

Carried carryOver(const Program& from, const Snapshot& snapshot, const Program& to)
{
    Carried carried{to.start};
    Snapshot& into = carried.snapshot;
    std::ranges::fill(into.piles, board::Pile());
    carryTurn(from, snapshot.turn, to, into.turn);
    carryStored(from, snapshot, to, into);

    const std::vector<Site> sites = successorSites(from.terrain, to.terrain);
    std::vector<std::string> misfits;
    for (const Site site : from.all) {
        const Site now = sites[site.index()];
        for (const board::Pile::Run& run : snapshot[site].runs()) {
            const int kind = successorOf(from.kinds, run.piece.kind, to.kinds);
            if (!now.exists() || kind < 0 || run.piece.owner.number() > to.seatCount())
                continue;
            if (!to.piles)
                into[now] = {};
            const board::Seat owner =
                run.piece.owner.exists() || !from.kinds[run.piece.kind].neutral || to.kinds[kind].neutral
                    ? run.piece.owner
                    : board::Seat(0);
            into[now].push(to.piece(kind, owner), to.piles ? run.count : 1);
        }
        if (snapshot[site].size() > (now.exists() ? into[now].size() : 0))
            misfits.push_back(from.nameOf(site));
    }
    for (std::size_t index = 0; index < from.marks.size(); ++index) {
        if (const int mark = successorOf(from.marks, index, to.marks); mark >= 0) {
            into.marks[mark] = {};
            for (const Site site : snapshot.marks[index])
                into.marks[mark].insert(sites[site.index()]);
        }
    }
    if (!misfits.empty())
        carried.lost = Message("editor", "What stood here no longer fits the game: %1.")
                           .with(base::excerpt(base::joined(misfits), 200));
    return carried;
}

void saveAsStart(Patch& patch, const Survey& survey, const Program& program, const Snapshot& snapshot)
{
    const Snapshot wanted = asAStart(program, snapshot);
    Patch tidy = patch;
    writeFields(tidy, survey, program, wanted);
    const rules::GamePtr game = makeSketch(tidy.text().value_or(""), {}).game;
    const Program* written = game ? &rules::blocksOf(*game).program() : nullptr;
    if (written && written->start == wanted && keepsHomes(program, *written))
        patch = std::move(tidy);
    else
        patch.set(Path("start"), textValue(rules::writeWholePosition(program, wanted)));
}

} // namespace tafla::editor
