#include "film/reel/Ffmpeg.h"

#include "base/Text.h"
#include "platform/Programs.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace tafla::film {

Result<QString> findFfmpeg()
{
    const QString named = qEnvironmentVariable("TAFLA_FFMPEG");
    QString found = QStandardPaths::findExecutable(named.isEmpty() ? QStringLiteral("ffmpeg") : named);
    if (!found.isEmpty())
        return found;
    if (named.isEmpty())
        return fail(Message("film", "Video needs FFmpeg, which is not installed. On Debian: apt install ffmpeg"));
    return fail(Message("film", "Video needs FFmpeg, but TAFLA_FFMPEG names \"%1\", which is not a program.")
                    .with(base::excerpt(named.toStdString(), 200)));
}

Result<> startFfmpeg(QProcess& process, const QStringList& arguments)
{
    const Result<QString> program = findFfmpeg();
    if (!program)
        return fail(program.error());
    platform::runInBackground(process);
    process.start(*program, QStringList{"-nostdin", "-hide_banner", "-loglevel", "error"} + arguments);
    return {};
}

Message ffmpegFault(QProcess& process)
{
    const bool started = process.error() != QProcess::FailedToStart;
    if (started && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {};
    const QByteArray said = started ? process.readAllStandardError().trimmed().split('\n').front() : QByteArray();
    const std::string cause = said.isEmpty() ? process.errorString().toStdString() : said.toStdString();
    return Message("film", "FFmpeg has stopped: %1.").with(base::excerpt(cause, 200));
}

QString ffmpegPath(const std::filesystem::path& path)
{
    return "file:" + QFileInfo(path).absoluteFilePath();
}

} // namespace tafla::film
