#include "record/Encoding.h"

#include "base/Text.h"
#include "base/TextFile.h"

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

namespace tafla::record {
namespace {

/// Read as base::decodeText does, so that UTF-8 in the same file survives.
constexpr const char* western = "WINDOWS-1252";
constexpr std::size_t sampleBytes = 65536;

bool isHigh(char byte)
{
    return (byte & 0x80) != 0;
}

std::size_t nextHigh(std::string_view bytes, std::size_t at)
{
    for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
        std::memcpy(&word, bytes.data() + at, sizeof word);
        if ((word & 0x8080808080808080) != 0)
            break;
    }
    while (at < bytes.size() && !isHigh(bytes[at]))
        ++at;
    return at;
}

struct Conversion {
    std::string text;
    std::size_t consumed = 0;
    std::size_t faults = 0;
};

/// Stops before the text would grow past `limit`. Nothing, if iconv does not know the character sets.
std::optional<Conversion> convert(std::string_view bytes, const std::string& from, const std::string& to,
                                  std::size_t limit = std::string::npos)
{
    iconv_t handle = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        return std::nullopt;
    const std::unique_ptr<void, int (*)(iconv_t)> closer(handle, iconv_close);
    Conversion done;
    std::array<char, 16384> block{};
    char* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0 && done.text.size() < limit;) {
        char* out = block.data();
        std::size_t room = std::min(block.size(), limit - done.text.size());
        const bool stopped = iconv(handle, &in, &left, &out, &room) == static_cast<std::size_t>(-1);
        const bool full = stopped && errno == E2BIG;
        done.text.append(block.data(), out);
        if (full && out == block.data())
            break;
        if (stopped && !full) {
            const std::size_t unit = std::min<std::size_t>(from.starts_with("UTF-16") ? 2 : 1, left);
            in += unit;
            left -= unit;
            done.text += "\uFFFD";
            ++done.faults;
        }
    }
    done.consumed = static_cast<std::size_t>(in - bytes.data());
    return done;
}

Conversion fromWestern(std::string_view bytes, std::size_t limit = std::string::npos)
{
    static const auto upperHalf = [] {
        std::array<std::string, 128> characters;
        for (std::size_t index = 0; index < characters.size(); ++index)
            characters[index] = base::decodeText(std::string(1, static_cast<char>(0x80 + index)));
        return characters;
    }();
    Conversion done;
    for (std::size_t& at = done.consumed; at < bytes.size() && done.text.size() < limit;) {
        const std::size_t plain = std::min(nextHigh(bytes, at) - at, limit - done.text.size());
        const std::size_t length = plain > 0 ? plain : base::characterLength(bytes.substr(at));
        done.text += length > 0 ? bytes.substr(at, length) : std::string_view(upperHalf[bytes[at] & 0x7F]);
        at += std::max<std::size_t>(length, 1);
    }
    return done;
}

/// Files use the Windows supersets under the names of the standards.
std::string supersetOf(std::string_view name)
{
    std::string plain = base::lowerCase(base::trimmed(name));
    std::erase_if(plain, [](char sign) { return sign == '-' || sign == '_' || sign == ' '; });
    if (plain.starts_with("gb") || plain == "euccn")
        return "GB18030";
    if (plain == "shiftjis" || plain == "sjis" || plain == "xsjis" || plain == "windows31j")
        return "CP932";
    if (plain == "euckr" || plain == "uhc" || plain.starts_with("ksc"))
        return "CP949";
    const bool saysNothing = plain.empty() || plain.starts_with("utf") || plain.ends_with("ascii")
                             || plain == "iso88591" || plain == "latin1" || plain == "windows1252" || plain == "cp1252";
    return saysNothing || name.find('/') != std::string_view::npos ? "" : std::string(base::trimmed(name));
}

/// Each run of high bytes with three bytes on either side, since moves would drown them in any statistics.
std::string sampleOf(std::string_view bytes)
{
    constexpr std::size_t before = 3;
    std::string sample;
    for (std::size_t at = nextHigh(bytes, 0), end = 0; at < bytes.size() && sample.size() < sampleBytes;
         at = nextHigh(bytes, end)) {
        const std::size_t begin = std::max(end, at - std::min(at, before));
        for (end = at; end < bytes.size() && end < at + 4 && end - begin < sampleBytes; ++end)
            at = isHigh(bytes[end]) ? end : at;
        sample.append(bytes.substr(begin, end - begin)).push_back(' ');
    }
    return sample;
}

