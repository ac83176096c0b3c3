#include "rules/text/PositionText.h"

#include "base/Text.h"
#include "rules/file/Spec.h"
#include "rules/program/Layout.h"

#include <algorithm>

namespace tafla::rules {
namespace {

int seatBefore(const Program& program, int place)
{
    return program.order[(place + program.order.size() - 1) % program.order.size()];
}

template <typename Numbers>
std::string commaList(const Numbers& numbers)
{
    std::string text;
    for (const auto number : numbers)
        text += (text.empty() ? "" : ",") + std::to_string(number);
    return text;
}

std::string siteList(const Program& program, const SiteSet& sites)
{
    std::string text;
    for (const Site site : sites)
        text += (text.empty() ? "" : ",") + program.nameOf(site);
    return text;
}

/// A supply or a counter, under the name that a position gives it.
struct StoredField {
    std::string name;
    int slot;
    int count;
    int least;
};

std::vector<StoredField> storedFields(const Program& program)
{
    std::vector<StoredField> fields;
    for (const PieceKind& kind : program.kinds) {
        if (kind.supplySlot >= 0)
            fields.push_back({"supply." + kind.name, kind.supplySlot, program.seatCount(), 0});
    }
    for (const CounterKind& counter : program.counters)
        fields.push_back(
            {"counter." + counter.name, counter.slot, counter.shared ? 1 : program.seatCount(), -1'000'000'000});
    return fields;
}

std::string writeTurn(const Program& program, const Turn& turn)
{
    std::string text = "turn=" + std::to_string(turn.place + 1);
    const auto add = [&](const char* name, int value) {
        text += value == 0 ? "" : " " + std::string(name) + "=" + std::to_string(value);
    };
    add("mover", turn.mover == seatBefore(program, turn.place) ? 0 : turn.mover + 1);
    add("played", turn.played);
    add("quiet", turn.quiet);
    add("passes", turn.passes);
    add("reversed", turn.reversed);
    add("again", turn.again);
    if (turn.roll > 0)
        text += " roll=" + commaList(program.throws[turn.roll - 1].faces);
    if (turn.deck > 0)
        text += " draw=" + program.decks[turn.deck - 1].name;
    if (turn.drawnAt > 0)
        text += " at=" + program.nameOf(Site(turn.drawnAt - 1));
    if (turn.missing != Turn().missing)
        text += " missing=" + commaList(std::span(turn.missing).first(program.seatCount()));
    return text;
}

std::string writePlain(const Program& program, const Snapshot& snapshot, bool whole = false)
{
    std::map<std::string, SiteSet> alike;
    for (const Site site : program.all) {
        std::string pile;
        for (const board::Pile::Run& run : snapshot[site].runs()) {
            pile += (pile.empty() ? "" : "+") + std::to_string(run.piece.owner.number()) + "."
                    + program.kinds[run.piece.kind].name;
            pile += run.count > 1 ? "*" + std::to_string(run.count) : "";
        }
        if (!pile.empty())
            alike[pile].insert(site);
    }
    std::string text = writeTurn(program, snapshot.turn);
    for (const auto& [pile, sites] : alike)
        text += " " + pile + "@" + siteList(program, sites);
    for (std::size_t mark = 0; mark < program.marks.size(); ++mark) {
        if (!snapshot.marks[mark].empty())
            text += " mark." + program.marks[mark].name + "=" + siteList(program, snapshot.marks[mark]);
    }
    for (const StoredField& field : storedFields(program)) {
        const std::span<const int> values = std::span(snapshot.stored).subspan(field.slot, field.count);
        if (whole || !std::ranges::equal(values, std::span(program.start.stored).subspan(field.slot, field.count)))
            text += " " + field.name + "=" + commaList(values);
    }
    for (std::size_t deck = 0; deck < program.decks.size(); ++deck) {
        std::vector<int> gone;
        for (const Card& card : program.decks[deck].cards)
            gone.push_back(std::popcount(card.copies & snapshot.drawn[deck]));
        if (snapshot.drawn[deck] != 0)
            text += " drawn." + program.decks[deck].name + "=" + commaList(gone);
    }
    return text;
}

/// Throws a Fault.
class PlainPositionReader {
public:
    PlainPositionReader(const Program& program, const board::Board& board)
        : m_program(program), m_board(board), m_snapshot(program.start)
    {
        std::ranges::fill(m_snapshot.piles, board::Pile());
        std::ranges::fill(m_snapshot.marks, SiteSet());
        std::ranges::fill(m_snapshot.drawn, 0);
        m_snapshot.turn = {};
    }

    Snapshot read(std::string_view text)
    {
        for (const std::string_view word : base::split(text)) {
            m_word = word;
            const std::size_t sign = word.find_first_of("@=");
            if (sign == std::string_view::npos)
                refuse();
            if (word[sign] == '@')
                readPieces(word.substr(0, sign), word.substr(sign + 1));
            else
                readField(word.substr(0, sign), word.substr(sign + 1));
        }
        m_snapshot.turn.mover =
            static_cast<std::uint8_t>(m_mover.value_or(seatBefore(m_program, m_snapshot.turn.place)));
        return std::move(m_snapshot);
    }

private:
    [[noreturn]] void refuse() const
    {
        throw Fault{0, Message("rules", "\"%1\" does not fit this game. A position looks like this: %2")
                           .with(base::excerpt(m_word), base::excerpt(writePosition(m_program, m_program.start), 100))};
    }

    int number(std::string_view text, std::int64_t least, std::int64_t most) const
    {
        const std::optional<std::int64_t> value = base::parseInteger(text);
        if (!value || *value < least || *value > most)
            refuse();
        return static_cast<int>(*value);
    }

    std::vector<int> numbers(std::string_view text, std::size_t count, int least, int most) const
    {
        std::vector<int> values;
        for (const std::string_view part : base::split(text, ","))
            values.push_back(number(part, least, most));
        if (values.size() != count)
            refuse();
        return values;
    }

    SiteSet sites(std::string_view text) const
    {
        SiteSet result;
        for (const std::string_view name : base::split(text, ",")) {
            if (!m_program.all.contains(m_board.find(name)))
                throw Fault{0, Message("rules", "The board has no site \"%1\".").with(base::excerpt(name))};
            result.insert(m_board.find(name));
        }
        return result;
    }

    template <typename Named>
    int indexIn(const std::vector<Named>& list, std::string_view name) const
    {
        const auto found = std::ranges::find(list, name, &Named::name);
        if (found == list.end())
            refuse();
        return static_cast<int>(found - list.begin());
    }

    void readPieces(std::string_view pile, std::string_view where)
    {
        constexpr std::size_t mostRuns = 64;
        const SiteSet places = sites(where);
        for (const std::string_view run : base::split(pile, "+")) {
            const std::vector<std::string_view> parts = base::split(run, ".*");
            if (parts.size() < 2 || parts.size() > 3)
                refuse();
            const int owner = number(parts[0], 0, m_program.seatCount());
            const Piece piece =
                m_program.piece(indexIn(m_program.kinds, parts[1]), owner == 0 ? Seat() : Seat::fromNumber(owner));
            for (const Site site : places) {
                if (m_snapshot[site].runs().size() > mostRuns || m_snapshot[site].size() > 1 << 24)
                    refuse();
                m_snapshot[site].push(piece, parts.size() == 3 ? number(parts[2], 1, Layout::mostInARun) : 1);
            }
        }
    }

    void readDrawn(int index, std::string_view value)
    {
        const Deck& deck = m_program.decks[index];
        const std::vector<int> gone = numbers(value, deck.cards.size(), 0, 64);
        for (std::size_t card = 0; card < gone.size(); ++card) {
            std::uint64_t left = deck.cards[card].copies;
            for (int copy = 0; copy < gone[card]; ++copy)
                left &= left - 1;
            m_snapshot.drawn[index] |= deck.cards[card].copies & ~left;
        }
        if (m_snapshot.drawn[index] == deck.whole)
            m_snapshot.drawn[index] = 0;
    }

    void readRoll(std::string_view value)
    {
        std::vector<int> faces =
            numbers(value, m_program.throws.empty() ? 0 : m_program.throws[0].faces.size(), 0, 1000);
        std::ranges::sort(faces, std::greater());
        const auto thrown = std::ranges::find(m_program.throws, faces, &Throw::faces);
        if (thrown == m_program.throws.end())
            refuse();
        m_snapshot.turn.roll = static_cast<std::uint16_t>(thrown - m_program.throws.begin() + 1);
    }

    void readField(std::string_view name, std::string_view value)
    {
        Turn& turn = m_snapshot.turn;
        if (name == "turn")
            turn.place = number(value, 1, std::ssize(m_program.order)) - 1;
        else if (name == "mover")
            m_mover = number(value, 1, m_program.seatCount()) - 1;
        else if (name == "played" || name == "quiet")
            (name == "played" ? turn.played : turn.quiet) = number(value, 0, 2 * mostMovesInAGame);
        else if (name == "passes")
            turn.passes = number(value, 0, 255);
        else if (name == "reversed" || name == "again")
            (name == "again" ? turn.again : turn.reversed) = number(value, 0, 1) == 1;
        else if (name == "roll")
            readRoll(value);
        else if (name == "draw")
            turn.deck = indexIn(m_program.decks, value) + 1;
        else if (name == "at")
            turn.drawnAt = sites(value).empty() ? 0 : sites(value).first().index() + 1;
        else if (name == "missing")
            std::ranges::copy(numbers(value, m_program.seatCount(), 0, 255), turn.missing.begin());
        else if (name.starts_with("mark."))
            m_snapshot.marks[indexIn(m_program.marks, name.substr(5))] = sites(value);
        else if (name.starts_with("drawn."))
            readDrawn(indexIn(m_program.decks, name.substr(6)), value);
        else
            readStored(name, value);
    }

    void readStored(std::string_view name, std::string_view value)
    {
        const std::vector<StoredField> fields = storedFields(m_program);
        const StoredField& field = fields[indexIn(fields, name)];
        std::ranges::copy(numbers(value, field.count, field.least, 1'000'000'000),
                          m_snapshot.stored.begin() + field.slot);
    }

    const Program& m_program;
    const board::Board& m_board;
    Snapshot m_snapshot;
    std::string_view m_word;
    std::optional<int> m_mover;
};

} // namespace

Snapshot snapshotWith(const Program& program, std::vector<board::Pile> piles, int seat)
{
    Snapshot snapshot = program.start;
    snapshot.piles = std::move(piles);
    snapshot.turn = {};
    snapshot.turn.place = static_cast<std::uint8_t>(std::ranges::find(program.order, seat) - program.order.begin());
    snapshot.turn.mover = static_cast<std::uint8_t>(seatBefore(program, snapshot.turn.place));
    int added = 0;
    for (const Site site : program.all) {
        added += snapshot[site].size() - program.start[site].size();
        for (std::size_t mark = 0; mark < program.marks.size(); ++mark) {
            if (program.marks[mark].lasts != MarkKind::Lasts::Forever && snapshot[site] != program.start[site])
                snapshot.marks[mark].erase(site);
        }
    }
    snapshot.turn.played = static_cast<std::uint16_t>(std::clamp(added, 0, mostMovesInAGame / 2));
    return snapshot;
}

Result<> checkPiles(const Program& program, const Snapshot& snapshot)
{
    for (const Site site : program.all) {
        if (!program.piles && snapshot[site].size() > 1)
            return fail(Message("rules", "%1 holds more than one piece.").with(program.nameOf(site)));
        for (const board::Pile::Run& run : snapshot[site].runs()) {
            if (run.piece.kind >= program.kinds.size() || run.piece.owner.number() > program.seatCount()
                || run.piece != program.piece(run.piece.kind, run.piece.owner))
                return fail(Message("rules", "The piece on %1 is not one of this game's.").with(program.nameOf(site)));
        }
    }
    return {};
}

std::string writeWholePosition(const Program& program, const Snapshot& snapshot)
{
    return writePlain(program, snapshot, true);
}

std::string writePosition(const Program& program, const Snapshot& snapshot)
{
    const std::optional<std::string> customary =
        program.notation.positions == Notation::Positions::Fen   ? writeFen(program, snapshot)
        : program.notation.positions == Notation::Positions::Pdn ? writePdnFen(program, snapshot)
                                                                 : std::nullopt;
    return customary ? *customary : writePlain(program, snapshot);
}

Result<Snapshot> readPosition(const Program& program, const board::Board& board, std::string_view text)
{
    const bool plain = text.find_first_of("@=") != std::string_view::npos;
    if (!plain && program.notation.positions == Notation::Positions::Fen)
        return readFen(program, board, text);
    if (!plain && program.notation.positions == Notation::Positions::Pdn)
        return readPdnFen(program, board, text);
    try {
        return PlainPositionReader(program, board).read(text);
    } catch (const Fault& fault) {
        return fail(fault.message);
    }
}

} // namespace tafla::rules
