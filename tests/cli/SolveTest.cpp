#include "cli/Program.h"

#include <QJsonArray>

namespace tafla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using SolveCommand = ProgramTest;

TEST_F(SolveCommand, AnswersEachLineAsItArrives)
{
    QProcess process;
    start(process, "solve tic-tac-toe");
    for (const auto& [question, answer] :
         {std::pair{"\n", "draw\n"}, {"b2 b1\r\n", "win 5\n"}, {"b2 b1 a1\n", "loss 4\n"}}) {
        process.write(question);
        ASSERT_TRUE(process.waitForReadyRead(patience));
        EXPECT_EQ(process.readLine().toStdString(), answer);
    }
    process.closeWriteChannel();
    EXPECT_EQ(finish(process).status, 0);
}

TEST_F(SolveCommand, ReadsLinesHoweverTheyWereSaved)
{
    const QByteArray wide("\xFF\xFE"
                          "b\0"
                          "2\0\r\0\n\0\r\0\n\0",
                          14);
    for (const QByteArray& input : {QByteArray("\xEF\xBB\xBF"
                                               "b2\r\n\r\n"),
                                    QByteArray("b2\r "), wide})
        EXPECT_EQ(done("solve tic-tac-toe", input).out, "draw\ndraw\n");
}

TEST_F(SolveCommand, GivesTheBestMoveOrEveryMove)
{
    EXPECT_EQ(done("solve connect-four --best --moves 1212", "12\n").out, "win 1 1\n");
    EXPECT_EQ(done("solve nim --set heaps=1 --all", "\n").out.find("-1*3: win 1; "), 0U);
    const QJsonObject json = done("solve tic-tac-toe --all --json", "a1 b1 a2 b2\n").json();
    EXPECT_EQ(json["move"].toString().toStdString(), "a3");
    EXPECT_EQ(json["moves"].toArray().size(), 5);
}

TEST_F(SolveCommand, NamesABadLineAfterAnsweringThoseBefore)
{
    const Ended ended = run("solve tic-tac-toe", "b2\nb2 b2\na1\n");
    EXPECT_EQ(ended.status, 1);
    EXPECT_EQ(ended.out, "draw\n");
    EXPECT_THAT(ended.err, AllOf(HasSubstr("line 2"), HasSubstr("\"b2\""), HasSubstr("already marked")));
}

TEST_F(SolveCommand, RefusesWhatItCannotSolve)
{
    EXPECT_THAT(run("solve ur").err, HasSubstr("dice"));
    EXPECT_THAT(run("solve chess --time 0", "\n").err, AllOf(HasSubstr("line 1"), HasSubstr("time limit")));
}

} // namespace
} // namespace tafla::test
