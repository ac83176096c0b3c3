#include "appliance/Cupboard.h"

#include <QJsonDocument>

namespace tafla::test {

CupboardTest::CupboardTest()
{
    qputenv("XDG_DATA_HOME", folder.filePath("data").toUtf8());
}

CupboardTest::~CupboardTest()
{
    m_process.kill();
    m_process.waitForFinished(patience);
}

QByteArray CupboardTest::nextLine()
{
    if (!eventually([this] { return m_process.canReadLine() || m_process.state() == QProcess::NotRunning; })
        || !m_process.canReadLine())
        throw std::runtime_error("The appliance is silent. " + m_process.readAllStandardError().toStdString());
    return m_process.readLine().trimmed();
}

void CupboardTest::powerUp(const QString& options)
{
    m_process.kill();
    m_process.waitForFinished(patience);
    start(m_process, QString("appliance --json --seed 1 --database a.db --port %1 %2").arg(url.port(0)).arg(options));
    url = QUrl(QString(nextLine()).remove("listening on "));
    match = matchOnTable();
}

QJsonObject CupboardTest::type(const QString& line)
{
    m_process.write(line.toUtf8() + '\n');
    for (;;) {
        QJsonObject event = QJsonDocument::fromJson(nextLine()).object();
        if (event["event"] == "console")
            return event;
        events.push_back(event);
    }
}

QJsonObject CupboardTest::order(const QString& line)
{
    QJsonObject answer = type(line);
    if (!answer["ok"].toBool())
        throw std::runtime_error(QString(line + ": " + answer["text"].toString()).toStdString());
    return answer;
}

std::string CupboardTest::refusalAt(const QString& line)
{
    const QJsonObject answer = type(line);
    return answer["ok"].toBool() ? "(not refused)" : words(answer["text"]);
}

QStringList CupboardTest::awaitLit(const std::function<bool(const QStringList&)>& holds)
{
    QStringList lit;
    await("the lights", [&] { return holds(lit = order("lit")["sites"].toVariant().toStringList()); });
    return lit;
}

QString CupboardTest::matchOnTable()
{
    return (*Guest(url, "Passer-by").ask("GET", "server"))["match"].toString();
}

Guest& CupboardTest::sitDown(const QString& name)
{
    Guest& guest = *m_guests.emplace_back(std::make_unique<Guest>(url, name));
    act(guest, "join");
    guest.watch(match);
    return guest;
}

QJsonObject CupboardTest::act(Guest& guest, const QString& verb, const QJsonObject& body)
{
    return guest.post("matches/" + match + u'/' + verb, body);
}

QJsonObject CupboardTest::viewOf(Guest& guest)
{
    return *guest.ask("GET", "matches/" + match);
}

void CupboardTest::playToFirstTrading()
{
    for (QJsonArray moves; !(moves = order("moves")["moves"].toArray()).contains("end");)
        order("move " + moves.first().toString());
}

} // namespace tafla::test
