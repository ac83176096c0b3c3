#include "base/Text.h"

#include <gmock/gmock.h>

namespace tafla::base {

TEST(Text, splitDropsEmptyParts)
{
    EXPECT_THAT(split("  a1 \t b2\n"), testing::ElementsAre("a1", "b2"));
    EXPECT_THAT(split(" "), testing::IsEmpty());
}

TEST(Text, numbersMustFillTheText)
{
    EXPECT_EQ(parseInteger("+12"), 12);
    EXPECT_EQ(parseNumber("-7.5"), -7.5);
    for (const char* text : {"", "12x", "1.5", "+-1", "99999999999999999999"})
        EXPECT_EQ(parseInteger(text), std::nullopt) << text;
    for (const char* text : {"7,5", "nan", "inf"})
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
}

TEST(Text, anExcerptIsOneShortLineWithoutTerminalCodes)
{
    EXPECT_EQ(excerpt("a\nb\x1B[2J\xFF"), "a b\uFFFD[2J\uFFFD");
    EXPECT_EQ(excerpt("äöüß", 3), "äöü…");
}

TEST(Text, suggestsOnlyACloseName)
{
    const std::vector<std::string> names{"columns", "rows", "line"};
    EXPECT_EQ(nearestName("colums", names), "columns");
    EXPECT_EQ(nearestName("Lien", names), "line");
    EXPECT_EQ(nearestName("lin", std::vector<std::string>{"min", "line"}), "line");
    EXPECT_EQ(nearestName("komi", names), std::nullopt);
}

} // namespace tafla::base
