// Random games with random variations and notes come back from every format as they were.
#include "Samples.h"
#include "record/NotesJson.h"
#include "rules/Load.h"
#include "rules/text/Scribe.h"

#include <QJsonDocument>

namespace tafla::record {
namespace {

class Inventor {
public:
    Inventor(const rules::GamePtr& game, std::uint64_t seed) : m_game(game), m_random(seed) {}

    Record record()
    {
        rules::Cursor start(m_game);
        for (int plies = static_cast<int>(m_random.below(2) * m_random.below(4)); plies > 0 && !start.outcome().over;
             --plies)
            start.play(start.randomMove(m_random));
        Record record = newRecord(m_game, start.ply() == 0 ? "" : start.positionText());
        record.header.seats[1].name = "Zoë \"]\\";
        record.tags = {{"Event", "Club ]\\"}, {"Mood", "a:b \"c\""}};
        grow(record, MoveTree::root, 150, Author::Person);
        record.current = record.tree.endOfLine();
        for (int line = 0; line < 6; ++line)
            grow(record, record.tree[static_cast<int>(m_random.below(record.tree.size()))].parent, 4, author());
        for (int count = 0; count < 12; ++count)
            record.tree.editNotes(1 + static_cast<int>(m_random.below(record.tree.size() - 1))) = notes();
        return record;
    }

private:
    Author author() { return m_random.below(2) == 0 ? Author::Person : Author::Analysis; }
    std::string site()
    {
        return m_game->board()[board::Site(static_cast<int>(m_random.below(m_game->board().cellCount())))].name;
    }

    std::string text()
    {
        constexpr std::array words{"1-0", "(a", "b)", "x[y]", "\\", "\"", ";", "表", "{", "$1", "a\nb", ":", "2. e4"};
        return std::string(words[m_random.below(words.size())]) + " " + words[m_random.below(words.size())];
    }

    void grow(Record& record, MoveTree::NodeId node, int length, Author by)
    {
        Walker walker = must(Walker::open(record));
        must(walker.goTo(node));
        for (rules::Cursor cursor = walker.cursor(); length > 0 && !cursor.outcome().over; --length) {
            const rules::Move move = cursor.randomMove(m_random);
            node = record.tree.add(node, cursor.text(move), by);
            cursor.play(move);
        }
    }

    Notes notes()
    {
        Notes notes;
        for (const Author by : {Author::Person, Author::Analysis}) {
            const auto colour = static_cast<Drawing::Colour>(m_random.below(4));
            if (m_random.below(2) == 0)
                notes.marks.push_back({1 + static_cast<int>(m_random.below(20)), by});
            for (auto count = m_random.below(4); count > 0; --count)
                (count == 3 ? notes.before : notes.after).push_back({text(), by});
            if (m_random.below(3) == 0 && notes.drawings.empty())
                notes.drawings = {{Drawing::Shape::Highlight, site(), "", colour, "", by},
                                  {Drawing::Shape::Arrow, site(), site(), colour, "", by}};
            if (const double chances = m_random.below(65) / 64.0; m_random.below(2) == 0)
                notes.setEvaluation(
                    {.chances = {std::round(chances * 100) / 100, 1 - std::round(chances * 100) / 100}, .author = by});
        }
        if (m_random.below(2) == 0)
            notes.clock = Duration(m_random.below(10'000'000));
        return notes;
    }

    rules::GamePtr m_game;
    base::Random m_random;
};

std::string outline(const Record& record)
{
    std::string text = record.header.position + record.header.seats[1].name + std::string(record.tag("Event"))
                       + std::string(record.tag("Mood"));
    for (const MoveTree::NodeId node : record.tree.inOrder()) {
        text += "\n" + std::to_string(record.tree[node].depth) + " " + record.tree[node].move
                + (record.tree[node].author == Author::Analysis ? " by analysis" : "")
                + (node == record.current ? " last " : " ")
                + QJsonDocument(toJson(record.tree.notes(node))).toJson(QJsonDocument::Compact).toStdString();
    }
    return text;
}

TEST(RoundTrip, everyBundledGameComesBackFromEveryFormatThatHoldsIt)
{
    for (const std::string& id : rules::bundledGames()) {
        const rules::GamePtr game = must(rules::openGame(id));
        for (std::uint64_t seed = 1; seed <= (formatsFor(newRecord(game)).size() > 1 ? 6 : 1); ++seed) {
            const Record record = Inventor(game, seed).record();
            for (const Format format : formatsFor(record)) {
                SCOPED_TRACE(id + std::string(extensionOf(format)) + ", seed " + std::to_string(seed));
                if (format == Format::Transcript)
                    ASSERT_EQ(mainLine(through(record, format)), mainLine(record));
                else
                    ASSERT_EQ(outline(through(record, format)), outline(record));
            }
        }
    }
}

TEST(Scribe, agreesWithTheRulesOwnNotation)
{
    base::Random random(5);
    for (const std::string& id : rules::bundledGames()) {
        rules::Cursor cursor(must(rules::openGame(id)));
        rules::Scribe scribe(cursor.game());
        for (int ply = 0; ply < (id.ends_with("chess") ? 400 : 20) && !cursor.outcome().over; ++ply) {
            const rules::Move move = cursor.randomMove(random);
            const std::string written = scribe.written(cursor.state(), cursor.history(), move);
            ASSERT_EQ(scribe.text(cursor.state(), cursor.history(), move), cursor.text(move)) << id;
            ASSERT_EQ(must(scribe.read(cursor.state(), cursor.history(), written)), move) << id << " " << written;
            ASSERT_EQ(must(cursor.parse(written)), move) << id << " " << written;
            cursor.play(move);
        }
    }
}

TEST(Editing, promotesRemovesAndRestoresLines)
{
    Record record = gameIn("1. e4 e5 (1... c5 2. Nf3) *", ".pgn").record;
    MoveTree& tree = record.tree;
    EXPECT_EQ(tree.add(1, "c7c5"), 3);
    tree.promote(4);
    EXPECT_EQ(tree.endOfLine(), 4);
    tree.remove(3);
    EXPECT_FALSE(tree.contains(4));
    tree.restore(3, 1);
    EXPECT_THAT(tree.inOrder(), ElementsAre(0, 1, 2, 3, 4));
}

TEST(Editing, theAnalysisTakesOnlyItsOwnAway)
{
    MoveTree tree;
    const auto played = tree.play(MoveTree::root, "a");
    const auto remarked = tree.add(MoveTree::root, "b", Author::Analysis);
    tree.add(remarked, "c", Author::Analysis);
    tree.editNotes(tree.add(MoveTree::root, "d", Author::Analysis)).marks = {{Mark::good, Author::Analysis}};
    tree.addNote(remarked, "Mine");
    tree.removeAnalysis(played);
    EXPECT_THAT(tree.inOrder(), ElementsAre(MoveTree::root, played, remarked));
}

} // namespace
} // namespace tafla::record
