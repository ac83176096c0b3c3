#include "record/Format.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "platform/Files.h"
#include "record/AtomicFile.h"
#include "record/MatchFile.h"
#include "record/Transcript.h"
#include "record/pgn/Pgn.h"
#include "record/sgf/Sgf.h"

#include <algorithm>
#include <cerrno>

namespace tafla::record {
namespace {

/// Those for fewer games come first, so that the first that fits is the customary one.
constexpr std::array formats{Format::Pgn, Format::Pdn, Format::Blksgf, Format::Sgf, Format::Transcript, Format::Match};

/// Other programs' formats name a game without its rules, so those must be the bundled ones.
bool playsAsBundled(const Record& record)
{
    const auto bundled = bundledGame(record.header.game, record.header.options);
    if (!bundled || (*bundled)->description().source == record.header.rules)
        return bundled.has_value();
    // An earlier release's file may differ in its looks or its words.
    Record trial = record;
    trial.loaded = *bundled;
    const auto theirs = replay(trial);
    const auto own = replay(record);
    return theirs && own && theirs->positionText() == own->positionText();
}

Message obstacleTo(Format format, const Record& record)
{
    if (format == Format::Match)
        return {};
    Message obstacle = format == Format::Transcript ? transcript::obstacle(record)
                       : format == Format::Pgn || format == Format::Pdn
                           ? pgn::obstacle(record, format == Format::Pdn)
                           : sgf::obstacle(record, format == Format::Blksgf);
    if (obstacle.empty() && !playsAsBundled(record))
        return Message("record", "This game's rules are not those of the bundled game with its name.");
    return obstacle;
}

template <typename Formats>
std::string extensionsOf(const Formats& some)
{
    std::vector<std::string> extensions;
    std::ranges::transform(some, std::back_inserter(extensions),
                           [](Format format) { return std::string(extensionOf(format)); });
    return base::joined(extensions);
}

} // namespace

std::span<const Format> allFormats()
{
    return formats;
}

std::string_view extensionOf(Format format)
{
    constexpr auto extensions =
        std::to_array<std::string_view>({matchExtension, ".pgn", ".pdn", ".sgf", ".blksgf", ".txt"});
    return extensions[static_cast<std::size_t>(format)];
}

Message nameOf(Format format)
{
    switch (format) {
    case Format::Match: return Message("record", "Tafla match");
    case Format::Pgn: return Message("record", "Portable Game Notation");
    case Format::Pdn: return Message("record", "Portable Draughts Notation");
    case Format::Sgf: return Message("record", "Smart Game Format");
    case Format::Blksgf: return Message("record", "Pentobi game");
    case Format::Transcript: return Message("record", "Othello transcript");
    }
    return {};
}

Result<Format> formatOf(const std::filesystem::path& path)
{
    const std::string extension = base::lowerCase(path.extension().string());
    if (const auto* format = std::ranges::find(formats, extension, extensionOf); format != formats.end())
        return *format;
    return fail(Message("record", "The name must end in one of: %1").with(extensionsOf(formats)).at(path.string()));
}

std::vector<Format> formatsFor(const Record& record)
{
    std::vector<Format> fitting;
    std::ranges::copy_if(formats, std::back_inserter(fitting),
                         [&](Format format) { return obstacleTo(format, record).empty(); });
    return fitting;
}

std::vector<Message> lossesIn(Format format, const Record& record)
{
    std::vector<Message> losses;
    const MoveTree& tree = record.tree;
    const std::vector<MoveTree::NodeId> nodes =
        format == Format::Match ? std::vector<MoveTree::NodeId>() : tree.inOrder();
    const auto loseIf = [&](const auto& test, Message sentence) {
        if (std::ranges::any_of(nodes, test))
            losses.push_back(std::move(sentence));
    };
    loseIf([&](auto node) { return tree[node].time || tree[node].spent > Duration::zero(); },
           Message("record", "The time at which each move was made is left out."));
    if (format == Format::Transcript) {
        const bool isNamed =
            std::ranges::any_of(record.header.seats, [](const Occupant& seat) { return !seat.name.empty(); });
        loseIf([&](auto) { return isNamed || !record.tags.empty(); },
               Message("record", "The players and the other tags are left out."));
        loseIf([&](auto) { return std::ssize(nodes) > tree[record.current].depth + 1; },
               Message("record", "Variations are left out."));
        loseIf([&](auto node) { return tree.hasNotes(node); },
               Message("record", "Comments, marks and drawings are left out."));
        return losses;
    }
    loseIf([&](auto node) { return node == MoveTree::root && node == record.current && !tree[node].children.empty(); },
           Message("record", "The moves, which were all taken back, are left out."));
    if (format != Format::Pgn && format != Format::Pdn)
        return losses;
    loseIf(
        [&](auto node) {
            return std::ranges::any_of(tree.notes(node).drawings,
                                       [](const Drawing& drawing) { return drawing.shape > Drawing::Shape::Arrow; });
        },
        Message("record", "Labels, lines and shapes become plain highlights and arrows."));
    loseIf(
        [&](auto node) {
            return std::ranges::any_of(tree.notes(node).unknown,
                                       [](const Property& property) { return !property.name.starts_with('%'); });
        },
        Message("record", "SGF properties that Tafla does not know are left out."));
    return losses;
}

Result<std::string> writeRecord(const Record& record, Format format)
{
    if (const Message obstacle = obstacleTo(format, record); !obstacle.empty())
        return fail(
            Message("record", "%1 This game can be saved as: %2").with(obstacle, extensionsOf(formatsFor(record))));
    switch (format) {
    case Format::Match: return matchText(record);
    case Format::Pgn:
    case Format::Pdn: return pgn::write(record, format == Format::Pdn);
    case Format::Transcript: return transcript::write(record);
    default: return sgf::write(record);
    }
}

Result<> saveRecords(const std::filesystem::path& path, std::span<const Record> records)
{
    const Result<Format> format = formatOf(path);
    if (!format)
        return fail(format.error());
    std::string text;
    for (const Record& record : records) {
        const Result<std::string> written = writeRecord(record, *format);
        if (!written)
            return fail(written.error().at(path.string()));
        text += *written;
    }
    return writeRecordFile(path, text);
}

Result<> writeRecordFile(const std::filesystem::path& path, std::string_view bytes)
{
    if (bytes.size() > base::limits::recordBytes)
        return fail(Message("record", "The file would pass the limit of %1 MiB, so it was not written.")
                        .with(base::limits::recordBytes / base::limits::mebibyte)
                        .at(path.string()));
    // A match that is being played holds this lock, and would go on writing to a file that is no longer there.
    platform::OpenFile old(path, platform::OpenFile::Purpose::Look);
    if (!old.claim())
        return fail(Message("record", "This match is being played. End it first, or save under another name.")
                        .at(path.string()));
    return writeAtomically(path, bytes);
}

} // namespace tafla::record
