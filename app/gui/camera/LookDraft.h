// What the wizard has been taught about the looks, and what it then reads.
#pragma once

#include "vision/Calibration.h"
#include "vision/Warnings.h"

#include <QObject>

namespace tafla::vision {
class Reader;
}

namespace tafla::gui {

/// What a calibration makes of one picture.
struct Findings {
    device::Reading reading;
    std::vector<std::optional<board::Colour>> colours; ///< By site.
    std::vector<vision::Warning> warnings;
};

class LookDraft final : public QObject {
    Q_OBJECT

public:
    /// What the looks are learnt from. `Saved` is the calibration of a table that was opened again.
    enum class Teacher : std::uint8_t { Samples, Start, Saved };

    /// Forgets everything. `start` is the look of each site in the starting position.
    void reset(device::Setup setup, std::vector<device::Look> start, std::optional<vision::Calibration> saved);
    const std::vector<device::LookInfo>& looks() const { return m_setup.looks; }
    const std::vector<device::Look>& start() const { return m_start; }
    const std::optional<vision::Calibration>& saved() const { return m_saved; }

    Teacher teacher() const { return m_teacher; }
    void setTeacher(Teacher teacher);
    const std::map<board::Site, device::Look>& samples() const { return m_samples; }
    /// One sample a cell: a second click with the same look takes it back.
    void toggleSample(board::Site cell, device::Look look);
    void clearSamples();

    /// Calibrates in the background. With the same lesson as last time, corrections and tuning are kept.
    void learn(const device::Frame& frame, const vision::Corners& corners);
    /// None until learn has finished.
    const vision::Calibration* calibration() const { return m_reader ? &*m_calibration : nullptr; }
    /// Reads it in the background, once there is a calibration. Only the newest waits.
    void see(const device::Frame& frame);
    void stopReading();
    const Findings& findings() const { return m_findings; }

    void setColour(device::Look look, board::Colour colour);
    void setTolerance(device::Look look, float tolerance);
    /// `frame` is the picture in which the site has this look.
    void correct(const device::Frame& frame, board::Site site, device::Look look);

    /// Why nothing could be learnt or read; usually empty.
    const Message& problem() const { return m_problem; }

signals:
    void changed();
    void found(const tafla::gui::Findings& findings);

private:
    vision::Lesson lessonAt(const vision::Corners& corners) const;
    void use(const Result<vision::Calibration>& calibration);
    void read();

    device::Setup m_setup;
    std::vector<device::Look> m_start;
    std::optional<vision::Calibration> m_saved;
    Teacher m_teacher = Teacher::Samples;
    std::map<board::Site, device::Look> m_samples;
    bool m_lessonIsNew = true;
    vision::Corners m_learntAt;
    device::Frame m_learntFrom;
    std::optional<vision::Calibration> m_calibration;
    std::shared_ptr<vision::Reader> m_reader;
    device::Frame m_frame;
    Findings m_findings;
    Message m_problem;
    bool m_readerIsBusy = false;
    int m_round = 0; // Background work names the round that asked for it, so that stale answers are dropped.
};

} // namespace tafla::gui
