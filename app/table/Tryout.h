// A table's devices at work with no match, so that they can be looked at, tested and taught.
#pragma once

#include "device/Catalogue.h"
#include "device/Guided.h"
#include "table/Table.h"

namespace tafla::table {

class Hands;
class Procedure;
class Rig;

class Tryout : public QObject {
    Q_OBJECT

public:
    /// Opens the devices, which show the game's start. An unknown device or setting is refused.
    static Result<std::unique_ptr<Tryout>> open(const Table& table, const device::Catalogue& catalogue);
    ~Tryout() override;

    /// With all that has been taught.
    const Table& table() const { return m_table; }
    Rig& rig() const { return *m_rig; }
    /// What stands on a simulated table.
    Hands& hands() const { return *m_hands; }

    /// `device` is a place in Rig::states. Cancels the procedure before.
    Result<> begin(std::size_t device, const QString& procedure);
    /// Null unless one is running.
    Procedure* procedure() const { return m_procedure.get(); }
    void cancel();

signals:
    /// A status has changed, or a simulator's companions have joined.
    void devicesChanged();
    void prompted(const tafla::device::Prompt& prompt);
    /// `taught` says that `table` has a new calibration. A simulator's companion learns only until it is closed.
    void concluded(const tafla::device::Conclusion& conclusion, bool taught);

private:
    Tryout(Table table, std::unique_ptr<Rig> rig);

    void hear(const device::Reading& reading);
    void askForReadings();
    void keep(std::size_t device, const device::Conclusion& conclusion);

    Table m_table;
    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<Hands> m_hands;
    std::unique_ptr<Procedure> m_procedure;
};

} // namespace tafla::table
