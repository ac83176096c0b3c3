#include "film/Encoder.h"

#include "base/Text.h"
#include "film/Decoder.h"
#include "film/reel/Ffmpeg.h"
#include "film/reel/RawVideo.h"
#include "platform/Files.h"
#include "publish/Output.h"

#include <QFileInfo>

namespace tafla::film {
namespace {

constexpr int encoderPatience = 120'000;

} // namespace

Result<> checkFilmPath(const std::filesystem::path& path)
{
    if (base::lowerCase(path.extension().string()) != ".mp4")
        return fail(Message("film", "A film's name has to end in .mp4.").at(path.string()));
    if (const Result<QString> ffmpeg = findFfmpeg(); !ffmpeg)
        return fail(ffmpeg.error());
    return publish::checkWritable(path);
}

Encoder::~Encoder()
{
    m_process.kill();
    m_process.waitForFinished();
}

Result<> Encoder::open(const std::filesystem::path& path, QSize size)
{
    if (Result<> checked = checkFilmPath(path); !checked)
        return checked;
    m_path = path;
    m_partial.setFileName(QFileInfo(path).absoluteFilePath());
    if (!m_partial.open(QIODevice::WriteOnly))
        return unwritable();
    // FFmpeg is handed the open file, which has no name yet, so that not even a crash leaves a part of it behind.
    const platform::Handover handover = platform::handOver(m_partial.handle());
    m_process.setStandardOutputFile(QString::fromStdString(handover.standardOutput));
    const QString output = QString("-vf scale=out_color_matrix=bt709,format=yuv420p,fps=1000/%1 -colorspace bt709 "
                                   "-c:v libx264 -preset veryfast -crf 22 -movflags +faststart -f mp4 -xerror -y")
                               .arg(picturePeriod.count());
    if (Result<> started = startFfmpeg(m_process, rawVideoInput() << output.split(' ') << ffmpegPath(handover.path));
        !started)
        return started;
    m_process.write(rawVideoHeader(size));
    return {};
}

Result<> Encoder::add(const QImage& picture, Duration duration)
{
    m_picture = picture.convertToFormat(QImage::Format_RGB888);
    return send(std::exchange(m_length, m_length + duration));
}

Result<> Encoder::finish()
{
    // Once more, since a picture lasts only until the next.
    if (Result<> sent = m_picture.isNull() ? Result<>() : send(m_length); !sent)
        return sent;
    m_process.closeWriteChannel();
    m_process.waitForFinished(encoderPatience);
    if (m_process.state() != QProcess::NotRunning || m_process.exitStatus() != QProcess::NormalExit
        || m_process.exitCode() != 0)
        return failure();
    return m_partial.commit() ? Result<>() : unwritable();
}

Result<> Encoder::send(Duration time)
{
    m_process.write(rawVideoPicture(m_picture.constBits(), m_picture.size(), m_picture.bytesPerLine(), time));
    while (m_process.bytesToWrite() > 0) {
        if (!m_process.waitForBytesWritten(encoderPatience))
            return failure();
    }
    return {};
}

tl::unexpected<Message> Encoder::unwritable() const
{
    return fail(Message("film", "The file cannot be written: %1.")
                    .with(m_partial.errorString().toStdString())
                    .at(m_path.string()));
}

tl::unexpected<Message> Encoder::failure()
{
    const bool ended = m_process.state() == QProcess::NotRunning || m_process.waitForFinished(2000);
    const Message fault = ended ? ffmpegFault(m_process) : Message();
    return fail((fault.empty() ? Message("film", "FFmpeg does not answer.") : fault).at(m_path.string()));
}

} // namespace tafla::film
