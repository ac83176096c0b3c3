#include "film/reel/Index.h"

#include "base/Text.h"
#include "base/TextFile.h"

#include <QDateTime>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace tafla::film {
namespace {

constexpr std::size_t mostIndexBytes = 16 << 20;
constexpr int longestSide = 16'384;

QString stamp(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC).toString(Qt::ISODateWithMs);
}

std::optional<Time> timeIn(const QJsonValue& value)
{
    const QDateTime time = QDateTime::fromString(value.toString(), Qt::ISODateWithMs);
    return time.isValid() ? std::optional(Time(Duration(time.toMSecsSinceEpoch()))) : std::nullopt;
}

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

Result<> append(const std::filesystem::path& folder, const QJsonObject& object)
{
    QFile file(folder / indexName);
    if (file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered)) {
        QByteArray bytes = compact(object);
        if (file.size() == 0)
            bytes.prepend(compact({{"format", indexFormat}}));
        else if (file.seek(file.size() - 1) && file.read(1) != "\n")
            bytes.prepend('\n');
        if (file.write(bytes) == bytes.size())
            return {};
    }
    return fail(Message("film", "The file cannot be written: %1.")
                    .with(file.errorString().toStdString())
                    .at(file.fileName().toStdString()));
}

void readLine(const QJsonObject& line, Index& index)
{
    const QString event = line[u"event"].toString();
    const std::string file = line[u"file"].toString().toStdString();
    const std::optional<Time> time = timeIn(line[u"time"]);
    if (!time)
        return;
    if (event == u"reel") {
        const Reel reel{file, line[u"camera"].toInt(), {line[u"width"].toInt(), line[u"height"].toInt()}, *time};
        // A folder that somebody sent can name nothing outside itself.
        const bool inside = file.ends_with(".mkv") && file.find('/') == std::string::npos;
        if (inside && reel.camera >= 1 && reel.camera <= mostCameras && !reel.size.isEmpty()
            && std::max(reel.size.width(), reel.size.height()) <= longestSide)
            index.reels.push_back(reel);
    } else if (event == u"end") {
        const auto reel =
            std::find_if(index.reels.rbegin(), index.reels.rend(), [&](const Reel& each) { return each.file == file; });
        if (reel != index.reels.rend())
            reel->end = time;
    } else if (const std::optional<Time> from = timeIn(line[u"from"]); from && event == u"placed") {
        index.placings.push_back({*from, *time});
    }
}

} // namespace

Result<Index> readIndex(const std::filesystem::path& folder)
{
    const std::filesystem::path path = folder / indexName;
    Index index;
    if (std::error_code error; !std::filesystem::exists(path, error))
        return index;
    const Result<std::string> text = base::readFile(path, mostIndexBytes);
    if (!text)
        return fail(text.error());
    const std::string lines = base::decodeText(*text);
    for (const std::string_view each : base::split(lines, "\n")) {
        const QJsonObject line = QJsonDocument::fromJson(QByteArrayView(each).toByteArray()).object();
        if (const int format = line[u"format"].toInt(); format > indexFormat) {
            return fail(Message("film", "This video has format %1, which needs a newer Tafla. This one reads up to %2.")
                            .with(format, indexFormat)
                            .at(path.string()));
        }
        readLine(line, index);
    }
    return index;
}

Result<> noteReel(const std::filesystem::path& folder, const Reel& reel)
{
    return append(folder, {{"event", "reel"},
                           {"file", QString::fromStdString(reel.file)},
                           {"camera", reel.camera},
                           {"width", reel.size.width()},
                           {"height", reel.size.height()},
                           {"time", stamp(reel.start)}});
}

Result<> noteEnd(const std::filesystem::path& folder, const std::string& file, Time end)
{
    return append(folder, {{"event", "end"}, {"file", QString::fromStdString(file)}, {"time", stamp(end)}});
}

Result<> notePlacing(const std::filesystem::path& folder, Span placing)
{
    return append(folder, {{"event", "placed"}, {"from", stamp(placing.from)}, {"time", stamp(placing.to)}});
}

} // namespace tafla::film
