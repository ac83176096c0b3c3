// libFuzzer's way in. The environment's TARGET names what is fuzzed, since the command line is libFuzzer's own.
#include "fuzz/Targets.h"

#include <QCoreApplication>

namespace {

tafla::fuzz::Target chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    static const QCoreApplication application(*count, *arguments);
    std::string names;
    for (const auto& [name, target] : tafla::fuzz::targets()) {
        names += " " + name;
        if (name == qgetenv("TARGET").toStdString())
            chosen = target;
    }
    if (!chosen)
        tafla::fuzz::giveUp("Set TARGET to one of:", names);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosen({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
