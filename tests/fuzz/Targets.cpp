#include "fuzz/Targets.h"

#include <cstdio>
#include <cstdlib>

namespace tafla::fuzz {

const std::map<std::string, Target>& targets()
{
    static const std::map<std::string, Target> all{
        {"pgn", [](const std::string& bytes) { readRecords(bytes, ".pgn"); }},
        {"pdn", [](const std::string& bytes) { readRecords(bytes, ".pdn"); }},
        {"sgf", [](const std::string& bytes) { readRecords(bytes, ".sgf"); }},
        {"blksgf", [](const std::string& bytes) { readRecords(bytes, ".blksgf"); }},
        {"txt", [](const std::string& bytes) { readRecords(bytes, ".txt"); }},
        {"tafla-match", [](const std::string& bytes) { readRecords(bytes, ".tafla-match"); }},
        {"pasted", [](const std::string& bytes) { readRecords(bytes, {}); }},
        {"games", readGame},
        {"expressions", readExpression},
        {"notation", readNotation},
        {"tables", readTable},
        {"events", readEvent},
        {"opponents", readOpponent},
        {"devices", hearDevices},
        {"network", answerCalls},
    };
    return all;
}

void giveUp(const std::string& what, const std::string& text)
{
    std::fprintf(stderr, "%s\n%s\n", what.c_str(), text.c_str());
    std::abort();
}

} // namespace tafla::fuzz
