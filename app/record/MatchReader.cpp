// From the text of a .tafla-match file to a Record.
#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "record/MatchFile.h"
#include "record/NotesJson.h"

#include <QDateTime>
#include <QJsonArray>

#include <algorithm>
#include <charconv>

namespace tafla::record {
namespace {

/// The longest header has a whole game file with every character escaped. Parsing a longer line could take
/// gigabytes.
constexpr std::size_t longestLine = 8 * base::limits::gameFileBytes;

/// A time only informs, so one that cannot be read is left out.
std::optional<Time> timeOf(const QJsonObject& object)
{
    const auto time = QDateTime::fromString(object["time"].toString(), Qt::ISODateWithMs);
    if (!time.isValid())
        return {};
    return Time(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

Result<std::vector<Occupant>> seatsOf(const QJsonObject& object)
{
    const QJsonValue value = object["seats"];
    const QJsonArray entries = value.toArray();
    if ((!value.isArray() && !value.isUndefined()) || entries.size() > base::limits::seats)
        return fail(Message("record", "\"seats\" must be a list of at most %1 seats.").with(base::limits::seats));
    std::vector<Occupant> seats;
    for (const auto& entry : entries) {
        const QJsonObject fields = entry.toObject();
        Occupant& seat = seats.emplace_back(Occupant::screen());
        // A kind from a later version can still be played by hand.
        const auto* kind = std::ranges::find(occupantKinds, fields["kind"].toString().toStdString());
        if (kind != occupantKinds.end())
            seat.kind = static_cast<Occupant::Kind>(kind - occupantKinds.begin());
        seat.opponent = fields["opponent"].toString().toStdString();
        if (seat.opponent.starts_with("uci:") || seat.opponent.starts_with("gtp:"))
            seat.opponent.insert(0, savedCommandPrefix);
        seat.name = fields["name"].toString().toStdString();
        if (fields["delivery"] == "shown")
            seat.delivery = Occupant::Delivery::Shown;
    }
    return seats;
}

Result<std::uint64_t> seedOf(const QJsonObject& object)
{
    const QJsonValue value = object["seed"];
    if (value.isUndefined())
        return 0;
    const std::string text = value.isDouble() ? std::to_string(value.toInteger(-1)) : value.toString().toStdString();
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size())
        return fail(Message("record", "\"seed\" must be a whole number from 0."));
    return seed;
}

/// A missing one is zero.
Result<Duration> durationAt(const QJsonObject& object, const char* key)
{
    constexpr Duration longest = std::chrono::days(365);
    const Duration value(object.contains(key) ? object[key].toInteger(-1) : 0);
    if (value < Duration::zero() || value > longest)
        return fail(Message("record", "\"%1\" must be a whole number of milliseconds, from 0 to a year.").with(key));
    return value;
}

Result<> readClock(const QJsonObject& object, Header& header)
{
    if (!object.contains("clock"))
        return {};
    const QJsonObject fields = object["clock"].toObject();
    TimeControl& clock = header.clock.emplace();
    Result<> read = firstRefusal(
        {store(durationAt(fields, "initial"), clock.initial), store(durationAt(fields, "increment"), clock.increment)});
    if (read && clock.initial == Duration::zero())
        return fail(Message("record", "\"clock\" must have an \"initial\" time above 0."));
    return read;
}

Result<> readHeader(const QJsonObject& object, Record& record)
{
    for (const auto& entry : object["tags"].toArray()) {
        const QJsonArray pair = entry.toArray();
        record.tags.push_back({pair.at(0).toString().toStdString(), pair.at(1).toString().toStdString()});
    }
    Header& header = record.header;
    header.started = timeOf(object);
    return firstRefusal({checkFormat(object, newestMatchFormat), store(textAt(object, "game"), header.game),
                         store(textAt(object, "rules"), header.rules),
                         store(dictionaryAt(object, "options"), header.options),
                         store(textAt(object, "position", ""), header.position), store(seedOf(object), header.seed),
                         store(seatsOf(object), header.seats), readClock(object, header)});
}

Result<> readTakeBack(const QJsonObject& object, Record& record)
{
    const int plies = object["plies"].toInt();
    const int played = record.tree[record.current].depth;
    if (plies < 1 || plies > played)
        return fail(
            Message("record", "\"plies\" must be from 1 to the number of moves played, which is %1.").with(played));
    record.goTo(record.tree.before(record.current, plies));
    return {};
}

Result<> readNode(const QJsonObject& object, bool hasMove, int line, Record& record)
{
    std::string move;
    Duration spent{};
    if (auto read = firstRefusal(
            {store(textAt(object, "move", hasMove ? nullptr : ""), move), store(durationAt(object, "spent"), spent)});
        !read)
        return read;
    if (hasMove && move.empty())
        return fail(Message("record", "\"%1\" is missing.").with("move"));
    MoveTree& tree = record.tree;
    if (object["again"].toBool() || object.contains("set-up")) {
        record.goTo(tree.append(record.current, std::move(move), line));
        tree.reorder(record.current, 0);
        tree.setTime(record.current, timeOf(object));
    } else {
        record.goTo(tree.play(record.current, std::move(move), timeOf(object), line));
    }
    if (object.contains("set-up"))
        tree.setSetup(record.current, setupOf(object["set-up"].toObject()));
    if (object["by"] == "analysis")
        tree.setAuthor(record.current, Author::Analysis);
    if (object.contains("notes"))
        addNotes(object["notes"].toObject(), tree.editNotes(record.current));
    record.tree.setSpent(record.current, spent);
    if (record.tree[record.tree[record.current].parent].children.size() > mostMatchVariations)
        return fail(
            Message("record", "One position has more than the limit of %1 variations.").with(mostMatchVariations));
    return {};
}

Result<> readOutOfTime(const QJsonObject& object, Record& record)
{
    const int seat = object["seat"].toInt();
    if (seat < 1 || seat > base::limits::seats)
        return fail(Message("record", "\"seat\" must be from 1 to %1.").with(base::limits::seats));
    record.outOfTime = board::Seat::fromNumber(seat);
    return {};
}

Result<> readEvent(const QJsonObject& object, int line, Record& record)
{
    if (object.contains("format") && !object.contains("event"))
        return fail(
            Message("record", "A second match begins here. To play on, save one of them in a file of its own."));
    const auto event = textAt(object, "event");
    if (!event)
        return fail(event.error());
    // Unknown kinds are skipped, but a name that no version writes is a damaged one, and may have been a move.
    if (event->empty() || event->find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos)
        return fail(Message("record", "\"%1\" is not an event. Their names have only lower-case letters and hyphens.")
                        .with(base::excerpt(*event)));
    if (*event == "note") {
        auto text = textAt(object, "text");
        if (!text)
            return fail(text.error());
        record.tree.addNote(record.current, std::move(*text));
    } else if (*event == "notes") {
        addNotes(object, record.tree.editNotes(record.current));
    } else if (*event == "move" || *event == "position") {
        return readNode(object, *event == "move", line, record);
    } else if (*event == "pause") {
        return store(durationAt(object, "spent"), record.spent);
    } else if (*event == "out-of-time") {
        return readOutOfTime(object, record);
    } else if (*event == "forfeit") {
        return firstRefusal(
            {readOutOfTime(object, record), store(textAt(object, "reason", ""), record.forfeit.emplace())});
    } else if (*event == "draw") {
        record.setTag("Result", "1/2-1/2");
    } else if (*event == "take-back") {
        return readTakeBack(object, record);
    } else if (*event == "seats") {
        return store(seatsOf(object), record.header.seats);
    } else if (*event == "start") {
        if (record.tree.size() > 1)
            return fail(Message("record", "The starting position cannot change after the first move."));
        record.positionLine = line;
        return store(textAt(object, "position"), record.header.position);
    }
    return {};
}

} // namespace

Result<ParsedMatch> parseMatch(std::string_view text, const std::string& fileName, int firstLine)
{
    if (std::ranges::count(text, '\n') > mostMatchLines)
        return fail(
            Message("record", "The match has more than the limit of %1 lines.").with(mostMatchLines).at(fileName));
    ParsedMatch parsed{.record = {.fileName = fileName, .positionLine = firstLine}};
    // A power cut can leave zeros where the last line was to go.
    const std::size_t contentEnd = text.find_last_not_of(std::string_view(" \t\n\0", 4)) + 1;
    bool hasHeader = false;
    int number = firstLine - 1;
    for (std::size_t at = 0, end = 0; at < contentEnd; at = end + 1) {
        end = std::min(text.find('\n', at), contentEnd);
        const std::string_view line = text.substr(at, end - at);
        ++number;
        if (base::trimmed(line).empty())
            continue;
        if (line.size() > longestLine)
            return fail(Message("record", "The line is longer than the limit of %1 MiB.")
                            .with(longestLine / base::limits::mebibyte)
                            .at(fileName, number));
        const auto object = parseObject(line);
        // A last line that was written to its end is not torn, so dropping it would lose somebody's edit.
        const bool isWhole =
            line.ends_with('}') && text.substr(end).starts_with('\n') && line.find('\0') == std::string_view::npos;
        if (!object && hasHeader && end == contentEnd && !isWhole)
            break;
        if (!object)
            return fail(object.error().cause.at(fileName, number));
        const auto read = hasHeader ? readEvent(*object, number, parsed.record) : readHeader(*object, parsed.record);
        if (!read)
            return fail(read.error().at(fileName, number));
        hasHeader = true;
        parsed.soundBytes = end + (text.substr(end).starts_with('\n') ? 1 : 0);
    }
    if (!hasHeader)
        return fail(Message("record", "The file is empty, so it holds no match.").at(fileName));
    return parsed;
}

Result<Record> parseMatchHeader(std::string_view text)
{
    const std::size_t begin = std::min(text.find('{'), text.size());
    auto parsed = parseMatch(text.substr(begin, text.find('\n', begin) - begin), {});
    if (!parsed)
        return fail(parsed.error());
    return std::move(parsed->record);
}

Result<Record> readMatchFile(const std::filesystem::path& path)
{
    const auto bytes = base::readFile(path, base::limits::recordBytes);
    if (!bytes)
        return fail(bytes.error());
    auto parsed = parseMatch(base::decodeText(*bytes), path.string());
    if (!parsed)
        return fail(parsed.error());
    return std::move(parsed->record);
}

} // namespace tafla::record
