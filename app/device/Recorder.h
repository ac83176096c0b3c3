// A device that records a match on video. The host opens its cameras for it, and hands it their frames.
#pragma once

#include "device/Device.h"

namespace tafla::device {

/// Its status is Ready exactly while pictures are being recorded, so that the host can say so. It should never report
/// Failed, which ends a match on the command line: no video is worth that.
class Recorder {
public:
    using Time = std::chrono::sys_time<std::chrono::milliseconds>;

    virtual ~Recorder() = default;

    /// What it films with, each a FrameSource as `name:key=value,…`. Empty text stands for the camera that follows the
    /// board. The calls below name a camera by its place here.
    virtual std::vector<QString> cameras() = 0;
    /// Records into a folder, which need not exist yet, and adds to what is there.
    virtual void record(const QString& folder) = 0;
    /// `why` is for people.
    virtual void stop(const Message& why) = 0;

    /// A busy recorder misses some.
    virtual void film(int camera, const Frame& frame) = 0;
    /// Why a camera gives no frames; empty when nothing is known to be wrong.
    virtual void cameraFault(int camera, const Message& fault) = 0;
    /// The match ran ahead of the table at `from`, by a move to be placed or a take-back. By `to` it had caught up.
    virtual void caughtUp(Time from, Time to) = 0;
};

} // namespace tafla::device

Q_DECLARE_INTERFACE(tafla::device::Recorder, "org.tafla.Recorder/1")
