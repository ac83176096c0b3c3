#include "video/Track.h"

#include <algorithm>

namespace tafla::video {
namespace {

using namespace std::chrono_literals;

/// A shorter gap stays within the reel, as a picture that stands still.
constexpr auto longestGap = 3s;

} // namespace

void Track::setFolder(const std::filesystem::path& folder)
{
    if (folder == m_folder)
        return;
    closeReel();
    m_folder = folder;
    m_lastFrame = base::steadyClock().now();
    m_silent = false;
    m_reelFault = {};
    m_retryAt = {};
}

void Track::take(const device::Frame& frame)
{
    if (m_folder.empty() || frame.empty())
        return;
    m_lastFrame = base::steadyClock().now();
    m_silent = false;
    // With some slack, or a camera at the very same rate would lose every picture that came a little early.
    if (frame.captured < m_due - m_quality.period / 4)
        return;
    const bool followsGap = frame.captured - m_due > longestGap;
    m_due = std::max(m_due, frame.captured - m_quality.period / 2) + m_quality.period;

    if (m_reel && (followsGap || !m_reel->suits(frame)))
        closeReel();
    if (!m_reel) {
        if (m_lastFrame < m_retryAt)
            return;
        Result<std::unique_ptr<ReelWriter>> reel = ReelWriter::begin(m_folder, m_number, frame, m_quality);
        if (!reel)
            return retryLater(reel.error());
        m_reel = std::move(*reel);
        m_reelFault = {};
    }
    m_reel->add(frame);
}

void Track::tend()
{
    std::erase_if(m_closing, [](const auto& reel) { return reel->hasEnded(); });
    for (const auto& reel : m_closing)
        reel->tend();
    m_silent = base::steadyClock().now() - m_lastFrame > longestGap;
    if (!m_reel)
        return;
    m_reel->tend();
    if (m_reel->hasEnded()) {
        if (m_reel->length() > 1min)
            m_retryDelay = {};
        retryLater(m_reel->fault());
        m_reel.reset();
    } else if (m_silent) {
        closeReel();
    }
}

Message Track::fault() const
{
    if (isRecording())
        return {};
    if (!m_cameraFault.empty())
        return m_cameraFault;
    return m_silent ? Message("video", "It sends no pictures.") : m_reelFault;
}

void Track::closeReel()
{
    if (!m_reel)
        return;
    m_reel->close();
    m_closing.push_back(std::move(m_reel));
}

/// Ever more slowly, so that a fault that lasts does not fill the folder with stubs.
void Track::retryLater(const Message& why)
{
    m_reelFault = why;
    m_retryDelay = std::clamp<film::Duration>(2 * m_retryDelay, 500ms, 1min);
    m_retryAt = base::steadyClock().now() + m_retryDelay;
}

} // namespace tafla::video
