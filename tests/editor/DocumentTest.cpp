#include "editor/Drafts.h"
#include "support/Results.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <QThread>
#include <QUndoStack>

#include <gmock/gmock.h>

namespace tafla::editor {
namespace {

class DocumentTest : public testing::Test {
protected:
    static std::string bundled(std::string_view id) { return test::must(rules::findGame(id)).text; }

    static void set(Document& document, const Path& path, const char* text, const QString& gesture = {})
    {
        test::must(document.edit("Edit", [&](Patch& patch) { patch.set(path, typedValue(text)); }, gesture));
    }

    static std::vector<std::string> faultyPaths(const Document& document)
    {
        std::vector<std::string> paths;
        for (const Finding& finding : document.findings())
            paths.push_back(finding.path.text());
        return paths;
    }

    static bool soon(const std::function<bool()>& holds)
    {
        for (const QDeadlineTimer deadline(60'000); !holds() && !deadline.hasExpired(); QThread::msleep(5))
            QCoreApplication::processEvents();
        return holds();
    }

    std::unique_ptr<Document> open(const std::string& bytes)
    {
        QFile stored(file);
        EXPECT_TRUE(stored.open(QIODevice::WriteOnly) && stored.write(bytes.data(), bytes.size()) >= 0);
        stored.close();
        return test::must(Document::open(file));
    }

    std::string storedBytes() const
    {
        QFile stored(file);
        return stored.open(QIODevice::ReadOnly) ? stored.readAll().toStdString() : "";
    }

    QTemporaryDir folder;
    QString file = folder.filePath("mine.tafla");
    Path name{"name"};
};

TEST_F(DocumentTest, EveryBundledGameSurvivesEditUndoAndSaveHoweverItIsStored)
{
    for (const std::string& id : rules::bundledGames()) {
        const QString text = QString::fromStdString(bundled(id));
        const QString windows = "\uFEFF" + QString(text).replace("\n", "\r\n");
        const std::string wide(reinterpret_cast<const char*>(windows.utf16()), windows.size() * 2);
        for (const std::string& bytes : {text.toStdString(), windows.toStdString(), wide}) {
            const auto document = open(bytes);
            ASSERT_TRUE(document->game()) << id;
            set(*document, name, "Other");
            EXPECT_EQ(document->game()->description().name, "Other");
            test::must(document->save(file));
            document->history().undo();
            EXPECT_TRUE(document->isModified());
            test::must(document->save(file));
            EXPECT_EQ(storedBytes(), bytes) << id;
        }
    }
}

TEST_F(DocumentTest, AnEditedFileKeepsItsLineEndsAndSavesWithErrors)
{
    const auto document = open("\xEF\xBB\xBF# Mine\r\nformat = 1\r\n");
    set(*document, name, "Half done");
    EXPECT_FALSE(document->game());
    test::must(document->save(file));
    EXPECT_EQ(storedBytes(), "\xEF\xBB\xBF# Mine\r\nformat = 1\r\nname = \"Half done\"\r\n");
    EXPECT_FALSE(document->isModified());
}

TEST_F(DocumentTest, RefusesOnlyWhatCannotBeEdited)
{
    EXPECT_FALSE(open("name = ")->isReadable());
    EXPECT_THROW(open("format = 2"), std::runtime_error);
    EXPECT_THROW(open(std::string("PNG\0\0\0\1", 7)), std::runtime_error);
    EXPECT_THAT(test::refusal(open("")->save(folder.filePath("no/such.tafla"))), testing::HasSubstr("such.tafla"));
}

TEST_F(DocumentTest, AGestureIsOneStep)
{
    Document document(bundled("hex"));
    for (const char* typed : {"A", "Ab", "Abc"})
        set(document, name, typed, "typing");
    document.endGesture();
    set(document, name, "Abcd", "typing");
    document.history().undo();
    EXPECT_EQ(document.at(name).text, "Abc");
    document.history().undo();
    EXPECT_EQ(document.text(), bundled("hex"));
    document.history().redo();
    EXPECT_EQ(document.at(name).text, "Abc");
}

TEST_F(DocumentTest, BrokenTextKeepsTheLastGameAndStopsTheForms)
{
    Document document(bundled("hex"));
    document.replaceText("Type", "format = 1\nname = [");
    EXPECT_FALSE(document.game());
    EXPECT_EQ(document.sketch()->description().name, "Hex");
    EXPECT_THAT(test::refusal(document.edit("Edit", [](Patch&) {})), testing::HasSubstr("line 2"));
}

TEST_F(DocumentTest, AFindingNamesItsFieldOnACrowdedLine)
{
    const Document document("format = 1\nname = 'é'\nseats = ['A', 'B']\nboard.size = 3\npieces.man = {}\n"
                            "moves = [{ why = 'é', place = 'man', to = ['empty', 'emty'] }, { place = 'men' }]\n");
    EXPECT_THAT(faultyPaths(document), testing::ElementsAre("moves.0.to.1.rule", "moves.1.place.0"));
}

TEST_F(DocumentTest, AShrunkBoardListsAllThatNoLongerFitsAndIsStillDrawn)
{
    Document document(bundled("chess"));
    set(document, Path("regions") / "corner", "h8");
    set(document, Path("board") / "size", "6");
    EXPECT_FALSE(document.game());
    EXPECT_THAT(faultyPaths(document), testing::IsSupersetOf({"regions.corner.0", "marks.castling.start"}));
    EXPECT_EQ(document.sketch()->description().source, document.text());
    EXPECT_EQ(document.sketch()->appearance().pieces.size(), 6U);
}

TEST_F(DocumentTest, ABareBoardCanBeDrawn)
{
    const Document document("format = 1\nname = 'New'\nseats = ['A', 'B']\nboard.size = 3\n");
    EXPECT_EQ(document.findings().size(), 2U);
    EXPECT_TRUE(document.sketch());
}

TEST_F(DocumentTest, AdviceFollowsAndPointsAtItsBlock)
{
    Document document(bundled("tic-tac-toe"));
    set(document, Path("endings") / 1 / "when", "any(empty)");
    ASSERT_TRUE(soon([&] { return !document.findings().empty(); }));
    EXPECT_THAT(faultyPaths(document), testing::ElementsAre("endings.1"));
}

TEST_F(DocumentTest, ADraftIsWrittenUnaskedAndOfferedOnlyOnceItsKeeperHasGone)
{
    const auto document = open(bundled("hex"));
    auto keeper = std::make_unique<Drafts>(folder.filePath("drafts"));
    keeper->keep(document.get());
    set(*document, name, "Unsaved");
    ASSERT_TRUE(soon([&] { return !QDir(folder.filePath("drafts")).entryList({"*.tafla-draft"}).empty(); }));
    Drafts later(folder.filePath("drafts"));
    EXPECT_TRUE(later.abandoned().empty());
    keeper.reset();

    ASSERT_EQ(later.abandoned().size(), 1U);
    EXPECT_EQ(later.abandoned()[0].name, "Unsaved");
    const auto recovered = test::must(later.recover(later.abandoned()[0]));
    EXPECT_EQ(recovered->text(), document->text());
    EXPECT_EQ(recovered->path(), file);
    EXPECT_TRUE(recovered->isModified());
    test::must(recovered->save(file));
    later.keep(nullptr);
    EXPECT_TRUE(later.abandoned().empty());
}

TEST_F(DocumentTest, TheLastEditOfANeverSavedGameOutlivesItsDocument)
{
    {
        Drafts drafts(folder.path());
        Document document(bundled("nim"));
        drafts.keep(&document);
        set(document, name, "Last");
    }
    Drafts drafts(folder.path());
    ASSERT_EQ(drafts.abandoned().size(), 1U);
    const auto recovered = test::must(drafts.recover(drafts.abandoned()[0]));
    EXPECT_EQ(recovered->at(name).text, "Last");
    EXPECT_TRUE(recovered->isModified());
}

} // namespace
} // namespace tafla::editor
