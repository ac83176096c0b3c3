// Problems speak of labels and buttons, not of lines to type.
#include "gui/design/ProblemWords.h"

#include "rules/file/Build.h"

#include <gmock/gmock.h>

namespace tafla::gui::design {
namespace {

std::string firstProblemOf(const std::string& rest)
{
    const editor::Sketch sketch =
        editor::makeSketch("format = 1\nname = 'A'\nseats = ['Red', 'Blue']\nboard.size = 3\n" + rest, "a");
    if (!sketch.findings.empty())
        return problemText(sketch.file, sketch.findings.front()).toStdString();
    const std::vector<rules::Problem> advice = rules::adviceOn(*sketch.game);
    return advice.empty() ? "" : problemText(sketch.file, {advice.front(), {}}).toStdString();
}

TEST(ProblemWords, nameWhatTheFormsShow)
{
    const std::string moves = "moves = [{ place = 'stone' }]\n";
    const std::string stone = "pieces.stone = {}\n";
    for (const auto& [file, said] : std::vector<std::pair<std::string, std::string>>{
             {stone, "no moves yet"},
             {moves, "Pieces tab"},
             {moves + "[pieces]\n", "Pieces tab"},
             {stone + moves, "no ending yet"},
             {stone + moves + "endings = [{ when = 'stuck', result = 'score' }]", "Other › Score"},
             {stone + "moves = [{ place = 'stone', if = 'roll == 6' }]", "“Turns and dice”"},
             {moves + "pieces.stone = { start = 'rank(1)', count = 2 }", "“Pieces can pile up”"},
             {moves + "pieces.stone.on = 'edges'", "“Pieces on edges”"},
             {moves + "pieces.stone.on = 'corners'", "“Pieces on corners”"},
             {stone + moves + "walls = [{ between = 'a1' }]", "in pairs"},
             {moves + "pieces.stone.start = ['row(1)', 'row(2)', 'row(3)']", "“Starts on” lists 3 values"},
             {stone + "moves = [{ move = 'stone', distance = 2 }]", "“Distance” needs a direction: “Directions”"},
             {stone + "moves = [{ place = 'stone', wy = 'No.' }]", "Did you mean \"why\"?"},
             {stone + "moves = [{ place = 'stone', if = 'count > 1' }]", "\"count\" needs"},
         })
        EXPECT_THAT(firstProblemOf(file), testing::HasSubstr(said)) << file;
}

} // namespace
} // namespace tafla::gui::design
