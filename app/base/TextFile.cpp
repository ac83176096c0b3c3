#include "base/TextFile.h"

#include "base/Limits.h"
#include "base/Text.h"

#include <array>
#include <cerrno>
#include <fstream>

namespace tafla::base {
namespace {

void appendUtf8(std::string& text, char32_t code)
{
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80 >> following) | (code >> (6 * following)));
    for (int i = following - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
        } else if ((code & 0xF800) == 0xD800) {
            code = 0xFFFD;
        }
        appendUtf8(text, code);
    }
    return text;
}

/// Valid UTF-8 is kept and any other byte read as Windows-1252, so a file cut in mid-character loses only that one.
std::string fromEightBits(std::string_view bytes)
{
    constexpr std::u32string_view windowsOnly = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto byte = static_cast<unsigned char>(bytes[0]);
        const std::size_t length = characterLength(bytes);
        if (length > 0)
            text += bytes.substr(0, length);
        else
            appendUtf8(text, byte < 0xA0 ? windowsOnly[byte - 0x80] : byte);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

std::string toUtf8(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    // Our formats all begin with ASCII, whose other byte in UTF-16 is zero.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0)
        && (bytes[1] == 0) == (bytes[3] == 0))
        return fromUtf16(bytes, bytes[0] == 0);
    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return fromEightBits(bytes);
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& path, std::size_t limit)
{
    const auto refuse = [&](const Message& why) { return fail(why.at(path.string())); };
    const Message tooLarge =
        Message("base", "The file is larger than the limit of %1 MiB.").with(limit / limits::mebibyte);

    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        return refuse(Message("base", "This is a folder, not a file."));
    const auto size = std::filesystem::file_size(path, error);
    if (!error && size > limit)
        return refuse(tooLarge);

    std::ifstream file(path, std::ios::binary);
    if (!file && errno == ENOENT)
        return refuse(Message("base", "There is no such file."));
    if (!file)
        return refuse(Message("base", "The file cannot be opened: %1.").with(std::generic_category().message(errno)));

    // A pipe has no size, so the limit is checked while reading too.
    std::string bytes;
    bytes.reserve(error ? 0 : size);
    std::array<char, 65536> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > limit)
            return refuse(tooLarge);
    }
    if (file.bad())
        return refuse(Message("base", "The file cannot be read: %1.").with(std::generic_category().message(errno)));
    return bytes;
}

std::string decodeText(std::string_view bytes)
{
    std::string text = toUtf8(bytes);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
            continue;
        }
        // Old Macs end a line with \r alone; a second conversion to Windows line ends leaves \r\r\n.
        const std::string_view rest = std::string_view(text).substr(at + 1);
        if (!rest.starts_with('\n') && !rest.starts_with("\r\n"))
            text[kept++] = '\n';
    }
    text.resize(kept);
    // DOS tools close a file with Ctrl-Z.
    if (text.ends_with('\x1A'))
        text.pop_back();
    return text;
}

} // namespace tafla::base
