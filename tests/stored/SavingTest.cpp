// Neither a full disk nor a killed program costs anything that was saved before. Journals, video and the server's
// moves have such tests beside their own.
#include "ai/Design.h"
#include "editor/Drafts.h"
#include "gui/replay/Keeping.h"
#include "net/store/Store.h"
#include "record/MatchFile.h"
#include "stored/OldFiles.h"
#include "support/FullDisk.h"
#include "table/Table.h"
#include "table/event/EventFile.h"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tafla::test {
namespace {

/// Less than any of the files, so that each is cut off in the middle.
constexpr std::size_t roomLeft = 150;

struct Save {
    std::string name;
    QString file; ///< Empty for the keyring, which has its own place.
    std::function<Result<>(const OldFiles&, const QString& file)> change;
};

record::Record anotherRecord(const OldFiles& old)
{
    return must(record::readMatchFile(old.path("cards.tafla-match")));
}

Result<> changeDraft(const OldFiles& old, const QString& /*file*/)
{
    Result<> result;
    editor::Drafts drafts(old.file(""));
    QObject::connect(&drafts, &editor::Drafts::failed, [&](const Message& why) { result = fail(why); });
    const auto document = must(drafts.recover(drafts.abandoned().at(0)));
    document->replaceText("Type", old.bytes("line.tafla"));
    drafts.keep(nullptr);
    return result;
}

std::vector<Save> allSaves()
{
    return {
        {"game", "hills.tafla",
         [](const OldFiles& old, const QString& file) { return editor::Document(old.bytes("line.tafla")).save(file); }},
        {"draft", "unsaved.tafla-draft", changeDraft},
        {"record", "notes.tafla-match",
         [](const OldFiles& old, const QString& file) {
             return must(record::Collection::open(toPath(file))).replace(0, anotherRecord(old));
         }},
        {"replayDraft", "replay-draft.json",
         [](const OldFiles& old, const QString& file) {
             return gui::replay::writeDraft(file, {}, anotherRecord(old));
         }},
        {"table", "taught.tafla-table",
         [](const OldFiles& old, const QString& file) {
             return table::writeTable(must(table::readTable(old.path("desk.tafla-table"))), toPath(file));
         }},
        {"opponent", "tuned.tafla-opponent",
         [](const OldFiles&, const QString& file) {
             return ai::saveDesign(must(ai::loadDesign(toPath(file))), toPath(file));
         }},
        {"event", "event.json",
         [](const OldFiles&, const QString& file) {
             table::EventState event = must(table::readEvent(toPath(file)));
             ++event.game;
             return table::writeEvent(event, toPath(file));
         }},
        {"keyring", "",
         [](const OldFiles&, const QString&) { return net::rememberIdentity(OldFiles::link(), {"Bo", "secret"}); }},
    };
}

class Saving : public testing::TestWithParam<Save> {
protected:
    Result<> save() const { return GetParam().change(old, file); }
    std::string stored() const { return must(base::readFile(toPath(file), base::limits::mebibyte)); }
    QStringList neighbours() const { return QFileInfo(file).dir().entryList(); }

    void expectUnharmed() const
    {
        EXPECT_EQ(stored(), before);
        must(save());
        EXPECT_NE(stored(), before);
    }

    OldFiles old;
    QString file = GetParam().file.isEmpty() ? net::keyringFile() : old.file(GetParam().file);
    std::string before = stored();
};

TEST_P(Saving, ontoAFullDiskIsRefusedAndLeavesNothingBehind)
{
    const QStringList listed = neighbours();
    const Result<> result = (FullDisk(roomLeft), save());
    EXPECT_THAT(refusal(result), testing::HasSubstr(QFileInfo(file).fileName().toStdString()));
    EXPECT_EQ(neighbours(), listed);
    expectUnharmed();
}

TEST_P(Saving, thatIsKilledHalfWayLeavesTheOldFile)
{
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
        const FullDisk full(roomLeft);
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        _exit(save() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_EQ(WTERMSIG(status), SIGKILL);
    expectUnharmed();
}

INSTANTIATE_TEST_SUITE_P(Each, Saving, testing::ValuesIn(allSaves()), [](const auto& row) { return row.param.name; });

TEST(SavingADatabase, ontoAFullDiskIsRefusedAndWorksAgainWhenThereIsRoom)
{
    const OldFiles old;
    const QByteArray annsToken = net::recallIdentity(OldFiles::link(), {}).token.toLatin1();
    const net::Player bo{"bo", "Bo"};
    {
        net::Store store(old.file("server.db"));
        const auto addBo = [&] { store.addPlayer(bo, "secret"); };
        EXPECT_THROW((FullDisk(roomLeft), addBo()), net::DatabaseFault);
        EXPECT_FALSE(store.playerWith("secret"));
        addBo();
    }
    net::Store store(old.file("server.db"));
    EXPECT_EQ(store.playerWith(annsToken).value().name, "Ann");
    EXPECT_EQ(store.playerWith("secret").value().name, "Bo");
}

} // namespace
} // namespace tafla::test
