#include "vision/Damage.h"

#include <QFile>
#include <QtEndian>

#include <array>
#include <atomic>
#include <mutex>

namespace tafla::vision {
namespace {

using namespace std::string_view_literals;

bool jpegEnds(std::string_view bytes)
{
    // Segments are skipped by their length, because a thumbnail inside one has an end mark of its own.
    for (std::size_t at = 2; (at = bytes.find('\xFF', at)) != std::string_view::npos && at + 1 < bytes.size();) {
        const auto marker = static_cast<uchar>(bytes[at + 1]);
        if (marker == 0xD9)
            return true;
        const bool hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
        at += hasLength && at + 4 <= bytes.size() ? 2 + qFromBigEndian<quint16>(&bytes[at + 2]) : 1;
    }
    return false;
}

std::uint32_t crc32(std::string_view bytes)
{
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> entries{};
        for (std::uint32_t byte = 0; byte < entries.size(); ++byte) {
            entries[byte] = byte;
            for (int bit = 0; bit < 8; ++bit)
                entries[byte] = (entries[byte] >> 1) ^ ((entries[byte] & 1) * 0xEDB88320);
        }
        return entries;
    }();
    std::uint32_t crc = ~0U;
    for (const char byte : bytes)
        crc = (crc >> 8) ^ table[static_cast<uchar>(crc ^ static_cast<uchar>(byte))];
    return ~crc;
}

/// libpng would find a wrong checksum too, but writes its own line to the terminal.
bool pngIsWhole(std::string_view bytes)
{
    constexpr std::size_t framing = 12; // Length, name and checksum.
    for (bytes.remove_prefix(8); bytes.size() >= framing;) {
        const std::size_t length = qFromBigEndian<quint32>(bytes.data());
        if (framing + length > bytes.size())
            return false;
        const std::string_view chunk = bytes.substr(4, 4 + length);
        if (chunk.starts_with("IDAT") && crc32(chunk) != qFromBigEndian<quint32>(&bytes[8 + length]))
            return false;
        if (chunk.starts_with("IEND"))
            return true;
        bytes.remove_prefix(framing + length);
    }
    return false;
}

thread_local bool* lostDataFlag = nullptr;
std::atomic<QtMessageHandler> formerHandler = nullptr;

void intercept(QtMsgType type, const QMessageLogContext& context, const QString& text)
{
    if (lostDataFlag && type != QtFatalMsg) {
        for (const auto* sign : {u"premature end", u"bad Huffman code", u"bad arithmetic code", u"instead of RST"})
            *lostDataFlag |= text.contains(QStringView(sign), Qt::CaseInsensitive);
    } else if (const QtMessageHandler handler = formerHandler) {
        handler(type, context, text);
    }
}

} // namespace

bool isIncomplete(QFile& file)
{
    uchar* mapped = file.map(0, file.size());
    if (!mapped)
        return false;
    const std::string_view bytes(reinterpret_cast<const char*>(mapped), file.size());
    bool cut = false;
    if (bytes.starts_with("\xFF\xD8"sv))
        cut = !jpegEnds(bytes);
    else if (bytes.starts_with("\x89PNG\r\n\x1A\n"sv))
        cut = !pngIsWhole(bytes);
    else if (bytes.starts_with("GIF8"sv))
        cut = !bytes.ends_with(';');
    else if (bytes.starts_with("BM"sv))
        cut = bytes.size() < 6 || qFromLittleEndian<quint32>(&bytes[2]) > bytes.size();
    file.unmap(mapped);
    return cut;
}

DecoderComplaints::DecoderComplaints()
{
    static std::once_flag installed;
    std::call_once(installed, [] { formerHandler = qInstallMessageHandler(intercept); });
    lostDataFlag = &m_lostData;
}

DecoderComplaints::~DecoderComplaints()
{
    lostDataFlag = nullptr;
}

} // namespace tafla::vision
