#include "record/pgn/Moves.h"

#include "base/Text.h"
#include "record/pgn/Lexer.h"

#include <algorithm>

namespace tafla::record::pgn {
namespace {

constexpr std::size_t longestMove = 200;

using Replacements = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::string replaced(std::string text, Replacements replacements)
{
    for (const auto& [from, to] : replacements) {
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    }
    return text;
}

bool isSkip(std::string_view word)
{
    constexpr auto skips =
        std::to_array<std::string_view>({"--", "z0", "0000", "@@@@", "null", "pass", "pa", "ps", "@@"});
    return word.size() <= 4 && std::ranges::find(skips, base::lowerCase(word)) != skips.end();
}

/// What else a word that is no proper SAN may mean, the likeliest first.
std::vector<std::string> chessGuesses(std::string_view word)
{
    std::string tidy = replaced(std::string(word),
                                {{"♔", "K"},  {"♚", "K"}, {"♕", "Q"}, {"♛", "Q"}, {"♖", "R"}, {"♜", "R"}, {"♗", "B"},
                                 {"♝", "B"},  {"♘", "N"}, {"♞", "N"}, {"♙", ""},  {"♟", ""},  {"–", "-"}, {"—", "-"},
                                 {"‑", "-"},  {"×", "x"}, {"X", "x"}, {"†", ""},  {"+", ""},  {"#", ""},  {"e.p.", ""},
                                 {"e.p", ""}, {"ep", ""}, {"/", "="}, {":", ""},  {"(", "="}, {")", ""}});
    std::vector<std::string> guesses{tidy};
    const std::string plain = replaced(base::lowerCase(tidy), {{"0", "o"}, {"-", ""}});
    // Chess960 and some engines castle by taking their own rook.
    if (plain == "oo" || plain == "e1h1" || plain == "e8h8")
        guesses.emplace_back("O-O");
    if (plain == "ooo" || plain == "e1a1" || plain == "e8a8")
        guesses.emplace_back("O-O-O");
    if (tidy.size() < 2)
        return guesses;
    if (tidy.back() == '1' || tidy.back() == '8')
        guesses.push_back(tidy + "=Q");
    // Pieces in lower case, and German or Dutch initials that are no piece's in English.
    if (const std::size_t at = std::string_view("nbrqkSLTD").find(tidy[0]);
        at != std::string_view::npos && tidy.size() > 2)
        guesses.push_back("NBRQKNBRQ"[at] + tidy.substr(1));
    if (const std::size_t at = std::string_view("SLTD").find(tidy.back()); at != std::string_view::npos)
        guesses.push_back(tidy.substr(0, tidy.size() - 1) + "NBRQ"[at]);
    // A pawn's capture that names only the two columns.
    if (const std::string columns = replaced(tidy, {{"x", ""}});
        columns.size() == 2 && columns.find_first_not_of("abcdefgh") == std::string::npos) {
        for (char row = '2'; row <= '7'; ++row)
            guesses.push_back(columns + row);
    }
    return guesses;
}

/// The squares of a draughts move as numbers, from `07-11` and `c3:e5` alike.
std::vector<std::string> squaresOf(const board::Board& board, std::string_view word)
{
    std::vector<std::string> squares;
    const std::string plain = replaced(base::lowerCase(word), {{"–", "-"}, {"×", "x"}});
    for (std::string_view square : base::split(plain, "-x: \t\r\n")) {
        const board::Grid& grid = *board.grid();
        const int column = square[0] - 'a';
        const std::int64_t row = base::parseInteger(square.substr(1)).value_or(0);
        if (column >= 0 && column < grid.columns && row > 0 && row <= grid.rows
            && grid.at(column, grid.rows - static_cast<int>(row)).exists())
            square = board[grid.at(column, grid.rows - static_cast<int>(row))].name;
        squares.emplace_back(square.substr(square.size() > 1 && square[0] == '0' ? 1 : 0));
    }
    return squares;
}

std::vector<std::string> draughtsGuesses(const board::Board& board, std::string_view word)
{
    const std::vector<std::string> squares = squaresOf(board, word);
    std::vector<std::string> guesses{base::joined(squares, "x")};
    // A king's route may be given by other squares than those on which the rules have it land.
    if (squares.size() > 2 && std::ranges::all_of(squares, [&](const auto& name) { return board.find(name).exists(); }))
        guesses.push_back(squares.front() + "x" + squares.back());
    return guesses;
}

Result<> addReversiMoves(Builder& builder, std::string_view word, int line)
{
    for (std::size_t length = 0; !word.empty(); word.remove_prefix(length)) {
        length =
            word.size() % 2 == 0 && !isSkip(word) && (isDigit(word[1]) || isSkip(word.substr(0, 2))) ? 2 : word.size();
        const std::string_view move = word.substr(0, length);
        const Line& here = builder.line();
        // Some programs fill the last round with passes.
        if (isSkip(move) && here.scribe().runner().count(here.state(), here.history()) == 0)
            continue;
        if (Result<> added = builder.add(isSkip(move) ? "pass" : move, line); !added)
            return added;
    }
    return {};
}

} // namespace

Result<> addMove(Builder& builder, Family family, std::string_view word, int line)
{
    if (family == Family::Reversi)
        return addReversiMoves(builder, word, line);
    const bool mayBeSkip = word[0] < 'A' || word[0] == 'Z' || word[0] > 'h';
    if (mayBeSkip && isSkip(word)) {
        const Setup skip{.toMove = 2 - builder.line().toMove().index()};
        return builder.add({}, line, &skip);
    }
    Result<> added = builder.add(word, line);
    if (added || word.size() > longestMove)
        return added;
    const board::Board& board = builder.line().game().board();
    for (const std::string& guess : family == Family::Chess ? chessGuesses(word) : draughtsGuesses(board, word)) {
        if (!guess.empty() && guess != word && builder.add(guess, line))
            return {};
    }
    if (family == Family::Draughts && word.size() > 3 && word[0] >= 'a' && word[0] <= 'h' && isDigit(word[1]))
        return fail(Message("record", "\"%1\" cannot be played. Squares are named so in Russian and Brazilian "
                                      "draughts, for which Tafla has no rules.")
                        .with(base::excerpt(word)));
    return added;
}

} // namespace tafla::record::pgn
