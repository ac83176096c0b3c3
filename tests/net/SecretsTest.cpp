// Two matches that differ only in what somebody may not see must look the same to them, whatever they ask.
#include "net/Hall.h"
#include "net/ScriptedRooms.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tafla::test {
namespace {

using testing::HasSubstr;

/// A server's hall, which writes down all that it tells each player.
class Overheard {
public:
    explicit Overheard(std::uint64_t seed) : m_hall(m_folder.filePath("server.db"), seed)
    {
        EXPECT_TRUE(m_hall.open());
        QObject::connect(&m_hall, &net::Hall::pushed, [this](net::ClientId client, const QByteArray& message) {
            m_told[m_names[static_cast<qsizetype>(client) - 1]] += message + '\n';
        });
        game = ask("Teacher", "POST games", {{"data", QString(QByteArray(sealedBids).toBase64())}})["id"].toString();
    }

    /// Whoever is new signs up first.
    QJsonObject ask(const QString& name, const QString& call, const QJsonObject& body = {})
    {
        if (!m_names.contains(name)) {
            m_names << name;
            m_tokens[name] = ask(name, "POST players", {{"name", name}})["token"].toString().toLatin1();
            m_told.erase(name);
        }
        std::optional<QJsonObject> answer;
        m_hall.submit({call.section(u' ', 0, 0), call.section(u' ', 1).split(u'/'), body, m_tokens[name],
                       static_cast<net::ClientId>(m_names.indexOf(name) + 1)},
                      [&](const net::Reply& reply) {
                          answer = reply ? *reply
                                         : QJsonObject{{"status", static_cast<int>(reply.error().status)},
                                                       {"error", QString::fromStdString(refusalOf(reply))}};
                      });
        EXPECT_TRUE(eventually([&] { return answer.has_value(); }));
        m_told[name] += call.toUtf8() + QJsonDocument(answer.value()).toJson(QJsonDocument::Compact) + '\n';
        return *answer;
    }

    /// Everything that could be tried to learn Red's card or bid.
    void pry(const QString& name, const QString& match)
    {
        const QString path = "matches/" + match;
        for (const QString& call : {"GET " + path, "GET " + path + "/board", "GET " + path + "/game",
                                    "POST " + path + "/watch", QString("GET matches")})
            ask(name, call);
        const int ply = ask(name, "GET " + path)["ply"].toInt();
        for (const QString start :
             {"1:bid/", " 1:BID/", "1:show/", "deal/", "2:1:bid/", "set/cards.1/", "2:/SET/bids."}) {
            for (const char* card : {"hare", "fox", "bear", "1/1"}) {
                for (int then = 0; then <= ply; ++then)
                    ask(name, "POST " + path + "/moves", {{"move", start + card}, {"ply", then}});
            }
        }
        for (const char* action : {"", "bid", "show", "deal"}) {
            ask(name, "POST " + path + "/why", {{"sites", QJsonArray{0}}, {"action", action}});
            ask(name, "POST " + path + "/aim", {{"action", action}});
        }
    }

    /// Without the ids and the code, which are random.
    std::string toldTo(const QString& name, const QString& code = "no code")
    {
        return QString(m_told[name]).remove(QRegularExpression(R"(\bu[0-9a-f]{20}\b)")).remove(code).toStdString();
    }

