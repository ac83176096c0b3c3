// Turns frames into readings.
#pragma once

#include "vision/Calibration.h"

namespace tafla::vision {

/// It knows no rules: a floating disc is reported as it is. Use each reader from one thread at a time.
class Reader {
public:
    /// Of the setup, only the board, the appearance and the looks are used.
    static Result<Reader> create(const device::Setup& setup, const Calibration& calibration);

    Reader(Reader&& other) noexcept;
    Reader& operator=(Reader&& other) noexcept;
    ~Reader();

    /// A photograph of a board at rest. The reading is settled. Every cell, edge and corner that is in the picture is
    /// sensed. A board that has been bumped since the calibration is found again.
    ///
    /// A frame of another size is scaled if it has the calibration's proportions, and else refused.
    /// `scene`, if given, says where the table's own lights are, and what it made of the last reading, which teaches
    /// the reader.
    Result<device::Reading> readStill(const device::Frame& frame, const device::Scene* scene = nullptr);

    /// The next frame of a video, in which hands come and go.
    Result<device::Reading> readNext(const device::Frame& frame, const device::Scene* scene = nullptr);
    /// For some seconds now, the video has shown no board where it was or near there. Every site is hidden meanwhile.
    bool hasLostBoard() const;

private:
    class Private;
    explicit Reader(std::unique_ptr<Private> implementation);

    std::unique_ptr<Private> m_private;
};

} // namespace tafla::vision