/// Accented letters come alone or in pairs among plain ones. Other scripts come in longer runs.
bool looksWestern(std::string_view sample, bool isSgf)
{
    const auto isLetter = [&](std::size_t at) {
        return at < sample.size() && (sample[at] | 0x20) >= 'a' && (sample[at] | 0x20) <= 'z';
    };
    std::size_t high = 0;
    std::size_t foreign = 0;
    for (std::size_t at = nextHigh(sample, 0), end = 0; at < sample.size(); at = nextHigh(sample, end)) {
        for (end = at; end < sample.size() && isHigh(sample[end]);)
            ++end;
        // In SGF a lone byte before \] is far likelier to be half of a character than to end a word in brackets.
        const bool beforeEscape = isSgf && sample.substr(end).starts_with("\\]") && !isLetter(at - 1);
        const bool pairAlone = isSgf && end - at == 2 && !isLetter(at - 1) && !isLetter(end);
        high += end - at;
        foreign += end - at > 2 || beforeEscape || pairAlone ? end - at : 0;
    }
    return 4 * foreign <= high;
}

std::string guessed(std::string_view sample)
{
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return supersetOf(uchardet_get_charset(detector.get()));
}

std::string legacyName(std::string_view bytes)
{
    const std::string_view head = bytes.substr(0, sampleBytes);
    const std::string sample = sampleOf(bytes);
    const auto fits = [&](const std::string& name, std::size_t faults) {
        const auto tried = name.empty() ? std::nullopt : convert(sample, name, "UTF-8");
        // A set that does not have ASCII in its place, such as EBCDIC, is no record's.
        return tried && tried->faults <= faults && convert("(;[\\]", name, "UTF-8")->text == "(;[\\]";
    };
    const bool isSgf = head.find(";B[") != std::string_view::npos || head.find("(;") != std::string_view::npos;
    if (const std::size_t at = head.find("CA["); at != std::string_view::npos) {
        const std::string_view rest = head.substr(at + 3, 40);
        if (std::string declared = supersetOf(rest.substr(0, rest.find(']'))); fits(declared, sample.size() / 20))
            return declared;
    }
    if (looksWestern(sample, isSgf))
        return western;
    // A few names are too little for uchardet, which then settles on some alphabet. Go is mostly written in none.
    std::string guess = guessed(sample);
    const bool isAsian = guess.starts_with("CP9") || guess == "GB18030" || guess == "BIG5" || guess == "EUC-JP";
    if ((isAsian || !isSgf || sample.size() > 400 || guess == "WINDOWS-1251") && fits(guess, sample.size() / 100))
        return guess;
    const bool hasLowLead = std::ranges::any_of(sample, [](char byte) { return (byte & 0xE0) == 0x80; });
    for (const char* name : {hasLowLead ? "CP932" : "GB18030", "GB18030"}) {
        if (isSgf && fits(name, 0))
            return name;
    }
    return fits(guess, 0) ? guess : western;
}

} // namespace

Encoding Encoding::of(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return Encoding(bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE");
    // Records begin with ASCII, whose other byte in UTF-16 is zero.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0)
        && (bytes[1] == 0) == (bytes[3] == 0))
        return Encoding(bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE");
    std::size_t sound = 0;
    std::size_t stray = 0;
    for (std::size_t at = nextHigh(bytes, 0); at < bytes.size() && stray < sampleBytes;) {
        const std::size_t length = base::characterLength(bytes.substr(at));
        ++(length > 0 ? sound : stray);
        at = nextHigh(bytes, at + std::max<std::size_t>(length, 1));
    }
    if (stray == 0)
        return Encoding("UTF-8");
    return Encoding(sound > 2 * stray ? western : legacyName(bytes));
}

std::string Encoding::decode(std::string bytes) const
{
    std::string text = isUtf8()            ? std::move(bytes)
                       : m_name == western ? fromWestern(bytes).text
                                           : convert(bytes, m_name, "UTF-8").value_or(Conversion()).text;
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n' && (text[at + 1] != '\r' || text[at + 2] != '\n'))
            text[at] = '\n';
    }
    return text;
}

std::optional<std::string> Encoding::encode(std::string_view text) const
{
    std::optional<Conversion> done = convert(text, "UTF-8", m_name);
    if (done && done->faults == 0)
        return std::move(done->text);
    return m_name == western ? std::optional(std::string(text)) : std::nullopt;
}

std::size_t Encoding::bytesFor(std::string_view bytes, std::size_t length) const
{
    if (isUtf8())
        return length;
    return (m_name == western ? fromWestern(bytes, length)
                              : convert(bytes, m_name, "UTF-8", length).value_or(Conversion()))
        .consumed;
}

} // namespace tafla::record
