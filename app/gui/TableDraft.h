// A table being set up: its camera's pictures, what a person has said about them, and its lights.
#pragma once

#include "device/Catalogue.h"
#include "table/Preview.h"
#include "table/Session.h"
#include "vision/Calibration.h"

namespace tafla::vision {
class Reader;
}

namespace tafla::gui {

/// The plug-in that reads pictures. Its `source` setting takes a file or folder, and tables keep its calibration.
inline const QString cameraPlugin = QStringLiteral("camera");

class TableDraft final : public QObject {
    Q_OBJECT

public:
    explicit TableDraft(const device::Catalogue& catalogue);

    const device::Catalogue& catalogue() const { return m_catalogue; }
    /// Null before setGame.
    const table::Table* table() const { return m_table ? &*m_table : nullptr; }
    /// Forgets the corners and samples, as does setSource.
    void setGame(const rules::GamePtr& game);
    /// A device that gives frames, as `name:key=value,…`; or empty for none.
    void setSource(const QString& device);
    const QString& source() const { return m_source; }
    /// The camera is open only while this is on, so that a match can have it otherwise.
    void setWatching(bool watching);

    const device::Frame& frame() const { return m_frame; }
    bool isHeld() const { return m_held; }
    /// Keeps the picture as it is now. Letting go forgets the samples.
    void setHeld(bool held);

    /// Up to four, in the order of Board::anchors.
    const std::vector<board::Point>& corners() const { return m_corners; }
    /// Moves a corner, or adds the next.
    void setCorner(int index, board::Point pixel);
    void clearCorners();
    Result<vision::Perspective> placement() const;

    const std::vector<vision::Sample>& samples() const { return m_samples; }
    /// One sample a cell: a second click with the same look takes it back. It also holds the picture.
    void toggleSample(device::Look look, board::Point pixel);

    /// Calibrates in the background, and then reads each new picture until stopReading.
    void startReading();
    /// Goes back to the picture that the samples lie in.
    void stopReading();
    bool isCalibrated() const { return m_reader != nullptr; }

    /// Shows a few pieces on an output device, until the watching ends.
    void tryLights(const QString& device);
    /// None unless that device is being tried.
    std::optional<device::Status> lightsStatus(const QString& device) const;

    /// Writes a new file in the table folder, and gives its path. `lights` is a device, or empty for none.
    Result<QString> save(const QString& name, const QString& lights) const;

    /// What is wrong with the camera or the calibration; usually empty.
    const Message& problem() const { return m_problem; }

signals:
    void gameChanged();
    void changed();
    void lightsAnswered(const tafla::device::Status& status);
    void frameChanged();
    void read(const tafla::device::Reading& reading);

private:
    void openSource();
    void takeFrame(const device::Frame& frame);
    void readFrame();
    void setProblem(const Message& problem);

    const device::Catalogue& m_catalogue;
    std::optional<table::Table> m_table;
    table::Preview m_preview;
    QString m_source;
    bool m_watching = false;
    device::Frame m_newest;
    device::Frame m_frame;
    device::Frame m_taught;
    bool m_held = false;
    std::vector<board::Point> m_corners;
    std::vector<vision::Sample> m_samples;
    QJsonObject m_calibration;
    std::shared_ptr<vision::Reader> m_reader;
    bool m_readerIsBusy = false;
    int m_round = 0; // Background work names the round that asked for it, so that stale answers are dropped.
    Message m_problem;
    QString m_lights;
    device::Status m_lightsStatus;
    std::unique_ptr<table::Session> m_trial;
};

} // namespace tafla::gui