    QString game;

private:
    QTemporaryDir m_folder;
    net::Hall m_hall;
    QStringList m_names;
    std::map<QString, QByteArray> m_tokens;
    std::map<QString, QByteArray> m_told;
};

/// A seed with which Red is dealt that card, and Blue a hare.
std::uint64_t seedDealing(const std::string& card)
{
    for (std::uint64_t seed = 0;; ++seed) {
        const net::Room room = seatedAt(sealedBidsGame(), {.seed = seed});
        if (historyFor(room, red)[0] == "deal/" + card && historyFor(room, blue)[1] == "deal/hare")
            return seed;
    }
}

TEST(Secrets, NoCallOrEventTellsARivalOrASpectatorOfAHand)
{
    std::map<std::string, std::map<QString, std::string>> told;
    for (const std::string card : {"fox", "bear"}) {
        Overheard server(seedDealing(card));
        const QString id = server.ask("Red", "POST matches", {{"game", server.game}})["id"].toString();
        server.ask("Blue", "POST matches/" + id + "/watch");
        server.ask("Blue", "POST matches/" + id + "/join");
        for (const char* name : {"Blue", "Spectator"})
            server.pry(name, id);
        const QJsonObject bid{{"move", "bid/" + QString::fromStdString(card)}, {"ply", 2}};
        ASSERT_EQ(server.ask("Red", "POST matches/" + id + "/moves", bid)["ply"], 3);
        for (const char* name : {"Blue", "Spectator"})
            server.pry(name, id);
        for (const char* name : {"Red", "Blue", "Spectator"})
            told[card][name] = server.toldTo(name);
    }
    EXPECT_EQ(told["fox"]["Blue"], told["bear"]["Blue"]);
    EXPECT_EQ(told["fox"]["Spectator"], told["bear"]["Spectator"]);
    EXPECT_NE(told["fox"]["Red"], told["bear"]["Red"]);
    EXPECT_THAT(told["fox"]["Blue"], HasSubstr(R"(["deal/?","deal/hare","1:bid/?"])"));
    EXPECT_THAT(told["fox"]["Blue"], HasSubstr(R"("event":"match")"));
}

TEST(Secrets, NeitherTheOtherTeamNorTheTeacherLearnsOfAVote)
{
    std::map<std::string, std::map<QString, std::string>> told;
    for (const std::string card : {"fox", "bear"}) {
        Overheard server(seedDealing(card));
        const QString code = server.ask("Teacher", "POST classes")["code"].toString();
        for (const char* name : {"Red", "Blue", "Red 2", "Blue 2"})
            server.ask(name, "POST classes/" + code + "/join");
        const QJsonObject round{{"game", server.game}, {"teams", true}, {"order", QJsonArray{1, 2, 3, 4}}};
        const QString id =
            server.ask("Teacher", "POST classes/" + code + "/rounds", round)["matches"].toArray().at(0).toString();
        const auto vote = [&](const char* name, const std::string& bid) {
            return server.ask(name, "POST matches/" + id + "/moves",
                              {{"move", QString::fromStdString("bid/" + bid)}, {"ply", 2}});
        };
        vote("Red", card);
        EXPECT_EQ(vote("Blue", "hare")["votes"].toObject()["cast"], 1);
        for (const char* name : {"Blue", "Teacher"})
            server.pry(name, id);
        EXPECT_EQ(vote("Red 2", card)["ply"], 3);
        server.ask("Teacher", "GET classes/" + code + "/results");
        for (const char* name : {"Blue", "Teacher"})
            told[card][name] = server.toldTo(name, code);
        // Blue's first vote has outlasted Red's move.
        EXPECT_EQ(vote("Blue 2", "hare")["ply"], 4);
    }
    EXPECT_EQ(told["fox"]["Blue"], told["bear"]["Blue"]);
    EXPECT_EQ(told["fox"]["Teacher"], told["bear"]["Teacher"]);
}

TEST(Secrets, AllIsShownAtTheEnd)
{
    net::Room room = seatedAt(sealedBidsGame(), {.seed = seedDealing("fox")});
    room.takeChangedPly();
    EXPECT_EQ(historyFor(room, {}), std::vector<std::string>({"deal/?", "deal/?"}));
    ASSERT_TRUE(room.resign(blue, 0));
    EXPECT_EQ(room.takeChangedPly(), 0);
    EXPECT_EQ(historyFor(room, {}), std::vector<std::string>({"deal/fox", "deal/hare"}));
}

TEST(Secrets, InCatanOnlyThoseConcernedLearnWhatIsStolenOrDrawn)
{
    net::Room room = seatedAt(must(rules::openGame("catan")), {.seed = 5});
    base::Random random(5);
    std::map<std::string, int> secrets;
    while (room.stage() == net::Stage::Playing && (secrets["steal"] < 5 || secrets["draw"] < 5)) {
        const int ply = room.cursor().ply();
        const rules::Move move = room.cursor().randomMove(random);
        ASSERT_TRUE(room.play(room.cursor().mover(move), room.cursor().text(move), ply, {}, 0));
        const std::string last = historyOf(room.view({}, room.cursor().ply() - 1, 0)).back();
        if (!last.starts_with("steal") && !last.starts_with("draw"))
            continue;
        ASSERT_THAT(last, testing::EndsWith("/?"));
        ++secrets[last.substr(0, last.find('/'))];
        int knowing = 0;
        for (int number = 0; number <= 4; ++number) {
            const board::Seat seat = board::Seat::fromNumber(number);
            const QJsonObject view = room.view(seat, room.cursor().ply() - 1, 0);
            const bool knows = historyOf(view).back() != last;
            knowing += knows ? 1 : 0;
            const std::string notices = QJsonDocument(view["told"].toArray()).toJson().toStdString();
            const auto namesACard = testing::ContainsRegex("wood|brick|wool|wheat|ore\\b|night|oad|lenty|onopoly|oint");
            EXPECT_EQ(testing::Value(notices, namesACard), knows) << notices;
            // The stand-in shows this seat what the match does, and is not the match.
            const rules::Cursor standIn =
                must(rules::Cursor::open(room.cursor().sharedGame(), view["position"].toString().toStdString()));
            EXPECT_EQ(standIn.view(seat), room.cursor().view(seat));
            secrets["stand-in"] += standIn.state() == room.cursor().state() ? 0 : 1;
        }
        EXPECT_EQ(knowing, last.starts_with("steal") ? 2 : 1);
    }
    EXPECT_GE(secrets["draw"], 5);
    EXPECT_GE(secrets["stand-in"], 25);
}

} // namespace
} // namespace tafla::test
