#include "net/remote/Summary.h"

#include <QJsonArray>

namespace tafla::net {

Summary::Summary(const QJsonObject& json)
    : id(json[u"id"].toString()),
      name(json[u"name"].toString()),
      title(json[u"title"].toString()),
      stage(json[u"stage"].toString()),
      free(json[u"free"].toInt()),
      own(json[u"own"].toBool()),
      isPrivate(json[u"private"].toBool())
{
    for (const QJsonValue seat : json[u"seats"].toArray()) {
        const std::string computer = seat[u"computer"].toString().toStdString();
        seats.push_back({seat[u"title"].toString(),
                         computer.empty()
                             ? seat[u"name"].toString()
                             : QString::fromStdString(Message("net", "Computer: %1").with(computer).text()),
                         !computer.empty()});
    }
}

Message Summary::progress() const
{
    if (isOpen())
        return Message("net", "Seats taken: %1 of %2").with(std::ssize(seats) - free, seats.size());
    if (stage == u"paused")
        return Message("net", "Paused");
    return stage == u"over" ? Message("net", "Over") : Message("net", "Being played");
}

Message Summary::seating() const
{
    const QString nobody = QString::fromStdString(Message("net", "free").text());
    QStringList parts;
    for (const Chair& chair : seats)
        parts << chair.title + ": " + (chair.sitter.isEmpty() ? nobody : chair.sitter);
    return Message::verbatim(parts.join("; ").toStdString());
}

} // namespace tafla::net
