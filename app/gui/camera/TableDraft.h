// A table being set up: its camera's pictures, what a person has said about them, and its lights.
#pragma once

#include "device/Catalogue.h"
#include "gui/camera/GridDraft.h"
#include "gui/camera/LookDraft.h"
#include "table/Preview.h"
#include "table/Session.h"

namespace tafla::gui {

/// Replaces the table's first lights, or removes them if `lights` is empty. Lights of the same plug-in keep their
/// calibration.
void setLights(table::Table& table, const device::Catalogue& catalogue, const QString& lights);

/// The plug-in that reads pictures. Its `source` setting takes a file or folder, and tables keep its calibration.
inline const QString cameraPlugin = QStringLiteral("camera");

class TableDraft final : public QObject {
    Q_OBJECT

public:
    explicit TableDraft(const device::Catalogue& catalogue);

    const device::Catalogue& catalogue() const { return m_catalogue; }
    /// Null before setGame.
    const table::Table* table() const { return m_table ? &*m_table : nullptr; }
    /// A new table. Forgets the grid and the samples, as does setSource.
    void setGame(const rules::GamePtr& game);
    /// A saved table, with its devices and what it has learnt.
    Result<> open(const QString& file);
    /// Empty for a new table.
    const QString& openedFile() const { return m_openedFile; }
    /// The opened table's first output; else empty.
    QString savedLights() const;

    /// A device that gives frames, as `name:key=value,…`; or empty for none.
    void setSource(const QString& device);
    const QString& source() const { return m_source; }
    const device::Status& sourceStatus() const { return m_status; }
    /// The camera is open only while this is on, so that a match can have it otherwise.
    void setWatching(bool watching);

    /// The picture that clicks refer to. The first sample holds it.
    const device::Frame& frame() const { return m_frame; }
    bool isHeld() const { return !m_looks.samples().empty() || m_reading; }

    GridDraft& grid() { return m_grid; }
    LookDraft& looks() { return m_looks; }

    /// Learns from the picture, and then reads each new one until stopReading.
    void startReading();
    /// Goes back to the picture that the samples lie in.
    void stopReading();

    /// Shows a few pieces on an output device, until the watching ends.
    void tryLights(const QString& device);
    /// None unless that device is being tried.
    std::optional<device::Status> lightsStatus(const QString& device) const;

    /// Writes a file in the table folder, and gives its path. Only the opened file is ever replaced, and only if the
    /// name is still its own. `lights` is a device, or empty for none.
    Result<QString> save(const QString& name, const QString& lights) const;

    /// What is wrong with the camera or the calibration; usually empty.
    Message problem() const;

signals:
    void gameChanged();
    void changed();
    void lightsAnswered(const tafla::device::Status& status);
    void frameChanged();

private:
    void startOver(table::Table table, const QString& file, const QString& source);
    std::optional<vision::Calibration> savedCalibration() const;
    void openSource();
    void arrangeSimulator();
    void takeFrame(const device::Frame& frame);
    void showNewest();
    void setStatus(const device::Status& status);

    const device::Catalogue& m_catalogue;
    std::optional<table::Table> m_table;
    QString m_openedFile;
    table::Preview m_preview;
    QString m_source;
    device::Status m_status;
    bool m_watching = false;
    bool m_reading = false;
    bool m_simulatesStart = false;
    device::Frame m_newest;
    device::Frame m_frame;
    GridDraft m_grid;
    LookDraft m_looks;
    QString m_lights;
    device::Status m_lightsStatus;
    std::unique_ptr<table::Session> m_trial;
};

} // namespace tafla::gui
