#include "cli/Program.h"

#include <QImage>

namespace tafla::test {
namespace {

using testing::HasSubstr;

using ExportTest = ProgramTest;

TEST_F(ExportTest, writesAllThatIsAskedFor)
{
    const Ended ended = done("export tic-tac-toe --rulebook r.pdf --print k.pdf --fit --kits 2 --paper letter "
                             "--worksheet w.pdf --exercise \"a1 b2\" --caption Why? --json");
    const QJsonArray files = ended.json()["files"].toArray();
    ASSERT_EQ(files.size(), 3);
    EXPECT_EQ(files[2]["pages"].toInt(), 2 * (2 + files[1]["pages"].toInt())) << "board, pieces and rules, twice";
    for (const char* name : {"r.pdf", "k.pdf", "w.pdf"})
        EXPECT_TRUE(contentOf(name).contains("/MediaBox [0 0 612")) << name;
}

TEST_F(ExportTest, aDiagramShowsThePositionAfterTheMoves)
{
    done("export connect-four --diagram empty.png --pixels 200");
    done("export connect-four --diagram played.png --pixels 200 --moves 4");
    done("export connect-four --diagram set.png --pixels 200 --position \"turn=2 1.disc@d1\"");
    const QImage played(folder.filePath("played.png"));
    EXPECT_EQ(std::max(played.width(), played.height()), 200);
    EXPECT_FALSE(played == QImage(folder.filePath("empty.png")));
    EXPECT_TRUE(played == QImage(folder.filePath("set.png")));
}

TEST_F(ExportTest, refusalsNameTheCauseAndWriteNothing)
{
    for (const auto& [line, status, cause] : {std::tuple{"", 2, "--rulebook"},
                                              {"--diagram d.png --fit", 2, "--fit goes with --print"},
                                              {"--print k.pdf --paper a3", 2, "a3"},
                                              {"--print k.pdf --diagram d.gif", 1, "d.gif"},
                                              {"--rulebook rules.txt", 1, "rules.txt"},
                                              {"--print missing/k.pdf", 1, "missing/k.pdf"},
                                              {"--print k.pdf --rulebook ./k.pdf", 1, "one file"},
                                              {"--print k.pdf --worksheet w.pdf", 1, "--exercise"},
                                              {"--worksheet w.pdf --exercise z9", 1, "z9"}}) {
        const Ended ended = run(QString("export tic-tac-toe ") + line);
        EXPECT_EQ(ended.status, status) << line;
        EXPECT_THAT(ended.err, HasSubstr(cause));
        EXPECT_TRUE(QDir(folder.path()).entryList({"*.p??"}).empty()) << line;
    }
}

} // namespace
} // namespace tafla::test
