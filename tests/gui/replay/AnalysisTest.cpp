#include "Games.h"
#include "cli/Program.h"
#include "study/Annotation.h"
#include "study/TurningPoints.h"
#include "study/Verdict.h"

#include <numeric>

namespace tafla::study {
namespace {

using record::Mark;
using test::must;
using test::recordOf;
using testing::ElementsAre;
using testing::HasSubstr;

Analysis analysisOf(const record::Record& record, const std::string& judge = "strong", std::uint64_t nodes = 10'000)
{
    return must(analyse(record, {must(Contestant::named(judge)), {.nodes = nodes}}, {.threads = 1}));
}

std::vector<int> marksOf(const Analysis& analysis)
{
    std::vector<int> marks;
    std::ranges::transform(analysis, std::back_inserter(marks), &Judgement::mark);
    return marks;
}

TEST(Verdict, marksFollowFromTheChances)
{
    const std::vector<std::tuple<Evidence, double, int>> rows{
        {{.played = 0.45, .best = 0.5}, 0, 0},
        {{.played = 0.42, .best = 0.5}, 0, Mark::dubious},
        {{.played = 0.42, .best = 0.5}, 0.03, 0},
        {{.played = 0.35, .best = 0.5}, 0, Mark::mistake},
        {{.played = 0.25, .best = 0.5}, 0, Mark::blunder},
        {{.played = 0.98, .best = 1, .missesAWin = true}, 0, Mark::dubious},
        {{.played = 0, .best = 0.1, .losesAtOnce = true}, 0.1, Mark::blunder},
        {{.played = 0, .best = 0.01, .losesAtOnce = true}, 0, Mark::dubious},
        {{.played = 0.9, .best = 0.9}, 0, 0},
        {{.played = 0.7, .best = 0.7, .obvious = 0.65}, 0, 0},
        {{.played = 0.7, .best = 0.7, .obvious = 0.5}, 0, Mark::good},
        {{.played = 0.18, .best = 0.18, .obvious = 0}, 0, 0},
        {{.played = 0.9, .best = 0.9, .obvious = 0.5, .looksWorseBy = 0.3}, 0, Mark::brilliant},
        {{.played = 0.5, .best = 0.5, .obvious = 0.52, .looksWorseBy = 0.3}, 0, 0},
        {{.played = 0.5, .best = 0.5, .obvious = 0.44, .looksWorseBy = 0.3}, 0, Mark::interesting}};
    for (const auto& [evidence, noise, mark] : rows)
        EXPECT_EQ(markFor(evidence, noise), mark) << evidence.played << " of " << evidence.best;
}

TEST(Verdict, tinyChancesGoUnsaid)
{
    const auto sentence = [](double best) {
        return sentenceFor(Mark::dubious, {.best = best, .allowsALoss = true}, {"Black", "Qxd7", ""}).text();
    };
    EXPECT_THAT(sentence(0.01), testing::EndsWith("Qxd7 was better."));
    EXPECT_THAT(sentence(0.3), HasSubstr("with chances of 30%"));
}

TEST(Analysis, aBlunderGetsItsMarkASentenceAndABetterLine)
{
    const Analysis analysis = analysisOf(recordOf("chess", test::scholarsMate));
    EXPECT_THAT(marksOf(analysis), ElementsAre(0, 0, 0, 0, 0, testing::_, Mark::blunder, 0));
    EXPECT_THAT(analysis[6].sentence.text(), HasSubstr("Black can no longer avoid losing"));
    EXPECT_FALSE(analysis[6].betterLine.empty());
    EXPECT_THAT(analysis.back().evaluation.chances, ElementsAre(1, 0));
}

TEST(Analysis, failingToBlockIsABlunderEvenInABadPosition)
{
    const Analysis analysis = analysisOf(recordOf("connect-four", "4 1 4 1 4 2 4"));
    EXPECT_EQ(analysis[6].mark, Mark::blunder);
    EXPECT_EQ(analysis[6].betterLine.at(0), "4");
}

TEST(Analysis, onlyTheMoveThatIsHardToFindIsPraised)
{
    // A smothered mate, where the knight has other checks that lead nowhere.
    const Analysis analysis =
        analysisOf(recordOf("chess", "Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#", "4r2k/6pp/8/3Q2N1/8/6P1/5PKP/qq6 w - - 0 1"),
                   "strong", 15'000);
    EXPECT_EQ(analysis[3].mark, Mark::good);
    EXPECT_EQ(analysis[6].mark, 0) << "a forced move";
    EXPECT_EQ(analysis[7].mark, 0) << "a mate in one";
}

TEST(Analysis, aJudgeWithoutValuesStillGivesChances)
{
    // After a corner, only the centre holds the draw.
    const Analysis analysis = analysisOf(recordOf("tic-tac-toe", "a1 a2"), "random");
    EXPECT_THAT(analysis[1].evaluation.chances, ElementsAre(0.5, 0.5));
    EXPECT_THAT(analysis[2].evaluation.chances, ElementsAre(1, 0));
}

TEST(Analysis, chancesAddUpWithDiceAndWithFourSeats)
{
    for (const char* game : {"ur", "blokus"}) {
        record::Record record = recordOf(game, "");
        rules::Cursor cursor = must(record::startOf(record));
        for (base::Random random(1); cursor.ply() < 4;) {
            const rules::Move move = cursor.randomMove(random);
            record.goTo(record.tree.play(record.current, cursor.text(move)));
            cursor.play(move);
        }
        const Analysis analysis = analysisOf(record, "strong", 10);
        annotate(record, analysis);
        const std::vector<record::Spelling> spellings = must(record::spellingsOf(record));
        for (const Judgement& judgement : analysis) {
            const std::vector<double>& chances = judgement.evaluation.chances;
            EXPECT_EQ(std::ssize(chances), cursor.game().seatCount()) << game;
            EXPECT_NEAR(std::reduce(chances.begin(), chances.end()), 1, 0.001) << game;
            EXPECT_TRUE(spellings[judgement.node].seat.exists() || judgement.mark == 0) << "a roll has no mark";
        }
    }
}

TEST(Analysis, againReplacesOnlyItsOwnNotes)
{
    record::Record record = recordOf("chess", test::scholarsMate);
    record.tree.addNote(6, "I liked it");
    record.tree.editNotes(6).marks.push_back({Mark::interesting});
    const Analysis analysis = analysisOf(record);
    annotate(record, analysis);
    const std::size_t nodes = record.tree.inOrder().size();
    annotate(record, analysis);

    EXPECT_EQ(record.tree.inOrder().size(), nodes);
    EXPECT_THAT(record.tree.notes(6).marks, ElementsAre(Mark{Mark::interesting}));
    ASSERT_EQ(record.tree.notes(6).after.size(), 2U);
    annotate(record, {});
    EXPECT_EQ(record.tree.inOrder().size(), 8U);
    EXPECT_THAT(record.tree.notes(6).after, ElementsAre(record::Comment{"I liked it"}));
}

TEST(Analysis, theTurningPointsAreTheBlunderAndTheEnd)
{
    record::Record record = recordOf("chess", test::scholarsMate);
    annotate(record, analysisOf(record));
    const std::vector<TurningPoint> points = turningPoints(record);
    ASSERT_EQ(points.size(), 2U);
    EXPECT_EQ(points[0].node, 6);
    EXPECT_EQ(points[0].seat.number(), 2);
    EXPECT_EQ(points[1].node, 7);
}

TEST(Analysis, stoppingGivesNoHalfResult)
{
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THAT(test::refusal(
                    analyse(recordOf("chess", "e4"), {must(Contestant::named("strong"))}, {.stop = stop.get_token()})),
                HasSubstr("stopped"));
}

using AnnotateCommand = test::ProgramTest;

TEST_F(AnnotateCommand, marksEveryGameAndCanBeRunOnItsOwnResult)
{
    write("in.pgn", "[Event \"A\"]\n\n1. f3 e5 2. g4 {mine} Qh4# 0-1\n\n[Event \"B\"]\n\n1. e4 e5 *\n");
    EXPECT_THAT(done("annotate in.pgn out.pgn --nodes 5000 --threads 1 --seed 1").out, HasSubstr("2. g4??"));
    done("annotate out.pgn again.pgn --nodes 5000 --threads 1 --seed 1");
    EXPECT_THAT(contentOf("out.pgn").toStdString(), testing::AllOf(HasSubstr("mine"), HasSubstr("[Event \"B\"]")));
    EXPECT_EQ(contentOf("again.pgn").toStdString(), contentOf("out.pgn").toStdString());
}

TEST_F(AnnotateCommand, namesABrokenGameAndAnnotatesTheRest)
{
    write("in.pgn", "[Event \"A\"]\n\n1. e4 e4 *\n\n[Event \"B\"]\n\n1. d4 *\n");
    const test::Ended ended = run("annotate in.pgn out.pgn --nodes 500");
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, HasSubstr("in.pgn"));
    EXPECT_THAT(contentOf("out.pgn").toStdString(), HasSubstr("d4"));
    EXPECT_EQ(run("annotate in.pgn in.pgn --nodes 500").status, 1);
    EXPECT_THAT(contentOf("in.pgn").toStdString(), HasSubstr("e4 e4"));
}

} // namespace
} // namespace tafla::study
