// tafla-cli play --join.
#include "cli/Program.h"
#include "gui/lobby/Tables.h"
#include "rules/Load.h"
#include "support/Results.h"

namespace tafla::test {
namespace {

using testing::ElementsAre;

class JoinCommandTest : public ProgramTest {
protected:
    /// Ann has seat 1, and comes by her personal link.
    std::pair<Ended, Ended> playBoth(const QByteArray& first, const QByteArray& second)
    {
        const net::Link link = club.create("Ann", {.game = must(rules::openGame("connect-four"))});
        const net::Link personal{link.server, link.match, net::recallIdentity(link, "Ann").token};
        QProcess ann;
        start(ann, "play --json --record ann.tafla-match --join " + personal.text());
        ann.write(first);
        ann.closeWriteChannel();
        ann.waitForBytesWritten(patience);
        const Ended bob = done("play --json --name Bob --join " + link.text(), second);
        return {finish(ann), bob};
    }

    Club club;
};

TEST_F(JoinCommandTest, twoScriptsPlayToTheEnd)
{
    const auto [ann, bob] = playBoth("1\n9\n1\n1\n1\n", "2\n2\n2\n");
    EXPECT_EQ(ann.status, 0) << ann.err;
    EXPECT_EQ(ann.events("rejected", "reason").size(), 1);
    EXPECT_THAT(ann.events("move", "move"), ElementsAre("1", "2", "1", "2", "1", "2", "1"));
    EXPECT_THAT(bob.events("over", "winners"), ElementsAre("1"));
    EXPECT_EQ(done("replay ann.tafla-match").status, 0);
}

TEST_F(JoinCommandTest, offersAreMadeAndAnsweredInWords)
{
    const auto [ann, bob] = playBoth("1\ndraw\n", "accept\n");
    EXPECT_THAT(bob.events("offer", "must_answer"), ElementsAre("true"));
    EXPECT_THAT(ann.events("over", "winners"), ElementsAre(""));
}

TEST_F(JoinCommandTest, aLinkThatLeadsNowhereIsExplained)
{
    const Ended missing = run("play --join " + net::Link{club.url(), "m00"}.text());
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, testing::HasSubstr("match"));
    EXPECT_THAT(run("play --join " + club.url().toString()).err, testing::HasSubstr("names no match"));
    EXPECT_EQ(run("play chess --join " + club.url().toString()).status, 2);
}

} // namespace
} // namespace tafla::test
