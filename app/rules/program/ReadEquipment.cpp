// Reads what a game is played with and by: seats, pieces, marks, counters and dice, and how they start.
#include "base/Limits.h"
#include "base/Text.h"
#include "rules/program/Stages.h"

#include <numeric>

namespace tafla::rules {
namespace {

constexpr std::size_t mostKinds = 64;
constexpr std::size_t mostMarks = 16;
constexpr std::size_t mostDecks = 16;
constexpr std::size_t mostCounters = 64;
constexpr std::size_t longestOrder = 64;
constexpr int mostPlacedSites = 4'000'000;
constexpr int largestStock = 10'000;

const std::vector<Value>& entriesOf(const Value& table, std::size_t most)
{
    checkEntryCount(table, table.items.size(), most);
    return table.items;
}

int newSlots(Program& program, int count)
{
    program.start.stored.resize(program.start.stored.size() + count);
    return static_cast<int>(program.start.stored.size()) - count;
}

void readForm(Workbench& bench, const Value& entry, PieceKind& kind)
{
    std::vector<std::string> drawing;
    for (const Value& rows : entry["form"].each()) {
        for (const std::string_view row : base::split(rows.text, "/\n"))
            drawing.emplace_back(row);
    }
    const auto turning = choiceOf<board::Turning>(entry["turns"], {"rotate and flip", "rotate", "never"});
    kind.form = orRefuse(entry["form"], board::makePolyform(bench.program.terrain, drawing, turning));
    std::size_t placedSites = 0;
    for (const PieceKind& other : bench.program.kinds)
        placedSites += other.form.placedSites.size();
    if (placedSites > mostPlacedSites)
        entry.refuse(Message("rules", "The forms are too many and too large for a board of this size."));
}

void readPiece(Workbench& bench, const Value& entry)
{
    Program& program = bench.program;
    PieceKind& kind = program.kinds.emplace_back(PieceKind{.name = entry.key, .line = entry.line});
    bench.binder.declare(entry, Binder::Meaning::Piece, static_cast<int>(program.kinds.size()) - 1);
    kind.neutral = entry["neutral"].isOn();
    kind.progress = entry["progress"].isOn();
    kind.homes.resize(neutralOwner + 1);
    if (entry["supply"])
        kind.supplySlot = newSlots(program, program.seatCount());

    const std::string letter = base::lowerCase(entry["letter"].textOr(entry.key));
    const bool latin = !letter.empty() && letter[0] >= 'a' && letter[0] <= 'z';
    if (entry["letter"] && (!latin || letter.size() > 1))
        entry["letter"].refuse(Message("rules", "A piece's letter is one of A to Z."));
    kind.letter = latin ? static_cast<char>(letter[0] - 'a' + 'A') : 'X';

    kind.room = entry["form"]
                    ? program.all
                    : program.terrain.sitesOf(choiceOf<board::SiteKind>(entry["on"], {"cells", "edges", "corners"}));
    if (kind.room.empty())
        entry["on"].refuse(
            Message("rules", "The board has no %1. Add this to [board]: %1 = \"all\"").with(entry["on"].text));
    if (entry["form"])
        readForm(bench, entry, kind);
}

void readDice(Workbench& bench, const Value& roll)
{
    constexpr int mostDice = 8;
    constexpr int mostFaces = 100;
    constexpr double mostFalls = 2e6;
    constexpr std::size_t mostThrows = 1024;
    const int dice = roll["dice"] ? bench.binder.integer(roll["dice"], 1, mostDice) : 1;
    std::vector<int> faces;
    if (roll["faces"].type == Value::Type::List) {
        for (const Value& face : entriesOf(roll["faces"], mostFaces))
            faces.push_back(bench.binder.integer(face, 0, 1000));
    } else {
        for (int face = roll["faces"] ? bench.binder.integer(roll["faces"], 1, mostFaces) : 6; face > 0; --face)
            faces.push_back(face);
    }

    std::map<std::vector<int>, int> weights{{{}, 1}};
    for (int die = 0; die < dice; ++die) {
        std::map<std::vector<int>, int> grown;
        for (const auto& [shown, weight] : weights) {
            for (const int face : faces) {
                std::vector<int> more = shown;
                more.insert(std::ranges::upper_bound(more, face, std::greater()), face);
                grown[more] += weight;
            }
        }
        weights = std::move(grown);
        if (weights.size() > mostThrows || std::pow(faces.size(), die + 1) > mostFalls)
            roll.refuse(Message("rules", "These dice can fall in more than the limit of %1 ways.").with(mostThrows));
    }
    for (const auto& [shown, weight] : weights)
        bench.program.throws.push_back({shown, std::accumulate(shown.begin(), shown.end(), 0), weight});
}

void readTurn(Workbench& bench, const Value& turn)
{
    Program& program = bench.program;
    program.whenStuck = choiceOf<WhenStuck>(turn["stuck"], {"end", "pass", "skip"});
    entriesOf(turn["order"], longestOrder);
    for (const Value& seat : turn["order"].each())
        program.order.push_back(bench.binder.integer(seat, 1, program.seatCount()) - 1);
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        if (!turn["order"])
            program.order.push_back(seat);
        else if (std::ranges::count(program.order, seat) == 0)
            turn["order"].refuse(Message("rules", "Seat %1 never gets a turn.").with(seat + 1));
    }
    const int first =
        turn["first"] ? bench.binder.integer(turn["first"], 1, program.seatCount()) - 1 : program.order.front();
    const auto place = std::ranges::find(program.order, first);
    program.start.turn.place = static_cast<std::uint8_t>(place - program.order.begin());
    program.start.turn.mover =
        static_cast<std::uint8_t>(place == program.order.begin() ? program.order.back() : *std::prev(place));
    if (turn["roll"])
        readDice(bench, turn["roll"]);
}

void setUpPiece(Workbench& bench, const Value& entry, int index)
{
    Program& program = bench.program;
    PieceKind& kind = program.kinds[index];
    SiteSet neutralSites;
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        if (entry["supply"])
            program.start.stored[kind.supplySlot + seat] =
                bench.binder.integer(bench.binder.forSeat(entry["supply"], seat), 0, largestStock, seat);
        if (!entry["start"])
            continue;
        const Piece piece = program.piece(index, Seat(seat));
        std::size_t nth = 0;
        const SiteSet sites = bench.binder.fixedSites(bench.binder.forSeat(entry["start"], seat), seat) - neutralSites;
        for (const Site site : sites) {
            const std::span<const Value> counts = entry["count"].each();
            const int count = counts.empty()
                                  ? 1
                                  : bench.binder.integer(counts[std::min(nth++, counts.size() - 1)], 0, farthest, seat);
            if (count > 1)
                requirePiles(program, entry["count"]);
            if (!program.piles && !program.start[site].empty()) {
                entry["start"].refuse(
                    Message("rules",
                            "Two pieces start on %1. Give each seat sites of its own, with a list or with rank(…).")
                        .with(program.nameOf(site)));
            }
            program.start[site].push(piece, count);
        }
        if (kind.neutral)
            neutralSites |= sites;
        kind.homes[ownerIndex(piece.owner)] = (sites | neutralSites).first();
    }
}

} // namespace

