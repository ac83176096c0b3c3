// Four homes, each with a camera and a strip, play one whole game. Each table holds only its owner's pieces.
#include "gui/lobby/Tables.h"
#include "leds/DdpLink.h"
#include "leds/simulator/SimulatedWled.h"
#include "plugins/leds/Controllers.h"
#include "record/MatchFile.h"
#include "rules/Load.h"
#include "support/Heard.h"
#include "support/Results.h"
#include "table/Hands.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

constexpr int blokusCells = 400;

/// The LEDs' bytes pass through a controller of the test's own, on their way to the simulated board.
class Home {
public:
    Home(const net::Link& link, const QString& name)
    {
        const int world = must(leds::SimulatedWled(0, {}).listen());
        m_toWorld.emplace(leds::Endpoint{"127.0.0.1", static_cast<quint16>(world)}, m_unheard);
        player.emplace(
            link, net::Wish{name},
            std::vector<table::DeviceEntry>{
                {table::Role::Input, QString("virtual:rate=30,hand=false,height=480,strip=%1").arg(world)},
                {table::Role::Output, QString("leds:host=127.0.0.1:%1,current=0").arg(must(m_strip.listen()))}});
    }

    table::Session& session() { return player->session; }

    std::vector<int> cellsWhere(const std::function<bool(const device::SiteScene&)>& holds)
    {
        std::vector<int> cells;
        for (int cell = 0; cell < blokusCells; ++cell) {
            if (holds(session().scene()->sites[cell]))
                cells.push_back(cell);
        }
        return cells;
    }

    std::vector<int> ownCells()
    {
        return cellsWhere([this](const auto& site) { return site.pile.top().owner == player->match->seat(); });
    }

    bool lightsTheOthersPieces()
    {
        return std::ranges::includes(litLeds(m_pixels), cellsWhere([](const auto& site) { return site.shown; }));
    }

private:
    QByteArray m_pixels;
    Heard m_unheard;
    std::optional<leds::DdpLink> m_toWorld;
    leds::SimulatedWled m_strip{blokusCells, [this](const QByteArray& pixels) { m_toWorld->show(m_pixels = pixels); }};

public:
    std::optional<Player> player;
};

class FourTablesTest : public testing::Test {
protected:
    void comeIn()
    {
        for (const char* name : {"Ann", "Bob", "Cy", "Di"})
            homes.push_back(std::make_unique<Home>(link, name));
        for (const auto& home : homes)
            await("the camera", [&] { return home->session().isCleared() && home->player->match->delay().empty(); });
    }

    void playUpTo(int ply)
    {
        for (; whole.ply() < ply && !whole.outcome().over;) {
            const rules::Move move = whole.randomMove(random);
            const std::string text = whole.text(move);
            homes[whole.mover(move).index()]->session().hands()->carryOut(whole.steps(move).transfers);
            whole.play(move);
            for (const auto& home : homes) {
                const match::Match& match = *home->session().match();
                await(text, [&] { return match.cursor().ply() == whole.ply() && home->lightsTheOthersPieces(); });
                ASSERT_EQ(match.moves().back().text, text);
            }
        }
    }

    const rules::GamePtr game = must(rules::openGame("blokus"));
    rules::Cursor whole{game};
    base::Random random{1};
    Club club;
    net::Link link = club.create("Ann", {.game = game});
    std::vector<std::unique_ptr<Home>> homes;
};

TEST_F(FourTablesTest, aWholeGameOfBlokusIsSavedInTheMiddleAndResumed)
{
    comeIn();
    ASSERT_NO_FATAL_FAILURE(playUpTo(26));

    // Everybody packs up, and the server is switched off.
    homes.clear();
    club.close();
    club.open();
    comeIn();
    for (const auto& home : homes) {
        const auto asked = [&] {
            return home->cellsWhere([](const auto& site) { return site.highlight == device::Highlight::Put; });
        };
        await("the lights", [&] { return home->lightsTheOthersPieces() && asked() == home->ownCells(); });
        EXPECT_TRUE(home->session().isRestoring());
        EXPECT_THAT(home->session().scene()->prompt.text(), testing::HasSubstr("Put"));
        home->session().hands()->setToMatch();
    }
    for (const auto& home : homes)
        await("the pieces", [&] { return !home->session().isRestoring(); });
    ASSERT_NO_FATAL_FAILURE(playUpTo(std::numeric_limits<int>::max()));

    EXPECT_GT(whole.ply(), 45);
    for (const auto& home : homes) {
        await("the server's word", [&] { return home->player->match->summary().stage == u"over"; });
        EXPECT_EQ(home->session().match()->outcome().winners, whole.outcome().winners);
        EXPECT_EQ(home->player->told, "");
        const record::Record kept = must(record::readMatchFile(home->session().match()->journalPath()));
        EXPECT_EQ(must(record::replay(kept)).positionText(), whole.positionText());
        EXPECT_EQ(kept.tree.size(), whole.ply() + 1);
    }
}

} // namespace
} // namespace tafla::test
