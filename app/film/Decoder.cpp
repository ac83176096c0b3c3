#include "film/Decoder.h"

#include "film/reel/Ffmpeg.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace tafla::film {
namespace {

using namespace std::chrono_literals;

/// A reel may come from anybody, so it is read as what Tafla writes and as nothing else.
QStringList reelInput(const std::filesystem::path& file)
{
    return QString("-protocol_whitelist file -f matroska -c:v h264 -fpsprobesize 0 -i").split(' ') << ffmpegPath(file);
}

QString secondsText(Duration duration)
{
    return QString::number(duration.count()) + "ms";
}

/// Runs FFmpeg, and calls `read` whenever it has written more. Gives the fault with which it ended, if any.
Result<Message> readFrom(const QStringList& arguments, const std::function<Result<>(QProcess&)>& read,
                         const std::stop_token& stop)
{
    constexpr auto patience = 60s;
    QProcess process;
    Result<> result = startFfmpeg(process, arguments);
    for (QDeadlineTimer deadline(patience); result;) {
        const bool ended = process.state() == QProcess::NotRunning;
        result = read(process);
        if (ended)
            break;
        if (process.waitForReadyRead(50))
            deadline.setRemainingTime(patience);
        else if (deadline.hasExpired())
            result = fail(Message("film", "FFmpeg does not answer."));
        if (stop.stop_requested())
            result = fail(Message("film", "Reading the video was stopped."));
    }
    if (result)
        return ffmpegFault(process);
    process.kill();
    process.waitForFinished();
    return fail(result.error());
}

} // namespace

Result<> decodeClip(const Clip& clip, QSize size, const std::function<Result<>(const QImage&)>& take,
                    const std::stop_token& stop)
{
    const auto read = [&](QProcess& process) -> Result<> {
        while (process.bytesAvailable() >= 4LL * size.width() * size.height() && !stop.stop_requested()) {
            QImage picture(size, QImage::Format_RGB32);
            process.read(reinterpret_cast<char*>(picture.bits()), picture.sizeInBytes());
            if (Result<> taken = take(picture); !taken)
                return taken;
        }
        return {};
    };
    for (const Shot& shot : clip.shots) {
        // It begins a little early, so that its last picture falls on its very end, where the move was recognised.
        const Duration early = std::min(shot.offset, (picturePeriod - shot.length % picturePeriod) % picturePeriod);
        // It is decoded from the key frame before, and the rate is made even before that part is dropped: the picture
        // that stands at the shot's start may have been taken well before it.
        const QString filters = QString("fps=1000/%1:round=up:eof_action=pass,trim=start=0:end=%2,"
                                        "scale=%3:%4:force_original_aspect_ratio=decrease,format=rgb32,pad=%3:%4:-1:-1")
                                    .arg(picturePeriod.count())
                                    .arg(secondsText(early + shot.length + picturePeriod * 3 / 5))
                                    .arg(size.width())
                                    .arg(size.height());
        const QStringList arguments =
            QStringList{"-noaccurate_seek", "-ss", secondsText(shot.offset - early)} + reelInput(shot.file)
            + QStringList{"-vf", filters, "-fps_mode", "passthrough", "-f", "rawvideo", "pipe:1"};
        const Result<Message> fault = readFrom(arguments, read, stop);
        if (!fault)
            return fail(fault.error());
        if (!fault->empty())
            return fail(fault->at(shot.file.string()));
    }
    return {};
}

Result<Duration> measureReel(const std::filesystem::path& file, const std::stop_token& stop)
{
    Duration last{};
    // A line for each picture, without decoding it: stream, decoding time, time in milliseconds, and more.
    const auto read = [&](QProcess& process) -> Result<> {
        while (process.canReadLine()) {
            if (const QByteArrayList fields = process.readLine().split(','); fields.size() > 3)
                last = std::max(last, Duration(fields[2].trimmed().toInt()));
        }
        return {};
    };
    const Result<Message> fault =
        readFrom(reelInput(file) + QString("-c copy -f framecrc pipe:1").split(' '), read, stop);
    if (!fault)
        return fail(fault.error());
    return last;
}

} // namespace tafla::film
