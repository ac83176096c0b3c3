// Answers calls as a server does, with no socket. Each line is `WHO METHOD PATH BODY`, where WHO is one of two
// players, and ID and CODE in a path stand for the last match and class that were made.
#include "fuzz/Targets.h"
#include "net/Hall.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace tafla::fuzz {
namespace {

QJsonObject answerTo(net::Hall& hall, const net::Call& call)
{
    std::optional<net::Reply> reply;
    hall.submit(call, [&](const net::Reply& given) { reply = given; });
    while (!reply)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!*reply && reply->error().why.empty())
        giveUp("A refusal has no sentence.", call.path.join(u'/').toStdString());
    return reply->value_or(QJsonObject());
}

} // namespace

void answerCalls(const std::string& bytes)
{
    net::Hall hall(QStringLiteral(":memory:"));
    if (const Result<> opened = hall.open(); !opened)
        giveUp(opened.error().text(), {});
    std::vector<QByteArray> tokens;
    for (const char* name : {"One", "Two"})
        tokens.push_back(answerTo(hall, {"POST", {"players"}, {{"name", name}}})["token"].toString().toLatin1());

    QString id;
    QString code;
    for (const QString& line : QString::fromStdString(bytes).split(u'\n', Qt::SkipEmptyParts)) {
        const net::Call call{
            line.section(u' ', 1, 1),
            line.section(u' ', 2, 2).replace("ID", id).replace("CODE", code).split(u'/', Qt::SkipEmptyParts),
            QJsonDocument::fromJson(line.section(u' ', 3).toUtf8()).object(), tokens[line.startsWith(u'2') ? 1 : 0]};
        // Pictures need a screen's fonts, and read nothing of a call.
        if (call.path.empty() || call.path.back() == u"art" || call.path.back() == u"guide")
            continue;
        const QJsonObject answer = answerTo(hall, call);
        id = answer["id"].toString(id);
        code = answer["code"].toString(code);
    }
}

} // namespace tafla::fuzz
