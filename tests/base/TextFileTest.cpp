#include "base/TextFile.h"

#include "base/Limits.h"
#include "support/Results.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <fstream>

namespace tafla::base {

using namespace std::string_view_literals;
using testing::HasSubstr;

TEST(TextFile, everyUsualEncodingGivesTheSameText)
{
    for (const std::string_view bytes :
         {"Zo\xC3\xAB\n"sv, "\xEF\xBB\xBFZo\xC3\xAB\r\n"sv, "Zo\xEB\r"sv, "Zo\xEB\r\r\n\x1A"sv,
          "\xFF\xFEZ\0o\0\xEB\0\n\0"sv, "\xFE\xFF\0Z\0o\0\xEB\0\n"sv, "Z\0o\0\xEB\0\n\0"sv})
        EXPECT_EQ(decodeText(bytes), "Zoë\n");
}

TEST(TextFile, readsWindowsPunctuationAndSurrogatePairs)
{
    EXPECT_EQ(decodeText("\x80\x93\x9F"), "€“Ÿ");
    EXPECT_EQ(decodeText("\xFF\xFE\x3C\xD8\xB2\xDF"sv), "\U0001F3B2");
}

TEST(TextFile, refusalsNameTheFileAndTheCause)
{
    const QTemporaryDir folder;
    const std::string path = folder.filePath("big.txt").toStdString();
    EXPECT_THAT(test::refusal(readFile(path, limits::mebibyte)), HasSubstr("big.txt: There is no such file."));
    EXPECT_THAT(test::refusal(readFile(folder.path().toStdString(), limits::mebibyte)), HasSubstr("folder"));

    std::ofstream(path) << std::string(limits::mebibyte + 1, '#');
    EXPECT_THAT(test::refusal(readFile(path, limits::mebibyte)), HasSubstr("1 MiB"));
    EXPECT_EQ(test::must(readFile(path, 2 * limits::mebibyte)).size(), limits::mebibyte + 1);
}

} // namespace tafla::base
