// A table's devices at work together. It knows nothing of the match.
#pragma once

#include "device/Catalogue.h"
#include "table/Accord.h"
#include "table/Peek.h"
#include "table/Table.h"

#include <QTimer>

namespace tafla::table {

class DeviceThread;

/// A slot may destroy the rig.
class Rig : public QObject {
    Q_OBJECT

public:
    /// Checks the table's devices, and opens none yet.
    static Result<std::unique_ptr<Rig>> prepare(const Table& table, const device::Catalogue& catalogue);
    /// Closes the devices, companions before their simulator.
    ~Rig() override;

    void open();
    /// Lets go of every device until the next `open`, so that another rig can have their ports and screens.
    void close();

    /// The devices that have been started, companions included. They go with `close`, so hold them in QPointers.
    std::vector<DeviceThread*> threadsWith(device::Ability ability) const;
    /// By their place in `states`. Null for one that has not been started.
    DeviceThread* threadAt(std::size_t index) const;

    void show(const device::ScenePtr& scene);
    /// What the outputs have been given, marks included. Null before the first.
    const device::ScenePtr& scene() const { return m_scene; }
    /// Highlights of the screen's own, such as a hint or a move being entered. They hold until the ply changes.
    using Marks = std::map<board::Site, device::Highlight>;
    void mark(Marks marks);
    /// Asks each idle input for its next reading. A file waits while `holdFiles` is set, and until the outputs have
    /// caught up, so that it plays out as it would have at a real table.
    void requestReadings(bool holdFiles);
    /// Tells the simulators what stands on the table.
    void arrange(const std::vector<board::Pile>& piles);

    /// The table's, refined if any device is exact.
    const LookMap& looks() const { return m_looks; }
    std::vector<DeviceState> states() const;
    bool hasInput() const;
    /// One that stands in for an input.
    bool hasSimulator() const;
    /// No input is real.
    bool inputsAreSimulated() const;
    /// Buttons that choose places, or a simulator of them.
    bool hasPlaceButtons() const;
    /// Those that no simulator stands behind, and that have not failed.
    bool hasRealPlaceButtons() const;
    /// Some input has a hand in view, whatever the latest reading shows. Only kept up where there are several.
    bool anyInputIsCovered() const { return m_accord.isCovered(); }
    /// Every input has given all that it will.
    bool inputsEnded() const;
    /// Every output has shown the last scene, is out of reach, or has had its time.
    bool outputsCaughtUp() const;
    /// Why the first device that failed for good did; empty if none has.
    Message failure() const;

signals:
    /// From `open`, and later for a simulator's companions. A slot must not destroy the rig.
    void started(tafla::table::DeviceThread* thread);
    /// `glimpse` is there when the input's readings have come to rest. With several inputs, it is what they say
    /// together.
    void sensed(const tafla::device::Reading& reading, const std::optional<tafla::table::Glimpse>& glimpse);
    void statusChanged(const QString& name, const tafla::device::Status& status);
    /// An output has caught up, or a simulator's companions have joined.
    void progressed();

private:
    struct Member;

    Rig(const Table& table, device::Catalogue catalogue);

    Result<> add(const DeviceEntry& entry, int place, Member* simulator);
    Result<> configure(Member& member, const DeviceEntry& entry);
    void retryPlugins();
    void start(Member& member);
    void hear(Member& member, const device::Reading& reading);
    void showOn(Member& member);
    void addCompanions(Member& simulator, const std::vector<device::Companion>& companions);
    void setStatus(Member& member, const device::Status& status);

    device::Catalogue m_catalogue;
    device::Setup m_setup;
    LookMap m_looks;
    std::map<QString, QJsonObject> m_calibrations;
    std::vector<std::unique_ptr<Member>> m_members;
    Accord m_accord;
    QTimer m_pluginRetry;
    device::ScenePtr m_given;
    Marks m_marks;
    device::ScenePtr m_scene; // The one that was given, with the marks.
    device::ScenePtr m_sceneForInputs;
    Peek m_peek;
    std::optional<std::vector<board::Pile>> m_piles;
};

} // namespace tafla::table
