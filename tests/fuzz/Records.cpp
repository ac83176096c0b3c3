// Reads a file of records, or with no extension a pasted text.
#include "fuzz/Targets.h"
#include "record/Collection.h"

namespace tafla::fuzz {
namespace {

/// Whatever was read must come back from every format that takes it, and end in the same place.
void writeAndReadAgain(const record::Replayed& game, record::Format format)
{
    const Result<std::string> text = record::writeRecord(game.record, format);
    if (!text)
        return;
    const auto file = record::Collection::fromBytes(*text, "again" + std::string(record::extensionOf(format)));
    const auto again = file ? file->replay(0) : fail(file.error());
    if (!again)
        giveUp(again.error().text(), *text);
    if (file->size() != 1 || again->plies != game.plies)
        giveUp("The copy has other games or moves.", *text);
}

} // namespace

void readRecords(const std::string& bytes, const std::string& extension)
{
    constexpr int mostGamesTried = 4;
    const auto file = extension.empty() ? record::Collection::fromPasted(bytes)
                                        : record::Collection::fromBytes(bytes, "input" + extension);
    for (int index = 0; file && index < std::min(file->size(), mostGamesTried); ++index) {
        file->summary(index);
        if (const auto game = file->replay(index)) {
            for (const record::Format format : record::formatsFor(game->record))
                writeAndReadAgain(*game, format);
        }
    }
}

} // namespace tafla::fuzz