void readSeats(Workbench& bench)
{
    const std::span<const Value> seats = bench.file["seats"].each();
    if (seats.size() > base::limits::seats)
        bench.file["seats"].refuse(Message("rules", "A game has at most %1 seats.").with(base::limits::seats));
    for (const Value& seat : seats) {
        bench.program.seatNames.push_back(seat["name"].text);
        SeatSet& team = bench.program.seats.emplace_back().team;
        for (const Value& other : seats) {
            if (&other == &seat || (seat["team"] && seat["team"].text == other["team"].text))
                team.insert(Seat(static_cast<int>(&other - seats.data())));
        }
    }
}

void declareNames(Workbench& bench)
{
    using enum Binder::Meaning;
    for (const auto& [section, meaning] :
         {std::pair{"regions", Region}, {"directions", Direction}, {"define", Definition}}) {
        for (const Value& entry : bench.file[section].items)
            bench.binder.declare(entry, meaning);
    }
}

void readEquipment(Workbench& bench)
{
    Program& program = bench.program;
    if (bench.file["pieces"].items.empty())
        bench.file["pieces"].refuse(Message("rules", "The game has no pieces. Add one, as in: [pieces.stone]"));
    for (const Value& entry : entriesOf(bench.file["pieces"], mostKinds))
        readPiece(bench, entry);
    for (const Value& entry : entriesOf(bench.file["marks"], mostMarks)) {
        bench.binder.declare(entry, Binder::Meaning::Mark, static_cast<int>(program.marks.size()));
        program.marks.push_back(
            {entry.key, choiceOf<MarkKind::Lasts>(entry["lasts"], {"forever", "until touched", "one move"})});
    }
    for (const Value& entry : entriesOf(bench.file["counters"], mostCounters)) {
        bench.binder.declare(entry, Binder::Meaning::Counter, static_cast<int>(program.counters.size()));
        const bool shared = entry["shared"].isOn();
        program.counters.push_back(
            {entry.key, newSlots(program, shared ? 1 : program.seatCount()), shared, entry["shown"].isOn(true)});
    }
    for (const Value& entry : entriesOf(bench.file["decks"], mostDecks))
        program.decks.push_back({entry.key});
    readTurn(bench, bench.file["turn"]);
}

void readStart(Workbench& bench)
{
    Program& program = bench.program;
    program.start.piles.resize(program.siteCount());
    program.start.marks.resize(program.marks.size());
    program.start.drawn.resize(program.decks.size());
    for (int kind = 0; std::cmp_less(kind, program.kinds.size()); ++kind)
        bench.problems.attempt([&] { setUpPiece(bench, bench.file["pieces"].items[kind], kind); });

    for (int seat = 0; seat < program.seatCount(); ++seat) {
        for (std::size_t mark = 0; mark < program.marks.size(); ++mark) {
            if (const Value& start = bench.file["marks"].items[mark]["start"])
                bench.problems.attempt([&] { program.start.marks[mark] |= bench.binder.fixedSites(start, seat); });
        }
        for (std::size_t index = 0; index < program.counters.size(); ++index) {
            const Value& start = bench.file["counters"].items[index]["start"];
            const CounterKind& counter = program.counters[index];
            if (!start || (counter.shared && seat > 0))
                continue;
            bench.problems.attempt([&] {
                program.start.stored[counter.slot + seat] =
                    bench.binder.integer(bench.binder.forSeat(start, seat), -1'000'000, 1'000'000, seat);
            });
        }
    }
}

} // namespace tafla::rules
