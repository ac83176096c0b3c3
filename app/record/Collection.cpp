#include "record/Collection.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "record/Encoding.h"
#include "record/MatchFile.h"
#include "record/Pasted.h"
#include "record/Tags.h"
#include "record/Transcript.h"
#include "record/pgn/Pgn.h"
#include "record/sgf/Sgf.h"

#include <algorithm>

namespace tafla::record {

struct Collection::Content {
    std::string fileName;
    std::filesystem::path path; // Empty if there is no file.
    std::string text;
    Format format = Format::Match;
    std::vector<Entry> entries;
    std::string usualGame; // For games of PGN and PDN whose tags name none.

    bool isDraughts() const { return format == Format::Pdn; }
    Passage passage(std::size_t index) const
    {
        const Entry& entry = entries[index];
        return {std::string_view(text).substr(entry.begin, entry.end - entry.begin), entry.line};
    }
};

namespace {

constexpr std::size_t mostGames = 2'000'000;

/// Only a header has this key: in a text its quotation marks would be escaped.
std::vector<Collection::Entry> splitMatches(std::string_view text)
{
    const std::uint32_t start = text.starts_with("\uFEFF") ? 3 : 0;
    std::vector<Collection::Entry> entries{{1, start, static_cast<std::uint32_t>(text.size())}};
    for (std::size_t at = text.find('\n', text.find('{')); entries.size() <= mostGames; at = text.find('\n', at)) {
        at = text.find("\"format\":", at);
        if (at == std::string_view::npos)
            break;
        const auto begin = static_cast<std::uint32_t>(text.rfind('\n', at) + 1);
        if (text.substr(begin, text.find('\n', at) - begin).find("\"event\":") != std::string_view::npos)
            continue;
        Collection::Entry& last = entries.back();
        last.end = begin;
        const auto lines = std::ranges::count(text.substr(last.begin, begin - last.begin), '\n');
        entries.push_back({last.line + static_cast<int>(lines), begin, static_cast<std::uint32_t>(text.size())});
    }
    return entries;
}

std::vector<Collection::Entry> splitGames(std::string_view text, Format format)
{
    switch (format) {
    case Format::Match: return splitMatches(text);
    case Format::Pgn:
    case Format::Pdn: return pgn::split(text, format == Format::Pdn, mostGames + 1);
    case Format::Transcript: return transcript::split(text, mostGames + 1);
    default: return sgf::split(text, mostGames + 1);
    }
}

Result<Replayed> replayMatch(Passage passage, const std::string& fileName)
{
    auto parsed = parseMatch(base::decodeText(passage.text), fileName, passage.line);
    if (!parsed)
        return fail(parsed.error());
    Record& record = parsed->record;
    const auto bundled = bundledGame(record.header.game, record.header.options);
    const auto game = bundled && (*bundled)->description().source == record.header.rules ? bundled : gameOf(record);
    if (!game)
        return fail(game.error());
    record.loaded = *game;
    record.header.seats.resize((*game)->seatCount(), Occupant::screen());
    const auto end = record::replay(record);
    auto line = end ? Line::open(record) : fail(end.error());
    if (const Result<> reached = line ? line->goTo(record, record.current) : fail(line.error()); !reached)
        return fail(reached.error());
    const rules::Outcome outcome = outcomeOf(record, *end);
    return Replayed{std::move(record), line->plies(), end->positionText(), outcome};
}

/// As the file that it goes into has its line ends and its character set.
std::optional<std::string> inStyleOf(std::string game, std::string_view file, const Encoding& encoding, bool isSgf)
{
    constexpr std::string_view declaration = "CA[UTF-8]";
    if (isSgf && !encoding.name().starts_with("UTF") && encoding.encode(game) != game)
        game.replace(game.find(declaration), declaration.size(), "CA[" + encoding.name() + "]");
    const std::size_t lineEnd = file.find('\n');
    if (lineEnd == std::string_view::npos || !file.substr(0, lineEnd).ends_with('\r'))
        return encoding.encode(game);
    std::string windows;
    for (const char sign : game)
        windows += sign == '\n' ? std::string_view("\r\n") : std::string_view(&sign, 1);
    return encoding.encode(windows);
}

} // namespace

Result<Collection> Collection::index(std::string bytes, const std::string& fileName, const std::filesystem::path& path)
{
    auto content = std::make_shared<Content>(Content{fileName, path});
    const Encoding encoding = Encoding::of(bytes);
    content->text = encoding.decode(std::move(bytes));
    content->format = formatOfText(content->text, fileName);
    content->entries = splitGames(content->text, content->format);
    if (content->entries.empty())
        return fail(
            Message("record", "No game was found. Tafla reads PGN, PDN, SGF, Othello transcripts and its own matches.")
                .at(fileName));
    if (content->entries.size() > mostGames)
        return fail(Message("record", "The file has more than the limit of 2,000,000 games.").at(fileName));

    // A game that fits both sets of rules is read as the first that fits only one. A few settle it in any real file.
    constexpr std::size_t bytesTried = std::size_t{256} << 10;
    const bool mayBeUnnamed = content->entries.size() > 1 && (content->format == Format::Pgn || content->isDraughts());
    for (std::size_t game = 0; mayBeUnnamed && game < content->entries.size() && content->entries[game].end < bytesTried
                               && content->usualGame.empty();
         ++game)
        content->usualGame = pgn::onlyFittingGame(content->passage(game), content->isDraughts());
    return Collection(std::move(content));
}

Result<Collection> Collection::open(const std::filesystem::path& path)
{
    auto bytes = base::readFile(path, base::limits::recordBytes);
    if (!bytes)
        return fail(bytes.error());
    return index(std::move(*bytes), path.string(), path);
}

Result<Collection> Collection::fromBytes(std::string bytes, const std::string& fileName)
{
    if (bytes.size() > base::limits::recordBytes)
        return fail(Message("record", "The text is larger than the limit of %1 MiB.")
                        .with(base::limits::recordBytes / base::limits::mebibyte)
                        .at(fileName));
    return index(std::move(bytes), fileName, {});
}

Result<Collection> Collection::fromPasted(std::string_view text, const rules::GamePtr& likely)
{
    const std::string name = Message("record", "Pasted text").text();
    const std::optional<Result<Record>> bare = recordOfBareText(text, likely);
    if (!bare)
        return fromBytes(std::string(text), name);
    Result<std::string> match = *bare ? matchText(**bare) : fail(bare->error());
    if (!match)
        return fail(match.error().at(name));
    return fromBytes(std::move(*match), name);
}

Format Collection::format() const
{
    return m_content->format;
}

int Collection::size() const
{
    return static_cast<int>(m_content->entries.size());
}

const Collection::Entry& Collection::entry(int index) const
{
    return m_content->entries[index];
}

std::string_view Collection::text(int index) const
{
    return m_content->passage(index).text;
}

Summary Collection::summary(int index) const
{
    if (format() == Format::Pgn || format() == Format::Pdn)
        return pgn::summarise(text(index), m_content->isDraughts(), m_content->usualGame);
    if (format() == Format::Transcript)
        return {.game = "reversi", .players = {"", ""}};
    if (format() != Format::Match)
        return sgf::summarise(text(index));
    const Result<Record> header = parseMatchHeader(text(index));
    if (!header)
        return {};
    Summary summary{header->header.game,
                    {},
                    std::string(header->tag("Event")),
                    std::string(header->tag("Site")),
                    dateOf(*header, '-'),
                    std::string(header->tag("Result"))};
    std::ranges::transform(header->header.seats, std::back_inserter(summary.players), &Occupant::name);
    return summary;
}

Result<Replayed> Collection::replay(int index) const
{
    const Content& content = *m_content;
    const Passage passage = content.passage(index);
    if (format() == Format::Match) {
        Result<Replayed> replayed = replayMatch(passage, content.fileName);
        if (replayed && !replayed->outcome.over)
            replayed->outcome = statedOutcome(replayed->record);
        return replayed;
    }
    Reading reading = format() == Format::Transcript ? transcript::read(passage)
                      : format() == Format::Pgn || format() == Format::Pdn
                          ? pgn::read(passage, content.isDraughts(), content.usualGame)
                          : sgf::read(passage);
    if (!reading) {
        const Fault& fault = reading.error();
        const Message cause = size() == 1 ? fault.cause : Message("record", "Game %1: %2").with(index + 1, fault.cause);
        return fail(cause.at(content.fileName, fault.line));
    }
    reading->record.fileName = content.fileName;
    const Line& end = reading->end;
    rules::Runner& runner = end.scribe().runner();
    // Go's dead stones are agreed and not taken, so the players' result is better than the count.
    rules::Outcome outcome = statedOutcome(reading->record);
    outcome = outcome.over ? outcome : runner.outcome(end.state(), end.history());
    return Replayed{std::move(reading->record), end.plies(), runner.positionText(end.state()), outcome};
}

Result<Record> Collection::read(int index) const
{
    Result<Replayed> replayed = replay(index);
    if (!replayed)
        return fail(replayed.error());
    return std::move(replayed->record);
}

Result<> Collection::replace(int index, const Record& record)
{
    const Content& content = *m_content;
    const auto refuse = [&](const Message& why) { return fail(why.at(content.fileName)); };
    if (content.path.empty())
        return refuse(Message("record", "This did not come from a file. Save it under a name."));
    const Result<std::string> written = writeRecord(record, format());
    if (!written)
        return refuse(written.error());
    Result<std::string> bytes = base::readFile(content.path, base::limits::recordBytes);
    if (!bytes)
        return fail(bytes.error());
    const Encoding encoding = Encoding::of(*bytes);
    if (encoding.decode(*bytes) != content.text)
        return refuse(Message("record", "The file has changed since it was opened. Save under another name."));

    const Entry& old = entry(index);
    std::string game(format() == Format::Match ? std::string_view(*written) : base::trimmed(*written));
    // Tags begin a line, even where the game that had none did not.
    if (old.begin > 0 && content.text[old.begin - 1] == ' ')
        game.insert(0, "\n");
    const bool isSgf = format() == Format::Sgf || format() == Format::Blksgf;
    const std::optional<std::string> encoded = inStyleOf(std::move(game), content.text, encoding, isSgf);
    if (size() == 1 && !encoding.isUtf8()) {
        *bytes =
            content.text.substr(0, old.begin) + *written + std::string(base::trimmed(content.text.substr(old.end)));
    } else if (encoded) {
        const std::size_t begin = encoding.bytesFor(*bytes, old.begin);
        bytes->replace(begin, encoding.bytesFor(*bytes, old.end) - begin, *encoded);
    } else {
        return refuse(
            Message("record", "The file's character set, %1, lacks a character in this game. Save under another name.")
                .with(encoding.name()));
    }
    Result<Collection> saved = Collection::index(*bytes, content.fileName, content.path);
    if (!saved || saved->size() != size())
        return refuse(
            Message("record", "This game cannot be told from its neighbours in the file. Save under another name."));
    if (Result<> done = writeRecordFile(content.path, *bytes); !done)
        return done;
    *this = std::move(*saved);
    return {};
}

} // namespace tafla::record
