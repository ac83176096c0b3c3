#include "cli/Visiting.h"

#include "cli/Console.h"
#include "cli/Interrupt.h"
#include "cli/Narrator.h"
#include "device/QtText.h"
#include "net/remote/Entry.h"

#include <QEventLoop>

namespace tafla::cli {
namespace {

using Deed = net::RemoteMatch::Deed;

std::optional<Deed> deedNamed(const std::string& word)
{
    static const std::map<std::string, Deed> deeds{
        {"draw", Deed::OfferDraw}, {"pause", Deed::OfferPause}, {"accept", Deed::Accept}, {"decline", Deed::Decline},
        {"resume", Deed::Resume},  {"resign", Deed::Resign},    {"leave", Deed::Leave},   {"start", Deed::Start}};
    const auto found = deeds.find(word);
    return found == deeds.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Result<std::shared_ptr<net::RemoteMatch>> enterMatch(const std::string& link, const std::string& name, bool watchOnly)
{
    constexpr std::chrono::seconds patience{10};
    const Result<net::Link> parsed = net::parseLink(QString::fromStdString(link));
    if (!parsed)
        return fail(parsed.error());
    if (parsed->match.isEmpty())
        return fail(Message("cli", "This address names no match. An invitation ends in #m= and the match's id."));

    Result<std::shared_ptr<net::RemoteMatch>> result;
    QEventLoop loop;
    const auto finish = [&](Result<std::shared_ptr<net::RemoteMatch>> outcome) {
        result = std::move(outcome);
        loop.quit();
    };
    const Interrupt interrupt([&] { loop.quit(); });
    net::Entry entry(*parsed, {.name = QString::fromStdString(name), .watchOnly = watchOnly});
    QObject::connect(&entry, &net::Entry::entered, &loop, finish);
    QObject::connect(&entry, &net::Entry::failed, &loop, [&](const Message& why) { finish(fail(why)); });
    // A match that has been entered is waited for however long it takes, but a mistyped address is not.
    QTimer watchman;
    watchman.callOnTimeout(&loop, [&] {
        if (const Message why = entry.trouble(); !why.empty())
            finish(fail(why));
    });
    watchman.start(patience);
    loop.exec();
    return result;
}

void narrateRemoteMatch(net::RemoteMatch& match, Narrator& narrator, bool json, QObject& context)
{
    const auto say = [&narrator, json](const char* event, const Message& text, QJsonObject fields = {}) {
        fields["event"] = event;
        fields["text"] = toQString(text);
        if (json)
            print(fields);
        else
            narrator.remark(text);
    };
    const auto tellNews = [&match, say, said = std::map<std::string, Message>()]() mutable {
        const auto isNew = [&](const char* topic, const Message& now) {
            return std::exchange(said[topic], now) != now && !now.empty();
        };
        if (isNew("connection", match.state()))
            say("connection", match.state(),
                {{"connected", match.account().isReady()}, {"seat", match.seat().number()}});
        if (const Message seats = match.summary().seating(); isNew("seats", seats))
            say("seats", seats);
        if (isNew("waiting", match.delay()))
            say("waiting", match.delay());
        if (isNew("offer", match.offer()))
            say("offer",
                match.mustAnswer() ? Message("cli", "%1 Type \"accept\" or \"decline\".").with(match.offer())
                                   : match.offer(),
                {{"must_answer", match.mustAnswer()}});
    };
    QObject::connect(&match, &net::RemoteMatch::changed, &context, tellNews);
    QObject::connect(&match, &net::RemoteMatch::remarked, &context,
                     [say](const Message& what) { say("remark", what); });
    QObject::connect(&match, &net::RemoteMatch::moveRefused, &context, [&narrator](const Message& why) {
        narrator.rejected({.kind = table::Complaint::Kind::Illegal, .reason = why});
    });
    emit match.changed();
}

Message remoteWordsHelp()
{
    return Message("cli",
                   "On a server, \"undo\", \"draw\" and \"pause\" ask the others, who \"accept\" or \"decline\". "
                   "There are also \"resume\", \"resign\", and \"link\" for your personal link. Before the "
                   "match there are \"leave\", and \"start\", which gives the free seats to the computer.");
}

bool isRemoteWord(const std::string& word)
{
    return deedNamed(word) || word == "link";
}

bool remoteWordIsDue(const net::RemoteMatch& match, const std::string& word)
{
    const std::optional<Deed> deed = deedNamed(word);
    if (!deed)
        return true;
    return match.isSettled() && (*deed == Deed::Decline ? match.mustAnswer() : match.may(*deed));
}

void obeyRemoteWord(net::RemoteMatch& match, const std::string& word, bool json)
{
    if (const std::optional<Deed> deed = deedNamed(word))
        return match.act(*deed);
    match.makePersonalLink([json](const net::Link& link) {
        if (json)
            print(QJsonObject{{"event", "link"}, {"link", link.text()}});
        else
            print(Message("cli", "Whoever has this link plays as you: %1").with(link.text().toStdString()));
    });
}

} // namespace tafla::cli
