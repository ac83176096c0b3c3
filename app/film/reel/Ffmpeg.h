// Runs FFmpeg as a program of its own, so that nothing that befalls it can touch a match.
#pragma once

#include "base/Result.h"

#include <QProcess>

#include <filesystem>

namespace tafla::film {

/// The program that TAFLA_FFMPEG names, or else `ffmpeg` on the PATH. A refusal says how to install it.
Result<QString> findFfmpeg();

/// Returns at once. FFmpeg gives way to Tafla's own threads, and Ctrl-C does not reach it: it ends with its input.
Result<> startFfmpeg(QProcess& process, const QStringList& arguments);

/// Why a process that has ended did not succeed; empty if it did.
Message ffmpegFault(QProcess& process);

/// A path that FFmpeg cannot take for an option or an address.
QString ffmpegPath(const std::filesystem::path& path);

} // namespace tafla::film
