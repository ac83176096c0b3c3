// A running `tafla-cli appliance`, with phones around it and somebody at its console.
#pragma once

#include "cli/Program.h"
#include "gui/lobby/Tables.h"
#include "net/Servers.h"

namespace tafla::test {

class CupboardTest : public ProgramTest {
protected:
    CupboardTest();
    ~CupboardTest() override;

    /// Cuts the power of one that is running. The port and the database stay the same.
    void powerUp(const QString& options);
    /// Types a line, and waits for its answer.
    QJsonObject type(const QString& line);
    /// A refusal fails the test.
    QJsonObject order(const QString& line);
    std::string refusalAt(const QString& line);
    QStringList awaitLit(const std::function<bool(const QStringList&)>& holds);

    /// Where a phone that opens the bare address is led.
    QString matchOnTable();
    /// Takes the next seat at the table, and watches.
    Guest& sitDown(const QString& name);
    QJsonObject act(Guest& guest, const QString& verb, const QJsonObject& body = {});
    QJsonObject viewOf(Guest& guest);
    /// The host makes Catan's first legal move until a seat can build and trade.
    void playToFirstTrading();

    QUrl url;
    QString match;
    std::vector<QJsonObject> events; ///< All but the console's answers.

private:
    QByteArray nextLine();

    QProcess m_process;
    std::vector<std::unique_ptr<Guest>> m_guests;
};

} // namespace tafla::test
