#include "net/Limits.h"
#include "net/Servers.h"
#include "net/store/Database.h"
#include "rules/Load.h"

#include <QJsonDocument>
#include <QSslConfiguration>
#include <QTcpSocket>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Api : public testing::Test {
protected:
    QString begin(const QJsonObject& terms)
    {
        QString match = one.post("matches", terms)["id"].toString();
        two.post("matches/" + match + "/join");
        return match;
    }

    net::Reply upload(const QByteArray& text)
    {
        const int chunks = static_cast<int>((text.size() - 1) / net::limits::chunkBytes + 1);
        net::Reply reply;
        for (int chunk = 0; chunk < chunks && reply; ++chunk) {
            const QString data = text.mid(chunk * net::limits::chunkBytes, net::limits::chunkBytes).toBase64();
            reply = one.ask("POST", "games", {{"chunk", chunk}, {"chunks", chunks}, {"data", data}});
        }
        return reply;
    }

    QTemporaryDir folder;
    Served server{folder.filePath("server.db")};
    Guest one{server.url(), "One"};
    Guest two{server.url(), "'); DROP TABLE players; <b>"};
};

TEST_F(Api, RefusalsHaveAStatusAndASentenceAndChangeNothing)
{
    const QString match = "matches/" + begin({{"game", "connect-four"}});
    const Guest stranger(server.url(), "Stranger");
    struct Case {
        QString path;
        QString token;
        QByteArray body;
        int status;
        const char* cause;
    };
    const QByteArray move = R"({"move": "4", "ply": 0})";
    for (const Case& each : std::vector<Case>{
             {match + "/moves", "", move, 401, "needs your token"},
             {match + "/moves", "0000", move, 401, "does not know"},
             {match + "/moves", stranger.token, move, 403, "no seat"},
             {match + "/moves", two.token, move, 400, "not your turn"},
             {match + "/moves", one.token, R"({"move": "9", "ply": 0})", 400, "9"},
             {match + "/moves", one.token, R"({"move": "4", "ply": 3})", 409, "at ply 0"},
             {match + "/moves", one.token, R"({"move": "4", "ply": 0.5})", 400, "whole number"},
             {match + "/moves", one.token, "{move", 400, "no JSON"},
             {match + "/moves", one.token, QByteArray(66'000, ' '), 413, "64 KiB"},
             {match + "/join", stranger.token, "", 409, "Every seat"},
             {match + "/dance", one.token, "", 404, "no call"},
             {"matches/m0/join", one.token, "", 404, "no match"},
             {"matches", one.token, R"({"game": "../chess.tafla"})", 404, "no game"},
             {"matches", one.token, R"({"game": "go", "options": {"size": 999}})", 400, "size"},
             {"matches", one.token, R"({"game": "go", "computers": {"2": "gtp:gnugo"}})", 400, "random, easy"},
             {"players", "", R"({"name": " \n"})", 400, "name"}}) {
        const Served::Response response = server.http("POST", each.path, each.token, each.body);
        EXPECT_EQ(response.status, each.status) << each.cause;
        EXPECT_THAT(response.body["error"].toString().toStdString(), HasSubstr(each.cause));
    }
    EXPECT_THAT(server.http("POST", match + "/moves", one.token, QByteArray(5'000'000, ' ')).status,
                testing::AnyOf(0, 413));
    const QJsonObject view = server.http("GET", match, stranger.token).body;
    EXPECT_EQ(view["version"], 2);
    EXPECT_EQ(view["seats"][1]["name"], "'); DROP TABLE players; <b>");
}

TEST_F(Api, SeatsAndSpectatorsHearOfEachChangeAndAWrongTokenOfNone)
{
    const QString match = begin({{"game", "tic-tac-toe"}});
    Guest spectator(server.url(), "Spectator");
    Guest intruder(server.url(), "Intruder");
    intruder.client.setToken("wrong");
    intruder.client.watch(match);
    two.watch(match);
    spectator.watch(match);
    one.post("matches/" + match + "/moves", {{"move", "b2"}, {"ply", 0}});
    two.post("matches/" + match + "/moves", {{"move", "a1"}, {"ply", 1}});
    two.post("matches/" + match + "/offer", {{"offer", "take-back"}});
    one.post("matches/" + match + "/accept");
    two.post("matches/" + match + "/moves", {{"move", "c3"}, {"ply", 1}});
    ASSERT_TRUE(eventually([&] { return spectator.views[match]["version"] == 7 && two.views[match]["version"] == 7; }));
    EXPECT_THAT(historyOf(spectator.views[match]), ElementsAre("b2", "c3"));
    EXPECT_EQ(spectator.views[match]["seat"], 0);
    EXPECT_EQ(two.views[match]["seat"], 2);
    EXPECT_THAT(refusalOf(intruder.ask("GET", "me")), HasSubstr("401"));
    EXPECT_TRUE(intruder.views.empty());
}

TEST_F(Api, TheLobbyIsLiveAndLeavesOutPrivateMatches)
{
    const auto listed = [](Guest& guest, const char* list) {
        std::vector<std::string> names;
        for (const QJsonValue each : guest.ask("GET", "matches")->value(list).toArray())
            names.push_back(each["name"].toString().toStdString());
        std::ranges::sort(names);
        return names;
    };
    Guest visitor(server.url(), "Visitor");
    EXPECT_THAT(listed(visitor, "matches"), ElementsAre());
    bool heard = false;
    QObject::connect(&visitor.client, &net::Client::lobbyChanged, [&] { heard = true; });
    one.post("matches", {{"game", "go"}, {"name", "open"}});
    one.post("matches", {{"game", "go"}, {"name", "secret"}, {"private", true}});
    begin({{"game", "go"}, {"name", "full"}});
    EXPECT_TRUE(eventually([&] { return heard; }));
    EXPECT_THAT(listed(visitor, "matches"), ElementsAre("open"));
    EXPECT_THAT(listed(visitor, "playing"), ElementsAre("full"));
    EXPECT_THAT(listed(one, "matches"), ElementsAre("full", "open", "secret"));
}

TEST_F(Api, ASecondTokenHasTheSameSeatsAndNoneIsStoredAsItIs)
{
    const QString match = begin({{"game", "chess"}});
    const QString spare = two.post("tokens")["token"].toString();
    EXPECT_EQ(server.http("GET", "matches/" + match, spare).body["seat"], 2);
    for (const QFileInfo& each : QDir(folder.path()).entryInfoList(QDir::Files)) {
        QFile file(each.filePath());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        EXPECT_FALSE(file.readAll().contains(spare.toLatin1()));
    }
}

TEST_F(Api, ComputersMoveAndClocksRunOutUnasked)
{
    const QString match = one.post("matches", {{"game", "connect-four"},
                                               {"computers", QJsonObject{{"1", "easy"}}},
                                               {"clock", QJsonObject{{"initial_ms", 300}}}})["id"]
                              .toString();
    one.watch(match);
    ASSERT_TRUE(eventually([&] { return one.views[match]["over"].toBool(); }));
    EXPECT_EQ(one.views[match]["ply"], 1);
    EXPECT_EQ(one.views[match]["ending"], "Yellow has run out of time.");
}

TEST_F(Api, ATakeBackThatIsSentAgainTakesBackNoMore)
{
    const QString id =
        one.post("matches", {{"game", "connect-four"}, {"computers", QJsonObject{{"2", "random"}}}})["id"].toString();
    one.watch(id);
    for (const int ply : {0, 2}) {
        one.post("matches/" + id + "/moves", {{"move", "4"}, {"ply", ply}});
        ASSERT_TRUE(eventually([&] { return one.views[id]["ply"] == ply + 2; }));
    }
    const QJsonObject offer{{"offer", "take-back"}, {"take_backs", 0}};
    EXPECT_EQ(one.post("matches/" + id + "/offer", offer)["ply"], 2);
    EXPECT_THAT(refusalOf(one.ask("POST", "matches/" + id + "/offer", offer)), HasSubstr("taken back meanwhile"));
}

TEST_F(Api, ComputersThatFilledTheSeatsPlayAgain)
{
    const QString match = "matches/" + one.post("matches", {{"game", "connect-four"}})["id"].toString();
    one.post(match + "/start", {{"computer", "random"}});
    one.post(match + "/resign");
    const QString next = one.post(match + "/again")["next"].toString();
    EXPECT_EQ(one.ask("GET", "matches/" + next).value().value("stage"), "playing");
}

TEST_F(Api, AMatchThatCannotBeReadIsRefusedForGood)
{
    const QString id = begin({{"game", "connect-four"}});
    server.kill();
    net::Database(folder.filePath("server.db")).execute("UPDATE events SET kind = 'dance'");
    server.restart();
    EXPECT_EQ(server.http("GET", "matches/" + id, one.token).status, 409);
}

TEST_F(Api, AnUploadThatWasBrokenOffIsForgotten)
{
    one.post("games", {{"chunk", 0}, {"chunks", 2}, {"data", "AAAA"}});
    net::Database database(folder.filePath("server.db"));
    database.execute("UPDATE uploads SET created = 1");
    two.post("games", {{"chunk", 0}, {"chunks", 2}, {"data", "AAAA"}});
    EXPECT_EQ(database.rows("SELECT player FROM uploads").size(), 1U);
}

TEST_F(Api, AnOwnGameTravelsInChunksAndIsPlayed)
{
    QByteArray text = QByteArray::fromStdString(rules::findGame("tic-tac-toe")->text);
    while (text.size() < 100'000)
        text += "# Ünïcödé, so that a chunk ends inside a letter: ééééééééééééééééééééééé\n";
    const QString game = upload("\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n")).value()["id"].toString();
    const QString match = begin({{"game", game}, {"options", QJsonObject{{"size", 4}}}});
    const QJsonObject view = one.post("matches/" + match + "/moves", {{"move", "d4"}, {"ply", 0}});
    QByteArray received;
    for (int chunk = 0; chunk < 3; ++chunk)
        received +=
            QByteArray::fromBase64(two.ask("GET", QString("games/%1/%2").arg(view["rules"].toString()).arg(chunk))
                                       ->value("data")
                                       .toString()
                                       .toLatin1());
    EXPECT_EQ(received, text);

    EXPECT_THAT(refusalOf(upload("format = 99\n")), HasSubstr("99"));
    EXPECT_THAT(refusalOf(upload(QByteArray(5 << 20, '#'))), HasSubstr("4 MiB"));
    EXPECT_THAT(refusalOf(one.ask("POST", "games", {{"chunk", 1}, {"chunks", 3}, {"data", "AAAA"}})),
                HasSubstr("in order"));
}

TEST_F(Api, AStalledRequestDelaysNobodyAndConnectionsAreLimited)
{
    std::vector<std::unique_ptr<QTcpSocket>> stalled;
    int dropped = 0;
    for (int count = 0; count < net::limits::connectionsOfAddress; ++count) {
        QTcpSocket& socket = *stalled.emplace_back(std::make_unique<QTcpSocket>());
        QObject::connect(&socket, &QTcpSocket::disconnected, [&] { ++dropped; });
        socket.connectToHost(QHostAddress::LocalHost, server.url().port());
        socket.write("POST /api/players HTTP/1.1\r\nContent-Le");
    }
    // The two guests have a connection each.
    EXPECT_TRUE(eventually([&] { return dropped == 2; }));
    EXPECT_TRUE(one.ask("GET", "me"));
    stalled.clear();
    EXPECT_TRUE(eventually([&] { return server.http("GET", "me", one.token).status == 200; }));
}

TEST_F(Api, WebSocketsThatHaveClosedNoLongerCount)
{
    for (int count = 0; count < net::limits::connectionsOfAddress + 20; ++count) {
        const net::Client client(server.url());
        ASSERT_TRUE(eventually([&] { return client.isConnected(); })) << count;
    }
}

TEST_F(Api, ItSpeaksTls)
{
    const QString certificate = folder.filePath("certificate.pem");
    const QString key = folder.filePath("key.pem");
    QProcess openssl;
    openssl.start("openssl",
                  {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-subj",
                   "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate});
    ASSERT_TRUE(openssl.waitForFinished());
    QSslConfiguration trust = QSslConfiguration::defaultConfiguration();
    trust.setCaCertificates(QSslCertificate::fromPath(certificate));
    QSslConfiguration::setDefaultConfiguration(trust);
    const Served secure(folder.filePath("secure.db"), {"--certificate", certificate, "--key", key});
    EXPECT_EQ(secure.url().scheme(), "https");
    EXPECT_EQ(Guest(secure.url(), "Safe").ask("GET", "me")->value("name"), "Safe");
}

TEST_F(Api, ANamesakeWhoChoosesNoOtherNameIsNumbered)
{
    const QString match = "matches/" + one.post("matches", {{"game", "nim"}})["id"].toString();
    Guest namesake(server.url(), "one");
    EXPECT_FALSE(namesake.ask("POST", match + "/join", {{"name", "ONE"}}));
    EXPECT_EQ(namesake.post(match + "/join")["seat"], 2);
    EXPECT_EQ(one.ask("GET", match)->value("seats")[1]["name"], "one 2");
}

TEST_F(Api, ADatabaseOfALaterVersionIsRefusedByItsNumber)
{
    server.kill();
    net::Database(folder.filePath("server.db")).execute("INSERT INTO migrations VALUES (77)");
    EXPECT_THAT([&] { server.restart(); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("format 77")));
}

} // namespace
} // namespace tafla::test
