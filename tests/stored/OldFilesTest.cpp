// Every later version opens, whole, what an earlier one has stored.
#include "stored/OldFiles.h"

#include "ai/Design.h"
#include "base/Text.h"
#include "editor/Drafts.h"
#include "film/Decoder.h"
#include "gui/Theme.h"
#include "gui/WindowTest.h"
#include "gui/replay/Keeping.h"
#include "leds/Layout.h"
#include "net/Servers.h"
#include "record/MatchFile.h"
#include "rules/Load.h"
#include "rules/Perft.h"
#include "support/Heard.h"
#include "table/Table.h"
#include "table/event/EventFile.h"

namespace tafla::test {
namespace {

using gui::waitUntil;
using testing::ElementsAre;
using testing::HasSubstr;

/// Depth first, so with every variation.
std::string allMovesOf(const record::Record& record)
{
    std::vector<std::string> moves;
    for (const record::MoveTree::NodeId node : record.tree.inOrder()) {
        if (node != record::MoveTree::root)
            moves.push_back(record.tree[node].move);
    }
    return base::joined(moves, " ");
}

class Stored : public gui::WindowTest {
protected:
    rules::GamePtr game(const QString& name) const { return must(rules::openGame(old.path(name).string())); }

    OldFiles old;
};

TEST_F(Stored, gamesOfBlocksAndOfAScriptPlayAsTheyDid)
{
    EXPECT_EQ(rules::perft(rules::Cursor(game("line.tafla")), 6, 1), 5'518'656U);
    EXPECT_EQ(rules::perft(rules::Cursor(game("hills.tafla")), 4, 1), 78U);
    EXPECT_EQ(must(editor::Document::open(old.file("line.tafla")))->text(), old.bytes("line.tafla"));
}

TEST_F(Stored, aJournalKeepsItsTakeBackAndItsVideo)
{
    const record::Record played = must(record::readMatchFile(old.path("played.tafla-match")));
    EXPECT_EQ(must(record::replay(played)).ply(), 3);
    EXPECT_EQ(allMovesOf(played), "a1 c3 a2 b2");
    EXPECT_EQ(played.header.seed, 7U);

    const film::Footage footage = must(film::Footage::open(old.path("played.tafla-match"), played));
    EXPECT_EQ(footage.moves().size(), 4U);
    const film::Clip clip = footage.clip(played.current, 1);
    EXPECT_EQ(clip.size, QSize(160, 120));
    EXPECT_GT(must(film::measureReel(clip.shots.at(0).file)), clip.shots.at(0).offset);
}

TEST_F(Stored, aRecordKeepsItsNamesNotesAndVariations)
{
    const record::Record notes = must(record::readMatchFile(old.path("notes.tafla-match")));
    EXPECT_EQ(allMovesOf(notes), "f2f3 e7e5 g2g4 d8h4 e2e4 f8c5");
    EXPECT_TRUE(must(record::replay(notes)).outcome().over);
    EXPECT_THAT(must(record::writeRecord(notes, record::Format::Pgn)),
                testing::AllOf(HasSubstr("[White \"Zoë\"]"), HasSubstr("Weak."), HasSubstr("$4")));
}

TEST_F(Stored, aMatchWithHiddenCardsIsReplayedToItsEnd)
{
    const rules::Cursor end = must(record::replay(must(record::readMatchFile(old.path("cards.tafla-match")))));
    EXPECT_EQ(end.ply(), 11);
    EXPECT_TRUE(end.outcome().winners.contains(board::Seat(0)));
}

TEST_F(Stored, aTableKeepsItsDevicesAndItsCameraStillReadsTheBoard)
{
    const table::Table desk = must(table::readTable(old.path("desk.tafla-table")));
    EXPECT_EQ(desk.game->description().name, "Short Line");
    EXPECT_EQ(desk.devices.at(1).device, "leds:port=/dev/ttyACM0");

    Plugged camera("camera:source=" + old.file("board.png"), desk.setup(), desk.calibrations.at("camera"));
    must(camera.opened);
    camera.as<device::Input>().requestReading({});
    std::string seen;
    for (int cell = 0; cell < desk.game->board().cellCount(); ++cell)
        seen += std::to_string(camera.heard.readings.at(0).sites[cell].likeliest());
    EXPECT_EQ(seen, "0010000002001002");
}

TEST_F(Stored, whatAnArmAndASenseBoardWereTaughtIsStillTaken)
{
    const table::Table taught = must(table::readTable(old.path("taught.tafla-table")));
    ASSERT_EQ(taught.devices.size(), 2U);
    for (const table::DeviceEntry& entry : taught.devices) {
        EXPECT_FALSE(entry.calibration.empty());
        must(Plugged(entry.plugin() + ":port=" + old.file("no-port"), taught.setup(), entry.calibration).opened);
    }
}

TEST_F(Stored, aMappingOfLedsAndAProjectorsCornersAreStillTaken)
{
    const table::Table lit = must(table::readTable(old.path("lit.tafla-table")));
    const board::Board& board = lit.game->board();
    const leds::Wiring wiring = must(leds::layOut(board, {{"layout", "auto"}}, lit.devices.at(0).calibration));
    EXPECT_THAT(wiring.at(0), ElementsAre(board.find("c3")));
    EXPECT_TRUE(wiring.at(3).empty());
    EXPECT_THAT(wiring.at(9), ElementsAre(board.find("a1")));

    EXPECT_TRUE(lit.devices.at(1).calibration.contains("corners"));
    must(Plugged("projector", lit.setup(), lit.devices.at(1).calibration).opened);
}

TEST_F(Stored, thePreferencesKeepTheirGamesTablesAndLook)
{
    QFile file(gui::userSettings().fileName());
    ASSERT_TRUE(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
    file.write(QByteArray::fromStdString(old.bytes("tafla.conf"))
                   .replace("FOLDER", QFileInfo(old.file("tafla.conf")).path().toUtf8()));
    file.close();

    EXPECT_THAT(gui::gameFiles(), testing::UnorderedElementsAre(old.file("line.tafla"), old.file("hills.tafla")));
    EXPECT_THAT(gui::tableFiles(), ElementsAre(old.file("desk.tafla-table")));
    EXPECT_EQ(gui::lastMatch(), old.file("played.tafla-match"));
    launch({old.file("line.tafla")});
    EXPECT_EQ(gui::currentShade(), gui::Shade::Dark);
}

TEST_F(Stored, anOpponentKeepsItsWeights)
{
    const ai::Design design = must(ai::loadDesign(old.path("tuned.tafla-opponent")));
    EXPECT_EQ(design.method, ai::Method::AlphaBeta);
    EXPECT_EQ(design.weights.size(), 9U);
    EXPECT_EQ(design.weights.at("lines.one_short"), 80);
    must(ai::weightsOf(design, game("line.tafla")));
}

TEST_F(Stored, anEventKeepsItsTallyAndItsPin)
{
    const table::EventState event = must(table::readEvent(old.path("event.json")));
    EXPECT_EQ(event.table.filename(), "desk.tafla-table");
    EXPECT_THAT(event.opponents, ElementsAre("", "easy"));
    EXPECT_EQ(event.tally, (table::Tally{.games = 6, .wins = {2, 3}, .draws = 1, .abandoned = 4}));
    EXPECT_EQ(event.game, 11);
    EXPECT_TRUE(event.pin.matches("2468"));
}

TEST_F(Stored, draftsAreRecovered)
{
    editor::Drafts drafts(old.file(""));
    const editor::Draft draft = drafts.abandoned().at(0);
    EXPECT_EQ(draft.name, "Short Line");
    EXPECT_EQ(must(drafts.recover(draft))->text(), old.bytes("line.tafla") + "# Unsaved.\n");

    const gui::replay::Draft edited = must(gui::replay::readDraft(old.file("replay-draft.json")));
    EXPECT_EQ(edited.origin, (gui::replay::Origin{"club.pgn", 2, "abc123"}));
    EXPECT_EQ(allMovesOf(must(edited.games.read(0))), "a1 c3 a2 b2");
}

TEST_F(Stored, aServerKnowsItsPlayersGamesMatchesAndClasses)
{
    const net::Identity ann = net::recallIdentity(OldFiles::link(), {});
    EXPECT_EQ(ann.name, "Ann");

    const Served server(old.file("server.db"));
    const QJsonObject match = server.http("GET", "matches/" + OldFiles::link().match, ann.token).body;
    EXPECT_EQ(match["title"].toString(), "Short Line");
    EXPECT_THAT(historyOf(match), ElementsAre("a1", "c3"));
    EXPECT_EQ(match["seat"].toInt(), 2);
    const QJsonObject room = server.http("GET", "classes/UMEUUX", ann.token).body;
    EXPECT_EQ(room["pupils"][0]["name"].toString(), "Zoë");
}

TEST_F(Stored, theWindowOpensEachKindFromItsCommandLine)
{
    launch({old.file("played.tafla-match")});
    waitUntil("the resumed match", [&] { return session().match() && session().match()->cursor().ply() == 3; });

    launch({old.file("notes.tafla-match")});
    waitUntil("the Replay page", [&] { return the("replayButton").property("checked").toBool(); });

    launch({old.file("line.tafla")});
    waitUntil("the Library", [&] { return the("libraryButton").property("checked").toBool(); });

    gui::rememberGame(old.file("line.tafla"));
    launch({old.file("tuned.tafla-opponent")});
    waitForText("opponentName", "tuned");
    EXPECT_EQ(the("labGame").property("currentText").toString(), "Short Line");
}

} // namespace
} // namespace tafla::test
