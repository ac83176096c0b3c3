// Reads game files, expressions, moves and positions, and plays a little with whatever is accepted.
#include "base/Text.h"
#include "base/TextFile.h"
#include "fuzz/Targets.h"
#include "rules/Cursor.h"
#include "rules/Load.h"
#include "rules/file/Syntax.h"

namespace tafla::fuzz {
namespace {

void playALittle(rules::Cursor cursor, const std::string& input)
{
    constexpr int plies = 4;
    constexpr std::size_t mostMovesNamed = 500;
    base::Random random(1);
    for (int ply = 0; ply < plies && !cursor.outcome().over; ++ply) {
        const rules::Move move = cursor.randomMove(random);
        cursor.view();
        cursor.positionText();
        if (cursor.moves().size() <= mostMovesNamed) {
            cursor.steps(move);
            if (const std::string text = cursor.text(move); text.empty())
                giveUp("A legal move has no text.", input);
            else
                static_cast<void>(cursor.parse(text));
        }
        cursor.play(move);
    }
}

} // namespace

void readGame(const std::string& bytes)
{
    if (const Result<rules::GamePtr> game = rules::loadGame({"input", "input.tafla", base::decodeText(bytes)}))
        playALittle(rules::Cursor(*game), bytes);
}

/// As a set of sites, a test and a number, since each is bound in its own way.
void readExpression(const std::string& bytes)
{
    try {
        rules::parseExpression(bytes, 1);
    } catch (const rules::Fault&) {
        return;
    }
    const std::string frame = "format = 1\nname = 'x'\nseats = ['a', 'b']\nboard = { size = 4 }\ncounters = { n = 1 }\n"
                              "marks = { m = {} }\npieces = { stone = { start = 'rank(1)' }, king = {} }\n"
                              "[[moves]]\nplace = 'king'\n[[moves]]\nmove = 'stone'\n";
    for (const char* use : {"to = ", "if = ", "go = ", "go = 'side'\ndistance = "})
        readGame(std::string(frame).append(use).append("'''").append(bytes).append("'''"));
}

/// Three lines: a bundled game, a position and moves.
void readNotation(const std::string& bytes)
{
    static const std::map<std::string, rules::GamePtr> games = [] {
        std::map<std::string, rules::GamePtr> all;
        for (const std::string& id : rules::bundledGames())
            all[id] = *rules::openGame(id);
        return all;
    }();
    const std::vector<std::string_view> lines = base::split(bytes, "\n");
    if (lines.size() < 3 || !games.contains(std::string(lines[0])))
        return;
    if (const Result<rules::Cursor> cursor = rules::Cursor::open(games.at(std::string(lines[0])), lines[1], lines[2]))
        playALittle(*cursor, bytes);
}

} // namespace tafla::fuzz
