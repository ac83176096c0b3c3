#include "video/ReelWriter.h"

#include "film/reel/Ffmpeg.h"
#include "film/reel/RawVideo.h"
#include "platform/Files.h"

#include <QDateTime>
#include <QFile>

namespace tafla::video {
namespace {

using namespace std::chrono_literals;

/// About a second of 720p, which also bridges the time that FFmpeg takes to start.
constexpr qint64 mostBytesWaiting = 48 << 20;
constexpr auto ffmpegPatience = 30s;

film::Time timeOfDay(base::Instant instant)
{
    return std::chrono::round<film::Duration>(std::chrono::system_clock::now() - (base::steadyClock().now() - instant));
}

QSize storedSize(QSize frame, int height)
{
    return film::evenSize(frame.height() > height ? frame.scaled(frame.width(), height, Qt::KeepAspectRatio) : frame);
}

/// Nothing is held back: no look-ahead in the encoder, and a cluster goes to the file twice a second. Matroska that is
/// cut off anywhere plays up to there.
QStringList recordingArguments(QSize size, const std::filesystem::path& file)
{
    return film::rawVideoInput()
           << QString("-filter_threads 1 -vf scale=%1:%2:flags=area,format=yuv420p -colorspace smpte170m "
                      "-fps_mode passthrough -enc_time_base 1:1000 "
                      "-c:v libx264 -threads 1 -preset superfast -tune zerolatency -crf 25 "
                      "-force_key_frames expr:gte(t,n_forced*2) "
                      "-f matroska -cluster_time_limit 500 -flush_packets 1 -xerror -n")
                  .arg(size.width())
                  .arg(size.height())
                  .split(' ')
           << film::ffmpegPath(file);
}

} // namespace

Result<std::unique_ptr<ReelWriter>> ReelWriter::begin(const std::filesystem::path& folder, int camera,
                                                      const device::Frame& first, Quality quality)
{
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error)
        return fail(Message("video", "The folder cannot be made: %1.").with(error.message()).at(folder.string()));

    std::unique_ptr<ReelWriter> writer(new ReelWriter);
    const film::Time start = timeOfDay(first.captured);
    const QString when =
        QDateTime::fromMSecsSinceEpoch(start.time_since_epoch().count()).toString("yyyyMMdd-hhmmss-zzz");
    writer->m_folder = folder;
    writer->m_frameSize = {first.width, first.height};
    writer->m_reel = {QString("camera%1-%2.mkv").arg(camera).arg(when).toStdString(), camera,
                      storedSize(writer->m_frameSize, quality.height), start};
    writer->m_first = first.captured;
    writer->m_period = quality.period;
    writer->m_lastProgress = base::steadyClock().now();

    if (const Result<> noted = film::noteReel(folder, writer->m_reel); !noted)
        return fail(noted.error());
    QProcess& process = writer->m_process;
    process.setStandardOutputFile(QProcess::nullDevice());
    QObject::connect(&process, &QProcess::bytesWritten, &process,
                     [self = writer.get()] { self->m_lastProgress = base::steadyClock().now(); });
    const QStringList arguments = recordingArguments(writer->m_reel.size, folder / writer->m_reel.file);
    if (const Result<> started = film::startFfmpeg(process, arguments); !started)
        return fail(started.error());
    process.write(film::rawVideoHeader(writer->m_frameSize));
    return writer;
}

ReelWriter::~ReelWriter()
{
    close();
    if (!hasEnded() && !m_process.waitForFinished(film::Duration(ffmpegPatience).count())) {
        m_process.kill();
        m_process.waitForFinished();
    }
    // Without this line, a reader measures the file.
    if (m_last >= 0ms && film::ffmpegFault(m_process).empty())
        std::ignore = film::noteEnd(m_folder, m_reel.file, m_reel.start + m_last + m_period);
}

bool ReelWriter::suits(const device::Frame& frame) const
{
    return QSize(frame.width, frame.height) == m_frameSize
           && std::chrono::abs(timeOfDay(m_first) - m_reel.start) < 300ms;
}

void ReelWriter::add(const device::Frame& frame)
{
    const auto time = std::chrono::round<film::Duration>(frame.captured - m_first);
    if (hasEnded() || time <= m_last || m_process.bytesToWrite() > mostBytesWaiting)
        return;
    m_last = time;
    m_process.write(film::rawVideoPicture(frame.pixels.get(), m_frameSize, frame.stride, time));
}

void ReelWriter::close()
{
    if (!std::exchange(m_closed, true))
        m_process.closeWriteChannel();
}

void ReelWriter::tend()
{
    if ((m_closed || m_process.bytesToWrite() > 0) && base::steadyClock().now() - m_lastProgress > ffmpegPatience)
        m_process.kill();
    // Left to itself, Linux would keep half a minute in memory, for a power cut to take.
    platform::startStoring(m_folder / m_reel.file);
}

Message ReelWriter::fault()
{
    const Message why = film::ffmpegFault(m_process);
    m_last = -1ms; // How much of it reached the file is not known.
    return why.empty() ? Message("video", "FFmpeg has stopped.") : why;
}

} // namespace tafla::video
