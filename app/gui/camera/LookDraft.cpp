#include "gui/camera/LookDraft.h"

#include "gui/Background.h"
#include "vision/Colours.h"
#include "vision/Reader.h"
#include "vision/Tuning.h"

#include <QTimer>

namespace tafla::gui {
namespace {

Result<Findings> examine(vision::Reader& reader, const device::Setup& setup, const vision::Calibration& calibration,
                         const device::Frame& frame)
{
    const Result<device::Reading> reading = reader.readStill(frame);
    if (!reading)
        return fail(reading.error());
    return Findings{*reading, vision::siteColours(*setup.board, *reading->picture),
                    vision::warningsAbout(setup, calibration, *reading)};
}

} // namespace

void LookDraft::reset(device::Setup setup, std::vector<device::Look> start, std::optional<vision::Calibration> saved)
{
    stopReading();
    m_setup = std::move(setup);
    m_start = std::move(start);
    m_calibration = m_saved = std::move(saved);
    m_teacher = m_saved ? Teacher::Saved : Teacher::Samples;
    m_samples.clear();
    m_lessonIsNew = true;
    emit changed();
}

void LookDraft::setTeacher(Teacher teacher)
{
    if (std::exchange(m_teacher, teacher) == teacher)
        return;
    m_samples.clear();
    m_lessonIsNew = true;
    emit changed();
}

void LookDraft::toggleSample(board::Site cell, device::Look look)
{
    if (m_samples.contains(cell) && m_samples.at(cell) == look)
        m_samples.erase(cell);
    else
        m_samples[cell] = look;
    m_lessonIsNew = true;
    emit changed();
}

void LookDraft::clearSamples()
{
    m_samples.clear();
    m_lessonIsNew = true;
    emit changed();
}

vision::Lesson LookDraft::lessonAt(const vision::Corners& corners) const
{
    const board::Board& board = *m_setup.board;
    const vision::Perspective fromBoard = *vision::Perspective::between(board.anchors(), corners);
    vision::Lesson lesson{.corners = corners};
    for (const auto& [cell, look] : m_samples)
        lesson.samples.push_back({look, fromBoard(board[cell].centre)});
    if (m_teacher == Teacher::Start)
        lesson.position = m_start;
    return lesson;
}

void LookDraft::learn(const device::Frame& frame, const vision::Corners& corners)
{
    stopReading();
    m_frame = frame;
    std::optional<vision::Calibration> kept;
    if (m_teacher == Teacher::Saved)
        kept = m_lessonIsNew ? m_saved : m_calibration;
    else if (!m_lessonIsNew && m_learntAt == corners && m_learntFrom.pixels == frame.pixels)
        kept = m_calibration;

    const auto work = [setup = m_setup, frame, lesson = lessonAt(corners), kept] {
        return kept ? vision::moveCorners(setup, *kept, frame, lesson.corners)
                    : vision::calibrate(setup, frame, lesson);
    };
    inBackground(this, work,
                 [this, round = m_round, frame, corners, fresh = !kept](Result<vision::Calibration> learnt) {
                     if (round != m_round)
                         return;
                     if (learnt && fresh && m_calibration)
                         learnt->tolerances = m_calibration->tolerances;
                     m_learntAt = corners;
                     m_learntFrom = frame;
                     m_lessonIsNew = !learnt;
                     use(learnt);
                 });
}

void LookDraft::use(const Result<vision::Calibration>& calibration)
{
    Result<vision::Reader> reader =
        calibration ? vision::Reader::create(m_setup, *calibration) : fail(calibration.error());
    m_problem = reader ? Message() : reader.error();
    if (reader) {
        m_calibration = *calibration;
        m_reader = std::make_shared<vision::Reader>(std::move(*reader));
        read();
    }
    emit changed();
}

void LookDraft::see(const device::Frame& frame)
{
    m_frame = frame;
    read();
}

void LookDraft::stopReading()
{
    ++m_round;
    m_reader.reset();
    m_findings = {};
    m_problem = {};
}

void LookDraft::read()
{
    if (!m_reader || m_frame.empty() || std::exchange(m_readerIsBusy, true))
        return;
    const auto work = [reader = m_reader, setup = m_setup, calibration = *m_calibration, frame = m_frame] {
        return examine(*reader, setup, calibration, frame);
    };
    inBackground(this, work, [this, reader = m_reader, asked = m_frame](const Result<Findings>& findings) {
        if (reader == m_reader) {
            if (findings) {
                m_findings = *findings;
                emit found(m_findings);
            }
            if (const Message problem = findings ? Message() : findings.error(); problem != m_problem) {
                m_problem = problem;
                emit changed();
            }
        }
        // Numbers that changed thirty times a second could not be read.
        QTimer::singleShot(std::chrono::milliseconds(120), this, [this, reader, asked] {
            m_readerIsBusy = false;
            if (reader != m_reader || m_frame.pixels != asked.pixels)
                read();
        });
    });
}

void LookDraft::setColour(device::Look look, board::Colour colour)
{
    if (!calibration())
        return;
    vision::Calibration tuned = *m_calibration;
    vision::setLearntColour(tuned, m_setup.looks[look], colour);
    use(tuned);
}

void LookDraft::setTolerance(device::Look look, float tolerance)
{
    if (!calibration())
        return;
    vision::Calibration tuned = *m_calibration;
    tuned.tolerances[m_setup.looks[look].id] = tolerance;
    use(tuned);
}

void LookDraft::correct(const device::Frame& frame, board::Site site, device::Look look)
{
    if (calibration())
        use(vision::correctSite(m_setup, *m_calibration, frame, site, look));
}

} // namespace tafla::gui
