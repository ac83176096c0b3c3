// A libFuzzer target for the reader that the extension of TAFLA_FUZZ_FILE stands for.
#include "record/Collection.h"

#include <cstdio>
#include <cstdlib>

namespace {

using namespace tafla;

[[noreturn]] void giveUp(const std::string& what, const std::string& text)
{
    std::fprintf(stderr, "%s\n%s\n", what.c_str(), text.c_str());
    std::abort();
}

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

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    constexpr int mostGamesTried = 4;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    const std::string name = TAFLA_FUZZ_FILE;
    const auto file =
        name.ends_with(".pasted") ? record::Collection::fromPasted(bytes) : record::Collection::fromBytes(bytes, name);
    for (int index = 0; file && index < std::min(file->size(), mostGamesTried); ++index) {
        file->summary(index);
        if (const auto game = file->replay(index)) {
            for (const record::Format format : record::formatsFor(game->record))
                writeAndReadAgain(*game, format);
        }
    }
    return 0;
}
