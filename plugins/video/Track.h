// All that one camera films: a new reel after every break, so that each reel keeps true time.
#pragma once

#include "video/ReelWriter.h"

namespace tafla::video {

class Track {
public:
    /// `number` counts from 1.
    Track(int number, Quality quality) : m_number(number), m_quality(quality) {}

    /// Closes the reel, and with an empty folder records no more.
    void setFolder(const std::filesystem::path& folder);
    void take(const device::Frame& frame);
    void setCameraFault(const Message& fault) { m_cameraFault = fault; }
    /// Call it every so often.
    void tend();

    int number() const { return m_number; }
    bool isRecording() const { return m_reel != nullptr; }
    /// Why it is not recording; empty while the first picture may yet come.
    Message fault() const;

private:
    void closeReel();
    void retryLater(const Message& why);

    int m_number;
    Quality m_quality;
    std::filesystem::path m_folder;
    std::unique_ptr<ReelWriter> m_reel;
    std::vector<std::unique_ptr<ReelWriter>> m_closing;
    base::Instant m_lastFrame;
    base::Instant m_due;
    bool m_silent = false;
    Message m_cameraFault;
    Message m_reelFault;
    base::Instant m_retryAt;
    film::Duration m_retryDelay{};
};

} // namespace tafla::video
