#include "table/Table.h"

#include "record/Scratch.h"
#include "table/Boards.h"

#include <gmock/gmock.h>

namespace tafla::table {
namespace {

using test::must;
using test::refusal;
using testing::HasSubstr;

class TableFile : public testing::Test {
protected:
    test::ScratchFile file{"Küche.TAFLA-TABLE"};
};

TEST_F(TableFile, keepsEverythingHoweverItIsSaved)
{
    Table table(must(rules::openGame("connect-four", {{"columns", "9"}})));
    const std::string piece = "2:" + table.game->appearance().pieces[0].name;
    table.looks = must(LookMap::fromNames(table.game->appearance(), {{piece, "coin"}}));
    table.devices = {{Role::Input, "camera:source=0", {{"own", true}}}, {Role::Output, "leds:port=Zoë"}};
    table.calibrations["camera"] = {{"format", 77}};
    must(writeTable(table, file.path()));
    EXPECT_THAT(file.read(), testing::Not(HasSubstr("\"rules\"")));

    for (const std::string& bytes : test::resaved(file.read())) {
        file.write(bytes);
        const Table read = must(readTable(file.path()));
        EXPECT_EQ(read.game->board().cellCount(), 9 * 6);
        EXPECT_EQ(read.looks.infos()[read.looks.lookOf({0, board::Seat(1)})].id, "coin");
        EXPECT_TRUE(read.calibrations == table.calibrations);
        ASSERT_EQ(read.devices.size(), 2);
        EXPECT_TRUE(read.devices[0].calibration == table.devices[0].calibration);
        EXPECT_EQ(read.devices[1].device, table.devices[1].device);
        EXPECT_EQ(read.devices[1].role, Role::Output);
    }
}

TEST_F(TableFile, embedsAUsersGameEvenUnderABundledName)
{
    rules::GameSource source = must(rules::findGame("connect-four"));
    source.text += "# My house rules.\n";
    must(writeTable(Table(must(rules::loadGame(source))), file.path()));
    EXPECT_EQ(must(readTable(file.path())).game->description().source, source.text);
}

TEST_F(TableFile, refusesByFileLineAndCause)
{
    const std::string start = "{\"calibrations\": {\"camera\": {\"game\": \"}\\\"\"}},\n\"format\": 1,\n";
    const std::string sound = start + "\"game\": \"connect-four\",\n";
    const test::BrokenFile cases[] = {
        {"", 0, "empty"},
        {"[]", 1, "object"},
        {sound + "\"devices\": [}\n", 4, "JSON"},
        {"{\n\"format\": 999}", 2, "999"},
        {"{}", 1, "format"},
        {start + R"("game": "../mine"})", 3, "not a bundled game"},
        {sound + R"("options": {"colums": 8}})", 4, "colums"},
        {sound + R"("rules": "name = = 1"})", 4, "rules"},
        {sound + R"("looks": {"1:dragon": "1"}})", 4, "1:dragon"},
        {sound + R"("devices": [{"device": "leds"}]})", 4, "role"},
        {R"({"format": 1, "game": "gomoku", "calibrations": {"camera": 5}})", 1, "calibrations"},
    };
    for (const test::BrokenFile& broken : cases) {
        file.write(broken.text);
        EXPECT_THAT(refusal(readTable(file.path())), broken.isRefusedAs(file.path().string()));
    }
}

TEST_F(TableFile, aRefusedWriteKeepsTheOldFile)
{
    file.write("yesterday");
    Table table(test::frameGame());
    table.calibrations["camera"] = {{"vast", QString(base::limits::tableFileBytes, 'x')}};
    EXPECT_THAT(refusal(writeTable(table, file.path())), HasSubstr("16 MiB"));
    EXPECT_THAT(refusal(writeTable(Table(test::frameGame()), file.path() / "inner")), HasSubstr("inner"));
    EXPECT_EQ(file.read(), "yesterday");
}

TEST(Table, devicesAreReplacedRoleByRole)
{
    Table table(test::frameGame());
    table.devices = {{Role::Input, "camera"}, {Role::Output, "leds"}};
    table.replaceDevices(Role::Output, {});
    table.replaceDevices(Role::Input, {"virtual"});
    ASSERT_EQ(table.devices.size(), 2);
    EXPECT_EQ(table.devices[0].device, "leds");
    EXPECT_EQ(table.devices[1].device, "virtual");
}

} // namespace
} // namespace tafla::table
