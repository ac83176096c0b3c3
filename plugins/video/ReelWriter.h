// Feeds one camera's frames to an FFmpeg process, which writes them to one file as they come.
#pragma once

#include "device/Frame.h"
#include "film/reel/Index.h"

#include <QProcess>

namespace tafla::video {

struct Quality {
    int height = 0;          ///< At most.
    film::Duration period{}; ///< From one picture to the next, at least.
};

class ReelWriter {
public:
    /// `first` gives the reel its size and its start, and has still to be added.
    static Result<std::unique_ptr<ReelWriter>> begin(const std::filesystem::path& folder, int camera,
                                                     const device::Frame& first, Quality quality);
    /// Waits for the file to be finished.
    ~ReelWriter();

    /// False if the camera has changed its size, or the computer's clock has been set.
    bool suits(const device::Frame& frame) const;
    /// Dropped if FFmpeg is far behind. Each picture carries its time, so the others stay in place.
    void add(const device::Frame& frame);
    /// FFmpeg finishes in its own time.
    void close();

    /// Call it every so often: it sends what has been written on to the disk, and ends an FFmpeg that hangs.
    void tend();
    bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }
    /// Why it has ended, if that was not asked for.
    Message fault();
    film::Duration length() const { return m_last; }

private:
    ReelWriter() = default;

    std::filesystem::path m_folder;
    film::Reel m_reel;
    QSize m_frameSize;
    base::Instant m_first;
    film::Duration m_last{-1}; // From the first picture.
    film::Duration m_period{};
    base::Instant m_lastProgress;
    bool m_closed = false;
    QProcess m_process;
};

} // namespace tafla::video
