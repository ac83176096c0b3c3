// The customary position notations of chess (FEN) and draughts (PDN's FEN tag).
#include "base/Text.h"
#include "rules/text/PositionText.h"

#include <algorithm>

namespace tafla::rules {
namespace {

constexpr std::string_view castlingLetters = "KQkq";

/// Two seats that take turns, and nothing to remember but their pieces and the marks that the notation names.
bool suitsCustomaryForm(const Program& program, const Snapshot& snapshot)
{
    const std::size_t knownMarks = program.notation.positions == Notation::Positions::Fen
                                       ? (program.notation.castlingMark >= 0) + (program.notation.enPassantMark >= 0)
                                       : 0;
    return program.order == std::vector{0, 1} && !program.piles && program.marks.size() == knownMarks
           && snapshot.stored.empty() && program.throws.empty() && program.decks.empty()
           && snapshot.turn.missing == Turn().missing
           && std::ranges::none_of(snapshot.piles,
                                   [](const board::Pile& pile) { return !pile.empty() && !pile.top().owner.exists(); });
}

/// The corner that a castling letter stands for.
Site cornerOf(const board::Grid& grid, char letter)
{
    return grid.at(letter == 'K' || letter == 'k' ? grid.columns - 1 : 0,
                   letter == 'K' || letter == 'Q' ? grid.rows - 1 : 0);
}

Result<std::vector<board::Pile>> readFenRows(const Program& program, const board::Grid& grid, std::string_view text)
{
    const std::vector<std::string_view> rows = base::split(text, "/");
    if (std::cmp_not_equal(rows.size(), grid.rows))
        return fail(Message("rules", "It has %1 rows, but the board has %2.").with(rows.size(), grid.rows));
    std::vector<board::Pile> piles(program.siteCount());
    for (int row = 0; row < grid.rows; ++row) {
        int column = 0;
        int gap = 0;
        for (const char sign : rows[row]) {
            if (sign >= '0' && sign <= '9') {
                gap = std::min(10 * gap + sign - '0', farthest);
                continue;
            }
            column += std::exchange(gap, 0) + 1;
            const auto kind = std::ranges::find(program.kinds, static_cast<char>(sign & ~0x20), &PieceKind::letter);
            if (kind == program.kinds.end())
                return fail(Message("rules", "No piece has the letter \"%1\".").with(base::excerpt({&sign, 1})));
            if (const Site site = column <= grid.columns ? grid.at(column - 1, row) : Site(); site.exists())
                piles[site.index()].push(
                    program.piece(static_cast<int>(kind - program.kinds.begin()), Seat(sign == kind->letter ? 0 : 1)));
        }
        if (column + gap != grid.columns)
            return fail(Message("rules", "The row \"%1\" does not have %2 squares.")
                            .with(base::excerpt(rows[row]), grid.columns));
    }
    return piles;
}

/// W or B, by the seat's name; failing that, W for seat 1.
char colourLetter(const Program& program, int seat)
{
    const bool firstIsBlack = base::lowerCase(program.seatNames[0]).starts_with('b')
                              || base::lowerCase(program.seatNames.back()).starts_with('w');
    return (seat == 0) == firstIsBlack ? 'B' : 'W';
}

Result<> readPdnSide(const Program& program, const board::Board& board, std::string_view text, Seat seat,
                     std::vector<board::Pile>& piles)
{
    for (std::string_view item : base::split(text, ", ")) {
        const bool king = item.starts_with('k') && program.kinds.size() > 1;
        const std::string_view squares = item.substr(king);
        const Site first = board.find(squares.substr(0, squares.find('-')));
        const Site last = board.find(squares.substr(squares.find('-') + 1));
        if (!program.all.contains(first) || !program.all.contains(last) || last < first)
            return fail(Message("rules", "The board has no site \"%1\".").with(base::excerpt(squares)));
        for (int index = first.index(); index <= last.index(); ++index)
            piles[index].push(program.piece(king, seat));
    }
    return {};
}

} // namespace

std::optional<std::string> writeFen(const Program& program, const Snapshot& snapshot)
{
    const auto sharesLetter = [&](const PieceKind& kind) {
        return std::ranges::count(program.kinds, kind.letter, &PieceKind::letter) > 1;
    };
    if (!suitsCustomaryForm(program, snapshot) || !program.terrain.parts.grid
        || std::ranges::any_of(program.kinds, sharesLetter))
        return std::nullopt;
    const board::Grid& grid = *program.terrain.parts.grid;
    std::string text;
    for (int row = 0; row < grid.rows; ++row) {
        int gap = 0;
        for (int column = 0; column < grid.columns; ++column) {
            const Piece piece = grid.at(column, row).exists() ? snapshot[grid.at(column, row)].top() : Piece();
            if (!piece.exists()) {
                ++gap;
                continue;
            }
            text += gap > 0 ? std::to_string(std::exchange(gap, 0)) : "";
            text += static_cast<char>(program.kinds[piece.kind].letter | (piece.owner == Seat(0) ? 0 : 0x20));
        }
        text += (gap > 0 ? std::to_string(gap) : "") + (row + 1 < grid.rows ? "/" : "");
    }

    const auto marked = [&](int mark) { return mark < 0 ? SiteSet() : snapshot.marks[mark]; };
    std::string rights;
    std::ranges::copy_if(castlingLetters, std::back_inserter(rights), [&](char letter) {
        return marked(program.notation.castlingMark).contains(cornerOf(grid, letter));
    });
    const Site skipped = marked(program.notation.enPassantMark).first();
    return base::joined(
        std::vector<std::string>{text, snapshot.turn.place == 0 ? "w" : "b", rights.empty() ? "-" : rights,
                                 skipped.exists() ? program.nameOf(skipped) : "-", std::to_string(snapshot.turn.quiet),
                                 std::to_string(snapshot.turn.played / 2 + 1)},
        " ");
}

Result<Snapshot> readFen(const Program& program, const board::Board& board, std::string_view text)
{
    if (!board.grid() || program.seatCount() != 2)
        return fail(Message("rules", "FEN describes two seats on a board of squares."));
    std::vector<std::string_view> fields = base::split(text);
    const std::array<std::string_view, 6> usual{"", "w", "-", "-", "0", "1"};
    if (fields.size() > usual.size())
        return fail(Message("rules", "A FEN has at most six fields."));
    fields.insert(fields.end(), usual.begin() + std::ssize(fields), usual.end());

    Result<std::vector<board::Pile>> piles = readFenRows(program, *board.grid(), fields[0]);
    if (!piles)
        return fail(piles.error());
    const std::string side = base::lowerCase(fields[1]);
    const std::optional<std::int64_t> quiet = base::parseInteger(fields[4]);
    const std::optional<std::int64_t> move = base::parseInteger(fields[5]);
    const std::array<bool, 6> sound{true,
                                    side == "w" || side == "b",
                                    fields[2].find_first_not_of("KQkq-") == std::string_view::npos,
                                    fields[3] == "-" || program.all.contains(board.find(fields[3])),
                                    quiet >= 0,
                                    move >= 0};
    if (const auto* bad = std::ranges::find(sound, false); bad != sound.end())
        return fail(Message("rules", "Field %1 of a FEN cannot be \"%2\".")
                        .with(bad - sound.begin() + 1, base::excerpt(fields[bad - sound.begin()])));

    Snapshot snapshot = snapshotWith(program, std::move(*piles), side == "b");
    snapshot.turn.quiet = static_cast<std::uint16_t>(std::min<std::int64_t>(*quiet, mostMovesInAGame));
    snapshot.turn.played =
        static_cast<std::uint16_t>(2 * (std::clamp<std::int64_t>(*move, 1, mostMovesInAGame / 4) - 1) + (side == "b"));
    if (const int mark = program.notation.castlingMark; mark >= 0) {
        SiteSet claimed;
        for (const char letter : fields[2])
            claimed.insert(letter == '-' ? Site() : cornerOf(*board.grid(), letter));
        snapshot.marks[mark] &= claimed;
    }
    if (const int mark = program.notation.enPassantMark; mark >= 0)
        snapshot.marks[mark] = SiteSet(board.find(fields[3]));
    return snapshot;
}

std::optional<std::string> writePdnFen(const Program& program, const Snapshot& snapshot)
{
    if (!suitsCustomaryForm(program, snapshot) || program.kinds.size() > 2)
        return std::nullopt;
    std::string text(1, colourLetter(program, snapshot.turn.place));
    for (const char colour : {'W', 'B'}) {
        std::vector<std::string> squares;
        for (const Site site : program.all) {
            const Piece piece = snapshot[site].top();
            if (piece.exists() && colourLetter(program, piece.owner.index()) == colour)
                squares.push_back((piece.kind == 1 ? "K" : "") + program.nameOf(site));
        }
        text += std::string{':', colour} + base::joined(squares, ",");
    }
    return text;
}

Result<Snapshot> readPdnFen(const Program& program, const board::Board& board, std::string_view text)
{
    const std::string lower = base::lowerCase(text.substr(0, text.find_last_not_of(". \t\r\n") + 1));
    std::vector<board::Pile> piles(program.siteCount());
    std::optional<int> toMove;
    for (const std::string_view untrimmed : base::split(lower, ":")) {
        const std::string_view field = base::trimmed(untrimmed);
        if (program.seatCount() != 2 || (!field.starts_with('w') && !field.starts_with('b'))
            || (!toMove && field.size() > 1))
            return fail(Message("rules", "Write the side to move and then each side's squares, as in W:W31,K32:B1-12"));
        const int seat = colourLetter(program, 0) == (field[0] & ~0x20) ? 0 : 1;
        toMove = toMove.value_or(seat);
        if (const Result<> side = readPdnSide(program, board, field.substr(1), Seat(seat), piles); !side)
            return fail(side.error());
    }
    return snapshotWith(program, std::move(piles), toMove.value_or(0));
}

} // namespace tafla::rules
