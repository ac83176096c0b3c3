// A table's devices at work together. It knows nothing of the match.
#pragma once

#include "device/Catalogue.h"
#include "table/Glimpse.h"
#include "table/Table.h"

namespace tafla::table {

/// A slot may destroy the rig.
class Rig : public QObject {
    Q_OBJECT

public:
    /// Checks the table's devices, and opens none yet.
    static Result<std::unique_ptr<Rig>> prepare(const Table& table, const device::Catalogue& catalogue);
    /// Closes the devices, companions before their simulator.
    ~Rig() override;

    void open();

    void show(const device::ScenePtr& scene);
    /// Asks each idle input for its next reading. A file waits while `holdFiles` is set, and until the outputs have
    /// caught up, so that it plays out as it would have at a real table.
    void requestReadings(bool holdFiles);
    /// Tells the simulators what stands on the table.
    void arrange(const std::vector<board::Pile>& piles);

    std::vector<DeviceState> states() const;
    bool hasInput() const;
    bool hasSimulator() const;
    /// Every input has given all that it will.
    bool inputsEnded() const;
    /// Every output has shown the last scene, is out of reach, or has had its time.
    bool outputsCaughtUp() const;
    /// Why the first device that failed for good did; empty if none has.
    Message failure() const;

signals:
    /// `glimpse` is there when the input's readings have come to rest.
    void sensed(const tafla::device::Reading& reading, const std::optional<tafla::table::Glimpse>& glimpse);
    void statusChanged(const QString& name, const tafla::device::Status& status);
    /// An output has caught up, or a simulator's companions have joined.
    void progressed();

private:
    struct Member;

    Rig(const Table& table, device::Catalogue catalogue);

    Result<> add(const DeviceEntry& entry, Member* simulator);
    void start(Member& member);
    void showOn(Member& member);
    void addCompanions(Member& simulator, const std::vector<device::Companion>& companions);
    void setStatus(Member& member, const device::Status& status);

    device::Catalogue m_catalogue;
    device::Setup m_setup;
    std::map<QString, QJsonObject> m_calibrations;
    std::vector<std::unique_ptr<Member>> m_members;
    device::ScenePtr m_scene;
};

} // namespace tafla::table
